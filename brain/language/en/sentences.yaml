abbreviations: [mr, mrs, ms, dr, prof, st, mt, jr, sr, vs, "no", fig, eq, vol, rev, gen, approx, ca, cf, e.g, i.e, u.s, u.k]
