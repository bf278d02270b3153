"""Verdicts, corrections, layers and contradictions."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from brain import BrainError
from brain.learning.browsing import list_contradictions
from brain.learning.wilson import interval

GYM = {"Where is the gym?": "In the basement."}


def judge(brain, question, right, correction=None, **options):
    return brain.feedback(brain.ask(question, **options).trace_id, right, correction)


def test_a_correction_replaces_a_formula_for_that_question_alone(pupil, said):
    brain = pupil(beside=["formula"])
    judge(brain, "12V 100欧姆电流多少", False, "实测 118 mA")
    assert said(brain, "12V 100欧姆电流多少") == said(brain, "12V，100Ω的电流是多大") == "实测 118 mA"
    assert "120" not in (said(brain, "电压12V 电阻100Ω 求电流") or "")
    assert brain.ask("12V 100欧姆功率多少").value["number"] == pytest.approx(1.44)
    assert brain.ask("24V 100欧姆电流多少").value["number"] == pytest.approx(0.24)


def test_a_wrong_verdict_alone_stops_any_columns_answer_until_it_is_forgotten(pupil, said):
    brain = pupil(beside=["tool"])
    [denial] = judge(brain, "3+4", False).learned
    refusal = brain.ask("3 + 4 等于多少")
    assert refusal.status == "unknown" and "判为错误" in refusal.warnings[0]
    assert said(brain, "2+5") == "2 + 5 = 7"
    brain.learning.forget(denial)
    assert said(brain, "3+4") == "3 + 4 = 7"


def test_a_wrong_verdict_on_a_lesson_holds_until_it_is_taught_again(pupil, said):
    brain = pupil(GYM)
    judge(brain, "where is the gym", False)
    assert said(brain, "where is the gym") is said(brain, "where can I find the gym") is None
    brain.teach("Where is the gym?", "In the basement.")
    assert said(brain, "where can I find the gym") == "In the basement."


def test_a_wrong_match_is_unlearned_and_the_lesson_stays(pupil, said):
    brain = pupil({"六点叫我起床": "闹钟", "九点叫我起床": "闹钟"})
    assert said(brain, "八点叫我起床吃药") == "闹钟"
    judge(brain, "八点叫我起床吃药", False)
    assert (said(brain, "八点叫我起床吃药"), said(brain, "七点叫我起床")) == (None, "闹钟")


def test_a_corrected_lesson_is_archived(pupil, said, listed):
    brain = pupil(GYM)
    judge(brain, "Where is the gym?", False, "On the roof.")
    assert said(brain, "where can I find the gym") == "On the roof."
    [old] = listed(brain, "archive")
    assert (old["answer"], old["archived_for"]) == ("In the basement.", "replaced")


def test_a_verdict_credits_its_own_trace_once(pupil, open_brain, listed):
    brain = pupil(GYM | {"When is payday?": "The 25th."})
    first, other = brain.ask("where is the gym"), open_brain()
    brain.trace(brain.ask("when is payday").trace_id)
    with ThreadPoolExecutor(4) as pool:
        judged = list(pool.map(lambda one: one.feedback(first.trace_id, True), [brain, other] * 2))
    assert sorted(one.counted for one in judged) == [False, False, False, True]
    assert not brain.feedback(first.trace_id, False, "Nowhere.").counted
    records = {one["answer"]: (one["rights"], one["wrongs"]) for one in listed(brain)}
    assert records == {"In the basement.": (1, 0), "The 25th.": (0, 0)}


def test_bad_feedback_is_refused_and_not_counted(pupil):
    brain = pupil(GYM)
    trace = brain.ask("where is the gym").trace_id
    faults = {
        "needs none": (True, "x"),
        "very answer": (False, "In the basement."),
        "right": ("yes",),
        "empty": (False, " "),
    }
    for message, arguments in faults.items():
        with pytest.raises(BrainError, match=message):
            brain.feedback(trace, *arguments)
    assert brain.feedback(trace, True).counted


@pytest.mark.parametrize(("threshold", "learned"), [(0.0, 1), (1.0, 0)])
def test_a_surprisingly_right_answer_becomes_an_example(pupil, threshold, learned):
    brain = pupil(GYM, learning={"surprise_thresh": threshold})
    assert len(judge(brain, "where can I find the gym", True).learned) == learned


@pytest.mark.parametrize(("aligning", "right"), [(True, True), (False, True), (True, False)])
def test_soft_alignment_follows_only_a_right_verdict(pupil, aligning, right):
    def likeness():
        events = brain.trace(brain.ask("where can I find the gym").trace_id)["events"]
        return next(event["details"]["signals"]["lexical"] for event in events if event["event"] == "recalled")

    brain = pupil(GYM, learning={"soft_alignment": aligning, "surprise_thresh": 1})
    before = likeness()
    for denial in judge(brain, "where can I find the gym", right).learned:
        brain.learning.forget(denial)
    assert likeness() > before if aligning and right else likeness() == before


def test_a_passing_score_promotes_and_a_failing_one_archives(pupil, listed, said):
    brain = pupil(GYM | {"When is payday?": "The 25th."})
    for _ in range(3):
        judge(brain, "where is the gym", True)
    for answer in [brain.ask("when is our payday") for _ in range(3)]:
        brain.feedback(answer.trace_id, False)
    [core], [failed] = listed(brain, "core"), listed(brain, "archive")
    assert (core["answer"], core["score"], failed["archived_for"]) == ("In the basement.", 3.5, "failed")
    assert said(brain, "When is payday?") is None
    brain.learning.restore(failed["id"])
    assert said(brain, "When is payday?") == "The 25th."


def test_fast_evicts_the_worst_and_oldest_but_never_an_import(pupil, jsonl, listed):
    brain = pupil(learning={"layers": {"fast_cap": 2}})
    brain.teach_file(jsonl("faq.jsonl", [{"question": word, "answer": word} for word in ("oak", "elm", "ash")]))
    for word in ("otter", "heron"):
        brain.teach(word, word)
    judge(brain, "otter", True)
    for word in ("lynx", "moose"):
        brain.teach(word, word)
    layers = {layer: {one["answer"] for one in listed(brain, layer)} for layer in ("fast", "core", "archive")}
    assert layers == {"fast": {"otter", "moose"}, "core": {"oak", "elm", "ash"}, "archive": {"heron", "lynx"}}


def test_a_provisional_lesson_stays_in_its_conversation_until_it_is_confirmed(pupil, said):
    brain = pupil()
    brain.learning.teach("what is in notes.txt", "A list.", origin="tool:read", session="mine")
    answer = brain.ask("what is in notes.txt", session="mine")
    assert answer.answer == "A list." and "tool:read" in answer.warnings[0]
    assert said(brain, "what is in notes.txt") is said(brain, "what's in notes.txt now", session="yours") is None
    brain.feedback(answer.trace_id, True)
    assert said(brain, "what is in notes.txt") == "A list."


def test_a_provisional_lesson_expires(pupil, said, listed):
    brain = pupil(learning={"provisional_ttl": 0.01})
    brain.learning.teach("is the door open", "Yes.", origin="tool:get", session="mine")
    time.sleep(0.02)
    assert said(brain, "is the door open", session="mine") is None
    assert brain.learning.sleep().archived == 1 and listed(brain, "archive")[0]["archived_for"] == "expired"


def test_the_correction_of_a_follow_up_means_nothing_in_another_conversation(pupil, said):
    brain = pupil(beside=["formula"])
    brain.ask("12V 100欧姆电流多少", session="mine")
    judge(brain, "那200欧呢", False, "59 mA", session="mine")
    brain.ask("24V 100欧姆电流多少", session="yours")
    assert brain.ask("那200欧呢", session="yours").value["number"] == pytest.approx(0.12)
    brain.ask("12V 100欧姆电流多少", session="mine")
    assert said(brain, "那200欧呢", session="mine") == "59 mA"


@pytest.mark.parametrize(
    ("first", "second", "note"),
    [("When is payday?", "when is the payday", "disagrees"), ("年假有几天", "请问年假有多少天？", "尚未判定")],
)
def test_an_open_contradiction_is_told_until_feedback_settles_it(pupil, said, first, second, note):
    brain = pupil({first: "25"})
    assert brain.teach(second, "28").contradictions == [1]
    disputed = brain.ask(second)
    assert disputed.answer.startswith("28") and note in disputed.answer and "25" in disputed.warnings[0]
    brain.feedback(disputed.trace_id, False)
    for _ in range(3):
        assert note in said(brain, first)
        judge(brain, first, True)
    assert list_contradictions(brain.learning, 9, 0)[0]["state"] == "first"
    assert said(brain, first) == "25"


def test_both_stand_if_each_is_right_in_its_own_words(pupil, said):
    lessons = {"where is the bank": "By the river.", "the bank is where": "On the square."}
    brain = pupil(lessons)
    for question in [*lessons] * 2:
        judge(brain, question, True)
    assert list_contradictions(brain.learning, 9, 0)[0]["state"] == "both"
    assert [said(brain, question) for question in lessons] == list(lessons.values())


def test_a_ruling_can_be_reversed(pupil, said):
    brain = pupil(GYM)
    [pair] = brain.teach("where is the gym", "On the roof.").contradictions
    for winner, answer in (("first", "In the basement."), ("second", "On the roof.")):
        brain.learning.rule(pair, winner)
        assert said(brain, "where can I find the gym") == answer


@pytest.mark.parametrize(("rights", "wrongs"), [(0, 1), (3, 0), (8, 2), (40, 60)])
def test_wilson_intervals_agree_with_scipy(rights, wrongs):
    from scipy.stats import binomtest

    wanted = binomtest(rights, rights + wrongs).proportion_ci(0.8, "wilson")
    assert interval(rights, wrongs, 0.8) == pytest.approx((wanted.low, wanted.high))


@pytest.mark.parametrize(
    ("column", "file", "text", "question", "paraphrase"),
    [
        ("fact", "leave.md", "# 休假\n\n员工每年有10天年假。", "员工每年有几天年假", "每年员工的年假是多少天"),
        (
            "data",
            "staff.csv",
            "name,age\nAna,30\nBo,40\n",
            "how many staff are there",
            "please, how many staff are there",
        ),
    ],
)
def test_documents_and_tables_can_be_denied_and_corrected(
    pupil, said, tmp_path, column, file, text, question, paraphrase
):
    (tmp_path / file).write_text(text, "utf-8")
    (brain := pupil(beside=[column])).add(tmp_path / file)
    assert brain.ask(paraphrase).column == column
    judge(brain, question, False)
    assert said(brain, question) is said(brain, paraphrase) is None
    judge(brain, question, False, "15")
    assert said(brain, question) == said(brain, paraphrase) == "15"
