"""One column, with everything that keeps its failures its own."""

import json
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from brain.core.answer import Candidate
from brain.core.column import Column
from brain.core.context import Context
from brain.core.errors import describe
from brain.core.pipeline import Attempt, Outcome
from brain.core.settings import Dispatch
from brain.dispatch.breaker import Breaker
from brain.dispatch.processes import Processes
from brain.dispatch.threads import Busy, Overdue, Threads


class Lane:
    def __init__(self, column: Column, rules: Dispatch, settings: Mapping[str, Any], worker_setup: object) -> None:
        """`worker_setup` is what a worker process needs to rebuild the column; None keeps it in this process."""
        self.column = column
        self.rules = rules
        self.settings = settings
        self.breaker = Breaker(rules.breaker_failures, rules.breaker_cooldown)
        self._threads = Threads(column.name, rules.concurrency)
        self._processes = Processes(worker_setup) if worker_setup else None

    def attempt(self, context: Context) -> Attempt:
        start = time.perf_counter()
        outcome, candidate, cause = self._try(context)
        needed = self.rules.min_confidence if context.min_confidence is None else context.min_confidence
        details = {"column": self.column.name, "outcome": outcome, "ms": round((time.perf_counter() - start) * 1e3, 3)}
        if candidate:
            details |= {"status": candidate.status, "confidence": candidate.confidence}
        context.trace.note("dispatch", "column", details | ({"cause": cause} if cause else {}))
        return Attempt(self.column.name, self.column.intent, outcome, needed, candidate)

    def warm(self, context: Context) -> None:
        own = self._own(context, context.remaining)
        if processes := self._processes:
            processes.answer(own, warm_only=True)
        else:
            self._threads.run(lambda: self.column.warm(own), own)

    def close(self) -> None:
        self._threads.close()
        if self._processes:
            self._processes.close()

    def _try(self, context: Context) -> tuple[Outcome, Candidate | None, str]:
        allowed = min(self.rules.timeout, context.remaining)
        if not allowed:
            return "out_of_time", None, "the question's deadline had passed"
        if not self.breaker.admits():
            return "breaker_open", None, f"it failed {self.rules.breaker_failures} times in a row"
        own = self._own(context, allowed)
        try:
            candidate = self._threads.run(self._work(own), own)
        except (Overdue, Busy) as late:
            if allowed == self.rules.timeout:  # a caller in a hurry must not open the breaker for everyone
                self.breaker.record(failed=True)
            return "busy" if isinstance(late, Busy) else "timeout", None, f"no answer within {allowed:.3g} s"
        except Exception as error:
            self.breaker.record(failed=True)
            return "error", None, describe(error)
        self.breaker.record(failed=False)
        return "proposed" if candidate else "declined", candidate, ""

    def _work(self, context: Context) -> Callable[[], Candidate | None]:
        if processes := self._processes:
            return lambda: processes.answer(context)
        return lambda: checked(self.column.answer(context.question, context))

    def _own(self, context: Context, seconds: float) -> Context:
        return replace(context, stage=self.column.name, settings=self.settings, deadline=time.monotonic() + seconds)


class Attempts(Iterable[Attempt]):
    """The planned columns' attempts. Each is made when first reached, and only once."""

    def __init__(self, lanes: Sequence[Lane], context: Context) -> None:
        self._lanes = lanes
        self._context = context
        self._made: list[Attempt] = []

    def __iter__(self) -> Iterator[Attempt]:
        for at, lane in enumerate(self._lanes):
            if at == len(self._made):
                self._made.append(lane.attempt(self._context))
            yield self._made[at]


def checked(candidate: object) -> Candidate | None:
    """What a column returned, if it is something that can be sent as a reply."""
    if candidate is None:
        return None
    if not isinstance(candidate, Candidate):
        raise TypeError(f"answer() must return a Candidate or None, not {type(candidate).__name__}")
    json.dumps(candidate.value, allow_nan=False)
    return candidate
