"""Every word that the packs list, with all that it may mean."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from brain.language.lexicon import lexicon
from brain.language.tokens import Phrases, phrase_key
from brain.maths.formula import Formula
from brain.maths.quantity import Body, Quantity
from brain.maths.resemblance import Resemblance, Scattered
from brain.maths.schema import QuantityEntry
from brain.maths.units import Dimension, Unit, unit

if TYPE_CHECKING:
    from brain.maths.book import LinkedPack, Row

INHERITED = 0.85  # a word for voltage is this good a word for input voltage
OF_A_STATE = 0.95  # and this good for the initial voltage


@dataclass(eq=False)
class Word:
    names: dict[Quantity, float] = field(default_factory=dict)  # with how well it fits each
    hints: dict[Quantity, float] = field(default_factory=dict)
    bodies: dict[Quantity, float] = field(default_factory=dict)  # the quantities of the body that it speaks of
    dimensions: set[Dimension] = field(default_factory=set)  # of all those quantities
    formulas: list[Formula] = field(default_factory=list)  # which it is a name of
    enables: list[Formula] = field(default_factory=list)
    confirms: list[Formula] = field(default_factory=list)  # `also_when`
    forbids: list[Formula] = field(default_factory=list)
    rows: list["Row"] = field(default_factory=list)
    evokes: set[str] = field(default_factory=set)  # the packs that have it as a name or a `when` word of their own
    ignored: bool = False
    heeded_by: list[Formula] = field(default_factory=list)  # if it is decisive

    @cached_property
    def as_name(self) -> "Word":
        """A symbol only hints at what a number is, but it names what is asked."""
        return Word(self.names | self.hints, dimensions=self.dimensions)

    @cached_property
    def means(self) -> list[Quantity]:
        """What it is a name of in its own right, in any state."""
        return [quantity for quantity, fit in self.names.items() if fit >= OF_A_STATE]

    @cached_property
    def speaks_of(self) -> set[Body]:
        return {quantity.body for quantity in self.bodies if quantity.body}

    @cached_property
    def is_of_a_state(self) -> bool:
        return any(quantity.is_a_state for quantity in self.bodies)

    @cached_property
    def is_of_a_body(self) -> bool:
        return any(not quantity.is_a_state for quantity in self.bodies)

    def outranks(self, shorter: "Word") -> bool:
        """Whether a word inside this one has nothing left to say. A body in a name still has: 输入 in 输入转速."""
        return not shorter.bodies or bool(self.bodies) or not self.names


class Vocabulary:
    def __init__(self, packs: Sequence["LinkedPack"]) -> None:
        self._words: dict[tuple[str, ...], Word] = {}
        self.phrases: Phrases[Word] = Phrases()
        self.symbols: dict[str, Word] = defaultdict(Word)
        self.bare: dict[Quantity, Unit] = {}  # the unit that a number without one is taken in
        self.bare_from: dict[Quantity, float] = {}  # and the least number of which that is safe to assume
        self.need_names: set[Quantity] = set()
        self.general_packs = frozenset(linked.pack.pack for linked in packs if linked.pack.general)
        self.trades: dict[tuple[Dimension, str], list[str]] = defaultdict(list)  # the packs that a unit evokes

        heirs: dict[Quantity, list[tuple[Quantity, float]]] = defaultdict(list)
        for quantity in (quantity for linked in packs for quantity in linked.quantities.values()):
            fit = 1.0
            for ancestor in quantity.lineage():
                heirs[ancestor].append((quantity, fit))
                fit *= OF_A_STATE if ancestor.is_a_state else INHERITED
            for word in self._listed([*quantity.body.names, *quantity.body.hints] if quantity.body else ()):
                _teach(word, word.bodies, [(quantity, 1.0)])
            for owner in [quantity, quantity.parent] if quantity.body and quantity.parent else [quantity]:
                if owner.symbol:
                    word = self.symbols[owner.symbol.replace("_", "")]
                    _teach(
                        word,
                        word.names if quantity.is_constant else word.hints,
                        [(quantity, 1.0 if owner is quantity else OF_A_STATE)],
                    )
            if _has_one_customary_unit(quantity):
                self.bare[quantity] = quantity.unit
            if quantity.is_constant:
                self.need_names.add(quantity)

        for linked in packs:
            for quantity, wording in linked.wordings:
                copies = [(heir, fit) for heir, fit in heirs[quantity] if quantity in (heir, heir.body and heir.parent)]
                for word in self._listed(wording.names):
                    _teach(word, word.names, heirs[quantity])
                for word in self._listed(wording.also):
                    _teach(word, word.names, copies)
                # What another pack adds to the hints of `mass` is about ordinary masses, and not the fuel's.
                is_added = quantity.plain and not isinstance(wording, QuantityEntry)
                for word in self._listed(wording.hints):
                    _teach(word, word.hints, [(q, fit) for q, fit in copies if not (is_added and q.is_of_a_body)])
                if wording.bare:
                    self.bare |= {heir: unit(wording.bare) for heir, _ in copies}
                if wording.bare_from is not None:
                    self.bare_from |= {heir: wording.bare_from for heir, _ in copies}
                if wording.needs_name:
                    self.need_names.update(heir for heir, _ in copies)
            for formula in linked.formulas:
                self._index(formula)
            for row in linked.rows:
                for word in self._listed(row.names):
                    word.rows.append(row)
            for word in self._listed(linked.pack.ignore):
                word.ignored = True
            for phrase, word in zip(linked.pack.decisive, self._listed(linked.pack.decisive), strict=True):
                word.heeded_by += [
                    f for f in linked.formulas if any(phrase in said for said in [*f.entry.when, *f.entry.names])
                ]
        self._mark_trades(packs)
        self.scattered = Scattered(self._words)

    def word(self, phrase: str) -> Word | None:
        return self._words.get(phrase_key(phrase))

    def likeness(self, label: Collection[str], quantity: Quantity) -> float:
        return self._resemblance.likeness(label, quantity)

    @cached_property
    def _resemblance(self) -> Resemblance:
        return Resemblance(self._words)

    def _mark_trades(self, packs: Sequence["LinkedPack"]) -> None:
        """Note the words and units that set each pack apart from the general ones."""
        general = [linked for linked in packs if linked.pack.general]
        common_words = {word for linked in general for word in self._names_in(linked)}
        common_units = {measure for linked in general for measure in _measures_in(linked)}
        for linked in packs:
            entries = [formula.entry for formula in linked.formulas]
            calls = self._listed(phrase for entry in entries for phrase in [*entry.names, *entry.when])
            evoked = {linked.pack.pack, *linked.pack.uses}
            for word in {*calls, *(set(self._names_in(linked)) - common_words)}:
                word.evokes.update(evoked)
            for measure in _measures_in(linked) - common_units:
                self.trades[measure] += evoked

    def _names_in(self, linked: "LinkedPack") -> list[Word]:
        return self._listed(phrase for _, wording in linked.wordings for phrase in [*wording.names, *wording.also])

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


def _has_one_customary_unit(quantity: Quantity) -> bool:
    """Air changes are per hour, but a width may be in metres or millimetres, and a power in watts or kilowatts."""
    is_scaled = quantity.show or quantity.unit.name in ("m", *lexicon("measures")["scaled"])
    return bool(quantity.unit.dimension) and not (
        is_scaled or quantity.plain or quantity.parent or quantity.kind == "difference"
    )


def _measures_in(linked: "LinkedPack") -> set[tuple[Dimension, str]]:
    quantities = [quantity for formula in linked.formulas for quantity in formula.quantities]
    return {q.unit.measure for q in quantities if q.unit.dimension or q.kind not in ("", "ratio")}


def _teach(word: Word, table: dict[Quantity, float], meanings: Iterable[tuple[Quantity, float]]) -> None:
    for quantity, weight in meanings:
        table[quantity] = max(weight, table.get(quantity, 0.0))
        word.dimensions.add(quantity.unit.dimension)
