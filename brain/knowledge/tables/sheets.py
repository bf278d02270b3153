"""Finding the table in a sheet as people save it: under titles, above totals, with a header in two rows."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice
from pathlib import Path

from brain.core.errors import FileError
from brain.knowledge.tables.cells import READERS, SPELLINGS, Cell, Spelling, blanks, read_date, read_number
from brain.knowledge.tables.grids import Grid, Row, read_grids
from brain.language.folding import fold, is_han
from brain.language.lexicon import words

SHEET_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")
HEAD_ROWS = 50  # the header is looked for among this many
MOST_COLUMNS = 1000
_SPACE = " \0\t\r\n\u00a0\u3000\u200b\ufeff"


@dataclass(frozen=True)
class Sheet:
    """`name` is the tab's, and empty for a CSV file. `titles` are the lines above the header."""

    path: Path
    name: str
    titles: list[str]
    columns: list[str]
    _grid: Grid
    _header: list[Row]

    def rows(self) -> Iterator[Row]:
        """Each record's row number and its cells as written. Blank rows, totals and footnotes are left out."""
        width, repeats = len(self.columns), [cells for _, cells in self._header]
        held: list[Row] = []  # rows that are a footer if no record follows them
        last = self._header[-1][0]
        for number, cells in _filled(self._grid):
            if number <= self._header[-1][0] or cells in repeats or (width > 1 and blanks().issuperset(cells)):
                continue
            apart, last = number > last + 1, number
            if len(cells) > width:
                cause = (
                    f"{len(cells)} cells under {width} headings; name every column, and quote any separator in a cell"
                )
                raise FileError(self.path, cause, number)
            cells += [""] * (width - len(cells))
            if _is_total(cells):
                held += [] if "" in cells or _label(cells) not in words("sheets", "also_names") else [(number, cells)]
                last = -1
            elif "" in cells and _is_note(cells, apart or bool(held)):
                held.append((number, cells))
            else:
                yield from held
                yield number, cells
                held = []

    def lines(self) -> Iterator[Row]:
        """Every row under the header, totals and footnotes too, with merged cells repeated: for reading as text."""
        width, repeats = len(self.columns), [cells for _, cells in self._header]
        for (number, plain), (_, cells) in zip(self._grid.rows(False), self._grid.rows(True), strict=True):
            if number > self._header[-1][0] and (own := _trimmed(plain)) and own not in repeats:
                cells = own if sum(map(bool, own)) == 1 else _trimmed(cells)  # a footnote across the sheet is said once
                last = " ".join(cells[width - 1 :])
                yield number, [*cells[: width - 1], *[""] * (width - 1 - len(cells)), last]

    @property
    def full_columns(self) -> list[str]:
        """The column names, each with the heading that it stands under."""
        return _names([cells for _, cells in self._header], len(self.columns), grouped=True)

    def spellings(self) -> list[Spelling]:
        """How each column is written, settled by reading all of it."""
        columns = [Spelling() for _ in self.columns]
        for number, cells in self.rows():
            for column, text in zip(columns, cells, strict=True):
                column.see(number, text)
        settled = {column.possible[0] for column in columns if len(column.possible) == 1}
        for name, column in zip(self.columns, columns, strict=True):
            if not column.filled:
                column.possible = []
            elif column.serial and fold(name).lower().endswith(tuple(words("sheets", "date_endings"))):
                column.possible = ["serial"]
            elif len(column.possible) > 1 and column.doubt:
                column.possible = [self._settle(name, column.possible, settled, *column.doubt)]
        return columns

    def records(self, spellings: list[Spelling]) -> Iterator[list[Cell]]:
        """The rows with numbers as numbers, dates in ISO 8601, and None for an empty cell."""
        readers = [READERS[column.possible[0]] if column.possible else None for column in spellings]
        for _, cells in self.rows():
            yield [(read(text) if read else text) if text else None for read, text in zip(readers, cells, strict=True)]

    def _settle(self, column: str, possible: list[str], settled: set[str], line: int, text: str) -> str:
        """A column that fits two spellings follows the other columns. Failing that, it is not guessed at."""
        if len(shown := settled.intersection(possible)) == 1:
            return shown.pop()
        if "point" in possible and (self._grid.separator != ";" or "," not in text):
            return "point"
        one, other = (SPELLINGS[name](text) for name in possible[:2])
        raise FileError(self.path, f"`{text}` under `{column}` may be {one} or {other}; write it as one of these", line)


def read_sheets(path: Path) -> list[Sheet]:
    """The tables in a CSV file or a workbook. Hidden and empty tabs are passed over."""
    try:
        return [sheet for grid in read_grids(path) if (sheet := _lay_out(path, grid))]
    except OSError as error:
        raise FileError(path, error.strerror or "cannot be read") from error


def _filled(grid: Grid) -> Iterator[Row]:
    return ((number, cells) for number, raw in grid.rows(False) if (cells := _trimmed(raw)))


def _trimmed(raw: list[str]) -> list[str]:
    cells = [cell.strip(_SPACE) for cell in raw]
    while cells and not cells[-1]:
        cells.pop()
    # ="007" is how exporters keep Excel from dropping the zeros.
    return [cell[2:-1] if cell[:2] == '="' and cell[-1] == '"' else cell for cell in cells]


def _lay_out(path: Path, grid: Grid) -> Sheet | None:
    if not (head := list(islice(_filled(grid), HEAD_ROWS))):
        return None
    counts = Counter(sum(map(bool, cells)) for _, cells in head)
    usual = max(counts, key=lambda count: (counts[count] * count, count))
    at = next((at for at in range(len(head)) if _is_header(head[at:], usual)), 0)
    header = head[at : at + 2] if _spans_two_rows(head[at:]) else head[at : at + 1]
    if len(head) > at + 2 and _holds_units(head[at + 1][1]):
        header = head[at : at + 2]
    if any(_is_datum(cell) and not re.fullmatch(r"\d{1,4}", cell) for cell in header[0][1][:1]) or all(
        _is_datum(cell) for cell in header[0][1]
    ):
        raise FileError(path, "this row holds data where the column names should be; add a header row", header[0][0])
    width = max(len(cells) for _, cells in (header if grid.separator else head[at:]))
    if width > MOST_COLUMNS:
        raise FileError(path, f"more than {MOST_COLUMNS} columns", header[0][0])
    titles = [" ".join(filter(None, cells)) for _, cells in head[:at]]
    return Sheet(path, grid.name, titles, _names([cells for _, cells in header], width), grid, header)


def _is_header(rows: list[Row], usual: int) -> bool:
    filled = [cell for cell in rows[0][1] if cell]
    if filled[0].startswith("#") and len(filled) < usual:
        return False
    if len(filled) < usual and any(":" in fold(cell) or _is_datum(cell) for cell in filled):  # 制表人：…
        return False
    return 2 * len(filled) > usual or (len(filled) > 1 and _spans_two_rows(rows) and len(rows[1][1]) >= usual)


def _holds_units(cells: list[str]) -> bool:
    units = {*words("sheets", "currencies"), *words("sheets", "units")}
    stated = {fold(cell).strip("()[]") for cell in cells} - blanks()
    return bool(stated) and stated <= units


def _spans_two_rows(rows: list[Row]) -> bool:
    """Whether the second row names the columns under the first row's merged cells."""
    if len(rows) < 3:
        return False
    top, second = rows[0][1], rows[1][1]
    top = top + [""] * (len(second) - len(top))
    gaps = [at for at in range(1, len(second)) if second[at] and second[at - 1] and top[at] in ("", top[at - 1])]
    if not gaps or not any(top[: gaps[-1]]) or any(map(_is_datum, second)):
        return False
    return any(map(_is_datum, rows[2][1])) or "" in second or second[0] == top[0]


def _names(header: list[list[str]], width: int, *, grouped: bool = False) -> list[str]:
    top, bottom = (cells + [""] * (width - len(cells)) for cells in (header[0], header[-1]))
    if len(header) > 1 and _holds_units(bottom):
        top = bottom = [
            f"{name} ({unit.strip('()[]（）')})" if unit not in blanks() else name
            for name, unit in zip(top, bottom, strict=True)
        ]
    names: list[str] = []
    group = ""
    for at, (upper, lower) in enumerate(zip(top, bottom, strict=True)):
        group = upper or (group if lower else "")
        name = lower or group
        if group not in ("", name) and (grouped or bottom.count(lower) > 1):
            name = group + ("" if is_han(lower) else " ") + lower
        name = re.sub(r"(?<=[^\0-~]) (?=[^\0-~])", "", " ".join(name.split())) or f"column_{at + 1}"
        while name.lower() in map(str.lower, names):
            name += f"_{at + 1}"
        names.append(name)
    return names


def _is_datum(text: str) -> bool:
    return any(read(text) is not None for read in SPELLINGS.values())


def _label(cells: list[str]) -> str:
    return fold(next(filter(None, cells))).lower().replace(" ", "").rstrip(":")


@cache
def _total_pattern() -> re.Pattern[str]:
    endings = "|".join(words("sheets", "total_endings"))
    return re.compile("|".join([*(word.replace(" ", "") for word in words("sheets", "totals")), f".*(?:{endings})"]))


def _is_total(cells: list[str]) -> bool:
    if not _total_pattern().fullmatch(_label(cells)):
        return False
    rest = [cell for cell in cells if cell.lower() not in blanks()][1:]
    return len(cells) > 1 and all(_is_datum(cell) and read_date(cell) is None for cell in rest)


def _is_note(cells: list[str], apart: bool) -> bool:
    filled = [cell for cell in cells if cell]
    if read_number(filled[0]) is not None:
        return False
    marked = _label(cells).startswith(tuple(word.replace(" ", "") for word in words("sheets", "notes")))
    return marked or (apart and len(cells) > 2 and (len(filled) == 1 or ":" in _label(cells)))
