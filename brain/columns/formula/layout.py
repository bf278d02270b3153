"""Where things stand in a question: its clauses, its numbers, and the packs' words around them."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property

from brain import Question
from brain.columns.formula.figures import figures
from brain.core.question import Span, Token
from brain.language.lexicon import words
from brain.language.terms import stem
from brain.language.tokens import Match, Phrases, outermost
from brain.maths.book import FormulaBook
from brain.maths.compounds import find_compounds
from brain.maths.formula import Formula
from brain.maths.problem import Known
from brain.maths.quantity import Quantity
from brain.maths.vocabulary import Word

CLAUSE_ENDS = frozenset(",;。?!.()[]【】")
SENTENCE_ENDS = frozenset("。?!.")
DISMISSAL_REACH = 8  # tokens
TERSE, WORDY, TEXTBOOK_WORD = 38, 62, 12  # tokens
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

    def overlaps(self, other: "Mention") -> bool:
        return self.start < other.end and other.start < self.end


@dataclass
class Said:
    """The packs' words anywhere in a question, and the values that they bring."""

    words: list[Word] = field(default_factory=list)
    implied: dict[Quantity, list[Known]] = field(default_factory=dict)


class Layout:
    def __init__(self, question: Question, book: FormulaBook) -> None:
        self.question, self.book = question, book
        self._starts = [token.start for token in question.tokens]
        self.marks: dict[str, list[Match[str]]] = defaultdict(list)
        for match in _marks().longest(question.tokens):
            for kind in match.meanings:
                self.marks[kind].append(match)

        found = [m for m in book.vocabulary.phrases.every(question.tokens) if not _is_a_unit(m, question)]
        ignored = [match for match in found if match.meanings[0].ignored]
        found = [m for m in found if not any(_contains(other, m) for other in ignored)]
        found = [m for m in found if not any(_contains(mark, m) for mark in self.marks["demanding"])]  # "work out"
        self.covered = [(match.start, match.end) for match in found]
        stops = [
            t for t in question.tokens if t.text in CLAUSE_ENDS and not _is_inside(t.start, [*question.spans, *found])
        ]
        self._clause_ends = [token.start for token in stops]
        self._sentence_ends = [token.start for token in stops if token.text in SENTENCE_ENDS]
        self.formula_names = [m.meanings[0] for m in outermost(m for m in found if m.meanings[0].formulas)]
        self.said = Said([match.meanings[0] for match in found])
        self.decisive = [
            (question.text[m.start : m.end], m.meanings[0].heeded_by) for m in found if m.meanings[0].heeded_by
        ]
        self.decisive_places = [match.start for match in found if match.meanings[0].heeded_by]
        self.decisive += self._qualifiers(found)
        self.row_count = 0
        self._look_up(found, book)

        spans = figures(question, self.covered)
        self.numbers = [span for span in spans if span.kind != "unit"]
        self.asked_units = [span for span in spans if span.kind == "unit"]
        self.terseness = self._terseness()
        self.is_terse = self.terseness > 0.5
        self.mentions = list(self._mentions(found))

    def clause(self, at: int) -> int:
        return bisect_left(self._clause_ends, at)

    def sentence(self, at: int) -> int:
        return bisect_left(self._sentence_ends, at)

    def clause_start(self, clause: int) -> int:
        return self._clause_ends[clause - 1] if clause > 0 else 0

    def clause_end(self, clause: int) -> int:
        return self._clause_ends[clause] if 0 <= clause < len(self._clause_ends) else len(self.question.text)

    def gap(self, start: int, end: int) -> int:
        """How many tokens lie between two places."""
        return max(0, bisect_left(self._starts, end) - bisect_left(self._starts, start))

    def tokens_of(self, clause: int) -> Sequence[Token]:
        first, last = (bisect_left(self._starts, at) for at in (self.clause_start(clause), self.clause_end(clause)))
        return self.question.tokens[first:last]

    def ends_clause(self, mention: Mention) -> bool:
        return self.gap(mention.end, self.clause_end(mention.clause)) <= 2

    def is_bracketed(self, at: int) -> bool:
        before = self.question.folded[:at]
        return max(map(before.rfind, "([【")) > max(map(before.rfind, ")]】"))

    def equates(self, start: int, end: int) -> bool:
        """Whether nothing but "is" or "=" lies between two places."""
        return start <= end and all(text in words("formulas", "equals") for text in self.between(start, end))

    def joins(self, start: int, end: int) -> bool:
        return any(start <= joint.start < end for joint in self.marks["joining"])

    def modifies(self, span: Span, mention: Mention) -> bool:
        """Whether the number describes the noun after it, as in 80℃的热水."""
        return self.is_attributive(span) and self.gap(span.end, mention.start) <= 1

    def is_attributive(self, span: Span) -> bool:
        return self.question.folded[span.end :].lstrip().startswith(tuple(words("formulas", "of")))

    def only_leads(self, mention: Mention) -> bool:
        """A preposition belongs to what comes after it."""
        return self.question.folded[mention.start : mention.end].lower() in words("formulas", "prepositions")

    def is_a_figure_of_speech(self, span: Span) -> bool:
        """一天 and 一个标准大气压 more often set the scene than give an input."""
        return self.question.folded[span.start : span.end] in words("formulas", "scene_setting")

    def has_unknown_label(self, span: Span) -> bool:
        """Whether a word such as 费 or "fee" touches the number, and is no part of a word of the packs."""
        return any(
            (self.equates(mark.end, span.start) or (mark.start == span.end + 1 and self.question.language == "en"))
            and not any(start < mark.end <= end for start, end in self.covered)
            for mark in self.marks["labelling"]
        )

    def is_taken(self, at: int) -> bool:
        """Whether the place belongs to a number, a unit or a longer word of the packs."""
        return _is_inside(at, self.question.spans) or any(s <= at < e and e - s > 1 for s, e in self.covered)

    def says_nothing_else(self) -> bool:
        return not self.strangers

    @cached_property
    def strangers(self) -> list[Token]:
        """The tokens that belong neither to a word of the packs nor to one that merely asks."""
        marks = [mark for marks in self.marks.values() for mark in marks]
        known = self.covered + [(mark.start, mark.end) for mark in marks]
        known += [(span.start, span.end) for span in self.question.spans]
        places = {at for start, end in known for at in range(start, end)}
        return [token for token in self.question.tokens if token.text.isalnum() and token.start not in places]

    def symbol_before(self, start: int) -> str:
        """The E of "E = 206 GPa", the g of "g取10", or the R1 of "R1 10k"."""
        tokens, at = self.question.tokens, bisect_left(self._starts, start) - 1
        while at >= 0 and tokens[at].text in words("formulas", "equals"):
            at -= 1
        subscript = next((back for back in range(at, max(at - 7, 0), -1) if tokens[back].text == "_"), None)
        if subscript and not any(token.text in CLAUSE_ENDS for token in tokens[subscript:at]):
            if tokens[at].text.isdigit():  # R_2
                return self.question.folded[tokens[subscript - 1].start : tokens[at].end].replace("_", "")
            at = subscript - 1  # q_{天然气}
        if at < 0:
            return ""
        first = at - 1 if at and tokens[at].text.isdigit() and tokens[at - 1].end == tokens[at].start else at
        return self.question.folded[tokens[first].start : tokens[at].end]

    def label(self, clause: int, span: Span | None = None, but: Sequence[Mention] = ()) -> set[str]:
        """The characters and stems of a clause; or of its part around one number, as far as the numbers beside it."""
        start, end = self.clause_start(clause), self.clause_end(clause)
        if span:
            start = max([start, *(other.end for other in self.numbers if other.end <= span.start)])
            end = min([end, *(other.start for other in self.numbers if other.start >= span.end)])
        tokens = [
            t
            for t in self.tokens_of(clause)
            if start <= t.start < end and not _is_inside(t.start, [*self.numbers, *but])
        ]
        return {stem(token.text) if token.text.isascii() else token.text for token in tokens}

    def _terseness(self) -> float:
        """1 for a question of a few words, falling to 0 for a paragraph or for the manner of a textbook."""
        length = len(self.question.tokens) - sum(self.gap(span.start, span.end) + 1 for span in self.numbers)
        length += TEXTBOOK_WORD * (len(self.marks["textbook"]) + self.question.folded.rstrip("。").count("。"))
        return min(1.0, max(0.0, (WORDY - length) / (WORDY - TERSE)))

    def between(self, start: int, end: int) -> list[str]:
        first, last = bisect_left(self._starts, start), bisect_left(self._starts, end)
        return [token.text for token in self.question.tokens[first:last]]

    def _mentions(self, found: list[Match[Word]]) -> Iterator[Mention]:
        telling = [match for match in found if match.meanings[0].dimensions]
        # The 个 of 每个月 names nothing. The last character of a word that is no name still may: 摆长.
        longer = {
            at for m in found if m.end - m.start > 1 for at in range(m.start, m.end - (not m.meanings[0].dimensions))
        }
        for at, match in enumerate(telling):
            word, clause = match.meanings[0], self.clause(match.start)
            rivals = [other.meanings[0] for other in telling[max(0, at - 8) : at + 8] if _hides(other, match)]
            if any(rival.dimensions & word.dimensions and rival.outranks(word) for rival in rivals):
                continue
            is_a_syllable = match.end - match.start == 1 and match.start in longer
            is_name = bool(word.names) and not is_a_syllable
            is_name = is_name and not any(rival.names or rival.dimensions & word.dimensions for rival in rivals)
            if is_name or word.hints or (word.bodies and not is_a_syllable):
                yield Mention(match.start, match.end, clause, word, is_name, self._is_dismissed(match.start))

    def _qualifiers(self, found: list[Match[Word]]) -> Iterator[tuple[str, list[Formula]]]:
        """电流的一半 is not the current: a word like that, where the question asks, has to be one of a formula's."""
        places = {self.clause(mark.start) for mark in [*self.marks["asking"][-1:], *self.marks["demanding"][-1:]]}
        for mark in self.marks["qualifying"]:
            clause = self.clause(mark.start)
            if clause in places and not self._is_dismissed(mark.start):
                over = [m.meanings[0] for m in found if m.start < mark.end and mark.start < m.end]
                heeding = [f for word in over for q in [*word.names, *word.hints] for f in self.book.containing[q]]
                if not any(word.rows for word in over):
                    yield (
                        self.question.text[mark.start : mark.end],
                        heeding + [f for word in over for f in word.enables],
                    )

    def _is_dismissed(self, at: int) -> bool:
        return any(
            self.clause(mark.start) == self.clause(at) and mark.end <= at and self.gap(mark.end, at) < DISMISSAL_REACH
            for mark in self.marks["dismissing"]
        )

    def _look_up(self, found: list[Match[Word]], book: FormulaBook) -> None:
        """Take the values of the table rows and the chemical formulas that the question names."""
        for match in outermost(match for match in found if match.meanings[0].rows):
            self.row_count += 1
            for row in match.meanings[0].rows:
                for quantity, value in row.values.items():
                    self._imply(quantity, value, row.pack, match.start, match.end)
        for quantity, known in list(self.said.implied.items()):  # the block's specific heat is not the water's too
            if quantity.body and quantity.parent and len(general := self.said.implied.get(quantity.parent, [])) > 1:
                general[:] = [one for one in general if one not in known] or general
        taken = [match for match in found if match.meanings[0].rows or match.meanings[0].names]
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


def _contains(one: Match[Word] | Match[str], other: Match[Word]) -> bool:
    return one is not other and one.start <= other.start and other.end <= one.end


def _hides(one: Match[Word], other: Match[Word]) -> bool:
    """Of two words that overlap, the longer or else the later is meant: 功率 in 总功率, not 总功."""
    return _contains(one, other) or other.start < one.start < other.end < one.end


def _is_a_unit(match: Match[Word], question: Question) -> bool:
    """The 米 of 5米 names nothing, but 2 barg may call for a formula, and "$400 a year" gives a period."""
    word = match.meanings[0]
    if word.rows and question.folded.startswith((*words("units", "each"), "a "), match.start):
        return False
    return bool(word.dimensions or word.rows) and any(
        span.start < match.end <= span.end and span.start < match.start + (match.end - match.start == 1)
        for span in question.spans
        if span.kind != "number" and (len(span.readings) == 1 or span.readings[-1].unit)
    )


def _is_inside(at: int, spans: Iterable[Span | Mention | Match[Word]]) -> bool:
    return any(span.start <= at < span.end for span in spans)


@cache
def _marks() -> Phrases[str]:
    return Phrases.of(words("formulas", "marks"))
