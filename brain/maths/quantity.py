"""Quantities: the things that formulas relate, and that numbers in a question are bound to."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from brain.core.question import Language
from brain.language.folding import language_of
from brain.language.lexicon import lexicon
from brain.maths.schema import Order
from brain.maths.units import Unit

Value = float | tuple[float, ...]  # in SI; several for a quantity that is `many`


@dataclass(frozen=True, eq=False)
class Body:
    """A body or a state, such as the fuel or the beginning. `fuel.mass` is a quantity of its own."""

    id: str
    names: Sequence[str]
    hints: Sequence[str]
    subscript: str
    order: Order | None
    is_a_state: bool


@dataclass(frozen=True, eq=False)
class Quantity:
    id: str
    unit: Unit
    kind: str
    names: Sequence[str] = ()
    symbol: str | None = None
    parent: "Quantity | None" = None
    body: Body | None = None
    part_of: "Quantity | None" = None
    low: float = -math.inf
    high: float = math.inf
    default: float | None = None
    is_constant: bool = False
    plain: bool = False  # what its unit means when nothing else is said
    many: bool = False
    once: bool = False
    order: Order | None = None
    smallest_root: bool = False
    show: Sequence[Unit] = ()

    def __repr__(self) -> str:
        return self.id

    def lineage(self) -> Iterator["Quantity"]:
        """Itself, then what it is a kind of."""
        yield self
        if self.parent:
            yield from self.parent.lineage()

    def label(self, language: Language) -> str:
        if self.body and self.parent:
            joint = "" if language == "zh" else " "
            return pick(self.body.names, language) + joint + self.parent.label(language)
        return pick(self.names, language) or (self.parent.label(language) if self.parent else self.short_id)

    @cached_property
    def short_id(self) -> str:
        """As it is written in a pack."""
        return self.id.partition(":")[2]

    @cached_property
    def is_a_state(self) -> bool:
        """Whether it is the initial or the final value of something."""
        return self.body is not None and self.body.is_a_state and self.body.order is not None

    @cached_property
    def is_of_a_body(self) -> bool:
        return self.body is not None and not self.is_a_state

    @cached_property
    def is_usual(self) -> bool:
        """Whether its unit alone may mean it."""
        return self.parent.plain if self.is_a_state and self.parent else self.plain

    def accepts(self, unit: Unit) -> bool:
        if unit.dimension != self.unit.dimension:
            return False
        if unit.kind == self.kind or unit.is_money:
            return True
        table = lexicon("measures")
        return (
            not (unit.kind and self.kind) and unit.kind not in table["binding"] and self.kind not in table["demanding"]
        )

    def allows(self, value: Value) -> bool:
        if isinstance(value, tuple):
            return all(map(self.allows, value))
        return math.isfinite(value) and self.low <= value <= self.high * (1 + math.copysign(1e-9, self.high))

    def to_si(self, number: float, unit: Unit | None = None) -> float:
        return (unit or self.unit).to_si(number, difference=self.kind == "difference")

    def from_si(self, value: float, unit: Unit | None = None) -> float:
        return (unit or self.unit).from_si(value, difference=self.kind == "difference")


def pick(texts: Sequence[str], language: Language) -> str:
    """The first text in the language, else the first."""
    return _picked(tuple(texts), language)


@lru_cache(maxsize=4096)
def _picked(texts: tuple[str, ...], language: Language) -> str:
    return next((text for text in texts if language_of(text) == language), texts[0] if texts else "")
