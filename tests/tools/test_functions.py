"""A user's decorated functions."""

import re
from pathlib import Path

import pytest

PLUGIN = """
from datetime import date, timedelta
from decimal import Decimal
from typing import Annotated, Literal

from brain import tool

@tool("<length> 的 <grade> 钢管 [有] 多重", "weight of <length> of <grade> pipe")
def pipe(length: Annotated[float, "m"], grade: Literal["light", "heavy"]) -> Annotated[float, "kg"]:
    if length > 12:
        raise ValueError("No pipe is longer than 12 m.")
    return length * {"light": 2, "heavy": 5}[grade]

@tool("price of <count> tickets [at <each>]")
def tickets(count: int, each: Decimal = Decimal("7.10")):
    return count * each

@tool("due date of an invoice from <issued>")
def due(issued: date):
    return issued + timedelta(30)

@tool("is <word> a palindrome")
def palindrome(word: str):
    return None if word == "this" else word == word[::-1]

@tool("break something")
def broken():
    raise KeyError("oops")
"""


@pytest.fixture
def with_plugin(home, open_brain):
    def opened(text):
        (home / "plugins" / "mine.py").write_text(text, "utf-8")
        return open_brain()

    return opened


def test_arguments_are_read_by_their_annotations(with_plugin):
    brain = with_plugin(PLUGIN)
    assert brain.ask("请问 250厘米的heavy钢管有多重？").value == {"kind": "quantity", "number": 12.5, "unit": "kg"}
    assert brain.ask("what is the price of three tickets?").answer == "21.3"
    assert brain.ask("price of 2 tickets at 0.1").steps == ["tickets(count=2, each=0.1)"]
    assert brain.ask("due date of an invoice from yesterday", now="2025-01-02").value["date"] == "2025-01-31"
    assert brain.ask("Is Anna a palindrome?").value["verdict"] == "false"
    assert brain.ask("is anna a palindrome").value["verdict"] == "true"


def test_a_function_may_refuse_decline_or_fail(with_plugin, caplog):
    brain = with_plugin(PLUGIN)
    refused = brain.ask("weight of 20 m of light pipe")
    assert (refused.status, refused.answer) == ("unknown", "No pipe is longer than 12 m.")
    for question in ("is this a palindrome", "weight of 3 kg of light pipe", "price of 2.5 tickets"):
        assert brain.ask(question).column != "tool"
    assert "oops" in str(brain.trace(brain.ask("break something").trace_id))
    assert re.search(r"tool broken failed: .*mine\.py:\d+: KeyError", caplog.text)
    assert brain.ask("6 × 7").value["number"] == 42


@pytest.mark.parametrize(
    ("decorated", "complaint"),
    [
        ("@tool('area <sid>')\ndef area(side: float): ...", "did you mean `side`"),
        ("@tool('area')\ndef area(side: float): ...", "needs <side>"),
        ("@tool('area <side>')\ndef area(side): ...", "annotate `side`"),
        ("@tool('area (of <side>')\ndef area(side: float): ...", "bracket"),
        ("@tool\ndef area(side: float): ...", "needs the questions"),
    ],
)
def test_a_faulty_tool_is_named_with_its_line(with_plugin, decorated, complaint):
    problems = with_plugin(f"from brain import tool\n{decorated}\n").assembly.registry.problems
    assert any(re.search(rf"mine\.py:2: .*{complaint}", str(problem)) for problem in problems), problems


def test_the_manuals_examples(with_plugin):
    manual = (Path(__file__).parents[2] / "docs" / "tools.md").read_text("utf-8")
    brain = with_plugin(re.search(r"```python \S+\n(.*?)```", manual, re.DOTALL)[1])
    examples = re.findall(r"^\| `([^`]+)` \| `([^`]+)` \|", manual, re.MULTILINE)
    assert len(examples) > 30
    for question, answer in examples:
        assert brain.ask(question, now="2025-09-17T14:30:00+08:00").answer == answer
