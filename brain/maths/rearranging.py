"""Getting one quantity alone on its side of an equation."""

from collections.abc import Iterator
from fractions import Fraction

from brain.maths.expressions import Apply, Node, apply, names, substitute

_ONE, _TWO = Fraction(1), Fraction(2)
_INVERSES = {"exp": "ln", "ln": "exp", "cos": "acos", "tan": "atan", "asin": "sin", "acos": "cos", "atan": "tan"}


def closed_forms(equation: Apply, unknown: str) -> list[Node]:
    """The expressions for `unknown`, one for each branch. None are returned if only a numeric root will do."""
    left, right = equation.operands
    if unknown not in names(left):
        left, right = right, left
    if sum(name == unknown for name in names(equation)) == 1:
        return list(_undo(left, right, unknown))
    return _by_sympy(equation, unknown) if _is_rational(equation, unknown) else []


def _undo(side: Node, other: Node, unknown: str) -> Iterator[Node]:
    """Undo the operations around the unknown from the outside in. This spares a cold start from importing sympy."""
    if not isinstance(side, Apply):
        yield other
        return
    at = next(at for at, operand in enumerate(side.operands) if unknown in names(operand))
    for undone in _inverse(side, at, other):
        yield from _undo(side.operands[at], undone, unknown)


def _inverse(side: Apply, at: int, other: Node) -> list[Node]:
    rest = side.operands[1 - at] if len(side.operands) == 2 else _ONE
    match side.operator, at:
        case "+", _:
            return [apply("-", other, rest)]
        case "-", 0:
            return [apply("+", other, rest)]
        case "-", 1:
            return [apply("-", rest, other)]
        case "*", _:
            return [_over(other, rest)]
        case "/", 0:
            return [apply("*", other, rest)]
        case "/", 1:
            return [_over(rest, other)]
        case "^", 0 if rest == _TWO:
            return [apply("sqrt", other), apply("neg", apply("sqrt", other))]
        case "^", 0:
            return [apply("^", other, _over(_ONE, rest))]
        case "^", 1:
            return [apply("/", apply("ln", other), apply("ln", rest))]
        case "neg", _:
            return [apply("neg", other)]
        case "abs", _:
            return [other, apply("neg", other)]
        case "sqrt", _:
            return [apply("^", other, _TWO)]
        case "log10" | "log2", _:
            return [apply("^", Fraction(side.operator.removeprefix("log")), other)]
        case "sin", _:
            return [apply("asin", other), apply("-", "pi", apply("asin", other))]
    return [apply(_INVERSES[side.operator], other)] if side.operator in _INVERSES else []


def _over(top: Node, bottom: Node) -> Node:
    """top / bottom, written without a fraction inside a fraction."""
    if isinstance(bottom, Apply) and bottom.operator == "/":
        above, below = bottom.operands
        return _over(below if top == _ONE else apply("*", top, below), above)
    if isinstance(top, Apply) and top.operator == "/":
        return apply("/", top.operands[0], apply("*", top.operands[1], bottom))
    return top if bottom == _ONE else apply("/", top, bottom)


def _is_rational(node: Node, unknown: str) -> bool:
    if not isinstance(node, Apply) or unknown not in names(node):
        return True
    if node.operator == "^":
        return node.operands[1] == _TWO and _is_rational(node.operands[0], unknown)
    return node.operator in ("=", "+", "-", "*", "/", "neg") and all(_is_rational(o, unknown) for o in node.operands)


def _by_sympy(equation: Apply, unknown: str) -> list[Node]:
    """Only up to a quadratic, and with the rest hidden behind symbols: sympy then has no way to run for long."""
    import sympy

    from brain.maths.symbolic import from_sympy, to_sympy

    hidden: dict[Node, str] = {}

    def hide(node: Node) -> Node:
        if isinstance(node, Apply) and (unknown in names(node) or node.operator in "+-*/"):
            return Apply(node.operator, tuple(map(hide, node.operands)))
        return node if isinstance(node, Fraction) else hidden.setdefault(node, f"x{len(hidden)}")

    left, right = (to_sympy(hide(side)) for side in equation.operands)
    polynomial = sympy.Poly(sympy.numer(sympy.together(left - right)), sympy.Symbol(hidden[unknown]))
    roots = sympy.roots(polynomial) if polynomial.degree() <= 2 else {}
    if any(root.has(sympy.I) for root in roots):
        return []
    shown = {name: node for node, name in hidden.items()}
    return [substitute(from_sympy(sympy.together(root)), shown) for root in sorted(roots, key=str)]
