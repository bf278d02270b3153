"""Printed pages, from a PDF or from OCR, as blocks: in reading order, without what is repeated on every page."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from math import inf

from brain.knowledge.layout.blocks import Block, is_stopped
from brain.knowledge.layout.grids import Row, row_blocks
from brain.knowledge.layout.lines import Line, margin_of, paragraphs
from brain.knowledge.layout.markers import is_page_number
from brain.knowledge.layout.pieces import Page, Piece, columns, joined, rows_of
from brain.knowledge.layout.unruled import with_tables

EDGE = 0.15  # the share of a page's height, at top and bottom, in which running heads lie
LARGER = 1.12  # type this much larger than the body's is a heading's
_ROMAN = re.compile(r"^[ivx]+ | [ivx]+$")  # as the pages of a preface are numbered
_COUNTER = re.compile(r"(?<![A-Za-z\d.])(?<![A-Za-z]-)\d{1,4}(?![A-Za-z\d.])")


def blocks(pages: Sequence[Page]) -> Iterator[Block]:
    sizes: Counter[float] = Counter()
    for piece in (piece for page in pages for piece in page.pieces):
        sizes[piece.size] += len(piece.text)
    body = max(sizes, key=sizes.__getitem__, default=1)
    running = _running(pages, body)
    flow: list[Line | list[Row]] = []
    notes: list[Line | list[Row]] = []  # held until the section ends, so that they do not cut a sentence or a list
    for page in pages:
        for column in columns([piece for piece in page.pieces if piece not in running]):
            text, footnotes = _footnotes_apart(column, page, body)
            for at, part in enumerate(_parts(text, page.location, body)):
                if isinstance(part, Line) and part.block.kind == "heading":
                    flow += notes
                    notes = []
                last = flow[-1] if flow and at == 0 else None
                if isinstance(last, list) and isinstance(part, list) and _continues(last, part):
                    last += part
                else:
                    flow.append(part)
            notes += _parts(footnotes, page.location, body)
    lines = []
    for part in flow + notes:
        lines += [part] if isinstance(part, Line) else [Line(row, 0, 0, apart=True) for row in row_blocks(part)]
    return paragraphs(lines)


def _footnotes_apart(column: Sequence[Piece], page: Page, body: float) -> tuple[list[Piece], list[Piece]]:
    """Footnotes are the small type at the foot, from the first number on."""
    floor = max((piece.bottom for piece in column if piece.table or piece.size > 0.95 * body), default=page.height)
    marks = [piece.top for piece in column if piece.top > floor and piece.text[0].isdigit()]
    start = min(marks, default=inf)
    return [piece for piece in column if piece.bottom <= start], [piece for piece in column if piece.bottom > start]


def _running(pages: Sequence[Page], body: float) -> set[Piece]:
    """Page numbers, and lines that recur at the edge of the page, unchanged or counting with the pages."""
    found: set[Piece] = set()
    alike: dict[object, dict[int, list[Piece]]] = defaultdict(dict)
    for number, page in enumerate(pages):
        for at_top, row in _edge_rows(page, body):
            text = joined(row).text
            if is_page_number(text):
                found.update(row)
            alike[at_top, _ROMAN.sub("", text)][number] = row
            for counter in _COUNTER.finditer(text) if row[0].size < body * LARGER else ():
                alike[at_top, text[: counter.start()], int(counter[0]) - number, text[counter.end() :]][number] = row
    for rows in alike.values():
        if len(rows) >= (2 if len(pages) <= 5 else 3):
            # Large type is a title, which the first page keeps.
            repeated = list(rows.values())
            found.update(piece for row in repeated[repeated[0][0].size >= body * LARGER :] for piece in row)
    return found


def _edge_rows(page: Page, body: float) -> Iterator[tuple[bool, list[Piece]]]:
    """The rows at the top and bottom that a clear space parts from the rest."""
    rows = rows_of(page.pieces)
    for at_top, inwards in ((True, rows), (False, rows[::-1])):
        parted = 0
        for at, row in enumerate(inwards[:3]):
            if row[0].table or (row[0].top if at_top else page.height - row[0].bottom) > EDGE * page.height:
                break
            inner = inwards[at + 1][0] if at + 1 < len(inwards) else None
            if not inner or max(inner.top - row[0].bottom, row[0].top - inner.bottom) > 0.9 * row[0].size:
                parted = at + 1
            if row[0].size >= body * LARGER:  # what follows a heading is the body
                break
        yield from ((at_top, row) for row in inwards[:parted])


def _parts(column: Sequence[Piece], location: str | None, body: float) -> Iterator[Line | list[Row]]:
    pieces = list(with_tables(rows_of(column)))
    lines = [piece for piece in pieces if not piece.table]
    left = min((line.left for line in lines), default=0)
    margin = margin_of([line.right - left for line in lines])
    # The usual space between lines is the least that is common.
    gaps = sorted(below.top - above.bottom for above, below in pairwise(lines) if not is_stopped(above.text))
    leading = min(gaps[len(gaps) // 4], 1.6 * body) if gaps else 0
    for at, piece in enumerate(pieces):
        if piece.table:
            yield [Row(cells, location) for cells in piece.table]
            continue
        block = Block(piece.text, location, indent=(piece.left - left) / body, prominent=piece.bold)
        if piece.size >= body * LARGER and (piece.text[-1] in "?？" or not is_stopped(piece.text)):
            block = replace(block, kind="heading", level=-piece.size)
        apart = at > 0 and piece.top - pieces[at - 1].bottom > max(leading, 0.2 * piece.size) + 0.35 * piece.size
        yield Line(block, (piece.right - left) / piece.size, margin / piece.size, apart)


def _continues(table: Sequence[Row], rest: Sequence[Row]) -> bool:
    """Whether a table at the top of a page is the one from the foot of the last."""
    if len(table[-1].cells) != len(rest[0].cells):
        return False
    return not rest[0].marked or any(row.texts == rest[0].texts for row in table[:3])
