routing:
  arithmetic:
    cues: [square root of, cube root of, greatest common divisor, least common multiple, in digits]
    examples: [what is 12% of 75, nine hundred divided by six]
  conversion:
    cues: [in fahrenheit, to fahrenheit, in celsius, to celsius]
    examples: [convert 8 miles to km, how many ounces in 3 pounds]
  calendar:
    cues: [a leap year, how many days until, how many days between, what date and time]
    examples: [what day is the first of next month, when is Easter next year]
  workdays:
    keywords: [business, work, day off]
    cues: [business days after, business days from, working days after, how many working days]
  almanac:
    keywords: [lunar, chinese calendar, zodiac, sign, solar term]
    cues: [lunar date, chinese zodiac]
  statistics:
    keywords: [mean, av, median, mode, sum, total, add, product, max, min, est, least, range, rms, variance, st, sort]
    examples: ["median of 6, 1 and 8"]
  bases:
    keywords: [bin, oct, dec, denary, hex, base]
    cues: [in hexadecimal, to hexadecimal, to binary]
    examples: [90 in binary]
  integers:
    keywords: [prime, factor, divis, multiple]
    cues: [prime factors of, prime factorization of]
    examples: [is 91 prime]
  spelling:
    keywords: [roman, words, spell, chinese, capitals]
    cues: [in roman numerals]
    examples: [1987 in roman numerals]
  algebra:
    keywords: [equal, than, root, zero, factor, expan, multiply, simplif, reduce, partial, deriv, differentiate, integra, sum, lim, series, taylor,
               max, min]
    cues: [derivative of, integral of, differentiate, antiderivative of, taylor series of, determinant of]
    examples: [solve 5x - 2 = 13, integrate x^4]

asides:
  chatter: [question, homework, my kid, my son, my daughter, teacher, quiz, curious, wondering, forgot, i forget, not sure, sorry, excuse me,
            hello, good morning, thank you, thanks, help, sanity check, double check, quick one, quick check, recipe, baking, cooking,
            invoice, planning, booking, trip, by the way, btw, remind me, bad at]
  weighty: [not, "no", without, except, excluding, including, only, round, rounded, decimal, binary, hex, base, lunar, time, zone, business,
            working, weekend, holiday, tax, tip, half, twice, double, in, uk, british, imperial, canada, canadian, metric, radian, degree,
            sample, population, positive, negative, integer, real, complex, year, month, week, day, according, manual, document, table,
            then, also, why, who]

currencies: {CNY: yuan}
counts: {year: ["{} year", "{} years"], month: ["{} month", "{} months"], week: ["{} week", "{} weeks"], day: ["{} day", "{} days"],
         hour: ["{} hour", "{} hours"], minute: ["{} minute", "{} minutes"], second: ["{} second", "{} seconds"]}
verdicts: {true: "Yes", false: "No"}
between_counts: " "

messages:
  which: "That can be read in several ways: {options}. Which do you mean?"
  set_aside: "Set aside: {asides}"
  too_long: That is too long, or nested too deeply, to calculate.
  "yes": "Yes: {fact}"
  "no": "No: {fact}"

  by_zero: Division by zero is undefined.
  too_large: The numbers are too large, or too small, to calculate.
  too_precise: An irrational result can be given to {digits} significant digits at most.
  out_of_domain: The function is not defined for that value.
  not_real: An even root of a negative number is not a real number.
  not_whole: That operation needs whole numbers.
  not_natural: Factorials, permutations and combinations need whole numbers that are not negative.
  zero_power: Zero to the power of zero is undefined.
  which_angle: Is {function} {angle} in degrees or radians? Write {function} {angle}° or {function}({angle} rad).
  relative: a percentage that is added or subtracted is one of the number before it
  loose_division: 除 is read as 除以
  log_as_lg: log is to base 10
  log_as_ln: log is the natural logarithm
  in_degrees: the angle is in degrees
  in_radians: the angle is in radians
  discount: "{sum}, which is {tenths} tenths of the price"
  quotient: "{sum} = {whole}, remainder {rest}"

  which_unit: To give it in {target} I need to know what unit {number} is in.
  source_unit: the unit to convert from
  other_dimension: "{source} and {target} have different dimensions, so one does not convert to the other."
  other_kind: "{source} and {target} have the same dimension but measure different things, so one does not convert to the other."
  no_exchange_rate: Changing {source} to {target} needs an exchange rate, which cannot be known offline.
  below_absolute_zero: That temperature is below absolute zero.
  other_reading: the units are those of {taken}; read otherwise, {other}
  days_of_year: a year has {days} days
  days_of_month: a month has {days} days
  kilobyte: each prefix is {used} times the last; at {other} times the answer is {number}
  both_gauge: both pressures are gauge pressures

  date: "{date.day} {month} {date.year}"
  with_weekday: "{weekday}, {date}"
  year: "{year}"
  in_year: "{date} is in {year}"
  in_month: "{date} is in month {number}"
  in_quarter: "{date} is in quarter {number}"
  in_week: "{date} is in week {number} of {year} (ISO 8601)"
  in_day: "{date} is day {number} of {year}"
  leap_year: "{year} is a leap year, with 366 days."
  common_year: "{year} is not a leap year: it has 365 days."
  from_to: "{length}, from {first} to {last}"
  weekday_count: "{count} {weekday}s"
  age: "{years} years old on {date}"
  age_in_year: "{years} years old in {year}"
  after_birthday: the birthday has passed; before it, one year less
  not_born: The date of birth is later than that, so there is no age yet.
  already_past: "{date} was {length} ago."
  one_end: only one of the first and last days is counted
  both_ends: both the first and the last day are counted
  this_week: the day is in this week
  this_month: the day is in this month
  clock_of_24: the time is on the 24-hour clock
  no_such_time: There is no such time as {time}.
  no_such_weekday: That period has only {count} {weekday}s.
  other_weekday: "{day} is a {actual}, not a {said}."
  festival_range: That festival's date can be worked out only from {year} on.
  as_in_china: the date is the one kept in China
  as_in_north_china: the date is the one kept in northern China; the south keeps it a day later
  as_in_us: the date is the one kept in the United States
  as_in_us_and_china: the date is the one kept in the United States and China

  mainland: holidays and exchanged weekends are those of mainland China
  no_holidays: The holiday table covers {first} to {last}, not {year}. You can add that year under columns.tool.holidays in config.yaml.
  no_such_workday: That period has only {count} working days.
  workday: "{date} is a working day."
  worked_weekend: "{date} is worked in exchange for a holiday."
  weekend: "{date} is an ordinary weekend day."
  public_holiday: "{date} is a public holiday."
  workday_count: "{count} working days, from {first} to {last}"
  day_off_count: "{count} days off, from {first} to {last}"
  holiday: "{count} days off, from {first} to {last}."
  made_up: " Worked in exchange: {days}."

  lunar_range: Lunar dates and solar terms are worked out for {first} to {last} only.
  lunar_date: "{date} is day {day} of lunar {month} in {year}"
  leap_month: leap {month}
  no_lunar_month: The lunar year {year} has no {month}.
  no_lunar_day: In the lunar year {year}, {month} has only {length} days.
  has_leap_month: The lunar year {year} has a {month}.
  no_leap_month: The lunar year {year} has no leap month.
  cycle_year: the Year of the {animal} ({cycle})
  animal: "{date} is in {year}"
  after_spring_festival: the day is after Chinese New Year; before it, the year is the previous animal's
  term: "{term}: {date}"
  within_term: It is within {term}, which began on {date}

  which_numbers: Of which numbers? Please list them.
  the_numbers: the numbers
  numbers_read: "{count} numbers: {numbers}"
  no_mode: Every number occurs once, so there is no mode.
  population: the numbers are the whole population; the {sample} is {number}
  as_binary: "{digits} is taken to be binary"
  base_range: A base must be from 2 to {most}.
  bad_digit: Base {base} has only the digits 0 to {top}, so {digit} cannot occur in it.
  prime: "{number} is prime."
  not_prime: "{number} is not prime."
  divisors: "{number} has {count} divisors: {divisors}"
  factor_range: Only whole numbers from 2 to 10¹² can be factorised.
  to_the_fen: the amount is rounded to the fen
  roman_range: Roman numerals write only the whole numbers from 1 to 3999.
  not_roman: "{letters} is not a well-formed Roman numeral."
  spelling_range: Only numbers below 10¹⁶, with at most 20 decimals, can be written out.
