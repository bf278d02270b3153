# What the signs of an argument are taken to be worth before any case is seen. Model-written.
# There are few cases, so fit_calls.py draws the weights towards these rather than towards nothing.
missing: -1.5
default: -0.5
choice: 3
akin choice: 1.5
example: 3.5
akin example: 0.5
flag: 0.5
"flag: by its name": 2
"choice: words": 1
"choice: denied": -3
"choice: a little word": -1
"example: part of more": -1.5
"example: part of a name": -2
"example: the tool's own word": -1
list: 2
cuts a list: -3
converted: 0.5
name next before: 2.5
name next after: 2
name near before: 1
name near after: 0.7
description next before: 1
description next after: 1
another's name next before: -1
another's name next after: -0.7
labelled plainly: 2
labelled for another: -2
same role: 2
opposite role: -3
after called: 2
same kind: 2.5
same kind, and it is plain to see: 1.5
kind as described: 1.5
kindred kind: 1
another kind: -2
unasked, and it is plain to see: -2
no sign of a plain kind: -2.5
same measure: 1.5
measure as described: 1
another measure: -1.5
same unit: 2
another unit: -1.5
out of range: -2
times a year: 5
a period for something else: -2
same place in order: 0.7
number in a word: -2
the tool's own number: -2.5
part of a quotation: -3
part of a literal: -3
part of a moment: -3
spills over: -2
is better read otherwise: -2
"text: quoted": 2.5
"text: literal": 1
"text: name": 1
"text: phrase": -0.5
"text: rest": -4
"text: unit": -0.5
"text: number": -1.5
"text: optional": -1.5
rest for text: 3
"rest: after an opener": 2
"name: capital before": -2.5
"name: capital after": -2.5
"name: cuts a name at of": -1.5
"name: cuts a known value": -1.5
"name: parts a brand from its model": 2.5
"name: has a comma": -2
"name: has another link": -1.5
"name: the tool's own words": -1.5
"name: only its name": -2
"name: closes with its name": 1
"name: opens with its name": 0.7
"phrase: loose word before": -1
"phrase: loose word after": -1
"phrase: capital before": -1
"phrase: capital after": -1
"phrase: the tool's own words": -2
"phrase: only its name": -2
"phrase: has a verb": -1.5
"phrase: has a light word": -1
"phrase: has another link": -1.5
"phrase: has a quantity": -1.5
"phrase: mixes cases": -1
"phrase: cuts a known value": -1.5
"phrase: closes a clause": 0.5
"name: takes in another value": -3
"phrase: takes in another value": -2
twins out of order: -2
twins of different forms: -1
