"""What `brain check` finds only by running things: the formula packs' examples, and the columns' own checks."""

import time
from collections.abc import Iterator
from datetime import UTC, datetime

from brain.bench.cases import Expectation
from brain.core.context import Context
from brain.core.errors import FileError, describe
from brain.core.question import Question
from brain.core.request import Request
from brain.core.trace import Trace
from brain.engine import Brain


def failed_examples(brain: Brain) -> Iterator[FileError]:
    """Each is asked as a user would ask it, with all packs loaded, so a pack that changes an old answer is caught."""
    brain.warm()
    for file, keys, example in brain.assembly.formulas.examples:
        answer = brain.rehearse(Request.checked({"question": example.q}))
        expected = Expectation(number=example.number, unit=example.unit, rel_tol=example.rel_tol)
        if answer.status != "answered" or not expected.accepts(answer):
            wanted = f"{example.number:g} {example.unit or ''}".strip()
            yield file.error(keys, f"`{example.q}` should give {wanted}, but gave: {answer.answer}")


def column_problems(brain: Brain) -> Iterator[str]:
    for name, lane in brain.assembly.lanes.items():
        allowed = lane.rules.timeout
        context = Context(brain.assembly, Question("", datetime.now(UTC)), Trace(), time.monotonic() + allowed)
        try:
            yield from lane.column.problems(lane.context_for(context, allowed))
        except Exception as error:  # a plugin may raise anything
            yield f"column {name} could not be checked: {describe(error)}"
