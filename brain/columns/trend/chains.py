"""Short chains of formulas that lead from the quantities that a question gives to the one that it asks about."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from brain.columns.trend.reading import Mention, Reading
from brain.maths.book import FormulaBook
from brain.maths.formula import Formula
from brain.maths.quantity import Quantity

# What a chain costs, in formulas.
RENAMING, OTHER_TRADE, HELD_UNASKED, UNUSED, POOR_NAME = 0.4, 0.35, 0.7, 1.6, 1.5
TIE = 0.3
MOST_STEPS = 20_000


@dataclass(frozen=True)
class Chain:
    steps: tuple[tuple[Formula, Quantity], ...] = ()  # each formula with what it is solved for, the last one first
    given: Mapping[Quantity, Mention] = field(default_factory=dict)
    held: tuple[Quantity, ...] = ()  # not mentioned, and taken to stay as they are
    cost: float = 0.0


def best_chains(reading: Reading, book: FormulaBook, most_formulas: int) -> list[Chain]:
    """The cheapest, and those that tie with it."""
    search = _Search(reading, book)
    found: list[Chain] = []
    for length in range(1, most_formulas + 1):
        if found and min(chain.cost for chain in found) + TIE < length - 1 + RENAMING:
            break
        for target, fit in reading.asked.word.names.items():
            for chain in search.derive(target, Chain(cost=POOR_NAME * (1 - fit)), length):
                unused = len(reading.given) - len(chain.given)
                # What is not in a chain cannot matter, unless it acts through something that was held.
                may_hold = 0 if unused else 2 if length == 1 else 1
                if len(chain.steps) == length and chain.given and len(chain.held) <= may_hold:
                    found.append(replace(chain, cost=chain.cost + UNUSED * unused))
    found.sort(key=lambda chain: chain.cost)
    return [chain for chain in found if chain.cost <= found[0].cost + TIE]


class _Search:
    def __init__(self, reading: Reading, book: FormulaBook) -> None:
        self._book, self._given, self._setting = book, reading.given, reading.setting
        self._at_home = book.vocabulary.general_packs | {pack for word in reading.setting for pack in word.evokes}
        self._named = {quantity for mention in reading.given for quantity in mention.word.names}
        self._steps = 0

    def derive(self, unknown: Quantity, chain: Chain, length: int) -> Iterator[Chain]:
        """The ways to add a formula for `unknown`, with at most `length` formulas in all."""
        used = [formula for formula, _ in chain.steps]
        solved = {quantity for _, quantity in chain.steps}
        for formula in self._book.containing[unknown]:
            self._steps += 1
            inputs = [quantity for quantity in formula.quantities if quantity is not unknown]
            is_last = len(used) + 1 == length
            if self._steps > MOST_STEPS or formula in used or solved.intersection(inputs):
                continue
            if (is_last and self._named.isdisjoint(inputs)) or not self._applies(formula, unknown):
                continue
            cost = (RENAMING if formula.is_identity else 1) + OTHER_TRADE * (formula.pack not in self._at_home)
            longer = replace(chain, steps=(*chain.steps, (formula, unknown)), cost=chain.cost + cost)
            yield from self._supply(inputs, longer, length)

    def _supply(self, inputs: list[Quantity], chain: Chain, length: int) -> Iterator[Chain]:
        if not inputs:
            yield chain
            return
        quantity, *rest = inputs
        if quantity in chain.given or quantity in chain.held:
            yield from self._supply(rest, chain, length)
            return
        for mention in self._given:
            if quantity in mention.word.names and mention not in chain.given.values():
                cost = chain.cost + POOR_NAME * (1 - mention.word.names[quantity])
                yield from self._supply(
                    rest, replace(chain, given={**chain.given, quantity: mention}, cost=cost), length
                )
        if quantity.default is not None:
            yield from self._supply(rest, chain, length)
            return
        if len(chain.held) < 2:
            held = replace(chain, held=(*chain.held, quantity), cost=chain.cost + HELD_UNASKED)
            yield from self._supply(rest, held, length)
        for longer in self.derive(quantity, chain, length) if len(chain.steps) < length else ():
            if len(longer.given) > len(chain.given):
                yield from self._supply(rest, longer, length)

    def _applies(self, formula: Formula, unknown: Quantity) -> bool:
        entry, setting = formula.entry, self._setting
        if formula.is_a_copy or entry.fallback or unknown not in formula.unknowns:
            return False
        if any(quantity.many for quantity in formula.quantities) or any(formula in word.forbids for word in setting):
            return False
        is_enabled = not entry.when or any(formula in word.enables for word in setting)
        return is_enabled and (not entry.also_when or any(formula in word.confirms for word in setting))
