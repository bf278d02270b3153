"""The genes' embeddings. They are all by one model, made in order of id, and vanish with their genes."""

from collections.abc import Collection, Mapping

from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    ForeignKey,
    Integer,
    LargeBinary,
    String,
    Table,
    delete,
    func,
    select,
)

from brain.store.database import Store
from brain.store.tables import genes, metadata

vectors = Table(
    "vectors",
    metadata,
    Column("gene", Integer, ForeignKey("genes.id", ondelete="CASCADE"), primary_key=True),
    Column("model", String, nullable=False),
    Column("vector", LargeBinary, nullable=False),  # a signed byte for each dimension
)


class VectorTable:
    """The table as one model sees it: another's vectors are as good as none."""

    def __init__(self, store: Store, model: str) -> None:
        self._store = store
        self._model = model

    def newest(self) -> int:
        """Every gene up to this one is embedded, which is all that it takes to resume."""
        with self._store.read() as connection:
            return self._newest(connection)

    def awaiting(self, limit: int) -> list[int]:
        with self._store.read() as connection:
            later = select(genes.c.id).where(genes.c.id > self._newest(connection))
            return list(connection.scalars(later.order_by(genes.c.id).limit(limit)))

    def count_awaiting(self) -> int:
        with self._store.read() as connection:
            return connection.scalar(select(func.count()).where(genes.c.id > self._newest(connection))) or 0

    def count(self, after: int, through: int) -> int:
        with self._store.read() as connection:
            return connection.scalar(select(func.count()).where(vectors.c.gene.between(after + 1, through))) or 0

    def put(self, made: Mapping[int, bytes]) -> None:
        with self._store.write() as connection:
            if not (newest := self._newest(connection)):
                connection.execute(delete(vectors))
            left = connection.scalars(select(genes.c.id).where(genes.c.id.in_(made), genes.c.id > newest))
            if rows := [{"gene": gene, "model": self._model, "vector": made[gene]} for gene in left]:
                connection.execute(vectors.insert(), rows)

    def get(self, ids: Collection[int]) -> dict[int, bytes]:
        return self._read(vectors.c.gene.in_(ids), len(ids))

    def after(self, gene: int, limit: int) -> dict[int, bytes]:
        return self._read(vectors.c.gene > gene, limit)

    def _read(self, which: ColumnElement[bool], limit: int) -> dict[int, bytes]:
        query = select(vectors.c.gene, vectors.c.vector).where(which, vectors.c.model == self._model)
        with self._store.read() as connection:
            return {row.gene: row.vector for row in connection.execute(query.order_by(vectors.c.gene).limit(limit))}

    def _newest(self, connection: Connection) -> int:
        last = connection.execute(select(vectors.c.gene, vectors.c.model).order_by(vectors.c.gene.desc()).limit(1))
        return next((row.gene for row in last.all() if row.model == self._model), 0)
