sale_signs: ["%", percent]
not_things: [not, "no", half, each, per, after, before, "off", with, without, and, twice, discount, tip, tax, sale, saving, savings]

words:
  margin: [convert, express, turn, how much do i pay, i pay, do i pay, to pay, you get, do you get, final price, sale price, new price, price, total, cost, now, if, when, left]
  then: [then, and then]
  change: {+: [increased by, up, up by, raised by, goes up, goes up by, grows by, marked up, marked up by, increase by],
           "-": [decreased by, down, down by, reduced by, goes down, goes down by, drops by, discounted by, discounted, marked down,
                 less, decrease by]}
  alter: {+: [increase, raise], "-": [decrease, reduce, discount]}
  more_less: {+: [more, greater, higher, larger, bigger], "-": [less, lower, smaller, fewer]}
  movement: {+: [increase, change, growth, gain, rise], "-": [decrease, drop, reduction, loss, decline]}
  extra: [tip, tax, sales tax, vat, gst, markup, service charge, gratuity, raise, increase]
  charge: [tip, tax, sales tax, vat, gst, discount, commission, gratuity]
  relation: {"=": [equal to, equals], ">": [greater than, bigger than, larger than, more than], <: [less than, smaller than]}
  equal: {"=": [equal]}
  pi: {pi: [pi]}
  extreme: {">": [bigger, larger, greater], <: [smaller, less]}
  position: {0: [integer, whole number], 1: [tenth], 2: [hundredth, cent], 3: [thousandth], -1: [ten], -2: [hundred], -3: [thousand]}
  rounding: {floor: [down], ceil: [up]}
  form: {percent: [percent, percentage], fraction: [fraction, lowest terms, simplest form], decimal: [decimal],
         scientific: [scientific notation]}
  percent: [percent, percentage, "%"]
  multiply_verb: {"*": [multiply], ÷: [divide]}
  subtract_verb: {"-": [subtract, take]}
  add_verb: {+: [add]}

rules:
  then: ", <then>"
  priced: |
    [a|an] <money> (<thing>|bill|price|total|item)
    (original price|list price|price|bill) [is|of|was] <amount>
    [a|an|my] <thing> (costs|is|was|priced at|is priced at|costing) <money>
  chain.changed: <sign:alter> <whole:price> by <rate> | <rate> <sign:more_less> than <whole:price>
  chain.less: |
    <whole:price> [,] [and] [is|it's|it is|at|with|after|is now|now] [on sale] [for|at] [a] <rate> (off|discount)
    [take] <rate> (off [of|on]|discount on) <whole:price>
  chain.more: |
    <whole:price> (with|plus|after|including) [a|an] <rate> <extra>
    add [a|an] <rate> [<extra>] to <whole:price>
  chain.of: "[a|an] <rate> <charge> (on|for|of) <whole:price>"
  chain.onto: |
    <right:number> <sign:more_less> than <left:listed>
    <sign:multiply_verb> <left:sum> by <right:sum>
    <sign:subtract_verb> <right:sum> from <left:sum>
    <sign:add_verb> (<right:number> to <left:sum>|<left:sum> and <right:sum>)
  chain.modulo: |
    remainder [of|when] <left:signed> ([is] divided by|/|÷|by) <right:signed>
    remainder when [you] divide <left:signed> by <right:signed>
  chain.shared: split <left:amount> by <right:number> [people] | (split|share|divide) <left:amount> [evenly|equally] (between|among) <right:number> [people] | split <left:amount> <right:number> ways
  chain.gap: difference between <left:sum> and <right:sum>
  chain.continued: (now|then|and then|and|and now) (<sign:plus_minus>|<sign:times_over>) <right:signed>
  chain.undone: |
    <part:amount> is <rate> of what [number]
    <rate> of what [number] is <part:amount>
  rounded.to_places: "[round] <inner:chain> [,] [rounded|round|correct] to <places:precision>"
  rounded.to_digits: "[round] <inner:chain> [,] [rounded|correct] to <digits:number> (significant (figures|digits)|sig figs|sf)"
  rounded.said_call: round <inner:chain> <function:rounding> | round <function:rounding> <inner:chain> | <inner:chain> rounded <function:rounding>
  precision: <number> (decimal place|decimal places|decimals|decimal|places|dp) | nearest <position>

  in_figures: "[written] (in|as|to|into|using) [a] (digits|figures|numerals|numeral|number|numbers|numeric form|standard form)"
  question.numeral: |
    [write|convert|put|express|write out|how do you write] <expression:numeral> [<idle>] <in_figures>
    (what number|which number|how many|how much) <idle> <expression:numeral>
    value of <expression:pi>
    <expression:numeral> is (what number|how many|how much)
  question.ordinal: "<expression:rank> [<idle>] <in_figures> | (what|which) number <idle> <expression:rank>"
  rank.rank: "[<number> [-|and]] <nth:ordinal>"
  question.in_form: "[write|convert|express|reduce] <expression:chain> [<idle>] (as|in|to|into) [a] <form> [form]"
  question.as_fraction: (simplify|reduce) <expression:fraction>
  question.share: |
    <part:sum> (is what|as a|as) <percent> of <whole:sum>
    what <percent> (of <whole:sum> is <part:sum>|is <part:sum> (of|out of) <whole:sum>)
    <part:sum> out of <whole:sum> (as a|as|in|is what) <percent>
  question.change: |
    [what] <percent> <sign:movement> [is it] (from <old:amount> to|between <old:amount> and) <new:amount>
    [[my] [price|<thing>] (went|goes|going|rose|fell|dropped|grew|went up|went down)] from <old:amount> to <new:amount> [,|.] [?|-] [is] [what] [is|'s] <percent> <sign:movement> [is that]
  question.holds: (is|does) <left:sum> (<relation>|<relation:equal>) <right:sum>
  question.compare: which [number] is <relation:extreme> [,|:] <left:sum> or <right:sum>
