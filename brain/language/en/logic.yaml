# Deduction. Model-written. zh/logic.yaml explains each list. An underscore joins the words of one entry.

cues:
  asking: therefore hence thus whether conclude who which true follows
  # One of these asks too, if it comes after one of those.
  auxiliary: is are was were do does did can could will would must should has have
  break: ". , ; : so then"

sample: All cats are animals. If it rains then Ann is taller than Bo. Tom is not a cat. Is it true that Tom is an animal?

inflections: [s, es, d, ed, ing]
words:
  light: >-
    a an the is are was were be been being beings am do does did will would shall can could must should also always then too
    very really necessarily definitely certainly surely already still indeed actually just ever there both that these
    those this
  negation: not never no non
  whole: ""
  slight: have get got go to on at in for thing one up out take place able allowed his her their its kind of type made feel become
  privative: want wants wanted plan plans hope hopes try tries tried almost nearly think thinks believe believes say says said fake former toy pretend pretends refuse refuses stop stops fail fails failed of half without
  hedge: most_of many few usually often sometimes probably maybe perhaps might possibly rarely seldom likely generally typically
  verb: >-
    have has had like love hate eat ate see saw chase visit need want know knew own wear wore drink drank play study studies
    studied work live go went come came pass fail win won lose lost get got make made take took give gave use speak spoke
    read write wrote run ran fly flies swim sing drive drove walk pay paid buy bought sell sold attend enjoy contain produce
    conduct require receive help teach trust admire respect fear breathe bark lay grow finish arrive stay leave rain snow
    ring rang score weigh earn cost sit stand rank place hunt carry carries join open close start stop turn become feel
    follow watch feed bite bit push pull call meet met greet avoid guard protect catch caught lick kick hug scare
  article: a an the
  copula: is are was were am
  auxiliary: is are was were can will must does do did would should could has have
  modal: can will must does do did would should could
  marker: not never can will must does do did would should could always also
  consequence: can
  logical: all every each some any if unless only and or either neither nor who which than when whenever but
  reasoning: all every each some no most if unless only either or than whenever everyone nobody many few
  rule: all every each any no if unless only either must than are anyone everyone anything everything is_a is_an
  exception: except but however unless_otherwise exception exempt normally
  all: all every each any
  some: some a_certain certain at_least_one one there_are_some there_is_a there_is_an there_are there_is_some there_exists_a there_is_at_least_one several
  none: "no"
  before_a_kind: of the a an ,
  before_a_noun: all every each some any certain is_a is_an not_a not_an
  quantifier: ""
  object_pronoun: it them him her
  after_a_noun: are
  generic: thing things people person persons one ones those anyone anybody anything everyone everybody everything someone somebody something individual individuals object objects
  someone: someone somebody something anyone anybody anything
  indefinite: a an
  definite: the this that these those my our
  pronoun: he she it they
  personal: he she
  attributive: "'s"
  relative: who that which with without whose
  preposition: of in on at to for from with by
  unfinished: all every each some any no a an the of in on at to for from with by is are who that which and or can will
  adverbial: always
  if: if when whenever provided_that provided as_long_as once assuming
  than: than
  numbered: ""
  therefore: so therefore thus hence then
  unit: years degrees dollars percent points
  then: then
  otherwise: otherwise else or_else
  or: or nor ,_or ,_nor or_else
  and: and but ,_and ,_but , yet
  conjunction: and or but
  list_joint: and or , ,_and ,_or
  either_side: if unless only_if when whenever provided as_long_as only_when
  sequel: otherwise
  comma: ","
  stop: 。 . ; ? !
  quote: '"'
  abbreviation: mr mrs ms dr prof st
  loose: ", : then"
  unsaid: also then
  interrogative: whether
  or_not: ""
  time: today tomorrow yesterday tonight now right_now currently
  day: ""
  manner: quickly carefully regularly often fully
  before_a_name: ""
  not_a_name: he she it they we you someone somebody something everyone everybody everything anyone anything nobody nothing people
  label: A b c d e i
  after_a_label: ""
  surname: ""
  title: ""
  person: father mother brother sister son daughter friend wife husband teacher boss dog cat car house
  mutual: friend friends classmate classmates colleague colleagues neighbor neighbors neighbour neighbours sibling siblings cousin cousins
  counter: of
  count: two three four five six seven eight nine ten 3 4 5 6 7 8 9
  ordering: >-
    than as same most least first second third fourth fifth sixth seventh eighth last left right leftmost rightmost before after
    behind ahead front above below next middle between beat beats north south east west top bottom > < = equals equal
  ordinal: first second third fourth fifth sixth seventh eighth ninth tenth
  degree: more most less least fewer fewest much far slightly even the a_bit a_little
  less: less least fewer fewest
  side: left right north south east west front back top bottom
  position: before after behind above below ahead_of in_front_of on_top_of under beneath
  all_others: everyone everyone_else everybody everybody_else all_the_others the_others anyone_else the_rest
  aspect: leaves leave departs depart departed starts start started runs ran run finished finishes finish arrived arrives arrive sits sat sit stands stood stand earns earn came comes placed ranked ranks lives swims jumps left
  no_aspect: leaves departs starts finished arrived sits sat stands stood came placed ranked lives
  above: over above more_than greater_than older_than higher_than exceeds exceed
  below: under below less_than fewer_than younger_than lower_than
  at_least: at_least or_more or_older or_over or_above
  at_most: at_most or_less or_fewer or_under up_to
  roughly: about around roughly by
  amounts_to: years_old equals only aged

same:
  - have has had
  - go went gone goes
  - eat ate eaten
  - see saw seen
  - win won
  - lose lost
  - come came
  - get got gotten
  - take took taken
  - make made
  - buy bought
  - sell sold
  - pay paid
  - run ran
  - ring rang rung
  - drive drove driven
  - wear wore worn
  - write wrote written
  - speak spoke spoken
  - know knew known
  - give gave given
  - drink drank
  - fly flew flown
  - swim swam
  - sing sang sung
  - sleep slept
  - fall fell fallen
  - break broke broken
  - bring brought
  - catch caught
  - teach taught
  - freeze froze frozen
  - steal stole stolen
  - grow grew grown
  - feel felt
  - man men
  - woman women
  - child children
  - mouse mice
  - goose geese
  - person people
  - wolf wolves
  - knife knives
  - foot feet
  - tooth teeth
  - cactus cacti
  - fungus fungi
  - bus buses
  - gas gases
  - hero heroes
  - today now currently
spellings:
  {isn't: is not, aren't: are not, wasn't: was not, weren't: were not, doesn't: does not, don't: do not, didn't: did not,
   can't: can not, cannot: can not, won't: will not, hasn't: has not, haven't: have not, couldn't: could not,
   wouldn't: would not, mustn't: must not, shouldn't: should not, it's: it is, he's: he is, she's: she is,
   they're: they are, "'s": "'s", "'ll": will, no one: no person, nobody: no person, nothing: no thing, whoever: anyone who, iff: if and only if, unable: not able,
   1st: first, 2nd: second, 3rd: third, 4th: fourth, 5th: fifth}
also_names: [Will, Can]
after_a_letter: [is, are, and, or, implies, has, was, does, can, finished, comes, sits, beat, equals, if, only]
ordinals: first second third fourth fifth sixth seventh eighth ninth tenth
degrees: {superlative: [est, most, best, worst], comparative: [er, worse]}
mutual: "{a} is a {link} of {b}"
than: "{a} is {how} than {b}"
list_joint: " and "
it: it
of: "of "

contradictory: open/closed true/false on/off odd/even alive/dead guilty/innocent present/absent valid/invalid mortal/immortal legal/illegal pass/fail wet/dry locked/unlocked
contrary: win/lose happy/unhappy happy/sad rise/fall increase/decrease accept/reject like/dislike

scales:
  order:
    more: before ahead_of in_front_of front above earlier earliest early beat beats higher highest top
    less: after behind back below later latest late lower lowest bottom
    row: yes
  across: {more: left leftmost, less: right rightmost, row: yes}
  stack: {more: above on_top_of top topmost, less: below under beneath bottom, row: yes}
  east: {more: east, less: west}
  north: {more: north, less: south}
  height: {more: tall taller tallest high higher highest, less: short shorter shortest low lower lowest, vague: marks}
  size: {more: big bigger biggest large larger largest great greater greatest, less: small smaller smallest}
  amount: {more: much, less: little, vague: amount}
  quality: {more: good better best, less: bad worse worst, vague: marks}
  marks: {more: high_scoring, less: low_scoring, of: scored scores score}
  age: {more: old older oldest elder eldest, less: young younger youngest new newer newest, of: age}
  weight: {more: heavy heavier heaviest, less: light lighter lightest, of: weighs weigh weight}
  price: {more: expensive costly pricier priciest dearer, less: cheap cheaper cheapest, of: costs cost price}
  speed: {more: fast faster fastest quick quicker quickest, less: slow slower slowest, of: speed}
  length: {more: long longer longest, less: short shorter shortest, of: length}
  distance: {more: farther farthest further furthest, less: near nearer nearest closer closest}
  width: {more: wide wider widest, less: narrow narrower narrowest}
  thickness: {more: thick thicker thickest, less: thin thinner thinnest}
  depth: {more: deep deeper deepest, less: shallow shallower shallowest}
  heat: {more: hot hotter hottest warm warmer warmest, less: cold colder coldest cool cooler coolest}
  strength: {more: strong stronger strongest, less: weak weaker weakest}
  hardness: {more: hard harder hardest difficult, less: soft softer softest easy easier easiest}
  brightness: {more: bright brighter brightest, less: dim dimmer dimmest darker darkest}
  loudness: {more: loud louder loudest, less: quiet quieter quietest}
  wealth: {more: rich richer richest wealthier wealthiest, less: poor poorer poorest}

shapes:
  word: "*"
  figure: "(#|{count}|one) ..."
  extreme: "(most|least|fewest) [*]"
  with_or: "... (or|nor) ..."
  with_and: "... and ..."
  referring: "({pronoun}|{someone}|all|every|some|no) ..."
  plural: "... (things|people)"
  everyone: "(everyone|everybody|everything|anyone|anybody|anything) ..."
  predicate: "({copula}|{marker}|{verb}) ..."
  all_of_them: "(all|them|the {count}) ..."
  event: "... (race|row|line|queue|shelf|tournament|contest) ..."
  by_degree: "(more|less|fewer) [*]"
  number_and_unit: "(#|{count}|one) *"
  beating: "(beat|beats)"
  compared: "((more|less) *|{comparative})"
  somebody: "(someone|somebody|something) ..."
  noun: "(a|an) ..."
  anybody: "(anyone|anybody|anything) ..."

tags:
  - framed: |
      <a> [,] (is|does) (this|that|the) [argument|conclusion|statement|reasoning|inference] (true|correct|valid|right|follow|sound)
      <a> [,|:|-] true [,] [or] false [,] [or (unknown|uncertain)]
      <a> , (right|correct|true|is it not|is not it|yes or no)
leads:
  - denied: |
      is it (false|untrue|wrong) that <a>
  - framed: |
      (is|must|would|will) it [then|therefore|also] [necessarily|always|definitely] [be] (true|the case|correct|certain|right|valid) [to (say|conclude|infer)] [that] <a>
      does (it|this|that) [then|necessarily|logically] (follow|mean|imply|prove|show|entail) [that] <a>
      (can|may|could|do|should) (we|you|i|one|it) [then|therefore|validly|logically] [be] (conclude|infer|say|deduce|know|sure|certain|concluded|inferred|said|prove) [that] <a>
      true [,] [or] false [,] [or (unknown|uncertain)] (:|,) <a>
      is (the following|this) [statement|conclusion] true [,] [or] [false] [,] [or (unknown|uncertain)] (:|,) <a>
      it follows that <a>
  - plain: |
      (so|therefore|thus|hence|then|question|conclusion) [,|:] <a>
      (based on|given|from) [the] (this|that|above|these) [information|premises|statements|facts] , <a>

patterns:
  question: |
    ... ? ["]
    (therefore|hence|thus|true [,] [or] false) ... [{stop}]
  announcing: |
    ... the following ... (true|correct|valid|follow) ... {stop}
    true [,] [or] false [,] [or (unknown|uncertain)] {stop}
  tag: |
    (is|does) (this|that|the) [argument|conclusion|statement|reasoning|inference] (true|correct|valid|right|follow|sound) [{stop}]
    true [,] [or] false [,] [or (unknown|uncertain)] [{stop}]
    (right|correct) [{stop}]
  aside: |
    [please] (answer|explain|show your|justify) ...
    why [or why not] [{stop}]
    the following paragraphs ...
    the statements are logically ...
  opener: |
    (suppose|assume|given|we know|it is known|and|but|also|however|moreover|since|because) [that] [<a>]
    (premise|premises|fact|facts|rule|rules) [#] : [<a>]
    [（] # ） <a>
    (based on|given|from) [the] (this|that|above|these) [information|premises|statements|facts]
  concluding: |
    (so|therefore|thus|hence|then) ...
  opens: |
    ({if}|unless|only if|only when|if and only if) ...
    (is|does|can|must) (it|we|this|that) ... that ({if}|unless) ...
  closed: |
    ... then ...
  result: |
    ...
  continues: |
    ({otherwise}|or|nor|then|who|which) ...
    but not both ...
    [the] * or [the] *
  adds_a_result: |
    and ...
  fragment: |
    [all|some|every|no|and|the|a|an] *
    (of|among) ...
    ... that [all|some|no] *
  explicit: |
    ...
  quantifying: ""
  two_things: ""
  supposing: |
    {if} <a> , [then] <b>
    <b> if <a>
  what_follows: |
    what (follows|can (we|you|i|be) (conclude|infer|deduce|concluded|inferred)) ...
  who: |
    (who|which [one|*]) <a> (,|:) <options:with_or>
    (who|which one|which of them) <a:predicate>
    which [*] <a:predicate>
  which_of_two: |
    {copula} [the] <how:compared>
  inverted: <verb:auxiliary> <a>
  plural: are ...
  finite: |
    (is|has|does|can|will) ...
  within: ""
  awaits: ""
  among: |
    (of|among) <group> , <a>
    <a> (of|among) <group:all_of_them>
  open_question: |
    (what|how|why|where|when|which|whose) ...
    (can|could|would|will|do) (you|i) ...
  possible: |
    is it possible (that|for) <a>
  roster: |
    <scene> : <list>
    <list:with_and> ({copula}|ran|run|sit|stand|took|raced|competed|finished) <scene:event>
  listing: ""
  scene: |
    ... (no ties|from left to right) ...
  one_more: the other [one] is ...
  no_ties: |
    ... (no ties|different (heights|ages|weights|prices|scores|times)) ...
  group: |
    [both|of] <list>
  unaccounted: |
    ... ({hedge}|if|unless|either|neither|except|because|although|whenever|implies|lies|lying|:) ...
    (most|all|every|some|only|no|none) ...
    ... not (necessarily|always|all|both) ...
    ... (all|every) ...
  identifies: |
    [not] {copula} [not|also] (a|an) ...
  owns: ""
  description: |
    ... (who|that|which) ...
  inside_a_modifier: |
    of ...
  has_a_verb: |
    <a> ({copula}|{marker}|{verb}) ...
  superlative: |
    ... {adjective} ...
  not_compared: |
    ... ({hedge}|or|but|some|all|if|who) ...
    ... {copula} ... and ...
    ... and ... {copula} ...
  after_than: ""
  owned: |
    <who> 's <aspect>
  aspect: |
    <who> [does|did] ['s] <aspect:aspect> [{copula}]

implied: []

statements:
  - affirmation: |
      it is (true|the case) that <a>
  - denial: |
      it is (not true|false|not the case) that <a>
      not <a:everyone>
  - equivalent: |
      <a> [,] (if and only if|exactly when|just in case) <b>
  - necessary: |
      only (if|when) <a> (,|then) <b>
      <b> [,] only (if|when) <a>
      <a> is (necessary|required|a necessary condition) (for|to) <b>
  - sufficient: |
      {if} <a> (, [then]|then) <b> , {otherwise} [,] <otherwise>
      {if} <a> [,] then <b>
      {if} <a> , <b>
      <a> (implies|means) [that] <b>
      <a> is (sufficient|a sufficient condition) for <b>
      <b> [,] {if} <a>
  - run_on: |
      {if} <a>
  - unless: |
      unless <a> , [then] <b>
      <b> [,] unless <a>
  - one_of: |
      [<s>] either <a> [,] but not both
      <a> [,] but not both
  - clauses: |
      <a> [,] (and|but) <b:referring>
  - two_clauses: |
      <a> [,] (and|but) <b>
  - not_all: |
      [{copula}|{modal}] not {all} <a>
  - "no": |
      [{copula}|{modal}] (no|none of|not a single|not one) <a>
      there (is|are) no <a> (who|that|which) <b>
  - some: |
      (there (is|are|exists)|(is|are) there) [some|any|a|an|at least one] <a> (who|that|which) <b>
      ({copula}|{modal}) any <a>
      ({copula}|{modal}) <a:anybody>
      [{copula}|{modal}] <a:somebody>
      [{copula}|{modal}] {some} <a>
  - any_of: |
      any <a>
      <a:anybody>
  - all_of: |
      [{copula}|{modal}] {all} <a>
      [{copula}|{modal}] <a:everyone>
      <a:plural> <b:predicate>
      <a> are all <b>
  - only: |
      only <a>
  - neither: |
      [<s>] neither <a>
  - not_each_of: |
      <group> ({copula}|{modal}) not both <b>
  - mutual: |
      [are] <a> and <b> [are] [<denied:negation>] <link:mutual>
      [is] <a> [is] [<denied:negation>] a <link:mutual> of <b>
  - comparison: |
      <a>
  - described: |
      <a>
  - towards_all: |
      <a> (all|every|each) <b>
  - towards_any: |
      <a> any <b>
  - towards_some: |
      <a> some <b>
  - alternatives: |
      [<s>] either <a>
      <a>
  - together: |
      [<s>] both <a>
      <a>

kinds:
  - modified: |
      <head> (who|that|which) <a>
      <a> <head:generic>
  - adjectives: |
      <a> , <b>
  - union: |
      <a> (and|or) <b>
  - owned: |
      <a> 's <head>

comparisons:
  - equal: |
      <a> [exactly|just] as <how> as <b>
      <a> the same <aspect> as <b>
      <a> (equals|equal to|=) <b>
  - between: |
      <a> between <b> and <c>
  - next: |
      <a> (immediately|directly|just|right) [to|on] [the] <how:side> of <b>
      <a> (immediately|directly|just|right) <how:position> <b>
  - beside: |
      <a> (next to|beside|adjacent to) <b>
  - more: |
      [<a>] <gap:number_and_unit> <how:adjective> than <b>
      [<a>] [much|far|slightly] <how:by_degree> than <b>
      [<a>] [much|far|slightly] <how:word> than <b>
      [<a>] [somewhere] [to|on] [the] <how:side> of <b>
      [<a>] [somewhere] <how:position> <b>
      <a> <how:beating> <b>
  - from_the_end: |
      <a> [in] [the] <n:ordinal> [-] [to|from] [-] [the] (last|end) [place]
      <a> [in] [the] last [place|one]
  - place: |
      <a> [the] <n:ordinal> [*] from the <how:side>
      <a> [the] <n:ordinal> [-] <how:extreme>
      <a> [the] <n:ordinal> [-] <how:superlative> [one]
      <a> [in] [the] <n:ordinal> [place|one]
      <a> [the] <how:extreme>
      <a> [the] <how:superlative> [one]
      <a> (on|at) the [far|very] <how:side> [end]
      <a> (on|at) the <how:superlative> (end|position)
  - middle: |
      <a> in the middle

of_a_kind:
  - is not among the {a}: are not <a>
  - is among the {a}: are <a>
  - is among the {a}: <a>
agreeing:
  - is {a}: are <a>
  - has {a}: have <a>
  - does {a}: do <a>
  - "{a}": <a:predicate>
  - is {a}: <a:word>
  - is {a}: <a:noun>
denying:
  - is not {a}: is <a>
  - cannot {a}: can <a>
  - will not {a}: will <a>
  - does not have {a}: has <a>

messages:
  joint: "; "
  quote: “{text}”
  not_so: it is not the case that {sentence}
  fact: "{subject} {predicate} {object}"
  someone: "{letter}"
  is_true: Yes. “{asked}” follows from the premises.
  is_false: No. “{asked}” contradicts the premises.
  is_unknown: It cannot be determined. Neither “{asked}” nor its opposite follows from the premises.
  is_possible: It is possible. “{asked}” agrees with the premises, though it does not follow from them.
  who: "{things}."
  perhaps_too: " For {things} it cannot be determined."
  who_unknown: "It cannot be determined. It may be any of: {things}."
  nobody: None of those that the premises name.
  consequences: "It follows that: {facts}."
  given: Given {premise}.
  instance: By {premise}, there is something of which {result}.
  step: Since {facts}, {premise} gives that {result}.
  clash: But “{facts}” contradicts {premise}.
  by_cases: Case by case, {premises} cannot all hold.
  supposition: the supposition
  suppose_true: Suppose that “{asked}” is false.
  suppose_false: Suppose that “{asked}” is true.
  that_is: " That is, {facts}."
  so_true: So “{asked}” is true.
  so_false: So “{asked}” is false.
  order: "{order} (by “{scale}”)"
  an_order: "One order that fits: {order}."
  every_order_true: “{asked}” holds in every order that fits.
  every_order_false: “{asked}” holds in no order that fits.
  by_figures: "Compare the figures. "
  no_order: No order fits them all.
  world_false: "A counter-example, in which the premises hold and the conclusion fails: {facts}."
  world_true: "A case in which both hold: {facts}."
  fallacy: " To conclude either would be the fallacy of {name}."
  affirming_the_consequent: affirming the consequent
  denying_the_antecedent: denying the antecedent
  affirming_a_disjunct: affirming a disjunct
  conversion: illicit conversion
  undistributed_middle: the undistributed middle
  illicit_process: the illicit major or minor
  some_to_all: hasty generalization
  some_to_some_not: taking “some are” for “some are not”
  two_particulars: two particular premises
  two_negatives: exclusive premises
  no_ties: there are no ties
  exclusive: “{statement}” means exactly one of them
  granted: everything spoken of is among the {kind}
  referred: “{clause}” is about {thing}
  contradictory: exactly one of “{first}” and “{second}” holds
  contrary: “{first}” rules out “{second}”
  narrower: “{first}” implies “{second}”
  measured: “{text}” is compared by its number
  inhabited: there is at least one of the kind “{kind}”
  unrelated: "{words} are related only as the premises say"
  inconsistent: "The premises contradict each other: {premises} cannot all hold. Which one is wrong?"
  not_understood: I could not read the logic of “{statement}”. Please reword it with all, some, no, if … then, or, or than.
  strangers: "No premise mentions: {words}. If a premise says it in other words, use the same ones; otherwise add a premise."
  one_or_two: Are “{first}” and “{second}” the same thing? The verdict depends on it. Use one wording, or say how they are related.
  name_a_conclusion: No new fact about any named thing follows. Which conclusion would you like checked?
  too_large: This is past the limit on the size of a proof. Please give fewer premises, or fewer things.
