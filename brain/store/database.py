"""Opening the database, at the newest schema."""

import shutil
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, text
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import DatabaseError

from brain.core.errors import FileError, StoreError
from brain.core.settings import Settings
from brain.core.workspace import Workspace
from brain.store.encoding import dumps

MIGRATIONS = Path(__file__).parent / "migrations"
BUSY_SECONDS = 60
CHECKPOINT_MS = 2000
LEAST_ROOM = 64 * 1024  # bytes. With less, any failure is put down to a full disk
LOGGED = "logged"  # the queue of all writes that enter a change log
ALEMBIC = threading.Lock()  # it keeps the running migration in a global


class Store:
    """The embedded store: one SQLite file. `postgres.SharedStore` is the one for several machines."""

    shared = False
    _era = 0  # how many times all connections have been closed

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.file = folder / "brain.sqlite"
        self.name = str(self.file)  # as errors call it
        self._cramped = False  # whether some connections can only read, for lack of room
        self._engine = self._make_engine()
        self._watching = threading.Lock()
        self._watch: Connection | None = None
        try:
            folder.mkdir(exist_ok=True)
            self._open()
        except (OSError, DatabaseError, sqlite3.Error) as error:
            self.close()
            raise FileError(self.name, f"cannot open the store: {getattr(error, 'orig', error)}") from error
        except BaseException:
            self.close()
            raise

    @property
    def outage(self) -> StoreError | None:
        """Why the store is out of reach, if it is."""
        return None

    @cached_property
    def identity(self) -> str:
        """Tells a shared store from any other, whose revisions would mean something else to an index."""
        with self.read() as connection:
            return str(connection.scalar(text("SELECT id FROM identity")))

    def read(self) -> Connection:
        """Each statement sees what was committed before it."""
        return self._engine.connect()

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """A read in which all statements see the same state, and results may be too long to hold in memory."""
        with self.read() as connection:
            connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def write(self, queue: str = LOGGED) -> Iterator[Connection]:
        """A transaction. Those in one `queue` take turns; here all do, as SQLite will not wait to upgrade a read."""
        if self._cramped:  # there may be room by now
            self._cramped = False
            self.close()
        with self._engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def newest(self, log: str) -> int:
        """The last revision in a change log. Every question asks, and the driver alone is twenty times quicker."""
        with self._watching:
            self._watch = self._watch or self.read()
            try:
                cursor = self._watch.connection.cursor()
                cursor.execute(f"SELECT max(revision) FROM {log}")
                return int(cursor.fetchall()[0][0] or 0)
            except sqlite3.OperationalError as error:
                raise self._unusable(error) from error

    def claim(self, work: str, seconds: float) -> AbstractContextManager[bool]:
        """Take a job that only one thread of all who share the store should do. False if it stays taken that long."""
        return _locked(self.folder / f"{work}.lock", seconds)

    def purge(self) -> None:
        """Removed text lingers in the write-ahead log. A long read prevents this, and must not hold up all writers."""
        with suppress(StoreError), self.read() as connection:
            connection.detach()  # so that nobody else gets it with this timeout
            connection.exec_driver_sql(f"PRAGMA busy_timeout={CHECKPOINT_MS}")
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        with self._watching:
            if self._watch:
                self._watch.close()
                self._watch = None
        self._era += 1
        self._engine.dispose()

    def _make_engine(self) -> Engine:
        engine = create_engine(
            URL.create("sqlite", database=str(self.file)),
            connect_args={"timeout": BUSY_SECONDS, "isolation_level": None},
            json_serializer=dumps,
            max_overflow=-1,
        )
        event.listen(engine, "do_connect", self._connect)
        event.listen(engine, "connect", _configure)
        event.listen(engine, "checkin", self._close_straggler)
        event.listen(engine, "handle_error", self._translate, retval=True)
        return engine

    def _connect(self, _: object, record: Any, arguments: list[Any], options: dict[str, Any]) -> sqlite3.Connection:
        """Even a reader needs a file of shared memory. With no room for that, SQLite can keep it in the process."""
        record.info["era"] = self._era
        connection: sqlite3.Connection = sqlite3.connect(*arguments, **options)
        try:
            connection.execute("PRAGMA schema_version").fetchall()
        except sqlite3.Error as error:
            connection.close()
            if error.sqlite_errorcode != sqlite3.SQLITE_IOERR_SHMSIZE:
                raise
            self._cramped = True
            connection = sqlite3.connect(f"{self.file.absolute().as_uri()}?readonly_shm=1", uri=True, **options)
        return connection

    def _close_straggler(self, connection: object, record: Any) -> None:
        """One that was in use at `close`. While a read-only connection is open, SQLite makes every new one so too."""
        if connection and record.info.get("era", self._era) != self._era:
            record.invalidate()

    def _translate(self, context: ExceptionContext) -> BaseException | None:
        error = context.original_exception  # locked for too long, read-only, full or failing
        return self._unusable(error) if isinstance(error, sqlite3.OperationalError) else None

    def _unusable(self, error: sqlite3.OperationalError) -> StoreError:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        self._cramped |= code == sqlite3.SQLITE_READONLY
        full = code == sqlite3.SQLITE_FULL
        with suppress(OSError):
            full = full or shutil.disk_usage(self.folder).free < LEAST_ROOM
        return StoreError(self.name, f"cannot use the store: {'the disk is full' if full else error}", full=full)

    def _open(self) -> None:
        with self.read() as connection:
            if self._is_current(connection):
                return
        with ALEMBIC, _locked(self.folder / "open.lock", -1):
            with self.read() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            with self.write() as connection:
                self._migrate(connection)

    def _is_current(self, connection: Connection) -> bool:
        known = sorted(path.name.split("_")[0] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))
        exists = inspect(connection).has_table("alembic_version")
        current = connection.scalar(text("SELECT version_num FROM alembic_version")) if exists else None
        if current and current not in known:
            raise FileError(self.name, "made by a newer Local Brain; upgrade this one to open it")
        return current == known[-1]

    def _migrate(self, connection: Connection) -> None:
        from alembic import command, config  # slow to import, and seldom needed

        settings = config.Config(attributes={"connection": connection, "folder": self.folder})
        settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        command.upgrade(settings, "head")


def open_store(workspace: Workspace, settings: Settings) -> Store:
    if workspace.scratch or not settings.store.url:
        return Store(workspace.data)
    try:
        from brain.store.postgres import SharedStore
    except ImportError as error:
        raise FileError(workspace.config, "store.url needs the `postgres` extra; install it with pip") from error
    return SharedStore(workspace.data, settings.store)


@contextmanager
def _locked(file: Path, seconds: float) -> Iterator[bool]:
    from filelock import FileLock, Timeout

    with ExitStack() as stack:
        held = False
        with suppress(Timeout):
            held = bool(stack.enter_context(FileLock(file, timeout=seconds)))
        yield held


def _configure(connection: Any, _: object) -> None:
    connection.execute("PRAGMA foreign_keys=ON")
    connection.execute("PRAGMA secure_delete=ON")  # what is removed must leave the file
