"""Comparing a stored answer with the same question asked again."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from brain.core.answer import Answer

VOLATILE = ("trace_id", "elapsed_ms")


@dataclass(frozen=True)
class Replay:
    answer: Answer
    differences: Mapping[str, tuple[Any, Any]]  # for each field of the answer that differs: then, and now
    changes: list[str]  # what is not as it was in the configuration, plugins and knowledge
    events: list[dict[str, Any]]  # of the new run's trace

    @property
    def identical(self) -> bool:
        return not self.differences


def differences(then: Mapping[str, Any], answer: Answer) -> dict[str, tuple[Any, Any]]:
    now = json.loads(json.dumps(answer.to_dict(), default=str))
    return {key: (then[key], now[key]) for key in then if key not in VOLATILE and then[key] != now.get(key)}


def changed_settings(then: Mapping[str, Any], now: Mapping[str, Any]) -> Iterator[str]:
    for key in _differing(then, now):
        yield f"setting {key}: {then.get(key)!r} → {now.get(key)!r}"


def changed_plugins(then: Mapping[str, Any], now: Mapping[str, Any]) -> Iterator[str]:
    for name in _differing(then, now):
        yield f"plugin {name}: {'added' if name not in then else 'changed' if name in now else 'removed'}"


def changed_outcomes(then: Mapping[str, Any], now: Mapping[str, Any]) -> Iterator[str]:
    """A column that failed on one run only."""
    before, after = _outcomes(then), _outcomes(now)
    for column in _differing(before, after):
        if {before.get(column), after.get(column)} - {"proposed", "declined", None}:
            yield f"column {column}: {before.get(column, 'not tried')} → {after.get(column, 'not tried')}"


def _outcomes(trace: Mapping[str, Any]) -> dict[str, str]:
    return {e["details"]["column"]: e["details"]["outcome"] for e in trace["events"] if e["stage"] == "dispatch"}


def _differing(then: Mapping[str, Any], now: Mapping[str, Any]) -> list[str]:
    return sorted(key for key in then.keys() | now.keys() if then.get(key) != now.get(key))
