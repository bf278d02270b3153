# What the PFC plans for. Model-written. docs/reasoning.md describes the format.
goals:
  troubleshoot:
    category: troubleshooting
    name: [故障排查, Troubleshooting]
    cues: [怎么排查, 如何排查, 怎样排查, 排查思路, 排查步骤, 排查方法, 排查一下, « 排查, 排查 », 怎么排除, 如何排除,
           how to troubleshoot, troubleshoot, troubleshooting]
    hints: [怎么办, 怎么解决, 如何解决, what should i do about, what do i do if, what to do if,
            what should i do if, what should i do when, how do i fix, how to fix, how can i fix]
    steps: [causes, checks, remedy, verification]
    core: [causes, checks, remedy]
  diagnose:
    category: troubleshooting
    name: [诊断, Diagnosis]
    cues: [怎么诊断, 如何诊断, 诊断一下, 怎么定位, 如何定位, diagnose]
    steps: [symptoms, causes, checks]
    core: [causes, checks]
  repair:
    category: troubleshooting
    name: [维修, Repair]
    cues: [维修方案, 检修方案, repair plan for]
    hints: [怎么修, 如何修理, 怎么维修, 如何维修, how to repair, how do i repair]
    steps: [causes, precautions, remedy, verification]
    core: [remedy]
  explain:
    category: explaining
    name: [讲解, Explanation]
    cues: [详细解释, 详细讲讲, 详细介绍, explain in detail]
    hints: [解释一下, 讲讲, 讲一下, « 解释, « explain]
    steps: [definition, mechanism, formula, uses]
  overview:
    category: explaining
    name: [概览, Overview]
    cues: [的概览, 全面介绍, overview of]
    hints: [介绍一下, « 介绍, tell me about]
    steps: [definition, composition, uses]
  working:
    category: explaining
    name: [工作原理, How it works]
    cues: [讲解原理, walk me through how]
    hints: [的工作原理, 是怎么工作的, 是如何工作的, working principle of]
    steps: [definition, composition, mechanism]
    core: [mechanism]
  pros_and_cons:
    category: comparing
    name: [优缺点, Pros and cons]
    cues: [优缺点, 利弊, 优劣, pros and cons, advantages and disadvantages]
    steps: [advantages, drawbacks, alternatives]
    core: [advantages, drawbacks]
  alternatives:
    category: comparing
    name: [替代方案, Alternatives]
    cues: [替代方案, 有什么替代, alternatives to]
    steps: [alternatives, drawbacks, costs]
    core: [alternatives]
  choose:
    category: comparing
    name: [选型, Choosing]
    cues: [怎么选型, 如何选型, 选型建议, selection guide for]
    hints: [怎么选, 如何选择, 怎么选择, how to choose, how do i choose]
    steps: [selection, limits, uses, costs]
    core: [selection]
  root_cause:
    category: causal analysis
    name: [根因分析, Root cause analysis]
    cues: [根因分析, 原因分析, 分析原因, root cause analysis]
    steps: [symptoms, causes, remedy, prevention]
    core: [causes]
  impact:
    category: causal analysis
    name: [影响分析, Impact analysis]
    cues: [影响分析, 分析影响, impact analysis]
    steps: [effects, hazards, prevention]
    core: [effects]
  postmortem:
    category: causal analysis
    name: [复盘, Post-mortem]
    cues: [复盘, 事故分析, post-mortem, postmortem]
    steps: [causes, effects, remedy, prevention]
    core: [causes]
  design:
    category: design
    name: [设计, Design]
    cues: [设计方案, 设计思路, 帮我设计, design plan for]
    hints: [怎么设计, 如何设计, « 设计一个, how to design, how do i design, « design a]
    steps: [requirements, design, formula, limits, verification]
    core: [design, formula]
  architecture:
    category: design
    name: [架构, Architecture]
    cues: [架构设计, 架构方案, architecture for]
    hints: [的架构, architecture of]
    steps: [composition, design, limits, drawbacks]
    core: [composition, design]
  sizing:
    category: design
    name: [容量估算, Sizing]
    cues: [容量规划, 容量估算, capacity planning]
    hints: [怎么估算, 如何估算, how to size, how do i size]
    steps: [formula, limits, selection]
    core: [formula, selection]
  implement:
    category: coding
    name: [实现, Implementation]
    cues: [实现思路, 实现方案, implementation plan for]
    hints: [怎么实现, 如何实现, how to implement, how do i implement]
    steps: [definition, implementation, complexity, pitfalls]
    core: [implementation, complexity]
  debug:
    category: coding
    name: [调试, Debugging]
    cues: [调试思路, debugging plan for]
    hints: [怎么调试, 如何调试, how to debug, how do i debug]
    steps: [symptoms, causes, checks, prevention]
    core: [causes, checks]
  code_review:
    category: coding
    name: [代码评审, Code review]
    cues: [代码评审, 代码审查, code review]
    steps: [conventions, pitfalls, tests, complexity]
    core: [conventions, pitfalls]
  refactor:
    category: coding
    name: [重构, Refactoring]
    cues: [重构方案, refactoring plan for]
    hints: [怎么重构, 如何重构, how to refactor, how do i refactor]
    steps: [composition, drawbacks, compatibility, tests]
  security_audit:
    category: security audit
    name: [安全审计, Security audit]
    cues: [安全审计, 安全审查, 安全评估, security audit, security review, audit the security of]
    steps: [threats, access, encryption, records]
  harden:
    category: security audit
    name: [安全加固, Hardening]
    cues: [安全加固, 怎么加固, 如何加固, harden, hardening]
    hints: [how to secure, how do i secure]
    steps: [threats, access, encryption, settings]
    core: [threats, access, encryption]
  threat_model:
    category: security audit
    name: [威胁分析, Threat model]
    cues: [威胁建模, 威胁分析, threat model]
    steps: [composition, threats, prevention]
    core: [threats]
  test_plan:
    category: testing
    name: [测试方案, Test plan]
    cues: [测试方案, 测试计划, test plan]
    hints: [怎么测试, 如何测试, how to test, how do i test]
    steps: [preparation, tests, criteria, records]
    core: [tests]
  acceptance:
    category: testing
    name: [验收, Acceptance]
    cues: [验收方案, 验收计划, acceptance plan]
    hints: [怎么验收, 如何验收]
    steps: [requirements, verification, criteria, owners]
    core: [verification, criteria]
  load_test:
    category: testing
    name: [压力测试, Load test]
    cues: [压测方案, 性能测试方案, load test plan]
    hints: [怎么压测, how to load test]
    steps: [limits, tests, bottlenecks, criteria]
    core: [tests]
  performance:
    category: optimising
    name: [性能优化, Optimisation]
    cues: [优化方案, 优化思路, optimisation plan, optimization plan]
    hints: [怎么优化, 如何优化, how to optimise, how to optimize, how do i optimise, how do i optimize,
            how to speed up]
    steps: [bottlenecks, improvements, verification]
    core: [improvements]
  cost:
    category: optimising
    name: [降低成本, Cutting cost]
    cues: [降本方案, 成本优化, cost reduction plan]
    hints: [如何降低成本, 怎么省钱, cut the cost of]
    steps: [costs, improvements, alternatives]
    core: [costs]
  deploy:
    category: operations
    name: [安装部署, Installation]
    cues: [部署方案, 安装方案, 上线方案, deployment plan, installation plan]
    hints: [怎么部署, 如何部署, how to deploy, how do i deploy]
    steps: [preparation, installation, settings, verification, rollback]
    core: [installation]
  maintain:
    category: operations
    name: [维护保养, Maintenance]
    cues: [保养计划, 维护计划, 保养方案, 维护方案, maintenance plan]
    hints: [怎么保养, 如何保养, 怎么维护, 如何维护, how to maintain, how do i maintain]
    steps: [upkeep, precautions, records]
    core: [upkeep]
  migrate:
    category: operations
    name: [迁移升级, Migration]
    cues: [迁移方案, 升级方案, migration plan, upgrade plan]
    hints: [怎么迁移, 如何迁移, how to migrate, how do i migrate]
    steps: [compatibility, backup, migration, verification, rollback]
    core: [migration]
  recover:
    category: operations
    name: [备份与恢复, Recovery]
    cues: [容灾方案, 备份方案, 恢复方案, recovery plan, backup plan]
    steps: [backup, rollback, verification, owners]
    core: [backup, rollback]
  risk:
    category: safety
    name: [风险评估, Risk assessment]
    cues: [风险评估, 风险分析, 评估风险, risk assessment, assess the risks of]
    steps: [hazards, effects, protection, prevention, emergency]
    core: [hazards, effects]
  emergency:
    category: safety
    name: [应急预案, Emergency plan]
    cues: [应急预案, 应急方案, emergency plan]
    steps: [hazards, emergency, reporting, records]
    core: [emergency]
  prevent:
    category: safety
    name: [预防, Prevention]
    cues: [预防方案, prevention plan]
    hints: [怎么预防, 如何预防, 怎么避免, 如何避免, how to prevent, how do i prevent, how to avoid]
    steps: [causes, prevention]
    core: [prevention]
  evaluate:
    category: deciding
    name: [评估, Evaluation]
    cues: [可行性分析, 可行性评估, feasibility of]
    hints: [« 评估, 评估一下, « evaluate]
    steps: [advantages, drawbacks, costs, hazards]
  purchase:
    category: deciding
    name: [采购, Purchase]
    cues: [采购方案, 采购建议, purchasing plan]
    hints: [值得买吗, worth buying]
    steps: [limits, costs, drawbacks, owners]
    core: [costs]
  study:
    category: learning
    name: [学习, Study plan]
    cues: [学习计划, 学习路线, study plan]
    hints: [怎么学, 如何学习, 怎么入门, how to learn, how do i learn]
    steps: [definition, mechanism, formula, example, pitfalls]
    core: [definition]
  revise:
    category: learning
    name: [复习, Revision]
    cues: [复习提纲, 知识点总结, revision notes]
    hints: [总结一下, « summarise, « summarize]
    steps: [definition, formula, composition, uses]
  project:
    category: managing
    name: [项目计划, Project plan]
    cues: [项目计划, 实施计划, 实施方案, project plan, rollout plan]
    steps: [requirements, owners, schedule, costs, hazards]
  apply:
    category: managing
    name: [办理, Applying]
    cues: [办理指南, 申请指南, application guide]
    steps: [requirements, papers, procedure, owners, schedule]
    core: [procedure, papers]
  compliance:
    category: managing
    name: [合规检查, Compliance]
    cues: [合规检查, 合规审查, compliance check, compliance review]
    steps: [conventions, requirements, records, owners]
    core: [conventions, requirements]
  data_review:
    category: managing
    name: [数据分析, Data review]
    cues: [数据分析报告, data review of]
    steps: [figures, criteria, causes]
    core: [figures]
