"""A classifier made for one question, from the lessons nearest to it.

It is kernel ridge regression, solved on the spot. That separates classes as well as a model trained on all lessons
does, but has nothing to train: a new lesson counts at once, and cannot disturb those that are far from it.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from brain.learning.features import FEATURE, Features, Vector
from brain.learning.index import Entry, Index

RIDGE = 0.5
MEANING = 0.5  # its share of the similarity, when there are vectors
REPEATED = 0.3  # how much more a feature counts when the examples of one class repeat it
UNSEEN_LESSONS = 10  # rarity is judged as if there were these too, since a few lessons say nothing of it
RARITY_FLOOR = 2.0
RAREST = 6.5  # so that thousands of other lessons hardly change what two questions have in common
CLOSE, FAINT = 8, 0.45
Mask = NDArray[np.bool_]


class Neighbourhood:
    """In each matrix the question comes last, after the entries."""

    def __init__(self, index: Index, entries: Sequence[Entry], features: Features, vector: Vector | None) -> None:
        self.entries = entries
        numbered: dict[str, int] = {}
        self.classes = np.array([numbered.setdefault(entry.lesson.answer, len(numbered)) for entry in entries])
        self._words = self._weighted(index, [*(entry.features for entry in entries), features])
        self.lexical = self._words @ self._words.T
        self.meaning = np.zeros_like(self.lexical)
        self.kernel = self.lexical
        if vector is not None:
            vectors = np.array([*(entry.vector for entry in entries), vector])
            vectors -= index.total / (len(index.rows) + 2 * UNSEEN_LESSONS)  # what all lessons share tells none apart
            vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
            self.meaning = np.maximum(vectors @ vectors.T, 0)
            self.kernel = (1 - MEANING) * self.lexical + MEANING * self.meaning**1.5
        self.similarity = self.kernel[-1, :-1]

    def plausible(self) -> Mask:
        """Beside a class with several examples, a lone lesson is no rival if most of it is not in the question."""
        lone = np.bincount(self.classes)[self.classes] == 1
        nearest = np.argsort(-self.similarity)[:CLOSE]
        if lone[nearest].all():
            return np.ones(len(lone), bool)
        covers = (self._words[:-1, self._words[-1] > 0] ** 2).sum(1)
        plausible: Mask = ~lone | (covers >= FAINT) | (self.meaning[-1, :-1] >= FAINT)
        plausible[nearest[0]] = True
        return plausible

    def scores(self, among: Mask) -> NDArray[np.floating]:
        """For each class, near 1 if the question is one of its examples and near 0 if it is like none."""
        rows = np.flatnonzero(among)
        shares = np.linalg.solve(self.kernel[rows][:, rows] + RIDGE * np.eye(len(rows)), self.similarity[rows])
        scores = np.bincount(self.classes[among], shares, self.classes.max() + 1)
        return np.where(np.bincount(self.classes[among], minlength=len(scores)) > 0, scores, -np.inf)

    def examples(self, number: int, among: Mask) -> list[int]:
        """Those of a class, nearest first."""
        return sorted(np.flatnonzero(among & (self.classes == number)).tolist(), key=lambda at: -self.similarity[at])

    def signals(self, examples: Sequence[int], among: Mask, scores: NDArray[np.floating]) -> dict[str, float]:
        own, nearest = self.classes[examples[0]], examples[0]
        rivals = among & (self.classes != own)
        asked, seen = self._words[-1] ** 2, self._words[:-1] > 0
        signals = {
            "score": scores[own],
            "margin": scores[own] - np.delete(scores, own).max(initial=0),
            "similarity": self.similarity[nearest],
            "next_similarity": self.similarity[examples[:3]].mean(),
            "lead": self.similarity[nearest] - self.similarity[rivals].max(initial=0),
            "lexical": self.lexical[-1, examples].max(),
            "meaning": self.meaning[-1, examples].max(),
            "centre": _to_centre(self.kernel, examples),
            "centre_meaning": _to_centre(self.meaning, examples),
            "covered": asked[seen[examples].any(0)].sum(),
            "covers": (self._words[nearest, asked > 0] ** 2).sum(),
            "examples": len(examples),
        }
        return {name: float(value) for name, value in signals.items()}

    def _weighted(self, index: Index, rows: Sequence[Features]) -> Vector:
        """Unit rows, in which a feature weighs by how few classes have it and how often one of them does."""
        features = np.frombuffer(b"".join(row.tobytes() for row in rows), FEATURE)
        ids, columns = np.unique(features["id"], return_inverse=True)
        owners = np.repeat(np.arange(len(rows)), [len(row) for row in rows])
        taught, classes = owners < len(self.entries), self.classes.max() + 1
        places = self.classes[owners[taught]] * len(ids) + columns[taught]
        in_class = np.bincount(places, minlength=classes * len(ids)).reshape(classes, -1)
        # The index counts lessons. How many of them make one class is estimated from those that are here.
        spread = index.counts[ids] * (in_class > 0).sum(0) / np.maximum(in_class.sum(0), 1)
        rarity = np.log((len(index.rows) * classes / len(self.entries) + UNSEEN_LESSONS) / (spread + 1)) + RARITY_FLOOR
        weights = np.clip(rarity, 1, RAREST) * (1 + REPEATED * np.log(np.maximum(in_class.max(0), 1)))
        values = features["weight"] * weights[columns]
        matrix = np.zeros((len(rows), len(ids)), np.float32)
        matrix[owners, columns] = values / np.sqrt(np.bincount(owners, values**2))[owners]
        return matrix


def _to_centre(similarities: Vector, examples: Sequence[int]) -> float:
    spread = np.sqrt(similarities[np.ix_(examples, examples)].mean())
    return float(similarities[-1, examples].mean() / max(spread, 1e-9))
