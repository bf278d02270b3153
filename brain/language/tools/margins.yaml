# What may stand before or after any tool's question without changing it.
words:
  margin: ["?", 。, ., ",", ":", ;, "=", 、, "~", —, '"']

rules:
  idle: "[<idle>] <margin>"  # the same words, for a rule to allow between a thing and what is asked of it
