# The words of questions about tables. A key under `roles` is `role [kind [sense]]`; senses are in ../data.yaml.
# A phrase may have several roles: the reading that accounts for the whole question decides.
roles:
  filler: [the, a, an, all, all the, all of the, all of, any, some, me, us, we, i, you, our, my, your, its, their, his, her,
           his or her, it, they, he, she, please, kindly, can you, could you, would you, can i, i want, i need, i would like,
           "i'd like", to know, to see, want to, do, does, did, there, here, also, as well, too, just, ever, currently, now,
           right now, still, already, so far, overall, corresponding, respective, associated, related, possible, existing,
           table, tables, database, spreadsheet, sheet, data, dataset, value, values, result, results, the results, be, been,
           being, will, would, can, up, out, either, someone, somebody, anyone, pair, pairs, pairs of, combination,
           combinations, combinations of, then, thanks, thank you, hi, hey, ok, okay, actually, specific, particular, listed,
           recorded, on record, on file, stored, available, exist, exists, individual, own, only, ones, event, events,
           amount of, at all, in the system, in our records, each time, to date, of all time, all time, got, current, one of]
  strange: [out of stock, sold out]
  both: [both]
  ask: [what, "what's", whats, find, find out, give, return, tell, get, compute, calculate, count up, report, fetch, retrieve,
        look up, provide, identify, determine, select, output, print, check, work out, pull, pull up, see, know, search for, break down, summarize, summarise, compare, tally]
  ask list: [list, show, display, what are, list of, enumerate, who are, who were]
  ask opening: [name, state, who is, who was]
  filler maybe: [type, types]
  which: [which, what, which of, which one, which ones]
  whether: [whether, if]
  of: [of]
  own: ["'s", "'"]
  with: [with, that, whom, having, has, have, had, such that, "(", for which, in which]
  with inner: [whose, which, who, where, when]
  prep: [in, for, from, at, "on", among, amongst, across, during, within, into, inside, as, about, through, throughout, via,
         out of]
  prep maybe: [under, over]
  is: [is, are, was, were, "=", ":", equals, equal, equal to, equals to, exactly, "'re"]
  named: [named, called, titled, entitled, known as, labelled, labeled, marked, marked as]
  by: [by, according to, based on, in terms of, grouped by, group by, broken down by, split by, breakdown by]
  to: [to, "-", "~", through, until, till, thru]
  and: [and, "&", as well as, along with, together with, plus, but, alongside, versus, vs]
  or: [or]
  comma: [","]
  stop: [., "?", "!", ;]
  not: [not, never, "don't", "doesn't", "didn't", "isn't", "aren't", "wasn't", "weren't", "hasn't", "haven't", non, other than,
        except, except for, excluding, exclude, apart from, besides, outside, outside of, "!=", "<>", ≠, not yet, nobody, no one, none, neither, nor]
  not lacking: ["no", without, lacking, missing, none of, zero]
  empty: [empty, blank, "null", missing, unknown, not set, not filled in]
  each: [each, every, per, for each, for every, each of]
  respectively: [respectively, separately]
  distinct: [distinct, different, unique, various, distinctive, without duplicates, no duplicates, without repetition]
  everything: [all information, all info, all the information, all the info, all details, all the details, details, everything,
               all columns, all fields, information, info, full details]
  single: [single, at once, one time, one-time, in one go, at a time]
  again: [what about, how about, same for, same but, instead, and for, and in, what if]
  again among: [them, those, these, of them, of those, of these, among them, among those, that one]
  count: [how many, number of, numbers of, count, count of, counts of, count the number of, no. of, "# of", headcount,
          headcount of, how many times, number of times, how often]
  count kinds: [how many kinds of, how many types of, how many sorts of]
  count maybe: [number]
  counted: [count, counts]
  aggregate sum: [total, totals, sum, sum of, sum up, add up, combined, summed, cumulative, aggregate, grand total, sum total]
  altogether: [in total, altogether, in all, all together]
  aggregate avg: [average, averages, avg, mean, on average, averaged]
  extreme max: [maximum, max, maximal, highest, largest, biggest, greatest, best, peak, most highly, most high, top]
  extreme min: [minimum, min, minimal, lowest, smallest, worst]
  lofty: [highest, lowest, best, worst, top, most highly]
  extreme max many: [most, most of, most number of, most often, most frequently, busiest]
  extreme min many: [fewest, least, least number of, fewest number of, least often, least frequently]
  extreme max common: [most common, most commonly, most frequent, most popular, commonest, most used, predominant]
  extreme min common: [least common, least frequent, least popular, rarest, least used]
  extreme max age: [oldest, eldest, most senior]
  extreme min age: [youngest]
  extreme max time: [latest, newest, most recent, most recently, last]
  extreme min time: [earliest, first]
  extreme max price: [most expensive, priciest, dearest, costliest, most costly]
  extreme min price: [cheapest, least expensive]
  extreme max pay: [highest paid, best paid, top paid, richest]
  extreme min pay: [lowest paid, least paid, worst paid]
  extreme max height: [tallest]
  extreme min height: [shortest]
  extreme max weight: [heaviest]
  extreme min weight: [lightest]
  extreme max length: [longest, farthest, furthest]
  extreme min length: [shortest, nearest]
  extreme max speed: [fastest]
  extreme min speed: [slowest]
  extreme max population: [most populous, most populated]
  extreme min population: [least populous, least populated]
  extreme max sales: [best selling, best-selling, top selling, top-selling, sold the most, sells the most, sold most, sells best]
  top max: [top]
  top min: [bottom]
  than: [than]
  compare >: [more, greater, higher, larger, bigger, over, above, exceed, exceeds, exceeding, exceeded, beyond, in excess of, ">"]
  compare <: [less, fewer, lower, smaller, under, below, "<"]
  compare >=: [at least, greater than or equal to, more than or equal to, equal to or greater than, at or above, ">=", ≥]
  compare <=: [at most, up to, less than or equal to, equal to or less than, at or below, "<=", ≤]
  compare in: [exactly, only, just]
  compare > time: [after, later, newer, more recent, more recently]
  compare < time: [before, earlier, prior to]
  compare >= time: [since, on or after, in or after, starting from]
  compare <= time: [until, till, up to, on or before, in or before, up until]
  compare > age: [older]
  compare < age: [younger]
  compare > price: [more expensive, dearer, pricier]
  compare < price: [cheaper, less expensive]
  compare > height: [taller]
  compare < height: [shorter]
  compare > weight: [heavier]
  compare < weight: [lighter]
  compare > length: [longer]
  compare < length: [shorter]
  bound >=: [or more, or above, or higher, or greater, or over, and above, and over, and up, +]
  bound <=: [or less, or fewer, or below, or lower, or under, and below, and under]
  bound >= age: [or older, and older]
  bound <= age: [or younger, and younger]
  bound >= time: [or later, or after, onwards, onward, and later]
  bound <= time: [or earlier, or before, and earlier]
  between: [between, in the range, ranging from, in the range of]
  pattern contains: [contain, contains, containing, include, includes, including, substring, like, the word, the letter,
                     the string, the text, the phrase, mention, mentions, mentioning]
  pattern starts: [start with, starts with, starting with, begin with, begins with, beginning with]
  pattern ends: [end with, ends with, ending with, end in, ends in, ending in]
  sort: [sort, sorted, order by, ordered by, order the results, order them, order it, in order, in the order, ranked, arrange,
         arranged, sorting]
  sort maybe: [order, ordered, rank]
  direction ascending: [ascending, ascendingly, asc, increasing, ascending order, increasing order, low to high, lowest to highest,
                        smallest to largest, small to large, least to greatest, least to most, lowest first, smallest first]
  direction descending: [descending, descendingly, desc, decreasing, descending order, decreasing order, reverse, reversed,
                         reverse order, high to low, highest to lowest, largest to smallest, large to small, greatest to least,
                         most to least, highest first, largest first, biggest first, z to a]
  direction alphabetical: [alphabetical, alphabetically, alphabetic, alphabetical order, alphabetic order, lexicographical,
                           lexicographic, lexicographical order, lexicographic order, a to z]
  direction descending age: [old to young, oldest to youngest, oldest to the youngest, oldest first]
  direction ascending age: [young to old, youngest to oldest, youngest to the oldest, youngest first]
  direction descending time: [newest first, latest first, most recent first, newest to oldest, latest to earliest]
  direction ascending time: [chronological, chronologically, chronological order, earliest first, earliest to latest]
  direction descending price: [most expensive first, most expensive to cheapest]
  direction ascending price: [cheapest first, cheapest to most expensive]
  grain year: [year, years]
  grain quarter: [quarter, quarters]
  grain month: [month, months]
  grain day: [day]
  grain year each: [yearly, annually]
  grain quarter each: [quarterly]
  grain month each: [monthly]
  grain day each: [daily]
  unit: [times, time, rows, row, records, record, entries, entry, lines, items, item, units, pieces, people, persons]
  unit _ age: [years old, year old, years of age, years]
  unit _ money: [dollars, dollar, yuan, euros, rmb, usd]
  filler sign: [$, ¥, €, £]
  pointer _ age: [how old]
  pointer _ money: [how much, how much money, money, spending, spend, spent]
  pointer _ price: [how expensive, cost, costs, costing, how much is, how much are]
  pointer _ pay: [earn, earns, earning, earned, makes]
  pointer _ height: [how tall]
  pointer _ weight: [how heavy, weigh, weighs, weighing]
  pointer _ length: [how long, how far]
  pointer opening place: [where]
  pointer opening time: [when]
  pointer opening person: [who, whose]
  pointer _ person: [people, persons, person]
  unit measure: [days, hours, minutes, seconds, months, points, stars, pages, degrees, kw, mb, gb]
  ask amount: [how much]
  pattern_after contains: [in it, in them]
  unit measure weight: [kg, kilograms, kilos, grams, pounds, lbs, tons, tonnes]
  unit measure length: [meters, metres, m, cm, km, miles, feet]
  lapsed: [expired, lapsed]
  operator *: [times, multiplied by]
  operator /: [divided by]
  operator -: [minus]
  regardless: [regardless of, irrespective of]
  leading: [first]
  insert: [insert, add, create, append, add a new, insert a new, create a new]
  update: [update, change, set, modify, rename, mark]
  delete: [delete, remove, erase, drop, purge, wipe]
  # Verbs that only relate one thing to another. One that could be a state of a row (cancelled, paid) must not be here.
  verb: [belong, belongs, belonging, belonged, live, lives, living, lived, reside, resides, residing, located, situated, based,
         come, comes, came, coming, go, goes, went, gone, going, work, works, worked, working, make, makes, made, making,
         produce, produces, produced, producing, create, creates, created, manufacture, manufactures, manufactured, built,
         design, designs, designed, use, uses, used, using, utilize, owns, owned, owning, hold, holds, held, holding, keep,
         keeps, kept, get, gets, getting, gotten, receive, receives, received, receiving, give, gives, given, gave, take,
         takes, took, taken, taking, done, doing, perform, performs, performed, performing, operate, operates, operated,
         operating, run, runs, ran, running, place, places, placed, buy, buys, bought, buying, purchase, purchased, ordered,
         sell, sells, sold, selling, offer, offers, offered, provide, provides, provided, supply, supplies, supplied, serve,
         serves, served, handle, handles, handled, manage, manages, managed, teach, teaches, taught, teaching, study, studies,
         studying, studied, attend, attends, attended, attending, enrol, enroll, enrolled, enrolling, registered, participate,
         participates, participated, play, plays, played, playing, show, shows, showed, shown, showing, appear, appears,
         appeared, appearing, feature, features, featured, involve, involves, involved, share, shares, shared, speak, speaks,
         spoke, spoken, speaking, write, writes, wrote, written, sing, sings, sang, sung, conduct, conducts, conducted,
         employ, employs, employed, hire, hires, hired, hiring, assign, assigned, arranged, cause, causes, caused, happen,
         happened, occur, occurs, occurred, took place, end up, ended up, support, supports, correspond, corresponds, linked,
         connected, contain, contains, containing, include, includes, including, cover, covers, found, founded, formed,
         established, opened, released, published, issued, incurred, logged, submitted, filed, claimed, generate, generated,
         bring, brings, brought, brought in, carry, carries, undergo, underwent, undergone, visit, visited, host, hosts,
         hosted, fly, flies, flew, flying, joined, join, signed up, born, left, remain, remains, remaining, fall, falls, reach,
         reached, account for, accounts for, represent, represents, stands for, spend, spends, spent, charge, charged,
         booked, entered, added, achieved, scored, recorded, sit, sits, become, became, adopt, governed, worth, dated, seen, saw, treat, treats, treated, lead, leads, led, direct, directs, coach, coaches, coached, train, trains, trained, drive, drives, drove, driven, ride, rode, rent, rents, rented, borrow, borrows, borrowed, read, reads, review, reviewed, rate, rates, develop, develops, developed, organize, organized, organised, sponsor, sponsors, sponsored, fund, funded, stay, stays, stayed, house, houses, housed, store, stores, install, installed, grow, grows, grown, compete, competed, enter, enters, possess, possesses, lease, leased, put, sent, send, sends, requested, made up, consist, consists, belonging to, participating, attached, launched, started, begun, aired, broadcast, printed, painted, composed, authored, acted, starred, starring, supervise, supervises, supervised, advise, advises, advised, moored, parked, stationed, headquartered, called at, picked, chose, chosen, took part, take part, takes part, taken part, selling, offering, providing, receiving, owning, involving, featuring, hosting, serving, managing, handling, conducting, writing, won, win, wins]
# A verb like one of these may be a state of a row, and so a filter. It is never set aside.
states: [cancel, reject, refuse, decline, deny, fail, pass, return, refund, pay, paid, owe, delay, late, expire, complete, finish,
         close, approve, accept, confirm, ship, deliver, lose, lost, damage, break, broke, broken, miss, quit, leave, resign,
         retire, fire, die, drop, stop, end, suspend, block, ban, flag, complain, dispute, default, renew, upgrade, like, love,
         hate, prefer, recommend, beat, defeat, win, won, avoid, lack, skip, ignore, forget, want, need, plan, should, must, may,
         might, almost, nearly, rarely, seldom, always, often, usually, mostly, recently, twice, again, unlike, near, against]
before_nouns: [the, a, an, any, some, all, with, their, its]
confirm: [confirm]
cancel: [cancel]
shares: {"%": 100, percent: 100}
spans: {years: [12, 0], months: [1, 0], weeks: [0, 7], days: [0, 1]}  # in months and days
scales: {k: 1000}
column_scales: {thousands: 1000, millions: 1000000}

names:  # words in the names of tables and columns
  skipped: [of, the, by, is, has, in, "on", for, a, ref, tbl, yn]
  weightless: [data, list, info, information, record, table, detail, all, other, current]
  qualifiers: [safety, minimum, planned, estimated, target, budget, reorder]  # a standard, and not the amount itself
  people: [employee, staff, student, person, people, member, patient]  # tables of them
  of_people: [gender, sex]
  births: [birth, dob, birthday, birthdate]
  states: [status]
  quantities: [quantity, qty]  # these four find a table whose amount is quantity times price ...
  prices: [price]
  amounts: [amount, total, subtotal, revenue, value, cost]
  discounts: [discount]
  line_totals: [amount]  # ... and this is what that is called
  generic: [id, code, name, number, num, "no", date, type, description, address, count, amount, total]
  ids: [id, code, "no", number, key, sku, uuid, "#"]
  row_numbers: [row, index, seq]
  labels: [name, title]
  family_names: [last name, lname, surname, family name, lastname]
  given_names: [first name, fname, given name, forename, firstname]
  person_endings: [er, or, ant, ee, ist, person, man, rep, _by, " by"]
  not_persons: [order, number, color, gender, floor, quarter, semester, center, sector, tier, fee, degree, list, plant]
  descriptions: [description, desc, details]
  times: [year, date, time]
  days: [day, month]
  ranks: [rank, ranking]
  additive: [amount, sales, revenue, quantity, qty, spent, spend, cost, expense, profit, income, total, units, hours, fee,
             payment, subtotal, turnover, value, stock, sold]
  cumulative: [sales, revenue, turnover, spent, spend]  # these mean a sum even when nothing says so
  not_additive: [price, unit, rate, average, avg, ratio, percent, per, max, min]
  not_flags: [gender, sex, id, count, number, quantity]
  affirmative: ["yes", "y", "true", t, "1"]
  negative: ["no", "n", "false", f, "0"]

messages:
  row: "{cells}"
  cell: "{name}: {value}"
  rows: "{count} rows: {preview}"
  more: "{preview}, …"
  nothing: No rows match.
  count: count
  count_of: number of {name}
  sum_of: total {name}
  avg_of: average {name}
  max_of: highest {name}
  min_of: lowest {name}
  year: year
  quarter: quarter
  month: month
  day: day
  read_as: “{words}” is taken as {name}
  in_unit: "{name} is in {unit}"
  only_present: groups with no rows in {name} are left out
  set_aside: “{words}” is set aside as only relating the things named, and filters nothing
  mixed: "{name} has cells that are not numbers, so it is text and cannot be added up or compared."
  row_by: the row is found by {cells}
  ignored: "these words fit nothing in the table and are set aside: {words}"
  kept: the last question's conditions on {names} still hold
  stray_alias: "columns.data.aliases: “{key}” is not a table or column, so its aliases do nothing. The nearest are {options}."
  not_admin: Only an admin key may change rows, so nothing was changed.
  summed: "{name} is added up"
  compared: it is {name} that is compared with {other}
  truncated: Only the first {count} rows are given (columns.data.max_rows).
  tied: Other rows tie with the last one given.
  unplaced: I cannot match “{words}” to a column or a value. Do you mean one of {options}?
  unclear: I cannot turn this into one query. The columns nearest to it are {options}.
  ambiguous: "That can be read in more than one way. Which do you mean: {options}?"
  too_slow: The query was stopped at the time limit (columns.data.timeout).
  failed: "The database reported: {cause}"
  unreachable: "The source {name} cannot be read: {cause}"
  read_only: "{name} is read-only, so nothing was changed. To allow changes, mark it writable under columns.data."
  insert: This would insert 1 row into {table}
  update: This would update {count} row(s) of {table}
  delete: This would delete {count} row(s) from {table}
  confirm: "{action}: {statement}. To go ahead, reply “confirm {code}”."
  untouched: No rows match, so there is nothing to change.
  written: "Done: {count} row(s) of {table} changed."
  cancelled: Cancelled. Nothing was changed.
  expired: That confirmation is unknown, used or expired. Nothing was changed.
  outdated: The data has changed since you were asked, so nothing was changed. Ask again.
