# How documents are laid out. In the patterns, N stands for a number in digits or numerals.
divisions:  # numbered parts, each with its rank: a lower one contains a higher one
  '(?:Part|PART) N\b': 1
  '(?:Chapter|CHAPTER|Appendix|APPENDIX|Annex|ANNEX) (?:N|[A-Z])\b': 2
  '(?:Section|SECTION) N\b': 3
  '(?:Article|ARTICLE) N\b': 4
steps: ['(?:Step|STEP) N\b[.:]?']
page_numbers: ['(?:[Pp]age )?N(?: ?(?:of|/) ?N)?']
# A cell that ends in one of these names its column. They settle whether a table of two columns has a header.
column_words: [action, amount, answer, cause, code, comment, comments, contact, cost, date, default, definition,
  description, detail, details, fee, function, id, interval, item, limit, meaning, model, name, note, notes, number,
  owner, parameter, price, property, quantity, range, rate, remarks, remedy, requirement, result, setting, size,
  solution, specification, status, term, time, type, unit, value, values]
names_value: ": "
between_cells: "; "
