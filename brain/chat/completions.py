"""From a request to its reply: the history becomes turns and an errand, and the answer becomes a message."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from brain.chat import wire
from brain.chat.chores import chore_in
from brain.chat.errand import Errand
from brain.chat.history import EXPLORING, Exchange, conversation_id, exchanges
from brain.chat.requests import ChatRequest, Tool, check_schema
from brain.core.errors import InputError, StoreError
from brain.core.question import Turn
from brain.core.request import LONGEST_QUESTION, Request

if TYPE_CHECKING:
    from brain.engine import Brain

REHEARSAL_SECONDS = 3  # for each earlier question that was not answered here
EARLIER_STEPS = 8  # how many calls from before the last question are looked at
_TEXT_INPUT = {"type": "object", "properties": {"input": {"type": "string"}}, "required": ["input"]}


def complete(brain: "Brain", request: ChatRequest) -> dict[str, Any]:
    *past, last = history = exchanges(request.messages)
    if chore := chore_in(last.question):
        answer = brain.converse(Request.checked({"question": chore[1]}), [], Errand(chore=chore[0]).model_dump())
        return wire.completion(request, answer, {"content": answer.answer})
    if len(last.question) > LONGEST_QUESTION:
        raise InputError(f"messages: the question is longer than {LONGEST_QUESTION} characters", "messages", "too_long")
    tools, must_call = request.offer()
    errand = Errand(
        tools=[_declaration(tool) for tool in tools],
        must_call=must_call,
        steps=last.steps,
        earlier=[step for exchange in past for step in exchange.steps][-EARLIER_STEPS:],
        explored=sum(step.id.startswith(f"{EXPLORING}_") for exchange in history for step in exchange.steps),
        shape=_shape(request),
    )
    asked = Request.checked({"question": last.question, "session": conversation_id(history)})
    answer = brain.converse(asked, _turns(brain, past), errand.model_dump())
    if errand.steps and asked.session:
        from brain.chat.noting import note

        note(brain, errand, answer, asked.session)
    return wire.completion(request, answer, wire.message(answer, tools, as_json=errand.shape is not None))


def _declaration(tool: Tool) -> dict[str, Any]:
    assert tool.declared
    check_schema(tool.declared.parameters, f"tools: the parameters of `{tool.declared.name}`", "tools")
    return tool.declared.model_dump() | ({} if tool.function else {"parameters": _TEXT_INPUT})


def _shape(request: ChatRequest) -> dict[str, Any] | None:
    if request.response_format.type == "text":
        return None
    schema = request.response_format.json_schema.get("schema") or {}
    check_schema(schema, "response_format: its schema", "response_format")
    return dict(schema)


def _turns(brain: "Brain", past: Sequence[Exchange]) -> list[Turn]:
    keep = brain.assembly.config.settings.perception.context_turns
    turns: list[Turn] = []
    for exchange in past[max(0, len(past) - keep) :]:
        turns.append(_remembered(brain, exchange) or _rehearsed(brain, exchange, turns))
    return turns


def _remembered(brain: "Brain", exchange: Exchange) -> Turn | None:
    """The turn as it was, with what the column left for follow-ups, unless the user has edited the question since."""
    with suppress(InputError, StoreError):
        trace = brain.trace(exchange.trace_id) if exchange.trace_id else {}
        if "turn" in trace and trace["request"]["question"] == exchange.question:
            return Turn(**trace["turn"])
    return None


def _rehearsed(brain: "Brain", exchange: Exchange, before: list[Turn]) -> Turn:
    """Another model answered, or the trace is gone. Asking again recovers what a follow-up needs."""
    with suppress(InputError):
        request = Request.checked({"question": exchange.question, "timeout": REHEARSAL_SECONDS})
        answer, turn = brain.rehearse_turn(request, before)
        # A change to a table that the user was never shown must not be there to confirm.
        if answer.status != "unknown" and not answer.confirmation and not exchange.steps:
            return turn
    intent = brain.assembly.config.settings.perception.default_intent
    return Turn(exchange.question[:LONGEST_QUESTION], exchange.reply[:LONGEST_QUESTION], "answered", intent, None, {})
