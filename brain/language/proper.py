"""Chinese has no capitals, so its proper names are told by jieba's dictionary."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

_TAGS = {"nr": "person", "ns": "place", "nt": "company"}


def proper_kind(word: str) -> str | None:
    """Whether a word names a person, a place or a company."""
    return _names().get(word) if len(word) > 1 and not word.isascii() else None


def dictionary_text() -> str:
    """A line for each word, with its count and its part of speech. Starting jieba's tagger would take far longer."""
    spec = find_spec("jieba")
    assert spec and spec.origin
    return Path(spec.origin).with_name("dict.txt").read_text("utf-8")


@cache
def _names() -> dict[str, str]:
    rows = (line.split(" ") for line in dictionary_text().splitlines())
    return {word: _TAGS[tag] for word, _, tag in rows if tag in _TAGS}
