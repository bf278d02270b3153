"""One PowerPoint slide as blocks."""

from collections.abc import Iterator
from typing import Any

from pptx.enum.shapes import PP_PLACEHOLDER
from pptx.shapes.group import GroupShape

from brain.knowledge.layout.blocks import ITEM_INDENT, Block, raised, tidy
from brain.knowledge.layout.grids import Cell, Row, row_blocks
from brain.knowledge.layout.lines import glued

A = "{http://schemas.openxmlformats.org/drawingml/2006/main}"
_RUNNING = (PP_PLACEHOLDER.FOOTER, PP_PLACEHOLDER.SLIDE_NUMBER, PP_PLACEHOLDER.DATE)
_BULLETED = (PP_PLACEHOLDER.BODY, PP_PLACEHOLDER.OBJECT)


def blocks(slide: Any, location: str) -> Iterator[Block]:
    title = slide.shapes.title
    if title is not None:
        yield Block(_text(title.text_frame), location, "heading")
    for shape in _shapes(slide.shapes):
        role = shape.placeholder_format.type if shape.is_placeholder else None
        if getattr(shape, "has_table", False):
            yield from row_blocks(list(_rows(shape.table, location)))
        elif shape.has_text_frame and shape != title and role not in _RUNNING:
            yield from _paragraphs(shape.text_frame, location, bulleted=role in _BULLETED)
    if slide.has_notes_slide and (notes := slide.notes_slide.notes_text_frame) is not None:
        yield from _paragraphs(notes, location, bulleted=False)


def _shapes(shapes: Any) -> Iterator[Any]:
    """In reading order, which is not the order in which they were drawn."""
    for shape in sorted(shapes, key=lambda shape: (shape.top or 0, shape.left or 0)):
        yield from _shapes(shape.shapes) if isinstance(shape, GroupShape) else [shape]


def _paragraphs(frame: Any, location: str, *, bulleted: bool) -> Iterator[Block]:
    paragraphs = [(paragraph, text) for paragraph in frame.paragraphs if (text := _line(paragraph))]
    counts: dict[int, int] = {}
    for paragraph, text in paragraphs:
        depth, numbered = paragraph.level, paragraph._p.find(f"{A}pPr/{A}buAutoNum")
        counts = {above: count for above, count in counts.items() if above < depth + (numbered is not None)}
        bullet = paragraph._p.find(f"{A}pPr/{A}buChar") is not None or (
            bulleted and len(paragraphs) > 1 and paragraph._p.find(f"{A}pPr/{A}buNone") is None
        )
        if numbered is not None:
            counts[depth] = counts.get(depth, int(numbered.get("startAt", 1)) - 1) + 1
            yield Block(f"{counts[depth]}. {text}", location, "item", indent=ITEM_INDENT * depth)
        elif bullet and text[-1] not in ":：" and not text[0].isdigit():
            yield Block(f"- {text}", location, "item", indent=ITEM_INDENT * depth)
        else:
            yield Block(text, location, indent=ITEM_INDENT * depth)


def _line(paragraph: Any) -> str:
    text = ""
    for part in paragraph._p.iter(f"{A}t", f"{A}br"):
        style = part.getparent().find(f"{A}rPr")
        lifted = style is not None and style.get("baseline", "0")[0] not in "0-"
        text += "\n" if part.tag == f"{A}br" else raised(part.text or "") if lifted else part.text or ""
    return glued(text.split("\n"))


def _text(frame: Any) -> str:
    return tidy(" ".join(map(_line, frame.paragraphs)))


def _rows(table: Any, location: str) -> Iterator[Row]:
    merged: dict[tuple[int, int], Cell] = {}
    for y, row in enumerate(table.rows):
        cells = []
        for x, element in enumerate(row.cells):
            cells.append(merged.get((y, x)) or Cell(_text(element.text_frame)))
            if element.is_merge_origin:
                down, across = min(element.span_height, len(table.rows)), min(element.span_width, len(row.cells))
                merged |= {(y + dy, x + dx): cells[-1] for dy in range(down) for dx in range(across)}
        yield Row(cells, location)
