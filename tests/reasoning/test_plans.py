"""Comparisons and plans."""

import pytest

from brain.reasoning.templates import shelf_of_goals

OWN_GOAL = """
steps:
  glazes: {label: Glazes, cognitive: recall, look_for: [glaze]}
  span: {label: Time, cognitive: recall, tool: fact, ask: "How long does {subject} take?"}
goals:
  briefing: {category: studio, name: Briefing, cues: [brief me on], steps: [glazes, span, costs]}
"""


@pytest.mark.parametrize(
    ("question", "row"),
    [
        ("TCP三次握手和四次挥手的区别", ["建立TCP连接", "关闭TCP连接"]),
        ("年假和病假有什么不同", ["每年10天", "最多30天"]),
        ("CW-30和CW-50的区别", ["220 V", "380 V"]),
        ("比较一下PA66与ABS", ["1.5%", "0.5%"]),
        ("How do bisque firing and glaze firing differ?", ["10 hours", "8 hours"]),
        ("Standard plan vs Premium plan", ["100 GB", "2 TB"]),
    ],
)
def test_a_comparison_sets_like_beside_like(brain, events, question, row):
    answer = brain.ask(question)
    rows = [[point["quote"] for point in points] for points in zip(*(p["points"] for p in answer.parts), strict=True)]
    assert any(row[0] in left and row[1] in right for left, right in rows)
    for point in (point for part in answer.parts for point in part["points"]):
        assert answer.sources[point["source"] - 1].quote == point["quote"]
    [script] = events(brain, answer, "script")
    assert ([task["needs"] for task in script["tasks"]], answer.path) == ([[], []], "dispatch")


def test_what_the_sides_share_and_what_was_not_asked_are_left_out(brain):
    assert "R410A" not in brain.ask("CW-30和CW-50的区别").answer
    assert len(brain.ask("CW-30和CW-50的制冷量有什么区别").sources) == 2
    assert [source.quote[3:5] for source in brain.ask("热流道和冷流道有什么不同").sources] == ["废料", "模具"]


def test_one_side_alone_is_no_comparison(brain):
    answer = brain.ask("年假和婚假的区别")
    assert (answer.status, answer.gaps) == ("unknown", ["婚假"])


@pytest.mark.parametrize(
    ("question", "filled"),
    [
        ("服务器连不上怎么排查", ["防火墙拦截", "nslookup", "放行端口", "重新连接"]),
        ("压缩机频繁启停怎么排查", ["接头泄漏", "压力表", None, None]),
        ("水泵不出水怎么排查", ["进水口堵塞", None, "清理进水口", None]),
        ("How do I troubleshoot slow firing?", ["blocked vent", "lid seal", "24 ohms", None]),
    ],
)
def test_a_plan_fills_what_it_can_and_shows_its_gaps(brain, question, filled):
    answer = brain.ask(question)
    assert answer.status == "answered"
    for part, expected in zip(answer.parts, filled, strict=True):
        assert part.keys() >= {"label", "cognitive", "tool"}
        assert expected in part["answer"] and part["sources"] if expected else part["label"] in answer.gaps


def test_steps_go_to_their_own_columns(brain, events):
    answer = brain.ask("解释一下欧姆定律")
    assert [asked["column"] for asked in events(brain, answer, "sub_question")] == ["fact", "formula"]
    assert "U = I·R" in answer.answer
    assert "二极管" not in answer.answer


@pytest.mark.parametrize("question", ["打印头断针怎么排查", "security audit of the payroll portal"])
def test_an_empty_outline_is_no_answer(brain, question):
    answer = brain.ask(question)
    assert (answer.status, list(answer.parts)) == ("unknown", [])


def test_each_bundled_template_is_found_by_each_of_its_phrases(brain):
    library = brain.assembly.once(shelf_of_goals).content
    assert len(library.goals) >= 39
    assert len({goal.category for goal in library.goals.values()}) >= 14
    for name, goal in library.goals.items():
        for phrase in [*goal.cues, *goal.hints]:
            text = phrase.strip("«» ")
            fit = library.match(f"zork {text}" if phrase.endswith("»") else f"{text} zork")
            assert (fit.id, fit.subject) == (name, "zork")


def test_a_user_adds_a_template(reading, home):
    (home / "genepool" / "studio.goals.yaml").write_text(OWN_GOAL, "utf-8")
    brain = reading(
        {"raku.md": "# Studio\n\n## Raku\n\nA copper glaze suits it.\n\n## Times\n\nRaku takes 40 minutes."}
    )
    answer = brain.ask("Brief me on raku")
    assert [part["answer"] for part in answer.parts] == [
        "A copper glaze suits it. [1]",
        "Raku takes 40 minutes. [2]",
        None,
    ]


@pytest.mark.parametrize(
    ("wrong", "complaint"),
    [
        (("span, costs", "spam"), "`span`"),
        (("tool: fact", "tool: facts"), "`fact`"),
        (("{subject}", "it"), "{subject}"),
    ],
)
def test_a_faulty_template_is_reported(reading, home, wrong, complaint):
    (home / "genepool" / "studio.goals.yaml").write_text(OWN_GOAL.replace(*wrong), "utf-8")
    [problem] = map(str, reading({}).problems())
    assert "studio.goals.yaml:" in problem
    assert complaint in problem
