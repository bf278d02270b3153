"""A taught call, with the place in its question at which each argument is said."""

import json
from collections.abc import Iterator, Mapping
from datetime import datetime
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from brain.core.question import Question, Token
from brain.language.folding import fold, is_han
from brain.language.reading import read
from brain.learning.calls.mentions import MOST_WORDS, Request

ANY_DAY = datetime(2000, 1, 1).astimezone()  # only where a date is said matters here, not which it is


class Slot(NamedTuple):
    """The units `first` to `last`, exclusive, are this argument."""

    first: int
    last: int
    name: str


class Sentence:
    """A request in the units that are tagged: English words, and Chinese characters, since names are cut badly."""

    def __init__(self, request: Request) -> None:
        self.request = request
        self.units = [
            Token(request.folded[start:end].lower(), start, end)
            for word in request.words[:MOST_WORDS]
            for start, end in (
                [(at, at + 1) for at in range(word.start, word.end)] if is_han(word.text) else [(word.start, word.end)]
            )
        ]

    def text(self, first: int, last: int) -> str:
        return self.request.text[self.units[first].start : self.units[last - 1].end]

    def key(self, first: int, last: int) -> str:
        return " ".join(unit.text for unit in self.units[first:last])

    def number(self, first: int, last: int) -> int | float | None:
        """The number that these units are, with or without its unit."""
        start, end = self.units[first].start, self.units[last - 1].end
        for one in self.request.numbers:
            if one.start == start and end in (one.end, len(self.request.folded[: one.claims or one.end].rstrip())):
                number = one.readings[0].number
                return int(number) if number == int(number) else float(number)
        return None


class Example(Sentence):
    def __init__(self, question: str, name: str, arguments: Mapping[str, Any]) -> None:
        super().__init__(Request(read(Question(question, ANY_DAY))))
        self.name = name
        self.arguments = arguments

    @cached_property
    def slots(self) -> list[Slot]:
        """Longer values choose first, so that a title keeps a word that is also another argument."""
        found: list[Slot] = []
        for name, value in sorted(self.arguments.items(), key=lambda pair: -len(str(pair[1]))):
            free = (
                one
                for one in self._places(name, value)
                if all(one.last <= o.first or o.last <= one.first for o in found)
            )
            if slot := next(free, None):
                found.append(slot)
        return sorted(found)

    @cached_property
    def carrier(self) -> str:
        """The question without its arguments."""
        text = self.request.folded
        for first, last, _ in reversed(self.slots):
            text = f"{text[: self.units[first].start]} {text[self.units[last - 1].end :]}"
        return text

    def _places(self, name: str, value: Any) -> Iterator[Slot]:
        wanted = fold(value).lower().strip() if isinstance(value, str) else None
        for first in range(len(self.units)):
            for last in range(first + 1, len(self.units) + 1):
                said = fold(self.text(first, last)).lower()
                if said == wanted or (type(value) in (int, float) and self.number(first, last) == value):
                    yield Slot(first, last, name)
                if len(said) > len(wanted or "twenty-seven thousand"):
                    break


@lru_cache(maxsize=4096)
def example(question: str, name: str, arguments: str) -> Example:
    return Example(question, name, json.loads(arguments))
