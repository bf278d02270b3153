"""The self loop: its rounds, guards and memories."""

import random
from collections import Counter

import pytest

from brain.core.errors import InputError

UNANSWERABLE = "青鸾项目的负责人的小提琴是什么牌子？"
ENDLESS = {"loop__max_loop_steps": 99, "loop__patience": 99}


def finish(call, **arguments):
    ticks = [call("tick", **arguments)]
    while not ticks[-1]["ended"]:
        ticks.append(call("tick", **arguments))
    return ticks


def refusal(call, tool, **arguments):
    with pytest.raises(InputError) as refused:
        call(tool, **arguments)
    return {"code": refused.value.code, **refused.value.details}


def noted(call, tick, event):
    return [e["details"] for e in call("trace", trace_id=tick["answer"]["trace_id"])["events"] if e["event"] == event]


@pytest.mark.parametrize(
    ("question", "answer", "documents"),
    [
        ("Where does the manager of the lead of Project Halcyon live?", "Trondheim", ["projects", "people", "homes"]),
        ("青鸾项目的负责人的上级的分机号是多少？", "8216", ["项目", "人员", "电话"]),
    ],
)
def test_ticking_answers_what_one_pass_cannot(question, answer, documents, tools):
    call = tools()
    first = call("summon", goal=question)
    assert first["looping"] and first["answer"]["status"] == "unknown"
    ticks = finish(call)
    assert [tick["state"] for tick in ticks] == ["SELFREF_LOOPING", "SELFREF_LOOPING", "IDLE"]
    assert [source["document"] for tick in ticks for source in tick["evidence"]] == [f"{name}.md" for name in documents]
    assert 1 > ticks[0]["d1"] > ticks[1]["d1"] > ticks[2]["d1"] == 0
    assert (ticks[-1]["ended"], ticks[-1]["answer"]["status"]) == ("converged", "answered")
    assert answer in ticks[-1]["answer"]["answer"]
    assert all(call.brain.replay(tick["answer"]["trace_id"]).identical for tick in ticks)
    [turn] = call("trace", trace_id=call("ask", question="1+1")["trace_id"])["turns"]
    assert answer in turn["answer"]


def test_the_threshold_decides_whether_the_loop_starts(tools):
    call, easy = tools(), "12*12"
    assert [call("summon", goal=easy)[key] for key in ("looping", "state")] == [False, "IDLE"]
    known = call("summon", goal="Where does Devin Achebe live?")
    assert known["intensity"] == pytest.approx(1 - known["answer"]["confidence"]) and not known["looping"]
    assert not call("summon", goal=UNANSWERABLE, intensity=0.39)["looping"]
    assert call("summon", goal=easy, intensity=0.4)["looping"]
    [only] = finish(call)
    assert (only["ended"], only["d1"], only["answer"]["value"]["number"]) == ("converged", 0, 144)


def test_other_moves_are_refused_with_those_that_are_allowed(tools, goal):
    call = tools()
    assert refusal(call, "tick") == {"code": "illegal_move", "state": "IDLE", "allowed": ["summon", "reset", "recover"]}
    call("summon", goal=goal)
    assert refusal(call, "summon", goal=goal)["allowed"] == ["tick", "reset", "recover"]
    assert call("status", session="another")["state"] == "IDLE"


def test_cool_downs_say_how_long_to_wait(tools, clock):
    call = tools(loop__session_cooldown=10, loop__overall_cooldown=3)
    call("summon", goal="1+1")
    clock.now += 1
    for session, cooldown, wait in (("s", "session", 9), ("t", "overall", 2)):
        refused = refusal(call, "summon", session=session, goal="1+1")
        assert (refused["code"], refused["cooldown"], refused["retry_after"]) == ("too_frequent", cooldown, wait)
    assert call("reset")["guards"]["session_wait"] == 9
    clock.now += 9
    call("summon", goal="1+1")
    clock.now -= 3600
    assert call("summon", goal="1+1")["answer"]["status"] == "answered"


def test_the_limiter_tightens_under_haste_or_error_and_relaxes_in_calm(tools, clock):
    def gamma(after, **arguments):
        clock.now += after
        tick = call("tick", **arguments)
        assert noted(call, tick, "round")[0]["reach"] == tick["gamma"]
        return tick["gamma"]

    call = tools(**ENDLESS)
    call("summon", goal=UNANSWERABLE, intensity=1)
    assert [gamma(5), gamma(0), gamma(0), gamma(5)] == [1.5, 0.75, 0.375, 1.1875]
    assert gamma(5, error=1) == 1.1875 / 2
    assert gamma(5, error=1) > 1.1875  # it has stopped growing


def test_d1_above_the_baseline_is_pressure(tools, clock, goal):
    call = tools(loop__baseline_rate=1)
    call("summon", goal="1+1", intensity=1)
    finish(call)
    call.brain.configure({"loop.baseline_rate": 0})
    call("summon", goal=goal)
    first = call("tick")
    clock.now += 5
    call("tick")
    assert call("status")["guards"]["pressure"] == first["d1"] > 0


def test_the_loop_ends_on_a_stall_or_at_its_limit(tools, goal):
    call = tools()
    call("summon", goal=UNANSWERABLE, intensity=1)
    ticks = finish(call)
    assert (ticks[-1]["ended"], ticks[-1]["answer"]["status"]) == ("stalled", "unknown")
    assert len(ticks) < 12 and "小提琴" in ticks[-1]["uncovered"]
    call.brain.configure({"loop.max_loop_steps": 2})
    call("summon", goal=goal)
    assert [tick["ended"] for tick in finish(call)] == [None, "max_loop_steps"]


def test_an_outside_error_keeps_it_from_converging(tools, goal):
    call = tools()
    call("summon", goal=goal)
    assert [call("tick", error=0.8)["ended"] for _ in range(3)] == [None] * 3
    assert call("tick")["ended"] == "converged"


def test_a_drive_brings_in_what_the_goal_does_not_find(tools, goal):
    call, kept = tools(), {}
    for session, drive in (("plain", None), ("driven", "Trondheim")):
        call("summon", session=session, goal=goal)
        tick = call("tick", session=session, drive=drive)
        assert [source["document"] for source in tick["passages"]] == (["homes.md"] if drive else [])
        kept[session] = set(noted(call, tick, "ticked")[0]["thought"]["genes"])
    assert kept["driven"] > kept["plain"]


def test_with_models_a_word_of_the_same_meaning_lowers_d1(tools, monkeypatch):
    for module in ("onnxruntime", "tokenizers", "usearch"):
        pytest.importorskip(module)
    monkeypatch.setenv("BRAIN_MODELS__ENABLED", "true")
    call, d1 = tools(thinking__deadline=600), {}
    if not call.brain.knowledge.indexes.dense:
        pytest.skip("run `brain models pull`")
    call("add_document", name="counsel", text="The Halcyon attorney is insured by Norvik.")
    for least in (1, 0.9):
        call.brain.configure({"loop.same_meaning": least})
        call("summon", session=str(least), goal="Who insured the Halcyon lawyer?", intensity=1)
        tick = call("tick", session=str(least))
        assert tick["d1_source"] == "embeddings"
        d1[least] = tick["d1"]
    assert d1[0.9] < d1[1]


def test_feedback_moves_the_gain_for_all_sessions_once_for_each_answer(tools, goal):
    call = tools()
    assert refusal(call, "feedback", right=True)["code"] == "missing_field"
    call("summon", goal=UNANSWERABLE, intensity=1)
    judged = call("feedback", right=False, correction="A Guarneri.")
    assert (judged["cross_gain_before"], judged["cross_gain"]) == (0.5, pytest.approx(0.46))
    assert call("feedback", right=False)["cross_gain"] == judged["cross_gain"]
    assert "Guarneri" in call("ask", session=None, question=UNANSWERABLE)["answer"]
    call("ask", question="1+1")
    assert refusal(call, "feedback", right=True)["code"] == "missing_field"
    call("summon", session="t", goal=goal)
    assert call("tick", session="t")["cross_gain"] == judged["cross_gain"]


def test_the_gain_decides_whether_earlier_context_keeps_a_passage(tools):
    call, kept = tools(**ENDLESS), {}
    for number in range(12):
        call("add_document", name=f"valve {number}", text=f"Valve {number} has a torque limit.")
    call(
        "add_document",
        name="harbour",
        text="The harbour crane valve has a torque limit. The harbour crane is painted teal.",
    )
    for gain in (0, 1):
        call.brain.configure({"loop.cross_gain": gain})
        call("ask", session=str(gain), question="What colour is the harbour crane painted?")
        call("summon", session=str(gain), goal="Who audits each valve torque limit?", intensity=1)
        kept[gain] = noted(call, call("tick", session=str(gain)), "ticked")[0]["thought"]["genes"]
    assert len(set(kept[1]) - set(kept[0])) == 1


def test_reset_keeps_the_baseline_and_recover_brings_back_the_count(tools, goal):
    call = tools()
    assert refusal(call, "recover")["code"] == "not_found"
    call("summon", goal=goal)
    first, second = call("tick"), call("tick")
    baseline = pytest.approx(0.7 * first["d1"] + 0.3 * second["d1"])
    assert [call("reset")[key] for key in ("state", "ticks", "baseline")] == ["IDLE", 0, baseline]
    call.brain.close()
    call = tools()
    assert [call("recover")[key] for key in ("state", "ticks", "baseline")] == ["IDLE", 2, baseline]
    assert call("recover", snapshot=first["snapshot"])["baseline"] == first["d1"]
    assert refusal(call, "recover", session="t", snapshot=first["snapshot"])["code"] == "not_found"


def test_snapshots_and_sessions_are_bounded(tools, clock, goal):
    call = tools(loop__keep_snapshots=2, loop__keep_sessions=2)
    call("summon", goal=goal)
    finish(call)
    assert [(one["ticks"], one["overall"]["ticks"]) for one in call("snapshot")["snapshots"]] == [(3, 3), (2, 2)]
    for session, wait, left in (("t", 1, "st"), ("u", 1, "tu"), ("v", 31 * 86_400, "v")):
        clock.now += wait
        call("summon", session=session, goal="1+1")
        assert "".join(one for one in "stuv" if call("snapshot", session=one)["snapshots"]) == left


def test_a_document_removed_between_ticks_is_not_quoted(tools, goal):
    call = tools()
    call("summon", goal=goal)
    call("tick"), call("tick")
    call.brain.remove("人员.md")
    answer = finish(call)[-1]["answer"]
    assert answer["status"] == "unknown" and "人员.md" not in [source["document"] for source in answer["sources"]]


def test_a_session_id_is_only_a_key(tools, home):
    call = tools()
    before = {*home.parent.rglob("*")}
    for session in ("../../escape", "C:\\escape", "'; DROP TABLE loop_sessions; --", "会话 %", "x" * 256):
        call("summon", session=session, goal="1+1")
        assert len(call("snapshot", session=session)["snapshots"]) == 1
    assert [path for path in {*home.parent.rglob("*")} - before if "escape" in path.name] == []


@pytest.mark.parametrize("seed", [0, 2])
def test_random_calls_reach_no_illegal_state_and_no_unbounded_gain(seed, tools, clock, goal):
    rng, seen = random.Random(seed), Counter()
    call = tools(loop__session_cooldown=2, loop__overall_cooldown=0.5, loop__max_loop_steps=5, loop__gain_rate=0.6)
    states, ticks = dict.fromkeys("abc", "IDLE"), Counter()
    for _ in range(250):
        clock.now += rng.choice([0, 0.1, 1, 30, -5])
        session = rng.choice("abc")
        tool, arguments = rng.choice(
            [
                *[("summon", {"goal": rng.choice([goal, UNANSWERABLE, "3*4"]), "intensity": rng.choice([None, 0, 1])})]
                * 3,
                *[("tick", {"drive": rng.choice([None, "林晓峰"]), "error": rng.choice([None, 0, rng.random(), 1, 7])})]
                * 6,
                *[("feedback", {"right": rng.random() < seed / 2})] * 2,
                (rng.choice(["reset", "recover"]), {}),
                (rng.choice(["psych", "snapshot"]), {}),
            ]
        )
        legal = {"summon": states[session] == "IDLE", "tick": states[session] != "IDLE"}.get(tool, True)
        try:
            result = call(tool, session=session, **arguments)
        except InputError as error:
            seen[error.code] += 1
            assert error.code != "illegal_move" or not legal
        else:
            seen[tool] += 1
            assert legal
            if tool == "summon":
                states[session] = "SUMMONED" if result["intensity"] >= 0.4 else "IDLE"
            elif tool == "tick":
                states[session], ticks[session] = "IDLE" if result["ended"] else "SELFREF_LOOPING", ticks[session] + 1
            elif tool in ("reset", "recover"):
                kept = call("snapshot", session=session)["snapshots"]
                states[session], ticks[session] = "IDLE", kept[0]["ticks"] if tool == "recover" else 0
        status = call("status", session=session)
        assert (status["state"], status["ticks"]) == (states[session], ticks[session])
        assert 0.1 - 1e-9 <= status["cross_gain"] <= 0.9 and 0 <= status["guards"]["gamma"] <= 2
        assert all(
            0 <= share <= 1 for share in (*status["d1_history"], status["baseline"] or 0, status["psych"]["b_mind"])
        )
        assert len(status["d1_history"]) <= 5
    assert all(seen[kind] for kind in ("summon", "tick", "feedback", "reset", "illegal_move", "too_frequent"))
