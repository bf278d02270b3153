"""Which ways of reasoning a question calls for."""

from collections.abc import Callable, Iterator

from brain import Candidate, Context, Question
from brain.columns.reason.chains import chain
from brain.columns.reason.comparing import compare
from brain.columns.reason.plans import THIN, plan
from brain.columns.reason.sequel import sequel
from brain.knowledge.concepts.graph import Graph
from brain.reasoning.modes import aim_of
from brain.reasoning.templates import shelf_of_goals
from brain.reasoning.wording import found

Approach = Callable[[Question, Context], Candidate | None]


def approaches(question: Question, context: Context) -> Iterator[Approach]:
    if question.turns and found("sequels", question.folded):
        yield sequel
    if found("comparing", question.folded):
        yield compare
    may_plan = context.stage not in context.askers  # a plan's step is not planned again
    if may_plan and context.assembly.once(shelf_of_goals).content.triggered(question.folded):
        yield plan
    if aim_of(question.text).mode in ("causal", "back-tracing", "verifying"):
        yield chain


def answer(question: Question, context: Context) -> Candidate | None:
    """The first whole answer, or else the first account of what is lacking."""
    context.assembly.knowledge.catch_up()
    lacking = None
    for approach in approaches(question, context):
        if (
            (candidate := approach(question, context))
            and candidate.status == "answered"
            and candidate.confidence > THIN
        ):
            return candidate
        lacking = lacking or candidate
    return lacking


def warm(context: Context) -> None:
    context.assembly.once(shelf_of_goals).content.match("troubleshoot")
    context.assembly.once(Graph).declared  # noqa: B018  (read on first use)
