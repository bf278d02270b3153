"""The `tool` decorator, which makes a tool of a user's function."""

import inspect
import re
from collections.abc import Callable, Iterator, Sequence
from datetime import date, datetime
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, get_args, get_origin, get_type_hints

from brain.core.answer import Candidate
from brain.core.column import Tool
from brain.core.context import Context
from brain.core.errors import BrainError, suggestion
from brain.core.question import Question
from brain.hookspecs import hookimpl
from brain.language.chart import Impossible, Parse, Terminal
from brain.language.dates import numbers
from brain.language.festivals import Festivals
from brain.language.folding import fold
from brain.language.grammar import Grammar, files
from brain.language.lexicon import lexicon
from brain.language.tokens import tokenize
from brain.maths.echo import figure
from brain.maths.units import unit
from brain.tools._base import GrammarTool, amount, reply, verdict

F = TypeVar("F", bound=Callable[..., Any])
LONGEST_TEXT = 20  # tokens in one `str` argument
NUMBERS = (int, float, Fraction, Decimal)
_SLOT = re.compile(r"<(\w+)>")
_GROUP = re.compile(r"[(\[][^()\[\]]*[)\]]")


def tool(*patterns: str) -> Callable[[F], F]:
    """Answer the questions that match a pattern by calling this function, which stays as it is.

    In a pattern `<name>` is a parameter, `(a|b)` a choice and `[a]` optional. See docs/tools.md.
    """
    if not patterns or not all(isinstance(pattern, str) and pattern.strip() for pattern in patterns):
        raise BrainError('a tool needs the questions that it answers, as in @tool("shipping for <weight>")')

    def register(function: F) -> F:
        made = FunctionTool(function, patterns)

        def brain_tools() -> list[Tool]:
            return [made]

        # The plugin is the function's module, so that is where pluggy looks for the hook.
        module = inspect.unwrap(function).__globals__
        module[f"brain_tools_{made.name}"] = hookimpl(specname="brain_tools")(brain_tools)
        return function

    return register


class Kind(NamedTuple):
    """A parameter's or result's type, and its unit if it is `Annotated[float, "kg"]`."""

    type: Any
    unit: str = ""

    @classmethod
    def of(cls, hint: Any) -> "Kind":
        if get_origin(hint) is not Annotated:
            return cls(hint)
        plain, name, *_ = get_args(hint)
        return cls(plain, unit(name).name)


class FunctionTool(GrammarTool):
    def __init__(self, function: Callable[..., Any], patterns: Sequence[str]) -> None:
        self.name = function.__name__
        self.function = function
        self.kinds = {name: Kind.of(hint) for name, hint in get_type_hints(function, include_extras=True).items()}
        self._patterns = [self._checked(pattern) for pattern in patterns]
        self._needed = [{token.text for token in tokenize(fold(_fixed_words(pattern)))} for pattern in patterns]

    @cached_property
    def grammar(self) -> Grammar:
        choices = {
            f"slot_{name}": {choice: [choice] for choice in get_args(kind.type)}
            for name, kind in self.kinds.items()
            if get_origin(kind.type) is Literal
        }
        dates = ("dates", "tools/festivals") if Kind(date) in self.kinds.values() else ()
        own = {"words": choices, "rules": {"question.called": "\n".join(self._patterns)}}
        return Grammar([*files("tools/margins", *dates), own])

    def wants(self, question: Question, context: Context) -> bool:
        if len(question.tokens) > self.most_tokens:
            return False
        present = {token.text for token in question.tokens}
        return any(needed <= present for needed in self._needed)

    def actions(self, question: Question, context: Context) -> "Calling":
        return Calling(question.now, question.language)

    def terminals(self, question: Question) -> Iterator[Terminal]:
        yield from numbers(question.folded, question.tokens) if Kind(date) in self.kinds.values() else ()
        for name, kind in self.kinds.items():
            if kind.type in NUMBERS:
                yield from _amounts(f"slot_{name}", kind, question)
            elif kind.type is str and name != "return":
                yield from _texts(f"slot_{name}", question)

    def carried_out(self, parses: list[Parse], question: Question) -> Iterator[Parse]:
        for parse in parses:
            try:
                result = parse.value if isinstance(parse.value, Impossible) else self.function(**parse.value)
            except ValueError as reason:
                result = Impossible(str(reason))
            if result is not None:
                yield parse._replace(
                    value=result if isinstance(result, Impossible) else self._reply(result, parse, question)
                )

    def _reply(self, result: Any, parse: Parse, question: Question) -> Candidate:
        if isinstance(result, Candidate):
            return result
        steps = [f"{self.name}({', '.join(f'{name}={value}' for name, value in parse.value.items())})"]
        if isinstance(result, bool):
            return reply(lexicon("tools", question.language)["verdicts"][result], verdict(result), steps=steps)
        if isinstance(result, date):
            key = "datetime" if isinstance(result, datetime) else "date"
            return reply(result.isoformat(), {"kind": "date", key: result.isoformat()}, steps=steps)
        if not isinstance(result, NUMBERS):
            return reply(str(result), steps=steps)
        number = Fraction(result) if isinstance(result, Decimal) else result
        measure = unit(name) if (name := self.kinds.get("return", Kind(float)).unit) else None
        text = f"{figure(number)} {measure.symbol}" if measure else figure(number)
        return reply(text, amount(number, name if measure and measure.is_standard else None), steps=steps)

    def _checked(self, pattern: str) -> str:
        """The pattern with each parameter's symbol, if the function can be called from it."""
        parameters, slots = inspect.signature(self.function).parameters, _SLOT.findall(pattern)
        where = f"@tool({pattern!r}) on {self.name}"
        if pattern.count("(") != pattern.count(")") or pattern.count("[") != pattern.count("]"):
            raise BrainError(f"{where}: a bracket is not closed")
        for name in slots:
            if name not in parameters:
                raise BrainError(f"{where}: no parameter `{name}`{suggestion(name, parameters)}")
            kind = self.kinds.get(name, Kind(None))
            if kind.type not in (*NUMBERS, str, date) and get_origin(kind.type) is not Literal:
                raise BrainError(f"{where}: annotate `{name}` as int, float, Fraction, Decimal, str, date or a Literal")
        for name, parameter in parameters.items():
            if parameter.default is parameter.empty and name not in slots:
                raise BrainError(f"{where}: the pattern needs <{name}>, or `{name}` a default")
        return _SLOT.sub(
            lambda slot: f"<{slot[1]}:{'day' if self.kinds[slot[1]].type is date else 'slot_' + slot[1]}>", pattern
        )


def _fixed_words(pattern: str) -> str:
    """What every question that matches the pattern must contain."""
    while _GROUP.search(pattern):
        pattern = _GROUP.sub(" ", pattern)
    return "" if "|" in pattern else _SLOT.sub(" ", pattern)


class Calling(Festivals):
    def called(self, /, **arguments: Any) -> dict[str, Any]:
        return arguments


def _amounts(symbol: str, kind: Kind, question: Question) -> Iterator[Terminal]:
    """Quantities in the parameter's unit. Without one, plain numbers, whose unit the pattern may spell out."""
    found: list[tuple[int, int, Fraction | float]] = []
    for span in question.spans:
        if kind.unit and span.kind == "quantity":
            wanted = unit(kind.unit)
            given = ((number, unit(name)) for number, name in span.readings if name)
            sizes = (
                wanted.from_si(have.to_si(float(n)))
                for n, have in given
                if have.dimension == wanted.dimension and have.kind == wanted.kind
            )
            found += [(span.start, span.end, float(f"{size:.14g}")) for size in sizes][:1]
        elif not kind.unit and span.kind == "number":
            found.append((span.start, span.end, span.readings[0].number))
    if not kind.unit:
        found += [
            (start, end, n) for name, start, end, n, _ in numbers(question.folded, question.tokens) if name == "number"
        ]
    for start, end, number in found:
        if kind.type is not int or number % 1 == 0:
            exact = Fraction(str(number))
            value = Decimal(exact.numerator) / exact.denominator if kind.type is Decimal else kind.type(exact)
            yield Terminal(symbol, start, end, value)


def _texts(symbol: str, question: Question) -> Iterator[Terminal]:
    """Every run of tokens, as it was typed. It costs more than a margin, so "please" and "?" stay outside it."""
    for at, first in enumerate(question.tokens):
        for length, last in enumerate(question.tokens[at : at + LONGEST_TEXT], 1):
            yield Terminal(symbol, first.start, last.end, question.text[first.start : last.end], cost=2 * length)
