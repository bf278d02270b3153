"""How likely a worked answer is to be the one that was wanted. Each doubt multiplies the chance by e^-doubt."""

import math

from brain.maths.problem import Known
from brain.maths.working import Working

SURE = 0.99
OF_SPARE, OF_READING = 0.4, 0.12  # for each point of cost ...
FREE_SPARE, FREE_READING = 0.08, 0.3  # ... beyond what is ordinary
OF_GUESS = 0.08
OF_CLASH, OF_CONTRADICTION = 0.6, 0.2
OF_DEFAULT = 0.12  # for each number that is left aside while something else is assumed
OF_LOSSLESS = 0.3  # a textbook says so when there are no losses
OF_CANCELLING = 0.5


def confidence(working: Working, terseness: float) -> float:
    chain, wordiness = working.chain, 1 - terseness
    defaults = [
        q for q, origin in chain.origins.items() if isinstance(origin, Known) and not (origin.word or q.is_constant)
    ]
    options = [given.options[quantity] for given, quantity in chain.bindings.items()]
    doubt = (
        OF_SPARE * sum(max(0, given.spare_cost - FREE_SPARE * wordiness) for given in working.spare)
        + OF_READING * (chain.goal.cost + sum(max(0, option.cost - FREE_READING) for option in options))
        + OF_GUESS * sum(option.is_assumed and not option.is_named for option in options)
        + OF_CONTRADICTION * bool(working.broken)
        + OF_CLASH * (len(working.clashes) + len(working.unheeded))
        + OF_DEFAULT * bool(defaults) * sum(bool(given.likeliest) for given in working.spare)
        + OF_LOSSLESS * wordiness * any(quantity.once for quantity in defaults)
        + OF_CANCELLING * (bool(working.spare) and _has_cancelled(working))
    )
    return SURE * math.exp(-doubt)


def _has_cancelled(working: Working) -> bool:
    """Whether the result is zero, or is one of the inputs again after some arithmetic."""
    chain = working.chain
    alike = [q for q in chain.bindings.values() if q.unit.dimension == chain.goal.quantity.unit.dimension != ()]
    calculates = any(not formula.is_identity for formula in chain.formulas())
    inputs = [value for quantity in alike if calculates and isinstance(value := working.values[quantity], float)]
    return any(math.isclose(working.result, value) for value in [0, *inputs])
