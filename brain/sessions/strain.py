"""B_mind: how strained a caller seems, going by the words and the timing of a conversation. It is only a proxy."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from math import prod
from statistics import fmean
from typing import NamedTuple

from brain.core.settings import Strain
from brain.language.folding import fold
from brain.language.lexicon import words
from brain.language.terms import terms
from brain.language.tokens import Phrases, tokenize
from brain.sessions import guards
from brain.sessions.reports import Barrier, Panel

ENOUGH = 2  # fresh repeats, or anxious cues, give that signal its full strength


class Said(NamedTuple):
    at: float
    text: str


def barrier(said: Sequence[Said], now: float, settings: Strain) -> Barrier:
    fresh = [0.5 ** (max(0.0, now - one.at) / settings.half_life) for one in said]
    cues, rests = zip(*map(_read, said), strict=True) if said else ((), ())
    repeats = [fresh[at] for at, rest in enumerate(rests[:-1]) if _same(rest, rests[-1], settings)]
    intervals = [guards.haste(later.at - one.at, settings.short_interval) for one, later in pairwise(said)]
    signals = {
        "repetition": min(1.0, sum(repeats) / ENOUGH),
        "haste": fmean([weight * short for weight, short in zip(fresh[1:], intervals, strict=True)] or [0]),
        "anxiety": min(1.0, sum(weight * len(found) for weight, found in zip(fresh, cues, strict=True)) / ENOUGH),
    }
    b_mind = round(1 - prod(1 - getattr(settings, name) * signal for name, signal in signals.items()), 4)
    return Barrier(
        b_mind=b_mind,
        panel=_panel(b_mind, settings),
        cues=list(dict.fromkeys(cue for found in cues for cue in found)),
        **{name: round(signal, 4) for name, signal in signals.items()},
    )


def _panel(b_mind: float, settings: Strain) -> Panel:
    return "minimal" if b_mind > settings.minimal_above else "standard" if b_mind > settings.standard_above else "full"


def _read(said: Said) -> tuple[list[str], set[str]]:
    """Its anxious cues, and the terms of the rest: a question is the same one with "hurry!" added."""
    rest, cues = fold(said.text), []
    for start, end, meanings in _wording().longest(tokenize(rest)):
        if "anxious" in meanings:
            cues.append(said.text[start:end].lower())
            rest = rest[:start] + " " * (end - start) + rest[end:]
    return list(dict.fromkeys(cues)), set(terms(rest))


def _same(one: set[str], other: set[str], settings: Strain) -> bool:
    """The same sum with other figures is another question."""
    if any(term[0].isdigit() for term in one ^ other):
        return False
    return len(one & other) >= settings.same_question * len(one | other)


@cache
def _wording() -> Phrases[str]:
    return Phrases.of(words("loop", "wording"))
