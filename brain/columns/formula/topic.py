"""Which formulas a question has anything to do with."""

from collections.abc import Iterable

from brain.columns.formula.layout import Said
from brain.maths.book import FormulaBook
from brain.maths.formula import Formula
from brain.maths.quantity import Quantity
from brain.maths.units import Unit

FORMULA, CALLED_FOR, NAMED, IDENTITY, FALLBACK = 0.4, 0.3, 0.1, 0.15, 0.8  # what it costs to use one
WORDY = 0.6  # a long problem is expected to take several


class Topic:
    def __init__(self, said: Said, units: Iterable[Unit], asked: Iterable[Quantity], book: FormulaBook, *, terse: bool) -> None:
        self._book = book
        self._said = said
        self._named, self._enabled, self._confirmed, self._forbidden = (
            {formula for word in said.words for formula in getattr(word, role)}
            for role in ("formulas", "enables", "confirms", "forbids")
        )
        # A kettle has a flow and a heat duty too, but a question that has no word or unit of that trade means neither.
        self._packs = {pack for word in said.words for pack in word.evokes} | book.vocabulary.general_packs
        if terse:
            self._packs.update(formula.pack for quantity in asked for formula in book.containing[quantity])
        self._packs.update(pack for one in units for pack in book.vocabulary.trades.get((one.dimension, one.kind), ()))
        self._bodies = {quantity.body for word in said.words for quantity in word.bodies}
        self._scale = 1 if terse else WORDY
        self._costs: dict[Formula, float | None] = {}
        self._in_play: dict[Quantity, bool] = {}

    def cost_of(self, formula: Formula) -> float | None:
        """None if the question's words rule it out."""
        if formula not in self._costs:
            self._costs[formula] = self._price(formula) if formula.pack in self._packs else None
        return self._costs[formula]

    def has(self, quantity: Quantity) -> bool:
        if quantity not in self._in_play:
            self._in_play[quantity] = any(self.cost_of(f) is not None for f in self._book.containing[quantity])
        return self._in_play[quantity]

    def around(self, quantities: Iterable[Quantity]) -> dict[Quantity, None]:
        """The quantities of the formulas that have one of these, or that a word calls for."""
        formulas = [formula for word in self._said.words for formula in word.enables]
        formulas += [formula for quantity in quantities for formula in self._book.containing[quantity]]
        return dict.fromkeys(q for f in dict.fromkeys(formulas) if self.cost_of(f) is not None for q in f.quantities)

    def _price(self, formula: Formula) -> float | None:
        entry = formula.entry
        if formula in self._forbidden or (entry.when and formula not in self._enabled):
            return None
        if entry.also_when and formula not in self._confirmed:
            return None
        if any(q.body and not q.body.order and q.body not in self._bodies for q in formula.quantities) and formula.is_a_copy:
            return None
        if formula in self._named:
            return NAMED
        return (IDENTITY if formula.is_identity else CALLED_FOR if entry.when else FORMULA) * self._scale + FALLBACK * entry.fallback
