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
