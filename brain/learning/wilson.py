"""How far a record of verdicts can be trusted."""

from math import sqrt
from statistics import NormalDist


def interval(rights: int, wrongs: int, certainty: float) -> tuple[float, float]:
    """The score interval of Wilson (1927) for the share of right verdicts."""
    if not (count := rights + wrongs):
        return 0.0, 1.0
    z = NormalDist().inv_cdf(0.5 + certainty / 2)
    spread = z * sqrt(rights * wrongs / count + z * z / 4)
    low, high = ((rights + z * z / 2 + way * spread) / (count + z * z) for way in (-1, 1))
    return max(0.0, low) if rights else 0.0, min(1.0, high)
