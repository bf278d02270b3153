"""What the given changes do at the end of a chain.

The formulas are solved before and after the change, at points spread over the ranges that the pack allows and for
changes small and large. That gives the sign of the derivative for any formula, even one with no closed form.
"""

import math
from contextlib import suppress
from random import Random
from typing import NamedTuple

from brain.columns.trend.chains import Chain
from brain.columns.trend.reading import SIGNS
from brain.maths.formula import Unsolvable
from brain.maths.quantity import Quantity, Value

TRIALS, ENOUGH = 60, 12  # points that are tried, and how many must be solvable
SIZES = (1.001, 1.05, 1.5, 4.0)


class Effect(NamedTuple):
    signs: frozenset[int]
    factor: float | None  # new over old, if it is always the same


def effects(chain: Chain) -> dict[Quantity, Effect] | None:
    """The effect on each quantity that the chain solves for."""
    random = Random(0)
    ratios: dict[Quantity, list[float]] = {quantity: [] for _, quantity in chain.steps}
    for _ in range(TRIALS):
        before = {quantity: _somewhere(quantity, random) for quantity in [*chain.given, *chain.held]}
        after = dict(before)
        for quantity, mention in chain.given.items():
            after[quantity] *= mention.change.factor or random.choice(SIZES) ** SIGNS[mention.change.way]
        with suppress(Unsolvable):
            old, new = _solved(chain, before), _solved(chain, after)
            if all(quantity.allows(value) for quantity, value in after.items()) and all(x > 0 for x in old.values()):
                for quantity in ratios:
                    ratios[quantity].append(new[quantity] / old[quantity])
    if any(len(found) < ENOUGH for found in ratios.values()):
        return None
    return {quantity: _effect(found) for quantity, found in ratios.items()}


def _effect(ratios: list[float]) -> Effect:
    signs = {(ratio > 1) - (ratio < 1) for ratio in ratios if not math.isclose(ratio, 1, rel_tol=1e-10)}
    is_steady = math.isclose(min(ratios), max(ratios), rel_tol=1e-7)
    return Effect(frozenset(signs or {0}), float(f"{ratios[0]:.9g}") if is_steady else None)


def _somewhere(quantity: Quantity, random: Random) -> float:
    low = max(quantity.low, 0.0)
    if math.isfinite(quantity.high):
        return random.uniform(low, quantity.high)
    return max(low, quantity.to_si(0.0)) + quantity.unit.to_si(10 ** random.uniform(-1, 2.5), difference=True)


def _solved(chain: Chain, inputs: dict[Quantity, float]) -> dict[Quantity, float]:
    known: dict[Quantity, Value] = {
        quantity: quantity.default
        for formula, _ in chain.steps
        for quantity in formula.quantities
        if quantity.default is not None
    }
    known |= inputs
    solved = {}
    for formula, unknown in reversed(chain.steps):
        known[unknown] = solved[unknown] = formula.solve(unknown, known).value
    return solved
