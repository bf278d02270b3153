"""Cutting folded text into tokens or words, and finding listed phrases among them."""

import re
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

from brain.core.question import Token
from brain.language import dictionary
from brain.language.folding import fold

T = TypeVar("T")
_TOKEN = re.compile(r"[A-Za-zÀ-ÖÙ-öù-ÿ]+|[0-9]+|\S")


def tokenize(folded: str) -> list[Token]:
    """Lower-case English words, runs of digits, and every other character on its own."""
    return [Token(match[0].lower(), *match.span()) for match in _TOKEN.finditer(folded)]


def segment(folded: str, *, guessing: bool = True) -> list[Token]:
    """Like `tokenize`, but with Chinese words in place of characters. By `guessing`, also ones in no dictionary."""
    cutter = _jieba().Tokenizer()
    cutter.FREQ, cutter.total, cutter.initialized = dictionary.frequencies(folded), dictionary.total(), True
    cut = cutter.tokenize(folded, HMM=guessing)
    return [Token(word.lower(), start, end) for word, start, end in cut if word.strip()]


@cache
def _jieba() -> Any:
    with warnings.catch_warnings(action="ignore"):  # it has escapes and imports that newer Pythons warn of
        import jieba

    return jieba


class Match(NamedTuple, Generic[T]):
    start: int
    end: int
    meanings: list[T]


@dataclass
class _Node(Generic[T]):
    children: dict[str, "_Node[T]"] = field(default_factory=dict)
    meanings: list[T] = field(default_factory=list)


class Phrases(Generic[T]):
    """Phrases with their meanings. Case, width, script, hyphens inside a phrase and English plurals are ignored."""

    def __init__(self, entries: Iterable[tuple[str, T]] = ()) -> None:
        self._root: _Node[T] = _Node()
        for phrase, meaning in entries:
            self.add(phrase, meaning)

    @staticmethod
    def of(table: Mapping[str, Iterable[str]]) -> "Phrases[str]":
        """From a table of meanings, each with its phrases."""
        return Phrases((phrase, meaning) for meaning, phrases in table.items() for phrase in phrases)

    def add(self, phrase: str, meaning: T) -> None:
        node = self._root
        for key in phrase_key(phrase):
            node = node.children.get(key) or node.children.setdefault(key, _Node())
        node.meanings.append(meaning)

    def every(self, tokens: Sequence[Token]) -> Iterator[Match[T]]:
        """All occurrences, overlapping or not, by start and then by length."""
        keys = [_singular(text) if text[-1:] == "s" else text for text, _, _ in tokens]
        for first, node in enumerate(map(self._root.children.get, keys)):
            last = first
            while node:
                if node.meanings:
                    yield Match(tokens[first].start, tokens[last].end, node.meanings)
                last += 2 if keys[last + 1 : last + 2] == ["-"] else 1
                node = node.children.get(keys[last]) if last < len(keys) else None

    def longest(self, tokens: Sequence[Token]) -> list[Match[T]]:
        """The occurrences that are not part of a longer one."""
        return outermost(self.every(tokens))

    def meanings(self, tokens: Sequence[Token]) -> list[T]:
        return [meaning for match in self.longest(tokens) for meaning in match.meanings]


def outermost(matches: Iterable[Match[T]]) -> list[Match[T]]:
    kept: list[Match[T]] = []
    for match in matches:
        if kept and kept[-1].start == match.start:
            kept[-1] = match
        elif not kept or match.end > kept[-1].end:
            kept.append(match)
    return kept


@lru_cache(maxsize=32_768)  # every reload indexes the same words again
def phrase_key(phrase: str) -> tuple[str, ...]:
    """Equal for two phrases that match the same text."""
    first, *rest = _TOKEN.findall(fold(str(phrase)).lower()) or [""]
    return (_singular(first), *(_singular(text) for text in rest if text != "-"))


def _singular(word: str) -> str:
    if len(word) < 4 or word[-1] != "s" or word[-2] in "siu":
        return word
    return word[:-3] + "y" if word.endswith("ies") else word[:-1]
