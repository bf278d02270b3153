# Words met in the cells of a sheet.
totals: [total, totals, grand total, sum, average]  # the label of a row that sums the others up
also_names: [total, sum, average]                   # in a full row with records after it, these are only names
total_endings: [subtotal, sub-total]
notes: ["note:", "notes:", "source:", "*", "#", "```", prepared by, generated, exported, printed]  # how a footnote starts
blanks: ["-", "--", "–", /, n/a, na, "#n/a", "null", none, nan, "?", '\n', "#div/0!", "#value!", "#ref!"]
currencies: [$, US$, HK$, €, £, USD, EUR, GBP, CNY, RMB]
months: [january, february, march, april, may, june, july, august, september, october, november, december]
units: ["%", kg, g, t, m, cm, mm, km, h, min, s, pcs, units, days, hours, °C, kWh]  # in a row under the header
date_endings: [date, _at, _on]  # of the name of a column of dates
unnamed_tabs: [sheet]
