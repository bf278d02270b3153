"""Learning from a chat: how its calls turned out, and what they returned. A request that is sent twice teaches once."""

import logging
from contextlib import suppress
from typing import TYPE_CHECKING

from brain.chat.errand import Errand, Step
from brain.chat.history import trace_of
from brain.chat.results import Result
from brain.core.answer import Answer
from brain.core.caller import CALLER
from brain.core.errors import BrainError, InputError
from brain.core.files import digest
from brain.learning.calls.book import Call, Source, canonical
from brain.learning.calls.functions import function

if TYPE_CHECKING:
    from brain.engine import Brain

log = logging.getLogger("brain")


def note(brain: "Brain", errand: Errand, answer: Answer, session: str) -> None:
    try:
        if CALLER.get().admin and brain.learning.may("tools"):  # the record of calls is everyone's
            _outcomes(brain, errand)
        if brain.learning.may("memory"):
            _lesson(brain, errand, answer, CALLER.get().own(session))
    except BrainError as error:  # the reply is worth more than the lesson
        log.warning("nothing was learned from a tool's result: %s", error)


def _outcomes(brain: "Brain", errand: Errand) -> None:
    offered, calls = {tool["name"] for tool in errand.tools}, {}
    for step in errand.steps[-brain.assembly.config.settings.chat.max_calls :]:
        if step.name in offered:
            question, source = _situation(brain, step, is_first=step is errand.steps[0])
            call = Call(question, step.name, canonical(step.arguments), source, not Result(step).failed)
            calls[digest(ascii((step.id, step.request, step.name, call.arguments, call.worked)))] = call
    brain.learning.calls.record(calls)


def _situation(brain: "Brain", step: Step, *, is_first: bool) -> tuple[str, Source]:
    """The words that the call was for, and whether it can serve as an example of them."""
    with suppress(InputError):
        if (trace_id := trace_of(step.id)) and (value := brain.trace(trace_id)["answer"]["value"] or {}).get(
            "kind"
        ) == "call":
            return value["for"], "made" if value["stands_alone"] else "aside"
    return step.request, "seen" if is_first and not trace_of(step.id) else "aside"


def _lesson(brain: "Brain", errand: Errand, answer: Answer, session: str) -> None:
    """What was done, as against found out, is no lesson: asked again, it has to be done again."""
    used = {step.name for step in errand.steps}
    acted = any(function(tool).action for tool in errand.tools if tool["name"] in used)
    if answer.column == "calls" and answer.status == "answered" and answer.sources and not answer.value and not acted:
        brain.learning.teach(
            errand.steps[-1].request, answer.answer, origin=answer.sources[-1].document, session=session
        )
