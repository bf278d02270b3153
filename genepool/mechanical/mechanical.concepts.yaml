# Model-written. docs/reasoning.md describes the format.
concepts:
  stress: {names: [应力], depends_on: [force]}
  strain: {names: [应变], depends_on: [stress, Young's modulus]}
  Young's modulus: {names: [弹性模量, 杨氏模量]}
  stress concentration: {names: [应力集中], causes: [fatigue crack]}
  cyclic load: {names: [循环载荷, 交变载荷], causes: [metal fatigue]}
  metal fatigue: {names: [金属疲劳], is_a: [failure mode], causes: [fatigue crack]}
  fatigue crack: {names: [疲劳裂纹], causes: [fracture]}
  fracture: {names: [断裂], is_a: [failure mode]}
  failure mode: {names: [失效形式]}
  creep: {names: [蠕变, 徐变], is_a: [failure mode], depends_on: [stress]}
  buckling: {names: [屈曲], is_a: [failure mode], depends_on: [Young's modulus]}
  wear: {names: [磨损], is_a: [failure mode]}
  bearing: {names: [轴承], depends_on: [lubrication]}
  rolling bearing: {names: [滚动轴承], is_a: [bearing]}
  plain bearing: {names: [滑动轴承], is_a: [bearing]}
  lubrication: {names: [润滑]}
  poor lubrication: {names: [润滑不足, 润滑不良, insufficient lubrication], causes: [bearing overheating, bearing noise, wear]}
  misalignment: {names: [不对中], causes: [bearing overheating, excessive vibration]}
  bearing overheating: {names: [轴承过热, 轴承发烫]}
  bearing noise: {names: [轴承异响, 轴承噪声]}
  rotor unbalance: {names: [转子不平衡], causes: [excessive vibration]}
  excessive vibration: {names: [振动过大]}
  low belt tension: {names: [皮带张力不足], causes: [belt slip]}
  belt slip: {names: [皮带打滑], causes: [belt squeal]}
  belt squeal: {names: [皮带尖叫]}
  concrete: {names: [混凝土], depends_on: [water-cement ratio]}
  reinforced concrete: {names: [钢筋混凝土], is_a: [concrete]}
  prestressed concrete: {names: [预应力混凝土], is_a: [concrete]}
  water-cement ratio: {names: [水灰比]}
