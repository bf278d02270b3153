# Chemical engineering. Model-written; docs/packs.md explains the keys.
pack: chemical
names: [化工, chemical engineering]
uses: [physics]

bodies:
  first: {names: [第一股, first], subscript: a, order: first}
  second: {names: [第二股, second], subscript: b, order: last}

quantities:
  mole_fraction: {unit: percent, symbol: x, min: 0, max: 100,
                  names: [摩尔分数, 摩尔分率, 体积分数, 摩尔百分数, 摩尔比例, 体积百分数, 摩尔含量, mole fraction, mol fraction,
                          mole percent, volume fraction], hints: [占, 含, 含量]}
  partial_pressure: {is: pressure, symbol: p_i, needs_name: true, names: [分压, partial pressure]}
  vacuum: {is: pressure, kind: gauge, symbol: p_v, needs_name: true, names: [真空度, 真空表读数, 负压, vacuum]}
  vapour_pressure: {is: pressure, symbol: p_sat,
                    names: [饱和蒸气压, 饱和蒸汽压, 蒸气压, 蒸汽压, 饱和压力, 饱和压, 纯组分蒸气压, vapour pressure, vapor pressure,
                            saturation pressure, Psat]}
  concentration: {unit: mol/L, symbol: c, above: 0, plain: true, show: [umol/L, mmol/L, mol/L],
                  names: [浓度, 摩尔浓度, 物质的量浓度, concentration, molarity], also: [溶解度, 摩尔溶度, solubility]}
  solute_mass: {is: mass, symbol: m_s, needs_name: true, names: [溶质质量, 溶质, solute],
                hints: [溶于, 溶解, 盐, 糖, 含, 纯, 固体, 折纯, 折百, 干基, 氯化钠, 食盐, 片碱, 蔗糖, 溶到, 溶在, 溶进, dissolve, dissolved,
                        salt, sugar, solid, pure, NaCl, NaOH]}
  solvent_mass: {is: mass, symbol: m_w, needs_name: true, names: [溶剂质量, 溶剂, solvent], hints: [水, water]}
  solution_mass: {is: mass, symbol: m, needs_name: true, names: [溶液质量, solution mass],
                  hints: [溶液, 盐水, 碱液, 酸液, 料液, 糖水, 母液, 配, 配制, solution, brine, batch]}
  mass_fraction: {unit: percent, symbol: w, min: 0, max: 100,
                  names: [质量分数, 质量百分比, 百分比浓度, 浓度, 含量, 质量浓度, 质量百分数, 百分含量, 含盐量, 纯度, 固含量, mass fraction,
                          weight percent, wt, concentration, mass percent, percent by mass, percent by weight, strength]}
  mixed_fraction: {is: mass_fraction, symbol: w,
                   hints: [混合后, 得到, 配成, 配制, 变成, 最后, 一起, 混完, 兑成, mixture, blend, final, resulting, mixed, combined]}
  added_volume: {is: volume, symbol: V_w, needs_name: true, names: [加水量, 加多少水, 兑多少水, water to add, how much water], hints: [加水, 加, add]}
  added_mass: {is: mass, symbol: m_w, needs_name: true, names: [加水量, 加多少水, 兑多少水, water to add, how much water], hints: [加水, 加, add]}
  hydrogen: {is: concentration, symbol: "[H⁺]", needs_name: true,
             names: [氢离子浓度, 氢离子, hydrogen ion concentration, hydrogen ion, H+, H⁺, H离子, 氢离子活度, "[H⁺]", H3O+, hydronium,
                     "[H+]"]}
  hydroxide: {is: concentration, symbol: "[OH⁻]", needs_name: true,
              names: [氢氧根浓度, 氢氧根离子浓度, 氢氧根, hydroxide concentration, hydroxide, OH-, OH⁻, "[OH⁻]", "[OH-]"]}
  molar: {unit: mol/L, symbol: 1 mol/L, constant: 1}
  ph: {symbol: pH, min: -2, max: 16, needs_name: true, names: [pH值, 酸碱度, pH]}
  poh: {symbol: pOH, min: -2, max: 16, needs_name: true, names: [pOH值, pOH]}
  pka: {symbol: pKa, needs_name: true, names: [pKa值, pKa]}
  acid: {is: concentration, symbol: "[HA]", names: [弱酸浓度, acid concentration], hints: [酸, 醋酸, 乙酸, acid, HA, HAc]}
  base: {is: concentration, symbol: "[A⁻]", names: [共轭碱浓度, base concentration], hints: [盐, 钠, 酸钠, 醋酸钠, 乙酸钠, 共轭碱, base, salt, acetate, NaAc]}
  absorbance: {symbol: A, min: 0, names: [吸光度, 吸收度, 光密度, 吸光值, absorbance, optical density, Abs]}
  absorptivity: {unit: L/(mol*cm), symbol: ε, above: 0, bare: L/(mol*cm),
                 names: [摩尔吸光系数, 摩尔消光系数, 吸光系数, 消光系数, 摩尔吸收系数, molar absorptivity, extinction coefficient,
                         molar absorption coefficient]}
  path_length: {is: length, symbol: l, names: [光程, 液层厚度, 光径, path length, pathlength], hints: [比色皿, cuvette, cell]}

  rate_constant: {unit: 1/s, symbol: k, above: 0, show: [1/s],
                  names: [速率常数, 反应速率常数, 速度常数, 反应常数, 降解常数, rate constant, rate coefficient]}
  pre_exponential: {unit: 1/s, symbol: A, above: 0, needs_name: true, names: [指前因子, 频率因子, pre exponential factor, frequency factor]}
  rate_ratio: {symbol: k_2/k_1, above: 0,
               names: [速率之比, 速率, 倍, 快几倍, 速率比, 倍数, rate ratio, times faster, factor, how much faster]}
  activation_energy: {unit: kJ/mol, symbol: E_a, above: 0, names: [活化能, activation energy, Ea]}
  reaction_half_life: {is: time, symbol: t_½, above: 0, needs_name: true, names: [半衰期, half life]}
  conversion: {unit: percent, symbol: X, min: 0, max: 100, names: [转化率, 降解率, 分解率, 去除率, 转化程度, conversion],
               hints: [转化, 反应掉, 分解, 反应完, 降解, 消耗, converted, reacted, convert]}
  selectivity: {unit: percent, symbol: S, min: 0, max: 100, names: [选择性, selectivity]}
  product_yield: {unit: percent, symbol: Y, min: 0, max: 100, names: [收率, 产率, yield]}
  residence_time: {is: time, symbol: τ,
                   names: [停留时间, 空时, 停留, 空间时间, 水力停留时间, residence time, space time, retention time, HRT, holdup time],
                   hints: [待, 呆]}
  gibbs: {unit: kJ/mol, symbol: ΔG,
          names: [吉布斯自由能, 自由能, Gibbs energy, Gibbs free energy, free energy, ΔG, 吉布斯能, 吉布斯函数, 自由能变, delta G, Gibbs]}
  enthalpy: {unit: kJ/mol, symbol: ΔH, names: [焓变, 反应热, enthalpy, ΔH, 反应焓, 焓, delta H]}
  entropy: {unit: J/(mol*K), symbol: ΔS, needs_name: true, names: [熵变, entropy, ΔS, 反应熵, 熵, delta S]}
  equilibrium_constant: {symbol: K, above: 0, names: [平衡常数, equilibrium constant, Keq]}
  vaporisation: {unit: kJ/mol, symbol: ΔH_v, above: 0,
                 names: [汽化焓, 汽化热, 蒸发焓, 汽化潜热, heat of vaporization, enthalpy of vaporization, heat of vaporisation, ΔHvap,
                         蒸发热, 蒸发潜热, 摩尔汽化热, latent heat, enthalpy of vaporisation]}
  antoine_a: {symbol: A, needs_name: true, names: [安托因常数A, Antoine A]}
  antoine_b: {symbol: B, needs_name: true, names: [安托因常数B, Antoine B]}
  antoine_c: {symbol: C, needs_name: true, names: [安托因常数C, Antoine C]}
  henry_pressure: {is: pressure, symbol: E, needs_name: true, names: [亨利系数, 亨利常数, Henry constant, Henry's constant, Henry's law constant]}
  henry_solubility: {unit: mol/(L*atm), symbol: H, above: 0, names: [亨利系数, 亨利常数, 溶解度系数, Henry constant, Henry's constant, Henry's law constant]}
  reflux_ratio: {symbol: R, above: 0, names: [回流比, reflux ratio]}
  reflux_moles: {unit: kmol/hour, symbol: L, min: 0, names: [回流量, 回流, reflux]}
  distillate_moles: {unit: kmol/hour, symbol: D, above: 0,
                     names: &tops [馏出液, 采出量, 采出, 塔顶产品, 馏出量, 馏出, 塔顶采出, 产品量, distillate, top product,
                                   overhead product]}
  reflux_mass: {is: mass_flow, unit: kg/hour, symbol: L, names: [回流量, 回流, reflux]}
  distillate_mass: {is: mass_flow, unit: kg/hour, symbol: D, names: *tops}
  reflux_flow: {is: flow, symbol: L, needs_name: true, names: [回流量, 回流, reflux]}
  distillate_flow: {is: flow, symbol: D, needs_name: true, names: *tops}

  flow_speed: {is: speed, symbol: u, plain: true, names: [流速, 风速, 管内流速, 水速, 气速, 平均流速, flow velocity, mean velocity]}
  viscosity: {unit: mPa*s, symbol: μ, above: 0, plain: true,
              names: [粘度, 黏度, 动力粘度, 动力黏度, 黏性系数, viscosity, dynamic viscosity]}
  kinematic_viscosity: {unit: mm**2/s, symbol: ν, above: 0, plain: true, names: [运动粘度, 运动黏度, 粘度, kinematic viscosity, viscosity]}
  reynolds: {symbol: Re, above: 0, names: [雷诺数, Reynolds number, Reynolds, Re]}
  friction_factor: {symbol: λ, above: 0, max: 10,
                    names: [摩擦系数, 摩擦因子, 沿程阻力系数, 阻力系数, 摩阻系数, friction factor, λ, 达西系数, 沿程损失系数, Darcy factor]}
  pressure_drop: {is: pressure, kind: gauge, symbol: Δp,
                  names: [压降, 压差, 压损, 压力损失, 沿程阻力, 阻力损失, pressure drop, pressure loss, pressure difference,
                          differential pressure, drop, dp, ΔP, 压力降, 压强降, 阻力降, 压力差, 压强差, 管阻, 管损, 掉压, friction loss]}
  head_loss: {unit: m, symbol: h_f, min: 0, needs_name: true,
              names: [水头损失, 沿程损失, 压头损失, 水损, 沿程水头损失, head loss, friction head]}
  head: {unit: m, symbol: H, min: 0, bare: m, names: [扬程, 压头, 总扬程, 提升高度, head, total head, TDH]}
  outflow_speed: {is: flow_speed, symbol: u, names: [出流速度, 出口流速, exit velocity, jet velocity]}
  discharge_coefficient: {symbol: C_d, above: 0, max: 1, default: 1, names: [流量系数, discharge coefficient, Cd]}
  hydraulic_power: {is: power, symbol: P_h, names: [有效功率, 水功率, 水力功率, 液压功率, hydraulic power, fluid power]}
  pump_power: {is: power, symbol: P, plain: true,
               names: [轴功率, 泵功率, shaft power, pump power, brake power, 输入功率, 配套功率, input power]}
  kv: {symbol: Kv, above: 0, names: [Kv值, 流通能力, Kv, Kvs]}
  cv: {symbol: Cv, above: 0, names: [Cv值, Cv]}
  specific_gravity: {symbol: SG, above: 0, default: 1, names: [比重, 相对密度, specific gravity, SG]}
  water_density: {unit: kg/m**3, symbol: ρ_w, constant: 1000}

  duty: {is: power, symbol: Q, plain: true,
         names: [热负荷, 换热量, 传热量, 热流量, 散热量, 热损失, 导热量, 传热速率, 冷量, 加热量, 热量, 热功率, 换热功率, 加热功率, 制冷量,
                 冷负荷, 负荷, 漏热, 散热, 热损, 传热功率, 导热速率, heat duty, duty, heat load, heat loss, heat flow, heat transfer rate,
                 heat, cooling load, heat rate, heat transfer, heat leak]}
  heat_flux: {unit: W/m**2, symbol: q, min: 0,
              names: [热流密度, 热通量, 每平米散热, 每平方米散热, 单位面积热损失, 单位面积散热量, heat flux, heat loss per square metre,
                      heat loss per square meter]}
  transfer_coefficient: {unit: W/(m**2*K), symbol: K, above: 0,
                         names: [传热系数, 总传热系数, 换热系数, K值, U值, heat transfer coefficient, overall coefficient, U value]}
  conductivity: {unit: W/(m*K), symbol: λ, above: 0,
                 names: [导热系数, 热导率, 导热率, 热传导系数, 热传导率, thermal conductivity, conductivity]}
  mean_difference: {is: temperature_change, symbol: ΔT_m,
                    names: [对数平均温差, 平均温差, 对数温差, 传热温差, 平均传热温差, LMTD, log mean temperature difference,
                            mean temperature difference]}
  inlet: {is: temperature, symbol: T_in, order: first, names: [换热器进口温度, exchanger inlet temperature], hints: [进, 进口, 入口, 从, 由, from, in, inlet, enters]}
  outlet: {is: temperature, symbol: T_out, order: last, names: [换热器出口温度, exchanger outlet temperature], hints: [出, 出口, 到, 至, to, out, outlet, leaves]}
  hot_end: {is: temperature_change, symbol: ΔT_1, order: first, names: [热端温差, hot end difference], hints: [两端, 一端, ends, terminal]}
  cold_end: {is: temperature_change, symbol: ΔT_2, order: last, names: [冷端温差, cold end difference], hints: [两端, 另一端, ends, terminal]}

extends:
  initial.concentration: {hints: [浓, 母液, 储备液, 原液, 取, stock]}
  final.concentration: {hints: [配, 配制, 稀释成, 稀释到, 稀释至, make, prepare]}
  initial.volume: {hints: [母液, 储备液, 原液, 取, stock]}
  final.volume: {hints: [配, 配制, 定容, make, prepare]}
  mass: {hints: [称, 称取, weigh out]}
  first.mass: {hints: [溶液, 盐水, 碱液, 料液, solution, brine]}
  second.mass: {hints: [溶液, 盐水, 碱液, 料液, solution, brine]}

formulas:
  # Gases
  - id: ideal_gas
    names: [理想气体状态方程, ideal gas law]
    equation: pressure * volume = amount * gas_constant * temperature
    holds: &ideal [理想气体，绝对压力, "an ideal gas, at absolute pressure"]
    source: ideal gas law
    examples: [{q: 1mol气体，300K，压力100kPa，体积多少升, number: 24.943, unit: L}]
  - id: combined_gas
    names: [联合气体定律, combined gas law]
    equation: initial.pressure * initial.volume / initial.temperature = final.pressure * final.volume / final.temperature
    holds: &sealed [理想气体，气体量不变，绝对压力, "a fixed amount of ideal gas, at absolute pressure"]
    source: ideal gas law
    examples: [{q: 气体从100kPa、2L、300K变到200kPa、450K，体积变成多少, number: 1.5, unit: L}]
  - id: boyle
    names: [玻意耳定律, Boyle's law]
    equation: initial.pressure * initial.volume = final.pressure * final.volume
    when: [气体, 空气, 氮气, 氧气, 气瓶, 钢瓶, 压缩, 膨胀, 等温, 恒温, 氢气, 氦气, 氩气, 气缸, 气泡, 注射器, 温度不变, gas, air, compressed,
           expands, isothermal, nitrogen, oxygen, helium, syringe, constant temperature]
    holds: [理想气体，温度不变，绝对压力, "an ideal gas at constant temperature and absolute pressure"]
    source: Boyle's law
    examples: [{q: "10 L of gas at 1 bar is compressed to 2 L. What is the new pressure?", number: 5, unit: bar}]
  - id: gay_lussac
    names: [等容变化, Gay-Lussac's law]
    equation: initial.pressure / initial.temperature = final.pressure / final.temperature
    when: [气体, 空气, 氮气, 密闭, 钢瓶, 气瓶, 轮胎, 胎压, 储罐, 气罐, 罐, 等容, 恒容, 表压, 氧气, 体积不变, 容积不变, 容器, 封闭, gas, air,
           sealed, rigid, tank, cylinder, tyre, tire, nitrogen, vessel, constant volume]
    unless: &boiling [蒸气压, 蒸汽压, 沸点, 汽化, vapor pressure, vapour pressure, boils]
    holds: [理想气体，体积不变，绝对压力, "an ideal gas at constant volume and absolute pressure"]
    source: Gay-Lussac's law
    examples: [{q: 密闭容器300K时压力200kPa，加热到360K后压力多少, number: 240, unit: kPa}]
  - id: charles
    names: [等压变化, Charles's law]
    equation: initial.volume / initial.temperature = final.volume / final.temperature
    when: [气体, 空气, 气球, 等压, 恒压, 压力不变, 压强不变, 氮气, gas, air, balloon, constant pressure]
    holds: [理想气体，压力不变, an ideal gas at constant pressure]
    source: Charles's law
    examples: [{q: 3L气体从300K等压加热到400K，体积变成多少, number: 4, unit: L}]
  - id: gas_density
    names: [气体密度公式, gas density formula]
    equation: density = pressure * molar_mass / (gas_constant * temperature)
    holds: *ideal
    source: ideal gas law
    examples: [{q: 空气在20℃、101.325kPa下的密度, number: 1.204, unit: kg/m**3}]
  - id: gauge
    names: [表压与绝压, gauge and absolute pressure]
    equation: pressure = gauge_pressure + atmosphere
    for_each: {initial: [pressure, gauge_pressure], final: [pressure, gauge_pressure]}
    when: [表压, 压力表, gauge, gage, psig, barg, kPag, MPag]
    holds: [表压以当地大气压为零点, gauge pressure is measured from the local atmosphere]
    source: definition
    examples: [{q: 表压200kPa，绝压是多少, number: 301.325, unit: kPa}]
  - id: vacuum
    names: [真空度与绝压, vacuum and absolute pressure]
    equation: pressure = atmosphere - vacuum
    holds: [真空度从当地大气压算起, vacuum is measured down from the local atmosphere]
    source: definition
    examples: [{q: 真空度60kPa，大气压100kPa，绝压多少, number: 40, unit: kPa}]
  - id: dalton
    names: [分压定律, Dalton's law]
    equation: partial_pressure = mole_fraction * pressure
    unless: &solutions [拉乌尔, 亨利, 蒸气压, 蒸汽压, Raoult, Henry, vapor pressure, vapour pressure]
    holds: [理想气体混合物, an ideal gas mixture]
    source: Dalton's law
    examples: [{q: 总压力500kPa，摩尔分数20%，分压多少, number: 100, unit: kPa}]

  # Solutions
  - id: molarity
    names: [摩尔浓度公式, molarity formula]
    equation: concentration = amount / volume
    holds: [体积是溶液的体积, the volume is that of the solution]
    source: definition
    examples: [{q: 0.5mol溶质配成2L溶液，浓度多少, number: 0.25, unit: mol/L}]
  - id: molarity_from_fraction
    names: [质量分数换算浓度, molarity from mass fraction]
    equation: concentration = fluid_density * mass_fraction / molar_mass
    holds: [密度是溶液的密度, the density is that of the solution]
    source: definition
    examples: [{q: 质量分数98%的H2SO4，密度1.84g/cm³，摩尔浓度多少, number: 18.385, unit: mol/L}]
  - id: mass_fraction
    names: [质量分数公式, mass fraction formula]
    equation: mass_fraction = solute_mass / solution_mass
    unless: [混在一起, 溶液混合, 料液混合, 盐水混合, blend, blended]
    holds: &dissolved [全部溶解, all of it dissolves]
    source: definition
    examples: [{q: 溶液200g，溶质30g，质量分数多少, number: 0.15}]
  - id: solution_mass
    names: [溶液的质量, mass of a solution]
    equation: solution_mass = solute_mass + solvent_mass
    when: [溶, 溶于, 溶解, 溶液, 溶质, 盐水, 糖水, 加到, 加入, 放入, dissolve, dissolved, solution, brine]
    holds: *dissolved
    source: conservation of mass
    examples: [{q: 20g盐溶于80g水，质量分数多少, number: 0.2}]
  - id: dilution
    names: [稀释公式, dilution formula]
    equation: initial.concentration * initial.volume = final.concentration * final.volume
    requires: [final.concentration <= initial.concentration]
    unless: [浓缩, 蒸发]
    holds: [只加溶剂, only solvent is added]
    source: conservation of mass
    examples: [{q: 把10mL 5mol/L的溶液稀释到250mL，浓度变成多少, number: 0.2, unit: mol/L}]
  - id: added_volume
    names: [稀释加水量, water for a dilution]
    equation: final.volume = initial.volume + added_volume
    when: &diluting [稀释, 稀到, 加水, 加多少水, 兑水, 兑成, 补水, dilute, diluted, dilution, add water]
    holds: [体积可以相加, volumes add]
    source: conservation of mass
    examples: [{q: 100mL 2mol/L的溶液稀释成0.5mol/L，加水量是多少, number: 300, unit: mL}]
  - id: dilution_by_mass
    names: [按质量稀释或浓缩, dilution by mass]
    equation: initial.mass * initial.mass_fraction = final.mass * final.mass_fraction
    when: [稀释, 稀到, 加水, 加多少水, 浓缩, 蒸发, 配, 兑成, 兑水, 蒸到, 提浓, dilute, diluted, concentrate, concentrated, evaporator,
           evaporate]
    holds: [溶质的量不变, the solute is conserved]
    source: conservation of mass
    examples: [{q: 100kg 10%的溶液浓缩到25%，质量变成多少, number: 40, unit: kg}]
  - id: dilution_by_volume
    names: [按体积分数稀释, dilution by volume]
    equation: initial.volume * initial.mass_fraction = final.volume * final.mass_fraction
    when: *diluting
    unless: [质量分数, 密度, mass fraction, density]
    holds: [浓度按体积计，体积可加, "the strength is by volume, and volumes add up"]
    source: conservation of mass
    examples: [{q: 1升90%的酒精稀释到60%，最终体积多少, number: 1.5, unit: L}]
  - id: added_mass
    names: [按质量加水, water for a dilution by mass]
    equation: final.mass = initial.mass + added_mass
    when: *diluting
    holds: [只加溶剂, only solvent is added]
    source: conservation of mass
    examples: [{q: 50kg 40%的溶液稀释到10%，加水量是多少公斤, number: 150, unit: kg}]
  - id: blending
    names: [混合物料衡算, mixing balance]
    equation: mixed_fraction = (first.mass * first.mass_fraction + second.mass * second.mass_fraction) / (first.mass + second.mass)
    when: &blending [混, 混合, 掺, 兑, 一起, 合并, 倒入, 并入, 调配, 汇合, mix, mixed, mixing, blend, blended, combine, combined, together,
                     merge]
    holds: &no_reaction [没有反应和损失, no reaction and no loss]
    source: conservation of mass
    examples: [{q: 100kg 20%的溶液与100kg 40%的溶液混合，质量分数多少, number: 0.3}]
  - id: blending_streams
    names: [连续混合衡算, mixing of streams]
    equation: >-
      mixed_fraction = (first.mass_flow * first.mass_fraction + second.mass_flow * second.mass_fraction)
      / (first.mass_flow + second.mass_flow)
    when: *blending
    holds: *no_reaction
    source: conservation of mass
    examples: [{q: 300kg/h 10%的料液与100kg/h 50%的料液混合，质量分数多少, number: 0.2}]
  - id: ph
    names: [pH的定义, definition of pH]
    equation: ph = -log10(hydrogen / molar)
    holds: &dilute [稀溶液, a dilute solution]
    source: IUPAC definition
    examples: [{q: pH为3的溶液氢离子浓度是多少, number: 0.001, unit: mol/L}]
  - id: poh
    names: [pOH的定义, definition of pOH]
    equation: poh = -log10(hydroxide / molar)
    holds: *dilute
    source: IUPAC definition
    examples: [{q: 氢氧根浓度0.01mol/L，pOH是多少, number: 2}]
  - id: water_ions
    names: [水的离子积, ion product of water]
    equation: ph + poh = 14
    holds: [25℃的水溶液, water at 25 °C]
    source: ion product of water
    examples: [{q: "What is the pH when the pOH is 4.5?", number: 9.5}]
  - id: strong_acid
    names: [一元强酸, a strong acid]
    equation: hydrogen = concentration
    when: [盐酸, 硝酸, 强酸, HCl, HNO3, hydrochloric, nitric, strong acid]
    unless: [缓冲, 中和, buffer]
    holds: [一元强酸，完全电离, "a strong acid with one proton, fully ionised"]
    source: Arrhenius theory
    examples: [{q: 0.01mol/L盐酸的pH, number: 2}]
  - id: strong_base
    names: [一元强碱, a strong base]
    equation: hydroxide = concentration
    when: [氢氧化钠, 氢氧化钾, 烧碱, 强碱, NaOH, KOH, sodium hydroxide, strong base]
    unless: [缓冲, 中和, buffer]
    holds: [一元强碱，完全电离, "a strong base with one hydroxide, fully ionised"]
    source: Arrhenius theory
    examples: [{q: pH of 0.1 mol/L NaOH, number: 13}]
  - id: buffer
    names: [缓冲溶液公式, Henderson-Hasselbalch equation]
    equation: ph = pka + log10(base / acid)
    holds: [弱酸及其共轭碱, a weak acid with its conjugate base]
    source: Henderson-Hasselbalch equation
    examples: [{q: pKa 4.76，醋酸0.1mol/L，醋酸钠1mol/L，pH是多少, number: 5.76}]
  - id: beer_lambert
    names: [朗伯比尔定律, Beer-Lambert law]
    equation: absorbance = absorptivity * concentration * path_length
    holds: [稀溶液，单色光, a dilute solution in monochromatic light]
    source: Beer-Lambert law
    examples: [{q: 摩尔吸光系数5000L/(mol·cm)，光程1cm，浓度0.1mmol/L，吸光度多少, number: 0.5}]

  # Reactions
  - id: arrhenius
    names: [阿伦尼乌斯方程, Arrhenius equation]
    equation: rate_constant = pre_exponential * exp(-activation_energy / (gas_constant * temperature))
    holds: &steady_barrier [活化能不随温度变化, a constant activation energy]
    source: Arrhenius equation
    examples: [{q: 指前因子1e10/s，活化能60kJ/mol，温度300K，速率常数多少, number: 0.3575, unit: 1/s}]
  - id: arrhenius_ratio
    names: [两温度的阿伦尼乌斯方程, two-point Arrhenius equation]
    equation: ln(rate_ratio) = activation_energy / gas_constant * (1 / initial.temperature - 1 / final.temperature)
    holds: *steady_barrier
    source: Arrhenius equation
    examples: [{q: 温度从300K升到310K，速率变成2倍，活化能多少, number: 53.6, unit: kJ/mol}]
  - id: rate_ratio
    names: [速率常数之比, ratio of rate constants]
    equation: rate_ratio = final.rate_constant / initial.rate_constant
    holds: [同一反应, the same reaction]
    source: definition
    examples: [{q: 300K时速率常数0.1/s，310K时0.2/s，活化能多少, number: 53.6, unit: kJ/mol}]
  - id: first_order
    names: [一级反应动力学, first-order kinetics]
    equation: conversion = 1 - exp(-rate_constant * time)
    unless: &flow_reactors [CSTR, 全混流, 全混釜, 连续搅拌, 连续釜, PFR, 平推流, 活塞流, 管式, plug flow, 二级, second order, 零级, zero order]
    holds: &first_order [一级反应，恒温恒容, a first-order reaction at constant temperature and volume]
    source: first-order rate law
    examples: [{q: 一级反应速率常数0.1/min，10分钟后转化率多少, number: 0.63212}]
  - id: reaction_half_life
    names: [一级反应半衰期, first-order half-life]
    equation: reaction_half_life = ln(2) / rate_constant
    when: [反应, 速率常数, 降解, 分解, reaction, first order, rate constant]
    unless: [二级, 零级, 反应堆, second order, zero order]
    holds: *first_order
    source: first-order rate law
    examples: [{q: Half-life of a first-order reaction with a rate constant of 0.01/s, number: 69.315, unit: s}]
  - id: conversion
    names: [转化率公式, conversion formula]
    equation: conversion = 1 - final.concentration / initial.concentration
    when: &reacting [反应, 转化率, 降解, 分解, 速率常数, 进料, 出料, CSTR, PFR, reaction, reactor, conversion, first order, feed]
    holds: [恒容, a constant volume]
    source: definition
    examples: [{q: 浓度从2mol/L降到0.5mol/L，转化率多少, number: 0.75}]
  - id: conversion_of_moles
    names: [按物质的量的转化率, conversion from moles]
    equation: conversion = 1 - final.amount / initial.amount
    when: *reacting
    holds: [末量是未反应的原料, the final amount is what has not reacted]
    source: definition
    examples: [{q: 进料100mol，反应后剩20mol，转化率多少, number: 0.8}]
  - id: yield
    names: [收率公式, yield formula]
    equation: product_yield = conversion * selectivity
    holds: [以同一原料为基准, all on the same reactant]
    source: definition
    examples: [{q: 转化率80%，选择性90%，收率多少, number: 0.72}]
  - id: residence_time
    names: [停留时间公式, residence time formula]
    equation: residence_time = volume / flow
    holds: [稳态，密度不变, steady flow at constant density]
    source: definition
    examples: [{q: 容积12m³，流量4m³/h，停留时间多长, number: 3, unit: hour}]
  - id: cstr
    names: [全混流反应器设计方程, CSTR design equation]
    equation: conversion = rate_constant * residence_time / (1 + rate_constant * residence_time)
    when: [CSTR, 全混流, 全混釜, 连续搅拌, 连续釜, 釜式连续, 完全混合, 全混, stirred tank, mixed flow]
    holds: *first_order
    source: steady mole balance
    examples: [{q: CSTR一级反应，速率常数0.2/min，停留时间20min，转化率多少, number: 0.8}]
  - id: pfr
    names: [平推流反应器设计方程, PFR design equation]
    equation: conversion = 1 - exp(-rate_constant * residence_time)
    when: [PFR, 平推流, 活塞流, 管式, plug flow]
    holds: *first_order
    source: steady mole balance
    examples: [{q: "PFR, rate constant 0.5/min, 90% conversion: residence time?", number: 4.6052, unit: minute}]
  - id: gibbs
    names: [吉布斯自由能公式, Gibbs equation]
    equation: gibbs = enthalpy - temperature * entropy
    holds: [恒温恒压, constant temperature and pressure]
    source: definition
    examples: [{q: 焓变-100kJ/mol，熵变-200J/(mol·K)，温度300K，自由能多少, number: -40, unit: kJ/mol}]
  - id: equilibrium
    names: [平衡常数与自由能, equilibrium constant formula]
    equation: gibbs = -gas_constant * temperature * ln(equilibrium_constant)
    holds: [标准态, standard states]
    source: van 't Hoff isotherm
    examples: [{q: 自由能-10kJ/mol，298K，平衡常数多少, number: 56.6}]

  # Phase equilibrium and distillation
  - id: antoine
    names: [安托因方程, Antoine equation]
    equation: log10(vapour_pressure) = antoine_a - antoine_b / (antoine_c + temperature)
    units: {vapour_pressure: mmHg, temperature: degC}
    holds: [常数按 mmHg、℃ 和常用对数给出, "constants for mmHg, °C and base-10 logarithms"]
    source: Antoine (1888)
    examples: [{q: 水在60℃的饱和蒸气压是多少, number: 19.87, unit: kPa}]
  - id: clausius_clapeyron
    names: [克劳修斯克拉佩龙方程, Clausius-Clapeyron equation]
    equation: >-
      ln(final.vapour_pressure / initial.vapour_pressure)
      = vaporisation / gas_constant * (1 / initial.temperature - 1 / final.temperature)
    holds: [汽化焓不变，蒸气为理想气体, a constant enthalpy of vaporisation and an ideal vapour]
    source: Clausius-Clapeyron equation
    examples: [{q: 350K时蒸气压100kPa，汽化焓40kJ/mol，360K时蒸气压多少, number: 146.5, unit: kPa}]
  - id: raoult
    names: [拉乌尔定律, Raoult's law]
    equation: partial_pressure = mole_fraction * vapour_pressure
    holds: [理想溶液, an ideal solution]
    source: Raoult's law
    examples: [{q: 摩尔分数0.4，饱和蒸气压50kPa，分压多少, number: 20, unit: kPa}]
  - id: henry
    names: [亨利定律, Henry's law]
    equation: partial_pressure = henry_pressure * mole_fraction
    holds: *dilute
    source: Henry's law
    examples: [{q: 亨利系数100MPa，分压50kPa，摩尔分数多少, number: 0.0005}]
  - id: henry_solubility
    names: [亨利定律的浓度形式, Henry's law for concentration]
    equation: concentration = henry_solubility * partial_pressure
    holds: *dilute
    source: Henry's law
    examples: [{q: "Henry's constant 0.034 mol/(L·atm), partial pressure 2 atm: concentration?", number: 0.068, unit: mol/L}]
  - id: reflux
    names: [回流比公式, reflux ratio formula]
    equation: reflux_ratio = reflux_moles / distillate_moles
    holds: &total_condenser [全凝器, a total condenser]
    source: definition
    examples: [{q: 回流量90kmol/h，馏出液30kmol/h，回流比多少, number: 3}]
  - id: reflux_by_mass
    names: [按质量的回流比, reflux ratio by mass]
    equation: reflux_ratio = reflux_mass / distillate_mass
    holds: *total_condenser
    source: definition
    examples: [{q: 回流比2.5，采出400kg/h，回流量多少, number: 1000, unit: kg/hour}]
  - id: reflux_by_volume
    names: [按体积的回流比, reflux ratio by volume]
    equation: reflux_ratio = reflux_flow / distillate_flow
    holds: *total_condenser
    source: definition
    examples: [{q: "Reflux 6 m³/h, distillate 1.5 m³/h: reflux ratio?", number: 4}]

  # Flow
  - id: continuity
    names: [流量与流速, continuity equation]
    equation: flow = flow_speed * section_area
    holds: [满管，平均流速, a full pipe and the mean velocity]
    source: conservation of mass
    examples: [{q: 内径100mm，流速2m/s，流量多少, number: 56.549, unit: m**3/hour}]
  - id: filling
    names: [流量与体积, flow and volume]
    equation: volume = flow * time
    unless: [加热, 烧开, 烧, heat, boil]
    holds: [流量不变, a steady flow]
    source: definition
    examples: [{q: "How long to fill 600 L at 20 L/min?", number: 30, unit: minute}]
  - id: reducer
    names: [变径管流速, velocity through a reducer]
    equation: initial.flow_speed * initial.diameter^2 = final.flow_speed * final.diameter^2
    holds: [不可压缩流体, an incompressible fluid]
    source: conservation of mass
    examples: [{q: 管径从100mm缩到50mm，原来流速1m/s，流速变成多少, number: 4, unit: m/s}]
  - id: mass_flow
    names: [质量流量公式, mass flow formula]
    equation: mass_flow = fluid_density * flow
    holds: [密度不变, a constant density]
    source: definition
    examples: [{q: 流量36m³/h，密度800kg/m³，质量流量多少, number: 8, unit: kg/s}]
  - id: reynolds
    names: [雷诺数公式, Reynolds number formula]
    equation: reynolds = flow_speed * diameter / kinematic_viscosity
    holds: [圆管，牛顿流体, a Newtonian fluid in a round pipe]
    source: Reynolds (1883)
    examples: [{q: 管径50mm，流速1m/s，密度1000kg/m³，粘度1mPa·s，雷诺数多少, number: 50000}]
  - id: kinematic_viscosity
    names: [运动粘度公式, kinematic viscosity formula]
    equation: kinematic_viscosity = viscosity / fluid_density
    holds: [牛顿流体, a Newtonian fluid]
    source: definition
    examples: [{q: 粘度90mPa·s，密度900kg/m³，运动粘度多少, number: 100, unit: mm**2/s}]
  - id: darcy
    names: [达西公式, Darcy-Weisbach equation]
    equation: pressure_drop = friction_factor * length / diameter * fluid_density * flow_speed^2 / 2
    holds: &straight_pipe [直管，达西摩擦系数, a straight pipe and Darcy's friction factor]
    source: Darcy-Weisbach equation
    examples: [{q: 水管长50m，内径50mm，流速2m/s，摩擦系数0.025，压降多少, number: 50, unit: kPa}]
  - id: darcy_head
    names: [沿程水头损失, Darcy-Weisbach head loss]
    equation: head_loss = friction_factor * length / diameter * flow_speed^2 / (2 * gravity)
    holds: *straight_pipe
    source: Darcy-Weisbach equation
    examples: [{q: "Head loss in a pipe 50 m long, diameter 50 mm, at 2 m/s, friction factor 0.025", number: 5.0986, unit: m}]
  - id: laminar
    names: [层流摩擦系数, laminar friction factor]
    equation: friction_factor = 64 / reynolds
    requires: [reynolds <= 2300]
    holds: [圆管层流, laminar flow in a round pipe]
    source: Hagen-Poiseuille equation
    examples: [{q: 雷诺数1600，摩擦系数多少, number: 0.04}]
  - id: bernoulli
    names: [伯努利方程, Bernoulli's equation]
    equation: initial.pressure + fluid_density * initial.flow_speed^2 / 2 = final.pressure + fluid_density * final.flow_speed^2 / 2
    holds: [水平管，不计损失, a level pipe with no losses]
    source: Bernoulli's equation
    examples: [{q: 水的流速从2m/s增到6m/s，原来压力200kPa，压力变成多少, number: 184, unit: kPa}]
  - id: torricelli
    names: [孔口出流速度, Torricelli's law]
    equation: outflow_speed = sqrt(2 * gravity * depth)
    when: &orifices [孔, 小孔, 孔口, 出流, 流出, 放水, 漏, 喷出, 射出, 排水口, 放空, 出水口, 破洞, 洞, orifice, hole, outflow, drain, nozzle,
                     jet, leak, spout, opening, tap]
    holds: [敞口大容器，不计损失, a large open tank and no losses]
    source: Torricelli's law
    examples: [{q: 水箱液位5m，底部小孔的出流速度多大, number: 9.9029, unit: m/s}]
  - id: orifice
    names: [孔口出流量, orifice outflow]
    equation: flow = discharge_coefficient * section_area * sqrt(2 * gravity * depth)
    when: *orifices
    holds: [敞口大容器, a large open tank]
    source: Torricelli's law
    examples: [{q: 孔径20mm，水头5m，流量系数0.6，孔口流量多少, number: 6.72, unit: m**3/hour}]
  - id: hydraulic_power
    names: [泵的有效功率, hydraulic power of a pump]
    equation: hydraulic_power = fluid_density * gravity * flow * head
    holds: [不可压缩流体, an incompressible fluid]
    source: conservation of energy
    examples: [{q: 水泵流量36m³/h，扬程20m，有效功率多少, number: 1.9613, unit: kW}]
  - id: pump_power
    names: [泵的轴功率, pump shaft power]
    equation: hydraulic_power = efficiency * pump_power
    holds: [效率是泵的效率, the efficiency is the pump's]
    source: conservation of energy
    examples: [{q: "Water pump, 36 m³/h at 20 m head, 50% efficient: shaft power?", number: 3.9227, unit: kW}]
  - id: valve_kv
    names: [阀门Kv, valve Kv]
    equation: flow = kv * sqrt(pressure_drop / specific_gravity)
    units: {flow: m**3/hour, pressure_drop: bar}
    holds: &unchoked [液体，非阻塞湍流, "a liquid in turbulent, unchoked flow"]
    source: IEC 60534-2-1
    examples: [{q: 流量20m³/h，压差4bar，Kv是多少, number: 10}]
  - id: valve_cv
    names: [阀门Cv, valve Cv]
    equation: flow = cv * sqrt(pressure_drop / specific_gravity)
    units: {flow: gallon/minute, pressure_drop: psi}
    holds: *unchoked
    source: IEC 60534-2-1
    examples: [{q: Flow through a valve of Cv 20 at a pressure drop of 9 psi, number: 60, unit: gallon/minute}]
  - id: specific_gravity
    names: [比重公式, specific gravity formula]
    equation: specific_gravity = fluid_density / water_density
    when: [比重, 相对密度, Kv, Cv, specific gravity, SG]
    holds: [以 1000 kg/m³ 的水为基准, relative to water at 1000 kg/m³]
    source: definition
    examples: [{q: 密度850kg/m³，比重是多少, number: 0.85}]

  # Heat transfer
  - id: heating_duty
    names: [热负荷公式, sensible heat duty]
    equation: duty = mass_flow * specific_heat * temperature_change
    holds: &sensible [稳态，没有相变, steady flow with no change of phase]
    source: conservation of energy
    examples: [{q: 流量1kg/s，比热4kJ/(kg·K)，从20℃加热到70℃，热负荷多少, number: 200, unit: kW}]
  - id: cooling_duty
    names: [冷却负荷, cooling duty]
    equation: duty = mass_flow * specific_heat * temperature_drop
    when: [冷却, 降温, 降到, 降至, 冷到, 冷却器, 冷凝, 热油, 热流体, cool, cools, cooled, cooling, chill, cooler, chiller]
    holds: *sensible
    source: conservation of energy
    examples: [{q: "Duty to cool 2 kg/s, cp 2 kJ/(kg·K), from 90°C to 40°C", number: 200, unit: kW}]
  - id: counter_current
    names: [逆流对数平均温差, counter-current LMTD]
    equation: mean_difference = ((hot.inlet - cold.outlet) - (hot.outlet - cold.inlet)) / ln((hot.inlet - cold.outlet) / (hot.outlet - cold.inlet))
    requires: &exchanging [hot.inlet >= hot.outlet, cold.outlet >= cold.inlet, hot.outlet > cold.inlet, hot.inlet > cold.outlet]
    unless: &co_current [并流, 顺流, co current, cocurrent, parallel flow]
    holds: [纯逆流, pure counter-current flow]
    source: heat exchanger theory
    examples: [{q: 逆流，热侧从150℃到90℃，冷侧从30℃到70℃，对数平均温差多少, number: 69.52, unit: delta_degC}]
  - id: co_current
    names: [并流对数平均温差, co-current LMTD]
    equation: mean_difference = ((hot.inlet - cold.inlet) - (hot.outlet - cold.outlet)) / ln((hot.inlet - cold.inlet) / (hot.outlet - cold.outlet))
    requires: [hot.inlet >= hot.outlet, cold.outlet >= cold.inlet, hot.outlet > cold.outlet]
    when: *co_current
    holds: [纯并流, pure co-current flow]
    source: heat exchanger theory
    examples: [{q: 并流，热侧从150℃到90℃，冷侧从30℃到70℃，对数平均温差多少, number: 55.81, unit: delta_degC}]
  - id: log_mean
    names: [两端温差的对数平均, log mean of the end differences]
    equation: mean_difference = (hot_end - cold_end) / ln(hot_end / cold_end)
    when: [两端, 热端温差, 冷端温差, 一端, ends, end, terminal]
    holds: [传热系数不变, a constant coefficient]
    source: heat exchanger theory
    examples: [{q: 两端温差分别是40℃和10℃，对数平均温差多少, number: 21.64, unit: delta_degC}]
  - id: exchanger
    names: [传热速率方程, heat exchanger rate equation]
    equation: duty = transfer_coefficient * area * mean_difference
    holds: [稳态，传热系数不变, steady running with a constant coefficient]
    source: Newton's law of cooling
    examples: [{q: 传热系数500W/(m²·K)，面积10m²，平均温差20℃，热负荷多少, number: 100, unit: kW}]
  - id: conduction
    names: [平壁导热, conduction through a wall]
    equation: heat_flux = conductivity * temperature_change / thickness
    holds: &one_layer [单层平壁，稳态, one flat layer in a steady state]
    source: Fourier's law
    examples: [{q: 导热系数0.8W/(m·K)，厚200mm，温差25℃，热流密度多少, number: 100, unit: W/m**2}]
  - id: wall_loss
    names: [壁面热流量, heat flow through a wall]
    equation: duty = heat_flux * area
    holds: *one_layer
    source: definition
    examples: [{q: "Heat loss through 10 m² of wall 0.2 m thick, conductivity 0.8 W/(m·K), 20°C inside and -5°C outside", number: 1000, unit: W}]
  - id: wall_difference
    names: [壁两侧温差, difference across a wall]
    equation: temperature_change = hot.temperature - cold.temperature
    when: [导热系数, 热导率, 墙, 壁, 保温, 导热, conductivity, wall, insulation, window]
    holds: [取两侧表面的温度, the temperatures are those of the two faces]
    source: definition
    examples: [{q: 炉墙厚0.5m，导热系数1W/(m·K)，内壁600℃，外壁100℃，热流密度多少, number: 1000, unit: W/m**2}]

tables:
  liquids:  # viscosity at 20 °C; Antoine constants for 1 to 100 °C
    - {names: [水, 清水, water], values: {viscosity: 1.002, antoine_a: 8.07131, antoine_b: 1730.63, antoine_c: 233.426}}
    - {names: [水泵, 清水泵], values: {fluid_density: 1000}}
  rates:
    - {names: [翻倍, 加倍, 翻一倍, doubles], values: {rate_ratio: 2}}
    - {names: [triples], values: {rate_ratio: 3}}
  conditions:
    - {names: [标准状况, 标况, STP], values: {temperature: 0, pressure: 101325}}
    - {names: [常压], values: {pressure: 101325}}
  molar_masses:
    - {names: [空气, air], values: {molar_mass: 28.965}}
    - {names: [氢气, hydrogen], values: {molar_mass: 2.016}}
    - {names: [氦气, helium], values: {molar_mass: 4.0026}}
    - {names: [氮气, nitrogen], values: {molar_mass: 28.014}}
    - {names: [氧气, oxygen], values: {molar_mass: 31.998}}
    - {names: [氩气, argon], values: {molar_mass: 39.95}}
    - {names: [氯气, chlorine], values: {molar_mass: 70.90}}
    - {names: [二氧化碳, carbon dioxide], values: {molar_mass: 44.009}}
    - {names: [一氧化碳, carbon monoxide], values: {molar_mass: 28.010}}
    - {names: [甲烷, methane], values: {molar_mass: 16.043}}
    - {names: [丙烷, propane], values: {molar_mass: 44.097}}
    - {names: [氨气, 氨, ammonia], values: {molar_mass: 17.031}}
    - {names: [甲醇, methanol], values: {molar_mass: 32.042}}
    - {names: [乙醇, ethanol], values: {molar_mass: 46.069}}
    - {names: [葡萄糖, glucose], values: {molar_mass: 180.156}}
    - {names: [氯化钠, 食盐, sodium chloride], values: {molar_mass: 58.44}}
    - {names: [氢氧化钠, 烧碱, 片碱, sodium hydroxide], values: {molar_mass: 39.997}}
    - {names: [氢氧化钾, KOH, potassium hydroxide], values: {molar_mass: 56.105}}
    - {names: [碳酸钠, 纯碱, sodium carbonate], values: {molar_mass: 105.988}}
    - {names: [碳酸钙, calcium carbonate], values: {molar_mass: 100.086}}
    - {names: [硫酸, sulfuric acid, sulphuric acid], values: {molar_mass: 98.072}}
    - {names: [盐酸, hydrochloric acid], values: {molar_mass: 36.458}}
    - {names: [硝酸, nitric acid], values: {molar_mass: 63.012}}

ignore: [硫酸铜, 硫酸钠, 硫酸钾, 硫酸镁, 硫酸铵, 硝酸银, 硝酸钾, 硝酸钠, 硝酸铵]  # salts, which are not the acids above

compounds:  # standard atomic weights (IUPAC, abridged)
  gives: molar_mass
  elements: {H: 1.008, He: 4.0026, Li: 6.94, Be: 9.0122, B: 10.81, C: 12.011, N: 14.007, O: 15.999, F: 18.998, Ne: 20.180,
             Na: 22.990, Mg: 24.305, Al: 26.982, Si: 28.085, P: 30.974, S: 32.06, Cl: 35.45, Ar: 39.95, K: 39.098, Ca: 40.078,
             Sc: 44.956, Ti: 47.867, V: 50.942, Cr: 51.996, Mn: 54.938, Fe: 55.845, Co: 58.933, Ni: 58.693, Cu: 63.546, Zn: 65.38,
             Ga: 69.723, Ge: 72.630, As: 74.922, Se: 78.971, Br: 79.904, Kr: 83.798, Rb: 85.468, Sr: 87.62, Y: 88.906, Zr: 91.224,
             Nb: 92.906, Mo: 95.95, Ru: 101.07, Rh: 102.91, Pd: 106.42, Ag: 107.87, Cd: 112.41, In: 114.82, Sn: 118.71, Sb: 121.76,
             Te: 127.60, I: 126.90, Xe: 131.29, Cs: 132.91, Ba: 137.33, La: 138.91, Ce: 140.12, Nd: 144.24, Gd: 157.25, Hf: 178.49,
             Ta: 180.95, W: 183.84, Ir: 192.22, Pt: 195.08, Au: 196.97, Hg: 200.59, Tl: 204.38, Pb: 207.2, Bi: 208.98, Th: 232.04,
             U: 238.03}
