"""How likely a worked answer is to be the one that was wanted. Each doubt multiplies the chance by e^-doubt."""

import math

from brain.maths.problem import Known
from brain.maths.working import Working

SURE = 0.99
OF_SPARE, OF_READING = 0.4, 0.12  # for each point of cost ...
FREE_SPARE, FREE_READING = 0.08, 0.3  # ... beyond what is ordinary
OF_CLASH = 0.6
OF_DEFAULT = 0.12  # for each number that is left aside while something else is assumed
OF_LOSSLESS = 0.3  # a textbook says so when there are no losses
OF_ZERO = 0.5  # mostly it means that a chain has cancelled itself


def confidence(working: Working, terseness: float) -> float:
    chain, wordiness = working.chain, 1 - terseness
    defaults = [
        q for q, origin in chain.origins.items() if isinstance(origin, Known) and not (origin.word or q.is_constant)
    ]
    readings = [given.options[quantity].cost - FREE_READING for given, quantity in chain.bindings().items()]
    doubt = (
        OF_SPARE * sum(max(0, given.spare_cost - FREE_SPARE * wordiness) for given in working.spare)
        + OF_READING * (chain.goal.cost + sum(max(0, cost) for cost in readings))
        + OF_CLASH * (len(working.clashes) + len(working.unheeded))
        + OF_DEFAULT * bool(defaults) * sum(bool(given.likeliest) for given in working.spare)
        + OF_LOSSLESS * wordiness * any(quantity.once for quantity in defaults)
        + OF_ZERO * (not working.result and bool(working.spare))
    )
    return SURE * math.exp(-doubt)
