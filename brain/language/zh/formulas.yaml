marks:
  asking: [多少, 多大, 多久, 多长, 多高, 多远, 多重, 多厚, 多快, 多深, 多粗, 多宽, 几, 什么, 啥, 多细, 多薄, 多慢]
  demanding: [求, 计算, 算一下, 算下, 算算, 估算, 估测, 试算, 算出, 问]
  dismissing: [不计, 忽略, 不考虑, 不含, 不算, 没有]
  each: [每]
  adding: [补充, 另外已知]
  average: [平均, 均为]
  qualifying: [一半, 两倍, 之比, 比值, 相差, 增加了, 减少了, 还能再, 还可以再, 多出, 多用, 少用, 损失, 散失, 额外, 变化量]
  labelling: [费, 率, 税, 系数, 比例, 折扣, 佣金, 误差]
  filtering: [超过, 大于, 小于, 高于, 低于, 以上, 以下, 不到, 不足]
  nominal: [最大, 最高, 设计, 额定, 最快]
  supposing: [若, 如果, 假如, 要是]
  textbook: [某, 已知, 如图, 如表, 下表, 求, 试求, 则, 补充, 小明, 同学, 假设, 所受, 物体]
  joining: [和, 及, 以及, 与, 跟]
  raising: [增加, 提高, 升高, 加大, 再加, 多加, 涨, 上调]
  lowering: [减少, 降低, 减小, 再减, 下降, 下调]
  twice: [翻倍, 翻一倍, 加倍, 翻番]
  half: [减半, 砍半, 减一半]
  formula: [公式, 怎么算, 如何计算, 怎么计算, 表达式]
  # These mean nothing here. They are listed so that their beginnings are not taken for the words above.
  other: [要求, 需求, 请求, 问题, 几乎, 几何, 增加到, 提高到, 升高到, 加大到, 涨到, 上调到, 减少到, 降低到, 减小到, 下降到, 下调到,
          增加至, 提高至, 降低至, 请问, 是, 的, 为, 等于, 呢, 吗, 内容, 告诉我, 那, 那么, 改成, 换成, 用, 算]
scales: {twice: 2, half: 0.5}
listing: [、, 和, 跟, 与]
ranges: [到, 至, 升到, 降到, 加热到, 变, 转, 变成, 加到, 增加到, 提高到, 涨到, 减到, "~", →]
classifiers: [个, 名, 位, 人, 盏, 袋, 箱, 块, 根, 桶, 瓶, 件, 台, 层, 只, 次, 颗, 支, 片, 户, 辆, 条, 趟, 罐, 壶]
periods: {期: month}  # instalments are taken to be monthly
articles: [一]
before_labels: [精确到, 精确至, 保留, 保留到, 保留至, 型号]  # a number beside these is not an amount
after_labels: [号, 路公, 型, 代, 班, 年级, G网, 世纪]
scene_setting: [一天, 一个月, 一年, 一周, 一个标准大气压, 1个标准大气压, 一标准大气压, 1标准大气压]
equals: [取, 为, 是, 约]
of: [的]
prepositions: [从, 由, 到, 至, 成, 升高到, 升到, 降到, 把, 在]
messages:
  unused: 没有用到：{numbers}
  missing: 要求{goal}，还需要知道：{missing}。
  does_not_fit: （{numbers} 的单位或含义与所需的量不符。）
  dimension: "{quantity}不能是 {given}：它的单位应当与 {unit} 同类。请核对。"
  currencies: 题目里有不止一种货币，请先换算成同一种。
  readings: 这道题有两种理解，结果不同：{first}；或 {second}。请说明每个数是什么。
  reading: "{result}（{inputs}）"
  clash: 条件不一致：{quantity}已经是 {value}，题目又给出了 {given}。请说明以哪个为准，或它是什么量。
  contradiction: 给出的数值互相矛盾：它们不满足 {equation}。请核对。
  roots: "{quantity}有不止一个可能的值：{roots}。请补充条件。"
  out_of_range: "{quantity}不可能是 {given}，请核对。"
  requirement: 这些数值不可能同时成立：必须满足 {requirement}。
  no_value: 这些数值不可能同时成立：算不出合理的{quantity}。请核对。
  which_input: “{given}”改的是哪个量：{options}？
  both: "{first}；{second}"
  formula: "{name}：{equation}"
  legend: （{legend}）
  table_value: "{word}的{quantity}为 {value}"
