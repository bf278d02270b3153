"""The genes' embeddings. They are all by one model, made in order of id, and vanish with their genes."""

import json
from array import array
from collections.abc import Callable, Collection, Mapping
from typing import Any

from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    Dialect,
    ForeignKey,
    Integer,
    LargeBinary,
    String,
    Table,
    delete,
    func,
    select,
)
from sqlalchemy.types import UserDefinedType

from brain.store.database import Store
from brain.store.tables import genes, metadata


class HalfVector(UserDefinedType[bytes]):
    """A vector is a signed byte for each dimension. pgvector's half floats hold those exactly."""

    cache_ok = True

    def get_col_spec(self, **_: Any) -> str:
        return "halfvec"

    def bind_processor(self, dialect: Dialect) -> Callable[[bytes | None], str | None]:
        return lambda packed: str(array("b", packed).tolist()) if packed else None

    def result_processor(self, dialect: Dialect, coltype: object) -> Callable[[str | None], bytes | None]:
        return lambda text: array("b", json.loads(text)).tobytes() if text else None


vectors = Table(
    "vectors",
    metadata,
    Column("gene", Integer, ForeignKey("genes.id", ondelete="CASCADE"), primary_key=True),
    Column("model", String, nullable=False),
    Column("vector", LargeBinary().with_variant(HalfVector(), "postgresql"), nullable=False),
)


class VectorTable:
    """The table as one model sees it: another's vectors are as good as none."""

    def __init__(self, store: Store, model: str) -> None:
        self.store = store
        self.model = model

    def newest(self) -> int:
        """Every gene up to this one is embedded, which is all that it takes to resume."""
        with self.store.read() as connection:
            return self._newest(connection)

    def awaiting(self, limit: int) -> list[int]:
        with self.store.read() as connection:
            later = select(genes.c.id).where(genes.c.id > self._newest(connection))
            return list(connection.scalars(later.order_by(genes.c.id).limit(limit)))

    def count_awaiting(self) -> int:
        with self.store.read() as connection:
            return connection.scalar(select(func.count()).where(genes.c.id > self._newest(connection))) or 0

    def count(self, after: int, through: int) -> int:
        with self.store.read() as connection:
            return connection.scalar(select(func.count()).where(vectors.c.gene.between(after + 1, through))) or 0

    def put(self, made: Mapping[int, bytes]) -> None:
        with self.store.write() as connection:
            if not (newest := self._newest(connection)):
                connection.execute(delete(vectors))
            left = connection.scalars(select(genes.c.id).where(genes.c.id.in_(made), genes.c.id > newest))
            if rows := [{"gene": gene, "model": self.model, "vector": made[gene]} for gene in left]:
                connection.execute(vectors.insert(), rows)

    def get(self, ids: Collection[int]) -> dict[int, bytes]:
        return self._read(vectors.c.gene.in_(ids), len(ids))

    def after(self, gene: int, limit: int) -> dict[int, bytes]:
        return self._read(vectors.c.gene > gene, limit)

    def _read(self, which: ColumnElement[bool], limit: int) -> dict[int, bytes]:
        query = select(vectors.c.gene, vectors.c.vector).where(which, vectors.c.model == self.model)
        with self.store.read() as connection:
            return {row.gene: row.vector for row in connection.execute(query.order_by(vectors.c.gene).limit(limit))}

    def _newest(self, connection: Connection) -> int:
        last = connection.execute(select(vectors.c.gene, vectors.c.model).order_by(vectors.c.gene.desc()).limit(1))
        return next((row.gene for row in last.all() if row.model == self.model), 0)
