days: {yesterday: -1, today: 0, now: 0, tomorrow: 1}
asks: [what day, which day, day of the week, date]
filler: [what, is, was, it, the, "'s", please, calculate, compute, how much, equals]
operators: {plus: +, minus: "-", times: "*", multiplied by: "*", divided by: /, x: "*"}
weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
messages:
  date: "{weekday}, {date}"
  which: "That can be read in several ways: {options}. Which do you mean?"
  by_zero: Division by zero is undefined.
  too_large: The result is too large to calculate.
