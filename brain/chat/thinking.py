"""The way of a chat message."""

from collections.abc import Mapping
from typing import Any

from brain.chat import chores
from brain.chat.errand import Errand
from brain.core.answer import Answer
from brain.core.context import Context
from brain.core.pipeline import Decision
from brain.language.reading import read


def think(given: Mapping[str, Any], context: Context) -> tuple[Answer, Decision]:
    errand = Errand.model_validate(given)
    if errand.chore:
        text = chores.done(errand.chore, read(context.question))
        return Answer(answer=text, intent="MODEL", column="chat", confidence=1.0), Decision("full")
    answer, decision = context.assembly.think(context)
    if context.config.chat.respond_mode == "llm" and answer.status == "answered" and answer.column != "model":
        from brain.chat.rewording import reworded

        answer = reworded(answer, context.but(stage="L5"))
    return answer, decision
