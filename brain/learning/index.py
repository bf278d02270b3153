"""The lessons in memory, for finding those that are like a question."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from brain.learning.features import BITS, Features, Vector
from brain.learning.records import Lesson

MOST_POSTINGS = 20_000  # read for one question, rarest features first
LEADING, SIBLINGS = 3, 12
Rows = NDArray[np.intp]


@dataclass(frozen=True)
class Entry:
    lesson: Lesson
    key: str
    gist: str
    numbers: str
    features: Features
    vector: Vector | None


class Index:
    """Rows are only ever added. A lesson whose features change, or that is archived, leaves a dead one behind."""

    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.rows: dict[int, int] = {}  # of the live lessons, by id
        self.by_key: dict[str, set[int]] = defaultdict(set)
        self.by_gist: dict[str, set[int]] = defaultdict(set)
        self.denials: dict[str, set[int]] = defaultdict(set)  # by the answer that they deny
        self.confined: set[int] = set()  # to a conversation or a scope
        self.unembedded: set[int] = set()
        self.counts = np.zeros(1 << BITS, np.int32)  # how many live lessons have each feature
        self.total: Any = 0.0  # the sum of their vectors
        self._by_answer: dict[str, set[int]] = defaultdict(set)
        self._postings = np.empty(0, np.int64)  # a feature in the high half and a row in the low, sorted
        self._scale = np.empty(0, np.float32)  # one over the length of a row; 0 for the dead and for denials
        self._lone = np.empty(0, bool)  # whether no other lesson has its answer
        self._vectors = np.empty((0, 0), np.float32)

    def apply(self, changed: Iterable[Entry]) -> None:
        first = len(self.entries)
        for entry in changed:
            row = self.rows.get(entry.lesson.id)
            if row is not None and _same_place(self.entries[row], entry):
                self.entries[row] = entry
                continue
            if row is not None:
                self._drop(row)
            if entry.lesson.layer != "archive":
                self.entries.append(entry)
        if first < len(self.entries):
            self._add(first)

    def nearest(
        self,
        features: Features,
        vector: Vector | None,
        count: int,
        hidden: Collection[int],
        content: Collection[int] = (),
    ) -> Rows:
        """Candidates by words and, given a vector, as many again by meaning. Their order is left to the caller.

        A lone lesson that has none of the question's `content` shares only its frame, which thousands may do.
        """
        size = len(self.entries)
        shown = self._scale[:size] > 0
        shown[list(hidden)] = False
        scores = [self._lexical(features)] + ([] if vector is None else [self._vectors[:size] @ vector])
        related = ~self._lone[:size] if content else np.ones(size, bool)
        related[self._having(np.fromiter(content, np.int64))] = True
        fit = [shown & related, shown]
        tops = [_top(np.where(among, score, -1), count) for score, among in zip(scores, fit, strict=False)]
        tops[0] = tops[0][related[tops[0]]]
        siblings = [
            self._siblings(top[np.argsort(-score[top])], score) for top, score in zip(tops, scores, strict=True)
        ]
        found = np.unique(np.concatenate([*tops, *siblings]))
        return np.asarray(found[shown[found]])

    def vectors(self) -> Vector:
        """One for each row. That of a lesson which has none is zero."""
        return self._vectors[: len(self.entries)]

    def _siblings(self, best: Rows, scores: NDArray[np.floating]) -> Rows:
        """The examples of the leading classes, which a crowd of faintly similar lessons would otherwise push out."""
        found = [np.empty(0, np.intp)]
        for answer in list(dict.fromkeys(self.entries[row].lesson.answer for row in best))[:LEADING]:
            rows = np.fromiter(self._by_answer.get(answer, ()), np.intp)
            found.append(rows[_top(scores[rows], SIBLINGS)])
        return np.concatenate(found)

    def _having(self, ids: NDArray[np.int64]) -> Rows:
        starts, ends = np.searchsorted(self._postings, [ids << 32, (ids + 1) << 32])
        found = [self._postings[start:end] for start, end in zip(starts, ends, strict=True)]
        return np.asarray(np.concatenate([np.empty(0, np.int64), *found]) & 0xFFFFFFFF)

    def _lexical(self, features: Features) -> NDArray[np.floating]:
        ids = features["id"].astype(np.int64)
        starts, ends = np.searchsorted(self._postings, [ids << 32, (ids + 1) << 32])
        counts = self.counts[ids]
        rarest = np.argsort(counts, kind="stable")
        read = rarest[np.cumsum(counts[rarest]) - counts[rarest] < MOST_POSTINGS]
        rows = np.concatenate([self._postings[starts[at] : ends[at]] for at in read]) & 0xFFFFFFFF
        weights = (features["weight"] * (1 + np.log((len(self.rows) + 1) / (counts + 1)))) ** 2
        size = len(self.entries)
        return np.bincount(rows, np.repeat(weights[read], (ends - starts)[read]), size) * self._scale[:size]

    def _add(self, first: int) -> None:
        added = list(enumerate(self.entries[first:], first))
        self._make_room(max((len(entry.vector) for _, entry in added if entry.vector is not None), default=0))
        for row, entry in added:
            self.rows[entry.lesson.id] = row
            for group in self._groups(entry):
                group.add(row)
            if entry.vector is not None:
                self._vectors[row] = entry.vector
                self.total = self.total + entry.vector.astype(np.float64)
        self._count_examples(entry.lesson.answer for _, entry in added)
        if taught := [(row, entry.features) for row, entry in added if not entry.lesson.denies]:
            rows, sizes = np.array([(row, len(features)) for row, features in taught]).T
            features = np.frombuffer(b"".join(features.tobytes() for _, features in taught), taught[0][1].dtype)
            squares = np.add.reduceat(features["weight"].astype(np.float32) ** 2, np.cumsum(sizes) - sizes)
            self._scale[rows] = squares**-0.5
            np.add.at(self.counts, features["id"], 1)
            new = np.sort(features["id"].astype(np.int64) << 32 | np.repeat(rows, sizes))
            self._postings = np.insert(self._postings, np.searchsorted(self._postings, new), new)

    def _drop(self, row: int) -> None:
        entry = self.entries[row]
        del self.rows[entry.lesson.id]
        for group in self._groups(entry):
            group.discard(row)
        self._count_examples([entry.lesson.answer])
        if entry.vector is not None:
            self.total = self.total - entry.vector
        if not entry.lesson.denies:
            self._scale[row] = 0
            self.counts[entry.features["id"]] -= 1

    def _count_examples(self, answers: Iterable[str]) -> None:
        for rows in map(self._by_answer.__getitem__, set(answers)):
            self._lone[list(rows)] = len(rows) == 1

    def _groups(self, entry: Entry) -> list[set[int]]:
        lesson = entry.lesson
        groups = [(self.denials if lesson.denies else self._by_answer)[lesson.answer]]
        groups += [] if lesson.denies else [self.by_key[entry.key], self.by_gist[entry.gist]]
        groups += [self.confined] if lesson.session or lesson.scope else []
        return groups + ([self.unembedded] if entry.vector is None else [])

    def _make_room(self, width: int) -> None:
        """With some to spare, so that one more lesson does not copy all the others."""
        rows, columns = self._vectors.shape
        if len(self.entries) > rows or width > columns:
            more = max(0, len(self.entries) * 5 // 4 + 64 - rows)
            self._scale = np.pad(self._scale, (0, more))
            self._lone = np.pad(self._lone, (0, more))
            self._vectors = np.pad(self._vectors, ((0, more), (0, max(0, width - columns))))


def _same_place(old: Entry, new: Entry) -> bool:
    """Whether only the lesson's record has changed."""
    return (
        new.lesson.layer != "archive"
        and (old.lesson.session, old.lesson.scope) == (new.lesson.session, new.lesson.scope)
        and np.array_equal(old.features, new.features)
        and np.array_equal(old.vector, new.vector)  # type: ignore[arg-type]
    )


def _top(scores: NDArray[np.floating], count: int) -> Rows:
    return np.argpartition(-scores, count)[:count] if len(scores) > count else np.arange(len(scores))
