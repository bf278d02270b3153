# Mechanical and civil engineering. Model-written; docs/packs.md explains the keys.
pack: mechanical
names: [机械与土木, mechanical and civil engineering]
uses: [physics, chemical]

bodies:
  driving: {names: [主动, driving],
            hints: [主动轮, 小齿轮, 小带轮, 小轮, 输入, 输入轴, 电机, 主动齿轮, 主动带轮, 高速轴, 马达, 原动, driver, pinion, input, motor,
                    small, driving gear, drive gear], subscript: "1", order: first, state: true}
  driven: {names: [从动, driven],
           hints: [从动轮, 大齿轮, 大带轮, 大轮, 输出, 输出轴, 从动齿轮, 从动带轮, 低速轴, 出来, 出轴, 被动轮, 减速后, output, big, large,
                   drives, driven gear, wheel, gear], subscript: "2", order: last, state: true}

quantities:
  stress: {unit: MPa, symbol: σ, min: 0, show: [kPa, MPa, GPa], names: [应力, stress],
           also: [正应力, 拉应力, 压应力, 许用应力, 工作应力, 轴向应力, 实际应力, 设计应力, 抗拉设计值, normal stress, tensile stress,
                  axial stress, allowable stress, working stress, allowable, compressive stress, actual stress, design stress]}
  bending_stress: {is: stress, symbol: σ,
                   names: [弯曲应力, 弯曲正应力, 弯应力, 正应力, 许用应力, 抗弯应力, bending stress, allowable stress, allowable,
                           flexural stress]}
  shear_stress: {is: stress, symbol: τ,
                 names: [剪应力, 切应力, 剪切应力, 扭转应力, 扭转切应力, 许用切应力, 许用剪应力, 扭剪应力, shear stress, shear,
                         torsional stress]}
  hoop_stress: {is: stress, symbol: σ_θ,
                names: [环向应力, 周向应力, 许用应力, 环应力, 切向应力, 薄膜应力, hoop stress, circumferential stress, allowable stress,
                        allowable, hoop]}
  thermal_stress: {is: stress, symbol: σ, names: [热应力, 温度应力, thermal stress]}
  strength: {unit: MPa, symbol: σ_s, above: 0, needs_name: true,
             names: [屈服强度, 屈服极限, 屈服应力, 抗拉强度, 极限应力, 强度, 屈服, 屈服点, 强度极限, 极限强度, 破坏应力, yield strength,
                     yield stress, yield, ultimate strength, strength, yields, tensile strength, UTS]}
  safety_factor: {symbol: n, above: 0, names: [安全系数, 安全因数, 安全裕度, 安全倍数, 保险系数, safety factor, factor of safety, FoS, SF]}
  strain: {symbol: ε, min: 0, max: 1, names: [应变, strain]}
  modulus: {unit: GPa, symbol: E, above: 0, needs_name: true, names: [弹性模量, 杨氏模量, 弹模, elastic modulus, Young's modulus, modulus of elasticity, modulus]}
  shear_modulus: {unit: GPa, symbol: G, above: 0, needs_name: true, names: [剪切模量, 切变模量, shear modulus]}
  elongation: {unit: mm, symbol: ΔL, min: 0, show: [um, mm, m], needs_name: true,
               names: [伸长量, 伸长, 变形量, 变形, 膨胀量, 膨胀, 伸缩量, 拉长, 缩短, 变长, 长了, 会长, 胀, 伸缩, 收缩, 收缩量, 缩短量,
                       压缩量, 长度变化, 热伸长, 伸长值, elongation, stretch, stretches, extension, expansion, expand, grow, longer,
                       elongate, lengthen, shorten, shrink, contract, change in length]}
  shear_force: {is: force, symbol: V, names: [剪力, 剪切力, shear force, shear load]}
  shear_planes: {symbol: n, min: 1, default: 1, needs_name: true, names: [剪切面数, 个剪切面, shear planes]}
  inertia: {unit: cm**4, symbol: I, above: 0, plain: true, show: [mm**4, cm**4],
            names: [惯性矩, 截面惯性矩, 惯矩, 截面二次矩, second moment of area, second moment, moment of inertia, area moment]}
  section_modulus: {unit: cm**3, symbol: W, above: 0, needs_name: true, show: [mm**3, cm**3],
                    names: [截面模量, 抗弯截面系数, 抗弯截面模量, 截面系数, 抗弯模量, 截面抵抗矩, 抵抗矩, 抗弯系数, section modulus]}
  moment: {unit: kN*m, symbol: M, min: 0, show: [N*m, kN*m], names: [弯矩, bending moment, moment]}
  line_load: {unit: kN/m, symbol: q, min: 0,
              names: [均布荷载, 均布载荷, 线荷载, 荷载, 载荷, 均布力, 均载, 线载荷, 均布, 分布荷载, distributed load, uniform load, UDL,
                      load, line load, uniformly distributed load]}
  span: {is: length, symbol: L, plain: true,
         names: [跨度, 跨径, 跨, 悬挑, 挑出, 外挑, 悬挑长度, 悬臂长, 跨长, 净跨, 计算跨度, span, overhang]}
  deflection: {unit: mm, symbol: δ, min: 0, show: [um, mm, m], needs_name: true,
               names: [挠度, 下挠, 下垂, 挠曲, 下沉, 下弯, 变形, 位移, 挠, deflection, deflect, sag, droop, bend]}
  critical_load: {is: force, symbol: P_cr,
                  names: [临界力, 临界载荷, 临界荷载, 临界压力, 屈曲载荷, 失稳载荷, 屈曲荷载, 失稳荷载, 欧拉力, 欧拉载荷, 屈曲力,
                          buckling load, critical load, Euler load, buckle, buckling force]}
  length_factor: {symbol: μ, above: 0, max: 3, default: 1, names: [长度系数, 长度因数, effective length factor]}
  twist: {is: angle, symbol: φ, max: 36000, needs_name: true, names: [扭转角, 扭角, angle of twist, twist]}
  internal_pressure: {is: pressure, kind: gauge, symbol: p, plain: true,
                      names: [内压, 系统压力, 油压, 工作压力, 设计压力, 气压, 液压, 供油压力, 水压, internal pressure, working pressure,
                              system pressure, design pressure]}
  expansion_coefficient: {unit: 1/K, symbol: α, above: 0, bare: 1/K,
                          names: [线膨胀系数, 热膨胀系数, 膨胀系数, 线胀系数, 线性膨胀系数, 热胀系数, expansion coefficient,
                                  coefficient of thermal expansion, CTE, alpha, thermal expansion coefficient]}

  ratio: {symbol: i, above: 0,
          names: [传动比, 速比, 减速比, 齿比, 齿数比, 转速比, 变速比, gear ratio, reduction ratio, ratio, reduction, speed ratio,
                  transmission ratio]}
  teeth: {symbol: z, min: 1, names: [齿数, 齿, teeth, tooth]}
  module: {unit: mm, symbol: m, above: 0, bare: mm, needs_name: true, names: [模数, module]}
  pitch_diameter: {is: diameter, symbol: d, names: [分度圆直径, 分度圆, 节圆直径, 节圆, 节径, pitch diameter, pitch circle diameter, PCD]}
  centre_distance: {is: distance, symbol: a, show: [mm], needs_name: true, names: [中心距, 轴距, 轴间距, centre distance, center distance]}
  poles: {symbol: 2p, min: 2, needs_name: true, names: [极数, 极, poles, pole]}
  pole_pairs: {symbol: p, min: 1, needs_name: true, names: [极对数, 对极, pole pairs]}
  synchronous_speed: {is: rotation, symbol: n_s, needs_name: true, bare: rpm, names: [同步转速, 同步速度, synchronous speed, sync speed]}
  slip: {unit: percent, symbol: s, min: 0, max: 100, names: [转差率, 滑差, 转差, 滑差率, slip]}
  preload: {is: force, symbol: F,
            names: [预紧力, 夹紧力, 预拉力, 轴向预紧, 预紧, 紧固力, 螺栓拉力, preload, clamp force, clamping force, clamp load, bolt tension,
                    pretension]}
  nut_factor: {symbol: K, above: 0, max: 1,
               names: [扭矩系数, 拧紧系数, 拧紧力矩系数, 转矩系数, 力矩系数, nut factor, torque coefficient, K factor, torque factor]}
  load_rating: {is: force, symbol: C, needs_name: true,
                names: [额定动载荷, 基本额定动载荷, 额定动负荷, 动载荷额定值, 额定载荷, dynamic load rating, load rating, rating,
                        dynamic capacity, dynamic rating]}
  bearing_load: {is: force, symbol: P,
                 names: [当量动载荷, 当量载荷, 径向载荷, 载荷, 当量动负荷, 径向力, 负荷, 受力, equivalent load, radial load, load]}
  life_exponent: {symbol: ε, min: 3, max: 4, default: 3, needs_name: true, names: [寿命指数, life exponent]}
  bearing_life: {is: time, unit: hour, symbol: L_10h, names: [寿命, 额定寿命, life, L10, L10h]}
  rod_diameter: {is: diameter, symbol: d_r, needs_name: true, bare: mm, names: [杆径, 活塞杆直径, 活塞杆, rod diameter], hints: [rod]}
  linear_mass: {unit: kg/m, symbol: m_l, above: 0,
                names: [每米重量, 每米重, 米重, 理论重量, 单位长度质量, 一米多重, 每米多重, 单重, 线密度, 延米重, weight per metre,
                        weight per meter, mass per metre, mass per meter, weight per foot]}
  ground_pressure: {is: pressure, kind: gauge, symbol: p, show: [kPa, MPa],
                    names: [基底压力, 基底应力, 地基承载力, 承载力, 地基压力, 基底压强, 地基反力, 基底反力, 基底平均压力, 地耐力,
                            bearing pressure, soil pressure, bearing capacity, base pressure, contact pressure]}
  unit_weight: {unit: kN/m**3, symbol: γ, above: 0, names: [重度, 容重, unit weight]}
  friction_angle: {is: angle, symbol: φ, max: 89, bare: degree,
                   names: [内摩擦角, 摩擦角, 内摩擦, friction angle, angle of internal friction, phi]}
  earth_coefficient: {symbol: K, above: 0, names: [土压力系数, 主动土压力系数, 被动土压力系数, earth pressure coefficient, Ka, Kp]}
  earth_pressure: {is: pressure, kind: gauge, symbol: p, show: [kPa], names: [土压力强度, 土压力, earth pressure], hints: [墙底, 底部, base]}
  earth_thrust: {unit: kN/m, symbol: E, min: 0,
                 names: [总土压力, 土压力合力, 土压力, 总推力, 侧压力, thrust, resultant, active force, lateral force],
                 hints: [合力, 总, 每延米, 每米, total, per metre, per meter]}
  roughness: {symbol: n, above: 0, max: 0.3,
              names: [糙率, 粗糙系数, 曼宁系数, 粗糙率, 粗糙度, 曼宁糙率, Manning's n, Manning n, roughness, Manning coefficient]}
  hydraulic_radius: {is: radius, symbol: R, needs_name: true, names: [水力半径, hydraulic radius]}
  slope: {unit: percent, symbol: i, min: 0,
          names: [坡度, 坡降, 底坡, 比降, 纵坡, 坡, 坡比, 坡率, 水力坡度, 放坡, 找坡, slope, grade, gradient, incline, pitch]}
  rise: {is: height, symbol: h, names: [高差, 落差, 抬高, 高度差, 差多高, 高程差, 标高差, 起坡高度, rise, fall, drop],
         hints: [上升, 下降, 升高, 爬升, 降, 抬, rises, drops, climbs]}
  run: {is: length, symbol: l, plain: true,
        names: [水平距离, 水平长度, 距离, 水平投影, 平距, 水平, horizontal run, horizontal distance, distance], hints: [水平方向, over]}

extends:
  speed: {also: [线速度, 切削速度, 带速, surface speed, cutting speed, rim speed, belt speed]}
  torque: {also: [拧紧力矩, tightening torque]}

formulas:
  # Bars
  - id: normal_stress
    names: [正应力公式, normal stress formula]
    equation: stress = force / section_area
    unless: &bent [梁, 弯曲, 弯矩, 悬臂, 剪, beam, bending, cantilever, shear]
    holds: [轴向受力，应力均匀, an axial load spread evenly]
    source: definition
    examples: [{q: 拉力20kN，截面积100mm²，应力多少, number: 200, unit: MPa}]
  - id: hooke
    names: [胡克定律, Hooke's law]
    equation: stress = modulus * strain
    holds: &elastic [线弹性范围内, within the linear elastic range]
    source: Hooke's law
    examples: [{q: 弹性模量200GPa，应变0.001，应力多少, number: 200, unit: MPa}]
  - id: strain
    names: [应变公式, strain formula]
    equation: strain = elongation / length
    holds: [变形均匀, an even deformation]
    source: definition
    examples: [{q: 长2m的杆伸长1mm，应变多少, number: 0.0005}]
  - id: elongation
    names: [轴向伸长公式, axial elongation]
    equation: elongation = force * length / (modulus * section_area)
    unless: *bent
    holds: *elastic
    source: Hooke's law
    examples: [{q: 杆长1m，截面积200mm²，拉力40kN，E=200GPa，伸长多少, number: 1, unit: mm}]
  - id: safety_factor
    names: [安全系数公式, safety factor formula]
    equation: safety_factor = strength / stress
    holds: [静载, a static load]
    source: definition
    examples: [{q: 屈服强度240MPa，工作应力120MPa，安全系数多少, number: 2}]
  - id: shear
    names: [剪应力公式, shear stress formula]
    equation: shear_stress = shear_force / (shear_planes * section_area)
    holds: [平均剪应力, the average over the section]
    source: definition
    examples: [{q: 销轴直径20mm，剪力31.4kN，剪应力多少, number: 99.95, unit: MPa}]
  - id: thermal_expansion
    names: [热膨胀公式, thermal expansion]
    equation: elongation = expansion_coefficient * length * temperature_change
    holds: [自由膨胀, free to expand]
    source: definition
    examples: [{q: 长10m，线膨胀系数1e-5/℃，温差40℃，伸长多少, number: 4, unit: mm}]
  - id: thermal_stress
    names: [热应力公式, thermal stress formula]
    equation: thermal_stress = modulus * expansion_coefficient * temperature_change
    holds: [两端完全约束, both ends are fully held]
    source: Hooke's law
    examples: [{q: E=200GPa，线膨胀系数1.2e-5/℃，温升50℃，热应力多少, number: 120, unit: MPa}]
  - id: linear_mass
    names: [钢材理论重量, weight of a bar per length]
    equation: linear_mass = density * section_area
    holds: [实心等截面, a solid bar of constant section]
    source: definition
    examples: [{q: 直径20mm的圆钢每米重量是多少, number: 2.466, unit: kg/m}]

  # Beams and columns
  - id: rectangle_inertia
    names: [矩形惯性矩, second moment of a rectangle]
    equation: inertia = width * height^3 / 12
    holds: &upright [矩形截面，绕水平形心轴, a rectangle about its horizontal centroidal axis]
    source: beam theory
    examples: [{q: 宽60mm高100mm的惯性矩, number: 500, unit: cm**4}]
  - id: round_inertia
    names: [圆形惯性矩, second moment of a circle]
    equation: inertia = pi * diameter^4 / 64
    unless: &hollow [空心, 钢管, 极惯性矩, hollow, tube, polar]
    holds: &solid_round [实心圆截面, a solid round section]
    source: beam theory
    examples: [{q: Second moment of area of a 100 mm diameter bar, number: 490.87, unit: cm**4}]
  - id: rectangle_modulus
    names: [矩形截面模量, section modulus of a rectangle]
    equation: section_modulus = width * height^2 / 6
    holds: *upright
    source: beam theory
    examples: [{q: 宽60mm高100mm的截面模量, number: 100, unit: cm**3}]
  - id: round_modulus
    names: [圆形截面模量, section modulus of a circle]
    equation: section_modulus = pi * diameter^3 / 32
    unless: *hollow
    holds: *solid_round
    source: beam theory
    examples: [{q: 直径100mm的截面模量, number: 98.175, unit: cm**3}]
  - id: bending
    names: [弯曲正应力公式, flexure formula]
    equation: bending_stress = moment / section_modulus
    holds: *elastic
    source: Euler-Bernoulli beam theory
    examples: [{q: 弯矩30kN·m，截面模量200cm³，弯曲应力多少, number: 150, unit: MPa}]
  - id: simple_uniform_moment
    names: [简支梁均布荷载弯矩, simple beam moment under a uniform load]
    equation: moment = line_load * span^2 / 8
    when: &simple [简支, 两端简支, 跨中, 两端支承, 两端搁, 两头支, 两端铰支, simply supported, simple beam, simple span, midspan,
                   supported at both ends, simply-supported]
    unless: &fixed [两端固定, 固支, 连续梁, fixed ends, fixed fixed, continuous]
    holds: &simple_uniform [简支梁，满跨均布荷载，取跨中, "a simple span under a uniform load, at midspan"]
    source: statics
    examples: [{q: 简支梁跨度4m，均布荷载10kN/m，最大弯矩多少, number: 20, unit: kN*m}]
  - id: simple_point_moment
    names: [简支梁集中力弯矩, simple beam moment under a point load]
    equation: moment = force * span / 4
    when: *simple
    unless: *fixed
    holds: &simple_point [简支梁，集中力在跨中, a simple span with the load at midspan]
    source: statics
    examples: [{q: "Simply supported, 6 m span, 10 kN point load: bending moment?", number: 15, unit: kN*m}]
  - id: cantilever_point_moment
    names: [悬臂梁集中力弯矩, cantilever moment under an end load]
    equation: moment = force * span
    when: &cantilever [悬臂, 悬挑, 挑出, 外挑, 挑梁, 一端固定, 自由端, 根部, cantilever, free end, overhang]
    holds: &cantilever_point [悬臂梁，集中力在自由端, a cantilever loaded at its free end]
    source: statics
    examples: [{q: 悬臂梁长3m，端部集中力2kN，根部弯矩多少, number: 6, unit: kN*m}]
  - id: cantilever_uniform_moment
    names: [悬臂梁均布荷载弯矩, cantilever moment under a uniform load]
    equation: moment = line_load * span^2 / 2
    when: *cantilever
    holds: &cantilever_uniform [悬臂梁，满跨均布荷载, a cantilever under a uniform load]
    source: statics
    examples: [{q: "Moment of a cantilever 2 m long under 5 kN/m", number: 10, unit: kN*m}]
  - id: simple_uniform_deflection
    names: [简支梁均布荷载挠度, simple beam deflection under a uniform load]
    equation: deflection = 5 * line_load * span^4 / (384 * modulus * inertia)
    when: *simple
    unless: *fixed
    holds: *simple_uniform
    source: Euler-Bernoulli beam theory
    examples: [{q: 简支梁跨度4m，均布荷载6kN/m，E=200GPa，惯性矩2000cm⁴，挠度多少, number: 5, unit: mm}]
  - id: simple_point_deflection
    names: [简支梁集中力挠度, simple beam deflection under a point load]
    equation: deflection = force * span^3 / (48 * modulus * inertia)
    when: *simple
    unless: *fixed
    holds: *simple_point
    source: Euler-Bernoulli beam theory
    examples: [{q: 简支梁跨度4m，跨中集中力12kN，E=200GPa，惯性矩2000cm⁴，挠度多少, number: 4, unit: mm}]
  - id: cantilever_point_deflection
    names: [悬臂梁集中力挠度, cantilever deflection under an end load]
    equation: deflection = force * span^3 / (3 * modulus * inertia)
    when: *cantilever
    holds: *cantilever_point
    source: Euler-Bernoulli beam theory
    examples: [{q: "Cantilever 1 m long, 3 kN end load, E 200 GPa, I 100 cm^4: deflection?", number: 5, unit: mm}]
  - id: cantilever_uniform_deflection
    names: [悬臂梁均布荷载挠度, cantilever deflection under a uniform load]
    equation: deflection = line_load * span^4 / (8 * modulus * inertia)
    when: *cantilever
    holds: *cantilever_uniform
    source: Euler-Bernoulli beam theory
    examples: [{q: 悬臂梁长2m，均布荷载4kN/m，E=200GPa，惯性矩1000cm⁴，挠度多少, number: 4, unit: mm}]
  - id: euler
    names: [欧拉公式, Euler buckling]
    equation: critical_load = pi^2 * modulus * inertia / (length_factor * length)^2
    when: [临界, 失稳, 屈曲, 压杆, 欧拉, 稳定, 压弯, buckling, buckle, Euler, critical, column, strut]
    holds: [细长压杆，线弹性, a slender elastic column]
    source: Euler (1744)
    examples: [{q: 两端铰支压杆长2m，E=200GPa，惯性矩100cm⁴，临界力多少, number: 493.48, unit: kN}]

  # Shafts, vessels and drives
  - id: torsion
    names: [圆轴扭转, shaft torsion]
    equation: shear_stress = 16 * torque / (pi * diameter^3)
    unless: *hollow
    holds: *solid_round
    source: Coulomb's torsion theory
    examples: [{q: 轴径50mm，扭矩1000N·m，切应力多少, number: 40.744, unit: MPa}]
  - id: twist
    names: [扭转角公式, angle of twist formula]
    equation: twist = 32 * torque * length / (pi * shear_modulus * diameter^4)
    unless: *hollow
    holds: *solid_round
    source: Coulomb's torsion theory
    examples: [{q: 轴径50mm，长1m，扭矩1000N·m，剪切模量80GPa，扭转角多少, number: 1.1672, unit: degree}]
  - id: hoop
    names: [薄壁环向应力, thin-wall hoop stress]
    equation: hoop_stress = internal_pressure * diameter / (2 * thickness)
    unless: [球罐, 球形, sphere, spherical]
    holds: [薄壁圆筒，表压, "a thin-walled cylinder, at gauge pressure"]
    source: Barlow's formula
    examples: [{q: 内压2MPa，内径500mm，壁厚5mm，环向应力多少, number: 100, unit: MPa}]
  - id: shaft_power
    names: [扭矩与功率, torque and power]
    equation: mechanical_power = torque * rotation
    for_each: {driving: [torque, rotation]}
    holds: [同一根轴, one shaft]
    source: definition
    examples: [{q: 功率3kW，转速955rpm，扭矩多少, number: 30, unit: N*m}]
  - id: torque
    names: [力矩公式, torque from a force]
    equation: torque = force * length
    when: [力臂, 扳手, 手柄, 摇柄, wrench, lever arm, arm, handle, crank]
    holds: [力垂直于力臂, the force is square to the arm]
    source: definition
    examples: [{q: 扳手长0.4m，用力200N，力矩多大, number: 80, unit: N*m}]
  - id: drum_torque
    names: [卷筒扭矩, torque on a drum]
    equation: torque = force * diameter / 2
    when: [卷筒, 滚筒, 圆周力, 切向力, drum, tangential, winch]
    holds: [力沿切向, the force is tangential]
    source: definition
    examples: [{q: 卷筒直径400mm，拉力5kN，扭矩多大, number: 1000, unit: N*m}]
  - id: speed_ratio
    names: [传动比公式, gear ratio formula]
    equation: ratio = driving.rotation / driven.rotation
    holds: &no_slip [不打滑, no slip]
    source: definition
    examples: [{q: 输入转速1500rpm，减速比25，输出转速多少, number: 60, unit: rpm}]
  - id: gear_ratio
    names: [齿数比, ratio of teeth]
    equation: ratio = driven.teeth / driving.teeth
    holds: [一对齿轮或链轮, one pair of gears or sprockets]
    source: law of gearing
    examples: [{q: 主动轮20齿，从动轮80齿，传动比多少, number: 4}]
  - id: belt_ratio
    names: [带轮直径比, ratio of pulleys]
    equation: ratio = driven.diameter / driving.diameter
    when: [带, 皮带, 带轮, 皮带轮, belt, pulley, sheave]
    holds: *no_slip
    source: kinematics
    examples: [{q: 主动带轮直径100mm，转速1440rpm，从动带轮直径300mm，从动轮转速多少, number: 480, unit: rpm}]
  - id: output_torque
    names: [输出扭矩公式, torque through a reducer]
    equation: driven.torque = efficiency * ratio * driving.torque
    holds: [稳定运行, steady running]
    source: conservation of energy
    examples: [{q: 输入扭矩20N·m，减速比10，效率90%，输出扭矩多少, number: 180, unit: N*m}]
  - id: module
    names: [齿轮模数公式, gear module]
    equation: pitch_diameter = module * teeth
    holds: &spur [标准直齿轮, standard spur gears]
    source: ISO 21771
    examples: [{q: 模数3，齿数40，分度圆直径多少, number: 120, unit: mm}]
  - id: centre_distance
    names: [齿轮中心距, gear centre distance]
    equation: centre_distance = module * (driving.teeth + driven.teeth) / 2
    holds: *spur
    source: ISO 21771
    examples: [{q: 模数2，齿数20和60，中心距多少, number: 80, unit: mm}]
  - id: synchronous_speed
    names: [同步转速公式, synchronous speed formula]
    equation: synchronous_speed = one_turn * frequency / pole_pairs
    holds: &induction [交流电机, an AC machine]
    source: rotating field theory
    examples: [{q: 6极电机，50Hz，同步转速多少, number: 1000, unit: rpm}]
  - id: pole_pairs
    names: [极数与极对数, poles and pole pairs]
    equation: poles = 2 * pole_pairs
    holds: *induction
    source: definition
    examples: [{q: Synchronous speed of a 2-pole motor at 60 Hz, number: 3600, unit: rpm}]
  - id: slip
    names: [转差率公式, slip formula]
    equation: slip = 1 - rotation / synchronous_speed
    holds: *induction
    source: definition
    examples: [{q: 同步转速1000rpm，实际转速960rpm，转差率多少, number: 0.04}]
  - id: bolt
    names: [螺栓拧紧力矩, bolt torque]
    equation: torque = nut_factor * preload * diameter
    holds: [按公称直径估算, an estimate on the nominal diameter]
    source: short-form torque equation
    examples: [{q: M10螺栓，预紧力25kN，扭矩系数0.2，扭矩多少, number: 50, unit: N*m}]
  - id: bearing_life
    names: [轴承寿命公式, bearing life]
    equation: bearing_life = 1000000 * one_turn / rotation * (load_rating / bearing_load)^life_exponent
    holds: [基本额定寿命，可靠度 90%, "the basic rating life, at 90% reliability"]
    source: ISO 281
    examples: [{q: 球轴承额定动载荷30kN，当量动载荷3kN，转速1000rpm，寿命多少小时, number: 16667, unit: hour}]
  - id: cylinder_push
    names: [液压缸推力, cylinder force]
    equation: force = internal_pressure * section_area
    when: &cylinders [缸, 液压, 气缸, 活塞, 千斤顶, 油压, 油缸, 压机, cylinder, piston, ram, hydraulic, pneumatic, press, jack]
    unless: &rod_side [有杆腔, 回程, 缩回, rod side, retract, retracting, retraction]
    holds: &no_friction [不计摩擦和背压, no friction or back pressure]
    source: Pascal's law
    examples: [{q: 油缸缸径80mm，压力10MPa，推力多少, number: 50.265, unit: kN}]
  - id: cylinder_pull
    names: [液压缸回程力, cylinder force on the rod side]
    equation: force = internal_pressure * pi * (diameter^2 - rod_diameter^2) / 4
    when: *cylinders
    unless: [无杆腔]
    holds: *no_friction
    source: Pascal's law
    examples: [{q: 油缸缸径80mm，杆径40mm，压力10MPa，有杆腔拉力多少, number: 37.699, unit: kN}]
  - id: fluid_power
    names: [液压功率公式, hydraulic power formula]
    equation: hydraulic_power = internal_pressure * flow
    holds: [不可压缩流体, an incompressible fluid]
    source: conservation of energy
    examples: [{q: 系统压力12MPa，流量50L/min，液压功率多少, number: 10, unit: kW}]

  # Ground and water
  - id: footing
    names: [基底压力公式, footing pressure]
    equation: ground_pressure = force / area
    when: [基础, 基底, 地基, 承台, 承载力, 独基, 柱基, 底板, footing, foundation, pad, soil]
    holds: [轴心受压，荷载已含基础自重, a central load that includes the footing's own weight]
    source: statics
    examples: [{q: 基础长2m宽2m，荷载600kN，基底压力多少, number: 150, unit: kPa}]
  - id: active_coefficient
    names: [朗肯主动土压力系数, Rankine active coefficient]
    equation: earth_coefficient = tan(pi / 4 - friction_angle / 2)^2
    unless: &passive [被动, passive]
    holds: &rankine [无黏性土，墙背竖直光滑，填土水平, "cohesionless level fill behind a smooth vertical wall"]
    source: Rankine (1857)
    examples: [{q: 内摩擦角30度，主动土压力系数多少, number: 0.33333}]
  - id: passive_coefficient
    names: [朗肯被动土压力系数, Rankine passive coefficient]
    equation: earth_coefficient = tan(pi / 4 + friction_angle / 2)^2
    when: *passive
    holds: *rankine
    source: Rankine (1857)
    examples: [{q: Passive earth pressure coefficient for a friction angle of 30 degrees, number: 3}]
  - id: earth_pressure
    names: [朗肯土压力强度, Rankine earth pressure]
    equation: earth_pressure = earth_coefficient * unit_weight * height
    holds: *rankine
    source: Rankine (1857)
    examples: [{q: 墙高6m，重度18kN/m³，内摩擦角30度，墙底土压力强度多少, number: 36, unit: kPa}]
  - id: earth_thrust
    names: [朗肯土压力合力, Rankine thrust]
    equation: earth_thrust = earth_coefficient * unit_weight * height^2 / 2
    holds: *rankine
    source: Rankine (1857)
    examples: [{q: 墙高6m，重度18kN/m³，内摩擦角30度，总土压力多少, number: 108, unit: kN/m}]
  - id: manning
    names: [曼宁公式, Manning's formula]
    equation: flow_speed = hydraulic_radius^(2/3) * sqrt(slope) / roughness
    units: {flow_speed: m/s, hydraulic_radius: m}
    holds: [明渠均匀流, uniform open-channel flow]
    source: Manning (1891)
    examples: [{q: 水力半径1m，坡度0.0004，糙率0.02，流速多少, number: 1, unit: m/s}]
  - id: channel_radius
    names: [矩形渠水力半径, hydraulic radius of a rectangular channel]
    equation: hydraulic_radius = width * depth / (width + 2 * depth)
    unless: &trapezoid [梯形, trapezoidal]
    holds: &channel [矩形断面, a rectangular channel]
    source: definition
    examples: [{q: 矩形渠宽2m，水深1m，水力半径多少, number: 0.5, unit: m}]
  - id: channel_area
    names: [矩形渠过水面积, flow area of a rectangular channel]
    equation: section_area = width * depth
    when: [渠, 沟, 槽, 糙率, 明渠, 河道, 曼宁, channel, flume, Manning, ditch, canal]
    unless: *trapezoid
    holds: *channel
    source: Euclidean geometry
    examples: [{q: 矩形渠宽2m，水深1m，流速1.5m/s，流量多少, number: 3, unit: m**3/s}]
  - id: pipe_radius
    names: [满管水力半径, hydraulic radius of a full pipe]
    equation: hydraulic_radius = diameter / 4
    holds: [圆管满流, a round pipe running full]
    source: definition
    examples: [{q: Hydraulic radius of a full pipe of 600 mm diameter, number: 0.15, unit: m}]
  - id: slope
    names: [坡度公式, slope formula]
    equation: slope = rise / run
    holds: [按水平距离计, over the horizontal distance]
    source: definition
    examples: [{q: 水平距离200m，高差5m，坡度多少, number: 0.025}]

tables:
  materials:
    - {names: [钢, 碳钢, 钢筋, steel], values: {modulus: 206, shear_modulus: 79, expansion_coefficient: 1.2e-5}}
    - {names: [不锈钢, stainless, stainless steel], values: {modulus: 193, expansion_coefficient: 1.73e-5}}
    - {names: [铝, aluminium, aluminum], values: {modulus: 69, shear_modulus: 26, expansion_coefficient: 2.3e-5}}
    - {names: [铜, copper], values: {modulus: 117, expansion_coefficient: 1.7e-5}}
    - {names: [Q235], values: {strength: 235, density: 7850}}
    - {names: [Q345], values: {strength: 345, density: 7850}}
    - {names: [Q355, S355], values: {strength: 355, density: 7850}}
  supports:
    - {names: [两端铰支, 两端铰接, pinned, pin ended, pinned pinned], values: {length_factor: 1}}
    - {names: [两端固定, 两端固支, fixed fixed, both ends fixed, fixed at both ends], values: {length_factor: 0.5}}
    - {names: [一端固定一端铰支, 一端固定一端铰接, "一端固定、一端铰支", fixed pinned], values: {length_factor: 0.7}}
    - {names: [一端自由, 悬臂, fixed free, cantilever], values: {length_factor: 2}}
    - {names: [单剪, single shear], values: {shear_planes: 1}}
    - {names: [双剪, double shear], values: {shear_planes: 2}}
  bearings:
    - {names: [球轴承, ball bearing], values: {life_exponent: 3}}
    - {names: [滚子轴承, 滚柱轴承, 滚针轴承, roller bearing], values: {life_exponent: 3.3333333333}}
