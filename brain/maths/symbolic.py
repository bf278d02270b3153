"""Crossing between our expressions and sympy's, by building objects: `sympify` would call `eval` on the text."""

import operator
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import reduce
from typing import Any

import sympy

from brain.maths.exact import PLAIN
from brain.maths.expressions import Apply, ExpressionError, Node, apply

MOST_BITS = 1_000_000  # of a power of two numbers, which sympy would work out at once
_CONSTANTS = {"pi": sympy.pi, "E": sympy.E, "I": sympy.I, "oo": sympy.oo}
_SAME_NAME = "sqrt exp log Abs sin cos tan cot sec csc asin acos atan sinh cosh tanh floor"


def _power(base: Any, exponent: Any) -> Any:
    if base.is_Rational and exponent.is_Rational:
        if (max(abs(base.p), base.q).bit_length() - 1) * abs(exponent) > MOST_BITS:
            raise OverflowError("the power is too large")
        if base < 0 and exponent.q % 2:  # the real root, where sympy would take a complex one
            return sympy.real_root(base, exponent.q) ** exponent.p
    return base**exponent


_OPERATIONS: dict[str, Callable[..., Any]] = {
    **PLAIN,
    "+": operator.add,
    "-": operator.sub,
    "^": _power,
    "°": sympy.rad,
    "!": sympy.factorial,
    "ln": sympy.log,
    "abs": sympy.Abs,
    "ceil": sympy.ceiling,
    "cbrt": lambda x: _power(x, sympy.Rational(1, 3)),
    "root": lambda x, degree: _power(x, 1 / degree),
    "lg": lambda x: sympy.log(x, 10),
    "log10": lambda x: sympy.log(x, 10),
    "log2": lambda x: sympy.log(x, 2),
    **{name: getattr(sympy, name) for name in _SAME_NAME.split()},
}


def to_sympy(node: Node, values: Mapping[str, Any] | None = None) -> Any:
    """`values` stand in for names before anything can cancel, so that x/x at 0 is undefined."""
    if isinstance(node, Apply):
        if node.operator not in _OPERATIONS:
            raise ExpressionError(f"no function `{node.operator}`")
        return _OPERATIONS[node.operator](*(to_sympy(operand, values) for operand in node.operands))
    if isinstance(node, str):
        return values[node] if values and node in values else _CONSTANTS.get(node, sympy.Symbol(node))
    return sympy.Rational(node.numerator, node.denominator)


def from_sympy(expression: Any) -> Node:
    """The way back, for sums, products and powers."""
    if expression.is_Symbol:
        return str(expression)
    if expression.could_extract_minus_sign() and not expression.is_Add:
        return apply("neg", from_sympy(-expression))
    if expression.is_Integer:
        return Fraction(int(expression))
    if expression.is_Add:
        first, *rest = sorted(expression.as_ordered_terms(), key=lambda term: term.could_extract_minus_sign())
        return reduce(_plus, rest, from_sympy(first))
    top, bottom = sympy.fraction(expression)
    if bottom != 1:
        return apply("/", from_sympy(top), from_sympy(bottom))
    if expression.is_Mul:
        return reduce(lambda left, right: apply("*", left, right), map(from_sympy, expression.as_ordered_factors()))
    if expression.is_Pow:
        base = from_sympy(expression.base)
        return apply("sqrt", base) if expression.exp == sympy.S.Half else apply("^", base, from_sympy(expression.exp))
    raise ExpressionError(f"cannot write {expression} as a formula")


def _plus(total: Node, term: Any) -> Node:
    return (
        apply("-", total, from_sympy(-term)) if term.could_extract_minus_sign() else apply("+", total, from_sympy(term))
    )
