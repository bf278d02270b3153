"""Anchoring: judging a figure by the first one that was heard."""

from brain import hookimpl
from brain.checks._bias import check
from brain.core.pipeline import Check


@hookimpl
def brain_checks() -> list[Check]:
    return [check("anchoring")]
