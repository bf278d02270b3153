words:
  filler: [的, ","]
  margin: [表示, 形式, 怎么写, 怎么表示, 数]
  into: [转, 转成, 转为, 转换成, 转换为, 转换, 转化为, 转化成, 换算成, 换成, 化为, 化成, 写成, 变成, 用, 是, 等于, 对应, 在, 表示为, 相当于]

rules:
  base.radix: <whole> 进制 [数|数字]
  labelled.written: <base> (下|里|中) <digits>
  question.rebase: <source> [<into>] [多少] <base> [下|里|中] | <source:before> (是|等于) (多少|几)
  before.written: <base> <digits>
