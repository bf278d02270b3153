# Code supplies `list`, two or more numbers with only separators between them, and `number`.
words:
  open: ["(", "[", "{", 【]
  close: [")", "]", "}", 】]
  dots: [..., …, ……, ......, ⋯, ···, 。。。]

rules:
  numbers: <list> | <open> <list> <close>
  measures.one: <measure>
  measures.several: <measures> <and> <measure>
  and: ", | 、"
  terms.pair: <first:number> + <last:number>
  terms.longer: <terms> + <last:number>
  question.continued: <terms> [+] <dots> [+] <last:number>
