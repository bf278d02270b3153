"""The grammar files agree with one another and with the code that gives their rules meaning."""

import inspect
import random
import re
from collections import defaultdict
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from types import SimpleNamespace

import pytest

import brain.language
from brain.core.question import Question
from brain.core.yamlfile import YamlFile
from brain.language.chart import Actions, Chart, Terminal
from brain.language.grammar import Grammar, grammar
from brain.language.lexicon import lexicon
from brain.language.reading import read
from brain.language.tokens import tokenize

LANGUAGE = Path(brain.language.__file__).parent
FILES = [*LANGUAGE.glob("**/tools/*.yaml"), *LANGUAGE.glob("**/dates.yaml"), *LANGUAGE.glob("**/periods.yaml")]
NUMBERS = ["0", "1", "2", "3", "7", "12", "30", "45", "100", "2025", "9999", "123456789012"]
SAMPLES = {  # of each symbol that code supplies
    "number": [*NUMBERS, "0.5", "三", "1e300"],
    "whole": NUMBERS,
    "small": ["0", "1", "5", "12", "29", "31", "99"],
    "month_number": ["1", "2", "12"],
    "year_number": ["1000", "1900", "2025", "9999"],
    "digits2": ["05", "30", "99"],
    "digits4": ["0000", "2024", "9999"],
    "digits8": ["20240229", "20250231"],
    "ratio": ["三分之二"],
    "percentage": ["15%"],
    "superscript": ["²", "⁻¹"],
    "variable": ["x", "y"],
    "money": ["80元", "$5"],
    "thing": ["kettle"],
    "quantity": ["3kg", "0m", "-5℃", "2GB", "1e308km", "2年"],
    "unit": ["g", "ft", "K", "MB", "秒"],
    "list": ["1、2、2", "0、0", "-1、4"],
    "digits": ["101", "FF", "0"],
    "prefixed": ["0x1F", "0b12"],
    "letters": ["XIV", "IIII"],
}


@pytest.fixture(scope="module")
def tools(tools_only):
    return [*tools_only.assembly.tools, tools_only.assembly.lanes["algebra"].column]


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
    assert used - defined <= {f"<{name}>" for name in SAMPLES}
    assert defined - used == {"<question>", "<filler>", "<mention>", "<no_date>"}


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


def sentence(pattern, meanings, chance, depth=0):
    """Words that match a pattern, or a RecursionError if the rules that were drawn do not end."""
    if depth > 14:
        raise RecursionError
    for element in pattern:
        if isinstance(element, list):
            yield from sentence(chance.choice(element), meanings, chance, depth)
        elif not (symbol := re.fullmatch(r"<(?:\w+:)?(\w+)>", element)):
            yield element
        elif symbol[1] in ("sum", "subject", "tight", "signed", "product", "listed", "chain") and chance.random() < 0.7:
            yield chance.choice(["2", "0", "x" if "<formula>" in meanings else "7.5"])
        elif symbol[1] in SAMPLES and (f"<{symbol[1]}>" not in meanings or chance.random() < 0.7):
            yield chance.choice(SAMPLES[symbol[1]])
        else:
            yield from sentence(chance.choice(meanings.get(f"<{symbol[1]}>", [()])), meanings, chance, depth + 1)


def sentences(tool, count, seed):
    meanings, chance = defaultdict(list), random.Random(seed)
    for pattern, rule in tool.grammar.patterns:
        meanings[rule.symbol].append(pattern)
    while count:
        with suppress(RecursionError):
            words = [*sentence(("<question>",), meanings, chance)]
            yield "".join(f" {word} " if word[-1].isascii() and word[-1].isalnum() else word for word in words).strip()
            count -= 1


def test_no_sentence_of_a_grammar_makes_its_tool_fail(tools):
    context = SimpleNamespace(settings={"holidays": {}})
    for tool in tools:
        read_back = 0
        for text in sentences(tool, 120, seed=1):
            question = read(Question(text, datetime(2025, 9, 17, tzinfo=UTC)))
            if tool.name == "algebra":  # sympy may take any time, so it is only read
                read_back += tool.wants(question, context)
            else:
                read_back += tool.wants(question, context) and tool.answer(question, context) is not None
        assert read_back > 10, tool.name
