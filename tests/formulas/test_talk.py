"""A number in a question about something else draws neither an answer nor a request for inputs."""

import pytest

TALK = {
    "years that are no inputs": "为什么1902-1905年码头上修了灯塔？",
    "a question for a name": "哪家公司买下了这座酒厂20%的股权？",
    "a lone number among strange words": "仓库的楼板限重五吨，请教一下那台叉车自己多重",
    "a numeral that is part of a word": "四人间一个月多少钱",
    "a period in a question of price": "会员续费一年多少钱",
    "a lone period": "早退15分钟罚多少钱",
}


@pytest.mark.parametrize("question", TALK.values(), ids=TALK)
def test_talk_is_left_alone(default_brain, question):
    assert default_brain.ask(question).column != "formula"


@pytest.mark.parametrize("question", ["直径两米的圆形花坛面积多大", "两个十欧的电阻并联是多少", "五吨的货物重多少牛"])
def test_a_problem_with_its_numbers_in_words_is_solved(default_brain, question):
    answer = default_brain.ask(question)
    assert (answer.status, answer.column) == ("answered", "formula")
