"""Keeping web pages from driving the server.

A page can send requests to loopback, which Origin gives away, or point its own name at loopback, which Host does.
"""

from collections.abc import Callable
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from brain.core.settings import Server
from brain.server.replies import error


class Guard:
    def __init__(self, app: ASGIApp, bound_to: str, settings: Callable[[], Server]) -> None:
        self._app = app
        self._across_origins = CORSMiddleware(app, allow_origins=["*"], allow_methods=["*"], allow_headers=["*"])
        self._bound_to = bound_to.lower()
        self._settings = settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._choose(Headers(scope=scope)) if scope["type"] == "http" else self._app
        await app(scope, receive, send)

    def _choose(self, headers: Headers) -> ASGIApp:
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self._is_ours(host):
            return error(403, f"the Host {host!r} is not listed in server.allowed_hosts", "host_not_allowed")
        if origin is None or origin.partition("://")[2] == host:
            return self._app
        if origin in (allowed.lower().rstrip("/") for allowed in self._settings().allowed_origins):
            return self._across_origins
        return error(403, f"the Origin {origin!r} is not listed in server.allowed_origins", "origin_not_allowed")

    def _is_ours(self, host: str) -> bool:
        try:
            name = urlsplit(f"//{host}").hostname or ""
            if name in ("localhost", self._bound_to, *map(str.lower, self._settings().allowed_hosts)):
                return True
            # An address cannot be pointed elsewhere as a name can, so a server on all interfaces takes any.
            return ip_address(name).is_loopback or ip_address(self._bound_to).is_unspecified
        except ValueError:
            return False
