"""Gathering a list into one block: its lead sentence, and then one item a line."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from brain.knowledge.genes import fits
from brain.knowledge.layout.blocks import Block, ems, is_wide, tidy
from brain.knowledge.layout.markers import Marker, marker_of
from brain.language.sentences import sentences

LONGEST_LEAD = 80  # ems; of a longer paragraph only the last sentence leads the list
LONGEST_STEP = 800  # characters; a number with more than this under it is a section
ASIDES = 3  # how many paragraphs may stand between two steps


def with_lists(blocks: Sequence[Block]) -> list[Block]:
    gathered: list[Block] = []
    at = 0
    while at < len(blocks):
        if not (first := _item(blocks[at])):
            gathered.append(blocks[at])
            at += 1
            continue
        items, at = _list(blocks, at, first)
        gathered += _parts(_take_lead(gathered), items)
    return gathered


def _item(block: Block) -> Marker | None:
    marker = marker_of(block.text) if block.kind in ("text", "item") else None
    return marker if marker and marker.kind == "item" else None


def _list(blocks: Sequence[Block], at: int, step: Marker) -> tuple[list[Block], int]:
    """The items of the list that starts at `at`, and where it ends. What explains a step goes on that step's line."""
    items: list[Block] = []
    edge = blocks[at].indent
    while at < len(blocks) and (block := blocks[at]).kind not in ("heading", "row"):
        if marker := _item(block):
            nested = block.indent > edge + 0.5
            if not nested and marker.rank == step.rank and marker.number is not None:
                if items and marker.number == 1:
                    break
                step = marker
            text = block.text if marker.number else f"- {block.text[len(marker.text) :]}"
            items.append(replace(block, text=f"  {text}" if nested else text))
        elif len(items[-1].text) + len(block.text) <= LONGEST_STEP and (
            _hangs(block, edge) or _resumes(blocks[at : at + ASIDES + 1], step)
        ):
            items[-1] = replace(items[-1], text=f"{items[-1].text} {tidy(block.text)}")
        else:
            break
        at += 1
    return items, at


def _hangs(block: Block, edge: float) -> bool:
    """Whether it is indented under an item. Two characters' indent only starts a Chinese paragraph."""
    return block.indent > edge + 0.5 and not (is_wide(block.text[0]) and abs(block.indent - edge - 2) < 0.4)


def _resumes(ahead: Sequence[Block], step: Marker) -> bool:
    for block in ahead:
        if block.kind in ("heading", "row"):
            break
        if (marker := _item(block)) and marker.number:
            return marker.follows(step)
    return False


def _take_lead(before: list[Block]) -> list[Block]:
    if not before or before[-1].kind != "text":
        return []
    paragraph = before.pop()
    if start := sentences(paragraph.text)[-1][0] if ems(paragraph.text) > LONGEST_LEAD else 0:
        before.append(replace(paragraph, text=paragraph.text[:start].rstrip()))
    return [replace(paragraph, text=paragraph.text[start:])]


def _parts(lead: list[Block], items: Sequence[Block]) -> Iterator[Block]:
    """The list whole if a gene can hold it, and else in parts, each under the lead and with its own location."""
    start = 0
    for end in range(1, len(items) + 1):
        if end == len(items) or not fits(_text([*lead, *items[start : end + 1]])):
            lines = [*lead, *items[start:end]]
            first = items[start] if start else lines[0]
            yield Block(_text(lines), _span(first.location, lines[-1].location), "list")
            start = end


def _text(lines: Sequence[Block]) -> str:
    return "\n".join(line.text for line in lines)


def _span(first: str | None, last: str | None) -> str | None:
    if first and last and first != last and first.startswith("page "):
        return f"pages {first.removeprefix('page ')}-{last.removeprefix('page ')}"
    return first
