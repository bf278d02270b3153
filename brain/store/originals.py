"""The file that a document was read from, byte for byte. It vanishes with its document."""

from sqlalchemy import Column, Connection, ForeignKey, Integer, LargeBinary, String, Table, delete, func, insert, select

from brain.store.database import Store
from brain.store.tables import metadata

PART = 4 * 1024 * 1024  # bytes to a row, since drivers copy a value several times over

originals = Table(
    "originals",
    metadata,
    Column("document", String, ForeignKey("documents.id", ondelete="CASCADE"), primary_key=True),
    Column("part", Integer, primary_key=True),
    Column("content", LargeBinary, nullable=False),
)


class Originals:
    def __init__(self, store: Store) -> None:
        self._store = store

    def size(self, document: str) -> int | None:
        """In bytes, or None if no file was kept."""
        total = select(func.sum(func.length(originals.c.content))).where(originals.c.document == document)
        with self._store.read() as connection:
            size = connection.scalar(total)
        return None if size is None else int(size)

    def read(self, document: str) -> bytes | None:
        """In one statement, so that a file which is being replaced never comes back half old and half new."""
        parts = select(originals.c.content).where(originals.c.document == document).order_by(originals.c.part)
        with self._store.read() as connection:
            return b"".join(connection.scalars(parts)) or None


def keep(connection: Connection, document: str, content: bytes) -> None:
    """Keep this file for the document, in place of any earlier one. An empty file is none."""
    connection.execute(delete(originals).where(originals.c.document == document))
    for part, at in enumerate(range(0, len(content), PART)):
        connection.execute(insert(originals), {"document": document, "part": part, "content": content[at : at + PART]})
