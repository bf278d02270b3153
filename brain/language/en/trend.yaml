# Qualitative questions. Model-written; zh/trend.yaml explains the lists.
changes:
  up: [increase, increased, increasing, rise, rising, raise, raised, raising, grow, growing, go up, goes up, going up, higher, greater,
       larger, bigger, longer, faster, heavier, deeper]
  down: [decrease, decreased, decreasing, fall, falling, drop, dropping, reduce, reduced, reducing, shrink, go down, goes down,
         going down, lower, lowered, lowering, smaller, shorter, slower, lighter, cut]
  same: [constant, fixed, unchanged, same, steady]
  changes: [change, changed]
  how: [what happens to, what will happen to, what would happen to, how does, how do, how will, how would, by what factor]
  double: [double, doubled, doubling, twice]
  triple: [triple, tripled, tripling]
  quadruple: [quadruple, quadrupled, quadrupling]
  half: [half, halve, halved, halving]

words:
  break: [., but, while, then]
  if: [if, when, as, with, at]
  to: [to]
  times: [times, factor of, fold]
  or: [or]
  not: [not, "n't", "doesn't"]
  why: [why, how much, how many]
  asks: [does, do, will, would, is it true that]
  filler: [the, a, an, its, of, is, are, be, and, also, too, both, stay, remain, held, kept, keep, get, become, by, we, you, i, it, object, in,
           circuit, across, through, for, rectangle]

joining: [and]
factors: {triple: 3, quadruple: 4}

messages:
  up: "the {quantity} increases"
  down: "the {quantity} decreases"
  same: "the {quantity} stays the same"
  up_to: "the {quantity} becomes {factor} times what it was"
  down_to: "the {quantity} falls to {factor} of what it was"
  either_way: "the {quantity} may rise or fall, depending on the sizes involved"
  result: "In that case {result}."
  is_true: "Yes. "
  is_false: "No. "
  is_unknown: "It cannot be determined. "
  step: "{equation}: {inputs}, so {result}."
  held: the {quantity} stays the same
  set_aside: “{words}” was set aside
  what_is_held: "What the {quantity} does depends on what stays the same. Is it one of these: {held}?"
