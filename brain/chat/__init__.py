"""Conversations in OpenAI's chat format, and what to do with the tools that they offer."""
