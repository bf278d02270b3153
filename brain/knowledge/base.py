"""The knowledge of one workspace: its documents and tables, its gene pool, and the indexes."""

import logging
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from brain.core.errors import InputError, StoreError
from brain.core.workspace import DEFAULTS, Workspace
from brain.knowledge.adding import Added, Adding, Options, Progress
from brain.knowledge.documents import Documents, Listed
from brain.knowledge.finding import Entry, absolute, find, pool_entries, vanished
from brain.knowledge.indexes import Indexes
from brain.knowledge.tables import Tables
from brain.store.database import Store
from brain.store.originals import Originals

if TYPE_CHECKING:
    from brain.assembly import Assembly

log = logging.getLogger("brain")


class KnowledgeBase:
    def __init__(self, workspace: Workspace, store: Store, assembly: Callable[[], "Assembly"]) -> None:
        """`assembly` gives the settings and loaders of the moment, which change while this object lives."""
        self.store = store
        self.documents = Documents(store)
        self.originals = Originals(store)
        self.tables = Tables(store)
        self.revision = 0  # as last seen, so that a calculation need not ask the store
        with suppress(StoreError):
            self.revision = self.documents.revision()
        self.indexes = Indexes(workspace, store, self.documents, assembly)
        self._workspace = workspace
        self._assembly = assembly
        self.pool_edition = 0  # what is made from the pool's files is cached under this
        self._pool_lock = threading.Lock()
        self._pool_read = False

    def add(self, paths: Sequence[Path], options: Options, *, sync: bool, progress: Progress | None) -> Added:
        loaders, paths = self._assembly().loaders, list(map(absolute, paths))
        own = [self._workspace.root / folder for folder in ("data", "genepool", "plugins")]
        found = find(paths, {*loaders, *Tables.SUFFIXES}, leave_out=own)
        adding = self._adding(options)
        adding.added.skipped, adding.added.errors = dict(found.skipped), found.errors
        for origin in vanished(adding.origins, paths) if sync else ():  # first, so that their names are free
            adding.drop(origin)
            adding.added.removed += 1
        added = adding.add(found.entries, progress)
        self.index(wait=options.wait, progress=progress)
        return added

    def upload(self, paths: Sequence[Path], options: Options) -> Added:
        """Add temporary files, which are known afterwards by their names alone."""
        entries = [Entry(path, path.name, f"upload/{path.name}") for path in paths]
        added = self._adding(options).add(entries)
        self.index(wait=options.wait)
        return added

    def listed(self, limit: int | None = None, offset: int = 0, named: str = "") -> list[Listed]:
        """The tables, and then the documents: those that have `named` in their id, title or domain."""
        tables = [
            Listed(
                file.name,
                "table",
                ", ".join(t.name for t in file.tables),
                None,
                file.origin,
                sum(t.rows for t in file.tables),
            )
            for file in self.tables.listed()
        ]
        tables = [table for table in tables if named.lower() in f"{table.id}\n{table.title}".lower()]
        shown = tables[offset:][:limit]
        return shown + self.documents.listed(limit and limit - len(shown), max(0, offset - len(tables)), named)

    def remove(self, name: str, *, or_path: bool = True) -> int:
        """By id or origin, as they are listed; failing that, by the path of a file or folder."""
        name = name.encode(errors="replace").decode().replace("\0", "?")  # as no stored name has either
        listed = [file.origin for file in self.tables.listed() if name in (file.name, file.origin)]
        removed = sum(map(self.tables.remove, listed)) + self.documents.remove(name, None)
        if name and or_path and not removed:
            path = absolute(name)
            removed = self.tables.remove(str(path) if name.startswith("~") else name) + self.documents.remove(
                name, path
            )
        if not removed:
            raise InputError(
                f"no document, table, file or folder `{name}` was added; see `brain list`", "name", "not_found"
            )
        with suppress(StoreError):  # it is gone all the same, since every hit is checked against the store
            self.catch_up()
        return removed

    def index(self, *, wait: bool, progress: Progress | None = None) -> None:
        """Make what was just stored searchable: by keyword, and with `wait` by meaning too."""
        report = progress or (lambda *_: None)
        report("Indexing", 0, 1)
        try:
            self.catch_up(surely=True)
            fault = self.indexes.keywords.fault
        except StoreError as error:
            fault = error
        if fault:
            cause = f"{fault.cause}; what was added is stored, and will be searchable as soon as it can be"
            raise StoreError(fault.file, cause, full=fault.full)
        report("Indexing", 1, 1)
        if wait:
            self.indexes.embed(partial(report, "Embedding"))

    def catch_up(self, *, surely: bool = False) -> None:
        """Make everything in the store searchable, whichever process put it there."""
        with self._pool_lock:
            if not self._pool_read:
                self._pool_read = True  # first, so that an edit during the reading is not missed
                try:
                    self._read_pool()
                except BaseException:
                    self._pool_read = False
                    raise
            self.revision = revision = self.documents.revision()
        self.indexes.keywords.follow(revision, surely=surely)

    def close(self) -> None:
        self.indexes.close()

    def pool_changed(self) -> None:
        self._pool_read = False
        self.pool_edition += 1

    def _adding(self, options: Options) -> Adding:
        assembly = self._assembly()
        keep = assembly.config.settings.knowledge.keep_originals
        return Adding(self.documents, self.tables, assembly.loaders, options, keep)

    def _read_pool(self) -> None:
        assembly = self._assembly()
        files = {
            name: path
            for name, path in self._workspace.files("genepool", "**/*").items()
            if path.suffix.lower() in assembly.loaders
            and (assembly.config.settings.knowledge.starter or not path.is_relative_to(DEFAULTS / "genepool"))
        }
        entries, adding = pool_entries(files), Adding(self.documents, None, assembly.loaders, Options(), keep=False)
        for origin in adding.origins - {entry.origin for entry in entries}:
            adding.drop(origin)
        added = adding.add(entries)
        for problem in [*added.warnings, *added.errors]:
            log.warning("%s", problem)
