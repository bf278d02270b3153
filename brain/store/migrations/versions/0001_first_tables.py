"""Documents, conversations and traces."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Float, ForeignKey, Index, Integer, String, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "files",
        Column("origin", String, primary_key=True),
        Column("digest", String, nullable=False),
        Column("pooled", Boolean, nullable=False, index=True),
        Column("labels", JSON, nullable=False),
    )
    op.create_table(
        "documents",
        Column("id", String, primary_key=True),
        Column("origin", String, ForeignKey("files.origin"), nullable=False, index=True),
        Column("title", Text, nullable=False),
        Column("domain", String),
        Column("supersedes", JSON, nullable=False),
        Column("digest", String, nullable=False),
    )
    op.create_table(
        "genes",
        Column("id", Integer, primary_key=True),
        Column("document", String, ForeignKey("documents.id", ondelete="CASCADE"), nullable=False, index=True),
        Column("text", Text, nullable=False),
        Column("headings", JSON, nullable=False),
        Column("location", String),
        Column("role", String, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "changes",
        Column("revision", Integer, primary_key=True),
        Column("document", String, nullable=False),
        Column("action", String, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "turns",
        Column("id", Integer, primary_key=True),
        Column("session", String, nullable=False),
        Column("at", Float, nullable=False, index=True),
        Column("turn", JSON, nullable=False),
        Index("ix_turns_session", "session", "id"),
    )
    op.create_table(
        "traces",
        Column("id", String, primary_key=True),
        Column("at", Float, nullable=False, index=True),
        Column("trace", JSON, nullable=False),
    )
    op.create_table(
        "fingerprints",
        Column("digest", String, primary_key=True),
        Column("content", JSON, nullable=False),
    )
