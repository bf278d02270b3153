"""What kind of chain a question calls for, and what the chain is to be about."""

from typing import NamedTuple

from brain.language.folding import fold
from brain.reasoning.evidence import Mode
from brain.reasoning.wording import bare, found, without


class Aim(NamedTuple):
    mode: Mode
    subject: str
    backward: bool = False  # from an effect to its causes
    end: str | None = None  # in verifying, the effect that the subject is said to have


def aim_of(text: str) -> Aim:
    folded = fold(text)
    cues = found("modes", folded)
    kinds = {kind for cue in cues for kind in cue.meanings}
    subject = bare(without(text, cues))
    if "effects" in kinds:
        return Aim("causal", subject)
    if "causes" in kinds:
        return Aim("back-tracing", subject, backward=True)
    if "why" in kinds:
        return Aim("causal", subject, backward=True)
    if claim := _claim(text, folded):
        return Aim("verifying", claim[0], end=claim[1])
    return Aim("procedural", subject) if "procedure" in kinds else Aim("general", text)


def _claim(text: str, folded: str) -> tuple[str, str] | None:
    """The cause and the effect in "Can X lead to Y?" or "Is Y caused by X?"."""
    verbs = found("claims", folded)
    if (
        len(verbs) != 1
        or not found("yes_or_no", folded)
        or found("negations", without(folded, found("yes_or_no", folded))[: verbs[0].start][-3:])
    ):
        return None
    sides = [
        bare(without(side, found("yes_or_no", fold(side)))) for side in (text[: verbs[0].start], text[verbs[0].end :])
    ]
    cause, effect = sides if "forward" in verbs[0].meanings else reversed(sides)
    return (cause, effect) if cause and effect else None
