"""Survivorship bias: learning only from the cases that came through."""

from brain import hookimpl
from brain.checks._bias import check
from brain.core.pipeline import Check


@hookimpl
def brain_checks() -> list[Check]:
    return [check("survivorship")]
