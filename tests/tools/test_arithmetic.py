import ast
import math
import operator
import random
from fractions import Fraction

import pytest

OPERATORS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv}
STYLES = {
    "plain": {"**": "^"},
    "signs": {"**": "^", "*": "×", "/": "÷", "(": "（", ")": "）", "+": "＋"},
    "chinese": {"**": "^", "*": "乘以", "/": "除以", "+": "加", " - ": "减"},
    "english": {"**": "^", "*": "times", "/": "divided by", "+": "plus", " - ": " minus "},
}


def by_python(node):
    """Python's parser settles the precedence, and its fractions the value."""
    match node:
        case ast.Constant():
            return Fraction(str(node.value))
        case ast.UnaryOp():
            return -by_python(node.operand)
    return OPERATORS.get(type(node.op), operator.pow)(by_python(node.left), by_python(node.right))


def expression(chance, depth):
    def term():
        number = chance.choice([str(chance.randint(0, 99)), f"{chance.uniform(0, 50):.2f}"])
        base = f"({expression(chance, depth - 1)})" if depth and chance.random() < 0.3 else number
        return chance.choice(["", "", "", "-"]) + base + chance.choice(["", "", "", "**2", "**-1"])

    return term() + "".join(f" {chance.choice('+-*/')} {term()}" for _ in range(chance.randint(1, 4)))


@pytest.mark.parametrize("style", STYLES)
def test_expressions_agree_with_pythons_parser(ask, style):
    chance, asked = random.Random(style), 0
    for _ in range(100):
        text = source = expression(chance, 2)
        for sign, written in STYLES[style].items():
            text = text.replace(sign, written)
        answer = ask(text)
        try:
            expected = by_python(ast.parse(source, mode="eval").body)
        except ZeroDivisionError:
            assert answer.status == "unknown", text
        else:
            asked += answer.status == "clarify"  # a division by 2×10^2 may be meant either way
            assert answer.status == "clarify" or answer.value["number"] == pytest.approx(expected, rel=1e-15), text
    assert asked <= 2


@pytest.mark.parametrize(
    ("question", "number"),
    [
        ("六百四十除以十六", 40),
        ("0.7 + 0.1", 0.8),
        ("½ + 2¼", 2.75),
        ("2^3^2", 512),
        ("-3^2", -9),
        ("-7的绝对值", 7),
        ("3/4的平方", 0.5625),
        ("1/2 ÷ 1/8", 4),
        ("3(4+5)", 27),
        ("4加6再乘以3", 30),
        ("9与4的差乘以6", 30),
        ("27的三分之二次方", 9),
        ("cube root of -64", -4),
        ("log2(32)", 5),
        ("cos(π/2)", 0),
        ("tan 45", 1),
        ("3^100000 mod 11", 1),
        ("gcd(120,300)", 60),
        ("8 choose 2", 28),
        ("25!", math.factorial(25)),
        ("2.675保留两位小数", 2.68),
        ("round 12345 to 2 significant figures", 12000),
        ("400+5%", 420),
        ("10% + 5%", 0.15),
        ("一台风扇240元打七五折是多少钱", 180),
        ("打六折后是90元，原价多少", 150),
        ("a $40 lamp is 10% off", 36),
        ("500先降20%再涨20%", 480),
        ("从250降到200，降了百分之几", 0.2),
        ("12 is what percent of 48", 0.25),
        ("六成半是多少", 0.65),
        ("three and a half billion as a number", 3_500_000_000),
        ("1.0001^100000", math.exp(100_000 * math.log1p(0.0001))),
    ],
)
def test_arithmetic_as_people_type_it(ask, question, number):
    found = ask(question).value["number"]
    assert found == (number if isinstance(number, int) else pytest.approx(number, rel=1e-13))


def test_the_answer_shows_how_it_was_read_and_what_was_assumed(ask):
    assert ask("5减1再乘以3").answer == "(5 - 1) × 3 = 12"
    assert ask("1/3 + 1/4").answer == "1/3 + 1/4 = 7/12 ≈ 0.583333333333"
    assert ask("log 1000").assumptions == ["log is to base 10"]


@pytest.mark.parametrize(
    ("question", "reason"),
    [
        ("8/(2-2)", "zero"),
        ("sqrt(-9)", "not a real"),
        ("tan 270°", "not defined"),
        ("(-3)!", "not negative"),
        ("9^9^9^9", "too large"),
        ("99999999!", "too large"),
        ("1000000000 choose 500000000", "too large"),
        ("round sqrt(3) to 40 decimal places", "significant digits"),
        ("(" * 1000 + "1+1" + ")" * 1000, "nested too deeply"),
        ("-(" * 100 + "1" + ")" * 100, "nested too deeply"),
        ("+".join(["1"] * 1500), "too long"),
    ],
    ids=lambda value: value[:30],
)
def test_what_has_no_value_gets_the_reason(ask, question, reason):
    answer = ask(question)
    assert (answer.status, answer.value) == ("unknown", None)
    assert reason in answer.answer


def test_a_long_sum_is_added(ask):
    assert ask("+".join(map(str, range(1, 151)))).value["number"] == 11_325
    assert ask("3*4-" * 90 + "1").value["number"] == 12 - 89 * 12 - 1


def test_two_readings_that_disagree_are_put_to_the_asker(ask):
    answer = ask("4除20")
    assert (answer.status, answer.options) == ("clarify", ["20 ÷ 4 = 5", "4 ÷ 20 = 0.2"])


@pytest.mark.parametrize(
    "question",
    [
        "6乘以多少等于42",
        "3加4个苹果吃掉一个",
        "2+2为什么等于4",
        "502是多少",
        "what is 2024-11-12",
        "139-2345-6789",
        "7美元加3元",
        "__import__('os').getcwd()",
        "in binary, what is 10+10",
        "请问" * 1500,
    ],
    ids=lambda question: question[:30],
)
def test_a_question_with_anything_unread_is_declined(ask, question):
    assert ask(question).column is None


def test_chatter_is_set_aside_and_shown(ask):
    answer = ask("孩子的作业不会，72除以8是多少")
    assert (answer.value["number"], answer.warnings) == (9, ["没有考虑：孩子的作业不会"])
    assert answer.confidence < ask("72除以8是多少").confidence


def test_a_follow_up_works_on_the_last_result(ask):
    ask("1/3 + 1/3", session="sums")
    assert ask("再乘以9", session="sums").value["number"] == 6
    assert ask("再乘以9").column is None
