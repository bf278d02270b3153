words:
  plus_minus: {+: [plus, add, added to], "-": [minus, take away, subtract]}
  times_over: {"*": [times, multiplied by, multiply by], ÷: [divided by, divide by, over], mod: [modulo]}
  mark: {°: [degree, degrees, deg]}
  part: {2: [half, halves], 3: [third, thirds], 4: [quarter, quarters, fourth, fourths], 5: [fifth, fifths], 6: [sixth, sixths],
         7: [seventh, sevenths], 8: [eighth, eighths], 9: [ninth, ninths], 10: [tenth, tenths], 11: [eleventh, elevenths],
         12: [twelfth, twelfths], 16: [sixteenth, sixteenths], 20: [twentieth, twentieths], 100: [hundredth, hundredths],
         1000: [thousandth, thousandths], 1000000: [millionth, millionths]}
  half: {2: [half]}
  root: {sqrt: [square root, root], cbrt: [cube root]}
  ordinal: {1: [first], 2: [second], 3: [third], 4: [fourth], 5: [fifth], 6: [sixth], 7: [seventh], 8: [eighth], 9: [ninth], 10: [tenth],
            11: [eleventh], 12: [twelfth], 13: [thirteenth], 14: [fourteenth], 15: [fifteenth], 16: [sixteenth], 17: [seventeenth],
            18: [eighteenth], 19: [nineteenth], 20: [twentieth], 30: [thirtieth], 40: [fortieth], 50: [fiftieth], 60: [sixtieth],
            70: [seventieth], 80: [eightieth], 90: [ninetieth], 100: [hundredth], 1000: [thousandth]}
  place: {12: [dozen], 100: [hundred], 1000: [thousand], 1000000: [million], 1000000000: [billion], 1000000000000: [trillion]}
  multiple: {2: [twice, double], 3: [triple, thrice]}
  and: [and, ", and"]
  after: {square: [squared], cube: [cubed], "!": [factorial]}
  named: {square: [square], cube: [cube], sqrt: [square root, sqrt, root], cbrt: [cube root, cubic root], "!": [factorial],
          abs: [absolute value], reciprocal: [reciprocal], sin: [sine, sin], cos: [cosine, cos], tan: [tangent, tan],
          ln: [natural log, natural logarithm, ln], log: [log, logarithm], asin: [arcsine, arcsin], acos: [arccosine, arccos],
          atan: [arctangent, arctan], floor: [floor], ceil: [ceiling]}
  outcome: {+: [sum, total], "-": [difference], "*": [product], ÷: [quotient], squares: [sum of squares, sum of the squares],
            gcd: [gcd, gcf, hcf, greatest common divisor, greatest common factor, highest common factor],
            lcm: [lcm, least common multiple, lowest common multiple]}

rules:
  percentage.percent: (<number>|<number:mixed>) (percent|per cent|pct)
  ratio.parts: (<number> [-]|a|an) <part> | <part:half>
  mixed.mixed: <number> and <rest:ratio>
  literal: <mixed>
  literal.places: "[<whole:number> and] <number:ratio> [of] [a] <place>"
  negative.negative: (negative|minus) <number>
  signed.negate: (negative|minus) <inner:tight>
  nth: <ordinal> | <number> (st|nd|rd|th)
  marked: <atom> (radians|radian|rad)

  said.said_call: <inner:subject> <function:after>
  said.said_power: |
    <base:subject> [raised] to (power [of] (<exponent:exponent>|<exponent:negative>)|<exponent:nth> [power])
    <base:subject> (raised to|to the) (<exponent:exponent>|<exponent:negative>) [power]
  applied.rate_of: |
    (<rate>|<rate:fraction>) of <whole:tight>
    <rate:multiple> <whole:tight>
  applied.named_call: <function:named> of (<inner:tight>|<inner:negative>) | <function:root> <inner:tight>
  applied.nth_root: <degree:nth> root of (<inner:tight>|<inner:negative>)
  applied.logarithm: |
    (log|logarithm) [to] base <base:atom> [of] <inner:tight>
    (log|logarithm) [of] <inner:tight> [to|with|in] base <base:atom>
    log <base:number> of <inner:tight>
    base [-] <base:atom> (log|logarithm) of <inner:tight>
  applied.combined_all: <sign:outcome> of <operands>
  applied.counted: |
    <total:number> choose <chosen:number>
    ([in] how many ways|number of ways) [are there] (to|can you|can i|can we) (choose|pick|select) <chosen:number> [items|people] (from|out of|of) <total:number>
