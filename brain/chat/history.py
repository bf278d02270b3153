"""Reading the message history, which is all that there is of a conversation."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from brain.chat.errand import Step
from brain.chat.requests import Message
from brain.core.errors import InputError
from brain.core.files import digest

LONGEST_RESULT = 20_000  # characters of a tool's result that are read
EXPLORING = "look"  # opens the id of a call that was our own idea, so the history shows how much of the budget is spent
_TRACE = re.compile(r"\btrace ([0-9a-f]{28})\W*\Z")
_CALL = re.compile(r"[a-z]+_([0-9a-f]{28})")
_TAG = re.compile(r"^<([a-z]+(?:[-_][a-z]+)+)>", re.MULTILINE)
_QUERY = ("<user_query>", "</user_query>")


@dataclass
class Exchange:
    """Something that the user said, and all that came of it."""

    question: str
    steps: list[Step] = field(default_factory=list)
    reply: str = ""

    @property
    def trace_id(self) -> str | None:
        """Our replies end with theirs."""
        found = _TRACE.search(self.reply[-80:])
        return found[1] if found else None


def exchanges(messages: Sequence[Message]) -> list[Exchange]:
    found: list[Exchange] = []
    results = {message.tool_call_id: message.content for message in messages if message.role == "tool"}
    for message in messages:
        if message.role == "user" and (said := _own_words(message.content)):
            found.append(Exchange(said))
        elif message.role == "user" and not message.content.strip() and message is messages[-1]:
            raise InputError("messages: the last one has no text", "messages")
        elif message.role == "assistant" and found:
            found[-1].reply = message.content
            for call in message.tool_calls:
                if (called := call.function or call.custom) and call.id in results:
                    result, request = results[call.id][:LONGEST_RESULT], found[-1].question
                    step = Step(id=call.id, request=request, name=called.name, arguments=called.parsed(), result=result)
                    found[-1].steps.append(step)
    if not found:
        raise InputError("messages: none of them is a user's message with text", "messages")
    return found


def trace_of(call_id: str) -> str | None:
    """The trace of the reply that made a call, if that was ours."""
    found = _CALL.fullmatch(call_id)
    return found[1] if found else None


def made_at(call_id: str) -> float | None:
    """A trace's id opens with its time, in microseconds."""
    return int(trace[:14], 16) / 1e6 if (trace := trace_of(call_id)) else None


def conversation_id(history: Sequence[Exchange]) -> str | None:
    """Made from the first tool call and its result. Until then, a conversation has nothing of its own to keep."""
    first = next((step for exchange in history for step in exchange.steps), None)
    return f"chat-{digest(repr(first).encode(errors='replace'))}" if first else None


def _own_words(content: str) -> str:
    """A user's message without the blocks that a harness puts around it, such as <system-reminder>."""
    if _QUERY[0] in content:
        return content.rpartition(_QUERY[0])[2].partition(_QUERY[1])[0].strip()
    kept, at = [], 0
    while (tag := _TAG.search(content, at)) and tag[1] != "chat_history":
        if (end := content.find(f"</{tag[1]}>", tag.end())) < 0:
            break
        kept.append(content[at : tag.start()])
        at = end + len(tag[0]) + 1
    return "".join([*kept, content[at:]]).strip()
