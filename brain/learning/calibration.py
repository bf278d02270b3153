"""From the signals of a recall to the probability that it is right.

benchmarks/fit_lessons.py fits the bundled weights. A workspace corrects their result by its own verdicts.
"""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from brain.core import odds as linear
from brain.core.question import Language
from brain.core.settings import Replaying
from brain.learning.features import Vector

BUNDLED = Path(__file__).with_name("weights.json")
CORRECTION = "calibration"  # its name among what is fitted
SUREST = 0.98  # only the very question that was taught is surer
PULL = 30.0  # towards no correction: about as much as this many verdicts
STEP = 0.5
BATCH = 32
FEWEST_BATCHES = 20  # in an epoch
APART = ("examples", "association", "log_odds")
Signals = Mapping[str, float]


def terms(signals: Signals) -> dict[str, float]:
    """Each signal, and each again as far as the class is a single lesson, of which less can be known."""
    lone = 1 / signals["examples"]
    plain = {name: value for name, value in signals.items() if name not in APART} | {"bias": 1.0}
    together = {name: (1 - lone) * value for name, value in plain.items()}
    return together | {f"lone_{name}": lone * value for name, value in plain.items()}


def log_odds(signals: Signals, language: Language, *, models: bool) -> float:
    return weighed(signals, _bundled()["models" if models else "lexical"][language])


def weighed(signals: Signals, weights: Mapping[str, float]) -> float:
    associative = {"association": signals["association"], "association_bias": 1.0} if "association" in signals else {}
    return float(linear.odds(weights, terms(signals) | associative))


def probability(odds: float, signals: Signals, correction: Vector | None) -> float:
    shift = 0.0 if correction is None else float(correction @ _inputs(odds, signals))
    return min(SUREST, linear.chance(odds + shift))


def refit(verdicts: Sequence[tuple[Signals, bool]], settings: Replaying) -> Vector:
    """Replay the verdicts. The surprising ones come up more often, and count for less each time to make up for it.

    This is prioritised experience replay (Schaul et al., 2016). It starts from nothing, so it can be repeated freely.
    """
    from scipy.special import expit

    odds = np.array([signals["log_odds"] for signals, _ in verdicts])
    inputs = np.array([_inputs(signals["log_odds"], signals) for signals, _ in verdicts])
    outcomes, count = np.array([right for _, right in verdicts], float), len(verdicts)
    surprise = np.abs(outcomes - expit(odds)) + 0.01
    chances = (1 - settings.priority_mix) / count + settings.priority_mix * surprise / surprise.sum()
    batches = settings.epochs * max(FEWEST_BATCHES, count // BATCH)
    correction, path = np.zeros(inputs.shape[1]), []
    for batch in np.random.default_rng(0).choice(count, (batches, BATCH), p=chances):
        errors = (expit(odds[batch] + inputs[batch] @ correction) - outcomes[batch]) / (count * chances[batch])
        slope = (count * errors @ inputs[batch] / BATCH + PULL / 4 * correction) / (count + PULL)
        correction = correction - STEP * settings.step_scale * slope
        path.append(correction)
    return np.asarray(np.mean(path[len(path) // 2 :], axis=0), np.float32)


def _inputs(odds: float, signals: Signals) -> NDArray[np.float64]:
    return np.array([1.0, np.clip(odds, -6, 6) / 2, signals["similarity"], signals["margin"]])


@cache
def _bundled() -> dict[str, dict[Language, dict[str, float]]]:
    return dict(json.loads(BUNDLED.read_text("utf-8")))
