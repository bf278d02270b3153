"""A faulty pack is left out, with its file, its line and what was expected."""

import pytest

from brain.core.workspace import DEFAULTS
from brain.core.yamlfile import YamlFile
from brain.maths.linking import link

SHARED = YamlFile.parse("shared.yaml", (DEFAULTS / "plugins" / "shared.yaml").read_text("utf-8"))
PACK = """\
pack: belts
uses: []
quantities:
  belt_load: {unit: kg/m, names: [belt load], min: 0}
  throughput: {is: mass_flow, names: [throughput], show: [tonne/hour]}
  bags: {is: mass, many: true}
extends:
  speed: {names: [belt speed]}
formulas:
  - id: conveyor
    equation: throughput = belt_load * speed
    requires: [speed > 0]
    units: {}
    for_each: {}
    regardless_of: [length]
    examples:
      - {q: "belt load 20 kg/m at 2 m/s, throughput?", number: 40, unit: kg/s}
tables:
  goods:
    - {names: [gravel], values: {belt_load: 30 kg/m}}
"""
EDITS = [
    ("load * speed", "load / speed", 11, "but expected [mass]·[time]^-1, like `throughput`; it lacks a factor of"),
    ("load * speed", "load * (speed + length)", 11, "`length` is [length], but expected [length]·[time]^-1"),
    ("load * speed", "load * speed * exp(time)", 11, "expected a plain number, like the argument of exp"),
    ("load * speed", "load * speed^efficiency", 11, "needs a number as its exponent"),
    ("load * speed", "load * sped", 11, "no quantity `sped`; did you mean `speed`?"),
    ("load * speed", "load * inital.speed", 11, "no body `inital`; did you mean `initial`?"),
    ("load * speed", "load * sqr(speed)", 11, "did you mean `sqrt`?"),
    ("load * speed", "load * abs(speed, speed)", 11, "`abs` takes one argument"),
    ("belt_load * speed", "__import__('math').pi", 11, "expected numbers, names, + - * / ^ and brackets"),
    ("belt_load * speed", "eval(speed)", 11, "no function `eval`"),
    ("belt_load * speed", "speed if speed else 0", 11, "cannot read `if speed"),
    ("belt_load * speed", "-" * 100 + "throughput", 11, "nested more than"),
    ("belt_load * speed", "bags / time", 11, "must stand inside sum() or count()"),
    ("belt_load * speed", "sum(mass) / time", 11, "`sum` needs a quantity that is `many`"),
    ("throughput = ", "", 11, "expected two sides with = between them"),
    ("speed > 0", "speed > length", 12, "but expected [length]·[time]^-1"),
    ("units: {}", "units: {sped: m/s}", 13, "`sped` is not in the equation; did you mean `speed`?"),
    ("units: {}", "units: {speed: kg}", 13, "`kg` is [mass], but expected [length]·[time]^-1"),
    ("for_each: {}", "for_each: {tail: [speed]}", 14, "no body `tail`"),
    ("[length]", "[lenght]", 15, "did you mean `length`?"),
    ("unit: kg/s}", "unit: heaps}", 17, "`heaps` is not a unit"),
    ("number: 40, ", "", 17, "number` is missing"),
    ("formulas:\n", "formulas:\n  - {id: conveyor, equation: length = width}\n", 10, "two formulas have the id"),
    ("unit: kg/m,", "unit: 9**9**9,", 4, "is not a unit; write one as in m**3/hour"),
    ("min: 0", "minimum: 0", 4, "unknown key"),
    ("min: 0", "min: low", 4, "valid number"),
    ("min: 0", "bare: s", 4, "`s` is [time], but expected"),
    ("is: mass_flow,", "is: mass_flow, unit: kg,", 5, "like `mass_flow`"),
    ("tonne/hour", "tonne", 5, "`tonne` is [mass], but expected [mass]·[time]^-1"),
    ("  bags:", "  belt_load:", 6, "belt_load"),
    ("  speed: {", "  velocity: {", 8, "no quantity `velocity`"),
    ("uses: []", "uses: [shard]", 2, "the pack `shard` is not loaded; did you mean `shared`?"),
    ("uses: []", "uses: [belts]", 2, "the pack `belts` is not loaded"),
    ("30 kg/m", "heavy", 20, "expected a number, with or without a unit"),
    ("30 kg/m", "30 kg", 20, "`kg` is [mass], but expected"),
    ("names: [belt speed]}", "names: [belt speed}", 8, "not valid YAML"),
]


@pytest.fixture
def load(tmp_path):
    def linked(**texts):
        for name, text in texts.items():
            (tmp_path / f"{name}.yaml").write_text(text, "utf-8")
        return link([("shared", SHARED), *((name, tmp_path / f"{name}.yaml") for name in texts)], {})

    return linked


def test_the_pack_is_sound_before_it_is_edited(load):
    book = load(belts=PACK)
    assert book.problems == []
    assert book.solve("belts.conveyor", belt_load=20, speed=2) == pytest.approx(40)


@pytest.mark.parametrize(("old", "new", "line", "cause"), EDITS, ids=[edit[1][:30] for edit in EDITS])
def test_a_fault_is_named_with_its_line(load, tmp_path, old, new, line, cause):
    book = load(belts=PACK.replace(old, new))
    [problem] = book.problems
    assert str(problem).startswith(f"{tmp_path / 'belts.yaml'}:{line}: ")
    assert cause in problem.cause
    assert {formula.pack for formula in book.formulas} == {"shared"}


def test_another_packs_quantity_has_to_be_asked_for(load):
    other = "pack: hoppers\nformulas: [{id: load, equation: mass = belt_load * length}]\n"
    [problem] = load(belts=PACK, hoppers=other).problems
    assert "the pack `belts` has one, which `uses: [belts]` brings in" in problem.cause
    assert load(hoppers=other + "uses: [belts]", belts=PACK).problems == []


def test_the_bundled_packs_answer_beside_a_faulty_one(home, open_brain, result):
    (home / "plugins" / "belts.yaml").write_text(PACK.replace("load * speed", "load / speed"), "utf-8")
    brain = open_brain()
    assert [problem.line for problem in brain.problems()] == [11]
    assert result(brain.ask("current for 18 V across 9 ohms"), "A") == pytest.approx(2)
