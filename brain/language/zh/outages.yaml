# What an answer says when it had to do without something.
messages:
  store: 存储暂时无法访问，文档、表格、对话记录以及最新的教学内容和设置都没有参与回答。
  index: 关键词索引暂时无法访问，文档没有参与回答。
  conversation: 这个问题没能记入对话，接下来的追问不会知道它。
