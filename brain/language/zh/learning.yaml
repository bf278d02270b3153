# The headings of a question-and-answer sheet.
headings:
  question: [问题, 问, 提问, 标准问, 标准问题, 标准问法, 常见问题, 问题描述, 用户问题, 问法, 题目]
  answer: [答案, 答, 回答, 答复, 回复, 标准答案, 解答, 回复内容, 答案内容, 解决方案, 解决办法]
  similar: [相似问, 相似问题, 相似问法, 扩展问, 其他问法, 同义问法]
