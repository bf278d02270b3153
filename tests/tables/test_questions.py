import random
import subprocess
import sys
import uuid

import pytest

from brain.language.lexicon import LANGUAGES, lexicon

ANY_ORDER = [
    ("苏州有几位读者", [[2]]),
    ("定价低于40元的书名", [["山间小路"], ["灯下漫笔"]]),
    ("定价在30到50之间的书名", [["海边的灯塔"], ["山间小路"]]),
    ("年龄不低于34的读者姓名", [["林小满"], ["何青"]]),
    ("30岁以下的读者有几个", [[2]]),
    ("除了苏州以外的读者姓名", [["周大川"], ["吴桐"]]),
    ("分类是科普或者存货少于5的书名", [["星图入门"], ["山间小路"]]),
    ("书名包含“灯”的图书有几本", [[2]]),
    ("电话为空的读者姓名", [["周大川"]]),
    ("何青的电话", [["0512003"]]),
    ("上个月的销售额", [[175]]),
    ("2025年之后的购书记录有几条", [[3]]),
    ("每月的金额合计", [["2025-11", 90], ["2025-12", 88], ["2026-01", 45], ["2026-02", 175]]),
    ("按季度统计金额", [["2025-Q4", 178], ["2026-Q1", 220]]),
    ("各城市读者的平均年龄", [["苏州", 43], ["无锡", 19], ["常州", 27]]),
    ("阿珍和阿强分别卖了多少钱", [["阿珍", 180], ["阿强", 218]]),
    ("哪个店员的销售额最高", [["阿强", 218]]),
    ("图书有几种不同的分类", [[3]]),
    ("买过海边的灯塔的读者的平均年龄", [[26.5]]),  # one of them bought it twice, and counts once
    ("没买过海边的灯塔的读者姓名", [["何青"], ["吴桐"]]),
    ("既买过海边的灯塔又买过星图入门的读者姓名", [["林小满"]]),
    ("没有购书记录的读者姓名", [["吴桐"]]),
    ("购书记录超过2条的读者姓名", [["林小满"]]),
    ("定价高于平均定价的书名", [["星图入门"]]),
    ("年龄比林小满大的读者姓名", [["何青"]]),
    ("星图的定价", [[88]]),
    ("蘇州的讀者有幾位", [[2]]),
    ("What is the average age of 读者 in 苏州?", [[43]]),
    ("How many stations are in Ashby?", [[2]]),
    ("Which town is O'Neill Halt in?", [["Brill"]]),
    ("names of stations opened before 1970", [["Elm Cross"], ["Quay Road"]]),
    ("How many stations are staffed?", [[2]]),
    ("How many stations are not staffed and have more than 1 platform?", [[1]]),
    ("What are the smallest and largest salary?", [[9500, 41000]]),  # stored as text
    ("Give the last name of the youngest driver", [["Okoro", "1994-09-30"]]),
    ("Show each service and the number of trips", [["local", 3], ["express", 1]]),
    ("Which towns have at least two stations?", [["Ashby"]]),
    ("What is the id of the shortest trip?", [[1, 12.5]]),  # and not of the one whose distance is unknown
    ("Name of the station with the most platforms", [["Elm Cross", 4], ["=Junction", 4]]),  # a tie
    ("How many trips have the destination station Elm Cross?", [[1]]),
    ("How many trips have the origin station Elm Cross?", [[2]]),
    ("last names of drivers with no trips", [["Marsh"]]),
    ("How many station names contain '%'?", [[0]]),
]


@pytest.mark.parametrize(("question", "rows"), ANY_ORDER)
def test_rows(ask, question, rows):
    answer = ask(question)
    assert (answer.status, answer.intent) == ("answered", "DATA"), answer.answer
    assert len(answer.value["rows"]) == len(rows)
    assert all(row in answer.value["rows"] for row in rows), answer.value


@pytest.mark.parametrize(
    ("question", "firsts"),
    [
        ("把图书按定价从高到低排序，列出书名", ["星图入门", "海边的灯塔", "山间小路", "灯下漫笔"]),
        ("最便宜的两本书的书名", ["灯下漫笔", "山间小路"]),
        ("first names of drivers from oldest to youngest", ["Ada", "Cleo", "Ben"]),
        ("List the last names of drivers sorted by salary", ["Okoro", "Marsh", "Finch"]),
    ],
)
def test_order(ask, question, firsts):
    assert [row[0] for row in ask(question).value["rows"]] == firsts


def test_values_are_bound_and_the_sql_is_shown(ask):
    answer = ask("How many platforms does O'Neill Halt have?")
    assert answer.value["rows"] == [[1]]
    assert answer.value["parameters"] == ["O'Neill Halt"]
    assert "Neill" not in answer.value["sql"]
    assert answer.value["sql"] in answer.steps
    assert [source.document for source in answer.sources] == ["railway"]


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("苏州的男性读者有几位", "男性"),
        ("拉萨的读者的平均年龄", "拉萨"),
        ("林小满退掉的购书记录的金额合计", "退掉"),
        ("How many cancelled trips does each driver have?", "cancelled"),
        ("How many stations in Ashby have 3 lifts?", "lifts"),
        ("What is the median salary of drivers?", "median"),
    ],
)
def test_what_cannot_be_placed_is_asked_about(ask, question, words):
    answer = ask(question)
    assert (answer.status, answer.value) == ("clarify", None)
    assert answer.missing and answer.missing[0] in words
    assert answer.options and all("." in option for option in answer.options)


def test_no_added_word_or_number_is_ever_dropped(ask):
    chance = random.Random(5)
    for question, _ in chance.sample(ANY_ORDER, 25):
        words = question.split(" ")
        words.insert(chance.randrange(len(words) + 1), chance.choice(["Zorblax", "731", "紫檀", "2019-07-07"]))
        plain, changed = ask(question), ask(" ".join(words))
        if changed.column == "data" and changed.status == "answered":
            assert changed.value["parameters"] != plain.value["parameters"], words


def test_two_ways_to_join_are_asked_about(ask):
    answer = ask("How many trips does Elm Cross have?")
    assert answer.status == "clarify"
    assert sorted(answer.options) == ["trip.destination", "trip.origin"]


def test_an_unlisted_verb_is_shown_as_set_aside(ask):
    answer = ask("林小满挑选了哪些图书")
    assert [row[1] for row in answer.value["rows"]] == ["海边的灯塔", "星图入门"]
    assert any("挑选" in assumption for assumption in answer.assumptions)
    assert answer.confidence < ask("林小满买了哪些图书").confidence


@pytest.mark.parametrize(
    "question",
    [
        "什么是读者",
        "苏州的天气怎么样",
        "怎么删除读者",
        "What is a station?",
        "Why do drivers need a licence?",
        "12乘以7",
        "2031年5月4日是几月几号",
    ],
)
def test_other_questions_are_left_to_other_columns(ask, question):
    assert ask(question).column != "data"


def test_scope_names_the_database(ask):
    assert ask("How many stations are there?", scope="railway").value["rows"] == [[4]]
    assert ask("How many stations are there?", scope="图书").status != "answered"


@pytest.mark.parametrize(
    ("turns", "rows"),
    [
        (["苏州读者的金额合计", "那无锡呢"], [[45]]),
        (["苏州读者的金额合计", "按店员分组", "今年呢"], [["阿强", 130], ["阿珍", 45]]),
        (["total distance by service", "What about local trips?"], [[78.5, "local"]]),
        (["最贵的书的书名", "最便宜的呢"], [["灯下漫笔", 28]]),
        (["List the stations in Ashby", "How many of those have more than 2 platforms?"], [[1]]),
        (["苏州有几位读者", "图书有几本"], [[4]]),  # a whole new question inherits nothing
        (["苏州读者的平均芳华", "年龄"], [[43]]),
    ],
)
def test_conversations(ask, turns, rows):
    session = uuid.uuid4().hex
    answers = [ask(turn, session=session) for turn in turns]
    assert answers[-1].value["rows"] == rows


def test_aliases(configure, open_brain, samples):
    aliases = {"读者": ["书友"], "购书记录.金额": ["进账"], "读者.城市=苏州": ["姑苏"]}
    configure(columns={"data": {"aliases": aliases}})
    brain = open_brain()
    brain.add(samples)
    assert brain.ask("姑苏书友的进账合计").value["rows"] == [[353]]


def test_numbers_follow_the_unit_of_their_column(open_brain, tmp_path):
    (tmp_path / "项目.csv").write_text(
        "项目名称,预算（万元）,完成率,长度(米)\n甲桥,80,45%,900\n乙路,300,90%,5\n", "utf-8"
    )
    brain = open_brain()
    brain.add(tmp_path / "项目.csv")
    assert brain.ask("预算超过100万的项目名称").value["rows"] == [["乙路"]]
    assert brain.ask("完成率低于50%的项目名称").value["rows"] == [["甲桥"]]
    assert brain.ask("长度超过0.5公里的项目名称").value["rows"] == [["甲桥"]]
    assert brain.ask("长度超过2小时的项目名称").status != "answered"


def test_without_tables_nothing_is_imported(home):
    script = (
        "import sys, brain\n"
        "with brain.Brain.open(sys.argv[1]) as b: b.ask('How many rows are in the table?')\n"
        "print([name for name in sys.modules if name.startswith('brain.columns.data.')])"
    )
    assert subprocess.run([sys.executable, "-c", script, home], capture_output=True, text=True).stdout == "[]\n"


def test_word_lists_hold_only_text_and_known_senses():
    first, second = (lexicon("data", language) for language in LANGUAGES)
    assert first["messages"].keys() == second["messages"].keys()
    for lists in (first, second):
        assert all(isinstance(word, str) for key in ("roles", "names") for one in lists[key].values() for word in one)
        senses = {sense for key in lists["roles"] for sense in key.split()[2:]}
        assert senses <= {*lexicon("data")["senses"], "many", "common", "each"}


def test_an_alias_for_a_missing_column_is_reported(configure, open_brain, samples):
    configure(columns={"data": {"aliases": {"购书记录.总金额": ["进账"], "station.town": ["borough"]}}})
    brain = open_brain()
    brain.add(samples)
    [warning] = brain.ask("苏州有几位读者").warnings
    assert "购书记录.总金额" in warning and "购书记录.金额" in warning
    assert warning in brain.ask("苏州读者的进账合计").warnings
