"""The store on PostgreSQL, which several machines share and which may be away for a while."""

import selectors
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any
from weakref import WeakSet

import psycopg
from psycopg.pq import ExecStatus
from sqlalchemy import Connection, Engine, create_engine, event, exc, make_url
from sqlalchemy.engine import ExceptionContext

from brain.core.errors import FileError, InputError, StoreError, without_passwords
from brain.core.files import digest
from brain.core.settings import Storage
from brain.store.database import ALEMBIC, BUSY_SECONDS, LOGGED, Store
from brain.store.dialect import DRIVER, from_json, to_json
from brain.store.pulse import Pulse

KEPT_OPEN = 4  # connections
STREAMED = 2000  # rows at a time, in a snapshot
RETRY_SECONDS = 0.02
# Revisions come from a sequence, and followers must see them in order. The lock lasts until the commit, so they do.
# A writer that has frozen loses it after a while.
BEGIN = f"""BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL lock_timeout = '{BUSY_SECONDS}s';
SET LOCAL idle_in_transaction_session_timeout = '{10 * BUSY_SECONDS}s'; SELECT pg_advisory_xact_lock({{}})"""
# So that the server drops the connections, and with them the locks, of a machine that has vanished.
SESSION = "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 3; SET tcp_keepalives_count = 3; SET jit = off"
# And the other way round, for a single connection that the network has lost.
CLIENT = {
    "keepalives_idle": "10",
    "keepalives_interval": "3",
    "keepalives_count": "3",
    "application_name": "local-brain",
}


class SharedStore(Store):
    shared = True

    def __init__(self, folder: Path, settings: Storage) -> None:
        self._settings = settings
        self._url = make_url(settings.url or "").set(drivername=DRIVER)
        self._pulse = Pulse("PostgreSQL", self._probe)
        self._connections: WeakSet[psycopg.Connection] = WeakSet()
        self._listing = threading.Lock()
        self._probing = threading.Lock()
        self._logging = threading.Lock()
        self._sentry: Connection | None = None
        self._closed = False
        super().__init__(folder)

    @property
    def outage(self) -> StoreError | None:
        return self._pulse.outage

    def read(self) -> Connection:
        self._pulse.require()
        try:
            return self._engine.connect()
        except exc.TimeoutError as error:
            raise StoreError(self.name, "all of store.connections stayed in use") from error

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        with self.read() as connection:
            connection.exec_driver_sql("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield connection.execution_options(stream_results=True, max_row_buffer=STREAMED)

    @contextmanager
    def write(self, queue: str = LOGGED) -> Iterator[Connection]:
        """The long writes are the logged ones. Those who wait for one here leave the connections to the readers."""
        if (logged := queue == LOGGED) and not self._logging.acquire(timeout=BUSY_SECONDS):
            raise StoreError(self.name, "cannot use the store: another write has taken too long")
        try:
            with self.read() as connection, _transaction(connection, queue):
                yield connection
        finally:
            if logged:
                self._logging.release()

    def newest(self, log: str) -> int:
        with self.read() as connection:
            return int(connection.exec_driver_sql(f"SELECT max(revision) FROM {log}").scalar() or 0)

    @contextmanager
    def claim(self, work: str, seconds: float) -> Iterator[bool]:
        """One who waits holds no connection, or those who wait could leave none for the one who works."""
        limit = time.monotonic() + seconds
        while True:
            with self.read() as connection:
                if connection.exec_driver_sql(f"SELECT pg_try_advisory_lock({_key(work)})").scalar():
                    try:
                        yield True
                    finally:
                        with suppress(StoreError):  # then it went with the connection
                            connection.exec_driver_sql(f"SELECT pg_advisory_unlock({_key(work)})")
                    return
            if time.monotonic() >= limit:
                yield False
                return
            time.sleep(RETRY_SECONDS)

    def purge(self) -> None:
        """The server's own vacuum and retention decide how long removed text stays on its disks."""

    def close(self) -> None:
        self._closed = True
        self._pulse.stop()
        if self._probing.acquire(timeout=RETRY_SECONDS):  # or the probe will see to it
            self._dismiss_sentry()
            self._probing.release()
        super().close()

    def _make_engine(self) -> Engine:
        self.name = "PostgreSQL"
        defaults = {"connect_timeout": str(self._settings.timeout), **CLIENT}
        engine = create_engine(
            self._url.set(query={**defaults, **self._url.query, "client_encoding": "utf8"}),
            connect_args={"autocommit": True},  # a read is then one round trip; a write says BEGIN itself
            json_serializer=to_json,
            json_deserializer=from_json,
            pool_size=KEPT_OPEN,
            max_overflow=self._settings.connections - KEPT_OPEN,
            pool_timeout=self._settings.timeout,
            hide_parameters=True,
            use_native_hstore=False,
        )
        event.listen(engine, "connect", self._enlist)
        event.listen(engine, "checkout", _refuse_if_hung_up)
        event.listen(engine, "handle_error", self._translate, retval=True)
        return engine

    def _enlist(self, connection: psycopg.Connection, _: object) -> None:
        with self._listing:
            self._connections.add(connection)
        connection.execute(SESSION)

    def _translate(self, context: ExceptionContext) -> BaseException | None:
        error = context.original_exception
        if not isinstance(error, psycopg.Error):
            return None
        cause = without_passwords(str(error).partition("\n")[0])
        if isinstance(error, psycopg.errors.ProgramLimitExceeded):
            return InputError("an id or a name is too long for PostgreSQL, which takes 2,600 bytes", code="too_long")
        if context.connection is None or context.is_disconnect:
            return self._pulse.lost(f"cannot be reached: {cause}")
        if isinstance(error, psycopg.OperationalError | psycopg.errors.ReadOnlySqlTransaction):
            full = isinstance(error, psycopg.errors.DiskFull)
            return StoreError(self.name, f"cannot use the store: {cause}", full=full)
        return None

    def _open(self) -> None:
        self._pulse.start()

    def _probe(self) -> None:
        """The sentry is a connection of its own. If it was closed, a new one shows whether the server has gone."""
        with self._probing:
            healthy = False
            try:
                if not (self._sentry and self._answers(self._sentry.connection.dbapi_connection)):
                    self._dismiss_sentry()
                    self._sentry = self._engine.connect()
                    self._sentry.detach()
                    self._bring_up_to_date(self._sentry)
                healthy = True
            finally:
                if self._closed or not healthy:
                    self._dismiss_sentry()

    def _answers(self, sentry: Any) -> bool:
        with suppress(psycopg.Error):
            sentry.pgconn.send_query(b"")
            if _readable(sentry, self._settings.timeout):
                return [result.status for result in iter(sentry.pgconn.get_result, None)] == [ExecStatus.EMPTY_QUERY]
            silence = self._pulse.lost(f"it has not answered for {self._settings.timeout} s")
            self._cut()
            raise silence
        return False

    def _cut(self) -> None:
        """Wake all who wait for a silent server, which would hold them for ever."""
        with self._listing:
            connections = list(self._connections)
        for connection in connections:
            with suppress(OSError, psycopg.Error), socket.socket(fileno=socket.dup(connection.fileno())) as line:
                line.shutdown(socket.SHUT_RDWR)

    def _dismiss_sentry(self) -> None:
        if sentry := self._sentry:
            self._sentry = None
            sentry.invalidate()
            sentry.close()

    def _bring_up_to_date(self, connection: Connection) -> None:
        if self._is_current(connection):
            return
        if connection.exec_driver_sql("SHOW server_encoding").scalar() != "UTF8":
            raise FileError(self.name, "the database must have the encoding UTF8")
        connection.rollback()
        with ALEMBIC, _transaction(connection, LOGGED):
            try:
                connection.exec_driver_sql("CREATE EXTENSION IF NOT EXISTS vector")
            except exc.DBAPIError as error:
                remedy = "install pgvector 0.7 or later, and run `CREATE EXTENSION vector` there as a superuser"
                raise FileError(self.name, f"the database has no vectors; {remedy}") from error
            self._migrate(connection)


@contextmanager
def _transaction(connection: Connection, queue: str) -> Iterator[None]:
    with connection.begin():
        connection.exec_driver_sql(BEGIN.format(_key(queue)))
        yield


def _key(name: str) -> int:
    return int(digest(ascii(name)), 16) >> 1


def _readable(connection: psycopg.Connection, seconds: float) -> bool:
    with selectors.DefaultSelector() as selector:
        selector.register(connection.fileno(), selectors.EVENT_READ)
        return bool(selector.select(seconds))


def _refuse_if_hung_up(connection: psycopg.Connection, *_: object) -> None:
    """A server says nothing to an idle connection but goodbye. The pool then takes another."""
    if connection.closed or _readable(connection, 0):
        raise exc.DisconnectionError
