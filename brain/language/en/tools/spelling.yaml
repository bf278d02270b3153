places: {1000000000000000: quadrillion, 1000000000000: trillion, 1000000000: billion, 1000000: million, 1000: thousand, 100: hundred}

words:
  margin: [write, write out, convert, how do you write, how do i write, say, how do you say]

rules:
  question.capitals: <number:cheque> [yuan] (in|to) (chinese capitals|rmb capitals|chinese financial numerals|chinese uppercase)
  question.chinese: <number> (in|to) chinese [numerals|characters]
  question.english: <number> (in|to|into) [english] words | spell [out] <number> [in words]
  question.roman: <number> (in|to|into|as|as a) roman [numeral|numerals] | roman (numeral|numerals) for <number>
  question.from_roman: roman (numeral|numerals) <letters> [(in|to|as) [a] (number|numbers|decimal|digits)] | <letters> (in|from) roman numerals
