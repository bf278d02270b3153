"""Running a column on a thread. A thread cannot be stopped, so one that hangs keeps its place until it ends."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, TypeVar, cast

from brain.core.context import Context

T = TypeVar("T")
Result = tuple[Any, BaseException | None]
Inbox = SimpleQueue[tuple[Callable[[], Any], SimpleQueue[Result]] | None]


class Busy(Exception):
    """Every place stayed taken until the deadline, or is held by work that has overrun the timeout."""


class Overdue(Exception):
    """The work did not end by the deadline."""


class Threads:
    """Like a ThreadPoolExecutor, except that work never queues behind hung work and never delays exit.

    Queues stand in for a semaphore and for futures, which are written in Python and cost several times as much.
    """

    def __init__(self, name: str, places: int, patience: float) -> None:
        self._name = name
        self._places: SimpleQueue[None] = SimpleQueue()
        self._idle: list[Inbox] = []
        self._closed = False
        self._size = places
        self._patience = patience
        self._started: dict[Inbox, float] = {}  # of the work in hand
        for _ in range(places):
            self._places.put(None)

    def run(self, work: Callable[[], T], context: Context) -> T:
        if len(self._started) >= self._size and self._all_hang():
            raise Busy
        try:
            self._places.get(timeout=context.remaining)
        except Empty:
            raise Busy from None
        outbox: SimpleQueue[Result] = SimpleQueue()
        self._inbox().put((work, outbox))
        try:
            result, error = outbox.get(timeout=context.remaining)
        except Empty:
            raise Overdue from None
        if error:
            raise error
        return cast(T, result)

    def close(self) -> None:
        self._closed = True
        with suppress(IndexError):
            while True:
                self._idle.pop().put(None)

    def _all_hang(self) -> bool:
        started = list(self._started.values())
        return len(started) >= self._size and max(started) + self._patience < time.monotonic()

    def _inbox(self) -> Inbox:
        try:
            return self._idle.pop()
        except IndexError:
            inbox: Inbox = SimpleQueue()
            threading.Thread(target=self._serve, args=[inbox], name=f"brain-{self._name}", daemon=True).start()
            return inbox

    def _serve(self, inbox: Inbox) -> None:
        while job := inbox.get():
            work, outbox = job
            self._started[inbox] = time.monotonic()
            result = _result_of(work)
            del self._started[inbox]
            self._idle.append(inbox)
            self._places.put(None)
            outbox.put(result)
            if self._closed:
                self.close()


def _result_of(work: Callable[[], Any]) -> Result:
    try:
        return work(), None
    except Exception as error:
        return None, error
    except BaseException as error:  # even sys.exit() in a plugin is only that plugin's failure
        return None, RuntimeError(f"it raised {error!r}").with_traceback(error.__traceback__)
