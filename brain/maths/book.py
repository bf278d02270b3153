"""All loaded packs as one book, indexed by quantity and by word."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from brain.core.errors import BrainError, FileError, suggestion
from brain.core.yamlfile import Keys, YamlFile
from brain.maths.formula import Formula
from brain.maths.quantity import Body, Quantity, Value
from brain.maths.schema import Example, Pack, Wording
from brain.maths.vocabulary import Vocabulary


@dataclass(frozen=True, eq=False)
class Row:
    """Values that a word brings with it: water's density, or 100 °C for 烧开."""

    pack: str
    names: Sequence[str]
    values: Mapping[Quantity, float]


@dataclass
class LinkedPack:
    """A pack with every name resolved."""

    file: YamlFile
    pack: Pack
    quantities: dict[str, Quantity] = field(default_factory=dict)  # those that it brought into being, by id
    bodies: dict[str, Body] = field(default_factory=dict)
    wordings: list[tuple[Quantity, Wording]] = field(default_factory=list)
    formulas: list[Formula] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    molar_mass: Quantity | None = None  # what its `compounds` give


class FormulaBook:
    """Plugins may use `solve`; the rest is ours."""

    def __init__(self, packs: Sequence[LinkedPack], problems: list[FileError]) -> None:
        self.packs = packs
        self.problems = problems
        self.files = {linked.file.path: linked.file for linked in packs}
        self.quantities = {name: quantity for linked in packs for name, quantity in linked.quantities.items()}
        self.formulas = [formula for linked in packs for formula in linked.formulas]
        self.containing: dict[Quantity, list[Formula]] = {quantity: [] for quantity in self.quantities.values()}
        for formula in self.formulas:
            for quantity in formula.quantities:
                self.containing[quantity].append(formula)
        self.copies_for: dict[Body, list[Formula]] = defaultdict(list)
        for formula in self.formulas:
            if formula.needs_body:
                self.copies_for[formula.needs_body].append(formula)
        self.measures = {quantity.unit.measure for quantity in self.quantities.values()}

    def __len__(self) -> int:
        return sum(len(linked.pack.formulas) for linked in self.packs)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.packs)

    @property
    def examples(self) -> list[tuple[YamlFile, Keys, Example]]:
        return [
            (linked.file, ("formulas", at, "examples", number), example)
            for linked in self.packs
            for at, entry in enumerate(linked.pack.formulas)
            for number, example in enumerate(entry.examples)
        ]

    def as_written(self) -> list[Formula]:
        """Each formula once, without its copies for other bodies."""
        return [formula for formula in self.formulas if not formula.is_a_copy]

    def solve(self, formula: str, /, **known: float | Sequence[float]) -> float:
        """Solve `pack.formula` for the one quantity left out. Numbers are in the units that the pack declares."""
        by_name = {repr(one): one for one in self.as_written()}
        if not (found := by_name.get(formula)):
            raise BrainError(f"no formula `{formula}`{suggestion(formula, by_name)}")
        quantities = {quantity.short_id: quantity for quantity in found.quantities}
        for name in known.keys() - quantities.keys():
            raise BrainError(f"`{formula}` has no quantity `{name}`{suggestion(name, quantities)}")
        values: dict[Quantity, Value] = {}
        for name, number in known.items():
            quantity = quantities[name]
            values[quantity] = (
                tuple(map(quantity.to_si, number)) if isinstance(number, Sequence) else quantity.to_si(number)
            )
        absent = [quantity for quantity in found.quantities if quantity not in values]
        unknown = [quantity for quantity in absent if quantity.default is None] or [
            q for q in absent if not q.is_constant
        ]
        if len(unknown) != 1 or unknown[0] not in found.unknowns:
            raise BrainError(f"give all but one of {', '.join(quantities)}")
        values |= {quantity: quantity.default for quantity in absent if quantity.default is not None}
        return unknown[0].from_si(found.solve(unknown[0], values).value)
