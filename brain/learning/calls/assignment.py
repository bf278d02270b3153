"""Sharing out the stretches of a request among a tool's parameters, so that none is used twice."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from brain.learning.calls.functions import Function, Parameter
from brain.learning.calls.mentions import Mention, Request
from brain.learning.calls.options import Option, options_for
from brain.learning.calls.signs import Evidence
from brain.learning.calls.weights import Signs, worth

BEAM = 24
OPTIONS_TRIED = 8  # for each parameter


class Pick(NamedTuple):
    """A parameter's value, or with no `option`, leaving it out."""

    parameter: Parameter
    option: Option | None
    signs: Signs


@dataclass(frozen=True)
class Filling:
    """A tool's arguments, as far as the request gives them."""

    values: Mapping[str, Any]  # by each parameter's name
    used: Mapping[str, Mention]
    chance: float  # that they are all right
    weakest: float = 0.0  # how far the least sure of the required values is ahead of having none, in log-odds

    def missing(self, function: Function) -> list[Parameter]:
        return [one for one in function.parameters if one.required and one.name not in self.values]


def picks_for(request: Request, function: Function) -> list[list[Pick]]:
    """For each parameter, all that it could be. The first leaves it out."""
    evidence = Evidence(request, function)
    return [
        [
            Pick(parameter, None, {"missing": 1.0} if parameter.required else {}),
            *(
                Pick(parameter, one, evidence.signs(parameter, one))
                for one in options_for(parameter, function, request)
            ),
        ]
        for parameter in function.parameters
    ]


def ranked(picks: Sequence[Sequence[Pick]]) -> list[tuple[float, tuple[Pick, ...]]]:
    """The best ways to choose one pick for each parameter, with their scores."""
    beam: list[tuple[float, tuple[Pick, ...]]] = [(0.0, ())]
    for own_picks in picks:
        scored = sorted(((worth("arguments", pick.signs), pick) for pick in own_picks), key=lambda pair: -pair[0])
        grown = [
            (score + own + worth("arguments", together(chosen, pick)), (*chosen, pick))
            for rank, (own, pick) in enumerate(scored)
            if rank < OPTIONS_TRIED or not pick.option
            for score, chosen in beam
            if not any(_clash(pick, other) for other in chosen)
        ]
        beam = sorted(grown, key=lambda pair: -pair[0])[:BEAM]
    return beam


def together(chosen: Sequence[Pick], pick: Pick) -> Signs:
    """Values of the same sort tend to come in the order of their parameters."""
    signs: Signs = defaultdict(float)
    here = pick.option.mention if pick.option else None
    for other in chosen if here else ():
        if (
            here
            and other.option
            and (there := other.option.mention)
            and other.parameter.is_numeric == pick.parameter.is_numeric
        ):
            twins = other.parameter.kinds == pick.parameter.kinds
            if there.start > here.start:
                signs["twins out of order" if twins else "out of order"] += 1
            if twins and there.form != here.form:
                signs["twins of different forms"] += 1
    return signs


def fill(request: Request, function: Function, picks: Sequence[Sequence[Pick]] | None = None) -> Filling:
    beam = ranked(picks_for(request, function) if picks is None else picks)
    top, best = beam[0]
    values = _values(best)
    shares = [(math.exp(score - top), _values(chosen)) for score, chosen in beam]
    chance = sum(share for share, other in shares if other == values) / sum(share for share, _ in shares)
    missing = worth("arguments", {"missing": 1.0})
    leads = [worth("arguments", pick.signs) - missing for pick in best if pick.option and pick.parameter.required]
    used = {pick.parameter.name: pick.option.mention for pick in best if pick.option and pick.option.mention}
    return Filling(values, used, chance, min(leads, default=0.0))


def _values(chosen: Sequence[Pick]) -> dict[str, Any]:
    return {pick.parameter.name: pick.option.value for pick in chosen if pick.option}


def _clash(one: Pick, other: Pick) -> bool:
    here, there = (pick.option.mention if pick.option else None for pick in (one, other))
    return bool(here and there and here.overlaps(there))
