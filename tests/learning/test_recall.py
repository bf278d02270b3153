"""Paraphrases are answered, and look-alikes are not."""

import random
import subprocess
import sys

import pytest

from brain import Brain
from brain.bench.cases import read_cases
from brain.core.workspace import DEFAULTS

LESSONS = {
    "如何开启蓝牙": "on",
    "100Ω电阻用什么封装": "0603",
    "Who is the manager of plant A?": "Ana",
    "甲车间的主任是谁": "赵主任",
    "六点半叫我起床": "闹钟",
    "九点叫我起床": "闹钟",
    "北京到上海的高铁多久": "4.5小时",
    "张伟的电话是多少": "8001",
    "Can visitors park here?": "Yes",
    "Is line 3 running?": "Yes",
    "How do I lock the cabinet?": "lock",
    "What is the capital of Australia?": "Canberra",
    "TH01的量程是多少": "0 到 80",
    "What is your name?": "Brain",
    "pump 1 oil change interval": "500 h",
    "pump 2 oil change interval": "800 h",
    "pump 3 oil change interval": "500 h",
    "How do I reset my password?": "reset",
}


@pytest.fixture(scope="module")
def taught(tmp_path_factory, clean_environment):
    with Brain.open(tmp_path_factory.mktemp("taught")) as brain:
        for question, answer in LESSONS.items():
            assert not brain.teach(question, answer).contradictions
        yield brain


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("怎么打开蓝牙", "on"),
        ("如何開啟藍牙？", "on"),
        ("100欧姆的电阻要用啥封装", "0603"),
        ("who manages plant A", "Ana"),
        ("甲车间主任是哪位", "赵主任"),
        ("七点叫我起床", "闹钟"),
        ("请问张伟电话多少", "8001"),
        ("may visitors park here", "Yes"),
        ("th-01量程多少", "0 到 80"),
        ("oil change interval of pump 2", "800 h"),
        ("how to reset password", "reset"),
    ],
)
def test_a_paraphrase_is_answered(taught, question, answer):
    reply = taught.ask(question)
    assert (reply.status, reply.answer, reply.column, reply.intent) == ("answered", answer, "memory", "FACT")
    assert reply.sources[0].quote == answer and LESSONS[reply.sources[0].title] == answer


@pytest.mark.parametrize(
    "question",
    [
        "如何关闭蓝牙",
        "如何不开启蓝牙",
        "200Ω电阻用什么封装",
        "100kΩ电阻用什么封装",
        "电阻用什么封装",
        "Who is the manager of plant B?",
        "who is the manager of plant b",
        "乙车间的主任是谁",
        "上海到北京的高铁多久",
        "北京到广州的高铁多久",
        "李娜的电话是多少",
        "Can visitors not park here?",
        "Is line 4 running?",
        "How do I unlock the cabinet?",
        "what is the capital of canada",
        "TH02的量程是多少",
        "What is my name?",
        "pump 4 oil change interval",
        "How do I reset my router?",
        "今天中午吃什么",
    ],
)
def test_a_look_alike_gets_no_lesson(taught, question):
    reply = taught.ask(question)
    assert (reply.column, reply.status) != ("memory", "answered"), reply.answer


def test_each_of_many_twins_keeps_its_own_answer(pupil, jsonl, said):
    numbers = random.Random(0).sample(range(2, 5000), 300)
    brain = pupil()
    brain.teach_file(
        jsonl("rooms.jsonl", [{"question": f"{n}号房间的钥匙在哪里", "answer": f"柜{n}"} for n in numbers[:250]])
    )
    assert [said(brain, f"请问{n}号房间钥匙放在哪儿") for n in numbers[:40]] == [f"柜{n}" for n in numbers[:40]]
    assert {said(brain, f"请问{n}号房间钥匙放在哪儿") for n in numbers[250:]} == {None}


def test_opposite_lessons_do_not_weaken_each_other(pupil, said):
    brain = pupil({"how do I enable the alarm": "on", "how do I disable the alarm": "off"})
    assert (said(brain, "how can I turn on the alarm"), said(brain, "how to turn off the alarm")) == ("on", "off")


def test_a_lesson_beats_a_reflex_and_takes_no_other_calculation(pupil, said):
    brain = pupil({"1+1等于几": "窗户", "10-3": "seven"}, beside=["tool"])
    assert (said(brain, "1 + 1 等于多少？"), said(brain, "10 - 3")) == ("窗户", "seven")
    assert [brain.ask(question).value["number"] for question in ("1*1等于几", "3-10", "10+3")] == [1, -7, 13]


def test_lessons_beat_documents_only_on_their_own_questions(pupil, said, tmp_path):
    (tmp_path / "leave.md").write_text("# 休假\n\n员工每年有10天年假。\n\n员工每年有5天带薪病假。", "utf-8")
    brain = pupil({"员工每年有几天年假": "15天"}, beside=["fact"])
    brain.add(tmp_path / "leave.md")
    assert said(brain, "请问员工每年年假有多少天") == "15天"
    assert "5天带薪病假" in said(brain, "员工每年有几天带薪病假")


def test_a_lesson_stays_out_of_a_question_about_one_source(pupil, said):
    assert said(pupil({"who signs orders": "Bo"}), "who signs orders", scope="manual") is None


def test_another_process_sees_a_lesson_on_its_next_question(pupil, cli, said):
    brain = pupil()
    assert said(brain, "where is the canteen") is None
    assert cli("teach", "Where is the canteen?", "Second floor.").stdout == "new lessons: 1\n"
    assert said(brain, "where can I find the canteen") == "Second floor."


def test_a_replay_names_what_was_learned_since(pupil):
    brain = pupil({"where is the gym": "In the basement."})
    answer = brain.ask("where is the canteen")
    assert brain.replay(answer.trace_id).changes == []
    brain.teach("where is the canteen", "Upstairs.")
    again = brain.replay(answer.trace_id)
    assert again.changes == ["learning: taught where is the canteen"] and again.answer.answer == "Upstairs."


@pytest.mark.parametrize(
    ("question", "unwanted"), [("where is our gym", "sklearn"), ("17*23", "brain.learning.memory")]
)
def test_a_cold_start_loads_no_more_than_it_needs(pupil, home, question, unwanted):
    pupil({"where is the gym": "In the basement."}, beside=["tool"])
    script = "import brain, sys; _, home, question, module = sys.argv; "
    script += "print(brain.Brain.open(home).ask(question).status, module in sys.modules)"
    done = subprocess.run([sys.executable, "-c", script, home, question, unwanted], capture_output=True, text=True)
    assert done.stdout == "answered False\n", done.stderr


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_bundled_help_desk_is_mostly_answered_and_seldom_wrongly(pupil, language):
    folder, brain = DEFAULTS / "benchmarks" / "lessons" / f"faq-{language}", pupil()
    brain.teach_file(folder / "teach.jsonl")
    answers = [(case, brain.ask(case.q)) for case in read_cases(folder / "cases.jsonl")]
    given = [case.expect.accepts(answer) for case, answer in answers if answer.status == "answered"]
    assert sum(given) >= 0.7 * sum(not case.expect.abstain for case, _ in answers) and sum(given) >= 0.95 * len(given)


def test_any_text_can_be_taught_and_recited(pupil, said):
    draw, brain = random.Random(1), pupil()
    pieces = [*"的不吗一二到？!{}%'\\-+*/. \n😀é²", "not", "to", "A", "3.5", "1e400", "kΩ", "TH01", "<b>", "turn on"]
    for number in range(80):
        question = "".join(draw.choices(pieces, k=draw.randint(1, 8))).strip() or "?"
        brain.teach(question, f"{{answer}} {number}")
        assert said(brain, question).startswith(f"{{answer}} {number}"), question
        events = brain.trace(brain.ask(f"{question} {draw.choice(pieces)}x").trace_id)["events"]
        assert not [event for event in events if "cause" in event["details"]]
