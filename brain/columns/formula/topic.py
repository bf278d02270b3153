"""Which formulas a question has anything to do with, and what it costs to use each."""

from collections.abc import Iterable
from functools import lru_cache

from brain.columns.formula.layout import Said
from brain.maths.book import FormulaBook
from brain.maths.formula import Formula
from brain.maths.quantity import Quantity
from brain.maths.units import Unit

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
        packs = {linked.pack.pack for linked in book.packs} if every_pack else evoked
        self._book = book
        self.costs: dict[Formula, float] = {}
        for pack in packs:
            self.costs |= _unconditional(book, pack, terse)

        confirmed = {formula for word in said.words for formula in word.confirms}
        bodies = {quantity.body for word in said.words for quantity in word.bodies}
        called_for = [formula for word in said.words for formula in word.enables]
        copies = [formula for body in bodies if body for formula in book.copies_for.get(body, ())]
        for formula in [*called_for, *(copy for copy in copies if not copy.entry.when)]:
            if (
                formula.pack in packs
                and formula.needs_body in (None, *bodies)
                and (not formula.entry.also_when or formula in confirmed)
            ):
                self.costs[formula] = _price(formula, terse)
        for word in said.words:
            self.costs |= {formula: NAMED for formula in word.formulas if formula in self.costs}
        for formula in (formula for word in said.words for formula in word.forbids):
            self.costs.pop(formula, None)
        if every_pack:
            self.costs |= {f: cost + OTHER_TRADE for f, cost in self.costs.items() if f.pack not in evoked}
        self.called_for = called_for

    def has(self, quantity: Quantity) -> bool:
        return not self.costs.keys().isdisjoint(self._book.containing[quantity])

    def around(self, quantities: Iterable[Quantity]) -> dict[Quantity, None]:
        """The quantities of the formulas that have one of these, or that a word calls for."""
        formulas = self.called_for + [formula for quantity in quantities for formula in self._book.containing[quantity]]
        return {quantity: None for formula in formulas if formula in self.costs for quantity in formula.quantities}


@lru_cache(maxsize=256)
def _unconditional(book: FormulaBook, pack: str, terse: bool) -> dict[Formula, float]:
    free = [f for f in book.formulas if f.pack == pack and not (f.entry.when or f.entry.also_when or f.needs_body)]
    return {formula: _price(formula, terse) for formula in free}


def _price(formula: Formula, terse: bool) -> float:
    base = IDENTITY if formula.is_identity else CALLED_FOR if formula.entry.when else FORMULA
    return base * (1 if terse else WORDY) + FALLBACK * formula.entry.fallback
