"""The process in which an isolated column runs. It reads jobs from stdin and writes replies to stdout."""

import faulthandler
import os
import pickle
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import cache
from typing import IO, TYPE_CHECKING

from brain.assembly import Assembly, WorkerSetup
from brain.core.config import Config
from brain.core.context import Context
from brain.core.question import Question
from brain.core.trace import Trace
from brain.dispatch.lane import Lane
from brain.dispatch.processes import START_SECONDS, Job, Reply, send
from brain.registry import Registry

if TYPE_CHECKING:
    from brain.knowledge.base import KnowledgeBase
    from brain.learning.base import Learning
    from brain.store.database import Store

GRACE_SECONDS = 1


def main() -> None:
    jobs, replies = _take_pipes()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, whose exit ends this process too
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):  # the parent has gone, perhaps in mid-job
        setup: WorkerSetup = pickle.load(jobs)
        with _at_most(START_SECONDS):
            assembly = _assemble(setup)
            lane = assembly.lanes[setup.column]
            _cap_memory(lane.rules.memory_mb)
            _warm(assembly, lane)
        send(replies, "started")
        while job := pickle.load(jobs):
            with _at_most(job.seconds):
                send(replies, _serve(assembly, lane, job))


def _take_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """Move stdin and stdout out of reach, so that print() or input() in a plugin cannot corrupt them."""
    jobs, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return jobs, replies


@contextmanager
def _at_most(seconds: float) -> Iterator[None]:
    """The parent kills us at the deadline; this is for when it has died. Unlike a timer, it needs no GIL."""
    faulthandler.dump_traceback_later(seconds + GRACE_SECONDS, exit=True)
    yield
    faulthandler.cancel_dump_traceback_later()


def _assemble(setup: WorkerSetup) -> Assembly:
    @cache
    def store() -> "Store":
        from brain.store.database import open_store

        return open_store(setup.workspace, config.settings)

    @cache
    def knowledge() -> "KnowledgeBase":
        from brain.knowledge.base import KnowledgeBase

        return KnowledgeBase(setup.workspace, store(), lambda: assembly)

    @cache
    def learning() -> "Learning":
        from brain.learning.base import Learning

        return Learning(store(), lambda: assembly)

    config, registry = Config(list(setup.layers)), Registry(setup.sources, {})
    assembly = Assembly(setup.workspace, config, registry, knowledge, learning, isolate=False)
    return assembly


def _warm(assembly: Assembly, lane: Lane) -> None:
    context = Context(assembly, Question("", datetime.now().astimezone()), Trace(), time.monotonic() + START_SECONDS)
    with suppress(Exception):  # whatever is wrong will come up again when there is someone to tell
        lane.column.warm(lane.context_for(context, START_SECONDS))


def _serve(assembly: Assembly, lane: Lane, job: Job) -> Reply:
    context = lane.context_for(Context(assembly, trace=Trace(), **job.fields), job.seconds)
    try:
        return Reply(lane.answer(context), context.trace.events)
    except MemoryError:
        return Reply(None, [], f"it needed more than its memory_mb ({lane.rules.memory_mb})", spent=True)
    except (Exception, SystemExit) as error:
        return Reply(None, context.trace.events, lane.explain(error))


def _cap_memory(megabytes: int) -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # not every system lets it be set
            resource.setrlimit(resource.RLIMIT_DATA, (megabytes << 20, megabytes << 20))


if __name__ == "__main__":
    main()
