"""The databases of a workspace, made ready for questions and kept until their tables change."""

import threading
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Self

from brain import Context
from brain.columns.data import results
from brain.columns.data.database import Database
from brain.columns.data.query import Query, Term
from brain.columns.data.rows import Rows
from brain.columns.data.sources import Files, Live
from brain.core.errors import describe, without_passwords
from brain.knowledge.tables import TableFile
from brain.knowledge.tables.schema import Table

LIVE_SECONDS = 600  # after this long a live database is described again
RETRY_SECONDS = 30  # and one that could not be reached is tried again
SMALL_SHEET = 5000  # rows


@dataclass
class Connection:
    """A configured source: its database, or why there is none."""

    expires: float
    database: Database | None = None
    fault: str = ""


@dataclass
class Holdings:
    _revision: int = -1
    _files: dict[str, TableFile] = field(default_factory=dict)
    _made: dict[tuple[str, ...], Database] = field(default_factory=dict)
    _rows: dict[tuple[str, str], Rows] = field(default_factory=dict)
    _live: dict[str, Connection] = field(default_factory=dict)
    _lock: threading.RLock = field(default_factory=threading.RLock)

    def at(self, revision: int, context: Context) -> Self:
        with self._lock:
            if revision != self._revision:
                self._files = {file.name: file for file in context.assembly.knowledge.tables.listed()}
                self._made, self._rows, self._revision = {}, {}, revision
        return self

    def databases(self, scope: str | None, context: Context) -> list[Database]:
        """All of them, or the one that `scope` names."""
        with self._lock:
            files = [file for file in self._files.values() if scope is None or _is_named(file, scope)]
            added = [self._added(group, context) for group in _joinable(files)]
            live = [self._connect(name, context) for name in context.settings["sources"] if scope in (None, name)]
        return [*added, *(one.database for one in live if one.database)]

    def sheets(self, database: Database, deadline: float) -> Iterator[tuple[Table, Rows]]:
        """The added sheets that are small enough to be searched cell by cell."""
        files = database.source.files if isinstance(database.source, Files) else {}
        for name, table in database.tables.items():
            if name in files and not files[name].is_database and table.rows <= SMALL_SHEET:
                with self._lock:
                    if (key := (files[name].name, name)) not in self._rows:
                        self._rows[key] = _rows_of(table, database, deadline)
                    rows = self._rows[key]
                yield table, rows

    def faults(self, scope: str | None) -> dict[str, str]:
        return {name: one.fault for name, one in self._live.items() if one.fault and scope in (None, name)}

    def stray_aliases(self, context: Context) -> dict[str, list[str]]:
        """The aliases that name nothing, with the nearest names. None while a source is down: it may have them."""
        databases = self.databases(None, context) if context.settings["aliases"] else []
        stray = [key for key in context.settings["aliases"] if not any(key in one.aliased for one in databases)]
        if not stray or self.faults(None):
            return {}
        names = [str(target) for database in databases for target in database.vocabulary.parts]
        return {key: get_close_matches(key.partition("=")[0], names, cutoff=0) for key in stray}

    def forget(self, name: str) -> None:
        self._live.pop(name, None)

    def _added(self, files: Sequence[TableFile], context: Context) -> Database:
        if (key := tuple(file.name for file in files)) not in self._made:
            self._made[key] = Database(Files(files), context.settings["aliases"])
        return self._made[key]

    def _connect(self, name: str, context: Context) -> Connection:
        now = time.monotonic()
        if name not in self._live or self._live[name].expires < now:
            try:
                source = Live(
                    name, context.settings["sources"][name].url, context.assembly.workspace.root, context.deadline
                )
                self._live[name] = Connection(now + LIVE_SECONDS, Database(source, context.settings["aliases"]))
            except Exception as error:  # a driver may be missing, or raise anything; the other sources still answer
                cause = describe(getattr(error, "orig", None) or error)
                self._live[name] = Connection(now + RETRY_SECONDS, fault=without_passwords(cause))
        return self._live[name]


def _rows_of(table: Table, database: Database, deadline: float) -> Rows:
    fields = [one for one in table.fields if one.kind == "text" or (one.unique and not database.is_measure(one))]
    query = Query(tuple(map(Term.of, fields)))
    return Rows(fields, results.run(query, database, SMALL_SHEET, deadline).rows if fields else [])


def _is_named(file: TableFile, scope: str) -> bool:
    return scope in (file.name, file.origin) or file.origin.replace("\\", "/").endswith(f"/{scope}")


def _joinable(files: Sequence[TableFile]) -> list[list[TableFile]]:
    """Each SQLite file is a database. Sheets make one together, unless two tables would have the same name."""
    pools: list[list[TableFile]] = []
    for file in (file for file in files if not file.is_database):
        names = {table.name.lower() for table in file.tables}
        free = (pool for pool in pools if names.isdisjoint(t.name.lower() for one in pool for t in one.tables))
        if pool := next(free, None):
            pool.append(file)
        else:
            pools.append([file])
    return [*pools, *([file] for file in files if file.is_database)]
