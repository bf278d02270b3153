comma: 、
messages:
  unknown: 我不知道。
  unsure: 我不确定。最接近的是：{text}
  gaps: （没有依据的部分：{gaps}）
  error: "{column} 栏出错，没有参与回答。"
  timeout: "{column} 栏超时，没有参与回答。"
  busy: "{column} 栏仍在处理先前的问题，没有参与回答。"
  breaker_open: "{column} 栏连续失败，已暂时停用。"
  out_of_time: 时间已到，没有询问 {column} 栏。
  check_failed: 检查 {check} 出错，没有执行。
  conflict: "{column} 栏得出了不同的结果：{text}"
  wrong_unit: 问的单位是 {unit}，而答案是另一种量。
  unsupported: 来源中没有这些数字：{figures}。
  generic: 通用的分析方法不是这个具体问题的答案。
  no_reason: 找到的原文没有给出原因。
  no_number: 问的是数量，而找到的原文里没有数字。
  first_hop: 找到的原文只回答了问题的第一步，没有讲到：{missing}。
