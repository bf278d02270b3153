"""Part numbers, labels and the user's own words."""

import pytest

PARTS = """# 备件

传感器-温度-TH01的量程为120度。传感器-温度-TH02的量程为300度。它的精度为0.5级。

3号泵的扬程是45米。烘箱的最低温度为40度。

发动机使用5W-30机油，容量为4升。

网关用C++编写，通过TCP/IP上报数据。界面用C#编写，每年发布两版。
"""


def test_a_part_number_is_found_however_it_is_typed_and_never_taken_for_another(library):
    brain = library({"备件": PARTS})
    brain.warm()
    for typed in ("传感器-温度-TH01", "TH01", "th01", "TH-01", "ＴＨ０１"):
        assert brain.ask(f"{typed}的量程是多少").answer == "传感器-温度-TH01的量程为120度。"
    assert "4升" in brain.ask("5W-30机油的容量是多少").answer
    assert brain.ask("什么用C++编写").answer == "网关用C++编写，通过TCP/IP上报数据。"
    assert "网关" in brain.ask("什么通过TCP/IP上报数据").answer
    assert "0.5级" in brain.ask("TH02的精度是多少").answer
    assert "45米" in brain.ask("三号泵的扬程是多少").answer
    for question, wrong in [
        ("TH03的量程是多少", "量程"),
        ("TH0的量程是多少", "量程"),
        ("TH01的精度是多少", "0.5级"),
        ("5W-40机油的容量是多少", "4升"),
        ("2号泵的扬程是多少", "45米"),
        ("烘箱的最高温度是多少", "40度"),
    ]:
        assert brain.ask(question).status == "unknown", question
        assert wrong not in brain.ask(question).answer.split("（")[0]


def test_a_manual_that_names_its_product_once_answers_for_that_product_only(library):
    manual = "# Manual\n\nThank you for buying the {}.\n\n## Battery\n\nThe battery takes {} hours to charge fully."
    brain = library({"a": manual.format("KX200", "three"), "b": manual.format("KX300", "five")})
    answer = brain.ask("How many hours does the KX300 battery take to charge fully?")
    assert (answer.answer, list(answer.warnings)) == ("The battery takes five hours to charge fully.", [])
    assert brain.ask("How many hours does the KX400 battery take to charge fully?").status == "unknown"


@pytest.mark.parametrize("synonyms", [[], [["小蓝本", "出入证"], ["widget", "flange"]]])
def test_the_users_synonyms_find_what_nothing_else_does(library, synonyms):
    brain = library({"a": "出入证的有效期为两年。", "b": "A flange weighs 3 kg."}, knowledge={"synonyms": synonyms})
    for question in ("小蓝本有效期多久", "How much do widgets weigh?"):
        assert brain.ask(question).status == ("answered" if synonyms else "unknown")


@pytest.mark.parametrize(("terms", "status"), [([], "answered"), (["星河智能门锁青春版"], "unknown")])
def test_the_users_terms_must_be_there_whole(library, terms, status):
    brain = library({"a": "星河智能门锁青年版的电池续航时间为十个月。"}, knowledge={"terms": terms})
    assert brain.ask("星河智能门锁青春版的电池续航时间是多久").status == status
