"""The body of a Word document as blocks.

It reads the XML, because python-docx passes over tracked insertions, content controls and text boxes, and does not
work out the numbers of lists.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from typing import Any

from lxml import etree

from brain.knowledge.layout.blocks import ITEM_INDENT, Block, ems, raised, tidy
from brain.knowledge.layout.grids import Cell, Row, row_blocks
from brain.knowledge.layout.lines import glued, typed

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"  # a second copy of each text box
_MATH_TEXT = "{http://schemas.openxmlformats.org/officeDocument/2006/math}t"
_SIGNS = {f"{W}tab": " ", f"{W}br": "\n", f"{W}cr": "\n", f"{W}noBreakHyphen": "-"}
_HEADING_STYLE = re.compile(r"(?:heading|标题) ?(\d)")
TWIPS = 220  # in an em of usual type
WIDEST_TABLE = 63  # columns; Word allows no more


class Reader:
    def __init__(self, document: Any) -> None:
        parts = {
            rel.reltype.rpartition("/")[2]: rel.target_part
            for rel in document.part.rels.values()
            if not rel.is_external
        }
        numbering, notes = (_parsed(parts.get(name)) for name in ("numbering", "footnotes"))
        self._body = document.element.body
        self._styles = {style.get(f"{W}styleId"): style for style in document.styles.element.iter(f"{W}style")}
        self._numbers = _Numbers(numbering)
        self._notes = {note.get(f"{W}id"): note for note in notes}
        self._paragraphs, self._tables = count(1), count(1)

    def blocks(self) -> Iterator[Block]:
        etree.strip_elements(
            self._body, _FALLBACK, f"{W}del", f"{W}moveFrom", f"{W}pPrChange", f"{W}rPrChange", with_tail=False
        )
        return self._inside(self._body)

    def _inside(self, container: Any) -> Iterator[Block]:
        for element in _within(container, f"{W}p", f"{W}tbl"):
            yield from self._paragraph(element) if element.tag == f"{W}p" else self._table(element)

    def _paragraph(self, paragraph: Any) -> Iterator[Block]:
        if text := self._text(paragraph).strip("\n"):
            yield from self._shaped(paragraph, text)
        for box in _within(paragraph, f"{W}txbxContent"):
            yield from self._inside(box)

    def _shaped(self, paragraph: Any, text: str) -> Iterator[Block]:
        layers = self._layers(paragraph)
        names = [(_value(layer, "name") or "").lower() for layer in layers[1:]]
        if text.isspace() or any(name.startswith("toc ") for name in names):
            return
        depth = int(_inherited(layers, "pPr/numPr/ilvl") or 0)
        marker = self._numbers.next(_inherited(layers, "pPr/numPr/numId"), depth)
        indent = _inherited(layers, "pPr/ind", "left") or ""
        # Lists of one depth are often indented unevenly, so only the depth counts.
        left = ITEM_INDENT * depth if marker else int(indent) / TWIPS if indent.isdecimal() else 0
        block = Block("", f"paragraph {next(self._paragraphs)}", indent=left, prominent=self._is_bold(paragraph))
        lines = [tidy(line) for line in (marker + text).split("\n")]
        if (level := _level(layers, names)) is not None and "。" not in text:
            yield replace(block, text=glued(lines), kind="heading", level=level)
        else:
            yield from typed(
                [
                    replace(block, text=line, indent=left + (ITEM_INDENT if at and marker else 0))
                    for at, line in enumerate(lines)
                ]
            )

    def _table(self, table: Any) -> Iterator[Block]:
        number = next(self._tables)
        rows = [list(_within(row, f"{W}tc")) for row in _within(table, f"{W}tr")]
        if all(len(row) < 2 for row in rows) or table.find(f".//{W}tbl") is not None:  # it only lays out the page
            yield from (block for row in rows for cell in row for block in self._inside(cell))
            return
        grid: list[Row] = []
        for at, (row, elements) in enumerate(zip(_within(table, f"{W}tr"), rows, strict=True), start=1):
            cells = [Cell("")] * min(int(_value(row, "trPr/gridBefore") or 0), WIDEST_TABLE)
            for element in elements:
                if _value(element, "tcPr/vMerge") in ("", "continue") and grid and len(cells) < len(grid[-1].cells):
                    cell = grid[-1].cells[len(cells)]
                elif _value(element, "tcPr/hMerge") in ("", "continue") and cells:
                    cell = cells[-1]
                else:
                    cell = self._cell(element, header=_is_on(_value(row, "trPr/tblHeader")))
                cells += [cell] * min(int(_value(element, "tcPr/gridSpan") or 1), WIDEST_TABLE)
            grid.append(Row(cells, f"table {number}, row {at}"))
        yield from row_blocks(grid)

    def _cell(self, element: Any, *, header: bool) -> Cell:
        texts, bold = [], True
        for paragraph in element.iter(f"{W}p"):
            layers = self._layers(paragraph)
            marker = self._numbers.next(
                _inherited(layers, "pPr/numPr/numId"), int(_inherited(layers, "pPr/numPr/ilvl") or 0)
            )
            if text := tidy(marker + self._text(paragraph)):
                texts.append(text)
                bold = bold and self._is_bold(paragraph)
        text = " ".join(texts)
        return Cell(glued(texts) if ems(text) <= 8 else text, header or bold)  # a short name is broken only to fit

    def _text(self, paragraph: Any) -> str:
        text = ""
        for run in _within(paragraph, f"{W}r", _MATH_TEXT, f"{W}txbxContent"):
            if run.tag == _MATH_TEXT:
                text += run.text or ""
            elif run.tag == f"{W}r" and not any(_is_on(_value(run, f"rPr/{way}")) for way in ("vanish", "strike")):
                said = "".join(map(self._part, run))
                text += raised(said) if _value(run, "rPr/vertAlign") == "superscript" else said
        return text

    def _part(self, part: Any) -> str:
        if part.tag == f"{W}footnoteReference" and (note := self._notes.pop(part.get(f"{W}id"), None)) is not None:
            return f" ({tidy(' '.join(map(self._text, note.iter(f'{W}p')))).rstrip('.。')})"
        return (part.text or "") if part.tag == f"{W}t" else _SIGNS.get(part.tag, "")

    def _is_bold(self, paragraph: Any) -> bool:
        styled = _inherited(self._layers(paragraph)[1:], "rPr/b")
        runs = [run for run in paragraph.iter(f"{W}r") if (run.findtext(f"{W}t") or "").strip()]
        return all(_is_on(styled if (own := _value(run, "rPr/b")) is None else own) for run in runs)

    def _layers(self, paragraph: Any) -> list[Any]:
        """The paragraph, its style, and the styles which that is based on."""
        layers, name = [paragraph], _value(paragraph, "pPr/pStyle")
        while (style := self._styles.get(name)) is not None and style not in layers:
            layers.append(style)
            name = _value(style, "basedOn")
        return layers


class _Numbers:
    """The numbers that Word shows before list items and headings, and does not store."""

    def __init__(self, numbering: Any) -> None:
        self._lists = {one.get(f"{W}numId"): one for one in numbering.iter(f"{W}num")}
        self._kinds = {one.get(f"{W}abstractNumId"): one for one in numbering.iter(f"{W}abstractNum")}
        self._counts: dict[str, dict[int, int]] = {}
        self._begun: set[tuple[str | None, int]] = set()

    def next(self, list_id: str | None, depth: int) -> str:
        if list_id not in self._lists or (kind := _value(self._lists[list_id], "abstractNumId")) not in self._kinds:
            return ""
        levels = {int(level.get(f"{W}ilvl", 0)): level for level in self._kinds[kind].iter(f"{W}lvl")}
        if depth not in levels or _value(levels[depth], "numFmt") == "bullet":
            return "- "
        starts = {at: int(_value(level, "start") or 1) for at, level in levels.items()}
        counts = {at: number for at, number in self._counts.get(str(kind), {}).items() if at <= depth}
        overrides = [one for one in self._lists[list_id].iter(f"{W}lvlOverride") if one.get(f"{W}ilvl") == str(depth)]
        restart = _inherited(overrides, "startOverride")
        fresh = restart is not None and (list_id, depth) not in self._begun
        counts[depth] = int(restart or 1) if fresh else counts.get(depth, starts[depth] - 1) + 1
        self._counts[str(kind)] = counts
        self._begun.add((list_id, depth))
        label = _value(levels[depth], "lvlText") or ""
        for at, level in levels.items():
            label = label.replace(f"%{at + 1}", _numeral(counts.get(at, starts[at]), _value(level, "numFmt") or ""))
        return f"{label} " if label else ""


def _numeral(number: int, style: str) -> str:
    if style.endswith("Letter") and 0 < number <= 26:
        return chr(ord("a" if style.startswith("lower") else "A") + number - 1)
    if style.startswith("decimalEnclosedCircle") and 0 < number <= 20:
        return chr(ord("①") + number - 1)
    if "Counting" in style and 0 < number < 100:
        tens, ones = (" 一二三四五六七八九"[digit].strip() for digit in divmod(number, 10))
        return f"{tens.strip('一')}十{ones}" if tens else ones
    return str(number)


def _level(layers: list[Any], names: list[str]) -> int | None:
    if names[:1] == ["title"]:
        return 0
    if level := _inherited(layers, "pPr/outlineLvl"):
        return int(level) + 1 if int(level) < 9 else None  # 9 is body text
    return next((int(found[1]) for name in names if (found := _HEADING_STYLE.fullmatch(name))), None)


def _parsed(part: Any) -> Any:
    return etree.fromstring(part.blob if part else b"<none/>", etree.XMLParser(resolve_entities=False))


def _within(element: Any, *tags: str) -> Iterator[Any]:
    """The outermost descendants with these tags, through whatever wraps them."""
    for child in element:
        yield from [child] if child.tag in tags else _within(child, *tags)


def _value(element: Any, path: str, attribute: str = "val") -> str | None:
    """None if there is no such property, and an empty string if it has no value."""
    found = element.find(W + path.replace("/", f"/{W}"))
    return None if found is None else str(found.get(W + attribute, ""))


def _inherited(layers: list[Any], path: str, attribute: str = "val") -> str | None:
    return next((value for layer in layers if (value := _value(layer, path, attribute)) is not None), None)


def _is_on(value: str | None) -> bool:
    return value not in (None, "0", "false", "off")
