"""Where things stand in a question: its clauses, its numbers, and the packs' words around them."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache

from brain import Question
from brain.core.question import Span
from brain.language.lexicon import words
from brain.language.tokens import Match, Phrases, outermost
from brain.maths.book import FormulaBook
from brain.maths.compounds import find_compounds
from brain.maths.problem import Known
from brain.maths.quantity import Quantity
from brain.maths.vocabulary import Word

CLAUSE_ENDS = ",;。?!.()[]【】\n"
SENTENCE_ENDS = "。?!\n"
TABLE_COST = 0.1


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

        found = list(book.vocabulary.phrases.every(question.tokens))
        found = [match for match in found if not _inside_a_measure(match, question)]
        ignored = [match for match in found if match.meanings[0].ignored]
        found = [match for match in found if not any(_hides(other, match) for other in ignored)]
        self.said = Said([match.meanings[0] for match in found])
        self.covered = [(match.start, match.end) for match in [*found, *ignored]]
        self.formula_names = [m.meanings[0] for m in outermost(m for m in found if m.meanings[0].formulas)]
        self._look_up_rows(found)
        self._weigh_compounds(book)

        # The 60 of 钴-60 and the 三 of 三相 are parts of words.
        spans = [
            s
            for s in question.spans
            if not any(
                (start <= s.start and s.end <= end and (start, end) != (s.start, s.end))
                or ((start, end) == (s.start, s.end) and s.kind == "number")
                for start, end in self.covered
            )
        ]
        self.numbers = [span for span in spans if span.kind != "unit" and not self._is_an_article(span)]
        self.asked_units = [span for span in spans if span.kind == "unit"]
        stops = [t for t in question.tokens if t.text in CLAUSE_ENDS and not self._is_inside(t.start, spans)]
        self._clause_ends = [token.start for token in stops]
        self._sentence_ends = [token.start for token in stops if token.text in SENTENCE_ENDS or token.text == "."]
        self.mentions = self._mentions(found)

    def clause(self, at: int) -> int:
        return bisect_left(self._clause_ends, at)

    def sentence(self, at: int) -> int:
        return bisect_left(self._sentence_ends, at)

    def clause_end(self, clause: int) -> int:
        return self._clause_ends[clause] if clause < len(self._clause_ends) else len(self.question.text)

    def gap(self, start: int, end: int) -> int:
        """How many tokens lie between two places."""
        return max(0, bisect_left(self._starts, end) - bisect_left(self._starts, start))

    def is_bracketed(self, at: int) -> bool:
        before = self.question.folded[:at]
        return max(map(before.rfind, "([【")) > max(map(before.rfind, ")]】"))

    def symbol_before(self, span: Span) -> str:
        """The E of "E = 206 GPa", or the g of "g取10"."""
        tokens, at = self.question.tokens, bisect_right(self._starts, span.start) - 2
        while at >= 0 and tokens[at].text in words("formulas", "equals"):
            at -= 1
        if at < 0:
            return ""
        first = at - 1 if at and tokens[at].text.isdigit() and tokens[at - 1].end == tokens[at].start else at
        return self.question.folded[tokens[first].start : tokens[at].end]

    def _mentions(self, found: list[Match[Word]]) -> list[Mention]:
        telling = [match for match in found if match.meanings[0].dimensions]
        mentions = []
        for match in telling:
            word, clause = match.meanings[0], self.clause(match.start)
            rivals = [other.meanings[0] for other in telling if _hides(other, match)]
            if any(rival.dimensions & word.dimensions for rival in rivals):
                continue
            is_name = bool(word.names) and not any(rival.names for rival in rivals)
            dismissed = any(
                m.end <= match.start and self.clause(m.start) == clause and self.gap(m.end, match.start) < 8
                for m in self.marks["dismissing"]
            )
            if is_name or word.hints:
                mentions.append(Mention(match.start, match.end, clause, word, is_name, dismissed))
        return mentions

    def _look_up_rows(self, found: list[Match[Word]]) -> None:
        matches = outermost(match for match in found if match.meanings[0].rows)
        self.row_count = len(matches)
        for match in matches:
            for row in match.meanings[0].rows:
                for quantity, value in row.values.items():
                    self._imply(quantity, value, row.pack, match.start, match.end)

    def _weigh_compounds(self, book: FormulaBook) -> None:
        for linked in book.packs:
            if linked.pack.compounds and linked.molar_mass:
                for match, mass in find_compounds(self.question.folded, linked.pack.compounds.elements):
                    if match.span() not in self.covered and not self._is_inside(match.start(), self.question.spans):
                        self._imply(linked.molar_mass, linked.molar_mass.to_si(mass), linked.pack.pack, *match.span())
                        self.row_count += 1
                        self.covered.append(match.span())

    def _imply(self, quantity: Quantity, value: float, pack: str, start: int, end: int) -> None:
        known = self.said.implied.setdefault(quantity, [])
        if all(other.value != value for other in known):
            known.append(Known(value, TABLE_COST, self.question.text[start:end], pack))

    def _is_an_article(self, span: Span) -> bool:
        """The 一 of 一辆 and 一般."""
        return span.kind == "number" and self.question.folded[span.start : span.end].lower() in words(
            "formulas", "articles"
        )

    @staticmethod
    def _is_inside(at: int, spans: Iterable[Span]) -> bool:
        return any(span.start <= at < span.end for span in spans)


def _hides(one: Match[Word], other: Match[Word]) -> bool:
    """Of two words that overlap, the longer or else the later is meant: 功率 in 总功率, not 总功."""
    return (
        one is not other
        and one.start < other.end
        and (one.end > other.end or (one.end == other.end and one.start < other.start))
    )


def _inside_a_measure(match: Match[Word], question: Question) -> bool:
    """The 欧姆 of 100欧姆 is a unit, not a law."""
    return any(
        span.kind != "number"
        and span.start < match.end <= span.end
        and (span.start < match.start or (span.kind == "unit" and span.start == match.start))
        for span in question.spans
    )


@cache
def _marks() -> Phrases[str]:
    return Phrases.of(words("formulas", "marks"))
