# Code supplies `digits`, a run of digits and letters; `prefixed`, such as 0x3F; and `whole`.
rules:
  source: <prefixed> | <labelled>
  source.decimal: <whole>
  source.guessed: <digits>
  labelled.written: <base> <digits> | <digits> <base>
  labelled.relabelled: <base> <prefixed>
  question.rebase: <source:prefixed>
