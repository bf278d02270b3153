# Expressions, from the tightest binding to the loosest: atom, marked, power, tight, signed, product, sum.
# Code supplies `number`, `ratio` (三分之一), `percentage` (百分之五), `superscript` and, in algebra, `variable`.
words:
  open: ["(", "[", "{", 【]
  close: [")", "]", "}", 】]
  bar: ["|"]
  plus_minus: {+: [+, ➕], "-": ["-", —, ➖]}
  times_over: {"*": ["*", ×, ·, ✖], /: [/], ÷: [÷, ➗], mod: [mod]}
  raise: [^, "**"]
  mark: {"!": ["!"], °: [°]}
  constant: {pi: [π, pi], E: [e]}
  scale: {"1/1000": [‰]}
  function: {sin: [sin], cos: [cos], tan: [tan, tg], cot: [cot], sec: [sec], csc: [csc], asin: [asin, arcsin], acos: [acos, arccos],
             atan: [atan, arctan], sinh: [sinh], cosh: [cosh], tanh: [tanh], exp: [exp], ln: [ln], lg: [lg], log: [log],
             sqrt: [sqrt, √], cbrt: [cbrt, ∛], abs: [abs], floor: [floor], ceil: [ceil], round: [round], "!": [factorial],
             gcd: [gcd], lcm: [lcm], mod: [mod], ^: [pow], C: [comb, ncr], P: [perm, npr]}
  vulgar: {1/2: [½], 1/3: [⅓], 2/3: [⅔], 1/4: [¼], 3/4: [¾], 1/5: [⅕], 1/8: [⅛], 3/8: [⅜], 5/8: [⅝], 7/8: [⅞]}
  comma: [",", 、]

rules:
  percentage.percent: <number> %
  fraction.slashed: <top:number> / <bottom:number>
  rate: <percentage> | <ratio>
  ratio.vulgar: "[<number>] <vulgar>"
  ratio.scaled: <number> <scale>
  literal: <number> | <rate>
  literal.mixed_figures: <number> <top:number> / <bottom:number>
  negative.negative: "- <number>"

  atom.bracketed: <open> <inner:sum> <close>
  atom: <literal> | <constant> | <variable> | <open> + <number> <close>
  atom.absolute: <bar> <inner:sum> <bar>
  atom.call: <function> <open> <inner:sum> <close>
  atom.call_with: <function> <open> <operands:arguments> <close>
  arguments.pair: <left:sum> , <right:sum>
  arguments.longer: <operands:arguments> , <right:sum>

  marked: <atom>
  marked.marked: <inner:marked> <mark>
  marked.power: <base:marked> <exponent:superscript>
  power: <marked>
  power.power: <base:marked> <raise> <exponent:exponent>
  power.exponential: <base:constant> <raise> <factor:exponent> <variable>
  exponent: <power>
  exponent.negate: "- <inner:power>"

  subject: <power> | <said> | <negative> | <fraction>
  tight: <power> | <said> | <applied>
  applied.loose_call: <function> (<inner:run>|<inner:negative>)
  applied.raised_call: <function> (<exponent:superscript>|<raise> <exponent:number>|<raise> <exponent:negative>) <inner:argument>
  applied.logarithm: |
    log [_] <base:number> (<inner:bracket>|<inner:number>)
    log _ <base:atom> <inner:atom>
  bracket.bracketed: <open> <inner:sum> <close>
  argument: <atom>
  argument.juxtapose: <left:number> <right:variable>
  run: <power> | <applied>
  run.juxtapose: <left:run> <right:power>

  signed: <tight>
  signed.negate: "- (<inner:tight>|<inner:negative>)"
  product: <signed>
  product.multiply: <left:product> <sign:times_over> <right:signed>
  product.modulo: <left:number> % <right:number>
  product.juxtapose: <left:product> <right:tight>
  sum: <product>
  sum.add: <left:sum> <sign:plus_minus> <right:product>

  operands.pair: <left:listed> <and> <right:listed>
  operands.longer: <operands> <and> <right:listed>
  listed: <tight> | <negative> | <fraction>
  and: <comma>
