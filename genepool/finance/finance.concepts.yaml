# Model-written. docs/reasoning.md describes the format.
concepts:
  interest rate: {names: [利率], depends_on: [monetary policy]}
  monetary policy: {names: [货币政策]}
  compound interest: {names: [复利], depends_on: [interest rate]}
  real interest rate: {names: [实际利率], is_a: [interest rate], depends_on: [inflation]}
  excess money supply: {names: [货币超发], causes: [inflation]}
  inflation: {names: [通货膨胀, 通胀], causes: [loss of purchasing power]}
  loss of purchasing power: {names: [购买力下降]}
  rising interest rates: {names: [利率上升], causes: [falling bond prices]}
  falling bond prices: {names: [债券价格下跌]}
  financial security: {names: [证券]}
  stock: {names: [股票], is_a: [financial security]}
  bond: {names: [债券], is_a: [financial security], depends_on: [interest rate]}
  financial derivative: {names: [衍生品]}
  option contract: {names: [期权], is_a: [financial derivative]}
  futures contract: {names: [期货], is_a: [financial derivative]}
  investment fund: {names: [基金]}
  index fund: {names: [指数基金], is_a: [investment fund]}
  ETF: {is_a: [investment fund]}
  financial statement: {names: [财务报表]}
  balance sheet: {names: [资产负债表], is_a: [financial statement]}
  income statement: {names: [利润表], is_a: [financial statement]}
  cash flow statement: {names: [现金流量表], is_a: [financial statement]}
  net present value: {names: [净现值, NPV], depends_on: [interest rate]}
  internal rate of return: {names: [内部收益率, IRR], depends_on: [net present value]}
