"""`brain calibrate`: refitting the fact column's confidence on a user's own questions, for a chosen precision."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from brain import Brain
from brain.bench.cases import read_cases
from brain.bench.fitting import Outcome, Parts, Sample, cross_validated, figures, fit_judge, samples
from brain.columns.fact.weights import BUNDLED, CALIBRATION, Mode, read
from brain.core.errors import FileError
from brain.core.question import Language

FEWEST_CASES = 20
PULL = 1.0  # towards the bundled weights
# A few hundred cases cannot train a network, but they can weigh its verdict against the plainest measures.
_PLAIN = {"bias": 0, "network": 1, "words": 1, "quote_chance": 1, "no_noun": -1, "no_verb": -1, "lacks_figure": -1}
REFITTED = {"lexical": _PLAIN, "models": _PLAIN | {"cross_encoder": 0, "cosine": 0}}


@dataclass(frozen=True)
class Calibration:
    """The figures are right and precision, as `fitting.figures` gives them."""

    cases: int
    before: tuple[float, float]  # with the bundled weights, at the present threshold
    after: tuple[float, float]  # cross-validated
    min_confidence: float


def calibrate(brain: Brain, file: Path, precision: float) -> Calibration:
    cases = [
        case for case in read_cases(file) if case.expect.contains or case.expect.contains_all or case.expect.abstain
    ]
    unanswerable = sum(bool(case.expect.abstain) for case in cases)
    if len(cases) < FEWEST_CASES or unanswerable in (0, len(cases)):
        raise FileError(
            file,
            f"it takes {FEWEST_CASES} cases or more, some that expect `contains` and some `abstain`;"
            f" these are {len(cases) - unanswerable} and {unanswerable}",
        )
    given = list(samples(brain, cases))
    models, bundled = bool(brain.knowledge.indexes.dense), read(BUNDLED)

    def fit(some: list[Sample]) -> dict[Language, Parts]:
        return {language: bundled[language] | _judges(some, language, models) for language in bundled}

    outcomes = cross_validated(given, fit, models=models)
    threshold = _threshold(outcomes, precision, brain.assembly.config.settings.thinking.min_confidence)
    if threshold is None:
        raise FileError(file, f"no threshold reaches a precision of {precision:.0%}; were its documents added?")
    present = brain.assembly.lanes["fact"].rules.min_confidence
    before = figures(cross_validated(given, lambda _: bundled, models=models), present)
    refitted = {language: judges for language in bundled if (judges := _judges(given, language, models))}
    try:
        (brain.workspace.root / CALIBRATION).write_text(json.dumps(refitted, indent=1) + "\n", "utf-8")
    except OSError as error:
        raise FileError(error.filename, f"cannot be written: {error.strerror}") from error
    brain.configure({"columns.fact.min_confidence": threshold})
    return Calibration(len(cases), before, figures(outcomes, threshold), threshold)


def _judges(given: Sequence[Sample], language: Language, models: bool) -> Parts:
    """The lexical judge first, because it decides which cases reach the other."""
    bundled, refitted = read(BUNDLED)[language], Parts()
    modes: list[Mode] = ["lexical", "models"] if models else ["lexical"]
    for mode in modes:
        choices = (
            (one, one.choice(bundled | refitted, models=mode == "models")) for one in given if one.language == language
        )
        if judged := [(choice, one.is_right(choice)) for one, choice in choices if choice and choice.mode == mode]:
            refitted[mode] = fit_judge(judged, REFITTED[mode], bundled[mode], PULL)
    return refitted


def _threshold(outcomes: Sequence[Outcome], precision: float, floor: float) -> float | None:
    """The lowest at which answers are given, and are right often enough."""
    for percent in range(math.ceil(100 * floor), 100):
        right, reached = figures(outcomes, percent / 100)
        if right and reached >= precision:
            return percent / 100
    return None
