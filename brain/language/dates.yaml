# The date grammar's rules for both languages; grammar.py explains the form.
# Code supplies `number`, `whole`, `small`, `month_number`, `year_number`, and `digits2`, `digits4` and `digits8`.
# A `dated` day or a `fixed` period has its year. A `yearly` one has none, and as a `day` or `period` takes this year.
units:
  year: {months: 12}
  quarter: {months: 3}
  month: {months: 1}
  fortnight: {days: 14}
  week: {days: 7}
  day: {days: 1}
  hour: {seconds: 3600}
  quarter_hour: {seconds: 900}
  minute: {seconds: 60}
  second: {seconds: 1}

words:
  filler: [","]
  dash: ["-", /, .]

rules:
  year.near_year: <offset:year_word>

  length.lasting: <number> <unit>
  duration: <length>
  duration.together: <length> <duration>

  dated.near_day: <offset:day_word>
  dated.numeric: |
    <year:digits4> - <month:small> - <day:small>
    <year:digits4> / <month:small> / <day:small>
    <year:digits4> . <month:small> . <day:small>
  dated.either_order: |
    <day:small> <dash> <month:small> <dash> <year:digits4>
    <month:small> <dash> <day:small> <dash> <year:digits4>
  dated.compact: <digits8>
  dated.day_in_year: <year> <yearly_day>
  dated.day_in_week: <week> <weekday>
  dated: <reckoned>
  reckoned.shifted: <shift>
  day: <dated>
  day.day_this_year: <yearly_day>

  yearly_months.one_month: <month:month_name>
  yearly: <yearly_months> | <yearly_day>
  yearly_month.one_month: <month:month_name>
  fixed_month.month_of: <year:digits4> (-|/) <month:month_number>
  fixed: <fixed_month> | <week>
  fixed.whole_year: <year>
  fixed.in_year: <year> <yearly:yearly_months>
  fixed.one_day: <day:dated>
  period: <fixed>
  period.this_year: <yearly>

  yearly_months: <months>
