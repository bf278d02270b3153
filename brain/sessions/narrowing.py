"""The way of a question that some columns are kept out of: a calculation, or the one pass before a loop."""

from collections.abc import Iterable, Mapping
from typing import Any

from brain.core.answer import Answer
from brain.core.context import Context
from brain.core.pipeline import Decision

THINKER = "think"  # the column that runs ThinkLoop by itself


def without(columns: Iterable[str]) -> dict[str, Any]:
    """The errand."""
    return {"way": "narrow", "without": list(columns)}


def think(errand: Mapping[str, Any], context: Context) -> tuple[Answer, Decision]:
    return context.assembly.think(context, lambda perceived: context.assembly.attempts(perceived, errand["without"]))
