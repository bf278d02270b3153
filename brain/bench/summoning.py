"""`brain calibrate --summon`: fitting the intensity at which `summon` starts the loop."""

import math
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from statistics import fmean, quantiles, stdev
from typing import NamedTuple

from brain import Brain
from brain.bench.cases import Case, read_cases
from brain.core.errors import BrainError
from brain.core.question import Turn
from brain.core.request import Request
from brain.sessions import calibrations
from brain.sessions.narrowing import THINKER, without
from brain.sessions.reports import Calibration

FEWEST_EASY = 20


class Sample(NamedTuple):
    intensity: float
    easy: bool  # one pass answered it right


def calibrate(brain: Brain, file: Path) -> Calibration:
    given = list(samples(brain, read_cases(file)))
    brain.configure({"loop.summon_threshold": fit(given, brain.assembly.config.settings.loop.summon_threshold)})
    calibration = describe(brain, given)
    calibrations.save(calibration, brain.workspace.root / calibrations.FILE)
    return calibration


def samples(brain: Brain, cases: Iterable[Case]) -> Iterator[Sample]:
    """A case without an answer tells nothing: the loop is neither needed nor wasted on finding that out."""
    for case in cases:
        if not case.expect.abstain:
            turns: list[Turn] = []
            for question in [*case.before, case.q]:
                request = Request.checked({"question": question, "now": case.now, "scope": case.table})
                answer, turn = brain.rehearse_turn(request, turns, without([THINKER]))
                turns = [*turns, turn]
            right = answer.status == "answered" and case.expect.accepts(answer, case.lang)
            yield Sample(calibrations.intensity(answer, brain.assembly), right)


def fit(given: Sequence[Sample], present: float) -> float:
    """Of the thresholds within one standard error of the fewest mistakes, the nearest to the present one."""
    if (easy := sum(one.easy for one in given)) < FEWEST_EASY:
        raise BrainError(f"it takes {FEWEST_EASY} cases that one pass answers right, not {easy}; were documents added?")
    thresholds = [present, *(percent / 100 for percent in range(1, 101))]
    mistakes = {at: sum((one.intensity >= at) == one.easy for one in given) for at in thresholds}
    fewest = min(mistakes.values())
    tolerable = fewest + math.sqrt(fewest * (1 - fewest / len(given)))
    return min((at for at in thresholds if mistakes[at] <= tolerable), key=lambda at: abs(at - present))


def describe(brain: Brain, given: Sequence[Sample]) -> Calibration:
    """How the threshold in force does on these samples."""
    threshold = brain.assembly.config.settings.loop.summon_threshold
    easy, hard = ([one.intensity for one in given if one.easy is kind] for kind in (True, False))
    p5, *_, p95 = quantiles(easy, n=20, method="inclusive")
    return Calibration(
        threshold=threshold,
        n=len(easy),
        mean=round(fmean(easy), 4),
        deviation=round(stdev(easy), 4),
        p5=round(p5, 4),
        p95=round(p95, 4),
        false_summon_rate=round(fmean(intensity >= threshold for intensity in easy), 4),
        hard=len(hard),
        missed_summon_rate=round(fmean([intensity < threshold for intensity in hard] or [0]), 4),
        fingerprint=calibrations.fingerprint(brain.assembly),
    )
