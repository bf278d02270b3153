"""What an answer holds, and how a conversation goes on from it."""

from math import pi

import pytest

OHM = "电压18V，电阻90欧，电流多大"
KETTLE = "1800W的电水壶把1.5kg水从25℃烧开，效率90%，要多久"
CHAINS = [
    (KETTLE, 1.5 * 4186 * 75 / 0.9 / 1800, "s"),
    ("汽车以20m/s匀速行驶，阻力900N，功率多大", 18, "kW"),
    (
        "汽车匀速行驶50km，阻力920N，消耗汽油4kg，热值4.6×10^7J/kg，发动机的效率是多少",
        920 * 50e3 / (4 * 4.6e7),
        "",
    ),
    ("水管内径40mm，流量9m³/h，密度1000kg/m³，粘度1mPa·s，雷诺数多少", 4 * 9 / 3600 / (pi * 0.04 * 1e-6), ""),
    ("Cutoff frequency of 3.3k and 47nF", 1 / (2 * pi * 3300 * 47e-9), "Hz"),
    ("Resistance of 20 ohms, 30 ohms and 60 ohms in parallel", 10, "ohm"),
    ("117g NaCl是多少mol", 117 / 58.443, "mol"),
]
FOLLOW_UPS = [
    ([OHM, "那电压改成45V呢"], 0.5, "A"),
    ([OHM, "那电压改成45V呢", "电阻换成15欧呢"], 3, "A"),
    ([OHM, "那电压翻倍呢"], 0.4, "A"),
    ([OHM, "那功率呢"], 3.6, "W"),
    (["current for 18 V across 90 ohms", "what about 30 ohms?"], 0.6, "A"),
    (["kinetic energy of 2 kg at 3 m/s", "what if the speed is doubled?"], 36, "J"),
    ([KETTLE, "那效率改成75%呢"], 1.5 * 4186 * 75 / 0.75 / 1800, "s"),
    (["电压18V，电流多大", "电阻90欧"], 0.2, "A"),
    (["电压18V，电流多大", "90欧"], 0.2, "A"),
    (["What is the kinetic energy of a 2 kg ball?", "3 m/s"], 9, "J"),
]


@pytest.mark.parametrize(("question", "number", "unit"), CHAINS)
def test_formulas_chain(ask, result, question, number, unit):
    assert result(ask(question), unit) == pytest.approx(number, rel=1e-4)


def test_one_formula_shows_its_rearrangement_and_its_source(ask):
    answer = ask(OHM)
    assert (answer.answer, answer.intent, answer.route) == ("电流 I = 200 mA", "FORMULA", "intuition")
    assert answer.value == {"kind": "quantity", "number": pytest.approx(0.2), "unit": "A"}
    assert list(answer.steps) == ["I = U / R = 18 V / 90 Ω = 200 mA"]
    assert answer.latex[0].startswith(r"I = \frac{U}{R} = ")
    assert [(s.document, s.title, s.quote) for s in answer.sources] == [("electronics", "欧姆定律", "U = I·R")]
    assert not answer.warnings


def test_a_chain_shows_each_step_in_the_order_of_working(ask):
    answer = ask(KETTLE)
    assert answer.route == "fast"
    assert [step.split(" = ")[0] for step in answer.steps] == ["ΔT", "Q_in", "W", "t"]
    assert len(answer.latex) == len(answer.sources) == 4
    assert all(line.count("{") == line.count("}") for line in answer.latex)


def test_what_was_not_given_is_listed_as_assumed(ask):
    assumed = "\n".join(ask(KETTLE).assumptions)
    assert "4186" in assumed
    assert "100 ℃ (烧开)" in assumed
    assert "计息周期 = 1 yr" in ask("本金2000元，年利率4%，复利3年，终值多少").assumptions


def test_a_stated_value_overrides_the_table(ask, result):
    answer = ask("2kg水升高10℃，比热容取4000J/(kg·℃)，吸收多少热量")
    assert result(answer, "kJ") == pytest.approx(80)
    assert "4186" not in "".join(answer.assumptions)


def test_an_unused_number_is_reported(ask, result):
    answer = ask("A 7 kg stone is in free fall for 3 s. What height does it fall?")
    assert result(answer, "m") == pytest.approx(9.80665 * 4.5)
    assert list(answer.warnings) == ["Not used: 7 kg"]


@pytest.mark.parametrize(
    ("question", "ending", "unit"),
    [
        ("电压18V，电阻90欧，电流是多少安", "0.2 A", "A"),
        ("current in mA for 18 V across 9 ohms", "2000 mA", "mA"),
        ("current for 18 V across 9 megaohms", "2 μA", "A"),
        ("resistance for 18 V at 2 mA", "9 kΩ", "ohm"),
        ("3小时行驶了240公里，平均速度是多少千米每小时", "80 km/h", "km/hour"),
    ],
)
def test_the_unit_is_the_one_asked_for_or_else_suits_the_size(ask, question, ending, unit):
    answer = ask(question)
    assert answer.answer.endswith(f"= {ending}")
    assert answer.value["unit"] == unit


def test_a_ratio_and_money_have_no_unit(ask):
    assert ask("输入功率8kW，输出功率6kW，效率是多少").value == {"kind": "quantity", "number": 0.75, "unit": None}
    money = ask("Simple interest on $800 at 5% for 2 years").value
    assert money == {"kind": "quantity", "number": pytest.approx(80), "unit": None, "currency": "USD"}


def test_the_physical_root_of_a_quadratic_is_chosen(ask, result):
    assert result(ask("初速度3m/s，加速度2m/s²，位移28m，要多长时间"), "s") == pytest.approx(4)


def test_a_root_with_no_closed_form_is_found_and_shown_in_the_equation(ask, result):
    answer = ask("初始投资2000元，现金流分别为1200元、1440元，内部收益率是多少")
    assert result(answer) == pytest.approx(0.2)
    assert "→ IRR = 20%" in answer.steps[-1]


def test_two_things_asked_are_both_answered(ask):
    answer = ask("电压18V，电阻90欧，求电流和功率")
    assert [part["value"]["number"] for part in answer.parts] == pytest.approx([0.2, 3.6])
    assert answer.value == answer.parts[-1]["value"]


@pytest.mark.parametrize(("messages", "number", "unit"), FOLLOW_UPS, ids=lambda given: str(given)[-30:])
def test_a_later_message_changes_or_supplies_an_input(ask, result, messages, number, unit):
    assert result(ask(*messages), unit) == pytest.approx(number)


def test_a_follow_up_needs_its_conversation(ask):
    ask(OHM)
    assert ask("那电压改成45V呢").status != "answered"


def test_a_follow_up_that_could_change_either_input_asks_which(ask):
    answer = ask("20V分压，上电阻30k，下电阻10k，输出电压多少", "那改成15k呢")
    assert (answer.status, len(answer.options)) == ("clarify", 2)


@pytest.mark.parametrize(
    ("question", "equation"),
    [("欧姆定律是什么", "U = I·R"), ("formula for momentum", "p = m·v"), ("动能的公式是什么", "m·v² / 2")],
)
def test_a_formula_is_shown_by_its_name(ask, question, equation):
    answer = ask(question)
    assert (answer.column, answer.value) == ("formula", None)
    assert len(answer.latex) == len(answer.answer.splitlines())
    assert equation in answer.answer


def test_a_value_is_looked_up_in_a_table(ask, result):
    assert result(ask("铝的密度是多少"), "g/cm**3") == pytest.approx(2.7)
