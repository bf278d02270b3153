"""The framing effect: choosing by how an outcome is worded."""

from brain import hookimpl
from brain.checks._bias import check
from brain.core.pipeline import Check


@hookimpl
def brain_checks() -> list[Check]:
    return [check("framing")]
