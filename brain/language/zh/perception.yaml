# « and » stand for the start and the end of the question. A phrase inside a longer one of its section does not count.
query_types:  # the first that fits is taken; a question that fits none asks for a value
  comparison: [区别, 差别, 异同, 不同之处, 有什么不同, 有何不同, 对比, 比较一下, 哪个更, 哪个好]
  why: [为什么, 为何, 为啥, 原因, 是什么原因, 怎么回事]
  how-to: [怎么做, 怎么办, 怎么用, 如何, 怎样, 怎么, 步骤, 流程]
  definition: [什么是, 是什么意思, 什么叫, 何为, 何谓, 的定义, 是什么, 啥是, 指什么]
  yes/no: [吗, 是不是, 是否, 能不能, 能否, 有没有, 对不对, 可不可以, 会不会]
  value: [是什么时候, 是什么时间, 是什么地方, 是什么颜色, 是什么人, 是什么关系, 是多少吗, 怎么样]
senses:
  sight: [颜色, 什么色, 变色, 发黑, 发红, 发黄, 发蓝, 闪烁, 冒烟, 外观, 看起来]
  hearing: [噪声, 噪音, 异响, 声音, 响声, 嗡嗡, 啸叫, 听起来]
  smell: [气味, 异味, 焦味, 糊味, 臭, 闻到, 闻起来]
  taste: [味道, 口感, 苦味, 甜味, 酸味, 咸味, 尝起来]
  touch: [发烫, 烫手, 振动, 震动, 手感, 粗糙, 摸起来]
domains:
  networking: [网络, 协议, 路由, 交换机, 域名, 握手, 端口, 子网]
  computing: [算法, 操作系统, 数据库, 进程, 线程, 编译, 内存, 编程]
  physics: [力学, 光学, 牛顿, 引力, 动能, 动量, 浮力, 折射]
  chemistry: [化学, 元素, 分子, 酸碱, 氧化, 离子, 化合物, 催化]
  electronics: [电路, 电压, 电流, 电阻, 电容, 电感, 二极管, 三极管, 运放]
  chemical: [化工, 精馏, 换热器, 反应器, 雷诺, 回流比, 传质]
  nuclear: [核素, 辐射, 衰变, 半衰期, 反应堆, 裂变, 剂量]
  finance: [利率, 贷款, 股票, 债券, 现值, 折旧, 收益率, 财务]
  mechanical: [轴承, 齿轮, 应力, 扭矩, 螺栓, 混凝土, 挠度, 液压]
follow_ups:
  edit: [那, 呢, 改成, 改为, 改到, 换成, 换为, 变成, 提到, 提高到, 降到, 加到, 减到, 加厚到, 增加到, 放到, 如果是, 要是, 再]
