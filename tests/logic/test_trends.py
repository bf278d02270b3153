"""Qualitative questions."""

import pytest

PACK = """
pack: greenhouse
quantities:
  misting: {unit: L/hour, names: [喷雾量], min: 0}
  nozzles: {unit: dimensionless, names: [喷头数], above: 0}
  nozzle_load: {unit: L/hour, names: [单头负荷], min: 0}
formulas:
  - {id: load, equation: nozzle_load = misting / nozzles}
"""


@pytest.mark.parametrize(
    ("question", "said"),
    [
        ("电压不变，电阻增大，电流怎么变", "电流减小"),
        ("U不变，R增大，I怎么变", "I减小"),
        ("电流不变，电阻变小，电功率变大还是变小？", "电功率减小"),
        ("电阻不变，电压减半，功率变为原来的多少", "1/4"),
        ("摆长不变，质量增大，单摆的周期怎么变", "不变"),
        ("How does kinetic energy change if the speed is tripled and the mass is constant?", "9 times"),
    ],
)
def test_which_way(default_brain, question, said):
    answer = default_brain.ask(question)
    assert (answer.status, answer.column, answer.intent) == ("answered", "trend", "REASON")
    assert said in answer.answer


@pytest.mark.parametrize(
    ("question", "verdict"),
    [
        ("体积一定，密度越大，质量越大吗", "true"),
        ("电阻不变，电压降低，电流不会增大，对吗", "true"),
        ("电阻不变，电压增加一倍，功率变为原来的2倍吗", "false"),
        ("路程变长，时间也变长，速度会变大吗", "unknown"),
        ("Does the current fall if the voltage rises and the resistance stays the same?", "false"),
    ],
)
def test_yes_or_no(default_brain, question, verdict):
    assert default_brain.ask(question).value == {"kind": "verdict", "verdict": verdict}


def test_a_chain_shows_each_formula(default_brain):
    answer = default_brain.ask("流量不变，管径加倍，流速怎么变")
    assert answer.value == {"kind": "quantity", "number": 0.25, "unit": None}
    assert len(answer.steps) == len(answer.sources) == 2
    assert "截面积" in answer.steps[0]


def test_what_is_held_is_listed(default_brain):
    assert list(default_brain.ask("速度加倍，动能怎么变").assumptions) == ["质量不变"]


@pytest.mark.parametrize("question", ["电阻增大，电功率怎么变", "电压升高，电阻怎么变"])
def test_it_asks_when_that_decides(default_brain, question):
    answer = default_brain.ask(question)
    assert (answer.status, answer.column) == ("clarify", "trend")


def test_any_pack_will_do(home, open_brain):
    (home / "plugins" / "greenhouse.yaml").write_text(PACK, "utf-8")
    assert open_brain().ask("喷雾量不变，喷头数增加，单头负荷怎么变").answer == "单头负荷减小。"
