"""ThinkLoop, and the questions that take several documents."""

import json
import random

import pytest

from brain.reasoning.loop import LoopState, ThinkLoop

PHONE = "What is the phone number of the supplier of the pump used in line 3?"
TRAIL = {
    "a.txt": "Falcon is maintained by team Kestrel.",
    "b.txt": "Kestrel's manager is Ada Wong.",
    "c.txt": "Ada Wong lives in Lyon.",
}
CITY = "Which city does the manager of the team that maintains Falcon live in?"


@pytest.mark.parametrize(
    ("question", "expected", "hops"),
    [
        (PHONE, "555 0142", 3),
        ("Who supplies the pump of line 4?", "Vesta Flow", 2),
        ("Who heads the department of the person who leads the Atlas migration?", "Carla Jimenez", 3),
        ("Who is the head of the department of the owner of the billing service?", "Dev Patel", 3),
        ("星河项目负责人所在部门的办公地点在哪里", "B座5楼", 3),
        ("远山项目的负责人所在的部门在哪里", "A座3楼", 3),
        ("二号线空压机的供应商的售后电话是多少", "400-333-4444", 3),
        ("一号线的空压机是谁供货的", "恒力机电", 2),
    ],
)
def test_a_name_found_in_one_document_leads_to_the_next(brain, question, expected, hops):
    answer = brain.ask(question)
    assert (answer.status, answer.column) == ("answered", "think")
    assert expected in answer.answer.splitlines()[0]
    assert len(answer.sources) == hops


@pytest.mark.parametrize(
    "question",
    [
        PHONE.replace("phone", "fax"),
        PHONE.replace("3", "5"),
        "远山项目负责人的分机是多少",  # only a visitor's is known
        "一号线空压机供应商的联系人是谁",  # only the other supplier's is
        "三号线空压机的供应商的售后电话是多少",
    ],
)
def test_a_trail_with_a_missing_link_is_no_answer(brain, question):
    assert brain.ask(question).status == "unknown"


def test_whom_a_firm_supplies_is_not_its_supplier(brain, context_of):
    goal = LoopState(goal="What is the phone number of the supplier of Norden Hydraulik?")
    assert not ThinkLoop(goal, context_of(brain)).run().best.text


def test_the_state_is_json_that_another_brain_continues(reading, open_brain, context_of):
    brains = [reading(TRAIL), open_brain(), open_brain()]
    stored, found = LoopState(goal=CITY).model_dump_json(), []
    for brain in brains:
        last = ThinkLoop(LoopState.model_validate(json.loads(stored)), context_of(brain)).step()
        stored = json.dumps(last.state.model_dump())
        found.append([source.document for source in last.evidence])
    assert found == [[name] for name in TRAIL]
    assert 1 > last.state.d1[0] > last.state.d1[1] > last.state.d1[2] == 0
    assert (last.state.ended, "Lyon" in last.best.text) == ("confident", True)


def test_a_removed_document_drops_out_between_rounds(reading, context_of):
    brain = reading(TRAIL)
    state = ThinkLoop(LoopState(goal=CITY), context_of(brain)).run().state
    brain.remove("b.txt")
    last = ThinkLoop(state, context_of(brain)).step()
    assert (last.best.text, [source.document for source in last.best.sources]) == ("", ["a.txt"])
    assert last.d1 > 0


def test_two_trails_that_end_differently_are_no_answer(reading):
    brain = reading(
        TRAIL | {"d.txt": "Falcon is maintained by team Wren. Wren's manager is Tom Hale. Tom Hale lives in Leeds."}
    )
    assert brain.ask(CITY).status == "unknown"


def test_a_relation_may_be_a_light_word_or_run_into_the_next_phrase(reading):
    lines = [
        "The Orion controller contains the ZX-81 chip.",
        "The ZX-81 chip is manufactured by Halden.",
        "Halden is headquartered in Oslo.",
        "天枢系统依赖玉衡数据库。",
        "玉衡数据库部署在三号机房。",
    ]
    brain = reading({f"{at}.txt": line for at, line in enumerate(lines)})
    assert "Oslo" in brain.ask("Where is the company that makes the chip in the Orion controller based?").answer
    assert "三号机房" in brain.ask("天枢系统依赖的数据库部署在哪里").answer


def test_it_stops_at_its_limit_of_rounds(reading, context_of):
    brain = reading(TRAIL, reasoning={"max_rounds": 2})
    last = ThinkLoop(LoopState(goal=CITY), context_of(brain)).run()
    assert (last.state.ended, last.state.rounds, last.best.text) == ("rounds", 2, "")


def test_a_hint_and_the_reach_each_bring_in_genes(brain, context_of):
    def genes(goal, **steering):
        loop = ThinkLoop(LoopState(goal=goal), context_of(brain))
        loop.step(**steering)
        return set(loop.step(**steering).state.genes)

    assert genes("packet loss", hint="kiln chamber") > genes("packet loss")
    assert genes("网络拥塞", reach=3) > genes("网络拥塞", reach=0)


def test_earlier_context_decides_between_equal_hits(reading, context_of):
    notes = {
        f"{number}.txt": f"The valve is checked weekly by crew{'abcdefghijklmnopqrst'[number]}." for number in range(20)
    }
    brain = reading(notes)

    def documents(gain):
        state = ThinkLoop(LoopState(goal="valve", earlier="crewt"), context_of(brain)).step(earlier_gain=gain).state
        return {gene.document for gene in brain.knowledge.documents.genes(state.genes).values()}

    assert "19.txt" in documents(0.5) - documents(0)


def test_among_many_like_trails_the_right_one_is_followed(reading):
    rng = random.Random(6)
    names = rng.sample([f"{a}{b}{c}" for a in "BDKMRT" for b in ("al", "or", "un") for c in ("ix", "ava", "eno")], 40)
    rows = list(zip(*[iter(names)] * 4, strict=True))
    lines = ("{0} is maintained by team {1}.", "The manager of {1} is {2}.", "{2} lives in {3}.")
    brain = reading(
        {f"{at}.txt": "\n\n".join(line.format(*row) for row in rng.sample(rows, 10)) for at, line in enumerate(lines)}
    )
    for system, *_, city in rows:
        assert city in brain.ask(CITY.replace("Falcon", system)).answer.splitlines()[0]
