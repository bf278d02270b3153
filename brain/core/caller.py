"""Whose request this is. A server says so from the key; anyone who opens the workspace itself is its owner."""

from contextvars import ContextVar
from dataclasses import dataclass

from brain.core.errors import InputError
from brain.core.files import digest


@dataclass(frozen=True)
class Caller:
    name: str | None = None  # of the key, in config.yaml
    admin: bool = True

    def own(self, session: str) -> str:
        """The id under which a session is stored, which no other key can arrive at."""
        return f"{self.name}/{digest(session)}" if self.name else session

    def may_read(self, owner: str | None) -> bool:
        return self.admin or owner == self.name

    def require_admin(self, doing: str) -> None:
        if not self.admin:
            raise InputError(f"{doing} takes a key with the role `admin`", code="forbidden")


OWNER = Caller()
CALLER = ContextVar("caller", default=OWNER)
