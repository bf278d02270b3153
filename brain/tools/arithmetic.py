"""Exact arithmetic."""

import operator
from collections.abc import Callable
from fractions import Fraction
from functools import cache

from brain import Candidate, Context, Question, Tool, hookimpl
from brain.core.answer import quantity
from brain.language.lexicon import say, words
from brain.language.tokens import Phrases
from brain.maths.expressions import Apply, ExpressionError, Node, parse

MOST_BITS = 1000


class Arithmetic(Tool):
    name = "arithmetic"

    def answer(self, question: Question, context: Context) -> Candidate | None:
        if not (written := _written(question)):
            return None
        try:
            tree = parse(written)
            if not isinstance(tree, Apply):
                return None
            result = _evaluate(tree)
            number = int(result) if result.denominator == 1 else float(result)
        except (ExpressionError, TypeError):
            return None
        except (ZeroDivisionError, OverflowError) as error:
            reason = "tools.by_zero" if isinstance(error, ZeroDivisionError) else "tools.too_large"
            return Candidate(say(question.language, reason), 0.99, status="clarify")
        return Candidate(f"{written} = {number}", 0.99, value=quantity(number), route="intuition")


def _written(question: Question) -> str | None:
    """The question in the expression grammar, unless it has a word that is not arithmetic."""
    if not question.spans or any(span.kind != "number" for span in question.spans):
        return None
    pieces = {span.start: (span.end, _literal(span.readings[0].number)) for span in question.spans}
    pieces = {match.start: (match.end, match.meanings[0]) for match in _vocabulary().longest(question.tokens)} | pieces
    written, end = [], 0
    for token in question.tokens:
        if token.start in pieces and token.start >= end:
            end, piece = pieces[token.start]
            written.append(piece)
        elif token.start >= end and token.text not in "=?。,:.":
            return None
    return " ".join(filter(None, written))


def _literal(number: Fraction) -> str:
    return (
        str(number)
        if number.denominator == 1
        else str(float(number))
        if Fraction(str(float(number))) == number
        else f"({number})"
    )


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    if max(base.numerator.bit_length(), base.denominator.bit_length()) * abs(exponent) > 2 * MOST_BITS:
        raise OverflowError
    return Fraction(base**exponent)


_OPERATIONS: dict[str, Callable[..., Fraction]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": _power,
    "neg": operator.neg,
}


def _evaluate(node: Node) -> Fraction:
    if not isinstance(node, Apply):
        return Fraction(node)
    result = _OPERATIONS[node.operator](*map(_evaluate, node.operands))
    if abs(result) > 2**MOST_BITS:
        raise OverflowError
    return result


@cache
def _vocabulary() -> Phrases[str]:
    return Phrases([*words("tools", "operators").items(), *((word, "") for word in words("tools", "filler"))])


@hookimpl
def brain_tools() -> list[Tool]:
    return [Arithmetic()]
