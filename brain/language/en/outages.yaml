# What an answer says when it had to do without something.
messages:
  store: The store is out of reach, so documents, tables, conversations and the newest lessons and settings took no part.
  index: The keyword index is out of reach, so documents took no part.
  conversation: This question could not be kept in its conversation, so a follow-up will not know of it.
