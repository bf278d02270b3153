"""Joining lines that were broken only because they reached the margin."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from brain.knowledge.layout.blocks import Block, ems, is_stopped, is_wide, tidy
from brain.knowledge.layout.markers import marker_of
from brain.language.sentences import sentences

NARROWEST = 11  # ems; nobody sets prose narrower than this ...
WIDEST = 66  # ... or wider
LONGEST_PARAGRAPH = 500  # lines; joining is slow beyond this
LEADER = re.compile(r"(?:[.…·] ?){5}(\d{1,4})$")  # as in a table of contents
_LABELLED = re.compile(r"[^,，。:：]{1,24}(?:: |：)\S")
_FULL_STOP = re.compile(r"。|[a-z]{2}\. [A-Z]")
_WORD = re.compile(r"[a-z]+(?:-[a-z]+)*")
_LAST_WORD = re.compile(r"[A-Za-z]*[a-z]$")


@dataclass(frozen=True)
class Line:
    block: Block
    reach: float  # where it ends, in ems
    margin: float  # where a full line ends
    apart: bool = False  # there is space above it


def margin_of(reaches: Sequence[float]) -> float:
    """Nearly the longest: one long address must not make all the other lines short."""
    return sorted(reaches)[int(len(reaches) * 0.9)] if reaches else 0


def typed(lines: Sequence[Block]) -> Iterator[Block]:
    """The paragraphs in lines of text that have no more geometry than their length. An empty line parts them."""
    if len(lines) == 1:
        return iter(lines)
    reaches = [line.indent + ems(line.text) for line in lines]
    margin = margin_of([reach for reach in reaches if 0 < reach <= WIDEST])
    return paragraphs(
        [Line(line, reaches[at], margin, apart=not lines[at - 1].text) for at, line in enumerate(lines) if line.text]
    )


def paragraphs(lines: Sequence[Line]) -> Iterator[Block]:
    # From the end, because lines are only taken as wrapped if a full stop comes at last.
    joins = [False] * len(lines)
    for at in reversed(range(len(lines) - 1)):
        this, then = lines[at].block.text, lines[at + 1].block.text
        prose = is_stopped(then) or _FULL_STOP.search(then) or _FULL_STOP.search(this[:-1])
        joins[at] = _runs_on(lines[at], lines[at + 1], joins[at + 1] or bool(prose))
    vocabulary = cache(lambda: {word for line in lines for word in _WORD.findall(line.block.text.lower())})
    start = 0
    for at, joined in enumerate(joins):
        if not joined or at - start >= LONGEST_PARAGRAPH:
            yield from _paragraph([line.block for line in lines[start : at + 1]], vocabulary)
            start = at + 1


def glued(lines: Sequence[str]) -> str:
    """Lines that are known to be one text, such as those of a cell."""
    text = ""
    for line in filter(None, map(tidy, lines)):
        text = _glue(text, line, set) if text else line
    return text


def _runs_on(line: Line, following: Line, comes_to_a_stop: bool) -> bool:
    this, then = line.block, following.block
    if following.apart or then.kind not in ("text", "heading") or this.level != then.level:
        return False
    if this.kind not in (then.kind, "item") or LEADER.search(this.text) or LEADER.search(then.text):
        return False
    stopped, marker = is_stopped(this.text), marker_of(then.text)
    if marker and (stopped or marker.kind == "item"):  # in mid-sentence, "2.5 MPa" is no clause number
        return False
    if this.text[-1] in ",，、" or (not stopped and then.text[0] in ",，、。；）"):
        return True
    if _LABELLED.match(then.text) and _LABELLED.match(this.text):
        return False
    next_word = 1 if is_wide(then.text[0]) else ems(then.text.split(" ", 1)[0][:30])
    full = line.reach >= NARROWEST and line.reach + next_word + 1 >= 0.88 * line.margin
    if this.kind == "heading":
        return full and not marker
    if not stopped and then.text[0].islower() and (full or comes_to_a_stop) and line.reach >= NARROWEST:
        return comes_to_a_stop or marker_of(this.text) is not None
    if not full or line.reach > WIDEST or this.prominent != then.prominent:
        return False
    hangs = then.indent > this.indent + 0.5
    if marker_of(this.text):
        return hangs or (not stopped and comes_to_a_stop)
    return not hangs and comes_to_a_stop


def _paragraph(lines: Sequence[Block], vocabulary: Callable[[], set[str]]) -> Iterator[Block]:
    """One block; or one for each page, parted where a sentence ends, so that a quote's page is right."""
    first, text = lines[0], lines[0].text
    divisible = (first.location or "").startswith("page") and first.kind == "text"
    turned: tuple[int, Block] | None = None
    for line in lines[1:]:
        if divisible and not turned and line.location != first.location:
            turned = len(text), line
        text = _glue(text, line.text, vocabulary)
        if turned and (start := next((at for at, _ in sentences(text) if at >= turned[0]), None)):
            yield replace(first, text=text[:start].rstrip())
            first, text, turned = turned[1], text[start:], None
    yield replace(first, text=text, indent=first.indent if marker_of(text) else min(first.indent, lines[-1].indent))


def _glue(text: str, line: str, vocabulary: Callable[[], set[str]]) -> str:
    if text[-1] == "-" and text[-2:-1].isalnum():
        head, tail = _LAST_WORD.search(text[-30:-1]), _WORD.match(line)
        return (
            text[:-1] + line if head and tail and _is_one_word(head[0].lower(), tail[0], vocabulary()) else text + line
        )
    if text[-1] == "/" and text[-2:-1] != " ":  # within a path or an address
        return text + line
    # Chinese is broken anywhere, by some programs even within a number.
    within_number = text[-1].isdigit() and line[0].isdigit() and any(map(is_wide, text[-8:]))
    return text + line if is_wide(text[-1]) or is_wide(line[0]) or within_number else f"{text} {line}"


def _is_one_word(head: str, tail: str, vocabulary: set[str]) -> bool:
    """Whether a hyphen at the margin is the printer's, as the document's own spelling elsewhere shows."""
    return head + tail in vocabulary or f"{head}-{tail}" not in vocabulary
