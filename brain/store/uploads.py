"""The tables that hold the user's tables. Each added file is kept as one SQLite file, in parts."""

from sqlalchemy import JSON, Column, Float, ForeignKey, Integer, LargeBinary, String, Table, Text

from brain.store.tables import metadata

table_files = Table(
    "table_files",
    metadata,
    Column("name", String, primary_key=True),
    Column("origin", String, nullable=False),
    Column("digest", String, nullable=False),  # of the file that was added
    Column("copy", String, nullable=False),  # the name of its copy in data/tables, which is new with every change
    Column("size", Integer, nullable=False),
    Column("tables", JSON, nullable=False),
)

table_parts = Table(
    "table_parts",
    metadata,
    Column("file", String, ForeignKey("table_files.name", ondelete="CASCADE"), primary_key=True),
    Column("part", Integer, primary_key=True),
    Column("content", LargeBinary, nullable=False),
)

table_changes = Table(
    "table_changes",
    metadata,
    Column("revision", Integer, primary_key=True),
    Column("name", String, nullable=False),
    Column("action", String, nullable=False),  # added, changed or removed
    sqlite_autoincrement=True,
)

table_holds = Table(
    "table_holds",  # writes that await confirmation
    metadata,
    Column("code", String, primary_key=True),
    Column("expires", Float, nullable=False),
    Column("content", Text, nullable=False),
)
