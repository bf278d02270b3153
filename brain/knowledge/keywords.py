"""The BM25 index on disk. It follows the store's change log, and is rebuilt from it if lost or damaged."""

import logging
import math
import threading
import time
from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches
from pathlib import Path, PurePosixPath
from typing import cast

import tantivy
from filelock import FileLock
from tantivy import Occur, Query

from brain.core.documents import Gene
from brain.knowledge.documents import Documents
from brain.knowledge.segments import Segments
from brain.language.folding import fold
from brain.language.terms import codes, terms

FORMAT = 1  # a change to the terms or the schema raises this, and old indexes are rebuilt
WRITER_HEAP = 128_000_000
RETRY_SECONDS = 2  # after the index could not be written
SMALLEST_CORPUS = 500  # a smaller one is taken to be this large, or every word of a single document would seem common
MOST_POSTINGS = 400_000  # read for one query; the commonest terms, which cost most and say least, are left out first
log = logging.getLogger("brain")


class KeywordIndex:
    def __init__(self, folder: Path, documents: Documents) -> None:
        self.fault: str | None = None  # why it is behind the store, if it is
        self._documents = documents
        self._threads = threading.Lock()
        self._processes = FileLock(folder.with_suffix(".lock"))
        self._schema = _schema()
        self._segments = Segments(folder, self._schema, FORMAT)
        self._index: tantivy.Index | None = None
        self._revision = -1
        self._retry_at = math.inf

    def follow(self, revision: int) -> None:
        """Bring the index up to the store's `revision`. If it cannot be written, it answers as it stands."""
        if self._is_due(revision):
            with self._threads:
                if self._is_due(revision):  # unless another thread has seen to it meanwhile
                    self._catch_up()

    def verify(self) -> None:
        """Read every file whole, which a single question has no time for."""
        with self._threads:
            self._catch_up(thoroughly=True)

    def search(self, wanted: Mapping[str, float], limit: int, scope: str | None) -> dict[int, float]:
        """The best genes' scores, by id, for terms with their weights."""
        searcher = self._searcher()
        counts = {term: count for term in wanted if (count := searcher.doc_freq("terms", term))}
        clauses: list[tuple[Occur, Query]] = []
        postings = 0
        for term in sorted(counts, key=counts.__getitem__):
            postings += counts[term]
            if clauses and postings > MOST_POSTINGS:
                break
            clauses.append((Occur.Should, Query.boost_query(self._term("terms", term), wanted[term])))
        return self._run(Query.boolean_query(clauses), limit, scope)

    def within(self, genes: Collection[int], scope: str) -> Collection[int]:
        """Those of the genes that belong to a scope."""
        return self._run(Query.term_set_query(self._schema, "gene", list(genes)), len(genes) or 1, scope)

    def frequencies(self, wanted: Iterable[str]) -> dict[str, int]:
        """How many genes have each term."""
        searcher = self._searcher()
        return {term: searcher.doc_freq("terms", term) for term in wanted}

    def rarity(self, wanted: Iterable[str]) -> dict[str, float]:
        """Inverse document frequency in Lucene's form, as a share of its maximum: 1 for a term that is nowhere."""
        size = max(self._searcher().num_docs, SMALLEST_CORPUS)
        counts = {term: min(n, size) for term, n in self.frequencies(wanted).items()}
        return {term: math.log((size + 1) / (n + 0.5)) / math.log((size + 1) / 0.5) for term, n in counts.items()}

    def kin(self, term: str, letters: int) -> list[str]:
        """For a word that is nowhere, perhaps misspelt, the indexed ones most like it among those that begin alike."""
        searcher = self._searcher()
        if len(term) < letters or not term.isalpha() or searcher.doc_freq("terms", term):
            return []
        alike = searcher.terms_with_prefix("terms", term[:letters], limit=50)
        return get_close_matches(term, [other for other, _ in alike], n=2, cutoff=0.75)

    def opening(self, document: str) -> int | None:
        """A document's first gene."""
        first = self._searcher().search(self._term("document", document), 1, False, "gene", order=tantivy.Order.Asc)
        return next((cast(int, gene) for gene, _ in first.hits), None)

    def successor(self, gene: Gene) -> int | None:
        """A gene of a document that supersedes this one's."""
        file = PurePosixPath(gene.document)
        names = [_label(name) for name in (gene.document, gene.title, file.name, file.stem) if name]
        if not any(self._searcher().doc_freq("supersedes", name) for name in names):
            return None
        naming = Query.term_set_query(self._schema, "supersedes", names)
        other = Query.boolean_query([(Occur.Must, naming), (Occur.MustNot, self._term("document", gene.document))])
        return next(iter(self._run(other, 1, None)), None)

    def _run(self, query: Query, limit: int, scope: str | None) -> dict[int, float]:
        if scope:
            inside = Query.const_score_query(self._term("scopes", _label(scope)), 0)
            query = Query.boolean_query([(Occur.Must, query), (Occur.Must, inside)])
        searcher = self._searcher()
        hits = searcher.search(query, limit, count=False).hits
        ids = searcher.fast_field_values("gene", [address for _, address in hits])
        return {cast(int, gene): score for gene, (score, _) in zip(ids, hits, strict=True)}

    def _searcher(self) -> tantivy.Searcher:
        assert self._index, "follow() comes first"
        return self._index.searcher()

    def _term(self, field: str, value: str) -> Query:
        return Query.term_query(self._schema, field, value, index_option="freq" if field == "terms" else "basic")

    def _is_due(self, revision: int) -> bool:
        return revision != self._revision or time.monotonic() > self._retry_at or self._segments.disturbed()

    def _catch_up(self, *, thoroughly: bool = False) -> None:
        index, indexed = None, 0
        try:
            with self._processes:
                found, latest = self._segments.open(thoroughly=thoroughly), self._documents.revision()
                index, indexed = found if found and found[1] <= latest else (None, 0)
                if not index:
                    self._revision = -1  # so that no question goes on to the damaged one
                if not index or indexed < latest:
                    self._apply(fresh := index or self._segments.create(), indexed)
                    self._segments.reached(latest)
                    index = fresh
            self.fault, self._retry_at = None, math.inf
        except (OSError, ValueError) as error:  # the latter is tantivy's for a full disk
            if not self.fault:
                log.warning("the keyword index cannot be written, and will be tried again: %s", error)
            latest = self._documents.revision()
            if not index:
                self._apply(index := tantivy.Index(self._schema), 0)  # in memory
            self.fault, self._retry_at = str(error), time.monotonic() + RETRY_SECONDS
        self._index, self._revision = index, latest

    def _apply(self, index: tantivy.Index, since: int) -> None:
        writer = index.writer(WRITER_HEAP, num_threads=1)
        for document in self._documents.changes_since(since) if since else ():
            writer.delete_documents_by_term("document", document)
        for gene, origin in self._documents.genes_changed_since(since):
            writer.add_document(_entry(gene, Path(origin)))
        writer.commit()
        writer.wait_merging_threads()
        index.reload()


def whole(gene: Gene) -> str:
    """A gene as it is indexed: under its title and headings."""
    return "\n".join([gene.title, *gene.headings, gene.text])


def _schema() -> tantivy.Schema:
    builder = tantivy.SchemaBuilder()
    builder.add_integer_field("gene", indexed=True, fast=True)
    builder.add_text_field("terms", tokenizer_name="whitespace", index_option="freq")
    for label in ("document", "scopes", "supersedes"):
        builder.add_text_field(label, tokenizer_name="raw", index_option="basic")
    return builder.build()


def _entry(gene: Gene, origin: Path) -> tantivy.Document:
    scopes = {gene.document, gene.title, gene.domain or "", origin.name, origin.stem}
    entry = tantivy.Document(
        document=gene.document, scopes=list(map(_label, scopes)), supersedes=list(map(_label, gene.supersedes))
    )
    entry.add_integer("gene", gene.id)
    folded = fold(whole(gene))
    entry.add_text("terms", " ".join(terms(folded) + codes(folded)))
    return entry


def _label(name: str) -> str:
    return fold(name).strip().lower()
