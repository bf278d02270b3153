# Finance. Model-written; docs/packs.md explains the keys.
pack: finance
names: [金融财务, finance]
uses: [cash_flows]  # for discounted() and first()

quantities:
  sum_of_money: {unit: money, min: 0, names: [多少钱, 金额, amount of money]}
  principal: {is: sum_of_money, symbol: P, above: 0, plain: true,
              names: [本金, 现值, 贷款额, 贷款金额, 贷款本金, 贷款总额, 贷款额度, 借款额, 初始本金, principal, present value, PV,
                      loan amount, present worth],
              hints: [贷, 贷款, 房贷, 车贷, 借, 借款, 存, 存款, 存入, 投入, 投资, 现在, 今天, 一次性, 借给, 放, 放进, 买理财, 理财, 按揭,
                      贷了, 能贷, 可贷, 分期, 当下, 目前, 现在得, 一笔, loan, mortgage, borrow, borrowed, deposit, invest, invested, today,
                      now, turn, put in, from, put away, put aside, save, savings, lend, lent, finance, financed, lump sum, start with],
              also: [investment]}
  future_value: {is: sum_of_money, symbol: F,
                 names: [终值, 本利和, 本息和, 本息合计, 本息, 到期金额, 连本带利, 连本带息, 本利, 本息总额, 到期本息, 未来值, 将来值,
                         future value, FV, final amount, maturity value, ending balance],
                 hints: [到期, 后, 一共, 共有, 变成, 攒, 攒够, 存够, 拿到, 目标, grow to, grows to, end up, want, have, after, worth, reach,
                         into, to, 涨到, 变, 能有, 会有, 后有, 攒到, 存到, 滚到, 滚成, 拿回, 取出, 总共, 达到, 攒下, 累计, 账户, comes to,
                         goal, to have, become, becomes, accumulate, get back, total]}
  interest: {is: sum_of_money, symbol: I, needs_name: true,
             names: [利息, 总利息, 收益, 利息总额, 利息收入, 利息支出, interest, total interest, interest earned, interest paid]}
  rate: {unit: percent, symbol: r, above: -100, max: 1000, plain: true,
         names: [年利率, 利率, 年化, 年化利率, 名义利率, 名义年利率, 收益率, 年收益率, 年收益, 年化收益率, 回报率, 折现率, 贴现率,
                 必要收益率, 必要报酬率, 到期收益率, 市场利率, 年息, 年回报, 年回报率, 年报酬率, 折现, 贴现, 要求回报率, 资金成本, 资本成本,
                 市场收益率, annual rate, interest rate, rate, nominal rate, nominal annual rate, APR, interest, return, yield,
                 discount rate, required return, yield to maturity, YTM, LPR, rate of return, cost of capital, hurdle rate, market rate],
         hints: [收益, 回报, 复利, 单利, earning, earns, compounded]}
  monthly_rate: {unit: percent, symbol: i, above: -100, max: 100, needs_name: true,
                 names: [月利率, 月息, 月息率, 月收益率, monthly rate, monthly interest rate]}
  effective_rate: {unit: percent, symbol: EAR, above: -100, needs_name: true,
                   names: [实际年利率, 有效年利率, 实际利率, 有效利率, 实际年化, 实际年化利率, 有效年化, 等效年利率, 真实年化, 有效年收益率,
                           effective annual rate, effective rate, EAR, APY, effective yield, annual percentage yield,
                           effective interest rate, AER]}
  real_rate: {unit: percent, symbol: r_real, above: -100, needs_name: true,
              names: [实际利率, 实际收益率, 真实利率, 实际回报率, 真实收益率, 实际收益, 真实回报, real rate, real interest rate, real return,
                      real yield, inflation adjusted return]}
  inflation: {unit: percent, symbol: π, above: -100, needs_name: true,
              names: [通胀率, 通货膨胀率, 通胀, 通货膨胀, 物价, 物价涨幅, 物价上涨率, CPI, inflation, inflation rate, prices rise]}
  term: {is: time, unit: year, symbol: t, above: 0, plain: true, show: [month, year],
         names: [期限, 年限, 存期, 年数, 贷款期限, 贷款年限, 还款期, 剩余期限, term, maturity, tenor], hints: [后, after]}
  elapsed: {is: time, unit: year, symbol: t_k, order: last, needs_name: true, show: [month, year], names: [已还时间, time paid],
            hints: [还了, 已还, 还满, 后, 已经还, 供了, 还到, after, paid, into, so far]}
  compounding: {unit: month, symbol: Δt, above: 0, default: 12, needs_name: true, names: [计息周期, compounding period]}
  interval: {unit: month, symbol: Δt, above: 0, default: 1, needs_name: true, names: [付款间隔, payment interval]}
  one_year: {unit: year, symbol: 1 yr, constant: 1}
  growth_multiple: {symbol: k, above: 0, needs_name: true, names: [增长倍数, 倍, growth multiple]}
  payment: {is: sum_of_money, symbol: A, above: 0, needs_name: true,
            names: [月供, 每期还款, 月还款, 还款额, 年金, 每期金额, 每月还款, 每月还, 每个月还, 每期还, 月还, 月付, 每月供款, 还贷, 每月存,
                    每月要存, 每年存, 每年要存, 每月要还, 每月定投, 每月投, payment, monthly payment, instalment, installment, repayment,
                    PMT, monthly repayment],
            hints: [每月, 每个月, 每年, 每年末, 每年年末, 每季度, 定投, 还, 还得起, 月存, 年末存, 月末存, 一个月, 每期, 领, 每年领, 缴, 交,
                    repay, a month, per month, each month, every month, a year, per year, each year, every year, monthly, annually,
                    contribute]}
  first_payment: {is: payment, symbol: A_1,
                  names: [首月还款, 首月月供, 首期还款, 首期月供, 首月还, 第一个月还, 头一个月还, 第一期还, first payment, first instalment,
                          first installment], hints: [首月, 第一个月, 第一期, 头一个月, 头个月, 首期, 第1个月, 第1期, first month]}
  total_paid: {is: sum_of_money, symbol: S, needs_name: true,
               names: [还款总额, 总还款, 总还款额, 一共要还, 总共要还, 总共还, 一共还, 累计还款, 还款合计, 本息总还款, total paid,
                       total repaid, total repayment, total cost, total payments]}
  balance: {is: sum_of_money, symbol: B, needs_name: true,
            names: [剩余本金, 贷款余额, 余额, 还欠, 还剩多少本金, 本金还剩, 还剩本金, 未还本金, 剩余贷款, 贷款还剩, 本金余额, 没还, 未还,
                    remaining balance, balance, still owe, outstanding, remaining principal, principal left, left to pay, payoff]}
  house_price: {is: sum_of_money, symbol: V,
                names: [总价, 房价, 车价, 房款, 成交价, 房屋总价, 裸车价, 售价, purchase price, price, home price],
                hints: [房子, 房, 车, 一套, 买房, 买车, house, home, car, property, apartment, flat]}
  down_share: {unit: percent, symbol: d, min: 0, max: 100, needs_name: true, names: [首付比例, 首付, 首付成数, down payment, down]}
  down_payment: {is: sum_of_money, symbol: D, needs_name: true, names: [首付款, 首付, 首期款, down payment, down],
                 hints: [准备, 先付, 先交, 掏, upfront]}

  value: {is: sum_of_money, symbol: V,
          names: [营收, 收入, 营业收入, 销售额, 利润, 市值, 净值, 价值, 用户数, 用户, 产值, 产量, 规模, 营业额, 销量, 人口, revenue, sales,
                  GDP, users, turnover], hints: [股票, 基金, 股价, stock, shares, portfolio, value]}
  cagr: {unit: percent, symbol: g, above: -100,
         names: [年复合增长率, 复合增长率, 复合年增长率, 年均增长率, 年均增速, 年化收益率, 年化, 年均增长, 年均复合增长, 复合增速,
                 年复合增速, 平均增长率, 年增长率, 年均涨幅, 年化回报, 年化回报率, 年均收益率, CAGR, compound annual growth rate,
                 annual growth rate, annualized return, annualised return, average annual growth, growth rate, annual return]}
  roi: {unit: percent, symbol: ROI,
        names: [投资回报率, 投资收益率, 收益率, 回报率, 涨幅, 投资回报, 总收益率, 总回报率, 持有期收益率, 盈利率, 利润率, ROI,
                return on investment, return, total return, percentage gain]}
  gain: {unit: money, symbol: G, needs_name: true,
         names: [净收益, 获利, 赚, 赚了, 盈利, 净赚, 挣了, 利润, 收益, 净利, 盈余, gain, profit, net gain], hints: [made, earned]}
  investment: {is: sum_of_money, symbol: I_0, above: 0,
               names: [初始投资, 投资额, 投资, 初始投入, 投入, 总投资, 初期投资, 前期投入, 投资成本, initial investment, investment, outlay,
                       capex],
               hints: [成本, 花, 投, 投了, 先投, 花了, 造价, 本钱, 设备, invest, invested, cost, costs, upfront, put in, spent, spend,
                       paid]}
  yearly_return: {is: sum_of_money, symbol: CF, above: 0,
                  names: [年净现金流, 年现金流, 净现金流, 年收益, 年回报, 年净收益, 年利润, 年现金流入, annual cash flow, annual savings,
                          annual return],
                  hints: [每年, 节省, 省, 回款, 一年, 能省, 节约, 赚, 回收, 收回, 净赚, a year, per year, saves, each year, annually,
                          brings in, returns, generates]}
  flows: {unit: money, symbol: CF, many: true, names: [现金流, 回款, 净现金流, cash flows, inflows],
          hints: [分别, 依次, 回来, 收回, 流入, 第一年, 第二年, 第三年, then, returns, pays]}
  inflow_value: {unit: money, symbol: PV, needs_name: true, names: [回款现值, value of the inflows]}
  npv: {unit: money, symbol: NPV, needs_name: true, names: [净现值, NPV, net present value]}
  irr: {unit: percent, symbol: IRR, above: -100, needs_name: true, once: true,
        names: [内部收益率, 内含报酬率, IRR, internal rate of return]}
  payback: {is: time, unit: year, symbol: T, show: [month, year],
            names: [回收期, 投资回收期, 回本, 收回成本, 收回投资, 回本周期, 回本时间, 静态回收期, payback period, payback, pay back,
                    pay for itself]}
  share_price: {is: sum_of_money, symbol: P, above: 0,
                names: [股价, 股票价值, 内在价值, 每股价值, 每股价格, 股票, 每股市价, 合理价格, 合理股价, 估值, 股票价格, share price,
                        stock price, intrinsic value, fair value, share, stock, price per share],
                hints: [值, 现价, 市价, worth, trades, trading, price, priced]}
  dividend: {is: sum_of_money, symbol: D_1, needs_name: true,
             names: [下期股利, 股利, 股息, 分红, 派息, 红利, 每股分红, 每股股利, 每股股息, dividend],
             hints: [明年, 下一年, 预计, 下期, next]}
  last_dividend: {is: dividend, symbol: D_0, needs_name: true, names: [本期股利, last dividend], hints: [刚, 今年, 去年, 上年, 已, just paid, just, last, current]}
  growth: {unit: percent, symbol: g, above: -100, needs_name: true,
           names: [增长率, 增速, 增长, 永续增长率, 增幅, 递增, 涨, 每年增长, growth rate, growth, grows, growing, grow]}
  face_value: {is: sum_of_money, symbol: F, above: 0,
               names: [面值, 票面价值, 票面金额, 面额, 票面额, face value, par value, par, face, nominal value], hints: [bond]}
  coupon_rate: {unit: percent, symbol: c, min: 0, max: 100, needs_name: true,
                names: [票面利率, 票息率, 票息, 票面, 息票率, 息票利率, 票面年利率, coupon rate, coupon]}
  bond_price: {is: sum_of_money, symbol: P, above: 0,
               names: [债券价格, 价格, 市价, 现价, 发行价, 发行价格, 理论价格, 债券价值, 净价, bond price, price, priced, market price,
                       bond value],
               hints: [买入, 值, 卖, 现在值, 售价, trades, trading, worth, sells for, selling for, selling at, costs, bought, pay for]}
  current_yield: {unit: percent, symbol: y, min: 0, needs_name: true, names: [当期收益率, current yield]}
  risk_free: {unit: percent, symbol: r_f, needs_name: true,
              names: [无风险利率, 无风险收益率, 无风险, risk free rate, risk free, rf, T-bills, treasury, treasuries, 国债, 无风险报酬率,
                      无风险回报率, 国债利率, 国债收益率, riskless rate]}
  market_return: {unit: percent, symbol: r_m, needs_name: true,
                  names: [市场收益率, 市场回报率, 市场组合收益率, 市场预期收益率, 市场预期收益, 市场平均收益率, 市场期望收益率, 市场回报,
                          市场收益, 市场报酬率, 大盘, market return, expected market return], hints: [市场, 指数, market, index]}
  premium: {unit: percent, symbol: MRP, needs_name: true, names: [市场风险溢价, 风险溢价, market risk premium, risk premium, premium]}
  beta: {symbol: β, names: [贝塔系数, 贝塔, β, 贝塔值, β系数, β值, beta]}
  equity_cost: {unit: percent, symbol: r_e,
                names: [股权成本, 权益成本, 股权资本成本, 权益资本成本, 预期收益率, 期望收益率, 必要收益率, 必要报酬率, 要求回报率, 股本成本,
                        预期回报率, 期望回报率, 预期收益, 期望收益, 要求收益率, cost of equity, expected return, required return],
                hints: [成本, 股权, 权益, equity]}
  debt_cost: {unit: percent, symbol: r_d, needs_name: true,
              names: [债务成本, 债务资本成本, 债务利率, 借款利率, 负债成本, cost of debt, 税前利率, 税前债务成本, 债权成本, 贷款利率,
                      借款成本, 债务资金成本, pre tax cost of debt], hints: [债务, 利率, 负债, 借款, 成本, debt]}
  wacc: {unit: percent, symbol: WACC, needs_name: true,
         names: [加权平均资本成本, 加权资本成本, 综合资本成本, 加权平均成本, WACC, weighted average cost of capital]}
  portfolio_return: {is: rate, symbol: r_p, names: [组合收益率, portfolio return], hints: [returned, fund, portfolio, 基金, 组合]}
  volatility: {unit: percent, symbol: σ, above: 0, needs_name: true,
               names: [波动率, 标准差, 波动, 年化波动, 年化波动率, volatility, standard deviation, vol, stdev, std dev]}
  sharpe: {symbol: S, names: [夏普比率, 夏普比, 夏普, Sharpe ratio, Sharpe]}

  net_income: {unit: money, symbol: NI,
               names: [净利润, 净利, 税后利润, 纯利, 纯利润, 归母净利, 利润, 盈利, 赚了, 净赚, net income, net profit, earnings, profit,
                       profit after tax], hints: [earned]}
  shares: {symbol: N, above: 0, names: [总股本, 股本, 股数, 股, 流通股, 股份, 发行在外, 总股数, shares outstanding, shares, share count]}
  eps: {unit: money, symbol: EPS, needs_name: true,
        names: [每股收益, 每股盈利, 每股赚, 每股利润, 每股净利润, 每股盈余, EPS, earnings per share]}
  pe: {symbol: P/E, needs_name: true, names: [市盈率, P/E, PE, P/E ratio, price to earnings]}
  book_value: {is: sum_of_money, symbol: BVPS, needs_name: true, names: [每股净资产, 每股账面价值, 每股净值, book value per share, BVPS]}
  pb: {symbol: P/B, needs_name: true, names: [市净率, P/B, PB, price to book]}
  market_cap: {is: sum_of_money, symbol: M, needs_name: true, names: [总市值, 市值, market cap, market capitalization]}
  equity: {is: sum_of_money, symbol: E, above: 0, needs_name: true,
           names: [净资产, 股东权益, 所有者权益, 股权, 权益, 自有资金, 股本权益, 净资产额, equity, book value, net assets, net worth]}
  debt: {is: sum_of_money, symbol: D, needs_name: true,
         names: [总负债, 负债, 债务, 欠, 欠了, 欠款, 借款, 有息负债, 负债总额, 负债合计, liabilities, debt, owes, borrowings]}
  assets: {is: sum_of_money, symbol: A, above: 0, needs_name: true,
           names: [总资产, 资产, 资产总额, 资产合计, 资产总计, total assets, assets]}
  roe: {unit: percent, symbol: ROE, needs_name: true,
        names: [净资产收益率, 股东权益回报率, 权益报酬率, 净资产回报率, 权益净利率, ROE, return on equity]}
  roa: {unit: percent, symbol: ROA, needs_name: true,
        names: [总资产收益率, 资产收益率, 资产回报率, 总资产回报率, 总资产报酬率, 资产净利率, ROA, return on assets]}
  debt_ratio: {unit: percent, symbol: D/A, min: 0, needs_name: true,
               names: [资产负债率, 负债率, 债务占比, 债务占, 负债占, 负债比率, 负债比例, 债务比例, 债务权重, debt ratio, debt,
                       debt to assets, debt to asset ratio, debt weight]}
  equity_ratio: {unit: percent, symbol: E/A, min: 0, max: 100, needs_name: true,
                 names: [股权占比, 股权占, 权益占, 股权比例, 权益比例, 股权权重, equity ratio, equity, equity weight]}
  price: {is: sum_of_money, symbol: p, above: 0,
          names: [售价, 单价, 定价, 卖价, 销售价, 营收, 收入, 营业收入, 销售额, 零售价, 卖出价, 出厂价, 报价, 营业额, 销售收入,
                  selling price, price, revenue, sales, retail price, sale price], hints: [卖, 售, 标价, sell, sells, sold, charge]}
  cost: {is: sum_of_money, symbol: c,
         names: [成本, 进价, 成本价, 单位变动成本, 变动成本, 可变成本, 营业成本, 进货价, 进货, 采购价, 拿货, 拿货价, 材料成本, 单位成本,
                 销售成本, 成本额, cost, costs, variable cost, unit cost, COGS, cost of goods sold, purchase cost],
         hints: [进, 材料, 原料, buy, bought, to make]}
  gross_margin: {unit: percent, symbol: m, max: 100, names: [毛利率, 毛利, 销售毛利率, gross margin, margin, gross profit margin]}
  fixed_cost: {is: sum_of_money, symbol: FC, needs_name: true,
               names: [固定成本, 固定费用, 固定开支, 固定支出, 房租, 租金, 固定投入, fixed cost, fixed, overhead, overheads, rent]}
  break_even: {symbol: Q, above: 0,
               names: [保本销量, 盈亏平衡点, 盈亏平衡, 保本点, 保本, 销量, break even, breakeven, units, 件, 保本量, 盈亏平衡销量,
                       盈亏平衡产量, 不亏, 不赔, 回本销量, 打平]}
  asset_cost: {is: sum_of_money, symbol: C, above: 0,
               names: [原值, 原价, 购入价, 入账价值, 购置价, 购置成本, 买价, 资产原值, asset cost, original cost],
               hints: [设备, 机器, 买, 购入, 车, 一台, 固定资产, 机床, 电脑, 价值, cost, costs, machine, equipment, bought, asset, truck,
                       van, vehicle]}
  salvage: {is: sum_of_money, symbol: S, default: 0, needs_name: true,
            names: [残值, 净残值, 残余价值, 剩余价值, 报废价值, salvage value, salvage, residual value, scrap value, residual]}
  salvage_rate: {unit: percent, symbol: s, min: 0, max: 100, needs_name: true, names: [残值率, 净残值率, 残值, salvage rate]}
  useful_life: {is: time, unit: year, symbol: n, above: 0, plain: true,
                names: [使用年限, 折旧年限, 使用寿命, 折旧期, 预计年限, 寿命, useful life, life, service life], hints: [用]}
  depreciation: {is: sum_of_money, symbol: D, needs_name: true,
                 names: [折旧额, 折旧, 年折旧额, 年折旧, 折旧费, 计提, 月折旧, 月折旧额, depreciation, depreciate]}
  depreciation_period: {unit: month, symbol: Δt, above: 0, default: 12, needs_name: true, names: [折旧期间, depreciation period]}
  tax_rate: {unit: percent, symbol: τ, min: 0, max: 100,
             names: [税率, 增值税率, 所得税率, 增值税, 税, tax rate, VAT rate, VAT, tax, 所得税, 征收率, 税点, 销售税, GST, sales tax]}
  gross_price: {is: sum_of_money, symbol: P_g,
                names: [含税价, 含税, 含税金额, 价税合计, 税后价, 含税总价, 含税价格, 开票金额, 发票金额, 发票总额, 票面金额, 加税后, 税后,
                        price with tax, gross price, including VAT, including tax, incl VAT, inc VAT, gross, with VAT, with tax, after tax,
                        after VAT, tax inclusive, VAT inclusive, incl tax, invoice total], hints: [including, includes, inclusive, incl]}
  net_price: {is: sum_of_money, symbol: P_n,
              names: [不含税价, 不含税, 不含税金额, 未税价, 未税, 税前价, 不含税价格, 除税价, 去税, 裸价, 税前, 净价, price before tax,
                      net price, excluding VAT, before tax, before VAT, ex VAT, pre tax, net, excl VAT, excluding tax, without VAT,
                      without tax, plus VAT, plus tax, net of VAT]}
  tax: {is: sum_of_money, symbol: T, needs_name: true,
        names: [税额, 税款, 增值税额, 增值税, 税金, 税, 销项税, 销项税额, 进项税, 进项税额, 税费, tax amount, VAT, tax]}

extends:
  initial.value: {hints: [买入, 买, 买进, 期初, 投, 投了, 投入, 本金, 成本, 进价, 买的, 花, bought, buy, invested, paid, put in, cost,
                          spent]}
  final.value: {hints: [卖出, 卖, 涨到, 期末, 卖了, 拿回, 收回, 做到, 变成, 现在, 现价, 增长到, 赎回, 值, sold, sell, got back, get back,
                        worth, now, grew to]}

formulas:
  # Interest
  - id: simple_interest
    names: [单利公式, simple interest]
    equation: future_value = principal * (1 + rate * term / one_year)
    when: &simple [单利, 定期, 定存, simple]
    unless: [复利, compound, compounded]
    holds: [单利计息, simple interest]
    source: definition
    examples: [{q: 本金10000元，年利率3%，单利存2年，本息合计多少, number: 10600}]
  - id: compound_interest
    names: [复利公式, compound interest]
    equation: growth_multiple = (1 + rate * compounding / one_year)^(term / compounding)
    unless: [单利, simple, 连续复利, continuous, continuously, 等额本息, 等额本金, 月供, 房贷, mortgage]
    holds: [利率不变，利息再投资, "a constant rate, with interest reinvested"]
    source: definition
    examples: [{q: 本金1000元，年利率10%，复利2年，终值多少, number: 1210}]
  - id: continuous
    names: [连续复利公式, continuous compounding]
    equation: growth_multiple = exp(rate * term / one_year)
    when: &continuous [连续复利, 连续, continuous, continuously]
    holds: [连续复利, continuous compounding]
    source: definition
    examples: [{q: Future value of $1000 at 5% compounded continuously for 10 years, number: 1648.72}]
  - id: grown
    names: [终值与现值, future and present value]
    equation: future_value = principal * growth_multiple
    holds: [一次性投入, a single deposit]
    source: definition
    examples: [{q: 终值12100元，折现率10%，2年，现值多少, number: 10000}]
  - id: interest
    names: [利息公式, interest earned]
    equation: interest = future_value - principal
    unless: &loans [等额本息, 等额本金, 月供, 房贷, 按揭, 车贷, mortgage, monthly payment]
    holds: [到期一次还本付息, everything is settled at the end]
    source: definition
    examples: [{q: 本金2万，年利率5%，复利2年，利息多少, number: 2050}]
  - id: monthly_rate
    names: [月利率与年利率, monthly and annual rate]
    equation: rate = 12 * monthly_rate
    holds: [名义年利率, a nominal annual rate]
    source: convention
    examples: [{q: 月利率0.5%，年利率是多少, number: 0.06}]
  - id: effective_rate
    names: [实际年利率公式, effective annual rate formula]
    equation: effective_rate = (1 + rate * compounding / one_year)^(one_year / compounding) - 1
    unless: [通胀, 通货膨胀, 连续, inflation, continuous, continuously]
    holds: [利息再投资, interest is reinvested]
    source: definition
    examples: [{q: 名义利率12%，按季复利，实际年利率多少, number: 0.12551}]
  - id: continuous_effective_rate
    names: [连续复利的实际年利率, effective rate of continuous compounding]
    equation: effective_rate = exp(rate) - 1
    when: *continuous
    holds: [连续复利, continuous compounding]
    source: definition
    examples: [{q: Effective annual rate of 10% compounded continuously, number: 0.10517}]
  - id: fisher
    names: [费雪方程, Fisher equation]
    equation: real_rate = (1 + rate) / (1 + inflation) - 1
    holds: [精确式，不是两者相减的近似, "the exact form, not the difference of the two rates"]
    source: Fisher (1930)
    examples: [{q: 名义利率7.1%，通胀率2%，实际利率多少, number: 0.05}]

  # Loans and annuities
  - id: annuity
    names: [等额本息公式, 年金现值公式, level payment loan]
    equation: payment = principal * (rate * interval / one_year) / (1 - (1 + rate * interval / one_year)^(-term / interval))
    unless: &not_level [等额本金, level principal, equal principal, 永续, perpetuity, 先息后本, interest only, 年初, 月初, 期初, annuity due]
    holds: &in_arrears [每期期末等额支付，每期利率为年利率按期均分, "equal payments at the end of each period, at the annual rate divided evenly"]
    source: annuity formula
    examples: [{q: 贷款50万，20年，年利率4.8%，月供多少, number: 3244.79}]
  - id: total_paid
    names: [还款总额公式, total repaid formula]
    equation: total_paid = payment * term / interval
    unless: *not_level
    holds: *in_arrears
    source: arithmetic
    examples: [{q: 月供3000元，还10年，还款总额多少, number: 360000}]
  - id: loan_interest
    names: [贷款总利息, total loan interest]
    equation: interest = total_paid - principal
    when: [等额本息, 等额本金, 月供, 房贷, 按揭, 车贷, 贷款, 贷, 分期, 借款, 每月还, mortgage, loan, monthly payment]
    unless: [单利, 一次还本, simple]
    holds: [不提前还款, no early repayment]
    source: arithmetic
    examples: [{q: Total interest on a $500000 mortgage at 4.8% over 20 years, number: 278749}]
  - id: level_principal
    names: [等额本金首期还款, first payment of a level principal loan]
    equation: first_payment = principal * interval / term + principal * rate * interval / one_year
    when: &level_principal [等额本金, level principal, equal principal]
    unless: [最后一, 末月, last]
    holds: [每期偿还相同本金，这是第一期, equal principal each period; this is the first payment]
    source: definition
    examples: [{q: 等额本金贷款120万，10年，年利率3%，首月还款多少, number: 13000}]
  - id: level_principal_total
    names: [等额本金还款总额, total of a level principal loan]
    equation: total_paid = principal + principal * rate * (term + interval) / (2 * one_year)
    when: *level_principal
    holds: [每期偿还相同本金, equal principal each period]
    source: arithmetic series
    examples: [{q: 等额本金贷款120万，10年，年利率3%，总利息多少, number: 181500}]
  - id: balance
    names: [剩余本金公式, remaining balance formula]
    equation: >-
      balance = principal * (1 - ((1 + rate * interval / one_year)^(elapsed / interval) - 1)
      / ((1 + rate * interval / one_year)^(term / interval) - 1))
    unless: *not_level
    holds: *in_arrears
    source: annuity formula
    examples: [{q: 贷款50万，20年，年利率4.8%，还了5年，剩余本金多少, number: 415777}]
  - id: down_payment
    names: [首付公式, down payment formula]
    equation: down_payment = house_price * down_share
    holds: [按总价的比例, a share of the price]
    source: definition
    examples: [{q: 总价200万，首付比例30%，首付款多少, number: 600000}]
  - id: financed
    names: [贷款额公式, amount financed]
    equation: principal = house_price - down_payment
    holds: [其余全部贷款, all the rest is borrowed]
    source: definition
    examples: [{q: 总价200万，首付60万，贷款额多少, number: 1400000}]
  - id: financed_share
    names: [按首付比例的贷款额, amount financed from the down payment share]
    equation: principal = house_price * (1 - down_share)
    holds: [其余全部贷款, all the rest is borrowed]
    source: definition
    examples: [{q: "Purchase price $400k with 25% down: loan amount?", number: 300000}]
  - id: savings
    names: [年金终值公式, future value of an annuity]
    equation: future_value = payment * ((1 + rate * interval / one_year)^(term / interval) - 1) / (rate * interval / one_year)
    when: &regularly [每月, 每个月, 每年, 每季度, 定投, 年金, 月存, 一个月, 月末, 年末, 每期, 零存整取, a month, per month, each month,
                      every month, monthly, a year, per year, each year, every year, annuity, annually, yearly]
    unless: *not_level
    holds: *in_arrears
    source: annuity formula
    examples: [{q: 每年末存1万，年利率10%，3年后终值多少, number: 33100}]
  - id: perpetuity
    names: [永续年金公式, perpetuity formula]
    equation: principal = payment / (rate * interval / one_year)
    when: [永续, 永久, 永远, perpetuity, forever, perpetual]
    holds: [每期期末等额支付，永不停止, "equal payments at the end of each period, for ever"]
    source: geometric series
    examples: [{q: 永续年金每年5000元，折现率5%，现值多少, number: 100000}]

  # Investment
  - id: gordon
    names: [股利增长模型, 戈登模型, Gordon growth model]
    equation: share_price = dividend / (equity_cost - growth)
    holds: [股利永续匀速增长, dividends grow at a constant rate for ever]
    source: Gordon (1959)
    examples: [{q: 明年股利3元，必要收益率10%，增长率4%，股价多少, number: 50}]
  - id: next_dividend
    names: [下期股利公式, next dividend]
    equation: dividend = last_dividend * (1 + growth)
    holds: [股利匀速增长, dividends grow at a constant rate]
    source: Gordon (1959)
    examples: [{q: "Just paid a dividend of $2, growth 5%, required return 12%: share price?", number: 30}]
  - id: discount_rate
    names: [股票的折现率, discount rate of a share]
    equation: equity_cost = rate
    when: [股利, 股息, 分红, 派息, 红利, dividend]
    holds: [以股权成本折现, dividends are discounted at the cost of equity]
    source: definition
    examples: [{q: 明年股利1元，折现率8%，增长率3%，股价多少, number: 20}]
  - id: npv
    names: [净现值公式, net present value formula]
    equation: npv = inflow_value - investment
    holds: [投资发生在当下, the investment is made now]
    source: discounted cash flow
    examples: [{q: 初始投资900元，现金流分别为550元、605元，折现率10%，净现值多少, number: 100}]
  - id: inflows
    names: [现金流折现, discounting cash flows]
    equation: inflow_value = discounted(rate, flows)
    requires: [first(flows) >= 0]
    holds: &year_ends [每年年末一笔现金流, one cash flow at the end of each year]
    source: discounted cash flow
    examples: [{q: 现金流分别为550元、605元，折现率10%，回款现值多少, number: 1000}]
  - id: counted_inflows
    names: [逐年现金流折现, discounting a stated number of cash flows]
    equation: inflow_value = discounted(rate, flows)
    requires: &counted [term = count(flows) * one_year]
    holds: *year_ends
    source: discounted cash flow
    examples: [{q: 初始投资900元，2年的现金流分别为550元、605元，折现率10%，净现值多少, number: 100}]
  - id: level_inflows
    names: [等额现金流折现, discounting equal cash flows]
    equation: inflow_value = yearly_return * (1 - (1 + rate)^(-term / one_year)) / rate
    holds: *year_ends
    source: annuity formula
    examples: [{q: 投资1500元，每年净现金流1210元，期限2年，折现率10%，净现值多少, number: 600}]
  - id: signed_npv
    names: [带符号现金流的净现值, NPV of signed cash flows]
    equation: npv = (1 + rate) * discounted(rate, flows)
    requires: [first(flows) < 0]
    holds: &from_now [第一笔发生在当下，此后每年一笔, "the first flow is now, and one follows each year"]
    source: discounted cash flow
    examples: [{q: "NPV at 10% of the cash flows -900, 550, 605", number: 100}]
  - id: irr
    names: [内部收益率公式, internal rate of return formula]
    equation: investment = discounted(irr, flows)
    holds: *year_ends
    source: discounted cash flow
    examples: [{q: 初始投资1000元，现金流分别为550元、605元，内部收益率多少, number: 0.1}]
  - id: counted_irr
    names: [逐年现金流的内部收益率, IRR of a stated number of cash flows]
    equation: investment = discounted(irr, flows)
    requires: *counted
    holds: *year_ends
    source: discounted cash flow
    examples: [{q: 初始投资1000元，2年的现金流分别为550元、605元，内部收益率多少, number: 0.1}]
  - id: level_irr
    names: [等额现金流的内部收益率, IRR of equal cash flows]
    equation: investment = yearly_return * (1 - (1 + irr)^(-term / one_year)) / irr
    holds: *year_ends
    source: annuity formula
    examples: [{q: 投资2100元，每年净现金流1210元，期限2年，内部收益率多少, number: 0.1}]
  - id: signed_irr
    names: [带符号现金流的内部收益率, IRR of signed cash flows]
    equation: 0 = discounted(irr, flows)
    holds: *from_now
    source: discounted cash flow
    examples: [{q: "IRR of the cash flows -1000, 550, 605", number: 0.1}]
  - id: payback
    names: [静态回收期, simple payback]
    equation: payback = investment / yearly_return * one_year
    when: [回收期, 回本, 收回, 回收, 赚回, payback, pay back, pay for itself, recoup, recover]
    unless: [动态, 折现, discounted, 每月, 每个月, a month, per month]
    holds: [每年现金流相同，不折现, "equal yearly cash flows, not discounted"]
    source: definition
    examples: [{q: 投资60万，每年净现金流15万，回收期多长, number: 4, unit: year}]
  - id: cagr
    names: [复合增长率公式, CAGR formula]
    equation: final.value = initial.value * (1 + cagr)^(term / one_year)
    holds: [按年复合, compounded yearly]
    source: definition
    examples: [{q: 销售额3年从1000万增长到1331万，复合增长率多少, number: 0.1}]
  - id: roi
    names: [收益率公式, return on investment formula]
    equation: roi = final.value / initial.value - 1
    unless: [年化, annual, annualized, annualised]
    holds: [整个持有期，不年化, "over the whole holding period, not a yearly rate"]
    source: definition
    examples: [{q: 买入8000元，卖出10000元，投资回报率多少, number: 0.25}]
  - id: roi_from_gain
    names: [由收益求回报率, return from a gain]
    equation: roi = gain / investment
    holds: [整个持有期，不年化, "over the whole holding period, not a yearly rate"]
    source: definition
    examples: [{q: ROI on an investment of $5000 with a gain of $600, number: 0.12}]
  - id: bond
    names: [债券定价公式, bond price formula]
    equation: >-
      bond_price = face_value * (coupon_rate / rate * (1 - (1 + rate * compounding / one_year)^(-term / compounding))
      + (1 + rate * compounding / one_year)^(-term / compounding))
    holds: [在付息日定价，每个计息周期付息一次, "priced on a coupon date, with one coupon each compounding period"]
    source: discounted cash flow
    examples: [{q: 面值1000元，票面利率5%，期限3年，到期收益率6%，债券价格多少, number: 973.27}]
  - id: current_yield
    names: [当期收益率公式, current yield formula]
    equation: current_yield = face_value * coupon_rate / bond_price
    holds: [不计资本利得, capital gain is left out]
    source: definition
    examples: [{q: 面值100元，票面利率4%，市价80元，当期收益率多少, number: 0.05}]
  - id: capm
    names: [资本资产定价模型, CAPM]
    equation: equity_cost = risk_free + beta * premium
    holds: [只为系统风险定价, only market risk is priced]
    source: Sharpe (1964)
    examples: [{q: 无风险利率2%，风险溢价6%，贝塔1.5，预期收益率多少, number: 0.11}]
  - id: premium
    names: [市场风险溢价公式, market risk premium formula]
    equation: premium = market_return - risk_free
    holds: [同一期间, over the same period]
    source: definition
    examples: [{q: "Cost of equity with risk free 2%, market return 8% and beta 0.5", number: 0.05}]
  - id: wacc
    names: [加权平均资本成本公式, WACC formula]
    equation: wacc = (1 - debt_ratio) * equity_cost + debt_ratio * debt_cost * (1 - tax_rate)
    holds: [债务成本是税前的, the cost of debt is before tax]
    source: Modigliani and Miller (1963)
    examples: [{q: 股权600万，债务400万，股权成本10%，债务成本5%，税率20%，WACC多少, number: 0.076}]
  - id: wacc_from_amounts
    names: [按金额加权的资本成本, WACC from amounts]
    equation: wacc = (equity * equity_cost + debt * debt_cost * (1 - tax_rate)) / (equity + debt)
    holds: [只有股权和债务两种资本, only equity and debt]
    source: definition
    examples: [{q: 股权700万，债务300万，股权成本10%，债务成本5%，税率20%，WACC多少, number: 0.082}]
  - id: capital_shares
    names: [资本结构, capital structure]
    equation: debt_ratio = 1 - equity_ratio
    holds: [只有股权和债务, equity and debt only]
    source: definition
    examples: [{q: 股权占70%，资产负债率是多少, number: 0.3}]
  - id: sharpe
    names: [夏普比率公式, Sharpe ratio formula]
    equation: sharpe = (portfolio_return - risk_free) / volatility
    holds: [同一期间, over the same period]
    source: Sharpe (1966)
    examples: [{q: 收益率12%，无风险利率2%，波动率20%，夏普比率多少, number: 0.5}]

  # Accounts
  - id: eps
    names: [每股收益公式, earnings per share formula]
    equation: eps = net_income / shares
    holds: [没有优先股，不计稀释, no preferred shares or dilution]
    source: IAS 33
    examples: [{q: 净利润5000万，总股本2000万股，每股收益多少, number: 2.5}]
  - id: pe
    names: [市盈率公式, P/E formula]
    equation: pe = share_price / eps
    holds: &same_date [同一报告期, one reporting period]
    source: definition
    examples: [{q: P/E at a share price of $60 and EPS of $4, number: 15}]
  - id: pe_from_cap
    names: [按市值的市盈率, P/E from market value]
    equation: pe = market_cap / net_income
    holds: *same_date
    source: definition
    examples: [{q: 市值200亿，净利润10亿，市盈率多少, number: 20}]
  - id: market_cap
    names: [市值公式, market value formula]
    equation: market_cap = share_price * shares
    holds: *same_date
    source: definition
    examples: [{q: 股价10元，总股本3亿股，市值多少, number: 3.0e+9}]
  - id: pb
    names: [市净率公式, P/B formula]
    equation: pb = share_price / book_value
    holds: *same_date
    source: definition
    examples: [{q: 股价12元，每股净资产8元，市净率多少, number: 1.5}]
  - id: book_value
    names: [每股净资产公式, book value per share formula]
    equation: book_value = equity / shares
    holds: *same_date
    source: definition
    examples: [{q: 净资产6亿，总股本2亿股，每股净资产多少, number: 3}]
  - id: roe
    names: [净资产收益率公式, ROE formula]
    equation: roe = net_income / equity
    holds: *same_date
    source: definition
    examples: [{q: 净利润120万，净资产800万，ROE多少, number: 0.15}]
  - id: roa
    names: [总资产收益率公式, ROA formula]
    equation: roa = net_income / assets
    holds: *same_date
    source: definition
    examples: [{q: ROA with net income of $2M and total assets of $40M, number: 0.05}]
  - id: debt_ratio
    names: [资产负债率公式, debt ratio formula]
    equation: debt_ratio = debt / assets
    holds: *same_date
    source: definition
    examples: [{q: 总资产500万，负债200万，资产负债率多少, number: 0.4}]
  - id: balance_sheet
    names: [会计恒等式, accounting equation]
    equation: assets = debt + equity
    holds: *same_date
    source: accounting equation
    examples: [{q: 总资产500万，负债200万，净资产多少, number: 3000000}]
  - id: gross_margin
    names: [毛利率公式, gross margin formula]
    equation: gross_margin = (price - cost) / price
    holds: [按售价计, as a share of the selling price]
    source: definition
    examples: [{q: 售价200元，成本150元，毛利率多少, number: 0.25}]
  - id: break_even
    names: [盈亏平衡公式, break-even formula]
    equation: break_even = fixed_cost / (price - cost)
    holds: [单价和单位变动成本不变, a constant price and unit cost]
    source: cost-volume-profit analysis
    examples: [{q: 固定成本5万，单价30元，变动成本20元，保本销量多少, number: 5000}]
  - id: straight_line
    names: [直线折旧, straight-line depreciation]
    equation: depreciation = (asset_cost - salvage) * depreciation_period / useful_life
    unless: &accelerated [双倍余额, 年数总和, declining, sum of the years]
    holds: [平均年限法, equal amounts each period]
    source: IAS 16
    examples: [{q: 原值10万，残值1万，使用年限5年，年折旧额多少, number: 18000}]
  - id: salvage
    names: [残值公式, salvage from a rate]
    equation: salvage = asset_cost * salvage_rate
    holds: [按原值的比例, a share of the cost]
    source: definition
    examples: [{q: 原值12万，残值率5%，使用年限10年，每月折旧多少, number: 950}]
  - id: double_declining
    names: [双倍余额递减法首年折旧, first-year double-declining depreciation]
    equation: depreciation = 2 * asset_cost * one_year / useful_life
    when: [双倍余额, double declining]
    also_when: [第一年, 首年, first year, year one]
    holds: [第一年, the first year]
    source: IAS 16
    examples: [{q: 原值10万，使用年限5年，双倍余额递减法第一年折旧多少, number: 40000}]
  - id: vat
    names: [价税分离, price with and without tax]
    equation: gross_price = net_price * (1 + tax_rate)
    holds: &one_rate [单一税率, one tax rate]
    source: definition
    examples: [{q: 不含税价2000元，税率6%，含税价多少, number: 2120}]
  - id: tax
    names: [税额公式, tax amount formula]
    equation: tax = net_price * tax_rate
    holds: *one_rate
    source: definition
    examples: [{q: 含税价1090元，税率9%，税额多少, number: 90}]

ignore: [等额本息, 等额本金, 每月复利, 每年复利, 每月计息, monthly compounding, compounded monthly,
         compounded annually]
decisive: [等额本金, 单利, 连续复利, 永续]

tables:
  periods:
    - {names: [按月复利, 每月复利, 月复利, 按月计息, 每月计息, 按月计复利, 每月计息一次, 每月结息, 按月结息,
               月度复利, compounded monthly, monthly compounding, compounding monthly, monthly compound], values: {compounding: 1}}
    - {names: [按季复利, 按季度复利, 每季复利, 每季度复利, 季度复利, 按季计息, 按季度计息, 每季度计息,
               每季度结息, 按季结息, 每季计息, quarterly], values: {compounding: 3}}
    - {names: [半年复利, 每半年, 半年付息, 半年计息, semiannual, semiannually, semi annual, semi annually], values: {compounding: 6}}
    - {names: [按日复利, 每日复利, 日复利, 按日计息, 按天复利, compounded daily, daily compounding], values: {compounding: 0.0328767123}}
    - {names: [按年复利, 每年复利, 年复利, 每年复利一次, 每年付息, 按年付息, compounded annually, annual compounding, compounded yearly], values: {compounding: 12}}
    - {names: [每月, 每个月, 月供, 按月, 月存, 每期, 月还, 月付, 月末, a month, per month, each month,
               every month, monthly],
       values: {interval: 1, depreciation_period: 1}}
    - {names: [月折旧, 月折旧额], values: {depreciation_period: 1}}
    - {names: [每季度, each quarter, per quarter], values: {interval: 3}}
    - {names: [每年, 每年末, 每年年末, 年金, a year, per year, each year, every year, annual payment, annuity], values: {interval: 12, depreciation_period: 12}}
  multiples:
    - {names: [翻倍, 翻一倍, 翻番, 翻一番, double, doubles], values: {growth_multiple: 2}}
    - {names: [triple, triples], values: {growth_multiple: 3}}
  bonds:
    - {names: [零息, 贴现债, zero coupon], values: {coupon_rate: 0}}
