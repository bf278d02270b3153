"""The numeral grammar, against writers that share no code or word list with it."""

import random
from fractions import Fraction

import pytest

from brain.language.folding import fold
from brain.language.numerals import read_numeral

SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
ONES = [*SMALL.split(), "seventeen", "eighteen", "nineteen"]
TENS = dict(enumerate(["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"], 2))
CAPITALS = str.maketrans("一二三四五六七八九十百千", "壹贰叁肆伍陆柒捌玖拾佰仟")
TRADITIONAL = str.maketrans("万亿两贰陆", "萬億兩貳陸")


def chinese(number):
    """Digit by digit from the left, where the reader works down from the greatest place."""
    digits, text, owed_zero = str(number), "", False
    for at, digit in enumerate(digits):
        power = len(digits) - at - 1
        if digit != "0":
            text += "零" * owed_zero + "零一二三四五六七八九"[int(digit)] + ["", "十", "百", "千"][power % 4]
        owed_zero = digit == "0"
        if power == 8 or (power in (4, 12) and int(digits[max(0, at - 3) : at + 1])):
            text, owed_zero = text + ("亿" if power == 8 else "万"), False
    return text or "零"


def english(number, joiner):
    groups = []
    for name in ("", " thousand", " million", " billion", " trillion"):
        number, group = divmod(number, 1000)
        hundreds, rest = divmod(group, 100)
        tail = ONES[rest] if rest < 20 else TENS[rest // 10] + (f"-{ONES[rest % 10]}" if rest % 10 else "")
        words = [f"{ONES[hundreds]} hundred"] * bool(hundreds) + [tail] * bool(rest)
        groups = [joiner.join(words) + name, *groups] if group else groups
    return " ".join(groups) or "zero"


def samples(seed, count=500):
    """Many zeros, because that is where numerals are hard."""
    chance = random.Random(seed)
    for _ in range(count):
        yield int("".join(chance.choice("0000123456789") for _ in range(chance.randint(1, 15)))), chance


def whole(text):
    numeral = read_numeral(fold(text), 0)
    assert numeral and numeral.end == len(text), text
    return numeral.number


def test_chinese_numerals_in_every_script():
    for number, _ in samples(1):
        plain = chinese(number)
        for text in (plain, plain.translate(CAPITALS), plain.replace("二千", "两千"), plain.replace("一十", "十", 1)):
            if text[0] == "十" or "一十" not in plain or "一十" in text or "壹" in text:
                assert whole(text) == whole(text.translate(TRADITIONAL)) == number, text


def test_chinese_decimals_and_fractions():
    for number, chance in samples(2):
        top, decimals = number % 10_000, str(chance.randint(1, 999))
        spoken = "".join("零一二三四五六七八九"[int(digit)] for digit in decimals)
        assert whole(f"{chinese(top)}点{spoken}") == Fraction(f"{top}.{decimals}")
        assert whole(f"{chinese(int(decimals))}分之{chinese(top)}") == Fraction(top, int(decimals))


def test_english_numerals():
    for number, chance in samples(3):
        assert whole(english(number, chance.choice([" ", " and "]))) == number


def test_figures_with_separators_exponents_and_place_words():
    for number, chance in samples(4):
        decimal, power = f"{number % 1000}.{number % 97}", chance.randint(-20, 20)
        assert whole(f"{number:,}") == number
        assert whole(f"{decimal}e{power}") == whole(f"{decimal}×10^{power}") == Fraction(f"{decimal}e{power}")
        assert whole(f"{decimal}亿") == whole(f"{decimal} million") * 100 == Fraction(decimal) * 10**8


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("三万八", 38_000),
        ("七千二", 7200),
        ("六百一", 610),
        ("八万零二", 80_002),
        ("廿六", 26),
        ("2.5个亿", 250_000_000),
    ],
)
def test_short_forms(text, number):
    assert whole(text) == number


@pytest.mark.parametrize(
    ("text", "first"), [("二十三百", "二十三"), ("four hundred and five hundred", "four hundred"), ("六点四十", "六")]
)
def test_a_numeral_ends_where_it_stops_making_sense(text, first):
    assert text[: read_numeral(text, 0).end] == first


def test_what_the_spelling_tool_writes_is_what_an_independent_writer_does(ask):
    for number, _ in samples(5, 60):
        assert whole(ask(f"{number}元的大写").answer.removesuffix("元整")) == number
        assert ask(f"{number} in words").answer == english(number, " ")
