"""Opening the database, at the newest schema."""

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, create_engine, event, inspect, text
from sqlalchemy.exc import DatabaseError, OperationalError

from brain.core.errors import FileError

MIGRATIONS = Path(__file__).parent / "migrations"
BUSY_SECONDS = 60
_ALEMBIC = threading.Lock()  # it keeps the running migration in a global


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.file = folder / "brain.sqlite"
        self._engine = create_engine(
            URL.create("sqlite", database=str(self.file)),
            connect_args={"timeout": BUSY_SECONDS, "isolation_level": None},
            json_serializer=partial(json.dumps, default=str, separators=(",", ":"), skipkeys=True),
            max_overflow=-1,
        )
        event.listen(self._engine, "connect", _configure)
        try:
            folder.mkdir(exist_ok=True)
            if not self._is_current():
                self._migrate()
        except (OSError, DatabaseError) as error:
            raise FileError(self.file, f"cannot open the store: {getattr(error, 'orig', error)}") from error

    def read(self) -> Connection:
        return self._engine.connect()

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """A transaction. It takes the write lock at once, because SQLite will not wait to upgrade a read."""
        try:
            with self._engine.begin() as connection:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                yield connection
        except OperationalError as error:  # locked for too long, read-only or full
            raise FileError(self.file, f"cannot write to the store: {error.orig}") from error

    def close(self) -> None:
        self._engine.dispose()

    def _is_current(self) -> bool:
        known = sorted(path.name.split("_")[0] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))
        with self.read() as connection:
            exists = inspect(connection).has_table("alembic_version")
            current = connection.scalar(text("SELECT version_num FROM alembic_version")) if exists else None
        if current and current not in known:
            raise FileError(self.file, "made by a newer Local Brain; upgrade this one to open it")
        return current == known[-1]

    def _migrate(self) -> None:
        from alembic import command, config  # slow to import, and seldom needed
        from filelock import FileLock

        with _ALEMBIC, FileLock(self.folder / "open.lock"):
            with self.read() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            with self.write() as connection:
                settings = config.Config(attributes={"connection": connection})
                settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
                command.upgrade(settings, "head")


def _configure(connection: Any, _: object) -> None:
    connection.execute("PRAGMA foreign_keys=ON")
    connection.execute("PRAGMA secure_delete=ON")  # what is removed must leave the file
