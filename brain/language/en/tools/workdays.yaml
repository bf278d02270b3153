words:
  workday: [business day, business days, working day, working days, workday, workdays, work day, work days]
  china: [in china, in mainland china]

rules:
  margin: <china>
  count: <whole> <workday> | <nth> <workday>
  reckoned.workdays_from: |
    <count> (<direction> <day>|<direction:from_now>)
    in <count> [from now]
    <day> <direction:onward> <count>
    add <count> to <day>
  reckoned.next_workday: <direction:other> <workday> [(after|before) <day>]
  reckoned.workday_in: (<nth>|last|final) <workday> [in] <period:any_period>
  question.is_workday: <day> [be] a <workday>
  question.is_day_off: <day> [be] a day off
  question.workdays_in: |
    [how many|number] <workday> [<there>|(does|did|will) [mainland] china have] [<china>] (in <period:any_period>|[between|from] <period:interval>) [inclusive]
    how many <workday> (does|did|will) <period:any_period> have
  question.workdays_until: "[how many] <workday> [<remain>] (until|till|to) <day:coming>"
  question.workdays_left: how many <workday> (are left|left|remain) [in] <period:any_period>
