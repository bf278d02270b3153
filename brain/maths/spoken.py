"""Mathematics as people type or say it, made into expression trees. The patterns are in tools/expressions.yaml.

Besides the operators of expressions.py a tree has `()` for typed brackets, `said` for the brackets that words imply,
and `next` for a product with no sign, so that it can be written back as it was read.
"""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import accumulate

from brain.core.question import Question, Token
from brain.language.chart import Actions, Assumed, Impossible, Terminal
from brain.language.lexicon import lexicon
from brain.language.numerals import exponent, read_numeral
from brain.maths.expressions import MOST_NESTING, Apply, Node, apply, names

MOST_TOKENS = 400  # which also bounds the depth of a tree
CIRCULAR = ("sin", "cos", "tan", "cot", "sec", "csc")
ONE, HALF = Fraction(1), Fraction(1, 2)
_SUPERSCRIPT = re.compile("[⁻⁺]?[⁰¹²³⁴⁵⁶⁷⁸⁹]{1,9}")
_SCALED = re.compile(r"(?<=\d) ?[×xX*·^\\⁻⁺⁰¹²³⁴⁵⁶⁷⁸⁹]")
_GROUP = re.compile(r"(?<![0-9.])[1-9][0-9]*(?:\.[0-9]+)?")
_PADDED = re.compile(r"0\d")
_LOOSE = (*CIRCULAR, "ln", "lg", "log", "exp", "asin", "acos", "atan", "sinh", "cosh", "tanh")
_SIGNATURES = {"C": (2,), "P": (2,), "log": (1, 2), "round": (1, 2), "mod": (2,), "^": (2,), "gcd": range(2, 99)}
_SIGNATURES["lcm"] = _SIGNATURES["gcd"]


def is_too_involved(tokens: Sequence[Token]) -> bool:
    depths = accumulate((token.text in "([{") - (token.text in ")]}") for token in tokens)
    return len(tokens) > MOST_TOKENS or (len(tokens) > MOST_NESTING and max(depths) > MOST_NESTING)


def literals(question: Question, tokens: Sequence[Token]) -> Iterator[Terminal]:
    """The numbers and superscripts of a question."""
    folded = question.folded
    chinese = lexicon("numerals", "zh")
    end = 0
    for token in tokens:
        if token.start < end or _PADDED.match(token.text) or not (numeral := read_numeral(folded, token.start)):
            continue
        start = token.start
        if scaled := _SCALED.search(folded, start, numeral.end):
            # 2×10^3 is left to the rules, but after a division it may also be meant as one number.
            if folded[:start].rstrip().endswith(("/", "÷", chinese["divided_by"])):
                yield Terminal("number", start, numeral.end, numeral.number)
            numeral = read_numeral(folded[: scaled.start()], start) or numeral
        number, end = numeral
        if folded.startswith(chinese["percent"], start):
            yield Terminal("percentage", start, end, apply("%", number * 100))
        else:
            symbol = "ratio" if chinese["fraction"] in folded[start:end] else "number"
            yield Terminal(symbol, start, end, number, cost=4 * question.text.count("，", start, end))
        if "," in folded[start:end]:  # gcd(100,250)
            groups = _GROUP.finditer(folded, start, end)
            yield from (Terminal("number", *group.span(), Fraction(group[0]), cost=1) for group in groups)
    for match in _SUPERSCRIPT.finditer(folded):
        yield Terminal("superscript", *match.span(), Fraction(exponent(match[0])))


def is_a(node: Node, *operators: str) -> bool:
    return isinstance(node, Apply) and node.operator in operators


def operand(node: Node, at: int = 0) -> Node:
    return node.operands[at] if isinstance(node, Apply) else node


def is_percentage(node: Node) -> bool:
    """Whether it is made of percentages alone."""
    if isinstance(node, Apply) and node.operator in ("+", "-", "neg", "()"):
        return all(map(is_percentage, node.operands))
    return is_a(node, "%")


def _node(value: Node | int) -> Node:
    return Fraction(value) if isinstance(value, int) else value


def _first(node: Node) -> Node:
    """What stands first when it is written."""
    while is_a(node, "^", "!", "%", "°", "next", "said", "*", "/"):
        node = operand(operand(node)) if is_a(node, "said") else operand(node)
    return node


def _last(node: Node) -> Node:
    while is_a(node, "*", "/", "÷", "next", "neg"):
        node = operand(node, -1)
    return node


def _is_loose(node: Node) -> bool:
    """A function with no brackets, such as sin 2x, which takes all the plain factors after it."""
    return is_a(node, *_LOOSE) and not is_a(operand(node), "()")


class Expressions(Actions):
    """The actions of tools/expressions.yaml."""

    log_base: Node = Fraction(10)  # of a `log` that names none

    # Numbers

    def negative(self, number: Node) -> Node:
        return -number if isinstance(number, Fraction) else apply("neg", number)

    def slashed(self, top: Fraction, bottom: Fraction) -> Node | None:
        return apply("/", top, bottom) if top.denominator == bottom.denominator == 1 else None

    def parts(self, part: int, number: Fraction = ONE) -> Node:
        return number / part

    def vulgar(self, vulgar: str, number: Fraction = Fraction(0)) -> Node:
        return number + Fraction(vulgar)

    def mixed(self, number: Fraction, rest: Node = HALF) -> Node | None:
        return apply("said", apply("+", number, rest)) if number.denominator == 1 else None

    def mixed_figures(self, number: Fraction, top: Fraction, bottom: Fraction) -> Node | None:
        return self.mixed(number, apply("/", top, bottom)) if top < bottom and self.slashed(top, bottom) else None

    def places(self, number: Fraction, place: int, whole: Fraction = Fraction(0)) -> Node:
        """Two and a half million."""
        return (whole + number) * place

    def scaled(self, number: Fraction, scale: int | str) -> Node:
        return number * Fraction(scale)

    def percent(self, number: Node) -> Node:
        return apply("%", number)

    def tenths(self, number: Fraction = Fraction(0), rest: Fraction = Fraction(0)) -> Node | None:
        return apply("%", number * 10 + rest) if rest < 10 else None

    def tenths_and_a_half(self, number: Fraction = Fraction(0)) -> Node | None:
        return self.tenths(number, Fraction(5))

    def discount(self, number: Fraction = Fraction(5), rest: Fraction = Fraction(0)) -> Node | None:
        """8.5折, 八五折 and 85折 all leave 85%."""
        return self.tenths(number, rest) if number <= 10 else apply("%", number) if number < 100 and not rest else None

    # Operators

    def bracketed(self, inner: Node) -> Node:
        return apply("()", inner)

    def absolute(self, inner: Node) -> Node:
        return apply("abs", inner)

    def add(self, left: Node, sign: str, right: Node) -> Node | Assumed:
        if is_percentage(right) and not is_percentage(left):
            return Assumed(self.changed(left, sign, right), self.say("tools.relative"))
        return apply(sign, left, right)

    def multiply(self, left: Node, right: Node, sign: str = "*") -> Node | None:
        if sign == "/" and isinstance(right, Fraction) and is_a(left, "÷") and isinstance(operand(left, 1), Fraction):
            return apply("÷", operand(left), apply("/", operand(left, 1), right))  # 1/2 ÷ 1/4
        if sign == "/" and isinstance(left, Fraction) and is_a(right, "said") and isinstance(_first(right), Fraction):
            return None  # the words apply to the whole fraction: 2/3的平方
        return apply(sign, left, right)

    def divide_loosely(self, left: Node, right: Node) -> Assumed:
        return Assumed(apply("÷", left, right), self.say("tools.loose_division"))

    def divide_into(self, left: Fraction, right: Fraction) -> Node | None:
        return apply("÷", right, left) if left < right else None

    def modulo(self, left: Node, right: Node) -> Node:
        return apply("mod", left, right)

    def juxtapose(self, left: Node, right: Node) -> Node | None:
        last = _last(left)
        if isinstance(_first(right), Fraction) or is_a(_first(right), "neg") or is_a(last, "%"):
            return None
        closed = () if isinstance(operand(last), Fraction) else ("()",)  # log2(8) is not log 2 times 8
        if _is_loose(last) and not is_a(_first(right), *_LOOSE, *closed):
            return None
        if is_a(last, "^") and operand(last) == "E" and isinstance(right, str) and not any(names(operand(last, 1))):
            return None  # `exponential` reads e^2x
        return apply("next", left, right)

    def negate(self, inner: Node) -> Node | None:
        if is_a(inner, "said") and isinstance(_first(inner), Fraction) and not is_a(operand(inner), "+"):
            return None  # the words apply to the negative number: -5的绝对值
        return apply("neg", inner)

    def power(self, base: Node, exponent: Node) -> Node:
        return apply("^", base, exponent)

    def said_power(self, base: Node, exponent: Node | int) -> Node:
        return apply("said", apply("^", base, _node(exponent)))

    def exponential(self, base: Node, factor: Node, variable: Node) -> Node | None:
        plain = base == "E" and not any(names(factor))
        return apply("^", base, apply("next", factor, variable)) if plain else None

    def marked(self, inner: Node, mark: str) -> Node | None:
        return None if is_a(inner, mark) else apply(mark, inner)  # 5!! is not (5!)!

    def of(self, rate: Node, whole: Node) -> Node:
        return apply("said", apply("*", whole, rate))

    def rate_of(self, rate: Node | int, whole: Node) -> Node:
        return apply("*", _node(rate), whole)

    def changed(self, whole: Node, sign: str, rate: Node) -> Node:
        return apply("*", whole, apply(sign, ONE, rate))

    def combined(self, left: Node, right: Node, sign: str) -> Node:
        return apply("()", apply(sign, left, right))

    def combined_all(self, operands: tuple[Node, ...], sign: str) -> Node | None:
        if sign in ("gcd", "lcm"):
            return apply(sign, *operands)
        if sign == "squares":
            operands, sign = tuple(self.power(node, Fraction(2)) for node in operands), "+"
        if len(operands) > 2 and sign not in "+*":
            return None
        total, *rest = operands
        for node in rest:
            total = apply(sign, total, node)
        return apply("()", total)

    def pair(self, left: Node, right: Node) -> tuple[Node, ...]:
        return left, right

    def longer(self, operands: tuple[Node, ...], right: Node) -> tuple[Node, ...]:
        return *operands, right

    def onto(self, left: Node, right: Node, sign: str) -> Node:
        return apply(sign, left, right)

    # Functions

    def call(self, function: str, inner: Node) -> Node | Assumed | None:
        return self._function(function, apply("()", inner))

    def call_with(self, function: str, operands: tuple[Node, ...]) -> Node | None:
        return apply(function, *operands) if len(operands) in _SIGNATURES.get(function, ()) else None

    def loose_call(self, function: str, inner: Node) -> Node | Assumed | None:
        if function in ("sqrt", "cbrt"):
            fits = not is_a(inner, "next")  # √2x is √2 times x
        else:
            fits = function in _LOOSE and not (is_a(inner, "next") and is_a(_first(_last(inner)), *_LOOSE, "()"))
        return self._function(function, inner) if fits and not is_a(_first(inner), "()") else None

    def raised_call(self, function: str, exponent: Fraction, inner: Node) -> Node | None:
        """sin²x. With the power -1 it is the inverse function."""
        if function not in CIRCULAR:
            return None
        if exponent == -1:
            return apply(f"a{function}", inner) if f"a{function}" in _LOOSE else None
        return apply("^", apply(function, inner), exponent)

    def said_call(self, function: str, inner: Node) -> Node | Assumed | None:
        made = self._function(function, inner)
        if isinstance(made, Assumed):
            return made._replace(value=apply("said", made.value))
        return None if made is None else apply("said", made)

    def named_call(self, function: str, inner: Node) -> Node | Assumed | None:
        """A function that is named before its operand: the cube root of 8."""
        made = self._function(function, inner)
        return apply("()", made) if isinstance(made, Apply) and function in ("square", "cube", "reciprocal") else made

    def logarithm(self, base: Node, inner: Node) -> Node:
        return apply("log", inner, base)

    def nth_root(self, degree: Node | int, inner: Node) -> Node:
        return apply("root", inner, _node(degree))

    def counted(self, total: Node, chosen: Node, way: str = "C") -> Node:
        return apply(way, total, chosen)

    def _function(self, function: str, inner: Node) -> Node | Assumed | None:
        plain = operand(inner) if is_a(inner, "()") else inner
        if 1 not in _SIGNATURES.get(function, (1,)):
            return None
        if function in ("square", "cube"):
            return apply("^", inner, Fraction(2 if function == "square" else 3))
        if function == "reciprocal":
            return apply("/", ONE, inner)
        if function == "log":
            name = "lg" if self.log_base == 10 else "ln"
            return Assumed(apply(name, inner), self.say(f"tools.log_as_{name}"))
        if function in CIRCULAR and isinstance(plain, Fraction) and plain:
            if plain % 15 == 0:
                return Assumed(apply(function, apply("°", plain)), self.say("tools.in_degrees"))
            if plain > 7:
                raise Impossible(self.say("tools.which_angle", function=function, angle=f"{float(plain):g}"))
            return Assumed(apply(function, inner), self.say("tools.in_radians"))
        return apply(function, inner)
