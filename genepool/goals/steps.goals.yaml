# The steps that the bundled goals are made of. Model-written. docs/reasoning.md describes the format.
steps:
  # These go to a column.
  definition: {label: [是什么, What it is], cognitive: recall, tool: fact, ask: ["什么是{subject}", "What is {subject}?"]}
  causes: {label: [可能的原因, Likely causes], cognitive: analyse, tool: reason, ask: ["{subject}是什么原因", "What causes {subject}?"]}
  effects: {label: [后果, Consequences], cognitive: analyse, tool: reason, ask: ["{subject}会导致什么", "What does {subject} lead to?"]}
  formula: {label: [公式, Formula], cognitive: apply, tool: formula, ask: ["{subject}的公式", "What is the formula for {subject}?"]}
  figures: {label: [数据, Figures], cognitive: analyse, tool: data, ask: ["{subject}", "Show {subject}"]}

  # These quote what is said about the subject with one of the words, or under a heading that has one.
  symptoms: {label: [现象, Symptoms], cognitive: understand,
             look_for: [现象, 症状, 表现为, 征兆, 迹象, symptom, sign of, shows as, appears as]}
  checks: {label: [逐项排查, What to check], cognitive: apply, lists: true,
           look_for: [排查, 检查, 诊断, 故障排除, 查看, check, inspect, diagnose, troubleshoot, troubleshooting]}
  remedy: {label: [处理, Remedy], cognitive: apply,
           look_for: [处理, 解决, 修复, 措施, 应立即, 应停, 应先, 应及时, 更换, 清洗, 清理, 重启, 对策, remedy, fix, solution, resolve, replace,
                      clean, restart, repair, action, should be]}
  prevention: {label: [预防, Prevention], cognitive: create,
               look_for: [预防, 防止, 避免, 减轻, 防范, prevent, prevention, avoid, protect against, mitigate, reduces]}
  verification: {label: [验证, Verification], cognitive: evaluate,
                 look_for: [验证, 验收, 复测, 试运行, 试车, verify, verification, confirm, acceptance, test run, retest]}
  mechanism: {label: [原理, How it works], cognitive: understand,
              look_for: [原理, 机制, 通过, 依靠, 利用, 因为, principle, mechanism, works by, because, by means of, relies on]}
  composition: {label: [组成, Parts], cognitive: understand,
                look_for: [组成, 构成, 包括, 分为, 结构, consists of, comprises, made up of, components, divided into, structure]}
  uses: {label: [用途, Uses], cognitive: understand,
         look_for: [用途, 用于, 用来, 适合, 适用, 应用, used for, used to, used in, suits, suited to, suitable, application]}
  example: {label: [例子, Example], cognitive: understand, look_for: [例如, 比如, 示例, 举例, for example, for instance, such as, example]}
  advantages: {label: [优点, Advantages], cognitive: evaluate,
               look_for: [优点, 优势, 好处, 长处, advantage, benefit, pros, strength]}
  drawbacks: {label: [缺点, Drawbacks], cognitive: evaluate,
              look_for: [缺点, 劣势, 不足之处, 局限, 弊端, 坏处, 代价, disadvantage, drawback, cons, limitation, weakness, downside]}
  alternatives: {label: [替代方案, Alternatives], cognitive: evaluate,
                 look_for: [替代, 代替, 备选, 相比, 区别, alternative, instead, unlike, compared with, whereas]}
  requirements: {label: [要求, Requirements], cognitive: analyse,
                 look_for: [要求, 需求, 必须, 条件, 应满足, 须, requirement, must, shall, prerequisite, requires]}
  limits: {label: [限值, Limits], cognitive: analyse,
           look_for: [不得超过, 不超过, 不得低于, 不得小于, 不小于, 上限, 下限, 最大, 最高, 额定, 技术参数, at most, at least, maximum, minimum, limit,
                      rated, rating, specification]}
  design: {label: [设计要点, Design rules], cognitive: create, look_for: [设计, 方案, 架构, 布局, design, architecture, layout]}
  selection: {label: [选用依据, How to choose], cognitive: evaluate,
              look_for: [选型, 选用, 选择, 推荐, 宜用, choose, choosing, select, selection, recommended, sizing]}
  preparation: {label: [准备, Preparation], cognitive: apply,
                look_for: [准备, 之前, 前应, 前必须, 前须, 前请, 事先, 提前, preparation, prepare, before, prerequisite, in advance]}
  procedure: {label: [步骤, Steps], cognitive: apply, lists: true, look_for: [步骤, 流程, 操作方法, steps, procedure, instructions]}
  precautions: {label: [注意事项, Precautions], cognitive: evaluate,
                look_for: [注意, 警告, 禁止, 严禁, 切勿, 不得, caution, warning, never, do not, must not, precaution]}
  installation: {label: [安装, Installation], cognitive: apply, look_for: [安装, 部署, 接线, install, installation, mount, deploy, deployment]}
  settings: {label: [设置, Settings], cognitive: apply, look_for: [配置, 设置, 设定, 默认, configure, configuration, setting, default]}
  upkeep: {label: [保养项目与周期, Tasks and intervals], cognitive: apply,
           look_for: [保养, 每天, 每日, 每周, 每月, 每季度, 每年, 定期, maintenance, daily, weekly, monthly, annually, every]}
  rollback: {label: [回退, Way back], cognitive: create, look_for: [回滚, 回退, 恢复, 还原, roll back, rollback, restore, revert]}
  backup: {label: [备份, Backup], cognitive: apply, look_for: [备份, 快照, backup, back up, snapshot]}
  compatibility: {label: [兼容性, Compatibility], cognitive: analyse, look_for: [兼容, 不支持, 废弃, compatible, compatibility, deprecated, unsupported]}
  migration: {label: [迁移与升级, Moving over], cognitive: apply, look_for: [迁移, 升级, 切换, migrate, migration, upgrade, switch over]}
  implementation: {label: [实现, Implementation], cognitive: create,
                   look_for: [实现, 算法, 代码, 调用, 接口, implement, implementation, algorithm, code, call, interface]}
  complexity: {label: [开销, Cost in time and memory], cognitive: analyse, look_for: [复杂度, 开销, 耗时, complexity, overhead]}
  pitfalls: {label: [易错之处, Pitfalls], cognitive: evaluate,
             look_for: [最坏, 退化, 陷阱, 常见错误, 边界, 溢出, worst case, pitfall, degrade, edge case, common mistake, overflow]}
  conventions: {label: [规范, Conventions], cognitive: evaluate,
                look_for: [规范, 标准, 约定, 规定, 准则, convention, standard, guideline, policy, rule]}
  threats: {label: [威胁, Threats], cognitive: analyse,
            look_for: [攻击, 漏洞, 威胁, 窃听, 篡改, 泄露, attack, vulnerability, threat, eavesdropping, tampering, breach]}
  access: {label: [认证与权限, Authentication and access], cognitive: evaluate,
           look_for: [认证, 权限, 密码, 授权, 访问控制, authentication, permission, password, authorisation, authorization, access control]}
  encryption: {label: [加密, Encryption], cognitive: evaluate, look_for: [加密, 证书, 密钥, encrypt, encrypted, encryption, certificate]}
  records: {label: [记录与监控, Records and monitoring], cognitive: evaluate,
            look_for: [日志, 记录, 监控, 审计, 留存, 存档, log, logged, record, monitor, monitoring, audit, retain]}
  tests: {label: [测试项目, What to test], cognitive: create, look_for: [测试, 试验, 检验, 用例, test, tested, testing, test case]}
  criteria: {label: [合格标准, Pass criteria], cognitive: evaluate,
             look_for: [合格, 通过标准, 判定, 允许误差, 指标, pass, criteria, tolerance, threshold, target]}
  bottlenecks: {label: [瓶颈, Bottlenecks], cognitive: analyse,
                look_for: [瓶颈, 变慢, 减慢, 损耗, 取决于, bottleneck, slow, slows, loss, depends on]}
  improvements: {label: [改进办法, Improvements], cognitive: create,
                 look_for: [优化, 提高, 改进, 改善, 节省, optimise, optimize, improve, speed up]}
  costs: {label: [费用, Cost], cognitive: evaluate, look_for: [费用, 成本, 价格, 预算, 售价, cost, price, budget, fee]}
  hazards: {label: [危险, Hazards], cognitive: analyse,
            look_for: [危险, 风险, 危害, 有毒, 剧毒, 可燃, 易燃, 隐患, hazard, risk, danger, dangerous, toxic, flammable]}
  protection: {label: [防护, Protection], cognitive: apply,
               look_for: [防护, 佩戴, 护目镜, 手套, 屏蔽, 通风, protective, wear, goggles, gloves, shielding, ventilation]}
  emergency: {label: [应急处置, Immediate response], cognitive: apply, lists: true,
              look_for: [应急, 立即, 撤离, 急救, 疏散, emergency, at once, immediately, evacuate, first aid]}
  reporting: {label: [报告, Reporting], cognitive: apply, look_for: [上报, 报告, 通知, 联系, 拨打, report, notify, contact, escalate]}
  owners: {label: [责任人, Who is responsible], cognitive: recall,
           look_for: [负责, 责任人, 审批, 批准, responsible, owner, approve, approval, approved]}
  schedule: {label: [时限, Deadlines], cognitive: recall,
             look_for: [期限, 截止, 工作日内, 天内, 日内, 进度, 里程碑, deadline, within, due, milestone, schedule]}
  papers: {label: [所需材料, What to bring], cognitive: recall,
           look_for: [材料, 证明, 表格, 发票, 凭证, form, receipt, certificate, document]}
