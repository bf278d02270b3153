"""Finding what a question asks for."""

from collections.abc import Sequence
from dataclasses import dataclass

from brain.columns.formula.evidence import ELSEWHERE, FURTHER, Evidence, Number, attach, distance
from brain.columns.formula.layout import Layout, Mention
from brain.core.question import Span
from brain.language.tokens import Match
from brain.maths.units import Unit, unit

LONGEST_PHRASE = 7  # tokens from 多少 to the end of the noun that it asks about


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


def find_asking(layout: Layout, numbers: list[Number]) -> Asking:
    mentions = [mention for mention in layout.mentions if not mention.dismissed]
    owners = attach(mentions, numbers, layout)
    names = [
        m for m in mentions if m.is_name and not (m.end - m.start == 1 and layout.question.folded[m.start].isascii())
    ]
    free = [m for m in names if _is_free(m, owners, layout) or _is_asked_outright(m, layout)]
    if not free and not layout.marks["asking"] and layout.question.language == "en":
        free = names[:1]  # "effective rate of 18% APR"
    clause, mark = _asking_place(layout, free)
    asked = [span for span in layout.asked_units if layout.clause(span.start) == clause or _stands_last(span, layout)][
        -1:
    ]
    units = [unit(reading.unit) for span in asked for reading in span.readings]
    if units:
        free = [mention for mention in free if any(q.accepts(one) for q in mention.word.names for one in units)]

    here = [mention for mention in free if mention.clause == clause]
    heads = _heads(here, mark, asked[0].end if asked else None, layout)
    if (
        mark and layout.question.language == "zh" and all(layout.gap(h.end, mark.start) > 3 for h in heads)
    ):  # 需要多少汽油
        heads = (
            _beside(
                mark, asked[0].end if asked else mark.end, [m for m in mentions if m.clause == clause], units, layout
            )
            or heads
        )
    if not heads and mark:  # "the outlet temperature, how much is it"
        heads = [m for m in free if 0 < clause - m.clause <= 2 and layout.ends_clause(m)][-1:]
    start = heads[0].start if heads else mark.start if mark else len(layout.question.text)
    evidence = _listen(mentions, heads, clause, owners, start, layout)
    return Asking(start, clause, heads, evidence, units, bool(mark or asked), _conjoined(heads, here, layout))


def asking_for(mention: Mention, after: Asking, layout: Layout) -> Asking:
    """The first of two things that are asked for together."""
    before = [other for other in layout.mentions if other.clause == mention.clause and other.end <= mention.end]
    evidence = _listen(before, [mention], mention.clause, {}, mention.start, layout)
    return Asking(mention.start, mention.clause, [mention, *after.heads], evidence, [], after.is_marked)


def _listen(
    mentions: list[Mention], heads: list[Mention], clause: int, owners: dict[Mention, Number], at: int, layout: Layout
) -> Evidence:
    evidence = Evidence()
    for mention in mentions:
        if mention in heads:
            evidence.hear(mention, 1.0)
        elif mention.clause == clause and (mention not in owners or layout.gap(mention.end, at) <= 1):
            gap = layout.gap(mention.end, at) if mention.end <= at else layout.gap(at, mention.start)
            evidence.hear(mention, max(FURTHER, 1 - 0.04 * gap), as_name=False)
            evidence.hear(mention, FURTHER)
        elif mention.is_name and all(
            head.word.is_of_a_state for head in heads
        ):  # "the dose rate at 1 m is 400 µSv/h; what is it at 5 m?"
            evidence.hear(mention, 0.4)
        elif (
            mention not in owners or (clause - mention.clause == 1 and mention.word.is_of_a_body)
        ) and not mention.word.is_of_a_state:
            evidence.hear(mention, ELSEWHERE, as_name=False)
    return evidence


def _stands_last(span: Span, layout: Layout) -> bool:
    """As in "the current, in mA"."""
    return not layout.question.folded[span.end :].strip(" ?.。") and not layout.is_bracketed(span.start)


def _is_free(mention: Mention, owners: dict[Mention, Number], layout: Layout) -> bool:
    """A name is taken by its number unless another name is nearer to it: "diameter of a wheel of radius 30 cm"."""
    if (owner := owners.get(mention)) is None:
        return True
    gap = distance(mention, owner, layout)
    rivals = [other for other, number in owners.items() if number is owner and other.is_name and other is not mention]
    return gap > 0 and any(
        distance(other, owner, layout) < gap and layout.gap(mention.end, other.start) for other in rivals
    )


def _is_asked_outright(mention: Mention, layout: Layout) -> bool:
    """In "220Ω的等效电阻是多少" the name follows a number that it fits, yet it is what is asked."""
    if layout.question.folded[mention.end :].strip() == "?":
        return True
    for mark in layout.marks["asking"]:
        start, end = (mention.end, mark.start) if mention.end <= mark.start else (mark.end, mention.start)
        if layout.clause(mark.start) == mention.clause and layout.gap(start, end) <= 2:
            stated = mention.start > mark.start and any(layout.equates(mention.end, n.start) for n in layout.numbers)
            if not stated and not any(start <= number.start < end for number in layout.numbers):
                return True
    return False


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


def _heads(here: list[Mention], mark: Match[str] | None, unit_end: int | None, layout: Layout) -> list[Mention]:
    """Chinese puts the head of a phrase last, before 多少 or after it; English puts it first."""
    if not here:
        return []
    english = layout.question.language == "en"
    if mark is None:
        after_numbers = any(
            n.start < here[0].start and layout.clause(n.start) == here[0].clause for n in layout.numbers
        )
        return _first_noun(here, layout) if english and not after_numbers else here[-1:]
    own = [mention for mention in here if mention.start < mark.end and mention.end > mark.start]  # 多久, how far
    after = [mention for mention in here if mention.start >= mark.end]
    before = [mention for mention in here if mention.end <= mark.start]
    if english:
        follows = after and (not own or not layout.gap(mark.end, after[0].start))
        return [*own, *(_first_noun(after, layout) if follows else [])] or before[-1:]
    phrase = [mention for mention in after if layout.gap(unit_end or mark.end, mention.end) <= LONGEST_PHRASE]
    if phrase and layout.ends_clause(phrase[-1]):
        return phrase[-1:]
    if phrase and layout.gap(unit_end or mark.end, phrase[0].start) <= 1:
        return phrase[:1]
    return [*own, *(m for m in before[-1:] if not own or layout.gap(m.end, mark.start) <= 3)] or after[:1]


def _beside(mark: Match[str], end: int, mentions: list[Mention], units: list[Unit], layout: Layout) -> list[Mention]:
    """A word right beside 多少 that is no name, but says what is asked all the same."""
    suited = [
        m for m in mentions if not units or any(q.accepts(one) for q in m.word.hints | m.word.bodies for one in units)
    ]
    after = [
        m
        for m in suited
        if not m.is_name and m.start >= end and layout.gap(end, m.start) <= 2 and not m.word.is_of_a_state
    ]
    return after[:1] or [
        m for m in suited if not m.is_name and m.end <= mark.start and not layout.gap(m.end, mark.start)
    ]


def _first_noun(mentions: list[Mention], layout: Layout) -> list[Mention]:
    """Of "pipe flow velocity", the last word."""
    head = mentions[0]
    for mention in mentions[1:]:
        head = head if layout.gap(head.end, mention.start) else mention
    return [head]


def _conjoined(heads: list[Mention], here: list[Mention], layout: Layout) -> Mention | None:
    for joint in layout.marks["joining"] if heads else ():
        first = next((m for m in here if m.end <= joint.start and layout.gap(m.end, joint.start) <= 2), None)
        if first and first not in heads and joint.end <= heads[0].start:
            return first
    return None
