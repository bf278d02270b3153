empty: [what, which, who, whom, whose, when, where, why, how many, how much, how long, how, what kind of, what type of,
        what year, the name of, tell me about, tell me, explain, define, please, is, are, was, were, be, been, do, does,
        did, has, have, had, can, could, would, should, will, a, an, the, of, in, on, at, to, for, from, by, with, as,
        and, or, that, this, these, it, its, i, we, you, my, our, there, "'s", called]
