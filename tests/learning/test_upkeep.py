"""Blocked questions, sleep, snapshots, switches and health."""

import time

import numpy as np
import pytest

from brain import BrainError
from brain.learning.associative import ASSOCIATIONS, Associations
from brain.learning.browsing import list_blocked
from brain.learning.health import status
from brain.learning.snapshots import Snapshots

GYM = {"Where is the gym?": "In the basement."}
ANIMALS = ["otter", "heron", "badger", "lynx", "walrus", "gecko", "bison", "falcon", "moose", "panda"]
ZOO = {f"where is the {animal}": animal for animal in ANIMALS}
PLACES = ["barn", "meadow", "harbour", "forest"]


def warnings(brain):
    found = status(brain.learning)["warnings"]
    assert all(warning["message"] and warning["remedy"] for warning in found)
    return [warning["kind"] for warning in found]


def eventually(holds):
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_blocked_questions_are_counted_until_a_lesson_answers_them(pupil):
    brain = pupil(GYM)
    brain.teach("where is the gym", "On the roof.")
    for question in ("When is our payday?", "when is our payday", "who is Bo", "where is the gym"):
        brain.ask(question)
    found = [(one["reason"], one["asked"]) for one in list_blocked(brain.learning, 9, 0)]
    assert found[0] == ("miss", 2) and sorted(found[1:]) == [("contradiction", 1), ("miss", 1)]
    brain.teach("who is Bo", "The cook.")
    brain.teach("when is payday", "The 25th.")
    assert brain.learning.sleep().unblocked == 1
    assert [one["question"] for one in list_blocked(brain.learning, 9, 0)] == ["where is the gym"]


def test_enough_blocked_questions_start_a_sleep(pupil):
    brain = pupil(GYM, learning={"replay": {"after": 3}})
    for animal in ANIMALS[:3]:
        brain.ask(f"what does a {animal} eat")
    eventually(lambda: "learning: slept" in brain.learning.log.since(0))


def test_surprising_verdicts_recalibrate_in_the_background(pupil):
    brain = pupil(ZOO, learning={"sleep": False})
    before = brain.ask("where can I find the panda").confidence
    for animal in ANIMALS[:-1]:
        brain.feedback(brain.ask(f"where can I find the {animal}").trace_id, False)
    eventually(lambda: brain.ask("where can I find the panda").confidence < before - 0.05)


def test_the_settings_of_sleep_change_what_it_learns(pupil):
    def after(**replay):
        brain.configure({f"learning.replay.{name}": value for name, value in replay.items()})
        assert brain.learning.sleep().replayed == 9
        return brain.ask("where can I find the panda").confidence

    brain = pupil(ZOO, learning={"surprise_thresh": 1})
    for number, animal in enumerate(ANIMALS[:-1]):
        brain.feedback(brain.ask(f"where can I find the {animal}").trace_id, number % 3 == 0)
    gently = after(epochs=1, step_scale=0.2)
    assert gently == after(epochs=1) > after(epochs=5) > after(step_scale=1.0) != after(priority_mix=1.0)


def test_associations_fit_in_96_kb_and_fade_unless_verified(pupil):
    brain = pupil(ZOO, learning={"associative": True})
    brain.learning.sleep()
    events = brain.trace(brain.ask("where can I find the otter").trace_id)["events"]
    assert next(one["details"]["signals"]["association"] for one in events if one["event"] == "recalled") > 0.3
    with brain.learning.memory.current() as index:
        entries, associations = index.entries[:2], Associations(brain.learning.memory.fitted[ASSOCIATIONS])
    before = np.array([associations.strength(one.features, None, one.lesson.answer) for one in entries])
    associations.fade(entries[:1], 0.5)
    verified, other = [associations.strength(one.features, None, one.lesson.answer) for one in entries] / before
    assert associations.matrix.nbytes == 96 * 1024 and verified == pytest.approx(1, abs=1e-3) and other < 0.7


def test_loading_a_snapshot_loses_nothing_and_reaches_other_processes(pupil, open_brain, said, jsonl):
    brain, other = pupil(GYM), open_brain()
    (snapshots := Snapshots(brain.learning)).save("周一")
    brain.feedback(brain.ask("where is the gym").trace_id, False, "On the roof.")
    brain.teach_file(jsonl("calls.jsonl", [{"question": "ring Bo", "name": "ring", "arguments": {"who": "Bo"}}]))
    assert said(other, "where can I find the gym") == "On the roof."
    replaced = snapshots.load("周一")
    assert (said(other, "where can I find the gym"), brain.learning.calls.count()) == ("In the basement.", 0)
    snapshots.load(replaced.name)
    assert (said(other, "where can I find the gym"), brain.learning.calls.count()) == ("On the roof.", 1)
    for action, name, message in (
        ("save", "周一", "already"),
        ("load", "周二", "no snapshot"),
        ("save", "\n", "printable"),
    ):
        with pytest.raises(BrainError, match=message):
            getattr(snapshots, action)(name)


@pytest.mark.parametrize("setting", [{"benchmark_mode": True}, {"enabled": False}])
def test_frozen_learning_answers_and_changes_nothing(pupil, said, listed, setting):
    brain = pupil(GYM)
    Snapshots(brain.learning).save("first")
    brain.configure({f"learning.{name}": value for name, value in setting.items()})
    before = status(brain.learning), listed(brain)
    assert said(brain, "where can I find the gym") == "In the basement."
    trace = brain.ask("who is Bo").trace_id
    for change in (
        lambda: brain.teach("who is Bo", "The cook."),
        lambda: brain.feedback(trace, False, "The cook."),
        lambda: brain.learning.forget(1),
        lambda: Snapshots(brain.learning).load("first"),
        brain.learning.sleep,
    ):
        with pytest.raises(BrainError, match=next(iter(setting))):
            change()
    assert (status(brain.learning), listed(brain)) == before


def test_each_switch_stops_its_own_part(pupil, said, jsonl):
    brain = pupil(GYM, learning={"sleep": False, "tools": False})
    with pytest.raises(BrainError, match=r"learning\.sleep"):
        brain.learning.sleep()
    with pytest.raises(BrainError, match=r"learning\.tools"):
        brain.teach_file(jsonl("calls.jsonl", [{"question": "ring Bo", "name": "ring", "arguments": {}}]))
    brain.configure({"learning.memory": False})
    assert said(brain, "Where is the gym?") is None


def test_retrieval_decays_when_later_lessons_crowd_the_first(pupil, jsonl):
    brain, questions = pupil(), [f"what does the {animal} eat in the {place}" for animal in ANIMALS for place in PLACES]
    brain.teach_file(jsonl("first.jsonl", [{"question": one, "answer": one[::-1]} for one in questions]))
    assert warnings(brain) == []
    brain.teach_file(jsonl("later.jsonl", [{"question": f"so {one}", "answer": "Hay."} for one in questions]))
    assert warnings(brain) == ["retrieval_decay"]


def test_too_much_alignment_distorts_a_lesson_and_teaching_restores_it(pupil):
    brain = pupil(GYM, learning={"soft_alignment": True, "alignment_step": 1.0})
    brain.feedback(brain.ask("gym location please").trace_id, True)
    assert warnings(brain) == ["distorted_representation"]
    brain.teach("Where is the gym?", "In the basement.")
    assert warnings(brain) == []


def test_blocked_questions_that_teach_nothing_are_rigidity(pupil):
    brain = pupil(GYM)
    for _ in range(30):
        brain.ask("who is Bo")
    assert warnings(brain) == ["rigidity"]
    brain.teach("who is Bo", "The cook.")
    assert warnings(brain) == []


def test_verdicts_that_turn_bad_are_shrinking_value(pupil):
    brain = pupil(beside=["tool"])
    for number in range(60):
        brain.feedback(brain.ask(f"{number} + 100").trace_id, number < 30 or number % 2 == 0)
        assert number != 29 or warnings(brain) == []
    assert warnings(brain) == ["shrinking_value"]
    assert status(brain.learning)["health"]["calibration"]["bins"] == [{"confidence": 0.99, "right": 0.75, "count": 60}]
