words:
  margin: [convert, write, express, change, turn]
  base_word: {2: [binary, bin], 8: [octal, oct], 10: [decimal, dec, denary], 16: [hexadecimal, hex]}

rules:
  base: <base_word> [number|value]
  base.radix: base [-] <whole>
  labelled.written: <digits> (in|from) <base>
  question.rebase: |
    <source> (to|in|into|as|as a) <base>
    <base> [representation|form|equivalent] (of|for) <source>
