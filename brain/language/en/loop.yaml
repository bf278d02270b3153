wording:
  anxious: [
    urgent, urgently, asap, hurry, right now, quick please, help me, please help, panic, panicking, anxious, worried,
    scared, afraid, desperate, stressed, freaking out, frustrated, frustrating, fed up, running out of time,
    no time left, what do i do, still not working, still doesn't work, still broken, nothing works, i already asked,
    i already told you, just tell me, just answer, for the last time, come on, damn, wtf, ugh, "!!", "??", "?!", "!?",
  ]
  # Longer phrases in which those words are only the subject matter.
  calm: [kernel panic, panic bar, panic button, urgent care, urgent order, urgent flag, urgent pointer, stressed member,
         pre-stressed, help me understand, time right now, is it right now]
messages:
  next: "Next: {step}"
  use: use it; `trace` shows how it came about.
  check: heed the warning before you use it.
  supply: "ask again, with: {missing}."
  choose: "ask again, with one of: {options}."
  confirm: reply with the confirmation {confirmation} to go ahead.
  rephrase: ask again, with what is missing.
  deepen: "`summon` the loop on it, or supply the answer with `add_document` or `teach`."
  footer: "confidence {confidence:.2f} · {column} · trace {trace}"
