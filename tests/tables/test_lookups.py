"""Loose questions about one row of a sheet."""

import pytest

FILES = {
    "备件.csv": """备件号,备件名称,适用机型,单价（元）,库存,库位
K-101,空气滤芯,KY-15,86,42,甲2-3
K-102,空气滤芯,KY-30,128,17,甲2-4
K-205,温度传感器,KY-15,240,6,乙1-1
K-310,传动皮带,KY-30,57,23,丙4-2
""",
    "spares.csv": """Part No,Description,Unit Price,Qty on Hand,Bin
W-11,Drain valve,18.5,64,N3
W-12,Door gasket,31,9,N7
W-13,Wash pump,212,4,S1
""",
}


def cells(answer):
    assert answer.status == "answered", answer.answer
    (row,) = answer.value["rows"]
    return row


@pytest.mark.parametrize(
    ("question", "cell"),
    [
        ("KY-30的空滤咋卖的，多少钱", 128),
        ("皮带断了，传动皮带放在哪个架子", "丙4-2"),
        ("温度传感气还有货吗", 6),
        ("customer wants a quote on a door gaskit", 31),
        ("how many drain valves have we got left", 64),
        ("whats our priciest spare", "Wash pump"),
    ],
)
def test_a_row_is_found_by_its_words(stocked, question, cell):
    assert cell in cells(stocked.ask(question))


@pytest.mark.parametrize(
    "question",
    [
        "振动传感器多少钱",
        "KY-45的空气滤芯放哪儿",
        "传动皮带是哪家供的",
        "how much is the vacuum pump",
        "who supplies the wash pump",
        "how much torque does the drain valve need",
        "how many spares are out of stock",
    ],
)
def test_another_thing_or_a_missing_column_is_not_answered(stocked, question):
    assert stocked.ask(question).status != "answered"


def test_the_cells_that_picked_the_row_are_said_and_the_sql_is_shown(stocked):
    answer = stocked.ask("KY-30的空滤咋卖的，多少钱")
    assert "空气滤芯" in answer.assumptions[0]
    assert sorted(answer.value["parameters"])[:2] == ["KY-30", "空气滤芯"]


def test_a_follow_up_keeps_the_row_or_the_column(stocked):
    stocked.ask("KY-30的空滤咋卖的，多少钱", session="stores")
    assert 17 in cells(stocked.ask("还有货吗", session="stores"))
    assert 42 in cells(stocked.ask("那KY-15的呢", session="stores"))
