"""Hashed features of a question: words, pairs of them, pieces of them, and what the word lists know."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from brain.language.folding import is_han
from brain.learning.wording import Wording

BITS = 20
FEATURE = np.dtype([("id", "<u4"), ("weight", "<f2")])
Features = NDArray[np.void]  # of that type, in order of id
Vector = NDArray[np.float32]

PAIR = 0.5
PIECES = 1.3  # all the pieces of a word together, which let endings and misspellings match
PIECE_LENGTHS = (3, 4)
SENSE = 0.7
FAINTEST = 0.02  # alignment drops what has faded below this


def features_of(wording: Wording) -> Features:
    weights = {id_of(name): weight for name, weight in _named(wording)}
    return np.array(sorted(weights.items()), FEATURE)


def content_of(wording: Wording) -> set[int]:
    """The ids of the features that say what it is about."""
    return {id_of(sense) for word in wording.content for sense in word.senses}


def moved(features: Features, towards: Features, step: float) -> Features:
    ids, places = np.unique(np.concatenate([features["id"], towards["id"]]), return_inverse=True)
    weights = np.bincount(places, np.concatenate([(1 - step) * features["weight"], step * towards["weight"]]))
    return np.array([pair for pair in zip(ids, weights, strict=True) if pair[1] >= FAINTEST], FEATURE)


def cosine(first: Features, second: Features) -> float:
    _, here, there = np.intersect1d(first["id"], second["id"], assume_unique=True, return_indices=True)
    return float(unit(first["weight"])[here] @ unit(second["weight"])[there])


def unit(vector: NDArray[np.number]) -> Vector:
    full = vector.astype(np.float32)
    return full / max(float(np.linalg.norm(full)), 1e-9)


def id_of(name: str) -> int:
    return crc32(name.encode(errors="replace")) >> 32 - BITS


def _named(wording: Wording) -> Iterator[tuple[str, float]]:
    yield "", 0.1  # so that a question without a word still has a direction
    for word in wording.words:
        yield from ((sense, 1.0 if sense == word.text else SENSE) for sense in sorted(word.senses))
        if word.role != "figure" and not is_han(word.text):
            yield from _pieces(wording.folded[word.start : word.end].lower())
    yield from ((f"{first.text} {second.text}", PAIR) for first, second in pairwise(wording.words))
    yield from ((f"?{kind}", SENSE) for kind in sorted(wording.kinds))
    yield from ((f"={figure.value}", 1.0) for figure in wording.figures if not figure.weak)
    yield from ((f"!{word}", SENSE) for word in sorted(wording.negated))


@lru_cache(maxsize=16_384)
def _pieces(word: str) -> list[tuple[str, float]]:
    padded = f" {word[:40]} "
    pieces = [padded[at : at + length] for length in PIECE_LENGTHS for at in range(len(padded) - length + 1)]
    return [(f"#{piece}", PIECES / len(pieces) ** 0.5) for piece in pieces]
