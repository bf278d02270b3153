# Model-written. docs/reasoning.md describes the format.
concepts:
  voltage: {names: [电压]}
  electric current: {names: [电流], depends_on: [voltage, resistance]}
  resistance: {names: [电阻]}
  Ohm's law: {names: [欧姆定律], depends_on: [voltage, electric current, resistance]}
  electronic component: {names: [电子元件]}
  capacitor: {names: [电容器], is_a: [electronic component]}
  inductor: {names: [电感器], is_a: [electronic component], depends_on: [electromagnetic induction]}
  semiconductor: {names: [半导体]}
  diode: {names: [二极管], is_a: [electronic component], depends_on: [semiconductor]}
  LED: {names: [发光二极管], is_a: [diode]}
  transistor: {names: [晶体管], is_a: [electronic component], depends_on: [semiconductor]}
  MOSFET: {is_a: [transistor]}
  bipolar transistor: {names: [三极管], is_a: [transistor]}
  rectifier: {names: [整流器], depends_on: [diode], part_of: [switching power supply]}
  switching power supply: {names: [开关电源], depends_on: [pulse-width modulation, transistor]}
  pulse-width modulation: {names: [脉宽调制, PWM]}
  transformer: {names: [变压器], depends_on: [electromagnetic induction]}
  induction motor: {names: [异步电动机, 异步电机], depends_on: [electromagnetic induction]}
  short circuit: {names: [短路], causes: [overcurrent]}
  overcurrent: {names: [电流过大, 过电流], causes: [overheated wiring, blown fuse]}
  overheated wiring: {names: [导线过热], causes: [electrical fire]}
  electrical fire: {names: [电气火灾]}
  blown fuse: {names: [保险丝熔断]}
  lost phase: {names: [缺相, phase loss], causes: [motor overheating]}
  motor overload: {names: [电机过载], causes: [motor overheating]}
  motor overheating: {names: [电机过热], causes: [insulation failure]}
  insulation failure: {names: [绝缘损坏], causes: [short circuit]}
