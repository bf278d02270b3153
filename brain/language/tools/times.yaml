# A `clock` is a time that may be either of two in a day, a `time` is settled, and a `moment` has its day too.
parts:  # the hours that each part of the day covers
  am: [0, 12]
  pm: [12, 24]
  dawn: [0, 8]
  morning: [1, 13]
  noon: [10, 15]
  afternoon: [12, 21]
  night: [17, 29]

words:
  zone: {UTC: [utc, gmt]}

rules:
  clock.clock: "<hour:small> : <minute:digits2> [: <second:digits2>]"
  time.as_written: <clock>
  loose: <clock> | <settled>
  time: <settled>
  moment.at: <day> [t|-] <time> | <time> <day>
  moment.hours_later: <shift>
  given: <moment>
  given.at: <time>
  instant: <given>
  instant.present: <now>
  moment: <worked_out>
