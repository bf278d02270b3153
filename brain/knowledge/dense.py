"""The two models at work on one workspace."""

import threading
from collections.abc import Callable
from itertools import takewhile
from pathlib import Path

from brain.core.errors import FileError
from brain.knowledge.documents import Documents
from brain.knowledge.keywords import whole
from brain.knowledge.models.encoders import Embedder, Reranker
from brain.knowledge.neighbours import Neighbours, SharedNeighbours, pack
from brain.store.vectors import VectorTable

BATCH = 32  # genes between commits: the most that an interruption can lose
PATIENCE = 0.2  # seconds between looks at another process that is embedding


class Dense:
    def __init__(
        self,
        embedder: Embedder,
        reranker: Reranker,
        table: VectorTable,
        folder: Path,
        documents: Documents,
        most_exact: int,
    ) -> None:
        self.embedder = embedder
        self.reranker = reranker
        self.table = table
        self.neighbours = (SharedNeighbours if table.store.shared else Neighbours)(folder / "vectors", table)
        self._documents = documents
        self._most_exact = most_exact

    @property
    def fault(self) -> FileError | None:
        return self.embedder.fault or self.reranker.fault

    def embed(self, stop: threading.Event, progress: Callable[[int, int], None] | None) -> None:
        """Returns when nothing awaits embedding, whether this or another process did the work."""
        total, unlinked = self.table.count_awaiting(), 0
        while not stop.is_set():
            with self.table.store.claim("vectors", PATIENCE) as ours:
                finished = ours and not self._embed_some(stop)
                unlinked += BATCH if ours else 0
                if finished or unlinked > self._most_exact:
                    self.neighbours.link(self._most_exact, stop)
                    unlinked = 0
                if finished:
                    return
            if progress and total:
                progress(max(0, total - self.table.count_awaiting()), total)

    def _embed_some(self, stop: threading.Event) -> bool:
        if not (awaiting := self.table.awaiting(BATCH)):
            return False
        genes = takewhile(lambda _: not stop.is_set(), sorted(self._documents.genes(awaiting).items()))
        self.table.put({number: pack(self.embedder.passage(whole(gene))) for number, gene in genes})
        return True
