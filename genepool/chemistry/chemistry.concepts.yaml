# Model-written. docs/reasoning.md describes the format.
concepts:
  atom: {names: [原子], part_of: [molecule]}
  molecule: {names: [分子]}
  electron: {names: [电子], part_of: [atom]}
  chemical bond: {names: [化学键]}
  ionic bond: {names: [离子键], is_a: [chemical bond], depends_on: [electronegativity]}
  covalent bond: {names: [共价键], is_a: [chemical bond], depends_on: [electron]}
  hydrogen bond: {names: [氢键], depends_on: [electronegativity]}
  electronegativity: {names: [电负性]}
  metal: {names: [金属]}
  iron: {names: [铁], is_a: [metal]}
  copper: {names: [铜], is_a: [metal]}
  zinc: {names: [锌], is_a: [metal]}
  aluminium: {names: [铝, aluminum], is_a: [metal]}
  reactivity: {names: [活泼性, 活泼, reactive], depends_on: [activity series]}
  activity series: {names: [金属活动性顺序], depends_on: [electrode potential]}
  electrode potential: {names: [电极电势]}
  chemical reaction: {names: [化学反应]}
  redox reaction: {names: [氧化还原反应], is_a: [chemical reaction], depends_on: [electron]}
  displacement reaction: {names: [置换反应], is_a: [redox reaction], depends_on: [activity series]}
  combustion: {names: [燃烧], is_a: [redox reaction, exothermic reaction]}
  exothermic reaction: {names: [放热反应], is_a: [chemical reaction]}
  incomplete combustion: {names: [不完全燃烧, 燃烧不完全], is_a: [combustion], causes: [carbon monoxide]}
  carbon monoxide: {names: [一氧化碳]}
  reaction rate: {names: [反应速率], depends_on: [activation energy, catalyst]}
  activation energy: {names: [活化能]}
  catalyst: {names: [催化剂, 触媒]}
  corrosion: {names: [腐蚀], is_a: [redox reaction]}
  rusting: {names: [生锈], is_a: [corrosion]}
  galvanic cell: {names: [原电池], depends_on: [redox reaction, electrode potential]}
  hard water: {names: [硬水], causes: [limescale]}
  limescale: {names: [水垢], is_a: [fouling]}
