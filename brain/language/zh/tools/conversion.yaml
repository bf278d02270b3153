kilobyte: 1024
dates: [月, 日, 号]  # a quantity that ends so names a month or a day ...
lengths: [个月]      # ... unless it ends so
symbols: {s: 秒, inch: 英寸, ft: 英尺, yard: 码, mile: 英里, nautical_mile: 海里,
          hectare: 公顷, acre: 英亩, lb: 磅, oz: 盎司, gallon: 加仑, tonne: 吨, metric_horsepower: 马力, knot: 节, carat: 克拉, light_year: 光年}

words:
  margin: [换算, 转换, 单位换算, 我, 我的, 我家, 合, 相当于]
  # What may be named beside a quantity without making the question more than a conversion.
  subject: [胎压, 气压, 血压, 压力, 压强, 体温, 气温, 水温, 室温, 温度, 烤箱, 身高, 体重, 重量, 质量, 长度, 高度, 宽度, 距离, 海拔, 面积, 体积, 容量, 容积,
            速度, 车速, 风速, 网速, 宽带, 带宽, 功率, 扭矩, 能量, 热量, 时间, 硬盘, 内存, 文件, 流量, 腰围, 排量, 角度, 剂量, 房子, 土地]
  stuff: [地, 田, 路, 水, 肉, 猪肉, 米, 大米, 面粉, 油, 汽油, 牛奶, 黄金, 布, 苹果, 白酒, 酒, 长, 高, 重, 宽]
  into: [是, 为, 有, 等于, 合, 折合, 约合, 相当于, 约等于, 大约是, 大概是, 大约等于, 大约, 大概, 约, 约为, 就是, 对应, 一共, 一共是, 一共有, 总共, 共]
  convert: [换算成, 换算为, 换算, 换成, 转换成, 转换为, 转换, 转成, 转为, 转, 转化为, 转化成, 化成, 化为, 折合成, 折算成, 折成, 折合, 换, 用]
  sign: {1: [加, 加上], -1: [减, 减去]}
  screen: [屏幕, 电视, 电视机, 显示器, 手机, 平板, 笔记本, 行李箱, 蛋糕, 披萨, 轮毂]
  screen_unit: {inch: [寸, 英寸]}
  shorthand: {m**2: [平], kgf/cm**2: [公斤压力]}
  scale: {degC: [摄氏], degF: [华氏]}

rules:
  signed.negative: (零下|负) <number>
  amount.named: |
    <name:scale> <number:signed> 度
    <number> <name:shorthand>
    <screen> [是] <number> <name:screen_unit> | <number> <name:screen_unit> [的] <screen>
  amount.and_tenths: <quantity> <digit:number>
  amount.rate: 每 <each:unit> <quantity>
  amount.hourly: 时速 <quantity>
  amount.difference: (温差|温升|升温|降温) <quantity>
  source: <subject> [是|为|有] <amount> | [<subject>] <amount> [的] (<stuff>|<subject>)
  unit.one_name: <name:scale> [温度] | <name:shorthand>
  how_many: 多少 [个] | 几 [个] | ?
  question.convert: |
    <source> [<idle>] [<into>] <how_many> <target:unit> [<stuff>]
    <source> [,] [<into>] 每 <each:unit> <how_many> <target:unit>
    <source> [,] <convert> <target:unit> [表示]
    <source> [<idle>] (<into>|<convert>) <target:unit> [<into>] <how_many> [度]
    <source> [,] <convert> [<into>] <how_many> <target:unit>
    <how_many> <target:unit> <into> <source>
  question.convert_again: <source> [,] <convert> <target:unit> [<into>] <how_many> <again:unit>
  question.convert_mixed: <source> [<into>|<convert>] <how_many> <target:unit> [零] <how_many> <minor:unit>
  question.unitless: <number> <convert> <target:unit>
