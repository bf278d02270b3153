"""Who may do what. A route that is not listed here is for administrators alone."""

import hashlib
import hmac
import re
from collections.abc import Callable
from ipaddress import ip_address

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from brain.core.caller import CALLER, OWNER, Caller
from brain.core.settings import Server
from brain.server.replies import error

NOBODY = Caller("", admin=False)  # on a route that needs no key
PUBLIC = ["GET /", "GET /ui", "GET /ui/**", "GET /healthz", "GET /readyz", "GET /openapi.json"]
ASKING = [
    "POST /v1/ask",
    "POST /v1/ask/batch",
    "POST /v1/chat/completions",
    "POST /v1/responses",
    "GET /v1/models",
    "GET /v1/models/*",
    # One's own only, which the engine sees to.
    "GET /v1/me",
    "GET /v1/traces",
    "GET /v1/traces/*",
    "POST /v1/traces/*/replay",
    # What answers are drawn from.
    "GET /v1/documents",
    "GET /v1/passages",
    "GET /v1/passages/context",
    "GET /v1/originals/**",
    "GET /v1/concepts",
    "GET /v1/formulas",
    "POST /v1/formulas/*/*",
    # Each tool says for itself whether it changes what others get.
    "POST /mcp",
    "POST /v1/loop/*",
    "GET /metrics",
]


class Access:
    def __init__(self, app: ASGIApp, bound_to: str, settings: Callable[[], Server]) -> None:
        self._app = app
        self._exposed = not is_loopback(bound_to)
        self._settings = settings
        self._public, self._asking = _pattern(PUBLIC), _pattern(ASKING)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        caller = self._identify(scope)
        route = f"{scope['method'].replace('HEAD', 'GET')} {scope['path']}"
        scope["public"] = bool(self._public.fullmatch(route))
        app: ASGIApp = self._app
        if caller is NOBODY and not scope["public"]:
            app = refusal = error(401, "send a valid API key as `Authorization: Bearer KEY`", "invalid_api_key")
            refusal.headers["WWW-Authenticate"] = "Bearer"
        elif not (caller.admin or scope["public"] or self._asking.fullmatch(route)):
            app = error(403, "this route takes a key with the role `admin`", "forbidden")
        token = CALLER.set(caller)
        try:
            return await app(scope, receive, send)
        finally:
            CALLER.reset(token)

    def _identify(self, scope: Scope) -> Caller:
        if not (keys := self._settings().keys):
            return NOBODY if self._exposed else OWNER  # an edit that drops the last key must not open the door
        scheme, _, given = Headers(scope=scope).get("authorization", "").partition(" ")
        offered = _hashed(given.strip() if scheme.lower() == "bearer" else "")
        # Hashed, so that all are of one length, and all compared, so that the time taken tells nothing.
        found = [
            Caller(name, admin=entry.role == "admin")
            for name, entry in keys.items()
            if hmac.compare_digest(offered, _hashed(entry.key.get_secret_value()))
        ]
        return found[0] if found else NOBODY


def is_loopback(host: str) -> bool:
    try:
        return host.lower() == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False


def _hashed(key: str) -> bytes:
    return hashlib.sha256(key.encode()).digest()


def _pattern(routes: list[str]) -> re.Pattern[str]:
    """`*` is one segment of a path, and `**` the rest of it."""
    return re.compile("|".join(map(re.escape, routes)).replace(r"\*\*", ".*").replace(r"\*", "[^/]+"))
