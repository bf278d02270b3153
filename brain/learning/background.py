"""A thread for the work that no answer should wait for. It starts when there first is some."""

import logging
import threading
from collections.abc import Callable

from brain.core.errors import describe

GATHER_SECONDS = 0.5  # so that a burst of questions is one piece of work
log = logging.getLogger("brain")


class Background:
    def __init__(self, work: Callable[[], None]) -> None:
        self.closed = threading.Event()
        self._work = work
        self._wanted = threading.Event()
        self._starting = threading.Lock()
        self._thread: threading.Thread | None = None

    def wake(self) -> None:
        if self._wanted.is_set():
            return
        self._wanted.set()
        with self._starting:
            if not self._thread:
                self._thread = threading.Thread(target=self._run, name="brain-learning", daemon=True)
                self._thread.start()

    def close(self) -> None:
        self.closed.set()
        self._wanted.set()
        with self._starting:
            if self._thread:
                self._thread.join()

    def _run(self) -> None:
        while self._wanted.wait() and not self.closed.wait(GATHER_SECONDS):
            self._wanted.clear()
            try:
                self._work()
            except Exception as error:  # a full disk or a busy store may pass
                log.warning("learning in the background failed: %s", describe(error))
            if self.closed.is_set():
                return
