"""The sunk cost fallacy: going on because of what has already been spent."""

from brain import hookimpl
from brain.checks._bias import check
from brain.core.pipeline import Check


@hookimpl
def brain_checks() -> list[Check]:
    return [check("sunk_cost")]
