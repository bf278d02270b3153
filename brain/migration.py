"""Moving a workspace from its SQLite file to the PostgreSQL database that `store.url` names."""

import os
import secrets
from collections.abc import Callable
from contextlib import closing
from importlib import import_module

from sqlalchemy import Connection, delete, func, select, update

from brain.core.config import Config
from brain.core.errors import BrainError, FileError
from brain.core.workspace import Workspace
from brain.store import copying, hnsw
from brain.store.database import Store, open_store
from brain.store.replicas import Roll, identity
from brain.store.tables import files, metadata
from brain.store.vectors import VectorTable, vectors

for module in ("store.loops", "store.originals", "store.uploads", "learning.tables", "learning.calls.tables"):
    import_module(f"brain.{module}")  # each declares its own tables

TABLES = metadata.sorted_tables  # each after those that it refers to
LOGS = ("changes", "learning_changes", "table_changes")
USERS_OWN = ("table_files", "lessons", "calls", "snapshots", "settings")
__all__ = ["TABLES", "metadata", "migrate"]


def migrate(workspace: Workspace, report: Callable[[str, int], None]) -> None:
    """Copy everything in one transaction, with its ids, reporting each table's rows. The file stays as it is."""
    settings = Config.load(workspace.config, os.environ).settings
    if not settings.store.url:
        raise FileError(workspace.config, "set store.url to the PostgreSQL database first")
    if not (file := workspace.data / "brain.sqlite").exists():
        raise FileError(file, "no such file, so there is nothing to move")
    with closing(open_store(workspace, settings)) as shared, closing(Store(workspace.data)) as embedded:
        if serving := Roll(shared).present({}):
            raise BrainError(f"{serving[0].name} is serving from that database; stop it first")
        revisions = list(map(embedded.newest, LOGS))
        with embedded.snapshot() as source, shared.write() as target:
            _clear(target)
            for table in TABLES:
                report(table.name, copying.copy(source, target, table))
            if list(map(embedded.newest, LOGS)) != revisions:
                raise FileError(file, "it changed meanwhile, so nothing was moved; stop what uses it, and try again")
            model = target.scalar(select(vectors.c.model).limit(1))
        with shared.read() as connection:
            connection.exec_driver_sql(f"ANALYZE {', '.join(table.name for table in TABLES)}")
        if model:
            hnsw.link(VectorTable(shared, model), settings.models.exact_search)


def _clear(target: Connection) -> None:
    """A command that was run too early has left the genepool and some traces there, and perhaps an index of them."""
    counts = [select(func.count()).select_from(metadata.tables[name]) for name in USERS_OWN]
    if any(map(target.scalar, [*counts, select(func.count()).where(~files.c.pooled)])):
        raise BrainError("that database has documents, tables, lessons or settings already; name an empty one")
    hnsw.unlink(target)
    for table in reversed(TABLES):
        target.execute(delete(table))
    target.execute(update(identity).values(id=secrets.token_hex(8)))
