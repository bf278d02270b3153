"""Lessons, and what feedback makes of them."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Float, Integer, LargeBinary, String, Text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "lessons",
        Column("id", Integer, primary_key=True),
        Column("question", Text, nullable=False),
        Column("answer", Text, nullable=False),
        Column("denies", Boolean, nullable=False),
        Column("layer", String, nullable=False, index=True),
        Column("archived_for", String),
        Column("origin", String, nullable=False),
        Column("session", String),
        Column("scope", String),
        Column("expires", Float),
        Column("rights", Integer, nullable=False),
        Column("wrongs", Integer, nullable=False),
        Column("uses", Integer, nullable=False),
        Column("taught_at", Float, nullable=False),
        Column("used_at", Float, nullable=False),
        Column("revision", Integer, nullable=False, index=True),
        Column("wording", String, nullable=False, index=True),
        Column("gist", String, nullable=False),
        Column("numbers", String, nullable=False),
        Column("features", LargeBinary, nullable=False),
        Column("vector", LargeBinary),
        Column("model", String),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "verdicts",
        Column("trace", String, primary_key=True),
        Column("at", Float, nullable=False, index=True),
        Column("correct", Boolean, nullable=False),
        Column("confidence", Float, nullable=False),
        Column("lesson", Integer),
        Column("signals", JSON(none_as_null=True)),
    )
    op.create_table(
        "contradictions",
        Column("id", Integer, primary_key=True),
        Column("first", Integer, nullable=False, index=True),
        Column("second", Integer, nullable=False, index=True),
        Column("state", String, nullable=False),
        Column("first_rights", Integer, nullable=False),
        Column("first_wrongs", Integer, nullable=False),
        Column("second_rights", Integer, nullable=False),
        Column("second_wrongs", Integer, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "fitted",
        Column("name", String, primary_key=True),
        Column("numbers", LargeBinary, nullable=False),
    )
    op.create_table(
        "blocked",
        Column("wording", String, primary_key=True),
        Column("question", Text, nullable=False),
        Column("reason", String, nullable=False),
        Column("asked", Integer, nullable=False),
        Column("at", Float, nullable=False, index=True),
    )
    op.create_table(
        "learning_changes",
        Column("revision", Integer, primary_key=True),
        Column("at", Float, nullable=False, index=True),
        Column("action", String, nullable=False),
        Column("subject", Text, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "snapshots",
        Column("name", String, primary_key=True),
        Column("at", Float, nullable=False),
        Column("lessons", Integer, nullable=False),
        Column("content", LargeBinary, nullable=False),
    )
