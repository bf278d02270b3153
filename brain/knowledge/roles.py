"""What a gene does for its reader: it defines, explains, instructs, compares, or states a property."""

import re
from functools import cache
from itertools import islice

from brain.core.documents import Passage, Role
from brain.knowledge.layout.markers import marker_of
from brain.language.folding import fold, is_han
from brain.language.lexicon import words

_CUED: tuple[Role, ...] = ("procedure", "comparison", "causal", "definition")  # in order of precedence
_OPENING = 300  # characters; a passage says at its start what it is for


def has_steps(text: str) -> bool:
    steps = (line for line in text.split("\n") if _is_step(line.lstrip()))
    return "\n" in text and len(list(islice(steps, 2))) == 2


def role_of(gene: Passage) -> Role:
    """Numbered steps make a procedure. Else the heading decides, and else the first cue in the text."""
    if has_steps(gene.text):
        return "procedure"
    heading = fold(gene.headings[-1]).lower() if gene.headings else ""
    cue = _cues("headings").search(heading) or _cues("text").search(fold(gene.text[:_OPENING]).lower())
    return _CUED[cue.lastindex - 1] if cue and cue.lastindex else "property"


def _is_step(line: str) -> bool:
    marker = marker_of(line)
    return marker is not None and marker.kind == "item" and marker.number is not None


@cache
def _cues(place: str) -> re.Pattern[str]:
    """A pattern with one group for each role."""
    by_role = [
        "|".join(cue if is_han(cue) else rf"\b{re.escape(cue)}\b" for cue in words("roles", place)[role])
        for role in _CUED
    ]
    return re.compile("|".join(f"({cues})" for cues in by_role))
