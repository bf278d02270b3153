# How documents are laid out. In the patterns, N stands for a number in digits or numerals.
divisions:  # numbered parts, each with its rank: a lower one contains a higher one
  '第 ?N ?(?:编|篇|部分)': 1
  '第 ?N ?章': 2
  '附[录件] ?(?:N|[A-Z])': 2
  '第 ?N ?节': 3
  '第 ?N ?条': 4
steps: ['第 ?N ?步[:,、]?', '步骤 ?N[:.、]?']
page_numbers: ['第 ?N ?页(?:[ ,/]*共 ?N ?页)?', '共 ?N ?页[ ,/]*第 ?N ?页']
# A cell that ends in one of these names its column. They settle whether a table of two columns has a header.
column_words: [值, 说明, 描述, 含义, 定义, 内容, 备注, 要求, 标准, 规格, 参数, 指标, 名称, 型号, 编号, 序号, 代码, 项目,
  类型, 类别, 状态, 功能, 用途, 原因, 方法, 措施, 答案, 回答, 价格, 单价, 金额, 费用, 数量, 单位, 范围, 上限, 限额,
  日期, 时间, 周期, 期限, 天数, 比例, 姓名, 负责人, 电话, 职责, 结果]
names_value: "："
between_cells: "；"
