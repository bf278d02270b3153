pack: rooms
bodies:
  indoor: {names: [室内, indoor], subscript: i, order: first}
  outdoor: {names: [outdoor], hints: [外], state: true}
quantities:
  air: {unit: m**3/hour, names: [新风量], min: 0, show: [L/s], bare: L/s, bare_from: 3}
  ceiling: {is: height, symbol: H, max: 30, part_of: length, needs_name: true}
  co2: {unit: ppm, above: 0, default: 400, also: [CO2]}
  output: {unit: L/hour, root: smallest, once: true}
extends:
  area: {hints: [floor]}
formulas:
  - {id: room, equation: volume = area * ceiling, for_each: {indoor: [volume]}, when: [room], regardless_of: [mass]}
  - {id: dilution, equation: output = air * (indoor.co2 - outdoor.co2), requires: [indoor.co2 > outdoor.co2]}
tables:
  rooms: [{names: [hall], values: {ceiling: 4 m, indoor.co2: 900}}]
