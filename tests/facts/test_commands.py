"""`brain gaps` and `brain calibrate`."""

import json
import re
from pathlib import Path

import pytest

MANUALS = Path(__file__).parents[2] / "benchmarks" / "facts" / "manuals-en"


def test_gaps_lists_what_is_asked_most_until_it_is_answered(library, cli, tmp_path):
    brain = library({"a": "The canteen opens at noon."})
    for question in ["Is there a sauna?", "Where is the creche?", "where is the creche", "Do we have a creche?"]:
        brain.ask(question)
    brain.trace(brain.ask("When does the canteen open?").trace_id)  # a look-up writes the traces out
    listed = json.loads(cli("gaps", "--json").stdout)
    assert [(gap["asked"], gap["missing"]) for gap in listed] == [(3, ["creche"]), (1, ["sauna"])]

    (tmp_path / "b.md").write_text("There is a sauna on the roof.")
    brain.add(tmp_path / "b.md")
    brain.trace(brain.ask("Is there a sauna?").trace_id)
    table = cli("gaps").stdout
    assert "creche" in table and "sauna" not in table


@pytest.mark.embedded
def test_calibrate_refits_the_confidence_and_sets_the_threshold(cli, home, open_brain):
    config = "brain: 1\nknowledge: {starter: false}\ncolumns:\n  fact:\n    min_confidence: 0.1  # ours\n"
    (home / "config.yaml").write_text(config)
    brain = open_brain()
    brain.add(MANUALS / "corpus")
    before = brain.ask("When is solid waste collected?").confidence

    done = cli("calibrate", MANUALS / "cases.jsonl", "--precision", "0.97")
    assert float(re.search(r"cross-validated +\S+ +([\d.]+)%", done.stdout)[1]) >= 97
    threshold = re.search(r"to ([\d.]+) in config", done.stdout)[1]
    assert (home / "config.yaml").read_text().split() == config.replace("0.1", threshold).split()
    assert brain.ask("When is solid waste collected?").confidence < before


def test_calibrate_refuses_cases_that_cannot_teach_it_when_to_keep_silent(cli, home, tmp_path):
    cases = tmp_path / "cases.jsonl"
    cases.write_text("".join(f'{{"id": {n}, "q": "why?", "expect": {{"contains": ["x"]}}}}\n' for n in range(30)))
    done = cli("calibrate", cases)
    assert (done.returncode, "abstain" in done.stderr) == (2, True)
    assert not (home / "calibration.json").exists()
