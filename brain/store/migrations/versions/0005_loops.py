"""The self loop's state and snapshots."""

from alembic import op
from sqlalchemy import JSON, Column, Float, Integer, String

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    shared = op.create_table(
        "loop_shared", Column("id", Integer, primary_key=True), Column("state", JSON, nullable=False)
    )
    op.bulk_insert(shared, [{"id": 1, "state": {}}])
    op.create_table(
        "loop_sessions",
        Column("session", String, primary_key=True),
        Column("at", Float, nullable=False, index=True),
        Column("state", JSON, nullable=False),
    )
    op.create_table(
        "loop_snapshots",
        Column("id", Integer, primary_key=True),
        Column("session", String, nullable=False),
        Column("at", Float, nullable=False),
        Column("move", String, nullable=False),
        Column("scope", String, nullable=False),
        Column("state", JSON, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_loop_snapshots_session", "loop_snapshots", ["session", "id"])
