# Basic physics. Model-written; docs/packs.md explains the keys.
pack: physics
names: [基础物理, basic physics]
general: true

bodies:
  fuel:
    names: [燃料, fuel]
    hints: [燃油, 汽油, 柴油, 煤油, 煤, 烟煤, 无烟煤, 焦炭, 木炭, 木柴, 干木柴, 秸秆, 酒精, 乙醇, 甲醇, 煤气, 天然气, 液化气, 石油气, 燃气,
            沼气, 甲烷, 氢, 氢气, 重油, 可燃冰, 燃料油, 液化石油气, 装气, 用气, 耗气, 耗油, 油耗, 油, 燃烧, 消耗, 燃料气, 煤炭, 原煤, 木材,
            柴, 丁烷, 丙烷, 航油, 用油, 烧掉, 气罐, 垃圾, gasoline, petrol, diesel, coal, natural gas, propane, hydrogen, burn, burns,
            burning, burned, LPG, wood, kerosene, methane, butane, ethanol]
    subscript: f
  hot: {names: [高温, hot],
        hints: [热水, 热源, 热侧, 热端, 热流体, 开水, 内壁, 室内, 内侧, 热油, 高温侧, 高温端, 蒸汽, 里面, 屋里, 内表面, 热的, 热物料, 热介质,
                热风, inside, hot side, source, hot stream, hot fluid, hot water, hot oil, steam, indoor, inner], subscript: h, state: true}
  cold: {names: [低温, cold],
         hints: [冷水, 冷源, 冷侧, 冷端, 冷流体, 凉水, 冷却水, 外壁, 室外, 外侧, 循环水, 低温侧, 低温端, 冷凝器, 外面, 屋外, 外表面, 冷的,
                 冷物料, 冷介质, 凉开水, outside, cold side, sink, cooling water, cold stream, cold fluid, cold water, coolant,
                 condenser, outdoor, outer], subscript: c, state: true}
  solid:  # what exchanges heat with the water
    names: [物块, block]
    hints: [金属, 金属块, 铁块, 铜块, 铝块, 铅块, 钢块, 合金, 工件, 零件, 钢件, 铁球, 铜球, 钢球, 石块, 铁锅, 铝锅, 铝壶, 铁, 铜, 铝, 铅, 钢, 牛奶, 奶, metal, iron, copper,
            aluminium, aluminum, steel, lead]
    subscript: s
    state: true
  rated: {names: [额定, rated], hints: [标有, 标着, 铭牌, 正常发光, 正常工作, 标注, 字样, 标称, nameplate], subscript: N, state: true}

quantities:
  net_force: {is: force, symbol: F, names: [合力, 合外力, net force, resultant force]}
  drag: {is: force, symbol: f,
         names: [阻力, 摩擦力, 摩擦阻力, 空气阻力, 滑动摩擦力, 摩擦, drag, friction, friction force, resistance, frictional force,
                 resistive force]}
  drag_ratio: {symbol: k, above: 0, max: 1, needs_name: true,
               names: [阻力与车重之比, 重的, 重力的, 重量的, 重力之比, 自重的, 车重的, 总重的, drag to weight ratio], hints: [阻力, 摩擦力]}
  friction_coefficient: {symbol: μ, above: 0, max: 2,
                         names: [摩擦系数, 摩擦因数, 动摩擦因数, 附着系数, 摩擦因素, 滑动摩擦系数, 静摩擦系数, friction coefficient,
                                 coefficient of friction, coefficient of kinetic friction, mu, coefficient of static friction]}
  normal_force: {is: force, symbol: F_N, names: [压力, 正压力, 支持力, normal force],
                 hints: [地面, 路面, 桌面, 轨道, 冰面, 压在, 作用在, 舱盖, 舱门, 壶底, 底部, 水对, 液体对, 桶底, 杯底, presses]}
  contact_area: {is: area, symbol: S, plain: true, names: [接触面积, 受力面积, 着地面积, 触地面积, 接地面积, 底面积, contact area],
                 hints: [接触, 着地, 总, 压在, 鞋底]}
  area_each: {is: contact_area, symbol: S_1, needs_name: true, part_of: contact_area, names: [单个接触面积, contact area of each],
              hints: [每个, 每只, 每条, 每根, 每一个, 每, each]}
  supports: {symbol: n, above: 0, needs_name: true, names: [支承数, 个车轮, 个轮子, 个轮胎, 条履带, 只脚, 条腿, 轮, wheels, tyres, legs]}
  empty_mass: {is: mass, symbol: m_0, part_of: mass,
               names: [自重, 空车质量, 空载质量, 整备质量, 自身质量, 车身质量, 空载时的质量, 净重, empty mass, kerb weight, curb weight],
               hints: [空车, 空载, 整车, 空瓶, 空杯, 空桶, 空壶]}
  payload: {is: mass, symbol: m_1, needs_name: true, part_of: mass, names: [载重, 载重量, 载质量, payload],
            hints: [货物, 砂石, 乘客, 人员, 载有, 搭载, 装载, 驾驶员, 测试员, 司机, 骑, 载货, 装货, 他的质量, 她的质量, 人的质量, 载着, 拉着,
                    运载, cargo, passengers]}
  train_length: {is: length, symbol: L_0, needs_name: true, order: first, names: [车长, train length], hints: [火车, 列车, 车队, 一列, train]}
  stroke_work: {is: work, symbol: W_1, needs_name: true, names: [每次做功, work per power stroke], hints: [做功冲程, 工作循环, power stroke]}
  empty_weight: {is: weight, symbol: G_0, needs_name: true, part_of: weight, names: [自重, 空重, 空壶重, 空杯重, empty weight]}
  per_100km: {is: volume, symbol: V_100, needs_name: true, names: [百公里油耗, 百公里耗油量, 百公里耗油, 百公里平均油耗, fuel per 100 km]}
  meter_reading: {is: volume, symbol: V, names: [示数, 读数, 表的示数, 气表的示数, meter reading]}
  hundred_km: {unit: km, symbol: 100 km, constant: 100}
  fuel_rate: {is: mass_flow, symbol: B, needs_name: true, once: true, names: [耗油率, fuel consumption rate], hints: [耗油, 消耗, 燃烧, burns]}
  gas_rate: {is: flow, symbol: Q_f, needs_name: true, once: true, names: [燃气流量, gas consumption rate], hints: [耗气, 消耗, 燃烧, burns]}
  burnt_share: {unit: percent, symbol: k, above: 0, max: 100, needs_name: true, names: [燃烧比例, 燃尽率, share burnt], hints: [完全燃烧, 充分燃烧]}
  fuel_bill: {unit: money, symbol: C, min: 0, needs_name: true, names: [燃料费, 油费, 气费, 燃气费, fuel cost], hints: [花费, 费用, 多少钱, 花, 支付]}
  price_by_volume: {unit: money/m**3, symbol: p, above: 0, plain: true, names: [气价, 油价, fuel price], also: [价格, 单价, 售价]}
  price_by_mass: {unit: money/kg, symbol: p, above: 0, plain: true, names: [煤价, price per kilogram], also: [价格, 单价, 售价]}
  storey: {is: height, symbol: h_1, needs_name: true, part_of: height, names: [层高, 每层楼高, 每层高, storey height]}
  top_floor: {symbol: n, min: 2, max: 200, needs_name: true, names: [楼层, 楼, floor]}
  stiffness: {unit: N/m, symbol: k, above: 0,
              names: [劲度系数, 弹性系数, 弹簧刚度, 刚度, 弹簧系数, 弹簧常数, 倔强系数, 弹力系数, spring constant, spring rate, stiffness]}
  stretch: {unit: m, symbol: x, min: 0, show: [mm, cm, m],
            names: [形变量, 伸长量, 压缩量, 伸长, 压缩, 拉长, 变形量, 长了, 变长, 缩短, 压短, 压下, 拉伸, 形变, 压缩了, extension, stretch,
                    stretches, stretched, compression, compress, compressed, extends, extended, longer, shorter, deflects]}
  effort: {is: force, symbol: F_1, names: [动力, effort], hints: [用力, 施加, 撬, 要用, 手, 人, 最小, apply, need, hand]}
  lever_load: {is: force, symbol: F_2, names: [阻力, load], hints: [重物, 物体, 石头, 重, 挂]}
  effort_arm: {is: length, symbol: l_1, needs_name: true, names: [动力臂, effort arm],
               hints: [离手, 手到支点, 手离支点, 用力点, 施力点, from the hand, my end]}
  load_arm: {is: length, symbol: l_2, needs_name: true, names: [阻力臂, load arm],
             hints: [离石头, 离重物, 离物体, 石头到支点, 重物到支点, 重物离支点, 石头离支点, from the load]}
  pulley_weight: {is: weight, symbol: G_p, needs_name: true, names: [动滑轮重, 动滑轮的重力, 动滑轮的重, 滑轮重, pulley weight]}
  strands: {symbol: n, min: 1, needs_name: true, names: [绳子段数, 段绳, 股绳, 段绳子, 股绳子, 段, 股, strands]}
  total_work: {is: energy, symbol: W_total, names: [总功, total work], hints: [拉力]}
  extra_work: {is: energy, symbol: W_extra, needs_name: true, once: true, names: [额外功, wasted work]}
  useful_work: {is: energy, symbol: W_useful, names: [有用功, useful work]}
  kinetic_energy: {is: energy, symbol: E_k, names: [动能, kinetic energy, KE]}
  kinetic_gain: {is: energy, symbol: ΔE_k, needs_name: true, once: true,
                 names: [动能增量, 动能增加, 动能的增加, 动能变化, 动能的变化, change in kinetic energy, kinetic energy gained]}
  potential_energy: {is: energy, symbol: E_p, names: [重力势能, 势能, potential energy, PE],
                     hints: [增加了, 减少了, change in, increase in]}
  spring_energy: {is: energy, symbol: E_s, names: [弹性势能, 势能, 储能, elastic energy, potential energy],
                  hints: [存, 储存, 弹簧, stored, spring]}
  momentum: {unit: kg*m/s, symbol: p, min: 0, names: [动量, momentum]}
  impulse: {unit: N*s, symbol: J, min: 0, names: [冲量, impulse]}
  flight_range: {is: distance, symbol: R, names: [射程, 水平距离, 水平位移, range],
                 hints: [落地, 落点, 飞多远, 多远, 落在, 飞出, land, lands, away, how far]}
  centripetal_force: {is: force, symbol: F_c, names: [向心力, 离心力, centripetal force, centrifugal force], hints: [甩, 转弯, 圆周]}
  centripetal_acceleration: {is: acceleration, symbol: a_c, names: [向心加速度, 离心加速度, centripetal acceleration]}
  other_mass: {is: mass, symbol: M, names: [中心天体质量, 地球质量, central mass, Earth mass, mass of the Earth],
               hints: [地球, 行星, 月球, Earth, planet, Moon]}
  body_radius: {is: radius, symbol: R_0, needs_name: true, names: [地球半径, 星球半径, planet radius, Earth radius, radius of the Earth]}
  altitude: {is: height, symbol: h, names: [轨道高度, altitude], hints: [离地, above, up]}
  attraction: {is: force, symbol: F, names: [万有引力, 引力, gravitational force]}
  liquid_pressure: {is: pressure, kind: gauge, symbol: p,
                    names: [液体压强, 水压, 静压, hydrostatic pressure, water pressure, gauge pressure, 表压, 静水压力, 静水压强, 静压力,
                            液压强]}
  buoyancy: {is: force, symbol: F_b, names: [浮力, buoyancy, buoyant force, upthrust]}
  body_density: {is: density, symbol: ρ, plain: true, names: [物体密度, density of the body]}
  displaced_volume: {is: volume, symbol: V_d, names: [排开体积, displaced volume],
                     hints: [排开, 排水, 浸入, 浸在, 水下部分, 没入, 溢出, displaced, displaces]}
  displacement: {is: mass, symbol: m_d, needs_name: true, names: [排水量, displacement], hints: [溢出, 排开]}
  apparent_weight: {is: force, symbol: F_s, needs_name: true, names: [示数, 读数, 视重, apparent weight],
                    hints: [浸没, 水中, 浸入, in water, submerged]}
  dry_reading: {is: force, symbol: F_0, needs_name: true, order: first, names: [空气中的示数, reading in air], also: [示数, 读数], hints: [空气中, in air]}
  exposed_share: {unit: percent, symbol: k, min: 0, max: 100, needs_name: true, names: [露出比例, share above water],
                  hints: [露出, 露在, 露出水面, 露出液面, above]}
  sunken_share: {unit: percent, symbol: k, min: 0, max: 100, needs_name: true, names: [浸入比例, share under water], hints: [浸入, 浸在, 没入, 水面下, below]}

  heat: {is: energy, symbol: Q, names: [热量, 内能, heat]}
  heat_absorbed: {is: heat, symbol: Q_in, plain: true, names: [吸热, 吸收的热量, heat absorbed],
                  hints: [吸收, 吸, 需要, 获得, 得到, 加热, 烧开, 增加, absorb, absorbs, absorbed, needed]}
  heat_released: {is: heat, symbol: Q_out, plain: true, names: [放热, 燃烧放出的热量, heat released],
                  hints: [放出, 释放, 产生, 燃烧, 提供, 供给, 发热, release, releases, released]}
  heat_lost: {is: heat, symbol: Q, names: [放热, heat given off],
              hints: [放出, 释放, 移走, 散发, 散出, 供热, 冷却, 带走, release, released, removed, gives off, given off]}
  total_heat: {is: heat, symbol: Q, needs_name: true, once: true, names: [总热量, total heat], hints: [一共, 总共, 共, in all]}
  waste_heat: {is: heat, symbol: Q_loss, needs_name: true, once: true,
               names: [损失的热量, 散失的热量, 损失的能量, 热量损失, 损失的电能, 损失掉的能量, 浪费的能量, 损失, 散失, 浪费, waste heat,
                       heat lost, energy lost]}
  sunlight: {is: heat, symbol: E_sun, needs_name: true, names: [太阳能, 辐射能, 太阳辐射能, solar energy],
             hints: [太阳辐射, 辐射, 接收, 接受, 照射, 日照, 阳光, 光能]}
  sun_power: {is: power, symbol: P_sun, needs_name: true, names: [辐射功率, 太阳能, solar power], hints: [太阳能, 太阳辐射, 接收]}
  sunshine: {is: time, symbol: t_s, needs_name: true, names: [日照时间, hours of sunshine], hints: [光照, 日照, 照射, 晒]}
  irradiance: {unit: W/m**2, symbol: G, above: 0, plain: true,
               names: [辐照度, 辐射强度, 光照强度, 日照强度, 太阳常数, irradiance, insolation], also: [太阳能的功率, 太阳能]}
  exposure: {unit: J/m**2, symbol: H, above: 0, plain: true, names: [辐照量, solar exposure], also: [太阳能, 能量]}
  temperature_drop: {unit: delta_degC, symbol: ΔT, min: 0,
                     names: [温降, 降低的温度, 温度降低, 降低, 降温, 下降, 温差, 温度下降, 降了, temperature drop, cools by], hints: [by]}
  heating_value: {unit: J/kg, symbol: q, above: 0, plain: true, show: [kJ/kg, MJ/kg],
                  names: [热值, 发热量, 燃烧值, 燃烧热, 低位热值, heating value, calorific value, heat of combustion, energy content]}
  gas_heating_value: {unit: J/m**3, symbol: q, above: 0, plain: true, show: [MJ/m**3], names: [热值, 发热量, heating value, calorific value]}
  latent_heat: {unit: J/kg, symbol: L, above: 0, needs_name: true, show: [kJ/kg],
                names: [潜热, 汽化热, 汽化潜热, 熔化热, 熔解热, 蒸发热, latent heat, heat of fusion, heat of vaporization, heat of vaporisation]}
  mixed_temperature: {is: temperature, symbol: T,
                      names: [混合温度, 平衡温度, 水温, 共同温度, 共同的温度, 最终温度, 末温, 最后温度, mixed temperature,
                              equilibrium temperature, final temperature],
                      hints: [混合, 混合后, 最终, 兑, 调到, 调成, 调至, 兑成, 温水, 平衡, 最后, 得到, 均为, 配成, final, mix, mixture,
                              ends up]}
  carnot_efficiency: {is: efficiency, symbol: η,
                      names: [卡诺效率, 理论最高效率, 理论最大效率, 理论效率, 最高效率, 最大效率, 极限效率, 效率上限, Carnot efficiency,
                              maximum efficiency, max efficiency, ideal efficiency, theoretical efficiency, best possible efficiency]}
  boiling_point: {is: temperature, symbol: T_b, constant: 100}

  wave_speed: {is: speed, symbol: v, bare: m/s, names: [波速, 声速, 传播速度, 音速, wave speed, speed of sound, propagation speed]}
  focal_length: {unit: m, symbol: f, show: [mm, cm, m], names: [焦距, focal length], hints: [lens]}
  object_distance: {is: distance, symbol: u, above: 0, show: [mm, cm, m], names: [物距, object distance],
                    hints: [物体, 物, 蜡烛, 烛焰, 透镜前, 镜前, 被摄, object, candle, in front, subject]}
  image_distance: {unit: m, symbol: v, show: [mm, cm, m], names: [像距, image distance],
                   hints: [像, 光屏, 屏, 成像, 底片, 透镜后, 另一侧, 另一边, image, screen, sensor, behind]}
  magnification: {symbol: M, names: [放大率, 放大倍数, magnification]}
  incidence: {is: angle, symbol: θ_1, max: 90, order: first, bare: degree, names: [入射角, angle of incidence],
              hints: [入射, 射入, 射进, 射到, 斜射, incident, incidence, hits, enters, strikes]}
  refraction: {is: angle, symbol: θ_2, max: 90, order: last, bare: degree, names: [折射角, angle of refraction, refraction angle], hints: [refracted]}
  critical_angle: {is: angle, symbol: θ_c, max: 90, names: [临界角, critical angle]}
  index: {symbol: n, min: 1, names: [折射率, refractive index, index of refraction, index]}
  outer_index: {is: index, symbol: n_1, default: 1, order: first, hints: [从, from]}
  launch_angle: {is: angle, symbol: θ, max: 90, plain: true, bare: degree, names: [仰角, 抛射角, 发射角, launch angle],
                 hints: [斜向上, 水平面, 抛, 踢, above horizontal, above the horizontal, elevation]}
  other_charge: {is: charge, symbol: q}
  electric_force: {is: force, symbol: F,
                   names: [库仑力, 静电力, 斥力, 电场力, 相互作用力, 吸引力, 排斥力, Coulomb force, electrostatic force, repulsion]}
  newton_constant: {unit: N*m**2/kg**2, symbol: G, constant: 6.6743e-11, names: [引力常量, 引力常数, gravitational constant]}
  coulomb_constant: {unit: N*m**2/C**2, symbol: k, constant: 8.9875517923e+9, names: [静电力常量, Coulomb constant]}

extends:
  mass: {hints: [水, water]}
  specific_heat: {hints: [水, water]}
  density: {hints: [水, water]}
  fuel.mass: {needs_name: true}
  fuel.volume: {needs_name: true, also: [示数变化]}
  final.meter_reading: {hints: [变为]}

formulas:
  # Motion
  - id: speed
    names: [速度公式, speed formula]
    equation: speed = distance / time
    unless: [匀加速, 匀减速, 加速度, 减速度, 加速到, 刹车, 制动, 自由落体, 平抛, accelerates, accelerating, acceleration, braking, free fall, from rest,
             回声, 回波, echo, 仰角, 斜抛, 抛出, above horizontal, above the horizontal, launched, thrown, kicked, projectile]
    holds: [速度不变，或取平均速度, a constant or average speed]
    source: definition
    examples: [{q: 2小时行驶了150公里，平均速度是多少, number: 75, unit: km/hour}]
  - id: road_length
    names: [路段长度, length of a road]
    equation: distance = length
    when: [桥, 公路, 路段, 隧道, 跑道, 全长, 线路, 赛道, 大桥, 高速公路, 铁路, road, track, route, highway]
    unless: [火车, 列车, 车队, 队伍, 车长, train]
    holds: [走完全长，不计自身长度, "the whole length is travelled, by something short"]
    source: definition
    examples: [{q: 隧道长3km，以60km/h通过要多久, number: 3, unit: minute}]
  - id: train_crossing
    names: [火车过桥, a train crossing]
    equation: distance = length + train_length
    when: [完全通过, 全部通过, 通过, 穿过, cross, crosses, clear, pass through]
    also_when: [桥, 隧道, 山洞, bridge, tunnel]
    unless: [全部在, 完全在]
    holds: [从车头进入到车尾离开, from the front entering to the rear leaving]
    source: Euclidean geometry
    examples: [{q: 一列长100m的火车以20m/s完全通过长900m的隧道要多久, number: 50, unit: s}]
  - id: echo
    names: [回声测距, echo ranging]
    equation: distance = wave_speed * time / 2
    when: [回声, 回波, 回音, 反射回来, echo]
    holds: [声源不动, the source is at rest]
    source: kinematics
    examples: [{q: 声呐发出信号2s后收到回波，声速1500m/s，距离多远, number: 1500, unit: m}]
  - id: speeding_up
    names: [匀加速运动, uniform acceleration]
    equation: final.speed = initial.speed + acceleration * time
    unless: &slowing [减速, 减速度, 刹车, 制动, 停下, 停止, 停住, 刹停, 停车, 滑行, deceleration, decelerates, brake, brakes, braking, stop,
                      stopping, stops, slows, slowing, halt]
    holds: &steady_acceleration [加速度不变, a constant acceleration]
    source: kinematics
    examples: [{q: 初速度2m/s，加速度3m/s²，4秒后速度多大, number: 14, unit: m/s}]
  - id: speeding_distance
    names: [匀加速位移, distance under acceleration]
    equation: distance = initial.speed * time + acceleration * time^2 / 2
    unless: *slowing
    holds: *steady_acceleration
    source: kinematics
    examples: [{q: "From rest at 2 m/s², how far does it go in 5 s?", number: 25, unit: m}]
  - id: speeding_squares
    names: [速度位移关系, speed and distance under acceleration]
    equation: final.speed^2 = initial.speed^2 + 2 * acceleration * distance
    unless: *slowing
    holds: *steady_acceleration
    source: kinematics
    examples: [{q: 从静止以2m/s²加速到20m/s，需要多长的距离, number: 100, unit: m}]
  - id: slowing_down
    names: [匀减速运动, uniform deceleration]
    equation: final.speed = initial.speed - acceleration * time
    when: *slowing
    holds: *steady_acceleration
    source: kinematics
    examples: [{q: 车速20m/s，以5m/s²刹车，多久停下, number: 4, unit: s}]
  - id: slowing_squares
    names: [制动距离, braking distance]
    equation: final.speed^2 = initial.speed^2 - 2 * acceleration * distance
    when: *slowing
    holds: *steady_acceleration
    source: kinematics
    examples: [{q: "Stopping distance from 30 m/s at a deceleration of 9 m/s²", number: 50, unit: m}]
  - id: mean_speed
    names: [匀变速平均速度, distance from mean speed]
    equation: distance = (initial.speed + final.speed) * time / 2
    when: [匀加速, 匀减速, 加速度, 减速度, 加速到, 刹车, 制动, accelerates, accelerating, acceleration, braking, from rest]
    holds: *steady_acceleration
    source: kinematics
    examples: [{q: 从10m/s匀加速到30m/s用了5秒，位移多少, number: 100, unit: m}]
  - id: fall_time
    names: [自由落体, free fall]
    equation: height = gravity * time^2 / 2
    when: &falling [落下, 下落, 掉下, 掉落, 落地, 坠落, 平抛, 水平抛出, 扔进, 丢下, 扔下, 掉进, 落到, 掉到, 坠下, 释放, 自由下落, fall,
                    falls, falling, drop, dropped, thrown horizontally, hit the ground, fell, released, off a cliff, off a table]
    unless: [匀速, 历时]
    regardless_of: [mass]
    holds: &no_air [不计空气阻力, no air resistance]
    source: Galileo's law of fall
    examples: [{q: 自由落体2秒，下落高度是多少, number: 19.613, unit: m}]
  - id: well
    names: [落到井底, fall into a well]
    equation: depth = gravity * time^2 / 2
    when: [井, 坑, 洞, well, shaft]
    also_when: [落, 掉, 扔, 丢, dropped, falls]
    unless: [回声, 听到, 声速, hear, heard, sound]
    holds: *no_air
    source: Galileo's law of fall
    examples: [{q: 石子落下2秒到井底，井多深, number: 19.613, unit: m}]
  - id: fall_speed
    names: [落地速度公式, impact speed formula]
    equation: final.speed = sqrt(2 * gravity * height)
    when: *falling
    unless: [平抛, 水平抛出, 初速度, horizontally, thrown]
    regardless_of: [mass]
    holds: *no_air
    source: Galileo's law of fall
    examples: [{q: "A wrench is dropped from a height of 20 m. What is its impact speed?", number: 19.806, unit: m/s}]
  - id: thrown_up
    names: [竖直上抛, vertical throw]
    equation: height = speed^2 / (2 * gravity)
    when: [上抛, 竖直向上, 往上抛, 向上抛, 往上扔, straight up, vertically, thrown up, upward]
    regardless_of: [mass]
    holds: *no_air
    source: kinematics
    examples: [{q: 以14m/s竖直上抛，能到多高, number: 9.993, unit: m}]
  - id: launch_speed
    names: [抛出速度, launch speed]
    equation: speed = initial.speed
    when: [抛, 仰角, 射程, 发射, launch, launched, thrown, fired, kicked, projectile]
    holds: [速度指抛出时的速度, the speed is that at launch]
    source: definition
    examples: [{q: "Launched with an initial speed of 10 m/s at 45 degrees: range?", number: 10.197, unit: m}]
  - id: level_throw
    names: [平抛运动, horizontal projectile]
    equation: flight_range = speed * sqrt(2 * height / gravity)
    when: [平抛, 水平抛出, 水平扔出, 水平飞出, 水平射出, 水平速度, 水平投, 水平滚, horizontally, rolls off]
    regardless_of: [mass]
    holds: *no_air
    source: kinematics
    examples: [{q: 从20米高处以10m/s平抛，水平距离多少, number: 20.196, unit: m}]
  - id: projectile_range
    names: [斜抛射程, projectile range]
    equation: flight_range = speed^2 * sin(2 * launch_angle) / gravity
    regardless_of: [mass]
    holds: &level_ground [不计空气阻力，落点与起点等高, no air resistance and level ground]
    source: kinematics
    examples: [{q: 初速度20m/s，仰角45度，射程多远, number: 40.789, unit: m}]
  - id: projectile_height
    names: [斜抛最大高度, projectile height]
    equation: height = (speed * sin(launch_angle))^2 / (2 * gravity)
    regardless_of: [mass]
    when: [抛, 仰角, 发射, 踢, 射出, launch, launched, thrown, fired, kicked, projectile, ball]
    holds: *level_ground
    source: kinematics
    examples: [{q: "Kicked at 20 m/s and 30 degrees, how high does it go?", number: 5.0986, unit: m}]
  - id: projectile_time
    names: [斜抛飞行时间, projectile flight time]
    equation: time = 2 * speed * sin(launch_angle) / gravity
    regardless_of: [mass]
    when: [抛, 仰角, 发射, 踢, 射出, launch, launched, thrown, fired, kicked, projectile, ball]
    holds: *level_ground
    source: kinematics
    examples: [{q: 以20m/s、仰角30度抛出，飞行时间多长, number: 2.0394, unit: s}]

  # Forces
  - id: second_law
    names: [牛顿第二定律, Newton's second law]
    equation: net_force = mass * acceleration
    holds: [惯性系，质量不变, an inertial frame and a constant mass]
    source: Newton's second law
    examples: [{q: 质量4kg，加速度2.5m/s²，合力多大, number: 10, unit: N}]
  - id: only_force
    names: [单个力即合力, a single force]
    equation: net_force = force
    unless: &resisted [阻力, 摩擦, 摩擦力, 摩擦系数, 摩擦因数, 竖直, 向上, 提升, friction, drag, upward, upwards, lift]
    holds: [没有其他力, no other force acts]
    source: Newton's second law
    examples: [{q: "A 50 N push acts on 10 kg. What is the acceleration?", number: 5, unit: m/s**2}]
  - id: net_force
    names: [合力公式, force less drag]
    equation: net_force = force - drag
    unless: [匀速]
    holds: [二力共线反向, two opposed forces]
    source: Newton's second law
    examples: [{q: 质量2kg，拉力10N，阻力4N，加速度多大, number: 3, unit: m/s**2}]
  - id: weight
    names: [重力公式, weight formula]
    equation: weight = mass * gravity
    holds: [地球表面附近, near the Earth's surface]
    source: Newton's second law
    examples: [{q: 质量5kg的物体重力多大，g取10N/kg, number: 50, unit: N}]
  - id: laden_mass
    names: [总质量公式, laden mass]
    equation: mass = empty_mass + payload
    holds: [载荷全部计入, the whole load is carried]
    source: conservation of mass
    examples: [{q: 货车自重3t，载重5t，总质量是多少, number: 8, unit: tonne}]
  - id: laden_weight
    names: [总重力公式, laden weight]
    equation: weight = empty_weight + mass * gravity
    when: [装, 盛, 载, filled, holds]
    holds: [所装的东西全部计入, all the contents are carried]
    source: statics
    examples: [{q: 水壶自重6N，装入2kg水，g取10N/kg，总重力是多少, number: 26, unit: N}]
  - id: unladen
    names: [空载质量公式, unladen mass]
    equation: mass = empty_mass
    when: [空载, 空车, 整备, 自重, 自身, 整车, 车身, 净重, unladen, empty, curb weight]
    unless: [装, 载有, 搭载, 载货, 满载, loaded, carrying]
    holds: [空载, it carries no load]
    source: definition
    examples: [{q: 空载质量2t，g取10N/kg，重力多大, number: 20000, unit: N}]
  - id: steady_traction
    names: [二力平衡, traction at steady speed]
    equation: force = drag
    when: [匀速, 恒定速度, 速度不变, 巡航, constant speed, steady speed, constant velocity, cruising, 推动, 拉动, 拖动, 行驶, 航行, 飞行,
           骑行, 前进, 牵引, 才动, 推得动, 拉得动, 刚好推动, to push, to slide, to drag, to move, to pull, keep it moving, start it moving]
    unless: [匀速提升, 匀速上升, 匀速吊起, 爬坡, 上坡, 斜面, 加速度, 匀加速, 加速到, 起步, 从静止, accelerates, acceleration]
    holds: [水平匀速运动，牵引力等于阻力, "level motion at a steady speed, so traction equals drag"]
    source: Newton's first law
    examples: [{q: 汽车匀速行驶，阻力800N，牵引力多大, number: 800, unit: N}]
  - id: drag_share
    names: [阻力与车重, drag as a share of weight]
    equation: drag = drag_ratio * weight
    holds: [阻力与重力成正比, drag is proportional to weight]
    source: rolling resistance
    examples: [{q: 车重20000N，阻力是车重的0.05倍，阻力多大, number: 1000, unit: N}]
  - id: friction
    names: [滑动摩擦力, sliding friction]
    equation: drag = friction_coefficient * normal_force
    holds: [干摩擦, dry friction]
    source: Amontons' law
    examples: [{q: 20kg的箱子，摩擦系数0.3，摩擦力多大, number: 58.84, unit: N}]
  - id: resting
    names: [水平面上的压力, load on level ground]
    equation: normal_force = weight
    unless: [斜面, 斜坡, incline, slope, ramp, 深的水, 浸没, 沉在, 沉底, 水对, 液体对, 受到水的, 受到的水的]
    holds: [放在水平面上，压力等于重力, "it rests on a level surface, which carries its weight"]
    source: Newton's third law
    examples: [{q: 重60N的箱子对地面的压力是多少, number: 60, unit: N}]
  - id: resting_filled
    names: [装有东西的容器的压力, load of a filled vessel]
    equation: normal_force = weight + mass * gravity
    when: [装有, 装入, 盛有, 装满, 倒入, 内装]
    unless: [水对, 液体对, 自重, 货物, 车, 水深]
    holds: [重力指容器，质量指所装的东西, "the weight is the vessel's, and the mass its contents'"]
    source: Newton's third law
    examples: [{q: 重3N的杯子装有0.5kg水，g取10N/kg，对桌面的压力多大, number: 8, unit: N}]
  - id: skidding
    names: [滑行减速度, skidding deceleration]
    equation: acceleration = friction_coefficient * gravity
    when: *slowing
    regardless_of: [mass]
    holds: [水平路面，只靠摩擦制动, friction alone brakes it on the level]
    source: Amontons' law
    examples: [{q: 车速20m/s，摩擦系数0.8，刹车距离多少, number: 25.493, unit: m}]
  - id: spring
    names: [弹簧弹力, Hooke's law for a spring]
    equation: force = stiffness * stretch
    holds: &elastic [弹性限度内, within the elastic limit]
    source: Hooke's law
    examples: [{q: 劲度系数200N/m，伸长5cm，弹力多大, number: 10, unit: N}]
  - id: hanging
    names: [悬挂的重物, a hanging weight]
    equation: force = weight
    when: [挂, 悬挂, 吊着, 吊起, 吊重, 起吊, 吊, 吊装, 提着, 砝码, 压上, 放上, hang, hangs, hanging, hung, suspended, supports, placed on]
    unless: [滑轮, 杠杆, 浸没, 河底, 湖底, 水底, 打捞, 浸入, 测力计, pulley, lever, submerged]
    holds: [静止或匀速，拉力等于重力, "at rest or at a steady speed, so the pull equals the weight"]
    source: Newton's first law
    examples: [{q: "A 2 kg mass hangs on a 400 N/m spring. How much does it stretch?", number: 0.04903, unit: m}]
  - id: spring_energy
    names: [弹性势能公式, energy in a spring]
    equation: spring_energy = stiffness * stretch^2 / 2
    holds: *elastic
    source: Hooke's law
    examples: [{q: Energy in a 500 N/m spring compressed 10 cm, number: 2.5, unit: J}]
  - id: lever
    names: [杠杆平衡条件, 杠杆原理, law of the lever]
    equation: effort * effort_arm = lever_load * load_arm
    holds: [不计杠杆自重, a weightless lever in balance]
    source: Archimedes' law of the lever
    examples: [{q: 阻力600N，阻力臂0.2m，动力臂1.2m，动力多大, number: 100, unit: N}]
  - id: lever_weight
    names: [杠杆上的重物, a weight on a lever]
    equation: lever_load = weight
    when: [杠杆, 撬棍, 阻力臂, lever, crowbar, load arm]
    holds: [阻力即重物的重力, the load is the object's weight]
    source: Archimedes' law of the lever
    examples: [{q: "Lever with a 50 kg rock, load arm 0.3 m, effort arm 1.5 m. What effort?", number: 98.07, unit: N}]
  - id: centripetal_force
    names: [向心力公式, centripetal force formula]
    equation: centripetal_force = mass * centripetal_acceleration
    holds: &circling [匀速圆周运动, uniform circular motion]
    source: Newton's second law
    examples: [{q: 质量2kg，速度3m/s，半径0.5m，向心力多大, number: 36, unit: N}]
  - id: tether
    names: [绳提供向心力, a tether]
    equation: force = centripetal_force
    when: [圆周, 甩, 转圈, 绕, whirled, swung, circle]
    unless: [竖直, 最低点, 最高点, vertical]
    holds: [水平面内的圆周运动，不计重力, "a level circle, leaving out gravity"]
    source: Newton's second law
    examples: [{q: 1kg的球在半径2m的圆周上以4m/s运动，绳的拉力多大, number: 8, unit: N}]
  - id: centripetal_acceleration
    names: [向心加速度公式, centripetal acceleration formula]
    equation: centripetal_acceleration = speed^2 / radius
    holds: *circling
    source: kinematics
    examples: [{q: Centripetal acceleration at 10 m/s on a radius of 25 m, number: 4, unit: m/s**2}]
  - id: rim_speed
    names: [线速度公式, surface speed formula]
    equation: speed = rotation * diameter / 2
    unless: [卫星, 轨道, satellite, orbit, orbital]
    holds: [刚体转动，不打滑, a rigid wheel that does not slip]
    source: kinematics
    examples: [{q: 直径200mm的轮子转速600rpm，线速度多少, number: 6.2832, unit: m/s}]
  - id: cornering
    names: [转弯极限速度, cornering limit]
    equation: speed = sqrt(friction_coefficient * gravity * radius)
    regardless_of: [mass]
    holds: [水平弯道，摩擦力提供向心力, "a flat curve, where friction supplies the centripetal force"]
    source: Amontons' law
    examples: [{q: 弯道半径40m，摩擦系数0.5，最大速度多少, number: 14.005, unit: m/s}]
  - id: gravitation
    names: [万有引力定律, law of gravitation]
    equation: attraction = newton_constant * other_mass * mass / distance^2
    when: [引力, 万有引力, gravitational, gravitation, gravity]
    holds: [质点或均匀球体, point masses or uniform spheres]
    source: Newton's law of gravitation
    examples: [{q: 1000kg和2000kg的两个球相距2m，万有引力多大, number: 3.337e-5, unit: N}]
  - id: orbit_speed
    names: [环绕速度, orbital speed]
    equation: speed = sqrt(newton_constant * other_mass / radius)
    when: &orbiting [轨道半径, 轨道高度, 圆轨道, 卫星, 空间站, 环绕, 绕地, 绕地球, 近地, 同步轨道, 宇宙速度, orbit, orbital, orbiting,
                     satellite, ISS]
    regardless_of: [mass]
    holds: &round_orbit [圆轨道, a circular orbit]
    source: Newton's law of gravitation
    examples: [{q: 地球卫星轨道半径7000km，速度多大, number: 7546, unit: m/s}]
  - id: orbit_period
    names: [轨道周期, orbital period]
    equation: period = 2 * pi * sqrt(radius^3 / (newton_constant * other_mass))
    when: *orbiting
    regardless_of: [mass]
    holds: *round_orbit
    source: Kepler's third law
    examples: [{q: Period of an Earth orbit at 400 km altitude, number: 5545, unit: s}]
  - id: orbit_radius
    names: [轨道半径公式, orbit radius]
    equation: radius = body_radius + altitude
    when: *orbiting
    holds: *round_orbit
    source: Euclidean geometry
    examples: [{q: 地球卫星轨道高度500km，速度多大, number: 7617, unit: m/s}]
  - id: pendulum
    names: [单摆周期, pendulum period]
    equation: period = 2 * pi * sqrt(length / gravity)
    when: [单摆, 摆长, 摆, pendulum]
    regardless_of: [mass]
    holds: [小角度摆动, small swings]
    source: Huygens' pendulum law
    examples: [{q: 摆长1米的单摆，周期是多少, number: 2.0064, unit: s}]
  - id: momentum
    names: [动量公式, momentum formula]
    equation: momentum = mass * speed
    unless: [相对论, 光速, relativistic, speed of light]
    holds: &slow [远低于光速, far below the speed of light]
    source: definition
    examples: [{q: Momentum of 3 kg at 4 m/s, number: 12, unit: kg*m/s}]
  - id: impulse
    names: [冲量公式, impulse formula]
    equation: impulse = force * time
    holds: [恒力或平均力, a constant or average force]
    source: definition
    examples: [{q: 20N的力作用3秒，冲量多大, number: 60, unit: N*s}]
  - id: impulse_momentum
    names: [动量定理, impulse-momentum theorem]
    equation: impulse = momentum
    when: [静止, 停下, 停止, 撞, 冲量, 击, 踢, 接住, 停住, 打在, 砸, 制动, 接停, 停在, 刹停, rest, stop, stops, stopped, impulse, impact,
           hit, caught, catches, struck, kicked]
    unless: [反弹, 弹回, rebounds, bounces]
    holds: [从静止出发，或停下, it starts from rest or comes to rest]
    source: Newton's second law
    examples: [{q: 0.5kg的球受到冲量4N·s，速度多大, number: 8, unit: m/s}]

  # Work, energy and power
  - id: work
    names: [功的公式, work formula]
    equation: work = force * distance
    holds: [恒力，方向与运动一致, a constant force along the motion]
    source: definition
    examples: [{q: 用50N的力推了8m，做功多少, number: 400, unit: J}]
  - id: lifting
    names: [提升重物做功, work of lifting]
    equation: work = weight * height
    unless: &machines [滑轮, 滑轮组, 动滑轮, 斜面, 坡道, pulley, ramp]
    holds: [匀速提升, lifted at a steady speed]
    source: definition
    examples: [{q: 把重200N的箱子提升3m，做功多少, number: 600, unit: J}]
  - id: storeys
    names: [从一楼上楼的高度, height climbed from the first floor]
    equation: height = (top_floor - 1) * storey
    when: [从一楼, 从1楼, 从底楼]
    holds: [从一楼出发, starting on the first floor]
    source: arithmetic
    examples: [{q: 从一楼走到六楼，层高3m，上升的高度是多少, number: 15, unit: m}]
  - id: lifting_power
    names: [提升功率, power of lifting]
    equation: mechanical_power = weight * speed
    when: [提升, 吊起, 起吊, 上升, 吊, 提起, 电梯, 起重机, 卷扬机, 升降, lift, lifts, lifting, hoist, hoists, raises, elevator, crane,
           winch]
    unless: *machines
    holds: [匀速提升, lifted at a steady speed]
    source: definition
    examples: [{q: "A hoist lifts 500 kg at 0.4 m/s. What power does that take?", number: 1961.3, unit: W}]
  - id: raising_water
    names: [抽水的功率, power of raising water]
    equation: mechanical_power = fluid_density * gravity * flow * height
    when: [抽水, 抽到, 抽上, 水电站, 水轮机, 瀑布, hydro]
    holds: [不计管路损失, no loss in the pipes]
    source: conservation of energy
    examples: [{q: 抽水机每小时把18m³的水抽到10m高处，g取10N/kg，有用功率多大, number: 500, unit: W}]
  - id: useful_work
    names: [机械的有用功, useful work of a machine]
    equation: useful_work = weight * height
    when: *machines
    holds: [目的是提升重物, the purpose is to raise the load]
    source: definition
    examples: [{q: 用滑轮组把重300N的物体提升2m，有用功是多少, number: 600, unit: J}]
  - id: total_work
    names: [机械的总功, work put into a machine]
    equation: total_work = force * distance
    when: *machines
    holds: [恒定拉力, a constant pull]
    source: definition
    examples: [{q: 滑轮组的拉力120N，绳端移动6m，总功是多少, number: 720, unit: J}]
  - id: ramp_work
    names: [斜面的总功, work along a ramp]
    equation: total_work = force * length
    when: [斜面, 坡道, 斜坡, ramp]
    holds: [拉力沿斜面, the pull is along the ramp]
    source: definition
    examples: [{q: 斜面长5m、高1m，用100N的拉力把重400N的箱子拉到顶端，机械效率是多少, number: 0.8}]
  - id: pulley_rope
    names: [滑轮组绳端距离, rope travel of a tackle]
    equation: distance = strands * height
    when: [滑轮, 滑轮组, 动滑轮, pulley]
    holds: [绳不伸长, the rope does not stretch]
    source: Euclidean geometry
    examples: [{q: 滑轮组由3段绳子承担物重，物体上升2m，绳端移动的距离是多少, number: 6, unit: m}]
  - id: extra_work
    names: [额外功公式, wasted work formula]
    equation: extra_work = total_work - useful_work
    holds: [简单机械, a simple machine]
    source: conservation of energy
    examples: [{q: 总功500J，有用功400J，额外功是多少, number: 100, unit: J}]
  - id: machine_efficiency
    names: [机械效率公式, efficiency of a machine]
    equation: useful_work = efficiency * total_work
    holds: [简单机械, a simple machine]
    source: conservation of energy
    examples: [{q: 有用功600J，总功750J，机械效率是多少, number: 0.8}]
  - id: tackle_pull
    names: [滑轮组的拉力, pull on a tackle]
    equation: force = (weight + pulley_weight) / strands
    when: [不计绳重, 不计摩擦, 忽略绳重, 忽略摩擦, 不计绳子]
    also_when: [滑轮, 滑轮组, 动滑轮]
    holds: [不计绳重和摩擦, a weightless rope and no friction]
    source: statics
    examples: [{q: 用动滑轮提起重180N的物体，动滑轮重20N，不计绳重和摩擦，拉力多大, number: 100, unit: N}]
  - id: tackle_efficiency
    names: [由拉力求滑轮组效率, efficiency of a tackle from its pull]
    equation: weight = efficiency * strands * force
    when: [滑轮, 滑轮组, 动滑轮, pulley]
    also_when: [效率, efficiency]
    holds: [匀速竖直提升, lifted straight up at a steady speed]
    source: conservation of energy
    examples: [{q: 滑轮组由3段绳子承担重480N的物体，拉力200N，机械效率是多少, number: 0.8}]
  - id: pulling_power
    names: [拉力的功率公式, power of the pull on a machine]
    equation: mechanical_power = total_work / time
    when: *machines
    holds: &steady_power [功率不变，或取平均功率, a constant or average power]
    source: definition
    examples: [{q: 滑轮组10秒内总功是1200J，功率多大, number: 120, unit: W}]
  - id: ramp_friction
    names: [斜面的摩擦力, friction on a ramp]
    equation: total_work = useful_work + drag * length
    when: [斜面, 坡道, 斜坡, ramp]
    holds: [额外功全部用于克服摩擦, all the extra work goes against friction]
    source: conservation of energy
    examples: [{q: 斜面长5m、高1m，用100N的拉力把重400N的箱子拉到顶端，摩擦力多大, number: 20, unit: N}]
  - id: power
    names: [功率公式, power formula]
    equation: mechanical_power = work / time
    holds: *steady_power
    source: definition
    examples: [{q: 10秒做功3000J，功率多大, number: 300, unit: W}]
  - id: traction_power
    names: [牵引功率, power from force and speed]
    equation: mechanical_power = force * speed
    holds: [力与速度同向, the force is along the motion]
    source: definition
    examples: [{q: 牵引力2000N，速度15m/s，功率多大, number: 30, unit: kW}]
  - id: four_stroke
    names: [四冲程发动机的功率, power of a four-stroke engine]
    equation: mechanical_power = stroke_work * rotation / (2 * one_turn)
    when: [单缸, single cylinder]
    holds: [单缸，每两转做功一次, "one cylinder, which fires every second turn"]
    source: definition
    examples: [{q: 单缸四冲程汽油机转速1200r/min，每次做功500J，功率多大, number: 5000, unit: W}]
  - id: piston_work
    names: [活塞做功, work of a piston]
    equation: work = pressure * area * distance
    when: [活塞, piston]
    holds: [取平均压强, the mean pressure]
    source: definition
    examples: [{q: 活塞面积50cm²，行程10cm，平均压强6×10^5Pa，燃气做功多少, number: 300, unit: J}]
  - id: kinetic_energy
    names: [动能公式, kinetic energy formula]
    equation: kinetic_energy = mass * speed^2 / 2
    unless: [相对论, 光速, relativistic]
    holds: *slow
    source: classical mechanics
    examples: [{q: 质量4kg，速度5m/s，动能多少, number: 50, unit: J}]
  - id: kinetic_gain
    names: [动能的变化量, gain in kinetic energy]
    equation: kinetic_gain = mass * (final.speed^2 - initial.speed^2) / 2
    holds: *slow
    source: classical mechanics
    examples: [{q: 质量4kg，速度从1m/s变为3m/s，动能增加多少, number: 16, unit: J}]
  - id: potential_energy
    names: [重力势能公式, potential energy formula]
    equation: potential_energy = weight * height
    holds: [地球表面附近, near the Earth's surface]
    source: classical mechanics
    examples: [{q: Potential energy of 10 kg at a height of 5 m, number: 490.33, unit: J}]
  - id: motor_efficiency
    names: [电动机效率, motor efficiency]
    equation: mechanical_power = efficiency * electric_power
    unless: [发电机, 发电, generator]
    holds: &steady_running [稳定运行, steady running]
    source: conservation of energy
    examples: [{q: 输入功率5kW，输出功率4kW，效率多少, number: 0.8}]
  - id: generator_efficiency
    names: [发电机效率, generator efficiency]
    equation: electric_power = efficiency * mechanical_power
    when: [发电机, 发电, generator]
    holds: *steady_running
    source: conservation of energy
    examples: [{q: 发电机轴功率100kW，效率95%，电功率多少, number: 95, unit: kW}]
  - id: drive_efficiency
    names: [电驱动效率, efficiency of an electric drive]
    equation: work = efficiency * electric_energy
    when: [电动, 电动机, 电机, 电能, 耗电, 电池, 蓄电池, electric, motor, battery]
    unless: [热水器, 电水壶, 热水壶]
    holds: *steady_running
    source: conservation of energy
    examples: [{q: 电动机消耗电能5000J，做功4000J，效率是多少, number: 0.8}]

  # Fluids
  - id: density
    names: [密度公式, density formula]
    equation: density = mass / volume
    for_each: {fuel: [density, mass, volume]}
    unless: &immersed [浸没, 漂浮, 悬浮, 露出, 浮在]
    holds: [材料均匀, a uniform material]
    source: definition
    examples: [{q: 质量540g，体积200cm³，密度多少, number: 2700, unit: kg/m**3}]
  - id: body_density
    names: [水中物体的密度, density of a body in a liquid]
    equation: body_density = mass / volume
    when: *immersed
    holds: [材料均匀, a uniform material]
    source: definition
    examples: [{q: 质量200g的石块浸没在水中，浮力0.8N，g取10N/kg，石块的密度是多少, number: 2500, unit: kg/m**3}]
  - id: pressure
    names: [压强公式, pressure formula]
    equation: pressure = normal_force / contact_area
    holds: [压力均匀分布, the force is spread evenly]
    source: definition
    examples: [{q: 压力600N，受力面积0.03m²，压强多大, number: 20, unit: kPa}]
  - id: contact_area
    names: [总接触面积, total contact area]
    equation: contact_area = supports * area_each
    unless: [抬起, 单脚]
    holds: [各处面积相同, all supports are alike]
    source: arithmetic
    examples: [{q: 一辆轿车质量1.2t，每个车轮与地面的接触面积是0.02m²，g取10N/kg，求对地面的压强, number: 150, unit: kPa}]
  - id: liquid_pressure
    names: [液体压强公式, hydrostatic pressure formula]
    equation: liquid_pressure = fluid_density * gravity * depth
    holds: [静止液体，不含大气压, "a liquid at rest, leaving out the atmosphere"]
    source: Pascal's law
    examples: [{q: 水深10米处的压强是多少, number: 98.07, unit: kPa}]
  - id: liquid_force
    names: [液体的压力, force of a liquid]
    equation: normal_force = liquid_pressure * area
    holds: [该面上压强处处相同, the pressure is the same all over the surface]
    source: Pascal's law
    examples: [{q: 水深2m，舱门面积0.5m²，g取10N/kg，受到水的压力是多少牛, number: 10000, unit: N}]
  - id: pressure_force
    names: [压强产生的压力, force from a pressure]
    equation: normal_force = pressure * section_area
    when: [活塞, 气缸, 汽缸, 横截面, 横截面积, piston]
    holds: [压强均匀, an even pressure]
    source: definition
    examples: [{q: 压强2×10^5Pa，横截面积10cm²，压力是多少牛, number: 200, unit: N}]
  - id: air_force
    names: [大气压力, force of the atmosphere]
    equation: normal_force = atmosphere * area
    when: [吸盘, 大气对, 受到大气, suction]
    holds: [另一侧为真空, a vacuum on the other side]
    source: definition
    examples: [{q: 吸盘面积10cm²，大气压取1×10^5Pa，大气对吸盘的压力是多少牛, number: 100, unit: N}]
  - id: lying_flat
    names: [平放时的接触面积, contact area when lying flat]
    equation: contact_area = length * width
    when: [平放, lying flat]
    holds: [最大的面朝下, the largest face is down]
    source: Euclidean geometry
    examples: [{q: 长20cm、宽10cm、重30N的砖平放在地面上，对地面的压强多大, number: 1500, unit: Pa}]
  - id: cube
    names: [正方体体积, volume of a cube]
    equation: volume = length^3
    when: [正方体, 立方体, cube]
    holds: [正方体, a cube]
    source: Euclidean geometry
    examples: [{q: 边长10cm的正方体，体积多少, number: 1, unit: L}]
  - id: cube_face
    names: [正方体的底面积, face of a cube]
    equation: contact_area = length^2
    when: [正方体, 立方体, cube]
    holds: [正方体, a cube]
    source: Euclidean geometry
    examples: [{q: 边长10cm的正方体重20N，对桌面的压强多大, number: 2000, unit: Pa}]
  - id: buoyancy
    names: [阿基米德原理, 浮力公式, Archimedes' principle]
    equation: buoyancy = fluid_density * gravity * displaced_volume
    holds: [静止流体, a fluid at rest]
    source: Archimedes' principle
    examples: [{q: 排开水的体积0.002m³，浮力多大, number: 19.613, unit: N}]
  - id: submerged
    names: [完全浸没, full immersion]
    equation: displaced_volume = volume
    when: [浸没, 沉底, 河底, 湖底, 水底, 打捞, 全部浸入, 完全浸入, 沉入, 沉在, 没入, 全泡, 泡在, 浸在, 完全浸, 全部浸, 全浸, 完全没, 全部没,
           淹没, 沉到, 潜艇, 潜水器, 潜航, submerged, immersed, underwater, under water, sunk, sinks]
    unless: [一半, 部分浸, 露出, half, partly, partially]
    holds: [完全浸没, it is fully under]
    source: Archimedes' principle
    examples: [{q: Buoyancy of a 2 litre block submerged in water, number: 19.613, unit: N}]
  - id: lifting_under_water
    names: [水中物体受到的拉力, pull on a submerged body]
    equation: force = weight - buoyancy
    when: &under_water [浸没, 沉在, 沉底, 河底, 湖底, 海底, 水底, 打捞, submerged, underwater]
    holds: [完全浸没，静止或匀速, "fully under, at rest or at a steady speed"]
    source: Archimedes' principle
    examples: [{q: 重30N、体积1L的石块浸没在水中，g取10N/kg，绳的拉力多大, number: 20, unit: N}]
  - id: resting_under_water
    names: [水底物体受到的支持力, support of a sunken body]
    equation: normal_force = weight - buoyancy
    when: *under_water
    holds: [完全浸没，不与底部密合, "fully under, with water beneath it too"]
    source: Archimedes' principle
    examples: [{q: 重30N、体积1L的石块沉在水底，g取10N/kg，支持力多大, number: 20, unit: N}]
  - id: floating
    names: [漂浮条件, floating]
    equation: buoyancy = weight
    when: [漂浮, 悬浮, 浮在, 漂在, 航行, 水中行, 水面上, 船, 舰, 浮于, 浮着, 漂着, 露出水面, float, floats, floating, boat, ship, barge]
    holds: [漂浮或悬浮，浮力等于重力, "it floats, so buoyancy equals weight"]
    source: Archimedes' principle
    examples: [{q: 重8N的木块漂浮在水面上，浮力多大, number: 8, unit: N}]
  - id: ship_buoyancy
    names: [排水量与浮力, displacement and buoyancy]
    equation: buoyancy = displacement * gravity
    holds: [满载漂浮, afloat at that displacement]
    source: Archimedes' principle
    examples: [{q: 轮船排水量2000t，g取10N/kg，浮力多大, number: 2.0e+7, unit: N}]
  - id: weighing
    names: [称重法测浮力, buoyancy by weighing]
    equation: buoyancy = weight - apparent_weight
    holds: [物体不碰容器, it hangs free in the liquid]
    source: Archimedes' principle
    examples: [{q: 石块重5N，浸没在水中时测力计示数为3N，浮力多大, number: 2, unit: N}]
  - id: weighed_in_air
    names: [空气中称重, weighing in air]
    equation: weight = dry_reading
    when: [空气中, in air]
    holds: [不计空气浮力, the buoyancy of air is left out]
    source: Archimedes' principle
    examples: [{q: 测力计在空气中示数为6N，浸没在水中时示数为4N，浮力多大, number: 2, unit: N}]
  - id: exposed
    names: [露出水面的部分, the part above water]
    equation: displaced_volume = (1 - exposed_share) * volume
    holds: [漂浮, afloat]
    source: Archimedes' principle
    examples: [{q: 体积500cm³的木块漂浮在水面上，有40%露出水面，g取10N/kg，浮力多大, number: 3, unit: N}]
  - id: sunken
    names: [浸入水中的部分, the part under water]
    equation: displaced_volume = sunken_share * volume
    holds: [漂浮, afloat]
    source: Archimedes' principle
    examples: [{q: 体积500cm³的木块有40%浸入水中，g取10N/kg，浮力多大, number: 2, unit: N}]

  # Heat
  - id: warming
    names: [吸热公式, 比热容公式, sensible heat]
    equation: heat_absorbed = specific_heat * mass * temperature_change
    regardless_of: [initial.temperature]
    holds: &one_phase [比热容不变，没有相变, a constant specific heat and no change of phase]
    source: calorimetry
    examples: [{q: 2kg水升高30℃，比热容4200J/(kg·℃)，吸收多少热量, number: 252, unit: kJ}]
  - id: temperature_rise
    names: [温升公式, temperature rise formula]
    equation: temperature_change = final.temperature - initial.temperature
    unless: [标准大气压]
    holds: [温度升高, the temperature rises]
    source: definition
    examples: [{q: 从15℃加热到60℃，温度升高了多少, number: 45, unit: delta_degC}]
  - id: rise_below_boiling
    names: [沸点以下的温升, rise below the boil]
    equation: temperature_change = final.temperature - initial.temperature
    when: [标准大气压]
    requires: [final.temperature <= boiling_point]
    holds: [不超过水的沸点, no higher than the boiling point of water]
    source: definition
    examples: [{q: 标准大气压下，水从25℃起温度升高了40℃，末温是多少, number: 65, unit: degC}]
  - id: boiling
    names: [加热到沸点为止, heating stops at the boil]
    equation: final.temperature = boiling_point
    when: [标准大气压]
    requires: [initial.temperature + temperature_change > boiling_point]
    holds: [水沸腾后温度不再升高, boiling water gets no hotter]
    source: definition
    examples: [{q: 标准大气压下，1kg初温60℃的水吸收了4×10^5J的热量，末温是多少, number: 100, unit: degC}]
  - id: cooling
    names: [放热公式, heat given off in cooling]
    equation: heat_lost = specific_heat * mass * temperature_drop
    when: &cooling [放出, 冷却, 降低, 降温, 降到, 降至, 下降, 凉, 供暖, 暖气, 散热, 放热, 回水, 冷到, 变凉, cool, cools, cooled, cooling,
                    chill, give off, gives off]
    unless: [完全燃烧]
    holds: *one_phase
    source: calorimetry
    examples: [{q: 1kg水从80℃冷却到30℃，放出多少热量, number: 209.3, unit: kJ}]
  - id: temperature_fall
    names: [温降公式, temperature drop formula]
    equation: temperature_drop = initial.temperature - final.temperature
    when: *cooling
    holds: [温度降低, the temperature falls]
    source: definition
    examples: [{q: 从90℃降到35℃，温度降低了多少, number: 55, unit: delta_degC}]
  - id: mixing_water
    names: [冷热混合, mixing hot and cold]
    equation: hot.mass * (hot.temperature - mixed_temperature) = cold.mass * (mixed_temperature - cold.temperature)
    requires: [hot.temperature > cold.temperature]
    when: [混合, 兑, 掺, 倒入, 加入, 调到, 调成, 倒一起, 倒在一起, 混在一起, mix, mixed, mixing, pour, poured, add, added]
    holds: [同种液体，没有热损失, one liquid and no heat lost]
    source: conservation of energy
    examples: [{q: 2kg 80℃的热水和3kg 20℃的冷水混合，混合后温度是多少, number: 44, unit: degC}]
  - id: quenching
    names: [物块放入水中, a hot body in water]
    equation: solid.specific_heat * solid.mass * (solid.temperature - mixed_temperature) = specific_heat * mass * (mixed_temperature - initial.temperature)
    when: [放入, 投入, 丢进, 放进, 浸入, 扔进, 丢入, 淬火, 混合, dropped into, placed in, put into, plunged, quenched]
    requires: [solid.temperature > initial.temperature]
    holds: [没有热损失，没有相变, no heat lost and no change of phase]
    source: conservation of energy
    examples: [{q: 把1kg、90℃的铝块放入2kg、10℃的水中，最终温度是多少, number: 17.765, unit: degC}]
  - id: recovered_heat
    names: [物块放热被水吸收, heat from a cooling body]
    equation: heat_absorbed = efficiency * solid.specific_heat * solid.mass * temperature_drop
    when: [被水吸收, 传给水, 余热]
    also_when: [冷却, 降低, 降到, 下降]
    holds: *one_phase
    source: conservation of energy
    examples: [{q: 10kg的铁块温度降低100℃，放出的热量有50%被水吸收，水吸收了多少热量, number: 2.25e+5, unit: J}]
  - id: warming_with_vessel
    names: [连同容器一起加热, heating a vessel too]
    equation: total_heat = (specific_heat * mass + solid.specific_heat * solid.mass) * temperature_change
    when: [一共, 总共, 共吸收, 共需, 连同, in all, together]
    also_when: [锅, 壶, 容器, 杯, 桶, pan, pot, kettle]
    holds: [容器与水同温, the vessel is as warm as the water]
    source: calorimetry
    examples: [{q: 0.5kg的铝壶装2kg水，升高50℃，一共吸收多少热量, number: 4.411e+5, unit: J}]
  - id: heating_by_water
    names: [热水供暖, heating by hot water]
    equation: heat_lost = efficiency * heat_released
    when: [供暖, 暖气, 地暖, 取暖]
    holds: *steady_running
    source: conservation of energy
    examples: [{q: 锅炉供暖，热水放出热量8×10^7J，效率80%，热值4×10^7J/m³，需要多少立方米天然气, number: 2.5, unit: m**3}]
  - id: waste_heat
    names: [损失的热量公式, heat that is wasted]
    equation: waste_heat = (1 - efficiency) * heat_released
    holds: *steady_running
    source: conservation of energy
    examples: [{q: 燃料放出热量1×10^7J，效率40%，损失的热量是多少, number: 6.0e+6, unit: J}]
  - id: electric_waste_heat
    names: [电加热损失的热量, heat that an electric heater wastes]
    equation: waste_heat = electric_energy - heat_absorbed
    holds: *steady_running
    source: conservation of energy
    examples: [{q: 消耗电能5×10^5J，水吸收热量4×10^5J，损失的热量是多少, number: 1.0e+5, unit: J}]
  - id: burner_waste_heat
    names: [燃烧加热损失的热量, heat that a burner wastes]
    equation: waste_heat = heat_released - heat_absorbed
    holds: *steady_running
    source: conservation of energy
    examples: [{q: 燃料放出热量9×10^5J，水吸收热量4×10^5J，损失的热量是多少, number: 5.0e+5, unit: J}]
  - id: latent_heat
    names: [潜热公式, latent heat formula]
    equation: heat_absorbed = mass * latent_heat
    regardless_of: [temperature, initial.temperature, final.temperature]
    holds: [只有相变，温度不变, a change of phase at constant temperature]
    source: calorimetry
    examples: [{q: 熔化2kg冰需要多少热量, number: 668, unit: kJ}]
  - id: combustion
    names: [燃料放热公式, heat of combustion]
    equation: heat_released = fuel.mass * heating_value
    holds: &burnt [完全燃烧, complete combustion]
    source: calorimetry
    examples: [{q: 完全燃烧2kg焦炭放出多少热量，热值3×10^7J/kg, number: 6.0e+7, unit: J}]
  - id: partial_combustion
    names: [部分燃烧, partial combustion]
    equation: heat_released = burnt_share * fuel.mass * heating_value
    when: [只有, 未燃烧, 不完全燃烧, 燃尽率]
    holds: [未燃烧的部分不放热, what does not burn gives no heat]
    source: calorimetry
    examples: [{q: 2kg焦炭只有80%完全燃烧，热值3×10^7J/kg，放出多少热量, number: 4.8e+7, unit: J}]
  - id: gas_combustion
    names: [气体燃料放热公式, heat of combustion by volume]
    equation: heat_released = fuel.volume * gas_heating_value
    holds: *burnt
    source: calorimetry
    examples: [{q: 燃烧0.5m³天然气放出多少热量，热值4×10^7J/m³, number: 2.0e+7, unit: J}]
  - id: fuel_economy
    names: [油耗公式, fuel economy]
    equation: fuel.volume = per_100km * distance / hundred_km
    holds: [油耗不变, a constant consumption]
    source: definition
    examples: [{q: 百公里油耗8L，行驶250km要消耗多少升汽油, number: 20, unit: L}]
  - id: fuel_power
    names: [耗油率与功率, power from fuel consumption]
    equation: mechanical_power = efficiency * fuel_rate * heating_value
    holds: *steady_running
    source: conservation of energy
    examples: [{q: 发动机每小时耗油9kg，效率40%，热值4×10^7J/kg，输出功率多大, number: 40, unit: kW}]
  - id: gas_used
    names: [按流量计的用气量, gas used at a rate]
    equation: fuel.volume = gas_rate * time
    holds: [流量不变, a constant flow]
    source: definition
    examples: [{q: 燃气灶每分钟消耗天然气0.01m³，放出热量2×10^6J要多久，热值4×10^7J/m³, number: 5, unit: minute}]
  - id: fuel_bill
    names: [燃料费用, cost of fuel by volume]
    equation: fuel_bill = fuel.volume * price_by_volume
    holds: [单价不变, one price]
    source: arithmetic
    examples: [{q: 消耗天然气20m³，气价3元/m³，燃气费多少, number: 60}]
  - id: fuel_bill_by_mass
    names: [按质量计的燃料费用, cost of fuel by mass]
    equation: fuel_bill = fuel.mass * price_by_mass
    holds: [单价不变, one price]
    source: arithmetic
    examples: [{q: 燃烧煤200kg，煤价0.8元/kg，燃料费多少, number: 160}]
  - id: gas_meter
    names: [燃气表读数差, gas used from meter readings]
    equation: fuel.volume = final.meter_reading - initial.meter_reading
    when: [示数, 读数, meter]
    holds: [其间没有别处用气, nothing else used gas meanwhile]
    source: definition
    examples: [{q: 燃气表的示数从120.5m³变为120.8m³，热值4×10^7J/m³，燃烧放出多少热量, number: 1.2e+7, unit: J}]
  - id: stove_efficiency
    names: [炉灶效率, efficiency of a burner]
    equation: heat_absorbed = efficiency * heat_released
    when: [燃料, 燃烧, 热值, 炉, 灶, 煤气灶, 天然气灶, 燃气灶, 燃气热水器, 放出, 释放, 煤, 天然气, 燃气, 酒精灯, 酒精, 液化气, 煤气, 沼气,
           焦炭, 木炭, 柴, 汽油, 锅炉, fuel, burn, burns, burning, burner, boiler, gas, heating value, stove, coal, propane]
    holds: *steady_running
    source: conservation of energy
    examples: [{q: 燃料放出热量5×10^6J，水吸收了2×10^6J，炉子的效率是多少, number: 0.4}]
  - id: engine_efficiency
    names: [热机效率, engine efficiency]
    equation: work = efficiency * heat_released
    when: [抽水机, 发动机, 内燃机, 汽油机, 柴油机, 热机, 车, 飞机, 舰, 船, 坦克, 拖拉机, 做功, 有用功, 机械能, 汽油, 柴油, 燃油, 摩托, 艇,
           火箭, 收割机, 起重机, 挖掘机, engine, car, truck]
    holds: *steady_running
    source: conservation of energy
    examples: [{q: 发动机燃烧1kg汽油做功1.38×10^7J，热值4.6×10^7J/kg，效率是多少, number: 0.3}]
  - id: power_station
    names: [发电效率, efficiency of a power station]
    equation: electric_energy = efficiency * heat_released
    when: [发电, 电厂, 电站, power station, power plant, generator]
    holds: *steady_running
    source: conservation of energy
    examples: [{q: 电厂燃烧1t煤，热值3×10^7J/kg，效率36%，发电量是多少度, number: 3000, unit: kWh}]
  - id: fuel_for_electricity
    names: [电能折合的燃料, fuel for the same electrical energy]
    equation: heat_released = electric_energy
    when: [相当于, 折合, 全部由, equivalent]
    holds: [只比较能量，不计损失, "a comparison of energies, with no losses"]
    source: conservation of energy
    examples: [{q: 10度电的电能相当于完全燃烧多少千克焦炭, number: 1.2, unit: kg}]
  - id: heater_efficiency
    names: [电加热效率, efficiency of an electric heater]
    equation: heat_absorbed = efficiency * electric_energy
    holds: *steady_running
    source: conservation of energy
    examples: [{q: 2000W的电水壶把1kg水从20℃加热到100℃，效率80%，要多久, number: 209.3, unit: s}]
  - id: running_water
    names: [流出的质量, mass that has flowed]
    equation: mass = mass_flow * time
    holds: [流量不变, a constant flow]
    source: definition
    examples: [{q: 质量流量2kg/s，30秒流出多少千克, number: 60, unit: kg}]
  - id: electric_energy
    names: [电能公式, electrical energy formula]
    equation: electric_energy = electric_power * time
    holds: *steady_power
    source: definition
    examples: [{q: 1500W的空调开4小时耗电多少度, number: 6, unit: kWh}]
  - id: solar_efficiency
    names: [太阳能热水器效率, efficiency of a solar heater]
    equation: heat_absorbed = efficiency * sunlight
    when: &sunny [太阳, 太阳能, 阳光, 日照, 光照, 集热, solar, sun, sunlight]
    holds: *steady_running
    source: conservation of energy
    examples: [{q: 热水器接收太阳能2×10^7J，水吸收了8×10^6J，效率是多少, number: 0.4}]
  - id: sunlight
    names: [接收的太阳能, sunlight received]
    equation: sunlight = sun_power * time
    when: *sunny
    unless: [可供, 能供, 可以供]
    holds: *steady_power
    source: definition
    examples: [{q: 太阳辐射功率800W，照射2小时，接收的太阳能是多少, number: 5.76e+6, unit: J}]
  - id: stored_sunlight
    names: [储存的太阳能, sunlight stored for later]
    equation: sunlight = sun_power * sunshine
    when: [可供, 能供, 可以供, 够]
    holds: *steady_power
    source: definition
    examples: [{q: 太阳能电池板接收的辐射功率是200W，效率20%，光照5h发的电可供20W的灯用多久, number: 10, unit: hour}]
  - id: collector
    names: [集热功率, power on a collector]
    equation: sun_power = irradiance * area
    when: *sunny
    holds: [阳光垂直照射, the light falls squarely]
    source: definition
    examples: [{q: 太阳辐照度900W/m²，面积2m²，辐射功率多大, number: 1800, unit: W}]
  - id: exposure
    names: [按面积计的太阳能, sunlight on an area]
    equation: sunlight = exposure * area
    when: *sunny
    holds: [阳光垂直照射, the light falls squarely]
    source: definition
    examples: [{q: 每平方米接收太阳能2×10^7J，面积3m²，共接收多少太阳能, number: 6.0e+7, unit: J}]
  - id: solar_drive
    names: [太阳能驱动效率, efficiency of a solar drive]
    equation: mechanical_power = efficiency * sun_power
    when: *sunny
    holds: *steady_running
    source: conservation of energy
    examples: [{q: 太阳能车接收的辐射功率是5kW，效率12%，机械功率多大, number: 600, unit: W}]
  - id: solar_cell
    names: [太阳能电池效率, efficiency of a solar panel]
    equation: electric_energy = efficiency * sunlight
    when: [电池板, 光伏, 太阳能电池, 光电, 太阳能板, 太阳能发电, solar panel, photovoltaic, solar cell, PV]
    holds: *steady_running
    source: conservation of energy
    examples: [{q: 太阳能电池板接收太阳能1×10^7J，效率20%，发电量是多少焦, number: 2.0e+6, unit: J}]
  - id: solar_power
    names: [光伏功率, power of a solar panel]
    equation: electric_power = efficiency * sun_power
    when: [电池板, 光伏, 太阳能电池, 太阳能板, solar panel, photovoltaic]
    holds: *steady_running
    source: conservation of energy
    examples: [{q: 太阳能电池板面积2m²，辐照度1000W/m²，效率20%，电功率多大, number: 400, unit: W}]
  - id: carnot
    names: [卡诺定理, Carnot's theorem]
    equation: carnot_efficiency = 1 - cold.temperature / hot.temperature
    when: [卡诺, 热源, 理论, 冷源, 热机, 极限, 上限, 理想, Carnot, reservoir, heat engine, theoretical, ideal, maximum efficiency]
    holds: [可逆热机，是效率的上限, "a reversible engine, which is the upper limit"]
    source: Carnot's theorem
    examples: [{q: 热源600K，冷源300K，卡诺效率是多少, number: 0.5}]

  # Waves, light and charge
  - id: period
    names: [周期与频率, period and frequency]
    equation: period = 1 / frequency
    holds: [周期性变化, anything periodic]
    source: definition
    examples: [{q: 50Hz的周期是多少, number: 20, unit: ms}]
  - id: wave
    names: [波速公式, wave equation]
    equation: wave_speed = frequency * wavelength
    holds: [均匀介质, a uniform medium]
    source: definition
    examples: [{q: 声速340m/s，频率170Hz，波长多少, number: 2, unit: m}]
  - id: lens
    names: [透镜成像公式, thin lens equation]
    equation: 1 / focal_length = 1 / object_distance + 1 / image_distance
    holds: [薄透镜；像距为负表示虚像, a thin lens; a negative image distance is a virtual image]
    source: Gaussian optics
    examples: [{q: 焦距20cm，物距60cm，像距多少, number: 30, unit: cm}]
  - id: magnification
    names: [透镜放大率, lens magnification]
    equation: magnification = image_distance / object_distance
    holds: [薄透镜, a thin lens]
    source: Gaussian optics
    examples: [{q: "Focal length 10 cm, object distance 12 cm: magnification?", number: 5}]
  - id: refraction_into_air
    names: [射向空气的折射, refraction into air]
    equation: index * sin(incidence) = sin(refraction)
    when: [射向空气, 射入空气, 进入空气, into air, to air]
    holds: [未发生全反射, below the critical angle]
    source: Snell's law
    examples: [{q: 光从折射率2的介质射向空气，入射角20度，折射角是多少, number: 43.16, unit: degree}]
  - id: refraction
    names: [折射定律, Snell's law]
    equation: outer_index * sin(incidence) = index * sin(refraction)
    unless: [射向空气, 射入空气, 进入空气, into air, to air]
    holds: [各向同性介质, isotropic media]
    source: Snell's law
    examples: [{q: 入射角45度，折射率1.5，折射角是多少, number: 28.126, unit: degree}]
  - id: critical_angle
    names: [全反射临界角, total internal reflection]
    equation: sin(critical_angle) = 1 / index
    holds: [射向空气, light leaving for air]
    source: Snell's law
    examples: [{q: Critical angle for a refractive index of 2, number: 30, unit: degree}]
  - id: light_in_medium
    names: [介质中的光速, light in a medium]
    equation: speed = light_speed / index
    holds: [相速度, the phase velocity]
    source: definition of the refractive index
    examples: [{q: 折射率1.5的玻璃里光的速度是多少, number: 1.9986e+8, unit: m/s}]
  - id: coulomb
    names: [库仑定律, Coulomb's law]
    equation: electric_force = coulomb_constant * abs(charge * other_charge) / distance^2
    holds: [真空中的点电荷, point charges in a vacuum]
    source: Coulomb's law
    examples: [{q: 2μC和3μC的点电荷相距0.1m，静电力多大, number: 5.3925, unit: N}]

# A stove is not its fuel.
ignore: [食用油, 酱油, 花生油, 植物油, 菜油, 导热油, 润滑油, 液压油, 煤气灶, 煤气炉, 天然气灶, 燃气灶, 燃气炉,
         液化气灶, 液化气炉, 燃气热水器, 天然气热水器, 酒精灯, 酒精炉, 煤炉, 汽油机, 柴油机, 汽油车, 燃油车,
         燃油汽车, 抽水机, 油缸, 油压, 油泵, 油温, 热油, 油漆, 柴油抽水机, 柴油发动机, 汽油发动机, 天然气汽车,
         天然气公交, 天然气出租, 氢能源汽车, 甲醇汽车]

tables:
  situations:
    - {names: [烧开, 煮沸, 烧至沸腾, 沸腾, 烧沸, 烧至沸点, 加热至沸点, 加热到沸点, 烧到沸点, 煮开, 烧滚, boil,
               to the boil, boiling], values: {final.temperature: 100}}
    - {names: [静止, 起步, 从零, 零百, 百公里加速, 从静止, 由静止, rest, standstill, standing start, standing], values: {initial.speed: 0}}
    - {names: [刹车, 制动, 停下, 停止, 刹停, 停住, 停车, 停稳, stop, stops, stopping, braking, halt, brakes], values: {final.speed: 0}}
    - {names: [百公里, 百公里油耗, 百公里耗油量, 百公里耗油], values: {distance: 100 km}}
    - {names: [轿车, 小汽车, 四轮, 出租车, 出租汽车, 汽车, 小轿车, 小客车, 越野车, 小货车, 电动汽车], values: {supports: 4}}
    - {names: [履带, 双脚, 两脚, 站立, 自行车, 摩托车], values: {supports: 2}}
    - {names: [不计热损失, 不计热量损失, 不考虑热损失, 不考虑热量损失, 不考虑热散失, 不计能量损失, 不计损耗,
               不计损失, 没有热损失, 无热损失, 全部被, 全被, 完全被, 全部转化, 全部用来, 全部用于, 相等, 相当,
               都被, 这些热量, 至少, 最少, 最多, 理论上, 不计散热, 忽略热损失, 忽略热量损失, 不计热量散失,
               不计一切热损失, 不考虑能量损失, 能量损失不计, 热损失不计, 热量损失不计, 损失忽略不计, 理想情况,
               no losses, lossless, ignoring losses, no heat loss], values: {efficiency: 100}}
    - {names: [百公里加速, 零百], values: {final.speed: 100 km/hour}}
    - {names: [动滑轮], values: {strands: 2}}
    - {names: [电磁波, 无线电, 真空, 天线, 射频, 光, 激光, 微波, 雷达, 电台, 调频, 广播, 蓝牙, 信号, 基站,
               WiFi, radio, antenna, light, laser, vacuum, RF, FM, microwave, radar, Bluetooth, signal],
       values: {wave_speed: 299792458}}
    - {names: [声音, 声波, sound], values: {wave_speed: 343}}  # in air at 20 °C
    - {names: [地球, 卫星, 空间站, Earth, satellite, LEO], values: {other_mass: 5.9722e+24, body_radius: 6371 km}}
    - {names: [熔化, 融化, 化成水, 全化成, 结冰, melt, melting, freeze], values: {latent_heat: 334 kJ/kg}}  # of water
    - {names: [汽化, 蒸发, 蒸干, 烧干, evaporate, vaporize, vaporise, boil off, boil away], values: {latent_heat: 2257 kJ/kg}}  # of water
  substances:  # near 20 °C
    - {names: [水, 淡水, 清水, water], values: {density: 1000, fluid_density: 1000, specific_heat: 4186, molar_mass: 18.015}}
    - {names: [水底, 河底, 湖底, 水中, 水里, 水面, 水下, 水深, 潜水, 水池, 水箱, 水库, 水塔, 抽水机, 湖面,
               河水, in water, underwater, in fresh water], values: {fluid_density: 1000, specific_heat: 4186}}
    - {names: [海水, 海里, 海中, 海面, 海底, 深海, seawater, sea water, sea, ocean], values: {fluid_density: 1025}}
    - {names: [盐水, 糖水, 氨水, 废水, 双氧水, salt water], values: {}}  # not water, and of no fixed density
    - {names: [冰, ice], values: {density: 917, specific_heat: 2100}}
    - {names: [水银, 汞, mercury], values: {density: 13546, fluid_density: 13546, specific_heat: 140}}
    - {names: [铝, aluminium, aluminum], values: {density: 2700, specific_heat: 900, solid.specific_heat: 900}}
    - {names: [铜, copper], values: {density: 8960, specific_heat: 385, solid.specific_heat: 385}}
    - {names: [铁, iron], values: {density: 7870, specific_heat: 450, solid.specific_heat: 450}}
    - {names: [钢, 碳钢, 钢筋, 圆钢, 螺纹钢, 钢板, 钢管, 扁钢, steel, rebar], values: {density: 7850, specific_heat: 470, solid.specific_heat: 470}}
    - {names: [不锈钢, stainless, stainless steel], values: {density: 7930, specific_heat: 500}}
    - {names: [铅, lead], values: {density: 11340, specific_heat: 129, solid.specific_heat: 129}}
    - {names: [黄金, 纯金, gold], values: {density: 19300, specific_heat: 129}}
    - {names: [混凝土, concrete], values: {density: 2400}}
  fuels:  # the round values of school tables
    - {names: [汽油, gasoline, petrol], values: {heating_value: 46 MJ/kg, fuel.density: 730}}
    - {names: [柴油, diesel], values: {heating_value: 43 MJ/kg, fuel.density: 840}}
    - {names: [酒精, 乙醇, ethanol], values: {heating_value: 30 MJ/kg, fuel.density: 790}}
    - {names: [焦炭, coke], values: {heating_value: 30 MJ/kg}}
    - {names: [木炭, charcoal], values: {heating_value: 34 MJ/kg}}
    - {names: [氢气, hydrogen], values: {heating_value: 140 MJ/kg}}
    - {names: [标准煤, 标煤], values: {heating_value: 29.3 MJ/kg}}
