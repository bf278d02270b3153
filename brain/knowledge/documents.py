"""Documents and their genes in the store. Every write is entered in the change log that the indexes follow."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, bindparam, delete, func, insert, literal, select

from brain.core.documents import Document, Gene
from brain.core.errors import FileError
from brain.knowledge.genes import cut
from brain.knowledge.roles import role_of
from brain.store.database import Store
from brain.store.tables import changes, documents, files, genes

_GENES: Select[*tuple[Any, ...]] = select(
    genes.c.id,
    genes.c.document,
    documents.c.title,
    genes.c.text,
    genes.c.headings,
    genes.c.location,
    documents.c.domain,
    genes.c.role,
    files.c.pooled,
    documents.c.supersedes,
).select_from(genes.join(documents).join(files))
_GENES_BY_ID = _GENES.where(genes.c.id.in_(bindparam("ids", expanding=True)))
_REVISION = select(func.coalesce(func.max(changes.c.revision), 0))


@dataclass(frozen=True)
class Listed:
    id: str
    title: str
    domain: str | None
    origin: str
    genes: int


class Documents:
    def __init__(self, store: Store) -> None:
        self._store = store

    def revision(self) -> int:
        with self._store.read() as connection:
            return int(connection.execute(_REVISION).scalar_one())

    def digests(self, *, pooled: bool) -> dict[str, str]:
        """The digest of each stored file, by origin."""
        with self._store.read() as connection:
            rows = connection.execute(select(files.c.origin, files.c.digest).where(files.c.pooled == pooled))
            return {origin: digest for origin, digest in rows}  # noqa: C416

    def put(self, origin: str, digest: str, name: str, loaded: Iterable[Document], *, pooled: bool) -> int:
        """Replace everything from one file, all or nothing. Returns the number of documents."""
        ids: set[str] = set()
        with self._store.write() as connection:
            _remove_file(connection, origin)
            connection.execute(insert(files).values(origin=origin, digest=digest, pooled=pooled))
            for document in loaded:
                document_id = _free_name(connection, name) if document.id is None else document.id
                if document_id in ids:
                    raise FileError(origin, f"two documents have the id {document_id!r}")
                ids.add(document_id)
                _insert(connection, document_id, origin, document)
        return len(ids)

    def remove_file(self, origin: str) -> None:
        with self._store.write() as connection:
            _remove_file(connection, origin)

    def remove(self, name: str) -> int:
        """Remove the user's document with this id, or all that came from this file or folder."""
        path = Path(name).expanduser().resolve()
        inside = documents.c.origin.startswith(str(path / "_")[:-1], autoescape=True)
        own = documents.c.origin.in_(select(files.c.origin).where(~files.c.pooled))
        with self._store.write() as connection:
            return _remove(connection, own & (documents.c.id == name)) or _remove(
                connection, own & ((documents.c.origin == str(path)) | inside)
            )

    def listed(self) -> list[Listed]:
        """The user's documents."""
        count = select(func.count()).where(genes.c.document == documents.c.id).scalar_subquery()
        query = select(documents.c.id, documents.c.title, documents.c.domain, documents.c.origin, count).join(files)
        with self._store.read() as connection:
            return [Listed(*row) for row in connection.execute(query.where(~files.c.pooled).order_by(documents.c.id))]

    def genes(self, ids: Sequence[int]) -> dict[int, Gene]:
        with self._store.read() as connection:
            return {row.id: Gene(*row) for row in connection.execute(_GENES_BY_ID, {"ids": ids})}

    def changes_since(self, revision: int) -> dict[str, str]:
        """The last thing that happened to each document after `revision`."""
        query = select(changes.c.document, changes.c.action).where(changes.c.revision > revision)
        with self._store.read() as connection:
            return {document: action for document, action in connection.execute(query.order_by(changes.c.revision))}  # noqa: C416

    def genes_changed_since(self, revision: int) -> Iterator[tuple[Gene, str]]:
        """The present genes of the documents that changed after `revision`, each with its origin."""
        changed = select(changes.c.document).where(changes.c.revision > revision)
        with self._store.read() as connection:
            for row in connection.execute(_GENES.add_columns(documents.c.origin).where(genes.c.document.in_(changed))):
                fields = row._asdict()
                origin = fields.pop("origin")
                yield Gene(**fields), origin


def _insert(connection: Connection, document_id: str, origin: str, document: Document) -> None:
    _remove(connection, documents.c.id == document_id)
    row = {"id": document_id, "origin": origin, "title": document.title, "domain": document.domain}
    connection.execute(insert(documents), row | {"supersedes": list(document.supersedes)})
    if rows := [{"document": document_id, "role": role_of(gene), **vars(gene)} for gene in cut(document.passages)]:
        connection.execute(insert(genes), rows)
    connection.execute(insert(changes), {"document": document_id, "action": "added"})


def _free_name(connection: Connection, name: str) -> str:
    """Files of the same name in different folders must not replace each other."""
    free, count = name, 1
    while connection.scalar(select(documents.c.id).where(documents.c.id == free)):
        count += 1
        free = f"{name} ({count})"
    return free


def _remove_file(connection: Connection, origin: str) -> None:
    _remove(connection, documents.c.origin == origin)
    connection.execute(delete(files).where(files.c.origin == origin))


def _remove(connection: Connection, which: ColumnElement[bool]) -> int:
    removals: Select[str, str] = select(documents.c.id, literal("removed")).where(which)
    if not connection.execute(insert(changes).from_select(["document", "action"], removals)).rowcount:
        return 0
    # The file is no longer stored whole, so adding it again must not be skipped as unchanged.
    connection.execute(
        files.update().where(files.c.origin.in_(select(documents.c.origin).where(which))).values(digest="")
    )
    return connection.execute(delete(documents).where(which)).rowcount
