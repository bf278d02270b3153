"""Nearest vectors: the older in an HNSW graph mapped from disk, the newer in a matrix that is searched whole."""

import threading
from collections.abc import Collection, Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from brain.knowledge.integrity import Stamp, checksum, stamp
from brain.knowledge.models.encoders import Vector
from brain.store import hnsw
from brain.store.vectors import VectorTable

CHUNK = 2000  # vectors read and linked at a time
MOST_STALE = 0.1  # the share of a graph that may be of removed genes, which the store filters out
SEARCH_WIDTH = 128  # HNSW's ef


class Neighbours:
    """A graph's file is named for its model, last gene, checksum and size. It is never changed, only succeeded."""

    def __init__(self, folder: Path, table: VectorTable) -> None:
        self._folder = folder
        self._table = table
        self._model = table.model
        self._lock = threading.Lock()
        self._state: tuple[int, Path | None, Stamp | None] | None = None
        self._graph: Any = None
        self._ids: list[int] = []
        self._matrix = np.empty((0, 0), np.float32)

    def nearest(self, vector: Vector, limit: int, revision: int) -> list[int]:
        graph, ids, matrix = self._current(revision)
        cosines = matrix @ vector if ids else np.empty(0)
        found = {ids[at]: float(cosines[at]) for at in np.argsort(-cosines, kind="stable")[:limit]}
        if graph:
            matches = graph.search(_bytes([pack(vector)])[0], limit)
            found |= {int(gene): 1 - float(far) for gene, far in zip(matches.keys, matches.distances, strict=True)}
        return sorted(found, key=lambda gene: -found[gene])[:limit]

    def cosines(self, vector: Vector, genes: Collection[int]) -> dict[int, float]:
        """For those of the genes that have been embedded."""
        stored = self._table.get(genes)
        return dict(zip(stored, map(float, _unpack(stored.values()) @ vector), strict=True)) if stored else {}

    def mark(self) -> Stamp | None:
        """It changes if the graph is succeeded, damaged or lost."""
        file, _ = self._latest()
        return stamp(file) if file else None

    def link(self, most_exact: int, stop: threading.Event) -> None:
        """Make a new graph if too many vectors are outside the present one, or too many in it were removed."""
        old, through = self._latest()
        graph, kept = _open(old, view=True), self._table.count(0, through)
        unlinked = self._table.count(through, self._table.newest())
        if graph is None or kept < (1 - MOST_STALE) * len(graph):
            old, through, unlinked = None, 0, kept + unlinked
        del graph  # Windows cannot delete a file that is mapped
        if unlinked > most_exact:
            old = self._grow(_open(old, view=False), through, stop) or old
        for file in {*self._folder.glob("*")} - {old}:
            with suppress(OSError):
                file.unlink()

    def _grow(self, graph: Any, through: int, stop: threading.Event) -> Path | None:
        while not stop.is_set() and (chunk := self._table.after(through, CHUNK)):
            rows = _bytes(chunk.values())
            graph = _index_class()(ndim=rows.shape[1], metric="cos", dtype="i8") if graph is None else graph
            graph.add(np.array(list(chunk), np.uint64), rows)
            through = max(chunk)
        if graph is None:
            return None
        self._folder.mkdir(exist_ok=True)
        graph.save(str(unfinished := self._folder / "unfinished"))
        name = f"{self._model}-{through:012}-{checksum(unfinished):08x}-{len(graph)}.usearch"
        return unfinished.replace(self._folder / name)

    def _latest(self) -> tuple[Path | None, int]:
        file = max(self._folder.glob(f"{self._model}-*.usearch"), default=None)
        return file, int(file.stem.split("-")[1]) if file else 0

    def _current(self, revision: int) -> tuple[Any, list[int], NDArray[np.float32]]:
        with self._lock:
            file, through = self._latest()
            if self._state != (state := (revision, file, stamp(file) if file else None)):
                self._state, self._graph, self._ids = state, _open(file, view=True), []
            first = self._ids[-1] if self._ids else through if self._graph else 0
            if newer := self._table.after(first, 1 << 62):
                rows = _unpack(newer.values())
                self._matrix = np.vstack([self._matrix, rows]) if self._ids else rows
                self._ids = [*self._ids, *newer]
            return self._graph, self._ids, self._matrix


class SharedNeighbours(Neighbours):
    """On PostgreSQL the server keeps the graph and searches it, and a replica holds no vectors."""

    def nearest(self, vector: Vector, limit: int, revision: int) -> list[int]:
        return hnsw.nearest(self._table, pack(vector), limit, SEARCH_WIDTH)

    def mark(self) -> None:
        return None

    def link(self, most_exact: int, stop: threading.Event) -> None:
        if not stop.is_set():
            hnsw.link(self._table, most_exact)


def pack(vector: Vector) -> bytes:
    """A signed byte for each dimension. Only the direction matters, so the largest is stretched to fill one."""
    return bytes(np.round(vector * 127 / max(float(np.abs(vector).max()), 1e-9)).astype(np.int8).tobytes())


def _bytes(packed: Iterable[bytes]) -> NDArray[np.int8]:
    return np.array([np.frombuffer(one, np.int8) for one in packed])


def _unpack(packed: Iterable[bytes]) -> NDArray[np.float32]:
    rows = _bytes(packed).astype(np.float32)
    rows /= np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1)
    return rows


def _index_class() -> Any:
    import onnxruntime  # noqa: F401  (imported after usearch, it crashes the process)
    from usearch.index import Index

    return Index


@lru_cache(maxsize=8)
def _is_sound(file: Path, _: Stamp | None) -> bool:
    return f"-{checksum(file):08x}-" in file.name


def _open(file: Path | None, *, view: bool) -> Any:
    """None for a graph that is missing or damaged: the store has all that it held."""
    if file is None:
        return None
    try:
        graph = _index_class().restore(str(file), view=view) if _is_sound(file, stamp(file)) else None
    except (OSError, RuntimeError, ValueError):
        return None
    if graph is not None:
        graph.expansion_search = SEARCH_WIDTH
    return graph
