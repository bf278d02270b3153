"""Random puzzles, put into words, against an exhaustive search of their models."""

from itertools import permutations, product
from random import Random

import pytest

from brain import Brain

KINDS = {"zh": ["咕噜", "嘀嗒", "哗啦"], "en": ["blickets", "daxes", "feps"]}
CATEGORICAL = {
    "zh": ["所有{}都是{}", "没有{}是{}", "有些{}是{}", "有些{}不是{}"],
    "en": ["all {} are {}", "no {} are {}", "some {} are {}", "some {} are not {}"],
}
EVENTS = [("刮风", "没刮风"), ("河水上涨", "河水没有上涨"), ("小顾出门", "小顾不出门"), ("铃响了", "铃没响")]
CONNECTIVES = {
    "如果{}，那么{}": lambda a, b: not a or b,
    "只有{}，才{}": lambda a, b: a or not b,
    "除非{}，否则{}": lambda a, b: a or b,
    "{}或者{}": lambda a, b: a or b,
    "{}当且仅当{}": lambda a, b: a == b,
}
ONLY_LOGIC = """
from brain import Plan, hookimpl

@hookimpl
def brain_plan():
    return Plan(["logic"])
"""
PIECES = {
    "": "如果 就 只有 才 除非 否则 所有 都 有些 没有 不 是 的 比 最 高 或者 和 要么 他 小顾 甲 猫 第二 3岁 ， 谁 至少",
    " ": "if then all some no not only unless is are a the who than taller first or and it Uma cats likes , . of",
}
PEOPLE = ["Uma", "Vic", "Wes", "Xia"]


def expected(models, conclusion):
    outcomes = frozenset(map(conclusion, models))
    return {(): "inconsistent", (True,): "true", (False,): "false", (False, True): "unknown"}[tuple(sorted(outcomes))]


def verdict(brain: Brain, question: str) -> str:
    answer = brain.ask(question)
    assert answer.column == "logic", question
    return answer.value["verdict"] if answer.value else "inconsistent" if answer.options else answer.answer


@pytest.mark.parametrize("language", ["zh", "en"])
def test_syllogisms(default_brain, language):
    def holds(claim, world):
        form, a, b = claim
        inside = [thing[b] for thing in world if thing[a]]
        return [all(inside), not any(inside), any(inside), not all(inside)][form]

    things = list(product((False, True), repeat=3))
    worlds = [[thing for thing, there in zip(things, mask, strict=True) if there] for mask in product((0, 1), repeat=8)]
    random, kinds, seen = Random(1), KINDS[language], set()
    for _ in range(60):
        *premises, asked = [(random.randrange(4), *random.sample(pair, 2)) for pair in ((0, 1), (1, 2), (0, 2))]
        models = [world for world in worlds if all(holds(premise, world) for premise in premises)]
        inhabited = [world for world in models if all(any(thing[kind] for thing in world) for kind in range(3))]
        wanted, if_inhabited = (expected(some, lambda w, c=asked: holds(c, w)) for some in (models, inhabited))
        if wanted == if_inhabited:
            said = [CATEGORICAL[language][form].format(kinds[a], kinds[b]) for form, a, b in [*premises, asked]]
            question = ("{}，{}。{}吗？" if language == "zh" else "{}. {}. Is it true that {}?").format(*said)
            assert verdict(default_brain, question) == wanted, question
            seen.add(wanted)
    assert seen == {"true", "false", "unknown"}


def test_connectives(default_brain):
    random, seen = Random(2), set()
    for _ in range(80):
        order = random.sample(range(4), 4)
        literals = [[(at, random.randrange(2)) for at in pair] for pair in (order[:2], order[1:3], order[2:])]
        rules = [(random.choice(list(CONNECTIVES)), *pair) for pair in literals]
        (given, denied), asked = (order[0], random.randrange(2)), random.choice(order[1:])
        models = [
            world
            for world in product((False, True), repeat=4)
            if world[given] != denied
            and all(CONNECTIVES[form](world[a] != no_a, world[b] != no_b) for form, (a, no_a), (b, no_b) in rules)
        ]
        said = [form.format(EVENTS[a][no_a], EVENTS[b][no_b]) for form, (a, no_a), (b, no_b) in rules]
        question = "。".join([*said, EVENTS[given][denied], f"{EVENTS[asked][0]}吗？"])
        seen.add(wanted := expected(models, lambda world, at=asked: world[at]))
        assert verdict(default_brain, question) == wanted, question
    assert seen == {"true", "false", "unknown"}


def test_orderings(default_brain):
    random, seen = Random(3), set()
    for _ in range(40):
        pairs = [random.sample(PEOPLE, 2) for _ in range(4)]
        who, place = random.choice(pairs[0]), random.randrange(4)
        models = [order for order in permutations(PEOPLE) if all(order.index(a) < order.index(b) for a, b in pairs)]
        said = [random.choice([f"{a} finished before {b}", f"{b} finished behind {a}"]) for a, b in pairs]
        ordinal = ["first", "second", "third", "last"][place]
        question = f"There were four runners: Uma, Vic, Wes and Xia. {'. '.join(said)}. Did {who} finish {ordinal}?"
        seen.add(wanted := expected(models, lambda order, at=place, one=who: order[at] == one))
        assert verdict(default_brain, question) == wanted, question
    assert seen == {"true", "false", "unknown", "inconsistent"}


def test_scrambled_puzzles_break_nothing(home, open_brain):
    (home / "plugins" / "only_logic.py").write_text(ONLY_LOGIC, "utf-8")
    brain = open_brain()
    random = Random(4)
    for joint, listed in PIECES.items():
        words = listed.split()
        for _ in range(150):
            clauses = [joint.join(random.choices(words, k=random.randint(1, 7))) for _ in range(3)]
            question = ("{}. {}. Is {}?" if joint else "{}。{}。{}吗？").format(*clauses)
            assert not [warning for warning in brain.ask(question).warnings if "logic" in warning], question
