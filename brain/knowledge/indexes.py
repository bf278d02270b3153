"""The indexes over the stored genes: keywords at once, and vectors behind them."""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from typing import TYPE_CHECKING

from brain.core.errors import FileError, StoreError, describe
from brain.core.workspace import Workspace
from brain.knowledge.documents import Documents
from brain.knowledge.keywords import Keywords
from brain.knowledge.models.shelf import Shelf
from brain.store.database import Store
from brain.store.vectors import VectorTable

if TYPE_CHECKING:
    from brain.assembly import Assembly
    from brain.knowledge.dense import Dense

RUNTIME = ("onnxruntime", "tokenizers", "usearch")
IDLE_SECONDS = 2.0  # how often the background looks for work, which another process may have left
log = logging.getLogger("brain")


class Indexes:
    def __init__(
        self, workspace: Workspace, store: Store, documents: Documents, assembly: Callable[[], "Assembly"]
    ) -> None:
        self._keywords: Keywords | None = None
        self._opening = threading.Lock()
        self._workspace = workspace
        self._store = store
        self._documents = documents
        self._assembly = assembly
        self._choosing = threading.Lock()
        self._chosen: tuple[object, Dense | None] = (None, None)
        self._closed = threading.Event()
        self._background: threading.Thread | None = None

    @property
    def keywords(self) -> Keywords:
        """Opened on first use: it is named after a shared store, which may be down at the start."""
        if not self._keywords:
            with self._opening:
                self._keywords = self._keywords or self._open_keywords()
        return self._keywords

    @property
    def outage(self) -> StoreError | None:
        return self._keywords.outage if self._keywords else None

    @property
    def dense(self) -> "Dense | None":
        """The models and their vectors, if they can be used. They outlive any edit that leaves `models` alone."""
        settings = self._assembly().config.settings.models
        if not settings.enabled:
            return None
        with self._choosing:
            if self._chosen[0] != settings:
                self._chosen = (settings, self._open())
            dense = self._chosen[1]
        return None if dense is None or dense.fault else dense

    def why_no_models(self) -> str:
        if not self._assembly().config.settings.models.enabled:
            return "models.enabled is false"
        if not all(map(find_spec, RUNTIME)):
            return "the `dense` extra is not installed"
        return str(self._chosen[1].fault) if self._chosen[1] else "`brain models pull` has not been run"

    def embed(self, progress: Callable[[int, int], None] | None = None) -> None:
        """Embed what awaits embedding, reporting how many are done and how many there are."""
        try:
            if dense := self.dense:
                dense.embed(self._closed, progress)
        except FileError as error:  # a damaged model costs no more than a missing one
            log.warning("%s", error)

    def warm(self) -> None:
        """Check the keyword index, load the models, and from now on embed in the background."""
        self.keywords.verify()
        if dense := self.dense:
            with suppress(FileError):  # `status` and every trace will say so
                dense.embedder.load()
                dense.reranker.load()
        with self._choosing:
            if not self._background:
                self._background = threading.Thread(target=self._keep_up, name="brain-embedding", daemon=True)
                self._background.start()

    def status(self) -> dict[str, object]:
        if dense := self.dense:
            with suppress(StoreError):
                return {"models": True, "awaiting_embedding": dense.table.count_awaiting()}
            return {"models": True, "awaiting_embedding": None}
        return {"models": False, "awaiting_embedding": 0, "why_no_models": self.why_no_models()}

    def close(self) -> None:
        """Stop any work in the background. What it has done is kept."""
        self._closed.set()
        if self._background:
            self._background.join()
        if self._keywords:
            self._keywords.close()

    def _open_keywords(self) -> Keywords:
        settings = self._assembly().config.settings
        if self._store.shared and settings.index.url:
            from brain.knowledge.opensearch import SharedIndex

            return SharedIndex(settings.index, settings.store.timeout, self._store, self._documents)
        from brain.knowledge.embedded import KeywordIndex

        folder = f"keywords-{self._store.identity}" if self._store.shared else "keywords"
        return KeywordIndex(self._workspace.data / folder, self._documents)

    def _open(self) -> "Dense | None":
        settings = self._assembly().config.settings.models
        shelf = Shelf(settings, self._workspace.root)
        if not ((embedder := shelf.card("embedder")) and (reranker := shelf.card("reranker"))):
            return None
        if not all(map(find_spec, RUNTIME)):
            return None
        from brain.knowledge.dense import Dense
        from brain.knowledge.models.encoders import Embedder, Reranker

        models = Embedder(shelf.folder("embedder"), embedder), Reranker(shelf.folder("reranker"), reranker)
        table = VectorTable(self._store, embedder.digest)
        return Dense(*models, table, self._workspace.data, self._documents, settings.exact_search)

    def _keep_up(self) -> None:
        done = None
        while not self._closed.is_set():
            try:
                if not self._chosen[1]:
                    self._chosen = (None, None)  # they may have been pulled since
                if (dense := self.dense) and (
                    state := (dense, self._documents.revision(), dense.neighbours.mark())
                ) != done:
                    self.embed()
                    done = state
            except Exception as error:  # a full disk or a busy store may pass
                if not self._store.outage:  # which has been reported
                    log.warning("embedding failed, and will be tried again: %s", describe(error))
            self._closed.wait(IDLE_SECONDS)
