"""Makes the bundled calibration of the summon threshold, from the bundled cases and without models.

python benchmarks/fit_summon.py
"""

import os
import tempfile
from pathlib import Path

from brain import Brain
from brain.bench import summoning
from brain.bench.cases import read_cases
from brain.sessions import calibrations

HERE = Path(__file__).parent
MANUALS = sorted(HERE.glob("facts/manuals-*"))

if __name__ == "__main__":
    os.environ["BRAIN_MODELS__ENABLED"] = "false"
    with tempfile.TemporaryDirectory() as home, Brain.open(home) as brain:
        brain.warm()
        given = list(summoning.samples(brain, read_cases(HERE.parent / "benchmark_extra.json")))
        for folder in MANUALS:
            brain.add(folder / "corpus")
            given += summoning.samples(brain, read_cases(folder / "cases.jsonl"))
        calibration = summoning.describe(brain, given)
    calibrations.save(calibration, calibrations.BUNDLED)
    print(calibration)
    if (fitted := summoning.fit(given, calibration.threshold)) != calibration.threshold:
        raise SystemExit(f"These cases call for a threshold of {fitted}: set it in config.yaml, and run this again.")
