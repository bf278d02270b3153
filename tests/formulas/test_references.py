"""A sample from each pack, against libraries that were written independently."""

from math import log, pi

import fluids
import numpy_financial as npf
import pytest
import radioactivedecay
from scipy import constants, signal

FLOWS = [300, 420, 510]
ELECTRON = constants.physical_constants["electron mass energy equivalent in MeV"][0]
COMPTON = constants.physical_constants["Compton wavelength"][0]
REYNOLDS = fluids.Reynolds(V=1.6, D=0.08, rho=870, mu=0.004)
DARCY = fluids.K_from_f(fd=0.021, L=120, D=0.08)


def gain_db(numerator, denominator, hertz):
    return signal.bode((numerator, denominator), [2 * pi * hertz])[1][0]


def decayed(nuclide, amount, unit, days):
    return radioactivedecay.Inventory({nuclide: amount}, unit).decay(days, "d").activities("Bq")[nuclide]


SAMPLES = {
    "finance": [
        ("贷款86万，25年，年利率3.95%，月供多少", "", npf.pmt(0.0395 / 12, 300, -860_000)),
        ("贷款30万，10年，月供3100元，年利率是多少", "", 12 * npf.rate(120, 3100, -300_000, 0)),
        ("贷款30万，年利率4%，月供3100元，要还多少年", "year", npf.nper(0.04 / 12, 3100, -300_000) / 12),
        ("每年末存8000元，年利率3.5%，12年后终值多少", "", npf.fv(0.035, 12, -8000, 0)),
        ("终值5万元，折现率6%，7年，现值多少", "", npf.pv(0.06, 7, 0, -50_000)),
        ("面值100元，票面利率3%，期限8年，到期收益率4.2%，债券价格多少", "", npf.pv(0.042, 8, -3, -100)),
        ("NPV at 7% of the cash flows -950, 300, 420, 510", "", npf.npv(0.07, [-950, *FLOWS])),
        ("IRR of the cash flows -950, 300, 420, 510", "", npf.irr([-950, *FLOWS])),
    ],
    "chemical": [
        ("管径80mm，流速1.6m/s，密度870kg/m³，粘度4mPa·s，雷诺数多少", "", REYNOLDS),
        (
            "管长120m，内径80mm，流速1.6m/s，密度870kg/m³，摩擦系数0.021，压降多少",
            "Pa",
            fluids.dP_from_K(DARCY, 870, 1.6),
        ),
        (
            "Head loss in a pipe 120 m long, diameter 80 mm, 1.6 m/s, friction factor 0.021",
            "m",
            fluids.head_from_K(DARCY, 1.6),
        ),
        ("雷诺数950，摩擦系数是多少", "", fluids.friction_laminar(950)),
        ("流量30m³/h，压差1bar，Cv是多少", "", fluids.Kv_to_Cv(30)),
        ("3mol气体，350K，体积20L，压力是多少", "Pa", 3 * constants.R * 350 / 0.02),
    ],
    "mechanical": [
        ("水力半径0.7m，坡度0.002，糙率0.014，流速多少", "m/s", fluids.V_Manning(Rh=0.7, S=0.002, n=0.014)),
        ("torque of 15 hp at 1750 rpm", "N*m", 15 * constants.hp / (1750 * 2 * pi / constants.minute)),
    ],
    "physics": [
        ("液体密度1200kg/m³，深度7m，液体压强是多少", "Pa", fluids.P_from_head(7, 1200)),
        ("500kg和800kg的两个球相距3m，万有引力多大", "N", constants.G * 500 * 800 / 9),
        ("4μC和5μC的点电荷相距0.3m，静电力多大", "N", 20e-12 / (4 * pi * constants.epsilon_0 * 0.09)),
        ("wavelength of a 433 MHz radio wave", "m", constants.nu2lambda(433e6)),
    ],
    "nuclear": [
        ("Rest energy of an electron", "MeV", ELECTRON),
        ("Compton shift at 90 degrees", "m", COMPTON),
        ("Energy of a 450 nm photon", "J", constants.h * constants.lambda2nu(450e-9)),
        ("碘-131初始活度370MBq，20天后活度多少", "Bq", decayed("I-131", 370, "MBq", 20)),
        ("2mg铯-137的活度是多少", "Bq", decayed("Cs-137", 2, "mg", 0)),
    ],
}


@pytest.mark.parametrize(("question", "unit", "expected"), [row for rows in SAMPLES.values() for row in rows])
def test_an_answer_agrees(ask, result, question, unit, expected):
    is_tabled = "Bq" in unit  # evaluations of a half-life differ in the third figure
    assert result(ask(question), unit) == pytest.approx(float(expected), rel=5e-3 if is_tabled else 1e-5, abs=0)


def test_filters_agree_with_their_transfer_functions(ask, result):
    cutoff = result(ask("cutoff frequency of 6.8k and 22nF"), "Hz")
    assert gain_db([1], [6800 * 22e-9, 1], cutoff) == pytest.approx(-10 * log(2, 10))
    resonance = result(ask("resonant frequency of 47uH and 330pF"), "Hz")
    assert gain_db([5 * 330e-12, 0], [47e-6 * 330e-12, 5 * 330e-12, 1], resonance) == pytest.approx(0, abs=1e-6)


def test_the_table_of_nuclides_agrees(book):
    known = set(radioactivedecay.DEFAULTDATA.nuclides)
    rows = {name: row for linked in book.packs for row in linked.rows for name in row.names if name in known}
    assert len(rows) > 25
    for name, row in rows.items():
        nuclide, values = radioactivedecay.Nuclide(name), {q.short_id: value for q, value in row.values.items()}
        assert values.get("half_life", float("inf")) == pytest.approx(nuclide.half_life("s"), rel=0.01), name
        assert values["molar_mass"] * 1000 == pytest.approx(nuclide.atomic_mass, rel=1e-4), name
        assert values["nucleons"] == nuclide.A, name


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("shared:gravity", constants.g),
        ("shared:atmosphere", constants.atm),
        ("shared:light_speed", constants.c),
        ("shared:planck", constants.h),
        ("shared:avogadro", constants.N_A),
        ("shared:gas_constant", constants.R),
        ("nuclear:electron_mass", constants.m_e),
    ],
)
def test_a_constant_agrees(book, name, expected):
    assert book.quantities[name].default == pytest.approx(expected, rel=1e-8, abs=0)
