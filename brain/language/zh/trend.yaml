# Qualitative questions. Model-written.

# A question needs two of these before the trend column looks at it.
changes:
  up: [增大, 变大, 增加, 增多, 升高, 提高, 上升, 加大, 变长, 变高, 变快, 加快, 变多, 变重, 变深, 变粗, 增长, 延长, 加长, 加深, 扩大, 调大, 调高, 增强, 提升,
       越大, 越高, 越快, 越长, 越多, 越深, 越重, 越远, 越强, 更大, 更高, 更快, 更长, 更多, 变得更大, 变强, 变远]
  down: [减小, 变小, 减少, 降低, 下降, 变短, 变低, 变慢, 减慢, 变少, 变轻, 变浅, 变细, 缩短, 缩小, 调小, 调低, 减弱, 减轻, 越小, 越低, 越慢, 越短, 越少, 越浅,
         越轻, 越近, 越弱, 更小, 更低, 更慢, 更短, 更少, 变得更小, 变弱, 变近]
  same: [不变, 相同, 相等, 恒定, 固定, 保持不变, 不改变, 一样, 同样, 维持不变, 不发生变化]
  fixed_or_surely: [一定]
  changes: [变, 变化, 改变, 发生变化]
  to: [变为, 变成, 原来的]
  how: [怎么变, 如何变, 怎样变, 怎么变化, 如何变化, 怎样变化, 有什么变化, 有何变化, 会怎样, 会怎么样, 会如何, 将如何, 几倍, 多少倍, 几分之几, 原来的多少, 咋变]
  double: [加倍, 翻倍, 翻一番, 翻番]
  half: [减半, 一半]

words:
  break: [",", ;, 。, 但, 而, 则, 那么, 时, 的情况下, 的条件下]
  over: [/]
  to: [到, 至]
  or: [还是]
  not: [不, 不会, 没有]
  why: [为什么, 为何, 原因, 怎么办, 多少]
  asks: [会不会, 是不是, 是否, 对不对]
  filler: [的, 了, 会, 将, 也, 就, 都, 吗, 呢, 和, 与, 为, 是, 在, 当, 若, 如果, 假如, 保持, 把, 使, 让, 只, 随之, 跟着, 同时, 所用, 所需, 所受, 受到的, 物体, 导体,
           它, 其, 两端, 通过, 请问, 对吗, 一定会, 必然, 肯定, 根据, 可知, 产生的, 所做的, 需要的, 一个, 某, 中, 电路, 长方形, 矩形, 液体, 已知, 同种, 同一, 物质, 移动, 运动, 方向上, 弹性限度内]

# What joins two quantities that change alike.
joining: [和, 与, 及, 以及, 、, 跟]
factors: {double: 2, half: 0.5}
# Quantities that belong to a material or a part, and do not follow the others in their formula.
properties: [resistance, density, specific_heat, resistivity, capacitance, inductance, stiffness, friction_coefficient, molar_mass]

messages:
  up: "{quantity}增大"
  down: "{quantity}减小"
  same: "{quantity}不变"
  up_to: "{quantity}变为原来的{factor}倍"
  down_to: "{quantity}变为原来的{factor}"
  either_way: "{quantity}可能增大，也可能减小，要看各量的大小和变化的幅度"
  result: "{result}。"
  is_true: 是。
  is_false: 否。
  is_unknown: 无法确定。
  step: "{equation}：{inputs}，所以{result}。"
  held: "{quantity}不变"
  set_aside: 未考虑“{words}”
  what_is_held: "{quantity}怎么变，取决于什么保持不变。请说明{held}是否不变。"
