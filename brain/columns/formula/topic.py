"""Which formulas a question has anything to do with, and what it costs to use each."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from brain.columns.formula.layout import Said
from brain.maths.book import FormulaBook
from brain.maths.formula import Formula
from brain.maths.quantity import Quantity
from brain.maths.units import Dimension, Unit

FORMULA, CALLED_FOR, NAMED, IDENTITY, FALLBACK = 0.4, 0.3, 0.1, 0.15, 0.8
OTHER_TRADE = 0.2
WORDY = 0.6  # a long problem is expected to take several formulas, so each costs this much less


class Topic:
    def __init__(
        self, said: Said, units: Iterable[Unit], book: FormulaBook, *, terse: bool, every_pack: bool = False
    ) -> None:
        # A kettle has a flow and a heat duty too, but a question that has no word or unit of that trade means neither.
        evoked = book.vocabulary.general_packs.union(
            *(word.evokes for word in said.words), *(book.vocabulary.trades.get(one.measure, ()) for one in units)
        )
        base = _unconditional(book, evoked, terse, every_pack)
        self.costs, self.containing, self.usual = dict(base.costs), dict(base.containing), base.usual

        confirmed = {formula for word in said.words for formula in word.confirms}
        bodies = {body for word in said.words for body in word.speaks_of}
        self.called_for = [formula for word in said.words for formula in word.enables]
        copies = [
            formula for body in sorted(bodies, key=lambda body: body.id) for formula in book.copies_for.get(body, ())
        ]
        for formula in [*self.called_for, *(copy for copy in copies if not copy.entry.when)]:
            if (
                formula not in self.costs
                and (formula.entry.when or formula.entry.also_when or formula.needs_body)
                and (every_pack or formula.pack in evoked)
                and formula.needs_body in (None, *bodies)
                and (not formula.entry.also_when or formula in confirmed)
            ):
                self.costs[formula] = _price(formula, terse, evoked)
                self.containing |= {q: [*self.containing.get(q, ()), formula] for q in formula.quantities}
        for word in said.words:
            self.costs |= {formula: NAMED for formula in word.formulas if formula in self.costs}
        for formula in (formula for word in said.words for formula in word.forbids):
            if self.costs.pop(formula, None):
                self.containing |= {q: [f for f in self.containing[q] if f is not formula] for q in formula.quantities}

    def has(self, quantity: Quantity) -> bool:
        return bool(self.containing.get(quantity))

    def around(self, quantities: Iterable[Quantity]) -> dict[Quantity, None]:
        """The quantities of the formulas that have one of these, or that a word calls for."""
        formulas = [formula for formula in self.called_for if formula in self.costs]
        formulas += [formula for quantity in quantities for formula in self.containing.get(quantity, ())]
        return {quantity: None for formula in formulas for quantity in formula.quantities}


class _Base(NamedTuple):
    costs: dict[Formula, float]
    containing: dict[Quantity, list[Formula]]
    usual: dict[Dimension, list[Quantity]]  # what a unit may mean with no word beside it


@lru_cache(maxsize=64)
def _unconditional(book: FormulaBook, evoked: frozenset[str], terse: bool, every_pack: bool) -> _Base:
    """The formulas that need no word. A relation that several packs have is searched once."""
    formulas = [formula for formula in book.formulas if every_pack or formula.pack in evoked]
    distinct: dict[object, Formula] = {}
    for formula in sorted(formulas, key=lambda formula: formula.pack not in evoked):
        if not (formula.entry.when or formula.entry.also_when or formula.needs_body):
            distinct.setdefault((formula.equation, *formula.requires, *formula.fixed_units.items()), formula)
    base = _Base({f: _price(f, terse, evoked) for f in distinct.values()}, defaultdict(list), defaultdict(list))
    for formula in base.costs:
        for quantity in formula.quantities:
            base.containing[quantity].append(formula)
    for quantity in dict.fromkeys(quantity for formula in formulas for quantity in formula.quantities):
        if quantity.is_usual:
            base.usual[quantity.unit.dimension].append(quantity)
    return base


def _price(formula: Formula, terse: bool, evoked: frozenset[str]) -> float:
    base = IDENTITY if formula.is_identity else CALLED_FOR if formula.entry.when else FORMULA
    return (
        base * (1 if terse else WORDY) + FALLBACK * formula.entry.fallback + OTHER_TRADE * (formula.pack not in evoked)
    )
