# The words of questions about tables. See ../en/data.yaml.
roles:
  filler: [请, 请问, 请你, 麻烦, 帮我, 帮忙, 给我, 我, 我们, 咱们, 你, 我想, 我要, 想, 一下, 下, 了, 着, 呢, 吗, 啊, 呀, 吧, 啦, 哈, 嘛, 所有, 全部, 全体,
           整个, 全, 都, 还, 也, 就, 才, 们, 其, 该, 此, 这, 那, 这个, 那个, 这种, 这家, 这位, 这门, 所, 被, 把, 将, 对, 给, 会,
           能, 可以, 要, 目前, 现在, 当前, 现有, 如今, 已经, 已, 曾经, 曾, 从来, 一直, 到底, 究竟, 对应, 相应, 相关, 具体, 表, 表格, 数据库, 数据, 系统, 记录, 情况,
           结果, 数值, 清单, 列表, 名单, 公司, 我们公司, 我司, 类, 里, 中, 内, 上, 里边, 当中, 之中, 期间, 份, 时, 的时候, 来, 去, 出, 出来, 进行, 一个, 一位, 一名,
           一种, 一笔, 一家, 一款, 任何, 关于, 谢谢, 只, 只要, 仅, 至今, 迄今, 历史上, 正在, 之, 得, 地, 所在, 所属, 总体, 整体, 方面, 这边, 那边, 等, 者, 你好, 您好, 您, 请教, 能否, 能不能, 可否, 需要, 希望, 这里, 这儿, 总的来说, 大概, 大约, 其实, 手上, 手里, 名下, 旗下]
  filler aspect: [过]
  filler object: [货, 东西, 活, 活儿]  # what a verb needs to be a whole word: 送过货
  filler inner: [里面, 它, 他, 她, 它们, 他们, 她们]
  strange: [下次, 上次, 下一次, 上一次]  # words that no query can express, though their characters are harmless
  others: [其他, 其它, 其余, 别的, 剩下的]
  ask: [告诉我, 查, 查询, 查找, 查看, 查查, 查出, 看, 看看, 找, 找出, 找到, 给出, 统计, 计算, 算, 算算, 算出, 求, 知道, 返回, 输出, 获取, 提供, 说说, 搜索, 筛选,
        筛选出, 筛出, 只看, 汇总, 数一下, 取, 只算, 对比, 比较]
  ask list: [列出, 列, 列举, 罗列, 显示, 展示, 打印]
  asked: [是什么, 是多少, 为多少, 是啥, 是几, 是哪, 是哪里, 怎么样, 如何, 是怎样的, 是什么样的, 什么, 多大, 多高, 是多大, 有多大, 有多高,
          是哪天, 是哪一天, 是什么时候, 在哪, 在哪里, 在哪儿, 是几号]
  asked _ person: [是谁]
  asked list person: [有谁, 都有谁]
  asked list: [有哪些, 是哪些, 有什么, 是哪个, 是哪一个, 有哪几个, 是哪几个, 有哪几种, 有哪几家, 有哪几位, 有哪几笔, 是哪位, 是哪家, 是哪种, 是哪款, 是哪笔,
               是哪一笔, 是哪一种, 是哪一款, 是哪一家, 是哪一位, 都有多少]
  which: [哪, 哪些, 哪个, 哪几, 哪一, 哪一个, 什么, 啥]
  whether: [是否, 是不是, 有没有]
  of: [的]
  with: [有, 拥有, 具有, 带有, 有着, 存在]
  with inner: [其中]
  regardless: [不管, 不论, 无论, 不分, 不限]
  prep: [在, 于, 从, 自, 来自, 由, 位于, 属于, 处于, 向, 跟, 作为, 通过]
  is: [是, 为, 等于, 恰好, 正好, 刚好, 达到]
  named: [叫, 名叫, 叫做, 叫作, 名为, 称为]
  by: [按, 按照, 根据, 依据, 依, 以, 分]
  to: [到, 至]
  and: [和, 与, 及, 以及, 跟, 且, 并且, 并, 而且, 还有, 、, 但, 但是, 而, 连同, 加上]
  or: [或, 或者, 或是]
  stop: [。]
  not: [不, 非, 未, 不是, 从未, 从没, 尚未, 除了, 除, 除去, 排除, 不含, 不包括, 不算, 去掉, 剔除, 除开, 除掉, 刨去, 不计]
  not lacking: [没, 没有, 无, 缺少, 没人, 没有人, 无人]
  lapsed: [过期, 已过期, 已到期, 已经到期, 已经过期, 过保]
  operator *: [乘, 乘以, 乘上, ×, "*"]
  operator /: [除以, ÷]
  operator -: [减, 减去, 减掉, 扣除, 扣掉]
  operator +: [加]
  except: [以外, 之外, 除外, 外, 不算]
  empty: [为空, 是空的, 空白, 缺失, 没填, 未填, 未填写, 没有填, 空]
  empty not: [非空, 不为空]
  each: [每, 每一, 各, 各个, 每个, 每一个]
  respectively: [分别, 各自, 各, 分组, 分类]
  distinct: [不同, 不一样, 不重复, 去重, 各不相同, 不要重复, 不重复的, 去掉重复, 去个重, 去下重, 同一个人只算一次, 每人只算一次, 只算一次, 重复的只算一次, 不重复计算]
  everything: [所有信息, 全部信息, 详细信息, 详情, 明细, 信息, 资料, 所有字段]
  single: [单笔, 单次, 单个, 一次, 一次性, 单张]
  again: [那么, 换成, 再, 然后, 同样]
  again among: [其中, 这些, 那些, 这里面, 他们中, 它们中, 上述]
  again opening: [他, 她, 它, 他们, 她们, 它们, 这个人, 里面, 里头]
  count: [多少, 几, 数一数, 数数]
  count kinds: [多少种, 几种, 多少类, 几类]
  counted: [数, 数量, 数目, 个数, 总数, 总数量, 笔数, 条数, 次数, 家数, 单数, 量, 记录数, 行数, 种数, 计数, 分布]
  counted _ person: [人数, 总人数]
  aggregate sum: [总, 总和, 之和, 合计, 总计, 累计, 求和, 加起来, 加总, 总量, 总额, 总值, 汇总]
  altogether: [一共, 总共, 共, 共计, 合计, 总计, 累计, 加起来]
  aggregate avg: [平均, 平均值, 平均数, 均值, 人均, 平均每笔, 平均每单, 平均每人, 每笔平均, 平均水平, 平均线]
  extreme max: [最大, 最高, 最大值, 最高值, 最好, 最佳, 最强, 峰值, 第一, 第一名, 最靠前, 居首]
  extreme min: [最小, 最低, 最小值, 最低值, 最差, 最弱, 垫底, 最靠后, 倒数第一]
  lofty: [最高, 最低, 最好, 最差, 最靠前, 最靠后, 第一]
  extreme max many: [最多]
  extreme min many: [最少]
  extreme max common: [最常见, 最普遍, 最常用, 最受欢迎, 最热门, 最流行, 最频繁, 最常]
  extreme min common: [最少见, 最不常见, 最罕见, 最冷门]
  extreme max age: [最年长, 最老, 年纪最大, 岁数最大]
  extreme min age: [最年轻, 年纪最小, 岁数最小]
  extreme max time: [最晚, 最新, 最近, 最后, 最迟]
  extreme min time: [最早, 最先, 最久远]
  extreme max price: [最贵, 最昂贵]
  extreme min price: [最便宜, 最廉价]
  extreme max weight: [最重]
  extreme min weight: [最轻]
  extreme min height: [最矮]
  extreme max length: [最长, 最久, 最远]
  extreme min length: [最短]
  extreme max speed: [最快]
  extreme min speed: [最慢]
  extreme max sales: [最畅销, 卖得最好, 卖得最多, 卖的最好, 最好卖, 买得最多, 买的最多, 卖的最多, 卖出最多]
  top max: [前, 排名前, 排前, 排在前]
  top min: [后, 倒数, 排名后]
  than: [比]
  compare >: [大于, 高于, 多于, 超过, 超出, 超, 过, 逾]
  compare <: [小于, 低于, 少于, 不足, 不到, 不满, 未满, 没到, 未到, 没有到, 没达到, 未达到, 不够]
  compare >=: [至少, 最少, 大于等于, 大于或等于, 不少于, 满, 起码, 达到]
  compare <=: [至多, 最多, 小于等于, 小于或等于]
  compare in: [只有, 仅有, 恰好有, 正好有]
  compare > time: [晚于]
  compare < time: [早于]
  compare <= time: [截至, 截止, 截止到]
  bound >=: [以上, 及以上, 或以上, 起]
  bound <=: [以下, 及以下, 或以下, 以内, 之内, 内]
  bound >: [大, 高, 多, 之上, 更大, 更高, 更多]
  bound <: [小, 低, 少, 之下, 更小, 更低, 更少]
  bound > price: [贵, 更贵]
  bound < price: [便宜, 更便宜]
  bound > time: [之后, 以后, 后, 晚, 更晚, 更新]
  filler dated: [新, 新增]
  bound < time: [之前, 以前, 前, 早, 更早]
  bound >= time: [以来, 起, 及以后, 及之后]
  bound <= time: [及以前, 及之前, 为止]
  between: [之间, 间, 介于, 范围内]
  pattern contains: [包含, 含, 含有, 带, 带有, 包括, 里有, 中有, 字母, 单词, 关键字, 关键词, 字符, 写了, 写着, 写有, 提到, 注明, 出现]
  pattern starts: [姓, 开头是, 开头为]
  pattern_after contains: [字, 字样, 这个字, 这个词, 两个字, 二字, 相关, 有关]
  pattern_after starts: [开头, 打头, 为开头]
  pattern_after ends: [结尾, 为结尾]
  sort: [排序, 排列, 排, 排名, 排行, 排个序, 顺序, 排一排]
  direction ascending: [升序, 正序, 递增, 从低到高, 从小到大, 从少到多, 由低到高, 由小到大, 由少到多]
  direction descending: [降序, 倒序, 逆序, 递减, 从高到低, 从大到小, 从多到少, 由高到低, 由大到小, 由多到少]
  direction alphabetical: [字母顺序, 字母序, 字典序, 首字母]
  direction ascending time: [从早到晚, 由早到晚, 从旧到新, 先后]
  direction descending time: [从晚到早, 由晚到早, 从新到旧, 由近到远, 从近到远]
  direction descending price: [从贵到便宜]
  direction ascending price: [从便宜到贵]
  grain year: [年, 年份, 年度]
  grain quarter: [季度]
  grain month: [月, 月份]
  grain day: [天, 日]
  grain year each: [逐年, 历年]
  grain month each: [逐月, 月度]
  unit: [个, 位, 名, 种, 家, 笔, 条, 件, 次, 款, 项, 份, 张, 台, 部, 本, 首, 门, 节, 只, 套, 间, 座, 栋, 所, 辆, 架, 艘, 场, 支, 批, 行, 样, 篇, 封, 块, 瓶,
         箱, 盒, 包, 把, 头, 匹, 颗, 棵, 片, 处, 趟, 班, 届, 集, 期, 户, 单, 条记录, 条数据, 人次, 类, 些, 票, 宗, 起, 桩, 例, 株, 盆, 束, 朵, 尾, 群, 队, 组, 对, 双, 副, 幅, 卷, 册, 则, 段, 章, 道, 题, 轮, 局, 盘, 回, 遍, 番, 堂, 课时, 幢, 扇, 盏, 枚, 粒, 根, 杯, 碗, 袋, 桶, 罐, 列, 节次, 车次, 架次, 场次, 台次, 批次, 员, 口, 只, 顶, 面, 尊, 具, 剂, 通, 手]
  unit _ person: [人, 个人, 号人]
  unit _ score: [分]
  unit _ age: [岁, 周岁]
  unit _ money: [元, 块, 块钱, 美元, 元钱]
  pointer _ age: [多大, 几岁, 多少岁, 多大年纪, 多大年龄, 今年几岁, 今年多大]
  pointer maybe money: [多少钱]
  pointer _ money: [钱, 多少元, 花费, 花销, 开销, 消费, 消费额, 业绩, 生意, 总额, 花了多少钱, 卖了多少钱, 一共多少钱, 总共多少钱, 花了多少, 花钱, 花, 报了多少, 报销了多少]
  pointer _ price: [多贵, 值多少钱, 卖多少钱, 怎么卖, 多少钱]
  pointer _ extent: [多大, 有多大]
  pointer _ height: [多高]
  pointer _ weight: [多重]
  pointer _ length: [多长, 多久, 多远, 多长时间]
  pointer _ place: [哪, 哪里, 哪儿, 哪个地方, 什么地方, 何处]
  pointer _ time: [什么时候, 何时, 哪天, 哪一天, 什么时间, 几号]
  pointer _ person: [谁, 人, 个人, 号人, 哪些人, 师傅, 同事]
  pointer _ name: [叫什么, 叫啥, 叫什么名字]
  pointer _ quantity: [多少件, 多少个, 多少台, 几件, 件数]
  pointer _ sales: [卖了多少, 卖出多少, 卖出了多少, 卖出去多少, 卖掉多少, 买了多少, 销量]
  pointer _ stock: [还剩多少, 剩多少, 还有多少, 还剩几]
  both: [既, 同时, 又]
  unit measure: [年, 个月, 周, 天, 平, 小时, 分钟, 秒, 平方米, 平米, 亩, 升, 度, 层, 楼, 级, 星, 页]
  extreme min sales: [卖得最少, 卖得最差, 最不好卖]
  asked bare: [多少]
  asked name: [叫什么, 叫啥]
  asked amount: [多少钱, 是多少钱, 多少元, 是多少元, 有多少钱]
  bound > weight: [重, 更重]
  bound < weight: [轻, 更轻]
  bound > length: [长, 更长]
  bound < length: [短, 更短]
  bound < age: [年轻]
  bound > age: [年长]
  unit measure weight: [公斤, 千克, 克, 吨, 斤]
  unit measure length: [米, 公里, 千米, 厘米]
  filler suffix: [市, 省, 区, 部, 部门, 地区, 区域, 牌, 品牌, 型, 色, 籍, 级, 等级]
  insert: [新增, 添加, 插入, 增加, 录入, 新建]
  update: [修改, 更新, 更改, 调整, 设置]
  become: [改成, 改为, 改到, 设为, 设成, 设置为, 设置成, 更新为, 更新成, 修改为, 修改成, 更改为, 调整为, 调到, 调成, 调为, 标记为, 变更为]
  delete: [删除, 删掉, 删去, 删, 移除, 清空, 清除, 清掉]
  verb: [住, 居住, 住在, 生活, 工作, 任职, 就职, 上班, 担任, 从事, 负责, 经手, 处理, 管理, 生产, 制造, 制作, 出产, 产, 酿造, 建造, 建, 建成, 建立, 成立, 创建, 创立,
         创办, 开设, 开, 开业, 设计, 开发, 创作, 写, 撰写, 编写, 出版, 发行, 发布, 发表, 上映, 播出, 播放, 演唱, 唱, 演, 出演, 执导, 使用, 用, 采用, 提供, 供应, 供货,
         请, 管, 留, 截止, 拉, 坐, 进, 供, 联系, 做, 花, 花掉, 用掉, 支出, 报销, 产生, 发生, 贡献, 带来, 获得, 得到, 取得, 收到, 拿, 拿到, 接受, 接,
         签, 参加, 参与, 加入, 报名, 注册, 登记, 选, 选修, 修, 上, 学, 学习, 就读, 读, 教, 讲授, 任教, 授课, 举办, 举行, 主办, 存放, 存储, 保存, 放, 分布, 涉及, 覆盖,
         包含, 包括, 出现, 代表, 表示, 指, 经营, 运营, 养, 效力, 雇佣, 雇用, 聘用, 招, 入职, 出生, 归, 归属, 隶属, 坐落, 设在, 访问, 提交, 申请, 列出,
         持有, 配备, 安排, 分配, 收录, 收, 说, 讲, 带, 带领, 指导, 考, 上演, 演出, 种植, 养殖, 饲养, 驾驶, 乘坐, 借, 借阅, 租, 预订, 预约, 入住, 就诊, 治疗, 承担, 承办, 组织, 领导, 主持, 拍, 拍摄, 录制, 获, 赢, 赢得, 投资, 资助, 赞助, 生长, 流经, 经过, 途经, 开往, 飞往, 到达, 出发, 停靠, 安装, 搭载, 装, 填, 填写, 记, 录, 报, 缴, 交, 挣, 赚, 达成, 开出, 发, 发出, 排在, 排名, 名列, 呆, 待, 服务, 设有, 下设, 下属, 管辖, 对应着, 总结, 发往, 送往, 运往, 寄往, 销往, 前往, 送, 跑, 办, 办理]
  verb remaining: [剩, 剩下, 剩余]
  verb dealing: [买, 购买, 采购, 订购, 订, 下, 卖, 卖出, 卖出去, 售出, 销售, 出售, 成交, 消费, 开单, 出单]
particles: [了, 过, 着, 得, 出, 来, 去, 给, 下, 上, 里, 中, 内, 都, 们]  # these add nothing to the word before them
states: [除, 掉, 剔, 忽略, 取消, 退, 拒, 驳, 撤, 废, 删, 失, 败, 丢, 损, 坏, 欠, 逾, 延, 迟, 超, 缺, 漏, 错, 停, 关, 结, 完, 终, 离, 辞, 死, 亡, 批, 审, 签收, 通过, 及格, 付,
         投诉, 违, 罚, 续, 升, 降, 涨, 跌, 增, 减, 亏, 盈, 赢, 输, 胜, 喜, 爱, 推荐, 需, 应, 计划, 预计, 打算, 重复, 占, 促销, 打折, 加急, 在职, 毕业]
# What a cell may say, where the question says the key: 报废 for 已报废. `_` is the word itself.
cell_forms:
  _: [已_, _中, _部, _类, _市, _省, _区, _费]
  已经_: [已_]
  已_: [_]
  正在_: [_中]
  在_: [_中]
  没_: [未_, 待_]
  没有_: [未_, 待_]
  未_: [待_]
  待_: [未_]
  等待_: [待_]
bare_numbers: {百: 100, 千: 1000, 万: 10000, 百万: 1000000, 千万: 10000000, 亿: 100000000}  # 过万
inclusive: [含, 包含, 包括]
aspects: [过, 了]
shares: {半: 2, 成: 10}
spans: {年: [12, 0], 个月: [1, 0], 周: [0, 7], 天: [0, 1]}
confirm: [确认, 确定]
cancel: [取消, 算了]
column_scales: {万元: 10000, (万): 10000, 亿元: 100000000, (亿): 100000000, 千元: 1000}

names:
  skipped: [的, 已, 是否, 是否有, 所在, 所属, 参考, 被]
  weightless: [信息, 清单, 列表, 记录, 表, 数据, 明细, 所有, 其他, 台账, 当前, 现有]
  asking: [是否, 有无]
  done: [已]
  noun_endings: [子]  # 单子 for 运单
  charges: [费, 金, 款, 租]
  affixes: [人, 员, 者]
  qualifiers: [安全, 最低, 最高, 预估, 预计, 计划, 目标, 预算, 回款, 已付, 进价, 定额, 标准]
  units: [万元, 元, 小时, 分钟]
  periodic: [年度, 年薪, 月薪, 时薪]
  people: [员工, 人员, 学生, 成员, 会员, 教师, 老师, 患者, 读者, 职工]
  of_people: [姓名, 性别]
  births: [出生, 生日]
  states: [状态, 结果, 进度]
  # Events with a date of their own, which no other date can stand in for.
  moments: [出生, 入职, 离职, 转正, 退休, 毕业, 成立, 开业, 截止, 到期, 结束, 完成, 到达, 到货, 签收, 发货, 付款, 收款, 回款, 退款, 退货, 归还, 审批, 批准, 上架, 下架,
            报废, 生产, 出厂, 入住, 退房, 出院]
  pursuits: [工作, 上班, 学习, 居住, 服务]  # 工作天数 are not just any days
  duties: [负责, 管, 管理, 经手, 处理, 做, 办, 带, 接, 联系]  # what any person in charge does
  occasions: [人次, 笔, 单, 次, 条, 张, 回, 趟, 种, 类, 款, 家]
  events: [笔, 单, 次, 回, 趟]
  ongoing: [中]
  single_rows: [笔, 单, 次, 条, 张]
  times_over: [次, 回, 趟]
  quantities: [数量, 件数, 销量, 册数]
  prices: [单价, 售价, 定价, 价格]
  amounts: [金额, 总价, 总额, 小计, 销售额, 额, 实付, 合计]
  discounts: [折扣, 优惠]
  line_totals: [金额, 总价]
  generic: [编号, 代码, 号, 号码, 名称, 名, 名字, 姓名, 日期, 时间, 类型, 描述, 数, 数量, 总数]
  ids: [编号, 代码, 编码, 号, 号码, 代号]
  row_numbers: [序号, 行号]
  labels: [名称, 名字, 姓名, 名, 标题, 全称, 品名, 题目]
  family_names: [姓氏, 姓]
  given_names: [名字, 名]
  person_endings: [人, 员, 者, 师, 手, 经理, 主管, 销售, 导演, 教练, 医生, 工]
  descriptions: [描述, 说明, 详情, 详细, 简介]
  times: [年, 年份, 年度, 日期, 时间]
  days: [日, 天, 月]
  ranks: [排名, 名次]
  additive: [金额, 销售额, 销量, 数量, 收入, 支出, 费用, 利润, 成本, 总额, 总价, 额, 营收, 工时, 运费, 件数, 库存, 小计, 实付, 费, 量, 天数, 时长, 原值, 合计, 奖金, 扣款, 里程]
  cumulative: [销售额, 销量, 营收]
  not_additive: [单价, 价格, 率, 平均, 比例, 最高, 最低]
  not_flags: [性别, 编号, 数量, 数]
  affirmative: [是, 有, √]
  negative: [否, 无, ×]

messages:
  row: "{cells}"
  cell: "{name}：{value}"
  rows: "共 {count} 行：{preview}"
  more: "{preview}……"
  nothing: 没有符合条件的记录。
  count: 数量
  count_of: "{name}个数"
  sum_of: "{name}合计"
  avg_of: 平均{name}
  max_of: 最大{name}
  min_of: 最小{name}
  year: 年份
  quarter: 季度
  month: 月份
  day: 日期
  read_as: “{words}”按 {name} 理解
  in_unit: "{name} 的单位是{unit}"
  only_present: 在 {name} 中没有记录的分组不计入
  set_aside: “{words}”只当作联系前后两者的动词，没有用作筛选条件
  mixed: "{name} 中有不是数字的单元格，因此按文本处理，不能求和或比较大小。"
  compared: 与 {other} 比较的是 {name}
  row_by: 按 {cells} 找到这一行
  ignored: 这些词在表中没有对应，已略过：{words}
  kept: 沿用了上一个问题对 {names} 的条件
  stray_alias: "columns.data.aliases：“{key}”不是现有的表或列，它的别名不起作用。最接近的有：{options}。"
  not_admin: 只有管理员密钥可以修改数据，没有做任何修改。
  summed: "{name} 按合计计算"
  truncated: 只给出前 {count} 行（columns.data.max_rows）。
  tied: 还有记录与最后一行并列。
  unplaced: 找不到与“{words}”对应的列或值。是指 {options} 中的一个吗？
  unclear: 无法把这个问题转成一条查询。最接近的列有：{options}。
  ambiguous: 这个问题有不止一种理解。你指的是哪一个：{options}？
  too_slow: 查询超过时限，已停止（columns.data.timeout）。
  failed: 数据库报错：{cause}
  unreachable: 无法读取数据源 {name}：{cause}
  read_only: "{name} 是只读的，没有做任何修改。如需修改，请在 columns.data 中把它设为可写。"
  insert: 将向 {table} 插入 1 行
  update: 将修改 {table} 的 {count} 行
  delete: 将删除 {table} 的 {count} 行
  confirm: "{action}：{statement}。要执行请回复“确认 {code}”。"
  untouched: 没有符合条件的记录，无需修改。
  written: 已执行，{table} 有 {count} 行改动。
  cancelled: 已取消，没有做任何修改。
  expired: 确认码不存在、已用过或已过期，没有做任何修改。
  outdated: 数据在此期间已经变化，没有做任何修改。请重新提出。
