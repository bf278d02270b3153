# Nuclear physics and radiation protection. Model-written; docs/packs.md explains the keys.
pack: nuclear
names: [核物理与辐射防护, nuclear physics and radiation protection]
uses: [physics]

quantities:
  half_life: {is: time, symbol: T_½, above: 0, needs_name: true, names: [半衰期, 半衰, 半减期, half life, halflife, T1/2],
              also: [物理半衰期, physical half life, physical]}
  biological_half_life: {is: half_life, symbol: T_b, needs_name: true,
                         names: [生物半衰期, 生物半排期, 生物半减期, 半排期, 生物半廓清期, biological half life, biological]}
  effective_half_life: {is: half_life, symbol: T_e, needs_name: true, names: [有效半衰期, 有效半减期, 有效半排期, effective half life]}
  daughter_half_life: {is: half_life, symbol: T_d, needs_name: true, names: [子体半衰期, daughter half life], hints: [子体, daughter]}
  decay_constant: {unit: 1/s, symbol: λ, above: 0, show: [1/year, 1/day, 1/hour, 1/s],
                   names: [衰变常数, 衰变常量, 衰变系数, 衰变率, decay constant, disintegration constant]}
  mean_life: {is: time, symbol: τ, above: 0, needs_name: true, names: [平均寿命, 寿命, mean life, mean lifetime, lifetime, average life]}
  half_lives: {symbol: n, min: 0, needs_name: true, names: [半衰期个数, 个半衰期, half lives]}
  remaining: {unit: percent, symbol: f, above: 0, max: 100,
              names: [剩余比例, 剩余份额, 百分之几, 比例, 剩余百分比, 残留比例, 几分之几, 份额, remaining fraction, fraction, percentage],
              hints: [剩, 原来的, 衰变到, 降到, 只有, 只剩, 现代, 活体, 活树, 初始值的, 残留, 衰减到, 减少到, left, remaining, remains,
                      original, of its, living, modern, retains, down to, decay to]}
  activity: {unit: Bq, symbol: A, min: 0, plain: true, names: [活度, 放射性活度, 源强, 放射性强度, 源活度, 强度, activity, source strength],
             hints: [dose]}
  parent_activity: {is: activity, symbol: A_p, names: [母体活度, parent activity], hints: [母体, parent]}
  daughter_activity: {is: activity, symbol: A_d, needs_name: true, names: [子体活度, daughter activity], hints: [子体, daughter]}
  specific_activity: {unit: Bq/g, symbol: a, above: 0, plain: true, names: [比活度, specific activity]}
  atoms: {symbol: N, above: 0,
          names: [原子数, 核数, 原子核数, 个原子, 原子, 个核, 原子个数, 核的数目, 核数目, 靶核数, 靶核, 粒子数, number of atoms, atoms,
                  nuclei, number of nuclei], hints: [个]}
  count_rate: {unit: 1/s, symbol: n, min: 0, show: [1/s], names: [计数率, 净计数率, 计数速率, 每秒计数, 每分钟计数, count rate],
               hints: [计数, 测到, 测得, 探头, counts, registers, records]}
  counts: {symbol: N, above: 0, names: [计数, 总计数, 个计数, 计数值, 次计数, counts]}
  detector_efficiency: {is: efficiency, symbol: ε, names: [探测效率, detector efficiency, detection efficiency, counting efficiency]}
  relative_error: {unit: percent, symbol: ν, above: 0, max: 100,
                   names: [相对误差, 相对标准偏差, 相对标准误差, 相对不确定度, 统计误差, 统计涨落, 相对涨落, 相对偏差, 误差, 不确定度, 精度,
                           relative error, relative uncertainty, relative standard deviation, counting error, statistical error,
                           statistical uncertainty, uncertainty, precision]}
  deviation: {symbol: σ, above: 0, needs_name: true, names: [标准偏差, 标准差, 标准误差, standard deviation]}

  mass_defect: {is: mass, unit: u, symbol: Δm,
                names: [质量亏损, 质量差, 亏损, 质量损失, 质量减少, mass defect, mass difference, mass loss, mass deficit]}
  rest_energy: {is: energy, symbol: E_0, names: [静止能量, 静能, 静质能, rest energy],
                hints: [变成能量, 转化, 相当于, 释放, converted, equivalent]}
  binding_energy: {is: energy, unit: MeV, symbol: E_B, names: [结合能, binding energy]}
  binding_per_nucleon: {is: energy, unit: MeV, symbol: ε, needs_name: true,
                        names: [比结合能, 平均结合能, 每个核子的结合能, 每核子结合能, 核子平均结合能, 每个核子, 每核子,
                                binding energy per nucleon, per nucleon]}
  nucleons: {symbol: A, min: 1, max: 300, names: [质量数, 核子数, 个核子, mass number, nucleons]}
  q_value: {unit: MeV, symbol: Q, names: [反应能, Q值, 衰变能, 反应Q, 释放的能量, Q value, energy released],
            hints: [放出, 释放, 放能, released, releases]}
  photon_energy: {is: energy, unit: keV, symbol: E, above: 0, plain: true, show: [eV, keV, MeV], names: [光子能量, photon energy],
                  hints: [光子, γ, 伽马, 射线, 入射, photon, gamma, x ray]}
  scattered_energy: {is: energy, unit: keV, symbol: E', above: 0, needs_name: true,
                     names: [散射光子能量, scattered energy, scattered photon energy],
                     hints: [散射光子, 散射后, 散射, 剩, 出射, scattered, after, outgoing]}
  compton_shift: {is: wavelength, symbol: Δλ, needs_name: true, names: [波长偏移, 波长改变, 波长变化, 康普顿位移, wavelength shift, Compton shift]}
  lorentz: {symbol: γ, min: 1, names: [洛伦兹因子, Lorentz factor, gamma factor]}
  beta: {unit: percent, symbol: β, above: 0, max: 100, needs_name: true, names: [光速的倍数, 光速, 倍光速, fraction of light speed, speed of light, c]}
  total_energy: {is: energy, unit: MeV, symbol: E, needs_name: true, names: [总能量, total energy]}
  matter_wavelength: {is: wavelength, symbol: λ, names: [德布罗意波长, 物质波波长, de Broglie wavelength]}
  nuclear_radius: {is: radius, unit: fm, symbol: R, names: [核半径, 原子核半径, nuclear radius]}
  nucleon_radius: {unit: fm, symbol: r_0, constant: 1.2, above: 0, names: [核半径常数, r0]}
  electron_mass: {unit: kg, symbol: m_e, constant: 9.1093837e-31}

  dose_rate: {unit: uSv/hour, symbol: Ḣ, above: 0, plain: true, show: [uSv/hour, mSv/hour, Sv/hour],
              names: [剂量率, 剂量当量率, 辐射水平, 周围剂量当量率, 照射量率, dose rate, radiation level]}
  absorbed_rate: {unit: mGy/hour, symbol: Ḋ, above: 0, plain: true, show: [uGy/hour, mGy/hour, Gy/hour], names: [吸收剂量率, 剂量率, dose rate]}
  daily_exposure: {unit: hour/day, symbol: t_d, min: 0, max: 24, names: [每天受照时间, daily exposure], hints: [每天, 每周, a day, per day, a week]}
  dose: {unit: Sv, symbol: H, min: 0, plain: true, names: [剂量, dose],
         also: [当量剂量, 剂量当量, 累积剂量, 限值, 受照剂量, 累计剂量, 总剂量, 剂量限值, 限额, equivalent dose, dose equivalent, limit,
                total dose, dose limit]}
  effective_dose: {is: dose, symbol: E, names: [有效剂量, effective dose]}
  absorbed_dose: {unit: Gy, symbol: D, min: 0, plain: true, names: [吸收剂量, 剂量, absorbed dose, dose]}
  radiation_weight: {symbol: w_R, min: 1, max: 25,
                     names: [辐射权重因子, 辐射权重, 权重因子, 品质因数, 品质因子, 辐射权重因数, 权重因数, 辐射加权因子, 权重,
                             radiation weighting factor, weighting factor, quality factor, wR, radiation weight]}
  tissue_weight: {symbol: w_T, above: 0, max: 1,
                  names: [组织权重因子, 组织权重, 组织权重因数, 组织加权因子, tissue weighting factor, wT, tissue weight, tissue factor]}
  gamma_constant: {unit: uSv*m**2/(MBq*hour), symbol: Γ, above: 0,
                   names: &gamma [剂量率常数, γ常数, 伽马常数, 照射量率常数, 比释动能率常数, 伽玛常数, Γ常数, gamma constant,
                                  dose rate constant, gamma factor, gamma ray constant]}
  kerma_constant: {unit: uGy*m**2/(MBq*hour), symbol: Γ, above: 0, names: *gamma}
  transmission: {unit: percent, symbol: f, above: 0, max: 100,
                 names: [透射率, 透过率, 透射比, 穿透率, 透射系数, 透射份额, 穿透比例, transmission, transmitted fraction],
                 hints: [透过, 穿过, 减弱到, 衰减到, 降到, 原来的, 剩, 透射, 穿透, 减到, 压到, gets through, transmitted, to, passes,
                         get through]}
  attenuation_factor: {symbol: K, min: 1, needs_name: true, names: [减弱倍数, 衰减倍数, attenuation factor, factor of], hints: [减弱, 衰减, 降低]}
  attenuation: {unit: 1/cm, symbol: μ, above: 0,
                names: [线性衰减系数, 线衰减系数, 衰减系数, 减弱系数, 线性减弱系数, 线减弱系数, 线性吸收系数, 吸收系数,
                        linear attenuation coefficient, attenuation coefficient, absorption coefficient]}
  mass_attenuation: {unit: cm**2/g, symbol: μ/ρ, above: 0, names: [质量衰减系数, 质量减弱系数, mass attenuation coefficient]}
  half_layer: {is: thickness, symbol: HVL, needs_name: true,
               names: [半值层, 半价层, 半值层厚度, 半值厚度, 半厚度, 半减层, 半吸收厚度, half value layer, half value thickness, HVL,
                       half thickness]}
  tenth_layer: {is: thickness, symbol: TVL, needs_name: true,
                names: [十值层, 什值层, 十分之一值层, 十值层厚度, 十倍减弱厚度, 十分之一层, tenth value layer, TVL, tenth value thickness]}

  cross_section: {unit: barn, symbol: σ, above: 0, names: [微观截面, 截面, microscopic cross section, cross section]}
  number_density: {unit: 1/cm**3, symbol: N, above: 0, names: [核子密度, 原子密度, 数密度, 核密度, number density, atom density]}
  macroscopic: {unit: 1/cm, symbol: Σ, above: 0, names: [宏观截面, macroscopic cross section]}
  free_path: {unit: cm, symbol: λ, above: 0, needs_name: true, names: [平均自由程, 自由程, mean free path],
              hints: [平均, 碰, 碰撞, collision, collisions]}
  flux: {unit: 1/(cm**2*s), symbol: φ, above: 0, bare: 1/(cm**2*s),
         names: [中子通量, 通量, 注量率, 通量密度, 中子注量率, 注量, neutron flux, flux, fluence rate]}
  reaction_density: {unit: 1/(cm**3*s), symbol: R, min: 0, names: [反应率密度, 反应率, reaction rate]}
  reaction_rate: {unit: 1/s, symbol: R, min: 0, needs_name: true, names: [反应率, reaction rate]}
  saturation_activity: {is: activity, symbol: A_sat, needs_name: true, names: [饱和活度, saturation activity]}
  fission_rate: {unit: 1/s, symbol: F, min: 0, needs_name: true, names: [裂变率, 次裂变, 裂变次数, 裂变数, fission rate, fissions, 每秒裂变, 裂变多少次]}
  fission_energy: {unit: MeV, symbol: E_f, constant: 200, above: 0, names: [每次裂变能量, 每次裂变, 裂变能, energy per fission, per fission, 每次裂变放能, 每次裂变释放]}
  thermal_power: {is: power, symbol: P, plain: true, names: [热功率, thermal power], hints: [反应堆, reactor, thermal]}
  multiplication: {symbol: k, above: 0,
                   names: [有效增殖因数, 增殖因数, 增殖系数, 增殖因子, 有效增殖系数, 倍增因子, 倍增系数, 增殖常数, multiplication factor,
                           keff, k eff, k effective]}
  reactivity: {symbol: ρ, max: 1, names: [反应性, reactivity]}
  reactor_period: {is: time, symbol: T, above: 0, needs_name: true, names: [反应堆周期, 周期, reactor period, period]}
  doubling_time: {is: time, symbol: T_2, above: 0, needs_name: true, names: [倍增时间, 倍周期, doubling time]}
  burnup: {unit: MW*day/tonne, symbol: B, above: 0, names: [燃耗, 燃耗深度, burnup, burn up]}

extends:
  initial.activity: {hints: [现在有, 现有, 标定, 抽取, draw up]}
  final.activity: {hints: [还剩, 注射时, need]}
  time: {hints: [年龄, 距今]}

formulas:
  # Decay
  - id: decay
    names: [衰变定律, radioactive decay law]
    equation: remaining = 2^(-time / half_life)
    holds: &one_nuclide [单一核素，没有补充, one nuclide with none being made]
    source: Rutherford-Soddy law
    examples: [{q: 半衰期10天，30天后剩余比例是多少, number: 0.125}]
  - id: half_lives
    names: [按半衰期个数衰变, decay by half-lives]
    equation: remaining = 2^(-half_lives)
    holds: *one_nuclide
    source: Rutherford-Soddy law
    examples: [{q: "What fraction remains after 4 half-lives?", number: 0.0625}]
  - id: activity_left
    names: [剩余活度, activity after decay]
    equation: final.activity = remaining * initial.activity
    holds: *one_nuclide
    source: Rutherford-Soddy law
    examples: [{q: 初始活度800Bq，半衰期2小时，6小时后活度多少, number: 100, unit: Bq}]
  - id: mass_left
    names: [剩余质量, mass after decay]
    equation: final.mass = remaining * initial.mass
    when: &decaying [半衰期, 衰变, 放射性, 核素, 测年, 还剩, 剩下, half life, decay, decays, decayed, radioactive, dating]
    holds: *one_nuclide
    source: Rutherford-Soddy law
    examples: [{q: 半衰期5年，原有40g，10年后还剩多少克, number: 10, unit: g}]
  - id: count_rate_left
    names: [剩余计数率, count rate after decay]
    equation: final.count_rate = remaining * initial.count_rate
    when: *decaying
    holds: [已扣除本底, background is subtracted]
    source: Rutherford-Soddy law
    examples: [{q: "Count rate falls from 400 cps to 100 cps in 10 minutes. What is the half-life?", number: 5, unit: minute}]
  - id: dose_rate_left
    names: [衰变后的剂量率, dose rate after decay]
    equation: final.dose_rate = remaining * initial.dose_rate
    when: *decaying
    holds: *one_nuclide
    source: Rutherford-Soddy law
    examples: [{q: 剂量率原来80μSv/h，半衰期6小时，12小时后剂量率多少, number: 20, unit: uSv/hour}]
  - id: dating
    names: [放射性测年, radiometric dating]
    equation: final.specific_activity = remaining * initial.specific_activity
    holds: [封闭体系，初始含量已知, a closed sample whose initial content is known]
    source: Libby's method
    examples: [{q: 碳-14比活度从0.24Bq/g降到0.06Bq/g，经过了多少年, number: 11460, unit: year}]
  - id: decay_constant
    names: [衰变常数公式, decay constant formula]
    equation: decay_constant = ln(2) / half_life
    holds: *one_nuclide
    source: Rutherford-Soddy law
    examples: [{q: 半衰期100秒，衰变常数多少, number: 0.0069315, unit: 1/s}]
  - id: mean_life
    names: [平均寿命公式, mean life formula]
    equation: mean_life = 1 / decay_constant
    holds: *one_nuclide
    source: Rutherford-Soddy law
    examples: [{q: Mean life for a half-life of 10 days, number: 14.427, unit: day}]
  - id: activity
    names: [活度公式, activity formula]
    equation: activity = decay_constant * atoms
    holds: *one_nuclide
    source: definition
    examples: [{q: 1g钴-60的活度是多少, number: 4.186e+13, unit: Bq}]
  - id: atoms
    names: [原子数公式, number of atoms formula]
    equation: atoms = amount * avogadro
    holds: [纯物质, a pure substance]
    source: definition of the mole
    examples: [{q: 1g铀-235的原子数是多少, number: 2.562e+21}]
  - id: molar_mass
    names: [质量数与摩尔质量, molar mass from mass number]
    equation: molar_mass = nucleons
    units: {molar_mass: g/mol}
    when: [质量数, mass number]
    holds: [摩尔质量约等于质量数, the molar mass is near the mass number]
    source: definition of the dalton
    examples: [{q: 质量数200的核素2g，原子数是多少, number: 6.022e+21}]
  - id: specific_activity
    names: [比活度公式, specific activity formula]
    equation: specific_activity = decay_constant * avogadro / molar_mass
    holds: [无载体的纯核素, "the pure nuclide, carrier-free"]
    source: definition
    examples: [{q: Specific activity of Cs-137, number: 3.2e+12, unit: Bq/g, rel_tol: 0.01}]
  - id: sample_activity
    names: [样品比活度, activity per mass]
    equation: activity = specific_activity * mass
    holds: [活度均匀分布, the activity is spread evenly]
    source: definition
    examples: [{q: 50g样品活度2000Bq，比活度多少, number: 40, unit: Bq/g}]
  - id: effective_half_life
    names: [有效半衰期公式, effective half-life formula]
    equation: 1 / effective_half_life = 1 / half_life + 1 / biological_half_life
    holds: [生物排出也按指数规律, the body clears it exponentially]
    source: ICRP single-compartment model
    examples: [{q: 物理半衰期6小时，生物半衰期12小时，有效半衰期多少, number: 4, unit: hour}]
  - id: transient_equilibrium
    names: [母子体暂时平衡, transient equilibrium]
    equation: daughter_activity = parent_activity * half_life / (half_life - daughter_half_life)
    holds: [已达平衡，分支比为 1, "equilibrium is reached, and every decay gives the daughter"]
    source: Bateman equations
    examples: [{q: 母体活度90MBq，半衰期10天，子体半衰期1天，平衡时子体活度多少, number: 100, unit: MBq}]
  - id: secular_equilibrium
    names: [母子体长期平衡, secular equilibrium]
    equation: daughter_activity = parent_activity
    when: [长期平衡, 久期平衡, secular]
    holds: [母体的半衰期远长于子体, the parent far outlives the daughter]
    source: Bateman equations
    examples: [{q: 长期平衡时母体活度5kBq，子体活度多少, number: 5, unit: kBq}]

  # Energy
  - id: mass_energy
    names: [质能方程, mass-energy equivalence]
    equation: rest_energy = mass * light_speed^2
    when: [质能, 转化成能量, 转化为能量, 转化, 湮灭, 静止能量, 静能, 总能量, 相对论, 电子, 质子, 中子, 等效, 变成能量, 变为能量, 转换成能量,
           完全转化, mc, converted, annihilation, rest energy, equivalent, relativistic, electron, proton, neutron, turned into energy,
           into energy]
    unless: [效率, 热值, 燃烧]
    holds: [质量全部转化为能量, all of the mass counts]
    source: special relativity
    examples: [{q: Rest energy of an electron in MeV, number: 0.511, unit: MeV}]
  - id: binding_energy
    names: [质量亏损与结合能, binding energy formula]
    equation: binding_energy = mass_defect * light_speed^2
    holds: [基态原子核, a nucleus in its ground state]
    source: special relativity
    examples: [{q: 质量亏损0.1u，结合能多少, number: 93.149, unit: MeV}]
  - id: binding_per_nucleon
    names: [比结合能公式, binding energy per nucleon formula]
    equation: binding_per_nucleon = binding_energy / nucleons
    holds: [基态原子核, a nucleus in its ground state]
    source: definition
    examples: [{q: 结合能492MeV，质量数56，比结合能多少, number: 8.7857, unit: MeV}]
  - id: q_value
    names: [反应能公式, Q value formula]
    equation: q_value = (initial.mass - final.mass) * light_speed^2
    holds: [两边都用静止质量之和, both sides are sums of rest masses]
    source: special relativity
    examples: [{q: 反应前总质量5.03u，反应后5.01u，反应能是多少, number: 18.63, unit: MeV}]
  - id: q_from_defect
    names: [由质量亏损求反应能, Q value from the mass defect]
    equation: q_value = mass_defect * light_speed^2
    holds: [放能反应, a reaction that gives energy]
    source: special relativity
    examples: [{q: Q value for a mass defect of 0.02 u, number: 18.63, unit: MeV}]
  - id: photon_frequency
    names: [光子能量公式, Planck relation]
    equation: photon_energy = planck * frequency
    when: &photons [光子, 光, 射线, γ, 伽马, 激光, 红光, 绿光, 蓝光, 紫外, 红外, photon, gamma, x ray, light, laser, UV, infrared]
    holds: &one_photon [单个光子, one photon]
    source: Planck relation
    examples: [{q: 频率5×10^14Hz的光子能量是多少eV, number: 2.0678, unit: eV}]
  - id: photon_wavelength
    names: [光子波长, photon wavelength]
    equation: photon_energy = planck * light_speed / wavelength
    when: *photons
    holds: *one_photon
    source: Planck relation
    examples: [{q: Energy of a 620 nm photon, number: 2.0, unit: eV}]
  - id: compton
    names: [康普顿散射, Compton scattering]
    equation: scattered_energy = photon_energy / (1 + photon_energy / (electron_mass * light_speed^2) * (1 - cos(angle)))
    holds: &free_electron [静止的自由电子, a free electron at rest]
    source: Compton (1923)
    examples: [{q: 511keV的光子散射角90度，散射光子能量多少, number: 255.5, unit: keV}]
  - id: compton_shift
    names: [康普顿波长偏移, Compton shift formula]
    equation: compton_shift = planck / (electron_mass * light_speed) * (1 - cos(angle))
    holds: *free_electron
    source: Compton (1923)
    examples: [{q: Compton shift at 90 degrees, number: 2.4263, unit: pm}]
  - id: lorentz
    names: [洛伦兹因子公式, Lorentz factor formula]
    equation: lorentz = 1 / sqrt(1 - beta^2)
    holds: &special [狭义相对论, special relativity]
    source: special relativity
    examples: [{q: 速度是光速的60%，洛伦兹因子是多少, number: 1.25}]
  - id: beta
    names: [速度与光速之比, speed as a fraction of light's]
    equation: speed = beta * light_speed
    when: &fast [相对论, 光速, 洛伦兹, relativistic, Lorentz, speed of light]
    holds: *special
    source: definition
    examples: [{q: Lorentz factor at 2.4e8 m/s, number: 1.6687}]
  - id: total_energy
    names: [相对论总能量, relativistic energy]
    equation: total_energy = lorentz * rest_energy
    holds: *special
    source: special relativity
    examples: [{q: 静止能量938MeV，洛伦兹因子2，总能量多少, number: 1876, unit: MeV}]
  - id: relativistic_kinetic
    names: [相对论动能, relativistic kinetic energy]
    equation: kinetic_energy = (lorentz - 1) * rest_energy
    holds: *special
    source: special relativity
    examples: [{q: 电子的速度是光速的80%，动能多少MeV, number: 0.34067, unit: MeV}]
  - id: de_broglie
    names: [德布罗意关系, de Broglie relation]
    equation: matter_wavelength = planck / momentum
    when: &matter_waves [德布罗意, 物质波, 电子, 中子, 质子, de Broglie, electron, neutron, proton]
    holds: [自由粒子, a free particle]
    source: de Broglie (1924)
    examples: [{q: 速度1×10^6m/s的电子，德布罗意波长多少, number: 0.72739, unit: nm}]
  - id: particle_momentum
    names: [由动能求动量, momentum from kinetic energy]
    equation: momentum = sqrt(2 * mass * kinetic_energy + (kinetic_energy / light_speed)^2)
    when: *matter_waves
    holds: *special
    source: special relativity
    examples: [{q: de Broglie wavelength of an electron with a kinetic energy of 150 eV, number: 0.10013, unit: nm}]
  - id: nuclear_radius
    names: [核半径公式, nuclear radius formula]
    equation: nuclear_radius = nucleon_radius * nucleons^(1/3)
    holds: [球形核, a spherical nucleus]
    source: liquid drop model
    examples: [{q: 质量数125的核半径是多少, number: 6, unit: fm}]

  # Shielding and dose
  - id: inverse_square
    names: [距离平方反比定律, inverse square law]
    equation: final.dose_rate = initial.dose_rate * (initial.distance / final.distance)^2
    holds: &point_source [点源，没有屏蔽, an unshielded point source]
    source: inverse square law
    examples: [{q: 2米处剂量率90μSv/h，6米处剂量率多少, number: 10, unit: uSv/hour}]
  - id: inverse_square_absorbed
    names: [吸收剂量率的平方反比, inverse square law for absorbed dose]
    equation: final.absorbed_rate = initial.absorbed_rate * (initial.distance / final.distance)^2
    holds: *point_source
    source: inverse square law
    examples: [{q: "Dose rate is 8 mGy/h at 1 m. What is it at 2 m?", number: 2, unit: mGy/hour}]
  - id: shielded
    names: [屏蔽后的剂量率, dose rate behind a shield]
    equation: final.dose_rate = transmission * initial.dose_rate
    holds: &narrow_beam [窄束，不计积累因子, "a narrow beam, with no build-up"]
    source: Lambert's law
    examples: [{q: 剂量率原来400μSv/h，半值层10mm，屏蔽厚30mm，剂量率变成多少, number: 50, unit: uSv/hour}]
  - id: shielded_absorbed
    names: [屏蔽后的吸收剂量率, absorbed dose rate behind a shield]
    equation: final.absorbed_rate = transmission * initial.absorbed_rate
    holds: *narrow_beam
    source: Lambert's law
    examples: [{q: "How thick a shield cuts 16 mGy/h to 1 mGy/h if the HVL is 5 mm?", number: 20, unit: mm}]
  - id: shielded_counts
    names: [屏蔽后的计数率, count rate behind a shield]
    equation: final.count_rate = transmission * initial.count_rate
    holds: *narrow_beam
    source: Lambert's law
    examples: [{q: 吸收片厚2cm，计数率从800cps降到200cps，半值层是多少, number: 1, unit: cm}]
  - id: attenuation
    names: [指数衰减规律, exponential attenuation]
    equation: transmission = exp(-attenuation * thickness)
    regardless_of: [photon_energy]
    holds: *narrow_beam
    source: Lambert's law
    examples: [{q: 线性衰减系数0.5/cm，厚4cm，透射率多少, number: 0.13534}]
  - id: attenuation_factor
    names: [减弱倍数公式, attenuation factor formula]
    equation: attenuation_factor = 1 / transmission
    holds: *narrow_beam
    source: definition
    examples: [{q: 十值层4cm，减弱倍数1000，要多厚, number: 12, unit: cm}]
  - id: half_layer
    names: [半值层公式, half-value layer formula]
    equation: half_layer = ln(2) / attenuation
    regardless_of: [photon_energy]
    holds: *narrow_beam
    source: Lambert's law
    examples: [{q: HVL for an attenuation coefficient of 0.2/cm, number: 3.4657, unit: cm}]
  - id: tenth_layer
    names: [十值层公式, tenth-value layer formula]
    equation: tenth_layer = ln(10) / attenuation
    regardless_of: [photon_energy]
    holds: *narrow_beam
    source: Lambert's law
    examples: [{q: 半值层10mm，十值层是多少, number: 33.219, unit: mm}]
  - id: mass_attenuation
    names: [质量衰减系数公式, mass attenuation formula]
    equation: attenuation = mass_attenuation * density
    regardless_of: [photon_energy]
    holds: [材料均匀, a uniform material]
    source: definition
    examples: [{q: 质量衰减系数0.06cm²/g，密度2.5g/cm³，线性衰减系数多少, number: 0.15, unit: 1/cm}]
  - id: point_source
    names: [点源剂量率, point source dose rate]
    equation: dose_rate = gamma_constant * activity / distance^2
    holds: *point_source
    source: inverse square law
    examples: [{q: 活度400MBq，剂量率常数0.1μSv·m²/(MBq·h)，2米处剂量率多少, number: 10, unit: uSv/hour}]
  - id: point_source_kerma
    names: [点源比释动能率, point source kerma rate]
    equation: absorbed_rate = kerma_constant * activity / distance^2
    holds: *point_source
    source: inverse square law
    examples: [{q: "Dose rate 1 m from 100 MBq, gamma constant 0.3 uGy·m²/(MBq·h)", number: 30, unit: uGy/hour}]
  - id: dose
    names: [累积剂量公式, dose from rate and time]
    equation: dose = dose_rate * time
    holds: &steady_rate [剂量率不变, a steady dose rate]
    source: definition
    examples: [{q: 剂量率25μSv/h，工作8小时，剂量多少, number: 0.2, unit: mSv}]
  - id: daily_dose
    names: [按天累积的剂量, dose over working days]
    equation: dose = dose_rate * daily_exposure * time
    holds: [剂量率不变, a constant dose rate]
    source: definition
    examples: [{q: 剂量率10μSv/h，每天工作5小时，20天的剂量是多少, number: 1, unit: mSv}]
  - id: working_position
    names: [工作位置的剂量率, dose rate where the work is]
    equation: dose_rate = final.dose_rate
    holds: [人在后一位置或屏蔽之后, the person is at the second position or behind the shield]
    source: definition
    examples: [{q: 1米处剂量率900μSv/h，在3米处工作2小时，剂量多少, number: 0.2, unit: mSv}]
  - id: absorbed_over_time
    names: [累积吸收剂量, absorbed dose from rate and time]
    equation: absorbed_dose = absorbed_rate * time
    holds: *steady_rate
    source: definition
    examples: [{q: "How long to deliver 2 Gy at 0.5 Gy/min?", number: 4, unit: minute}]
  - id: absorbed_dose
    names: [吸收剂量公式, absorbed dose formula]
    equation: absorbed_dose = energy / mass
    holds: [能量均匀沉积, the energy is deposited evenly]
    source: ICRU definition
    examples: [{q: 2kg组织吸收了0.01J能量，吸收剂量多少, number: 5, unit: mGy}]
  - id: equivalent_dose
    names: [当量剂量公式, equivalent dose formula]
    equation: dose = radiation_weight * absorbed_dose
    holds: [单一种类的辐射, one kind of radiation]
    source: ICRP 103
    examples: [{q: α粒子吸收剂量2mGy，当量剂量多少, number: 40, unit: mSv}]
  - id: effective_dose
    names: [有效剂量公式, effective dose formula]
    equation: effective_dose = tissue_weight * dose
    holds: [只有一个器官受照, one organ is exposed]
    source: ICRP 103
    examples: [{q: 当量剂量50mSv，组织权重因子0.12，有效剂量多少, number: 6, unit: mSv}]
  - id: detection
    names: [探测效率公式, detector efficiency formula]
    equation: count_rate = detector_efficiency * activity
    holds: [每次衰变发出一个粒子，已扣除本底, "one particle a decay, with background subtracted"]
    source: definition
    examples: [{q: 活度5000Bq，计数率250cps，探测效率多少, number: 0.05}]
  - id: counts
    names: [计数与计数率, counts and count rate]
    equation: counts = count_rate * time
    holds: [计数率不变, a steady count rate]
    source: definition
    examples: [{q: 60秒测得总计数12000，计数率多少, number: 200, unit: 1/s}]
  - id: counting_error
    names: [计数的相对误差, relative counting error]
    equation: relative_error = 1 / sqrt(counts)
    regardless_of: [time]
    holds: &poisson [泊松统计，一倍标准偏差, "Poisson statistics, at one standard deviation"]
    source: Poisson distribution
    examples: [{q: 总计数2500，相对误差多少, number: 0.02}]
  - id: counting_deviation
    names: [计数的标准偏差, standard deviation of a count]
    equation: deviation = sqrt(counts)
    holds: *poisson
    source: Poisson distribution
    examples: [{q: Standard deviation of 900 counts, number: 30}]

  # Neutrons and reactors
  - id: macroscopic
    names: [宏观截面公式, macroscopic cross-section formula]
    equation: macroscopic = number_density * cross_section
    holds: [单一核素, one nuclide]
    source: definition
    examples: [{q: 核子密度5×10^22/cm³，微观截面4靶，宏观截面多少, number: 0.2, unit: 1/cm}]
  - id: number_density
    names: [核子密度公式, number density formula]
    equation: number_density = density * avogadro / molar_mass
    holds: [纯物质, a pure substance]
    source: definition of the mole
    examples: [{q: 密度2.7g/cm³，原子量27，原子密度多少, number: 6.022e+22, unit: 1/cm**3}]
  - id: free_path
    names: [平均自由程公式, mean free path formula]
    equation: free_path = 1 / macroscopic
    holds: [均匀介质, a uniform medium]
    source: definition
    examples: [{q: Mean free path for a macroscopic cross section of 0.25/cm, number: 4, unit: cm}]
  - id: reaction_density
    names: [反应率密度公式, reaction rate per volume]
    equation: reaction_density = macroscopic * flux
    holds: &thin_target [通量均匀，没有自屏蔽, an even flux with no self-shielding]
    source: definition
    examples: [{q: 宏观截面0.1/cm，中子通量1e13，反应率多少, number: 1.0e+12, unit: 1/(cm**3*s)}]
  - id: reaction_rate
    names: [靶的反应率, reaction rate in a target]
    equation: reaction_rate = atoms * cross_section * flux
    holds: *thin_target
    source: definition
    examples: [{q: 原子数1e20，微观截面10靶，中子通量1e12，反应率多少, number: 1.0e+9, unit: 1/s}]
  - id: saturation
    names: [饱和活度公式, saturation activity formula]
    equation: saturation_activity = atoms * cross_section * flux
    holds: *thin_target
    source: activation equation
    examples: [{q: 原子数1e20，微观截面10靶，中子通量1e12，饱和活度多少, number: 1, unit: GBq}]
  - id: activation
    names: [活化方程, activation equation]
    equation: activity = saturation_activity * (1 - 2^(-time / half_life))
    when: [活化, 辐照, 照射, 饱和, activation, irradiated, irradiation, saturation]
    holds: [辐照刚结束时, at the end of the irradiation]
    source: activation equation
    examples: [{q: 饱和活度80MBq，半衰期2小时，辐照4小时，活度多少, number: 60, unit: MBq}]
  - id: fission_power
    names: [裂变率与功率, fission rate and power]
    equation: thermal_power = fission_rate * fission_energy
    when: [裂变, 反应堆, 堆, fission, reactor]
    holds: [裂变能全部变成热, all of the fission energy becomes heat]
    source: conservation of energy
    examples: [{q: 热功率1MW，裂变率是多少, number: 3.1208e+16, unit: 1/s}]
  - id: reactivity
    names: [反应性公式, reactivity formula]
    equation: reactivity = 1 - 1 / multiplication
    holds: [以 Δk/k 表示, as Δk/k]
    source: definition
    examples: [{q: 增殖因数1.25，反应性多少, number: 0.2}]
  - id: reactor_period
    names: [反应堆周期公式, reactor period formula]
    equation: final.thermal_power = initial.thermal_power * exp(time / reactor_period)
    holds: &stable_period [稳定周期, a stable period]
    source: point kinetics
    examples: [{q: 反应堆周期50秒，功率从1MW升到10MW要多久, number: 115.13, unit: s}]
  - id: doubling_time
    names: [倍增时间公式, doubling time formula]
    equation: doubling_time = ln(2) * reactor_period
    when: [反应堆, 周期, reactor, period]
    holds: *stable_period
    source: point kinetics
    examples: [{q: Doubling time for a reactor period of 100 s, number: 69.315, unit: s}]
  - id: burnup
    names: [燃耗公式, burn-up formula]
    equation: burnup = thermal_power * time / mass
    holds: [按初始重金属质量, per initial mass of heavy metal]
    source: definition
    examples: [{q: 热功率2000MW运行300天，装铀60吨，燃耗多少, number: 10000, unit: MW*day/tonne}]

tables:
  nuclides:
    - {names: [氚, tritium, H-3], values: {half_life: 12.32 year, molar_mass: 3.016, nucleons: 3}}
    - {names: [碳-14, C-14, carbon-14, radiocarbon], values: {half_life: 5730 year, molar_mass: 14.003, nucleons: 14}}
    - {names: [氟-18, F-18, fluorine-18], values: {half_life: 109.77 minute, molar_mass: 18.001, nucleons: 18}}
    - {names: [钠-22, Na-22, sodium-22], values: {half_life: 2.602 year, molar_mass: 21.994, nucleons: 22}}
    - {names: [钠-24, Na-24, sodium-24], values: {half_life: 14.96 hour, molar_mass: 23.991, nucleons: 24}}
    - {names: [磷-32, P-32, phosphorus-32], values: {half_life: 14.27 day, molar_mass: 31.974, nucleons: 32}}
    - {names: [钾-40, K-40, potassium-40], values: {half_life: 1.25e+9 year, molar_mass: 39.964, nucleons: 40}}
    - {names: [钴-57, Co-57, cobalt-57], values: {half_life: 271.7 day, molar_mass: 56.936, nucleons: 57}}
    - {names: [钴-60, Co-60, cobalt-60], values: {half_life: 5.271 year, molar_mass: 59.934, nucleons: 60}}
    - {names: [镓-68, Ga-68, gallium-68], values: {half_life: 67.71 minute, molar_mass: 67.928, nucleons: 68}}
    - {names: [硒-75, Se-75, selenium-75], values: {half_life: 119.8 day, molar_mass: 74.923, nucleons: 75}}
    - {names: [锶-90, Sr-90, strontium-90], values: {half_life: 28.8 year, molar_mass: 89.908, nucleons: 90}}
    - {names: [钇-90, Y-90, yttrium-90], values: {half_life: 64.1 hour, molar_mass: 89.907, nucleons: 90}}
    - {names: [钼-99, Mo-99, molybdenum-99], values: {half_life: 65.94 hour, molar_mass: 98.908, nucleons: 99}}
    - {names: [锝-99m, Tc-99m, technetium-99m], values: {half_life: 6.01 hour, molar_mass: 98.906, nucleons: 99}}
    - {names: [碘-125, I-125, iodine-125], values: {half_life: 59.4 day, molar_mass: 124.905, nucleons: 125}}
    - {names: [碘-131, I-131, iodine-131], values: {half_life: 8.02 day, molar_mass: 130.906, nucleons: 131}}
    - {names: [铯-137, Cs-137, caesium-137, cesium-137], values: {half_life: 30.17 year, molar_mass: 136.907, nucleons: 137}}
    - {names: [镥-177, Lu-177, lutetium-177], values: {half_life: 6.647 day, molar_mass: 176.944, nucleons: 177}}
    - {names: [铱-192, Ir-192, iridium-192], values: {half_life: 73.83 day, molar_mass: 191.963, nucleons: 192}}
    - {names: [金-198, Au-198, gold-198], values: {half_life: 2.695 day, molar_mass: 197.968, nucleons: 198}}
    - {names: [钋-210, Po-210, polonium-210], values: {half_life: 138.4 day, molar_mass: 209.983, nucleons: 210}}
    - {names: [氡-222, Rn-222, radon-222], values: {half_life: 3.8235 day, molar_mass: 222.018, nucleons: 222}}
    - {names: [镭-226, Ra-226, radium-226], values: {half_life: 1600 year, molar_mass: 226.025, nucleons: 226}}
    - {names: [铀-235, U-235, uranium-235], values: {half_life: 7.04e+8 year, molar_mass: 235.044, nucleons: 235}}
    - {names: [铀-238, U-238, uranium-238], values: {half_life: 4.468e+9 year, molar_mass: 238.051, nucleons: 238}}
    - {names: [钚-238, Pu-238, plutonium-238], values: {half_life: 87.7 year, molar_mass: 238.050, nucleons: 238}}
    - {names: [钚-239, Pu-239, plutonium-239], values: {half_life: 24110 year, molar_mass: 239.052, nucleons: 239}}
    - {names: [镅-241, Am-241, americium-241], values: {half_life: 432.2 year, molar_mass: 241.057, nucleons: 241}}
    - {names: [氦-4, He-4, helium-4], values: {molar_mass: 4.0026, nucleons: 4}}
    - {names: [碳-12, C-12, carbon-12], values: {molar_mass: 12, nucleons: 12}}
    - {names: [氧-16, O-16, oxygen-16], values: {molar_mass: 15.995, nucleons: 16}}
    - {names: [铝-27, Al-27, aluminium-27, aluminum-27], values: {molar_mass: 26.982, nucleons: 27}}
    - {names: [铁-56, Fe-56, iron-56], values: {molar_mass: 55.935, nucleons: 56}}
    - {names: [金-197, Au-197, gold-197], values: {molar_mass: 196.967, nucleons: 197}}
    - {names: [铅-208, Pb-208, lead-208], values: {molar_mass: 207.977, nucleons: 208}}
  particles:
    - {names: [电子, electron], values: {mass: 9.1093837e-31}}
    - {names: [质子, proton], values: {mass: 1.67262192e-27, radiation_weight: 2}}
    - {names: [中子, neutron], values: {mass: 1.67492750e-27}}
    - {names: [α, 阿尔法, alpha], values: {radiation_weight: 20}}
    - {names: [γ, β, X射线, 伽马, gamma, x ray], values: {radiation_weight: 1}}

ignore: [电子秤, 电子设备, 电子产品, 电子表, 电子元件, 电子技术, 阳光, 光照, 光滑]
