# How a message asks several things. « and » stand for the start and the end of a clause.
breaks: [然后, 另外, 顺便问]  # a new clause starts here even without a comma
connectors:
  then: [« 再, « 然后, « 接着, « 最后, « 然后再]  # what follows works on the result so far
  also: [« 先, « 首先, « 请先, « 另外, « 还有, « 以及, « 顺便问, « 顺便问一下, « 并, « 并且, « 此外]
asking:
  nothing: [算上, 算进, 算在内, 计算在内, "« 求:", "« 求[", "« 求(", 不多, 几乎, 几何]  # after 求：come more givens
  asking: [什么, 多少, 多大, 多久, 多长, 多重, 多远, 几, 哪, 谁, 怎么, 如何, 为何, 吗 », 呢 », 是否, 是不是, 区别, « 算, « 计算, « 求, « 查, « 帮我算, « 帮我查]
not_asking: [« 还是, « 或者, « 不管, « 无论, « 不论, 对吗 », 是吗 », 好吗 », 知道吗 », 可以吗 »]
amounts: [多少, 多大, 多长, 多久, 多远, 多重, 几, 呢 », « 求, « 算, « 计算, 吗 »]  # a part with one of these may want the numbers before it
looking_up: [« 查一下, « 查查, « 查出, « 查到, « 查, « 帮我查, « 找出, « 从手册里查]
results: [« 把结果, « 将结果, « 结果, « 把它, « 用它, « 用这个值, « 据此, « 用该值]
operations:
  times: [« 乘以, « 乘上, « 乘]
  over: [« 除以]
  plus: [« 加上, « 加]
  minus: [« 减去, « 减掉, « 减]
  convert: [« 换算成, « 换算为, « 转换成, « 转换为, « 换成, « 转成]
# A figure that a manual may have, when a problem names a product and leaves the figure out.
ratings: [额定电压, 额定电流, 额定功率, 额定转速, 额定扭矩, 额定流量, 额定压力, 额定容量]
stating: [是, 为, 约, "=", "("]  # between a rating and its figure

messages:
  rating: "{name}的{rating}是多少"
  look_up: "{what}是多少"
  fed: "{amount}，{question}"
  unanswered: "{question}：{answer}"
  no_amount: 上一步没有得出一个确定的数值。
