animals: [Rat, Ox, Tiger, Rabbit, Dragon, Snake, Horse, Goat, Monkey, Rooster, Dog, Pig]
signs: [Capricorn, Aquarius, Pisces, Aries, Taurus, Gemini, Cancer, Leo, Virgo, Libra, Scorpio, Sagittarius]

words:
  lunar_calendar: [lunar date, chinese lunar date, lunar calendar, chinese calendar, chinese lunar calendar]
  ask_animal: [chinese zodiac, chinese zodiac sign, chinese zodiac animal, zodiac animal, chinese zodiac year]
  ask_sign: [star sign, zodiac sign, sun sign]

rules:
  question.lunar_date_of: <lunar_calendar> [<verb>|on] <day> | [convert] <day> (in|on|to|'s) <lunar_calendar>
  question.animal_of_year: <ask_animal> [<verb>] (<year:any_year>|<year:birth_year>)
  question.animal_of_day: <ask_animal> [<verb>] <day:some_day>
  question.star_sign: <ask_sign> [<verb>] <day:some_day>
  question.term_of: (what|which) solar term <verb> <day>
  question.other_term: "[when is] <direction:other> solar term"
