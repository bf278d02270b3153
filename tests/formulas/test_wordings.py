"""Questions that are not in the packs' own words: what is worked out all the same, and what must not be."""

from math import exp, log

import pytest

UNLISTED = {
    "a label like a name": ("组合收益率11%，波幅16%，无风险利率3%，夏普比率多少", 0.5, ""),
    "a name out of order": ("碳-12质量亏损0.099u，每个核子平均结合能多少MeV", 0.099 * 931.494 / 12, "MeV"),
    "a goal by its symbol": ("一级反应的半衰期是40分钟，k是多少", log(2) / 40, "1/minute"),
    "a goal by its unit alone": ("2μF的电容在1kHz下是多少欧", 79.577, "ohm"),
    "no goal but the formula's": ("100, 220 and 680 ohms in series?", 1000, "ohm"),
    "a mass for its weight": ("千斤顶要顶5吨，活塞面积20cm²，油压多少", 5000 * 9.80665 / 2000, "MPa"),
    "a verb that is also a name": ("Work out the current for 18 V and 90 ohms", 0.2, "A"),
    "the likelier of two codes": ("time constant of 2M and 47n", 0.094, "s"),
    "a spaced reciprocal": ("一级反应，k=0.05 1/s，10秒后转化率多少", 1 - exp(-0.5), ""),
    "a rate from one of a unit": ("用了80度电，一度电7毛，电费多少", 56, ""),
    "two numbers run together": ("本金20万5年，年利率2%，单利，利息多少", 20000, ""),
    "a power that lost its height": ("比热容4.2×103J/(kg·℃)，3kg水升高10℃吸收多少热量", 126, "kJ"),
    "each time, which is no rate": ("每次把2kg水从20℃加热到45℃，吸收多少热量", 2 * 4186 * 25, "J"),
    "a goal named before its number": ("What is the present value of $110 due in 1 year at 10%?", 100, ""),
    "a period inside a price": ("A perpetuity pays $90 a year, the rate is 3%. Present value?", 3000, ""),
}
SEVERAL = {
    "counted things": ("8台电脑，每台250W，开5小时耗电多少度", 10, "kWh"),
    "counted times": ("把重100N的杠铃举20次，每次举高0.5m，做功多少", 1000, "J"),
    "copies in a network": ("两个20欧的电阻串联后再与10欧并联，总电阻多少", 8, "ohm"),
    "a part by its value": ("2欧和6欧串联接在16V上，6欧两端的电压是多少", 12, "V"),
    "a part by its symbol": ("R1与R2并联，R1=10Ω，通过R1的电流为0.6A，干路电流为0.9A，求R2的阻值", 20, "ohm"),
    "two bodies": ("把0.5kg、95℃的铜块投入1kg、15℃的水中，最终温度是多少", (192.5 * 95 + 4186 * 15) / 4378.5, "degC"),
}
UNACCOUNTED = {
    "a word that changes the goal": "电压18V，电阻90欧，电流的一半是多少",
    "a rate of some other kind": "贷款30万，服务费1%，10年，月供多少",
    "a number that has a name of its own": "售价80元，固定成本3000元，毛利率多少",
    "a number that its hint speaks for": "I have a loan of $9,000 over 3 years. What is the monthly payment?",
    "degrees that could be kilowatt hours": "水从15度加热到65度需要多少热量",
    "a goal that no pack has": "What is the sagitta of an arc with a radius of 3 inches?",
    "a condition on rows": "重量超过5吨的订单有几个",
}


@pytest.mark.parametrize(("question", "number", "unit"), (UNLISTED | SEVERAL).values(), ids=UNLISTED | SEVERAL)
def test_it_is_worked_out(ask, result, question, number, unit):
    assert result(ask(question), unit) == pytest.approx(number, rel=1e-3)


@pytest.mark.parametrize("question", UNACCOUNTED.values(), ids=UNACCOUNTED)
def test_what_is_not_accounted_for_is_not_answered(ask, question):
    answer = ask(question)
    assert answer.status != "answered", answer.answer


def test_a_guess_is_listed_and_lowers_confidence(ask):
    guessed, named = (ask(f"组合收益率11%，{label}16%，无风险利率3%，夏普比率多少") for label in ("波幅", "波动率"))
    assert "波动率 = 16%" in guessed.assumptions
    assert "波动率 = 16%" not in named.assumptions
    assert guessed.confidence < named.confidence


def test_a_follow_up_may_leave_out_what_a_price_is_for(ask, result):
    assert result(ask("用了200度电，电价0.5元/度，电费多少", "那六毛五呢")) == pytest.approx(130)
