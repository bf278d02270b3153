"""A message that makes sense only after the one before: a missing value, a yes, "try again", or "and in Paris?"."""

from dataclasses import replace
from functools import cache
from typing import Any

from brain.chat.desk import Desk
from brain.chat.plans import Task, plan
from brain.chat.results import share_of
from brain.language.lexicon import words
from brain.language.tokens import Phrases
from brain.learning.calls.assignment import Filling, fill, picks_for
from brain.learning.calls.functions import Function
from brain.learning.calls.mentions import Request
from brain.learning.calls.proposals import Proposal
from brain.learning.calls.wording import found_in, listed

COLUMN = "calls"
SURE = 0.9


def resumed(desk: Desk) -> tuple[Request, list[Task]] | None:
    """The request that this message completes, with what is left of its tasks."""
    request, turns = desk.request, desk.request.question.turns
    memo = turns[-1].memo if turns and turns[-1].column == COLUMN else {}
    if "tool" in memo and (function := _named(desk, memo["tool"])):
        if (values := _supplied(request, function, memo)) is None:
            return None
        whole = desk.read(memo["request"])
        tasks = plan(desk, whole)
        later = next((at + 1 for at, task in enumerate(tasks) if task.best.function is function), len(tasks))
        return whole, [_task(request, function, values), *tasks[later:]]
    if turns and _is_only(request, "again"):
        whole = desk.read(memo.get("request", turns[-1].question))
        return whole, plan(desk, whole)
    return _varied(desk)


def is_cancelled(desk: Desk) -> bool:
    turns = desk.request.question.turns
    return bool(turns) and "tool" in turns[-1].memo and _is_only(desk.request, "cancelled")


def _supplied(request: Request, function: Function, memo: Any) -> dict[str, Any] | None:
    """The values so far with those that the reply gives. None if it is about something else."""
    values, wanted = dict(memo["values"]), [one for one in function.parameters if one.name in memo["missing"]]
    if not wanted:
        return values if _is_only(request, "agreed") else None
    if options := memo["options"]:
        said = [word.text for word in request.words if word.kind not in ("sign", "empty")]
        named = [one for one in options if one in request.text] or [one for one in options if share_of(said, one) > 0.5]
        if len(named) == 1 and wanted[0].type == "string":
            return values | {wanted[0].name: named[0]}
        if not wanted[0].choices:
            return None
    if request.folded.endswith("?") or any(
        match.start == 0 or not request.text.isascii() for match in found_in(request.text, "questioning")
    ):
        return None
    picks = [own for own in picks_for(request, function) if own[0].parameter in wanted]
    # If just one value was asked for, the reply has it, unless there is nothing that it could be.
    found = fill(request, function, [picks[0][1:] or picks[0]] if len(picks) == 1 else picks)
    if len(wanted) == 1 and wanted[0].type == "string" and not wanted[0].choices and not wanted[0].many:
        mention = found.used.get(wanted[0].name)
        is_plain = "text" in wanted[0].kinds or all(word.kind != "empty" for word in request.words)
        if not mention or (is_plain and not mention.kinds and mention.form != "quoted"):
            return values | {wanted[0].name: request.text.strip(" .。!！")}
    return values | dict(found.values) if found.values else None


def _varied(desk: Desk) -> tuple[Request, list[Task]] | None:
    """The last call again, with the values that this message changes."""
    request, turns = desk.request, desk.request.question.turns
    if not (desk.earlier and turns) or (last := desk.earlier[-1].step).request != turns[-1].question:
        return None
    marks = [*_follow_ups().longest(request.question.tokens), *found_in(request.text, "varying")]
    if not marks or not (function := _named(desk, last.name)) or function.action:  # an action is asked for in full
        return None
    found = fill(request, function)
    covered = [(one.start, one.end) for one in found.used.values()] + [mark[:2] for mark in marks]
    strange = [
        word
        for word in request.words
        if word.kind == "content" and not any(start <= word.start < end for start, end in covered)
    ]
    if not found.values or strange:
        return None
    kept = {name: value for name, value in function.flat(last.arguments).items() if name not in found.values}
    task = _task(request, function, kept | dict(found.values))
    carried = [desk.say("carried", name=name, value=value) for name, value in kept.items()]
    return request, [replace(task, proposals=[replace(task.best, assumptions=carried)])]


def _task(request: Request, function: Function, values: dict[str, Any]) -> Task:
    return Task(request, [Proposal(function, Filling(values, {}, 1.0), SURE, "tool")])


@cache
def _follow_ups() -> Phrases[str]:
    return Phrases.of(words("perception", "follow_ups"))


def _named(desk: Desk, name: str) -> Function | None:
    return next((one for one in desk.functions if one.name == name), None)


def _is_only(request: Request, key: str) -> bool:
    found = listed(key).longest(request.question.tokens)
    others = (word for word in request.words if not any(one.start <= word.start < one.end for one in found))
    return bool(found) and all(
        word.kind in ("sign", "empty") and not found_in(word.text, "negations") for word in others
    )
