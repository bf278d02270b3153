"""The BM25 index on disk. It follows the store's change log, and is rebuilt from it if lost."""

import math
import shutil
import threading
from collections.abc import Collection
from pathlib import Path

import tantivy
from filelock import FileLock
from tantivy import Occur, Query

from brain.core.documents import Gene
from brain.knowledge.documents import Documents
from brain.language.folding import fold
from brain.language.terms import terms

WRITER_HEAP = 128_000_000


class KeywordIndex:
    def __init__(self, folder: Path, documents: Documents) -> None:
        self._folder = folder
        self._marker = folder / "revision"
        self._documents = documents
        self._threads = threading.Lock()
        self._processes = FileLock(folder.with_suffix(".lock"))
        self._schema = _schema()
        self._index: tantivy.Index | None = None
        self._revision = -1

    def follow(self, revision: int) -> None:
        """Bring the index up to the store's `revision`."""
        if revision == self._revision:
            return
        with self._threads, self._processes:
            index, indexed = self._open()
            if indexed < (latest := self._documents.revision()):
                self._apply(index, indexed)
                self._marker.write_text(str(latest))
            index.reload()
            self._index, self._revision = index, latest

    def search(
        self, wanted: Collection[str], limit: int, *, scope: str | None, domain: str | None, domain_boost: float
    ) -> list[tuple[int, float]]:
        """The ids and scores of the best genes."""
        query = Query.boolean_query([(Occur.Should, self._term("terms", term)) for term in wanted])
        clauses = [(Occur.Must, query)]
        if scope:
            clauses.append((Occur.Must, Query.const_score_query(self._term("scopes", scope.lower()), 0)))
        if domain:
            clauses.append((Occur.Should, Query.const_score_query(self._term("domain", domain), domain_boost)))
        searcher = self._searcher()
        hits = searcher.search(Query.boolean_query(clauses) if clauses[1:] else query, limit, count=False).hits
        return [(searcher.doc(address)["gene"][0], score) for score, address in hits]

    def rarity(self, wanted: Collection[str]) -> dict[str, float]:
        """Inverse document frequency, in Lucene's form, which stays positive in a corpus of one or two."""
        searcher = self._searcher()
        counts = {term: min(searcher.doc_freq("terms", term), searcher.num_docs) for term in wanted}
        return {term: math.log(1 + (searcher.num_docs - n + 0.5) / (n + 0.5)) for term, n in counts.items()}

    def _searcher(self) -> tantivy.Searcher:
        assert self._index, "follow() comes first"
        return self._index.searcher()

    def _term(self, field: str, value: str) -> Query:
        return Query.term_query(self._schema, field, value, index_option="freq" if field == "terms" else "basic")

    def _open(self) -> tuple[tantivy.Index, int]:
        try:
            indexed = int(self._marker.read_text())
            if indexed <= self._documents.revision() and tantivy.Index.exists(str(self._folder)):
                return self._index or tantivy.Index(self._schema, str(self._folder)), indexed
        except (OSError, ValueError):
            pass  # missing or damaged
        shutil.rmtree(self._folder, ignore_errors=True)
        self._folder.mkdir()
        self._marker.write_text("0")
        return tantivy.Index(self._schema, str(self._folder)), 0

    def _apply(self, index: tantivy.Index, since: int) -> None:
        writer = index.writer(WRITER_HEAP, num_threads=1)
        for document in self._documents.changes_since(since) if since else ():
            writer.delete_documents_by_term("document", document)
        for gene, origin in self._documents.genes_changed_since(since):
            writer.add_document(_entry(gene, Path(origin)))
        writer.commit()
        writer.wait_merging_threads()


def _schema() -> tantivy.Schema:
    builder = tantivy.SchemaBuilder()
    builder.add_integer_field("gene", stored=True)
    builder.add_text_field("terms", tokenizer_name="whitespace", index_option="freq")
    for label in ("document", "scopes", "domain"):
        builder.add_text_field(label, tokenizer_name="raw", index_option="basic")
    return builder.build()


def _entry(gene: Gene, origin: Path) -> tantivy.Document:
    scopes = {gene.document, gene.title, gene.domain or "", origin.name, origin.stem}
    entry = tantivy.Document(document=gene.document, domain=gene.domain or "", scopes=[s.lower() for s in scopes])
    entry.add_integer("gene", gene.id)
    entry.add_text("terms", " ".join(terms(fold("\n".join([gene.title, *gene.headings, gene.text])))))
    return entry
