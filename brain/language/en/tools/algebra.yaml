words:
  margin: [if, given, given that, suppose, let, take]
  relation: {"=": [equals, is equal to], <: [is less than], ">": [is greater than]}
  infinity: {oo: [infinity, +infinity, positive infinity]}
  tends: [approaches, goes to, tends to, approaching, going to, to]
  side: {+: [from the right, from above], "-": [from the left, from below]}
  also: [and, ", and"]
  kind: [equation, equations, system, system of equations, inequality, quadratic, quadratic equation, simultaneous equations]
  ask: [find, what is, what's, what are, solve for, calculate, compute, evaluate, then what is, what is the value of, find the value of]
  manner: {factor: [factor, factorize, factorise, factored form of, factors of], expand: [expand, multiply out, expansion of],
           simplify: [simplify, reduce], apart: [partial fractions of, partial fraction decomposition of]}
  series_word: [taylor series, taylor expansion, taylor polynomial, maclaurin series, maclaurin expansion, series, series expansion, power series]
  extreme: {max: [maximum, max, maximum value], min: [minimum, min, minimum value]}
  matrix_operation: {det: [determinant], inverse: [inverse, invert], trace: [trace], transpose: [transpose],
                     eigenvalues: [eigenvalues]}

rules:
  point.minus: (negative|minus) <inner:infinity>
  question.solve: |
    solve [<kind>] [:|;] <system> [[,] for <wanted>]
    <ask> <wanted> (if|when|where|given|given that|such that|in|:|,) <system>
    <system> [,|.|;] <ask> <wanted>
    (roots|root|solutions|solution) (of|to) [<kind>] <system>
  question.zeros: (roots|zeros|zeroes) of <inner:formula>
  question.value_at: <inner:sum> (at|for) <system>
  question.rewrite: <manner> [expression|polynomial] [:] <inner:sum> [completely|fully]

  respect: with respect to <variable> | wrt <variable>
  at: (at|around|about|near|centered at) <named_point>
  question.differentiate: |
    ([<order:nth>] [partial] derivative [of]|differentiate) <inner:formula> [[,] <variable:respect>] [<point:at>]
    d / d <variable> of <inner:sum>
    d y / d <variable> (if|for|of|when|where) <inner:formula>
    <inner:formula> [,|.] <ask> (y|<function_name>) <order:primes> [<open> (x|<point:numeric>) <close>]
  integral: integrate | [indefinite|definite] integral [of] | antiderivative of
  question.integrate: |
    (<integral>|∫) <inner:formula> [d <variable>|<variable:respect>] [[,] (from [x =] <low:point> to [x =]|between <low:point> and) <high:point>]
    <integral> from <low:point> to <high:point> [of] <inner:formula> [d <variable>]
    <integral> <inner:formula> [d <variable>] (over|on) <open> <low:point> , <high:point> <close>
  question.add_up: sum [of] <inner:sum> (from|for) [<variable> (=|from)] <low:point> to <high:point>
  question.limit: |
    (limit|lim) [of] <inner:formula> [,] (as|when) <approach>
    (limit|lim) [as] <approach> [of] <inner:formula>
  question.series: |
    <series_word> (of|for) <inner:formula> [<point:at>] [(to|up to|through) (order <order:number>|degree <order:number>|<order:nth> order|x ^ <order:number>)]
    <order:nth> [-] (order|degree) <series_word> (of|for) <inner:formula> [<point:at>]
    first <terms:number> terms of <series_word> (of|for) <inner:formula> [<point:at>]
  question.extreme: <kind:extreme> of <inner:formula> [on <open> <low:point> , <high:point> <close>]
  question.of_matrix: <operation:matrix_operation> [of] [matrix] <matrix>
  question.matrices: multiply <left:matrix> (by|and) <right:matrix>

messages:
  or: " or "
  read_as: "Read as: {asked}"
  given: where {system}, {expression}
  at: "{asked} at {name} = {point}"
  between: "{asked} from {low} to {high}"
  variable_taken: the variable is {name}, and the other letters are constants
  which_variable: The expression has {names}. Please say which is the variable.
  which_unknown: There are too few equations for {names}. Which one shall I solve for?
  the_unknown: the unknown
  substituted: Checked by substituting into the original
  differentiated: Checked by differentiating the result
  compared: Checked against the original at sample values
  confirmed: Checked by numerical integration
  unconfirmed: Numerical integration does not agree with this
  numerical: No closed form was found, so this is by numerical integration
  log_of_size: where the argument of ln is negative, its absolute value is meant
  no_solution: There is no solution.
  no_real_solution: There is no real solution.
  complex_only: There is no real solution. The complex ones are {roots}
  complex_too: "There are also complex solutions: {roots}"
  identity: The two sides are the same, so it holds for every {name} at which they are defined.
  undetermined: The equations do not settle a single result.
  family: "{name} = {roots} for any integer k"
  any_real: "{name} is any real number"
  undefined: The expression is undefined there, as when dividing by zero.
  unsolved: I found no reliable way to work that out.
  too_long: The result is too long to show.
  diverges: "{asked} diverges."
  no_limit: "{asked} does not exist."
  sides_differ: "{asked} does not exist: it is {left} from the left and {right} from the right."
  no_max: "{expression} has no maximum."
  no_min: "{expression} has no minimum."
  ragged: The rows of the matrix differ in length.
  not_square: That needs a square matrix, and this one is {rows}×{columns}.
  singular: The determinant is zero, so the matrix has no inverse.
  shapes: That cannot be done with a {left} and a {right} matrix.
