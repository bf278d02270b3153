# For each tool: `cues` and `examples` draw questions to the tool column, and a tool that lists `keywords` looks only at
# questions that contain one. The tools' grammars are in tools/.
routing:
  arithmetic:
    cues: [的平方根, 的立方根, 的阶乘, 的余数, 最大公约数, 最大公因数, 最小公倍数, 开平方, 开立方]
    examples: [三百二十除以八, 240元打七五折, 50的平方根]
  conversion:
    cues: [换算成, 换算为, 多少华氏度]
    examples: [两斤半是多少克, 30摄氏度是多少华氏度]
  calendar:
    cues: [星期几, 是闰年, 相差多少天, 相差几天, 多少周岁]
    examples: [下个月15号是星期几, 离元宵节还有多少天]
  workdays:
    keywords: [工作日, 工作天, 班, 假, 休]
    cues: [个工作日是, 多少个工作日, 是工作日吗]
    examples: [2025年10月有几个工作日]
  almanac:
    keywords: [农历, 阴历, 旧历, 夏历, 初几, 属, 生肖, 什么年, 干支, 天干, 星座, 节气, 闰]
    cues: [农历几月, 属什么, 什么节气]
    examples: [明天是农历几月几号]
  statistics:
    keywords: [均, 中位, 中值, 众数, 和, 计, 总分, 加, 积, 个数, 最, 差, 全距, 排, ..., …, ⋯, ···, 。。。]
    examples: ["4、9、11的平均数"]
  bases:
    keywords: [进制, "0x", "0b", "0o"]
    cues: [转成二进制, 转成十进制, 转成十六进制]
    examples: [90的二进制]
  integers:
    keywords: [质, 素, 因, 约数, 整除, 倍数]
    cues: [分解质因数, 是质数吗]
    examples: [84分解质因数]
  spelling:
    keywords: [大写, 小写, 数字, 中文, 汉字, 读, 英文, 英语]
    cues: [人民币大写, 大写金额]
    examples: [3050.8元的人民币大写]
  algebra:
    keywords: ["=", <, ">", ≤, ≥, ⩽, ⩾, ∫, →, "[", /d, i), i+, i-, i^, i², +i, "-i", i*, 个数, 某数, 于, 解, 导, 微商, 积分, 原函数, 展开, 乘开, 去括号, 简, 约分, 同类项, 级数,
               泰勒, 麦克劳林, 最大值, 最小值, 零点, 极限]
    cues: [解方程, 解不等式, 求导, 的导数, 不定积分, 的定积分, 因式分解, 分解因式, 的行列式, 的逆矩阵]
    examples: [解方程5x-2=13, 求x^4的导数]

# A clause with a word of `chatter` and no `weighty` one may be set aside.
asides:
  chatter: [要用, 急用, 作业, 孩子, 儿子, 女儿, 老师, 考试, 考考, 帮个忙, 帮帮, 忘了, 好奇, 想问, 问个, 问一下, 请教, 问题, 一道题, 这道题, 有道题, 小助手, 打扰,
            不好意思, 不会, 不太会, 不懂, 不知道, 不记得, 算不过来, 算不清, 不确定, 谢, 开发票, 报销, 填表, 写支票, 写合同, 做饭, 烘焙, 菜谱, 装修, 买菜, 出差, 旅游,
            订票, 买票, 对账, 记账, 写代码, 确认一下, 核对一下, 算一下, 查一下, 看一下, 早上好, 您好, 在吗]
  weighty: [不, 没, 非, 除, 别, 只, 按, 以, 根据, 含, 包括, 算上, 保留, 精确, 取整, 四舍五入, 进制, 农历, 阴历, 时间, 时区, 工作日, 周末, 假, 税, 折, 半, 倍,
            美, 英, 台湾, 香港, 日本, 加拿大, 单位, 度, 样本, 总体, 虚岁, 正, 负, 整数, 实数, 复数, 年, 月, 天, 文档, 手册, 表里, 规定, 再, 然后, 为什么, 谁]

currencies: {CNY: 元, USD: 美元, EUR: 欧元, GBP: 英镑}
counts: {year: ["{}年", "{}年"], month: ["{}个月", "{}个月"], week: ["{}周", "{}周"], day: ["{}天", "{}天"], hour: ["{}小时", "{}小时"],
         minute: ["{}分钟", "{}分钟"], second: ["{}秒", "{}秒"]}
verdicts: {true: 是, false: 否}
between_counts: ""

messages:
  which: 这个问题有几种理解：{options}。你指哪一种？
  set_aside: 没有考虑：{asides}
  too_long: 式子太长或括号嵌套太深，无法计算。
  "yes": 是的，{fact}
  "no": 不，{fact}

  by_zero: 不能除以零。
  too_large: 数值太大或太小，无法计算。
  too_precise: 无理数的结果最多只能给出{digits}位有效数字。
  out_of_domain: 这个值不在函数的定义域内，没有结果。
  not_real: 负数的偶次方根不是实数。
  not_whole: 这个运算只适用于整数。
  not_natural: 阶乘、排列和组合只适用于非负整数。
  zero_power: 0的0次方没有定义。
  which_angle: "{function} {angle} 的单位是度还是弧度？请写成 {function} {angle}° 或 {function}({angle} rad)。"
  relative: 加减的百分数按前一个数的百分比计
  loose_division: “除”按“除以”理解
  log_as_lg: log 按以10为底计
  log_as_ln: log 按自然对数计
  in_degrees: 角按度计
  in_radians: 角按弧度计
  discount: "{sum}，即{tenths}折"
  quotient: "{sum} = {whole}，余{rest}"

  which_unit: 要换算成{target}，{number}的单位是什么？
  source_unit: 原单位
  other_dimension: "{source}和{target}量纲不同，不能直接换算。"
  other_kind: "{source}和{target}量纲相同，但度量的不是同一种量，不能直接换算。"
  no_exchange_rate: "{source}换成{target}需要汇率，离线无法得知。"
  below_absolute_zero: 这个温度低于绝对零度。
  other_reading: 单位按 {taken} 理解；另一种理解是 {other}
  days_of_year: 一年按{days}天计
  days_of_month: 一个月按{days}天计
  kilobyte: 每级按{used}倍计；按{other}倍则为{number}
  both_gauge: 两边都是表压

  date: "{date.year}年{date.month}月{date.day}日"
  with_weekday: "{date}，{weekday}"
  year: "{year}年"
  in_year: "{date}，是{year}年"
  in_month: "{date}，是{number}月"
  in_quarter: "{date}，在第{number}季度"
  in_week: "{date}，在{year}年第{number}周（ISO 8601）"
  in_day: "{date}，是{year}年的第{number}天"
  leap_year: "{year}年是闰年，有366天。"
  common_year: "{year}年不是闰年，有365天。"
  from_to: "{length}（{first}至{last}）"
  weekday_count: "{count}个{weekday}"
  age: "{years}周岁（到{date}）"
  age_in_year: "{year}年满{years}周岁"
  after_birthday: 按已过生日计，生日之前要减一岁
  not_born: 出生日期在这之后，还没有年龄。
  already_past: "{date}已经过去{length}了。"
  one_end: 首尾两天只计一天
  both_ends: 首尾两天都计入
  this_week: 按本周计
  this_month: 按本月计
  clock_of_24: 时间按24小时制理解
  no_such_time: 没有{time}这个时刻。
  no_such_weekday: 这段时间里只有{count}个{weekday}。
  other_weekday: "{day}是{actual}，不是{said}。"
  festival_range: 这个节日的日期只能从{year}年起推算。
  as_in_china: 按中国的日期
  as_in_north_china: 按北方的习俗，南方晚一天
  as_in_us: 按美国的日期
  as_in_us_and_china: 按中国和美国通行的日期

  mainland: 按中国大陆的节假日和调休安排
  no_holidays: 节假日表只有{first}至{last}年，没有{year}年的安排。可以在 config.yaml 的 columns.tool.holidays 中补充。
  no_such_workday: 这段时间里只有{count}个工作日。
  workday: "{date}，是工作日。"
  worked_weekend: "{date}，调休上班，是工作日。"
  weekend: "{date}，是普通的周末休息日。"
  public_holiday: "{date}，节假日放假。"
  workday_count: "{count}个工作日（{first}至{last}）"
  day_off_count: "{count}个休息日（{first}至{last}）"
  holiday: 放假{count}天：{first}至{last}。
  made_up: 调休上班：{days}。

  lunar_range: 农历和节气只能推算{first}至{last}年。
  lunar_date: "{date}是农历{year}{month}{day}"
  leap_month: 闰{month}
  no_lunar_month: 农历{year}年没有{month}。
  no_lunar_day: 农历{year}年{month}只有{length}天。
  has_leap_month: 农历{year}年有{month}。
  no_leap_month: 农历{year}年没有闰月。
  cycle_year: "{cycle}{animal}年"
  animal: "{date}是{year}"
  after_spring_festival: 按春节之后计，春节之前属上一年
  term: "{term}：{date}"
  within_term: 在{term}节气之内，它始于{date}

  which_numbers: 要对哪些数计算？请把它们列出来。
  the_numbers: 数据
  numbers_read: "{count}个数：{numbers}"
  no_mode: 每个数都只出现一次，没有众数。
  population: 按总体计；{sample}为{number}
  as_binary: "{digits}按二进制数理解"
  base_range: 进制只能是2到{most}。
  bad_digit: "{base}进制只用0到{top}，不能有{digit}。"
  prime: "{number}是质数。"
  not_prime: "{number}，不是质数。"
  divisors: "{number}有{count}个因数：{divisors}"
  factor_range: 只能分解2到10¹²之间的整数。
  to_the_fen: 金额四舍五入到分
  roman_range: 罗马数字只能表示1到3999的整数。
  not_roman: "{letters}不是规范的罗马数字。"
  spelling_range: 只能写出小于10¹⁶、小数不超过20位的数。
