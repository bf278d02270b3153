"""Tables as text: a line for each row, in which every value keeps its column's name."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from brain.knowledge.layout.blocks import Block, ems
from brain.language.folding import fold, language_of
from brain.language.lexicon import lexicon, words

LONGEST_NAME = 24  # ems
_VALUE = re.compile(r"(?!(?:19|20)\d\d\D{0,2}$|\d\d?月$)[-+±<>≤≥$¥€£]? ?\d")  # years and months often name columns
_DIGITS = re.compile(r"[\d.,]+")
_UNIT = re.compile(r"\s*\([^()]*\)$")


@dataclass(frozen=True, eq=False)
class Cell:
    """A merged cell is one object in several places. Equal neighbours are different objects."""

    text: str
    marked: bool = False  # as a header, or by being bold


@dataclass(frozen=True)
class Row:
    cells: Sequence[Cell]
    location: str | None

    @property
    def filled(self) -> list[Cell]:
        return [cell for cell in dict.fromkeys(self.cells) if cell.text]

    @property
    def marked(self) -> bool:
        return all(cell.marked for cell in self.filled)

    @property
    def texts(self) -> list[str]:
        return [cell.text for cell in self.filled]


def row_text(named: Sequence[tuple[str, str]]) -> str:
    signs = lexicon("layout", language_of("".join(name or value for name, value in named)))
    cells = [f"{name.rstrip(':： ')}{signs['names_value']}{value}" if name else value for name, value in named]
    return str(signs["between_cells"].join(cells))


def row_blocks(rows: Sequence[Row]) -> Iterator[Block]:
    rows = [row for row in rows if row.filled]
    proper = [row for row in rows if not _is_banner(row)]
    header = _header(proper)
    names, pairs = [row.texts for row in header], not header and all(len(row.filled) % 2 == 0 for row in proper[:1])
    pairs = pairs and not any(_VALUE.match(row.texts[0]) for row in proper if len(row.filled) > 2)
    for row in rows:
        if _is_banner(row):
            yield Block(row.texts[0], row.location)
        elif header and row.texts not in names:  # a header comes again on each page
            yield Block(row_text(list(_named(row, header))), row.location, "row")
        elif not header:
            yield Block(row_text(_paired(row, pairs)), row.location, "row")


def _is_banner(row: Row) -> bool:
    """A title, a note or the name of a group of rows: one cell from side to side."""
    return len(set(row.cells)) == 1


def _header(rows: Sequence[Row]) -> Sequence[Row]:
    if len(rows) < 2 or not _names_columns(rows[0], rows[1:]):
        return []
    depth = 1
    while depth < min(3, len(rows) - 1) and _is_subdivided(rows[depth - 1], rows[depth]):
        depth += 1
    return rows[:depth]


def _names_columns(first: Row, body: Sequence[Row]) -> bool:
    """Whether the first row is a header, as against the first fact of a form such as "Voltage | 220 V"."""
    cells = first.filled
    if first.marked and not body[-1].marked:
        return True
    if cells[0].marked and len(cells) % 2 == 0 and not first.marked:
        return False
    if any(cell.text[-1] in ":：。" or "：" in cell.text or ems(cell.text) > LONGEST_NAME for cell in cells):
        return False
    values = [cell for cell in cells if _VALUE.match(cell.text)]
    if len(first.cells) == 2:
        shapes = {_DIGITS.sub("0", row.cells[-1].text) for row in body}
        alike = len(body) > 1 and len(shapes) == 1 and "0" in shapes.pop()
        return not values and (alike or _is_column_word(cells[-1].text))
    return not values or (len(values) == len(cells) - 1 and (_is_column_word(cells[0].text) or not first.cells[0].text))


def _is_column_word(text: str) -> bool:
    name = _UNIT.sub("", fold(text)).lower()
    return any(
        name.split()[-1:] == [word] if word.isascii() else name.endswith(word)
        for word in words("layout", "column_words")
    )


def _is_subdivided(upper: Row, lower: Row) -> bool:
    """Whether a cell of the upper row spans several of the lower, which name its parts."""
    columns = list(zip(upper.cells, lower.cells, strict=False))
    spans = any(len({below for above, below in columns if above is cell and below.text}) > 1 for cell in upper.filled)
    return spans and (lower.marked or not lower.cells[0].text or any(above is below for above, below in columns))


def _named(row: Row, header: Sequence[Row]) -> Iterator[tuple[str, str]]:
    for cell, places in groupby(enumerate(row.cells), key=lambda place: place[1]):
        if cell.text:
            columns = [column for column, _ in places]
            levels = [dict.fromkeys(level.cells[at] for at in columns if at < len(level.cells)) for level in header]
            names = ["/".join(above.text for above in level if above.text) for level in levels]
            yield " ".join(dict.fromkeys(filter(None, names))), cell.text


def _paired(row: Row, form: bool) -> list[tuple[str, str]]:
    """In a form, labels and values alternate."""
    texts = [cell.text for cell in dict.fromkeys(row.cells)]
    if form and len(texts) % 2 == 0 and not any(_VALUE.match(label) for label in texts[2::2]):
        return [
            (name, value) if value else ("", name)
            for name, value in zip(texts[::2], texts[1::2], strict=True)
            if name or value
        ]
    return [("", text) for text in row.texts]
