"""A formula as a form: its fields, the one left empty worked out, and that result across a range of another."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from brain.columns.formula import refusals
from brain.columns.formula.display import natural_unit, symbol_of, typeset, value_text
from brain.columns.formula.reply import Reply
from brain.core.errors import InputError, suggestion
from brain.core.question import Language
from brain.language.lexicon import lexicon
from brain.maths.book import FormulaBook
from brain.maths.formula import Formula, Unsolvable
from brain.maths.problem import Given, Goal, Known, Option, Problem
from brain.maths.quantity import Quantity, pick
from brain.maths.search import Chain, Origin
from brain.maths.typesetting import symbol_latex
from brain.maths.units import Dimension, Unit, unit
from brain.maths.working import Working, work_out


class Menus:
    """The units that each quantity may be given in."""

    def __init__(self, book: FormulaBook) -> None:
        self._in_use: dict[tuple[Dimension, str], dict[Unit, None]] = defaultdict(dict)
        for quantity in book.quantities.values():
            prefixes = lexicon("measures")["scaled"].get(quantity.unit.name, "")
            for one in [quantity.unit, *quantity.show, *(unit(prefix + quantity.unit.name) for prefix in prefixes)]:
                self._in_use[one.measure][one] = None

    def of(self, quantity: Quantity) -> list[Unit]:
        """Its pack's, and then all that any pack measures the same kind of thing in. A plain number has no others."""
        own = quantity.unit
        alike = self._in_use[own.measure] if own.dimension else ()
        ordered = [own, *sorted([*quantity.show, *filter(quantity.accepts, alike)], key=lambda one: one.factor)]
        sizes: dict[str, Unit] = {}
        for one in ordered:
            sizes.setdefault(f"{one.factor:.9g} {one.offset:.9g}", one)
        return list(sizes.values())


def described(formula: Formula, menus: Menus, language: Language) -> dict[str, Any]:
    entry = formula.entry
    text, latex = typeset(formula.equation, formula, language)
    return {
        "id": repr(formula),
        "pack": formula.pack,
        "name": pick(entry.names, language) or entry.id,
        "equation": text,
        "latex": latex,
        "holds": pick(entry.holds, language),
        "requires": [typeset(requirement, formula, language)[0] for requirement in formula.requires],
        "source": entry.source,
        "example": pick([example.q for example in entry.examples], language),
        "quantities": [
            {
                "id": quantity.short_id,
                "name": quantity.label(language),
                "latex": symbol_latex(symbol_of(quantity, language)),
                "units": [{"name": one.name, "symbol": one.symbol} for one in menus.of(quantity)],
                "default": None if quantity.default is None else quantity.from_si(quantity.default),
                "constant": quantity.is_constant,
                "many": quantity.many,
                "solvable": quantity in formula.unknowns,
            }
            for quantity in formula.quantities
        ],
    }


class Form:
    """`numbers` and `units` are by the quantities' ids. A number without a unit is in its pack's."""

    def __init__(
        self,
        formula: Formula,
        menus: Menus,
        numbers: Mapping[str, float | Sequence[float]],
        units: Mapping[str, str],
        language: Language,
    ) -> None:
        self._formula, self._menus, self._language = formula, menus, language
        self._numbers = {self._quantity(name, "values"): number for name, number in numbers.items()}
        self._units = dict(self._unit(name, written) for name, written in units.items())
        absent = [quantity for quantity in formula.quantities if quantity not in self._numbers]
        empty = [q for q in absent if q.default is None] or [q for q in absent if not q.is_constant]
        if len(empty) != 1 or empty[0] not in formula.unknowns:
            choices = ", ".join(quantity.short_id for quantity in formula.unknowns)
            raise InputError(f"values: give all but one, which may be any of {choices}", "values")
        self._unknown = empty[0]

    def solve(self) -> dict[str, Any]:
        working, unknown = self._solved(), self._unknown
        reply, shown = Reply(working, self._language).candidate(1.0, {}), self._shown(working)
        return {
            "unknown": unknown.short_id,
            "number": unknown.from_si(working.result, shown),
            "unit": shown.name,
            "symbol": shown.symbol,
            "answer": reply.text,
            **{field: list(getattr(reply, field)) for field in ("steps", "latex", "assumptions")},
        }

    def sweep(self, over: str, start: float, stop: float, points: int) -> list[tuple[float, float | None]]:
        """Each input with its result, in the unit that `solve` gives. None is where there is no single one."""
        varied, working = self._quantity(over, "over"), self._solved()
        if varied is self._unknown or varied.many:
            raise InputError(f"over: `{over}` is not a single input", "over")
        shown, known = self._shown(working), dict(working.values)

        def result(number: float) -> float | None:
            known[varied] = varied.to_si(number, self._units.get(varied))
            with suppress(Unsolvable):
                if varied.allows(known[varied]):
                    return self._unknown.from_si(self._formula.solve(self._unknown, known).value, shown)
            return None

        shares = (step / (points - 1) for step in range(points))
        return [(number := start * (1 - share) + stop * share, result(number)) for share in shares]

    def _solved(self) -> Working:
        origins: dict[Quantity, Origin] = {
            quantity: Known(quantity.default, 0)
            for quantity in self._formula.quantities
            if quantity.default is not None
        }
        origins |= {quantity: self._givens(quantity) for quantity in self._numbers} | {self._unknown: self._formula}
        goal = Goal(self._unknown, 0, unit=self._units.get(self._unknown))
        working = work_out(Chain(goal, origins, 0), Problem([goal], [], {}, {}, containing={}), 0)
        if working.failure:
            raise InputError(refusals.impossible(working.failure, working, self._language), "values", "no_solution")
        return working

    def _givens(self, quantity: Quantity) -> tuple[Given, ...]:
        given, written = self._numbers[quantity], self._units.get(quantity, quantity.unit)
        numbers = given if isinstance(given, Sequence) else [given]
        if not numbers or (len(numbers) > 1 and not quantity.many):
            raise InputError(
                f"values: `{quantity.short_id}` takes {'a list' if quantity.many else 'one number'}", "values"
            )
        values = [quantity.to_si(number, written) for number in numbers]
        return tuple(
            Given(
                value_text(quantity, value, written) if abs(value) < 1e300 else "∞",
                start=-1,
                clause=-1,
                options={quantity: Option(value, written, 0)},
                likeliest=[quantity],
                spare_cost=0,
            )
            for value in values
        )

    def _shown(self, working: Working) -> Unit:
        met = [self._units.get(quantity, quantity.unit) for quantity in self._numbers]
        return self._units.get(self._unknown) or natural_unit(self._unknown, working.result, met)

    def _quantity(self, name: str, param: str) -> Quantity:
        named = {quantity.short_id: quantity for quantity in self._formula.quantities}
        if name not in named:
            raise InputError(f"{param}: no quantity `{name:.60}`{suggestion(name, named)}", param, "unknown_field")
        return named[name]

    def _unit(self, name: str, written: str) -> tuple[Quantity, Unit]:
        quantity = self._quantity(name, "units")
        offered = {one.name: one for one in self._menus.of(quantity)}
        if written not in offered:
            raise InputError(f"units: `{name}` is in {', '.join(offered) or 'no unit'}", "units")
        return quantity, offered[written]
