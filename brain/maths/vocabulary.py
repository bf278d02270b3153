"""Every word that the packs list, with all that it may mean."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from brain.language.tokens import Phrases, phrase_key
from brain.maths.formula import Formula
from brain.maths.quantity import Quantity
from brain.maths.units import Dimension, Unit, unit

if TYPE_CHECKING:
    from brain.maths.book import LinkedPack, Row

INHERITED = 0.85  # a word for voltage is this good a word for input voltage


@dataclass(eq=False)
class Word:
    names: dict[Quantity, float] = field(default_factory=dict)  # with how well it fits each
    hints: dict[Quantity, float] = field(default_factory=dict)
    dimensions: set[Dimension] = field(default_factory=set)  # of all those quantities
    formulas: list[Formula] = field(default_factory=list)  # which it is a name of
    enables: list[Formula] = field(default_factory=list)
    confirms: list[Formula] = field(default_factory=list)  # `also_when`
    forbids: list[Formula] = field(default_factory=list)
    rows: list["Row"] = field(default_factory=list)
    ignored: bool = False


class Vocabulary:
    def __init__(self, packs: Sequence["LinkedPack"]) -> None:
        self._words: dict[tuple[str, ...], Word] = {}
        self.phrases: Phrases[Word] = Phrases()
        self.symbols: dict[str, Word] = defaultdict(Word)
        self.bare: dict[Quantity, Unit] = {}  # the unit that a number without one is taken in
        self.need_names: set[Quantity] = set()

        heirs: dict[Quantity, list[tuple[Quantity, float]]] = defaultdict(list)
        for quantity in (quantity for linked in packs for quantity in linked.quantities.values()):
            for depth, ancestor in enumerate(quantity.lineage()):
                heirs[ancestor].append((quantity, INHERITED**depth))
            for word in self._listed([*quantity.body.names, *quantity.body.hints] if quantity.body else ()):
                _teach(word, word.hints, [(quantity, 1.0)])
            if quantity.symbol:
                word = self.symbols[quantity.symbol.replace("_", "")]
                _teach(word, word.hints, [(quantity, 1.0)])
            if quantity.is_constant:
                self.need_names.add(quantity)

        for linked in packs:
            for quantity, wording in linked.wordings:
                copies = [(heir, fit) for heir, fit in heirs[quantity] if quantity in (heir, heir.body and heir.parent)]
                for word in self._listed(wording.names):
                    _teach(word, word.names, heirs[quantity])
                for word in self._listed(wording.also):
                    _teach(word, word.names, copies)
                for word in self._listed(wording.hints):
                    _teach(word, word.hints, copies)
                if wording.bare:
                    self.bare |= {heir: unit(wording.bare) for heir, _ in copies}
                if wording.needs_name:
                    self.need_names.update(heir for heir, _ in copies)
            for formula in linked.formulas:
                self._index(formula)
            for row in linked.rows:
                for word in self._listed(row.names):
                    word.rows.append(row)
            for word in self._listed(linked.pack.ignore):
                word.ignored = True

    def _index(self, formula: Formula) -> None:
        entry = formula.entry
        for word in self._listed(entry.names):
            word.formulas.append(formula)
        for word in self._listed([*entry.when, *entry.names]):
            word.enables.append(formula)
        for word in self._listed([*entry.also_when, *entry.names] if entry.also_when else ()):
            word.confirms.append(formula)
        for word in self._listed(entry.unless):
            word.forbids.append(formula)

    def _listed(self, phrases: Iterable[str]) -> list[Word]:
        words = []
        for phrase in phrases:
            if (key := phrase_key(phrase)) not in self._words:
                self._words[key] = Word()
                self.phrases.add(phrase, self._words[key])
            words.append(self._words[key])
        return words


def _teach(word: Word, table: dict[Quantity, float], meanings: Iterable[tuple[Quantity, float]]) -> None:
    for quantity, weight in meanings:
        table[quantity] = max(weight, table.get(quantity, 0.0))
        word.dimensions.add(quantity.unit.dimension)
