# Questions about days and times. An `interval` runs from one day to another, and a `stretch` between two moments.
rules:
  interval.interval: <first:dated> <onto> <last:dated>
  interval.interval_to: <first:day> <onto> <yearly_day>
  interval.interval_from: <yearly_day> <onto> <last:dated>
  stretch.stretch: <first:instant> <onto> <last:moment>
  stretch.stretch_to: <first:instant> <onto> <time>
  shifted_now.later: <shift>
  onto: <through>
  question.again: <day>
  question.date_of: <day:reckoned>
  question.time_of: <moment:worked_out>
