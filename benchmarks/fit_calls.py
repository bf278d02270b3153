"""Fit the weights by which tools and their arguments are chosen, and print what they achieve under cross-validation.

    python benchmarks/fit_calls.py [FOLDER...] [--write] [--show]

benchmarks/calls/requests.yaml is always used. Each folder adds a cases.jsonl, with `q`, `tools` and `expect`.
Without prepared models, the weights for use with models are left as they are.
"""

import random
import re
import tempfile

import numpy as np
import yaml
from judging_calls import CUT, FOLDS, OWN, Case, judge, lines, options, own_cases, rounded, write
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer

from brain import Brain
from brain.bench.regression import conditional_logit, fitted
from brain.learning.calls.assignment import fill, ranked, together
from brain.learning.calls.fit import fit_signs
from brain.learning.calls.functions import function
from brain.learning.calls.weights import weights

ROUNDS = 3
PULL = 0.6  # of each weight towards its prior
PRIORS = yaml.safe_load((OWN / "priors.yaml").read_text("utf-8"))


def folder_cases(folder):
    for fold, case in enumerate(lines(folder / "cases.jsonl")):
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
    before = re.sub(r"(\b(in|of|for|to|from|at|on|by|the) )*['\"$]?$", "", case.text[:start])
    text = before + case.text[end:].lstrip("'\"")
    tools, accepted = (
        [tool for tool in case.tools if tool.name == case.name],
        case.accepted | {cut.parameter.name: [""]},
    )
    return Case(text, tools, case.name, accepted, CUT, case.fold) if text.strip() else None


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
    contests = conditional_logit([[is_right for _, is_right in rows] for rows in lists])
    prior = np.array([PRIORS.get(name, 0.0) for name in names.feature_names_])
    return PRIORS | rounded(names, fitted(signs, contests, PULL, prior))


def main():
    arguments, chooser = options(__doc__), random.Random(0)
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
            seen = [
                (case, [(*pair, fit_signs(case.request, *pair, models)) for pair in fillings[id(case)]])
                for case in cases
                if case.origin != CUT or case.fold % 4 == 0
            ]
            judge(part, seen, brain.assembly.config.settings.chat, arguments.show and models is dense)
    if arguments.write:
        write("arguments", "fit", "fit with models")


if __name__ == "__main__":
    main()
