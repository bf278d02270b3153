"""Named copies of all that is learned, kept in the store."""

import json
import time
import zlib
from base64 import b64decode, b64encode
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from sqlalchemy import Connection, LargeBinary, Table, delete, func, insert, select, update

import brain.learning.calls.tables  # noqa: F401  (so that its table is among those that are saved)
from brain.core.errors import InputError, suggestion
from brain.learning.layers import ACTIVE
from brain.learning.log import LOADED
from brain.learning.tables import lessons, snapshots
from brain.store.tables import metadata

if TYPE_CHECKING:
    from brain.learning.base import Learning

LONGEST_NAME = 100
BEFORE = "before-load-{revision}"  # what loading replaces is saved under this name, so that nothing taught is lost


@dataclass(frozen=True)
class Snapshot:
    name: str
    at: float
    lessons: int


class Snapshots:
    def __init__(self, learning: "Learning") -> None:
        self._learning = learning
        self._log = learning.log

    def listed(self) -> list[Snapshot]:
        with self._log.store.read() as connection:
            rows = connection.execute(select(*snapshots.c["name", "at", "lessons"]).order_by(snapshots.c.at.desc()))
            return [Snapshot(*row) for row in rows]

    def save(self, name: str) -> Snapshot:
        if not (name.strip() and name.isprintable() and len(name) <= LONGEST_NAME):
            raise InputError(f"name: it must be 1 to {LONGEST_NAME} printable characters", "name")
        self._learning.flush()
        with self._log.store.write() as connection:
            if connection.scalar(select(snapshots.c.name).where(snapshots.c.name == name)):
                raise InputError(f"there is a snapshot `{name}` already; delete it first", "name", "exists")
            return _save(connection, name)

    def load(self, name: str) -> Snapshot:
        """Returns the snapshot of what it replaced."""
        self._learning.require("enabled")
        self._learning.flush()
        name = _text(name)
        with self._log.change(LOADED, name) as change:
            connection = change.connection
            if (content := connection.scalar(select(snapshots.c.content).where(snapshots.c.name == name))) is None:
                raise self._unknown(name)
            saved, before = json.loads(zlib.decompress(content)), BEFORE.format(revision=change.revision)
            replaced = _save(connection, before)
            for table in _learned():
                connection.execute(delete(table))
                if rows := [_decoded(table, row) for row in saved.get(table.name, [])]:
                    connection.execute(insert(table), rows)
            connection.execute(update(lessons).values(revision=change.revision))
        return replaced

    def delete(self, name: str) -> None:
        name = _text(name)
        with self._log.store.write() as connection:
            if not connection.execute(delete(snapshots).where(snapshots.c.name == name)).rowcount:
                raise self._unknown(name)

    def _unknown(self, name: str) -> InputError:
        known = (snapshot.name for snapshot in self.listed())
        return InputError(f"no snapshot `{name}`{suggestion(name, known)}", "name", "not_found")


def _text(name: str) -> str:
    return name.encode(errors="replace").decode().replace("\0", "?")  # as no stored name has either


def _learned() -> list[Table]:
    return [table for table in metadata.sorted_tables if table.info.get("learned")]


def _save(connection: Connection, name: str) -> Snapshot:
    tables = {table.name: [row._asdict() for row in connection.execute(select(table))] for table in _learned()}
    content = zlib.compress(json.dumps(tables, default=lambda blob: b64encode(blob).decode()).encode(), 1)
    snapshot = Snapshot(name, time.time(), connection.scalar(select(func.count()).where(ACTIVE)) or 0)
    connection.execute(insert(snapshots).values(**vars(snapshot), content=content))
    return snapshot


def _decoded(table: Table, row: dict[str, Any]) -> dict[str, Any]:
    blobs = [name for name, value in row.items() if value is not None and isinstance(table.c[name].type, LargeBinary)]
    return row | {name: b64decode(row[name]) for name in blobs}
