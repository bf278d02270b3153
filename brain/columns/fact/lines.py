"""A passage as the lines that can be quoted from it: its sentences, with any that is too long cut at its clauses."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from brain import Gene
from brain.core.question import Language
from brain.knowledge.layout.markers import Marker, marker_of
from brain.language.folding import fold, is_han, language_of
from brain.language.lexicon import words
from brain.language.query import comparable
from brain.language.sentences import sentences

LONGEST_ANSWER = {"zh": 160, "en": 400}
_ROW = re.compile(r"([^:;\n]{1,40}:[^;\n]+);(?:[^:;\n]{1,40}:[^\n]*)")  # a table's, as the loaders write it
_BREAKS = [re.compile(pattern) for pattern in (r";", r",(?!\d{3})|:(?!\d)", r"[、\s]")]  # the best first
_ASIDE = re.compile(r"\([^()]*\)")


@dataclass(frozen=True, eq=False)
class Line:
    start: int
    end: int
    folded: str
    terms: frozenset[str]
    item: Marker | None  # the bullet or number of the list item that it is part of
    continues: bool  # it is not the first piece of its sentence

    @cached_property
    def defined(self) -> list[frozenset[str]]:
        """The terms of what it defines, and of each other name that it gives in brackets."""
        bare = _ASIDE.sub(lambda aside: " " * len(aside[0]), self.folded)
        if self.continues or not (verb := cue("defines").search(bare)):
            return []
        return [comparable(name) for name in (bare[: verb.start()], *_ASIDE.findall(self.folded[: verb.start()]))]


@dataclass(frozen=True)
class Page:
    lines: Sequence[Line]
    language: Language
    heading: str  # folded: the title and the headings
    heading_terms: frozenset[str]
    lead_terms: frozenset[str]  # of the line that brings in its list, or of the cell that names its row
    key: int | None  # in a table's row, where that cell ends


def page_of(gene: Gene) -> Page:
    return _page(gene.text, "\n".join([gene.title, *gene.headings]))


@cache
def cue(name: str) -> re.Pattern[str]:
    """A pattern for one of the word lists in facts.yaml."""
    listed = words("facts", name)
    return re.compile("|".join(rf"\b{w}\b" if w[0].isalpha() and not is_han(w) else w for w in listed), re.IGNORECASE)


@lru_cache(maxsize=512)
def _page(text: str, heading: str) -> Page:
    folded, heading = fold(text), fold(heading)
    language = language_of(folded)
    lines = []
    for first, last in sentences(text):
        row = text.rfind("\n", 0, first) + 1
        item = marker_of(text[row : row + 40].lstrip()) if "\n" in text else None
        item = None if item and item.kind == "division" else item  # articles of a regulation are no list
        for start, end in _pieces(folded, first, last, LONGEST_ANSWER[language]):
            lines.append(Line(start, end, folded[start:end], comparable(folded[start:end]), item, start > first))
    if cells := _ROW.fullmatch(folded):
        return Page(lines, language, heading, comparable(heading), comparable(cells[1]), cells.end(1))
    items = next((at for at, line in enumerate(lines) if line.item), 0)
    return Page(lines, language, heading, comparable(heading), lines[items - 1].terms if items else frozenset(), None)


def _pieces(folded: str, start: int, end: int, longest: int) -> Iterator[tuple[int, int]]:
    """Pieces of half an answer at most, so that any two can be quoted together."""
    size = longest if end - start <= longest else longest // 2 - 2
    while end - start > size:
        breaks = ([*pattern.finditer(folded, start + size // 4, start + size)] for pattern in _BREAKS)
        cut = next((found[-1].end() for found in breaks if found), start + size)
        yield start, cut
        start = cut + (folded[cut] == " ")
    if start < end:
        yield start, end
