"""The way of a chat message, around the five stages that any question passes."""

from collections.abc import Mapping
from dataclasses import fields
from functools import cache
from typing import Any

from brain.chat import chores
from brain.chat.errand import Errand
from brain.core.answer import Answer, Candidate, Content, Level
from brain.core.context import Context
from brain.core.pipeline import Attempt, Decision
from brain.language.reading import read


def think(given: Mapping[str, Any], context: Context) -> tuple[Answer, Decision]:
    errand, context = Errand.model_validate(given), context.but(stage="chat")
    if errand.chore:
        return _as_answer(Candidate(chores.done(errand.chore, read(context.question)), 1.0), "chat", "MODEL")
    own = cache(lambda: context.assembly.think(context))
    if errand.tools or errand.steps or errand.earlier:
        from brain.chat.acting import act
        from brain.chat.desk import Desk

        reply = act(Desk(errand, context), lambda: own()[0])
        answer, decision = _as_answer(reply, "calls", "TOOL") if isinstance(reply, Candidate) else (reply, own()[1])
    else:
        answer, decision = own()
    if (answer.value or {}).get("kind") == "call":
        return answer, decision
    settings = context.config.chat
    if errand.shape is not None:
        from brain.chat.shaping import shaped

        answer = shaped(answer, errand.shape, read(context.question), settings.min_arguments)
    elif settings.respond_mode == "llm" and answer.status == "answered" and answer.column not in ("model", "calls"):
        from brain.chat.rewording import reworded

        answer = reworded(answer, context)
    return answer, decision


def _as_answer(candidate: Candidate, column: str, intent: str) -> tuple[Answer, Decision]:
    level: Level = "full" if candidate.status == "answered" else "partial"
    content = {field.name: getattr(candidate, field.name) for field in fields(Content)}
    answer = Answer(
        **content,
        answer=candidate.text,
        level=level,
        intent=intent,
        column=column,
        confidence=round(candidate.confidence, 4),
    )
    return answer, Decision(level, Attempt(column, intent, "proposed", 0.0, candidate))
