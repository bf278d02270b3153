# What may stand before or after any tool's question without changing it.
words:
  margin: ["?", 。, ., ",", ":", ;, "=", 、, "~", —, '"']
