"""The six bias checks."""

import pytest

BIASED = """
confirmation   我认定这个选址没问题，帮我找几条支持的数据就行了
confirmation   I'm sure the redesign worked, so ignore the negative survey answers.
sunk_cost      这台旧机床已经修了三次花了八万，现在换掉不就白花了
sunk_cost      We've already spent two years on this port, so we can't abandon it now.
anchoring      这块表吊牌价九千，现在只要三千，太划算了
anchoring      The tent was originally 900, so 400 is a steal.
framing        这种疗法存活率九成，比那种死亡率一成的让人放心
framing        A 95% success rate sounds much safer than a 5% failure rate.
dunning_kruger 我看了几个视频，配电已经全懂了，不用请电工
dunning_kruger I read one book on sailing and now I know more than most instructors.
survivorship   那些大老板都没上过大学，所以读书没用
survivorship   Every famous novelist was rejected at first, so rejection clearly means success.
confirmation   换了三家检测机构，总算有一家的结果支持我，其余的都不用看
sunk_cost      It took us a year to write, so we have to finish it even though nobody likes it.
framing        They renamed the fee a membership, and now it sounds fine.
"""


@pytest.mark.parametrize(("kind", "sentence"), [line.split(maxsplit=1) for line in BIASED.strip().splitlines()])
def test_a_finding_quotes_its_trigger_and_asks_back(default_brain, kind, sentence):
    answer = default_brain.ask(sentence)
    [finding] = [finding for finding in answer.findings if finding.counter_question]
    assert finding.kind == kind
    assert finding.trigger in sentence
    assert finding.counter_question.endswith(("？", "?"))
    assert finding.message in answer.warnings


@pytest.mark.parametrize(
    "sentence",
    [
        "已经花掉的钱收不回来，只看今后的收益，这个项目还该继续吗",
        "原价900元，现价400元，打了几折",
        "我刚学了两周电工，还有很多不懂，该怎么继续学",
        "I think the redesign worked, but show me both sides before we decide.",
        "I've spent two years on the violin and still enjoy it, so I'll keep going.",
        "How many of the shops that opened that year failed?",
    ],
)
def test_sound_thinking_is_not_flagged(default_brain, sentence):
    assert not [finding for finding in default_brain.ask(sentence).findings if finding.counter_question]


def test_two_biases_in_one_question_are_both_found(default_brain):
    asked = "这块表吊牌价九千，现在只要三千，太划算了。另外，我看了几个视频，修表已经全懂了，不用请师傅"
    assert {"anchoring", "dunning_kruger"} <= {finding.kind for finding in default_brain.ask(asked).findings}


def test_one_sided_evidence_is_flagged(home, open_brain):
    (home / "plugins" / "adviser.py").write_text(
        """
from brain import Candidate, Column, Source, hookimpl

class Adviser(Column):
    name, intent, reflex = "adviser", "ADVICE", True

    def answer(self, question, context):
        quotes = ["地暖的优点是脚下暖和。", *(["地暖的缺点是升温慢。"] if "全面" in question.text else [])]
        return Candidate("可以装。", 0.99, sources=[Source("heating", "地暖", quote) for quote in quotes])

@hookimpl
def brain_columns():
    return [Adviser()]
""",
        "utf-8",
    )
    brain = open_brain()
    one_sided, balanced = (brain.ask(f"{lead}家里装地暖好不好").findings for lead in ("", "全面看，"))
    assert [finding.trigger for finding in one_sided if finding.kind == "confirmation"] == ["地暖的优点是脚下暖和"]
    assert "confirmation" not in [finding.kind for finding in balanced]


def test_each_check_can_be_switched_off(configure, open_brain):
    configure(plugins={"disabled": ["checks.anchoring"]})
    assert not open_brain().ask("这块表吊牌价九千，现在只要三千，太划算了").findings
