"""Follow-ups."""

import uuid

import pytest


def talk(brain, *questions):
    session = uuid.uuid4().hex
    return [brain.ask(question, session=session) for question in questions][-1]


@pytest.mark.parametrize(
    ("questions", "expected"),
    [
        (["什么是UDP", "它有什么缺点"], "不会重传"),
        (["什么是UDP", "它有什么缺点", "那TCP呢"], "增加延迟"),
        (["年假有几天", "那病假呢"], "30天"),
        (["CW-30的额定电压是多少", "那制冷量呢", "CW-50呢", "它的水箱容量是多少"], "40 L"),
        (["什么是死锁", "怎么预防"], "固定顺序"),
        (["HTTPS比HTTP安全吗", "为什么"], "加密数据"),
        (["谁回滚了版本", "那后来呢"], "补建了索引"),
        (["谁回滚了版本", "那后来呢", "然后呢"], "重新上线"),
        (["What is UDP?", "What are its drawbacks?", "What about TCP?"], "delay"),
        (["Is TCP reliable?", "Why?"], "sequence numbers"),
        (["12V 100欧姆电流多少", "为什么", "那24V呢"], "240 mA"),
    ],
)
def test_a_follow_up_resolves_against_earlier_turns(brain, questions, expected):
    answer = talk(brain, *questions)
    assert answer.status == "answered"
    assert expected in answer.answer


def test_he_is_the_one_that_the_answer_named(brain):
    assert talk(brain, "星河项目的负责人是谁", "他在哪个部门工作").understood == "李明在哪个部门工作"


@pytest.mark.parametrize(
    "question",
    [
        "什么是复利",
        "病假有几天",
        "其他假期怎么申请",
        "How long does it take to fire bisque?",
        "If TCP loses a packet, does it resend?",
    ],
)
def test_a_new_topic_does_not_inherit_the_old_one(brain, question):
    answer = talk(brain, "什么是UDP", question)
    assert (answer.understood, answer.answer) == (None, brain.ask(question).answer)


@pytest.mark.parametrize(
    "questions",
    [["年假有几天", "为什么"], ["What causes pinholes?", "why?"], ["年假有几天", "那后来呢"], ["它有什么缺点"]],
)
def test_what_the_documents_do_not_go_on_to_say_is_unknown(brain, questions):
    assert talk(brain, *questions).status == "unknown"


@pytest.mark.parametrize("follow_up", ["它有什么缺点", "为什么", "那TCP呢"])
def test_a_very_long_turn_has_no_topic(brain, follow_up):
    assert talk(brain, "问" * 4000, follow_up).understood is None
