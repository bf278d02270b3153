"""Plain text as blocks: hard-wrapped paragraphs, typed tables, and headings that are underlined or stand alone."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from brain.knowledge.layout.blocks import Block, ems, is_stopped, tidy
from brain.knowledge.layout.grids import Cell, Row, row_blocks
from brain.knowledge.layout.lines import typed
from brain.knowledge.layout.markers import marker_of

PLAIN_HEADING = 16  # ems, at most, in a heading that nothing marks but the space above it
_RULE = re.compile(r"[=\-~*_─+|: \t]{3,}")
_HASHES = re.compile(r"(#{1,6}) (.+)")


def blocks(text: str) -> list[Block]:
    lines = list(_lines(text.split("\n")))
    after_space = {line.location for above, line in pairwise([Block(""), *lines]) if not above.text}
    found = list(typed(lines))
    for at, (block, following) in enumerate(pairwise(found[:])):
        if block.location in after_space and ems(block.text) <= PLAIN_HEADING and not block.text[0].isdigit():
            over_prose = is_stopped(following.text) and len(following.text) > 2 * len(block.text)
            title = at == 0 and following.location in after_space
            found[at] = replace(block, prominent=over_prose or title or block.text.isupper())
    return found


def _lines(raw: Sequence[str]) -> Iterator[Block]:
    at = 0
    while at < len(raw):
        if len(rows := list(_rows(raw, at))) > 1 and len(table := [row for row in rows if row.cells]) > 1:
            yield from row_blocks(table)
            at += len(rows)
        else:
            yield _line(raw, at)
            at += 1


def _line(raw: Sequence[str], at: int) -> Block:
    text = tidy(raw[at])
    if not text or _RULE.fullmatch(text):
        return Block("")
    line = Block(text, f"line {at + 1}", indent=ems(raw[at].removesuffix(raw[at].lstrip()).expandtabs(4)))
    if hashes := _HASHES.fullmatch(text):
        return replace(line, text=hashes[2], kind="heading", level=len(hashes[1]))
    above, below = raw[at - 1].strip() if at else "", raw[at + 1].strip() if at + 1 < len(raw) else ""
    if _RULE.fullmatch(below) and not is_stopped(text) and (not above or above == below):
        return replace(line, kind="heading", level=1 if below[0] == "=" else 2)
    return line


def _rows(raw: Sequence[str], start: int) -> Iterator[Row]:
    """The lines from `start` on that have the same number of cells. A rule among them is a row without any."""
    width = 0
    for at in range(start, len(raw)):
        line = raw[at].strip().strip("|")
        cells = list(map(tidy, re.split(r"\|" if "|" in line else "\t" if "\t" in line else r" {3,}|\u3000{2,}", line)))
        if width and _RULE.fullmatch(raw[at]) and raw[at].strip():
            yield Row([], None)
        elif len(cells) > 1 and width in (0, len(cells)) and not (width == 0 and marker_of(f"{cells[0]} A")):
            width = len(cells)
            yield Row(list(map(Cell, cells)), f"line {at + 1}")
        else:
            return
