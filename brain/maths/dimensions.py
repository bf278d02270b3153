"""Checking that an equation's dimensions agree."""

from collections.abc import Mapping
from fractions import Fraction

from brain.core.errors import suggestion
from brain.maths.evaluation import FUNCTIONS, OF_PLAIN_NUMBERS, OPERATORS, UNDEFINED, Functions, function_of
from brain.maths.expressions import Apply, ExpressionError, Node, names
from brain.maths.typesetting import as_text
from brain.maths.units import Dimension, describe, multiply


def check_functions(node: Node, extra: Functions) -> bool:
    """Refuse a call of anything unknown. Returns whether one of `extra`, whose dimensions we cannot know, is called."""
    if not isinstance(node, Apply):
        return False
    if node.operator not in {**OPERATORS, **FUNCTIONS, **extra}:
        known = [*FUNCTIONS, *extra]
        raise ExpressionError(
            f"no function `{node.operator}`; expected one of {', '.join(known)}{suggestion(node.operator, known)}"
        )
    if node.operator in FUNCTIONS and len(node.operands) != 1:
        raise ExpressionError(f"`{node.operator}` takes one argument")
    below = [check_functions(operand, extra) for operand in node.operands]
    return node.operator in extra or any(below)


def dimension_of(node: Node, known: Mapping[str, Dimension]) -> Dimension:
    if not isinstance(node, Apply):
        return known.get(node, ()) if isinstance(node, str) else ()
    dimensions = [dimension_of(operand, known) for operand in node.operands]
    match node.operator:
        case "*" | "/":
            return multiply(dimensions[0], dimensions[1], 1 if node.operator == "*" else -1)
        case "sqrt":
            return multiply((), dimensions[0], 0.5)
        case "count":
            return ()
        case "^":
            _expect((), node.operands[1], dimensions[1], "an exponent")
            return dimensions[0] and multiply((), dimensions[0], _fixed_exponent(node))
        case name if name in OF_PLAIN_NUMBERS:
            _expect((), node.operands[0], dimensions[0], f"the argument of {name}")
            return ()
    if node.operands[0] == Fraction(0):  # zero has any dimension
        return dimensions[-1]
    if node.operands[-1] != Fraction(0):
        _expect(dimensions[0], node.operands[-1], dimensions[-1], f"`{as_text(node.operands[0])}`")
    return dimensions[0]


def _expect(expected: Dimension, node: Node, actual: Dimension, like: str) -> None:
    if actual != expected:
        raise ExpressionError(
            f"`{as_text(node)}` is {describe(actual)}, but expected {describe(expected)}, like {like}; "
            f"it lacks a factor of {describe(multiply(expected, actual, -1))}"
        )


def _fixed_exponent(power: Apply) -> float:
    if any(names(power.operands[1])):
        raise ExpressionError(f"in `{as_text(power)}`, a base with a dimension needs a number as its exponent")
    try:
        return function_of(power.operands[1], {})({})
    except UNDEFINED:
        raise ExpressionError(f"the exponent in `{as_text(power)}` has no value") from None
