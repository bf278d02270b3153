"""jieba's dictionary, looked up where it lies. Loaded as jieba loads it, it takes 60 MB and most of a second."""

import re
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

_SAME_INITIAL = re.compile(r"(.).*\n(?:\1.*\n)*")


class Entry(NamedTuple):
    word: str
    frequency: int
    part: str  # of speech


def dictionary_text() -> str:
    """A line for each word, with its frequency and its part of speech."""
    spec = find_spec("jieba")
    assert spec and spec.origin
    return Path(spec.origin).with_name("dict.txt").read_text("utf-8")


def entry(word: str) -> Entry | None:
    return next((one for one in _beginning(f"{word} "[:2]) if one.word == word), None)


def frequencies(text: str) -> dict[str, int]:
    """All that jieba needs to cut this text: the words that are in it, and a zero for each start of one."""
    found: dict[str, int] = {}
    for at, character in enumerate(text):
        for word, frequency, _ in (*_beginning(f"{character} "), *_beginning(text[at : at + 2].ljust(2))):
            if text.startswith(word, at):
                for end in range(1, len(word)):
                    found.setdefault(word[:end], 0)
                found[word] = frequency
    return found


@cache
def total() -> int:
    """Of all the frequencies."""
    return sum(sum(map(int, page.split()[1::3])) for page in _pages().values())


@lru_cache(maxsize=16_384)
def _beginning(pair: str) -> tuple[Entry, ...]:
    """The entries whose lines begin with two characters. A word of one is followed by a space."""
    page = _pages().get(pair[0], "")
    if (first := page.find(f"\n{pair}")) < 0:
        return ()
    lines = page[first : page.index("\n", page.rfind(f"\n{pair}") + 1)].split("\n")
    rows = (line.split() for line in lines if line.startswith(pair))
    return tuple(Entry(word, int(frequency), part) for word, frequency, part in rows)


@cache
def _pages() -> dict[str, str]:
    """The lines by their first character. The file is nearly in order, but not quite."""
    pages: dict[str, str] = {}
    for run in _SAME_INITIAL.finditer(dictionary_text().strip() + "\n"):
        pages[run[1]] = pages.get(run[1], "\n") + run[0]
    return pages
