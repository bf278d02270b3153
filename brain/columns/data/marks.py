"""Every way to take each stretch of a question: as a table, a column, a cell, a number, a date or a word of grammar."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime
from functools import cache
from typing import Any

from brain.columns.data.names import stem
from brain.knowledge.tables.schema import Field
from brain.language.dates import read_periods
from brain.language.folding import fold, language_of
from brain.language.lexicon import words
from brain.language.numerals import read_numeral
from brain.language.tokens import tokenize

MARK = 0.3  # what any mark costs, so that one long match beats two short ones
COSTS = {"filler": 0.15, "verb": 0.4, "maybe": 0.7, "unknown": 3.0}
TEXT = 1.0  # for words that are taken as they stand
REFERENCE = 0.15  # for taking a foreign key
BARE_YEAR = 0.4
LONGEST_PHRASE = 7  # tokens
_QUOTED = re.compile(r"""\"([^"]+)"|(?<![A-Za-z])'([^']+)'(?![A-Za-z])|[「『《]([^」』》]+)[」』》]""")


@dataclass(frozen=True)
class Mark:
    """One reading of the tokens from `first` up to `last`."""

    role: str  # table, field, value, number, period, text, unknown, or a role in data.yaml
    first: int
    last: int
    cost: float = MARK
    kind: str = ""  # which of its role: the `>` of a comparison, the `max` of an extreme
    sense: str = ""  # what it is about, as "oldest" is about age
    table: str = ""
    field: Field | None = None
    values: tuple[Any, ...] = ()
    looseness: float = 0.0  # how far the words are from the name or the cell

    @property
    def is_strange(self) -> bool:
        """Whether the words are in no list and in no table."""
        return self.role in ("unknown", "text") or self.kind == "unlisted"

    def encloses(self, first: int, last: int) -> bool:
        """Whether these tokens are only a part of it."""
        return self.first <= first and last <= self.last and last - first < self.last - self.first


@cache
def _grammar_words() -> dict[tuple[str, ...], list[list[str]]]:
    found = defaultdict(list)
    for key, phrases in words("data", "roles").items():
        for phrase in phrases:
            found[tuple(token.text for token in tokenize(fold(phrase)))].append([*key.split(), "", ""][:3])
    return dict(found)


class Wording:
    """A question with the marks that do not depend on any database."""

    def __init__(self, text: str, now: datetime) -> None:
        self.text, self.now = text, now
        self.folded = fold(text)
        self.chinese = language_of(self.folded) == "zh"
        self.tokens = tokenize(self.folded)
        self.stems = [stem(token.text) for token in self.tokens]
        self._firsts = {token.start: at for at, token in enumerate(self.tokens)}
        self._lasts = {token.end: at + 1 for at, token in enumerate(self.tokens)}
        self.quoted = list(self._quoted())
        found = list(self._grammar())
        strange = [mark for mark in found if mark.role == "strange"]
        self.grammar = [mark for mark in found if not any(one.encloses(mark.first, mark.last) for one in strange)]
        self.grammatical = {(mark.first, mark.last) for mark in self.grammar}
        self.roles = {mark.role for mark in self.grammar}

    def written(self, first: int, last: int) -> str:
        return self.text[self.tokens[first].start : self.tokens[last - 1].end]

    def is_also(self, mark: Mark, *roles: str) -> bool:
        """Whether a mark's words could have one of these roles too."""
        return any(one.role in roles and (one.first, one.last) == (mark.first, mark.last) for one in self.grammar)

    def ends_as(self, mark: Mark, role: str) -> bool:
        return any(one.role == role and one.last == mark.last for one in self.grammar)

    def is_unit(self, mark: Mark) -> bool:
        return any(one.kind == "measure" and (one.first, one.last) == (mark.first, mark.last) for one in self.grammar)

    def literals(self) -> list[Mark]:
        """Numbers and periods. These are dearer to find, and wait until the question seems to be about a table."""
        marks = [*self._numbers(), *self._bare_numbers(), *self._reminders()]
        for mark in list(marks):
            if re.fullmatch(r"(?:1[5-9]|20)\d\d", year := self.written(mark.first, mark.last)):
                days = date(int(year), 1, 1), date(int(year), 12, 31)
                marks.append(Mark("period", mark.first, mark.last, MARK + BARE_YEAR, "bare", values=days))
        taken = {(mark.first, mark.last) for mark in marks}
        for period in read_periods(self.folded, self.now):
            span = self._firsts[period.start], self._lasts[period.end]
            cuts = any(one.role == "compare" and one.first < span[0] < one.last for one in self.grammar)  # 超过7天
            if span not in taken and not cuts:
                marks.append(Mark("period", *span, values=(period.first, period.last)))
        return marks

    def _grammar(self) -> Iterator[Mark]:
        texts = [token.text for token in self.tokens]
        for at in (at for first, last in self.quoted for at in (first - 1, last)):
            texts[at] = ""  # a quotation mark is not an apostrophe
        for first, token in enumerate(self.tokens):
            if token.text == "." and self.folded[token.end : token.end + 1].isalnum():
                continue  # as in orders.amount
            opens = not first or texts[first - 1] in (".", "?", "!", ";")
            for last in range(first + 1, min(len(texts), first + LONGEST_PHRASE) + 1):
                for role, kind, sense in _grammar_words().get(tuple(texts[first:last]), ()):
                    if kind != ("inner" if opens else "opening"):
                        yield Mark(role, first, last, COSTS.get(kind) or COSTS.get(role, MARK), kind.strip("_"), sense)

    def _quoted(self) -> Iterator[tuple[int, int]]:
        for match in _QUOTED.finditer(self.folded):
            first, last = self._firsts[match.start()] + 1, self._lasts[match.end()] - 1
            if first < last:
                yield first, last

    def _bare_numbers(self) -> Iterator[Mark]:
        """The 万 of 过万."""
        for first in {one.last for one in self.grammar if one.role == "compare"}:
            for last in range(first + 1, min(first + 2, len(self.tokens)) + 1):
                if number := words("data", "bare_numbers").get(self.written(first, last)):
                    yield Mark("number", first, last, values=(number,))

    def _reminders(self) -> Iterator[Mark]:
        """The brackets in 5层以上(含5层), which only say again that the bound is included."""
        texts = [token.text for token in self.tokens]
        for first in {one.last for one in self.grammar if one.role == "bound" and one.kind.endswith("=")}:
            if texts[first : first + 1] == ["("] and ")" in texts[first:]:
                last = texts.index(")", first) + 1
                inside, earlier = "".join(texts[first + 1 : last - 1]), "".join(texts[:first])
                if any(inside.startswith(one) and inside[len(one) :] in earlier for one in words("data", "inclusive")):
                    yield Mark("filler", first, last)

    def _numbers(self) -> Iterator[Mark]:
        end = 0
        for first, token in enumerate(self.tokens):
            numeral = read_numeral(self.folded, token.start) if token.start >= end else None
            if not numeral or numeral.end not in self._lasts:
                continue
            number, last, kind, end = numeral.number, self._lasts[numeral.end], "", numeral.end
            following = self.tokens[last].text if last < len(self.tokens) else ""
            if whole := words("data", "shares").get(following):
                number, last, kind = number / whole, last + 1, "percent"
            elif words("numerals", "fraction") in self.folded[token.start : end]:
                kind = "percent"
            elif following in words("data", "scales") and self.tokens[last].start == end:
                number, last = number * words("data", "scales")[following], last + 1
            signed = self.folded[: token.start].endswith("-") and not self.folded[: token.start - 1][-1:].isdigit()
            if abs(number) < 10**18:
                value = (int if number.denominator == 1 else float)(-number if signed else number)
                yield Mark("number", first - signed, last, kind=kind, values=(value,))
