"""Writing numbers and expressions back, so that the asker sees how they were read."""

from decimal import Context, Decimal
from fractions import Fraction

from brain.maths.exact import Number, rounded
from brain.maths.expressions import Apply, Node

SHOWN_DIGITS = 12  # of a number that cannot be written exactly
MOST_DIGITS = 60  # of one that can
_RAISED = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
_NAMES = {"pi": "π", "E": "e", "I": "i", "oo": "∞"}
_SUM, _PRODUCT, _SIGNED, _POWER, _ATOM = range(5)
# An operator's pattern, how tightly it binds, and how tightly each operand must bind to go without brackets.
_FORMS: dict[str, tuple[str, int, *tuple[int, ...]]] = {
    "+": ("{} + {}", _SUM, _SUM, _PRODUCT),
    "-": ("{} - {}", _SUM, _SUM, _PRODUCT),
    "*": ("{} × {}", _PRODUCT, _PRODUCT, _POWER),
    "next": ("{}·{}", _PRODUCT, _PRODUCT, _POWER),
    "/": ("{}/{}", _PRODUCT, _PRODUCT, _POWER),
    "÷": ("{} ÷ {}", _PRODUCT, _PRODUCT, _POWER),
    "mod": ("{} mod {}", _PRODUCT, _PRODUCT, _POWER),
    "neg": ("-{}", _SIGNED, _POWER),
    "^": ("{}^{}", _POWER, _ATOM, _ATOM),
    "sqrt": ("√{}", _POWER, _ATOM),
    "!": ("{}!", _POWER, _ATOM),
    "%": ("{}%", _POWER, _ATOM),
    "°": ("{}°", _POWER, _ATOM),
    "abs": ("|{}|", _ATOM, _SUM),
    "()": ("({})", _ATOM, _SUM),
    **{sign: (f"{{}} {sign} {{}}", _SUM, _SUM, _SUM) for sign in ("=", "<", ">", "≤", "≥")},
}


def figure(number: Number | int, digits: int = SHOWN_DIGITS) -> str:
    """A number in decimals: in full if they end, otherwise to so many digits."""
    if not isinstance(number, float) and number.denominator == 1 and is_exact(number):
        return str(number.numerator)
    decimal = _decimal(number, digits)
    fits = -9 <= decimal.adjusted() < (MOST_DIGITS if is_exact(number) else 16)
    return f"{decimal:f}" if fits else scientific(number, digits)


def scientific(number: Number | int, digits: int = SHOWN_DIGITS) -> str:
    mantissa, power = f"{_decimal(number, digits):e}".split("e")
    return f"{mantissa}×10{raised(int(power))}"


def _decimal(number: Number | int, digits: int) -> Decimal:
    context = Context(MOST_DIGITS if is_exact(number) else digits)
    return context.divide(*map(Decimal, number.as_integer_ratio())).normalize(context)


def raised(power: int) -> str:
    return str(power).translate(_RAISED)


def is_exact(number: Number | int) -> bool:
    """Whether `figure` leaves nothing out."""
    if isinstance(number, float):
        return False
    return 10**20 % number.denominator == 0 and abs(number.numerator) < 10 ** (MOST_DIGITS - 20)


def equals(number: Number | int, digits: int = SHOWN_DIGITS) -> str:
    """`= 0.5` or `≈ 1.41421356237`."""
    shown = figure(number, digits)
    near = isinstance(number, float) and shown == figure(number, digits + 2)
    return f"{'=' if near or is_exact(number) else '≈'} {shown}"


def fixed(number: Number, places: int) -> str:
    """With its trailing zeros, as rounding to so many places promises."""
    whole, part = divmod(int(abs(rounded(number, places)) * 10**places), 10**places)
    return f"{'-' if rounded(number, places) < 0 else ''}{whole}.{part:0{places}}"


def echo(node: Node) -> str:
    return _written(node, _SUM)


def _written(node: Node, needed: int) -> str:
    if isinstance(node, str):
        return _NAMES.get(node, node)
    if not isinstance(node, Apply):
        text, binding = _literal(node)
    elif node.operator == "said":
        return _written(node.operands[0], needed)
    elif node.operator in _FORMS:
        pattern, binding, *inner = _FORMS[node.operator]
        text = pattern.format(*[_written(*pair) for pair in zip(node.operands, inner, strict=True)])
    else:
        bare = [o.operands[0] if isinstance(o, Apply) and o.operator == "()" else o for o in node.operands]
        text, binding = f"{node.operator}({', '.join(map(echo, bare))})", _ATOM
    return text if binding >= needed else f"({text})"


def _literal(number: Fraction) -> tuple[str, int]:
    text = figure(number) if is_exact(number) or 10**400 % number.denominator == 0 else str(number)
    return text, _PRODUCT if "/" in text or "×" in text else _SIGNED if number < 0 else _ATOM
