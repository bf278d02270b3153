"""The stretches of a request that could be an argument: numbers, dates, quotations, names and plain phrases."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cache, cached_property
from itertools import product
from math import pi
from typing import Literal

from brain.core.question import Period, Question, Reading, Span
from brain.language.folding import is_han
from brain.language.lexicon import words
from brain.language.proper import proper_kind
from brain.language.tokens import Phrases
from brain.language.units import read_unit
from brain.learning.calls.clocks import clocks_in
from brain.learning.calls.kinds import Known, kinds_of_unit, known_in, widened
from brain.learning.calls.literals import EXPRESSION, LITERALS, PI, QUOTED
from brain.learning.calls.wording import Word, class_of, listed, word_set, words_of

LONGEST_NAME, LONGEST_PHRASE = 8, 4  # in words
MOST_WORDS = 80  # in a longer request, only quotations and the like are looked for beyond this
LARGEST = 1e100  # whatever its unit, it stays a finite float
YEARS = range(1000, 2101)
Form = Literal[
    "number", "spelled", "date", "clock", "moment", "quoted", "literal", "known", "unit", "name", "phrase", "rest"
]


@dataclass(frozen=True)
class Mention:
    form: Form
    start: int
    end: int
    kinds: frozenset[str] = frozenset()
    readings: tuple[Reading, ...] = ()
    claims: int | None = None  # where the part that it uses up ends: a quantity leaves its unit for another parameter
    period: Period | None = None
    clock: str | None = None  # as 15:30
    known: tuple[Known, ...] = field(default=())

    def overlaps(self, other: "Mention") -> bool:
        return self.start < (other.claims or other.end) and other.start < (self.claims or self.end)

    def within(self, other: "Mention") -> bool:
        return other.start <= self.start and (self.claims or self.end) <= other.end


class Request:
    """A question, read for its values. The reading does not depend on the tools."""

    def __init__(self, question: Question) -> None:
        self.question = question
        self.text = question.text
        self.folded = question.folded
        self.words = words_of(question)
        self._starts = [word.start for word in self.words]

    def place(self, start: int, end: int) -> tuple[int, int]:
        """The words of a stretch, as a slice."""
        first = bisect_left(self._starts, start)
        return first - (first > 0 and self.words[first - 1].end > start), bisect_left(self._starts, end)

    def inside(self, mention: Mention) -> Sequence[Word]:
        return self.words[slice(*self.place(mention.start, mention.end))]

    @cached_property
    def mentions(self) -> list[Mention]:
        found = [*self.solid, *self.numbers, *self._moments(), *self._units(), *self._phrases(), *self._rests()]
        spans = {(mention.start, mention.end) for mention in found if mention.form in ("name", "phrase", "quoted")}
        found += [Mention("known", *span) for span in self._known if span not in spans]
        return [self._with_kinds(mention) for mention in found]

    @cached_property
    def solid(self) -> list[Mention]:
        """What is surely one thing, so that a part of it is seldom a value."""
        found = [Mention("quoted", *match.span(match.lastindex or 0)) for match in QUOTED.finditer(self.folded)]
        literals: list[Mention] = []
        for kind, pattern in LITERALS.items():
            new = (Mention("literal", *match.span(), frozenset([kind])) for match in pattern.finditer(self.folded))
            literals += [one for one in new if not any(map(one.overlaps, literals))]
        literals = [
            replace(one, kinds=frozenset(["pattern"])) if "*" in self.folded[one.start : one.end] else one
            for one in literals
        ]
        for match in EXPRESSION.finditer(self.folded):
            one = Mention("literal", *match.span(), frozenset(["expression"]))
            is_a_sum = any(sign in match[0] for sign in "+*^²³×÷(") or " - " in match[0] or " / " in match[0]
            if is_a_sum and match[0].count("(") == match[0].count(")") and not self._is_measure(one):
                literals.append(one)
        dates = list(self._dates())
        clocks = [
            Mention("clock", start, end, frozenset(["clock"]), clock=at) for start, end, at in clocks_in(self.question)
        ]
        return [*found, *(one for one in literals if not any(map(one.within, dates))), *dates, *clocks]

    def _moments(self) -> Iterator[Mention]:
        """A day with the time that stands next to it."""
        for day, at in product(self.solid, repeat=2):
            if day.period and at.clock and 0 <= max(at.start - day.end, day.start - at.end) <= len(" at "):
                start, end = min(day.start, at.start), max(day.end, at.end)
                yield Mention("moment", start, end, day.kinds | at.kinds, period=day.period, clock=at.clock)

    @cached_property
    def numbers(self) -> list[Mention]:
        found = []
        for span in self.question.spans:
            if span.kind == "unit" or abs(span.readings[0].number) > LARGEST or self._is_a_pronoun(span):
                continue
            if span.readings[-1].unit == "" and class_of(self._unit_text(span.start, span.end) or "0") == "empty":
                span = (
                    Span("number", span.start, self.folded.rindex(" ", 0, span.end), span.readings[-1:])
                    if " " in self.folded[span.start : span.end]
                    else span
                )  # 3 in a row
            number, name = span.readings[0]
            kinds = {kind for reading in span.readings if reading.unit for kind in kinds_of_unit(reading.unit)}
            written = self.folded[span.start : span.end]
            if name in ("", "year") and number in YEARS and written[:4].isdigit():
                kinds = {"year"}
            digits = len(written) - len(self._unit_text(span.start, span.end)) if name else len(written)
            start = span.start + (name != "" and not written[0].isalnum() and written[0] not in "-.")
            found.append(Mention("number", start, span.end, frozenset(kinds), span.readings, span.start + digits))
        for match in PI.finditer(self.folded):
            angle = round(pi * int(match[1] or 1) / int(match[2] or 1), 4)
            whole = Mention("number", *match.span(), frozenset(["angle"]), (Reading(Fraction(str(angle))),))
            found = [*(one for one in found if not one.overlaps(whole)), whole]
        for start, end, readings in _spelled().longest(self.question.tokens):
            if not any(map((one := Mention("spelled", start, end, readings=(readings[0],))).overlaps, found)):
                found.append(one)
        return sorted(found, key=lambda mention: mention.start)

    @cached_property
    def _known(self) -> dict[tuple[int, int], list[Known]]:
        edges = {edge for word in self.words for edge in (word.start, word.end)}
        return {
            (start, end): known
            for start, end, known in known_in(self.question)
            if {start, end} <= edges or (is_han(self.folded[start]) and end - start > 1)
        }

    def _with_kinds(self, mention: Mention) -> Mention:
        if mention.form in ("number", "spelled", "unit", "rest"):
            return mention
        known = self._known.get((mention.start, mention.end), [])
        kinds = {one.kind for one in known}
        if mention.form in ("name", "phrase") and self._is_a_folder(mention):
            kinds = {"path"}
        elif mention.form == "name":  # Tom Baker is a person as Tom is, and "Bend, Oregon" a place as Oregon is
            first, *_, last = [*self.inside(mention)] * 2
            kinds |= {one.kind for one in self._known.get((first.start, first.end), ())} & {"person"}
            for (start, end), others in self._known.items():
                if end == last.end and self.folded[mention.start : start].endswith(", "):
                    kinds |= {"city"} if "place" in widened({one.kind for one in others}) else set()
        elif (
            mention.form == "phrase" and not kinds and (proper := proper_kind(self.folded[mention.start : mention.end]))
        ):
            kinds = {proper}
        elif mention.form == "quoted":
            kinds |= {
                kind for one in self.solid if (one.start, one.end) == (mention.start, mention.end) for kind in one.kinds
            }
        return replace(mention, kinds=mention.kinds | kinds, known=tuple(known))

    def _is_a_folder(self, mention: Mention) -> bool:
        first, last = self.place(mention.start, mention.end)
        word, around = self.words[first], [*self.words[max(first - 1, 0) : first], *self.words[last : last + 1]]
        if last > first + 1 or word.kind != "content" or not word.text.isascii() or word.text in word_set("folders"):
            return False
        is_last = last == len(self.words) or self.words[last].kind in ("sign", "empty")
        follows = self.folded[: word.start].rstrip().lower().endswith(tuple(word_set("within_folders")))
        return (follows and is_last) or any(one.text in word_set("folders") for one in around)

    def _is_a_pronoun(self, span: Span) -> bool:
        first = self.place(span.start, span.end)[0]
        before = {word.text.lower() for word in self.words[max(first - 2, 0) : first]}
        is_last = all(word.kind in ("sign", "empty") for word in self.words[first + 1 : first + 2])
        return (
            self.folded[span.start : span.end] in word_set("pronouns")
            and is_last
            and bool(before & word_set("demonstratives"))
        )

    def _dates(self) -> Iterator[Mention]:
        for period in self.question.dates:
            inside = self.words[slice(*self.place(period.start, period.end))]
            start = (
                inside[1].start if len(inside) > 1 and inside[0].text.lower() in ("in", "on", "from") else period.start
            )
            breaks = [
                word for word in inside[1:-1] if word.start > start and word.text in ("to", "and", "until", "到", "至")
            ]
            if breaks and period.first != period.last:  # a range is two dates
                yield Mention("date", start, breaks[0].start, _DATE, period=period._replace(last=period.first))
                yield Mention("date", breaks[0].end, period.end, _DATE, period=period._replace(first=period.last))
            elif not self.folded[start : period.end].isdigit():
                yield Mention("date", start, period.end, _DATE, period=period)

    def _units(self) -> Iterator[Mention]:
        for number in self.numbers:
            if number.claims and number.claims < number.end:
                start = number.end - len(self.folded[number.claims : number.end].lstrip(" -"))
                yield Mention("unit", start, number.end, frozenset(["unit"]), number.readings)
        for word in self.words[:MOST_WORDS]:
            found = read_unit(self.folded, word.start) if word.kind == "content" else None
            if found and found.end >= word.end and not any(one.start <= word.start < one.end for one in self.numbers):
                readings = tuple(Reading(Fraction(1), name) for name in found.names)
                yield Mention("unit", word.start, found.end, frozenset(["unit"]), readings)

    def _unit_text(self, start: int, end: int) -> str:
        for at in range(start + 1, end):
            is_inside = self.folded[at].isdigit() or (self.folded[at - 1].isascii() and self.folded[at - 1].isalpha())
            if not is_inside and (found := read_unit(self.folded, at)) and found.end == end:
                return self.folded[at:end]
        return ""

    def _is_measure(self, mention: Mention) -> bool:
        return any(span.start <= mention.start and mention.end <= span.end for span in self.question.spans)

    def _phrases(self) -> Iterator[Mention]:
        joining, said = {*words("calls", "joining"), ",", ".", ":", "'"}, self.words[:MOST_WORDS]
        for first, opening in enumerate(said):
            if not (opening.says_something or opening.kind in ("number", "asking")):
                continue
            for last in range(first, min(first + LONGEST_NAME, len(said))):
                inside = said[first : last + 1]
                if said[last].kind == "sign" or (said[last].kind == "empty" and said[last].text != "s"):
                    if said[last].text in joining:
                        continue
                    break
                if _is_a_name(inside):
                    yield Mention("name", opening.start, said[last].end)
                elif _is_a_phrase(inside):
                    yield Mention("phrase", opening.start, said[last].end)

    def _rests(self) -> Iterator[Mention]:
        """All that follows a word such as "saying", for a parameter that takes free text."""
        end = len(self.folded.rstrip(" ?.!。"))
        openers = [match.end for match in listed("sentence_openers").longest(self.question.tokens)]
        # It may stop short of a closing value: "take out the bins" tomorrow, "good morning" to Spanish.
        closers = [one.start for one in self.solid if one.end == end] + [
            start for start, last in self._known if last == end
        ]
        tails = []
        closers += [word.start for word in self.words if word.text == "from"][-1:]
        for start in sorted(closers)[:1]:
            before = self.words[: self.place(start, end)[0]]
            tails += [word.end for word in before[-4:] if word.kind not in ("empty", "sign")][-1:]
        verbs = [word.end for word in self.words if word.kind in ("asking", "verbs")]
        for at in sorted({0, *openers[:8], *verbs[:3]}):
            for stop in dict.fromkeys([end, *tails]):
                start = stop - len(self.folded[at:stop].lstrip(" :,"))
                if start < stop and self.folded[start] not in "'\"`《":
                    yield Mention("rest", start, stop)


_DATE = frozenset(["date"])


def _is_a_name(inside: Sequence[Word]) -> bool:
    ends_well = inside[-1].capital or (inside[-1].kind == "number" and len(inside) > 1 and inside[-2].capital)
    plain = [word for word in inside if not word.capital and word.kind not in ("empty", "sign", "number")]
    return inside[0].capital and ends_well and not plain


def _is_a_phrase(inside: Sequence[Word]) -> bool:
    links = [word for word in inside if word.kind in ("empty", "sign")]
    if all(word.kind == "number" or word in links for word in inside):
        return False
    return len(inside) <= LONGEST_PHRASE + len(links) and all(
        word.text in ("of", "the", "and", "'", "s", "的") for word in links
    )


@cache
def _spelled() -> Phrases[Reading]:
    tables = {"multiples": "", "ordinals": "", "times_a_year": "1/year"}
    return Phrases(
        (word, Reading(Fraction(number), unit))
        for key, unit in tables.items()
        for word, number in words("calls", key).items()
    )
