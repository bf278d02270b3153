"""One page of a PDF as pieces: its characters in runs, and its ruled tables."""

import math
import re
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from brain.knowledge.layout.blocks import is_wide, raised, tidy
from brain.knowledge.layout.grids import Cell
from brain.knowledge.layout.lines import glued
from brain.knowledge.layout.pieces import Piece, joined, rows_of
from brain.knowledge.layout.unruled import CELL_GAP

Char = dict[str, Any]  # as pdfplumber gives it
RULE = 3  # points; a filled box thicker than this is shading, not a line
_BOLD = re.compile("bold|black|heavy|simhei|cmbx|-medi$", re.IGNORECASE)


def is_garbled(page: Any) -> bool:
    """Whether its fonts do not say which characters they draw."""
    unknown = sum(char["text"].startswith("(cid:") or char["text"] in "\x00\ufffd" for char in page.chars)
    return bool(unknown > 0.3 * len(page.chars))


def upright(page: Any) -> Any:
    """The page, turned if most of its text runs sideways, as a wide table's often does."""
    turns = Counter(round(math.atan2(char["matrix"][1], char["matrix"][0]) / (math.pi / 2)) for char in page.chars)
    if not (turn := max(turns, key=turns.__getitem__, default=0)):
        return page
    page.page_obj.rotate = page.page_obj.attrs["Rotate"] = (page.rotation + 90 * turn) % 360
    page.close()
    return type(page)(page.pdf, page.page_obj, page.page_number)


def pieces(page: Any) -> list[Piece]:
    # Slanted text is a watermark, and text printed twice over is a way of making it bold.
    level = [_on_baseline(char) for char in page.chars if char["upright"] and not _is_slanted(char["matrix"])]
    chars = list({(char["text"], round(char["x0"]), round(char["top"])): char for char in level}.values())
    tables = []
    for boxes in _ruled(page):
        table, chars = _table(boxes, chars)
        tables += table
    return [*tables, *_runs(chars)]


def _is_slanted(matrix: Sequence[float]) -> bool:
    return abs(matrix[1]) > 0.1 * abs(matrix[0])


def _on_baseline(char: Char) -> Char:
    """Fonts state their height differently, so a line of two fonts would seem to be on two levels."""
    baseline = char["top"] + char["y1"] - char["matrix"][5]
    if not char["top"] < baseline < char["bottom"] + char["size"] / 5:  # raised or lowered from where it was placed
        baseline = char["bottom"] - char["size"] / 5
    return char | {"top": baseline - 0.8 * char["size"], "bottom": baseline + 0.2 * char["size"]}


def _runs(chars: Sequence[Char]) -> Iterator[Piece]:
    run: list[Char] = []
    for char in (char for char in chars if char["size"] > 0):
        if char["text"].isspace():
            run += [char | {"text": " ", "x1": run[-1]["x1"]}] if run else []  # a row of spaces is a gap
            continue
        if run and not _is_next(run[-1], char):
            yield from _run(run)
            run = []
        run.append(char)
    yield from _run(run)


def _is_next(before: Char, char: Char) -> bool:
    size = max(before["size"], char["size"])
    return bool(
        abs(char["bottom"] - before["bottom"]) < 0.7 * size and -size < char["x0"] - before["x1"] < CELL_GAP * size
    )


def _run(chars: Sequence[Char]) -> Iterator[Piece]:
    if not (inked := [char for char in chars if char["text"] != " "]):
        return
    sizes = Counter(round(char["size"] * 2) / 2 for char in inked)
    size = max(size for size, count in sizes.items() if 3 * count >= max(sizes.values())) or 0.5
    main = min(inked, key=lambda char: abs(char["size"] - size))
    text = ""
    for before, char in zip([chars[0], *chars], chars, strict=False):
        space = 0.45 if is_wide(char["text"][:1]) or is_wide(before["text"][:1]) else 0.15
        text += " " if char["x0"] - before["x1"] > space * size else ""
        if char["text"].startswith("(cid:"):
            text += "" if text else "• "  # a glyph with no character, at the start of a line, is a bullet
        elif char["size"] < 0.9 * size and main["bottom"] - char["bottom"] > 0.25 * size:
            text += raised(char["text"])
        else:
            text += char["text"]
    if text := tidy(re.sub("\xad *$", "-", text)):
        bold = all(_BOLD.search(str(char["fontname"])) for char in inked if char["text"].isalpha())
        bold = bold and any(_BOLD.search(str(char["fontname"])) for char in inked)
        yield Piece(text, inked[0]["x0"], main["top"], inked[-1]["x1"], main["bottom"], size, bold)


def _ruled(page: Any) -> list[list[tuple[float, float, float, float]]]:
    """The cells of each table."""
    lined = page.filter(lambda thing: not _is_shading(thing))
    if not lined.vertical_edges:
        return []
    finder = lined.debug_tablefinder()
    sides = list(_open_sides(finder.edges))
    return [
        table.cells for table in (lined.find_tables({"explicit_vertical_lines": sides}) if sides else finder.tables)
    ]


def _is_shading(thing: dict[str, Any]) -> bool:
    return (
        thing["object_type"] in ("rect", "curve")
        and not thing["stroke"]
        and min(thing["width"], thing["height"]) > RULE
    )


def _open_sides(edges: Sequence[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """Lines that close a table drawn without its left and right border."""
    uprights = [edge for edge in edges if edge["orientation"] == "v"]
    rules: dict[tuple[int, int], list[float]] = defaultdict(list)
    for edge in edges:
        if edge["orientation"] == "h":
            rules[round(edge["x0"]), round(edge["x1"])].append(edge["top"])
    for (left, right), heights in rules.items():
        for inner in (edge for edge in uprights if left + RULE < edge["x0"] < right - RULE):
            if sum(inner["top"] - RULE <= height <= inner["bottom"] + RULE for height in heights) > 1:
                yield from (inner | {"x0": side, "x1": side} for side in (left, right))


def _table(boxes: Sequence[tuple[float, float, float, float]], chars: list[Char]) -> tuple[list[Piece], list[Char]]:
    """The table, unless it is only a frame or a drawing, and the characters that are not in it."""
    xs, ys = (sorted({box[side] for box in boxes for side in sides}) for sides in ((0, 2), (1, 3)))
    covering = {
        (row, column): box
        for box in boxes
        for row in range(ys.index(box[1]), ys.index(box[3]))
        for column in range(xs.index(box[0]), xs.index(box[2]))
    }
    inside: dict[object, list[Char]] = defaultdict(list)
    for char in chars:
        place = bisect(ys, (char["top"] + char["bottom"]) / 2) - 1, bisect(xs, (char["x0"] + char["x1"]) / 2) - 1
        inside[covering.get(place)].append(char)
    outside = inside.pop(None, [])
    if len(xs) < 3 or len(inside) < 2:
        return [], chars
    cells: dict[object, Cell] = {box: _cell(inside[box]) for box in boxes}
    grid = [[cells.get(covering.get((y, x))) or Cell("") for x in range(len(xs) - 1)] for y in range(len(ys) - 1)]
    return [Piece("", xs[0], ys[0], xs[-1], ys[-1], 1, table=grid)], outside


def _cell(chars: Sequence[Char]) -> Cell:
    lines = [joined(row) for row in rows_of(list(_runs(chars)))]
    return Cell(glued([line.text for line in lines]), bool(lines) and all(line.bold for line in lines))
