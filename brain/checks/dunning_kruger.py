"""The Dunning–Kruger effect: great confidence from little experience."""

from brain import hookimpl
from brain.checks._bias import check
from brain.core.pipeline import Check


@hookimpl
def brain_checks() -> list[Check]:
    return [check("dunning_kruger")]
