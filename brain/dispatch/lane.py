"""One column, with everything that keeps its failures its own."""

import inspect
import logging
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from brain.core.answer import Candidate
from brain.core.column import Column
from brain.core.context import Context
from brain.core.errors import BrainError, StoreError, located
from brain.core.pipeline import Attempt, Outcome
from brain.core.settings import Dispatch
from brain.core.trace import ms_since
from brain.dispatch.breaker import Breaker
from brain.dispatch.processes import Processes
from brain.dispatch.threads import Busy, Overdue, Threads

log = logging.getLogger("brain")


class Lane:
    def __init__(self, column: Column, rules: Dispatch, settings: Mapping[str, Any], worker_setup: object) -> None:
        """`worker_setup` is what a worker process needs to rebuild the column; None keeps it in this process."""
        self.column = column
        self.rules = rules
        self.settings = settings
        self.breaker = Breaker(rules.breaker_failures, rules.breaker_cooldown)
        self._threads = Threads(column.name, rules.concurrency, rules.timeout)
        self._processes = Processes(worker_setup) if worker_setup else None
        self._declined = Attempt(column.name, column.intent, "declined", rules.min_confidence)  # most attempts are

    def attempt(self, context: Context) -> Attempt:
        start = time.perf_counter_ns()
        outcome, candidate, cause = self._try(context)
        details = {"column": self.column.name, "outcome": outcome, "ms": ms_since(start)}
        if candidate:
            details |= {"status": candidate.status, "confidence": candidate.confidence}
        if cause:
            details["cause"] = cause
        if outcome == "error":
            # The error's own words may quote the question, which belongs in the trace and not in the log.
            fields = {"fields": {"trace_id": context.trace.id}}
            log.warning("column %s failed; trace %s has the cause", self.column.name, context.trace.id, extra=fields)
        context.trace.note("dispatch", "column", details)
        needed = self.rules.min_confidence if context.min_confidence is None else context.min_confidence
        if outcome == "declined" and needed == self._declined.min_confidence:
            return self._declined
        return Attempt(self.column.name, self.column.intent, outcome, needed, candidate)

    def answer(self, context: Context) -> Candidate | None:
        """Run the column here and now, unprotected."""
        return checked(self.column.answer(context.question, context))

    def explain(self, error: BaseException) -> str:
        """An error of the column, at the last line of the column's file that it passed."""
        if isinstance(error, BrainError):
            return str(error)
        code = inspect.unwrap(self.column.answer).__code__
        return str(located(error, code.co_filename, code.co_firstlineno))

    def context_for(self, context: Context, seconds: float) -> Context:
        return context.but(stage=self.column.name, settings=self.settings, deadline=time.monotonic() + seconds)

    def warm(self, context: Context) -> None:
        own = self.context_for(context, context.remaining)
        self._threads.run(lambda: (self._processes or self.column).warm(own), own)

    def close(self) -> None:
        self._threads.close()
        if self._processes:
            self._processes.close()

    def _try(self, context: Context) -> tuple[Outcome, Candidate | None, str]:
        allowed = min(self.rules.timeout, context.remaining)
        own = self.context_for(context, allowed)
        try:
            if not self.column.wants(context.question, own):
                return "declined", None, ""
        except (Exception, SystemExit) as error:
            return "error", None, self.explain(error)
        if not allowed:
            return "out_of_time", None, "the question's deadline had passed"
        if not self.breaker.admits():
            return "breaker_open", None, f"it failed {self.rules.breaker_failures} times in a row"
        try:
            candidate = self._run(own)
        except (Overdue, Busy) as late:
            # A caller in a hurry, or a slow column before this one, must not open the breaker for everyone.
            if allowed >= min(self.rules.timeout, context.config.thinking.deadline / 2):
                self.breaker.record(failed=True)
            return "busy" if isinstance(late, Busy) else "timeout", None, f"no answer within {allowed:.3g} s"
        except StoreError as error:  # no fault of the column, which must be asked again as soon as the store is back
            return "error", None, str(error)
        except (Exception, SystemExit) as error:
            self.breaker.record(failed=True)
            return "error", None, self.explain(error)
        self.breaker.record(failed=False)
        return "proposed" if candidate else "declined", candidate, ""

    def _run(self, context: Context) -> Candidate | None:
        if self.column.name in context.askers:
            return self.answer(context)  # it holds a place already, and would wait for itself to free another
        if not self._processes and (known := checked(self.column.at_once(context.question, context))):
            return known
        return self._threads.run(lambda: (self._processes or self).answer(context), context)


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
    if candidate is not None and not isinstance(candidate, Candidate):
        raise TypeError(f"answer() must return a Candidate or None, not {type(candidate).__name__}")
    return candidate
