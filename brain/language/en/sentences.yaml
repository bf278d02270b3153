abbreviations: [mr, mrs, ms, dr, prof, st, mt, jr, sr, vs, gen, approx, ca, cf, e.g, i.e, incl, excl, dept, lt, col, capt]
before_numbers: ["no", nos, fig, figs, eq, vol, rev, ver, sec, art, ch, p, pp, para, max, min, ext, tel, c, ref,
  jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec]
