words:
  # Words whose last character would otherwise begin a date: 目前年龄, 成本月报.
  no_date: [目前, 当前, 之前, 以前, 提前, 税前, 成本, 版本, 基本, 日本, 样本, 线上, 线下, 网上, 以上, 以下, 最后, 之后, 以后, 税后, 售后,
            说明, 证明, 过去, 未来, 至今, 如今]

rules:
  range.recent: (最近|近|过去|过去这|最近这) <duration> [内|以内|来|以来]
  range.ahead: (未来|今后|接下来) <duration> [内|以内]
  range.so_far: <period> (以来|至今|迄今|到现在|到目前)
  range.year_so_far: 年初 (至今|以来|到现在)
  range.until_day: <first:day> <through> <last:day_number>
