joiners: [and\b, "&"]
minus: ["negative ", "minus "]
after_labels: [are, were]
not_in_labels: [not, except, without, weights, weighted, speeds, rates, returns, ratios, frequencies, twice, half, what, which]
names: {mean: mean, median: median, mode: mode, sum: sum, product: product, count: count, maximum: maximum, minimum: minimum,
        range: range, geometric_mean: geometric mean, harmonic_mean: harmonic mean, root_mean_square: root mean square,
        population_variance: population variance, sample_variance: sample variance,
        population_deviation: population standard deviation, sample_deviation: sample standard deviation}

words:
  margin: [which, which number, given]
  data: [numbers, values, data, data set, dataset, list, set, scores, these, these numbers, these values, following, following numbers,
         this list, my scores, test scores]
  measure: {mean: [mean, average, avg, arithmetic mean], median: [median], mode: [mode], sum: [sum, total, add up, add], product: [product],
            maximum: [max, maximum, largest, biggest, greatest, highest], minimum: [min, minimum, smallest, lowest, least], range: [range],
            geometric_mean: [geometric mean], harmonic_mean: [harmonic mean], root_mean_square: [root mean square, rms],
            variance: [variance], deviation: [standard deviation, std dev, stdev, stddev, std],
            population_variance: [population variance], sample_variance: [sample variance],
            population_deviation: [population standard deviation, population std dev, population stdev, population std],
            sample_deviation: [sample standard deviation, sample std dev, sample stdev, sample std]}
  and: [and]
  order: {1: [ascending, in ascending order, from smallest to largest], -1: [descending, in descending order, from largest to smallest]}
  parity: {0: [even], 1: [odd]}

rules:
  question.measure: |
    <measures> [value|number] [of|for|in|among|out of] [<data>] [for me] [:] <numbers>
    ([<data>] [are]|<label> (are|were)) <numbers> [.|,] (what is|what's|what was|find) [their] <measures>
  question.no_numbers: (calculate|compute|find) <measure>
  question.ordered: sort [<data>] <numbers> [<order>]
  question.series: |
    (sum|add|add up|total) [of] [all] [<parity>] [numbers|integers|whole numbers] [from] <first:number> (to|through) <last:number>
    sum of first <last:number> (natural numbers|positive integers)
