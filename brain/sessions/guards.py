"""The self loop's arithmetic: its three guards and its two memories. docs/self-loop.md gives each formula."""

from collections.abc import Sequence
from typing import Literal

from brain.core.settings import Loop

Ending = Literal["converged", "stalled", "max_loop_steps"]


def wait(since: float | None, cooldown: float, now: float) -> float:
    """The seconds left of a cool-down. A clock that has been put back must not lock the caller out."""
    return 0.0 if since is None or now < since else max(0.0, since + cooldown - now)


def haste(interval: float, calm: float) -> float:
    """1 for two calls at once, falling to 0 for calls that are `calm` seconds apart."""
    return max(0.0, 1 - abs(interval) / calm)


def growth(d1: float | None, baseline: float | None, error: float, last_error: float) -> float:
    """How far d₁ stands above what is usual in the session, plus how far the outside error has risen."""
    unusual = 0.0 if d1 is None or baseline is None else d1 - baseline
    return max(0.0, unusual) + max(0.0, error - last_error)


def limited(reach: float, pressure: float, settings: Loop) -> float:
    """γ, moved towards 0 under full pressure and towards `max_reach` under none."""
    return _towards(min(reach, settings.max_reach), (1 - pressure) * settings.max_reach, settings.reach_rate)


def ending(d1s: Sequence[float], error: float, answered: bool, settings: Loop) -> Ending | None:
    """Why the loop ends after rounds with these d₁, if it does. It does not converge on what the caller disputes."""
    course, near = [1.0, *d1s], settings.converged_at
    if answered and error <= near and min(course[-1], abs(course[-2] - course[-1])) <= near:
        return "converged"
    if (left := settings.max_loop_steps - len(d1s)) <= 0:
        return "max_loop_steps"
    if len(d1s) >= settings.patience:
        pace = (course[-1 - settings.patience] - course[-1]) / settings.patience
        if pace * left <= near:
            return "stalled"
    return None


def next_baseline(baseline: float | None, d1: float, settings: Loop) -> float:
    return d1 if baseline is None else _towards(baseline, d1, settings.baseline_rate)


def next_lean(lean: float, right: bool, settings: Loop) -> float:
    """The verdicts so far as one number, from -1 (all wrong) to 1 (all right)."""
    return _towards(lean, 1.0 if right else -1.0, settings.gain_rate)


def cross_gain(lean: float, settings: Loop) -> float:
    """Derived and never stored, so that it keeps within its bounds when they are edited."""
    return min(1.0, max(0.0, settings.cross_gain + lean * settings.gain_range))


def _towards(value: float, target: float, rate: float) -> float:
    return value + rate * (target - value)
