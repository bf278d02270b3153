"""Wording sympy's results."""

import re
from fractions import Fraction
from typing import Any

import sympy

from brain.core.answer import Candidate
from brain.language.chart import Actions, Impossible, Unlisted
from brain.maths.echo import equals
from brain.maths.expressions import Node, names
from brain.maths.symbolic import to_sympy
from brain.tools._base import amount, reply

LONGEST_RESULT = 4000  # characters
_SPELLINGS = {"**": "^", "*": "·", "log": "ln", "sqrt": "√", "pi": "π", "oo": "∞", "I": "i", "E": "e", "Abs": "abs"}
_SPELT = re.compile(r"\*\*?|\b(?:log|sqrt|pi|oo|I|E|Abs)\b")
_SHORT_ROOT = re.compile(r"√\((\w+)\)")


class Wording(Actions):
    def say(self, message: str, /, **values: Any) -> str:
        return super().say(message if "." in message else f"tools/algebra.{message}", **values)

    def real(self, node: Node) -> Any:
        """The expression in real variables, so that √x² is |x|."""
        reals = {name: symbol(name) for name in names(node) if to_sympy(name).is_Symbol}
        return self.defined(to_sympy(node, reals))

    def defined(self, expression: Any) -> Any:
        if expression.has(sympy.zoo, sympy.nan):
            raise Impossible(self.say("undefined"))
        return expression

    def shown(self, expression: Any) -> str:
        text = str(expression.tolist() if expression.is_Matrix else expression)
        if len(text) > LONGEST_RESULT:
            raise Impossible(self.say("too_long"))
        return _SHORT_ROOT.sub(r"√\1", _SPELT.sub(lambda found: _SPELLINGS[found[0]], text))

    def with_figures(self, expression: Any) -> str:
        """√2 ≈ 1.41421356237"""
        number = as_number(expression)
        if number is None or expression.is_Integer or expression.is_Float:
            return self.shown(expression)
        exact = Fraction(expression.p, expression.q) if expression.is_Rational else number
        return f"{self.shown(expression)} {equals(exact)}"

    def result(self, asked: str, expression: Any, *, suffix: str = "", checks: tuple[str, ...] = ()) -> Candidate:
        """`asked` says how the question was read. A result that is a real number is a quantity, with its exact form."""
        text = f"{asked} = {self.with_figures(expression)}{suffix}"
        value = {"kind": "expression", "expression": str(expression), "latex": sympy.latex(expression)}
        if (number := as_number(expression)) is not None:
            value |= amount(int(expression) if expression.is_Integer else number)
        return reply(text, value, steps=[self.say("read_as", asked=asked), *checks], latex=[value["latex"]])

    def unsolved(self) -> Unlisted:
        return Unlisted(self.say("unsolved"))


def symbol(name: str) -> Any:
    return sympy.Symbol(name, real=True)


def as_number(expression: Any) -> float | None:
    if not (getattr(expression, "is_number", False) and expression.is_finite is not False):
        return None
    number = expression.evalf(20, chop=1e-300)
    return float(number) if number.is_real and number.is_Number and abs(number) < 1e300 else None


def vanishes(expression: Any) -> bool:
    """Whether it is zero: as a number, or at some arbitrary values of its variables."""
    free = sorted(expression.free_symbols, key=str)
    for trial in (7, 19, 41) if free else (0,):
        point = {name: sympy.Rational(trial + 13 * at, 53) for at, name in enumerate(free)}
        size = abs(expression.evalf(30, subs=point))
        if not (size.is_Number and size.is_finite and size < 1e-15):
            return False
    return True
