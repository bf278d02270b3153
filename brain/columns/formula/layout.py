"""Where things stand in a question: its clauses, its numbers, and the packs' words around them."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache

from brain import Question
from brain.core.question import Reading, Span
from brain.language.lexicon import words
from brain.language.tokens import Match, Phrases, outermost
from brain.maths.book import FormulaBook
from brain.maths.compounds import find_compounds
from brain.maths.problem import Known
from brain.maths.quantity import Quantity
from brain.maths.vocabulary import Word

CLAUSE_ENDS = frozenset(",;。?!.()[]【】")
SENTENCE_ENDS = frozenset("。?!.")
DISMISSAL_REACH = 8  # tokens
TERSE, WORDY, TEXTBOOK_WORD = 38, 62, 12  # tokens
TABLE_COST = 0.1
_DATE = re.compile(r"(?<![\d.])(?:19|20)\d\d年(?:\d\d?月(?:\d\d?日)?)?|\d\d?月\d\d?日")


@dataclass(eq=False)
class Mention:
    """A word that names or hints at quantities."""

    start: int
    end: int
    clause: int
    word: Word
    is_name: bool
    dismissed: bool = False  # 不计热量损失


@dataclass
class Said:
    """The packs' words anywhere in a question, and the values that they bring."""

    words: list[Word] = field(default_factory=list)
    implied: dict[Quantity, list[Known]] = field(default_factory=dict)


class Layout:
    def __init__(self, question: Question, book: FormulaBook) -> None:
        self.question = question
        self._starts = [token.start for token in question.tokens]
        self.marks: dict[str, list[Match[str]]] = defaultdict(list)
        for match in _marks().longest(question.tokens):
            for kind in match.meanings:
                self.marks[kind].append(match)

        found = [m for m in book.vocabulary.phrases.every(question.tokens) if not _is_a_unit(m, question.spans)]
        ignored = [match for match in found if match.meanings[0].ignored]
        found = [match for match in found if not any(_contains(other, match) for other in ignored)]
        self.covered = [(match.start, match.end) for match in found]
        self.formula_names = [m.meanings[0] for m in outermost(m for m in found if m.meanings[0].formulas)]
        self.said = Said([match.meanings[0] for match in found])
        self.decisive = [
            (question.text[m.start : m.end], m.meanings[0].heeded_by) for m in found if m.meanings[0].heeded_by
        ]
        self.row_count = 0
        self._look_up(found, book)

        spans = [span for span in question.spans if self._stands_alone(span)]
        self.numbers = [span for span in spans if span.kind != "unit"]
        self.asked_units = [span for span in spans if span.kind == "unit"]
        stops = [t for t in question.tokens if t.text in CLAUSE_ENDS and not _is_inside(t.start, question.spans)]
        self._clause_ends = [token.start for token in stops]
        self._sentence_ends = [token.start for token in stops if token.text in SENTENCE_ENDS]
        self.terseness = self._terseness()
        self.mentions = list(self._mentions([match for match in found if match.meanings[0].dimensions]))

    def clause(self, at: int) -> int:
        return bisect_left(self._clause_ends, at)

    def sentence(self, at: int) -> int:
        return bisect_left(self._sentence_ends, at)

    def clause_end(self, clause: int) -> int:
        return self._clause_ends[clause] if clause < len(self._clause_ends) else len(self.question.text)

    def gap(self, start: int, end: int) -> int:
        """How many tokens lie between two places."""
        return max(0, bisect_left(self._starts, end) - bisect_left(self._starts, start))

    def ends_clause(self, mention: Mention) -> bool:
        return self.gap(mention.end, self.clause_end(mention.clause)) <= 2

    def is_bracketed(self, at: int) -> bool:
        before = self.question.folded[:at]
        return max(map(before.rfind, "([【")) > max(map(before.rfind, ")]】"))

    def equates(self, start: int, end: int) -> bool:
        """Whether nothing but "is" or "=" lies between two places."""
        return start <= end and all(text in words("formulas", "equals") for text in self._between(start, end))

    def joins(self, start: int, end: int) -> bool:
        return any(start <= joint.start < end for joint in self.marks["joining"])

    def modifies(self, span: Span, mention: Mention) -> bool:
        """Whether the number describes the noun after it, as in 80℃的热水."""
        first = self._between(span.end, mention.end)[:1]
        return bool(first) and first[0] in words("formulas", "of") and self.gap(span.end, mention.start) <= 1

    def only_leads(self, mention: Mention) -> bool:
        """A preposition belongs to what comes after it."""
        return self.question.folded[mention.start : mention.end].lower() in words("formulas", "prepositions")

    def is_a_figure_of_speech(self, span: Span) -> bool:
        """一天 and 一个标准大气压 more often set the scene than give an input."""
        return self.question.folded[span.start : span.end] in words("formulas", "scene_setting")

    def classifier_of(self, span: Span) -> str:
        """The 盏 of 12盏, if the number counts things. 块 is read as money too, so it may lie inside the span."""
        after = self.question.folded[span.end - (span.kind == "quantity") :][:1]
        return after if after in words("formulas", "classifiers") and not span.readings[-1].unit else ""

    def is_for_each(self, span: Span, classifiers: Iterable[str]) -> bool:
        """Whether the number follows 每盏, 每层 or the like."""
        marks = [
            mark
            for mark in self.marks["each"]
            if mark.end <= span.start and self.clause(mark.start) == self.clause(span.start)
        ]
        return any(self.question.folded.startswith(tuple(classifiers), mark.end) for mark in marks)

    def is_an_average(self, count: Span, amount: Span) -> bool:
        """Whether the amount is that of each thing counted: 12盏40W, 40名平均质量为60kg."""
        return self.gap(count.end, amount.start) <= 1 or any(
            count.end <= m.start < amount.start for m in self.marks["average"]
        )

    def says_nothing_else(self) -> bool:
        """Whether every word is one of the packs' or a word that merely asks."""
        marks = [mark for marks in self.marks.values() for mark in marks]
        known = self.covered + [(mark.start, mark.end) for mark in marks]
        known += [(span.start, span.end) for span in self.question.spans]
        return all(
            any(start <= t.start < end for start, end in known) for t in self.question.tokens if t.text.isalnum()
        )

    def symbol_before(self, span: Span) -> str:
        """The E of "E = 206 GPa", the g of "g取10", or the R1 of "R1 10k"."""
        tokens, at = self.question.tokens, bisect_left(self._starts, span.start) - 1
        while at >= 0 and tokens[at].text in words("formulas", "equals"):
            at -= 1
        subscript = next((back for back in range(at, max(at - 7, 0), -1) if tokens[back].text == "_"), None)
        if subscript and not any(token.text in CLAUSE_ENDS for token in tokens[subscript:at]):
            at = subscript - 1  # q_{天然气}
        if at < 0:
            return ""
        first = at - 1 if at and tokens[at].text.isdigit() and tokens[at - 1].end == tokens[at].start else at
        return self.question.folded[tokens[first].start : tokens[at].end]

    def _terseness(self) -> float:
        """1 for a question of a few words, falling to 0 for a paragraph or for the manner of a textbook."""
        length = len(self.question.tokens) - sum(self.gap(span.start, span.end) + 1 for span in self.numbers)
        length += TEXTBOOK_WORD * (len(self.marks["textbook"]) + self.question.folded.rstrip("。").count("。"))
        return min(1.0, max(0.0, (WORDY - length) / (WORDY - TERSE)))

    def _between(self, start: int, end: int) -> list[str]:
        first, last = bisect_left(self._starts, start), bisect_left(self._starts, end)
        return [token.text for token in self.question.tokens[first:last]]

    def _stands_alone(self, span: Span) -> bool:
        """The 60 of 钴-60, the 三 of 三相 and the 一 of 一辆 are not numbers to calculate with."""
        first = self.question.tokens[bisect_left(self._starts, span.start)].text
        if Reading(Fraction(1)) in span.readings and first in words("formulas", "articles"):
            return False
        if _is_a_date(span, self.question):
            return False
        whole = (span.start, span.end)
        return not any(
            s <= span.start and span.end <= e and (span.kind == "number" or (s, e) != whole) for s, e in self.covered
        )

    def _mentions(self, telling: list[Match[Word]]) -> Iterator[Mention]:
        for at, match in enumerate(telling):
            word, clause = match.meanings[0], self.clause(match.start)
            rivals = [other.meanings[0] for other in telling[max(0, at - 8) : at + 8] if _hides(other, match)]
            if any(rival.dimensions & word.dimensions and rival.outranks(word) for rival in rivals):
                continue
            is_name = bool(word.names) and not any(
                rival.names or rival.dimensions & word.dimensions for rival in rivals
            )
            dismissed = any(
                self.clause(mark.start) == clause
                and mark.end <= match.start
                and self.gap(mark.end, match.start) < DISMISSAL_REACH
                for mark in self.marks["dismissing"]
            )
            if is_name or word.hints or word.bodies:
                yield Mention(match.start, match.end, clause, word, is_name, dismissed)

    def _look_up(self, found: list[Match[Word]], book: FormulaBook) -> None:
        """Take the values of the table rows and the chemical formulas that the question names."""
        for match in outermost(match for match in found if match.meanings[0].rows):
            self.row_count += 1
            for row in match.meanings[0].rows:
                for quantity, value in row.values.items():
                    self._imply(quantity, value, row.pack, match.start, match.end)
        taken = [match for match in found if match.meanings[0].rows or match.meanings[0].dimensions]
        for linked in book.packs:
            if linked.pack.compounds and (molar_mass := linked.molar_mass):
                for written, mass in find_compounds(self.question.folded, linked.pack.compounds.elements):
                    start, end = written.span()
                    if not _is_inside(start, self.question.spans) and all(
                        (m.start, m.end) != (start, end) for m in taken
                    ):
                        self._imply(molar_mass, molar_mass.to_si(mass), linked.pack.pack, start, end)
                        self.covered.append((start, end))
                        self.row_count += 1

    def _imply(self, quantity: Quantity, value: float, pack: str, start: int, end: int) -> None:
        known = self.said.implied.setdefault(quantity, [])
        if all(other.value != value for other in known):
            known.append(Known(value, TABLE_COST, self.question.text[start:end], pack))


def _is_a_date(span: Span, question: Question) -> bool:
    return any(date.start() <= span.start < date.end() for date in _DATE.finditer(question.folded))


def _contains(one: Match[Word], other: Match[Word]) -> bool:
    return one is not other and one.start <= other.start and other.end <= one.end


def _hides(one: Match[Word], other: Match[Word]) -> bool:
    """Of two words that overlap, the longer or else the later is meant: 功率 in 总功率, not 总功."""
    return _contains(one, other) or other.start < one.start < other.end < one.end


def _is_a_unit(match: Match[Word], spans: Iterable[Span]) -> bool:
    """The 米 of 5米 names nothing, though the barg of 2 barg may call for a formula."""
    word = match.meanings[0]
    return bool(word.dimensions or word.rows) and any(
        span.start < match.end <= span.end and span.start < match.start + (match.end - match.start == 1)
        for span in spans
        if span.kind != "number" and (len(span.readings) == 1 or span.readings[-1].unit)
    )


def _is_inside(at: int, spans: Iterable[Span]) -> bool:
    return any(span.start <= at < span.end for span in spans)


@cache
def _marks() -> Phrases[str]:
    return Phrases.of(words("formulas", "marks"))
