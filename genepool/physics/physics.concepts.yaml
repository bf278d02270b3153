# Model-written. docs/reasoning.md describes the format.
concepts:
  force: {names: [作用力]}
  friction: {names: [摩擦力], is_a: [force], causes: [wear]}
  buoyancy: {names: [浮力], is_a: [force], depends_on: [density, gravitational acceleration]}
  gravity: {names: [万有引力, gravitation], is_a: [force], depends_on: [mass]}
  gravitational acceleration: {names: [重力加速度], depends_on: [gravity]}
  mass: {names: [质量]}
  density: {names: [密度], depends_on: [mass]}
  velocity: {names: [速度]}
  momentum: {names: [动量], depends_on: [mass, velocity]}
  energy: {names: [能量]}
  kinetic energy: {names: [动能], is_a: [energy], depends_on: [mass, velocity]}
  pressure: {names: [压强], depends_on: [force]}
  boiling point: {names: [沸点], depends_on: [pressure]}
  heat transfer: {names: [热传递]}
  thermal conduction: {names: [热传导], is_a: [heat transfer]}
  convection: {names: [热对流], is_a: [heat transfer]}
  thermal radiation: {names: [热辐射], is_a: [heat transfer, electromagnetic wave]}
  electromagnetic wave: {names: [电磁波]}
  refraction: {names: [折射], depends_on: [speed of light]}
  speed of light: {names: [光速]}
  Rayleigh scattering: {names: [瑞利散射], causes: [blue sky]}
  blue sky: {names: [蓝天]}
  resonance: {names: [共振], causes: [excessive vibration]}
  electromagnetic induction: {names: [电磁感应]}
