"""Knowing whether a server is there. While it is not, callers fail at once instead of each waiting for it."""

import logging
import threading
from collections.abc import Callable

from brain.core.errors import FileError, StoreError, describe

BEAT_SECONDS = 0.5
log = logging.getLogger("brain")


class Pulse:
    def __init__(self, server: str, probe: Callable[[], object]) -> None:
        """`probe` raises if the server cannot be used."""
        self._server = server
        self._probe = probe
        self._cause: str | None = None
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._run, name="brain-pulse", daemon=True)

    @property
    def outage(self) -> StoreError | None:
        return StoreError(self._server, cause) if (cause := self._cause) else None

    def require(self) -> None:
        if outage := self.outage:
            raise outage

    def lost(self, cause: str) -> StoreError:
        """Mark the server as down until a probe succeeds, and return the error to raise."""
        if not self._cause:
            log.warning("%s: %s", self._server, cause)
        self._cause = cause
        return StoreError(self._server, cause)

    def start(self) -> None:
        """A server that is down is no reason not to start: formulas and tools need none."""
        try:
            self._probe()
        except StoreError as error:
            self.lost(error.cause)
        self._thread.start()

    def stop(self) -> None:
        """It does not wait for a probe, which may itself be waiting for the server."""
        self._stopped.set()

    def _run(self) -> None:
        while not self._stopped.wait(BEAT_SECONDS):
            try:
                self._probe()
            except Exception as error:
                if not self._stopped.is_set():
                    self.lost(error.cause if isinstance(error, FileError) else describe(error))
            else:
                if self._cause:
                    log.warning("%s is back", self._server)
                self._cause = None
