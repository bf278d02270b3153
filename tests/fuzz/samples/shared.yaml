pack: shared  # a stand-in, since linking the real one would take most of each run
quantities:
  length: {unit: m, min: 0, plain: true}
  height: {is: length, names: [高, height]}
  area: {unit: m**2}
  volume: {unit: m**3}
  mass: {unit: kg}
  time: {unit: s}
