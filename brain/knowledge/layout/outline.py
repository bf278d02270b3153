"""From blocks to passages: headings become each passage's path, and a list becomes one passage with its lead."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from brain.core.documents import Passage
from brain.knowledge.layout.blocks import Block, ems, is_stopped
from brain.knowledge.layout.lines import LEADER
from brain.knowledge.layout.markers import Marker, marker_of
from brain.language.sentences import sentences

LONGEST_HEADING = 32  # ems
LONGEST_LEAD = 80  # ems; of a longer paragraph only the last sentence leads the list
TYPED_LEVEL = 10  # headings that only look like headings lie below the marked ones ...
UNNUMBERED = 20  # ... and the unnumbered below the numbered
ASIDES = 3  # how many paragraphs may stand between two steps


def outline(blocks: Iterable[Block], title: str) -> list[Passage]:
    found = list(_with_lists(_with_headings(list(_without_contents(block for block in blocks if block.text)))))
    passages: list[Passage] = []
    path: list[Block] = []
    caption: list[str] = []
    for at, block in enumerate(found):
        if block.kind == "heading":
            path = [above for above in path if above.level < block.level]
            if at + 1 < len(found) and (found[at + 1].kind != "heading" or found[at + 1].level > block.level):
                path, caption = [*path, block], []
                continue
            # With nothing under it, it is a statement in large type.
        headings = [above.text for above in path if above.text != title]
        if block.kind == "row":
            passages.append(Passage(block.text, headings + caption, block.location, alone=True))
        else:
            passages.append(Passage(block.text, headings, block.location, alone=block.kind == "list"))
            caption = [block.text.rstrip(":：")] if _is_caption(block) else []
    return passages


def _is_caption(block: Block) -> bool:
    leads = block.text[-1] in ":：" or not is_stopped(block.text)
    return block.kind == "text" and leads and ems(block.text) <= LONGEST_HEADING


def _without_contents(blocks: Iterable[Block]) -> Iterator[Block]:
    """A table of contents has every question's words and no answer."""
    for _, group in groupby(blocks, key=lambda block: LEADER.search(block.text[-16:]) is not None):
        run = list(group)
        pages = [int(found[1]) for block in run if (found := LEADER.search(block.text[-16:]))]
        if len(pages) < 3 or pages != sorted(pages):
            yield from run


def _with_headings(blocks: list[Block]) -> list[Block]:
    """Mark the headings that were typed as plain paragraphs. "2. Setup" may be one, or a step: its neighbours tell."""
    markers = [marker_of(block.text) if block.kind in ("text", "item") else None for block in blocks]
    last: dict[tuple[bool, int | None], Marker] = {}  # the latest heading and the latest item of each rank
    for at, (block, marker) in enumerate(zip(blocks[:-1], markers, strict=False)):
        level = None
        if block.kind == "text" and _could_head(block.text):
            if marker is None:
                level = UNNUMBERED if block.prominent and not _has_colon(block.text) else None
            elif marker.rank and _heads(
                blocks, markers, at, last.get((True, marker.rank)), last.get((False, marker.rank))
            ):
                level = marker.rank
        if level:
            blocks[at] = replace(block, kind="heading", level=TYPED_LEVEL + level)
        if marker:
            last[level is not None, marker.rank] = marker
    if len(blocks) > 1 and blocks[0].level == TYPED_LEVEL + UNNUMBERED and blocks[1].kind == "heading":
        blocks[0] = replace(blocks[0], level=blocks[1].level - TYPED_LEVEL - UNNUMBERED)  # the document's title
    return blocks


def _could_head(text: str) -> bool:
    if len(text) > 2 * LONGEST_HEADING or ems(text) > LONGEST_HEADING or "，" in text or "。" in text:
        return False
    return text[-1] in "?？" or not is_stopped(text)


def _has_colon(text: str) -> bool:
    return ":" in text or "：" in text


def _heads(
    blocks: Sequence[Block], markers: Sequence[Marker | None], at: int, heading: Marker | None, item: Marker | None
) -> bool:
    marker, following = markers[at], markers[at + 1]
    assert marker
    if marker.kind == "division":
        return True
    if marker.kind == "clause":
        return not _has_colon(blocks[at].text)
    if following and following.follows(marker):
        return False
    if marker.kind == "bare":
        return blocks[at].prominent or marker.number == 1 or marker.follows(heading)
    if marker.follows(item) and not marker.follows(heading):
        return False
    if blocks[at].prominent:
        return True
    led = at > 0 and (blocks[at - 1].text[-1] in ":：" or marker.follows(markers[at - 1]))
    explained = blocks[at + 1].kind == "code" or (blocks[at + 1].indent > blocks[at].indent + 2 and not following)
    return not (led or explained or _has_colon(blocks[at].text))


def _with_lists(blocks: Sequence[Block]) -> Iterator[Block]:
    at, before = 0, None
    while at < len(blocks):
        if not _item(blocks[at]):
            yield from [before] if before else []
            before, at = blocks[at], at + 1
            continue
        location = blocks[at].location
        lines, at = _list(blocks, at)
        if before and before.kind == "text":
            start = sentences(before.text)[-1][0] if ems(before.text) > LONGEST_LEAD else 0
            lines.insert(0, before.text[start:])
            location = location if start else before.location
            before = replace(before, text=before.text[:start].rstrip()) if start else None
        yield from [before] if before else []
        yield Block("\n".join(lines), location, "list")
        before = None
    yield from [before] if before else []


def _item(block: Block) -> Marker | None:
    marker = marker_of(block.text) if block.kind in ("text", "item") else None
    return marker if marker and marker.kind == "item" else None


def _list(blocks: Sequence[Block], at: int) -> tuple[list[str], int]:
    """The lines of the list that starts at `at`, and where it ends. What explains a step goes on that step's line."""
    lines: list[str] = []
    edge, step = blocks[at].indent + 0.5, _item(blocks[at])
    assert step
    while at < len(blocks) and (block := blocks[at]).kind not in ("heading", "row"):
        if marker := _item(block):
            nested = block.indent > edge
            if not nested and marker.rank == step.rank and marker.number is not None:
                if lines and marker.number == 1:
                    break
                step = marker
            text = block.text if marker.number else f"- {block.text[len(marker.text) :]}"
            lines.append(f"  {text}" if nested else text)
        elif block.indent > edge or _resumes(blocks[at : at + ASIDES + 1], step):
            lines[-1] += " " + " ".join(block.text.split())
        else:
            break
        at += 1
    return lines, at


def _resumes(ahead: Sequence[Block], step: Marker) -> bool:
    for block in ahead:
        if block.kind in ("heading", "row"):
            break
        if (marker := _item(block)) and marker.number:
            return marker.follows(step)
    return False
