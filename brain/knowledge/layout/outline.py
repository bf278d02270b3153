"""From blocks to passages: headings become each passage's path, and a list becomes one passage with its lead."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from brain.core.documents import Passage
from brain.knowledge.layout.blocks import Block, ems, is_stopped
from brain.knowledge.layout.lines import LEADER
from brain.knowledge.layout.lists import with_lists
from brain.knowledge.layout.markers import Marker, marker_of

LONGEST_HEADING = 32  # ems
TYPED_LEVEL = 10  # headings that only look like headings lie below the marked ones ...
UNNUMBERED = 20  # ... and the unnumbered below the numbered


def outline(blocks: Iterable[Block], title: str) -> list[Passage]:
    read = list(_with_titles(_without_contents([block for block in blocks if block.text])))
    found = list(with_lists(_with_headings(read)))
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
        elif block.kind == "text" and (marker := marker_of(block.text)) and marker.kind != "item":
            # "1.3 ..." ends the section "1.2 ...", even if it is too long to be a heading itself.
            path = path[: next((n for n, above in enumerate(path) if marker.follows(marker_of(above.text))), None)]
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


def _without_contents(blocks: Sequence[Block]) -> Iterator[Block]:
    """A table of contents has every question's words and no answer. Its lines have leaders, or come again later."""
    last = {block.text.replace(" ", ""): at for at, block in enumerate(blocks)}

    def is_entry(at: int) -> bool:
        text = blocks[at].text
        again = last.get(text.replace(" ", "").rstrip("0123456789"), 0) > at or last[text.replace(" ", "")] > at
        return bool(LEADER.search(text[-16:]) or (again and text[-1] not in "。.；;" and marker_of(text)))

    for entries, group in groupby(range(len(blocks)), key=is_entry):
        run = [blocks[at] for at in group]
        if not (entries and len(run) >= 3 and _is_contents(run)):
            yield from run


def _is_contents(run: Sequence[Block]) -> bool:
    """As against "Weight ..... 25" in a data sheet, or steps that two procedures share."""
    if pages := [int(found[1]) for block in run if (found := LEADER.search(block.text[-16:]))]:
        return len(pages) >= 3 and pages == sorted(pages)
    numbered = [marker_of(block.text) for block in run if block.kind == "text"]
    return any(marker and marker.kind in ("clause", "division") for marker in numbered)


def _with_titles(blocks: Iterable[Block]) -> Iterator[Block]:
    """Join a heading that is only "Chapter 2" to the larger one that names the chapter."""
    held = None
    for block in blocks:
        if held and held.kind == block.kind == "heading" and block.level <= held.level and _is_only_number(held.text):
            block = replace(block, text=f"{held.text} {block.text}")
        elif held:
            yield held
        held = block
    yield from [held] if held else []


def _is_only_number(text: str) -> bool:
    return (marker := marker_of(text)) is not None and len(marker.text) == len(text)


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
    if text[-1] in "?？":  # as in a list of frequent questions
        return ems(text) <= 2 * LONGEST_HEADING
    return ems(text[:200]) <= LONGEST_HEADING and not ("，" in text or "。" in text or is_stopped(text))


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
