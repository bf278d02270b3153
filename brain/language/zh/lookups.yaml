# How people ask for a column without naming it. Model-written.
# `asked` are their words, and `columns` are words of which the column's name has one.
# A `vague` sense says only what kind of thing is wanted, so the rest of the question has to fit more closely.
senses:
  money:
    asked: [多少钱, 什么价, 啥价, 价格, 价钱, 价位, 报价, 报个价, 卖多少, 几块, 多贵, 贵不贵, 花多少, 收多少, 怎么收费, 怎么卖, 费用, 收费, 报多少,
            补多少, 发多少, 给多少, 交多少, 拿多少, 奖多少, 扣多少, 罚多少, 标准, 额度, 限额, 上限, 封顶, 预算, 金额, 最多, 不能超, 不能超过,
            不超过, 报到多少, 出多少, 限多少]
    columns: [价, 费, 金额, 元, 额度, 限额, 上限, 标准, 补助, 补贴, 津贴]
  stock:
    asked: [还有多少, 还剩, 剩多少, 剩几, 还有几, 有几个, 有几, 几个, 有货, 现货, 还有货, 有货没, 存货, 有没有货, 还有吗, 还有没有, 仓库, 库里, 余量, 备了, 够不够]
    columns: [库存, 数量, 存量, 结存, 余量, 现货]
  code:
    asked: [编号, 料号, 件号, 货号, 订货号, 编码, 代码, 代号, 零件号, 配件号, 物料号, 项目号, 什么号, 哪个号, 啥号, 科目]
    columns: [编号, 编码, 代码, 代号, 料号, 件号, 货号, 图号]
  fit:
    asked: [配哪, 用在哪, 装在哪, 适用, 适配, 通用, 能用在, 机型, 机子, 机器, 型号, 哪款, 哪台, 什么设备, 哪个设备]
    columns: [适用, 适配, 机型, 型号]
  delivery:
    asked: [交期, 货期, 到货, 发货, 能到, 订货, 下单, 要等, 等多久, 等几天, 交货, 供货]
    columns: [交期, 货期, 交货, 供货, 到货, 订货, 采购周期]
  lifetime:
    asked: [能用多久, 用多久, 换一次, 得换, 要换, 该换, 多久换, 寿命, 更换]
    columns: [更换, 寿命]
  supplier:
    asked: [哪家, 谁家, 厂家, 供应商, 供货商, 找谁买, 哪里买, 哪买, 哪个厂, 补货, 进货, 供的]
    columns: [供应商, 厂家, 厂商, 供货商]
  approval:
    asked: [谁批, 谁审, 签字, 谁签, 领导, 审批, 批准, 谁来批, 审核, 同意, 点头]
    columns: [审批, 批准, 审核]
  evidence:
    asked: [材料, 凭证, 证明, 单据, 票据, 发票, 提供, 提交, 附上, 带什么, 交什么, 交啥, 单子, 拿什么, 手续]
    columns: [材料, 凭证, 证明, 单据, 附件]
  eligibility:
    asked: [谁能, 谁可以, 哪些人, 什么人, 条件, 资格, 能不能享受, 能领, 能拿, 享受]
    columns: [对象, 条件, 范围, 人群, 资格]
  frequency:
    asked: [多久一次, 多久发, 怎么发, 什么时候发, 啥时候发, 哪天发, 按月, 按年, 几次]
    columns: [周期, 频率, 频次, 发放]
  phone:
    asked: [电话, 号码, 内线, 分机, 座机, 联系方式, 怎么联系, 打哪个, 打什么]
    columns: [电话, 分机, 手机, 联系方式]
  mail:
    asked: [邮箱, 邮件, 邮件地址, email]
    columns: [邮箱, 邮件]
  post:
    asked: [职位, 职务, 岗位, 干什么, 干啥, 做什么, 管啥, 管什么, 负责]
    columns: [岗位, 职位, 职务, 职责, 负责]
  lodging:
    asked: [酒店, 宾馆, 旅馆, 房费, 住, 一晚, 每晚]
    columns: [住宿]
  meals:
    asked: [吃饭, 饭钱, 饭补, 餐补, 餐费, 餐标, 伙食]
    columns: [伙食, 餐]
  rides:
    asked: [打车, 车费, 地铁, 公交, 出租车, 车补, 交通费]
    columns: [交通]
  train:
    asked: [高铁, 动车, 火车, 火车票, 几等, 什么座]
    columns: [火车, 高铁, 席别, 铁路, 交通工具]
  flight:
    asked: [机票, 飞机, 飞, 什么舱, 舱位]
    columns: [飞机, 舱, 交通工具]
  method:
    asked: [怎么测, 怎么做, 方法, 方式, 怎么申请, 怎么领]
    columns: [方法, 方式]
  place:
    vague: true
    asked: [哪里, 哪儿, 在哪, 放哪, 去哪, 放在, 位置, 地方, 货架, 几楼, 哪个屋, 办公室, 存放, 坐哪, 架子, 房间, 哪间]
    columns: [位置, 库位, 货位, 仓位, 地点, 地址, 存放, 货架, 仓库]
  person:
    vague: true
    asked: [谁, 哪位, 找谁, 联系谁, 问谁, 归谁, 谁管, 谁负责, 叫什么, 什么名字, 哪个人]
    columns: [人, 姓名, 员, 经理]
  duration:
    vague: true
    asked: [多久, 多长时间, 几天, 多少天, 几个月, 几小时, 多少小时, 几年, 几周]
    columns: [天, 周期, 时间, 时长, 时限, 时效, 期, 小时, 月]
  date:
    vague: true
    asked: [什么时候, 啥时候, 哪天, 几号, 周几, 星期几, 礼拜几, 哪年, 几月]
    columns: [日, 时间]

# Words that say nothing about which row or column is meant.
idle: [东西, 那个, 这个, 那种, 一个, 一件, 一套, 一桶, 一条, 一根, 一只, 一台, 一次, 一天, 每天, 一个月, 每月, 每个月, 一年, 每年, 一下, 客户, 公司, 你们,
       咱们, 现在, 目前, 新的, 坏了, 买, 卖, 换, 查, 查下, 发我, 给我, 拿, 找, 做, 用, 去, 到, 要, 叫, 级别, 配件, 备件, 零件, 出差, 员工, 钱, 报, 报销, 报账,
       同事, 自己, 整个, 时候]
