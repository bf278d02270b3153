"""Fit the weights by which a request is judged to be like remembered calls, and print what they achieve.

    python benchmarks/fit_recall.py FOLDER... [--write] [--show]

Each folder has tools.json, teach_calls.jsonl and cases.jsonl. benchmarks/calls/requests.yaml is always used too.
Run fit_calls.py first. Without prepared models, the weights for use with models are left as they are.
"""

import json
import random
import tempfile

from judging_calls import Case, judge, lines, options, own_cases, write

from brain import Brain
from brain.learning.calls.book import Call, canonical
from brain.learning.calls.functions import function
from brain.learning.calls.proposals import Proposer

SIZES = (1, 3, 8)  # besides all of them: how many examples a tool is given
MEANING = ("meaning", "nearest meaning", "usual meaning")


def folder_trials(folder, chooser):
    """Each trial is a case, with the calls that are remembered when it is asked."""
    tools = [function(tool["function"]) for tool in json.loads((folder / "tools.json").read_text("utf-8"))]
    taught = {tool.name: [] for tool in tools}
    for row in lines(folder / "teach_calls.jsonl"):
        taught[row["name"]].append(Call(row["question"], row["name"], canonical(row["arguments"]), "taught"))
    cases = [(row["q"], row["expect"].get("call", {})) for row in lines(folder / "cases.jsonl")]
    for size in (None, *SIZES):
        offered = chooser.sample(tools, 3) if size else tools  # the others' requests must then be turned down
        calls = {tool.name: chooser.sample(taught[tool.name], size) if size else taught[tool.name] for tool in offered}
        for fold, (text, call) in enumerate(chooser.sample(cases, len(cases) // 4) if size else cases):
            call = call if call.get("name") in calls else {}
            yield (
                Case(text, offered, call.get("name"), call.get("arguments"), f"{folder.name} {size or 'all'}", fold),
                calls,
            )


def own_trials():
    cases = list(own_cases())
    for case in cases:
        [tool] = case.tools
        others = [one for one in cases if one.name == tool.name and one.accepted is not None and one is not case]
        arguments = [{key: values[0] for key, values in one.accepted.items()} for one in others]
        calls = [
            Call(one.text, tool.name, canonical(given), "taught") for one, given in zip(others, arguments, strict=True)
        ]
        if calls:
            yield case, {tool.name: calls[:3]}


def readings(case, calls, dense):
    proposer = Proposer(case.tools, calls, dense)
    return [(tool, *proposer.readings(case.request, tool)[-1][1:]) for tool in case.tools]


def without_meaning(tool, filling, signs):
    return tool, filling, {name: strength for name, strength in signs.items() if name not in MEANING}


def main():
    arguments, chooser = options(__doc__), random.Random(0)
    trials = [*own_trials(), *(trial for folder in arguments.folders for trial in folder_trials(folder, chooser))]
    with tempfile.TemporaryDirectory() as home, Brain.open(home) as brain:
        dense, settings = brain.knowledge.indexes.dense, brain.assembly.config.settings.chat
        seen = [(case, readings(case, calls, dense)) for case, calls in trials]
        lexical = [(case, [without_meaning(*reading) for reading in found]) for case, found in seen]
        judge("recall", lexical, settings, arguments.show and not dense)
        if dense:
            judge("recall with models", seen, settings, arguments.show)
    if arguments.write:
        write("recall", "recall with models")


if __name__ == "__main__":
    main()
