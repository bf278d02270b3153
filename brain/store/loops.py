"""The tables of the self loop."""

from sqlalchemy import JSON, Column, Float, Index, Integer, String, Table

from brain.store.tables import metadata

loop_shared = Table(
    "loop_shared",
    metadata,
    Column("id", Integer, primary_key=True),  # there is one row
    Column("state", JSON, nullable=False),
)

loop_sessions = Table(
    "loop_sessions",
    metadata,
    Column("session", String, primary_key=True),
    Column("at", Float, nullable=False, index=True),
    Column("state", JSON, nullable=False),
)

loop_snapshots = Table(
    "loop_snapshots",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("session", String, nullable=False),  # whose move it was
    Column("at", Float, nullable=False),
    Column("move", String, nullable=False),  # summon or tick
    Column("scope", String, nullable=False),  # global, and then session: they come in pairs
    Column("state", JSON, nullable=False),
    Index("ix_loop_snapshots_session", "session", "id"),
    sqlite_autoincrement=True,
)
