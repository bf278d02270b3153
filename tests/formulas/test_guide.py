"""The guide to packs works as written and leaves out no key, and the reference is current."""

import re

import pytest
from pydantic import BaseModel

from brain import BrainError
from brain.core.workspace import DEFAULTS
from brain.maths import schema
from brain.maths.evaluation import FUNCTIONS

GUIDE = (DEFAULTS / "docs" / "packs.md").read_text("utf-8")
BLOCKS = re.findall(r"^```(\w+) ?(\S*)\n(.*?)^```", GUIDE, re.DOTALL | re.MULTILINE)
COLUMN = """
from brain import Candidate, Column, hookimpl

class Fans(Column):
    name, intent, cues = "fans", "FANS", ["size the fan"]

    def answer(self, question, context):
        return Candidate(f"{context.formulas.solve('hvac.air_changes', air_changes=6, room_volume=120):g}", 1.0)

@hookimpl
def brain_columns():
    return [Fans()]
"""


def test_what_the_text_says_of_the_examples_holds(home, open_brain, result):
    for _, file, text in BLOCKS[:3]:
        if file:
            (home / file).write_text(text, "utf-8")
    (home / "plugins" / "fans.py").write_text(COLUMN, "utf-8")
    brain = open_brain()
    assert brain.ask("size the fan").answer == "720"
    assert result(brain.ask("长8米宽5米，层高3米，换气次数每小时6次，新风量多少"), "m**3/hour") == pytest.approx(720)
    levels = {"indoor.co2": 1000, "outdoor.co2": 400}
    assert brain.assembly.formulas.solve("rooms.dilution", co2_output=18, **levels) == pytest.approx(30)


@pytest.mark.parametrize(
    ("formula", "known", "cause"),
    [
        ("electronics.ohms", {}, "did you mean `electronics.ohm`"),
        ("electronics.ohm", {"volts": 1, "current": 1}, "has no quantity `volts`"),
        ("electronics.ohm", {"voltage": 1}, "give all but one of voltage, current, resistance"),
        ("electronics.ohm", {"voltage": 1, "current": 0}, "no value of resistance"),
        ("physics.projectile_range", {"speed": 20, "flight_range": 30}, "several values of launch_angle"),
    ],
)
def test_solve_says_why_it_cannot(book, formula, known, cause):
    with pytest.raises(BrainError, match=cause):
        book.solve(formula, **known)


def test_every_key_and_function_is_explained():
    models = [model for model in vars(schema).values() if isinstance(model, type) and issubclass(model, BaseModel)]
    keys = {field.alias or name for model in models for name, field in model.model_fields.items()}
    assert keys - set(re.findall(r"`(\w+)`", GUIDE.partition("## Keys")[2])) == set()
    assert FUNCTIONS.keys() - set(re.findall(r"\w+", GUIDE.partition("## Chaining")[0])) == set()


def test_the_reference_is_current(cli):
    is_current = cli("formulas", "--markdown").stdout == (DEFAULTS / "docs" / "formulas.md").read_text("utf-8")
    assert is_current, "run `brain formulas --markdown > docs/formulas.md`"
