words:
  margin: [已知, 若, 如果, 设, 函数, 多项式, 式子, 代数式, 表达式, 对, 一元二次, 一元一次, 二元一次, 三元一次, 方程, 方程组, 不等式, 不等式组, 下面的, 这个, 进行]
  relation: {"=": [等于, 得], <: [小于], ">": [大于], ≤: [小于等于, 不大于], ≥: [大于等于, 不小于]}
  infinity: {oo: [无穷, 无穷大, 正无穷, 正无穷大]}
  tends: [趋于, 趋向, 趋向于, 趋近, 趋近于, 接近]
  also: [和, 与, 且, 并且, ", 且"]
  unknown_number: {x: [一个数, 某数, 这个数, 该数, 它]}
  solve: [解, 求解, 解一下, 解下, 解出]
  kind: [方程, 方程组, 不等式, 不等式组, 一元一次方程, 一元二次方程, 二元一次方程组, 三元一次方程组, 分式方程, 这个方程]
  ask: [求, 求出, 问, 则, 那么, 那, 解, 解出, 求解, 计算, 算]
  manner: {factor: [因式分解, 分解因式, 分解], expand: [展开, 乘开, 去括号], simplify: [化简, 简化, 约分, 合并同类项], apart: [部分分式分解, 部分分式展开]}
  derivative: [导数, 导函数, 导, 微商, 偏导, 偏导数]
  integral: [积分, 不定积分, 原函数]
  series_word: [泰勒展开, 泰勒展开式, 泰勒级数, 泰勒公式, 麦克劳林展开, 麦克劳林展开式, 麦克劳林级数, 麦克劳林公式, 级数展开, 幂级数展开]
  limit_side: {+: [右极限], "-": [左极限]}
  extreme: {max: [最大值], min: [最小值]}
  matrix_operation: {det: [行列式], inverse: [逆, 逆矩阵], rank: [秩], trace: [迹], transpose: [转置, 转置矩阵], eigenvalues: [特征值]}

rules:
  variable: <unknown_number>
  point.minus: 负 <inner:infinity>
  pause: ", | ; | 。"
  question.solve: |
    <solve> [<kind>] [:|;] <system>
    [<solve> [<kind>] [:]] <system> [<pause>] (<ask>|中|里|时) [,] [<ask>] <wanted>
    <system> <pause> [<idle>] <wanted>
    <system> [<pause>] (的 (根|解|解集|实数解|实数根|两个根|两根) [有哪些]|怎么解|<solve> [<kind>]|求根|有哪些解)
    [<solve>] 关于 <wanted> 的 <kind> [:] <system>
  question.zeros: <inner:formula> 的零点
  question.value_at: |
    当 <system> 时 [,] [<ask>] [代数式] <inner:sum>
    <inner:sum> [,] (在|当) <system> (时|处)
  question.rewrite: <manner> [一下|下] [多项式] [:] <inner:sum> | <inner:sum> [,] [的|进行|怎么|做] <manner> [式|后]

  respect: (对|关于) <variable>
  nth: <number> (阶|次)
  at: 在 <named_point> (处|时|点) | 当 <named_point> 时
  question.differentiate: |
    <inner:formula> [,] [<variable:respect>] [<point:at>] (的|求|求它的|求其) [<order:nth>] <derivative> [值|数]
    求 [<order:nth>] <derivative> [:] <inner:formula>
    <inner:formula> [<pause>] [<ask>] (y|<function_name>) <order:primes> [<open> (x|<point:numeric>) <close>]
    <inner:formula> [<pause>] [<ask>] d y / d <variable>
  question.integrate: |
    <inner:formula> [,] [<variable:respect>] [的|求|做] <integral>
    <integral> [:] [∫] <inner:formula> [d <variable>]
    <inner:formula> [<variable:respect>] [,] ([从|在] <low:point> 到 <high:point>|在 [区间] <open> <low:point> , <high:point> <close>) [上] [的|求] (定积分|积分)
    [从] <low:point> 到 <high:point> [上] [对] <inner:formula> [的|求] (定积分|积分)
    (定积分|积分) [:] [∫] <inner:formula> [d <variable>] [,] [从|区间] <low:point> 到 <high:point>
    定积分 [:] ∫ ([_] <low:point> ^|<low:point> 到) <high:point> <inner:sum> [d <variable>]
    定积分 [:] ∫ <open> <low:point> (,|到|<tends>) <high:point> <close> <inner:sum> d <variable>
    ∫ (<open> <low:point> 到 <high:point> <close>|<low:point> 到 <high:point>) <inner:sum> d <variable>
  question.limit: |
    [当] <approach> [时|的时候] [,] [求] <inner:formula> 的 (极限|<side:limit_side>)
    <inner:formula> [,] [当|在] <approach> [时|处|的时候] [,] [的|求] (极限|<side:limit_side>)
    极限 [:] (lim [_] (<approach>|<open> <approach> <close>) <inner:sum>|<inner:sum> [,] [当] <approach> [时])
  question.series: |
    <inner:formula> [<point:at>] [的|做] [<order:nth>] <series_word>
    <inner:formula> [<point:at>] [的|做] <series_word> [,] [的] ([展开] 到 [第] <order:nth>|前 <terms:number> 项)
  question.extreme: <inner:formula> [在 [区间] <open> <low:point> , <high:point> <close> [上]] 的 <kind:extreme>
  given_matrix: "[矩阵] <matrix>"
  question.of_matrix: <matrix:given_matrix> [的|求] <operation:matrix_operation> | 矩阵的 <operation:matrix_operation> [:] <matrix>
  question.matrices: 矩阵 <left:matrix> (<sign:plus_minus>|<sign:times_over>) <right:given_matrix>

messages:
  or: " 或 "
  read_as: 读作：{asked}
  given: 当{system}时，{expression}
  at: "{asked}（{name} = {point}）"
  between: "{asked}（从{low}到{high}）"
  variable_taken: 以{name}为变量，其余字母是常数
  which_variable: 式子里有{names}，请说明哪个是变量。
  which_unknown: 式子里有{names}，方程不够。要解哪一个？
  the_unknown: 未知数
  substituted: 已代回原式验算
  differentiated: 已对结果求导验算
  compared: 已取数值与原式核对
  confirmed: 已用数值积分核对
  unconfirmed: 数值积分的结果与此不符
  numerical: 没有找到解析式，这是数值积分的结果
  log_of_size: ln 的自变量为负时取绝对值
  no_solution: 无解。
  no_real_solution: 没有实数解。
  complex_only: 没有实数解；复数解为 {roots}
  complex_too: 另有复数解：{roots}
  identity: 两边恒等，{name}取任何使式子有意义的值都成立。
  undetermined: 条件不足，结果不唯一。
  family: "{name} = {roots}（k为整数）"
  any_real: "{name}为任意实数"
  undefined: 式子在这里没有定义，比如除数为零。
  unsolved: 没有找到可靠的解法。
  too_long: 结果太长，无法显示。
  diverges: "{asked}发散。"
  no_limit: "{asked} 不存在。"
  sides_differ: "{asked} 不存在：左极限是{left}，右极限是{right}。"
  no_max: "{expression} 没有最大值。"
  no_min: "{expression} 没有最小值。"
  ragged: 矩阵各行的元素个数不同。
  not_square: 这个运算需要方阵，而它是{rows}×{columns}的。
  singular: 行列式为零，矩阵不可逆。
  shapes: "{left}和{right}的矩阵不能做这个运算。"
