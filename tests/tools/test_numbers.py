"""Statistics, bases, primes and numbers written out."""

import random

import numpy
import pytest


def test_statistics_agree_with_numpy(ask):
    chance = random.Random(3)
    measures = {"平均数": numpy.mean, "中位数": numpy.median, "总体方差": numpy.var, "极差": numpy.ptp}
    measures["样本标准差"] = lambda numbers: numpy.std(numbers, ddof=1)
    for separator in (",", "，", "、", " ", ", ", ";"):
        for name, measure in measures.items():
            numbers = [chance.choice([chance.randint(-999, 999), chance.randint(0, 9999) / 10]) for _ in range(7)]
            question = f"{separator.join(map(str, numbers))}的{name}"
            assert ask(question).value["number"] == pytest.approx(measure(numbers)), question


@pytest.mark.parametrize(
    ("question", "number"),
    [
        ("100,200,600的平均值", 300),
        ("mean of 1,000, 3,000", 2000),
        ("mode of 4, 9, 4, 1", 4),
        ("2+4+6+…+20", 110),
        ("1到10的奇数之和", 25),
        ("average of " + " ".join(map(str, range(1, 600))), 300),
        ("十六进制的2A是多少", 42),
        ("0b1110 in decimal", 14),
        ("罗马数字MCMXC是多少", 1990),
        ("肆仟零伍元陆角转小写", 4005.6),
    ],
    ids=lambda value: str(value)[:30],
)
def test_numbers(ask, question, number):
    assert ask(question).value["number"] == number


@pytest.mark.parametrize(
    ("question", "text"),
    [
        ("77转成二进制", "77 = 1001101₂"),
        ("binary 11111010 to hex", "11111010₂ = FA₁₆"),
        ("504分解质因数", "504 = 2³ × 3² × 7"),
        ("is 221 prime", "221 = 13 × 17 is not prime."),
        ("20300.05元大写", "贰万零叁佰元零伍分"),
        ("0.3元的人民币大写", "叁角"),
        ("100000001元大写", "壹亿零壹元整"),
        ("15.02用中文怎么写", "十五点零二"),
        ("1444 in roman numerals", "1444 = MCDXLIV"),
        ("5、1、3从大到小排序", "5, 3, 1"),
    ],
)
def test_texts(ask, question, text):
    assert ask(question).answer == text


def test_an_unqualified_variance_names_the_other_kind(ask):
    answer = ask("variance of 1, 3")
    assert answer.value["number"] == 1
    assert "sample variance is 2" in answer.assumptions[0]


@pytest.mark.parametrize(
    ("question", "reason"),
    [
        ("octal 189 to decimal", "8 cannot occur"),
        ("5 in base 99", "from 2 to 36"),
        ("mode of 1, 2, 3", "no mode"),
        ("calculate the median", "list them"),
        ("is 1000000000000037 prime", "10¹²"),
        ("roman numeral IIX", "well-formed"),
    ],
)
def test_reasons(ask, question, reason):
    answer = ask(question)
    assert answer.status != "answered"
    assert reason in answer.answer


def test_a_list_that_is_not_as_long_as_it_says_is_declined(ask):
    assert ask("1、2、3这4个数的平均数").column is None
