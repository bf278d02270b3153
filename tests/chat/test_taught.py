"""Calls that are taught, for tools whose schemas say nothing."""

import json
import os
import subprocess
import sys
from itertools import product

import pytest

from brain import Brain, BrainError

TEXT, COUNT = {"type": "string"}, {"type": "integer"}
DISHES, STREETS = ["pad thai", "ramen", "fish tacos", "lasagne"], ["Mill Lane", "Dock Road", "Kings Parade"]
WAYS = ["bring {n} {dish} to {street}", "I'd like {n} {dish} sent over to {street} please", "{street} needs {n} {dish}"]


@pytest.fixture(scope="module")
def tools(server, tool, tmp_path_factory):
    lines = [
        (WAYS[at % 3].format(n=at + 1, dish=dish, street=street), "op1", {"n": at + 1, "what": dish, "where": street})
        for at, (street, dish) in enumerate(product(STREETS, DISHES))
    ]
    lines += [
        ("帮我呼叫王建国", "op2", {"who": "王建国"}),
        ("屋里太暗了", "op3", {"level": "up"}),
        ("屋里太亮了", "op3", {"level": "down"}),
        ("柏林冷不冷", "op4", {"city": "Berlin"}),
    ]
    file = tmp_path_factory.mktemp("calls") / "calls.jsonl"
    file.write_text(
        "\n".join(json.dumps(dict(zip(("question", "name", "arguments"), line, strict=True))) for line in lines)
    )
    with Brain.open(server.home) as other:  # they share nothing but the store
        assert (other.teach_file(file).calls, other.teach_file(file).calls) == (len(lines), 0)
    return [
        tool("op1", "", n=COUNT, what=TEXT, where=TEXT),
        tool("op2", "", who=TEXT),
        tool("op3", "", level=TEXT),
        tool("op4", "", city=TEXT),
    ]


@pytest.mark.parametrize(
    ("text", "call"),
    [
        ("bring two mushroom pies to Abbey Walk", ("op1", {"n": 2, "what": "mushroom pies", "where": "Abbey Walk"})),
        ("Quay Street needs 30 falafel", ("op1", {"n": 30, "what": "falafel", "where": "Quay Street"})),
        ("帮我呼叫欧阳小雨", ("op2", {"who": "欧阳小雨"})),
        ("屋里太亮了", ("op3", {"level": "down"})),
    ],
)
def test_a_taught_call_takes_new_values(chat, tools, text, call):
    (talk := chat(tools)).say(text)
    assert (talk.calls, talk.replies[0]["decision"]) == ([call], "remembered")


@pytest.mark.parametrize("text", ["who won the cup in 1966", "帮我呼叫", "how do I boil an egg"])
def test_an_unlike_request_or_one_without_its_value_gets_no_call(chat, tools, text):
    (talk := chat(tools)).say(text)
    assert not talk.calls


def test_an_old_value_is_never_replayed(chat, tools):
    (talk := chat(tools)).say("马德里冷不冷")
    assert ("op4", {"city": "Berlin"}) not in talk.calls


def test_another_models_call_in_a_history_is_learned_once(client, server, chat, tool):
    tools = [tool("op5", "", id=TEXT)]
    call = {"id": "call_1", "type": "function", "function": {"name": "op5", "arguments": '{"id": "K-204"}'}}
    history = [
        {"role": "user", "content": "nudge the courier about K-204"},
        {"role": "assistant", "content": None, "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "call_1", "content": [{"type": "text", "text": "Nudged."}]},
    ]
    with Brain.open(server.home) as other:
        before = other.learning.calls.count()
        for _ in range(2):
            assert (
                client.chat.completions.create(model="brain-1", messages=history, tools=tools)
                .brain["answer"]
                .endswith("Nudged.")
            )
        assert other.learning.calls.count() == before + 1
    (talk := chat(tools)).say("nudge the courier about Z-9")
    assert talk.calls == [("op5", {"id": "Z-9"})]


def test_a_file_with_a_bad_call_teaches_none(open_brain, tmp_path):
    lines = [{"question": "ring Al", "name": name, "arguments": {"who": "Al"}} for name in ("ring", "no spaces")]
    (file := tmp_path / "calls.jsonl").write_text("\n".join(map(json.dumps, lines)))
    brain = open_brain()
    with pytest.raises(BrainError, match="name"):
        brain.teach_file(file)
    assert brain.learning.calls.count() == 0


def test_every_process_learns_the_same_tagger():
    """Or a replay would not be identical."""
    script = f"""
from brain.learning.calls.examples import Example
from brain.learning.calls.tagger import Tagger
calls = [dict(n=2, dish=dish, street=street) for dish in {DISHES} for street in {STREETS}]
tagger = Tagger([Example({WAYS}[at % 3].format(**call), "order", call) for at, call in enumerate(calls)])
print(tagger.tag(Example("bring 4 pies to Abbey Walk", "order", {{}}), "order", ["n"], ["n", "dish", "street"]))
"""
    first, second = (
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert b"street" in first and first == second
