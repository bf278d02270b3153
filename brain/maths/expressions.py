"""The grammar of equations and arithmetic. Text becomes mathematics here and nowhere else: nothing is ever `eval`ed."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any

from brain.core.errors import BrainError

MOST_NESTING = 60
GRAMMAR = r"""
    ?start: sum | sum RELATION sum -> infix
    ?sum: product | sum (PLUS | MINUS) product -> infix
    ?product: signed | product (TIMES | OVER) signed -> infix
    ?signed: power | MINUS signed -> negate | PLUS signed -> affirm
    ?power: atom | atom POWER signed -> infix
    ?atom: NUMBER -> number | NAME -> name | NAME "(" sum ("," sum)* ")" -> call | "(" sum ")"
    RELATION: "<=" | ">=" | "=" | "<" | ">"
    PLUS: "+"
    MINUS: "-"
    TIMES: "*"
    OVER: "/"
    POWER: "**" | "^"
    NUMBER: /(\d+\.?\d*|\.\d+)([eE][-+]?\d{1,3})?/
    NAME: /[^\W\d]\w*(\.[^\W\d]\w*)?/
    %ignore /\s+/
"""


class ExpressionError(BrainError):
    pass


@dataclass(frozen=True)
class Apply:
    """An operator or function with its operands. Unary minus is `neg`."""

    operator: str
    operands: tuple["Node", ...]


Node = Apply | Fraction | str  # a string is a name


def apply(operator: str, *operands: Node) -> Apply:
    return Apply(operator, operands)


@lru_cache(maxsize=4096)  # a reload reads the same equations again
def parse(text: str) -> Node:
    from lark import UnexpectedInput

    try:
        tree: Node = _parser().parse(text)
    except UnexpectedInput as error:
        at = text[max(0, error.pos_in_stream or 0) :][:20]
        raise ExpressionError(f"cannot read `{at}`: expected numbers, names, + - * / ^ and brackets") from None
    level = [tree]
    for _ in range(MOST_NESTING):
        level = [operand for node in level if isinstance(node, Apply) for operand in node.operands]
    if level:
        raise ExpressionError(f"nested more than {MOST_NESTING} deep")
    return tree


def names(node: Node) -> Iterator[str]:
    """Every name, as often as it occurs."""
    if isinstance(node, str):
        yield node
    elif isinstance(node, Apply):
        for operand in node.operands:
            yield from names(operand)


def substitute(node: Node, replacements: dict[str, Node]) -> Node:
    if isinstance(node, Apply):
        return Apply(node.operator, tuple(substitute(operand, replacements) for operand in node.operands))
    return replacements.get(node, node) if isinstance(node, str) else node


class _Builder:
    """Lark calls the method named after each rule with the rule's children."""

    def infix(self, children: list[Any]) -> Node:
        return apply(str(children[1]).replace("**", "^"), children[0], children[2])

    def negate(self, children: list[Any]) -> Node:
        return apply("neg", children[1])

    def affirm(self, children: list[Node]) -> Node:
        return children[1]

    def number(self, children: list[Any]) -> Node:
        return Fraction(str(children[0]))

    def name(self, children: list[Any]) -> Node:
        return str(children[0])

    def call(self, children: list[Any]) -> Node:
        return apply(str(children[0]), *children[1:])


@cache
def _parser() -> Any:
    from lark import Lark

    return Lark(GRAMMAR, parser="lalr", transformer=_Builder())
