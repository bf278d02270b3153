# Deduction. Model-written. The notation of patterns is in brain/columns/logic/wording.py, and ... is any words or none.
# Lists are parted by spaces. Text is folded first, so a full-width comma is written as a plain one.

# The logic column looks at a question only if it has several clauses and one of these.
cues:
  asking: 吗 吧 对么 是么 嘛 是否 能否 可否 不是 对不 会不会 能不能 有没有 要不要 不可以 谁 哪 所以 因此 推出 得出 判断 对还是 真还是 了没 结论

sample: 所有猫都怕水，如果下雨，甲就比乙高，咪咪不是猫。咪咪怕水吗？

words:
  # These add nothing to what a clause says ...
  light: >-
    了 的 得 着 是 有 会 能 要 就 才 都 也 还 又 已 将 很 便 必 吧 呢 啊 已经 可以 能够 可 应该 应当 必须 需要 须 需 一定 必然 肯定 必定 正在 仍然 仍 依然 确实 的确 真的
    非常 十分 曾经 终于 果然 其实 却 一种 一个 一名 一位 一只 一条 一本 一辆 一台 一件 一家 一张 一门 一棵 一款 一类 一项 一份 一块 一匹 一头 一朵 这个 那个 这种 这位 这名
    这只 这条 这本 这辆 这台 这件 这家 这张 这批 这次 这款 这份 这块 这些 那些 该 属于 算是 们 一律 均 皆 总是 始终 立即 马上 自动 到底 究竟 同样 最终 最后都 具有 拥有 持有 具备
    含有 有着 允许 事实上 实际上 并没 并未 并不 一直
  # ... and these only turn it round.
  negation: 并非 不 没 未 非 无 无法 无需 无须 尚未 从不 从未 绝不 禁止 严禁 并没 并未 并不
  # Words in which a character of logic means nothing of the kind.
  whole: >-
    或者 先生 人民 人情 人性 人员 人气 人脉 人工 每天 每周 每年 每月 每次 所有 时间 时候 什么 怎么 那么 要么 多么 这么 除非 否定 否决 否认 非洲 南非 未来 不锈钢 无人机 无线 无论 不论 不管 不仅 不但 不然 不过 不如 淹没 沉没 没收 比赛 比例 比分 比喻 对比 评比 比特 首都 成都 就业 就读 就诊 就医 就餐 成就 天才 刚才
    和平 温和 饱和 总和 和尚 暖和 柔和 参与 及格 及时 普及 涉及 来得及 若干 规则 原则 准则 否则 会员 会计 会议 会场 开会 聚会 机会 社会 晚会 年会 例会 协会 工会 运动会 宴会 演唱会 能力
    能源 功能 性能 智能 技能 节能 太阳能 重要 主要 要求 还款 还书 还钱 还清 归还 得分 得奖 获得 取得 得到 有效 有毒 有机 有害 有趣 有罪 有理数 无理数 方便 便宜 当地 当晚 当天 当时 当选
    当然 相当 当作 当中 安全 全勤 全职 全票 平均 均匀 平凡 存款 现在 目前 最终 可能 可爱 可靠 可乐 许可 认可 跟踪 同学 同事 同意 同时 合同 只要 只有 想要 即使 将军 必要 所有权
    假期 请假 放假 休假 小时 准时 按时 超时
  # Where nothing else differs, two phrases that differ by one of these are the same.
  slight: 用 说 算 当上 含 去 到 在 上 起 被 来 过 掉 住 出 完 好 为 地 做 打 发生 进行 出现 举行 起来 处于 变 变得 成为 当 参加 获 受到 产生 发出 正常 成功 天 者 人 东西 状态 给 把 进 里 中 个 名 只 种 这 那 时
  # After one of these, what follows may not be so.
  privative: 想 想要 打算 计划 准备 希望 差点 几乎 以为 认为 觉得 说 声称 假装 假 伪 前 准 副 拒绝 停止 放弃 取消 避免 防止 忘 忘记 反对 试图 玩具 怕 担心 怀疑 半 少 难 缺
  hedge: 可能 也许 或许 大概 未必 通常 一般 往往 大多 多数 大部分 少数 多半 几乎都 基本都 很少 有时 偶尔 据说 说不定
  verb: >-
    喜欢 爱 讨厌 怕 害怕 吃 喝 穿 戴 带 用 使用 买 卖 去 来 到 进 住 坐 骑 开 关 学 学习 选 选修 选择 参加 参与 通过 获得 得到 取得 懂 认识 了解 知道 看 读 写 说 听 唱 跳 打 踢 弹 玩 养 做 交 缴 拿
    支持 反对 尊敬 尊重 信任 帮助 擅长 精通 掌握 含 包含 产 生活 来自 经过 接受 完成 遵守 享受 享有 提供 导 发 游 飞 跑 抽 考 赢 输 教 追 捕 咬 击败 战胜 欣赏 佩服 热爱 订 点 报名 申请
  article: ""
  copula: 是 属于
  modal: 会 能 要 可以 能够 必须 需要 应该 得
  marker: 既 要么 不 没 未 无法 会 能 要 有 都 也 就 才 还 很 在 已 已经 可以 能够 必须 需要 应该 一定 非常 被 比 将 具有 拥有 持有 含有 从不 禁止 并不 并没 尚未 无需 正在 总是
  consequence: 不 没 无法 禁止 严禁 要 会 就 必须 需要 应 应该 将 一律
  logical: >-
    所有 凡 每个 每位 每名 每只 每条 每种 每 任何 一切 全部 全体 有些 有的 某些 一些 部分 如果 假如 要是 只要 只有 一旦 除非 否则 那么 则 或者 或 要么 并且 而且 且 并非 当且仅当 比 和 若 至少
  reasoning: 所有 凡 每 任何 都 有些 有的 没有 大多 多数 如果 假如 要是 若 只要 只有 一旦 除非 仅当 或 或者 要么 比 至少
  rule: 所有 凡 每 任何 都 一律 均 如果 若 只要 只有 一旦 除非 或 或者 必须 不得 不能 须 比 是
  exception: 除外 除了 例外 但 不过 然而 原则上 特殊 以外 之外
  all: 所有 凡是 凡 任何 任意 一切 全部 全体 每 每个 每位 每名 每只 每条 每种 每本 每辆 每台 每件 每家 每张 每门 每项 每份 每款 每棵 每块 每道 每间 每所 但凡 只要是
  some: 有些 有的 某些 一些 有一些 有部分 有一部分 一部分 部分 某个 某位 存在 存在一些 至少有 至少存在 至少 有至少 不少 许多 很多
  each: 都 均 皆 一律 全都 全部都 统统
  none: 没
  before_a_kind: 的 一个 一位 一名 一只 一条 一种 一本 一辆 一台 一件 一家 一张 是 任何 ,
  before_a_noun: 所有 所有的 凡是 每个 每位 每名 每只 每条 每种 任何 有些 有的 某些 是 一种 一个 一名 一位 一只 一条 属于
  quantifier: 所有 所有的 每个 每只 任何 有些 有的 一只 一个 一条 一种
  object_pronoun: 他 她 它
  after_a_noun: 都
  generic: 人 东西 事物 物体 物品 物 者 大家 人人 谁 对象 人们
  someone: 某人 任何人 某物 谁
  indefinite: 一个 一名 一位 一种 一只 一件 一台 一辆 一家 一本 某个 某
  definite: 这 那 这个 那个 这位 这名 这只 这条 这本 这辆 这台 这件 这家 这张 这批 这款 这份 这块 这种 该 此
  pronoun: 他 她 它 其 此人 这人
  personal: 他 她
  attributive: 的
  relative: 的
  preposition: 在 从 给 向 对 把 被
  unfinished: 或者 或 和 并且 既 要么 的 都 也 就 还 很 是 会 能 要 有
  adverbial: 每天 每次 每年 每周 每月 天天 什么 从来 一直 永远 到处 全
  if: 如果 假如 假若 倘若 若是 若 要是 只要 一旦 假使 每当 如若 万一
  than: 比 不如 于 一样
  numbered: 一至 一到 1至 1到 每层 各住一层
  therefore: 那么 那 所以 因此 于是 请问 由此 据此 可见 由此可见 问
  unit: 度 岁 分 元 米 厘米 公里 千克 公斤 克 吨 小时 分钟 天 年 人 次 件 万 万元 摄氏度 斤 %
  then: 那么 则 那就 那
  so: 就 便 则 那么
  otherwise: 否则 不然 要不然 要不
  or: 或者是 或者 或是 或 要么 抑或 ,或者 ,或 ,要么 ,或是
  and: 并且 而且 且 同时 又 但是 但 而 并 ,并且 ,而且 ,且 ,同时 ,又 ,但是 ,但 ,而 ,并 , 和 以及 、 及
  conjunction: 并且 而且 且 同时 又 但 而 或 或者 并
  list_joint: 和 与 跟 及 以及 、 ,
  either_side: 除非 当且仅当 仅当 前提是
  sequel: 否则 不然 要么 或者
  comma: ","
  stop: 。 . ; ? !
  quote: '" 「 」 『 』 '''
  abbreviation: No
  loose: ', : 那么 则 就 便 才 都 也 的话 请问 说明 就说明 意味着 就意味着 表明 就表明'
  unsaid: 就 才 都 也 还 一定 必然 肯定
  interrogative: 难道 到底 究竟 否
  or_not: 不 没
  time: 今天 明天 昨天 后天 前天 今晚 明晚 昨晚 今年 明年 去年 现在 目前 此时 当前 本周 这周 下周 上周 本月 这个月
  day: 暑假 寒假 假期 周一 周二 周三 周四 周五 周六 周日 周末 星期一 星期二 星期三 星期四 星期五 星期六 星期天 早上 上午 下午 晚上 当晚 当天 那天
  manner: 认真 努力 仔细 按时 准时 及时 提前 经常 每天 主动 坚持 好好 充分 完全 大量 严格 全部 顺利 继续 重新 独立 长期 严重
  before_a_name: 小 老 阿
  not_a_name: 小学 小说 小时 小组 小区 小型 小于 小麦 小孩 小朋友 小偷 小数 小汽车 小心 小雨 小动物 老师 老板 老虎 老鼠 老人 老年 老鹰 老员工 老化 老实 老客户 甲烷 甲醛 甲虫 乙醇 乙烯 丙烷
  label: 甲 乙 丙 丁 戊 己 庚 我 你 A b c d e f g
  after_a_label: 队 班 组 厂 车 球 地 方 楼 店 市 公司 同学 老师 方案 项目 产品 号
  surname: 王 李 张 刘 陈 杨 黄 赵 吴 周 徐 孙 马 朱 胡 郭 何 林 罗 郑 梁 谢 宋 唐 许 韩 冯 邓 曹 彭 曾 肖 田 董 袁 潘 蒋 蔡 余 杜 叶 程 苏 魏 吕 沈 姚 卢 姜 崔 钟 谭 陆 汪 范 廖 贾 夏 韦 孟 秦
  title: 老师 经理 先生 女士 医生 师傅 教授 主任 同学 阿姨 叔叔 总 工 某 三 四 五 六
  person: 爸爸 妈妈 父亲 母亲 哥哥 姐姐 弟弟 妹妹 儿子 女儿 爷爷 奶奶 朋友 同学 老师 妻子 丈夫 同桌
  mutual: 朋友 好朋友 同学 同事 邻居 同桌 队友 室友 亲戚 夫妻 兄弟 姐妹 同乡 老乡 搭档 校友
  counter: 人 个人 个 位 名 项 件 种 台 家 者 门
  count: 三辆 三台 三座 三栋 三家 三件 三条 三门 四辆 四台 四座 四栋 四家 四件 四条 四门 五辆 五台 五座 五栋 五家 五件 五条 五门 六本 六种 两个 两人 三个 三人 三位 三名 三种 三只 三本 三支 四个 四人 四位 四名 四种 四只 四本 四支 五个 五人 五位 五名 五种 五只 五本 五支 六个 六人 六位 六名 七个 七人 七位 3个 3人 3名 4个 4人 4名 5个 5人 5名 6个 6人
  ordering: 楼 层 垫底 末位 比 不如 一样 同样 相同 相等 同岁 同龄 于 最 第 前 后 左 右 上面 下面 上方 下方 楼上 楼下 东 西 南 北 中间 之间 相邻 挨着 旁边 没 超过 冠军 > < = 不及
  degree: 更 更加 还 还要 要 稍 略 稍微 都 得多 多了 很多 许多 一些 一点 些 点 了 的 得 那么 这么 为 人
  less: 较不
  before_a_verb: 先 后 早 晚 多 少
  side: 左 右 前 后 上 下 东 西 南 北
  before_a_side: 的 之 以 楼
  edge: 边 面 侧 方 端 头 排
  stands: 在 站在 坐在 排在 住在 放在 位于 跑在 走在 摆在 是在 排 站 坐 是 位列 名列 排名 得 获得 拿 跑 考
  age: 岁 龄
  measure: 名 个 位 本 的
  numeral: 一 二 两 三 四 五 六 七 八 九 十
  all_others: 所有人 其他人 别人 其他所有人 其余人 谁 大家 任何人 其他的 其余的
  aspect: 数学 语文 英语 面积 体积 人数 数量 人口 产量 销量 销售额 工资 收入 薪水 温度 气温 密度 硬度 熔点 海拔 容量 业绩 效率 质量 力气 楼层 水平 职位 级别 利润 成本 评分 库存 票数 工龄
  no_aspect: 排 站 坐 住 位 长 排名 名次 到达 到 来 位置
  above: 超过 大于 高于 多于 超出
  below: 低于 小于 少于 不足
  at_least: 满 年满 至少 以上 及以上 达到
  at_most: 至多 最多 以下 以内 及以下
  roughly: 约 大约 左右 多岁 第 号
  amounts_to: 为 等于 今年 年龄 在 考 只有 只 达

# The first of each line stands for the rest.
same:
  - 他 他们
  - 她 她们
  - 它 它们
  - 今天 现在 目前 此时 当前
  - 得 获得 取得 得到 拿到
  - 奖 得奖 获奖
  - 岁 周岁
  - 买 购买
  - 用 使用
  - 开 打开 开启
  - 关 关闭 关上 关掉
  - 怕 害怕
  - 喜欢 喜爱
  - 来 到场
  - 进 进入
  - 交 缴纳
  - 湿 潮湿
  - 跌 下跌
  - 涨 上涨
  - 降 下降 降低
  - 升 上升 升高
  - 晴 晴朗
  - 晴天 天晴
  - 火灾 着火 失火 起火
  - 周一 星期一
  - 周日 星期天 星期日
spellings: {不得不: 必须, 是否: 否, 能否: 能 否, 可否: 可以 否, 会否: 会 否, 缺席: 不 出 席, 第一名: 第 一 名, 第一个: 第 一 个, 第一位: 第 一 位, 第一本: 第 一 本}
after_a_letter: []
mutual: "{a}是{b}的{link}"
than: "{a}比{b}{how}"
list_joint: 和
it: 它
upwards: 高
of: 的

# Of each pair exactly one holds; of each contrary pair, at most one.
contradictory: 开/关 真/假 对/错 正确/错误 成功/失败 正常/异常 奇数/偶数 男/女 亮/灭 有罪/清白 及格/挂科 准时/迟到 按时/逾期 照常/取消 举行/取消 进行/取消 照常进行/取消 照常举行/取消 有效/失效 在线/离线 湿/干 免费/收费 有理数/无理数
contrary: 高/低 大/小 多/少 好/坏 好/差 冷/热 快/慢 赢/输 涨/跌 上涨/下跌 上升/下降 增加/减少 喜欢/讨厌 同意/反对 支持/反对 晴天/下雨 正数/负数 盈利/亏损 贵/便宜 批准/拒绝

# `more` is the end that comes first in a ranking. `of` lists what is measured. A `vague` adjective takes its scale
# from that, or from one of those named. In a `row` no two things share a place.
scales:
  order: {more: 前 靠前 先 早 领先, less: 后 靠后 晚 迟 落后, row: yes}
  across: {more: 左 靠左, less: 右 靠右, row: yes}
  stack: {more: 上 靠上, less: 下 靠下, row: yes, vague: height}
  east: {more: 东, less: 西}
  north: {more: 北, less: 南}
  height: {more: 高, less: 矮 低, of: 身高 个子 个头 高度, vague: marks}
  size: {more: 大, less: 小, vague: age}
  amount: {more: 多, less: 少, vague: amount}
  quality: {more: 好 优秀 优 强 厉害, less: 差 坏 劣 弱, vague: marks}
  marks: {more: 高分, less: 低分, of: 成绩 分数 得分 考 总分 分}
  age: {more: 年长 老 旧, less: 年轻 年幼 新, of: 年龄 年纪 岁数 岁 龄}
  weight: {more: 重 沉, less: 轻, of: 体重 重量}
  price: {more: 贵 昂贵, less: 便宜, of: 价格 价钱 售价 单价 票价}
  speed: {more: 快, less: 慢, of: 速度}
  length: {more: 长 久, less: 短, of: 长度}
  distance: {more: 远, less: 近, of: 距离}
  width: {more: 宽, less: 窄, of: 宽度}
  thickness: {more: 厚, less: 薄, of: 厚度}
  girth: {more: 粗, less: 细}
  depth: {more: 深, less: 浅, of: 深度}
  build: {more: 胖, less: 瘦}
  heat: {more: 热 暖和 暖, less: 冷 凉 凉快}
  hardness: {more: 硬, less: 软}
  brightness: {more: 亮, less: 暗}
  difficulty: {more: 难 复杂 困难, less: 容易 简单}
  wealth: {more: 富 富有 有钱 富裕, less: 穷 贫穷}
  wit: {more: 聪明, less: 笨}
  effort: {more: 勤奋 努力 勤快, less: 懒 懒惰}
  sweetness: {more: 甜, less: 不甜}

# What a typed hole, <name:shape>, may hold, besides an entry of a class.
shapes:
  word: "*"
  number: "({numeral}|#)"
  figure: "({numeral}|#) ..."
  denied: "{negation} ..."
  graded: "... {adjective}"
  with_only: "... 才 ..."
  quantified: "(所有|凡|每|任何|有 些|有 的|没 有 人|大家) ..."
  counted: "([这] ({numeral}|#) ...|... 们|... (和|、) ...|{label} {label} ...|所有 ...)"
  anyone: 人
  place: "* ... (里|中)"
  away: "(离|距 离|距) * ..."
  with_or: "... (或者|或) ..."
  with_joint: "... (且|又|或|或者|但|不|没) ..."

# What may close a question. A `bare` tag is kept if the premises use its word.
tags:
  - denied: |
      <a> [,] [(这|该|此|上述|以上) [句|个|种|一] (话|说法|结论|判断|命题)] 是 (错|假|错误) 的 [吗|么]
  - framed: |
      <a> [,] [请问|那么|问] (这|该|此|上述|以上|这个|这种|这样|这么) [句|一] [的] [话|说法|结论|判断|命题|推理|推论|推断|论证|说|推] [否|是 不 是|是|能|一定] [一定] (对|正确|成立|真|真的|为 真|有效|合理|站得住脚|对 不 对|成 不 成立|对 还 是 错) [的] [吗|么|呢]
      <a> , [否] (对|正确|成立|是|是 这样|是 真的|没 错|对 不 对|是 不 是|对 还 是 错|真 还 是 假|能 推出|可以 推出|能 这样 推|推理 正确|结论 正确|结论 成立) [吗|么|吧|呢]
      <a> " [否|是 不 是|是|一定] (对|正确|成立|真|真的|为 真|对 不 对) [的] [吗|么]
      <a> (对 不 对|是 真 是 假|是 真 还 是 假|对 还 是 错|是 真的 吗)
  - bare: |
      <a> (否|是 不 是|是|一定) (对|正确|成立|为 真) [的] [吗|么]
      <a> (对|正确|成立|为 真) (吗|么|吧)
  - particle: |
      <a> 了 没 [有] [呢]
      <a> (吗|么|嘛|呢|吧)
leads:
  - framed: |
      [我 们] [能|可以|可|否|能 否|否 能|否 可以|可以 否|能 不 能|可 不 可以|能够|否 能够] [由此|据此|因此|就此] [必然|一定] (推出|推断出|推断|得出|断定|推导出|推知|确定|判定|证明|认定) [结论] [:|,] <a>
      (能|可以|能 否|否 可以|能 不 能|否 能) (说|说明|认为|判断|肯定|知道) [:|,] <a>
      [这|那] [否|是 不 是] (说明|意味着|表明) [:|,] <a>
      [请] [你] (判断|推断) [:|,] <a>
      [下列|以下|下面] (结论|说法|命题) [是] [:] <a>
  - plain: |
      (那么|所以|因此|于是|由此可见|由此可知|由此可得|据此可知|可知|可得|可见|这样 一 来|也 就 是 说|由此|据此|请问|试问|问题|问|则|故) [:|,] <a>
      那 [,] <a>
      (是 不 是|否) <a>

patterns:
  question: |
    ... (?|吗|么|嘛|呢) [{stop}|"]
    ... (否|是 不 是|对 不 对|会 不 会|能 不 能|有 没 有) ...
    ... (判断|推断) [:|,] ...
    ... (谁 最|哪 个 最|谁 是|推出 什么) ...
  announcing: |
    ... (下列|以下|下面) ... (对|正确|成立|真|真的) ... {stop}
  tag: |
    [... (前提|条件|信息) [判断|看] ,] [请问|那么|问] (这|该|此|上述|以上|这个|这种|这样|这么) [句|一] [的] [话|说法|结论|判断|命题|推理|推论|推断|论证|说|推] [否|是 不 是|是] (对|正确|成立|真的|有效|合理|对 不 对) [的] [吗|么] [{stop}]
    [否] (对|正确|成立|是|是 这样|对 不 对|是 不 是|推理 正确|结论 正确|结论 成立) [吗|么|吧] [{stop}]
  aside: |
    [请] (说明|给出|写出|解释) ... [{stop}]
    请 (回答|作答) ...
    为 什么 [{stop}]
  opener: |
    (已知|假设|假定|设|前提|条件|已知 条件|我 们 知道|事实 是|结果|因为|由于|既然|另外|此外|而且|并且|但是|不过|可 是|然而|而|但|且|同时|又 知|又 已知|现 已知|现 知) [1|2|3|4|一|二|三|四] [:] [<a>]
    [... 的] (规定|规则 是|规则) : <a>
    [仅|只] (根据|按照|依据|凭|从|由) (前提|条件) [判断|看]
    (已经 确认|已 确认|经 查|经 检查|事实上) [<a>]
    [仅|只] (根据|按照|依据|从|由) (以上|上述|这些|这 两|上面) ... (前提|条件|信息|句 话|内容|陈述) [<a>]
    (公司|学校|单位) 规定 [<a>]
    [（] (1|2|3|4|5|6|7|8) (）|、) <a>
  concluding: |
    (那么|那|所以|因此|则|请问|问) ...
  opens: |
    ... ({if}|除非|要么|即使|就算|不仅|不但|虽然|无论|不管) ...
    ... 的 话
    当 ... 时 [候]
    (当且仅当|仅当) ...
    (要|想要|想) ...
  closed: |
    ... {if} <a> {so} <b>
    ... (只有|仅当|除非) <a> (才|{otherwise}) <b>
    ... 要么 <a> 要么 <b>
    ... (就|便|才|{otherwise}) ...
  result: |
    ... (才|{otherwise}) ...
  continues: |
    ({otherwise}|或者|或|要么|就|才|便|都|则|那 就|一律|均) ...
    ... (二者|两者) ...
    [但|但是] 不 [能|会|可] (兼得|兼|同时|都) [...]
    [但|且|而且] 只 [能] (选|去|有|居) (其一|一个|一 样|一) [...]
    (至少|至多|最多|恰好|有 且 只有|只有 一|只有 一个|其中) ...
  adds_a_result: |
    (并且|而且|且|并|同时|也|还) ...
  fragment: |
    {all} ... 的 [{generic}]
    ... (人|个|者|位|名|队) (中|里|之中|当中)
    {label}
  explicit: |
    ... ({if}|只有|除非|仅当|所有|凡|每个|任何|有 些|有 的|否则|都|最|并非) ...
    {negation} ... (或者|并且|而且) ...
    [<s>] 不 是 <a> [,] 就 是 <b>
  quantifying: |
    (没|有) ...
    ... {each}
  two_things: |
    ... (并且|而且|且|或者|但) ...
  supposing: |
    {if} <a> , [那么|则|那] <b>
  what_follows: |
    什么 [结论]
    (能|可以) (推出|得出|得到|知道) (什么|哪些) [结论]
  who: |
    [<options> [两人|两 个|二者] [中|里|之间|相比] [,]] (谁|哪 个|哪 一个|哪 位|哪 一位|哪 种|哪 个 人|哪 些 人) <a>
    <a> 是 (谁|哪 个|哪 一个|哪 位)
  which_of_two: |
    [更|比 较|较] <how:adjective>
  inverted: ""
  plural: ""
  finite: |
    ({copula}|{marker}) ...
  within: |
    <before> (是|在) <group:counted> (中|里|之中|当中|里面) <after>
  awaits: |
    ... (只有|唯有|必须) ...
  among: |
    [在] <group:counted> (中|里|之中|当中|里面) [,] <a>
  open_question: |
    ... (什么|谁|何 人|多少|怎么|怎样|如何|为何|哪|几 个|几 岁|多 大|多 久|啥) ...
  possible: |
    [<s>] [有] 可能 <a>
  roster: |
    <scene> : <list>
  listing: |
    [有] <list> [这] {count} ...
    <list> (从 左 到 右|从 前 到 后|依次|排 成|站 成|坐 成|排队|比赛|赛跑|参加) ...
  scene: |
    ... (没 有 并列|无 并列|不 并列|各 不 相同|互 不 相同)
    ... {count} ... (比|比 较|比 一 比|排) [...] ({aspect}|高矮|大小|轻重|成 一 排|成 一 列|队)
    ... (排 成|站 成|坐 成|摆 成) ...
  no_ties: |
    ... (没 有 并列|无 并列|不 并列|各 不 相同|互 不 相同|都 不 一样|都 不 相同) ...
  one_more: |
    (另|另外|还 有|剩下 [的]) (一位|一个|一名|一 人) 是 ...
  group: |
    [在] <list> [这] [两|二|三|四|五] [人|个|个 人|位|者|项|件 事] [中|里|之中|当中|之间] [,]
  unaccounted: |
    ... ({hedge}|{if}|除非|{otherwise}|当 且 仅 当|要么|或者|所有|任何|有 些|除 了|除外|以外|之外|所以|即使|无论|不管|真 话|假 话|:) ...
    ... 不 (一定|必然|都|全|总是) ...
    只有 ...
    ... (至少|至多|最多|恰好) 有 (一|两|一个|一位) ...
    ... (至少|至多|最多|恰好) ... (一个|一种|一项|一门|其一)
    ... (和|与|、) ... (至少|至多|最多|恰好) ...
  identifies: |
    [不|也|都|就|并不|一定] [不] (是|属于) ...
  owns: |
    [没|也|都|就] (有|拥有|持有|具有) ...
  description: |
    ({marker}|{verb}) ... 的 <head>
    <a> 的 {generic}
  inside_a_modifier: |
    ... 的 ... ({copula}|{marker}) ...
  has_a_verb: |
    <a> ({copula}|{modal}|不|没|了) ...
  superlative: |
    冠军
  not_compared: |
    ... ({hedge}|或者|或|并且|而且|且|但|,|有 些) ...
    ... 最
  after_than: |
    <b> <aspect:word> 得 [{degree}] <how:adjective> [{degree}]
    <b> [{degree}] <how:adjective> [{degree}] [{degree}]
    <b> [{degree}] <how:adjective> [了|出] <gap:figure>
    <b> [{degree}] <how:before_a_verb> <aspect>
  owned: |
    <who> 的 <aspect>
  aspect: |
    <aspect:aspect> [也|都|还|又|要|是]
    <who> [的] <aspect:aspect> [也|都|还|又|要|是]
    <who> <aspect:away>
    <who> <aspect:word> 得 [也|都|还|又|要]
    [在] <aspect:aspect> (上|方面) <who>
    论 <aspect:aspect> <who>

# Rules that go without saying "if". They are looked for in whole premises only.
implied:
  - sufficient: |
      当 <a> 时 [候] [,] <b>
      <a> 的 话 [,] <b>
      (要 想|想要|想|要) <a> [,] [就] (必须|得|需要|一定 要) [先] <b>
  - implied: |
      <a> [,] (就|则|便) <b>
  - implied_only: |
      <a> [,] 才 <b>
  - lacking: |
      <a:denied>

# The first action that accepts its match reads the statement. They are the methods of `Parser`.
statements:
  - not_all: |
      (并非|并不 是|不 是) {all} <a> [,] {each} <b>
      (并非|并不 是|不 是) {all} <a>
      [{all}] <a> (不|并不|并非|不 是|并不 是) (都|全|全 都) <b>
  - denial: |
      (并非|不 可能) [,|:] <a>
  - sufficient: |
      [<s>] [,] {if} <a> [的 话] [,] {so} <b> , {otherwise} <otherwise>
      [<s>] [,] {if} <a> [的 话] , {then} <b>
      [<s>] [,] {if} <a> [的 话] , <b>
      [<s>] [,] {if} <a> [的 话] {so} <b>
      <a> 是 <b> 的 充分 条件
  - run_on: |
      {if} <a>
  - equivalent: |
      [<s>] 当且仅当 <a> [时] (,|才) <b>
      <b> [,] 当且仅当 <a> [时]
      <a> 是 <b> 的 (充要|充分 必要) 条件
  - only_those: |
      (只有|唯有) [是] <a> 的 <head> [,] 才 <b>
  - necessary: |
      [<s>] [,] (只有|唯有|仅当|除非) [在] <a> [时|后] , <b:with_only>
      <a> 是 <b> 的 (必要 条件|前提 [条件]|必备 条件)
      <b> (的 前提 是|, 前提 是|[,] 仅当) <a>
      [<s>] [,] (只有|唯有|仅当|除非|必须) [在] <a> [时|后] [,] 才 <b>
  - unless: |
      [<s>] 除非 <a> [,] {otherwise} [的 话] <b>
      除非 <a> , <b>
      <b> [,] 除非 <a>
      <a> , {otherwise} <b>
      [<s>] 不 是 <a> [,] 就 是 <b>
  - at_least: |
      <group> [,] (至少|起码) [会|要|必须] [有] <b>
      <group> [,] (必|一定|必定|总) 有 <b>
  - at_least_one: |
      <group> [,] 至少 <b> [其中] [的] (一个|一种|一项|一门|一位|一台|一件|其一)
  - at_most: |
      <group> [,] (至多|最多) [只] [能|会] [有|只有] <b>
  - exactly: |
      <group> [,] (恰好 [有|只有]|恰 有|有 且 (只有|仅 有)|只有|只 能 有|仅 有|正好 有) <b>
  - not_each_of: |
      <group> [,] (不|不 可能|并非|没 有) [会|能|可以] (都|同时) <b>
  - affirmation: |
      (无论|不管|不论) ... , <a>
      (即使|就算|哪怕) ... , <a>
  - only: |
      只有 <a>
  - some_of_kind: |
      存在 <b> 的 <a>
  - none_of_kind: |
      (不 存在|没 有) <b> 的 <a>
  - clauses: |
      <a> [,] (并且|而且|且|但是|但|而) <b:quantified>
  - clauses_or: |
      <a> [,] (或者|或) <b:quantified>
  - all_of: |
      {all} <a> [,] {each} <b>
  - "no": |
      (没 [有]|不 存在|无) (一个|一位|一名|一只|一条|一种|一本|一辆|一台|一件|一家|一张|任何|哪 *) <a>
      不 存在 <a>
  - "no": |
      没 [有] <a:anyone> <b>
      <a:place> 没 [有] 人 <b>
  - some: |
      有 <a:anyone> <b>
      <a:place> 有 人 <b>
      {some} <a>
      有 (一个|一位|一名|一只|一条|一种) <a>
  - some_of_kind: |
      有 <b> 的 <a>
  - all_of: |
      {all} <a>
  - one_of: |
      [<s>] (要么|或者) <a> , [但|但是] [二者|两者] (只|不 可 兼|不 能 兼|不 [会|能] (同时|都)|必 居) ...
      <a> , [但|但是] [二者|两者] (只|不 可 兼|不 能 兼|不 [会|能] (同时|都)|必 居) ...
  - alternatives: |
      [<s>] (要么|或者) <a> , [二者|两者] 至少 ...
      <a> , [二者|两者] 至少 ...
  - one_by_custom: |
      [<s>] 要么 <a>
  - together: |
      [<s>] (既|不仅|不但|虽然) <a>
  - not_together: |
      [<s>] (不 [会|能]|不 可能) 既 <a>
  - mutual: |
      <a> (和|与|跟) <b> [<denied:negation>] 是 <link:mutual>
      <a> [也] [<denied:negation>] 是 <b> 的 <link:mutual>
  - comparison: |
      <a>
  - each_of: |
      <group> [,] (都|均) <b>
  - all_owned: |
      <s> (所有|每个|每位|全体|全部) [的] <a> {each} <b>
  - towards_all: |
      <a> 所有 [的] <b> 都 <verb>
      <a> (所有|每 [一个|个|位|一位]|全部) [的] <b>
  - all_bare: |
      <a> [,] [也] {each} <b>
  - no_if_kind: |
      没 [有] <a>
  - some_if_kind: |
      有 <a>
  - described: |
      <a>
  - towards_any: |
      <a> 任何 <b>
  - towards_some: |
      <a> (某些|有 些|某 个) <b>
  - alternatives: |
      [<s>] 或者 <a:with_or>
      <a>
  - together: |
      <a>

# How a kind of thing is described.
kinds:
  - modified: |
      <a> 的 <head:generic>
      <a> 的
      <a:denied> 的 <head>
      <a:with_joint> 的 <head>
  - union: |
      <a> (和|或者|或|与|以及|、) <b>

comparisons:
  - equal: |
      <a> (和|与|跟|同) <b> [<denied:negation>] (一样|同样) <how>
      <a> (和|与|跟|同) <b> [<denied:negation>] (一样|相同|相等)
      <a> (和|与|跟|同) <b> 同 <aspect:age>
      <a> (等于|=) <b>
  - between: |
      <a> {stands} <b> (和|与) <c> [的] (之间|中间)
  - beside: |
      <a> (和|与|跟) <b> [<denied:negation>] (相邻|挨着)
      <a> [紧] 挨着 <b>
      <a> {stands} <b> [的] 旁边
  - next: |
      <a> (紧 挨 [着] [在]|紧 靠 [在]|紧 跟 在|紧 接 在) <b> [的|之] <how:side> [{edge}]
      <a> {stands} <b> [的] 正 <how:side> {edge}
  - less: |
      <a> (不如|不 及) <tail>
  - more: |
      [<a>] 比 <tail>
      [<a>] <how:adjective> 于 <b>
      <a> <how:adjective> 过 <b>
      [<a>] <verb:stands> <b> [<joint:before_a_side>] <how:side> [<edge:edge>]
  - short_of: |
      <a> 没 [有] <tail:graded>
  - storey: |
      <a> (住|住 在|在) [第] <n:number> (楼|层)
  - from_the_end: |
      <a> [{stands}] [了] (最 后 (一名|一位|一个)|垫底|末位)
      <a> [{stands}] [在] [了] 倒数 第 <n:number> [{measure}]
  - place: |
      <a> [{stands}] [在] [从] <how:side> [{edge}] [往|到|向] [{side}] [数|起] [的] 第 <n:number> [{measure}]
      <a> [{stands}] [在] [了] 第 <n:number> <how:adjective> [的]
      <a> [{stands}] [在] [了] 第 <n:number> [{measure}] [的]
      <a> [{stands}] [在] [了] 第 <n:number> {measure} * [*] [*] [*] [的]
      <a> [{stands}] [在] [了] 最 <how:adjective> [{edge}] [的] [{generic}|一个|一名|一位|那个]
      <a> [是] 最 <how:before_a_verb> <aspect>
      <a> [是] 最 <how>
      最 <how:adjective> [{edge}] 的 [{generic}] 是 <a>
      第 <n:number> [{measure}] 是 <a>
      <a> {stands} [了] 冠军
      <a> {stands} <how:side> (端|头)
  - middle: |
      <a> {stands} [正|最] 中间

# How a proof says a predicate of one thing: templates, each with the patterns that it is for.
of_a_kind:
  - 是{a}: <a>
agreeing: []
denying:
  - 没有{a}: 有 <a>
  - 没{a}: "[已|已经] <a> 了"
  - 没{a}{b}: <a> 了 <b>
  - 不{a}: <a>

messages:
  joint: ；
  quote: “{text}”
  not_so: 并非“{sentence}”
  fact: "{subject}{predicate}{object}"
  someone: 某个对象{letter}
  is_true: 是。由前提可以推出：{asked}。
  is_false: 否。“{asked}”与前提矛盾。
  is_unknown: 无法确定。前提既推不出“{asked}”，也推不出它的否定。
  is_possible: 有可能。“{asked}”与前提不矛盾，但也不是必然的。
  who: "{things}。"
  perhaps_too: "{things}则无法确定。"
  who_unknown: 无法确定，可能是{things}。
  nobody: 前提中提到的都不是。
  consequences: 可以推出：{facts}。
  given: 已知{premise}。
  instance: 由{premise}：{result}。
  step: "{facts}，根据{premise}，得：{result}。"
  clash: 但“{facts}”与{premise}矛盾。
  by_cases: 逐一检查各种情形，{premises}都不能同时成立。
  supposition: 假设
  suppose_true: 假设“{asked}”不成立。
  suppose_false: 假设“{asked}”成立。
  that_is: 即：{facts}。
  so_true: 所以“{asked}”成立。
  so_false: 所以“{asked}”不成立。
  order: "{order}（越靠前越{scale}）"
  an_order: 符合前提的一种排列：{order}。
  every_order_true: 在每一种符合前提的排列中，“{asked}”都成立。
  every_order_false: 在每一种符合前提的排列中，“{asked}”都不成立。
  by_figures: 比较其中的数值，
  no_order: 没有一种排列能同时满足这些前提。
  world_false: 反例（前提都成立而结论不成立）：{facts}。
  world_true: 前提和结论都成立的情形：{facts}。
  fallacy: 若据此下结论，就犯了“{name}”的错误。
  affirming_the_consequent: 肯定后件
  denying_the_antecedent: 否定前件
  affirming_a_disjunct: 肯定选言支
  conversion: 不当换位
  undistributed_middle: 中项不周延
  illicit_process: 大项或小项不当周延
  some_to_all: 以偏概全
  some_to_some_not: 由“有些是”推出“有些不是”
  two_particulars: 两个特称前提
  two_negatives: 两个否定前提
  no_ties: 没有并列
  exclusive: “{statement}”理解为恰有一项成立
  granted: 所说的对象都是{kind}
  referred: “{clause}”说的是{thing}
  contradictory: “{first}”与“{second}”恰有一个成立
  contrary: “{first}”与“{second}”不能同时成立
  narrower: “{first}”蕴含“{second}”
  measured: “{text}”按数值比较
  inhabited: “{kind}”至少有一个
  unrelated: "{words}之间没有前提以外的联系"
  inconsistent: 前提互相矛盾：{premises}不能同时成立。请检查是哪一条有误。
  not_understood: 我没能读懂这一句的逻辑：“{statement}”。请用“所有/有些/没有”“如果…那么”“或者”或“比”改写。
  strangers: 前提里没有提到{words}。如果它就是前提中的某个说法，请用相同的词；否则请补充前提。
  one_or_two: “{first}”和“{second}”说的是同一回事吗？结论取决于此。请统一用词，或写明两者的关系。
  name_a_conclusion: 这些前提推不出关于具体对象的新事实。请写出想检验的结论。
  too_large: 这道题超出了推理规模的上限。请减少前提或对象的数量。
