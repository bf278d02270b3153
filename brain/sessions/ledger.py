"""The self loop's state and snapshots. The store is their only home, so any process can make the next move."""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, Literal

from sqlalchemy import Connection, delete, insert, select, update

from brain.core.answer import Answer
from brain.core.caller import CALLER
from brain.core.errors import StoreError
from brain.core.question import Turn
from brain.core.records import Record
from brain.core.settings import Loop
from brain.sessions.guards import Ending
from brain.sessions.moves import State
from brain.sessions.reports import Snapshot
from brain.sessions.strain import Said
from brain.store.database import Store
from brain.store.loops import loop_sessions, loop_shared, loop_snapshots
from brain.store.tables import turns


@dataclass(frozen=True)
class Shared(Record):
    """What all sessions have in common."""

    lean: float = 0.0
    verdicts: int = 0
    summons: int = 0
    ticks: int = 0
    summoned_at: float | None = None


@dataclass(frozen=True)
class Own(Record):
    """One session's."""

    state: State = "IDLE"
    ticks: int = 0  # over all its goals, since the last reset
    baseline: float | None = None
    reach: float | None = None  # γ
    pressure: float = 0.0
    error: float = 0.0  # the last from outside
    summoned_at: float | None = None
    moved_at: float = 0.0  # the last summon or tick
    trace_id: str | None = None
    goal: str | None = None
    d1s: list[float] = field(default_factory=list)  # after each round on this goal
    ended: Ending | None = None
    thought: Mapping[str, Any] = field(default_factory=dict)  # what the next round starts from

    @property
    def d1(self) -> float | None:
        return self.d1s[-1] if self.d1s else None


class Change:
    """A transaction on the shared state and one session's. Those two are saved as they are left."""

    def __init__(self, connection: Connection, session: str) -> None:
        self._connection, self._session = connection, session
        self.shared, self.own = _read(connection, session, lock=True)

    def snapshot(self, move: Literal["summon", "tick"], settings: Loop) -> int:
        """Keep both states as they are now, and return the id of the session's snapshot."""
        table, run = loop_snapshots, self._connection.execute
        own = {name: getattr(self.own, name) for name in ("state", "ticks", "baseline", "d1", "goal", "trace_id")}
        row = {"session": self._session, "at": self.own.moved_at, "move": move}
        run(insert(table).values(**row, scope="global", state=vars(self.shared)))
        made = run(insert(table).values(**row, scope="session", state=own).returning(table.c.id)).scalar_one()
        mine = table.c.session == self._session
        kept = select(table.c.id).where(mine).order_by(table.c.id.desc()).limit(2 * settings.keep_snapshots)
        run(delete(table).where(mine, table.c.id.not_in(kept)))
        return int(made)

    def conclude(self, goal: str, answer: Answer) -> None:
        """Put the loop's answer in the conversation, in place of the first, so that a follow-up finds it."""
        newest = select(turns).where(turns.c.session == self._session).order_by(turns.c.id.desc())
        row = next((row for row in self._connection.execute(newest).all() if row.turn["question"] == goal), None)
        if row and row.turn["answer"] != answer.answer:
            turn = Turn(goal, answer.answer, answer.status, answer.intent, answer.column, {})
            self._connection.execute(update(turns).where(turns.c.id == row.id).values(turn=vars(turn)))

    def forget_others(self, keep: int, keep_days: float) -> None:
        """Drop the sessions that have been left longest, with their snapshots."""
        table = loop_sessions
        others = table.c.session != self._session
        kept = select(table.c.session).where(others, table.c.at > time.time() - keep_days * 86_400)
        kept = kept.order_by(table.c.at.desc()).limit(keep - 1)
        left = select(table.c.session).where(others, table.c.session.not_in(kept))
        self._connection.execute(delete(loop_snapshots).where(loop_snapshots.c.session.in_(left)))
        self._connection.execute(delete(table).where(table.c.session.in_(left)))


class Ledger:
    """It takes a session as the caller named it, and stores it where no other API key can reach it."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def read(self, session: str) -> tuple[Shared, Own]:
        with self._store.read() as connection:
            return _read(connection, _key(session))

    @contextmanager
    def change(self, session: str) -> Iterator[Change]:
        session = _key(session)
        with self._store.write("loop") as connection:
            change = Change(connection, session)
            shared, own = change.shared, change.own
            yield change
            if change.shared != shared:
                connection.execute(update(loop_shared).values(state=vars(change.shared)))
            if change.own != own:
                connection.execute(delete(loop_sessions).where(loop_sessions.c.session == session))
                row = {"session": session, "at": time.time(), "state": vars(change.own)}
                connection.execute(insert(loop_sessions), row)

    def snapshots(self, session: str) -> list[Snapshot]:
        """Newest first."""
        mine = select(loop_snapshots).where(loop_snapshots.c.session == _key(session))
        with self._store.read() as connection:
            rows = connection.execute(mine.order_by(loop_snapshots.c.id.desc())).all()
        return [
            Snapshot(id=own.id, at=own.at, move=own.move, **own.state, overall=shared.state)
            for own, shared in zip(rows[::2], rows[1::2], strict=True)
        ]

    def said(self, session: str) -> list[Said]:
        """The questions that the conversation still holds, oldest first."""
        mine = select(turns.c.at, turns.c.turn).where(turns.c.session == _key(session)).order_by(turns.c.id)
        with suppress(StoreError), self._store.read() as connection:
            return [Said(at, turn["question"]) for at, turn in connection.execute(mine)]
        return []


def _key(session: str) -> str:
    return CALLER.get().own(session)


def _read(connection: Connection, session: str, lock: bool = False) -> tuple[Shared, Own]:
    """The lock on the one shared row puts all changes in a line."""
    everyone = select(loop_shared.c.state)
    shared = connection.execute(everyone.with_for_update() if lock else everyone).scalar_one()
    own = connection.scalar(select(loop_sessions.c.state).where(loop_sessions.c.session == session))
    return Shared(**shared), Own(**own or {})
