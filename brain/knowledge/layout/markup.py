"""HTML as blocks. Markdown comes this way too, with each element's line in `data-line`."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from lxml import etree, html

from brain.core.errors import BrainError
from brain.knowledge.layout.blocks import ITEM_INDENT, Block, raised, tidy
from brain.knowledge.layout.grids import Cell, Row, row_blocks
from brain.knowledge.layout.lines import glued, typed

WIDEST_TABLE = 200  # columns that merged cells may cover, or a small page could describe a vast table
_UNREAD = etree.XPath(
    "//head | //script | //style | //template | //noscript | //nav | //svg | //button | //select | //del | //s | //rt"
    " | //body/footer | //*[@hidden or @aria-hidden='true' or @role='navigation' or @role='contentinfo']"
    " | //*[contains(translate(@style, ' ', ''), 'display:none')] | //sup[a] | //a[.='¶' or .='#']"
)
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_BLOCK_TAGS = """address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure
    footer form header hr html li main menu ol p pre section summary table tbody td tfoot th thead tr ul"""
_BLOCKS = {*_BLOCK_TAGS.split(), *_HEADINGS}
_BREAK = "\u2028"  # stands for <br>, since a line break in the source is only a space
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")  # lxml reads them, but will not take them back
_SOURCE_BREAK = re.compile(r"[\r\n]")


def parse(text: str) -> Any:
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    page = _CONTROL.sub(" ", text).encode(errors="replace")
    root = html.document_fromstring(page + b"<p>", parser)  # lxml refuses an empty page
    if any("depth" in fault.message for fault in parser.error_log):
        raise BrainError("its tags nest too deeply to be read; save it again from a browser")
    return root


def blocks(root: Any, *, own_lines: bool) -> Iterator[Block]:
    """With `own_lines`, locations are the lines of this HTML, and otherwise those of what it was made from."""
    for element in _UNREAD(root):
        if element.getparent() is not None:
            element.drop_tree()
    for element in root.iter():
        if own_lines:
            element.set("data-line", str(element.sourceline))
        if element.tag == "br":
            element.text = _BREAK
        elif element.tag == "sup" and element.text:
            element.text = raised(element.text)
        elif element.tag in ("b", "strong", "dt", "summary"):
            whole = next(element.iterancestors(*_BLOCKS)) if element.tag not in _BLOCKS else element
            if len(whole) <= 2 and whole.text_content().strip() == element.text_content().strip():
                whole.set("data-bold", "")
    etree.strip_tags(root, *{element.tag for element in root.iter()} - _BLOCKS)
    return _walk(root, 0, 1)


def _walk(element: Any, indent: float, line: int) -> Iterator[Block]:
    line = _integer(element, "data-line", line)
    if element.tag in _HEADINGS:
        yield Block(_text(element), f"line {line}", "heading", _HEADINGS[element.tag])
    elif element.tag == "pre":
        code = "\n".join(filter(str.strip, element.text_content().splitlines()))
        yield Block(code.strip(), f"line {line}", "code", indent=indent)
    elif element.tag == "table" and _holds_data(element):
        yield from (Block(_text(caption), f"line {line}") for caption in element.findall("caption"))
        yield from row_blocks(list(_rows(element, line)))
    else:
        number = _integer(element, "start", 1)
        yield from _paragraphs(element.text, indent, line, bold="data-bold" in element.attrib)
        for child in element:
            line = _integer(child, "data-line", line)
            if child.tag == "li":
                number = _integer(child, "value", number)
                yield from _item(child, f"{number}. " if element.tag == "ol" else "- ", indent, line)
                number += 1
            else:
                yield from _walk(child, indent, line)
            yield from _paragraphs(child.tail, indent, line, bold=False)


def _item(element: Any, marker: str, indent: float, line: int) -> Iterator[Block]:
    inside = [block for block in _walk(element, indent + ITEM_INDENT, line) if block.text]
    if inside and inside[0].kind in ("text", "code"):
        # Markdown cannot tell "1. Setup" over its paragraphs from a list of one, so the outline must.
        alone = element.getprevious() is None and element.getnext() is None and not indent
        inside[0] = replace(inside[0], text=marker + inside[0].text, kind="text" if alone else "item", indent=indent)
    return iter(inside)


def _paragraphs(text: str | None, indent: float, line: int, *, bold: bool) -> Iterator[Block]:
    if text and not text.isspace():
        lines = [glued(_SOURCE_BREAK.split(part)) for part in text.split(_BREAK)]
        yield from typed(
            [Block(one, f"line {line + at}", indent=indent, prominent=bold) for at, one in enumerate(lines)]
        )


def _text(element: Any) -> str:
    return glued([tidy(line) for part in element.itertext() for line in part.splitlines()])


def _holds_data(table: Any) -> bool:
    """As against laying out the page."""
    return table.get("role") != "presentation" and next(table.iterdescendants("table", "h1", "h2", "h3"), None) is None


def _rows(table: Any, line: int) -> Iterator[Row]:
    rows = list(table.iter("tr"))
    places: list[dict[int, Cell]] = [{} for _ in rows]
    for at, row in enumerate(rows):
        column = 0
        for element in row.iterchildren("td", "th"):
            while column in places[at]:
                column += 1
            bold = element.tag == "th" or row.getparent().tag == "thead" or "data-bold" in element.attrib
            cell = Cell(_text(element), bold or any("data-bold" in child.attrib for child in element))
            across = max(1, min(_integer(element, "colspan", 1), WIDEST_TABLE - column))
            down = max(1, _integer(element, "rowspan", 1)) if column < WIDEST_TABLE else 1
            for covered in places[at : at + down]:
                covered.update(dict.fromkeys(range(column, column + across), cell))
        cells = [places[at].get(column) or Cell("") for column in range(max(places[at], default=-1) + 1)]
        yield Row(cells, f"line {_integer(row, 'data-line', line)}")


def _integer(element: Any, attribute: str, default: int) -> int:
    value = element.get(attribute, "").strip()
    return int(value) if value.isdecimal() and len(value) < 10 else default
