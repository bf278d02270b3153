lunar_months: [month 1, month 2, month 3, month 4, month 5, month 6, month 7, month 8, month 9, month 10, month 11, month 12]
lunar_days: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30]
terms: [Minor Cold, Major Cold, Start of Spring, Rain Water, Awakening of Insects, Spring Equinox, Pure Brightness, Grain Rain,
        Start of Summer, Grain Buds, Grain in Ear, Summer Solstice, Minor Heat, Major Heat, Start of Autumn, End of Heat, White Dew,
        Autumn Equinox, Cold Dew, Frost's Descent, Start of Winter, Minor Snow, Major Snow, Winter Solstice]
past_tense: [was, did, were]

words:
  # "'s", "'", "s" and "day" may follow any of these.
  festival: {new_year: [new year, new years], epiphany: [epiphany], australia: [australia day], groundhog: [groundhog day],
             valentine: [valentine, valentines, st valentine, saint valentine], pi: [pi day],
             women: [women's day, womens day, international women's day],
             patrick: [st patrick, st patricks, st. patrick, saint patrick, saint patricks, st paddy], fools: [april fool, april fools],
             earth: [earth day], george: [st george's day, saint george's day], anzac: [anzac day],
             may_day: [may day, international workers, international labour day, international labor day], cinco_de_mayo: [cinco de mayo],
             children: [children's day], environment: [world environment day], flag: [flag day], juneteenth: [juneteenth],
             canada: [canada day], independence: [independence day, us independence day], bastille: [bastille day],
             teachers: [teachers' day, teacher's day, teachers day], national: [national day, chinese national day, china's national day],
             halloween: [halloween], all_saints: [all saints, all hallows], all_souls: [all souls], guy_fawkes: [guy fawkes, bonfire night],
             eleven_eleven: [veterans day, veteran's day, veterans' day, remembrance day, armistice day, singles day, singles' day],
             christmas_eve: [christmas eve, xmas eve], christmas: [christmas, xmas], boxing: [boxing day],
             new_years_eve: [new year's eve, new years eve, new year eve],
             king: [mlk day, martin luther king day, martin luther king jr day, martin luther king jr. day, martin luther king's day],
             presidents: [presidents day, presidents' day, president's day], arbor_us: [arbor day],
             mothers: [mother's day, mothers day, mothers' day], memorial: [memorial day], fathers: [father's day, fathers day, fathers' day],
             labor: [labor day], columbus: [columbus day, indigenous peoples day, indigenous peoples' day],
             thanksgiving_canada: [canadian thanksgiving], thanksgiving: [thanksgiving, thanks giving, us thanksgiving],
             black_friday: [black friday], cyber_monday: [cyber monday], mardi_gras: [mardi gras, shrove tuesday, pancake day],
             ash_wednesday: [ash wednesday], palm_sunday: [palm sunday], maundy_thursday: [maundy thursday], good_friday: [good friday],
             holy_saturday: [holy saturday, easter saturday], easter: [easter, easter sunday], easter_monday: [easter monday],
             ascension: [ascension day], pentecost: [pentecost, whit sunday, whitsunday], whit_monday: [whit monday],
             trinity: [trinity sunday], corpus_christi: [corpus christi],
             spring_eve: [chinese new year's eve, lunar new year's eve], spring: [chinese new year, lunar new year, spring festival],
             lantern: [lantern festival], dragon_boat: [dragon boat festival, dragon boat], qixi: [qixi, qixi festival],
             ghost: [ghost festival], mid_autumn: [mid-autumn, mid autumn, mid-autumn festival, mid autumn festival, moon festival],
             double_ninth: [double ninth festival, chongyang festival], laba: [laba festival],
             qingming: [qingming, qingming festival, tomb sweeping day, tomb-sweeping day]}
  country: {us: [us, u.s., usa, united states, america, american], canada: [canada], china: [china]}
  verb_onward: {1: [add], -1: [subtract]}
  other: {-1: [last, previous], 1: [next]}
  nearest: {-1: [last, previous, past, this past], 1: [next, coming, this coming, upcoming]}

rules:
  named.festival: <name:festival> ['s|'|s] [day]
  named.in_country: <name:festival> ['s|'|s] [day] in <country> | <country> <name:festival> [day]
  dated.same_day: (this day|today|this date|this time) [in] <year>
  dated.same_day_of_month: (this day|today|this date) <month:near_month>
  reckoned.shifted_by: <direction:verb_onward> <duration> (to|from) <day>
  reckoned.shifted: <shift> <day:near_day>
  near_day.near_day: <offset:day_word>
  dated.day_in_year: |
    <yearly_day:named> [fall|falls|land] [on] [in|for] <year:any_year>
    <yearly_day> (fall|falls) [on] [in] <year:any_year>
    (<year:any_year>|<year>) ['s] <yearly_day:named>
  dated.other_occurrence: <direction:other> <yearly_day:named>
  day.day_this_year: this <yearly_day:named>
  # "next Friday" is the first to come to some people, and next week's to others. Where these differ we ask.
  dated.weekday_from: <direction:nearest> <weekday> | [first] <weekday> <direction> <day>
  dated.near_weekday: <which:other> <weekday>
  dated.weekday_in: (<nth>|last|final) <weekday> [in] (<period:fixed>|<period:bare_year>)
  yearly_day.yearly_weekday: (<nth>|last|final) <weekday> [in] <month:month_word>
  dated.nth_day: <nth> day [in] (<period:fixed>|<period:bare_year>)
  dated.month_end: end month
  dated.year_end: end year | year end
  day.day_this_month: <day:nth>
