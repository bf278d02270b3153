"""What fit_calls.py and fit_recall.py share: cases of tool calls, and the judge of which tool a request is for."""

import argparse
import json
import re
from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path

import numpy as np
import yaml
from sklearn.feature_extraction import DictVectorizer

from brain import Question
from brain.bench.regression import fitted, logistic
from brain.core.odds import chance
from brain.language.reading import read
from brain.learning.calls.assignment import picks_for
from brain.learning.calls.functions import function
from brain.learning.calls.mentions import Request
from brain.learning.calls.weights import FILE, weights, worth

NOW = datetime(2031, 1, 8, 10).astimezone()
FOLDS = 5
OWN = Path(__file__).parent / "calls"
CUT = "cut"  # the origin of a case that was made by cutting a value out. It teaches, and is not counted


@dataclass
class Case:
    text: str
    tools: list  # of Function
    name: str | None = None  # of the tool that is meant
    accepted: dict | None = None  # the values of each argument; None if the request lacks one
    origin: str = "own"
    fold: int = 0

    @cached_property
    def request(self):
        return Request(read(Question(self.text, NOW)))

    @cached_property
    def picks(self):
        return {tool.name: picks_for(self.request, tool) for tool in self.tools}

    def allows(self, pick):
        value = pick.option.value if pick.option else ""
        return plain(value) in map(plain, self.accepted.get(pick.parameter.name, [""]))

    def is_right(self, name, values):
        if self.accepted is None or name != self.name or not values.keys() <= self.accepted.keys():
            return False
        return all(plain(values.get(key, "")) in map(plain, listed) for key, listed in self.accepted.items())


def plain(value):
    return re.sub(r"[\s,./\-_*^'\"]", "", value).lower() if isinstance(value, str) else value


def own_cases():
    listed = yaml.safe_load((OWN / "requests.yaml").read_text("utf-8"))
    tools = {name: declared(name, entry) for name, entry in listed.items()}
    for fold, (name, entry) in enumerate(listed.items()):
        for text, call in entry["calls"].items():
            accepted = {key: value if isinstance(value, list) else [value] for key, value in call.items()}
            yield Case(text, [tools[name]], name, accepted, fold=fold)
        yield from (Case(text, [tools[name]], name, fold=fold) for text in entry.get("lacking", ()))
        yield from (Case(text, [tools[name]], fold=fold) for text in entry["others"])


def declared(name, entry):
    properties = {}
    for key, written in entry["takes"].items():
        kind, about = written.split(" | ")
        shape = {"type": "string", "enum": kind.split("/")} if "/" in kind else {"type": kind.removesuffix("[]")}
        shape = {"type": "array", "items": shape} if kind.endswith("[]") else shape
        properties[key.rstrip("*")] = shape | {"description": about}
    schema = {"properties": properties, "required": [key[:-1] for key in entry["takes"] if key.endswith("*")]}
    return function({"name": name, "description": entry["about"], "parameters": schema})


def rounded(names, vector):
    return {
        name: round(float(one), 3) for name, one in zip(names.feature_names_, vector, strict=True) if abs(one) > 0.005
    }


def write(*parts):
    stored = json.loads(FILE.read_text("utf-8")) | {part: weights()[part] for part in parts}
    FILE.write_text(json.dumps(stored, indent=0, sort_keys=True) + "\n", "utf-8")


def judge(part, seen, settings, show):
    """Fit one part of the weights, and print what it achieves on folds that it was not fitted on.

    `seen` pairs each case with its readings: a tool, its arguments, and the signs that it is meant.
    """
    tally = defaultdict(lambda: np.zeros(3))
    for fold in range(FOLDS):
        weights()[part] = fit_judge([pair for pair in seen if pair[0].fold % FOLDS != fold])
        for case, readings in (pair for pair in seen if pair[0].fold % FOLDS == fold and pair[0].origin != CUT):
            tool, filling, signs = max(readings, key=lambda reading: worth(part, reading[2]))
            fit = chance(worth(part, signs))
            called = fit >= settings.min_fit and filling.chance >= settings.min_arguments and not filling.missing(tool)
            right, answerable = called and case.is_right(tool.name, filling.values), case.accepted is not None
            tally[case.origin] += [right, answerable, called]
            if show and not right and (called or answerable):
                print("wrong" if called else "held ", f"{fit:.2f} {filling.chance:.2f}", case.text)
                print(f"      {tool.name} {filling.values}, wanted {case.name} {case.accepted}")
    for origin, (right, answerable, given) in tally.items():
        print(f"{part}, {origin}: right {right / answerable:.1%}  precision {right / max(given, 1):.1%}")
    weights()[part] = fit_judge(seen)


def fit_judge(seen):
    rows = [(signs, tool.name == case.name) for case, readings in seen for tool, _, signs in readings]
    names = DictVectorizer(sparse=False)
    table = names.fit_transform([signs for signs, _ in rows])
    return rounded(names, fitted(table, logistic(np.array([meant for _, meant in rows])), pull=1.0))


def options(description):
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folders", nargs="*", type=Path)
    parser.add_argument("--write", action="store_true", help="replace the bundled weights")
    parser.add_argument("--show", action="store_true", help="print the misses")
    return parser.parse_args()


def lines(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]
