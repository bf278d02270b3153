# The keys are explained in ../zh/query.yaml.
asking:
  date: [when, what year, which year, what date, which date, what day, which day, what month, which month, what time,
         what century, which century, what decade, which decade]
  duration: [how often, how soon, how frequently, how quickly, how much time]
  number: [how many, how much, how long, how old, how far, what percentage, what percent]
  measure: [how big, how large, how high, how tall, how heavy, how wide, how deep, how fast, how hot, how thick]
  person: [who, whom, whose]
  place: [where]
  selecting: [what, which, what kind of, what type of, what sort of]
  other: [why, how, tell me about, explain, define, describe]
implying:
  money: [cost, price, fee]
empty: [the name of, tell me, please, is, are, was, were, am, be, been, being, do, does, did, has, have, had, can, could,
        would, should, will, shall, may, might, must, a, an, the, of, in, "on", at, to, for, from, by, with, as, and, or,
        that, this, these, those, it, its, i, me, we, you, my, our, your, he, she, his, her, they, their, them, there,
        "'s", "'m", "'re", "'ve", "'ll", "'d", if, into, about, any, some, also, so, "don't", "doesn't", "didn't", "isn't",
        "aren't", "wasn't", "can't", "won't", "shouldn't", "couldn't", "hasn't", "haven't"]
light: [called, call, name, named, known, term, mean, meant, use, used, get, got, need, needed, take, make, made, go, give,
        given, happen, happened, occur, occurred, allowed, able, usually, typically, normally, generally, often, roughly,
        approximately, around, exactly, currently, one, other, another, example, besides, according, considered, thing,
        way, step, procedure, company, up, out, than, during, after, before, come, put, keep, want, difference, between,
        back, find, available, possible, supposed, exact, more, initially, originally, eventually, actually]

labelled:
  "{noun} {label}": [model, type, level, class, grade, tier, line, zone, phase, stage, version, building, room, pump,
                     unit, plan, band, error, code, port]

contrasts:
  - [[maximum, max, highest, at most, up to, largest, longest], [minimum, lowest, at least, smallest, shortest]]
  - [[input], [output]]
  - [[inlet], [outlet]]
  - [[summer], [winter]]
  - [[indoor, indoors], [outdoor, outdoors]]
  - [[domestic], [international, overseas, abroad]]
  - [[full-time], [part-time]]
  - [[weekday, weekdays], [weekend, weekends]]
  - [[maternity], [paternity]]
  - [[front], [rear]]
  - [[upload], [download]]
