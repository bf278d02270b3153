"""A word problem once it has been read: what may be asked, and what each number may be.

Every choice has a cost, which is how unlikely it is. The solver looks for the cheapest set of choices that works.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from brain.core.records import Record
from brain.maths.formula import Formula
from brain.maths.quantity import Quantity
from brain.maths.units import Unit


class Option(NamedTuple):
    """One thing that a number may be."""

    value: float
    unit: Unit
    cost: float
    is_assumed: bool = False  # its unit or its meaning is not as written, so the answer has to say what was taken
    needs_word: bool = False  # its unit alone would not allow it: 直径50, or 吊3吨 as a force
    drops_a_rate: bool = False  # 每分钟8kg as 8 kg
    is_named: bool = True  # by a word, rather than only by its unit or its place


@dataclass(frozen=True, eq=False)
class Given(Record):
    text: str
    start: int
    clause: int
    options: Mapping[Quantity, Option]
    likeliest: Sequence[Quantity]  # what the words around it, or its unit alone, say that it is
    spare_cost: float  # of leaving it unused
    measures: Sequence[Option] = ()  # its readings, whatever it may be
    misnamed: Quantity | None = None  # what it is called, if its unit says otherwise
    is_bare: bool = False  # it may have no unit at all
    is_new: bool = False  # in a follow-up


class Goal(NamedTuple):
    quantity: Quantity
    cost: float
    start: int = 0
    clause: int = -1
    unit: Unit | None = None  # the one asked for
    is_named: bool = True


@dataclass(frozen=True)
class Known:
    """A value that the question does not state: a constant, a default, or one from a table that `word` names."""

    value: float
    cost: float
    word: str = ""
    pack: str = ""


@dataclass(frozen=True)
class Problem(Record):
    goals: Sequence[Goal]
    givens: Sequence[Given]
    implied: Mapping[Quantity, Sequence[Known]]
    costs: Mapping[Formula, float]  # of the formulas that the question's words allow
    containing: Mapping[Quantity, Sequence[Formula]]  # the same formulas, by quantity
    decisive: Sequence[tuple[str, Collection[Formula]]] = ()  # words such as 并联, each with the formulas that heed it
    spoken_of: Collection[Quantity] = ()  # those that a word names
