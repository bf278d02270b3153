ahead: [还有, 还剩, 还差]  # words that put a festival after today

words:
  margin: [合同, 到期, 过期, 截止, 在, 从, 自, 我, 他, 她, 如果, 孩子, 宝宝, 我儿子, 我女儿, 我爸, 我妈, 爷爷, 奶奶, 外公, 外婆, 爸爸, 妈妈, 儿子, 女儿, 生日是, 对应, 指的是, 指, 是指, 就是, 也就是, 会是, 落在, 赶上, 的时候]
  ask_date: [哪个日期, 几月份几号, 几号, 几月几号, 几月几日, 几月几, 几日, 多少号, 哪天, 哪一天, 哪日, 哪一日, 日期, 什么日期, 什么日子, 年月日, 几年几月几日, 哪年哪月哪日]
  ask_weekday: [星期几, 周几, 礼拜几]
  ask_time: [几点, 几点钟, 几点几分, 几时, 几时几分]
  ask_when: [具体时间, 哪个时间, 什么日期和时间, 日期和时间, 哪个时刻, 什么时候, 什么时间, 啥时候, 何时, 时间]
  ask_part: {year: [哪一年, 哪年, 几几年, 几年], month: [几月, 几月份, 哪个月], quarter: [第几季度, 第几个季度, 几季度, 哪个季度],
             week: [第几周, 第多少周, 第几个星期], day: [第几天, 第多少天]}
  onto: [和, 与, 跟, 距, 距离, 离]
  apart: [相差, 差, 差了, 相隔, 隔, 隔了, 间隔, 相距, 有, 是, 共, 共有, 一共, 一共有, 总共, 总共有, 经过, 经过了, 过了, 过去了, 已经, 已经过了, 已经过去, 还有, 还剩]
  remain: [还有, 还剩, 还剩下, 还差, 还要, 剩, 有]
  both_ends: [包括首尾, 含首尾, 包含首尾, 算上首尾, 首尾都算, 算头算尾, 包括当天, 含当天]
  open: ["("]
  close: [")"]
  born: [出生, 生, 出生的人, 生的人, 生人]
  ask_age: [多大, 多大了, 几岁, 多少岁, 多少周岁, 几周岁, 年龄, 周岁, 多大年纪, 周岁多大, 周岁是多少, 多大岁数]

rules:
  is: <idle> [<solar_word>] | <solar_word> [是] | (对应|转|转成|转换成|换算成|换成) <solar_word> [是]
  how_many: (多少|几) (<unit>|<unit:half_unit>)
  how_long: 多久 | 多长时间 | (多少|几) (小时|个小时) (多少|几) (分|分钟)
  asked_date: <ask_date> [<ask_weekday>] | <ask_weekday> [<ask_date>]
  question.date_of: |
    <day> [<is>] (<asked_date>|<ask_when>)
    <day:lunar_dated> <is>
    (<asked_date>|<ask_when>) [是] <day>
    <day> (写成|用|转成|换成) (日期|标准日期|数字|日期格式) [表示]
  lunar_dated.day_in_year: <lunar_word> <year> <yearly_day:any_lunar> | <year> <yearly_day:lunar>
  question.today_is: <now> [是] <asked_date> | (今天|当前) 日期
  question.time_of: |
    <moment:instant> [<is>] [<ask_date>] [<ask_weekday>] (<ask_time>|<ask_when>)
    <moment> [<is>] <asked_date>
    <moment:instant> [<is>] [<ask_when>] 写成 [完整|完整的] (日期时间|日期和时间)
    <moment:shifted_now> [<is>] [<ask_date>] <ask_time>
    <moment:elsewhere> [是] (<ask_time>|<ask_when>|<asked_date>)
  question.time_now: 几点了
  elsewhere.present_in: <now> <zone:place> | <zone:place> [<now>]
  question.time_in: <moment:instant> [是|对应|等于|换算成|相当于|时] <zone:place> [是] [<ask_date>] [<ask_time>|<ask_when>]
  question.timestamp_of: <moment:instant> [unix] 时间戳

  question.length: <interval> [之间|中间|这两天|两个日期] [<idle>] [<apart>] [<idle>] (<unit:how_many>|<how_long>) | <interval> [之间] [相差|间隔] 天数
  question.length_inclusive: |
    <interval> [之间] [<apart>] (多少|几) 天 <aside>
    <interval> <aside> [<apart>] (多少|几) 天
  aside: <both_ends> | <open> <both_ends> <close>
  question.until: |
    [今天|<now>] (离|距|距离|到) <day:coming> [<idle>] <remain> (<unit:how_many>|<how_long>)
    <day:coming> [距今|距离今天|离现在|离今天|距离现在] (还有|还剩|还差) (<unit:how_many>|<how_long>)
    (还有|还剩|还要|再过) (<unit:how_many>|<how_long>) [就] [到|是|过] <day:coming>
  question.since: <day:gone> (距今|至今|到现在|距离现在|离现在|以来|已经过去|过去) [<apart>] [了] (<unit:how_many>|<how_long>)
  question.left_in: <period> (还剩|还剩下|还有|剩) <unit:how_many>
  question.gone_in: <period> (已经过了|已经过去了|已经过去|过了|过去了|已过) <unit:how_many>
  question.size: <period> [<idle>] <unit:how_many> | <period> 天数
  question.weekdays_in: <period> [一共|总共|共] 有 (多少|几) 个 <weekday>
  question.elapsed: <stretch> [之间] [<apart>] (<unit:how_many>|<how_long>)
  question.elapsed_until: "[<now>] (离|距|距离|到) (<last:moment>|<time>) <remain> (<unit:how_many>|<how_long>)"

  birth: <dated> (<born>|生日) | (出生于|生于|生日是|生日|出生日期是|出生日期|出生在) [:] <dated>
  birth_year: <year> <born> | (出生于|生于) <year>
  question.age: <birth> [到] [<now>|今年|<day:dated>] [时|的时候] [<idle>|满] <ask_age>
  question.age_by_year: <birth_year> [到] [<now>|<year>] [是|有] <ask_age>
  question.is_leap: (<year>|<year:year_number>) (是|是不是|是否|是否是|是否为|算|算不算) [个] 闰年 | <year> 是 (闰年还是平年|平年还是闰年)
  question.other_leap: <direction:other> 闰年 [是] [哪年|哪一年|什么时候]
  question.part_of: <day> [是|在|属于] [今年|全年|一年|一年中|当年|这一年|该年|本年] <part:ask_part>
  question.part_of_today: (<now>|本周|这周) [是] [今年|全年] <part:ask_part>
  question.year_of: <year:year_near> [是] (哪一年|哪年|几几年|几年)
  year_near.near_year: <offset:year_word>
  question.is_weekday: <day> (是|是不是) <weekday>
  question.is_weekend: <day> (是|是不是) 周末
