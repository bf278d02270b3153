"""Turning an expression into a function of its quantities' values."""

import math
import operator
from collections.abc import Callable, Mapping
from typing import Any

from brain.maths.expressions import Apply, Node, names

Values = Mapping[str, Any]
Function = Callable[[Values], float]
Functions = Mapping[str, Callable[..., Any]]

OPERATORS: Functions = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": math.pow,
    "neg": operator.neg,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
    "=": lambda left, right: math.isclose(left, right, rel_tol=1e-6),
}
OF_PLAIN_NUMBERS: Functions = {
    "ln": math.log,
    **{name: getattr(math, name) for name in ("exp", "log10", "log2", "sin", "cos", "tan", "asin", "acos", "atan")},
}
FUNCTIONS: Functions = {**OF_PLAIN_NUMBERS, "sqrt": math.sqrt, "abs": abs, "sum": sum, "count": len}
UNDEFINED = (ArithmeticError, ValueError)  # what evaluation raises outside an expression's domain


def function_of(node: Node, extra: Functions) -> Function:
    if isinstance(node, str):
        return (lambda _: math.pi) if node == "pi" else operator.itemgetter(node)
    if not isinstance(node, Apply):
        number = float(node)
        return lambda _: number
    operands = [function_of(operand, extra) for operand in node.operands]
    if node.operator == "sum":
        return _summed(operands[0], set(names(node)) - {"pi"})
    operation = {**OPERATORS, **FUNCTIONS, **extra}[node.operator]
    if len(operands) == 2:
        left, right = operands
        return lambda values: operation(left(values), right(values))
    return lambda values: operation(*(operand(values) for operand in operands))


def _summed(term: Function, used: set[str]) -> Function:
    """The term once for each member of the lists in it."""

    def total(values: Values) -> float:
        lists = {name: values[name] for name in used if isinstance(values[name], tuple)}
        members = zip(*lists.values(), strict=True)
        return math.fsum(term({**values, **dict(zip(lists, member, strict=True))}) for member in members)

    return total
