"""The grammar files agree with one another and with the code that gives their rules meaning."""

import inspect
import re
from datetime import datetime
from pathlib import Path
from types import SimpleNamespace

import pytest

import brain.language
from brain import Brain
from brain.core.question import Question
from brain.core.yamlfile import YamlFile
from brain.language.grammar import Actions, Chart, Grammar, Terminal, grammar
from brain.language.lexicon import lexicon
from brain.language.tokens import tokenize

LANGUAGE = Path(brain.language.__file__).parent
FILES = [*LANGUAGE.glob("**/tools/*.yaml"), *LANGUAGE.glob("**/dates.yaml"), *LANGUAGE.glob("**/periods.yaml")]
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
FROM_CODE |= {
    "small",
    "month_number",
    "year_number",
    "thing",
    "quantity",
    "unit",
    "list",
    "digits",
    "prefixed",
    "letters",
}


@pytest.fixture(scope="module")
def tools(tmp_path_factory):
    with Brain.open(tmp_path_factory.mktemp("grammars")) as opened:
        return [*opened.assembly.tools, opened.assembly.lanes["algebra"].column]


def argument_sets(pattern):
    """The names that a pattern can pass to its action, for each way of matching it."""
    found = {frozenset()}
    for element in pattern:
        if isinstance(element, list):
            found = {before | names for before in found for choice in element for names in argument_sets(choice)}
        elif name := re.match(r"<(\w+)", element):
            found = {before | {name[1]} for before in found}
    return found


def test_no_file_gives_a_key_twice():
    for path in [*FILES, *LANGUAGE.glob("*/tools.yaml")]:
        assert YamlFile.parse(path, path.read_text("utf-8")).data


def test_every_symbol_that_is_used_is_defined_and_the_reverse(tools):
    defined = {rule.symbol for tool in tools for _, rule in tool.grammar.patterns}
    defined |= {rule.symbol for _, rule in grammar("periods").patterns}
    used = {f"<{name}>" for path in FILES for name in re.findall(r"<(?:\w+:)?(\w+)>", path.read_text("utf-8"))}
    assert used - defined <= {f"<{name}>" for name in FROM_CODE}
    assert defined - used == {"<question>", "<filler>", "<margin>", "<mention>", "<no_date>"}


def test_the_quick_vocabulary_knows_every_listed_phrase(tools):
    for tool in tools:
        for phrase in (
            "".join(f" {w} " if w.isascii() else w for w in p)
            for p, r in tool.grammar.patterns
            if isinstance(p[0], str)
        ):
            assert not [*tool.vocabulary.strangers(phrase, tokenize(phrase))], (tool.name, phrase)


def test_every_rule_gives_its_action_the_arguments_that_it_needs(tools):
    context = SimpleNamespace(settings={"holidays": {}})
    for tool in tools:
        actions = tool.actions(Question("", datetime(2026, 1, 1)), context)
        for pattern, rule in tool.grammar.patterns:
            if rule.action:
                parameters = inspect.signature(getattr(actions, rule.action)).parameters.values()
                needed = {parameter.name for parameter in parameters if parameter.default is parameter.empty}
                assert all(needed <= names for names in argument_sets(pattern)), (tool.name, rule)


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
    sums = Grammar([{"words": {"filler": ["um"], "margin": ["so"]}, "rules": rules}])
    tokens = tokenize(text)
    numbers = [Terminal("number", token.start, token.end, int(token.text)) for token in tokens if token.text.isdigit()]
    assert {parse.value for parse in Chart(sums, tokens, numbers, Subtracting("en")).whole()} == readings
