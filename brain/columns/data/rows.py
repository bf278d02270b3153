"""A small sheet's cells by their words, to find the row that a question describes without quoting it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from brain.knowledge.tables.schema import Field
from brain.language.folding import fold, is_han
from brain.language.gist import Word, gist
from brain.language.slips import homophones, is_one_slip
from brain.language.terms import stem

_UNIT = re.compile(r"[a-z]+|[0-9]+|[^\W_]")
_CODE = re.compile(r"(?=[a-z0-9._/-]*[0-9])[a-z0-9]+(?:[-_./][a-z0-9]+)*")
NEARLY = 0.8  # how fully a word is said by its abbreviation, or with a slip
LONE = 0.5  # and a Chinese character by any text that has it

Units = tuple[str, ...]


def units_of(text: str) -> Units:
    """Chinese characters, English stems and runs of digits."""
    return tuple(stem(unit) if unit.isascii() else unit for unit in _UNIT.findall(fold(text).lower()))


@dataclass(frozen=True, eq=False)
class Clue:
    """A word of the question. All of a code such as `web-02` is one."""

    word: Word
    typed: str

    @cached_property
    def units(self) -> Units:
        return units_of(self.typed)

    @property
    def is_lone(self) -> bool:
        return len(self.typed) == 1 and is_han(self.typed)

    @cached_property
    def others(self) -> list[tuple[Units, float]]:
        return [(units_of(form.text), form.strength) for form in self.word.others]


def clues_in(folded: str) -> list[Clue]:
    lower, found = folded.lower(), list(gist(folded))
    for code in _CODE.finditer(lower):
        if inside := [word for word in found if code.start() <= word.start < code.end()]:
            whole = replace(inside[0], start=code.start(), end=code.end(), sort="name", others=())
            found = [word for word in found if word not in inside] + [whole]
    return [Clue(word, lower[word.start : word.end]) for word in sorted(found, key=lambda word: word.start)]


@dataclass(frozen=True)
class Said:
    strength: float
    places: frozenset[int] = frozenset()  # the units of the text that say it


@dataclass(frozen=True)
class Text:
    """A cell, or the name of a column or a table."""

    written: str

    @cached_property
    def units(self) -> Units:
        return units_of(self.written)

    def says(self, clue: Clue) -> Said:
        if places := self.find(clue.units):
            return Said(LONE if clue.is_lone else 1.0, places)
        if clue.typed.isalpha() and (places := self._nearly(clue)):
            return Said(NEARLY, places)
        related = (Said(strength, places) for units, strength in clue.others if (places := self.find(units)))
        return max(related, key=lambda said: said.strength, default=Said(0.0))

    def find(self, units: Units) -> frozenset[int]:
        starts = (at for at in range(len(self.units)) if self.units[at : at + len(units)] == units)
        return next((frozenset(range(at, at + len(units))) for at in starts), frozenset())

    def _nearly(self, clue: Clue) -> frozenset[int]:
        typed = clue.typed
        if is_han(typed):
            return self._shortened(typed) or self._misheard(typed) if len(typed) > 1 else frozenset()
        written = _UNIT.findall(fold(self.written).lower())
        for at, word in enumerate(written):
            if len(typed) > 3 and len(word) > 4 and typed[0] == word[0] and is_one_slip(typed, word):
                return frozenset([at])
            if typed == "".join(written[at : at + 2]):
                return frozenset([at, at + 1])
            if len(typed) > 4 and word.startswith(typed):
                return frozenset([at])
        return frozenset()

    def _shortened(self, typed: str) -> frozenset[int]:
        """空滤 for 空气滤芯."""
        places, rest = [], iter(enumerate(self.units))
        for character in typed:
            places.append(next((at for at, unit in rest if unit == character), -1))
        return frozenset(places) if -1 not in places and places[-1] - places[0] < 2 * len(typed) else frozenset()

    def _misheard(self, typed: str) -> frozenset[int]:
        for at in range(len(self.units) - len(typed) + 1):
            pairs = [(a, b) for a, b in zip(typed, self.units[at:], strict=False) if a != b]
            if len(pairs) == 1 and pairs[0][1] in homophones(pairs[0][0]):
                return frozenset(range(at, at + len(typed)))
        return frozenset()


@dataclass(frozen=True, eq=False)
class Cell:
    field: Field
    value: Any
    text: Text
    rows: frozenset[int]


class Rows:
    def __init__(self, fields: Sequence[Field], rows: Sequence[Sequence[Any]]) -> None:
        """`fields` are those by which a row may be known."""
        where: dict[tuple[Field, Any], set[int]] = defaultdict(set)
        for number, row in enumerate(rows):
            for field, value in zip(fields, row, strict=True):
                where[field, value].add(number)
        self._by_start: dict[str, list[Cell]] = defaultdict(list)
        for (field, value), numbers in where.items():
            if value is not None:
                cell = Cell(field, value, Text(str(value).removesuffix(".0")), frozenset(numbers))
                for start in {unit[:2] for unit in cell.text.units}:
                    self._by_start[start].append(cell)

    def saying(self, clue: Clue) -> Iterator[tuple[Cell, Said]]:
        starts = {unit[:2] for units in (clue.units, *(units[:1] for units, _ in clue.others)) for unit in units}
        cells = dict.fromkeys(cell for start in sorted(starts) for cell in self._by_start.get(start, ()))
        return ((cell, said) for cell in cells if (said := cell.text.says(clue)).strength)
