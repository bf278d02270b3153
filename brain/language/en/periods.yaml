rules:
  range.recent: (last|past|previous|recent|trailing) <duration> | past <duration:one>
  one.lasting: <unit>
  range.ahead: (next|coming) <duration>
  range.so_far: <period> (so far|to date) | so far <period>
  range.year_so_far: ytd | year [-] to [-] date
  range.between: between <first:fixed> and <last:fixed>
  range.until_next: between <first:period> and <yearly>
  range.since_last: between <yearly> and <last:fixed>
  no_date: (top|bottom) <whole>
