"""Confirmation bias: seeking what supports a belief, and waving away what does not."""

from brain import hookimpl
from brain.checks._bias import check
from brain.core.pipeline import Check


@hookimpl
def brain_checks() -> list[Check]:
    return [check("confirmation")]
