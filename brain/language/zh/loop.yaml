wording:
  anxious: [
    急, 着急, 很急, 太急, 急死, 急用, 十万火急, 在线等, 赶紧, 赶快, 快点, 快说, 快告诉我, 马上要, 来不及, 救命, 救救, 求求,
    帮帮我, 怎么办啊, 怎么办呀, 咋办, 完蛋, 死定了, 糟了, 糟糕, 要疯了, 我要崩溃, 我快崩溃, 受不了, 烦死, 焦虑, 担心, 害怕, 好慌, 慌了,
    还是不行, 还是不对, 怎么还, 到底, 说了多少遍, 问了好几遍, 别废话, 直接告诉我,
  ]
  # Longer phrases in which those words are only the subject matter.
  calm: [不急, 不着急, 别急, 应急, 紧急, 急停, 急救, 急诊, 急性, 急剧, 急冷, 急速, 急转, 急刹, 急流, 急需, 急件, 加急, 危急, 湍急,
         急促, 急弯, 急加速, 急减速, 不担心, 不用担心, 焦虑症, 到底部, 到底层, 到底端, 到底座, 踩到底, 怎么还款, 怎么还原, 怎么还贷]
messages:
  next: 下一步：{step}
  use: 可以采用；用 `trace` 查看来龙去脉。
  check: 先留意上面的提醒，再采用。
  supply: 补上{missing}，再问一次。
  choose: 从{options}中选一个，再问一次。
  confirm: 回复确认码 {confirmation} 即可执行。
  rephrase: 补上缺少的内容，再问一次。
  deepen: 用 `summon` 逐轮查找，或用 `add_document`、`teach` 补充答案。
  footer: "置信度 {confidence:.2f} · {column} · 轨迹 {trace}"
