joiners: [和, 与, 跟, 及, 以及, 还有]
minus: [负]
after_labels: [是, 为, ":"]
not_in_labels: [除, 去, 不, 倍, 半, 权, 差, 率, 速, 比, 增, 涨, 频, 占]  # with one of these, the words may bear on the answer
names: {mean: 平均数, median: 中位数, mode: 众数, sum: 总和, product: 乘积, count: 个数, maximum: 最大值, minimum: 最小值, range: 极差,
        geometric_mean: 几何平均数, harmonic_mean: 调和平均数, root_mean_square: 均方根, population_variance: 总体方差, sample_variance: 样本方差,
        population_deviation: 总体标准差, sample_deviation: 样本标准差}

words:
  filler: [的, ":", ","]
  margin: [已知, 哪个, 哪一个, 哪个数, 谁, 找出, 从, 统计]
  data: [数据, 这组数据, 一组数据, 这组数, 一组数, 这些数, 这些数字, 这几个数, 这几个数字, 数列, 数字, 成绩, 分数, 下列数据, 以下数据, 它们, 其,
         这串数, 数组, 考试成绩, 得分, 测量值]
  measure: {mean: [平均数, 平均值, 均值, 平均, 平均分, 算术平均数, 算术平均值, 平均成绩], median: [中位数, 中值, 中位值], mode: [众数],
            sum: [总和, 和, 之和, 求和, 合计, 总计, 总分, 加起来, 相加], product: [乘积, 积], count: [个数],
            maximum: [最大值, 最大, 最大数, 最高分], minimum: [最小值, 最小, 最小数, 最低分], range: [极差, 全距],
            geometric_mean: [几何平均数, 几何平均值, 几何平均], harmonic_mean: [调和平均数, 调和平均值], root_mean_square: [均方根, 均方根值],
            variance: [方差], deviation: [标准差, 标准偏差], population_variance: [总体方差], sample_variance: [样本方差],
            population_deviation: [总体标准差], sample_deviation: [样本标准差, 样本标准偏差]}
  and: [和, 与, 及, 以及]
  order: {1: [从小到大, 由小到大, 升序], -1: [从大到小, 由大到小, 降序]}
  parity: {0: [偶数], 1: [奇数]}
  take: [求, 算, 计算, 算一下, 求一下, 取, 哪个, 谁, 哪个数]

rules:
  given: "[<data> [是|为|分别是|分别为|有]|<label> [是|为]] <numbers> [<data>] [里|中|里面|当中|之中]"
  given.counted: |
    <numbers> 这 <count:number> 个 (数|数字|数据) [里|中]
    [有] <count:number> (个 (数|数字|数据)|次 (成绩|考试成绩|测量值)) [<idle>] <numbers>
  question.measure: <numbers:given> [<idle>] [<take>] [<data>] <measures> [数] | [<data> [里|中]] <measures> [<idle>] <numbers:given>
  question.no_numbers: (求|算|计算) [一下|下] <measure>
  question.ordered: <numbers:given> [按] <order> (排序|排列|排) [一下] | <order> (排序|排列) <numbers:given> | <numbers:given> 排序
  question.series: |
    <first:number> [一直] (加到|累加到) <last:number> [和|总和]
    <first:number> (到|至) <last:number> [之间|中] [所有|全部] [整数|自然数|正整数|数|<parity>] (和|之和|总和|求和|相加|加起来|累加)
    <last:number> 以内 [所有] (自然数|正整数|<parity>) (和|之和|总和)
