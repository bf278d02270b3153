# The keys are explained in ../zh/reasoning.yaml.
modes:
  why: [why, how come]
  causes: [what causes, what caused, what can cause, what could cause, what might cause, what would cause, what is causing,
           "what's causing", what could be causing, what leads to, what led to, what makes, root cause, root cause of,
           the cause of, the reason for, the reason that, the reason, possible causes of, common causes of, « causes of]
  effects: [what happens if, what happens when, what will happen if, what would happen if, consequence of, the effect of,
            the result of, lead to », cause », result in », lead to what, cause what]
  procedure: [how to, how do i, how do you, how do we, how can i, how should i, steps to, procedure for]
claims:
  forward: [cause, lead to, result in, trigger]
  backward: [caused by, due to, because of]
yes_or_no: [« can, « could, « does, « do, « did, « will, « would, « is, « are, « was, « may]
padding: [« what, "« 's", « is, « are, « was, « were, « do, « does, « did, « can, « could, « would, « will, « the, « a, « an, « my, « our,
          « please, « me, « of, « to, « for, « tell me, « help me, « i, « you, « how, « should, « about, « main, « key, « we, « it, « when, « if, be », is », are », eventually »,
          ultimately », please », it », how do i », how can i », how to », the », for », to », do »]
comparing:
  around: [difference between, « compare, comparison of, comparison between, differ », different », compare »,
           « contrast, distinguish between, which is better, tell apart]
  before_aspect: [differ in]
  between: [vs, vs., versus, differ from, different from, compare with, compare to, compared with, compared to]
joining: [and, with, or, ","]
aspects:
  after: [in, in terms of, regarding, "'s"]
  before: [of]
contrasting: [unlike, whereas, while, differ, difference, compared, in contrast, but]
defining: [what is]
sequels: [then what, and then, what then, what happened next, what happened then, what happened after that, what next, "what's next",
          what comes next, after that, and later, next step, what happened later, afterwards]
afterwards: [then, later, afterwards, after that, next, subsequently, finally, eventually]
idle: [keep, keeps, kept, always, suddenly, constantly, lately, recently, so, too, very, really, become, becomes, getting, problem,
       issue, located, location, based, work, works, person, whose, which, who, where, likely, running, run, sometimes]
answer_classes: [city, town, country, state, region, floor, building, room, language, year]
placing: [located, location, based, address, floor, building, room, headquartered, situated, is in, are in, sits, street]
negations:
  negation: [not, "n't", cannot, never, "no", fail to]
than:
  than: [than]
pointing: [« the, « this, « that, « these]
circumstances: [for, during, after, before, at, "on", within, until]
showing: [can, for example, for instance, shows]
referring_back: [« he, « she, « it, « they, « his, « her, « its, « their]
paraphrases:
  - [not, cannot, "can't", "won't", "doesn't", "don't", "isn't", "didn't", fail to, unable, "no"]
  - [unreachable, cannot be reached, cannot connect, "can't connect", "can't reach", cannot reach, "won't connect", not connect]
  - [overheat, overheats, overheating, overheated, too hot, hot, high temperature, temperature rise]
  - [rise, rises, rising, rose, increase, increased, high, higher, excessive, elevated]
  - [drop, drops, dropping, fall, falls, fell, decrease, reduced, low, lower, insufficient]
  - [clogged, blocked, blockage, clog, obstructed, plugged]
  - [leak, leaking, leakage]
  - [noisy, noise]
  - [slow, slowly, sluggish]
  - [worn, wear]
  - [down, outage, downtime, offline]
  - [fail, failed, failure, failing]
  - [lead, leads, led, leader, head, headed, heads]
  - [maker, manufacturer, manufactured, made, make, makes, built]
  - [supplier, vendor, supplied, supplies]
  - [manager, boss, supervisor, reports to]
  - [author, wrote, written]
  - [owner, owned, owns]
endings: ["", e, r, er, or, ier, i, y, d, ed, ion, ment, age]  # by which two stems of one word may differ
generic_methods:
  five_whys: [five whys, 5 whys, 5whys, 5-why]
  fishbone: [fishbone, ishikawa]
  pdca: [plan-do-check-act, deming cycle]
binding:
  copula: [is, are, was, were]
  agent: [by]
  glue: [the, in, at, "on", to, for, from, model, type, called, named, uses, use, located, based, belongs, works, member, currently,
         now, dr, mr, ms, mrs]
  owning: [of, "'s"]
stops: [but, while, which, who, since, after, before, not, all, each, every]
titles: [engineer, manager, director, professor]
role_endings: [er, or, lead, head]
roles: [supplier, vendor, maker, manufacturer, manager, lead, owner, boss, supervisor]
explaining: [because, due to, so that, in order to, since, reason, therefore, as a result, to prevent, to avoid, to keep, otherwise, caused by]
counting: [one, two, three, four, five, six, seven, eight, nine, ten, twelve, half, twice, once, dozen, hundred, thousand, million, free, "no", none,
           all, every]
nesting: [of, "'s", that, which, who, whose, where, by, in, for]
tools:
  conversion: [convert, conversion]
  calendar: [leap year, working day]

messages:
  IS_A: "{source} is a kind of {target}."
  PART_OF: "{source} is part of {target}."
  DEPENDS_ON: "{source} depends on {target}."
  CAUSES: "{source} causes {target}."
  line: "{label}: {text} [{number}]"
  cause: Cause
  deeper_cause: ↳ Behind that
  effect: Effect
  further_effect: ↳ In turn
  principle: Principle
  evidence: Evidence
  procedure: Steps
  link: Via
  answer: Answer
  contrast: In contrast
  one_sided: "I don't know. The sources say nothing of {absent}, so there is nothing to compare."
  plan: "{name}: {subject}"
  gap: "{label}: (no evidence)"
  see: See
  no_sequel: I don't know. The source does not say what came next.
  confirmed: "Yes.\n{text}"
  on_the_contrary: "The sources say the opposite.\n{text}"
  reversed: The question assumes the opposite of what the sources say.
  ambiguous: More than one trail fits the question, and they end differently.
  next_formula: "Next: given the numbers, the formula {formula} applies."
  next_conversion: "Next: given a number and its unit, it can be converted."
  next_calendar: "Next: given a date, it can be worked out."
