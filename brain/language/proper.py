"""Chinese has no capitals, so its proper names are told by jieba's dictionary."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

_TAGS = {"nr": "person", "ns": "place", "nt": "company"}


def proper_kind(word: str) -> str | None:
    """Whether a word names a person, a place or a company."""
    return _names().get(word) if len(word) > 1 and not word.isascii() else None


@cache
def _names() -> dict[str, str]:
    spec = find_spec("jieba")  # importing its tagger would take several times as long
    assert spec and spec.origin
    rows = (line.split(" ") for line in Path(spec.origin).with_name("dict.txt").read_text("utf-8").splitlines())
    return {word: _TAGS[tag] for word, _, tag in rows if tag in _TAGS}
