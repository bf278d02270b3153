"""Files of lessons, the commands, and HTTP."""

import json

import pytest

from brain import BrainError

SHEET = """常见问题汇总

序号,问题（必填）,答案,相似问1
1,年假有几天,15天,"带薪休假多少
休假额度"
2,食堂在哪,007室,
3,还没写答案,,
"""


@pytest.mark.parametrize("encoding", ["utf-8-sig", "gb18030", "utf-16"])
def test_a_sheet_is_read_as_people_save_it(pupil, said, tmp_path, encoding):
    (file := tmp_path / "faq.csv").write_text(SHEET, encoding)
    taught = (brain := pupil()).teach_file(file)
    assert taught.new == 4 and taught.warnings == [f"{file}:7: left out, for lack of an answer"]
    assert [said(brain, question) for question in ("休假额度", "食堂在哪")] == ["15天", "007室"]


def test_a_merged_answer_serves_all_its_questions(pupil, said, tmp_path):
    import openpyxl

    sheet = (book := openpyxl.Workbook()).active
    for row in (["Question", "Answer"], ["when is payday", 25], ["what day is salary paid"]):
        sheet.append(row)
    sheet.merge_cells("B2:B3")
    book.save(tmp_path / "faq.xlsx")
    (brain := pupil()).teach_file(tmp_path / "faq.xlsx")
    assert said(brain, "what day is salary paid") == "25"


def test_a_file_taught_again_replaces_only_its_changed_answers(pupil, said, jsonl):
    brain, lines = pupil(), [{"question": "when is payday", "answer": "25"}, {"Q": "who is Bo", "A": "The cook."}]
    brain.teach_file(jsonl("faq.jsonl", lines))
    taught = brain.teach_file(jsonl("faq.jsonl", [{"question": "When is payday?", "answer": "28"}, lines[1]]))
    assert (taught.new, taught.replaced, taught.contradictions) == (1, 1, [])
    assert (said(brain, "when is payday"), said(brain, "who is Bo")) == ("28", "The cook.")


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.jsonl", '{"question": "a", "answer": "b"}\n{"question": "c"', "a.jsonl:2: not valid JSON"),
        ("a.jsonl", '{"question": "a", "answer": "b"}\n{"question": "c"}', "a.jsonl:2: answer"),
        ("a.jsonl", '{"question": "a", "answer": "b"}\n{"question": "c", "name": "a b"}', "a.jsonl:2: name"),
        ("a.jsonl", '{"question": "\\ud83d", "answer": "b"}', "a.jsonl:1: question"),
        ("a.jsonl", "[1]", "expected an object"),
        ("a.jsonl", "\n", "no lessons"),
        ("a.csv", "name,price\nnut,3\n", "its headings are: name, price"),
        ("a.md", "text", r"read from \.jsonl"),
    ],
)
def test_a_bad_file_teaches_nothing(pupil, listed, tmp_path, name, text, message):
    (tmp_path / name).write_text(text, "utf-8")
    with pytest.raises(BrainError, match=message):
        (brain := pupil()).teach_file(tmp_path / name)
    assert listed(brain) == []


def test_the_commands(pupil, cli):
    brain = pupil({"Where is the gym?": "In the basement."})
    trace = brain.trace(brain.ask("where is the gym").trace_id)["id"]
    assert cli("feedback", trace, "wrong", "On the roof.").stdout == "Noted.\n"
    assert "replaced" in cli("lessons", "gym", "--archived", "--json").stdout
    assert "core" in cli("lessons", "--restore", "1").stdout
    assert "open_contradictions" in cli("status").stdout
    refused = cli("teach", "a question with no answer")
    assert refused.returncode == 2 and "no such file" in refused.stderr


def test_study_keeps_what_checks_out_and_is_tested_on_other_questions(pupil, cli, said, jsonl, tmp_path):
    machines = {"Aldo": (18, 220), "Brisa": (24, 310), "Corvo": (36, 450), "Delta": (12, 180), "Eris": (6, 90)}
    (library := tmp_path / "library").mkdir()
    questions = [{"question": "What is the price of the Aldo compressor?"}]
    for name, (months, weight) in machines.items():
        facts = {"warranty": f"{months} months", "weight": f"{weight} kg"}
        text = " ".join(f"The {what} of the {name} compressor is {value}." for what, value in facts.items())
        (library / f"{name}.md").write_text(f"# {name} compressor\n\n{text}", "utf-8")
        for what, value in facts.items():
            expected = "something else" if name == "Eris" else value
            questions.append({"question": f"What is the {what} of the {name} compressor?", "answer": expected})
    brain = pupil(beside=["fact"])
    report = json.loads(cli("study", jsonl("q.jsonl", questions), "--library", library, "--rounds", 2, "--json").stdout)
    assert (report["held_out"], report["before"]["answered"], len(report["rounds"])) == (3, 0, 2)
    assert report["rounds"][-1]["after"]["answered"] > 0 == report["rounds"][-1]["after"]["wrong"]
    assert said(brain, questions[0]["question"]) is said(brain, questions[-1]["question"]) is None


def test_the_routes(pupil, serve):
    def post(path, status=200, **body):
        response = client.post(f"/v1/{path}", json=body)
        assert response.status_code == status, response.text
        return response.json()

    def get(path, **query):
        return client.get(f"/v1/{path}", params=query).json()

    pupil()
    client = serve()
    [first] = post("learn_response", question="食堂在哪里", answer="二楼")["lessons"]
    post("archive", action="save", name="one")
    [pair] = post("learn_response", question="食堂在哪里？", answer="三楼")["contradictions"]
    assert get("contradictions")["data"][0]["first"]["answer"] == "二楼"
    post(f"contradictions/{pair}", winner="first")
    trace = (answer := post("ask", question="請問食堂在哪兒"))["trace_id"]
    assert answer["answer"] == "二楼" and post("feedback", trace_id=trace, right=True)["credited"] == first
    assert [one["answer"] for one in get("lessons", layer="archive", q="三樓")["data"]] == ["三楼"]
    assert client.delete(f"/v1/lessons/{first}").json()["archived_for"] == "forgotten"
    assert post("ask", question="食堂在哪里")["status"] == "unknown" and get("blocked")["data"][0]["asked"] == 1
    assert post(f"lessons/{first}/restore")["layer"] == "core" and post("sleep")["unblocked"] == 1
    replaced = post("archive", action="load", name="one")["saved"]
    assert replaced in get("archive")["data"] and get("status")["sizes"]["fast"] == 1

    assert post("learn_response", 400, question="x")["error"]["param"] == "answer"
    assert post("learn_response", 400, question="x" * 5000, answer="y")["error"]["code"] == "too_long"
    assert post("feedback", 400, trace_id=trace, right=True, correction="x")["error"]["param"] == "correction"
    assert post("feedback", 404, trace_id="0", right=True)["error"]["code"] == "not_found"
    assert {post(f"lessons/{number}/restore", 404)["error"]["code"] for number in ("99", "²")} == {"not_found"}
    post("config", **{"learning.benchmark_mode": True})
    assert "benchmark_mode" in post("learn_response", 409, question="x", answer="y")["error"]["message"]
