"""Questions that name their columns only by a verb, a unit or a state, over a small workshop's sheets."""

import uuid

import pytest

from brain import Brain

NOW = "2026-03-10T09:00:00+08:00"
SHEETS = {
    "员工": """工号,姓名,班组,岗位,入职日期,出生日期,是否转正
W1,石磊,甲班,焊工,2015-06-01,1980-03-10,是
W2,叶青,甲班,高级焊工,2021-03-10,1986-03-11,是
W3,白露,乙班,钳工,2025-11-01,2000-01-01,否
""",
    "零件": """零件编号,零件名称,单价,当前库存,安全库存,质保到期日
P1,法兰,20,5,10,2026-01-31
P2,垫圈,0.5,900,100,2026-04-30
P3,阀门,300,8,8,2027-01-01
""",
    "领料单": """领料单号,领料日期,工号,零件编号,数量,状态,用途
L1,2026-01-05,W1,P1,3,已发放,锅炉检修
L2,2026-02-06,W1,P2,100,待审批,管道检修
L3,2026-02-07,W2,P1,1,已发放,备用
""",
    "加班记录": """加班单号,工号,加班日期,时长(分钟)
J1,W1,2026-02-01,90
J2,W2,2026-02-02,150
J3,W2,2026-03-02,60
""",
    "工资单": "工号,月份,奖金\nW1,2026-01,100\nW1,2026-02,200\nW2,2026-02,50\n",
}


@pytest.fixture(scope="module")
def ask(tmp_path_factory, no_starter_knowledge):
    home = tmp_path_factory.mktemp("workshop")
    for name, text in SHEETS.items():
        (home / f"{name}.csv").write_text(text, "utf-8")
    with Brain.open(home) as brain:
        assert not brain.add(*home.glob("*.csv")).errors
        yield lambda question, **options: brain.ask(question, now=NOW, **options)


@pytest.mark.parametrize(
    ("question", "rows"),
    [
        ("叶青什么时候入职的", [["2021-03-10"]]),
        ("各班组分别有多少人", [["乙班", 1], ["甲班", 2]]),
        ("已转正的有多少人", [[2]]),
        ("入职满5年的员工有几个", [[2]]),  # one of them to the day
        ("入职超过5年的员工有几个", [[1]]),
        ("40岁以上的员工姓名", [["石磊"]]),  # the other turns 40 tomorrow
        ("岗位里带焊工的有几个人", [[2]]),
        ("低于安全库存的零件名称", [["法兰"]]),
        ("已过期的零件名称", [["法兰"]]),
        ("三个月内到期的零件名称", [["垫圈"]]),
        ("阀门的当前库存乘以单价是多少", [[2400]]),
        ("石磊的领料单总金额", [[110]]),  # quantity times the price in another table
        ("金额超过55的领料单号", [["L1"]]),
        ("还没审批的领料单号", [["L2"]]),
        ("跟检修有关的领料单有几张", [[2]]),
        ("用途包含锅炉或管道的领料单有几张", [[2]]),
        ("没领料过的员工姓名", [["白露"]]),
        ("超过2小时的加班记录有几条", [[1]]),
        ("叶青一共加班了多少分钟", [[210]]),
        ("领料单超过1张的员工有几个", [[1]]),
        ("上个月的奖金合计", [[250]]),
        ("数量没到3的领料单号", [["L3"]]),
        ("两个班组各有几个员工", [["乙班", 1], ["甲班", 2]]),
        ("单价过百的零件名称", [["阀门"]]),
        ("单价20以上（含20）的零件名称", [["法兰"], ["阀门"]]),
        ("没加过班的员工姓名", [["白露"]]),
        ("哪些员工一张领料单都没有", [["W3", "白露"]]),
        ("数量超过零件的当前库存的领料单有几张", [[0]]),
        ("没领过垫圈的工号", [["W2"], ["W3"]]),
        ("单价过百的零件和各自的当前库存", [["P3", "阀门", 8]]),
        ("L1的单价", [[20]]),  # a price does carry over from the part
    ],
)
def test_rows(ask, question, rows):
    answer = ask(question)
    assert answer.value and sorted(answer.value["rows"]) == rows, answer.answer


@pytest.mark.parametrize(
    "question",
    [
        "石磊的转正日期",  # there are other dates, and a column 是否转正
        "L1的发放日期",
        "L1的审批人",
        "每个班组奖金最高的员工",
        "平均每个员工有多少张领料单",
        "其他班组有几个员工",
    ],
)
def test_a_column_that_only_resembles_the_one_asked_for_is_not_shown(ask, question):
    assert ask(question).status != "answered"


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("L1的质保到期日", "质保到期日"),  # it is the part's
        ("J1的用途", "用途"),  # of another ledger
        ("法兰的状态", "状态"),  # only its requisitions have one
        ("石磊是哪天转正的", "转正"),
        ("去年退休的员工有几个", "退休"),
        ("领料单L1是哪天发放的", "发放"),
        ("已经过了质保到期日的零件有哪些", "质保到期日"),
        ("哪些班组既有2016年之前入职的员工，又有2020年之后入职的员工", "2020"),
        ("法兰的最大库存", "最大"),
    ],
)
def test_a_rash_guess_is_not_acted_on(ask, question, words):
    answer = ask(question)
    assert answer.status == "clarify" and words in "".join(answer.missing), answer.answer


def test_sorting_and_cutting_a_list_keeps_its_conditions(ask):
    session = uuid.uuid4().hex
    ask("单价低于100的零件有哪些", session=session)
    answer = ask("按单价排个序，取前1", session=session)
    assert "法兰" in answer.answer


def test_a_follow_up_says_which_conditions_it_keeps(ask):
    session = uuid.uuid4().hex
    ask("甲班有几个员工", session=session)
    answer = ask("其中焊工有几个", session=session)
    assert answer.value and answer.value["rows"] == [[1]], answer.answer
    assert any("班组" in assumption for assumption in answer.assumptions)
