"""The process in which an isolated column runs. It reads requests from stdin and writes replies to stdout."""

import os
import pickle
import signal
import sys
import threading
import time
from contextlib import suppress
from datetime import datetime
from functools import cache
from typing import TYPE_CHECKING, Any

from brain.assembly import Assembly, WorkerSetup
from brain.core.config import Config
from brain.core.context import Context
from brain.core.errors import describe
from brain.core.question import Question
from brain.core.trace import Trace
from brain.dispatch.lane import Lane, checked
from brain.dispatch.processes import send
from brain.registry import Registry

if TYPE_CHECKING:
    from brain.knowledge.base import KnowledgeBase

GRACE_SECONDS = 5


def main() -> None:
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # a print in a plugin must not corrupt the replies
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, whose exit ends this process too
    with suppress(EOFError, BrokenPipeError):
        setup: WorkerSetup = pickle.load(sys.stdin.buffer)
        assembly = _assemble(setup)
        lane = assembly.lanes[setup.column]
        _cap_memory(lane.rules.memory_mb)
        with suppress(Exception):  # whatever is wrong will come up again when there is someone to tell
            lane.column.warm(_context(assembly, lane, None, lane.rules.timeout, None, 0))
        while True:
            request = pickle.load(sys.stdin.buffer)
            send(replies, _serve(lane, _context(assembly, lane, *request)) if request[0] else (None, None, []))


def _assemble(setup: WorkerSetup) -> Assembly:
    @cache
    def knowledge() -> "KnowledgeBase":
        from brain.knowledge.base import KnowledgeBase
        from brain.store.database import Store

        return KnowledgeBase(setup.workspace, Store(setup.workspace.data), lambda: assembly)

    assembly = Assembly(
        setup.workspace, Config(list(setup.layers)), Registry(setup.sources, {}), knowledge, isolate=False
    )
    return assembly


def _context(
    assembly: Assembly, lane: Lane, question: Question | None, seconds: float, min_confidence: float | None, depth: int
) -> Context:
    question = question or Question("", datetime.now().astimezone())
    deadline = time.monotonic() + seconds
    return Context(assembly, question, Trace(), deadline, min_confidence, depth, lane.column.name, lane.settings)


def _serve(lane: Lane, context: Context) -> tuple[Any, ...]:
    # The parent kills us at the deadline. This is for when the parent itself has been killed.
    orphaned = threading.Timer(context.remaining + GRACE_SECONDS, os._exit, [1])
    orphaned.start()
    try:
        return checked(lane.column.answer(context.question, context)), None, context.trace.events
    except Exception as error:
        return None, describe(error), context.trace.events
    finally:
        orphaned.cancel()


def _cap_memory(megabytes: int) -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # not every system lets it be set
            resource.setrlimit(resource.RLIMIT_DATA, (megabytes << 20, megabytes << 20))


if __name__ == "__main__":
    main()
