words:
  margin: [list, check if, check whether]

rules:
  question.is_prime: <whole> [is] [a] prime [number]
  question.factorise: (prime (factors|factorization|factorisation) [of]|factor|factorize|factorise) <whole> [into primes|into prime factors]
  question.divisors: "[all] (factors|divisors) of <whole> | how many (factors|divisors) does <whole> have"
  question.is_divisible: <whole> [is] (divisible by|a multiple of) <divisor:whole>
