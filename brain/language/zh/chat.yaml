messages:
  steps: "**步骤**"
  assumptions: "**假设**"
  warnings: "**注意**"
  sources: "**来源**"
  nearest: "**最接近的资料**"
  missing: 调用 {tool} 还需要：{wanted}。
  wanted: "{name}（{about}）"
  unsure: 这个请求应该用 {tool}，但参数我没有把握：{arguments}。请回复“是”，或换个说法。
  invalid: 这些值不能用来调用 {tool}：{cause}
  failed_before: "{call} 之前没有成功，所以没有再调用。如果情况变了，请说“再试一次”。"
  failed: "{call} 失败了：{result}"
  done: 已完成。
  called: 调用了 {call}
  carried: "{name} = {value}，沿用上一次调用"
  not_done: 未完成：{clause}
  too_many: 调用 {count} 次后已停止。
  no_tool: 没有适合这个请求的工具。
  nothing_found: 用 {tools} 查过，没有找到。
  found: 根据 {tool} 的结果：{text}
  no_shape: 答案不符合要求的 JSON Schema：{answer}
  cancelled: 好的，没有调用。
