"""A formula pack as a drop-in: added to a running server, edited badly, and checked."""

import pytest

HVAC = """\
pack: hvac
quantities:
  air_changes: {unit: 1/hour, names: [换气次数, air changes], min: 0}
  supply_air:  {unit: m**3/hour, names: [送风量, supply air], min: 0}
  room_volume: {unit: m**3, names: [房间体积, room volume], min: 0}
formulas:
  - id: air_changes
    names: [换气次数, air change rate]
    equation: air_changes = supply_air / room_volume
    examples:
      - {q: 房间体积120立方米，送风量720m³/h，换气次数是多少, number: 6, unit: 1/hour}
"""
QUESTIONS = {
    "房间体积120立方米，送风量720m³/h，换气次数是多少": (6, "1/hour"),
    "房间体积50立方米，每小时换气8次，送风量是多少": (400, "m**3/hour"),
    "送风量900m³/h，换气次数每小时6次，房间体积多大": (150, "m**3"),
    "room volume 120 m3, supply air 720 m3/h, how many air changes": (6, "1/hour"),
    "What supply air is needed for air changes of 8/h in a room volume of 50 m3?": (400, "m**3/hour"),
    "supply air 900 m3/h and air changes 6/h, what is the room volume": (150, "m**3"),
}
FIRST = next(iter(QUESTIONS))
BAD_EDITS = [
    ("supply_air / room_volume", "supply_air * room_volume", 9, "expected"),
    ("/ room_volume", "/ room_volum", 9, "did you mean `room_volume`?"),
    ("/ room_volume", "/ (room_volume", 9, ""),
    ("unit: m**3, ", "unit: cubits3, ", 5, "cubits3"),
    ("    equation:", "    equasion:", 9, "did you mean `equation`?"),
    ("supply air]", "supply air", 4, "not valid YAML"),
]


@pytest.fixture
def only_formulas(bare, plugin):
    """The formula column, without the bundled packs."""
    plugin("formula_column.py", "from brain.columns.formula import brain_columns")


def test_a_pack_dropped_into_a_running_server_answers_for_each_quantity(plugin, serve, eventually):
    import pint

    def ask(question):
        return client.post("/v1/ask", json={"question": question}).json()

    client, units = serve(), pint.UnitRegistry()
    assert ask(FIRST)["status"] != "answered"
    plugin("hvac.yaml", HVAC)
    eventually(lambda: ask(FIRST)["status"] == "answered")
    for question, (number, unit) in QUESTIONS.items():
        reply = ask(question)
        assert (reply["status"], reply["column"]) == ("answered", "formula"), question
        assert units.Quantity(reply["value"]["number"], reply["value"]["unit"]).m_as(unit) == pytest.approx(number)


def test_a_bad_edit_to_a_pack_keeps_the_last_good_one(only_formulas, plugin, open_brain, caplog):
    path = plugin("hvac.yaml", HVAC)
    brain = open_brain()
    good = brain.ask(FIRST).value
    assert good
    for old, new, line, cause in BAD_EDITS:
        plugin("hvac.yaml", HVAC.replace(old, new))
        assert brain.refresh()
        [problem] = brain.problems()
        assert (problem.file, problem.line, brain.ask(FIRST).value) == (str(path), line, good), problem
        assert cause in problem.cause
        assert "the last good version stays in use" in problem.cause
        assert str(problem) in caplog.text

    plugin("hvac.yaml", HVAC.replace("= supply_air", "= 2 * supply_air"))
    brain.refresh()
    assert (brain.problems(), brain.ask(FIRST).value["number"]) == ([], pytest.approx(2 * good["number"]))
    path.unlink()
    brain.refresh()
    assert brain.ask(FIRST).status == "unknown"


def test_check_runs_the_examples(only_formulas, plugin, command):
    plugin("hvac.yaml", HVAC)
    assert command("check").out.endswith("1 formula, 1 example: no problems\n")
    plugin("hvac.yaml", HVAC.replace("number: 6", "number: 7"))
    done = command("check")
    assert done.status == 2
    assert f"hvac.yaml:11: `{FIRST}` should give 7 1/hour, but gave:" in done.out
