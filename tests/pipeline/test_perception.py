"""L1: intents by both channels, query types, domains, senses and turns."""

import json

import pytest

from brain.language.lexicon import LANGUAGES, lexicon

INTENTS = ["FACT", "TOOL", "FORMULA", "REASON", "DATA", "MODEL"]
RECALL = """
earlier = [[turn.question, turn.memo] for turn in question.turns]
return Candidate(__import__("json").dumps(earlier), 1, memo={"length": len(question.text)})
"""


@pytest.fixture
def perceive(bare, open_brain, noted):
    def ask(*questions):
        brain = open_brain()
        return [noted(brain, brain.ask(question), "perceived")[0] for question in questions]

    return ask


def best(perceived):
    return next(iter(perceived["intents"]))


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_intent_has_cues_and_eighteen_prototypes(language):
    listed = lexicon("intents", language)
    assert list(listed["cues"]) == list(listed["prototypes"]) == INTENTS
    assert min(len(set(prototypes)) for prototypes in listed["prototypes"].values()) >= 18


@pytest.mark.parametrize(
    "questions",
    [
        ["什么是磁滞", "後天星期幾", "9V 30欧姆电流多少", "由此能推出他在家吗", "表里有哪些城市", "帮我写一段祝酒词"],
        [
            "Define hysteresis",
            "What day is tomorrow?",
            "power at 9 V and 2 A",
            "Does it follow that he is home?",
            "Which cities are in the table?",
            "Compose a toast",
        ],
    ],
)
def test_cues_route_the_six_intents(perceive, questions):
    assert [(best(seen), seen["channel"]) for seen in perceive(*questions)] == [(i, "cues") for i in INTENTS]


def test_a_date_is_no_quantity_and_premises_make_a_deduction(perceive):
    questions = {"1998年6月5日开通的那条线路有多长": "FACT", "梅比兰早到，兰比竹早到，梅比竹早到吗": "REASON"}
    assert list(map(best, perceive(*questions))) == list(questions.values())


def test_prototypes_take_over_where_cues_are_unsure(perceive):
    questions = {"陪我聊天吧": "MODEL", "Sort them by price descending": "DATA", "风机过热可能是什么原因": "REASON"}
    assert [(best(seen), seen["channel"]) for seen in perceive(*questions)] == [
        (intent, "semantic_fallback") for intent in questions.values()
    ]


def test_a_cue_exactly_at_the_threshold_is_not_enough(perceive, bare):
    [seen] = perceive("Define hysteresis")
    bare(perception={"cue_confidence": seen["cue_confidence"]})
    assert perceive("Define hysteresis")[0]["channel"] == "semantic_fallback"


def test_a_question_like_nothing_takes_the_default_intent(perceive, column, bare):
    assert best(*perceive("zorblat")) == "FACT"
    column("other", "return None")
    bare(perception={"default_intent": "OTHER"})
    assert best(*perceive("zorblat")) == "OTHER"


def test_a_column_brings_its_intent_cues_and_prototypes(perceive, column, plugin):
    text = column("canteen", "return None").read_text()
    plugin("canteen.py", text + "Made.examples = ['食堂今天中午吃什么菜']")
    seen = perceive("is the Canteen open", "食堂明天中午吃什么菜", "今天星期几")
    assert [(best(one), one["channel"]) for one in seen[:2]] == [("CANTEEN", "cues"), ("CANTEEN", "semantic_fallback")]
    assert "CANTEEN" not in seen[2]["intents"]


def test_query_types(perceive):
    examples = {
        "definition": ["什么是磁滞", "What is a ferrite?", "What does hysteresis mean?", "What is hysteresis?"],
        "value": [
            "铜的熔点是多少",
            "开工是什么时候",
            "What is 3 plus 4?",
            "When was the dam built?",
            "What is the melting point of copper?",
        ],
        "how-to": ["如何更换滤芯", "How do I bleed a radiator?"],
        "why": ["为什么铁会生锈", "Why does iron rust?"],
        "comparison": ["黄铜和青铜有什么区别", "How do brass and bronze differ?"],
        "yes/no": ["铜能导电吗", "Does copper conduct?", "Is brass an alloy?"],
    }
    wanted = {question: kind for kind, questions in examples.items() for question in questions}
    assert {q: seen["query_type"] for q, seen in zip(wanted, perceive(*wanted), strict=True)} == wanted


def test_domains_are_bundled_or_configured(perceive, bare):
    questions = ["轴承和齿轮的电压", "which diodes are fast", "年假有几天", "zorblat"]
    assert [seen["domain"] for seen in perceive(*questions)] == ["mechanical", "electronics", None, None]
    bare(perception={"domains": {"hr": ["年假"]}})
    assert perceive("年假有几天")[0]["domain"] == "hr"


def test_cortex_weights_follow_the_sense_and_never_change_routing(perceive, bare):
    noise, smell, neither = perceive("这种异响是什么", "what is that smell", "what is that part")
    assert max(noise["cortex_weights"], key=noise["cortex_weights"].get) == "mechanical"
    assert max(smell["cortex_weights"], key=smell["cortex_weights"].get) == "chemistry"
    assert neither["cortex_weights"] == {}
    bare(cortex_weights={"music": {"hearing": 1}})
    [again] = perceive("这种异响是什么")
    assert max(again["cortex_weights"], key=again["cortex_weights"].get) == "music"
    assert again["intents"] == noise["intents"]


def test_dates_are_read_by_the_clock_of_the_question(column, open_brain):
    column("when", "return Candidate(' '.join(f'{p.first}/{p.last}' for p in question.dates), 1)")
    assert open_brain().ask("when 上个月", now="2024-03-10T09:00").answer == "2024-02-01/2024-02-29"


def test_the_last_turns_outlive_the_process_and_stay_in_their_session(column, bare, open_brain):
    column("recall", RECALL, intent="FACT")
    bare(perception={"context_turns": 2})
    with open_brain() as brain:
        for question in ("a", "bb", "ccc"):
            brain.ask(question, session="mine")
        brain.ask("stray")
    brain = open_brain()
    assert json.loads(brain.ask("d", session="mine").answer) == [["bb", {"length": 2}], ["ccc", {"length": 3}]]
    assert brain.ask("d", session="yours").answer == brain.ask("d").answer == "[]"


def test_a_follow_up_keeps_its_intent_unless_it_plainly_has_another(column, open_brain):
    column("rota", "return Candidate('小王', 1)")
    column("clock", "return Candidate('Friday', 1)", intent="TOOL")
    brain = open_brain()

    def after_rota(question):
        brain.ask("rota", session=question)
        return brain.ask(question, session=question).column

    assert [after_rota(q) for q in ("那下周呢", "what about Bo", "那今天星期几", "zorblat")] == [
        "rota",
        "rota",
        "clock",
        None,
    ]


def test_a_bare_quantity_is_in_the_language_of_the_turn_before(bare, open_brain):
    brain = open_brain()
    brain.ask("电流多少", session="s")
    assert brain.ask("24V, 3 A?", session="s").answer == "我不知道。"
    assert brain.ask("at 24V", session="s").answer == "I don't know."
