"""Traces, written behind the answer in batches."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Mapping
from typing import Any

from sqlalchemy import Connection, delete, insert, select
from sqlalchemy.exc import SQLAlchemyError

from brain.core.errors import InputError
from brain.core.settings import Traces as Retention
from brain.store.database import Store
from brain.store.tables import fingerprints, traces, turns

FLUSH_SECONDS = 0.5
MOST_WAITING = 50_000  # if the store cannot keep up, the oldest unwritten traces are dropped
log = logging.getLogger("brain")


class TraceLog:
    def __init__(self, store: Store, retention: Callable[[], Retention]) -> None:
        self._store = store
        self._retention = retention
        self._waiting: deque[dict[str, Any]] = deque(maxlen=MOST_WAITING)
        self._fingerprints: deque[tuple[str, Mapping[str, Any]]] = deque()
        self._flushing = threading.Lock()
        self._closed = threading.Event()
        threading.Thread(target=self._flush_regularly, name="brain-traces", daemon=True).start()

    def add(self, trace: dict[str, Any]) -> None:
        self._waiting.append({"id": trace["id"], "at": time.time(), "trace": trace})

    def add_fingerprint(self, digest: str, content: Mapping[str, Any]) -> None:
        self._fingerprints.append((digest, content))

    def get(self, trace_id: str) -> dict[str, Any]:
        self.flush()
        with self._store.read() as connection:
            trace = connection.scalar(select(traces.c.trace).where(traces.c.id == trace_id))
        if trace is None:
            raise InputError(f"no trace {trace_id!r:.60}; it may have passed `traces.keep`", "id", "not_found")
        return dict(trace)

    def fingerprint(self, digest: str) -> dict[str, Any]:
        with self._store.read() as connection:
            return connection.scalar(select(fingerprints.c.content).where(fingerprints.c.digest == digest)) or {}

    def flush(self) -> None:
        with self._flushing:
            if not self._waiting:
                return
            try:
                with self._store.write() as connection:
                    self._write(connection)
            except SQLAlchemyError as error:
                log.warning("traces could not be stored: %s", getattr(error, "orig", error))

    def close(self) -> None:
        self._closed.set()
        self.flush()

    def _flush_regularly(self) -> None:
        while not self._closed.wait(FLUSH_SECONDS):
            self.flush()

    def _write(self, connection: Connection) -> None:
        while self._fingerprints:
            digest, content = self._fingerprints.popleft()
            connection.execute(delete(fingerprints).where(fingerprints.c.digest == digest))
            connection.execute(insert(fingerprints).values(digest=digest, content=content))
        connection.execute(insert(traces), [self._waiting.popleft() for _ in range(len(self._waiting))])

        retention = self._retention()
        too_old = time.time() - retention.keep_days * 86_400
        first_too_many = select(traces.c.id).order_by(traces.c.id.desc()).offset(retention.keep).limit(1)
        connection.execute(delete(traces).where(traces.c.id <= first_too_many.scalar_subquery()))
        for table in (traces, turns):
            connection.execute(delete(table).where(table.c.at < too_old))
