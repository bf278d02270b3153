# Model-written. docs/reasoning.md describes the format.
concepts:
  unit operation: {names: [单元操作]}
  distillation: {names: [精馏], is_a: [unit operation], depends_on: [reflux ratio, boiling point]}
  reflux ratio: {names: [回流比]}
  gas absorption: {names: [气体吸收], is_a: [unit operation]}
  adsorption: {names: [吸附], is_a: [unit operation]}
  crystallisation: {names: [结晶, crystallization], is_a: [unit operation]}
  filtration: {names: [过滤], is_a: [unit operation]}
  heat exchanger: {names: [换热器], depends_on: [heat transfer]}
  fouling: {names: [结垢], causes: [poor heat transfer]}
  poor heat transfer: {names: [传热变差]}
  Reynolds number: {names: [雷诺数], depends_on: [viscosity, density, velocity]}
  viscosity: {names: [黏度, 粘度]}
  centrifugal pump: {names: [离心泵]}
  impeller: {names: [叶轮], part_of: [centrifugal pump]}
  low suction pressure: {names: [入口压力过低], causes: [cavitation]}
  cavitation: {names: [汽蚀, 气蚀], causes: [impeller damage, excessive vibration]}
  impeller damage: {names: [叶轮损坏]}
  sudden valve closure: {names: [阀门突然关闭], causes: [water hammer]}
  water hammer: {names: [水锤]}
  chemical reactor: {names: [反应器]}
  plug flow reactor: {names: [平推流反应器], is_a: [chemical reactor]}
  stirred-tank reactor: {names: [搅拌釜式反应器], is_a: [chemical reactor]}
