"""The way of a question that some columns are kept out of: a calculation, or the one pass before a loop."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

from brain.core.answer import Answer
from brain.core.context import Context
from brain.core.pipeline import Attempt, Decision

THINKER = "think"  # the column that runs ThinkLoop by itself


def without(columns: Iterable[str]) -> dict[str, Any]:
    """The errand."""
    return {"way": "narrow", "without": list(columns)}


def think(errand: Mapping[str, Any], context: Context) -> tuple[Answer, Decision]:
    return context.assembly.think(context, lambda perceived: Narrowed(perceived, errand["without"]))


class Narrowed(Iterable[Attempt]):
    """The attempts given, and then those of the planned columns that are not barred, each made when it is reached."""

    def __init__(self, context: Context, barred: Collection[str], *given: Attempt) -> None:
        # As good as declined, so that L4's second pass, which asks whoever has not been heard, leaves them out too.
        self._first = [*(Attempt(name, "", "declined", 1.0) for name in barred), *given]
        self._planned = context.assembly.attempts(context, barred)

    def __iter__(self) -> Iterator[Attempt]:
        yield from self._first
        yield from self._planned
