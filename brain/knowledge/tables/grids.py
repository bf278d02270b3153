"""The cells of a CSV file or a workbook, row by row and as they were saved."""

import csv
import re
import zipfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from datetime import date, datetime, time
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any
from warnings import catch_warnings

from brain.core.errors import FileError
from brain.core.files import encoding_of
from brain.knowledge.layout.office import COMPOUND

SAMPLE_BYTES = 200_000
SEPARATORS = ",;\t|，"
_MERGE = re.compile(rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
Row = tuple[int, list[str]]  # its number in the file, and its cells
Merge = tuple[int, int, int, int]  # left, top, right, bottom, counted from 1


@dataclass(frozen=True)
class Grid:
    """`rows` reads the file anew at each call, so that it is never held in memory. Given True, it repeats
    the content of a merged cell in all that it covers.
    """

    name: str
    rows: Callable[[bool], Iterator[Row]]
    separator: str = ""


def read_grids(path: Path) -> list[Grid]:
    suffix = path.suffix.lower()
    if suffix in (".csv", ".tsv"):
        return [_delimited(path)]
    with path.open("rb") as file:
        if suffix != ".xls" and file.read(4) == COMPOUND:
            raise FileError(path, "encrypted, or an .xls under another name; save a copy without the password")
    try:
        return _streamed_workbook(path) if suffix in (".xlsx", ".xlsm") else _whole_workbook(path)
    except Exception as error:  # the parsers raise whatever their zip, XML or binary layer met
        raise FileError(path, f"not a readable workbook: damaged, or locked with a password ({error})") from error


def _delimited(path: Path) -> Grid:
    with path.open("rb") as file:
        head = file.read(SAMPLE_BYTES)
    encoding = encoding_of(head, path)
    lines = head.decode(encoding, "ignore").splitlines(keepends=True)[:200]
    declared = re.fullmatch(r"sep=(.)\s*", lines[0]) if lines else None  # Excel's own hint
    separator = declared[1] if declared else max(SEPARATORS, key=partial(_regularity, lines))

    def rows(_: bool) -> Iterator[Row]:
        with path.open(encoding=encoding, newline="") as file:
            reader = csv.reader(chain(file, ["\n", "\0"]), delimiter=separator, skipinitialspace=True)
            number = 0
            try:
                for cells in reader:
                    if cells and cells[-1].endswith("\n\0"):  # our end mark was swallowed
                        raise FileError(path, "a quotation mark is opened and never closed", number + 1)
                    if cells != ["\0"] and (number or not declared):
                        yield number + 1, cells
                    number = reader.line_num
            except UnicodeError as error:
                raise FileError(path, f"not valid {encoding} throughout; save it as UTF-8") from error
            except csv.Error as error:
                raise FileError(path, f"{error}; is a quotation mark left open?", number + 1) from error

    return Grid("", rows, separator)


def _regularity(lines: list[str], separator: str) -> tuple[int, int]:
    """How many lines the separator cuts into the same number of cells, and that number."""
    try:
        widths = Counter(len(row) for row in csv.reader(lines, delimiter=separator) if len(row) > 1)
    except csv.Error:
        return 0, 0
    best = max(((count, width) for width, count in widths.items()), default=(0, 0))
    return best if 3 * best[0] >= sum(bool(line.strip()) for line in lines) or separator == "," else (0, 0)


def _streamed_workbook(path: Path) -> list[Grid]:
    from openpyxl import load_workbook
    from openpyxl.utils import range_boundaries

    def workbook() -> Any:
        with catch_warnings(action="ignore"):  # about styles and extensions, which do not matter here
            return closing(load_workbook(path, read_only=True, data_only=True))

    def rows(name: str, merges: list[Merge], fill: bool) -> Iterator[Row]:
        with workbook() as book:
            book[name].reset_dimensions()  # some writers state them wrongly
            cells = (list(map(_formatted, row)) for row in book[name].iter_rows())
            yield from _unmerged(cells, merges, fill)

    grids = []
    with workbook() as book, zipfile.ZipFile(path) as archive:
        for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
            ranges, tail = set(), b""
            with archive.open(sheet._worksheet_path) as part:  # openpyxl's streaming mode leaves merges out
                while block := part.read(1 << 20):
                    ranges.update(_MERGE.findall(tail + block))
                    tail = block[-64:]
            merges = [range_boundaries(found.decode()) for found in ranges]
            grids.append(Grid(sheet.title, partial(rows, sheet.title, merges)))
    return grids


def _whole_workbook(path: Path) -> list[Grid]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    grids = []
    with CalamineWorkbook.from_path(path) as book:
        for name in (sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible):
            sheet = book.get_sheet_by_name(name)
            cells = [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False)]
            merges = [(a[1] + 1, a[0] + 1, b[1] + 1, b[0] + 1) for a, b in sheet.merged_cell_ranges or ()]
            grids.append(Grid(name, partial(_unmerged, cells, merges)))
    return grids


def _unmerged(rows: Iterable[list[str]], merges: list[Merge], fill: bool) -> Iterator[Row]:
    """A label merged downwards belongs to each of its rows. An amount does not: it would be summed twice."""
    waiting = sorted(merges, key=lambda merge: -merge[1])
    carried: dict[int, tuple[str, int]] = {}
    for number, row in enumerate(rows, 1):
        while waiting and waiting[-1][1] == number:
            left, _, right, bottom = waiting.pop()
            if left <= len(row) and (fill or not re.fullmatch(r"-?[\d.]+%?", row[left - 1])):
                carried |= dict.fromkeys(range(left - 1, right if fill else left), (row[left - 1], bottom))
        carried = {at: held for at, held in carried.items() if number <= held[1]}
        cells = row + [""] * (max(carried, default=-1) + 1 - len(row))
        for at, (content, _) in carried.items():
            cells[at] = content
        yield number, cells


def _formatted(cell: Any) -> str:
    """A cell as text, with the two formats that change its meaning: leading zeros and per cent."""
    value = cell.value
    if type(value) in (int, float):
        if re.fullmatch("00+", style := cell.number_format) and value == int(value):
            return f"{int(value):0{len(style)}}"
        if style.endswith("%"):
            return f"{value * 100:.15g}%"
    return _text(value)


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime):
        return value.date().isoformat() if value.time() == time() else value.isoformat(" ", "seconds")
    return value.isoformat() if isinstance(value, date) else "" if value is None else str(value)
