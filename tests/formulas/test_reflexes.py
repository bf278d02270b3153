"""A wording that was met before is answered without a search or a thread, and just as it would be with them."""

import random

import pytest

WORDINGS = [
    "{}V {}欧姆电流多少",
    "质量{}kg，速度{}m/s，动能多少",
    "What is the power at {} V and {} A?",
    "电压{}V，功率{}W，电阻多大",
]
SLOW_PACK = """
import threading
from brain import hookimpl

def curve(flow):
    if flow > 5:
        threading.Event().wait(30)
    return flow

@hookimpl
def brain_formulas():
    return [{
        "pack": "pumps",
        "functions": {"curve": curve},
        "quantities": {"feed": {"unit": "m/s", "names": ["feed"]}, "lift": {"unit": "m/s", "names": ["lift"]}},
        "formulas": [{"id": "lift", "names": ["pump curve"], "equation": "lift = curve(feed)"}],
    }]
"""


@pytest.mark.parametrize("wording", WORDINGS)
def test_it_answers_as_the_first_reading_does(default_brain, wording, monkeypatch):
    def told(question):
        answer = default_brain.ask(question)
        events = [(event["stage"], event["event"]) for event in default_brain.trace(answer.trace_id)["events"]]
        return answer.but(trace_id="", elapsed_ms=0), events

    chance, lane = random.Random(0), default_brain.assembly.lanes["formula"]
    numbers = [0, 2, 0.004, 37.5, 220, 10**7]
    questions = [wording.format(*chance.sample(numbers, 2)) for _ in range(12)]
    default_brain.ask(wording.format(12, 3))
    recalled = list(map(told, questions))
    with monkeypatch.context() as patch:
        patch.setattr(lane.column, "answer", lambda *_: None)
        assert default_brain.ask(wording.format(14, 5)).column == "formula"
    monkeypatch.setattr(lane.column, "at_once", lambda *_: None)
    assert recalled == list(map(told, questions))


def test_a_packs_own_function_stays_under_the_timeout(home, open_brain):
    (home / "plugins" / "pumps.py").write_text(SLOW_PACK)
    brain = open_brain()
    assert brain.ask("feed 2 m/s, what is the lift?").value["number"] == 2
    late = brain.ask("feed 9 m/s, what is the lift?", timeout=0.3)
    assert late.status == "unknown"
    assert "formula" in late.warnings[0]
