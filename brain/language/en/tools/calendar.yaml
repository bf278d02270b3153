words:
  margin: [fall, falls, fell, "on", land, lands, going to be, did, meant by, for, this, comes, come, lie, lies, mean, there, left, from, if, i, he, she, someone, a person, somebody, my]
  ask_date: [what date, which date, date, day and date, what day is, full date, what day, which day, when, what day of week, which day of week, day of week, what weekday,
             which weekday, weekday, what day of the week, which day of the week, day of the week, what day and date, what calendar date, exact date, calendar date, what day of the month]
  ask_time: [what time, what date and time, what day and time, what time and date, date and time, time, exact time, exact date and time]
  verb: [is, was, will, does, did, would, "'s", is it, was it, will it be, will be, would it be, for, is meant by, "'ll it be"]
  ask_part: {year: [year], month: [month], quarter: [quarter], week: [week, week number, week of the year, iso week],
             day: [day of the year, day number]}
  week_number: {week: [week number, iso week]}
  weekdays: {0: [mondays], 1: [tuesdays], 2: [wednesdays], 3: [thursdays], 4: [fridays], 5: [saturdays], 6: [sundays]}
  onto: [and]
  there: [are there, is it, is, are, were there, were, have passed, lie, separate, fall, has it been, have gone by, passed, elapsed, have elapsed, will there be]
  remain: [are there, is it, are left, left, remain, remaining, to go, more]
  born: [born, born on, was born, was born on, birthday is, date of birth, date of birth is, dob]
  person: [i, he, she, someone, somebody, a person, my son, my daughter, my dad, my mom, my mother, my father, they, you, a child, a baby]

rules:
  how_many: (how many|number) <unit> | <unit>
  question.date_of: |
    <ask_date> [<idle>] <day>
    <day> [<pause>] [<idle>] <ask_date>
    [write|convert] <day> (as|to|in) [a] (date|calendar date|iso format|iso date)
  pause: "-"
  question.today_is: <ask_date> is it [<now>] | (current|what's|what is) date
  question.time_of: |
    (<ask_time>|<ask_date>) [<idle>] <moment>
    <moment> [<pause>] [<idle>] (<ask_time>|<ask_date>|(as|in) [a] (date and time|datetime|full date and time))
    <ask_time> [<idle>] (<moment:instant>|<moment:shifted_now>|<moment:elsewhere>)
  question.time_now: (what time|what date and time) is it | (current|what's|what is) time
  elsewhere.present_in: "[<now>] in <zone:place> [<now>]"
  question.time_in: |
    [convert|<ask_time> <verb>] <moment:instant> (in|to) <zone:place>
    <ask_time> <verb> in <zone:place> when it (is|'s) <moment:instant>
  question.timestamp_of: "[unix] timestamp [for] <moment:instant>"

  question.length: |
    (<unit:how_many>|how long|difference in <unit>|<unit:how_many> difference) [<there>] [between|from] <interval>
    <unit:how_many> apart [are|is] <interval>
    [between] <interval> [<pause>] [<idle>] (how many|in) <unit> [apart]
  question.length_inclusive: (how many|number) days [<there>] [between|from] <interval> (inclusive|including both ends|including both days)
  question.until: |
    (<unit:how_many>|how long|how many more <unit>) [<remain>] [from now] (until|till|til|to|before) <day:coming>
    <unit:how_many> (away|off) is <day:coming>
    <day:coming> is how many <unit> away
    <unit:how_many> (do i have|do we have) [left] (until|till|before) <day:coming>
  question.since: (<unit:how_many>|how long) ([<there>] since|ago was) <day:gone>
  question.left_in: <unit:how_many> (are left|left|remain|remaining|are there left) [in] (<period:any_period>|<period:current>)
  question.size: <unit:how_many> [<there>] in <period:any_period> | <unit:how_many> (does|did|will) <period:any_period> have
  any_period: <period> | <bare_year>
  current.current: <unit>
  any_period.this_year: <yearly:yearly_month>
  question.weekdays_in: how many <weekday:weekdays> [<there>] in <period:any_period>
  question.elapsed: (<unit:how_many>|how long|how many hours and minutes) [<there>] [between|from] <stretch>
  question.elapsed_until: (<unit:how_many>|how long) [<remain>] (until|till|to) (<last:moment>|<time>)

  how_old: how old (am|is|are|will|would|was) [<person>] [be] | how old | age [<person>]
  birth: "[if] [<person>] [who] <born> <dated>"
  birth_year: "[if] [<person>] <born> [in] <year_number>"
  as_of: (on|as) <dated> | <dated>
  question.age: <how_old> [<now>|<day:as_of>] <birth> [be] [<now>|<day:as_of>] | <birth> [<idle>] <how_old> [<now>|<day:as_of>]
  question.age_by_year: <how_old> <birth_year> [<now>|[in] <year:any_year>] | <birth_year> [<idle>] <how_old> [<now>|[in] <year:any_year>]
  question.is_leap: <year:any_year> [be|is|was|going to be] a leap year [or not]
  question.other_leap: "[when] [is|was] <direction:other> leap year"
  question.part_of: (what|which) <part:ask_part> <verb> <day> [fall] [in] | <part:week_number> [for] <day>
  question.part_of_today: (what|which) <part:ask_part> (is it|is this|are we in) [<now>]
  question.is_weekday: (is|was) <day> [on] [a] <weekday>
  question.is_weekend: (is|was) <day> [on] [a] weekend
