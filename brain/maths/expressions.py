"""The grammar of equations and arithmetic. Text becomes mathematics here and nowhere else: nothing is ever `eval`ed."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from brain.core.errors import BrainError
from brain.language.numerals import MOST_DIGITS

MOST_NESTING = 60
RELATIONS = ("<=", ">=", "=", "<", ">")
_NUMBER = r"(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d{1,3})?"
_NAME = r"[^\W\d]\w*(?:\.[^\W\d]\w*)?"
_TOKEN = re.compile(rf"(?P<number>{_NUMBER})|(?P<name>{_NAME})|\*\*|[<>]=|\S|\Z")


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
    try:
        tree = _Parser(text).whole()
    except RecursionError:
        raise ExpressionError(f"nested more than {MOST_NESTING} deep") from None
    level, depth = [tree], 0
    while level := [operand for node in level if isinstance(node, Apply) for operand in node.operands]:
        depth += 1
    if depth >= MOST_NESTING:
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


class _Parser:
    """Recursive descent, with a method for each rule. A parser generator would add a tenth to a cold start."""

    def __init__(self, text: str) -> None:
        self._tokens = _TOKEN.finditer(text)
        self._last = self._next = next(self._tokens)

    def whole(self) -> Node:
        node = self._sum()
        if sign := self._take(*RELATIONS):
            node = apply(sign, node, self._sum())
        if self._next[0]:
            raise self._fault()
        return node

    def _sum(self) -> Node:
        node = self._product()
        while sign := self._take("+", "-"):
            node = apply(sign, node, self._product())
        return node

    def _product(self) -> Node:
        node = self._signed()
        while sign := self._take("*", "/"):
            node = apply(sign, node, self._signed())
        return node

    def _signed(self) -> Node:
        if sign := self._take("+", "-"):
            return apply("neg", self._signed()) if sign == "-" else self._signed()
        node = self._atom()
        return apply("^", node, self._signed()) if self._take("**", "^") else node

    def _atom(self) -> Node:
        if self._take("("):
            return self._closed(self._sum())
        if not (kind := self._next.lastgroup):
            raise self._fault()
        word = self._take(self._next[0])
        if kind == "number":
            if len(word) > MOST_DIGITS or math.isinf(float(word)):
                raise ExpressionError(f"the number `{word[:20]}` is too large or too long")
            return Fraction(word)
        if not self._take("("):
            return word
        operands = [self._sum()]
        while self._take(","):
            operands.append(self._sum())
        return self._closed(apply(word, *operands))

    def _closed(self, node: Node) -> Node:
        if not self._take(")"):
            raise self._fault()
        return node

    def _take(self, *wanted: str) -> str:
        if self._next[0] not in wanted:
            return ""
        self._last, self._next = self._next, next(self._tokens)
        return self._last[0]

    def _fault(self) -> ExpressionError:
        """At the token that does not fit or, if the text ends too soon, at the last."""
        token = self._next if self._next[0] else self._last
        rest = token.string[token.start() :][:20]
        return ExpressionError(f"cannot read `{rest}`: expected numbers, names, + - * / ^ and brackets")
