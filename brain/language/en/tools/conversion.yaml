kilobyte: 1000
symbols: {mile: mi, yard: yd, nautical_mile: nmi, hectare: ha, acre: ac, jin: jin,
          liang: liang, li: li, chi: chi, cun: cun, mu_land: mu, metric_horsepower: PS, light_year: ly, fluid_ounce: fl oz}

words:
  margin: [how far, how long, how heavy, how tall, how fast, how hot, how big, convert, change, express, turn, i, am, "'m", i weigh, my, there]
  subject: [tire pressure, tyre pressure, pressure, temperature, height, weight, speed, distance, length, area, volume, oven, torque, power]
  stuff: [of water, of milk, of flour, of sugar, of land, of fuel, of gas, of data, tall, long, high]
  into: [to, in, into, as, converted to, expressed in, is how many, equals how many, are how many, is what in, is how much in, equal how many]
  sign: {1: [plus], -1: [minus]}
  scale: {degF: [f], degC: [c]}

rules:
  amount.measured: (a|an) <unit>
  source: <subject> [is|of] <amount> | <amount> <stuff>
  unit.one_name: <name:scale>
  question.convert: |
    <source> <idle> (in|how many) <target:unit>
    (what|which) <target:unit> [temperature] is <source>
    how many <target:unit> [are|is] [there] (in|is|are|to|make|makes|make up|equal|equals|go into|are equal to) <source>
    how many <target:unit> (does|do) <source> (equal|make|have|hold)
    how many <target:unit> [are] [there] per <source:one>
    <target:unit> in <source>
  amount.feet: <feet:number> ' [<inches:number> ["|'']]
  one.measured: <unit>
  question.convert_mixed: <source> <into> <target:unit> and <minor:unit>
  question.unitless: convert <number> (to|into) <target:unit>
