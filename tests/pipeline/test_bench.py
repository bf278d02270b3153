"""`brain bench`."""

import json

import pytest

# The question is the candidate's keywords in JSON, so each case says what is answered.
PARROT = """
import json
if question.text.startswith("{"):
    said = json.loads(question.text) | context.settings.get("override", {})
    return Candidate(**{"text": "", "confidence": 1} | said, sources=[Source("manual", "", "")])
if question.text == "history":
    return Candidate(f"{question.turns[0].question} {question.now.year} {question.scope}", 1)
if question.text == "gasket":
    return Candidate(context.retrieve("zorblat gasket")[0].gene.text, 1)
"""


def value(**fields):
    return {"value": fields}


# What is expected, an answer that is right, and one that is wrong.
KINDS = [
    ({"number": 120, "unit": "mA"}, value(number=0.1201, unit="A"), value(number=0.12, unit="V")),
    ({"number": 100, "rel_tol": 0.1}, value(number=109, unit=None), value(number=112, unit=None)),
    ({"number": 0}, value(number=0, unit=None), value(date="2030-01-02")),
    ({"date": "2030-01-02"}, value(datetime="2030-01-02T10:00:00"), value(date="2030-01-03")),
    ({"datetime": "2030-01-02T10:00"}, value(datetime="2030-01-02T10:00:00"), value(date="2030-01-02")),
    ({"expr": "2*x + 2"}, value(expression="2*(x + 1)"), value(expression="2*x")),
    ({"roots": ["1", "-1/2"]}, value(roots=["-0.5", "1"]), value(roots=["1"])),
    ({"verdict": "false"}, value(verdict="false"), value(verdict="unknown")),
    ({"rows": [[1, 1], ["b", 2]]}, value(rows=[[2.0, "b"], [1, 1]]), value(rows=[[1, 3], ["b", 2]])),
    ({"rows": [[1], [2]], "ordered": True}, value(rows=[[1], [2]]), value(rows=[[2], [1]])),
    ({"contains": ["red", "green"], "source": "manual"}, {"text": "It is green."}, {"text": "green " * 100}),
    ({"contains_all": ["red", "green"]}, {"text": "red, green"}, {"text": "green"}),
]


@pytest.fixture
def bench(column, command, tmp_path):
    column("parrot", PARROT, intent="FACT")

    def run(cases, *options):
        numbered = [{"id": number} | case for number, case in enumerate(cases)]
        (tmp_path / "cases.json").write_text(json.dumps(numbered))
        return command("bench", "cases.json", *options)

    return run


def figures(done):
    """Cases, right and precision, by intent."""
    rows = [line.rsplit(maxsplit=5) for line in done.out.splitlines() if "%" in line]
    return {row[0]: row[1:4] for row in rows}


def case(said, **expect):
    return {"q": json.dumps(said), "expect": expect}


def test_each_kind_of_expectation_tells_right_from_wrong(bench):
    cases = [case(right, **expect) | {"intent": "GOOD"} for expect, right, _ in KINDS]
    cases += [case(wrong, **expect) | {"intent": "BAD"} for expect, _, wrong in KINDS]
    cases += [case({"text": "green"}, contains=["green"], source="another") | {"intent": "BAD"}]
    rows = figures(bench(cases))
    assert (rows["GOOD"], rows["BAD"]) == (["12", "100.0%", "100.0%"], ["13", "0.0%", "0.0%"])


def test_declining_costs_right_and_answering_the_unanswerable_costs_precision(bench):
    cases = [
        {
            "q": "history",
            "before": ["earlier"],
            "now": "2031-01-01",
            "table": "t",
            "expect": {"contains": ["earlier 2031 t"]},
        },
        {"q": "declined", "expect": {"contains": ["a"]}},
        {"q": "declined", "expect": {"abstain": True}},
        case({"text": "one"}, abstain=True),
        case({"text": "two"}, abstain=True),
    ]
    done = bench(cases, "--show", "1")
    assert figures(done)["all"] == ["5", "50.0%", "33.3%"]
    assert (done.status, done.out.count("said:"), done.out.split(":")[0]) == (0, 1, "wrong 3")


def test_a_comparison_fails_only_when_a_case_fares_worse(bench, bare):
    cases = [case({"text": "red"}, contains=["red"]), case({"text": "red"}, contains=["green"])]
    bench(cases, "--save", "before.json")
    assert bench(cases, "--compare", "before.json").status == 0
    bare(columns={"parrot": {"override": {"text": "green"}}})
    done = bench(cases, "--compare", "before.json")
    assert figures(done)["all"] == figures(done)["all, as saved"]  # the totals alone would hide it
    assert (done.status, done.out.splitlines()[-1]) == (1, "regression in 0: was right, is wrong: green")

    unrelated = bench([cases[0] | {"id": "other"}], "--compare", "before.json")
    assert (unrelated.status, "nothing to compare" in unrelated.err) == (2, True)
    assert "not a run saved by" in bench(cases, "--compare", "cases.json").err


def test_a_folder_brings_its_own_documents_and_leaves_none_behind(bench, command, tmp_path):
    (tmp_path / "suite").mkdir()
    (tmp_path / "suite" / "corpus.jsonl").write_text('{"id": "d1", "title": "T", "text": "A zorblat gasket is green."}')
    (tmp_path / "suite" / "cases.jsonl").write_text('{"id": "a", "q": "gasket", "expect": {"contains": ["green"]}}\n\n')
    assert figures(command("bench", "suite"))["all"] == ["1", "100.0%", "100.0%"]
    assert "d1" not in command("list").out


def test_a_folder_brings_its_own_lessons(configure, command, tmp_path):
    configure()
    (tmp_path / "suite").mkdir()
    (tmp_path / "suite" / "teach.jsonl").write_text('{"question": "zorblat?", "answer": "green"}')
    (tmp_path / "suite" / "cases.jsonl").write_text('{"id": "a", "q": "zorblat?", "expect": {"contains": ["green"]}}')
    assert figures(command("bench", "suite"))["all"] == ["1", "100.0%", "100.0%"]
    assert command("ask", "zorblat?").status == 1


@pytest.mark.parametrize(
    ("cases", "message"),
    [
        ([], "there are no cases"),
        ([{"q": "a"}], "case 1: `expect` is missing"),
        ([case({})], "it needs one of number"),
        ([case({}, contians=["a"])], "did you mean `contains`?"),
        ([case({}, contains="abc")], "should be a valid list"),
        ([case({}, abstain=True) | {"now": "soon"}], "case 0: now:"),
        ([case({}, abstain=True) | {"id": "a"}] * 2, "2 cases have the id `a`"),
    ],
)
def test_a_faulty_case_is_named(bench, cases, message):
    done = bench(cases)
    assert done.status == 2
    assert message in done.err
