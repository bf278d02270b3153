"""The keyword index on this machine's disk, in tantivy. It is rebuilt from the store if lost or damaged."""

import errno
import logging
import math
import os
import threading
import time
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import cast

import tantivy
from filelock import FileLock
from tantivy import Occur, Query

from brain.core.errors import StoreError
from brain.knowledge.documents import Documents
from brain.knowledge.keywords import FORMAT, MOST_ALIKE, Keywords, fields, label
from brain.knowledge.segments import Segments

WRITER_HEAP = 128_000_000
RETRY_SECONDS = 2  # after the index could not be written
log = logging.getLogger("brain")


class KeywordIndex(Keywords):
    def __init__(self, folder: Path, documents: Documents) -> None:
        self._folder = folder
        self._documents = documents
        self._threads = threading.Lock()
        self._processes = FileLock(folder.with_suffix(".lock"))
        self._schema = _schema()
        self._segments = Segments(folder, self._schema, FORMAT)
        self._index: tantivy.Index | None = None
        self._revision = -1
        self._retry_at = math.inf

    def follow(self, revision: int, *, surely: bool) -> None:
        """Bring the index up to the store's `revision`. If it cannot be written, it answers as it stands."""
        if self._is_due(revision):
            with self._threads:
                if self._is_due(revision):  # unless another thread has seen to it meanwhile
                    self._catch_up()

    def verify(self) -> None:
        """Read every file whole, which a single question has no time for."""
        with self._threads:
            self._catch_up(thoroughly=True)

    def size(self) -> int:
        return self._searcher().num_docs

    def frequencies(self, wanted: Iterable[str]) -> dict[str, int]:
        searcher = self._searcher()
        return {term: searcher.doc_freq("terms", term) for term in wanted}

    def within(self, genes: Collection[int], scope: str) -> Collection[int]:
        return self._run(Query.term_set_query(self._schema, "gene", list(genes)), len(genes) or 1, scope)

    def opening(self, document: str) -> int | None:
        first = self._searcher().search(self._term("document", document), 1, False, "gene", order=tantivy.Order.Asc)
        return next((cast(int, gene) for gene, _ in first.hits), None)

    def _best(self, wanted: Mapping[str, float], limit: int, scope: str | None) -> dict[int, float]:
        weighted = [Query.boost_query(self._term("terms", term), weight) for term, weight in wanted.items()]
        return self._run(Query.boolean_query([(Occur.Should, query) for query in weighted]), limit, scope)

    def _beginning_as(self, term: str, letters: int) -> list[str]:
        return [other for other, _ in self._searcher().terms_with_prefix("terms", term[:letters], limit=MOST_ALIKE)]

    def _superseding(self, names: list[str], document: str) -> int | None:
        if not any(self._searcher().doc_freq("supersedes", name) for name in names):
            return None
        naming = Query.term_set_query(self._schema, "supersedes", names)
        other = Query.boolean_query([(Occur.Must, naming), (Occur.MustNot, self._term("document", document))])
        return next(iter(self._run(other, 1, None)), None)

    def _run(self, query: Query, limit: int, scope: str | None) -> dict[int, float]:
        if scope:
            inside = Query.const_score_query(self._term("scopes", label(scope)), 0)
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
            full = any(os.strerror(code) in str(error) for code in (errno.ENOSPC, errno.EDQUOT))
            self.fault = StoreError(self._folder, f"the keyword index cannot be written: {error}", full=full)
            self._retry_at = time.monotonic() + RETRY_SECONDS
        self._index, self._revision = index, latest

    def _apply(self, index: tantivy.Index, since: int) -> None:
        writer = index.writer(WRITER_HEAP, num_threads=1)
        for document in self._documents.changes_since(since) if since else ():
            writer.delete_documents_by_term("document", document)
        for gene, origin in self._documents.genes_changed_since(since):
            entry = tantivy.Document(**fields(gene, origin))
            entry.add_integer("gene", gene.id)
            writer.add_document(entry)
        writer.commit()
        writer.wait_merging_threads()
        index.reload()


def _schema() -> tantivy.Schema:
    builder = tantivy.SchemaBuilder()
    builder.add_integer_field("gene", indexed=True, fast=True)
    builder.add_text_field("terms", tokenizer_name="whitespace", index_option="freq")
    for name in ("document", "scopes", "supersedes"):
        builder.add_text_field(name, tokenizer_name="raw", index_option="basic")
    return builder.build()
