"""Documents and their genes in the store. Every write is entered in the change log that the indexes follow."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import asdict, dataclass
from itertools import count, groupby
from pathlib import Path
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, Select, bindparam, delete, func, insert, literal, or_, select

from brain.core.documents import Gene
from brain.core.errors import FileError
from brain.core.files import digest
from brain.knowledge.genes import CutDocument, CutGene
from brain.store import originals
from brain.store.database import Store
from brain.store.tables import changes, documents, files, genes

BATCH = 2000  # documents to a statement
LAST = 1 << 62  # a revision that none will pass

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
_GENES_BY_ID = _GENES.where(genes.c.id.in_(bindparam("ids", expanding=True))).order_by(genes.c.id)
_OWN = documents.c.origin.not_in(select(files.c.origin).where(files.c.pooled))
_OF_ORIGIN = select(documents.c.id, documents.c.digest).where(documents.c.origin == bindparam("origin"))
_OWNERS = select(documents.c.id, documents.c.origin).where(documents.c.id.in_(bindparam("ids", expanding=True)))


@dataclass(frozen=True)
class Labels:
    """What a file was added as. It keeps them when it is added again without any."""

    name: str  # its path from the folder that was given
    folder: str | None = None
    domain: str | None = None
    supersedes: Sequence[str] = ()


@dataclass(frozen=True)
class File:
    origin: str
    digest: str
    labels: Labels
    pooled: bool = False


@dataclass(frozen=True)
class Listed:
    id: str
    kind: Literal["document", "table"]
    title: str
    domain: str | None
    origin: str
    size: int  # genes, or rows


class Documents:
    def __init__(self, store: Store) -> None:
        self._store = store

    def revision(self) -> int:
        return self._store.newest(changes.name)

    def files(self, *, pooled: bool) -> dict[str, File]:
        """The stored files, by origin."""
        with self._store.read() as connection:
            rows = connection.execute(select(files).where(files.c.pooled == pooled))
            return {row.origin: File(row.origin, row.digest, Labels(**row.labels), pooled) for row in rows}

    def put(
        self,
        file: File,
        loaded: Sequence[CutDocument],
        *,
        original: bytes = b"",
        replacing: bool = False,
        may_take: Callable[[str], bool] = lambda _: True,
    ) -> dict[str, str] | None:
        """Replace everything from one file, all or nothing. A document that has not changed keeps its genes.

        The `original` is kept only if it makes one document: a file of many would outlive the removal of one.
        Returns the ids that it took over from other files, with their origins, of which `may_take` must approve.
        If the file that it is `replacing` has been removed meanwhile, it stays removed, and the result is None.
        """
        with self._store.write() as connection:
            row = {"digest": file.digest, "pooled": file.pooled, "labels": asdict(file.labels)}
            if not connection.execute(files.update().where(files.c.origin == file.origin), row).rowcount:
                if replacing:
                    return None
                connection.execute(insert(files), row | {"origin": file.origin})
            old = {row.id: row.digest for row in connection.execute(_OF_ORIGIN, {"origin": file.origin})}
            new = _by_id(connection, file, loaded, old)
            digests = {
                name: digest(repr([one.title, one.domain, one.supersedes, one.genes])) for name, one in new.items()
            }
            fresh = [name for name in new if old.get(name) != digests[name]]
            for batch in _batches([name for name in old if old[name] != digests.get(name)]):
                _remove(connection, documents.c.id.in_(batch))
            taken: dict[str, str] = {}
            for batch in _batches(fresh):
                taken |= _take_over(connection, file, batch, may_take)
                _insert(connection, file.origin, [(name, digests[name], new[name]) for name in batch])
            for name in new if 1 in (len(new), len(old)) else ():
                originals.keep(connection, name, original if len(new) == 1 else b"")
        return taken

    def remove_file(self, origin: str) -> int:
        with self._store.write() as connection:
            removed = _remove(connection, documents.c.origin == origin)
            connection.execute(delete(files).where(files.c.origin == origin))
        return removed

    def remove(self, name: str, path: Path | None) -> int:
        """Remove the user's document with this id, or else all that came from this file or folder."""
        meanings = [documents.c.id == name, documents.c.origin == name]
        if path:
            inside = str(path / "_")[:-1]  # not LIKE, which ignores case
            meanings += [
                (documents.c.origin == str(path)) | (func.substr(documents.c.origin, 1, len(inside)) == inside),
                documents.c.origin.in_(select(files.c.origin).where(files.c.labels["name"].as_string() == name)),
            ]
        with self._store.write() as connection:
            removed = next(filter(None, (_disown(connection, _OWN & which) for which in meanings)), 0)
        if removed:
            self._store.purge()
        return removed

    def listed(self, limit: int | None = None, offset: int = 0, named: str = "") -> list[Listed]:
        """The user's documents."""
        size = select(func.count()).where(genes.c.document == documents.c.id).scalar_subquery()
        query = select(documents, size.label("size")).where(_OWN).order_by(documents.c.id).limit(limit).offset(offset)
        if named:
            query = query.where(
                or_(*(one.icontains(named, autoescape=True) for one in documents.c["id", "title", "domain"]))
            )
        with self._store.read() as connection:
            rows = connection.execute(query)
            return [Listed(row.id, "document", row.title, row.domain, row.origin, row.size) for row in rows]

    def everything(self) -> Iterator[tuple[str, CutDocument]]:
        """The user's documents, file by file, each with its origin."""
        parts = (genes.c.text, genes.c.headings, genes.c.location, genes.c.role)
        query = select(documents, *parts).outerjoin(genes).where(_OWN)
        with self._store.snapshot() as connection:
            rows = connection.execute(query.order_by(documents.c.origin, documents.c.id, genes.c.id))
            for found in (list(group) for _, group in groupby(rows, key=lambda row: row.id)):
                first = found[0]
                cut = [CutGene(row.text, row.headings, row.location, row.role) for row in found if row.text]
                yield first.origin, CutDocument(first.id, first.title, first.domain, first.supersedes, cut)

    def genes(self, ids: Sequence[int]) -> dict[int, Gene]:
        with self._store.read() as connection:
            return {row.id: Gene(*row) for row in connection.execute(_GENES_BY_ID, {"ids": ids})}

    def changes_since(self, revision: int, through: int = LAST) -> dict[str, str]:
        """The last thing that happened to each document after `revision`."""
        query = select(changes.c.document, changes.c.action).where(changes.c.revision.between(revision + 1, through))
        with self._store.read() as connection:
            return {document: action for document, action in connection.execute(query.order_by(changes.c.revision))}  # noqa: C416

    def genes_changed_since(self, revision: int, through: int = LAST) -> Iterator[tuple[Gene, str]]:
        """The present genes of the documents that changed after `revision`, each with its origin."""
        changed = select(changes.c.document).where(changes.c.revision.between(revision + 1, through))
        query = _GENES.add_columns(documents.c.origin).where(genes.c.document.in_(changed))
        with self._store.snapshot() as connection, connection.execute(query) as rows:
            for row in rows:
                yield Gene(*row[:-1]), row[-1]


def _batches(names: list[str]) -> Iterator[list[str]]:
    return (names[at : at + BATCH] for at in range(0, len(names), BATCH))


def _by_id(
    connection: Connection, file: File, loaded: Sequence[CutDocument], own: Collection[str]
) -> dict[str, CutDocument]:
    """One without an id is named after its file, and numbered if a file of that name is already there."""
    numbered = (f"{file.labels.name} ({number})" if number > 1 else file.labels.name for number in count(1))
    free = (name for name in numbered if name in own or not connection.execute(_OWNERS, {"ids": [name]}).first())
    named: dict[str, CutDocument] = {}
    for document in loaded:
        if document.id is not None:
            name = document.id
        else:
            name = next(iter(own)) if len(own) == len(loaded) == 1 else next(free)
        if name in named:
            raise FileError(file.origin, f"two documents have the id {name!r}")
        named[name] = document
    return named


def _take_over(connection: Connection, file: File, ids: list[str], may_take: Callable[[str], bool]) -> dict[str, str]:
    owners = {row.id: row.origin for row in connection.execute(_OWNERS, {"ids": ids})}
    for name, origin in owners.items():
        if not may_take(origin):
            raise FileError(file.origin, f"the id {name!r} is also used in {origin}; give each document its own")
    if owners:
        _disown(connection, documents.c.id.in_(owners), sparing=file.origin)
    return owners


def _insert(connection: Connection, origin: str, batch: Sequence[tuple[str, str, CutDocument]]) -> None:
    rows = [
        {
            "id": name,
            "origin": origin,
            "digest": mark,
            "title": one.title,
            "domain": one.domain,
            "supersedes": one.supersedes,
        }
        for name, mark, one in batch
    ]
    connection.execute(insert(documents), rows)
    if cut := [{"document": name, **vars(gene)} for name, _, one in batch for gene in one.genes]:
        connection.execute(insert(genes), cut)
    connection.execute(insert(changes), [{"document": name, "action": "added"} for name, _, _ in batch])


def _disown(connection: Connection, which: ColumnElement[bool], sparing: str = "") -> int:
    """Remove documents from under their files, which must then not be skipped as unchanged when added again."""
    origins = select(documents.c.origin).where(which)
    if not connection.execute(files.update().where(files.c.origin.in_(origins)).values(digest="")).rowcount:
        return 0
    removed = _remove(connection, which)
    emptied = ~select(documents.c.id).where(documents.c.origin == files.c.origin).exists()
    connection.execute(delete(files).where(files.c.digest == "", files.c.origin != sparing, emptied))
    return removed


def _remove(connection: Connection, which: ColumnElement[bool]) -> int:
    removals: Select[str, str] = select(documents.c.id, literal("removed")).where(which)
    connection.execute(insert(changes).from_select(["document", "action"], removals))
    return connection.execute(delete(documents).where(which)).rowcount
