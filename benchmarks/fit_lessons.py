"""Fit the bundled weights by which a recall becomes a confidence, and print what they achieve on held-out classes.

    python benchmarks/fit_lessons.py FOLDER... [--write]

Each folder has a teach.jsonl, and a cases.jsonl as for `brain bench`. Workspaces of many sizes are drawn from each,
from a single lesson to all of them. Without prepared models, only the lexical weights are fitted.
"""

import argparse
import json
import random
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import numpy as np
from learning import made_up

from brain import Brain
from brain.bench.cases import read_cases
from brain.bench.regression import fitted, logistic
from brain.learning import calibration
from brain.learning.faq import read_faq
from brain.learning.recall import Recalling
from brain.learning.records import Place
from brain.learning.snapshots import Snapshots
from brain.learning.wording import Wording

# The share of the classes, the examples of each, and the questions asked. A folder with few examples has all three.
DRAWS = [(1, 99, 700), (1, 5, 200), (1, 3, 200), (0.5, 99, 200), (0.3, 2, 200), (0.3, 99, 150), (0.1, 4, 100)]
DRAWS += [(0.5, 1, 150), (0.1, 1, 100), (0.03, 1, 50)]
CROWDED_DRAWS = [(0.5, 99, 300), (0.2, 99, 200), (0.5, 3, 150)]
CROWD = 1500  # unrelated lessons, among which those are taught
SPARSE_DRAWS = [(1, 1, 700), (0.5, 1, 200), (0.5, 1, 200), *[(0.15, 1, 70)] * 8, *[(0.03, 1, 12)] * 30]
CAUTION = 2.0  # what a wrong answer from a lone lesson weighs: few lessons leave most questions untaught
WHOLE = 3.0  # what a question to a folder as it stands weighs, against one to a part of it
FOLDS = 5
PULL = 0.5  # of every weight towards 0
THRESHOLD = 0.45


class Sample(NamedTuple):
    folder: str
    whole: bool  # from the workspace with every lesson
    language: str
    fold: int
    signals: dict[str, float]
    right: bool
    answerable: bool


def samples(folder: Path, *, models: bool) -> Iterator[Sample]:
    classes = defaultdict(list)
    for pair in read_faq(folder / "teach.jsonl").pairs:
        classes[pair.answer].append(pair.question)
    cases, draw = list(read_cases(folder / "cases.jsonl")), random.Random(0)
    sparse = max(map(len, classes.values())) == 1
    with tempfile.TemporaryDirectory() as home, Brain.open(home) as brain:
        brain.configure({"models.enabled": models, "learning.associative": True})
        if embedder := brain.learning.memory.embedder:
            embedder.query = cache(embedder.query)
        elif models:
            return
        (snapshots := Snapshots(brain.learning)).save("empty")
        teach(brain, Path(home, "crowd.jsonl"), made_up(CROWD, seed=2))
        snapshots.save("crowded")
        draws = [(*one, "empty") for one in (SPARSE_DRAWS if sparse else DRAWS)]
        draws += [(*one, "crowded") for one in (SPARSE_DRAWS[:2] if sparse else CROWDED_DRAWS)]
        for number, (share, examples, asked, start) in enumerate(draws):
            snapshots.delete(snapshots.load(start).name)
            chosen = draw.sample(sorted(classes), max(1, round(share * len(classes))))
            taught = [(q, a) for a in chosen for q in draw.sample(classes[a], min(examples, len(classes[a])))]
            teach(brain, Path(home, "lessons.jsonl"), taught)
            for case, recall in recalls(brain, cases, chosen, asked, draw):
                wanted = (case.expect.contains or [None])[0]
                right = bool(recall.lesson) and recall.lesson.answer == wanted
                fold = crc32((wanted or case.q).encode()) % FOLDS
                yield Sample(folder.name, not number, case.lang, fold, recall.signals, right, wanted in chosen)


def teach(brain: Brain, file: Path, pairs: Sequence[tuple[str, str]]) -> None:
    file.write_text("\n".join(json.dumps({"question": q, "answer": a}) for q, a in pairs), "utf-8")
    brain.teach_file(file)
    brain.learning.sleep()  # trains the associative memory


def recalls(brain: Brain, cases: Sequence, chosen: Sequence[str], count: int, draw: random.Random) -> Iterator:
    """Of questions that were taught and as many that were not, if there are that many. Look-alikes come first."""
    own = [at for at, case in enumerate(cases) if (case.expect.contains or [None])[0] in chosen]
    after = {at + step for at in own for step in (1, 2)}  # the bundled folders put them after the paraphrases
    others = sorted({*range(len(cases))} - {*own}, key=lambda at: (at not in after, draw.random()))
    own = draw.sample(own, min(len(own), count * 3 // 4))
    for at in [*own, *others[: min(count - len(own), 2 * len(own))]]:
        yield cases[at], Recalling(brain.learning.memory, Wording(cases[at].q), Place(), associative=True).result


def fit(given: Sequence[Sample]) -> dict[str, dict[str, float]]:
    """Both languages share most of each weight, and each has a small part of its own."""
    given = [one for one in given if one.signals]
    rows = [calibration.terms(one.signals) for one in given]
    names = sorted({name for row in rows for name in row})
    shared = np.array([[row.get(name, 0.0) for name in names] for row in rows])
    chinese = np.array([[0.4 if one.language == "zh" else -0.4] for one in given])
    right = np.array([one.right for one in given])
    caution = np.array([1 + (CAUTION - 1) * (not one.right) / one.signals["examples"] ** 2 for one in given])
    caution *= [WHOLE if one.whole else 1 for one in given]
    table = np.hstack([shared, chinese * shared])
    both = fitted(table, logistic(right, caution), PULL)
    common, own = both.reshape(2, -1)
    association = np.array([[one.signals["association"], 1.0] for one in given])  # fitted with the rest held still
    added = fitted(association, logistic(right, caution, table @ both), pull=1.0)
    weights = dict(zip(["association", "association_bias"], added, strict=True))
    return {
        language: {
            name: round(float(weight), 3)
            for name, weight in [*zip(names, common + way * own, strict=True), *weights.items()]
        }
        for language, way in (("zh", 0.4), ("en", -0.4))
    }


def report(given: Sequence[Sample]) -> None:
    fits = [fit([one for one in given if one.fold != fold]) for fold in range(FOLDS)]
    for folder, whole in dict.fromkeys((one.folder, one.whole) for one in given):
        some, line = [one for one in given if (one.folder, one.whole) == (folder, whole)], []
        for associative in (False, True):
            answered = [one.right for one in some if chance(one, fits[one.fold], associative) >= THRESHOLD]
            line.append(f"{sum(answered) / sum(one.answerable for one in some):.1%} / {np.mean(answered):.1%}")
        print(f"  {folder} {'whole' if whole else 'parts'}: {line[0]}; with the associative memory {line[1]}")


def chance(sample: Sample, weights: dict[str, dict[str, float]], associative: bool) -> float:
    if not sample.signals:
        return float(sample.right)  # the very question was taught, or every lesson was ruled out
    signals = {name: value for name, value in sample.signals.items() if associative or name != "association"}
    return calibration.probability(calibration.weighed(signals, weights[sample.language]), signals, None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--write", action="store_true", help="replace the bundled weights")
    arguments = parser.parse_args()
    weights = json.loads(calibration.BUNDLED.read_text("utf-8"))
    for mode in ("lexical", "models"):
        if given := [one for folder in arguments.folders for one in samples(folder, models=mode == "models")]:
            print(f"{mode}: right / precision")
            report(given)
            weights[mode] = fit(given)
    if arguments.write:
        calibration.BUNDLED.write_text(json.dumps(weights, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    main()
