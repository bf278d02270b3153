"""Stored passages for a person to read: a document's in order, those that a search finds, and those around a quote."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from difflib import SequenceMatcher
from pathlib import PurePath

from sqlalchemy import func, select

from brain.core.documents import Gene
from brain.core.errors import InputError
from brain.core.question import Question
from brain.core.settings import Knowledge
from brain.knowledge.base import KnowledgeBase
from brain.knowledge.keywords import whole
from brain.language.folding import fold, is_han
from brain.language.query import Query, query_of
from brain.language.reading import read
from brain.language.terms import RUN, stem, terms
from brain.store.tables import documents, genes

Mark = tuple[int, int]
CANDIDATES = 20  # passages that are compared with a quote letter by letter
MOST_FOUND = 1000  # by one search, however far it is paged
SHORTEST_MATCH = 6  # characters; less than this in common with a longer quote is chance


@dataclass(frozen=True)
class Shown:
    id: int
    document: str
    title: str
    headings: Sequence[str]
    location: str | None
    text: str
    marks: Sequence[Mark] = ()  # where in the text the words of the search, or the quote, are
    words: Sequence[str] = ()  # those of the search that it has, in its headings too, as it writes them
    score: float | None = None


@dataclass(frozen=True)
class About:
    id: str
    title: str
    passages: int
    file: str  # its name, without any folder
    bytes: int | None  # of the original, if it is kept


class Passages:
    def __init__(self, knowledge: KnowledgeBase, settings: Knowledge) -> None:
        knowledge.catch_up()
        self._knowledge = knowledge
        self._settings = settings

    def about(self, document: str) -> About:
        size = select(func.count()).where(genes.c.document == document).scalar_subquery()
        query = select(documents.c.title, documents.c.origin, size.label("size")).where(documents.c.id == document)
        with self._knowledge.store.read() as connection:
            if not (row := connection.execute(query).first()):
                raise InputError(f"no document {document!r:.80}; it may have been removed", "document", "not_found")
        return About(document, row.title, row.size, PurePath(row.origin).name, self._knowledge.originals.size(document))

    def of(self, document: str, limit: int, offset: int) -> list[Shown]:
        query = select(genes.c.id).where(genes.c.document == document).order_by(genes.c.id).limit(limit).offset(offset)
        with self._knowledge.store.read() as connection:
            return self.numbered(list(connection.scalars(query)))

    def numbered(self, ids: Sequence[int], words: str = "") -> list[Shown]:
        """Those that are still stored, with the `words` marked."""
        query = self._query(words)
        return [_matched(gene, query) for gene in self._genes(ids)]

    def search(self, words: str, limit: int, offset: int, scope: str | None) -> list[Shown]:
        query = self._query(words)
        wanted = _sought(query) or dict.fromkeys(terms(fold(words)), 1.0)
        scores = self._knowledge.indexes.keywords.search(wanted, min(offset + limit, MOST_FOUND), scope)
        found = self._genes(list(scores)[offset:])
        return [replace(_matched(gene, query), score=round(scores[gene.id], 3)) for gene in found]

    def around(self, document: str, quote: str) -> tuple[int, list[Shown]]:
        """The passage that holds the quote, between its neighbours, and how many passages come before these."""
        scores = self._knowledge.indexes.keywords.search(dict.fromkeys(terms(fold(quote)), 1.0), CANDIDATES, document)
        held = {gene.id: _length(shared(gene.text, quote)) for gene in self._genes(scores) if gene.document == document}
        best = max(held, key=held.__getitem__, default=None)
        if best is None or 3 * held[best] < len(quote):
            raise InputError("the document has changed, and no longer says this", "quote", "not_found")
        with self._knowledge.store.read() as connection:
            before = connection.scalar(select(func.count()).where(genes.c.document == document, genes.c.id < best)) or 0
        offset = max(0, before - 1)
        near = self._genes([one.id for one in self.of(document, before - offset + 2, offset)])
        return offset, [_shown(gene, shared(gene.text, quote) if gene.id == best else ()) for gene in near]

    def _genes(self, ids: Iterable[int]) -> list[Gene]:
        found: Mapping[int, Gene] = self._knowledge.documents.genes(wanted := list(ids))
        return [found[number] for number in wanted if number in found]

    def _query(self, words: str) -> Query:
        return query_of(read(Question(words, datetime.now().astimezone())), self._settings)


def shared(text: str, quote: str) -> list[Mark]:
    """Where the text has the quote, which may have been shortened or put together from several places."""
    if (at := text.find(quote)) >= 0:
        return [(at, at + len(quote))]
    blocks = SequenceMatcher(None, text, quote, autojunk=False).get_matching_blocks()
    return [(block.a, block.a + block.size) for block in blocks if block.size >= min(SHORTEST_MATCH, len(quote))]


def _sought(query: Query) -> dict[str, float]:
    """A Chinese character counts alone only if it was asked alone, or half of all passages would match."""
    alone = query.words
    return {
        term: weight for term, weight in query.expanded().items() if len(term) > 1 or term in alone or not is_han(term)
    }


def _words_in(text: str, query: Query) -> list[Mark]:
    wanted = _sought(query)
    marks: list[Mark] = []
    for start, end in sorted((start, end) for term, start, end in _placed(fold(text)) if term in wanted):
        if marks and start <= marks[-1][1]:
            start, end = marks[-1][0], max(end, marks.pop()[1])
        marks.append((start, end))
    return marks


def _placed(folded: str) -> Iterator[tuple[str, int, int]]:
    for run in RUN.finditer(folded):
        if run[2]:
            yield stem(run[2]), *run.span()
        for width in (1, 2) if run[1] else ():
            yield from ((folded[at : at + width], at, at + width) for at in range(run.start(), run.end() - width + 1))


def _length(marks: Iterable[Mark]) -> int:
    return sum(end - start for start, end in marks)


def _matched(gene: Gene, query: Query) -> Shown:
    text = whole(gene)
    words = dict.fromkeys(text[start:end].lower() for start, end in _words_in(text, query))
    return replace(_shown(gene, _words_in(gene.text, query)), words=list(words))


def _shown(gene: Gene, marks: Sequence[Mark]) -> Shown:
    return Shown(gene.id, gene.document, gene.title, gene.headings, gene.location, gene.text, marks)
