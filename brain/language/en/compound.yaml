# The keys are explained in ../zh/compound.yaml.
breaks: [and then, and what, and how, and who, and when, and where, and why, and which, and also]
connectors:
  then: [« then, « and then, « next, « finally, « after that]
  also: [« first, « and, « also, « and also, « by the way]
asking:
  asking: [« what, "« what's", « how, « who, « when does, « when is, « when was, « when did, « when do, « where, « why, « which, « calculate, « compute,
         « work out, « find, « look up, « compare, « convert]
not_asking: [« or, « which is, « which was, « which are, « which were, « who was, « where the, « where it, right », correct »]
amounts: [how much, how long, how far, how many, what is the, "what's the", what about, « find, « calculate]
looking_up: [« look up, « find]
results: [the result, the answer, « use it to, « use that to, « with that, it, that]
operations:
  times: [« multiply by, « times]
  over: [« divide by, « divided by]
  plus: [« add, « plus]
  minus: [« subtract, « minus, « take away]
  convert: [« convert to, « convert into, « express in]
ratings: [rated voltage, rated current, rated power, rated speed, rated torque, rated flow, rated pressure, rated capacity]
stating: [is, of, about]

messages:
  rating: What is the {rating} of the {name}?
  look_up: What is {what}?
  fed: "{amount}, {question}"
  unanswered: "{question}: {answer}"
  no_amount: The step before gave no single number.
