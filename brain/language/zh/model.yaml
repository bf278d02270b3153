# The keys are explained in ../en/model.yaml.
negations: [不, 没, 无, 未, 非, 禁止, 勿, 否]
connecting: [答案, 结果, 等于, 所以, 因此, 根据, 计算, 得出, 您, 好的, 请, 此时, 这时, 也就是, 数值, 约为, 问题]
messages:
  not_set_up: 这需要语言模型，但还没有配置。请在本机运行兼容 OpenAI 的服务（Ollama、llama.cpp 或 vLLM），并把地址填到 config.yaml 的 columns.model.url。
  instruction: 请用中文简洁地完成用户的要求。不要写出要求和资料中没有的数字或名称。
  with_evidence: "资料：\n{evidence}\n\n要求：{request}"
  labelled: "[由 {model} 生成] {text}"
  unsupported: 模型写的这些内容在资料中找不到：{items}。
  cut_short: 模型写到 columns.model.max_tokens 就停下了。
  rewording: 请把答案改写成对问题的一句自然的中文回复。保留所有数字、单位和名称，不要添加任何内容。
  to_reword: "问题：{question}\n答案：{answer}"
  reworded: 由 {model} 改写，原文：{original}
  could_not_reword: 模型没有回应，答案未经改写。
  nothing_to_reword_with: chat.respond_mode 是 llm，但没有设置 columns.model.url。
  failed: 模型没有回应，这里没有生成的内容。
