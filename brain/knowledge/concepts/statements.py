"""A gene as the statements that can be cited from it: sentences, list items, or a table's row."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from brain.core.answer import Source
from brain.core.documents import Gene
from brain.knowledge.layout.markers import marker_of
from brain.language.folding import fold
from brain.language.query import comparable
from brain.language.sentences import sentences
from brain.language.terms import codes

_CELL = re.compile(r"([^:;\n]{1,40}): ?(.+?)(?:; ?(?=[^:;\n]{1,40}:)|\Z)")  # as the loaders write a row


def terms_in(folded: str) -> frozenset[str]:
    return comparable(folded).union(codes(folded))


@dataclass(frozen=True, eq=False)
class Statement:
    gene: Gene
    start: int
    end: int
    lead: str = ""  # folded: for an item, the line that brings in its list
    is_item: bool = False

    @property
    def key(self) -> tuple[int, int]:
        """Which statement this is, and its place in reading order."""
        return self.gene.id, self.start

    @property
    def text(self) -> str:
        return self.gene.text[self.start : self.end]

    @cached_property
    def folded(self) -> str:
        return fold(self.text)

    @cached_property
    def title(self) -> str:
        """Folded. A file's name is often its title, and its first heading then says what it is about."""
        first, *below = [*self.gene.headings] or [""]
        return fold(f"{self.gene.title}\n{first}" if below or codes(fold(first)) else self.gene.title)

    @cached_property
    def heading(self) -> str:
        """The nearest heading, folded and without its number."""
        return _unmarked(fold(self.gene.headings[-1] if self.gene.headings else self.gene.title))

    @cached_property
    def setting(self) -> str:
        """All that stands above it, folded: title, headings and lead."""
        return "\n".join([*map(fold, [self.gene.title, *self.gene.headings]), self.lead])

    @cached_property
    def preceding(self) -> str:
        """Folded: what its paragraph has said before it."""
        return fold(self.gene.text[: self.start].rpartition("\n")[2])

    @cached_property
    def cells(self) -> list[tuple[str, str]]:
        """Each label with its value, if this is a table's row."""
        return _cells(self.folded)

    @property
    def source(self) -> Source:
        title = " › ".join(dict.fromkeys(filter(None, [self.gene.title, *self.gene.headings])))
        return Source(self.gene.document, title, self.text, self.gene.location)


def statements(gene: Gene) -> Sequence[Statement]:
    return _statements(replace(gene, headings=tuple(gene.headings), supersedes=tuple(gene.supersedes)))


def whole_list(item: Statement) -> Statement:
    """The list that an item is part of, as one statement."""
    items = [other for other in statements(item.gene) if other.is_item and other.lead == item.lead]
    return Statement(item.gene, item.gene.text.rfind("\n", 0, items[0].start) + 1, items[-1].end, item.lead)


@lru_cache(maxsize=1024)
def _statements(gene: Gene) -> list[Statement]:
    if _cells(fold(gene.text)):
        return [Statement(gene, 0, len(gene.text))]
    found, lead = [], ""
    for start, line in _lines(gene.text):
        if (marker := marker_of(line)) and marker.kind == "item":
            found.append(Statement(gene, start + len(line) - len(_unmarked(line)), start + len(line), lead, True))
        else:
            found += (Statement(gene, start + first, start + last) for first, last in sentences(line))
            lead = found[-1].folded
    return found


def _lines(text: str) -> Iterator[tuple[int, str]]:
    return ((line.start(), line[0].rstrip()) for line in re.finditer(r"\S.*", text))


def _unmarked(line: str) -> str:
    marker = marker_of(line)
    return line[len(marker.text) :].lstrip() if marker else line


def _cells(folded: str) -> list[tuple[str, str]]:
    cells = [] if "\n" in folded or not _CELL.match(folded) else _CELL.findall(folded)
    return cells if len(cells) > 1 else []
