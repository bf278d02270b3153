"""The hooks. A plugin implements any of them, and may leave out the arguments that it does not need."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from pluggy import HookimplMarker, HookspecMarker

from brain.core.answer import Answer
from brain.core.column import Column, Tool
from brain.core.context import Context
from brain.core.documents import Hit, Loader
from brain.core.pipeline import Attempt, Check, Decision, Plan
from brain.core.question import Question

hookspec = HookspecMarker("brain")
hookimpl = HookimplMarker("brain")

# mypy: disable-error-code="empty-body"


@hookspec(firstresult=True)
def brain_perceive(question: Question, context: Context) -> Question | None:
    """L1: return the question with its language, spans and intents filled in."""


@hookspec
def brain_retrieve(question: Question, limit: int, context: Context) -> Iterable[Hit]:
    """L2: find passages. The hits of all plugins are merged by score."""


@hookspec(firstresult=True)
def brain_plan(question: Question, context: Context) -> Plan | None:
    """L3: say which columns to try, in order."""


@hookspec(firstresult=True)
def brain_arbitrate(question: Question, attempts: Iterable[Attempt], context: Context) -> Decision | None:
    """L4: choose among the attempts. A column runs only when iteration reaches it."""


@hookspec(firstresult=True)
def brain_express(question: Question, decision: Decision, context: Context) -> Answer | None:
    """L5: word the answer."""


@hookspec
def brain_columns() -> Iterable[Column]:
    """Contribute columns. One with the name of an earlier column replaces it."""


@hookspec
def brain_formulas() -> Iterable[Path | Mapping[str, Any]]:
    """Contribute formula packs: YAML files, or the same keys as a mapping."""


@hookspec
def brain_tools() -> Iterable[Tool]:
    """Contribute tools to the tool column."""


@hookspec
def brain_loaders() -> Iterable[Loader]:
    """Contribute readers of file formats to `brain add`."""


@hookspec
def brain_checks() -> Iterable[Check]:
    """Contribute checks that L4 runs on each candidate before accepting it."""
