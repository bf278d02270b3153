"""Text with its place on a page, and the order in which to read it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from brain.knowledge.layout.blocks import is_wide
from brain.knowledge.layout.grids import Cell
from brain.knowledge.layout.lines import NARROWEST

WIDEST_GUTTER = 7  # ems


@dataclass(frozen=True, eq=False)
class Piece:
    """A run of text on one line, or a whole table. Distances are from the top left of the page."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    size: float
    bold: bool = False
    table: Sequence[Sequence[Cell]] = ()


@dataclass(frozen=True)
class Page:
    location: str | None
    height: float
    pieces: Sequence[Piece]


def rows_of(pieces: Sequence[Piece]) -> list[list[Piece]]:
    """The pieces that stand side by side, from top to bottom. A table is a row by itself."""
    rows: list[list[Piece]] = []
    for piece in sorted(pieces, key=lambda piece: piece.top):
        first = rows[-1][0] if rows else None
        if first and not (first.table or piece.table) and first.bottom - piece.top > min(first.size, piece.size) / 2:
            rows[-1].append(piece)
        else:
            rows.append([piece])
    return [sorted(row, key=lambda piece: piece.left) for row in rows]


def joined(row: Sequence[Piece]) -> Piece:
    text = row[0].text
    for at, piece in enumerate(row[1:]):
        space = 0.8 if is_wide(text[-1]) and is_wide(piece.text[0]) else 0.15
        text += (" " if piece.left - row[at].right > space * piece.size else "") + piece.text
    main = max(row, key=lambda piece: len(piece.text))
    return Piece(text, row[0].left, main.top, row[-1].right, main.bottom, main.size, all(piece.bold for piece in row))


def columns(pieces: Sequence[Piece]) -> Iterator[Sequence[Piece]]:
    """Stretches to read from top to bottom. Text across the page, such as a title, parts the columns around it."""
    if (gutter := _gutter(pieces)) is None:
        yield pieces
        return
    held: list[Piece] = []
    for crosses, rows in groupby(rows_of(pieces), key=lambda row: any(p.left < gutter < p.right for p in row)):
        band = [piece for row in rows for piece in row]
        left, right = [p for p in band if p.right <= gutter], [p for p in band if p.right > gutter]
        if crosses or not right or not _is_prose(left, gutter):
            held += band
            continue
        yield from [held, left] if held else [left]
        yield from columns(right)
        held = []
    if held:
        yield held


def _gutter(pieces: Sequence[Piece]) -> float | None:
    """Just left of where several long lines start, well into the page."""
    edge = min((piece.left for piece in pieces), default=0)
    starts = Counter(
        round(piece.left / piece.size) * piece.size - piece.size / 2
        for piece in pieces
        if not piece.table and min(piece.left - edge, piece.right - piece.left) >= NARROWEST * piece.size
    )
    common = [start for start, count in starts.items() if count >= max(2, max(starts.values()) / 3)]
    return min(common, default=None)


def _is_prose(pieces: Sequence[Piece], gutter: float) -> bool:
    """As against the first cells of a table's rows, which are short or ragged."""
    margin = max((piece.right for piece in pieces), default=0)
    full = [p for p in pieces if p.right - p.left >= NARROWEST * p.size and margin - p.right < 4 * p.size]
    return len(full) >= max(2, len(pieces) / 3) and gutter - margin < WIDEST_GUTTER * full[0].size
