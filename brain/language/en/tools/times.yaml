words:
  filler: [at]
  unit: {hour: [hour, hours, hr, hrs, h], minute: [minute, minutes, min, mins], second: [second, seconds, sec, secs]}
  meridiem: {am: [am, a.m., a.m, a], pm: [pm, p.m., p.m, p]}
  part: {morning: [morning], afternoon: [afternoon], night: [evening, night]}
  named_part: {-1 night: [last night], 0 morning: [this morning], 0 afternoon: [this afternoon], 0 night: [this evening, tonight, tonite]}
  named_hour: {12: [noon, midday, 12 noon, noontime], 24: [midnight, 12 midnight]}
  minutes: {15: [quarter, a quarter], 30: [half]}
  now: [now, right now, current time, currently]
  zone: {Asia/Shanghai: [beijing, shanghai, china], Asia/Hong_Kong: [hong kong], Asia/Taipei: [taipei], Asia/Tokyo: [tokyo, japan, jst],
         Asia/Seoul: [seoul], Asia/Singapore: [singapore], Asia/Bangkok: [bangkok], Asia/Kolkata: [india, delhi, new delhi, mumbai],
         Asia/Dubai: [dubai], Europe/Moscow: [moscow], Europe/London: [london, uk], Europe/Paris: [paris, france],
         Europe/Berlin: [berlin, germany], Europe/Rome: [rome], Europe/Madrid: [madrid], America/New_York: [new york, nyc, boston, eastern],
         America/Chicago: [chicago], America/Denver: [denver], America/Los_Angeles: [los angeles, san francisco, seattle, pacific],
         America/Toronto: [toronto], America/Vancouver: [vancouver], America/Sao_Paulo: [sao paulo], Australia/Sydney: [sydney],
         Pacific/Auckland: [auckland]}

rules:
  clock.clock: |
    <hour:small> (o'clock|oclock|o clock)
    (<minute:small> [minutes|minute|min|mins]|<minute:minutes>) past <hour:small>
    <minute:minutes> after <hour:small>
  clock.short_of: (<minute:small> (minutes|minute|min|mins)|<minute:minutes>) to <hour:small>
  bare.spoken_clock: <hour:small> [<minute:small>]
  bare.clock: <hour:small> (.|oh) <minute:small>
  loose: <bare>
  face: <clock> | <bare>
  face.run_together: <whole>
  settled.in_part: <clock:face> <part:meridiem> | <clock:loose> [in] <part>
  settled.named_hour: <hour:named_hour>
  at_hour.as_written: at <clock:bare>
  moment.at: <time> on <day> | <day> <time:at_hour>
  moment.at_part: <day> [in] <part> <clock:loose> | <clock:loose> [on] <day> [in] <part>
  moment.at_named_part: <named:named_part> <clock:loose> | <clock:loose> <named:named_part>
  worked_out.later_by: |
    [in] <duration> <direction> <moment:given>
    <moment:instant> <direction:onward> <duration>
    <direction:verb_onward> <duration> (to|from) <moment:given>
  worked_out.from_timestamp: (timestamp|unix timestamp|unix time|epoch) <whole>
  place: <zone> [time]
  instant.placed: <moment:given> [in] <zone:place>
