"""Finding what a question asks for."""

from collections import defaultdict
from dataclasses import dataclass

from brain.columns.formula.evidence import ELSEWHERE, FURTHER, HINT, Number, attach
from brain.columns.formula.layout import Layout, Mention
from brain.language.tokens import Match
from brain.maths.book import FormulaBook
from brain.maths.quantity import Quantity
from brain.maths.units import Unit, unit


@dataclass(frozen=True)
class Asking:
    """The place where the question asks, and how well each quantity answers to it."""

    start: int
    clause: int
    heads: list[Mention]  # the words that name what is asked
    scores: dict[Quantity, float]
    hints: dict[Quantity, float]
    units: list[Unit]  # the readings of the unit asked for
    earlier: Mention | None = None  # something else that is asked for in the same breath: "A和B是多少"


def find_asking(layout: Layout, numbers: list[Number], book: FormulaBook, before: int | None = None) -> Asking:
    """`before` looks for what is asked in front of that place, for a question that asks for two things."""
    mentions = [m for m in layout.mentions if not m.dismissed and (before is None or m.end <= before)]
    owners = attach(mentions, numbers, layout)
    marks = layout.marks["asking"] if before is None else []
    free = [m for m in mentions if m.is_name and (m not in owners or _is_asked_outright(m, marks, layout))]
    clause, mark = _asking_place(layout, free, marks) if before is None else (layout.clause(before), None)
    asked = [span for span in layout.asked_units if layout.clause(span.start) == clause and before is None]
    units = [unit(reading.unit) for reading in asked[-1].readings] if asked else []

    def suits(mention: Mention) -> bool:
        return not units or any(q.accepts(one) for q in mention.word.names for one in units)

    here = [mention for mention in free if mention.clause == clause and suits(mention)]
    heads = _heads(here, mark, asked[-1].end if asked else None, layout)
    if not heads and mark:  # "the outlet temperature, how much is it"
        heads = [
            m
            for m in free
            if 0 < clause - m.clause <= 2 and suits(m) and layout.gap(m.end, layout.clause_end(m.clause)) <= 1
        ][-1:]

    names: dict[Quantity, list[float]] = defaultdict(list)
    hints: dict[Quantity, float] = defaultdict(float)
    for mention in mentions:
        near = mention.clause == clause and mention not in owners
        weight = 1.0 if mention in heads else FURTHER if near or not heads else 0.0
        for quantity, fit in mention.word.names.items() if mention.is_name and weight else ():
            names[quantity].append(fit * weight * (1 if near or mention in heads or mention not in owners else 0.8))
        for quantity, fit in mention.word.hints.items():
            hints[quantity] = max(hints[quantity], fit * (1.0 if near else 0.0 if mention in owners else ELSEWHERE))

    scores = {q: max(fits) + (0.3 * sorted(fits)[-2] if len(fits) > 1 and heads else 0) for q, fits in names.items()}
    if heads:
        scores = {q: score for q, score in scores.items() if any(q in head.word.names for head in heads)}
    elif mark:
        scores = (
            {q: 0.0 for q, hint in hints.items() if hint > ELSEWHERE}
            | {q: 0.0 for one in units for q in book.plain.get(one.dimension, ())}
            | scores
        )
    scores = {q: score + HINT * hints[q] for q, score in scores.items() if not units or any(map(q.accepts, units))}
    start = heads[0].start if heads else mark.start if mark else len(layout.question.text)
    return Asking(start, clause, heads, scores, hints, units, _conjoined(heads, here, layout))


def _is_asked_outright(mention: Mention, marks: list[Match[str]], layout: Layout) -> bool:
    """In "220Ω的等效电阻是多少" the name follows a number that it fits, yet it is what is asked."""
    if any(
        mention.start <= span.start < layout.clause_end(mention.clause) and layout.gap(mention.end, span.start) <= 1
        for span in layout.numbers
    ):
        return False
    ends_the_question = layout.question.folded[mention.end :].strip() == "?"
    return ends_the_question or any(
        layout.clause(mark.start) == mention.clause
        and (
            layout.gap(mention.end, mark.start) <= 2
            if mention.end <= mark.start
            else layout.gap(mark.end, mention.start) <= 2
        )
        and not any(
            min(mention.end, mark.end) <= span.start < max(mention.start, mark.start) for span in layout.numbers
        )
        for mark in marks
    )


def _asking_place(layout: Layout, free: list[Mention], marks: list[Match[str]]) -> tuple[int, Match[str] | None]:
    """The last clause that asks. After 求 or "find" that may be a later one, past more givens."""
    outside = [mention for mention in free if not layout.is_bracketed(mention.start)] or free
    demand = layout.marks["demanding"][-1] if layout.marks["demanding"] else None
    if marks and not (demand and demand.start > marks[-1].start and any(m.start >= demand.end for m in outside)):
        return layout.clause(marks[-1].start), marks[-1]
    if layout.question.language == "en" and demand and (later := [m for m in outside if m.start >= demand.end]):
        return later[0].clause, demand
    closing = [
        m
        for m in outside
        if layout.gap(m.end, layout.clause_end(m.clause)) <= 2 and (not demand or m.start >= demand.end)
    ]
    queried = [m for m in outside if layout.question.folded.startswith("?", layout.clause_end(m.clause))]
    if layout.question.language == "en":
        last = [m for m in closing if not layout.question.folded[m.end :].strip(" .?")]
        chosen = queried[-1:] or last or outside[:1]
    else:
        chosen = (closing or queried or outside)[-1:]
    if chosen:
        return chosen[0].clause, None
    return (layout.clause(layout.asked_units[-1].start), None) if layout.asked_units else (-1, None)


def _heads(here: list[Mention], mark: Match[str] | None, unit_end: int | None, layout: Layout) -> list[Mention]:
    """Chinese puts the head of a phrase last, or right after 多少; English puts it first."""
    if not here:
        return []
    if mark is None:
        if layout.question.language == "zh":
            return here[-1:]
        closing = [m for m in here if not layout.gap(m.end, layout.clause_end(m.clause))]
        numbers_first = any(
            span.start < here[0].start and layout.clause(span.start) == here[0].clause for span in layout.numbers
        )
        return closing if closing and numbers_first else _with_its_noun(here, layout)
    own = [mention for mention in here if mention.start < mark.end and mention.end > mark.start]  # 多久, how far
    after = [mention for mention in here if mention.start >= mark.end]
    before = [mention for mention in here if mention.end <= mark.start]
    if layout.question.language == "en":
        return [
            *own,
            *(_with_its_noun(after, layout) if after and (not own or not layout.gap(mark.end, after[0].start)) else []),
        ] or before[-1:]
    if after and layout.gap(unit_end or mark.end, after[0].start) <= 1:
        return after[:1]
    return [*own, *(m for m in before[-1:] if not own or layout.gap(m.end, mark.start) <= 3)] or after[:1]


def _with_its_noun(mentions: list[Mention], layout: Layout) -> list[Mention]:
    """Of "pipe flow velocity", the last."""
    head = mentions[0]
    for mention in mentions[1:]:
        head = mention if not layout.gap(head.end, mention.start) else head
    return [head]


def _conjoined(heads: list[Mention], here: list[Mention], layout: Layout) -> Mention | None:
    for joint in layout.marks["joining"] if heads else ():
        first = next((m for m in here if m.end <= joint.start and layout.gap(m.end, joint.start) <= 2), None)
        if first and first not in heads and joint.end <= heads[0].start:
            return first
    return None
