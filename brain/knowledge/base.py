"""The knowledge of one workspace: its documents, its gene pool and the index over both."""

import logging
import threading
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from brain.core.workspace import Workspace
from brain.knowledge.adding import Added, add, entries, pool_entries
from brain.knowledge.documents import Documents
from brain.knowledge.indexes import Indexes
from brain.store.database import Store

if TYPE_CHECKING:
    from brain.assembly import Assembly

log = logging.getLogger("brain")


class KnowledgeBase:
    def __init__(self, workspace: Workspace, store: Store, assembly: Callable[[], "Assembly"]) -> None:
        """`assembly` gives the settings and loaders of the moment, which change while this object lives."""
        self.documents = Documents(store)
        self.revision = self.documents.revision()  # as last seen, so that a calculation need not ask the store
        self.indexes = Indexes(workspace, store, self.documents, assembly)
        self._workspace = workspace
        self._assembly = assembly
        self._pool_lock = threading.Lock()
        self._pool_read = False

    def add(self, paths: Iterable[Path], domain: str | None, supersedes: Sequence[str]) -> Added:
        loaders = self._assembly().loaders
        added = add(entries(paths, loaders), self.documents, loaders, domain, supersedes, pooled=False)
        self.catch_up()
        return added

    def remove(self, name: str) -> int:
        removed = self.documents.remove(name)
        self.catch_up()
        return removed

    def catch_up(self) -> None:
        """Make everything in the store searchable, whichever process put it there."""
        with self._pool_lock:
            if not self._pool_read:
                self._read_pool()
                self._pool_read = True
            self.revision = self.documents.revision()
        self.indexes.follow(self.revision)

    def close(self) -> None:
        self.indexes.close()

    def pool_changed(self) -> None:
        self._pool_read = False

    def _read_pool(self) -> None:
        loaders = self._assembly().loaders
        files = self._workspace.files("genepool", "**/*")
        found = pool_entries({name: path for name, path in files.items() if path.suffix.lower() in loaders})
        for origin in self.documents.digests(pooled=True).keys() - {entry.origin for entry in found}:
            self.documents.remove_file(origin)
        for error in add(found, self.documents, loaders, None, pooled=True).errors:
            log.warning("%s", error)
