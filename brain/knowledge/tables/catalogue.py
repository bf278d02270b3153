"""The added tables. Each added file becomes one SQLite file, which the store holds and each machine has a copy of."""

import hashlib
import secrets
import shutil
import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from itertools import count, starmap
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import delete, insert, select

from brain.core.errors import FileError, StoreError
from brain.knowledge.tables.copies import Copies, is_whole, seal, upload
from brain.store.database import Store
from brain.store.uploads import table_changes, table_files, table_holds

if TYPE_CHECKING:
    from brain.knowledge.tables.schema import Table

DATABASE_SUFFIXES = (".sqlite", ".sqlite3", ".db")


@dataclass(frozen=True)
class TableFile:
    """An added file. `name` is the file's without its suffix, and is what `scope` refers to."""

    name: str
    origin: str
    digest: str
    copy: Path
    tables: "tuple[Table, ...]"

    @property
    def is_database(self) -> bool:
        return self.origin.lower().endswith(DATABASE_SUFFIXES)


class Tables:
    SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", *DATABASE_SUFFIXES)

    def __init__(self, store: Store) -> None:
        self._store = store
        self._copies = Copies(store.folder / "tables")
        self._seen: int | None = None
        self._sizes: dict[Path, int] = {}  # of the copies that were last listed, which the data column goes on using

    def add(self, path: Path, origin: str | None = None) -> TableFile | None:
        """Load a file, in place of its earlier version; None if it is unchanged. A failure changes nothing."""
        from brain.knowledge.tables.loading import load_database, load_sheets

        origin, digest = origin or str(path.resolve()), _digest(path)
        with self._store.read() as connection:
            if connection.scalar(select(table_files.c.digest).where(table_files.c.origin == origin)) == digest:
                return None
        load = load_database if path.suffix.lower() in DATABASE_SUFFIXES else load_sheets
        with self._copies.draft() as draft:
            if not (tables := load(path, draft)):
                raise FileError(path, "there is no table in it: one needs a header and at least one row")
            return self._put(TableFile(path.stem, origin, digest, draft, tuple(tables)))

    def listed(self) -> list[TableFile]:
        """Each with its copy at hand. Copies of what has been replaced or removed are discarded."""
        present = self._copies.present()  # first: a copy is named only once it is stored, so none of these is too new
        files, sizes = [], {}
        with self._store.snapshot() as connection:
            for row in connection.execute(select(table_files).order_by(table_files.c.name)).all():
                from brain.knowledge.tables.schema import Table

                self._copies.fetch(connection, row.name, copy := self._copies.folder / Path(row.copy).name, row.size)
                files.append(TableFile(row.name, row.origin, row.digest, copy, tuple(map(Table.from_json, row.tables))))
                sizes[copy] = row.size
        self._copies.sweep(present - sizes.keys())
        self._sizes = sizes
        return files

    def remove(self, name: str) -> int:
        """Remove by name, or by the file or folder that was added. Returns how many tables went."""
        path = Path(name).expanduser().resolve()
        gone = [
            file
            for file in self.listed()
            if name in (file.name, file.origin, Path(file.origin).name)
            or (Path(file.origin).is_absolute() and Path(file.origin).is_relative_to(path))
        ]
        if gone:
            with self._store.write() as connection:
                connection.execute(delete(table_files).where(table_files.c.name.in_([file.name for file in gone])))
                connection.execute(delete(table_holds))
                connection.execute(insert(table_changes), [{"name": file.name, "action": "removed"} for file in gone])
            self._seen = None
            self._copies.sweep([file.copy for file in gone])
            self._store.purge()
        return sum(len(file.tables) for file in gone)

    def revision(self) -> int:
        """Grows with every change, whichever process made it; 0 if there never was a table."""
        if not all(starmap(is_whole, self._sizes.items())):
            self.listed()
        self._seen = revision = self._store.newest(table_changes.name)
        return revision

    @property
    def known_revision(self) -> int:
        """As last seen, so that a calculation need not ask the store. A question about tables always asks."""
        if self._seen is None:
            with suppress(StoreError):
                return self.revision()
        return self._seen or 0

    def changes_since(self, revision: int) -> dict[str, str]:
        """The last thing that happened to each file after that revision: added, changed or removed."""
        later = select(table_changes).where(table_changes.c.revision > revision).order_by(table_changes.c.revision)
        with self._store.read() as connection:
            return {row.name: row.action for row in connection.execute(later)}

    def export_to(self, folder: Path) -> int:
        """Write everything under `folder`/tables. Returns the number of tables."""
        from brain.knowledge.tables.packing import pack

        if files := self.listed():
            pack(files, folder / "tables")
        return sum(len(file.tables) for file in files)

    def import_from(self, folder: Path) -> int:
        """Take in what `export_to` wrote. Returns the number of tables."""
        from brain.knowledge.tables.loading import copy_database
        from brain.knowledge.tables.packing import unpack

        files = unpack(folder / "tables")
        for file in files:
            with self._copies.draft() as draft:
                try:
                    copy_database(file.copy, draft)
                except sqlite3.Error as error:
                    raise FileError(file.copy, f"cannot copy the tables of `{file.name}`: {error}") from error
                self._put(replace(file, copy=draft))
        return sum(len(file.tables) for file in files)

    def rewrite(self, file: TableFile, write: Callable[[TableFile], bool]) -> bool:
        """Let `write` change a draft of the file, and store that. False if it declines, or the file is outdated."""
        from brain.knowledge.tables.loading import survey

        with self._copies.draft() as draft:
            shutil.copyfile(file.copy, draft)
            if not write(replace(file, copy=draft)):
                return False
            percents = {one for table in file.tables for one in table.fields if one.percent}
            tables = [
                replace(table, fields=tuple(replace(one, percent=one in percents) for one in table.fields))
                for table in survey(draft)
            ]
            return bool(self._put(replace(file, copy=draft, tables=tuple(tables)), succeeding=file.copy.name))

    def hold(self, content: str, seconds: float) -> str:
        """Keep a write that awaits confirmation, and return the code that releases it."""
        code = secrets.token_hex(6)
        with self._store.write() as connection:
            connection.execute(delete(table_holds).where(table_holds.c.expires < time.time()))
            connection.execute(insert(table_holds).values(code=code, expires=time.time() + seconds, content=content))
        return code

    def release(self, code: str) -> str | None:
        """What was held under a code. Only one caller ever gets it."""
        with self._store.write() as connection:
            row = connection.execute(select(table_holds).where(table_holds.c.code == code)).first()
            connection.execute(delete(table_holds).where(table_holds.c.code == code))
        return row.content if row and row.expires >= time.time() else None

    def _put(self, file: TableFile, succeeding: str | None = None) -> TableFile | None:
        """Store a draft. Another file of the same name is not replaced: the newcomer is numbered."""
        draft, copy = file.copy, file.copy.with_suffix(".sqlite")
        known = select(table_files.c.name, table_files.c["copy"])
        with self._store.write() as connection:
            old = connection.execute(known.where(table_files.c.origin == file.origin)).first()
            if succeeding and not (old and old.copy == succeeding):
                return None
            taken = set(connection.scalars(known))
            numbered = (f"{file.name}-{number}" if number > 1 else file.name for number in count(1))
            name = old.name if old else next(name for name in numbered if name not in taken)
            row = {"name": name, "origin": file.origin, "digest": file.digest, "copy": copy.name}
            content = {"size": draft.stat().st_size, "tables": list(map(asdict, file.tables))}
            connection.execute(delete(table_files).where(table_files.c.name == name))
            connection.execute(insert(table_files), row | content)
            upload(connection, name, draft)
            connection.execute(insert(table_changes).values(name=name, action="changed" if old else "added"))
        self._seen = None
        with suppress(OSError):  # then it is fetched
            seal(draft, copy)
        self._copies.sweep([copy.with_name(Path(old.copy).name)] if old else [])
        return replace(file, name=name, copy=copy)


def _digest(path: Path) -> str:
    """Of the file, and of the log in which SQLite may be keeping its latest rows."""
    if not path.is_file():
        raise FileError(path, "not a file" if path.exists() else "no such file")
    digests = []
    try:
        for part in (path, path.with_name(f"{path.name}-wal")):
            if part.is_file() and part.stat().st_size:
                with part.open("rb") as file:
                    digests.append(hashlib.file_digest(file, "sha256").hexdigest()[:16])
    except OSError as error:
        raise FileError(path, error.strerror or "cannot be read") from error
    return "".join(digests)
