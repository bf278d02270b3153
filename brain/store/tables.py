"""The tables as the newest migration leaves them."""

from sqlalchemy import JSON, Boolean, Column, Float, ForeignKey, Index, Integer, MetaData, String, Table, Text

metadata = MetaData()

files = Table(
    "files",
    metadata,
    Column("origin", String, primary_key=True),  # an absolute path, genepool/NAME or upload/NAME
    Column("digest", String, nullable=False),
    Column("pooled", Boolean, nullable=False, index=True),
    Column("labels", JSON, nullable=False),  # its name, and the options that it was added with
)

documents = Table(
    "documents",
    metadata,
    Column("id", String, primary_key=True),
    Column("origin", String, ForeignKey("files.origin"), nullable=False, index=True),
    Column("title", Text, nullable=False),
    Column("domain", String),
    Column("supersedes", JSON, nullable=False),
    Column("digest", String, nullable=False),
)

genes = Table(
    "genes",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("document", String, ForeignKey("documents.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("text", Text, nullable=False),
    Column("headings", JSON, nullable=False),
    Column("location", String),
    Column("role", String, nullable=False),
    sqlite_autoincrement=True,  # ids are never reused, so a stale index cannot point at other text
)

changes = Table(
    "changes",
    metadata,
    Column("revision", Integer, primary_key=True),
    Column("document", String, nullable=False),
    Column("action", String, nullable=False),  # added or removed
    sqlite_autoincrement=True,
)

turns = Table(
    "turns",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("session", String, nullable=False),
    Column("at", Float, nullable=False, index=True),
    Column("turn", JSON, nullable=False),
    Index("ix_turns_session", "session", "id"),
)

traces = Table(
    "traces",
    metadata,
    Column("id", String, primary_key=True),
    Column("at", Float, nullable=False, index=True),
    Column("trace", JSON, nullable=False),
)

settings = Table(
    "settings",  # those changed by a program, if the store is shared; one machine has them in its config.yaml
    metadata,
    Column("name", String, primary_key=True),  # with dots between the levels
    Column("value", JSON, nullable=False),
)

fingerprints = Table(
    "fingerprints",
    metadata,
    Column("digest", String, primary_key=True),
    Column("content", JSON, nullable=False),  # what the digest stands for, so that a replay can name what changed
)
