"""Cutting a document's passages into genes."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from brain.core.documents import Passage
from brain.language.sentences import sentences

GENE_LENGTH = 1200  # characters
SHORT_PASSAGE = 200  # one shorter than this says little alone, and is joined to the next under the same heading


def cut(passages: Iterable[Passage]) -> Iterator[Passage]:
    for _, section in groupby(passages, key=lambda passage: passage.headings):
        for passage in _joined(section):
            yield from _split(passage)


def _joined(passages: Iterable[Passage]) -> Iterator[Passage]:
    held = None
    for passage in passages:
        held = replace(held, text=f"{held.text}\n{passage.text}") if held else passage
        if len(held.text) >= SHORT_PASSAGE:
            yield held
            held = None
    if held:
        yield held


def _split(passage: Passage) -> Iterator[Passage]:
    pieces = [
        (at, min(at + GENE_LENGTH, end))
        for start, end in sentences(passage.text)
        for at in range(start, end, GENE_LENGTH)
    ]
    first = 0
    for at, (_, end) in enumerate(pieces):
        if at + 1 == len(pieces) or pieces[at + 1][1] - pieces[first][0] > GENE_LENGTH:
            yield replace(passage, text=passage.text[pieces[first][0] : end])
            first = at + 1
