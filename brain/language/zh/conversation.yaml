# How a question leans on the one before. « and » stand for its start and its end.
why: [« 为什么 », « 为什么呢 », « 为啥 », « 为何 », « 这是为什么 », « 那是为什么 », « 那为什么 », « 那又是为什么 », « 原因呢 », « 什么原因 », « 原因是什么 »,
      « 为什么会这样 », « 为什么这样 », « 这又是为什么 »]
pronouns:
  thing: [它, 它们, 这东西]
  person: [他, 她]
  nothing: [其他, 其它, 他人, 吉他]
ellipses:
  frame: [« 那, « 那么, 呢 », 又如何 », 又怎么样 »]
openers: [« 那, « 那么, « 还, « 又]
asking: [什么, 多少, 多大, 多久, 几, 哪, 谁, 怎么, 如何, 吗, 是否]
asking_who: [« 谁, « 是谁, « 哪]
connecting: [那, 那么, 和, 与, 比, 要, 会, 能, 可以, 需要, 应该, 都, 还, 又, 这, 他, 她, 由, 一般, 主要, 叫, 用]
clause_ends: ["。", ",", ";"]
# What can be asked of anything. A question with only these has no subject.
aspects: [缺点, 优点, 优缺点, 好处, 坏处, 特点, 作用, 用途, 原理, 价格, 例子, 危害, 后果, 定义, 区别, 注意事项, 位于, 建于, 步骤, 保修期, 作者, 地址, 电话,
          负责人, 重量, 尺寸, 默认端口, 排查, 解决, 处理, 预防, 避免, 多少钱, 怎么办, 怎么用]

messages:
  its: "{topic}的"
  why: 为什么{claim}
  why_so: 为什么{claim}
  why_that: "{claim}是什么原因"
  about: "{topic}{question}"
  aspect: "{topic}的{aspect}是什么"
