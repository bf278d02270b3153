# The keys are explained in ../zh/conversation.yaml.
why: [« why », « why is that », "« why's that »", « but why », « and why », « why so », « how come », « and why is that », « why does that happen »,
      « what causes that », « what causes this »]
pronouns:
  thing: [it, they, them, that », this »]
  its: [its, their]
  person: [he, she, him]
  persons: [his, her]
  nothing: [does it take, time is it, day is it, date is it, year is it, is it true, is it possible, is it safe to, is it ok, is it okay, does it follow,
            does it mean, does it cost to, is it necessary, is it legal, is it allowed, it is, is it better to, is it a good idea]
ellipses:
  frame: [« what about, « how about, « and what about, « and for, « and]
openers: [« and, « so, « but]
asking: [what, how, who, when, where, why, which, is, are, does, do, if]
asking_who: [« who]
connecting: [then, but, than, much, many, not]
clause_ends: [because, due to, "."]
aspects: [disadvantage, advantage, drawback, downside, benefit, pros, cons, purpose, price, cost, example, risk, consequence, remedy, fix,
          default port, warranty, address]

messages:
  its: "{topic}'s"
  why: "Why: {claim}?"
  why_so: Why {claim}?
  why_that: What causes {claim}?
  about: "{question} of {topic}?"
  aspect: What is the {aspect} of {topic}?
