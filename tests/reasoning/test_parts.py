"""Several questions in one, and results that pass between them."""

import threading

import pytest

from brain.dispatch.script import Task, run


@pytest.mark.parametrize(
    ("question", "number", "unit", "parts"),
    [
        ("先算12V 100欧姆的电流，再乘以3", 0.36, "A", 2),
        ("先算3减5，再乘以3，然后加上10", 4, None, 3),
        ("先算12V 100欧姆的电流，再算功率", 1.44, "W", 2),
        ("12V 100欧姆电流多少，功率多少", 1.44, "W", 2),
        ("Calculate the current for 12 V and 100 ohms, then divide the result by 4", 0.03, "A", 2),
        ("查一下CW-30的额定电压，再算接100欧姆电阻时的电流", 2.2, "A", 2),
        ("CW-50在额定电压下接100欧姆电阻，电流是多少", 3.8, "A", 2),
        ("Look up the rated voltage of the TK-9, then calculate the current through 24 ohms", 10, "A", 2),
    ],
)
def test_a_result_passes_to_the_next_part(brain, question, number, unit, parts):
    answer = brain.ask(question)
    assert (answer.status, len(answer.parts)) == ("answered", parts)
    assert (answer.value["number"], answer.value["unit"]) == (pytest.approx(number), unit)


@pytest.mark.parametrize(
    ("question", "answers"),
    [
        ("SSH的默认端口是多少？3的平方是多少？", ["22", "9"]),
        ("年假有几天，病假有几天", ["10天", "30天"]),
        ("什么是病假？它最多几天？", ["因病", "30天"]),
        ("What causes pinholes, and what is the default port of HTTPS?", ["dust", "443"]),
    ],
)
def test_each_question_has_its_part(brain, question, answers):
    parts = brain.ask(question).parts
    assert all(expected in part["answer"] for expected, part in zip(answers, parts, strict=True))


def test_a_part_without_an_answer_is_a_gap_and_the_rest_is_still_shown(brain):
    answer = brain.ask("年假有几天？婚假有几天？")
    assert (answer.status, answer.gaps, answer.value) == ("unknown", ["婚假有几天"], None)
    assert "10天" in answer.answer


@pytest.mark.parametrize(
    "question",
    ["先算12V 100欧姆的电流，再加5", "查一下CW-70的额定电压，再乘以2", "CW-70在额定电压下接100欧姆电阻，电流是多少"],
)
def test_nothing_is_made_of_a_result_that_is_missing_or_has_no_clear_unit(brain, question):
    assert brain.ask(question).value is None


@pytest.mark.parametrize(
    "question",
    [
        "一个电阻是100欧姆，两端电压12V，通过它的电流是多少？",
        "在哪一年，青岚厂迁至东湖工业园？",
        "谁回滚了版本，结束了中断？",
        "年假是10天吗？还是15天？",
        "The TK-9, which is an electric kiln, has what rated voltage?",
    ],
)
def test_one_question_in_several_clauses_stays_whole(brain, events, question):
    assert not events(brain, brain.ask(question), "script")


def test_tasks_run_side_by_side_and_wait_for_what_they_need(brain, context_of):
    both = threading.Barrier(2, timeout=60)  # which tasks in a row would never pass

    def meet(context, memory):
        both.wait()
        return 2

    tasks = [Task("sum", lambda _, memory: sum(memory.values()), ["a", "b"]), Task("a", meet), Task("b", meet)]
    assert run(tasks, context_of(brain)) == {"sum": 4, "a": 2, "b": 2}


def test_an_answer_in_parts_replays(brain):
    for question in ("年假有几天？3的平方是多少？", "服务器连不上怎么排查"):
        assert brain.replay(brain.ask(question).trace_id).identical
