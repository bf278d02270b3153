"""The turns of each conversation, kept in the store so that any process can continue it."""

import time

from sqlalchemy import delete, insert, select

from brain.core.errors import StoreError
from brain.core.question import Turn
from brain.store.database import Store
from brain.store.tables import turns


class Conversations:
    def __init__(self, store: Store) -> None:
        self._store = store

    def recent(self, session: str, count: int) -> list[Turn]:
        """The last `count` turns, oldest first."""
        newest = select(turns.c.turn).where(turns.c.session == session).order_by(turns.c.id.desc()).limit(count)
        with self._store.read() as connection:
            return [Turn(**turn) for turn in reversed(connection.scalars(newest).all())]

    def append(self, session: str, turn: Turn, keep: int) -> bool:
        """False if the store could not take it."""
        kept = select(turns.c.id).where(turns.c.session == session).order_by(turns.c.id.desc()).limit(keep)
        try:
            with self._store.write(f"session {session}") as connection:
                connection.execute(insert(turns).values(session=session, at=time.time(), turn=vars(turn)))
                connection.execute(delete(turns).where(turns.c.session == session, turns.c.id.not_in(kept)))
        except StoreError:
            return False
        return True
