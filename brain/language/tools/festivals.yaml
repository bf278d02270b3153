# Festivals: a `month` and `day`, `lunar` or not; the `nth` `weekday` (Monday is 0, and -1 the last) of a month; a solar
# `term`, counted from 小寒; or `easter`. `after` adds days, and `since` is the first year in which the rule held.
festivals:
  new_year: {month: 1, day: 1}
  epiphany: {month: 1, day: 6}
  australia: {month: 1, day: 26}
  groundhog: {month: 2, day: 2}
  valentine: {month: 2, day: 14}
  women: {month: 3, day: 8}
  arbor_china: {month: 3, day: 12, since: 1979}
  pi: {month: 3, day: 14}
  consumers: {month: 3, day: 15}
  patrick: {month: 3, day: 17}
  fools: {month: 4, day: 1}
  earth: {month: 4, day: 22, since: 1970}
  george: {month: 4, day: 23}
  anzac: {month: 4, day: 25}
  may_day: {month: 5, day: 1}
  youth: {month: 5, day: 4}
  cinco_de_mayo: {month: 5, day: 5}
  nurses: {month: 5, day: 12}
  children: {month: 6, day: 1, country: china}
  environment: {month: 6, day: 5}
  flag: {month: 6, day: 14, country: us}
  juneteenth: {month: 6, day: 19}
  party: {month: 7, day: 1}
  canada: {month: 7, day: 1}
  independence: {month: 7, day: 4, country: us}
  bastille: {month: 7, day: 14}
  army: {month: 8, day: 1}
  teachers: {month: 9, day: 10, since: 1985, country: china}
  national: {month: 10, day: 1, since: 1949, country: china}
  halloween: {month: 10, day: 31}
  all_saints: {month: 11, day: 1}
  all_souls: {month: 11, day: 2}
  guy_fawkes: {month: 11, day: 5}
  eleven_eleven: {month: 11, day: 11}
  twelve_twelve: {month: 12, day: 12}
  christmas_eve: {month: 12, day: 24}
  christmas: {month: 12, day: 25}
  boxing: {month: 12, day: 26}
  new_years_eve: {month: 12, day: 31}

  king: {month: 1, weekday: 0, nth: 3, since: 1986}
  presidents: {month: 2, weekday: 0, nth: 3, since: 1971}
  arbor_us: {month: 4, weekday: 4, nth: -1, country: us}
  mothers: {month: 5, weekday: 6, nth: 2, since: 1914, country: us_and_china}
  memorial: {month: 5, weekday: 0, nth: -1, since: 1971, country: us}
  fathers: {month: 6, weekday: 6, nth: 3, since: 1966, country: us_and_china}
  labor: {month: 9, weekday: 0, nth: 1, country: us}
  columbus: {month: 10, weekday: 0, nth: 2, since: 1971}
  thanksgiving_canada: {month: 10, weekday: 0, nth: 2, since: 1957}
  thanksgiving: {month: 11, weekday: 3, nth: 4, since: 1942, country: us}
  black_friday: {month: 11, weekday: 3, nth: 4, after: 1, since: 1952}
  cyber_monday: {month: 11, weekday: 3, nth: 4, after: 4, since: 2005}

  mardi_gras: {easter: true, after: -47}
  ash_wednesday: {easter: true, after: -46}
  palm_sunday: {easter: true, after: -7}
  maundy_thursday: {easter: true, after: -3}
  good_friday: {easter: true, after: -2}
  holy_saturday: {easter: true, after: -1}
  easter: {easter: true, since: 1583}
  easter_monday: {easter: true, after: 1}
  ascension: {easter: true, after: 39}
  pentecost: {easter: true, after: 49}
  whit_monday: {easter: true, after: 50}
  trinity: {easter: true, after: 56}
  corpus_christi: {easter: true, after: 60}

  spring_eve: {lunar: true, month: 1, day: 1, after: -1}
  spring: {lunar: true, month: 1, day: 1}
  lantern: {lunar: true, month: 1, day: 15}
  dragon_head: {lunar: true, month: 2, day: 2}
  dragon_boat: {lunar: true, month: 5, day: 5}
  qixi: {lunar: true, month: 7, day: 7}
  ghost: {lunar: true, month: 7, day: 15}
  mid_autumn: {lunar: true, month: 8, day: 15}
  double_ninth: {lunar: true, month: 9, day: 9}
  laba: {lunar: true, month: 12, day: 8}
  little_year: {lunar: true, month: 12, day: 23, country: north_china}
  cold_food: {term: 6, after: -1}
  qingming: {term: 6}

rules:
  named.festival: <name:festival>
  named.solar_term: <term>
  yearly_day: <named> | <lunar>
  day.weekday_this_week: <weekday>
  dated.confirmed: <weekday> [<dash>] <day:dated> | <day:dated> <weekday>
  day.confirmed: <weekday> <day:undated> | <day:undated> <weekday>
  undated.day_this_year: <yearly_day>
  coming: <dated>
  coming.occurrence: <yearly_day>
  coming.weekday_to_come: <weekday>
  gone: <dated>
  gone.latest: <yearly_day>
