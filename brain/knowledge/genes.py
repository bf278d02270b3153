"""Cutting a document's passages into genes."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from brain.core.documents import Document, Passage, Role
from brain.knowledge.roles import has_steps, role_of
from brain.language.sentences import sentences

GENE_LENGTH = 1200  # characters
STEPS_LENGTH = 6000  # half a procedure is worse than none, so steps are kept together for longer
SHORT_PASSAGE = 200  # one shorter than this says little alone, and is joined to the next under the same heading
_LEAD = re.compile(rf".{{1,{SHORT_PASSAGE}}}?(?:\n|; |；)")
_LAST_PAUSE = re.compile(r".+[\s，；、,;]", re.DOTALL)


@dataclass(frozen=True)
class CutGene:
    text: str
    headings: list[str]
    location: str | None
    role: Role


@dataclass(frozen=True)
class CutDocument:
    """A document as it is stored and exported."""

    id: str | None
    title: str
    domain: str | None
    supersedes: list[str]
    genes: list[CutGene]


def cut(document: Document) -> CutDocument:
    parts = (part for passage in _joined(document.passages) for part in _split(passage))
    genes = [CutGene(part.text, list(part.headings), part.location, role_of(part)) for part in parts]
    return CutDocument(document.id, document.title, document.domain, list(document.supersedes), genes)


def fits(text: str) -> bool:
    """Whether the text can be one gene."""
    return len(text) <= GENE_LENGTH or (len(text) <= STEPS_LENGTH and has_steps(text))


def _joined(passages: Iterable[Passage]) -> Iterator[Passage]:
    held = None
    for passage in passages:
        if not (text := passage.text.strip()):
            continue
        if held and _belong_together(held, passage):
            held = replace(held, text=f"{held.text}\n{text}")
        else:
            yield from [held] if held else []
            held = passage if text == passage.text else replace(passage, text=text)
    yield from [held] if held else []


def _belong_together(first: Passage, second: Passage) -> bool:
    if first.alone or second.alone or len(first.text) >= SHORT_PASSAGE or first.headings != second.headings:
        return False
    # A reader finds a quote a few lines on, but not on another page.
    return first.location == second.location or (first.location or "").startswith(("line ", "paragraph "))


def _split(passage: Passage) -> Iterator[Passage]:
    text = passage.text
    if fits(text):
        yield passage
        return
    # Each part of a list keeps the lead, and each part of a row the cell that names it.
    lead = found[0] if passage.alone and (found := _LEAD.match(text)) else ""
    text = text[len(lead) :]
    pieces = [piece for start, end in sentences(text) for piece in _bounded(text, start, end)]
    first = 0
    for at, (_, end) in enumerate(pieces):
        if at + 1 == len(pieces) or pieces[at + 1][1] - pieces[first][0] > GENE_LENGTH:
            yield replace(passage, text=lead + text[pieces[first][0] : end].rstrip())
            first = at + 1


def _bounded(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    while end - start > GENE_LENGTH:
        pause = _LAST_PAUSE.match(text, start + GENE_LENGTH // 2, start + GENE_LENGTH)
        yield start, (start := pause.end() if pause else start + GENE_LENGTH)
    yield start, end
