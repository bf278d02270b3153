"""What each hook must return, and the guard that pins any fault of a hook on its plugin and line."""

import inspect
from collections.abc import Callable, Generator, Iterable, Mapping
from functools import wraps
from pathlib import Path
from typing import Any

from brain.core.answer import Answer
from brain.core.column import Column, Tool
from brain.core.documents import Hit, Loader
from brain.core.errors import FileError, StoreError, located
from brain.core.pipeline import Decision, Plan
from brain.core.question import Question
from brain.core.yamlfile import YamlFile

STAGES = {"brain_perceive": Question, "brain_plan": Plan, "brain_arbitrate": Decision, "brain_express": Answer}
CONTRIBUTIONS: dict[str, tuple[Any, ...]] = {
    "brain_columns": (Column,),
    "brain_formulas": (Path, Mapping, YamlFile),
    "brain_tools": (Tool,),
    "brain_loaders": (Loader,),
    "brain_checks": (Callable,),
}
LISTS = CONTRIBUTIONS | {"brain_retrieve": (Hit,)}


class HookFailed(Exception):
    def __init__(self, plugin: str, fault: FileError) -> None:
        self.plugin = plugin
        self.fault = fault


def guarded(function: Callable[..., Any], hook: str, plugin: str, *, wrapper: bool) -> Callable[..., Any]:
    """`function`, raising HookFailed where it would raise anything else or return the wrong thing."""
    code = inspect.unwrap(function).__code__

    def blame(error: BaseException) -> Exception:
        if isinstance(error, StoreError) and hook == "brain_retrieve":
            return error  # to go on without this plugin would say that the documents have nothing
        if isinstance(error, HookFailed):  # another plugin's, on its way out through this wrapper
            return error
        return HookFailed(plugin, located(error, code.co_filename, code.co_firstlineno))

    def call(*args: Any, **kwargs: Any) -> Any:
        try:
            result = function(*args, **kwargs)
            return None if result is None else _checked(result, hook)
        except (Exception, SystemExit) as error:
            raise blame(error) from error

    def wrap(*args: Any, **kwargs: Any) -> Generator[None, Any, Any]:
        try:
            result = yield from function(*args, **kwargs)
            return [_checked(items, hook) for items in result] if hook in LISTS else _checked(result, hook)
        except (Exception, SystemExit) as error:
            raise blame(error) from error

    return wraps(function)(wrap if wrapper else call)


def _checked(result: Any, hook: str) -> Any:
    if hook in STAGES:
        if not isinstance(result, STAGES[hook]):
            raise TypeError(f"{hook} gave {result!r:.60}, which is no {STAGES[hook].__name__}")
        return result
    if not isinstance(result, Iterable):
        raise TypeError(f"{hook} must return a list, not {type(result).__name__}")
    items = list(result)
    for item in items:
        if not isinstance(item, LISTS[hook]):
            raise TypeError(f"{hook} gave {item!r:.60}, which is no {LISTS[hook][0].__name__}")
        if isinstance(item, Tool):
            _check_attributes(item)
    return items


def _check_attributes(tool: Tool) -> None:
    for name in ("name", "intent") if isinstance(tool, Column) else ("name",):
        if not isinstance(getattr(tool, name, None), str):
            raise TypeError(f"{type(tool).__name__} needs a string as its `{name}`")
    for name, phrases in (("cues", tool.cues), ("examples", tool.examples)):
        if isinstance(phrases, str) or not all(isinstance(phrase, str) for phrase in phrases):
            raise TypeError(f"{type(tool).__name__} needs a list of strings as its `{name}`")
