"""Premises from the knowledge base."""

import pytest

from brain import Brain

HANDBOOK = """# 车间手册

所有学徒都没有签字权。只有持有上岗证，才能操作吊车。

小顾是学徒。老邱是班长。所有班长都要值夜班，但年满五十五岁的除外。
"""
STORES = """# Stores

All thinners are flammable. Everything that is flammable is kept in the yellow locker.

Solvex is a thinner.
"""


@pytest.fixture(scope="module")
def brain(tmp_path_factory):
    home = tmp_path_factory.mktemp("premises")
    (home / "genepool").mkdir()
    (home / "config.yaml").write_text("brain: 1\nknowledge: {starter: false}\n", "utf-8")
    (home / "genepool" / "handbook.md").write_text(HANDBOOK, "utf-8")
    (home / "genepool" / "stores.md").write_text(STORES, "utf-8")
    with Brain.open(home) as opened:
        yield opened


@pytest.mark.parametrize(
    ("question", "verdict", "quotes"),
    [
        ("小顾有签字权吗", "false", {"所有学徒都没有签字权。", "小顾是学徒。"}),
        ("阿芬没有上岗证，她能操作吊车吗？", "false", {"只有持有上岗证，才能操作吊车。"}),
        (
            "Is Solvex kept in the yellow locker?",
            "true",
            {
                "All thinners are flammable.",
                "Everything that is flammable is kept in the yellow locker.",
                "Solvex is a thinner.",
            },
        ),
    ],
)
def test_a_proof_cites_what_it_used(brain, question, verdict, quotes):
    answer = brain.ask(question)
    assert answer.value == {"kind": "verdict", "verdict": verdict}
    assert {source.quote for source in answer.sources} == quotes


@pytest.mark.parametrize("question", ["老邱有签字权吗", "小顾能操作吊车吗", "Is water flammable?", "老邱要值夜班吗"])
def test_silence_and_exceptions_give_no_verdict(brain, question):
    assert brain.ask(question).value is None


def test_stated_premises_outrank_documents(brain):
    answer = brain.ask("所有学徒都有签字权，小顾是学徒，小顾有签字权吗？")
    assert (answer.value["verdict"], list(answer.sources)) == ("true", [])
