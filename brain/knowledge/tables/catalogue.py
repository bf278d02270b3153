"""The added tables. Each added file becomes one SQLite file in data/tables/, and a catalogue there lists them."""

import hashlib
import json
import secrets
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from brain.core.errors import FileError

if TYPE_CHECKING:
    from brain.knowledge.tables.schema import Table

FORMAT = 1
BUSY_SECONDS = 60
CLOCK_TICK = 2 * 10**9  # nanoseconds, on the coarsest file systems
DATABASE_SUFFIXES = (".sqlite", ".sqlite3", ".db")
_CREATE = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS files (name TEXT PRIMARY KEY, origin TEXT, digest TEXT, copy TEXT, tables TEXT);
CREATE TABLE IF NOT EXISTS changes (revision INTEGER PRIMARY KEY, name TEXT, action TEXT);
CREATE TABLE IF NOT EXISTS pending (code TEXT PRIMARY KEY, expires REAL, content TEXT);
PRAGMA user_version = {FORMAT};
COMMIT;
"""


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
    """Opens nothing until it is asked, and holds nothing open, so any thread or process may use one."""

    SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", *DATABASE_SUFFIXES)

    def __init__(self, data_folder: Path) -> None:
        self._folder = data_folder / "tables"
        self._file = self._folder / "catalogue.sqlite"
        self._last_seen: tuple[int | None, int] | None = None  # the file's time stamp, once settled, and the revision

    def add(self, path: Path, origin: str | None = None) -> TableFile | None:
        """Load a file, in place of its earlier version; None if it is unchanged. A failure changes nothing."""
        from brain.knowledge.tables.loading import load_database, load_sheets

        origin, digest = origin or str(path.resolve()), _digest(path)
        for known in self.listed():
            if (known.origin, known.digest) == (origin, digest):
                return None
        load = load_database if path.suffix.lower() in DATABASE_SUFFIXES else load_sheets
        with self._new_copy() as copy:
            if not (tables := load(path, copy)):
                raise FileError(path, "there is no table in it: one needs a header and at least one row")
            return self._put(TableFile(path.stem, origin, digest, copy, tuple(tables)))

    def listed(self) -> list[TableFile]:
        if not (rows := self._read("SELECT * FROM files ORDER BY name")):
            return []
        from brain.knowledge.tables.schema import Table

        return [
            TableFile(name, origin, digest, self._copy(copy), tuple(map(Table.from_json, json.loads(tables))))
            for name, origin, digest, copy, tables in rows
        ]

    def remove(self, name: str) -> int:
        """Remove by name, or by the file or folder that was added. Returns how many tables went."""
        path = Path(name).expanduser().resolve()
        gone = [
            file
            for file in self.listed()
            if name in (file.name, file.origin, Path(file.origin).name)
            or (Path(file.origin).is_absolute() and Path(file.origin).is_relative_to(path))
        ]
        for file in gone:
            with self._write() as catalogue:
                catalogue.execute("DELETE FROM files WHERE name = ?", [file.name])
                catalogue.execute("DELETE FROM pending")
                catalogue.execute("INSERT INTO changes VALUES (NULL, ?, 'removed')", [file.name])
            _discard(file.copy)
        return sum(len(file.tables) for file in gone)

    def revision(self) -> int:
        """Grows with every change, whichever process made it; 0 if there never was a table."""
        try:
            changed = self._file.stat().st_mtime_ns
        except FileNotFoundError:
            self._last_seen = None, 0
            return 0
        seen, revision = self._last_seen or (None, 0)
        if changed != seen:
            settled = time.time_ns() - changed > CLOCK_TICK  # or a second change could come with the same time stamp
            [(revision,)] = self._read("SELECT coalesce(max(revision), 0) FROM changes")
            self._last_seen = changed if settled else None, revision
        return revision

    @property
    def known_revision(self) -> int:
        """As last seen, so that a calculation need not look at the disk. A question about tables always looks."""
        return self._last_seen[1] if self._last_seen else self.revision()

    def changes_since(self, revision: int) -> dict[str, str]:
        """The last thing that happened to each file after that revision: added, changed or removed."""
        return dict(self._read("SELECT name, action FROM changes WHERE revision > ? ORDER BY revision", revision))

    def export_to(self, folder: Path) -> int:
        """Write everything under `folder`/tables. Returns the number of tables."""
        return Tables(folder)._adopt(self)

    def import_from(self, folder: Path) -> int:
        """Take in what `export_to` wrote. Returns the number of tables."""
        return self._adopt(Tables(folder))

    def changed(self, file: TableFile) -> None:
        """Describe a file's tables again, after a confirmed write to them."""
        from brain.knowledge.tables.loading import survey

        percents = {one for table in file.tables for one in table.fields if one.percent}
        tables = [
            replace(table, fields=tuple(replace(one, percent=one in percents) for one in table.fields))
            for table in survey(file.copy)
        ]
        self._put(replace(file, tables=tuple(tables)))

    def hold(self, content: str, seconds: float) -> str:
        """Keep a write that awaits confirmation, and return the code that releases it."""
        code = secrets.token_hex(6)
        with self._write() as catalogue:
            catalogue.execute("DELETE FROM pending WHERE expires < ?", [time.time()])
            catalogue.execute("INSERT INTO pending VALUES (?, ?, ?)", [code, time.time() + seconds, content])
        return code

    def release(self, code: str) -> str | None:
        """What was held under a code. Only one caller ever gets it."""
        with self._write() as catalogue:
            row = catalogue.execute("SELECT content, expires FROM pending WHERE code = ?", [code]).fetchone()
            catalogue.execute("DELETE FROM pending WHERE code = ?", [code])
        return row[0] if row and row[1] >= time.time() else None

    def _adopt(self, other: "Tables") -> int:
        from brain.knowledge.tables.loading import copy_database

        files = other.listed()
        for file in files:
            with self._new_copy() as copy:
                try:
                    copy_database(file.copy, copy)
                except sqlite3.Error as error:
                    raise FileError(file.copy, f"cannot copy the tables of `{file.name}`: {error}") from error
                self._put(replace(file, copy=copy))
        return sum(len(file.tables) for file in files)

    def _put(self, file: TableFile) -> TableFile:
        """Another file of the same name is not replaced: the newcomer is numbered."""
        with self._write() as catalogue:
            old = catalogue.execute("SELECT name, copy FROM files WHERE origin = ?", [file.origin]).fetchone()
            taken = {name for (name,) in catalogue.execute("SELECT name FROM files")}
            free = (
                name for n in range(len(taken) + 1) if (name := f"{file.name}-{n + 1}" if n else file.name) not in taken
            )
            file = replace(file, name=old[0] if old else next(free))
            row = [file.name, file.origin, file.digest, file.copy.name, json.dumps(list(map(asdict, file.tables)))]
            catalogue.execute("INSERT OR REPLACE INTO files VALUES (?, ?, ?, ?, ?)", row)
            catalogue.execute("INSERT INTO changes VALUES (NULL, ?, ?)", [file.name, "changed" if old else "added"])
        if old and old[1] != file.copy.name:
            _discard(self._copy(old[1]))
        return file

    def _copy(self, name: str) -> Path:
        return self._folder / Path(name).name  # an imported catalogue must not point outside its folder

    @contextmanager
    def _new_copy(self) -> Iterator[Path]:
        self._folder.mkdir(parents=True, exist_ok=True)
        copy = self._copy(f"{secrets.token_hex(8)}.sqlite")
        try:
            yield copy
        except BaseException:
            _discard(copy)
            raise

    def _read(self, query: str, *parameters: object) -> list[Any]:
        if not self._file.exists():
            return []
        with self._open() as catalogue:
            return catalogue.execute(query, parameters).fetchall()

    @contextmanager
    def _write(self) -> Iterator[sqlite3.Connection]:
        self._folder.mkdir(parents=True, exist_ok=True)
        with self._open() as catalogue, catalogue:
            catalogue.execute("PRAGMA secure_delete=ON")
            catalogue.execute("BEGIN IMMEDIATE")
            yield catalogue
        self._last_seen = None

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self._file, timeout=BUSY_SECONDS)) as catalogue:
                (version,) = catalogue.execute("PRAGMA user_version").fetchone()
                if version > FORMAT:
                    raise FileError(self._file, "made by a newer Local Brain; upgrade this one to open it")
                if not version:
                    catalogue.executescript(_CREATE)
                yield catalogue
        except sqlite3.Error as error:
            raise FileError(self._file, f"cannot use the catalogue of tables: {error}") from error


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


def _discard(copy: Path) -> None:
    with suppress(PermissionError):  # Windows, while a question is still reading it
        copy.unlink(missing_ok=True)
