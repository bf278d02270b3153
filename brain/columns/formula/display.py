"""Showing values in the units that a reader expects, and formulas with their symbols."""

from collections.abc import Sequence
from functools import lru_cache

from brain.core.question import Language
from brain.language.lexicon import lexicon
from brain.maths.expressions import Node
from brain.maths.formula import Formula
from brain.maths.quantity import Quantity, Value
from brain.maths.typesetting import as_latex, as_text, number_text, symbol_latex
from brain.maths.units import Unit, unit


def natural_unit(quantity: Quantity, value: float, met: Sequence[Unit]) -> Unit:
    """A unit that the question used, if the number reads well in it; otherwise the largest that keeps it above 1."""
    if quantity.unit.is_money or not quantity.unit.dimension:
        return quantity.unit
    for one in filter(quantity.accepts, met):
        if one.offset or 1 <= abs(quantity.from_si(value, one)) < 10_000:
            return one
    if quantity.unit.offset:
        return quantity.unit
    scale = _scale(quantity)
    chosen = next((one for one in reversed(scale) if abs(quantity.from_si(value, one)) >= 1), scale[0])
    return chosen if value and 1e-3 <= abs(quantity.from_si(value, chosen)) < 1e6 else quantity.unit


@lru_cache(maxsize=2048)
def _scale(quantity: Quantity) -> list[Unit]:
    """The units that it may be shown in, smallest first."""
    prefixes = lexicon("measures")["scaled"].get(quantity.unit.name, "")
    units = quantity.show or [quantity.unit, *(unit(prefix + quantity.unit.name) for prefix in prefixes)]
    return sorted(units, key=lambda one: one.factor)


def value_text(quantity: Quantity, value: Value, shown: Unit, currency: str = "") -> str:
    if isinstance(value, tuple):
        return "[" + ", ".join(value_text(quantity, member, shown, currency) for member in value) + "]"
    number = quantity.from_si(value, shown)
    text = f"{number:,.2f}".removesuffix(".00") if shown.is_money and abs(number) >= 1 else number_text(number)
    symbol = shown.symbol.replace("¤", currency)
    return text + ("" if symbol in ("", "%", "°") or symbol.startswith("/") else " ") + symbol


def symbol_of(quantity: Quantity, language: Language) -> str:
    return quantity.symbol or quantity.label(language)


def written(tree: Node, formula: Formula, language: Language) -> str:
    return typeset(tree, formula, language)[0]


@lru_cache(maxsize=2048)
def typeset(tree: Node, formula: Formula, language: Language) -> tuple[str, str]:
    """A side of a formula, or all of it, as text and as LaTeX."""
    symbols = {quantity.id: symbol_of(quantity, language) for quantity in formula.quantities}
    return as_text(tree, symbols.__getitem__), as_latex(tree, lambda name: symbol_latex(symbols[name]))
