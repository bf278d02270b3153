# What pint does not know about units.
defined:
  money: "[currency]"  # every currency counts as one of these, so two of them must never meet in one sum
  CNY: money
  USD: money
  EUR: money
  GBP: money
  jiao: 0.1 * CNY
  cent: 0.01 * USD
  jin: 500 * gram
  liang: 50 * gram
  li: 500 * meter
  qian: 5 * gram
  zhang: 10 * meter / 3
  chi: meter / 3
  cun: meter / 30
  mu_land: 2000 / 3 * meter ** 2
  pingfang: meter ** 2
  tenth: "0.1"
  fold: "1"
  pcm: "1e-5"
  psia: psi
  bara: bar
  psig: psi
  barg: bar
  kPag: 1000 * pascal
  MPag: 1000000 * pascal

loose: [pingfang]  # 2.5平方 of wire is mm², 90平方 of floor m²: a quantity's `bare` unit decides
weights: {tonne: force_metric_ton, kg: kgf}  # 吊3吨: with a word for a force, a mass stands for its weight
counted:  # what a count does to an amount in units like these
  adding: [kg, N, W, m**3]  # multiplies it: 12盏40W
  adding_up: [m, J, s]      # multiplies it only after "each": 150次，每次4cm
  combining: [ohm, F, H, C] # repeats it, since the sum depends on how they are joined
levels: [dB, dBm]  # logarithmic, so they are carried as plain numbers and converted by formulas

kinds:  # a unit that has one of these on top measures this kind of quantity
  angle: [radian, degree, turn, revolutions_per_minute, revolutions_per_second]
  frequency: [hertz]
  activity: [becquerel, curie]
  absorbed_dose: [gray, rads]
  equivalent_dose: [sievert, rem]
  gauge: [psig, barg, kPag, MPag]
  absolute: [psia, bara]
  difference: [delta_degree_Celsius, delta_degree_Fahrenheit]
  ratio: [percent, permille, tenth, ppm]
  apparent_power: [volt_ampere]
  CNY: [CNY, jiao]
  USD: [USD, cent]
  EUR: [EUR]
  GBP: [GBP]
times: [hour, minute, day, week, month, year]    # over another time, as in hours a day
forces: [newton, force_pound, force_kilogram, kip]  # times a length, a torque

symbols: {degC: ℃, delta_degC: ℃, degF: ℉, delta_degF: ℉, degree: °, radian: rad, rads: rad, percent: "%",
          hour: h, minute: min, second: s, day: d, year: yr, month: mo, inch: in, tonne: t, turn: r, gallon: gal,
          meter: m, kilogram: kg, force_metric_ton: tf, money: ¤, CNY: 元, jiao: 角, jin: 斤, liang: 两, pingfang: 平方, li: 里, qian: 钱, zhang: 丈, chi: 尺, cun: 寸, mu_land: 亩,
          tenth: 成, fold: ×, count: "1", dimensionless: ""}

# A unit and a quantity of different kinds never go together. If only one of them has a kind they do, except that
binding: [energy_density, share_of_time, angle, dB, dBm, gauge, absorbed_dose, equivalent_dose]  # these units measure only their own kind
demanding: [energy_density, apparent_power, share_of_time, angle, dB, dBm, absorbed_dose, equivalent_dose]       # and these quantities take only their own units

# Results in these units are shown with the prefix that suits their size.
scaled: {A: umk, V: umk, ohm: mkM, F: pnum, H: num, C: num, W: umkMG, VA: kM, Hz: kMG, Pa: kMG, N: kM, J: umkMG, Bq: kMGT,
         Gy: um, Sv: um, eV: kMG, mol: umk}
