# The words by which a request is matched to a tool and its parameters. Model-written.

# Besides the empty words of query.yaml: words that are never a value, nor a sign of what is wanted.
empty: [what, which, who, whom, whose, where, when, why, how, much, many, please, us, him, not, "no", but, than, then, each, every, all,
        over, under, between, within, near, nearby, around, after, before, during, through, via, per, across, against, along, onto,
        without, until, till, since, while, up, out, "off", down, back, only, just, very, too, both, such, there, here, s, t, d, m, ll,
        ve, re, don, doesn, let, hi, hey, hello, thanks, thank, kindly, like, want, need, wanna, know, tell, help, given, using,
        based, including, assuming, regarding, called, named, titled, entitled, specific, specified, particular, certain, vs, versus,
        e, g, etc, optional, default, defaults, function, provided, whether, also, exactly, approximately, well, either, wonder,
        wondering, curious, something, anything, someone, able, way, going, really, kind, sort, towards, toward, among, away, ago]
# Verbs that ask for anything at all, so that they say nothing about which tool is meant.
asking: [get, find, fetch, retrieve, look, lookup, show, give, provide, return, calculate, calc, calculator, compute, determine, check,
         see, obtain, display, work, figure, perform, use, do, pull, grab, query, info, information, detail, data, finder, tool, api]
# Other verbs, which end a value.
verbs: [search, list, locate, identify, estimate, predict, forecast, generate, create, make, build, convert, translate, book, reserve,
        order, buy, sell, send, add, put, set, remove, delete, cancel, update, change, turn, switch, open, close, read, write, save, run,
        play, schedule, remind, recommend, suggest, analyze, analyse, compare, solve, evaluate, draw, plot, simulate, track, take, go, move,
        start, begin, stop, serve, offer, accept, include, contain, feature, happen, occur, discover, invent, win, won, made, wrote,
        written, built, sold, held, found, known, cook, bake, prepare, live, stay, travel, fly, drive, visit, watch, listen, say, said,
        sing, paint, weigh, cost, pay, grow, reach, keep, rent, ship, transfer, rank, sort, count, pick, plan, arrange, suit, suitable,
        available, eat, apply, follow, consider, suppose, assume, leave, depart, arrive, roll, mix, print, summarize, summarise, explain]
# Words that are seldom a value, and cost little when no tool accounts for them.
light: [best, top, good, great, latest, recent, current, currently, new, next, last, past, upcoming, most, more, popular, famous, major,
        main, total, overall, average, different, various, common, nearest, closest, local, possible, expected, right, now, today, full,
        detailed, brief, some, few, one, first, second, other, same, number, value, amount, name, type, result, option, place, thing,
        people, person, time, about, least, exact, final, following, quick, quickly, nice, old]
# What may stand between a parameter's name and its value.
glue: [of, is, are, was, be, as, at, to, "=", ":", the, a, an, being, equal, equals, set, called, named, titled, number, "no", "#", about,
       around, "(", "$", s, "'", '"', id, value, code, only]
joining: [with, of, the, and, de, la, del, da, van, von, for, in, "on", "&", a, to, at, du, le]  # inside a name
and: [and, or, "&"]
negations: ["no", not, without, "don't", "doesn't", never, exclude, excluding, skip, omit, non, disable, disabled, "off", ignore, avoid, "false"]
examples: [e.g., eg, e.g, such as, like, for example, for instance, example, examples, options, include, includes, either, one of, can be,
           could be, supports, possible values, choices, values are]
defaults: [default, defaults]
sentence_openers: [saying, that says, to say, says, stating, telling him, telling her, telling them, that, to, about, for, ":", with the text,
                   with the message, with content, containing, "on"]
multiples: {once: 1, twice: 2, thrice: 3, double: 2, single: 1, a couple of: 2, a pair of: 2, half: 0.5, fair coin: 0.5, from rest: 0, at rest: 0}
ordinals: {first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9, tenth: 10}
times_a_year: {annually: 1, yearly: 1, semi-annually: 2, semiannually: 2, quarterly: 4, monthly: 12, weekly: 52, daily: 365}
as_fraction: [decimal, fraction, between 0 and 1, 0 to 1, "0-1", proportion]
as_percent: [percent, percentage, "%", pct]
unit_after: [in, of, (]

# A word before a value, and the words by which a parameter says that it takes such a value.
roles:
  from: {before: [from, between, leaving, departing, starting, since, out of, beginning, starting at, starting on, checking in, check in],
         called: [from, start, starting, origin, source, src, base, departure, begin, initial, lower, pickup, checkin, original, old, input]}
  to: {before: [to, into, until, till, through, arriving, towards, ending, how many, checking out, check out, returning],
       called: [to, end, ending, destination, dest, dst, target, arrival, final, upper, dropoff, checkout, recipient, receiver, new,
                output, return, quote]}
  at: {before: [in, at, near, around, within, across], called: [location, city, place, region, area, country, state, venue, address, site,
       habitat, museum, store, hotel, directory, folder, league, language]}
  by: {before: [by, starring, featuring], called: [artist, author, composer, director, actor, singer, maker, creator, painter, writer, band,
       performer, sculptor]}
  about: {before: [about, "on", regarding, related to, concerning], called: [topic, subject, query, keyword, theme, platform]}
  least: {before: [at least, more than, above, over, minimum, min, greater than, higher than], called: [min, minimum, lower, least]}
  most: {before: [at most, less than, under, below, up to, maximum, max, within, no more than, cheaper than],
         called: [max, maximum, upper, budget, limit, radius]}
  top: {before: [top, first, best, last, latest, list, show, give me, find, show me, recommend, suggest], called: [top, limit, count, results, num, k]}
  span: {before: [for, over, next, past, last, after], called: [duration, days, years, period, nights, months, hours, term, time, weeks, minutes]}

# What a question asks for, and the words by which a tool says that it gives that.
asks:
  who: {asked: [who, whom], given: [who, person, player, winner, author, artist, president, discoverer, inventor, leader, scientist, team, composer,
        champion, monarch, owner, director, contact, user, scorer, name, ruler, employee, cast, king]}
  when: {asked: [when, what year, what time, which year], given: [when, date, year, time, schedule, hours, day, history]}
  why: {asked: [why, how to, how do i, how can i, how does, how do you, how should i, explain, what is a, what is an, what causes, best way, tips],
        given: [explain, explanation, instructions, recipe, directions, guide, definition, define, route, steps, advice]}

# For several steps in one request.
then: [then, and then, and, after that, afterwards, next, finally, ";", ",", ".", also]
picks: {0: [first, "1st"], 1: [second, "2nd"], 2: [third, "3rd"], -1: [last, final]}
each: [each, every, all of them, them all, both, read them, open them, read all]
it: [it, that, them, the result, the content, the contents, the output, the text, its content, its contents]
again: [try again, try it again, again, retry, once more]
agreed: ["yes", yeah, yep, ok, okay, sure, correct, right, go ahead, do it]
cancelled: ["no", nope, cancel, never mind, forget it, stop]
failures: [no such file, not found, permission denied, access denied, enoent, eacces, timed out, unauthorized, failed to, unable to, could not,
           does not exist, is a directory, invalid argument, service unavailable]
blanks: [no results, no matches, no match, nothing found, no files]
# Verbs of tools that change something.
changing: [create, update, set, send, add, put, post, edit, run, exec, execute, move, rename, clear, buy, sell, pay, order, book, cancel, mark,
           install, upload, save, insert, append, modify, transfer, submit, archive, reserve, schedule, share, publish, copy, make]
# In the name or description of a flag, these do not say which flag it is.
flag_words: [include, is, has, use, with, show, enable, return, should, if, whether, "true", "false", flag, set, get, need, allow, result]
opposites:
  - [[buy, purchase], [sell]]
  - [[add, create], [delete, remove]]
  - [[book, reserve], [cancel]]
  - [[read], [write]]
  - [[encrypt, encode], [decrypt, decode]]
  - [[start], [stop]]
  - [[lock], [unlock]]
  - [[turn on, switch on], [turn off, switch off]]
  - [[profit, revenue], [loss]]
  - [[derivative], [integral]]
# A tool with one of these in its name is never read-only, and is called only if the request has a word for it.
destroying: [delete, remove, erase, drop, purge, destroy, kill, wipe, replace, write, overwrite, reset, rm]
forbidding: [not, "don't", dont, never, no need to, without]  # straight before an action
wondering: [how do i, how to, how can i, should i, what happens if, what if i, why, who, is it safe to, did you, did i]  # anywhere before one
looking: [get, list, read, search, find, fetch, retrieve, check, calculate, query, look, lookup, show, view]
# Exploring: what a search's parameter is called, and the words of a tool that searches everything.
queries: [query, q, keyword, keywords, question, search, term, topic, text, input]
general: [web, internet, online, google, bing, wiki, wikipedia, knowledge, base, document, doc, documentation, engine, search, page, answer,
          encyclopedia, fact, relevant, result, topic, keyword, question, anything, internal, company, article, snippet, link, kb, text, date]
small_talk: [hello, hi, hey, thanks, thank you, ping, pong, test, bye, goodbye, ok, okay, good morning, good night, how are you, who are you]
# Messages that lean on an earlier one.
pointing: [it, that, them, those, the first, the second, the third, the last, this one, that one, each, both]
varying: [and in, and, now, also, same for]
questioning: [what, why, how, who, which, where]
alarms: [error, exception, traceback, errno, fatal, failed, failure]  # with which a failure opens
operators: {"+": "+", "-": "-", "*": "*", "/": "/", ×: "*", ÷: "/", "^": "**", plus: "+", minus: "-", times: "*", multiplied by: "*", divided by: "/",
            to the power of: "**"}
# What a request says by having a value of some kind, or an operator.
implied: {expression: [math], file: [file, contents], folder: [directory], pattern: [glob, pattern, matching],
          url: [url, page], currency: [currency], language: [language],
          "+": [add], "-": [subtract], "*": [multiply], "/": [divide], "**": [power]}
# Little words around a value.
determiners: [the, a, an, "'", '"', $, my]
within_names: [of, the, de]
between_values: [in, "on", at, to, and, for]
possessives: [s, "'"]
topical: [for, of, about]
naming: [called, named, titled]
clause_openers: [tell, what]  # besides verbs
folders: [directory, folder, dir]  # a bare word next to one of these is a path
within_folders: [files in, files under, files inside, everything in]  # and so is one after these
pronouns: [one]  # no number, shortly after "the" or the like
demonstratives: [the, that, this, which]
about_the_call: [description, explanation, reason, justification]  # a harness may want each call explained
