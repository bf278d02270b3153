"""What a question compares, and in what respect."""

from typing import NamedTuple

from brain.language.folding import fold
from brain.reasoning.bridges import words_in
from brain.reasoning.wording import bare, found, without

MOST_SIDES = 4


class Sides(NamedTuple):
    names: list[str]
    aspect: str = ""


def sides_of(text: str) -> Sides | None:
    for cue in reversed(found("comparing", fold(text))):
        mark = next(
            (mark for kind, mark in {"between": " , ", "before_aspect": " in "}.items() if kind in cue.meanings), " "
        )
        text = text[: cue.start] + mark + text[cue.end :]
    folded = fold(text)
    joints = found("joining", folded)
    edges = {edge for _, start, end in words_in(folded) for edge in (start, end)}
    joints = [joint for joint in joints if {joint.start, joint.end} <= edges] or joints  # not the 和 of 饱和
    bounds = [0, *(at for joint in joints for at in (joint.start, joint.end)), len(text)]
    pieces = (bare(text[start:end]) for start, end in zip(bounds[::2], bounds[1::2], strict=True))
    wholes = [piece for piece in pieces if piece]
    if not 2 <= len(wholes) <= MOST_SIDES:
        return None
    names, aspects = zip(*map(_split, wholes), strict=True)
    respects = list(dict.fromkeys(filter(None, aspects)))
    if len(respects) > 1 or len(set(names)) < len(names) or not all(names):  # "the X of A and the Y of A"
        return Sides(wholes) if len(set(wholes)) == len(wholes) else None
    return Sides(list(names), *respects)


def _split(piece: str) -> tuple[str, str]:
    """A side, and the aspect that is attached to it."""
    for mark in found("aspects", fold(piece))[:1]:
        rest = piece[mark.end :]
        before, after = bare(piece[: mark.start]), bare(without(rest, found("aspect_ends", fold(rest))))
        return (after, before) if "before" in mark.meanings else (before, after)
    return piece, ""
