# The vocabulary that all packs share, so that their formulas chain. Model-written; docs/packs.md explains the keys.
pack: shared
names: [通用量, shared quantities]
general: true

bodies:
  initial:
    names: [初始, initial]
    hints: [从, 由, 初, 原来, 原有, 原先, 起始, 开始, 最初, 出厂, 进口, 入口, 进水, 进, 当时, 前, from, initially, original, originally,
            start, starting, entering, enters, inlet, at first, before]
    subscript: "1"
    order: first
    state: true
  final:
    names: [最终, final]
    hints: [到, 至, 末, 剩, 剩余, 变成, 变为, 成, 后, 出口, 出水, 出, 目标, 设定, 升高到, 升到, 升至, 升高至, 上升到, 降到, 降低到, 降至, 下降到, 升温到,
            升温至, to, into, left, remaining, remain, outlet, exit, leaving, leaves, reach, reaches, hits, target, new, becomes, end up, after, 可达, 能达到]
    subscript: "2"
    order: last
    state: true

quantities:
  # Space and time
  time: {unit: s, symbol: t, min: 0, plain: true, root: smallest, show: [ns, us, ms, s, minute, hour, day, year],
         names: [时间, 多久, 多长, 时长, time, how long], also: [用时, 历时, 耗时, 年龄, duration, age, how old], hints: [经过, 用了, 持续, 后, 以后, after, later]}
  length: {unit: m, symbol: L, above: 0, plain: true, show: &lengths [nm, um, mm, m, km], names: [长度, 长, 多长, length, long, how long], also: [边长, 棱长]}
  distance: {unit: m, symbol: s, min: 0, plain: true, show: *lengths, names: [距离, 多远, distance, how far],
             also: [路程, 里程, 位移, 行程, 相距, displacement],
             hints: [行驶, 运动, 移动, 前进, 航行, 飞行, 跑, 走, 通过, 距, 离, 处, 远, travel, travels, covers, away, apart]}
  width: {unit: m, symbol: b, above: 0, show: *lengths, names: [宽度, 宽, 多宽, width, wide, how wide]}
  height: {unit: m, symbol: h, min: 0, show: *lengths, names: [高度, 高, 多高, height, high, tall, how high], also: [高度差, 高差, 落差],
           hints: [提升, 升高, 上升, 吊起, 吊高, 举高, 举起, 提高, 提到, 下落, 落下, lift, lifts, lifted, raises, falls, dropped]}
  depth: {unit: m, symbol: h, min: 0, show: *lengths, names: [深度, 深, 多深, depth, deep, how deep],
          also: [水深, 液位, 水位, 水头, 液面高度], hints: [水下, 水面下, 液面下, 下潜, 潜入, below, underwater, down]}
  thickness: {unit: m, symbol: x, above: 0, show: *lengths, bare: mm, names: [厚度, 厚, 多厚, thickness, thick, how thick],
              also: [壁厚, 板厚, wall]}
  diameter: {unit: m, symbol: d, above: 0, show: *lengths, bare: mm, names: [直径, 多粗, diameter, dia, Φ],
             also: [桩径, 柱径, 内径, 管径, 孔径, 缸径, 轴径, 口径, 线径, 通径, DN, bore, ID, inner diameter, inside diameter, pipe size],
             hints: [shaft, bolt, 螺栓]}
  radius: {unit: m, symbol: r, above: 0, show: *lengths, names: [半径, radius]}
  area: {unit: m**2, symbol: A, above: 0, plain: true, show: [mm**2, cm**2, m**2], names: [面积, area]}
  section_area: {is: area, symbol: A, plain: true, show: [mm**2, m**2], bare: mm**2,
                 names: [截面积, 横截面积, 截面, 横截面, 截面面积, 断面面积, 过水面积, cross section, cross sectional area, section area]}
  volume: {unit: m**3, symbol: V, above: 0, plain: true, show: [mL, L, m**3], names: [体积, 容积, volume], also: [容量, 方量, 水量]}
  angle: {unit: degree, symbol: θ, min: 0, max: 180, plain: true, bare: degree, names: [角度, 角, angle]}
  frequency: {unit: Hz, symbol: f, above: 0, plain: true, names: [频率, frequency]}
  period: {is: time, symbol: T, above: 0, needs_name: true, names: [周期, period]}
  wavelength: {unit: m, symbol: λ, above: 0, show: [pm, nm, um, mm, m, km], names: [波长, wavelength]}
  rotation: {unit: rpm, symbol: n, min: 0, plain: true, bare: rpm, show: [rpm],
             names: [转速, 角速度, 速度, 多快, rpm, speed, rotational speed, angular speed, angular velocity, how fast]}

  # Matter
  mass: {unit: kg, symbol: m, min: 0, plain: true, show: [mg, g, kg, tonne],
         names: [质量, 重量, 重, 多重, mass, weight, weigh, weighs, weighing, how heavy], also: [总质量, 总重, 总重量, total mass]}
  density: {unit: kg/m**3, symbol: ρ, above: 0, plain: true, names: [密度, density]}
  fluid_density: {is: density, symbol: ρ, plain: true, hints: [液体, 流体, 水, 海水, 盐水, 介质, fluid, liquid, water]}
  amount: {unit: mol, symbol: n, min: 0, plain: true, names: [物质的量, 摩尔数, amount of substance, moles]}
  molar_mass: {unit: g/mol, symbol: M, above: 0, plain: true, bare: g/mol,
               names: [摩尔质量, 分子量, 相对分子质量, 原子量, molar mass, molecular weight, atomic mass, MW]}
  flow: {unit: m**3/hour, symbol: Q, min: 0, plain: true, show: [L/hour, m**3/hour], names: [流量, 体积流量, flow, flow rate, discharge]}
  mass_flow: {unit: kg/s, symbol: q_m, min: 0, plain: true, names: [质量流量, 流量, mass flow, mass flow rate, flow, flow rate]}

  # Motion and force
  speed: {unit: m/s, symbol: v, min: 0, plain: true, names: [速度, 速率, 多快, speed, velocity, how fast], also: [车速, 时速, 平均速度]}
  acceleration: {unit: m/s**2, symbol: a, above: 0, plain: true, names: [加速度, 减速度, acceleration, deceleration]}
  force: {unit: N, symbol: F, min: 0, plain: true, names: [力, force],
          also: [牵引力, 拉力, 推力, 动力, 驱动力, 作用力, 轴力, 轴向力, 集中力, 集中荷载, 集中载荷, 载荷, 荷载, 弹力, 受拉, 受压, traction, thrust, tension,
                 pull, push, load, axial load, point load, end load]}
  weight: {is: force, symbol: G, names: [重力, 重量, 重, 多重, 总重, 自重, weight, weigh, weighs, how heavy]}
  torque: {unit: N*m, symbol: T, min: 0, plain: true, show: [N*m, kN*m], names: [扭矩, 转矩, 力矩, 扭力, torque]}
  pressure: {unit: Pa, symbol: p, min: 0, plain: true, names: [压强, 压力, pressure], also: [绝压, 绝对压力, 绝对压强, absolute pressure, absolute, abs]}
  gauge_pressure: {is: pressure, kind: gauge, symbol: p_g, min: -101325, plain: true, names: [表压, 表压力, gauge pressure, gauge, gage]}

  # Energy and heat
  energy: {unit: J, symbol: E, min: 0, plain: true, names: [能量, energy]}
  work: {is: energy, symbol: W, plain: true, names: [功, 做功, work], also: [有用功, 机械功, 机械能, 有用能量]}
  electric_energy: {is: energy, unit: J, symbol: W, plain: true, show: [J, kJ, kWh],
                    names: [电能, 用电量, 耗电量, 耗电, 电量, 电功, 发电量, electrical energy, electricity, consumption, 度电], also: [电池容量, 储存电能], hints: [电流, 电池, battery]}
  power: {unit: W, symbol: P, min: 0, names: [功率, power]}
  electric_power: {is: power, symbol: P, plain: true,
                   names: [电功率, 功耗, 有功功率, 有功, 耗散功率, 发热功率, 输入功率, dissipation, dissipate, dissipated, wattage, electrical power, real power, active power,
                           input power, 加热功率, 电热功率],
                   hints: [输入, 负载, 电热, 加热, input, takes in, draws, draw, load]}
  mechanical_power: {is: power, symbol: P, plain: true,
                     names: [机械功率, 有用功率, 输出功率, 轴功率, mechanical power, output power, shaft power, useful power],
                     hints: [输出, 发动机, 牵引力, 做功, output, delivers, engine]}
  efficiency: {unit: percent, symbol: η, above: 0, max: 100, default: 100, plain: true, once: true,
               names: [效率, 利用率, efficiency, efficient], also: [热效率, 机械效率], hints: [被, 吸收, 转化为, 用来, 用于]}
  temperature: {unit: degC, symbol: T, above: -273.15, plain: true, names: [温度, 多高, temperature, temp, how hot], also: [水温, 室温, 气温]}
  temperature_change: {unit: delta_degC, symbol: ΔT, above: 0,
                       names: [温差, 温升, 温度差, 温度变化, 升高的温度, 升高温度, 温度升高, 水温升高, 升高, 升温, 上升, temperature rise,
                               temperature difference, temperature change, temperature increase, delta T, rise],
                       hints: [提高, 增加, by]}
  specific_heat: {unit: J/(kg*K), symbol: c, above: 0, plain: true, names: [比热容, 比热, specific heat, specific heat capacity, cp]}

  # Electricity
  voltage: {unit: V, symbol: U, plain: true, names: [电压, voltage], also: [输入电压, 电源电压, 供电电压, 压降, 电压降, 电位差, voltage drop, drop], hints: [两端, across]}
  current: {unit: A, symbol: I, plain: true, names: [电流, current], also: [current flows, 总电流, 干路电流]}
  resistance: {unit: ohm, symbol: R, above: 0, plain: true, bare: ohm, names: [电阻, 阻值, 电阻值, resistance, resistor]}
  charge: {unit: C, symbol: Q, plain: true, names: [电荷量, 电荷, 电量, charge]}

  # Constants. One that has names may be given another value in a question.
  gravity: {unit: m/s**2, symbol: g, constant: 9.80665, above: 0, bare: m/s**2, names: [重力加速度, gravitational acceleration, gravity]}
  atmosphere: {unit: kPa, symbol: p_0, constant: 101.325, above: 0, names: [大气压, 大气压力, 大气压强, atmospheric pressure, atmosphere]}
  light_speed: {unit: m/s, symbol: c, constant: 299792458, above: 0, names: [光速, speed of light]}
  planck: {unit: J*s, symbol: h, constant: 6.62607015e-34, above: 0, names: [普朗克常数, 普朗克常量, Planck constant]}
  avogadro: {unit: 1/mol, symbol: N_A, constant: 6.02214076e+23, above: 0, names: [阿伏伽德罗常数, Avogadro constant]}
  gas_constant: {unit: J/(mol*K), symbol: R, constant: 8.314462618, above: 0, names: [气体常数, gas constant]}
  one_turn: {unit: turn, symbol: 2π, constant: 1}

extends:
  initial.temperature: {names: [初温, 初始温度], hints: [的水, 冷水, 自来水]}
  final.temperature: {names: [末温, 终温, 沸点, 最终温度]}
  initial.speed: {names: [初速度, 初速, initial speed]}
  final.speed: {names: [末速度, 末速, 落地速度, final speed, impact speed]}

formulas:
  - {id: circle, names: [圆面积, area of a circle], equation: section_area = pi * diameter^2 / 4, source: Euclidean geometry,
     holds: [圆形截面, a round section], unless: [空心, hollow], examples: [{q: 直径10mm的截面积, number: 78.54, unit: mm**2}]}
  - {id: diameter, names: [直径与半径, diameter and radius], equation: diameter = 2 * radius, source: Euclidean geometry,
     holds: [圆, a circle], examples: [{q: "diameter of a wheel of radius 30 cm", number: 0.6, unit: m}]}
  - {id: round_area, names: [圆的面积, area of a disc], equation: area = pi * diameter^2 / 4, when: [圆, 活塞, circle, circular, round, disc, piston],
     unless: [表面积, 侧面积, surface area], source: Euclidean geometry, holds: [圆形, a circle],
     examples: [{q: 半径2米的圆面积是多少, number: 12.566, unit: m**2}]}
  - {id: rectangle, names: [矩形面积, area of a rectangle], equation: area = length * width, unless: [表面积, surface area],
     source: Euclidean geometry, holds: [矩形, a rectangle], examples: [{q: 长6米宽4米，面积多大, number: 24, unit: m**2}]}
  - {id: rectangular_section, names: [矩形截面积, rectangular section], equation: section_area = width * height, source: Euclidean geometry,
     holds: [矩形截面, a rectangular section], examples: [{q: 宽40mm高60mm，截面积是多少, number: 2400, unit: mm**2}]}
  - {id: flat_section, names: [板的截面积, section of a flat bar], equation: section_area = width * thickness, source: Euclidean geometry,
     holds: [矩形截面, a rectangular section], examples: [{q: "cross section of a strip 50 mm wide and 6 mm thick", number: 300, unit: mm**2}]}
  - {id: prism, names: [柱体体积, volume of a prism], equation: volume = section_area * length, source: Euclidean geometry,
     holds: [等截面, a constant section], examples: [{q: 长5米宽2米高1米，体积多少, number: 10, unit: m**3}]}
  - {id: cylinder, names: [圆柱体积, volume of a cylinder], equation: volume = pi * diameter^2 / 4 * height, source: Euclidean geometry,
     holds: [圆柱, a cylinder], examples: [{q: 直径2米高3米的罐子容积多少, number: 9.4248, unit: m**3}]}
  - {id: round_pit, names: [圆坑体积, volume of a round pit], equation: volume = pi * diameter^2 / 4 * depth, source: Euclidean geometry,
     holds: [圆柱, a cylinder], examples: [{q: 桩孔直径1米，深20米，体积多少, number: 15.708, unit: m**3}]}
  - {id: pit, names: [基坑方量, volume of a pit], equation: volume = area * depth, source: Euclidean geometry,
     holds: [直壁, vertical sides], examples: [{q: 水池长10米宽5米深2米，容积多少, number: 100, unit: m**3}]}
  - {id: slab, names: [板的体积, volume of a slab], equation: volume = area * thickness, source: Euclidean geometry,
     holds: [厚度均匀, an even thickness], examples: [{q: 地坪面积200平方米，厚15厘米，体积多少, number: 30, unit: m**3}]}
  - {id: sphere, names: [球的体积, volume of a sphere], equation: volume = pi * diameter^3 / 6, when: [球, sphere, spherical, ball],
     source: Euclidean geometry, holds: [球体, a sphere], examples: [{q: volume of a sphere of radius 1 m, number: 4.1888, unit: m**3}]}
  - {id: amount, names: [物质的量公式, moles and mass], equation: amount = mass / molar_mass, source: definition of the mole,
     holds: [纯物质, a pure substance], examples: [{q: 50g CaCO3是多少mol, number: 0.49956, unit: mol}]}

ignore: [重力加速度, 水平, 水泥路, 口水, 风水, 生活水平, 高铁, 地铁, 铁路, 铁轨, 成功, 功能, 功劳, 多功能, 重要, 重点, 严重, 重新, 重复, 重大, 重型, 重油, 长期,
         增长, 长江, 长城, 家长, 高速, 高效, 高温, 高压, 高端, 高峰, 高考, 高新, 高科技, 深圳, 深受, 深入, 努力, 能力, 大力, 有力, 电力, 主力, 助力,
         动力汽车, 混合动力, 进行, 进入, 先进, 完成, 成为, 组成, 制成, 出租, 出发, 出现, 目前, 角色, 受到, 得到, 看到, 了解到, 收集到, 至少]
