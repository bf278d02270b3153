# « and » stand for the start and the end of a text. A phrase under `nothing` only hides a shorter one.

# What a question asks of the Composer. The rest of its words are the subject.
modes:
  why: [为什么, 为何, 为啥, 怎么会, 是为什么, 是什么道理, 的道理是什么]
  causes: [是什么原因, 什么原因, 啥原因, 的原因是什么, 原因是什么, 的原因有哪些, 原因有哪些, 有哪些原因, 哪些原因, 的原因 », 原因 », 根本原因,
           的根本原因是什么, 根因, 根源, 怎么回事, 咋回事, 是什么导致, 什么导致, 什么会导致, 是什么引起, 是什么造成, 什么引起的, 什么造成的,
           什么导致的, 怎么引起的, 怎么造成的, 怎么产生的, 什么原因导致, 什么原因造成, 什么原因引起, 可能的原因, 常见原因, 的成因]
  effects: [会导致什么, 导致什么, 会引起什么, 引起什么, 会造成什么, 造成什么, 会引发什么, 有什么后果, 会有什么后果, 有哪些后果, 的后果, 什么后果,
            会导致什么后果, 会造成什么后果, 会导致什么问题, 会导致哪些问题, 有什么危害, 的危害, 会怎样, 会怎么样, 会发生什么, 会有什么影响,
            有什么影响 »]
  procedure: [如何, 怎么, 怎样, 的步骤, 步骤是什么, 的流程]
claims:
  forward: [导致, 引起, 造成, 引发, 会使]
  backward: [是因为, 是由于]
yes_or_no: [吗 », 会不会, 是否, 是不是, 能不能, 能否]
padding: [« 请问, « 请, « 帮我, « 我想知道, « 我的, « 我们的, « 如果, « 要是, « 是, « 的, « 了, « 一下, « 分析一下, « 导致, « 造成, « 引起,
          « 该, « 对, « 给, « 关于, 的 », 是 », 会 », 能 », 可能 », 最终 », 了 », 呢 », 啊 », 吗 », 时 », 是什么 », 有哪些 », 的话 », 该 », 应该 »,
          要 », 一下 », 一般 », 通常 », 都 », 有 », 之间 », 到底 », 究竟 », 进行 », 做 »]

# Words of a question that evidence need not repeat.
idle: [最近, 老是, 总是, 经常, 常常, 突然, 一直, 有点, 比较, 非常, 很, 太, 这么, 那么, 更, 容易, 可能, 出现, 产生, 现象, 问题, 到底, 究竟, 所在,
       所属, 办公, 地点, 位置, 地方, 那位, 那家, 那台, 名字, 最终, 频繁, 提示, 变得]
answer_classes: [城市, 国家, 省, 楼层, 楼, 层, 房间, 年份]  # after the asking word, an answer need not repeat these either
placing: [位于, 地址, 地点, 位置, 坐落, 设在, 设于, 楼, 住在, 存放在, 总部在, 办公]
negations:
  negation: [不, 没, 无法, 未]
  nothing: [不断, 不同, 不仅, 不锈, 未来]
than:
  than: [比]
  nothing: [比例, 比较, 比热, 比重, 对比, 正比, 反比, 灰比, 流比]
showing: [能, 例如, 比如, 实验, 表明, 可见]
referring_back: [« 他, « 她, « 它, « 其, « 该]

# Ways to say the same of a fault or a change. Model-written.
paraphrases:
  - [不, 无法, 不能, 没法, 未能, 没有]
  - [连不上, 无法连接, 连接不上, 连接失败, 不能连接, 访问不了, 无法访问]
  - [打不开, 无法打开, 不能打开, 开不了]
  - [启动不了, 无法启动, 不能启动, 不启动, 启动失败, 起不来, 开不了机, 无法开机, 不开机]
  - [登不上, 无法登录, 登录不了, 登录失败, 登录不上]
  - [过热, 温度过高, 温度高, 发烫, 超温, 温度太高, 高温, 温度偏高, 温度升高]
  - [升高, 上升, 增大, 增加, 过高, 偏高, 太高, 变高, 过大, 偏大, 太大, 变大, 加剧]
  - [降低, 下降, 减小, 减少, 过低, 偏低, 太低, 变低, 过小, 偏小, 太小, 变小, 不足, 不够]
  - [堵塞, 堵了, 堵住, 阻塞, 堵死, 被堵]
  - [泄漏, 渗漏, 泄露]
  - [异响, 异常声音, 异常噪声, 噪声大, 噪音大]
  - [振动, 震动, 抖动]
  - [变慢, 很慢, 太慢, 缓慢, 卡顿, 很卡]
  - [停机, 停转, 停止运行]
  - [损坏, 坏了, 失效, 损伤]
  - [供应商, 供货商, 供货, 供应, 提供]
  - [生产商, 制造商, 厂家, 厂商, 生产, 制造]
  - [负责人, 负责, 牵头, 主持]
  - [上级, 主管, 汇报]
  - [作者, 撰写, 编写]
endings: []

# A general method is no answer to a concrete question.
generic_methods:
  five_whys: [5why, 5 why, 五个为什么, 5个为什么, 五问法, 5问法]
  fishbone: [鱼骨图, 石川图, 鱼刺图]
  pdca: [pdca, 戴明环]

# What may stand between a word of the question and the name that a statement gives it.
binding:
  copula: [是, 为, ":", 即, 叫, 就是, 名为, 均为]
  agent: [由, 交由]
  glue: [在, 于, 给, 向, 了, 型号, 名称, 姓名, 型, 使用, 采用, 选用, 配备, 位于, 设在, 属于, 隶属于, 隶属, 担任, 任, "(", "\"", 《, 》, 目前, 现在, 均, 统一]
  owning: [的]
stops: [由于, 由此, 为了, 即可, 和, 与, 及, 或, 并, 而, 但, 也, 都, 等, 一种, 一个, 一名, 一位, 一家, 他, 她, 其, 该, 从, 对, 把, 以, 可, 会, 将, 已]
titles: [工程师, 经理, 主任, 总监, 教授, 博士, 先生, 女士]
role_endings: [人, 者, 商, 员, 长, 家, 方, 师, 主管, 经理, 上级, 部门, 单位, 公司]
classes:
  部门: [部, 处, 科, 中心]
  公司: [公司, 集团]
  团队: [组, 队]
  小组: [组]
  城市: [市]
  仓库: [库, 仓]
  车间: [车间]
  学校: [大学, 学院, 中学]
nesting: [的, 所在, 所属]

# The tool that would help next.
tools:
  conversion: [换算, 单位]
  calendar: [闰年, 工作日, 农历, 节气]

messages:
  IS_A: "{source}是一种{target}。"
  PART_OF: "{source}是{target}的一部分。"
  DEPENDS_ON: "{source}取决于{target}。"
  CAUSES: "{source}会导致{target}。"
  line: "{label}：{text} [{number}]"
  cause: 原因
  deeper_cause: ↳ 再往前
  effect: 后果
  further_effect: ↳ 进而
  principle: 原理
  evidence: 佐证
  procedure: 步骤
  link: 依据
  answer: 答案
  confirmed: "是的。\n{text}"
  on_the_contrary: "资料说的正好相反。\n{text}"
  reversed: 问题的前提与资料相反。
  ambiguous: 不止一条线索符合问题，而它们的结论不同。
  next_formula: 下一步：给出数值，可用公式 {formula} 计算。
  next_conversion: 下一步：给出数值和单位，可以直接换算。
  next_calendar: 下一步：给出日期，可以直接推算。
