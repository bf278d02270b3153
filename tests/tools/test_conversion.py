import pytest


@pytest.mark.parametrize(
    ("question", "number", "unit"),
    [
        ("两斤半是多少克", 1250, "g"),
        ("一斤几两", 10, None),
        ("2公顷等于多少亩", 30, None),
        ("三尺六是多少厘米", 120, "cm"),
        ("华氏50度是摄氏几度", 10, "degC"),
        ("零下40℃是多少℉", -40, "degF"),
        ("温差10℃是多少℉", 18, "delta_degF"),
        ("时速72公里是每秒多少米", 20, "m/s"),
        ("2米加30厘米是多少毫米", 2300, "mm"),
        ("55寸电视是多少厘米", 139.7, "cm"),
        ("一年有多少小时", 8760, "hour"),
        ("3 years in months", 36, "month"),
        ("how many cm in a foot", 30.48, "cm"),
        ("1 1/2 inch to mm", 38.1, "mm"),
        ("6'2\" in cm", 187.96, "cm"),
        ("3000 rpm in Hz", 50, "Hz"),
        ("80Mbps是多少MB/s", 10, "Mbyte/s"),
        ("1 GiB in MB", 1073.741824, "Mbyte"),
    ],
)
def test_conversions(ask, question, number, unit):
    assert ask(question).value == {"kind": "quantity", "number": pytest.approx(number, rel=1e-12), "unit": unit}


def test_a_gigabyte_follows_the_custom_of_the_language_and_names_the_other(ask):
    chinese, english = ask("3GB是多少MB"), ask("3 GB in MB")
    assert (chinese.value["number"], english.value["number"]) == (3072, 3000)
    assert "3000" in chinese.assumptions[0]
    assert "3072" in english.assumptions[0]


def test_a_length_can_be_given_in_two_units(ask):
    assert ask("1.905 m in feet and inches").answer == "1.905 m = 6 ft 3 in"


@pytest.mark.parametrize(
    ("question", "reason"),
    [
        ("8 kg in litres", "different dimensions"),
        ("2 Gy to Sv", "different things"),
        ("20 USD to EUR", "exchange rate"),
        ("-300 ℃ in K", "absolute zero"),
        ("convert 17 to miles", "what unit"),
    ],
)
def test_what_cannot_be_converted_gets_the_reason(ask, question, reason):
    answer = ask(question)
    assert answer.status != "answered"
    assert reason in answer.answer


@pytest.mark.parametrize("question", ["半径50cm的圆周长是多少米", "perimeter of a square of side 5 m in cm"])
def test_a_word_problem_is_not_a_conversion(ask, question):
    assert ask(question).column is None
