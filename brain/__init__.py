"""Local Brain. The names exported here are the public API; the modules behind them may change."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from brain.core.answer import Answer, Candidate, Finding, Source
from brain.core.column import Column, Tool
from brain.core.context import Context
from brain.core.documents import Document, Gene, Hit, Loader, Passage
from brain.core.errors import BrainError
from brain.core.pipeline import Attempt, Decision, Plan
from brain.core.question import Question
from brain.hookspecs import hookimpl

if TYPE_CHECKING:
    from brain.engine import Brain
    from brain.tools._functions import tool

__all__ = [
    "Answer",
    "Attempt",
    "Brain",
    "BrainError",
    "Candidate",
    "Column",
    "Context",
    "Decision",
    "Document",
    "Finding",
    "Gene",
    "Hit",
    "Loader",
    "Passage",
    "Plan",
    "Question",
    "Source",
    "Tool",
    "hookimpl",
    "tool",
]


def __getattr__(name: str) -> Any:
    # The engine is imported on first use, so that `brain --help` does not pay for it.
    if name == "Brain":
        return import_module("brain.engine").Brain
    if name == "tool":
        return import_module("brain.tools._functions").tool
    raise AttributeError(f"module 'brain' has no attribute {name!r}")
