# Inputs that once broke a parser, by target.
packs:
  - "{pack: a, quantities: {x: {unit: ppm**99, default: 1}}, formulas: [{id: f, equation: x = length / height}]}"
  - "{pack: a, formulas: [{id: f, equation: area = 1e999 * length}]}"
files:
  - "<tabl\0\0\x02e><tr><td>如下<sup>\x02</sup>"
formulas:
  - "current every in dBm  18 同样怎么变 []"
calls:
  - "url 1/0deadlinedeadlinedeadlinedeadlinedeadlinedeadlinedeadlinedeadlineKRW"
  - "find deadline/deadlinedeadlinedeadlinedeadlinedeadlinedeadlinedeadlinedeadlineKRW"
question:
  - "一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿一亿亿"
