"""Moving all rows between a store and a backup's.

Indexes and running servers follow the change logs, and trust that a gene's id is never reused. So a restore is one more
change: revisions and ids go on from the highest that either store has had.
"""

import time
from dataclasses import dataclass
from typing import Any, Self

from sqlalchemy import Column, Connection, delete, func, insert, select, update

from brain.learning.layers import ACTIVE
from brain.learning.log import LOADED
from brain.learning.tables import learning_changes, lessons
from brain.migration import TABLES
from brain.store import copying
from brain.store.tables import changes, documents, files, genes
from brain.store.uploads import table_changes, table_files, table_holds
from brain.store.vectors import vectors

KEPT = [table for table in TABLES if table is not table_holds]  # a write must not be confirmed against other rows
GENE_IDS = {genes: "id", vectors: "gene"}
LOGS = [(changes.c.document, documents.c.id), (table_changes.c.name, table_files.c.name)]  # each with what it is about


@dataclass(frozen=True)
class Holdings:
    documents: int
    tables: int  # files of them
    lessons: int

    @classmethod
    def of(cls, connection: Connection) -> Self:
        count = select(func.count())
        own = count.select_from(documents.join(files)).where(~files.c.pooled)
        return cls(*(connection.scalar(one) or 0 for one in (own, count.select_from(table_files), count.where(ACTIVE))))


def copy_all(source: Connection, target: Connection) -> None:
    """Into a store that nobody else uses."""
    _replace(source, target, gene_shift=0)


def restore(source: Connection, target: Connection, name: str) -> None:
    first_gene = source.scalar(select(func.min(genes.c.id))) or 1
    known = [set(target.scalars(select(subject).distinct())) for subject, _ in LOGS]
    _replace(source, target, gene_shift=max(0, copying.issued(target, genes) + 1 - first_gene))
    for (subject, present), before in zip(LOGS, known, strict=True):
        _announce(target, subject, before, set(target.scalars(select(present))))
    entry = insert(learning_changes).values(at=time.time(), action=LOADED, subject=name[:80])
    revision = target.execute(entry.returning(learning_changes.c.revision)).scalar_one()
    target.execute(update(lessons).values(revision=revision))


def _replace(source: Connection, target: Connection, gene_shift: int) -> None:
    for table in reversed(TABLES):
        target.execute(delete(table))
    for table in KEPT:
        if key := GENE_IDS.get(table):
            for batch in copying.rows(source, table):
                target.execute(insert(table), [row | {key: row[key] + gene_shift} for row in batch])
        else:
            copying.copy(source, target, table)
    copying.advance(target, genes, copying.issued(source, genes) + gene_shift)


def _announce(target: Connection, subject: Column[Any], before: set[str], now: set[str]) -> None:
    actions = dict.fromkeys(sorted(before), "removed") | dict.fromkeys(sorted(now), "restored")
    if entries := [{subject.name: name, "action": action} for name, action in actions.items()]:
        target.execute(insert(subject.table), entries)
