"""Traces, written behind the answer in batches."""

import json
import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Mapping
from typing import Any

from sqlalchemy import Connection, delete, insert, select
from sqlalchemy.exc import SQLAlchemyError

from brain.core.caller import OWNER, Caller
from brain.core.errors import FileError, InputError
from brain.core.settings import Traces as Retention
from brain.core.trace import age
from brain.store.database import Store
from brain.store.tables import fingerprints, traces, turns

FLUSH_SECONDS = 0.5
STILL_COMING = 3.0  # seconds
MOST_WAITING = 50_000  # if the store cannot keep up, unwritten traces beyond these are dropped
PROBE = 50  # traces that are tried while the store is failing
log = logging.getLogger("brain")


class TraceLog:
    def __init__(self, store: Store, retention: Callable[[], Retention]) -> None:
        self._store = store
        self._retention = retention
        self._waiting: deque[dict[str, Any]] = deque(maxlen=MOST_WAITING)
        self._fingerprints: dict[str, Mapping[str, Any]] = {}
        self._flushing = threading.Lock()
        self._failing = False
        self._closed = threading.Event()
        threading.Thread(target=self._flush_regularly, name="brain-traces", daemon=True).start()

    def add(self, trace: dict[str, Any]) -> None:
        self._waiting.append({"id": trace["id"], "at": time.time(), "trace": trace})

    def add_fingerprint(self, digest: str, content: Mapping[str, Any]) -> None:
        self._fingerprints[digest] = content

    def get(self, trace_id: str, caller: Caller = OWNER) -> dict[str, Any]:
        self.flush()
        trace = self._unwritten(trace_id) or self._read(trace_id)
        while trace is None and 0 <= age(trace_id) < STILL_COMING:  # another process may have yet to write it
            time.sleep(FLUSH_SECONDS / 5)
            trace = self._read(trace_id)
        if trace is None or not caller.may_read(trace.get("caller")):
            raise InputError(f"no trace {trace_id!r:.60}; it may have passed `traces.keep`", "id", "not_found")
        return trace

    def fingerprint(self, digest: str) -> dict[str, Any]:
        with self._store.read() as connection:
            return connection.scalar(select(fingerprints.c.content).where(fingerprints.c.digest == digest)) or {}

    def flush(self) -> None:
        with self._flushing:
            if self._failing:
                self._write(PROBE)
            if not self._failing:
                self._write(MOST_WAITING)

    def close(self) -> None:
        self._closed.set()
        self.flush()

    def _write(self, most: int) -> None:
        if self._store.outage or not (batch := [self._waiting.popleft() for _ in range(min(most, len(self._waiting)))]):
            return
        try:
            with self._store.write("traces") as connection:
                connection.execute(insert(traces), batch)
                self._expire(connection)
                self._write_fingerprints(connection, batch)
            self._failing = False
        except FileError as error:
            self._waiting.extendleft(reversed(batch))  # the store may be free again next time
            if not self._failing:
                log.warning("traces are not stored yet: %s", error)
            self._failing = True
        except SQLAlchemyError as error:
            log.warning("traces could not be stored: %s", getattr(error, "orig", error))

    def _unwritten(self, trace_id: str) -> dict[str, Any] | None:
        with self._flushing:
            found = [row["trace"] for row in list(self._waiting) if row["id"] == trace_id]
        return dict(json.loads(json.dumps(found[0], default=str, skipkeys=True))) if found else None

    def _read(self, trace_id: str) -> dict[str, Any] | None:
        if not trace_id.isalnum():
            return None
        with self._store.read() as connection:
            trace = connection.scalar(select(traces.c.trace).where(traces.c.id == trace_id))
        return None if trace is None else dict(trace)

    def _flush_regularly(self) -> None:
        while not self._closed.wait(FLUSH_SECONDS):
            self.flush()

    def _write_fingerprints(self, connection: Connection, batch: list[dict[str, Any]]) -> None:
        """Store what the batch's fingerprints stand for. Only then can there be more than the traces need."""
        used = {digest for row in batch for digest in row["trace"]["fingerprints"].values()} & {*self._fingerprints}
        if new := used - set(connection.scalars(select(fingerprints.c.digest))):
            connection.execute(insert(fingerprints), [{"digest": d, "content": self._fingerprints[d]} for d in new])
            in_use = connection.scalars(select(traces.c.trace["fingerprints"].as_string()).distinct())
            needed = {str(digest) for prints in in_use for digest in json.loads(prints).values()}
            connection.execute(delete(fingerprints).where(fingerprints.c.digest.not_in(needed)))

    def _expire(self, connection: Connection) -> None:
        retention = self._retention()
        too_old = time.time() - retention.keep_days * 86_400
        first_too_many = select(traces.c.id).order_by(traces.c.id.desc()).offset(retention.keep).limit(1)
        connection.execute(delete(traces).where(traces.c.id <= first_too_many.scalar_subquery()))
        for table in (traces, turns):
            connection.execute(delete(table).where(table.c.at < too_old))
