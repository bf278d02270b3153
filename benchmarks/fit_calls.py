"""Fit the weights by which tools and their arguments are chosen, and print what they achieve under cross-validation.

    python benchmarks/fit_calls.py [FOLDER...] [--write] [--show]

benchmarks/calls/requests.yaml is always used. Each folder adds a cases.jsonl, with `q`, `tools` and `expect`.
Without prepared models, the weights for use with models are left as they are.
"""

import argparse
import json
import random
import re
import tempfile
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path

import numpy as np
import yaml
from scipy import optimize, sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from brain import Brain, Question
from brain.language.reading import read
from brain.learning.calls.assignment import fill, picks_for, ranked, together
from brain.learning.calls.fit import fit_signs
from brain.learning.calls.functions import function
from brain.learning.calls.mentions import Request
from brain.learning.calls.weights import FILE, chance, weights, worth

NOW = datetime(2031, 1, 8, 10).astimezone()
FOLDS, ROUNDS, SHRINK = 5, 3, 0.6
OWN = Path(__file__).parent / "calls"
PRIORS = yaml.safe_load((OWN / "priors.yaml").read_text("utf-8"))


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


def folder_cases(folder):
    for fold, line in enumerate((folder / "cases.jsonl").read_text("utf-8").splitlines()):
        case = json.loads(line)
        call, tools = case["expect"].get("call", {}), [function(tool["function"]) for tool in case["tools"]]
        yield Case(case["q"], tools, call.get("name"), call.get("arguments"), folder.name, fold)


def without_a_value(case, chooser):
    """The same request with one required value cut out, to learn that nothing else should stand in for it."""
    cuts = [
        pick
        for picks in case.picks[case.name]
        for pick in picks
        if pick.parameter.required and pick.parameter.default is None and pick.option and case.allows(pick)
    ]
    if not cuts:
        return None
    cut = chooser.choice(cuts)
    own = [pick.option.mention for pick in cuts if pick.parameter is cut.parameter]
    start, end = min(one.start for one in own), max(one.end for one in own)
    text = re.sub(r"(\b(in|of|for|to|from|at|on|by|the) )*['\"$]?$", "", case.text[:start]) + case.text[end:].lstrip(
        "'\""
    )
    tools = [tool for tool in case.tools if tool.name == case.name]
    return (
        Case(text, tools, case.name, case.accepted | {cut.parameter.name: [""]}, "cut", case.fold)
        if text.strip()
        else None
    )


def fit_arguments(cases):
    """Maximum likelihood over the best fillings, which are found again after each fit."""
    weights()["arguments"] = PRIORS
    lists = [{} for _ in cases]
    for _ in range(ROUNDS):
        for case, seen in zip(cases, lists, strict=True):
            picks = case.picks[case.name]
            # A value that no stretch of the request gives is best left out.
            allowed = [[one for one in own if case.allows(one)] or own[:1] for own in picks]
            fitting = {id(pick) for own in allowed for pick in own}
            best = [chosen for _, chosen in ranked(allowed)[:4]]
            near = (
                [(*best[0][:at], pick, *best[0][at + 1 :]) for at, own in enumerate(picks) for pick in own]
                if best
                else []
            )
            for chosen in [*best, *(chosen for _, chosen in ranked(picks)), *filter(is_possible, near)] if best else ():
                if (key := tuple(map(id, chosen))) not in seen:
                    seen[key] = (summed(chosen), fitting.issuperset(key))
        weights()["arguments"] = likeliest([[*seen.values()] for seen in lists if seen])


def is_possible(chosen):
    used = [pick.option.mention for pick in chosen if pick.option and pick.option.mention]
    return not any(one.overlaps(other) for at, one in enumerate(used) for other in used[:at])


def summed(chosen):
    total = {}
    for at, pick in enumerate(chosen):
        for name, strength in (pick.signs | together(chosen[:at], pick)).items():
            total[name] = total.get(name, 0.0) + strength
    return total


def likeliest(lists):
    names = DictVectorizer()
    signs = sparse.csr_matrix(names.fit_transform([row for rows in lists for row, _ in rows]))
    right = np.array([is_right for rows in lists for _, is_right in rows])
    owner = np.repeat(np.arange(len(lists)), [len(rows) for rows in lists])

    prior = np.array([PRIORS.get(name, 0.0) for name in names.feature_names_])

    def loss(vector):
        scores = signs @ vector
        odds = np.exp(scores - np.maximum.reduceat(scores, np.flatnonzero(np.diff(owner, prepend=-1)))[owner]) + 1e-200
        every, good = np.bincount(owner, odds), np.bincount(owner, odds * right)
        slope = signs.T @ (odds / every[owner] - odds * right / good[owner])
        return np.log(every / good).sum() + SHRINK * np.sum((vector - prior) ** 2) / 2, slope + SHRINK * (
            vector - prior
        )

    found = optimize.minimize(loss, prior, jac=True, method="L-BFGS-B", options={"maxiter": 150})
    return PRIORS | rounded(names, found.x)


def fit_judge(rows):
    names = DictVectorizer(sparse=False)
    judge = LogisticRegression(C=1.0, fit_intercept=False, max_iter=500)
    return rounded(
        names, judge.fit(names.fit_transform([row for row, _ in rows]), [meant for _, meant in rows]).coef_[0]
    )


def rounded(names, vector):
    return {
        name: round(float(one), 3) for name, one in zip(names.feature_names_, vector, strict=True) if abs(one) > 0.005
    }


def report(part, cases, seen, settings, show):
    tally = {}
    for fold in range(FOLDS):
        weights()[part] = fit_judge(
            [row for case in cases if case.fold % FOLDS != fold for row in labelled(case, seen)]
        )
        for case in cases:
            if case.fold % FOLDS != fold or case.origin == "cut":
                continue
            odds, tool, filling = max(
                ((worth(part, signs), *rest) for signs, *rest in seen[id(case)]), key=lambda one: one[0]
            )
            called = (
                chance(odds) >= settings.min_fit
                and filling.chance >= settings.min_arguments
                and not filling.missing(tool)
            )
            right = called and case.is_right(tool.name, filling.values)
            tally[case.origin] = tally.get(case.origin, 0) + np.array([right, case.accepted is not None, called])
            if show and not right and (called or case.accepted is not None):
                wanted = {
                    k: v
                    for k, v in (case.accepted or {}).items()
                    if plain(filling.values.get(k, "")) not in map(plain, v)
                }
                print(
                    "wrong" if called else "held ",
                    case.text,
                    f"\n      {tool.name} {chance(odds):.2f} {filling.chance:.2f}",
                    filling.values,
                    wanted if case.name else "NONE",
                )
    for origin, (right, answerable, given) in tally.items():
        print(f"{part}, {origin}: right {100 * right / answerable:.1f}%  precision {100 * right / given:.1f}%")
    weights()[part] = fit_judge([row for case in cases for row in labelled(case, seen)])


def labelled(case, seen):
    return (
        [(signs, tool.name == case.name) for signs, tool, _ in seen[id(case)]]
        if case.origin != "cut" or case.fold % 4 == 0
        else []
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folders", nargs="*", type=Path)
    parser.add_argument("--write", action="store_true", help="replace the bundled weights")
    parser.add_argument("--show", action="store_true", help="print the misses")
    arguments, chooser = parser.parse_args(), random.Random(0)
    cases = [*own_cases(), *(case for folder in arguments.folders for case in folder_cases(folder))]
    cases += filter(None, [without_a_value(case, chooser) for case in cases[::3] if case.accepted])
    calls, fillings = [case for case in cases if case.accepted is not None], {}
    for fold in range(FOLDS):  # the judge must see arguments as they are found in new requests
        fit_arguments([case for case in calls if case.fold % FOLDS != fold])
        for case in (case for case in cases if case.fold % FOLDS == fold):
            fillings[id(case)] = [(tool, fill(case.request, tool, case.picks[tool.name])) for tool in case.tools]
    fit_arguments(calls)
    with tempfile.TemporaryDirectory() as home, Brain.open(home) as brain:
        dense = brain.knowledge.indexes.dense
        for part, models in {"fit": None, **({"fit with models": dense} if dense else {})}.items():
            seen = {
                id(case): [(fit_signs(case.request, *pair, models), *pair) for pair in fillings[id(case)]]
                for case in cases
            }
            report(part, cases, seen, brain.assembly.config.settings.chat, arguments.show and models is dense)
    if arguments.write:
        write("arguments", "fit", "fit with models")


def write(*parts):
    stored = json.loads(FILE.read_text("utf-8")) | {part: weights()[part] for part in parts}
    FILE.write_text(json.dumps(stored, indent=0, sort_keys=True) + "\n", "utf-8")


if __name__ == "__main__":
    main()
