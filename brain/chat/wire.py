"""An answer in OpenAI's forms: a completion, or the same as a stream of chunks."""

import json
import time
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from brain.chat.history import EXPLORING
from brain.chat.requests import ChatRequest, Tool
from brain.core.answer import Answer
from brain.language.folding import language_of
from brain.language.lexicon import say

BYTES_A_TOKEN = 4  # there is no tokenizer, so `usage` is an estimate
MOST_SOURCES = 3
LONGEST_QUOTE = 200
Json = dict[str, Any]


def message(answer: Answer, tools: Sequence[Tool], *, as_json: bool) -> Json:
    value = answer.value or {}
    if value.get("kind") == "call":
        return {"content": None, "tool_calls": [_call(answer, value, tools)]}
    if not as_json:
        return {"content": _in_full(answer)}
    if value.get("kind") == "json":
        return {"content": json.dumps(value["json"], ensure_ascii=False, default=str)}
    return {"content": None, "refusal": answer.answer}


def completion(request: ChatRequest, answer: Answer, said: Json) -> Json:
    asked = sum(len(message.content.encode()) for message in request.messages)
    replied = len(str(said.get("content") or said).encode(errors="replace"))
    prompt, reply = (size // BYTES_A_TOKEN + 1 for size in (asked, replied))
    choice = {"index": 0, "message": {"role": "assistant", **said}, "logprobs": None}
    return {
        "id": f"chatcmpl-{answer.trace_id}",
        "object": "chat.completion",
        "created": int(time.time()),
        "model": request.model,
        "choices": [choice | {"finish_reason": "tool_calls" if "tool_calls" in said else "stop"}],
        "usage": {"prompt_tokens": prompt, "completion_tokens": reply, "total_tokens": prompt + reply},
        "brain": answer.to_dict() | {"decision": decision(answer)},
    }


def chunks(whole: Json, *, with_usage: bool) -> Iterator[Json]:
    head = {key: whole[key] for key in ("id", "created", "model")} | {"object": "chat.completion.chunk"}
    [choice] = whole["choices"]
    said = choice["message"]
    deltas: list[Json] = [{"role": "assistant"}]
    deltas += [{key: line} for key in ("content", "refusal") for line in (said.get(key) or "").splitlines(True)]
    deltas += [{"tool_calls": [{"index": at, **call}]} for at, call in enumerate(said.get("tool_calls", ()))]
    for delta in deltas:
        yield head | {"choices": [{"index": 0, "delta": delta, "finish_reason": None}]}
    closing = {"index": 0, "delta": {}, "finish_reason": choice["finish_reason"]}
    yield head | {"choices": [closing], "brain": whole["brain"]}
    if with_usage:
        yield head | {"choices": [], "usage": whole["usage"]}


def decision(answer: Answer) -> str:
    """Which way the request went: remembered, tool, explore, result, answer, ask or close."""
    value = answer.value or {}
    if value.get("kind") == "call":
        return str(value["why"])
    if answer.status != "answered":
        return "ask" if answer.status == "clarify" else "close"
    return "result" if answer.column == "calls" else "answer"


def _call(answer: Answer, call: Mapping[str, Any], tools: Sequence[Tool]) -> Json:
    name, arguments = call["name"], call["arguments"]
    identity = f"{EXPLORING if call['why'] == 'explore' else 'call'}_{answer.trace_id}"
    if any(not tool.function and tool.custom and tool.custom.name == name for tool in tools):
        return {"id": identity, "type": "custom", "custom": {"name": name, "input": arguments["input"]}}
    function = {"name": name, "arguments": json.dumps(arguments, ensure_ascii=False)}
    return {"id": identity, "type": "function", "function": function}


def _in_full(answer: Answer) -> str:
    """A chat client shows nothing but the text, so that has the steps, the sources and the trace too."""
    language = language_of(answer.answer)
    sources = [
        f"{source.title or source.document}{f' ({source.location})' if source.location else ''}"
        + (f": {_short(source.quote)}" if source.quote and source.quote not in answer.answer else "")
        for source in answer.sources[:MOST_SOURCES]
    ]
    sections = {
        "steps": answer.steps,
        "assumptions": answer.assumptions,
        "warnings": answer.warnings,
        "sources" if answer.status == "answered" else "nearest": list(dict.fromkeys(sources)),
    }
    lists = [
        "\n".join([say(language, f"chat.{name}"), *(f"- {item}" for item in items)])
        for name, items in sections.items()
        if items
    ]
    return "\n\n".join([answer.answer, *lists, f"`{decision(answer)} · trace {answer.trace_id}`"])


def _short(quote: str) -> str:
    line = " ".join(quote.split())
    return line if len(line) <= LONGEST_QUOTE else f"{line[:LONGEST_QUOTE]}…"
