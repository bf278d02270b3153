"""What a server does between requests if its store is shared: answer the roll, and keep up with the others."""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress

from brain import fleet
from brain.core.errors import StoreError
from brain.engine import Brain
from brain.store.replicas import CALL_SECONDS, Roll

FOLLOW_SECONDS = 0.25
log = logging.getLogger("brain")


class Replica:
    def __init__(self, brain: Brain, stopped: threading.Event, warm: Callable[[], None]) -> None:
        self._brain = brain
        self._stopped = stopped
        self._warm = warm
        self._roll = Roll(brain.knowledge.store)
        self._calling = threading.Lock()
        self._down: set[str] = set(brain.outages())
        self._tables = -1

    def start(self) -> None:
        """In two threads, since indexing may take longer than the roll waits."""
        for work, seconds in ((self._answer_roll, CALL_SECONDS), (self._follow, FOLLOW_SECONDS)):
            threading.Thread(target=self._repeat, args=(work, seconds), name="brain-replica", daemon=True).start()

    def leave(self) -> None:
        with self._calling, suppress(StoreError):
            self._roll.leave()

    def _repeat(self, work: Callable[[], None], seconds: float) -> None:
        while not self._stopped.is_set():
            try:
                work()
            except StoreError:
                pass  # an outage is reported where it is found
            except Exception:
                if not self._stopped.is_set():
                    log.exception("could not keep up with the other replicas")
            self._stopped.wait(seconds)

    def _answer_roll(self) -> None:
        deployment = fleet.deployment(self._brain.assembly)
        with self._calling:
            if not self._stopped.is_set():
                self._roll.enter(deployment)

    def _follow(self) -> None:
        """So that no question waits for what was added elsewhere, and what was removed there leaves this disk."""
        before, self._down = self._down, set(self._brain.outages())
        if before - self._down:
            self._warm()  # which the outage may have cut short
        knowledge = self._brain.knowledge
        if (revision := knowledge.tables.revision()) != self._tables:
            knowledge.tables.listed()
            self._tables = revision
        knowledge.catch_up()
