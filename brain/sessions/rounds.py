"""The way of a tick: one round of ThinkLoop, checked and worded by L4 and L5, with a trace that can be replayed."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from brain.core.answer import Answer, Source
from brain.core.context import Context
from brain.core.pipeline import Attempt, Decision
from brain.core.request import Request
from brain.reasoning.loop import LoopState, ThinkLoop
from brain.sessions.meaning import d1_by_meaning
from brain.sessions.narrowing import THINKER, Narrowed

if TYPE_CHECKING:
    from brain.engine import Brain

READERS = (THINKER, "fact")
PASSAGES_FOR_DRIVE = 3


@dataclass(frozen=True)
class Done:
    answer: Answer
    thought: Mapping[str, Any]
    d1: float
    d1_source: Literal["words", "embeddings"]
    uncovered: Sequence[str]
    leads: Sequence[str]
    evidence: Sequence[Source]
    passages: Sequence[Source]


def beginning(first: Mapping[str, Any]) -> dict[str, Any]:
    """What the first round starts from, given the trace of the first answer."""
    earlier = " ".join(
        f"{turn['question']} {turn['answer']}" for turn in first["turns"] if turn["status"] == "answered"
    )
    goal = first["answer"]["understood"] or first["request"]["question"]
    return LoopState(goal=goal, earlier=earlier).model_dump()


def run(brain: "Brain", thought: Mapping[str, Any], hint: str | None, reach: float, gain: float) -> Done:
    errand = {"way": "round", "thought": thought, "hint": hint, "reach": reach, "cross_gain": gain}
    answer, _ = brain.answer(Request.model_construct(question=thought["goal"]), errand)
    events = brain.trace(answer.trace_id)["events"]  # which also stores it, before a snapshot names it
    [found] = (event["details"] for event in events if event["event"] == "ticked")
    if answer.status == "answered" and answer.value:  # a column that computes has accounted for the whole question
        found |= {"d1": 0.0, "uncovered": []}
    quoted = {key: [Source(**source) for source in found[key]] for key in ("evidence", "passages")}
    return Done(answer, **found | quoted)


def think(errand: Mapping[str, Any], context: Context) -> tuple[Answer, Decision]:
    def attempts(perceived: Context) -> Iterable[Attempt]:
        """Lessons and columns that compute come after the round. A lone quote does not: it may be only a first hop."""
        return Narrowed(perceived, READERS, _round(errand, perceived.but(stage=THINKER)))

    return context.assembly.think(context, attempts)


def _round(errand: Mapping[str, Any], context: Context) -> Attempt:
    state = LoopState.model_validate(errand["thought"])
    done = ThinkLoop(state, context).step(errand["hint"], errand["reach"], errand["cross_gain"])
    by_meaning = d1_by_meaning(state.goal, done.chain, context)
    driven = [hit.gene for hit in context.retrieve(errand["hint"], PASSAGES_FOR_DRIVE)] if errand["hint"] else []
    context.note(
        "ticked",
        thought=done.state.model_dump(),
        d1=done.d1 if by_meaning is None else by_meaning,
        d1_source="words" if by_meaning is None else "embeddings",
        uncovered=done.uncovered,
        leads=done.leads,
        evidence=list(map(vars, done.evidence)),
        passages=[vars(Source(gene.document, gene.title, gene.text, gene.location)) for gene in driven],
    )
    needed = context.assembly.config.dispatch(THINKER).min_confidence
    return Attempt(THINKER, "REASON", "proposed", needed, done.best)
