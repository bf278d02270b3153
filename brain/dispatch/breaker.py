"""A circuit breaker: a column that keeps failing is left alone for a while."""

import threading
import time


class Breaker:
    def __init__(self, failures: int, cooldown: float) -> None:
        self._limit = failures
        self._cooldown = cooldown
        self._failures = 0
        self._retry_at = 0.0
        self._lock = threading.Lock()

    @property
    def is_open(self) -> bool:
        return self._failures >= self._limit

    def admits(self) -> bool:
        """Whether a call may go ahead. While open, one call in each cool-down does, as a trial."""
        with self._lock:
            if not self.is_open:
                return True
            if time.monotonic() < self._retry_at:
                return False
            self._retry_at = time.monotonic() + self._cooldown
            return True

    def record(self, *, failed: bool) -> None:
        with self._lock:
            self._failures = self._failures + 1 if failed else 0
            self._retry_at = time.monotonic() + self._cooldown
