# Model-written. docs/reasoning.md describes the format.
concepts:
  atomic nucleus: {names: [原子核], part_of: [atom]}
  neutron: {names: [中子], part_of: [atomic nucleus]}
  proton: {names: [质子], part_of: [atomic nucleus]}
  radioactive decay: {names: [放射性衰变], causes: [decay heat, ionising radiation]}
  alpha decay: {names: [α衰变], is_a: [radioactive decay]}
  beta decay: {names: [β衰变], is_a: [radioactive decay]}
  decay heat: {names: [衰变热]}
  ionising radiation: {names: [电离辐射, ionizing radiation]}
  gamma ray: {names: [γ射线, 伽马射线], is_a: [ionising radiation, electromagnetic wave]}
  nuclear reaction: {names: [核反应]}
  nuclear fission: {names: [核裂变], is_a: [nuclear reaction], depends_on: [neutron]}
  nuclear fusion: {names: [核聚变], is_a: [nuclear reaction]}
  chain reaction: {names: [链式反应], depends_on: [nuclear fission]}
  nuclear reactor: {names: [核反应堆], depends_on: [chain reaction]}
  pressurised water reactor: {names: [压水堆, PWR], is_a: [nuclear reactor]}
  boiling water reactor: {names: [沸水堆, BWR], is_a: [nuclear reactor]}
  control rod: {names: [控制棒], part_of: [nuclear reactor]}
  neutron moderator: {names: [慢化剂], part_of: [nuclear reactor]}
  tokamak: {names: [托卡马克], depends_on: [nuclear fusion]}
