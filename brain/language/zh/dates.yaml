months: [1月, 2月, 3月, 4月, 5月, 6月, 7月, 8月, 9月, 10月, 11月, 12月]
weekdays: [星期一, 星期二, 星期三, 星期四, 星期五, 星期六, 星期日]

words:
  filler: [的]
  day_word: {-3: [大前天], -2: [前天, 前日], -1: [昨天, 昨日, 昨儿], 0: [今天, 今日, 本日, 今儿, 今儿个], 1: [明天, 明日, 明儿],
             2: [后天, 后日], 3: [大后天]}
  year_word: {-3: [大前年], -2: [前年], -1: [去年, 上年, 上一年, 上年度, 上一年度], 0: [今年, 本年, 本年度, 这一年],
              1: [明年, 来年, 下一年, 下年, 下年度, 下一年度], 2: [后年], 3: [大后年]}
  near: {-3: [上上上], -2: [上上], -1: [上, 上一], 0: [这, 本, 这一], 1: [下, 下一], 2: [下下], 3: [下下下]}
  week_word: [周, 星期, 礼拜]
  week_digit: {0: [一, "1"], 1: [二, "2"], 2: [三, "3"], 3: [四, "4"], 4: [五, "5"], 5: [六, "6"], 6: [日, 天, 七, "7"]}
  month_name: {1: [元月]}
  unit: {year: [年, 周年], quarter: [个季度], month: [个月], week: [周, 星期, 个星期, 礼拜, 个礼拜], day: [天, 日, 个自然日]}
  half_unit: {month: [月]}
  half_word: {1: [上], 2: [下]}
  direction: {-1: [前, 以前, 之前], 1: [后, 以后, 之后, 过后]}
  onward: {-1: [往前, 往前推, 往前数, 往前算, 向前推, 前推, 倒推, 往回推, 减, 减去, 提前],
           1: [往后, 往后推, 往后数, 往后算, 向后推, 后推, 加, 加上, 再过, 过, 推迟, 延后, 顺延]}
  side: {0: [第一天, 第1天, 头一天, 首日], 1: [最后一天, 最后1天, 末日]}
  through: [到, 至, "~", "-", —]

rules:
  year: <year_number> (年|年度)
  short_year.short_year: <digits2> 年 | (零|〇) <digits2:month_number> 年
  month_name: <month_number> (月|月份)
  day_number: <small> (日|号)
  weekday: <week_word> <week_digit>
  which: <near> [个]

  length.and_a_half: |
    半 [个] <unit>
    半个 <unit:half_unit>
    <number> 个半 (<unit>|<unit:half_unit>)
    <number> <unit> 半
  duration.together: <length> (零|又) <duration>
  shift.directed: |
    <duration> <direction>
    (再过|过) <duration> [后|以后|之后]

  yearly_day.month_day: <month:small> 月 <day:day_number>
  dated.day_in_year: <year:short_year> <yearly_day>
  dated.day_in_month: <month:near_month> <day:day_number>
  dated.near_weekday: <which> <weekday>
  reckoned.shifted: <day> [起|开始|算起] <shift>
  reckoned.shifted_by: "[从] <day> [起|开始|算起] (<direction:onward>|<direction> [第]) <duration>"
  reckoned.edge: <period> <side>

  months.one_month: <month:month_number> (月|月份)
  months.quarter: "[第] <nth:whole> 季度 | 第 <nth:whole> (季|个季度)"
  months.half: <nth:half_year>
  half_year: <half_word> 半年
  months.months_between: <first:whole> <through> <last:month_name>
  opening.opening_months: (前|头) <duration>
  week.near_week: <which> <week_word>
  week.numbered_week: <year> 第 <nth:whole> 周
  near_month.near_month: <which> 月
  fixed_month: <near_month>
  fixed_month.month_of: (<year>|<year:short_year>) <month:month_name>
  fixed.in_year: <year> <yearly:opening>
  fixed.whole_year: <year> 全年
  fixed.near_quarter: <which> (季度|季)
  fixed.weekend: <week> (末|周末)

messages:
  out_of_range: 日期超出了公元1年至9999年的范围。
  no_month: 一年只有12个月，没有{month}月。
  no_day: "{year}年{month}只有{length}天，没有{day}日。"
  year_assumed: 年份按{year}年计
