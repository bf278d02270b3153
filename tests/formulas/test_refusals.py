"""When the column asks back, and that no question makes it fail."""

import random
import re

import pytest

FAULTS = {
    "missing": ("电压18V，电流多大", "还需要知道"),
    "missing, in English": ("What is the kinetic energy of a 2 kg ball?", "I also need: speed"),
    "wrong dimension": ("电压18V，电阻3公斤，电流多大", "电阻不能是 3公斤"),
    "wrong dimension, in English": ("voltage 18 V, resistance 3 kg, what is the current", "cannot be 3 kg"),
    "contradiction": ("电压18V，电阻90欧，电流5A，功率多大", "矛盾|不一致|两种理解"),
    "given twice": ("质量2kg，质量5kg，速度3m/s，动能是多少", "不一致|两种理解"),
    "below its range": ("质量-2kg，速度3m/s，动能是多少", "质量不可能是 -2kg"),
    "above its range": ("输入功率8kW，效率130%，输出功率多大", "效率不可能是 130%"),
    "below absolute zero": ("2mol气体，温度-300℃，压力100kPa，体积多少", "温度不可能是"),
    "a short circuit": ("电压18V，电阻0欧，电流多大", "电阻不可能是"),
    "an impossible result": ("输入功率6kW，输出功率8kW，效率是多少", "不可能同时成立"),
    "a broken requirement": ("2V电源，LED正向压降3V，电流10mA，限流电阻多大", "不可能同时成立"),
    "two roots": ("速度20m/s抛出，射程30m，仰角是多少", "不止一个可能的值"),
    "two currencies": ("售价200美元，成本900元，毛利率多少", "不止一种货币"),
}
ODD_NUMBERS = [
    "0",
    "-1",
    "0.0000001",
    "1e300",
    "1e-300",
    "9" * 40,
    "1/0",
    "两",
    "3.5万",
    "100%",
    "4k7",
    "10^99",
    "1.2.3",
]
ODD_UNITS = ["", "", "kg", "V", "℃", "%", "m/s", "元", "年", "dB", "rpm", "度", "m^6", "/h", "Sv", "psig"]
FOLLOW_UPS = ["那改成{}呢", "what about {}?", "{}", "再增加{}呢", "那翻倍呢"]


@pytest.mark.parametrize(("question", "said"), FAULTS.values(), ids=FAULTS)
def test_a_faulty_problem_is_asked_back(ask, question, said):
    answer = ask(question)
    assert (answer.status, answer.column, answer.value) == ("clarify", "formula", None), answer.answer
    assert re.search(said, answer.answer)


def test_a_program_is_told_what_is_missing(ask):
    assert list(ask("质量2kg，动能是多少").missing) == ["速度"]


def test_near_tied_readings_are_offered(ask):
    answer = ask("电压18V，电压12V，电阻6欧，电流多大")
    assert answer.status == "clarify"
    assert sorted(re.search(r"I = (\d) A", option)[1] for option in answer.options) == ["2", "3"]


def test_inputs_that_agree_are_no_contradiction(ask, result):
    assert result(ask("电压18V，电阻90欧，电流0.2A，功率多大"), "W") == pytest.approx(3.6)


@pytest.mark.parametrize(
    "question", ["3号楼的5层有多少人", "Who won the 100 m final in 1996?", "这台2000W的电暖器多少钱", "电阻是谁发明的"]
)
def test_numbers_and_names_alone_do_not_make_a_problem(ask, question):
    assert ask(question).status != "answered"


def garbled(questions, rng):
    """A worked example with other numbers or units, cut short, shuffled or run into another."""
    text = rng.choice(questions)
    cut = rng.randrange(1, len(text))
    clauses = re.split("[，,]", text)
    return rng.choice(
        [
            re.sub(r"[\d.]+", lambda found: rng.choice([found[0], rng.choice(ODD_NUMBERS)]), text),
            re.sub(r"[\d.]+", lambda _: rng.choice(ODD_NUMBERS[:5]), text, count=1),
            re.sub(r"(?<=\d) ?[A-Za-z℃%]+", lambda found: rng.choice([found[0], rng.choice(ODD_UNITS)]), text),
            text[:cut] + rng.choice(questions)[cut // 2 :],
            "，".join(rng.sample(clauses, len(clauses))) + text[cut:],
        ]
    )


def test_no_question_makes_the_column_fail(default_brain, book):
    rng, questions = random.Random(3), [example.q for _, _, example in book.examples]
    attempts, failures = 0, []
    for round in range(150):
        follow_up = rng.choice(FOLLOW_UPS).format(rng.choice(ODD_NUMBERS) + rng.choice(ODD_UNITS))
        messages = garbled(questions, rng), follow_up
        for message in messages:
            answer = default_brain.ask(message, session=f"garbled {round}")
            events = [event["details"] for event in default_brain.trace(answer.trace_id)["events"]]
            ours = [event for event in events if event.get("column") == "formula" and "outcome" in event]
            attempts += len(ours)
            failures += [(messages, event["cause"]) for event in ours if event["outcome"] in ("error", "timeout")]
    assert failures == []
    assert attempts > 150
