"""What a gene does for its reader: it defines, explains, instructs, compares, or states a property."""

import re
from functools import cache
from itertools import islice

from brain.core.documents import Passage, Role
from brain.knowledge.layout.markers import marker_of
from brain.language.folding import fold, is_han
from brain.language.lexicon import words

_OPENING = 300  # characters; a passage says at its start what it is for


def has_steps(text: str) -> bool:
    steps = (line for line in text.split("\n") if _is_step(line.lstrip()))
    return "\n" in text and len(list(islice(steps, 2))) == 2


def role_of(gene: Passage) -> Role:
    """Numbered steps make a procedure. Else the heading decides, and else the first cue in the text."""
    if has_steps(gene.text):
        return "procedure"
    heading = gene.headings[-1] if gene.headings else ""
    return _first_cue("headings", heading) or _first_cue("text", gene.text[:_OPENING]) or "property"


def _first_cue(place: str, text: str) -> Role | None:
    pattern, roles = _cues(place)
    return roles[cue[0]] if (cue := pattern.search(f" {fold(text).lower()}")) else None


def _is_step(line: str) -> bool:
    marker = marker_of(line)
    return marker is not None and marker.kind == "item" and marker.number is not None


@cache
def _cues(place: str) -> tuple[re.Pattern[str], dict[str, Role]]:
    # A space marks the start of a word, and not \b, because `re` skips ahead only to literal characters.
    roles = {cue if is_han(cue) else f" {cue}": role for role, cues in words("roles", place).items() for cue in cues}
    return re.compile("|".join(cue if is_han(cue) else rf"{re.escape(cue)}(?![a-z])" for cue in roles)), roles
