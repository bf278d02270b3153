"""The fitted weights. benchmarks/fit_calls.py makes them."""

import json
import math
from collections.abc import Mapping
from functools import cache
from pathlib import Path

FILE = Path(__file__).with_name("weights.json")
Signs = dict[str, float]  # what was seen, and how strongly


@cache
def weights() -> dict[str, dict[str, float]]:
    return dict(json.loads(FILE.read_text("utf-8")))


def worth(part: str, signs: Mapping[str, float]) -> float:
    """The weighted sum of the signs, which is a log-odds."""
    table = weights()[part]
    return sum(table.get(name, 0.0) * strength for name, strength in signs.items())


def chance(odds: float) -> float:
    return 0.5 + 0.5 * math.tanh(odds / 2)
