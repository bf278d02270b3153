"""Running a column in a process of its own, which is killed at the deadline and replaced."""

import os
import pickle
import subprocess
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass
from typing import IO, Any, cast

from brain.core.answer import Candidate
from brain.core.context import Context
from brain.core.errors import BrainError
from brain.dispatch.threads import Overdue

# A module of our own rather than multiprocessing, whose `spawn` would run the caller's script again.
COMMAND = (sys.executable, "-P", "-m", "brain.worker")
START_SECONDS = 120


class ColumnFailed(BrainError):
    """The column raised in its process, or the process died."""


@dataclass(frozen=True)
class Job:
    """A context without what cannot leave this process."""

    fields: dict[str, Any]
    seconds: float


@dataclass(frozen=True)
class Reply:
    candidate: Candidate | None
    events: list[dict[str, Any]]
    error: str | None = None
    spent: bool = False  # it ran out of memory, and may not have given it back


class Worker:
    def __init__(self, setup: object) -> None:
        # OpenBLAS reserves memory for each core, which on a large machine would use up the cap by itself.
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"}
        self._process = subprocess.Popen(COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)
        self._started = threading.Event()
        threading.Thread(target=self._start, args=[setup], name="brain-worker-start", daemon=True).start()

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def wait_until_started(self, context: Context) -> None:
        """A worker that is still starting is not killed, or under a short timeout none would ever finish."""
        if not self._started.wait(context.remaining):
            raise Overdue
        if not self.is_alive:
            raise ColumnFailed(f"its process could not start (status {self._process.returncode})")

    def answer(self, context: Context) -> Reply:
        fields = {name: value for name, value in vars(context).items() if name not in ("assembly", "trace", "settings")}
        reply: Reply = self._exchange(Job(fields, context.remaining), context.remaining)
        if reply.spent:
            self.stop()
        return reply

    def stop(self) -> None:
        self._process.kill()
        with suppress(OSError), self._process:  # leaving the block closes the pipes and reaps the process
            pass

    def _start(self, setup: object) -> None:
        try:
            with suppress(Overdue, ColumnFailed):
                self._exchange(setup, START_SECONDS)
        finally:
            self._started.set()

    def _exchange(self, message: object, seconds: float) -> Any:
        """Send a message and wait for the reply. Killing the process is what ends a wait that is too long."""
        overdue = threading.Event()

        def expire() -> None:
            overdue.set()
            self._process.kill()

        timer = threading.Timer(seconds, expire)
        timer.daemon = True
        timer.start()
        try:
            send(cast(IO[bytes], self._process.stdin), message)
            return pickle.load(cast(IO[bytes], self._process.stdout))
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            self.stop()
            if overdue.is_set():
                raise Overdue from None
            raise ColumnFailed(f"its process died with status {self._process.returncode}") from None
        finally:
            timer.cancel()


class Processes:
    """The idle workers of one column. How many may run at once is up to the caller."""

    def __init__(self, setup: object) -> None:
        self._setup = setup
        self._idle: list[Worker] = []
        self._closed = False

    def warm(self, context: Context) -> None:
        worker = self._take()
        try:
            worker.wait_until_started(context)
        finally:
            self._put_back(worker)

    def answer(self, context: Context) -> Candidate | None:
        worker = self._take()
        try:
            worker.wait_until_started(context)
            reply = worker.answer(context)
        finally:
            self._put_back(worker)
        for event in reply.events:
            context.trace.note(event["stage"], event["event"], event["details"])
        if reply.error:
            raise ColumnFailed(reply.error)
        return reply.candidate

    def close(self) -> None:
        self._closed = True
        with suppress(IndexError):
            while True:
                self._idle.pop().stop()

    def _take(self) -> Worker:
        with suppress(IndexError):
            while not (worker := self._idle.pop()).is_alive:
                worker.stop()
            return worker
        return Worker(self._setup)

    def _put_back(self, worker: Worker) -> None:
        """A dead worker is replaced at once, so that the next question need not wait for it."""
        self._idle.append(worker if worker.is_alive or self._closed else Worker(self._setup))
        if self._closed:
            self.close()


def send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()
