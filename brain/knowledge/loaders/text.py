"""Plain text, with hard-wrapped lines and headings that are numbered, underlined or standing alone."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from brain import Document, Loader, hookimpl
from brain.core.files import read_text

_UNDERLINE = re.compile(r"([=\-~*_])\1{2,}")
_HASHES = re.compile(r"(#{1,6}) (.+)")
PLAIN_HEADING = 16  # ems, at most, in a heading that nothing marks but the space around it


def load(path: Path) -> Iterator[Document]:
    from brain.knowledge.layout.blocks import Block, ems, is_stopped, tidy
    from brain.knowledge.layout.front import with_front_matter
    from brain.knowledge.layout.lines import typed
    from brain.knowledge.layout.outline import outline

    document, text = with_front_matter(path, read_text(path))
    lines: list[Block] = []
    for number, raw in enumerate(text.expandtabs(4).split("\n"), start=1):
        line = Block(tidy(raw), f"line {number}", indent=ems(raw[: len(raw) - len(raw.lstrip())]) if raw.strip() else 0)
        if rule := _UNDERLINE.fullmatch(line.text):
            if lines and lines[-1].text and not is_stopped(lines[-1].text) and (len(lines) < 2 or not lines[-2].text):
                lines[-1] = replace(lines[-1], kind="heading", level=1 if rule[1] == "=" else 2)
            line = Block("")
        elif hashes := _HASHES.fullmatch(line.text):
            line = replace(line, text=hashes[2], kind="heading", level=len(hashes[1]))
        lines.append(line)
    blocks = list(typed(lines))
    after_space = {line.location for at, line in enumerate(lines) if at == 0 or not lines[at - 1].text}
    for at, (block, following) in enumerate(pairwise(blocks[:])):
        if block.location in after_space and ems(block.text) <= PLAIN_HEADING and not re.search(r"\d", block.text[:3]):
            prose = is_stopped(following.text) and len(following.text) > 2 * len(block.text)
            blocks[at] = replace(
                block, prominent=prose or block.text.isupper() or (at == 0 and following.location in after_space)
            )
    yield replace(document, passages=outline(blocks, document.title))


@hookimpl
def brain_loaders() -> list[Loader]:
    return [Loader([".txt"], load)]
