"""What is quoted, and when nothing is."""

import random

import pytest

from brain import Brain

FILES = {
    "净水器.md": """# 净水器

## 保养

滤芯每六个月更换一次。整机保修三年，滤芯不保修。上门安装收费80元。

## 更换滤芯

1. 关闭进水阀。
2. 逆时针拧下旧滤芯。
3. 装上新滤芯并冲洗十分钟。

## 术语

脱盐率低于九成时指示灯变红，脱盐率可以在屏幕上查看。脱盐率是指被滤除的盐分所占的比例。

## 故障

- E1：缺水，请检查进水阀。
- E2：漏水，请联系售后。
""",
    "歷史.md": "# 鐘錶廠\n\n鐘錶廠於1957年創辦，廠址位於臺中市。鐘錶廠的總工程師是陳啟華。",
    "office.md": """# Office

The archive opened on 3 May 2011. The archive is managed by Priya Nair. Visitors park in Granary Square.

## Lockers

Can I share a locker? No, each is for one person.

## Rooms

| Room | Seats | Floor |
|---|---|---|
| Cedar | 12 | 2 |
| Maple | 40 | 5 |

## Commissioning the boiler

"""
    + "".join(f"{n}. Open valve {n} slowly and wait until the gauge beside it has settled.\n" for n in range(1, 91)),
    "long.md": "# 条款\n\n"
    + "乙方应当妥善保管所租设备，" * 20
    + "违约金为合同总额的三成，"
    + "双方另有约定的从其约定，" * 20
    + "特此说明。",
}


@pytest.fixture(scope="module")
def brain(tmp_path_factory):
    home, folder = tmp_path_factory.mktemp("home"), tmp_path_factory.mktemp("documents")
    (home / "config.yaml").write_text(
        "brain: 1\nknowledge: {starter: false}\nplugins: {disabled: [columns.algebra, columns.data, columns.formula]}"
    )
    for name, text in FILES.items():
        (folder / name).write_text(text, "utf-8")
    with Brain.open(home) as brain:
        brain.add(folder)
        brain.warm()
        yield brain


@pytest.mark.parametrize(
    ("question", "span"),
    [
        ("滤芯多久更换一次", "六个月"),
        ("上门安装多少钱", "80元"),
        ("整机保修几年", "三年"),
        ("钟表厂是哪一年创办的", "1957年"),
        ("钟表厂的厂址在哪里", "臺中市"),
        ("钟表厂的总工程师是谁", "陳啟華"),
        ("When did the archive open?", "3 May 2011"),
        ("Who manages the archive?", "Priya Nair"),
        ("Where do visitors park?", "Granary Square"),
        ("How many seats does Maple have?", "40"),
    ],
)
def test_a_factoid_is_quoted_as_written_with_its_span(brain, question, span):
    answer = brain.ask(question)
    source = answer.sources[0]
    assert (answer.status, answer.answer) == ("answered", source.quote)
    assert source.quote[slice(*source.span)] == span


def test_a_how_to_gets_every_step(brain):
    assert brain.ask("怎么更换滤芯").answer == "1. 关闭进水阀。\n2. 逆时针拧下旧滤芯。\n3. 装上新滤芯并冲洗十分钟。"


def test_a_list_that_fills_several_genes_is_put_together_again(brain):
    steps = brain.ask("How do I commission the boiler?").answer.splitlines()
    assert [int(step.split(".")[0]) for step in steps] == list(range(1, 91))


def test_a_question_about_one_item_gets_that_item(brain):
    assert brain.ask("E2故障怎么办").answer == "- E2：漏水，请联系售后。"


def test_a_definition_gets_the_defining_sentence(brain):
    assert brain.ask("什么是脱盐率").answer == "脱盐率是指被滤除的盐分所占的比例。"


def test_a_question_in_the_text_comes_with_its_answer(brain):
    assert "each is for one person" in brain.ask("Can I share a locker?").answer


def test_a_sentence_that_is_too_long_is_cut_at_its_clauses(brain):
    answer = brain.ask("违约金是合同总额的多少").answer
    assert "违约金为合同总额的三成，" in answer
    assert len(answer) <= 160


@pytest.mark.parametrize(
    ("question", "gap"),
    [("净水器的噪音是多少分贝", "噪音"), ("Does the archive have a cafeteria?", "cafeteria"), ("E7故障怎么办", "E7")],
)
def test_unknown_names_what_nothing_covers_and_shows_the_nearest_passage(brain, question, gap):
    answer = brain.ask(question)
    assert answer.status == "unknown"
    assert gap in answer.gaps
    assert answer.sources[0].quote


def test_whatever_is_asked_the_column_only_quotes(brain):
    chance, text = random.Random(4), "".join(FILES.values())
    stored = "\n".join(gene.text for gene, _ in brain.knowledge.documents.genes_changed_since(0))
    odd = ["", "?", "什么是", " how many ", "C++", "(", "3号", "\\", "TH-", "²", "🙂", "多重"]
    for _ in range(60):
        at = chance.randrange(600)
        answer = brain.ask(chance.choice(odd) + text[at : at + chance.randint(1, 14)] + chance.choice(odd) + "?")
        assert not [warning for warning in answer.warnings if "fact" in warning]
        for source in answer.sources if answer.column in ("fact", None) else ():
            assert all(part in stored for part in source.quote.split(" … "))


def test_the_starter_answers_in_the_language_asked_and_only_on_its_own_subjects(default_brain):
    assert "无连接" in default_brain.ask("什么是UDP").answer
    assert default_brain.ask("total amount by region").status == "unknown"
