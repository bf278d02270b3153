"""Running a column on a thread. A thread cannot be stopped, so one that hangs keeps its place until it ends."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from typing import Any, TypeVar

from brain.core.context import Context

T = TypeVar("T")
Job = tuple[Callable[[], Any], Future[Any]]


class Busy(Exception):
    """Every place stayed taken until the deadline."""


class Overdue(Exception):
    """The work did not end by the deadline."""


class Threads:
    """Like a ThreadPoolExecutor, except that work never queues behind hung work and never delays exit."""

    def __init__(self, name: str, places: int) -> None:
        self._name = name
        self._places = threading.Semaphore(places)
        self._idle: list[SimpleQueue[Job | None]] = []
        self._closed = False

    def run(self, work: Callable[[], T], context: Context) -> T:
        if not self._places.acquire(timeout=context.remaining):
            raise Busy
        result: Future[T] = Future()
        self._inbox().put((work, result))
        try:
            error = result.exception(context.remaining)
        except TimeoutError:
            raise Overdue from None
        if error:
            raise error if isinstance(error, Exception) else RuntimeError(f"it raised {error!r}")
        return result.result()

    def close(self) -> None:
        self._closed = True
        while self._idle:
            self._idle.pop().put(None)

    def _inbox(self) -> SimpleQueue[Job | None]:
        try:
            return self._idle.pop()
        except IndexError:
            inbox: SimpleQueue[Job | None] = SimpleQueue()
            threading.Thread(target=self._serve, args=[inbox], name=f"brain-{self._name}", daemon=True).start()
            return inbox

    def _serve(self, inbox: SimpleQueue[Job | None]) -> None:
        while job := inbox.get():
            work, result = job
            settle: Callable[[Any], None]
            try:
                settle, outcome = result.set_result, work()
            except BaseException as error:  # even sys.exit() in a plugin is only that plugin's failure
                settle, outcome = result.set_exception, error
            self._idle.append(inbox)
            self._places.release()
            settle(outcome)
            if self._closed:
                self.close()
