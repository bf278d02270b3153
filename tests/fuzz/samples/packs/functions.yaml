pack: functions
general: true
quantities:
  x: {symbol: α, min: 0, max: 9}
  y: {plain: true}
  c: {constant: 2.5e3}
  parts: {many: true}
  weight: {unit: g/mol}
  boost: {unit: kPa, kind: gauge}
formulas:
  - {id: a, equation: y = sqrt(abs(x - 1)) / exp(-x ^ 2) + ln(c) * sin(pi * x)}
  - {id: b, equation: 1 / y = sum(1 / parts) / count(parts), fallback: true}
  - {id: e, equation: time = 0.161 * log10(volume), units: {time: s, volume: m**3}, examples: [{q: t, number: 1, unit: s}]}
compounds: {gives: weight, elements: {H: 1.008}}
decisive: [并联]
ignore: [水平]
