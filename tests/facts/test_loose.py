"""Questions in the asker's own words, with slips, asides and small talk."""

import pytest

FILES = {
    "洗地机.md": """# 洗地机手册

## 参数

| 型号 | 清洗宽度 | 整机质量 | 续航时间 |
|---|---|---|---|
| XD50 | 510 mm | 96 kg | 3小时 |
| XD70 | 720 mm | 148 kg | 4.5小时 |

## 保养

吸水胶条每三个月更换一次。蓄电池保修十八个月。污水箱应每天排空。车轮螺母的紧固力矩为45牛米。

更换刷盘的步骤如下：

1. 抬起刷盘并断电。
2. 顺时针转动刷盘将其取下。
""",
    "制度.md": """# 员工制度

## 假期

第一条 男员工享有15天陪产假。婚假为10天。
第二条 工资于每月8日发放。发票遗失的，应提交存根复印件。
第三条 员工可申请备用金，上限为6000元。备用金应在20日内归还。
""",
    "runbook.md": """# Runbook

## Accounts

Passwords must contain at least 16 characters. Dormant accounts are disabled after 70 days.

## Equipment

Lost or stolen devices must be reported within two hours. Certificates are renewed every 11 months.
Parting gifts for leavers are limited to £30.
""",
}


@pytest.mark.parametrize(
    ("question", "quoted"),
    [
        ("电瓶质保多久", "十八个月"),
        ("轮子螺丝打多大扭矩", "45牛米"),
        ("想问下，发票弄丢了咋办啊", "存根复印件"),
        ("几号发工资", "每月8日"),
        ("XD70有多重", "148 kg"),
        ("my laptop got stolen on the bus, how soon do I have to report it?", "two hours"),
        ("how often do certs get renewed", "11 months"),
    ],
)
def test_loose_words_find_formal_ones(stocked, question, quoted):
    answer = stocked.ask(question)
    assert answer.status == "answered"
    assert quoted in answer.answer


@pytest.mark.parametrize("question", ["XD70多少钱", "污水箱多少升", "丧假有几天", "who renews the parking permits"])
def test_a_known_subject_without_the_fact_is_unknown(stocked, question):
    assert stocked.ask(question).status != "answered"


@pytest.mark.parametrize(
    ("question", "quoted", "meant"),
    [("蓄电池保休多久", "十八个月", "保修"), ("when are dromant accounts disabled", "70 days", "dormant")],
)
def test_a_slip_is_read_as_meant_and_that_is_said(stocked, question, quoted, meant):
    answer = stocked.ask(question)
    assert quoted in answer.answer
    assert [meant in assumption for assumption in answer.assumptions] == [True]


def test_a_word_that_only_resembles_another_is_no_slip(stocked):
    assert not stocked.ask("what are parking gifts limited to").assumptions


def test_a_brief_question_goes_on_from_the_one_before(stocked):
    stocked.ask("吸水胶条多久换一次", session="upkeep")
    assert stocked.ask("年会在哪办", session="upkeep").status == "unknown"
    stocked.ask("备用金最多能申请多少", session="money")
    stocked.ask("好的，谢谢", session="money")
    assert "20日" in stocked.ask("多久要还", session="money").answer


def test_a_list_is_quoted_from_its_lead_and_articles_are_no_list(stocked):
    assert stocked.ask("刷盘怎么换").answer.startswith("更换刷盘的步骤如下")
    assert "备用金" not in stocked.ask("发票遗失怎么办").answer


@pytest.mark.parametrize(
    ("message", "reply"),
    [("你好呀", "你好"), ("好的，谢谢你", "不客气"), ("ok thanks, bye", "Goodbye"), ("who are you?", "Local Brain")],
)
def test_small_talk_gets_a_word_and_no_quote(stocked, message, reply):
    answer = stocked.ask(message)
    assert (answer.status, answer.sources) == ("clarify", ())
    assert reply in answer.answer


def test_a_greeting_does_not_hide_a_question_or_a_lesson(stocked):
    assert "10天" in stocked.ask("你好，婚假有几天").answer
    stocked.teach("晚上好", "夜班请先点名")
    assert stocked.ask("晚上好").answer == "夜班请先点名"
