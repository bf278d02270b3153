"""The ACC's checks, the second pass, and what L5 reports."""

import pytest

COLUMNS = """
from brain import *

class First(Column):
    name = intent = "first"
    cues = ["zork"]

    def answer(self, question, context):
        return {first}

class Second(Column):
    name, intent = "second", "first"

    def answer(self, question, context):
        return {second}

@hookimpl
def brain_columns():
    return [First(), Second()]
"""
QUOTED = "Candidate({!r}, 0.9, sources=[Source('doc', 'Doc', {!r})])"
AMOUNT = "Candidate('{0}', {1}, value={{'kind': 'quantity', 'number': {0}, 'unit': {2!r}}})"


@pytest.fixture
def columns(home, reading):
    def make(first, second="None", **sections):
        (home / "plugins" / "two.py").write_text(COLUMNS.format(first=first, second=second), "utf-8")
        return reading({}, **sections)

    return make


@pytest.mark.parametrize(
    ("question", "faulty", "kind"),
    [
        ("zork weight", QUOTED.format("It weighs 90 kg.", "It weighs 70 kg."), "unsupported"),
        ("how many zork", QUOTED.format("Zork is green.", "Zork is green."), "type"),
        ("zork是多少kPa", AMOUNT.format(5, 0.9, "kg"), "unit"),
    ],
)
def test_a_high_warning_brings_a_second_pass(columns, events, question, faulty, kind):
    alone = columns(faulty).ask(question)
    assert (alone.column, [(found.kind, found.level) for found in alone.findings]) == ("first", [(kind, "HIGH")])
    assert alone.to_dict()["findings"][0]["message"] in alone.warnings

    brain = columns(faulty, "Candidate('better', 0.9) if context.concerns and context.remaining <= 5 else None")
    answer = brain.ask(question)
    assert (answer.answer, answer.findings) == ("better", [])
    assert len(events(brain, answer, "planned")) == 2


def test_a_sound_answer_has_one_pass(columns, events):
    brain = columns(QUOTED.format("It weighs 70 kg.", "It weighs 70 kg."), "Candidate('other', 1)")
    answer = brain.ask("zork weight")
    assert (answer.column, answer.warnings, events(brain, answer, "second_pass")) == ("first", [], [])


@pytest.mark.parametrize(("number", "kinds"), [(7000, ["conflict"]), (5000, [])])
def test_another_column_s_different_value_is_a_conflict(columns, number, kinds):
    answer = columns(AMOUNT.format(number, 0.6, "g"), AMOUNT.format(5, 0.9, "kg")).ask("zork")
    assert (answer.column, [finding.kind for finding in answer.findings]) == ("second", kinds)


@pytest.mark.parametrize(
    ("question", "path", "provenance"),
    [
        ("年假有几天", "knowledge", ["documents"]),
        ("为什么铁比铜活泼", "knowledge", ["starter"]),
        ("12V 100欧姆电流多少", "computation", ["formulas"]),
        ("125加37", "computation", ["calculation"]),
        ("CW-50在额定电压下接100欧姆电阻，电流是多少", "dispatch", ["documents", "formulas", "calculation"]),
    ],
)
def test_the_path_and_the_provenance(brain, question, path, provenance):
    answer = brain.ask(question)
    assert (answer.path, answer.provenance, answer.searches) == (path, provenance, ())


def test_what_is_not_known_becomes_a_plan_of_searches(brain):
    answer = brain.ask("What is the shipping weight of the TK-9?")
    assert (answer.status, answer.path) == ("unknown", "search")
    assert answer.searches[0] == "shipping weight TK-9"
    assert "TK-9 shipping" in answer.searches
