words:
  workday: [工作日, 上班日, 工作天]
  work: [上班, 工作, 补班, 调休上班, 上班日, 工作日]
  margin: [算上调休, 考虑调休, 按法定节假日, 按国家规定, 按国家法定安排, 按放假安排, (按国家法定安排), (含调休), (按国家规定), 扣除节假日, 除去节假日, 去掉周末和节假日, 含调休]
  rest: [放假, 休息, 休假, 休息日]
  holiday: [法定节假日, 节假日, 法定假日, 假期]

rules:
  count: "[第] <whole> [个] <workday>"
  reckoned.workdays_from: |
    [<day>] [起|开始|<handed_in>] [不算今天|不算当天|不含当天] <count> <direction>
    <day> [起|开始|算起] (<direction>|<direction:onward>) <count>
  reckoned.next_workday: "[<day>] [<after>] <direction:other> <workday>"
  handed_in: (提交|申请|下单|受理|收到) [的] [材料|申请|订单]
  after: 之后 | 后
  reckoned.workday_in: <period> (第 <nth:whole>|最后一) 个 <workday>
  question.is_workday: <day> [要|用|需要|是|算|是不是|是否|是否是|要不要|用不用|需不需要] <work> | <day> 上不上班
  question.is_day_off: <day> [是|算|是不是|是否] <rest> | <day> (放不放假|休不休息)
  question.is_holiday: <day> (是|算|是不是|是否是|在) <holiday>
  question.workdays_in: <period:days> [之间|期间] [<aside>] [<idle>] ((多少|几) [个|天] <workday>|<workday> [<idle>] (多少 [天|个]|几 (天|个)|天数|数)|[要] (上|工作) (多少|几) 天 [班]) [<aside>]
  question.days_off_in: <period:days> [之间] [一共|总共|共] (有 (多少|几) [个|天] 休息日|休息 (多少|几) 天)
  days: <period> | <interval>
  question.workdays_until: (离|距|距离|到) <day:coming> <remain> (多少|几) [个] <workday>
  question.workdays_left: <period> (还剩|还有|还剩下) (多少|几) [个] <workday>
  question.holiday: <day> ([假期] (放|放假|休|有) (几|多少) 天 [假]|怎么放假|放假安排|怎么调休|假期安排|假期 (是哪几天|多长|几天)|哪几天放假)
