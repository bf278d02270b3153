"""Evaluating an expression in fractions, and in floats only from where a result is irrational."""

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from brain.maths.expressions import Apply, Node

Number = Fraction | float
MOST_BITS = 10_000  # of a numerator or denominator: about 3,000 digits
LARGEST_ANGLE = 1e6  # beyond it a float's last digits would decide the sine
NOISE = 1e-14  # what is left, relatively, when floats that should be equal are subtracted
CONSTANTS = {"pi": math.pi, "E": math.e}
PLAIN: dict[str, Callable[..., Any]] = {  # the operations that are the same on any kind of number
    "()": operator.pos,
    "said": operator.pos,
    "*": operator.mul,
    "next": operator.mul,
    "/": operator.truediv,
    "÷": operator.truediv,
    "neg": operator.neg,
    "%": lambda number: number / 100,
}


class Undefined(Exception):
    """The expression has no value. The argument names the reason, as a message of tools.yaml."""


def evaluate(node: Node) -> Number:
    try:
        result = _value(node)
    except ZeroDivisionError:
        raise Undefined("by_zero") from None
    except OverflowError:
        raise Undefined("too_large") from None
    except ValueError:  # from the math module
        raise Undefined("out_of_domain") from None
    if isinstance(result, float) and math.isclose(tidy := float(f"{result:.9e}"), result, rel_tol=NOISE / 10):
        return tidy  # tan 45° is 1, not 0.9999999999999999
    return result


def rounded(number: Number, places: int) -> Fraction:
    """Halves go away from zero, as taught at school; Python's `round` takes them to the even side."""
    scale = Fraction(10) ** places
    size = math.floor(abs(_settled(number)) * scale + Fraction(1, 2)) / scale
    return size if number >= 0 else -size


def magnitude(number: Number) -> int:
    """The power of ten of the first digit."""
    size = abs(Fraction(number))
    guess = len(str(size.numerator)) - len(str(size.denominator))
    return guess - (size < Fraction(10) ** guess) if size else 0


def root(number: Number, degree: Number) -> Number:
    return _power(number, 1 / degree)


def _value(node: Node) -> Number:
    if not isinstance(node, Apply):
        return CONSTANTS[node] if isinstance(node, str) else node
    if node.operator == "mod" and (remainder := _modular_power(*node.operands)) is not None:
        return remainder
    result = _OPERATIONS[node.operator](*[_value(operand) for operand in node.operands])
    if isinstance(result, float):
        if not math.isfinite(result):
            raise OverflowError
        return result
    if max(result.numerator.bit_length(), result.denominator.bit_length()) > MOST_BITS:
        raise OverflowError
    return Fraction(result)


def _modular_power(power: Node, divisor: Node) -> Fraction | None:
    """2^1000000 mod 7 has a small answer, although the power is too large to write."""
    while isinstance(power, Apply) and power.operator in ("()", "said"):
        power = power.operands[0]
    if not (isinstance(power, Apply) and power.operator == "^"):
        return None
    plain = [n for n in (*power.operands, divisor) if isinstance(n, Fraction) and n.denominator == 1 and n > 0]
    return Fraction(pow(int(plain[0]), int(plain[1]), int(plain[2]))) if len(plain) == 3 else None


def _settled(number: Number) -> Fraction:
    """A float without the noise in its last digits, so that √2 × √2 counts as whole."""
    return Fraction(f"{number:.14e}") if isinstance(number, float) else number


def _whole(number: Number) -> int:
    if (settled := _settled(number)).denominator != 1:
        raise Undefined("not_whole")
    return int(settled)


def _natural(number: Number) -> int:
    if number < 0 or _settled(number).denominator != 1:
        raise Undefined("not_natural")
    return _whole(number)


def _add(left: Number, right: Number) -> Number:
    total = left + right
    return 0.0 if isinstance(total, float) and abs(total) < NOISE * math.fabs(left) else total


def _power(base: Number, exponent: Number) -> Number:
    if base == 0 and exponent == 0:
        raise Undefined("zero_power")
    if base < 0:
        ratio = _settled(exponent)
        if ratio.denominator % 2 == 0:
            raise Undefined("not_real")
        return -_power(-base, exponent) if ratio.numerator % 2 else _power(-base, exponent)
    if isinstance(base, Fraction) and isinstance(exponent, Fraction):
        top, bottom = (_whole_root(part, exponent.denominator) for part in base.as_integer_ratio())
        if top is not None and bottom is not None:
            if (max(top, bottom).bit_length() - 1) * abs(exponent.numerator) <= MOST_BITS:
                return Fraction(top, bottom) ** exponent.numerator
            if max(top, bottom) > 2 * min(top, bottom):
                raise OverflowError
    # A float can hold 1.0001^100000, whose exact digits are too many. log1p keeps what float(base) would lose.
    near_one = isinstance(base, Fraction) and abs(base - 1) < Fraction(1, 1000)
    result = math.exp(math.log1p(base - 1) * exponent) if near_one else math.pow(base, exponent)
    if base and not result:
        raise OverflowError
    return result


def _whole_root(number: int, degree: int) -> int | None:
    if degree == 1 or number < 2:
        return number
    if degree > number.bit_length():
        return None
    guess = 1 << -(-number.bit_length() // degree)
    while (better := ((degree - 1) * guess + number // guess ** (degree - 1)) // degree) < guess:  # Newton's method
        guess = better
    return guess if guess**degree == number else None


def _log(number: Number, base: Number = math.e) -> Number:
    if number <= 0 or base <= 0 or base == 1:
        raise Undefined("out_of_domain")
    result = _ln(number) / _ln(base)
    exact = isinstance(base, Fraction) and abs(result) < MOST_BITS and _power(base, Fraction(round(result))) == number
    return Fraction(round(result)) if exact else result


def _ln(number: Number) -> float:
    top, bottom = number.as_integer_ratio()
    return math.log1p(number - 1) if 0.5 < number < 2 else math.log(top) - math.log(bottom)


def _circular(function: Callable[[float], float]) -> Callable[[Number], float]:
    def at(angle: Number) -> float:
        if math.fabs(angle) > LARGEST_ANGLE:
            raise OverflowError
        result = function(float(angle))
        return 0.0 if abs(result) < NOISE * math.fabs(angle) / 10 else result

    return at


def _ratio(top: Callable[[Number], float], bottom: Callable[[Number], float]) -> Callable[[Number], float]:
    def at(angle: Number) -> float:
        if not bottom(angle):
            raise Undefined("out_of_domain")
        return top(angle) / bottom(angle)

    return at


def _counting(count: Callable[[int, int], int]) -> Callable[[Number, Number], int]:
    def ways(total: Number, chosen: Number) -> int:
        n, k = _natural(total), _natural(chosen)
        factors = min(k, n - k) if count is math.comb else k
        if k <= n and factors * (n.bit_length() - 1) > 4 * MOST_BITS:
            raise OverflowError
        return count(n, k)

    return ways


def _significant(number: Number, digits: Number) -> Fraction:
    return rounded(number, _places(digits) - 1 - magnitude(number))


def _places(places: Number) -> int:
    if abs(_whole(places)) > MOST_BITS // 4:
        raise OverflowError
    return _whole(places)


_sin, _cos = _circular(math.sin), _circular(math.cos)
_OPERATIONS: dict[str, Callable[..., Number | int]] = {
    **PLAIN,
    "+": _add,
    "-": lambda left, right: _add(left, -right),
    "^": _power,
    "mod": operator.mod,
    "°": lambda angle: angle * math.pi / 180,
    "!": lambda number: _counting(math.perm)(number, number),
    "C": _counting(math.comb),
    "P": _counting(math.perm),
    "gcd": lambda *numbers: math.gcd(*map(_whole, numbers)),
    "lcm": lambda *numbers: math.lcm(*map(_whole, numbers)),
    "abs": abs,
    "floor": lambda number: math.floor(_settled(number)),
    "ceil": lambda number: math.ceil(_settled(number)),
    "round": lambda number, places=Fraction(0): rounded(number, _places(places)),
    "significant": _significant,
    "sqrt": lambda number: root(number, Fraction(2)),
    "cbrt": lambda number: root(number, Fraction(3)),
    "root": root,
    "ln": _log,
    "lg": lambda number: _log(number, Fraction(10)),
    "log": _log,
    "sin": _sin,
    "cos": _cos,
    "tan": _ratio(_sin, _cos),
    "cot": _ratio(_cos, _sin),
    "sec": _ratio(lambda _: 1.0, _cos),
    "csc": _ratio(lambda _: 1.0, _sin),
    **{name: getattr(math, name) for name in ("exp", "asin", "acos", "atan", "sinh", "cosh", "tanh")},
}
