"""Chinese has no capitals, so its proper names are told by jieba's dictionary."""

from brain.language.dictionary import entry

_TAGS = {"nr": "person", "ns": "place", "nt": "company"}


def proper_kind(word: str) -> str | None:
    """Whether a word names a person, a place or a company."""
    listed = entry(word) if len(word) > 1 and not word.isascii() else None
    return _TAGS.get(listed.part) if listed else None
