"""Tables that have no lines between their columns, and are known only by their alignment."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from brain.knowledge.layout.grids import Cell
from brain.knowledge.layout.lines import LEADER, glued
from brain.knowledge.layout.markers import marker_of
from brain.knowledge.layout.pieces import Piece, joined

CELL_GAP = 1.0  # ems between cells, at least
ROW_GAP = 3.0  # ems between rows, at most
WRAP_GAP = 0.6  # ems between the lines of one cell, at most


def with_tables(rows: Sequence[Sequence[Piece]]) -> Iterator[Piece]:
    """A piece for each line, but one for all the lines of a table."""
    lines = [_cells(row) for row in rows]
    at = 0
    while at < len(lines):
        table, used = _table(lines[at:]) if len(lines[at]) > 1 else ([], 0)
        if len(table) > 1:
            yield replace(joined(lines[at]), text="", bottom=lines[at + used - 1][0].bottom, table=table)
        else:
            yield lines[at][0] if lines[at][0].table else joined(lines[at])
        at += used if len(table) > 1 else 1


def _cells(row: Sequence[Piece]) -> list[Piece]:
    marker = marker_of(f"{row[0].text} A")
    numbered = len(row) == 2 and marker is not None and marker.text.strip() == row[0].text and marker.kind != "bare"
    cells = [row[0]]
    for piece in row[1:]:
        if numbered or piece.left - cells[-1].right < CELL_GAP * piece.size:
            cells[-1] = joined([cells[-1], piece])
        else:
            cells.append(piece)
    return [joined(cells)] if len(cells) > 1 and LEADER.search(joined(cells).text) else cells


def _table(lines: Sequence[Sequence[Piece]]) -> tuple[list[list[Cell]], int]:
    """The table whose first row is the first line, and how many lines it takes."""
    spans = [(cell.left, cell.right) for cell in lines[0]]
    rows, used = [{at: [cell] for at, cell in enumerate(lines[0])}], 1
    for above, line, below in zip(lines, lines[1:], [*lines[2:], ()], strict=False):
        gap, places = (line[0].top - above[0].bottom) / line[0].size, _places(line, spans)
        if line[0].table or gap > ROW_GAP or not places or (places == [0] and (len(below) < 2 or gap > WRAP_GAP)):
            break
        # A number does not wrap, so one under another starts a row.
        numbers = any(
            cell.text[0].isdigit() and rows[-1][at][0].text[0].isdigit()
            for at, cell in zip(places, line, strict=True)
            if at in rows[-1]
        )
        if gap > WRAP_GAP or numbers or (places[0] == 0 and len(places) > 1):
            rows.append({})
        for at, cell in zip(places, line, strict=True):
            rows[-1].setdefault(at, []).append(cell)
            spans[at] = min(spans[at][0], cell.left), max(spans[at][1], cell.right)
        used += 1
    return [[_cell(row.get(at, [])) for at in range(len(spans))] for row in rows], used


def _places(line: Sequence[Piece], spans: Sequence[tuple[float, float]]) -> list[int]:
    """The column of each cell, or nothing if the line does not keep to the columns."""
    places = []
    for cell in line:
        distances = [max(left - cell.right, cell.left - right) for left, right in spans]
        if sum(distance < 0 for distance in distances) > 1:
            return []
        places.append(distances.index(min(distances)))
    return places if len(set(places)) == len(places) else []


def _cell(lines: Sequence[Piece]) -> Cell:
    return Cell(glued([line.text for line in lines]), bool(lines) and lines[0].bold)
