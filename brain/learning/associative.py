"""A linear associative memory: one matrix of 96 KB, which maps a question to a code for its answer."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np

from brain.core.files import digest
from brain.core.settings import Replaying
from brain.learning.features import Features, Vector, unit
from brain.learning.index import Entry

ASSOCIATIONS = "associations"  # its name among what is fitted
KEY, CODE = 384, 64
RATE = 0.5


class Associations:
    def __init__(self, numbers: Vector | None = None) -> None:
        self.matrix = np.zeros((KEY, CODE), np.float32) if numbers is None else numbers.reshape(KEY, CODE)

    def strength(self, features: Features, vector: Vector | None, answer: str) -> float:
        """Near 1 if the question calls up that answer, and near 0 if it does not."""
        return float(_key(features, vector) @ self.matrix @ _code(answer))

    def learn(self, entries: Iterable[Entry], rate: float = RATE) -> None:
        """The delta rule of Widrow and Hoff."""
        self.matrix = self.matrix.copy()
        for entry in entries:
            key = _key(entry.features, entry.vector)
            self.matrix += rate * np.outer(key, _code(entry.lesson.answer) - key @ self.matrix)

    def rehearse(self, entries: Sequence[Entry], settings: Replaying) -> None:
        """Go over every lesson, then let all fade but what feedback has verified."""
        order = np.random.default_rng(0)
        for _ in range(settings.epochs):
            self.learn((entries[at] for at in order.permutation(len(entries))), RATE * settings.step_scale)
        self.fade([entry for entry in entries if entry.lesson.rights], settings.decay)

    def fade(self, spared: Sequence[Entry], decay: float) -> None:
        """Only the part of the matrix that no spared key reads is touched."""
        keys = np.array([_key(entry.features, entry.vector) for entry in spared]).reshape(-1, KEY)
        kept = np.linalg.lstsq(keys, keys @ self.matrix, rcond=1e-4)[0] if spared else 0
        self.matrix = (self.matrix - decay * (self.matrix - kept)).astype(np.float32)


def _key(features: Features, vector: Vector | None) -> Vector:
    """The features folded into a short vector, with signs so that collisions cancel; and the meaning, if known."""
    signs = 1 - 2 * (features["id"] & 1).astype(np.float32)
    key = unit(np.bincount((features["id"] >> 1) % KEY, signs * features["weight"], KEY))
    return key if vector is None else unit(key + np.bincount(np.arange(len(vector)) % KEY, vector, KEY))


@lru_cache(maxsize=4096)
def _code(answer: str) -> Vector:
    bits = np.unpackbits(np.frombuffer(bytes.fromhex(digest(answer)), np.uint8))
    return unit(bits - 0.5)
