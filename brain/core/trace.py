"""The record of how one answer came about."""

import math
import os
import time
from typing import Any


class Trace:
    def __init__(self) -> None:
        self.id = f"{time.time_ns() // 1000:014x}{os.urandom(7).hex()}"  # sorts by age, and cannot be guessed
        self.events: list[dict[str, Any]] = []
        self._start = time.perf_counter_ns()

    @property
    def elapsed_ms(self) -> float:
        return ms_since(self._start)

    def note(self, stage: str, event: str, details: dict[str, Any]) -> None:
        self.events.append({"stage": stage, "event": event, "at_ms": ms_since(self._start), "details": details})


def ms_since(start_ns: int) -> float:
    return (time.perf_counter_ns() - start_ns) // 1000 / 1000


def age(trace_id: str) -> float:
    """Seconds since the question was asked, as its id tells."""
    try:
        return time.time() - int(trace_id[:14], 16) / 1e6
    except ValueError:
        return math.inf
