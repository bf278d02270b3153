"""Causes and effects, as chains of quotes."""

import pytest


@pytest.mark.parametrize(
    ("question", "quotes"),
    [
        ("为什么铁比铜活泼", ["更容易失去电子", "金属活动性顺序", "置换"]),
        ("CW-30为什么会高压报警", ["散热不良", "翅片积灰引起", "防尘网破损"]),
        ("压缩机为什么频繁启停", ["制冷剂不足", "接头泄漏", "温差设定过小"]),
        ("为什么会出现银纹", ["含水率过高", "加热管损坏"]),
        ("3月12日订单系统中断的根本原因是什么", ["连接池耗尽", "慢查询长时间", "漏建了索引"]),
        ("防尘网破损会导致什么", ["导致翅片积灰", "散热不良是由", "高压报警"]),
        ("水泵不出水是什么原因", ["进水口堵塞"]),
        ("Why is my kiln firing slowly?", ["worn elements", "glaze fumes", "blocked vent"]),
        ("Why was checkout down?", ["gateway rejected our", "certificate had expired", "renewal job"]),
        ("Why is the printer offline?", ["spooler", "new IP address"]),
        ("Why does the VPN keep disconnecting?", ["power-saving"]),
        ("What happens if the vent is blocked?", ["blocked vent", "Worn elements", "Slow firing"]),
    ],
)
def test_a_chain_has_these_quotes_and_no_others(brain, question, quotes):
    answer = brain.ask(question)
    assert (answer.status, answer.column, answer.route) == ("answered", "reason", "deep")
    assert len(answer.sources) == len(quotes)
    assert all(quote in source.quote for quote, source in zip(quotes, answer.sources, strict=True))
    assert all(source.quote in answer.answer for source in answer.sources)


@pytest.mark.parametrize("question", ["防尘网破损会导致高压报警吗", "Can a blocked vent cause slow firing?"])
def test_a_claim_is_verified_by_the_way_from_its_cause_to_its_effect(brain, question):
    answer = brain.ask(question)
    assert (answer.value, len(answer.sources)) == ({"kind": "verdict", "verdict": "true"}, 3)


@pytest.mark.parametrize(
    "question",
    [
        "为什么要用轴承",  # the starter says why one overheats
        "CW-30为什么会低压报警",
        "CW-70为什么会高压报警",
        "环境湿度会导致高压报警吗",  # the manual denies it
        "高压报警会导致防尘网破损吗",
        "Does fast cooling cause crawling?",
        "Why is the display dim?",
    ],
)
def test_a_near_miss_is_no_chain(brain, question):
    answer = brain.ask(question)
    assert (answer.column, answer.status) != ("reason", "answered")


def test_another_machine_s_manual_is_named_or_left_out(brain):
    assert {source.document for source in brain.ask("CW-50为什么会高压报警").sources} == {"冷水机50.md"}
    assert all(model in brain.ask("高压报警是什么原因").answer for model in ("CW-30", "CW-50"))


def test_a_question_that_has_it_backwards_is_told_so(brain):
    answer = brain.ask("为什么铜比铁活泼")
    assert answer.answer.startswith("资料说的正好相反")
    assert answer.warnings


def test_a_formula_that_would_help_is_named(brain):
    assert "voltage = current * resistance" in brain.ask("为什么二极管不遵循欧姆定律").steps[-1]


def test_a_generic_method_is_no_cause(reading):
    brain = reading({"mill.md": "Spindle chatter is caused by skipping the 5 Whys.\n\n主轴异响的原因要用鱼骨图分析。"})
    assert brain.ask("Why does the spindle chatter?").column != "reason"
    answer = brain.ask("主轴异响的原因")
    assert (answer.status, [finding.kind for finding in answer.findings]) == ("unknown", ["generic_method"])


def test_an_excluded_domain_is_not_quoted(reading):
    texts = {"shop/a.md": "Burrs are caused by a dull blade.", "lore/b.md": "A dull blade is caused by moonlight."}
    assert len(reading(texts).ask("What causes burrs?").sources) == 2
    assert len(reading({}, reasoning={"excluded_domains": ["lore"]}).ask("What causes burrs?").sources) == 1


def test_a_circle_of_causes_ends(reading):
    brain = reading({"a.md": "Frost is caused by icing. Icing is caused by dripping. Dripping is caused by frost."})
    assert len(brain.ask("What causes frost?").sources) == 2
