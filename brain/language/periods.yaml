# What `read_periods` finds in running text: each `mention` that is not part of a `no_date`.
rules:
  range.between: <first:fixed> <through> <last:fixed>
  range.until_next: <first:period> <through> <yearly>
  range.since_last: <yearly> <through> <last:fixed>
  mention: <fixed> | <range>
  mention.this_year: <yearly:plain_yearly>
  plain_yearly: <yearly_day> | <months>
