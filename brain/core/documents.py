"""Documents, from the file that a loader reads to the gene that retrieval finds."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

Role = Literal["definition", "causal", "property", "procedure", "comparison"]


@dataclass(frozen=True)
class Passage:
    """A stretch of a document. `headings` is the path of headings above it; `location` is its page, row or line."""

    text: str
    headings: Sequence[str] = ()
    location: str | None = None
    alone: bool = False  # a list or a table's row, which is never joined to its neighbours


@dataclass(frozen=True)
class Document:
    """What a loader yields. Without an `id`, the document is named after its file."""

    title: str
    passages: Sequence[Passage]
    id: str | None = None
    domain: str | None = None
    supersedes: Sequence[str] = ()  # the ids, titles or file names of the documents that this one replaces
    warnings: Sequence[str] = ()  # what could not be read; the file is then read again at the next `brain add`


@dataclass(frozen=True)
class Loader:
    """Reads files with the given lower-case suffixes, and raises BrainError for one that it cannot."""

    suffixes: Sequence[str]
    load: Callable[[Path], Iterable[Document]]


@dataclass(frozen=True)
class Gene:
    """A stored passage, short enough to be ranked as a whole."""

    id: int
    document: str
    title: str
    text: str
    headings: Sequence[str] = ()
    location: str | None = None
    domain: str | None = None
    role: Role = "property"
    pooled: bool = False  # from a genepool/ folder, as against added by the user
    supersedes: Sequence[str] = ()


@dataclass(frozen=True)
class Hit:
    gene: Gene
    score: float
