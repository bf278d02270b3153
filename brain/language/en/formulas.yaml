marks:
  asking: [what, how much, how many, how long, how far, how fast, how high, how heavy, how thick, how deep, how old, how big,
           comes to, how hot, how large, how wide, whats]
  demanding: [find, calculate, compute, determine, estimate, work out, give me, solve for]
  dismissing: [ignore, ignoring, neglect, neglecting, "no", without, negligible]
  supposing: [if, suppose]
  qualifying: [half of, half the, twice the, ratio of, difference, change in, increase in, extra, lost, wasted]
  labelling: [fee, commission, discount, penalty, tolerance, tip]
  filtering: [more than, less than, greater than, at least, at most, exceeds]
  joining: [and]
  raising: [increase by, up by, raise it by, add another, higher, more]
  lowering: [decrease by, down by, reduce by, reduce it by, lower it by, less]
  twice: [double, doubled, twice]
  half: [halve, halved]
  formula: [formula, equation, how do i calculate, how to calculate]
  other: [what if, what about, is, the, of, for, a, an, "'s", state, show, me, tell, in, and, with, instead, now, then, it]
sides: {2: [width, height], 3: [length, width, height]}  # what 200×300 mm gives, in the packs' words
parts: [R1, R2]  # the packs' words for the part of a circuit that is asked about, and for the other
listing: [and]
ranges: [to]
articles: [one]
equals: ["=", ":", is, of]
prepositions: [from, to, for, after, by, at]
messages:
  unused: "Not used: {numbers}"
  missing: "To find the {goal} I also need: {missing}."
  does_not_fit: " ({numbers} does not have the unit or meaning that is needed.)"
  dimension: "The {quantity} cannot be {given}: it needs a unit like {unit}. Please check it."
  currencies: There is more than one currency here. Please convert them to one.
  readings: "This can be read in two ways that disagree: {first}; or {second}. Please say what each number is."
  reading: "{result} (with {inputs})"
  clash: "The inputs disagree: the {quantity} is already {value}, but {given} is given too. Which is right, or what is it?"
  contradiction: "The inputs contradict each other: they do not satisfy {equation}. Please check them."
  roots: "The {quantity} could be any of {roots}. Please add a condition."
  out_of_range: The {quantity} cannot be {given}. Please check it.
  requirement: "These inputs are impossible together: {requirement} must hold."
  no_value: "These inputs are impossible together: they give no possible {quantity}. Please check them."
  which_input: 'Which input does "{given}" change: {options}?'
  both: "{first}; {second}"
  formula: "{name}: {equation}"
  legend: " ({legend})"
  table_value: "{quantity} of {word} = {value}"
