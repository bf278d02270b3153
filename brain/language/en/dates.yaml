months: [January, February, March, April, May, June, July, August, September, October, November, December]
weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]

words:
  filler: [the, of]
  day_word: {-2: [day before yesterday], -1: [yesterday], 0: [today], 1: [tomorrow, tmrw, tmr, tomorow, tommorow],
             2: [day after tomorrow]}
  year_word: {-2: [year before last], -1: [last year, previous year], 0: [this year, current year], 1: [next year],
              2: [year after next]}
  which: {-1: [last, previous], 0: [this, current], 1: [next]}
  this: {0: [this]}
  beyond: {-2: [before last], 2: [after next]}
  weekday: {0: [monday, mon], 1: [tuesday, tue, tues], 2: [wednesday, wed, weds], 3: [thursday, thu, thur, thurs],
            4: [friday, fri], 5: [saturday, sat], 6: [sunday, sun]}
  # A `sure_month` is one even when it stands alone.
  sure_month: {1: [january], 2: [february], 3: [march], 4: [april], 6: [june], 7: [july], 8: [august], 9: [september],
               10: [october], 11: [november], 12: [december]}
  short_month: {1: [jan], 2: [feb], 3: [mar], 4: [apr], 5: [may], 6: [jun], 7: [jul], 8: [aug], 9: [sep, sept],
                10: [oct], 11: [nov], 12: [dec]}
  nth_word: {1: [first], 2: [second], 3: [third], 4: [fourth], 5: [fifth], 6: [sixth], 7: [seventh], 8: [eighth],
             9: [ninth], 10: [tenth], 11: [eleventh], 12: [twelfth], 13: [thirteenth], 14: [fourteenth],
             15: [fifteenth], 16: [sixteenth], 17: [seventeenth], 18: [eighteenth], 19: [nineteenth], 20: [twentieth],
             30: [thirtieth]}
  unit: {year: [year, years, yr, yrs], quarter: [quarter, quarters], month: [month, months], week: [week, weeks, wk, wks],
         fortnight: [fortnight, fortnights], day: [day, days, calendar day, calendar days]}
  direction: {-1: [before, prior to, earlier than], 1: [after, from, later than]}
  from_now: {-1: [ago, earlier, back, before now], 1: [later, from now, hence, after now]}
  onward: {-1: [minus], 1: [plus, +]}
  side: {0: [first day, start, beginning], 1: [last day, final day, end]}
  through: [to, through, thru, until, till]

rules:
  nth: <nth_word> | <whole> (st|nd|rd|th)
  nth.tens_and: <whole> [-] <nth:nth_word>
  day_number: <nth>
  any_day: <nth> | <small>
  month_name: <month_word>
  month_word: <sure_month> | <short_month> [.]
  year: year <year_number>
  any_year: <year> | <year_number>
  any_year.year_in_halves: <century:small> <rest:small>
  any_year.year_with_oh: <century:small> (oh|o) <rest:small>
  any_year.short_year: "' <digits2>"

  length.lasting: (a|an) <unit>
  length.and_a_half: |
    half (a|an) <unit>
    <number> and a half <unit>
    <number> <unit> and a half
  length.one_and_a_half: (a|an) <unit> and a half
  length.quarter_of: "[a] quarter (a|an) <unit>"
  duration.together: <length> and <duration>
  shift.directed: |
    <duration> <direction:from_now>
    in <duration> [from now|time|' time|'s time]

  yearly_day.month_day: |
    <month:month_word> [<dash>] <day:any_day>
    <day:any_day> [<dash>|day] <month:month_word>
  dated.day_in_year: |
    <yearly_day> [<dash>|in] <year:any_year>
    <year:year_number> [<dash>] <yearly_day>
  dated.day_in_month: <day:nth> [day] <month:near_month>
  dated.day_in_week: <weekday> [in] <week> | <week> on <weekday>
  dated.near_weekday: <which:this> <weekday>
  reckoned.shifted_by: |
    <duration> <direction> <day>
    <day> <direction:onward> <duration>
  reckoned.edge: <side> [in] (<period>|<period:bare_year>)

  months.one_month: <month:sure_month> | in <month:short_month>
  months.quarter: q <nth:whole> | quarter <nth:whole> | <nth> quarter
  months.half: h <nth:whole> | <nth> half [year]
  opening.opening_months: first <duration>
  week.near_week: <which> week | week <which:beyond>
  week.numbered_week: week <nth:whole> [in] <year:any_year>
  near_month.near_month: <which> month | month <which:beyond>
  fixed_month: <near_month>
  fixed_month.month_of: <month:month_word> [<dash>|in] <year:any_year>
  bare_year.whole_year: <year:year_number>
  fixed.whole_year: (in|during) <year:digits_year>
  digits_year.likely_year: <digits4>
  fixed.in_year: |
    (<yearly:yearly_months>|<yearly:opening>) [in] <year:any_year>
    <year:year_number> [-] <yearly:yearly_months>
  fixed.near_quarter: <which> quarter
  fixed.weekend: <week:weekend_week>
  weekend_week.near_week: <which> weekend

messages:
  out_of_range: That date is outside the years 1 to 9999.
  no_month: A year has 12 months, so there is no month {month}.
  no_day: "{month} {year} has {length} days, so there is no day {day}."
  year_assumed: the year is taken to be {year}
