"""All that machines must share: the user's tables, which had files of their own, and settings."""

import json
import secrets
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

from alembic import context, op
from sqlalchemy import JSON, Column, DateTime, Float, ForeignKey, Integer, LargeBinary, String, Table, Text

revision = "0007"
down_revision = "0006"
PART = 4 * 1024 * 1024


def upgrade() -> None:
    files = op.create_table(
        "table_files",
        Column("name", String, primary_key=True),
        Column("origin", String, nullable=False),
        Column("digest", String, nullable=False),
        Column("copy", String, nullable=False),
        Column("size", Integer, nullable=False),
        Column("tables", JSON, nullable=False),
    )
    parts = op.create_table(
        "table_parts",
        Column("file", String, ForeignKey("table_files.name", ondelete="CASCADE"), primary_key=True),
        Column("part", Integer, primary_key=True),
        Column("content", LargeBinary, nullable=False),
    )
    changes = op.create_table(
        "table_changes",
        Column("revision", Integer, primary_key=True),
        Column("name", String, nullable=False),
        Column("action", String, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "table_holds",
        Column("code", String, primary_key=True),
        Column("expires", Float, nullable=False),
        Column("content", Text, nullable=False),
    )
    op.create_table("settings", Column("name", String, primary_key=True), Column("value", JSON, nullable=False))
    if op.get_bind().dialect.name == "postgresql":
        _for_replicas()
    elif (catalogue := context.config.attributes["folder"] / "tables" / "catalogue.sqlite").exists():
        _take_in(catalogue, files, parts, changes)


def _for_replicas() -> None:
    op.execute("ALTER TABLE vectors ALTER COLUMN vector TYPE halfvec USING NULL")  # no release has filled it
    identity = op.create_table("identity", Column("id", String, primary_key=True))
    op.bulk_insert(identity, [{"id": secrets.token_hex(8)}])
    op.create_table(
        "replicas",
        Column("name", String, primary_key=True),
        Column("at", DateTime(timezone=True), nullable=False),
        Column("deployment", JSON, nullable=False),
    )


def _take_in(catalogue: Path, files: Table, parts: Table, changes: Table) -> None:
    """The files stay where they are, as the cache."""
    with closing(sqlite3.connect(catalogue)) as old:
        old.row_factory = sqlite3.Row
        if not old.execute("PRAGMA user_version").fetchone()[0]:  # its making was interrupted
            return
        op.bulk_insert(changes, list(map(dict, old.execute("SELECT * FROM changes"))))
        for row in old.execute("SELECT * FROM files"):
            if (copy := catalogue.with_name(row["copy"])).exists():
                sqlite_file = {"size": _settled(copy).stat().st_size, "tables": json.loads(row["tables"])}
                op.bulk_insert(files, [dict(row) | sqlite_file])
                with copy.open("rb") as file:
                    for part, content in enumerate(iter(partial(file.read, PART), b"")):
                        op.bulk_insert(parts, [{"file": row["name"], "part": part, "content": content}])


def _settled(copy: Path) -> Path:
    """Reading it rolls back any write that was cut short."""
    with closing(sqlite3.connect(copy)) as database:
        database.execute("PRAGMA schema_version")
    return copy
