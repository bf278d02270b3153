"""Nearest vectors in pgvector. Its index takes one number of dimensions, so it is made for one model's rows."""

from sqlalchemy import Connection, bindparam, select, text

from brain.core.files import digest
from brain.store.vectors import HalfVector, VectorTable, vectors

WIDEST = 1000  # the most that pgvector lets a search look at
_GRAPHS = text(
    "SELECT indexrelid::regclass::text, indisvalid FROM pg_index"
    " WHERE indrelid = 'vectors'::regclass AND NOT indisprimary"
)


def nearest(table: VectorTable, packed: bytes, limit: int, width: int) -> list[int]:
    """Exactly, until there is a graph."""
    query = text(
        f"SELECT gene FROM vectors WHERE {_of(table.model)} ORDER BY {_sized(len(packed))} <=> :wanted LIMIT {limit}"
    ).bindparams(bindparam("wanted", packed, HalfVector()))
    with table.store.read() as connection:
        connection.exec_driver_sql(f"SET hnsw.ef_search = {min(max(width, limit), WIDEST)}")
        return list(connection.scalars(query))


def link(table: VectorTable, most_exact: int) -> None:
    """Make the graph once there are more vectors than this. From then on the server keeps it up to date."""
    name = f"vectors_{digest(table.model)}"
    with table.store.read() as connection:
        graphs = {graph: valid for graph, valid in connection.execute(_GRAPHS)}  # noqa: C416
        if graphs.get(name):
            return
        unlink(connection)  # another model's, or one whose making was interrupted
        beyond = select(vectors.c.vector).where(vectors.c.model == table.model).offset(most_exact).limit(1)
        if sample := connection.scalar(beyond):
            connection.exec_driver_sql(
                f"CREATE INDEX CONCURRENTLY {name} ON vectors"
                f" USING hnsw (({_sized(len(sample))}) halfvec_cosine_ops) WHERE {_of(table.model)}"
            )
            connection.exec_driver_sql("ANALYZE vectors")  # or the planner might pass it over


def unlink(connection: Connection) -> None:
    for graph, _ in connection.execute(_GRAPHS).all():
        connection.exec_driver_sql(f"DROP INDEX {graph}")


def _sized(dimensions: int) -> str:
    return f"CAST(vector AS halfvec({dimensions}))"


def _of(model: str) -> str:
    """Spelt out, since a plan made for any value could not use an index made for one."""
    return "model = '{}'".format(model.replace("'", "''"))
