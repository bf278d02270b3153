"""The little that every question needs to know about the lessons, kept without numpy and without their index."""

import threading

from sqlalchemy import case, select

from brain.learning.log import Log
from brain.learning.tables import lessons
from brain.learning.wording import Wording
from brain.store.database import Store


class Outline:
    """It only grows. An archived lesson that lingers here costs one look in the index, which is exact."""

    def __init__(self, store: Store, log: Log) -> None:
        self.denied: set[str] = set()  # answers that were judged wrong, to whatever question
        self._numbers: set[str] = set()
        self._gists: set[str] = set()
        self._store = store
        self._log = log
        self._revision = 0
        self._following = threading.Lock()

    def current(self) -> "Outline":
        if self._revision < self._log.seen:
            self._follow()
        return self

    @property
    def has_lessons(self) -> bool:
        return bool(self._gists)

    def suggests(self, asked: Wording) -> bool:
        """Whether a lesson may be about this very question: it has the same content, or the same several numbers."""
        if asked.numbers not in self._numbers:
            return False
        return " " in asked.numbers or asked.gist in self._gists or asked.key in self._gists

    def _follow(self) -> None:
        denial = case((lessons.c.denies, lessons.c.answer))
        rows = select(lessons.c.numbers, lessons.c.gist, lessons.c.wording, denial).where(lessons.c.layer != "archive")
        with self._following, self._store.read() as connection:
            reached = self._log.seen
            for numbers, gist, key, denied in connection.execute(rows.where(lessons.c.revision > self._revision)):
                self._numbers.add(numbers)
                self._gists.update((gist, key))
                if denied:
                    self.denied.add(denied)
            self._revision = reached
