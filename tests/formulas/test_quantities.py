"""The ways to write a quantity, and the kinds that a dimension cannot tell apart."""

from math import pi

import pytest

from brain.language.units import read_unit, spellings
from brain.maths.units import unit

WRITTEN = [
    ("9.4V加在4k7的电阻上，电流多大", 2, "mA"),
    ("3V3 across 330 ohms, what is the current", 10, "mA"),
    ("current through 100R at 5V", 50, "mA"),
    ("current through 2R2 at 11V", 5, "A"),
    ("22k和10uF的时间常数是多少", 0.22, "s"),
    ("22kΩ和10µF的时间常数是多少", 0.22, "s"),
    ("time constant of 1M and 100nF", 0.1, "s"),
    ("比热容4.2×10³J/(kg·℃)，3kg水升高10℃吸收多少热量", 126, "kJ"),
    ("比热容4.2*10^3J/(kg·℃)，3kg水升高10℃吸收多少热量", 126, "kJ"),
    ("比热容4.2e3 J/kg·K，3kg水升高10℃吸收多少热量", 126, "kJ"),
    ("压力30N，受力面积5×10⁻³m²，压强多大", 6, "kPa"),
    ("1h10min行驶了84km，平均速度是多少", 72, "km/hour"),
    ("一个半小时走了六公里，平均速度是多少", 4, "km/hour"),
    ("半小时跑了5千米，速度是多少", 10, "km/hour"),
    ("本金一万三，年利率2%，单利存3年，利息多少", 780, ""),
    ("两千瓦的电暖器开三小时耗电多少度", 6, "kWh"),
    ("用了200度电，五毛六一度，电费多少", 112, ""),
    ("本金5000元，年利率百分之二点六，单利存2年，利息多少", 260, ""),
    ("本金3.5万元，年利率2%，单利存1年，利息多少", 700, ""),
    ("Simple interest on $12,000 at 5% for 2 years", 1200, ""),
    ("十斤水升高20℃，比热容4200J/(kg·℃)，吸收多少热量", 420, "kJ"),
    ("3度电能让500W的设备运行多久", 6, "hour"),
    ("拉力9kN，截面积60mm²，应力多少", 150, "MPa"),
    ("拉力9kN，截面积60mm2，应力多少", 150, "MPa"),
    ("拉力9千牛，截面积60平方毫米，应力多少", 150, "MPa"),
    ("DN50的管子，流速2m/s，流量多少", pi * 0.025**2 * 2, "m**3/s"),
    ("截面200×300mm，惯性矩是多少", 200 * 300**3 / 12, "mm**4"),
    ("电压３６Ｖ，电阻１．２ｋΩ，电流是多少？", 30, "mA"),
    ("電壓36伏，電阻12歐姆，電流是多少", 3, "A"),
    ("How long does it take to drive 150 miles at 60 mph?", 2.5, "hour"),
    ("stress from a 2000 lbf load on a cross section of 0.5 in², in psi", 4000, "psi"),
    ("area of a floor 12 ft long and 10 ft wide", 120, "ft**2"),
    ("heat needed to warm 2 kg of water from 50°F to 140°F", 2 * 4186 * 50, "J"),
    ("3kg水从20℃加热到80℃，吸收多少热量", 3 * 4186 * 60, "J"),
    ("3kg水从20度加热到80度，吸收多少热量", 3 * 4186 * 60, "J"),
    ("质量8kg的物体重力是多少？（g=10N/kg）", 80, "N"),
    ("3kg水升高10℃要吸收多少热量？[水的比热容c=4.0×10³J/(kg·℃)]", 120, "kJ"),
]
KINDS = [
    ("1kg水初温20℃，温度升高到50℃，吸收多少热量", 4186 * 30, "J"),
    ("1kg水初温20℃，温度升高了50℃，吸收多少热量", 4186 * 50, "J"),
    ("1kg水吸收41860J热量，温度升高多少", 10, "delta_degC"),
    ("1kg水初温20℃，吸收41860J热量，末温是多少", 30, "degC"),
    ("50 N·m at 600 rpm, what is the power", 50 * 20 * pi, "W"),
    ("50 Nm at 600 rpm, what is the power", 50 * 20 * pi, "W"),
    ("50 J in 10 s, what is the power", 5, "W"),
    ("50 N·m at 100 rad/s, what is the power", 5, "kW"),
    ("表压0.3MPa，绝对压力是多少", 401.325, "kPa"),
    ("2mol气体，300K，表压2bar，体积多少", 2 * 8.314463 * 300 / 301325, "m**3"),
    ("volume of 2 mol of gas at 300 K and 2 bara", 2 * 8.314463 * 300 / 200000, "m**3"),
    ("α粒子照射，3mGy相当于多少mSv", 60, "mSv"),
    ("α粒子当量剂量60mSv，吸收剂量是多少", 3, "mGy"),
    ("inductive reactance of 2 H at 50 Hz", 200 * pi, "ohm"),
    ("4极电机接60Hz电源，同步转速是多少", 1800, "rpm"),
]
OF_ANOTHER_KIND = [
    "torque 50 J, speed 600 rpm, what is the power",
    "做功50N·m，转速600rpm，动能是多少",
    "吸收剂量3mSv，辐射权重因子20，当量剂量是多少",
    "inductive reactance of 2 H at 50 Bq",
]


@pytest.mark.parametrize(("question", "number", "wanted"), WRITTEN + KINDS)
def test_a_quantity_is_read_as_it_was_meant(ask, result, question, number, wanted):
    assert result(ask(question), wanted) == pytest.approx(number, rel=1e-4)


@pytest.mark.parametrize("question", OF_ANOTHER_KIND)
def test_the_same_dimension_is_not_enough(ask, question):
    assert ask(question).status != "answered"


def test_a_difference_of_temperatures_says_so_in_its_unit(ask):
    assert ask("从12℃加热到47℃，温度升高了多少").value["unit"] == "delta_degC"


def test_every_spelling_of_a_unit_is_read_whole_and_has_a_size():
    assert len(spellings()) > 500
    for spelling, names in spellings().items():
        assert read_unit(spelling, 0) == (names, len(spelling)), spelling
        assert all(unit(name).factor > 0 for name in names), spelling
