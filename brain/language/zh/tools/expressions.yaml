words:
  open: [左括号]
  close: [右括号]
  plus_minus: {+: [加, 加上], "-": [减, 减去, 减掉, 去掉, 扣除, 扣掉]}
  times_over: {"*": [乘, 乘以, 乘上], ÷: [除以], mod: [模, 取模, 取余]}
  mark: {°: [度]}
  constant: {pi: [圆周率, 派]}
  function: {sqrt: [根号, 根号下]}
  scale: {12: [打], 2: [双, 对]}
  part: {2: [半, 一半]}
  and: [和, 与, 跟, 及]
  after_de: {square: [平方], cube: [立方], sqrt: [平方根, 算术平方根, 开方, 开平方], cbrt: [立方根], "!": [阶乘], abs: [绝对值],
             reciprocal: [倒数], neg: [相反数], sin: [正弦, 正弦值], cos: [余弦, 余弦值], tan: [正切, 正切值], ln: [自然对数],
             lg: [常用对数], log: [对数], asin: [反正弦], acos: [反余弦], atan: [反正切]}
  verb: {sqrt: [开方, 开平方, 开根号, 开根, 开平方根], cbrt: [开立方, 开立方根], "!": [阶乘], square: [平方], cube: [立方], abs: [取绝对值]}
  before: {sin: [正弦], cos: [余弦], tan: [正切]}
  outcome: {+: [和, 总和], "-": [差], "*": [积, 乘积], ÷: [商], squares: [平方和],
            gcd: [最大公约数, 最大公因数, 最大公因子], lcm: [最小公倍数]}
  together: {+: [相加, 加起来, 加在一起, 求和], "-": [相减], "*": [相乘, 乘起来], ÷: [相除]}
  way: {C: [组合, 组合数, 选法, 取法], P: [排列, 排列数, 排法]}

rules:
  percentage.percent: <number> 个百分点 | 百分之 <number:negative>
  percentage.tenths: <number> 成 [<rest:number>]
  percentage.tenths_and_a_half: 半成 | <number> 成半
  discount.discount: <number> [<rest:number>] 折 | 对折 | 半折 | 半价
  ratio.parts: <part>
  literal: 正 <number>
  literal.mixed: <number> 又 (<rest:ratio>|<rest:fraction>)
  negative.negative: 负 (<number>|<number:ratio>)
  signed.negate: 负 [的] <inner:tight>

  said.said_call: <inner:subject> (的 <function:after_de>|<function:verb>)
  said.said_power: |
    <base:subject> 的 <exponent:degree> (次方|次幂|次)
    <base:subject> <exponent:number> (次方|次幂)
  degree: <sum>
  said.of: |
    <whole:subject> 的 (<rate>|<rate:fraction>|<rate:discount>|<rate:number> 倍)
    <whole:subject> [,] (打|按|打个|打了) <rate:discount> [后|之后|以后]
  said.nth_root: <inner:subject> (开 <degree:number> 次 [方|方根]|的 <degree:number> 次 (方根|根))
  applied.nth_root: <degree:number> 次根号 [下] (<inner:power>|<inner:negative>)
  applied.named_call: <function:before> <inner:power>
  applied.logarithm: |
    以 <base:subject> 为底 [,|的] <inner:subject> 的对数
    log 以 <base:subject> 为底 [,|的] <inner:subject> [的对数]
  product.divide_loosely: <left:product> 除 <right:signed>
  product.divide_into: <left:number> 除 <right:number>
  product.modulo: |
    <left:product> (除以|除|÷|/) <right:signed> [,] (的余数|余数|余|取余|求余)
    <left:product> (对|模) <right:signed> (取余|取模|求余)
    <left:product> 被 <right:signed> 除 [,] (的余数|余数|余)
  atom.combined_all: <operands> ((的|之) <sign:outcome>|<sign:together>)
  atom.combined: |
    <left:listed> <sign:plus_minus> <right:listed> 的 (和|差)
    <left:listed> <sign:times_over> <right:listed> 的 (积|商)
  atom.counted: |
    <total:number> 选 <chosen:number> [有 (多少|几) 种 [<way>]|的 <way>]
    [从] <total:number> 个 [人|数|元素|球] [中|里] (选|取|选出|取出|任选|任取) <chosen:number> [个|人|个人] [,] (有 (多少|几) 种|的) <way>
