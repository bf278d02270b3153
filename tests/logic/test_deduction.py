"""Deductions as a user asks them."""

from concurrent.futures import ThreadPoolExecutor

import pytest

VERDICTS = """
true    所有树木都需要阳光，银杏是树木，银杏需要阳光吗？
false   没有一只猫头鹰吃草，咕咕是一只猫头鹰，咕咕吃草吗
true    有些邮票很值钱，值钱的东西都要上保险，有些邮票要上保险吗？
unknown 有些厨师戴眼镜，阿芬是厨师，阿芬戴眼镜吗？
true    并不是所有的湖都结冰。是否存在不结冰的湖？
true    如果起雾，轮渡就停航。起了雾。轮渡停航了没有？
false   只要涨潮，礁石就会被淹。礁石没有被淹。涨潮了吗？
false   如果展览延期，场地就要重订。场地没有重订。延期展览了吗？
true    只有通过体检的学员才能下水。小顾下水了。他通过体检了吗？
unknown 只有预约，才能参观。小顾预约了。小顾能参观吗？
true    除非园丁浇水，否则花会枯。花没枯。园丁浇水了吗？
true    小顾或老邱锁了门。老邱没锁门。小顾锁门了吗？
false   要么小顾守夜，要么老邱守夜。小顾守夜。老邱守夜吗？
true    老邱喝茶或咖啡。他不喝咖啡。他喝茶吗？
true    甲、乙、丙三人中恰有一人中签。甲没中签，丙也没中签。乙中签了吗？
false   闸门开启当且仅当水位过线。水位没有过线。闸门开启了吗？
true    如果结霜，菜苗就会受冻。能否推出“如果菜苗没有受冻，就没有结霜”？
true    小顾认识所有的邻居，老邱是邻居，小顾认识老邱吗？
true    松树比柳树高，枣树比柳树矮，枣树没有松树高吗？
true    小顾的年龄比老邱小，阿芬比老邱年长，阿芬比小顾大吗？
true    甲比乙重2公斤，乙比丙重3公斤，甲比丙重5公斤吗？
true    四个人排队，甲排第一，乙在丙前面，丁排最后。丙排第三吗？
unknown 甲比乙快，丙比乙快，甲最快吗？
false   只有年满16岁才能骑电动车。小顾13岁。小顾能骑电动车吗？
true    所有的鶴都會飛 丹丹是鶴 丹丹會飛嗎
true    All pumps need oil. The KP-200 is a pump. Does the KP-200 need oil?
true    所有水泵都要接地，TH01是水泵，TH01要接地吗
true    Every otter swims. Pip is an otter. Does Pip swim?
false   No ferns have seeds. All brackens are ferns. Do any brackens have seeds?
unknown All violins are wooden. Some wooden things are old. Does it follow that some violins are old?
true    If it snows, the pass closes. The pass didn't close. Is it true that it did not snow?
true    Only keyholders can enter. Uma can enter. Is Uma a keyholder?
true    Uma is either a baker or a tailor. She is not a tailor. Is she a baker?
true    The stoat chases the hare. If something chases the hare then the hare fears it. Does the hare fear the stoat?
true    Tall, green things are shady. The elm is tall. The elm is green. Is the elm shady?
false   There are three jars: a red jar, a tin jar and a glass jar. The tin jar is leftmost. Is the red jar leftmost?
true    Uma is older than Vic. Wes is younger than Vic. Is Wes the youngest?
false   No otter is green. Pip is an otter. Is the following true or false? Pip is green.
true    Uma is older than Vic. Will is younger than Vic. Is Uma older than Will?
true    Every otter swims. Will is an otter. Will Will swim?
false   No otter is green. Pip is an otter. True, false or unknown: Pip is green.
true    The ox nudges the elk. The elk is shy. If something is shy and the ox nudges it then it is fat. Is the elk fat?
true    所有房东都收押金，老邱是房东。老邱收押金吗？
true    甲在乙东，乙在丙东，甲在丙东边吗？
true    阿明年纪比阿芬大，阿芬比小顾年长，阿明年纪最大吗？
"""


@pytest.mark.parametrize(("verdict", "question"), [line.split(maxsplit=1) for line in VERDICTS.strip().splitlines()])
def test_verdicts(default_brain, verdict, question):
    answer = default_brain.ask(question)
    assert (answer.status, answer.column, answer.intent) == ("answered", "logic", "REASON")
    assert answer.value["verdict"] == verdict
    assert answer.steps


def test_a_proof_uses_the_needed_sentences_in_order(default_brain):
    answer = default_brain.ask("所有乔木都是植物，所有石头都很硬，所有杉树都是乔木，大杉是杉树。大杉是植物吗？")
    proof = "\n".join(answer.steps)
    assert proof.index("大杉是杉树") < proof.index("所有杉树都是乔木") < proof.index("所有乔木都是植物")
    assert "石头" not in proof


@pytest.mark.parametrize(
    ("question", "fallacy"),
    [
        ("如果起雾，轮渡就停航。轮渡停航了。起雾了吗？", "affirming_the_consequent"),
        ("If it snows, the pass closes. It does not snow. Does the pass close?", "denying_the_antecedent"),
        ("All oaks are trees. All elms are trees. Are all oaks elms?", "undistributed_middle"),
        ("所有杉树都是乔木，那么所有乔木都是杉树吗？", "conversion"),
        ("小顾会下棋或者会画画。小顾会下棋。他会画画吗？", "affirming_a_disjunct"),
        ("Some oaks are old. Some old things are rare. Are some oaks rare?", "two_particulars"),
    ],
)
def test_fallacies_are_named(default_brain, question, fallacy):
    assert default_brain.ask(question).value == {"kind": "verdict", "verdict": "unknown", "fallacy": fallacy}


def test_a_counter_example_keeps_the_premises_and_denies_the_conclusion(default_brain):
    counter_example = default_brain.ask("所有厨师都戴帽子，阿芬戴帽子，阿芬是厨师吗？").steps[0]
    assert "阿芬戴帽子" in counter_example
    assert "阿芬不是厨师" in counter_example


def test_inconsistent_premises_are_named(default_brain):
    answer = default_brain.ask("甲比乙高，丁比甲高，乙比丙高，丙比甲高。丁比乙高吗？")
    assert (answer.status, answer.value) == ("clarify", None)
    assert list(answer.options) == ["甲比乙高", "乙比丙高", "丙比甲高"]


@pytest.mark.parametrize(
    ("question", "quoted"),
    [
        ("大多数厨师都戴帽子，阿芬是厨师，阿芬戴帽子吗？", "大多数厨师都戴帽子"),
        ("Most otters swim. Pip is an otter. Does Pip swim?", "Most otters swim"),
        ("如果水箱缺水，锅炉就停机。水箱没水了。锅炉停机吗？", "水箱缺水"),
        ("如果认真检查，就能发现裂缝。小顾检查了。小顾能发现裂缝吗？", "认真检查"),
        ("所有厨师都戴帽子，阿芬是厨师，阿芬戴手套吗？", "手套"),
    ],
)
def test_what_was_not_understood_is_asked_about(default_brain, question, quoted):
    answer = default_brain.ask(question)
    assert (answer.status, answer.column) == ("clarify", "logic")
    assert quoted in answer.answer


@pytest.mark.parametrize(
    "question",
    [
        "所有猫都怕冷，团团是熊猫，团团怕冷吗？",
        "所有猫都怕冷，小顾有猫，小顾怕冷吗？",
        "如果小顾发烧，就不去上课。小顾发烧了。老邱去上课吗？",
        "通过考核的人都能转正，小顾想通过考核，小顾能转正吗？",
    ],
)
def test_like_words_prove_nothing(default_brain, question):
    value = default_brain.ask(question).value
    assert value is None or value["verdict"] == "unknown"


def test_what_was_assumed_is_listed(default_brain):
    answer = default_brain.ask("所有工人都有手套，小顾是临时工人，小顾有手套吗？")
    assert answer.value["verdict"] == "true"
    assert any("临时工人" in assumption for assumption in answer.assumptions)


@pytest.mark.parametrize(
    ("question", "text"),
    [
        ("小顾比老邱高，阿芬比老邱矮，谁最矮？", "阿芬。"),
        ("小顾比老邱高，阿芬比老邱高，谁最高？", "无法确定，可能是小顾、阿芬。"),
        ("Uma is older than Vic. Wes is younger than Vic. Who is older, Uma or Wes?", "Uma."),
        ("所有厨师都戴帽子，阿芬是厨师，能推出什么？", "可以推出：阿芬戴帽子。"),
    ],
)
def test_open_questions(default_brain, question, text):
    assert default_brain.ask(question).answer == text


@pytest.mark.parametrize(
    "question",
    [
        "我明天要出差，帮我订一张票好吗？",
        "哪座桥建于宋代，也是全省最长的石桥？",
        "Which shop sells the most tea? List its first and last name.",
    ],
)
def test_other_questions_are_left_alone(default_brain, question):
    assert default_brain.ask(question).column not in ("logic", "inference", "trend")


def test_too_many_things_are_refused(default_brain):
    chain = "，".join(f"{at}号比{at + 1}号高" for at in range(1, 15))
    answer = default_brain.ask(f"{chain}。1号最高吗？")
    assert answer.status == "clarify"
    assert "上限" in answer.answer


def test_proofs_run_side_by_side(default_brain):
    cases = [line.split(maxsplit=1) for line in VERDICTS.strip().splitlines()]
    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(lambda case: default_brain.ask(case[1]).value["verdict"], cases))
    assert found == [verdict for verdict, _ in cases]
