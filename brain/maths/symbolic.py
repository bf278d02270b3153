"""Crossing between our expressions and sympy's, by building objects: `sympify` would call `eval` on the text."""

import operator
from collections.abc import Callable
from fractions import Fraction
from functools import reduce
from typing import Any

import sympy

from brain.maths.expressions import Apply, ExpressionError, Node, apply

_CONSTANTS = {"pi": sympy.pi, "E": sympy.E, "I": sympy.I, "oo": sympy.oo}
_OPERATIONS: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": operator.pow,
    "neg": operator.neg,
    "ln": sympy.log,
    "abs": sympy.Abs,
    "log10": lambda x: sympy.log(x, 10),
    "log2": lambda x: sympy.log(x, 2),
    **{
        name: getattr(sympy, name)
        for name in ("sqrt", "exp", "log", "Abs", "sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh")
    },
}


def to_sympy(node: Node) -> Any:
    if isinstance(node, Apply):
        if node.operator not in _OPERATIONS:
            raise ExpressionError(f"no function `{node.operator}`")
        return _OPERATIONS[node.operator](*map(to_sympy, node.operands))
    if isinstance(node, str):
        return _CONSTANTS.get(node, sympy.Symbol(node))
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
