"""Turning requests away at once when there are too many, from one caller or from all."""

import math
import time
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from anyio import to_thread
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from brain.core.caller import CALLER
from brain.core.settings import Server
from brain.server.replies import error

if TYPE_CHECKING:
    from limits.strategies import RateLimiter

SPARE_THREADS = 8  # for health checks and the console's files, which are never turned away


class Admission:
    def __init__(self, app: ASGIApp, settings: Callable[[], Server]) -> None:
        self._app = app
        self._settings = settings
        self._inside = 0  # only the event loop touches it

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["public"] or scope["path"] == "/metrics":
            return await self._app(scope, receive, send)
        scope["charge"] = lambda requests: self._over_rate(scope, requests)  # a batch owes more
        queue = self._settings().queue
        if refusal := _busy() if self._inside >= queue else self._over_rate(scope, 1):
            return await refusal(scope, receive, send)
        # A thread for each request that is let in, so that none waits behind one whose column hangs.
        to_thread.current_default_thread_limiter().total_tokens = queue + SPARE_THREADS
        self._inside += 1
        try:
            return await self._app(scope, receive, send)
        finally:
            self._inside -= 1

    def _over_rate(self, scope: Scope, requests: int) -> Response | None:
        if not (most := self._settings().rate_limit):
            return None
        from limits import RateLimitItemPerMinute

        limit, who = RateLimitItemPerMinute(most), CALLER.get().name or str((scope["client"] or [""])[0])
        if self._limiter.hit(limit, who, cost=requests):
            return None
        refusal = error(429, f"more than {most} requests in a minute (server.rate_limit)", "rate_limit_exceeded")
        wait = self._limiter.get_window_stats(limit, who).reset_time - time.time()
        refusal.headers["Retry-After"] = str(max(1, math.ceil(wait)))
        return refusal

    @cached_property
    def _limiter(self) -> "RateLimiter":
        from limits.storage import MemoryStorage
        from limits.strategies import MovingWindowRateLimiter

        return MovingWindowRateLimiter(MemoryStorage())


def _busy() -> Response:
    refusal = error(503, "too many requests are waiting (server.queue)", "queue_full")
    refusal.headers["Retry-After"] = "1"
    return refusal
