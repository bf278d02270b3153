"""The fitted weights. benchmarks/fit_calls.py makes them."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from brain.core.odds import odds

FILE = Path(__file__).with_name("weights.json")
Signs = dict[str, float]  # what was seen, and how strongly


@cache
def weights() -> dict[str, dict[str, float]]:
    return dict(json.loads(FILE.read_text("utf-8")))


def worth(part: str, signs: Mapping[str, float]) -> float:
    return odds(weights()[part], signs)
