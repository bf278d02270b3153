"""Writing expressions and numbers, as plain text and as LaTeX."""

import math
import re
from collections.abc import Callable
from functools import lru_cache

from brain.maths.expressions import Apply, Node

Spell = Callable[[str], str]
DIGITS = 4
_STRENGTH = {"=": 0, "<": 0, ">": 0, "<=": 0, ">=": 0, "+": 1, "-": 1, "*": 2, "/": 2, "neg": 2, "^": 4}
_RAISED = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
_SPELT_OUT = {"\\": r"\textbackslash{}", "^": r"\^{}", "~": r"\~{}"}
_ESCAPES = str.maketrans({sign: f"\\{sign}" for sign in "{}$&#%_"} | _SPELT_OUT)
_SYMBOL = re.compile(r"([A-Za-zΑ-ω]{1,2})(?:_(\w+))?")


def as_text(node: Node, spell: Spell = str) -> str:
    if not isinstance(node, Apply):
        return _leaf(node, spell, "π")
    operands = [f"({text})" if bracket else text for text, bracket in _operands(node, spell, as_text)]
    match node.operator:
        case "*":
            return (" × " if any(map(_is_measure, operands)) else "·").join(operands)
        case "^":
            return operands[0] + (operands[1].translate(_RAISED) if operands[1].isdigit() else f"^{operands[1]}")
        case "neg":
            return f"-{operands[0]}"
        case sign if sign in _STRENGTH:
            return f" {sign} ".join(operands)
    return f"{'√' if node.operator == 'sqrt' else node.operator}({', '.join(operands)})"


def as_latex(node: Node, spell: Spell) -> str:
    if not isinstance(node, Apply):
        return _leaf(node, spell, r"\pi")
    marked = _operands(node, spell, as_latex)
    bare = [text for text, _ in marked]
    operands = [rf"\left({text}\right)" if bracket else text for text, bracket in marked]
    match node.operator:
        case "/":
            return rf"\frac{{{bare[0]}}}{{{bare[1]}}}"
        case "^":
            return f"{{{operands[0]}}}^{{{bare[1]}}}"
        case "sqrt":
            return rf"\sqrt{{{bare[0]}}}"
        case "neg":
            return f"-{operands[0]}"
        case sign if sign in _STRENGTH:
            return (r" \cdot " if sign == "*" else f" {sign} ").join(operands)
    return rf"\operatorname{{{_escaped(node.operator)}}}\left({', '.join(bare)}\right)"


def number_text(number: float) -> str:
    """Four significant digits, but never fewer than the whole number has."""
    if number and not 1e-4 <= abs(number) < 1e7:
        mantissa, exponent = f"{number:.{DIGITS - 1}e}".split("e")
        return f"{float(mantissa):g}×10{str(int(exponent)).translate(_RAISED)}"
    decimals = max(0, DIGITS - 1 - math.floor(math.log10(abs(number)))) if number else 0
    return f"{round(number, decimals) + 0.0:.10g}"


@lru_cache(maxsize=2048)
def symbol_latex(symbol: str) -> str:
    if match := _SYMBOL.fullmatch(symbol):
        return match[1] + (rf"_{{\mathrm{{{_escaped(match[2])}}}}}" if match[2] else "")
    return text_latex(symbol)


def text_latex(text: str) -> str:
    return rf"\text{{{_escaped(text)}}}"


def _escaped(text: str) -> str:
    return text.translate(_ESCAPES)


def _leaf(node: Node, spell: Spell, pi: str) -> str:
    return f"{float(node):.10g}" if not isinstance(node, str | Apply) else pi if node == "pi" else spell(str(node))


def _is_measure(text: str) -> bool:
    return " " in text and text[0].isdigit()


def _operands(node: Apply, spell: Spell, write: Callable[[Node, Spell], str]) -> list[tuple[str, bool]]:
    """Each operand's text, and whether it needs brackets."""
    strength = _STRENGTH.get(node.operator, -1)
    written = []
    for at, operand in enumerate(node.operands):
        text = write(operand, spell)
        binds_tightly = node.operator == "^" or (at == 1 and node.operator in "-/")
        if isinstance(operand, Apply):
            bracket = _STRENGTH.get(operand.operator, 5) < strength + binds_tightly
        else:
            bare = text.removeprefix(r"\text{")
            bracket = (strength > 0 and bare[0] == "-") or (
                node.operator == "^" and not bare.rstrip("}").replace(".", "").isalnum() and bare[0].isdigit()
            )
            bracket |= node.operator == "/" and "/" in text
        written.append((text, bracket))
    return written
