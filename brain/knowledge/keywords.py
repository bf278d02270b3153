"""What a keyword index does: BM25 over our own terms, following the store's change log."""

import math
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches
from pathlib import PurePath, PurePosixPath
from typing import Any

from brain.core.documents import Gene
from brain.core.errors import StoreError
from brain.language.folding import fold
from brain.language.terms import codes, terms

FORMAT = 1  # a change to the terms or the schema raises this, and old indexes are rebuilt
SMALLEST_CORPUS = 500  # a smaller one is taken to be this large, or every word of a single document would seem common
MOST_POSTINGS = 400_000  # read for one query; the commonest terms, which cost most and say least, are left out first
MOST_ALIKE = 50  # words that a misspelt one is compared with


class Keywords(ABC):
    """`embedded.KeywordIndex` keeps it on this machine, and `opensearch.SharedIndex` on a cluster."""

    fault: StoreError | None = None  # why it is behind the store, if it answers all the same

    def search(self, wanted: Mapping[str, float], limit: int, scope: str | None) -> dict[int, float]:
        """The best genes' scores, by id, for terms with their weights."""
        counts = {term: count for term, count in self.frequencies(wanted).items() if count}
        chosen: dict[str, float] = {}
        postings = 0
        for term in sorted(counts, key=counts.__getitem__):
            postings += counts[term]
            if chosen and postings > MOST_POSTINGS:
                break
            chosen[term] = wanted[term]
        return self._best(chosen, limit, scope) if chosen else {}

    def rarity(self, wanted: Iterable[str]) -> dict[str, float]:
        """Inverse document frequency in Lucene's form, as a share of its maximum: 1 for a term that is nowhere."""
        size = max(self.size(), SMALLEST_CORPUS)
        counts = {term: min(n, size) for term, n in self.frequencies(wanted).items()}
        return {term: math.log((size + 1) / (n + 0.5)) / math.log((size + 1) / 0.5) for term, n in counts.items()}

    def kin(self, term: str, letters: int) -> list[str]:
        """For a word that is nowhere, perhaps misspelt, the indexed ones most like it among those that begin alike."""
        if len(term) < letters or not term.isalpha() or self.frequencies([term])[term]:
            return []
        return get_close_matches(term, self._beginning_as(term, letters), n=2, cutoff=0.75)

    def successor(self, gene: Gene) -> int | None:
        """A gene of a document that supersedes this one's."""
        file = PurePosixPath(gene.document)
        names = [label(name) for name in (gene.document, gene.title, file.name, file.stem) if name]
        return self._superseding(names, gene.document)

    @property
    def outage(self) -> StoreError | None:
        """Why it is out of reach, if it is."""
        return None

    def verify(self) -> None:  # noqa: B027
        """Look for damage more thoroughly than a single question has time to."""

    def close(self) -> None: ...  # noqa: B027

    @abstractmethod
    def follow(self, revision: int, *, surely: bool) -> None:
        """Bring the index up to the store's `revision`. Unless `surely`, it may leave that to one who is at it."""

    @abstractmethod
    def size(self) -> int:
        """How many genes there are."""

    @abstractmethod
    def frequencies(self, wanted: Iterable[str]) -> dict[str, int]:
        """How many genes have each term."""

    @abstractmethod
    def within(self, genes: Collection[int], scope: str) -> Collection[int]:
        """Those of the genes that belong to a scope."""

    @abstractmethod
    def opening(self, document: str) -> int | None:
        """A document's first gene."""

    @abstractmethod
    def _best(self, wanted: Mapping[str, float], limit: int, scope: str | None) -> dict[int, float]: ...

    @abstractmethod
    def _beginning_as(self, term: str, letters: int) -> list[str]: ...

    @abstractmethod
    def _superseding(self, names: list[str], document: str) -> int | None: ...


def whole(gene: Gene) -> str:
    """A gene as it is indexed: under its title and headings."""
    return "\n".join([gene.title, *gene.headings, gene.text])


def fields(gene: Gene, origin: str) -> dict[str, Any]:
    """What an index holds of a gene, beside its id."""
    file, folded = PurePath(origin), fold(whole(gene))
    return {
        "document": gene.document,
        "scopes": list(map(label, {gene.document, gene.title, gene.domain or "", file.name, file.stem})),
        "supersedes": list(map(label, gene.supersedes)),
        "terms": " ".join(terms(folded) + codes(folded)),
    }


def label(name: str) -> str:
    return fold(name).strip().lower()
