"""Where tables live: in added files or in a live database. Reading is read-only and stops at a deadline."""

import sqlite3
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import sqlalchemy as sql

from brain.core.errors import BrainError
from brain.knowledge.tables import TableFile
from brain.knowledge.tables.loading import open_read_only
from brain.knowledge.tables.schema import CREATE_VALUES, VALUES, Table, describe

LIVE_SAMPLE = 10_000  # rows of each live table whose cells are known by name
MOST_SCANNED = 30_000  # rows
KEYS_AT_ONCE = 900
_READ_ONLY = {
    "sqlite": ["PRAGMA query_only=ON"],
    "postgresql": ["SET TRANSACTION READ ONLY"],
    "mysql": ["START TRANSACTION READ ONLY"],
    "mariadb": ["START TRANSACTION READ ONLY"],
    "oracle": ["SET TRANSACTION READ ONLY"],
}
_TIME_LIMITS = {
    "postgresql": "SET LOCAL statement_timeout = {ms}",
    "mysql": "SET SESSION max_execution_time = {ms}",
    "mariadb": "SET SESSION max_statement_time = {ms} / 1000",
}


class Cell(NamedTuple):
    key: str
    table: str
    column: str
    value: str


class Source(ABC):
    tables: Sequence[Table]
    engine: sql.Engine

    @abstractmethod
    def name_of(self, table: str) -> str:
        """The added file or configured source that holds a table."""

    @abstractmethod
    def _indexes(self) -> Iterator[sqlite3.Connection]: ...

    @abstractmethod
    def _open(self, tables: Sequence[str], written: str | None) -> AbstractContextManager[sql.Connection]: ...

    def values(self, keys: Sequence[str]) -> list[Cell]:
        """The text cells with these keys."""
        batches = [keys[at : at + KEYS_AT_ONCE] for at in range(0, len(keys), KEYS_AT_ONCE)]
        return [
            Cell(*row)
            for index in self._indexes()
            for batch in batches
            for row in index.execute(f"SELECT * FROM {VALUES} WHERE key IN ({','.join('?' * len(batch))})", batch)
        ]

    def values_starting(self, key: str, most: int) -> list[Cell]:
        query = f"SELECT * FROM {VALUES} WHERE key > ? AND key < ? LIMIT ?"
        return [
            Cell(*row) for index in self._indexes() for row in index.execute(query, [key, key + "\U0010ffff", most])
        ]

    def values_containing(self, key: str, most: int) -> list[Cell]:
        """This reads the whole index, so large tables are not searched."""
        if sum(table.rows for table in self.tables) > MOST_SCANNED:
            return []
        query = f"SELECT * FROM {VALUES} WHERE instr(key, ?) GROUP BY tab, col LIMIT ?"
        return [Cell(*row) for index in self._indexes() for row in index.execute(query, [key, most])]

    def knows_every_cell(self, table: str) -> bool:
        return True

    @contextmanager
    def connect(self, tables: Sequence[str], deadline: float, written: str | None = None) -> Iterator[sql.Connection]:
        """One transaction, rolled back unless committed. It is read-only unless a table is to be `written`."""
        with self._open(tables, written) as connection:
            dialect = "mariadb" if getattr(connection.dialect, "is_mariadb", False) else connection.dialect.name
            driver: Any = connection.connection.driver_connection
            if dialect == "sqlite":
                driver.text_factory = lambda data: data.decode(errors="replace")
                driver.set_progress_handler(lambda: time.monotonic() > deadline, 100_000)
                connection.exec_driver_sql("PRAGMA foreign_keys=ON")
            for statement in () if written else _READ_ONLY.get(dialect, ()):
                connection.exec_driver_sql(statement)
            if limit := _TIME_LIMITS.get(dialect):
                connection.exec_driver_sql(limit.format(ms=max(1, int((deadline - time.monotonic()) * 1000))))
            yield connection


class Files(Source):
    """Added files whose tables have different names, and so can be joined."""

    def __init__(self, files: Sequence[TableFile]) -> None:
        self.files = {table.name: file for file in files for table in file.tables}
        self.tables = [table for file in files for table in file.tables]
        self._copies = [file.copy for file in files]
        self.engine = sql.create_engine(
            "sqlite://", creator=lambda: sqlite3.connect("file::memory:", uri=True), poolclass=sql.NullPool
        )

    def name_of(self, table: str) -> str:
        return self.files[table].name

    def _indexes(self) -> Iterator[sqlite3.Connection]:
        for copy in self._copies:
            with closing(open_read_only(copy)) as index:
                yield index

    @contextmanager
    def _open(self, tables: Sequence[str], written: str | None) -> Iterator[sql.Connection]:
        with self.engine.connect() as connection:
            for number, copy in enumerate({self.files[table].copy for table in tables}):
                mode = "rw" if written and copy == self.files[written].copy else "ro"
                connection.exec_driver_sql(f"ATTACH ? AS file{number}", (f"{copy.absolute().as_uri()}?mode={mode}",))
            connection.exec_driver_sql("PRAGMA secure_delete=ON")
            yield connection


class Live(Source):
    """A database behind a SQLAlchemy URL, as it was described when this object was made."""

    def __init__(self, name: str, url: str, root: Path, deadline: float) -> None:
        self.name = name
        address = sql.make_url(url)
        if address.get_backend_name() == "sqlite":
            if not (file := root / (address.database or "")).is_file():  # or SQLite would create it
                raise BrainError(f"no such file: {file}")
            address = address.set(database=str(file))
        self.engine = sql.create_engine(address, poolclass=sql.NullPool, hide_parameters=True)
        self._index = sqlite3.connect(":memory:", check_same_thread=False)
        self._lock = threading.Lock()
        self._index.execute(CREATE_VALUES)
        with self.connect((), deadline) as connection:
            self.tables = describe(connection, self._index, LIVE_SAMPLE)

    def __del__(self) -> None:
        if hasattr(self, "_index"):
            self._index.close()

    def name_of(self, table: str) -> str:
        return self.name

    def knows_every_cell(self, table: str) -> bool:
        return False

    def _indexes(self) -> Iterator[sqlite3.Connection]:
        with self._lock:
            yield self._index

    def _open(self, tables: Sequence[str], written: str | None) -> AbstractContextManager[sql.Connection]:
        return self.engine.connect()
