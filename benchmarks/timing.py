"""Timing several things side by side."""

import statistics
import time
from collections.abc import Callable


def medians_ms(rounds: int, calls: int, *contenders: Callable[[int], object]) -> list[float]:
    """The contenders take turns, so that a busy moment slows them alike. No two timed calls get the same number."""
    times: list[list[float]] = [[] for _ in contenders]
    for contender in contenders:
        contender(12)
    for turn in range(rounds):
        for contender, own in zip(contenders, times, strict=True):
            for number in range(turn * calls + 1, (turn + 1) * calls + 1):
                start = time.perf_counter()
                contender(number)
                own.append((time.perf_counter() - start) * 1000)
    return list(map(statistics.median, times))
