"""The grammar files agree with one another and with the code that gives their rules meaning."""

import inspect
import re
from datetime import datetime
from pathlib import Path
from types import SimpleNamespace

import pytest

import brain.language
from brain.core.question import Question
from brain.core.yamlfile import YamlFile
from brain.language.grammar import Actions, Chart, Grammar, Terminal
from brain.language.lexicon import lexicon
from brain.language.tokens import tokenize
from brain.tools._base import GrammarTool

LANGUAGE = Path(brain.language.__file__).parent
FROM_CODE = {
    "number",
    "whole",
    "digits2",
    "digits4",
    "digits8",
    "ratio",
    "percentage",
    "superscript",
    "variable",
    "money",
}
FROM_CODE |= {"thing", "quantity", "unit", "list", "digits", "prefixed", "letters"}


@pytest.fixture(scope="module")
def tools(default_brain):
    assembly = default_brain.assembly
    return [*(tool for tool in assembly.tools if isinstance(tool, GrammarTool)), assembly.lanes["algebra"].column]


def rules_of(node):
    yield from node.rules
    for child in node.following.values():
        yield from rules_of(child)


def test_no_file_gives_a_key_twice():
    for path in [*LANGUAGE.glob("**/tools/*.yaml"), *LANGUAGE.glob("**/dates.yaml"), *LANGUAGE.glob("*/tools.yaml")]:
        assert YamlFile.parse(path, path.read_text("utf-8")).data


def test_every_symbol_that_is_used_is_defined_and_the_reverse(tools):
    defined = {rule.symbol for tool in tools for rule in rules_of(tool.grammar.root)}
    used = {key for tool in tools for key in tool.grammar.vocabulary if re.fullmatch(r"<\w+>", key)}
    assert used - defined <= {f"<{name}>" for name in FROM_CODE}
    assert defined - used == {"<question>", "<filler>", "<margin>", "<mention>", "<no_date>"}


def test_every_rule_gives_its_action_the_arguments_that_it_needs(tools):
    context = SimpleNamespace(settings={"holidays": {}})
    for tool in tools:
        actions = tool.actions(Question("", datetime(2026, 1, 1)), context)
        for rule in rules_of(tool.grammar.root):
            if rule.action:
                parameters = inspect.signature(getattr(actions, rule.action)).parameters.values()
                needed = {parameter.name for parameter in parameters if parameter.default is parameter.empty}
                assert needed <= set(rule.arguments), (tool.name, rule)


@pytest.mark.parametrize("topic", ["tools", "dates", "tools/algebra"])
def test_both_languages_have_every_message(topic):
    assert lexicon(topic, "zh")["messages"].keys() == lexicon(topic, "en")["messages"].keys()


class Subtracting(Actions):
    def less(self, left, right):
        return left - right


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("9 less 4", {5}),
        ("so 9 um less um 4", {5}),
        ("9 less 4 less 1", {4, 6}),
        ("9 so less 4", set()),
        ("9 less", set()),
    ],
)
def test_a_chart_finds_every_reading_of_the_whole_text(text, readings):
    rules = {"sum": "<number>", "sum.less": "<left:sum> less <right:sum>", "question": "<sum>"}
    grammar = Grammar([{"words": {"filler": ["um"], "margin": ["so"]}, "rules": rules}])
    tokens = tokenize(text)
    numbers = [Terminal("number", token.start, token.end, int(token.text)) for token in tokens if token.text.isdigit()]
    assert {parse.value for parse in Chart(grammar, tokens, numbers, Subtracting("en")).whole()} == readings
