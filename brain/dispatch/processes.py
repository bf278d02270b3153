"""Running a column in a process of its own, which is killed at the deadline and replaced."""

import pickle
import subprocess
import sys
import threading
from contextlib import suppress
from typing import IO, Any

from brain.core.answer import Candidate
from brain.core.context import Context
from brain.core.errors import BrainError
from brain.dispatch.threads import Overdue

# A module of our own rather than multiprocessing, whose `spawn` would run the caller's script again.
COMMAND = (sys.executable, "-P", "-m", "brain.worker")


class ColumnFailed(BrainError):
    """The column raised in its process, or the process died."""


class Worker:
    def __init__(self, setup: object) -> None:
        self._process = subprocess.Popen(COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._unsent = [setup]

    def call(self, request: object, seconds: float) -> Any:
        """Send a request and wait for the reply. Killing the process is what ends a wait that is too long."""
        assert self._process.stdin and self._process.stdout
        overdue = threading.Event()

        def expire() -> None:
            overdue.set()
            self._process.kill()

        timer = threading.Timer(seconds, expire)
        timer.daemon = True
        timer.start()
        try:
            while self._unsent:
                send(self._process.stdin, self._unsent.pop())
            send(self._process.stdin, request)
            return pickle.load(self._process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            self.stop()
            if overdue.is_set():
                raise Overdue from None
            raise ColumnFailed(f"its process died with status {self._process.returncode}") from None
        finally:
            timer.cancel()

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def stop(self) -> None:
        self._process.kill()
        with suppress(OSError), self._process:  # leaving the block closes the pipes and reaps the process
            pass


class Processes:
    """The idle workers of one column. How many may run at once is up to the caller."""

    def __init__(self, setup: object) -> None:
        self._setup = setup
        self._idle: list[Worker] = []
        self._closed = False

    def answer(self, context: Context, *, warm_only: bool = False) -> Candidate | None:
        worker = self._take()
        request = (None if warm_only else context.question, context.remaining, context.min_confidence, context.depth)
        try:
            candidate, error, events = worker.call(request, context.remaining)
        finally:
            # A replacement starts at once, so that the next question need not wait for it.
            self._idle.append(worker if worker.is_alive or self._closed else Worker(self._setup))
            if self._closed:
                self.close()
        for event in events:
            context.trace.note(event["stage"], event["event"], event["details"])
        if error:
            raise ColumnFailed(error)
        return candidate  # type: ignore[no-any-return]

    def close(self) -> None:
        self._closed = True
        while self._idle:
            self._idle.pop().stop()

    def _take(self) -> Worker:
        with suppress(IndexError):
            while not (worker := self._idle.pop()).is_alive:
                worker.stop()
            return worker
        return Worker(self._setup)


def send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()
