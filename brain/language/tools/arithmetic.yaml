# Questions about expressions. Code adds `money`, and `thing` for the few unknown words that name what is on sale.
currencies: {CNY: [CNY, 1], jiao: [CNY, 1/10], USD: [USD, 1], cent: [USD, 1/100], EUR: [EUR, 1], GBP: [GBP, 1]}

never_after:  # which keeps the work on a long expression in proportion to its length
  sum: [+, "-", "*", ×, /, ÷, ), "0"]  # "0" is any digits
  product: ["*", ×, /, ÷]

words:
  scale: {1000: [k]}
  times_over: {"*": [x]}
  sign_of_relation: {"=": ["=", "=="], <: [<], ">": [">"], ≤: ["<=", ≤], ≥: [">=", ≥]}
  way_letter: {C: [c], P: [p, a]}

rules:
  literal: <money>
  atom.counted: |
    <way:way_letter> <open> <total:number> , <chosen:number> <close>
    <total:number> <way:way_letter> <chosen:number>
  chain.next_step: <left:chain> <then> (<sign:plus_minus>|<sign:times_over>) <right:signed>
  chain.changed: <whole:chain> [<then>] <sign:change> <rate>
  numeral: <literal> | <negative>
  chain: <sum> | <priced>
  then: ","
  amount: <money> | <number>
  price: <amount> | <priced>
  question.value: <expression:chain> | <expression:rounded>
  question.holds: <left:sum> <relation:sign_of_relation> <right:sum>
