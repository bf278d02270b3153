# Questions for sympy. Code supplies `variable`. A `formula` is an expression, with or without "y =" or "f(x) =".
words:
  relation: {"=": ["=", "=="], <: [<], ">": [">"], ≤: ["<=", ≤, ⩽], ≥: [">=", ≥, ⩾]}
  constant: {I: [i]}
  infinity: {oo: [∞, oo, inf, +∞, +oo, +inf]}
  side: {+: [+, ⁺, ^+], "-": ["-", ⁻, ^-]}
  tends: [→, "->", "-->"]
  function_name: [f, g, h]
  slash: {/: [/]}
  also: [",", ;, 、, "&"]
  matrix_operation: {det: [det], inverse: [inv], rank: [rank], trace: [tr]}

rules:
  statement.related: <left:sum> <relation> <right:sum>
  statement.bounded: <low:sum> <first:relation> <middle:sum> <second:relation> <high:sum>
  system: <statement> | { <system> [}]
  system.joined: <system> <also> <more:statement>
  wanted.single: <inner:sum>
  wanted.appended: <items:wanted> <also> <inner:variable>
  formula: <sum> | y = <sum> | <function_name> <open> (x|t) <close> = <sum>
  point.minus: "- (<inner:infinity>|<inner:constant>|<inner:angle>)"
  point: <atom> | <negative> | <fraction> | <infinity> | <angle>
  angle.multiply: <left:number> [*] <right:constant>
  angle.onto: (<left:constant>|<left:angle>) <sign:slash> <right:number>
  named_point: "[x =|t =] <point>"
  numeric: <number> | <negative> | <constant>
  approach.approach: <variable> <tends> <point> [<side>]
  primes.primes: "[<order:primes>] (' | ′)"

  cells.single: <inner:sum>
  cells.appended: <items:cells> , <inner:sum>
  figures.single: <inner:number> | <inner:negative>
  figures.appended: <items:figures> (<inner:number>|<inner:negative>)
  row: <open> <cells> <close>
  rows.single: <inner:row>
  rows.appended: <items:rows> [,] <inner:row>
  lines.single: <inner:cells> | <inner:figures>
  lines.appended: <items:lines> ; (<inner:cells>|<inner:figures>)
  matrix.grid: <open> (<rows>|<rows:lines>) <close>

  question.solve_unasked: <system>
  question.complex_value: <inner:sum>
  question.differentiate: d / d <variable> <inner:sum>
  question.integrate: |
    ∫ [[_] <low:point> ^ <high:point>] <inner:sum> [d <variable>]
    ∫ <open> <low:point> (,|<tends>) <high:point> <close> <inner:sum> d <variable>
  question.limit: lim [_] (<approach>|<open> <approach> <close>) <inner:sum>
  question.of_matrix: <operation:matrix_operation> (<matrix>|<open> <matrix> <close>)
  question.matrices: <left:matrix> (<sign:plus_minus>|<sign:times_over>) <right:matrix>
