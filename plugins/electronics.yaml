# Electronics and electrical engineering. Model-written; docs/packs.md explains the keys.
pack: electronics
names: [电子电气, electronics and electrical]
uses: [physics]

bodies:
  primary: {names: [初级, primary],
            hints: [原边, 一次侧, 原线圈, 一次, 输入, 高压侧, 高压绕组, 初级线圈, 一次绕组, 进线, input], subscript: "1", order: first}
  secondary: {names: [次级, secondary],
              hints: [副边, 二次侧, 副线圈, 二次, 输出, 低压侧, 低压绕组, 次级线圈, 二次绕组, 出线, output], subscript: "2", order: last}
  one: {names: [R1], hints: [L1, 定值电阻, R_1, L_1], subscript: "1"}  # the two parts of a simple circuit
  two: {names: [R2], hints: [L2, R_2, L_2, 变阻器, 气敏电阻, 热敏电阻, 光敏电阻, 压敏电阻, 接入电路, rheostat, thermistor], subscript: "2"}

quantities:
  resistors: {is: resistance, symbol: R_i, many: true, plain: true, bare: ohm}
  part_resistance: {is: resistance, symbol: R_a, names: [支路电阻, branch resistance],
                    hints: [支路, branch, through, 每个, 那一路, 这一路, each]}
  other_resistance: {is: resistance, symbol: R_b, once: true, names: [另一个电阻, other resistor], hints: [再并, 再串, 并一个, 另一, other]}
  outer_resistance: {is: resistance, symbol: R_0, needs_name: true, names: [外接电阻, outer resistor],
                     hints: [再串, 再并, 再与, 再和, 再跟, 然后, 后与, 后和, 后串, 后并, then]}
  total_resistance: {is: resistance, symbol: R, needs_name: true,
                     names: [总电阻, 等效电阻, 总阻值, 合成电阻, 总阻, 并联后的电阻, 等效, total resistance, equivalent resistance,
                             combined resistance, overall resistance, effective resistance],
                     hints: [得到, 凑, 凑成, 凑出, 变成, 想要, 目标, 需要, 降到, get, make, want, need, target]}
  pieces: {symbol: n, min: 2, max: 1000, needs_name: true, names: [个数, count, number of],
           hints: [个, 只, 颗, 节, identical, equal, of them, resistors]}
  top_resistance: {is: resistance, symbol: R_1, order: first, bare: ohm, names: [上电阻, 上臂, 上分压电阻, top resistor, upper resistor],
                   hints: [上面, 上端, 上拉, 上, 上边, 上方, 高端, 串, top, upper, high side, series]}
  bottom_resistance: {is: resistance, symbol: R_2, order: last, bare: ohm,
                      names: [下电阻, 下臂, 下分压电阻, bottom resistor, lower resistor],
                      hints: [下面, 下端, 下拉, 对地, 接地, 下, 下边, 下方, 低端, 到地, bottom, lower, low side, to ground, GND, ground]}
  input_voltage: {is: voltage, symbol: U_in, order: first,
                  names: [输入电压, 电源电压, 供电电压, 电池电压, 母线电压, input voltage, supply voltage, Vin, Vcc, battery voltage,
                          bus voltage],
                  hints: [输入, 供电, 电源, 把, 从, 电池, 接在, 接到, 进, in, input, supply, rail, from, source, battery, bus]}
  output_voltage: {is: voltage, symbol: U_out, order: last,
                   names: [输出电压, output voltage, Vout, 输出, output, 分压出来, 分出来, 分压值, 中点电压, 分压点, 抽头, midpoint],
                   hints: [降到, 升到, 转, 分出, 分到, 得到, 到, 分成, 稳到, 稳成, 降成, 降为, 升为, 变, 出, 测得, out, to, ADC, pin, reads,
                           get, down to, gives]}
  branch_current: {is: current, symbol: I_1, names: [支路电流, branch current],
                   hints: [支路, 流过, 分到, 上, 那一路, 这一路, 通过, through, branch]}
  total_current: {is: current, symbol: I, names: [总电流, 干路电流, total current], hints: [总共, 一共, 干路, 总, 流进, total, splits]}
  forward_voltage: {is: voltage, symbol: U_F, min: 0, order: last,
                    names: [正向压降, 导通压降, 正向电压, 管压降, 压降, 灯压, 导通电压, 工作电压, 结压降, forward voltage, forward drop,
                            drop, Vf, LED voltage, forward], hints: [灯珠, 二极管, LED, diode]}
  led_resistance: {is: resistance, symbol: R, names: [限流电阻, series resistor, current limiting resistor], hints: [串, 限流, series]}
  dropping_resistance: {is: resistance, symbol: R, names: [分压电阻, dropping resistor], hints: [串联]}
  meter_turns: {unit: turn, bare: turn, symbol: n, above: 0, names: [转盘转数, meter turns], hints: [转盘, 转了, 转过, 闪烁, 闪了, flashes]}
  meter_constant: {unit: turn/kWh, symbol: N, above: 0, plain: true, names: [电表常数, meter constant]}
  electric_reading: {is: energy, unit: kWh, symbol: W, needs_name: true, names: [电表示数, meter reading], also: [示数, 读数], hints: [电能表, 电表, 变为]}
  resistivity: {unit: ohm*m, symbol: ρ, above: 0, plain: true, bare: ohm*mm**2/m, names: [电阻率, resistivity]}
  joule_heat: {is: heat, symbol: Q, names: [焦耳热, 电热, Joule heat], hints: [产生, 线圈, 发热]}
  daily_use: {unit: hour/day, symbol: t_d, min: 0, max: 24, plain: true, names: [每天使用时间, daily use], hints: [每天, a day, per day]}
  tariff: {unit: money/kWh, symbol: c, min: 0, plain: true, bare: money/kWh,
           names: [电价, 每度电, 单价, 电费单价, 度电成本, 电价为, tariff, electricity price, rate, price per kWh], hints: [电费]}
  bill: {unit: money, symbol: C, min: 0,
         names: [电费, 多少钱, 花费, 费用, 电钱, 电费支出, 花多少, electricity cost, electricity bill, cost, running cost, bill]}

  capacitance: {unit: F, symbol: C, above: 0, plain: true, names: [电容, 容值, 电容量, capacitance, capacitor, cap],
                also: [总电容, 等效电容, 总容量, 总容值, 等效容量, 容量, 等效, total capacitance, equivalent capacitance]}
  capacitors: {is: capacitance, symbol: C_i, many: true, plain: true}
  part_capacitance: {is: capacitance, symbol: C_1, names: [单个电容, each capacitor]}
  inductance: {unit: H, symbol: L, above: 0, plain: true,
               names: [电感, 感值, 电感量, 电感值, 自感, 自感系数, inductance, inductor, coil, choke]}
  time_constant: {is: time, symbol: τ, above: 0, needs_name: true, names: [时间常数, 时常数, RC常数, RC时间, time constant, tau]}
  capacitor_voltage: {is: voltage, symbol: u_C, order: last, names: [电容电压, 电容上的电压, 电容两端电压, capacitor voltage, cap voltage],
                      hints: [充到, 放到, 降到, 达到, 到, 剩, 后, 电容上, 升到, 掉到, 跌到, 冲到, hits, reach, reaches, to, after, down to,
                              drops to, falls to, gets to]}
  charged_share: {unit: percent, symbol: k, above: 0, max: 100, names: [充电比例, share of full voltage], hints: [充到, 放到, 到, to]}
  cutoff: {is: frequency, symbol: f_c, plain: true,
           names: [截止频率, 转折频率, 转角频率, 拐点频率, 截频, 带宽, 3dB点, 3dB频率, cutoff frequency, cut off frequency, corner frequency,
                   cutoff, 3 dB point, 3 dB frequency, bandwidth, corner, fc]}
  resonance: {is: frequency, symbol: f_0, plain: true,
              names: [谐振频率, 共振频率, 谐振点, 固有频率, 振荡频率, resonant frequency, resonance frequency, natural frequency,
                      resonance]}
  capacitive_reactance: {unit: ohm, symbol: X_C, min: 0, names: [容抗, 电抗, capacitive reactance, reactance, Xc]}
  inductive_reactance: {unit: ohm, symbol: X_L, min: 0, names: [感抗, 电抗, inductive reactance, reactance, XL]}
  impedance: {unit: ohm, symbol: Z, above: 0, names: [阻抗, impedance]}
  stored_energy: {is: energy, symbol: W, names: [储能, 储存的能量, stored energy], hints: [存, 储存, stored]}
  peak_voltage: {is: voltage, symbol: U_p, needs_name: true,
                 names: [峰值电压, 峰值, 幅值, 振幅, 最大值, 幅度, 顶点, 波峰, 峰压, peak voltage, peak, amplitude, Vp, Vpk, crest]}
  swing: {is: voltage, symbol: U_pp, needs_name: true, names: [峰峰值, peak to peak, Vpp, pk pk]}
  rms_voltage: {is: voltage, symbol: U, names: [有效值, 均方根, 均方根值, RMS, RMS voltage, Vrms], hints: [市电, 交流, 万用表, mains, AC]}
  turns: {symbol: N, above: 0, names: [匝数, 匝, 圈, 圈数, 绕组匝数, turns, windings]}
  turns_ratio: {symbol: k, above: 0, names: [变比, 匝数比, 匝比, 变压比, 匝数之比, 电压比, turns ratio, winding ratio]}
  power_factor: {symbol: cosφ, above: 0, max: 1, names: [功率因数, 功率因素, power factor, pf, cosφ, 力率, 功因, cos phi]}
  apparent_power: {unit: VA, symbol: S, min: 0, plain: true, names: [视在功率, 容量, 变压器容量, 视在, apparent power]}
  capacity: {unit: mAh, symbol: Q, above: 0, plain: true, show: [mAh, Ah], names: [电池容量, 容量, 电量, 安时数, capacity],
             hints: [电池, 电瓶, 充电宝, 电芯, battery, cell, pack]}

  gain: {symbol: A, names: [增益, 放大倍数, 电压增益, 放大率, 闭环增益, gain, amplification], hints: [放大]}
  gain_db: {unit: dB, symbol: G, plain: true, names: [分贝增益, 增益, 衰减, 分贝数, 损耗, 插损, gain, attenuation, loss]}
  power_ratio: {symbol: k, above: 0, needs_name: true, names: [功率比, 功率增益, 功率放大倍数, 功率放大, power ratio, power gain]}
  level: {unit: dBm, symbol: L, plain: true, names: [功率电平, 电平, power level]}
  milliwatt: {unit: mW, symbol: 1 mW, constant: 1}
  feedback_resistance: {is: resistance, symbol: R_f, bare: ohm, names: [反馈电阻, feedback resistor, Rf], hints: [反馈, feedback]}
  gain_resistance: {is: resistance, symbol: R_g, bare: ohm, names: [输入电阻, 接地电阻, input resistor, ground resistor, Rg, Rin, Ri],
                    hints: [输入, 对地, 接地, input, to ground, R1]}
  timer_a: {is: resistance, symbol: R_A, order: first, bare: ohm, names: [充电电阻, RA], hints: [R1]}
  timer_b: {is: resistance, symbol: R_B, order: last, bare: ohm, names: [放电电阻, RB], hints: [R2]}
  pulse_width: {is: time, symbol: t_w,
                names: [脉宽, 脉冲宽度, 延时, 定时, 暂稳时间, 高电平时间, 延迟, 定时时间, pulse width, pulse, delay, on time]}
  duty: {unit: percent, symbol: D, above: 0, max: 100, names: [占空比, 导通比, duty cycle, duty, duty ratio]}
  ripple_current: {is: current, symbol: ΔI, needs_name: true,
                   names: [纹波电流, 电流纹波, 纹波, 电感纹波, 脉动电流, ripple current, current ripple, ripple, inductor ripple]}
  ripple_voltage: {is: voltage, symbol: ΔU, min: 0, needs_name: true, names: [纹波电压, 电压纹波, 输出纹波, ripple voltage, voltage ripple, output ripple]}
  thermal_resistance: {unit: K/W, symbol: R_θ, above: 0, plain: true, names: [热阻, thermal resistance, theta JA, θJA, RθJA]}
  junction_temperature: {is: temperature, symbol: T_j, needs_name: true,
                         names: [结温, 芯片温度, 管芯温度, 结点温度, 芯片结温, junction temperature, junction, Tj, die temperature],
                         hints: [芯片, 管芯, die, chip]}
  ambient_temperature: {is: temperature, symbol: T_a, names: [环境温度, 环温, 环境, 室温, ambient temperature, ambient, Ta],
                        hints: [机箱, 柜内, 周围, 空气, 箱内, enclosure, room, air]}
  bits: {symbol: N, min: 1, max: 64, needs_name: true, names: [位数, 位, bits, bit]}
  reference_voltage: {is: voltage, symbol: U_ref,
                      names: [参考电压, 基准电压, 基准, 参考, 满量程, 量程, 满幅, 输入范围, 参考源, reference voltage, reference, full scale,
                              Vref, ref, range]}
  step_voltage: {is: voltage, symbol: LSB, needs_name: true,
                 names: [分辨率, 最小分辨电压, 步进, 量化间隔, 量化步长, 最小电压, 每一步, 每一级, 一个码, 精度, resolution, LSB, step size,
                         per count, per step]}
  code: {symbol: D, min: 0, needs_name: true,
         names: [读数, 码值, 采样值, 数字量, 转换结果, 转换值, AD值, 原始值, 读到, code, reading, reads, counts, raw value]}

extends:
  one.resistance: {needs_name: true}
  one.voltage: {needs_name: true}
  one.current: {needs_name: true}
  one.electric_power: {needs_name: true}
  two.resistance: {needs_name: true}
  two.voltage: {needs_name: true}
  two.current: {needs_name: true}
  two.electric_power: {needs_name: true}
  initial.electric_reading: {hints: [上月, 月初]}

formulas:
  - id: ohm
    names: [欧姆定律, Ohm's law]
    equation: voltage = current * resistance
    unless: [电动机, 电机, motor, 感抗, 容抗, 阻抗, impedance, reactance]
    holds: [纯电阻, a linear resistor]
    source: Ohm's law
    examples: [{q: 24V加在60欧电阻上，电流多大, number: 0.4, unit: A}]
  - id: power
    names: [电功率公式, electric power formula]
    equation: electric_power = voltage * current
    for_each: {rated: [electric_power, voltage, current]}
    unless: &not_dc [三相, 功率因数, 功率因素, cosφ, three phase, 3 phase, power factor, pf, LDO, 线性稳压, linear regulator, "7805", "7809",
                     "7812", "1117", LM317]
    regardless_of: [frequency]
    holds: [直流，或纯电阻交流负载, "direct current, or a resistive AC load"]
    source: Joule's law
    examples: [{q: Power of a 12 V load drawing 3 A, number: 36, unit: W}]
  - id: power_from_current
    names: [电流的功率, power from current]
    equation: electric_power = current^2 * resistance
    unless: [电动机, 电机, motor, 三相]
    holds: &resistive [纯电阻, a linear resistor]
    source: Joule's law
    examples: [{q: 2A流过5欧电阻，功耗多少, number: 20, unit: W}]
  - id: power_from_voltage
    names: [电压的功率, power from voltage]
    equation: electric_power = voltage^2 / resistance
    for_each: {rated: [electric_power, voltage]}
    unless: [电动机, 电机, motor, 三相]
    regardless_of: [frequency]
    holds: *resistive
    source: Joule's law
    examples: [{q: 220V 1000W的电炉电阻是多少, number: 48.4, unit: ohm}]
  - id: joule_heat
    names: [焦耳定律, Joule's law]
    equation: joule_heat = current^2 * resistance * time
    holds: [电流恒定, a steady current]
    source: Joule's law
    examples: [{q: 3A的电流通过10欧电阻，20秒产生多少热量, number: 1800, unit: J}]
  - id: daily_energy
    names: [按日用电量, energy from daily use]
    equation: electric_energy = electric_power * daily_use * time
    holds: [每天用量相同, the same use every day]
    source: definition
    examples: [{q: 100W的灯每天开5小时，20天用多少度电, number: 10, unit: kWh}]
  - id: bill
    names: [电费公式, electricity cost formula]
    equation: bill = electric_energy * tariff
    holds: [单一电价, a flat tariff]
    source: definition
    examples: [{q: 3kW的设备运行10小时，电价0.8元/度，电费多少, number: 24}]
  - id: series
    names: [电阻串联, resistors in series]
    equation: resistance = sum(resistors)
    when: &series [串联, 串, 串起来, 串在一起, series]
    unless: [并联, 并, parallel]
    holds: [全部串联, all in series]
    source: Kirchhoff's voltage law
    examples: [{q: 10欧、22欧和47欧串联，电阻是多少, number: 79, unit: ohm}]
  - id: parallel
    names: [电阻并联, resistors in parallel]
    equation: resistance = 1 / sum(1 / resistors)
    when: &parallel [并联, 并, parallel, "||"]
    unless: [串联, 串, series]
    holds: [全部并联, all in parallel]
    source: Kirchhoff's current law
    examples: [{q: Resistance of 6k and 3k in parallel, number: 2000, unit: ohm}]
  - id: total_resistance
    names: [等效电阻的含义, equivalent resistance of a network]
    equation: total_resistance = resistance
    when: [串联, 并联, 串, 并, series, parallel]
    holds: [把电阻网络看作一个电阻, the network acts as one resistor]
    source: definition
    examples: [{q: 100欧和400欧并联，等效电阻多大, number: 80, unit: ohm}]
  - id: parallel_partner
    names: [并联配阻, finding a parallel partner]
    equation: 1 / total_resistance = 1 / part_resistance + 1 / other_resistance
    when: *parallel
    holds: [两个电阻并联, two resistors in parallel]
    source: Kirchhoff's current law
    examples: [{q: 10k的电阻要并联多大的电阻，总电阻才是8k, number: 40, unit: kohm}]
  - id: parallel_then_series
    names: [先并后串, a parallel group in series]
    equation: resistance = outer_resistance + 1 / sum(1 / resistors)
    when: [再串, 后串, 然后串, 并联后, 先并, 先并联, 并联再, 并联之后, 并联起来再, then in series, parallel then]
    also_when: [串联, 串, series]
    holds: [一组并联电阻再串一个电阻, one resistor in series with a parallel group]
    source: Kirchhoff's laws
    examples: [{q: 30欧和60欧并联，再串一个5欧，总电阻多少, number: 25, unit: ohm}]
  - id: series_then_parallel
    names: [先串后并, a series group in parallel]
    equation: resistance = 1 / (1 / outer_resistance + 1 / sum(resistors))
    when: [再并, 后并, 然后并, 串联后, 先串, 先串联, 串联再, 串联之后, 串联起来再, then in parallel, series then]
    also_when: [并联, 并, parallel]
    holds: [一组串联电阻再并一个电阻, one resistor in parallel with a series group]
    source: Kirchhoff's laws
    examples: [{q: 10欧和20欧串联后再与60欧并联，总电阻多少, number: 20, unit: ohm}]
  - id: series_partner
    names: [两电阻串联, two resistors in series]
    equation: total_resistance = part_resistance + other_resistance
    when: *series
    unless: [并联, 并, 正常发光, 正常工作, parallel, LED]
    holds: [两个电阻串联, two resistors in series]
    source: Kirchhoff's laws
    examples: [{q: 两电阻串联，总电阻50欧，其中一个是20欧，另一个电阻是多少, number: 30, unit: ohm}]
  - id: two_in_series
    names: [两元件的串联电阻, resistance of two parts in series]
    equation: resistance = one.resistance + two.resistance
    when: &in_series [串联, 串, 分压, series]
    unless: &not_two_in_series [并联, parallel, R3, 输出, output, Vout]
    holds: [两个元件串联, two parts in series]
    source: Kirchhoff's laws
    examples: [{q: R1=3Ω，R2=6Ω，串联后总电阻是多少, number: 9, unit: ohm}]
  - id: voltages_add
    names: [串联电压相加, voltages in series]
    equation: voltage = one.voltage + two.voltage
    when: *in_series
    unless: *not_two_in_series
    holds: [两个元件串联, two parts in series]
    source: Kirchhoff's laws
    examples: [{q: R1与R2串联，电源电压9V，R1两端的电压为4V，求R2两端的电压, number: 5, unit: V}]
  - id: same_current_one
    names: [串联电路中R1的电流, current through R1 in series]
    equation: one.current = current
    when: *in_series
    unless: *not_two_in_series
    holds: [两个元件串联, two parts in series]
    source: Kirchhoff's laws
    examples: [{q: R1=3Ω和R2=6Ω串联接在18V电源上，求R1两端的电压, number: 6, unit: V}]
  - id: same_current_two
    names: [串联电路中R2的电流, current through R2 in series]
    equation: two.current = current
    when: *in_series
    unless: *not_two_in_series
    holds: [两个元件串联, two parts in series]
    source: Kirchhoff's laws
    examples: [{q: R1=3Ω和R2=6Ω串联接在18V电源上，求R2两端的电压, number: 12, unit: V}]
  - id: two_in_parallel
    names: [两元件的并联电阻, resistance of two parts in parallel]
    equation: 1 / resistance = 1 / one.resistance + 1 / two.resistance
    when: *parallel
    unless: &not_two_in_parallel [串联, series, R3]
    holds: [两个元件并联, two parts in parallel]
    source: Kirchhoff's laws
    examples: [{q: R1=3Ω，R2=6Ω，并联后总电阻是多少, number: 2, unit: ohm}]
  - id: currents_add
    names: [并联电流相加, currents in parallel]
    equation: current = one.current + two.current
    when: *parallel
    unless: *not_two_in_parallel
    holds: [两个元件并联, two parts in parallel]
    source: Kirchhoff's laws
    examples: [{q: R1与R2并联，干路电流1A，通过R1的电流为0.4A，求通过R2的电流, number: 0.6, unit: A}]
  - id: same_voltage_one
    names: [并联电路中R1的电压, voltage across R1 in parallel]
    equation: one.voltage = voltage
    regardless_of: [one.resistance, two.resistance]
    when: *parallel
    unless: *not_two_in_parallel
    holds: [两个元件并联, two parts in parallel]
    source: Kirchhoff's laws
    examples: [{q: R1=3Ω和R2=6Ω并联接在18V电源上，求通过R1的电流, number: 6, unit: A}]
  - id: same_voltage_two
    names: [并联电路中R2的电压, voltage across R2 in parallel]
    equation: two.voltage = voltage
    regardless_of: [one.resistance, two.resistance]
    when: *parallel
    unless: *not_two_in_parallel
    holds: [两个元件并联, two parts in parallel]
    source: Kirchhoff's laws
    examples: [{q: R1=3Ω和R2=6Ω并联接在18V电源上，求通过R2的电流, number: 3, unit: A}]
  - id: ohm_in_a_part
    names: [部分电路的欧姆定律, Ohm's law for one part]
    equation: one.voltage = one.current * one.resistance
    when: &two_parts [串联, 串, 分压, 并联, 并, series, parallel]
    unless: &three_parts [R3, 输出, output, Vout]
    holds: [纯电阻, a pure resistance]
    source: Ohm's law
    examples: [{q: R1与R2串联，R1两端的电压为6V，电流为0.5A，求R1的阻值, number: 12, unit: ohm}]
  - id: ohm_in_the_other
    names: [另一部分的欧姆定律, Ohm's law for the other part]
    equation: two.voltage = two.current * two.resistance
    when: *two_parts
    unless: *three_parts
    holds: [纯电阻, a pure resistance]
    source: Ohm's law
    examples: [{q: R1与R2串联，R2两端的电压为6V，电流为0.5A，求R2的阻值, number: 12, unit: ohm}]
  - id: power_in_one
    names: [R1的功率, power in R1]
    equation: one.electric_power = one.voltage * one.current
    when: *two_parts
    unless: *three_parts
    holds: [直流, direct current]
    source: Joule's law
    examples: [{q: R1=3Ω和R2=6Ω串联接在18V电源上，求R1消耗的功率, number: 12, unit: W}]
  - id: power_in_two
    names: [R2的功率, power in R2]
    equation: two.electric_power = two.voltage * two.current
    when: *two_parts
    unless: *three_parts
    holds: [直流, direct current]
    source: Joule's law
    examples: [{q: R1=3Ω和R2=6Ω并联接在18V电源上，求R2消耗的功率, number: 54, unit: W}]
  - id: equal_parallel
    names: [相同电阻并联, equal resistors in parallel]
    equation: resistance = part_resistance / pieces
    when: *parallel
    holds: [阻值相同, equal resistors]
    source: Kirchhoff's current law
    examples: [{q: 4个100欧并联，总电阻多少, number: 25, unit: ohm}]
  - id: equal_series
    names: [相同电阻串联, equal resistors in series]
    equation: resistance = part_resistance * pieces
    when: *series
    holds: [阻值相同, equal resistors]
    source: Kirchhoff's voltage law
    examples: [{q: 3个220欧串联，总电阻多少, number: 660, unit: ohm}]
  - id: series_capacitors
    names: [电容串联, capacitors in series]
    equation: capacitance = 1 / sum(1 / capacitors)
    when: *series
    holds: [全部串联, all in series]
    source: Kirchhoff's voltage law
    examples: [{q: 6uF和3uF串联，总电容是多少, number: 2, unit: uF}]
  - id: parallel_capacitors
    names: [电容并联, capacitors in parallel]
    equation: capacitance = sum(capacitors)
    when: *parallel
    holds: [全部并联, all in parallel]
    source: conservation of charge
    examples: [{q: Capacitance of 10 nF and 22 nF in parallel, number: 32, unit: nF}]
  - id: equal_series_capacitors
    names: [相同电容串联, equal capacitors in series]
    equation: capacitance = part_capacitance / pieces
    when: *series
    holds: [容值相同, equal capacitors]
    source: Kirchhoff's voltage law
    examples: [{q: 2个100uF串联，总电容多少, number: 50, unit: uF}]
  - id: equal_parallel_capacitors
    names: [相同电容并联, equal capacitors in parallel]
    equation: capacitance = part_capacitance * pieces
    when: *parallel
    holds: [容值相同, equal capacitors]
    source: conservation of charge
    examples: [{q: 3个22uF并联，总电容多少, number: 66, unit: uF}]
  - id: divider
    names: [分压公式, voltage divider]
    equation: output_voltage = input_voltage * bottom_resistance / (top_resistance + bottom_resistance)
    when: [分压, 分出, 分成, 上电阻, 下电阻, 上臂, 下臂, 上面, 下面, divider, divide, divides, top, bottom]
    holds: [输出空载, no load on the output]
    source: Ohm's law
    examples: [{q: 10V分压，上电阻30k，下电阻10k，输出电压多少, number: 2.5, unit: V}]
  - id: current_divider
    names: [分流公式, current divider]
    equation: branch_current = total_current * other_resistance / (part_resistance + other_resistance)
    when: [分流, 并联, 并, 支路, parallel, divider, branch]
    holds: [两条并联支路, two parallel branches]
    source: Kirchhoff's current law
    examples: [{q: 总电流3A，分流到支路电阻10欧和另一个电阻20欧，支路电流多大, number: 2, unit: A}]
  - id: led
    names: [LED限流电阻, LED串联电阻, LED series resistor]
    equation: led_resistance = (input_voltage - forward_voltage) / current
    when: [LED, 发光二极管, 二极管, 限流, 灯珠, 指示灯, 发光管, 光耦, diode]
    requires: [input_voltage > forward_voltage]
    holds: [正向压降不变, a constant forward voltage]
    source: Ohm's law
    examples: [{q: 12V电源，LED正向压降3V，电流20mA，限流电阻多大, number: 450, unit: ohm}]
  - id: led_resistor_power
    names: [限流电阻的功耗, power in an LED's resistor]
    equation: electric_power = (input_voltage - forward_voltage)^2 / resistance
    when: [LED, 发光二极管, 二极管, diode]
    also_when: [电阻, resistor]
    holds: [指电阻上的功耗, this is the power in the resistor]
    source: Joule's law
    examples: [{q: 12V电源，LED正向压降2V，电阻500欧，电阻的功耗多少, number: 0.2, unit: W}]
  - id: ballast
    names: [串联分压电阻, series dropping resistor]
    equation: dropping_resistance = (voltage - rated.voltage) / rated.current
    when: [正常发光, 正常工作]
    also_when: [串联, 串]
    holds: [负载在额定状态工作, the load runs at its rating]
    source: Ohm's law
    examples: [{q: 标有“3V 1.5W”的灯泡接到12V电源上正常发光，应串联多大的电阻, number: 18, unit: ohm}]
  - id: ballast_is_fixed
    names: [与灯泡串联的定值电阻, the fixed resistor beside a lamp]
    equation: dropping_resistance = one.resistance
    when: [正常发光]
    also_when: [定值电阻]
    holds: [定值电阻与灯泡串联, the resistor is in series with the lamp]
    source: Kirchhoff's laws
    examples: [{q: 标有“3V 1.5W”的灯泡与10Ω的定值电阻串联后正常发光，求电源电压, number: 8, unit: V}]
  - id: rated_ohm
    names: [额定状态的欧姆定律, Ohm's law at the rating]
    equation: rated.voltage = rated.current * resistance
    when: [额定, 标有, 正常发光, 正常工作, rated]
    unless: [电动机, 电机, motor]
    holds: [电阻不随温度变化, the resistance does not change with temperature]
    source: Ohm's law
    examples: [{q: 灯泡额定电压6V，额定电流0.5A，电阻多大, number: 12, unit: ohm}]
  - id: motor_output
    names: [电动机的输出功率, output of a DC motor]
    equation: mechanical_power = voltage * current - current^2 * resistance
    when: [电动机, 电机, 电风扇, motor]
    also_when: [线圈, 绕组, 内阻, winding, armature]
    holds: [只计线圈的铜损, only the winding's loss counts]
    source: conservation of energy
    examples: [{q: 电动机电压12V，电流2A，线圈电阻1Ω，输出功率多大, number: 20, unit: W}]
  - id: meter
    names: [电能表读数, energy from a meter's turns]
    equation: electric_energy = meter_turns / meter_constant
    when: [电能表, 电表, meter]
    holds: [只有该用电器在工作, only that load is running]
    source: definition
    examples: [{q: 电能表标有1200r/(kW·h)，转盘转了60转，消耗多少电能, number: 0.05, unit: kWh}]
  - id: meter_readings
    names: [电表读数差, energy from meter readings]
    equation: electric_energy = final.electric_reading - initial.electric_reading
    when: [电能表, 电表, meter]
    holds: [其间没有别处用电, nothing else drew power meanwhile]
    source: definition
    examples: [{q: 电能表的示数由120.5kW·h变为123kW·h，消耗的电能是多少, number: 2.5, unit: kWh}]
  - id: wire
    names: [电阻定律, wire resistance]
    equation: resistance = resistivity * length / section_area
    holds: [单根均匀导线，20℃, "one uniform conductor, at 20 °C"]
    source: Pouillet's law
    examples: [{q: 长100米、截面积4mm²的铜线电阻多大, number: 0.431, unit: ohm}]

  - id: rc
    names: [RC时间常数, RC time constant, RC串联电路, series RC circuit]
    equation: time_constant = resistance * capacitance
    holds: &first_order [一阶电路, a first-order circuit]
    source: circuit theory
    examples: [{q: 1k和47uF的时间常数, number: 47, unit: ms}]
  - id: rl
    names: [RL时间常数, RL time constant, RL串联电路, series RL circuit]
    equation: time_constant = inductance / resistance
    unless: [RC]
    holds: *first_order
    source: circuit theory
    examples: [{q: Time constant of 10 mH with 5 ohms, number: 2, unit: ms}]
  - id: charging
    names: [电容充电公式, RC charging]
    equation: charged_share = 1 - exp(-time / time_constant)
    when: [充电, 充到, 充, 上电, 电容上, charge, charges, charging, charged]
    unless: &discharging [放电, 放到, 泄放, discharge, discharges, discharging, bleed, bleeder]
    holds: [从零开始充电, charging from empty]
    source: circuit theory
    examples: [{q: 10k给10uF充电到90%要多久, number: 0.23026, unit: s}]
  - id: discharging
    names: [电容放电公式, RC discharge]
    equation: charged_share = exp(-time / time_constant)
    when: *discharging
    holds: [只经该电阻放电, discharging through that resistor alone]
    source: circuit theory
    examples: [{q: 100uF经10k放电，从12V放到3V要多久, number: 1.3863, unit: s}]
  - id: charged_share
    names: [电容电压比例, capacitor voltage as a share]
    equation: capacitor_voltage = charged_share * input_voltage
    when: [充电, 充到, 充, 上电, 放电, 放到, 泄放, charge, charges, charging, discharge, discharges, discharging, bleed, bleeder]
    holds: *first_order
    source: circuit theory
    examples: [{q: 10V电源经1k给1000uF充电，1秒后电容电压多少, number: 6.3212, unit: V}]
  - id: cutoff
    names: [RC截止频率, RC cut-off frequency]
    equation: cutoff = 1 / (2 * pi * time_constant)
    when: [截止, 转折, 低通, 高通, 滤波, 带宽, 转角, 拐点, cutoff, cut off, corner, low pass, high pass, lowpass, highpass, filter, 3dB,
           3 dB, bandwidth]
    holds: [一阶滤波器的 -3 dB 点, the -3 dB point of a first-order filter]
    source: circuit theory
    examples: [{q: 1k和1uF的截止频率, number: 159.15, unit: Hz}]
  - id: resonance
    names: [LC谐振公式, LC resonance]
    equation: resonance = 1 / (2 * pi * sqrt(inductance * capacitance))
    when: [谐振, 共振, 振荡, 调谐, 选频, 回路, 频点, 串联, 并联, LC, resonant, resonance, resonate, resonates, tank, tune, tuned, oscillator,
           oscillate, series, parallel]
    holds: [损耗很小, low losses]
    source: Thomson's formula
    examples: [{q: 1mH和1uF的谐振频率, number: 5032.9, unit: Hz}]
  - id: capacitive_reactance
    names: [容抗公式, capacitive reactance formula]
    equation: capacitive_reactance = 1 / (2 * pi * frequency * capacitance)
    holds: &sine [正弦稳态, a steady sine wave]
    source: circuit theory
    examples: [{q: 10uF在100Hz下的容抗, number: 159.15, unit: ohm}]
  - id: inductive_reactance
    names: [感抗公式, inductive reactance formula]
    equation: inductive_reactance = 2 * pi * frequency * inductance
    holds: *sine
    source: circuit theory
    examples: [{q: Reactance of 100 mH at 1 kHz, number: 628.32, unit: ohm}]
  - id: rlc
    names: [RLC串联阻抗, series RLC impedance]
    equation: impedance = sqrt(resistance^2 + (inductive_reactance - capacitive_reactance)^2)
    unless: [并联, parallel]
    holds: *sine
    source: circuit theory
    examples: [{q: 电阻30欧，感抗70欧，容抗30欧，阻抗多大, number: 50, unit: ohm}]
  - id: rl_impedance
    names: [RL串联阻抗, series RL impedance]
    equation: impedance = sqrt(resistance^2 + inductive_reactance^2)
    unless: [并联, parallel, RLC]
    holds: *sine
    source: circuit theory
    examples: [{q: 电阻6欧，感抗8欧，阻抗多大, number: 10, unit: ohm}]
  - id: rc_impedance
    names: [RC串联阻抗, series RC impedance]
    equation: impedance = sqrt(resistance^2 + capacitive_reactance^2)
    unless: [并联, parallel, RLC]
    holds: *sine
    source: circuit theory
    examples: [{q: Impedance of 1k in series with 1 uF at 159.15 Hz, number: 1414.2, unit: ohm}]
  - id: ac_ohm
    names: [交流欧姆定律, Ohm's law for AC]
    equation: voltage = current * impedance
    holds: *sine
    source: Ohm's law
    examples: [{q: 220V加在阻抗44欧上，电流多大, number: 5, unit: A}]
  - id: charge
    names: [电流的定义, charge and current]
    equation: charge = current * time
    unless: &batteries [电池, 续航, 充电宝, battery]
    holds: [电流恒定, a steady current]
    source: definition
    examples: [{q: 2A的电流30秒通过多少电荷量, number: 60, unit: C}]
  - id: capacitor_charge
    names: [电容的电荷, charge on a capacitor]
    equation: charge = capacitance * voltage
    holds: &linear [线性元件, a linear component]
    source: definition
    examples: [{q: Charge on 100 uF at 12 V, number: 1.2, unit: mC}]
  - id: capacitor_energy
    names: [电容储能, energy in a capacitor]
    equation: stored_energy = capacitance * voltage^2 / 2
    holds: *linear
    source: electrostatics
    examples: [{q: 1000uF充到50V，储能多少, number: 1.25, unit: J}]
  - id: inductor_energy
    names: [电感储能, energy in an inductor]
    equation: stored_energy = inductance * current^2 / 2
    holds: *linear
    source: electromagnetism
    examples: [{q: Energy stored in 2 mH at 10 A, number: 0.1, unit: J}]
  - id: rms
    names: [正弦有效值, sine RMS and peak]
    equation: peak_voltage = sqrt(2) * rms_voltage
    unless: &not_sine [方波, 三角波, square wave, triangle]
    holds: [正弦波, a sine wave]
    source: definition
    examples: [{q: 有效值100V的正弦波，峰值多少, number: 141.42, unit: V}]
  - id: swing
    names: [峰峰值公式, peak to peak formula]
    equation: swing = 2 * peak_voltage
    holds: [对称波形, a symmetric wave]
    source: definition
    examples: [{q: RMS of a sine with 10 V peak to peak, number: 3.5355, unit: V}]
  - id: heating_voltage
    names: [有效值的含义, RMS as effective voltage]
    equation: voltage = rms_voltage
    when: [峰值, 峰峰值, 幅值, peak, amplitude]
    holds: [交流电压取有效值, AC voltages are RMS]
    source: definition
    examples: [{q: 峰值20V的正弦波加在8欧上，功率多大, number: 25, unit: W}]
  - id: transformer
    names: [变压器电压比, transformer ratio]
    equation: primary.voltage = turns_ratio * secondary.voltage
    when: &transformers [变压器, 匝, 匝数, 变比, 互感器, 原边, 副边, 初级, 次级, 一次侧, 二次侧, transformer, turns, primary, secondary]
    regardless_of: [frequency]
    holds: &ideal_transformer [理想变压器, an ideal transformer]
    source: Faraday's law
    examples: [{q: 变压器初级电压220V，变比10，次级电压多少, number: 22, unit: V}]
  - id: turns_ratio
    names: [匝数比公式, turns ratio formula]
    equation: turns_ratio = primary.turns / secondary.turns
    holds: *ideal_transformer
    source: definition
    examples: [{q: 变压器初级1100匝接220V，次级120匝，次级电压多少, number: 24, unit: V}]
  - id: transformer_current
    names: [变压器电流比, transformer currents]
    equation: secondary.current = turns_ratio * primary.current
    when: *transformers
    holds: *ideal_transformer
    source: conservation of energy
    examples: [{q: 变压器变比20，次级电流10A，初级电流多少, number: 0.5, unit: A}]
  - id: real_power
    names: [交流有功功率, AC real power]
    equation: electric_power = apparent_power * power_factor
    regardless_of: [frequency]
    holds: *sine
    source: circuit theory
    examples: [{q: 单相220V，电流10A，功率因数0.8，功率多少, number: 1760, unit: W}]
  - id: single_phase
    names: [单相视在功率, single-phase apparent power]
    equation: apparent_power = voltage * current
    unless: &three_phase [三相, three phase, 3 phase, 3ph, 线电压, 线电流, 3相, 3-ph]
    holds: [单相, a single phase]
    source: circuit theory
    examples: [{q: Apparent power at 230 V and 4 A, number: 920, unit: VA}]
  - id: three_phase
    names: [三相功率, three-phase power]
    equation: apparent_power = sqrt(3) * voltage * current
    when: *three_phase
    unless: [相电压, phase voltage]
    holds: [三相平衡，线电压与线电流, "a balanced load, with line voltage and current"]
    source: circuit theory
    examples: [{q: 三相400V，电流20A，功率因数0.9，功率多少, number: 12.471, unit: kW}]
  - id: battery_energy
    names: [电池能量, battery energy]
    equation: electric_energy = voltage * capacity
    holds: [按标称电压，全部放出, "at nominal voltage, fully drained"]
    source: definition
    examples: [{q: 12V 7Ah的电池有多少Wh, number: 84, unit: Wh}]
  - id: run_time
    names: [电池续航, battery run time]
    equation: capacity = current * time
    holds: [恒流，全部放出, "a steady current, fully drained"]
    source: definition
    examples: [{q: "How long will 2000 mAh last at 50 mA?", number: 40, unit: hour}]

  - id: non_inverting
    names: [同相放大器, non-inverting amplifier]
    equation: gain = 1 + feedback_resistance / gain_resistance
    when: [同相, 正相, 同向, 非反相, non inverting, noninverting]
    holds: &ideal_amplifier [理想运放, an ideal op-amp]
    source: feedback theory
    examples: [{q: 同相放大，反馈电阻90k，接地电阻10k，增益多少, number: 10}]
  - id: inverting
    names: [反相放大器, inverting amplifier]
    equation: abs(gain) = feedback_resistance / gain_resistance
    when: [反相, 反向放大, 反向比例, inverting]
    unless: [non inverting, noninverting]
    holds: [理想运放；给出的是大小，输出反相, "an ideal op-amp; this is the size of the gain, and the output is inverted"]
    source: feedback theory
    examples: [{q: "Inverting amplifier with a gain of 20 and Rin 5k: feedback resistor?", number: 100, unit: kohm}]
  - id: amplified
    names: [电压放大, voltage gain formula]
    equation: output_voltage = gain * input_voltage
    when: [增益, 放大, 运放, 衰减, 分贝, dB, gain, amplifier, op amp, opamp, amp]
    unless: [反相, inverting]
    holds: [未饱和, no clipping]
    source: definition
    examples: [{q: 输入电压20mV，增益50，输出电压多少, number: 1, unit: V}]
  - id: inverted
    names: [反相放大器的输出, output of an inverting amplifier]
    equation: output_voltage = -abs(gain) * input_voltage
    when: [反相, inverting]
    unless: [non inverting, noninverting]
    holds: [未饱和, no clipping]
    source: feedback theory
    examples: [{q: 反相放大器增益10，输入电压0.2V，输出电压多少, number: -2, unit: V}]
  - id: non_inverted
    names: [同相放大器的输出, output of a non-inverting amplifier]
    equation: output_voltage = gain * input_voltage
    when: [non inverting, noninverting]
    holds: [未饱和, no clipping]
    source: feedback theory
    examples: [{q: "Non-inverting amplifier, gain 5, input voltage 0.4 V: output voltage?", number: 2, unit: V}]
  - id: voltage_decibels
    names: [电压分贝, voltage gain in decibels]
    equation: gain_db = 20 * log10(abs(gain))
    unless: [功率, power]
    holds: [电压或电流之比, a ratio of voltages or currents]
    source: definition
    examples: [{q: 放大倍数100是多少dB, number: 40, unit: dB}]
  - id: power_decibels
    names: [功率分贝, power gain in decibels]
    equation: gain_db = 10 * log10(power_ratio)
    holds: [功率之比, a ratio of powers]
    source: definition
    examples: [{q: A power ratio of 1000 in dB, number: 30, unit: dB}]
  - id: power_ratio
    names: [功率比公式, power ratio formula]
    equation: power_ratio = final.electric_power / initial.electric_power
    when: [增益, 分贝, dB, 衰减, 放大, gain, attenuation]
    holds: [输出与输入之比, output over input]
    source: definition
    examples: [{q: 功率从2W放大到200W，增益是多少dB, number: 20, unit: dB}]
  - id: dbm
    names: [dBm换算, power in dBm]
    equation: level = 10 * log10(electric_power / milliwatt)
    holds: [以 1 mW 为基准, relative to 1 mW]
    source: definition
    examples: [{q: 30dBm是多少瓦, number: 1, unit: W}]
  - id: astable
    names: [555多谐振荡器, 555 astable]
    equation: frequency = 1 / (ln(2) * (timer_a + 2 * timer_b) * capacitance)
    when: &timers ["555", NE555, 多谐, 无稳态, 方波发生器, astable]
    holds: &standard_555 [标准接法, the standard circuit]
    source: NE555 data sheet
    examples: [{q: 555振荡，RA=1k，RB=10k，电容100nF，频率多少, number: 687, unit: Hz}]
  - id: astable_duty
    names: [555占空比, 555 duty cycle]
    equation: duty = (timer_a + timer_b) / (timer_a + 2 * timer_b)
    when: *timers
    holds: *standard_555
    source: NE555 data sheet
    examples: [{q: "555 astable with RA 2k and RB 4k: duty cycle?", number: 0.6}]
  - id: monostable
    names: [555单稳态, 555 monostable]
    equation: pulse_width = ln(3) * resistance * capacitance
    when: [单稳, 单稳态, monostable, one shot]
    holds: *standard_555
    source: NE555 data sheet
    examples: [{q: 555单稳态，100k和10uF，脉宽多少, number: 1.0986, unit: s}]
  - id: buck
    names: [降压变换器占空比, buck duty cycle]
    equation: output_voltage = duty * input_voltage
    when: &bucks [buck, 降压, 开关电源, step down, PWM, DCDC, DC-DC]
    unless: [buck boost, 升降压]
    holds: &continuous [连续导通，不计损耗, continuous conduction and no losses]
    source: volt-second balance
    examples: [{q: Buck从24V降到6V，占空比多少, number: 0.25}]
  - id: boost
    names: [升压变换器占空比, boost duty cycle]
    equation: output_voltage = input_voltage / (1 - duty)
    when: &boosts [boost, 升压, step up]
    unless: [buck boost, 升降压]
    holds: *continuous
    source: volt-second balance
    examples: [{q: "Boost converter from 5 V to 20 V: duty cycle?", number: 0.75}]
  - id: buck_ripple
    names: [降压电感纹波, buck inductor ripple]
    equation: ripple_current = output_voltage * (1 - output_voltage / input_voltage) / (inductance * frequency)
    when: *bucks
    holds: *continuous
    source: volt-second balance
    examples: [{q: Buck输入12V输出3V，电感10uH，频率500kHz，纹波电流多大, number: 0.45, unit: A}]
  - id: boost_ripple
    names: [升压电感纹波, boost inductor ripple]
    equation: ripple_current = input_voltage * (1 - input_voltage / output_voltage) / (inductance * frequency)
    when: *boosts
    holds: *continuous
    source: volt-second balance
    examples: [{q: Boost输入5V输出10V，电感25uH，频率200kHz，纹波电流多大, number: 0.5, unit: A}]
  - id: buck_output_ripple
    names: [降压输出纹波, buck output ripple]
    equation: ripple_voltage = ripple_current / (8 * frequency * capacitance)
    when: *bucks
    holds: [不计电容的 ESR, the capacitor has no ESR]
    source: charge balance
    examples: [{q: Buck纹波电流0.8A，频率500kHz，电容20uF，纹波电压多大, number: 10, unit: mV}]
  - id: regulator_loss
    names: [线性稳压损耗, linear regulator loss]
    equation: electric_power = (input_voltage - output_voltage) * current
    when: &regulators [LDO, 线性稳压, 稳压器, 稳压, 稳到, 稳成, 三端, "7805", "1117", LM317, linear regulator, regulator, "7812", "7809",
                       78L05, linear reg]
    holds: &no_quiescent [不计静态电流, no quiescent current]
    source: Joule's law
    examples: [{q: LDO输入9V输出5V，电流0.5A，功耗多少, number: 2, unit: W}]
  - id: regulator_efficiency
    names: [线性稳压效率, linear regulator efficiency]
    equation: efficiency = output_voltage / input_voltage
    when: *regulators
    holds: *no_quiescent
    source: Joule's law
    examples: [{q: Efficiency of a linear regulator from 10 V to 5 V, number: 0.5}]
  - id: junction
    names: [结温公式, junction temperature formula]
    equation: junction_temperature = ambient_temperature + temperature_change
    holds: &thermal_steady [热稳态, thermal equilibrium]
    source: Fourier's law
    examples: [{q: 功耗2W，热阻30℃/W，环境温度40℃，结温多少, number: 100, unit: degC}]
  - id: self_heating
    names: [热阻温升, rise across a thermal resistance]
    equation: temperature_change = electric_power * thermal_resistance
    holds: *thermal_steady
    source: Fourier's law
    examples: [{q: Temperature rise for 5 W through 8 K/W, number: 40, unit: delta_degC}]
  - id: adc
    names: [ADC分辨率, ADC resolution]
    equation: step_voltage = reference_voltage / 2^bits
    holds: &ideal_converter [理想转换器, an ideal converter]
    source: definition
    examples: [{q: 10位ADC，参考电压4.096V，分辨率多少, number: 4, unit: mV}]
  - id: adc_code
    names: [ADC读数换算, ADC reading]
    equation: voltage = code * step_voltage
    when: [ADC, DAC, 模数, 数模, 采样, 转换器, AD, converter]
    holds: *ideal_converter
    source: definition
    examples: [{q: 12位ADC，参考电压4.096V，读数1000，电压是多少, number: 1, unit: V}]

decisive: [串联, 并联, 三相, series, parallel, three phase]
ignore: [电流表串联]

tables:
  conductors:  # at 20 °C
    - {names: [铜, copper], values: {resistivity: 1.724e-8}}
    - {names: [铝, aluminium, aluminum], values: {resistivity: 2.82e-8}}
  regulators:
    - {names: ["7805", 78L05], values: {output_voltage: 5}}
    - {names: ["7809"], values: {output_voltage: 9}}
    - {names: ["7812"], values: {output_voltage: 12}}
  loads:
    - {names: [纯电阻, 阻性, 电加热, 电热, resistive], values: {power_factor: 1}}
