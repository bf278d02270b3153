words:
  filler: [the]
  margin: [what, whats, "'s", is, are, was, will, would, be, it, that, does, do, how much, please, pls, thanks, hey, hi, ok, so, quick,
           can you, could you, tell me, give me, show me, help me, do you know, i need, i want, for me, calculate, calc, compute,
           evaluate, find, get, determine, work out, figure out, equal, equals, equal to, make, makes, come to, result of, value of,
           answer to, exactly, roughly, approximately, about, again, just, quickly, me, you, can, could, know, to know, remind me, look up,
           check, um, well, and, then, actually, come out to, works out to, gives, give, "'ll", "'d", like, of, all, which, write, put, list]
