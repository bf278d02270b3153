"""This process's view of what is learned. It follows the store's log, whichever process wrote it."""

import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import numpy as np
from sqlalchemy import Connection, select

from brain.learning.features import FEATURE, Vector, unit
from brain.learning.index import Entry, Index
from brain.learning.log import LOADED, Log
from brain.learning.records import LESSON_FIELDS, Contradiction, Lesson, Place
from brain.learning.tables import contradictions, fitted, learning_changes, lessons
from brain.store.database import Store

if TYPE_CHECKING:
    from brain.knowledge.models.encoders import Embedder

MOST_DEAD = 1000  # rows, or as many as are alive, before the index is built anew
ENTRY = [
    *(lessons.c[name] for name in LESSON_FIELDS),
    *lessons.c["wording", "gist", "numbers", "features", "vector", "model"],
]


class Memory:
    def __init__(self, store: Store, log: Log, embedder: "Embedder | None") -> None:
        self.embedder = embedder
        self.model = embedder.card.digest if embedder else None
        self.index = Index()
        self.disputes: dict[int, list[Contradiction]] = {}  # by the id of either lesson
        self.fitted: dict[str, Vector] = {}
        self._store = store
        self._log = log
        self._revision = 0
        self._lock = threading.RLock()

    @contextmanager
    def current(self) -> Iterator[Index]:
        """The index, up to date and held still."""
        with self._lock:
            if (revision := self._log.revision()) > self._revision:
                with self._store.read() as connection:
                    self._follow(connection)
                self._revision = revision
            yield self.index

    def embed(self, text: str) -> Vector | None:
        return self.embedder.query(text) if self.embedder else None

    def hidden(self, place: Place) -> set[int]:
        """The rows of the lessons that do not hold here and now."""
        now, index = time.time(), self.index
        holding = {row for row in index.confined if index.entries[row].lesson.holds(place, now)}
        return (set(index.rows.values()) if place.scope else index.confined) - holding

    def entry(self, row: Any) -> Entry:
        """From the columns ENTRY. Another model's vector is as good as none."""
        key, gist, numbers, features, vector, model = row[len(LESSON_FIELDS) :]
        usable = unit(np.frombuffer(vector, np.float16)) if vector and model == self.model else None
        return Entry(Lesson.of(row), key, gist, numbers, np.frombuffer(features, FEATURE), usable)

    def _follow(self, connection: Connection) -> None:
        later = learning_changes.c.revision > self._revision
        actions = set(connection.scalars(select(learning_changes.c.action).where(later).distinct()))
        dead = len(self.index.entries) - len(self.index.rows)
        if LOADED in actions or dead > max(MOST_DEAD, len(self.index.rows)):
            self.index, self._revision = Index(), 0
        changed = connection.execute(select(*ENTRY).where(lessons.c.revision > self._revision))
        self.index.apply(sorted(map(self.entry, changed), key=lambda entry: entry.lesson.id))
        disputes = defaultdict(list)
        for row in connection.execute(select(contradictions).where(contradictions.c.state.in_(["open", "both"]))):
            for side in (row.first, row.second):
                disputes[side].append(Contradiction(*row))
        self.disputes = dict(disputes)
        self.fitted = {name: np.frombuffer(numbers, np.float32) for name, numbers in connection.execute(select(fitted))}


def packed(vector: Vector | None) -> bytes | None:
    return None if vector is None else vector.astype(np.float16).tobytes()
