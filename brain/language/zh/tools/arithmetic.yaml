sale_signs: [折, "%", 百分, 半价, 成, 幅, 增长率]
not_things: [不, 没, 半, 折, 每, 倍, 税, 满, 加, 减, 涨, 降, 利, 省, 后, 前]

words:
  margin: [多少钱, 几块, 几块钱, 多少元, 多少块, 几元, 钱, 现价, 现在, 实付, 实际, 要, 需要, 要付, 应付, 付, 花, 卖, 折后, 折后价, 打折后, 到手, 到手价,
           价格, 售价, 的价格, 后, 之后, 以后, 变成, 还剩, 剩, 剩下, 用, 的数, 如果, 的话]
  then: [再, 然后, 然后再, 又, 接着, 后再, 之后再, 的结果, 的结果再]
  change: {+: [涨, 涨了, 上涨, 上涨了, 涨价, 涨价了, 增加, 增加了, 增长, 增长了, 提高, 提高了, 上升, 上浮, 上调, 加价, 提价, 加税, 加薪, 涨薪],
           "-": [降, 降了, 下降, 下降了, 降价, 降价了, 跌, 跌了, 下跌, 减少, 减少了, 降低, 降低了, 下调, 下浮, 优惠, 便宜, 缩水]}
  more_less: {+: [多, 大, 高, 增加, 增长, 涨, 上涨, 提高, 贵, 上升], "-": [少, 小, 低, 减少, 下降, 降, 跌, 下跌, 降低, 便宜]}
  movement: {+: [涨幅, 增幅, 增长率, 增速, 涨跌幅, 变化率, 变化幅度], "-": [降幅, 跌幅, 下降率, 减幅]}
  moved: [涨, 上涨, 增加, 增长, 提高, 升, 上升, 降, 下降, 跌, 下跌, 减少, 降低, 减, 增, 调]
  label: [价值, 总价, 原来, 原价, 标价, 售价, 定价, 价格, 单价, 价钱, 工资, 月薪, 股价, 房租]
  counter: [一件, 一台, 一双, 一个, 一本, 一部, 一条, 一套, 一瓶, 一箱, 一辆, 一只, 一张, 这件, 这台, 这个, 某]
  item: [名, 个, 位, 次, 届, 章, 页, 期, 台, 人, 件, 辆, 分, 户, 家, 本, 只, 份, 套, 单, 条]
  pi: {pi: [圆周率, π]}
  goods: [衣服, 商品, 东西, 鞋, 鞋子, 外套, 手机, 电脑, 书]
  relation: {"=": [等于], ">": [大于], <: [小于]}
  extreme: {">": [大], <: [小]}
  position: {0: [整数, 个位, 整数位], 1: [十分位], 2: [百分位], 3: [千分位], -1: [十位], -2: [百位], -3: [千位], -4: [万位]}
  rounding: {round: [四舍五入, 四舍五入取整], floor: [向下取整], ceil: [向上取整]}
  form: {percent: [百分数, 百分比], fraction: [分数, 最简分数], decimal: [小数], scientific: [科学计数法, 科学记数法]}
  what_percent: [百分之几, 百分之多少, 多少百分比, 百分比, 多少%, 几个百分比]

rules:
  amount: <number> <item>
  then: ", <then>"
  priced: |
    [<counter>] [<thing>|<goods>] [,] <label> [是|为] <amount>
    (<counter> <thing>|[<counter>] <goods>) [卖] <amount>
    [<label>] <amount> 的 (<thing>|<goods>)
  chain.of: <whole:chain> [<then>] [现在|现|先|会员|店里|商场|活动|全场] [打|按|打了|打个|享受|享] <rate:discount> [出售|销售|优惠|促销]
  chain.changed: |
    <whole:chain> [,] (先|现在) <sign:change> <rate>
    比 <whole:listed> <sign:more_less> (<rate>|<rate:fraction>)
  chain.onto: |
    <left:chain> [<then>] <sign:change> <right:amount>
    比 <left:listed> <sign:more_less> <right:number>
  chain.said_call: <inner:chain> <then> <function:verb>
  chain.continued: (再|然后|然后再|那再) (<sign:plus_minus>|<sign:times_over>) <right:signed>
  chain.undone: |
    ([打] <rate:discount> [后|之后|以后] [是|为|卖|的价格是]) <part:amount> [,] [求|那么|那] 原价
    一个数的 (<rate>|<rate:fraction>|<rate:number> 倍) (是|等于) <part:amount> [,] [求|那么|那] 这个数
    多少的 (<rate>|<rate:fraction>) (是|等于) <part:amount>
  chain.less_over: <whole:chain> [<then>] 满 <threshold:amount> 减 <off:amount>
  chain.shared: <left:chain> [,] (平均分成|平均分给|平分给|分给|分成) <right:number> (份|个人|人) [,] [每份|每人|每个人] [分|得|分到] | <left:money> [,] <right:number> (个人|人) (平分|平摊|均摊|aa) [,] [每人|每个人] [出|付|分]
  chain.repeated: <times:number> 个 <inner:listed> <sign:together>
  chain.saved: <whole:price> [,] [打] <rate:discount> [,] [能|可以] (省|便宜|优惠|节省) [了]
  rounded.to_places: <inner:chain> [<asked>] [,|<open>] [结果] <places:precision> [<close>] | <places:precision> [,] [计算] <inner:chain>
  rounded.to_digits: <inner:chain> [<asked>] [,|<open>] [结果] (保留|取) <digits:number> (位|个) 有效数字 [<close>]
  rounded.said_call: <inner:chain> [,] <function:rounding>
  asked: <idle>
  precision: |
    [四舍五入 [,]] (保留|精确到|取|保留到|到) (<number> 位 [小数]|小数点后 [第] <number> 位|<position>)

  numeral: <discount> | <pi>
  numeral.negative: (负|-) <number:rate>
  question.numeral: <expression:numeral> ((是|等于|为|就是) (多少|几|什么数|多大)|[<idle>] <in_figures>)
  question.ordinal: 第 <expression:number> [<item>] [是第几 [<item>]] [<idle>] <in_figures>
  in_figures: |
    [写|写出|写成|用|转成|换成|转换成|转换为|转为|改成|改写成|的|对应的] [阿拉伯] 数字 [表示|怎么写|写|写出来|怎么表示|写一下]
    写作 | 怎么写
  question.holds: <left:sum> (<relation>|<relation:sign_of_relation>) <right:sum> [,] (吗|对|对不对|正确|成立)
  question.in_form: <expression:chain> [<idle>] (化成|化为|写成|转成|转为|转换成|转换为|换成|换算成|用|的|等于|是|改写成|表示成|表示为) <form> [表示|形式|怎么表示|怎么写]
  question.as_fraction: <expression:sum> (约分|化简) [后] | (约分|化简) [:] <expression:fraction>
  question.as_percent: <expression:sum> (是|等于|相当于|合) <what_percent>
  question.share: <part:portion> (占|是|为|相当于|占了) <whole:portion> [的|的比例是|的比例为] (<what_percent>|比例|比重|多大比例)
  portion: <sum> | <amount>
  question.multiple: <part:sum> (是|为|相当于) <whole:sum> 的 (几|多少) 倍
  question.fraction_of: <part:sum> (是|占) <whole:sum> 的几分之几
  question.discount_given: |
    <whole:price> [,] (现价|现在卖|卖|实付|折后|现在) <part:amount> [,] [是|相当于] [打了|打] (几|多少) 折
  question.change: |
    [<label>|<thing>] [从|由] <old:amount> <became> <new:amount> [,] <sign:how_changed>
    <new:amount> 比 <old:amount> <sign:more_less> [了] <what_percent>
    (原价|原来|去年|上个月|上月) [是] <old:amount> [,] (现价|现在|今年|这个月|本月) [是] <new:amount> [,] <sign:how_changed>
  question.change_by: <new:amount> 比 <old:amount> <sign:more_less> [了] (多少|几)
  became: (<moved>|变) (到|至|到了|为|成) | 到
  how_changed: <movement> [<idle>] [<what_percent>] | <more_less> [了|的] <what_percent>
  question.quotient: <left:sum> (除以|÷|/) <right:signed> [,] (商 [是] (几|多少) [,] 余 [数] [是]|的商和余数|(等于|得) (几|多少) 余)
  question.compare: <left:sum> <and> <right:sum> [,] (哪个|谁|哪一个|哪个数) [更|比较] <relation:extreme>
