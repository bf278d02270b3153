# The vocabulary that all packs share, so that their formulas chain. Model-written; docs/packs.md explains the keys.
pack: shared
names: [通用量, shared quantities]
general: true

bodies:
  initial:
    names: [初始, initial]
    hints: [从, 由, 初, 原来, 原有, 原先, 起始, 开始, 最初, 出厂, 进口, 入口, 进水, 进, 当时, 前, 之前, 起初, 刚开始, 一开始, 本来, 供水,
            进料, 初态, 以前, from, initially, original, originally, start, starting, entering, enters, inlet, at first, before, initial,
            begins, starts, was, feed]
    subscript: "1"
    order: first
    state: true
  final:
    names: [最终, final]
    hints: [到, 至, 末, 剩, 剩余, 变成, 变为, 成, 后, 出口, 出水, 出, 目标, 设定, 升高到, 升到, 升至, 升高至, 上升到, 降到, 降低到, 降至,
            下降到, 升温到, 升温至, to, into, left, remaining, remain, outlet, exit, leaving, leaves, reach, reaches, hits, target, new,
            becomes, end up, after, 可达, 能达到, 最后, 之后, 以后, 还有, 还剩, 剩下, 回水, 出料, 末态, 调到, 压到, 加到, 提到, 涨到, 掉到,
            变到, 降为, 增至, 增加到, 减少到, 减小到, 提高到, drops to, rises to, falls to, down to, up to]
    subscript: "2"
    order: last
    state: true

quantities:
  # Space and time
  time: {unit: s, symbol: t, min: 0, plain: true, root: smallest, show: [ns, us, ms, s, minute, hour, day, year],
         names: [时间, 多久, 多长, 时长, time, how long],
         also: [用时, 历时, 耗时, 年龄, 通电时间, 续航时间, duration, age, how old, runtime, run time, stay time],
         hints: [经过, 用了, 持续, 后, 以后, 过了, 放了, 等, 花了, 工作, 运行, 通电, 加热, 照射, 距今, after, later, takes, last, lasts,
                 wait]}
  length: {unit: m, symbol: L, above: 0, plain: true, show: &lengths [nm, um, mm, m, km], names: [长度, 长, 多长, length, long, how long],
           also: [边长, 棱长], hints: [一根, 管道, 导线, 电缆, 绳子, 绳, 杆, pipe, wire, cable, rod, bar, string, rope]}
  distance: {unit: m, symbol: s, min: 0, plain: true, show: *lengths, names: [距离, 多远, distance, how far],
             also: [路程, 里程, 位移, 行程, 相距, 航程, 车程, 间距, 续航里程, 刹车距离, 制动距离, displacement, separation],
             hints: [行驶, 运动, 移动, 前进, 航行, 飞行, 跑, 走, 通过, 距, 离, 处, 远, 骑, 开了, 滑, 滑行, 推了, 拉了, 隔, 相隔, 航程,
                     travel, travels, covers, away, apart, drive, drives, drove, runs, walks, moves, pushed, slides]}
  width: {unit: m, symbol: b, above: 0, show: *lengths, names: [宽度, 宽, 多宽, width, wide, how wide]}
  height: {unit: m, symbol: h, min: 0, show: *lengths, names: [高度, 高, 多高, height, high, tall, how high],
           also: [高度差, 高差, 落差, 楼高, 塔高, 墙高, 海拔, 净高],
           hints: [提升, 升高, 上升, 吊起, 吊高, 举高, 举起, 提高, 提到, 下落, 落下, 爬, 爬上, 抬, 抬高, 抽到, 送到, 搬到, 吊到, 提起, 掉下,
                   楼顶, lift, lifts, lifted, raises, falls, dropped, climbs, raised, hoists, cliff, tower, roof, above the ground]}
  depth: {unit: m, symbol: h, min: 0, show: *lengths, names: [深度, 深, 多深, depth, deep, how deep],
          also: [水深, 液位, 水位, 水头, 液面高度, 液深, 埋深, 液柱, 水柱, 液面, water level, liquid level],
          hints: [水下, 水面下, 液面下, 下潜, 潜入, 海面下, 湖面下, 海平面下, 潜到, 潜水, 深处, 水底, 池底, 罐底, below, underwater, down,
                  dives, diver, under]}
  thickness: {unit: m, symbol: x, above: 0, show: *lengths, bare: mm, names: [厚度, 厚, 多厚, thickness, thick, how thick],
              also: [壁厚, 板厚, 墙厚, 层厚, wall, wall thickness],
              hints: [钢板, 铅板, 板, 屏蔽, 保温层, 铅, 混凝土, plate, sheet, shield, shielding, slab, insulation]}
  diameter: {unit: m, symbol: d, above: 0, show: *lengths, bare: mm, names: [直径, 多粗, diameter, dia, Φ],
             also: [桩径, 柱径, 内径, 管径, 孔径, 缸径, 轴径, 口径, 线径, 通径, 外径, 轮径, 筒径, 罐径, 刀径, DN, bore, ID, inner diameter,
                    inside diameter, pipe size, OD, outer diameter, outside diameter],
             hints: [shaft, bolt, 螺栓, 圆钢, 圆棒, 圆杆, 钢筋, 螺纹钢, 销, 销子, 销轴, 轴, 管子, 管, 的管道, 铣刀, 钻头, 砂轮, 轮子, rod,
                     pin, pipe, round bar, cutter, drill, wheel, tube, hose, end mill]}
  radius: {unit: m, symbol: r, above: 0, show: *lengths, names: [半径, radius],
           hints: [弯道, 转弯, 圆周, 绳子, curve, bend, circle, string]}
  circumference: {unit: m, symbol: C, above: 0, show: *lengths, needs_name: true, names: [周长, circumference]}
  area: {unit: m**2, symbol: A, above: 0, plain: true, show: [mm**2, cm**2, m**2], names: [面积, area],
         also: [换热面积, 传热面积, 集热面积, 采光面积, 受光面积, 占地面积, 底面积]}
  section_area: {is: area, symbol: A, plain: true, show: [mm**2, m**2], bare: mm**2,
                 names: [截面积, 横截面积, 截面, 横截面, 截面面积, 断面面积, 过水面积, cross section, cross sectional area, section area]}
  volume: {unit: m**3, symbol: V, above: 0, plain: true, show: [mL, L, m**3], names: [体积, 容积, volume],
           also: [容量, 方量, 水量, 有效容积, 罐容, 釜容, capacity],
           hints: [釜, 罐, 容器, 反应器, 水箱, 水池, tank, vessel, reactor, container]}
  angle: {unit: degree, symbol: θ, min: 0, max: 180, plain: true, bare: degree, names: [角度, 角, angle]}
  frequency: {unit: Hz, symbol: f, above: 0, plain: true, bare: Hz, bare_from: 10000, names: [频率, frequency],
              also: [工频, 开关频率, 载频, 振荡频率]}
  period: {is: time, symbol: T, above: 0, needs_name: true, names: [周期, period]}
  wavelength: {unit: m, symbol: λ, above: 0, show: [pm, nm, um, mm, m, km], names: [波长, wavelength]}
  rotation: {unit: rpm, symbol: n, min: 0, plain: true, bare: rpm, show: [rpm],
             names: [转速, 角速度, 速度, 多快, rpm, speed, rotational speed, angular speed, angular velocity, how fast],
             also: [转数, 多少转, 几转, 主轴转速, spindle speed, revs]}

  # Matter
  mass: {unit: kg, symbol: m, min: 0, plain: true, show: [mg, g, kg, tonne],
         names: [质量, 重量, 重, 多重, 多重的, mass, weight, weigh, weighs, weighing, how heavy],
         also: [总质量, 总重, 总重量, 净重, 毛重, total mass]}
  density: {unit: kg/m**3, symbol: ρ, above: 0, plain: true, bare: kg/m**3, bare_from: 100, names: [密度, density]}
  fluid_density: {is: density, symbol: ρ, plain: true, bare: kg/m**3, bare_from: 100,
                  hints: [液体, 流体, 水, 海水, 盐水, 介质, 油, 料液, 溶液, fluid, liquid, water, oil]}
  amount: {unit: mol, symbol: n, min: 0, plain: true, names: [物质的量, 摩尔数, 摩尔量, amount of substance, moles, number of moles]}
  molar_mass: {unit: g/mol, symbol: M, above: 0, plain: true, bare: g/mol,
               names: [摩尔质量, 分子量, 相对分子质量, 原子量, 式量, 相对原子质量, molar mass, molecular weight, atomic mass, MW,
                       molecular mass, formula weight, atomic weight]}
  flow: {unit: m**3/hour, symbol: Q, min: 0, plain: true, show: [L/hour, m**3/hour], names: [流量, 体积流量, flow, flow rate, discharge],
         also: [进料量, 处理量, 排量, 风量, 出水量, 过流量, throughput, feed rate]}
  mass_flow: {unit: kg/s, symbol: q_m, min: 0, plain: true, names: [质量流量, 流量, mass flow, mass flow rate, flow, flow rate]}

  # Motion and force
  speed: {unit: m/s, symbol: v, min: 0, plain: true, names: [速度, 速率, 多快, speed, velocity, how fast],
          also: [车速, 时速, 平均速度, 航速, 船速, 线速, 秒速, 均速, average speed]}
  acceleration: {unit: m/s**2, symbol: a, above: 0, plain: true, names: [加速度, 减速度, acceleration, deceleration]}
  force: {unit: N, symbol: F, min: 0, plain: true, names: [力, 受力, force],
          also: [牵引力, 拉力, 推力, 动力, 驱动力, 作用力, 轴力, 轴向力, 集中力, 集中荷载, 集中载荷, 载荷, 荷载, 弹力, 受拉, 受压, 外力,
                 张力, 冲击力, 撞击力, 制动力, 顶力, 出力, 相互作用力, 平均作用力, traction, thrust, tension, pull, push, load, axial load,
                 point load, end load, axial force, tensile load, tensile force, compressive load, average force],
          hints: [吊, 顶, 承受, 承载, 拉, 推, 压, carries, carry, supports, holds]}
  weight: {is: force, symbol: G, names: [重力, 重量, 重, 多重, 总重, 自重, 多重的, weight, weigh, weighs, how heavy],
           also: [物重, 车重, 重物]}
  torque: {unit: N*m, symbol: T, min: 0, plain: true, show: [N*m, kN*m], names: [扭矩, 转矩, 力矩, 扭力, 扭距, torque, turning moment],
           also: [输出扭矩]}
  pressure: {unit: Pa, symbol: p, min: 0, plain: true, names: [压强, 压力, pressure],
             also: [绝压, 绝对压力, 绝对压强, 气压, 总压, 总压力, absolute pressure, absolute, abs, total pressure]}
  gauge_pressure: {is: pressure, kind: gauge, symbol: p_g, min: -101325, plain: true,
                   names: [表压, 表压力, 压力表读数, 压力表示数, 压力表显示, 压力表, gauge pressure, gauge, gage, gauge reads,
                           gauge reading]}

  # Energy and heat
  energy: {unit: J, symbol: E, min: 0, plain: true, names: [能量, energy]}
  work: {is: energy, symbol: W, plain: true, names: [功, 做功, work], also: [有用功, 机械功, 机械能, 有用能量]}
  electric_energy: {is: energy, unit: J, symbol: W, plain: true, show: [J, kJ, kWh],
                    names: [电能, 用电量, 耗电量, 耗电, 电量, 电功, 发电量, electrical energy, electricity, consumption, 度电, 耗能, 用电,
                            能耗, 费电, energy use, energy consumption, energy used], also: [电池容量, 储存电能],
                    hints: [电流, 电池, battery]}
  power: {unit: W, symbol: P, min: 0, names: [功率, power]}
  electric_power: {is: power, symbol: P, plain: true,
                   names: [电功率, 功耗, 有功功率, 有功, 耗散功率, 发热功率, 输入功率, dissipation, dissipate, dissipated, wattage,
                           electrical power, real power, active power, input power, 加热功率, 电热功率, 损耗, 耗散, 发热, 电功耗, 用电功率,
                           power loss, power draw, power consumption],
                   hints: [输入, 负载, 电热, 加热, 吃, 吃进, 消耗, 耗, 烧掉, 取电, input, takes in, draws, draw, load, consumes, uses, burn,
                           burns], also: [heat]}
  mechanical_power: {is: power, symbol: P, plain: true,
                     names: [机械功率, 有用功率, 输出功率, 轴功率, mechanical power, output power, shaft power, useful power],
                     hints: [输出, 发动机, 牵引力, 做功, 轴上, 出力, 输出轴, output, delivers, engine, puts out, shaft]}
  efficiency: {unit: percent, symbol: η, above: 0, max: 100, default: 100, plain: true, once: true,
               names: [效率, 利用率, efficiency, efficient], also: [热效率, 机械效率, 转化效率, 转换效率, 加热效率, 能效],
               hints: [被, 吸收, 转化为, 用来, 用于, 转变成, 转变为, 转化成, 转换为, 转换成, 利用]}
  temperature: {unit: degC, symbol: T, above: -273.15, plain: true, names: [温度, 多高, temperature, temp, how hot],
                also: [水温, 室温, 气温, 油温, 炉温, 料温]}
  temperature_change: {unit: delta_degC, symbol: ΔT, above: 0,
                       names: [温差, 温升, 温度差, 温度变化, 升高的温度, 升高温度, 温度升高, 水温升高, 升高, 升温, 上升, 温度升, 温度变化量,
                               温度的变化, 水温的变化, 水温变化, 温度上升, 温度提高, temperature rise, temperature difference,
                               temperature change, temperature increase, delta T, rise, warms by, heated by],
                       hints: [提高, 增加, 升, 变化, by, warmer, hotter]}
  specific_heat: {unit: J/(kg*K), symbol: c, above: 0, plain: true, names: [比热容, 比热, specific heat, specific heat capacity, cp]}

  # Electricity
  voltage: {unit: V, symbol: U, plain: true, bare: V, names: [电压, voltage],
            also: [输入电压, 电源电压, 供电电压, 压降, 电压降, 电位差, 端电压, 线电压, 工作电压, 充电电压, 电动势, 电势差, 家庭电路,
                   voltage drop, drop, potential difference, emf, line voltage, supply voltage, input voltage], hints: [两端, across]}
  current: {unit: A, symbol: I, plain: true, names: [电流, current],
            also: [current flows, 总电流, 干路电流, 线电流, 工作电流, 负载电流, 充电电流, 电流强度, line current, load current,
                   current draw]}
  resistance: {unit: ohm, symbol: R, above: 0, plain: true, bare: ohm, names: [电阻, 阻值, 电阻值, resistance, resistor],
               also: [线阻, 内阻, 负载电阻, 直流电阻, 电热丝电阻]}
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
  - {id: circumference, names: [圆周长公式, circumference of a circle], equation: circumference = pi * diameter, source: Euclidean geometry,
     holds: [圆, a circle], examples: [{q: 直径2米，周长多少, number: 6.2832, unit: m}]}
  - {id: round_area, names: [圆的面积, area of a disc], equation: area = pi * diameter^2 / 4, when: [圆, 活塞, circle, circular, round, disc, piston],
     unless: [表面积, 侧面积, surface area], source: Euclidean geometry, holds: [圆形, a circle],
     examples: [{q: 半径2米的圆面积是多少, number: 12.566, unit: m**2}]}
  - {id: rectangle, names: [矩形面积, area of a rectangle], equation: area = length * width, unless: [表面积, surface area],
     source: Euclidean geometry, holds: [矩形, a rectangle], examples: [{q: 长6米宽4米，面积多大, number: 24, unit: m**2}]}
  - {id: upright_rectangle, names: [立面面积, area from width and height], equation: area = width * height, unless: [表面积, surface area],
     source: Euclidean geometry, holds: [矩形, a rectangle], examples: [{q: 窗户宽1.5米高2米，面积多大, number: 3, unit: m**2}]}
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

ignore: [重力加速度, 水平, 水泥路, 口水, 风水, 生活水平, 高铁, 地铁, 铁路, 铁轨, 成功, 功能, 功劳, 多功能,
         重要, 重点, 严重, 重新, 重复, 重大, 重型, 重油, 长期, 增长, 长江, 长城, 家长, 高速, 高效, 高温, 高压,
         高端, 高峰, 高考, 高新, 高科技, 深圳, 深受, 深入, 努力, 能力, 大力发展, 大力推, 有力, 电力, 主力,
         助力, 动力汽车, 混合动力, 进行, 进入, 先进, 完成, 成为, 组成, 制成, 出租, 出发, 出现, 目前, 角色,
         受到, 得到, 看到, 了解到, 收集到, 至少, 最高, 最重, 最长, 较高, 更高, 高达, 高于, 重心, 重合, 重启,
         节约, 节省, 节能, 调节, 个人, 整个, 这个, 那个, 哪个, 个别, 只有, 只要, 只能, 位于, 位置, 单位, 一段,
         这段, 阶段, 手段, 压力锅, 功放, 高中, 高兴, 长大, 成长, 力求, 力气, 魅力, 潜力, 风力, 水力发电, 人力,
         极大, 积极, 电极, 正极, 负极, 事件, 条件, 工件, 零件, 文件, 出来, 拿出, 提前, 前进方向, 四冲程, 四缸,
         两侧, 周年, 十一假期, 十一期间, 五一]
