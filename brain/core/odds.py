"""Linear models, by which facts, lessons and tool calls are all judged. brain/bench/regression.py fits them."""

import math
from collections.abc import Mapping
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    import numpy as np

Measure = TypeVar("Measure", float, "np.ndarray")  # of one case, or of many at once


def odds(weights: Mapping[str, float], measures: Mapping[str, Measure]) -> Measure:
    """The weighted sum of the measures, which is a log-odds."""
    return sum(weights.get(name, 0.0) * value for name, value in measures.items())  # type: ignore[return-value]


def chance(log_odds: float) -> float:
    """The logistic function, in a form that cannot overflow."""
    return 0.5 + 0.5 * math.tanh(log_odds / 2)
