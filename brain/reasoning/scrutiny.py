"""The ACC's own checks of an answer: its type, its support in the sources, its unit, and what other columns said."""

import math
import re
from collections.abc import Iterator, Sequence

from brain.core.answer import Candidate, Finding
from brain.core.context import Context
from brain.core.documents import Gene
from brain.core.pipeline import Attempt
from brain.core.question import Question
from brain.knowledge.concepts.extraction import Edge, edges_in
from brain.language.folding import fold
from brain.language.lexicon import say
from brain.language.quantities import read_spans
from brain.language.query import query_of
from brain.maths.units import UnitError, unit
from brain.reasoning.evidence import Evidence, is_generic
from brain.reasoning.goal import APART, FIRM, Goal
from brain.reasoning.hops import Hops
from brain.reasoning.loop import LoopState, ThinkLoop
from brain.reasoning.modes import aim_of
from brain.reasoning.wording import found

LONGEST = 300  # characters of a question; checks have no timeout
AGREEING = 0.02  # numbers this close are one answer, rounded differently
_FIGURE = re.compile(r"(?<![\[\d.])\d+(?:\.\d+)?(?![\d\]]|\. )")  # but for a list's numbers and citation marks


def scrutinise(question: Question, candidate: Candidate, context: Context) -> Iterator[Finding]:
    if candidate.value:
        yield from _unit(question, candidate)
    elif candidate.sources and not candidate.parts:
        yield from _support(question, candidate)
        is_quote = (
            candidate.route != "deep" and candidate.sources[0].quote in candidate.text
        )  # a chain has met its goal
        if is_quote and len(question.text) <= LONGEST:
            yield from _type(question, candidate, context)
            yield from _first_hop(question, candidate, context)


def conflicts(question: Question, chosen: Attempt, others: Sequence[Attempt]) -> Iterator[Finding]:
    for other in others:
        if chosen.candidate and other.candidate and _disagree(chosen.candidate, other.candidate):
            message = say(question.language, "answers.conflict", column=other.column, text=other.candidate.text)
            yield Finding(message, kind="conflict")


def _unit(question: Question, candidate: Candidate) -> Iterator[Finding]:
    asked = [span for span in question.spans if span.kind == "unit"][-1:]
    given = _dimension(candidate)
    if asked and given and all(_dimension_of(reading.unit) != given for reading in asked[0].readings):
        message = say(question.language, "answers.wrong_unit", unit=question.text[asked[0].start : asked[0].end])
        yield Finding(message, level="HIGH", kind="unit")


def _support(question: Question, candidate: Candidate) -> Iterator[Finding]:
    """A figure in an answer that was not worked out must stand in a source."""
    if candidate.steps or any(finding.kind == "unsupported" for finding in candidate.findings):
        return
    quoted = fold(" ".join(f"{one.document} {one.title} {one.quote}" for one in candidate.sources))
    known = {*re.findall(r"\d+(?:\.\d+)?", f"{quoted} {question.folded}")}
    if strays := [figure for figure in _FIGURE.findall(fold(candidate.text)) if figure not in known]:
        message = say(question.language, "answers.unsupported", figures=list(dict.fromkeys(strays)))
        yield Finding(message, level="HIGH", kind="unsupported")


def _type(question: Question, candidate: Candidate, context: Context) -> Iterator[Finding]:
    folded, language = fold(candidate.text), question.language
    if question.query_type == "why":
        claim = Goal(candidate.text, context)
        if is_generic(folded, question.folded) and not _causes_in(candidate):
            yield Finding(say(language, "answers.generic"), veto=True, level="HIGH", kind="generic_method")
        elif (
            (question.asked and not found("explaining", folded))
            or claim.is_in(question.folded)
            or _runs_forward(question, candidate, context)
        ):
            yield Finding(say(language, "answers.no_reason"), veto=True, level="HIGH", kind="type")
    elif not _has_number(folded) and query_of(question, context.config.knowledge).kind in ("number", "money"):
        yield Finding(say(language, "answers.no_number"), level="HIGH", kind="type")


def _has_number(folded: str) -> bool:
    return any(map(str.isdigit, folded)) or bool(found("counting", folded) or read_spans(folded))


def _causes_in(candidate: Candidate) -> list[Edge]:
    edges = edges_in(Gene(0, "", "", candidate.text))
    return [edge for edge in edges if edge.relation == "CAUSES" and not is_generic(edge.source, "")]


def _runs_forward(question: Question, candidate: Candidate, context: Context) -> bool:
    """Whether the quote tells what the thing in question causes, and not what causes it."""
    goal = Goal(aim_of(question.text).subject, context)
    edges = _causes_in(candidate)
    as_effect = any(goal.share(goal.cover(edge.target)) >= APART for edge in edges)
    return not as_effect and any(goal.is_in(edge.source) and len(edge.source) <= 2 * len(goal.text) for edge in edges)


def _first_hop(question: Question, candidate: Candidate, context: Context) -> Iterator[Finding]:
    """A quote that only names the supplier does not give the supplier's phone number."""
    if question.query_type not in ("value", "definition") or not found("nesting", question.folded):
        return
    goal, source = Goal(question.text, context), candidate.sources[0]
    cover = goal.cover(fold(source.title), fold(candidate.text))
    absent = [phrase for phrase in goal.phrases if not any(cover[at] >= FIRM for at in phrase)]
    if not (goal.is_nested and (absent or cover[goal.essential[-1]] < FIRM)):  # the verb may come last
        return
    quote = Gene(0, source.document, source.title, candidate.text.replace(" … ", "\n"))
    if not Hops(goal, Evidence([quote], context)).chain().leads:
        return
    asks_of_a_role = found("roles", question.folded) and (goal.phrases[0] in absent or goal.phrases[-1] in absent)
    if asks_of_a_role or _leads_on(question, context):
        message = say(question.language, "answers.first_hop", missing=goal.missing(cover))
        yield Finding(message, veto=True, level="HIGH", kind="support")


def _leads_on(question: Question, context: Context) -> bool:
    """A missing word may only have been reworded. It is another matter if a trail goes on to cover it."""
    chain = ThinkLoop(LoopState(goal=question.text, scope=question.scope), context).run().chain
    return chain.complete and len(chain.steps) > 1


def _disagree(one: Candidate, other: Candidate) -> bool:
    if not (one.value and other.value and one.value["kind"] == other.value["kind"]):
        return False
    if one.value["kind"] != "quantity":
        return one.value["kind"] in ("verdict", "date") and one.value != other.value
    if _dimension(one) != _dimension(other) or _dimension(one) is None:
        return False
    ours, theirs = (unit(value.get("unit") or "").to_si(value["number"]) for value in (one.value, other.value))
    return not math.isclose(ours, theirs, rel_tol=AGREEING)


def _dimension(candidate: Candidate) -> object:
    value = candidate.value or {}
    return _dimension_of(value.get("unit") or "") if value.get("kind") == "quantity" else None


def _dimension_of(name: str) -> object:
    try:
        return unit(name).dimension
    except UnitError:  # a plugin's own
        return None
