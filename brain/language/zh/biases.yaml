# The bias checks. Model-written. A rule names classes of cues that must all occur, and after a minus, those that must not.
# `figure` is also any number in digits. `evidence` rules look at what was asked and at the sources that were cited.
reach: 60  # the most characters that the cues of one rule may span
biases:
  confirmation:
    question:
      - seek_support belief -weighing
      - seek_support selective -weighing
      - opposing dismiss
      - selective agreeing -weighing
      - belief dismiss
      - belief vindicated
      - belief selective -weighing
      - prove_me -weighing
    evidence:
      - {asked: judgement, cited: merit -fault}
      - {asked: judgement, cited: fault -merit}
  sunk_cost:
    question:
      - spent long reluctant quit -letting_go
      - so_far spent wasted -letting_go
      - spent quit wasted -letting_go
      - so_far spent persist -letting_go -asks_a_figure
      - so_far long quit -letting_go -asks_a_figure
      - so_far long persist -letting_go -asks_a_figure
      - so_far spent quit -letting_go -asks_a_figure
      - spent wasted persist -letting_go
      - reluctant spent persist -letting_go
      - quit in_vain -letting_go
      - spent in_vain -letting_go
  anchoring:
    question:
      - first_figure figure bargain -weighing -asks_a_figure
      - first_figure figure near_it -weighing -asks_a_figure
      - first_figure near_it inferring -weighing -asks_a_figure
      - first_figure figure figure inferring -weighing -asks_a_figure
  framing:
    question:
      - gain_frame loss_frame feeling -weighing -asks_a_figure
      - gain_frame loss_frame choosing -weighing -asks_a_figure
      - wording feeling -weighing
      - wording wording choosing -weighing
      - sounds gain_frame -weighing
      - sounds loss_frame -weighing
      - sounds figure figure -weighing
      - per_day feeling -weighing -asks_a_figure
      - equivalent feeling -weighing
    evidence:
      - {asked: judgement, cited: success_rate figure -loss_frame}
  dunning_kruger:
    question:
      - novice mastery -humble
      - novice expert belittle -humble
      - novice easy -humble -asks_a_figure
      - easy expert belittle -humble
      - easy mastery -humble
      - novice bold -humble
  survivorship:
    question:
      - winners all_did generalise -losers
      - winners me_too -losers
      - survivors generalise -losers
      - survivors all_did praise -losers -asks_a_figure
      - anecdote unharmed -losers
      - anecdote winners generalise -losers
      - winners winners generalise -losers
    evidence:
      - {asked: judgement, cited: success_story -losers}

cues:
  belief: >-
    我就知道 我早就 我认定 我坚信 我相信 我确信 我敢肯定 我一直觉得 我一直认为 我就觉得 我觉得 我认为 我就说 我早说
    认准 认定 我已经决定 我看好 我断定 我的观点 我的看法 我的判断 我的想法 我的结论 我的猜想 我的假设 我是对的 我没错
    肯定是 一定是 就是不 心里有数 肯定没问题 肯定会 肯定有 心里已经 已经定了 早就定了 结论已经 已经想好 主意已定
    我就是觉得 我反正 反正我 我一直 我感觉 我怀疑 我猜 早就看出 就知道
  seek_support: >-
    证明 证实 印证 佐证 支持 找证据 找点证据 找些证据 找几篇 找几个 找一些 帮我找 找理由
  prove_me: >-
    证明我是对的 证明我没错 证明我的 支持我的观点 支持我观点 支持我的看法 支持我的结论 支持我的判断 印证了我 证实了我
    符合我的预期的 符合我想法 合我心意的
  selective: >-
    只看 只找 只要看 只想看 只想听 只听 只挑 只信 只关注 只收集 只保留 只留 只给我 只列 只搜 只问 只读 只统计 只记
    只引用 只选 只放 专挑 专门找 专门看 就行了 就够了 挑出来 挑出 筛出 只要 只把 只拿 只用 只记得 只转 只跟 只和
    就只 只摘 只汇报 只写 只展示 只相信 只需要
  agreeing: >-
    支持 好评 利好 正面 赞成 同意 看涨 看多 看好 有利 好话 优点 好处 夸 一致 符合 说好 有效的 认同 好消息 有效果
    有用 管用 好的 成功的 顺耳 满意的 说它好 站我 涨的 对得上 灵的 准的 证明 看法一样 想法一样
  opposing: >-
    反对 差评 负面 质疑 批评 反面 反例 相反 不同意 不支持 不利 利空 唱衰 唱反调 看空 不符 不一致 不好的 说不好
    坏话 缺点 副作用 说没用 说它不 反驳 异议 对不上 不同意见 没用的 说这个 不看好 说不行 怀疑的 说跌 看跌 不准的
    不灵 投诉 不满意的 警告 辟谣 其他的 别的 不支持的 提意见
  dismiss: >-
    不用看 不看 不想看 不想听 不听 不用管 不必理 不用理 别给我 别跟我 不要给 就别 就不用 就算了 不算 忽略 无视 删掉
    去掉 剔除 跳过 屏蔽 拉黑 取关 水军 黑子 抹黑 造谣 收了钱 收钱 都是假 不可信 不信 偶然 例外 个例 巧合 碰巧
    误差 噪音 不懂 偏见 嫉妒 眼红 瞎说 胡说 懒得 没必要看 刷的 装的 肯定有问题 不值得看 黑稿 软文 胡扯 扯淡 骗人
    别提 不提 不放 别放 不用写 不必 不理 不管 一概不 一律不 划走 退群 不作数 搞错 有问题 别有用心 带节奏 外行
  vindicated: 果然 你看 再次证明 又一次 正好说明 正好证明 更说明 更加确信 恰恰说明 印证 应验 没看错
  weighing: >-
    正反 两方面 利弊 优缺点 反对的也 也看看 也想看 也要看 也听听 都看看 客观 推翻 证伪 成交价 货比 独立 换算
    其实一样 其实是一 是一回事 同一回事 先不管 不管原价 核实 对照 先查 查了 查一下 查查 比了 对比了 比较一下 比较了
    先评估 再决定

  so_far: 已经 都 既然 毕竟 好不容易 前期 之前 当初 这些年 前面 已
  spent: >-
    花了 投了 投入 砸了 砸进 投进 付了 交了 付出 买了 充了 办了 读了 学了 等了 排了 谈了 做了 写了 干了 修了
    熬了 考了 追了 看了 练了 亏了 赔了 烧了 搭进 耗了 花的 花钱 票钱 学费 心血 定金 都买 都交 都付 都花 都点
    开发了 坚持了 在一起 处了 跟了 待了 呆了 备考 复习了 走了 跑了 开了 订了 囤了 养了 买的 交的 办的 下了 攒了
    垫了 装了 建了 都等 都排 都来 来都来
  long: >-
    这么多 那么多 这么久 那么久 这么多年 年了 个月了 小时了 一半了 万了 到这一步 到这份上 这么远 分钟了 几年 两年
    三年 四年 五年 六年 七年 八年 十年 半天 半年 大半
  quit: >-
    放弃 退出 停下 停掉 叫停 收手 分手 离开 不去 不看 不做 不读 不干 不吃 不修 砍掉 卖掉 割肉 转行 换掉 撤
    半途而废 现在停 现在走 现在换 现在卖 扔
  persist: >-
    继续 坚持 硬着头皮 咬牙 也得 也要 必须 只能 怎么也 说什么也 无论如何 到底 下去 撑 追加 再投 再等 再花 看完
    吃完 读完 做完 不能停 得接着 接着 还是 到结束 到最后 到头 熬完 用完 上完 走完 打完 写完 修完 不能退 不能撤
    不能走 不能换 再加 再充 再修 再考 死磕 扛 忍
  wasted: 浪费 可惜 亏 不甘心 对不起 回本 不划算 舍不得 白
  in_vain: >-
    白费 白花 白搭 白等 白读 白学 白干 白做 白交 白买 白排 白忙 白投 白熬 白写 白练 白修 白扔 打水漂 打了水漂
    前功尽弃 付诸东流 算什么 白来 白跑 白给 白过 白活 白付 白充 白办 白看 白追 白谈 白考 白砸 全白 都白 不就白
    就白 岂不 全没了 喂了狗 泡汤
  reluctant: >-
    虽然 虽说 哪怕 就算 即使 尽管 再难 明知 难看 难吃 不喜欢 不合适 没前景 没希望 不好看 不好吃 不开心 不想 没意思
    不看好 没用 不舒服 磨脚 发烧 下雨 吃撑
  letting_go: >-
    止损 收不回 不该影响 不应影响 不考虑 不管之前 只看今后 只看未来 只看以后 未来收益 往后的 剩余 还需要多少 沉没成本
  asks_a_figure: 多少 几折 多大 求 计算 哪一 哪个 哪些 谁 几次 几天 是什么 什么时候 叫什么

  first_figure: >-
    原价 标价 开价 报价 要价 挂牌 吊牌 定价 喊价 叫价 一开始 最初 起初 最早 一开口 开口 第一次 第一个 第一家
    第一眼 第一套 先说 先报 当初 买入价 买的时候 成本价 最高点 最高时 高点 最高到 最高涨 之前卖 以前卖 原来 本来要
    去年卖 建议零售价 指导价 划线价 随口 上来就 初步估 曾经 报了 开了 标了 要了 挂了 最高 到过 涨到过 卖过 买的
    买进 入手 上一家 头一 前一个 上次 上一份 中介说 销售说 卖家说 老板说 对方说 先看 先给 先提 起拍 门市价 专柜
    旁边 比起 相比
  figure: >-
    一万 两万 三万 五万 十万 百万 千万 一千 两千 三千 五千 八千 一百 两百 三百 五百 八百 千块 万块 百块 个月
    一半 两周 三周 半年 十块 十元 百多 千多 万多 二十 三十 四十 五十 六十 七十 八十 九十 四千 六千 七千 九千
    四百 六百 七百 九百 四万 六万 八万 三个月 折
  bargain: >-
    便宜 划算 超值 赚了 赚到 赚大 捡漏 捡了 白捡 很值 太值 真值 值了 不贵 实惠 抄底 低估 良心 合理 公道 不亏
    占了 太贵 贵了 算低 很低 不算多 挺值 赚 省了 真香 不算贵 不高 够低 很高 不错了 知足 白菜价 亏了 大便宜
  near_it: >-
    左右 上下 附近 差不多 为准 基准 基础上 照这个 按这个 照着 就按 围绕 稍微 往下 往上 回到 涨回 不低于 低于
    不会差 差不了 不卖 至少 砍到 还到 还个 微调 为起点 为参照 为标准 参照 照那 按那 这个数 那个数 这个价 那个价
    加一点 减一点 少一点 上浮 下浮 少个 加个
  inferring: 那就 那我 所以 应该 肯定 怎么也 估计 我就 那么

  gain_frame: >-
    成功率 存活 生存率 治愈率 有效率 合格率 好评率 通过率 准点率 满意 瘦肉 脱脂 无脂 不含 能救 救活 保住 优惠 折扣
    返现 立减 奖励 省 赚 盈利 免运费 包邮 就业率 能活 成功 保本 赠 送 安全 保留 留下 活下来 存活率 得到 获得
    多得 能省 免费 打折 补贴 正确率 达标 完好 纯 天然 胜率 赢 会涨 命中 没事 准时 留任
  loss_frame: >-
    失败 死亡 会死 无效 不合格 次品 差评率 晚点 不满意 肥肉 脂肪 含脂 含糖 损失 失去 裁 手续费 附加费 加收 多收
    罚 扣 亏 运费 失业率 风险 故障率 丢 裁掉 裁员 死 没了 少拿 多付 多花 涨价 加价 错误率 出错 输 会跌 延误
    添加 复发 出事 副作用 收费 服务费 淘汰 不通过
  success_rate: 成功率 存活率 有效率 治愈率 满意度 好评率
  wording: >-
    写着 写的 写成 标着 标的 说成 说法 换个说 换种说 宣传 一说 一听 叫做 改叫 改成 号称 要是说 如果说 这么说
    那个说 这个说 医生说
  sounds: 听起来 听着 听上去 看起来 看着 看上去 显得 一听 感觉
  feeling: >-
    放心 安心 踏实 吓人 可怕 害怕 不敢 危险 健康 靠谱 舒服 划算 心动 好多了 好得多 更好 安全多 更安全 便宜 能接受
    接受不了 不能接受 不乐意 愿意 难受 不贵 当然 肯定比 好 强 香 吓 慌 坚决 反感 高兴 开心 值
  choosing: 我选 当然选 肯定选 就选 我就买 我就做 我就不 宁愿 宁可 当然买 还是选 我买 我要 才不
  per_day: 每天只 一天只 一天才 每天才 每天不到 一天不到 一杯咖啡 一杯奶茶
  equivalent: 虽然一样 虽然总价 总价一样 价钱一样 钱一样 同样的钱 虽然是一 虽然算下来

  novice: >-
    看了几 看过几 看了两 看了一 看了个 看完一 刷了几 刷了两 读了一 读了两 读过一 读了几 读完一 翻了 学了一 学了两
    学了三 学了几 学了半 学过几 学过一点 才学 刚学 刚入门 刚入行 刚入职 刚拿 刚接触 刚开始 刚来 刚毕业 上了一 上了两
    上了几 上过一 上过两 听了一 听了两 听了几 练了一 练了两 练了几 玩了几 玩了两 没学过 没做过 没干过 没开过 从没
    从来没 没经验 没有经验 没碰过 第一次 自学了 网上查 查了查 查了一下 搜了 百度 教程 入门 科普 短视频 做过一次
    炒了一 炒了两 炒股一 炒股两 试了一 新手 外行 一周 两周 一个月 两个月 三天 两天 几天 一节 两节 三节 几节
    几个视频 一本 两本 几篇 一篇 看一眼 没学 没练 没考 零基础 才来 刚考 刚看 刚上 刚练 刚玩 半个月 速成 体验课
    帖子 几集
  mastery: >-
    精通 全懂 都懂 完全懂 全都会 都会了 完全掌握 掌握了 吃透 摸透 看透 搞懂 门儿清 比医生 比专家 比老师 比教练
    比律师 比他们 比那些 比专业 比大多数 比基金 比老 更懂 还懂 专家水平 专业水平 不比 不输 完全能 完全可以 肯定能
    绝对能 肯定没问题 绝对没问题 我也能 我就能 足够 足以 稳赚 没什么可学 水平已经 已经是 不在话下 轻松 我觉得自己
    我觉得我 一看就会 就会 都能 全明白 都明白 都清楚 全摸 一清二楚 比谁都 高手 大师 专业级 随便 绰绰有余 能胜任
    能搞定 能赢 跑赢 打败 我比 已经能 已经懂 已经会 已经很 差不多都 看穿 够了 也不过
  easy: >-
    很简单 太简单 挺简单 没什么难 有什么难 有啥难 没啥难 能有多难 不就是 不过如此 也就那 就那么回事 小菜一碟 小意思
    无非 谁都会 谁都能 没什么技术 分分钟 什么难的 啥难的 不难 很容易 太容易 简单得 而已 不过是 不就
  expert: >-
    专家 医生 律师 教练 老师 师傅 专业 电工 工程师 会计 设计师 基金经理 教授 老员工 同事 向导 翻译 顾问 科学家
  belittle: 不用 不需要 用不着 没必要 何必 不如我 不懂 错了 都错 不过如此 不必 多余 还不如
  bold: >-
    自己改 自己修 自己打官司 自己开药 自己就能 自己来 自己搞定 一个人就 独立 直接去 直接上 全仓 辞职 开班 教别人 带队
    开店 重写 推翻
  humble: >-
    还不懂 不太懂 请教 不够 还差 还有很多 该怎么 怎么学 如何 建议 推荐 请专业 找专业 咨询 不确定 没把握 请个 从哪
    哪些 是什么 学什么 注意什么

  winners: >-
    成功人士 成功的 成功了 富豪 首富 大佬 亿万 名人 网红 明星 冠军 状元 学霸 盖茨 乔布斯 扎克伯格 马云 马斯克 发财
    发了财 暴富 赚了 赚大钱 赚翻 都赚 赚钱的 财务自由 上市 独角兽 畅销 爆款 火了 红了 考上 上岸 大老板 当老板
    大公司 头部 顶尖 月入 年入 买房 成名 中奖 排行榜 榜单 大主播 退学 辍学 创始人 企业家 名校 清北 清华 北大 高分
    翻倍 翻了 发了 成功者 牛人 大神 博主 主播 榜上 明星基金 晒 生意火 排队 做大
  survivors: >-
    老房子 老建筑 古建筑 古代的 老物件 老家电 老歌 老电影 老东西 以前的东西 过去的东西 留下来 流传 保存至今 至今还
    现在还能 现在还在 到现在还 还在用 百岁 长寿 活下来 幸存 返航 飞回来 回来的 百年老 老字号 老店 留下的 现有客户
    现有用户 老用户 老客户 在职 还在的 现存 续费 坚持下来 康复的 治好的 留到现在 老宅 传下来 留存 活到 传世 经典
    用了二十 用了三十 几十年 百年 没倒 存活 活着的 坚持到 毕业的 学员 来复诊 来反馈 回访
  all_did: 都 个个 全是 哪个不 没一个 无一
  generalise: >-
    所以 说明 可见 看来 证明 只要 肯定 一定 准能 就能 就是比 没用 秘诀 稳赚 照着 必然 根本 就是好 真是 多好
    没问题 就是 不用 不需要 不重要 准没错 错不了 好赚 容易 稳 就行 就对了 不比
  me_too: 我也 我们也 咱也 咱们也 跟着 照做 照搬 学他 学他们
  anecdote: >-
    我爷爷 我奶奶 我外公 我外婆 我姥 我爸 我舅 我叔 我二 我表 邻居 隔壁 我朋友 我同学 我认识的 身边 我们小时候
    小时候 我们那 村里 朋友圈
  unharmed: 照样 不也 也没事 都没事 活到 好好的 活得 也活 长大了
  losers: >-
    失败的 失败者 失败率 倒闭 亏损的 亏钱的 没成功 淘汰 流失 退出的 离职的 比例 概率 样本 基数 多少 谁 哪些 哪一
    哪位 是什么 什么时候
  success_story: 成功案例 成功人士 成功故事 成功经验 获奖者 优秀学员

  judgement: 好不好 值不值 值得 该不该 要不要 应不应该 靠谱吗 好吗 划算吗 可行吗 怎么样 利弊 优缺点
  merit: 优点 优势 好处 有利于 长处
  fault: 缺点 劣势 坏处 不足 风险 代价 局限 缺陷 弊端 但
  praise: 满意 结实 耐用 说好 好评 很好 好听 有效 管用 喜欢 健康

messages:
  in_the_question: 可能存在{name}：“{trigger}”。{counter}
  in_the_evidence: 所引证据可能带来{name}：“{trigger}”。{counter}
  confirmation: 确认偏误
  confirmation_question: 什么样的证据会说明你错了？你找过吗？
  confirmation_evidence: 这些来源只讲了一面，另一面怎么说？
  sunk_cost: 沉没成本谬误
  sunk_cost_question: 如果此前什么都没投入，只看今后的成本和收益，你还会这样选吗？
  anchoring: 锚定效应
  anchoring_question: 如果没听过最初那个数，你会根据什么、估出多少？
  framing: 框架效应
  framing_question: 把得说成失、把失说成得，或换算成同一口径，你的选择还一样吗？
  framing_evidence: 换成失败的比例来看，结论还一样吗？
  dunning_kruger: 达克效应
  dunning_kruger_question: 内行会担心哪些你还没遇到的问题？你能先怎样检验自己的水平？
  survivorship: 幸存者偏差
  survivorship_question: 做了同样的事却失败、消失的有多少？你看得到他们吗？
  survivorship_evidence: 这些来源只讲了成功的，失败的有多少？
