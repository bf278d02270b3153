"""Finding what a question asks for."""

from collections.abc import Sequence
from dataclasses import dataclass

from brain.columns.formula.evidence import ELSEWHERE, FURTHER, Evidence, Number
from brain.columns.formula.heads import (
    asked_symbol,
    free_names,
    heads_among,
    hint_beside,
    hints_before_the_numbers,
    scattered_name,
)
from brain.columns.formula.layout import Layout, Mention
from brain.columns.formula.listening import NEXT_TO, attach
from brain.core.question import Span
from brain.language.lexicon import words
from brain.language.tokens import Match
from brain.maths.quantity import Body, Quantity
from brain.maths.units import Unit, unit

FADING = 0.04  # for each token between a word and the head
THE_SUBJECT = 0.4  # a name from elsewhere, when the asking has none: "the dose rate is 400 µSv/h; what is it at 5 m?"


@dataclass(frozen=True)
class Asking:
    """The place where the question asks, and what is said there."""

    start: int
    clause: int
    heads: Sequence[Mention]  # the words that name what is asked
    evidence: Evidence
    units: Sequence[Unit]  # the readings of the unit asked for
    is_marked: bool  # by a word such as 多少 or "what"
    earlier: Mention | None = None  # something else that is asked for in the same breath: "A和B是多少"
    is_named: bool = True  # by more than a stray character
    is_firm: bool = False  # a name in that very place leaves no doubt of what is asked, as 多远, 长 and 输出 do
    part: Body | None = None  # the part of a circuit that is asked about: what is true of the whole is no answer

    def admits(self, quantity: Quantity) -> bool:
        is_its_own = self.part in (None, quantity.body)
        return is_its_own and not quantity.many and (not self.units or any(map(quantity.accepts, self.units)))


def find_asking(layout: Layout, numbers: list[Number]) -> Asking:
    mentions = [mention for mention in layout.mentions if not mention.dismissed]
    owners = attach(mentions, numbers, layout)
    free = free_names(mentions, owners, layout)
    if symbol := asked_symbol(layout):
        free, mentions = [*free, symbol], [*mentions, symbol]
    clause, mark = _asking_place(layout, free)
    asked = [span for span in layout.asked_units if layout.clause(span.start) == clause or _stands_last(span, layout)]
    units = [unit(reading.unit) for span in asked[-1:] for reading in span.readings]
    if layout.terseness < 1:  # in a story, 每天发电多少度 asks about one day, and not for a rate
        units = [one for one in units if not any(one.name.startswith(f"{other.name}/") for other in units)]
    unit_end = asked[-1].end if asked else None
    if units:
        free = [mention for mention in free if any(q.accepts(one) for q in mention.word.names for one in units)]

    # The head is a name in the asking clause; or else a hint beside 多少, or a name that ends the clause before.
    here = [mention for mention in free if mention.clause == clause]
    heads = heads_among(here, mark, unit_end, layout)
    if mark and layout.question.language == "zh" and all(layout.gap(h.end, mark.start) > NEXT_TO for h in heads):
        around = [m for m in mentions if m.clause == clause and not (heads and m.word.is_of_a_state)]
        heads = hint_beside(mark, unit_end or mark.end, around, units, layout) or heads
    if mark and not heads:
        heads = [m for m in free if 0 < clause - m.clause <= 2 and layout.ends_clause(m) and m not in owners][-1:]
    if fuller := scattered_name(heads, clause, layout):
        heads, mentions = [fuller], [*(m for m in mentions if not fuller.overlaps(m)), fuller]
    if mark and not heads:
        heads = hints_before_the_numbers(mark, mentions, layout)

    start = min(head.start for head in heads) if heads else mark.start if mark else len(layout.question.text)
    return Asking(
        start,
        clause,
        heads,
        _listen(mentions, heads, clause, owners, start, layout),
        units,
        part=_part_asked_about([m for m in mentions if m.clause == clause and m not in owners], layout),
        is_marked=bool(mark or asked),
        earlier=_conjoined(heads, here, layout),
        is_named=symbol in heads or any(_is_a_name(head, mark, layout) for head in heads),
        is_firm=any(head.clause == clause and _is_a_full_name(head, mark) for head in heads),
    )


def _part_asked_about(mentions: list[Mention], layout: Layout) -> Body | None:
    symbols = filter(None, map(layout.book.vocabulary.word, words("formulas", "parts")))
    parts = {body for word in symbols for body in word.speaks_of if any(body in m.word.speaks_of for m in mentions)}
    return parts.pop() if len(parts) == 1 and layout.decisive_places else None


def _is_a_name(head: Mention, mark: Match[str] | None, layout: Layout) -> bool:
    """A lone character may be part of any word, unless 多少 follows it."""
    is_asked = mark is not None and layout.gap(head.end, mark.start) <= 1
    return bool(head.word.means) and (head.end - head.start > 1 or is_asked)


def _is_a_full_name(head: Mention, mark: Match[str] | None) -> bool:
    is_the_mark = mark and head.start < mark.end and mark.start < head.end
    return head.is_name and head.end - head.start > 1 and not is_the_mark and not head.word.bodies


def asking_for(mention: Mention, after: Asking, layout: Layout) -> Asking:
    """The first of two things that are asked for together."""
    before = [other for other in layout.mentions if other.clause == mention.clause and other.end <= mention.end]
    evidence = _listen(before, [mention], mention.clause, {}, mention.start, layout)
    return Asking(mention.start, mention.clause, [mention, *after.heads], evidence, [], after.is_marked)


def single_out(numbers: list[Number], asking: Asking, layout: Layout) -> list[Number]:
    """In "10k和4.7k分压，4.7k上的电压", the repeated number is no input: it says which of two parts is asked about."""
    this, that = words("formulas", "parts")
    parts = [number for number in numbers if number.unit.dimension == unit("ohm").dimension]
    if len(parts) != 3 or parts[2].clause != asking.clause or parts[0].measures[0] == parts[1].measures[0]:
        return numbers
    for asked, other in (parts[:2], parts[1::-1]):
        if asked.measures[0] == parts[2].measures[0]:
            asked.hear_as_if(this)
            other.hear_as_if(that)
            asking.evidence.hear_as_if(this)
            return [number for number in numbers if number is not parts[2]]
    return numbers


def _listen(
    mentions: list[Mention], heads: list[Mention], clause: int, owners: dict[Mention, Number], at: int, layout: Layout
) -> Evidence:
    evidence = Evidence(layout.book)
    for mention in mentions:
        if mention in heads:
            evidence.hear(mention, 1.0)
        elif mention.clause == clause and (mention not in owners or layout.gap(mention.end, at) <= 1):
            gap = layout.gap(mention.end, at) if mention.end <= at else layout.gap(at, mention.start)
            evidence.hear(mention, max(FURTHER, 1 - FADING * gap), as_name=False)
            evidence.hear(mention, FURTHER)
        elif mention.is_name and all(head.word.is_of_a_state for head in heads):
            evidence.hear(mention, THE_SUBJECT)
        elif (
            mention not in owners or (clause - mention.clause == 1 and mention.word.is_of_a_body)
        ) and not mention.word.is_of_a_state:
            evidence.hear(mention, ELSEWHERE, as_name=False)
    return evidence


def _stands_last(span: Span, layout: Layout) -> bool:
    """As in "the current, in mA"."""
    return not layout.question.folded[span.end :].strip(" ?.。") and not layout.is_bracketed(span.start)


def _asking_place(layout: Layout, free: list[Mention]) -> tuple[int, Match[str] | None]:
    """The last clause that asks. After 求 that may be a later one, past more givens."""
    names = [mention for mention in free if not layout.is_bracketed(mention.start)] or free
    mark = layout.marks["asking"][-1] if layout.marks["asking"] else None
    demand = next((d for d in reversed(layout.marks["demanding"]) if any(m.start >= d.end for m in names)), None)
    if mark and not (demand and demand.start > mark.start):
        return layout.clause(mark.start), mark
    names = [mention for mention in names if not demand or mention.start >= demand.end]
    queried = [m for m in names if layout.question.folded.startswith("?", layout.clause_end(m.clause))]
    closing = [mention for mention in names if layout.ends_clause(mention)]
    if layout.question.language == "zh":
        chosen = (closing or queried or names)[-1:]
    elif demand:
        return names[0].clause, demand
    else:
        chosen = queried[-1:] or [m for m in closing if not layout.question.folded[m.end :].strip(" .?")] or names[:1]
    if chosen:
        return chosen[0].clause, None
    return (layout.clause(layout.asked_units[-1].start), None) if layout.asked_units else (-1, None)


def _conjoined(heads: list[Mention], here: list[Mention], layout: Layout) -> Mention | None:
    for joint in layout.marks["joining"] if heads else ():
        first = next((m for m in here if m.end <= joint.start and layout.gap(m.end, joint.start) <= 2), None)
        if first and first not in heads and joint.end <= heads[0].start:
            return first
    return None
