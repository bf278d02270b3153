"""The log of changes to what is learned. Its newest number is the revision of learning."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from sqlalchemy import Connection, func, insert, select

from brain.core.errors import StoreError
from brain.learning.tables import learning_changes
from brain.store.database import Store

LOADED = "loaded the snapshot"  # after this action, nothing that an index holds can be trusted
SLEPT, RECALIBRATED, EMBEDDED = HOUSEKEEPING = ("slept", "recalibrated on verdicts:", "embedded lessons:")
UPDATES = learning_changes.c.action.not_in(HOUSEKEEPING)
MOST_NAMED = 5  # changes that a replay names one by one


@dataclass(frozen=True)
class Change:
    """A transaction, and the revision that it makes."""

    connection: Connection
    revision: int
    at: float


class Log:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.seen = 0  # the revision, as the last question found it

    def revision(self) -> int:
        """While the store is out of reach, what was learned before still holds."""
        with suppress(StoreError):
            self.seen = max(self.seen, self.store.newest(learning_changes.name))
        return self.seen

    @contextmanager
    def change(self, action: str, subject: str) -> Iterator[Change]:
        with self.store.write() as connection:
            entry = {"at": (now := time.time()), "action": action, "subject": subject[:80]}
            revision = connection.execute(insert(learning_changes).returning(learning_changes.c.revision), entry)
            yield Change(connection, revision.scalar_one(), now)

    def last(self, action: str | None = None) -> float:
        """When that was last done, or else when anything was last learned; 0 if never."""
        which = learning_changes.c.action == action if action else UPDATES
        newest = select(learning_changes.c.at).where(which)
        with self.store.read() as connection:
            return connection.scalar(newest.order_by(learning_changes.c.revision.desc()).limit(1)) or 0.0

    def since(self, revision: int) -> list[str]:
        """What has changed, newest first, in words."""
        later = learning_changes.c.revision > revision
        newest = select(learning_changes).where(later).order_by(learning_changes.c.revision.desc())
        with self.store.read() as connection:
            rows = connection.execute(newest.limit(MOST_NAMED))
            named = [f"learning: {row.action} {row.subject}".strip() for row in rows]
            more = (connection.scalar(select(func.count()).where(later)) or 0) - len(named)
        return named + ([f"learning: {more} earlier changes"] if more else [])
