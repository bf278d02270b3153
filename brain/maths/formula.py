"""One formula, solvable for any of its quantities."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from brain.core.errors import BrainError
from brain.maths.evaluation import UNDEFINED, Function, Functions, Values, function_of
from brain.maths.expressions import Apply, Node, names
from brain.maths.quantity import Body, Quantity, Value
from brain.maths.rearranging import closed_forms
from brain.maths.schema import FormulaEntry
from brain.maths.units import Unit

# Where a numeric root is looked for: four points a decade, and more where rates and fractions lie.
_GRID = sorted({*(10 ** (step / 4) for step in range(-48, 121)), *(step / 50 for step in range(1, 100))})
_STEPS = (1e-9, 1e-4, 1e-3, 0.01, 0.03, 0.1, 0.3)


class Unsolvable(BrainError):
    """No value of `quantity` fits, or several (`roots`) do. `broken` is the requirement that ruled it out, if any."""

    def __init__(self, quantity: Quantity, roots: Sequence[float] = (), broken: Apply | None = None) -> None:
        super().__init__(f"{'several values' if len(roots) > 1 else 'no value'} of {quantity.short_id} would fit")
        self.quantity = quantity
        self.roots = roots
        self.broken = broken


class Solution(NamedTuple):
    value: float
    form: Node | None  # the rearranged side, or None for a numeric root


@dataclass(frozen=True, eq=False)
class Formula:
    pack: str
    entry: FormulaEntry
    equation: Apply  # over the ids of `quantities`
    requires: Sequence[Apply]
    quantities: Sequence[Quantity]
    fixed_units: Mapping[Quantity, Unit]  # of an empirical formula; otherwise everything is in SI
    functions: Functions
    regardless_of: Sequence[Quantity] = ()
    is_a_copy: bool = False  # made by `for_each`
    _forms: dict[Quantity, list[tuple[Node, Function]]] = field(default_factory=dict)

    def __repr__(self) -> str:
        return f"{self.pack}.{self.entry.id}"

    @cached_property
    def unknowns(self) -> list[Quantity]:
        """What it can be solved for."""
        written = set(names(self.equation))
        return [q for q in self.quantities if q.id in written and not q.many and not q.is_constant]

    @cached_property
    def needs_body(self) -> Body | None:
        """The body that has to be spoken of for this copy to apply. A beginning and an end go without saying."""
        return next((q.body for q in self.quantities if q.body and not q.body.order), None) if self.is_a_copy else None

    @cached_property
    def required(self) -> frozenset[Quantity]:
        return frozenset(quantity for quantity in self.quantities if quantity.default is None)

    @cached_property
    def is_identity(self) -> bool:
        return all(isinstance(side, str) for side in self.equation.operands)

    def solve(self, unknown: Quantity, known: Mapping[Quantity, Value]) -> Solution:
        """The one physical root."""
        found = self.roots(unknown, known)
        possible = [root for root in found if unknown.allows(root.value)]
        if len(possible) == 1 and not self.requires:
            return possible[0]
        broken = {root: self._broken({**known, unknown: root.value}) for root in possible}
        valid = sorted((root for root in possible if not broken[root]), key=lambda root: root.value)
        valid = [root for root in valid if root.value > 0] or valid
        if valid and (unknown.smallest_root or math.isclose(valid[0].value, valid[-1].value, rel_tol=1e-6)):
            return valid[0]
        raise Unsolvable(unknown, [root.value for root in valid], next(filter(None, broken.values()), None))

    def roots(self, unknown: Quantity, known: Mapping[Quantity, Value]) -> list[Solution]:
        """Every real root that satisfies the equation when it is put back."""
        values = self._in_own_units(known, unknown)

        def sides(x: float) -> tuple[float, float]:
            values[unknown.id] = x
            return self._sides[0](values), self._sides[1](values)

        candidates: list[tuple[float, Node | None]] = []
        for form, function in self.rearranged(unknown):
            with suppress(*UNDEFINED):
                candidates.append((function(values), form))
        if not candidates:  # also when a closed form divides by zero, as a quadratic's does with no square term
            candidates = [(x, None) for x in _numeric_roots(sides, self._grid(unknown, values))]
        unit = self.fixed_units.get(unknown)
        return [Solution(unknown.to_si(x, unit) if unit else x, form) for x, form in candidates if _satisfies(sides, x)]

    def disagreement(self, known: Mapping[Quantity, Value]) -> float:
        """How far the two sides are apart, as a share of the larger."""
        try:
            left, right = (side(self._in_own_units(known)) for side in self._sides)
        except UNDEFINED:
            return 0.0
        return abs(left - right) / max(abs(left), abs(right)) if left and right else 0.0

    def rearranged(self, unknown: Quantity) -> list[tuple[Node, Function]]:
        if unknown not in self._forms:
            forms = closed_forms(self.equation, unknown.id)
            self._forms[unknown] = [(form, function_of(form, self.functions)) for form in forms]
        return self._forms[unknown]

    @cached_property
    def _sides(self) -> list[Function]:
        return [function_of(side, self.functions) for side in self.equation.operands]

    def _in_own_units(self, known: Mapping[Quantity, Value], without: Quantity | None = None) -> dict[str, Value]:
        values = {q.id: known[q] for q in self.quantities if q is not without}
        for quantity, unit in self.fixed_units.items():
            if isinstance(value := values.get(quantity.id), float):
                values[quantity.id] = quantity.from_si(value, unit)
        return values

    def _grid(self, unknown: Quantity, values: Mapping[str, Value]) -> list[float]:
        """An equation is often defined only between its inputs, as a log mean is, so look closely beside them."""
        alike = [
            values.get(q.id) for q in self.quantities if q is not unknown and q.unit.dimension == unknown.unit.dimension
        ]
        beside = [x * (1 + side * step) for x in alike if isinstance(x, float) for side in (-1, 1) for step in _STEPS]
        return sorted({*_GRID, *beside, *(-x for x in _GRID if unknown.low < 0)})

    def _broken(self, known: Mapping[Quantity, Value]) -> Apply | None:
        values: Values = self._in_own_units(known) if self.requires else {}
        for requirement in self.requires:
            with suppress(*UNDEFINED):
                if function_of(requirement, self.functions)(values):
                    continue
            return requirement
        return None


def _satisfies(sides: Callable[[float], tuple[float, float]], x: float) -> bool:
    """The sides agree, or (when one is zero) differ far less than they do a millionth away."""
    try:
        left, right = sides(x)
        near_left, near_right = sides(x) if math.isclose(left, right, rel_tol=1e-9) else sides(x * (1 + 1e-6) + 1e-300)
    except UNDEFINED:
        return False
    return math.isclose(left, right, rel_tol=1e-9) or abs(left - right) < 0.1 * abs(near_left - near_right)


def _numeric_roots(sides: Callable[[float], tuple[float, float]], grid: Sequence[float]) -> Iterator[float]:
    def gap(x: float) -> float:
        try:
            left, right = sides(x)
        except UNDEFINED:
            return math.nan
        return left - right

    for (low, at_low), (high, at_high) in pairwise((x, gap(x)) for x in grid):
        if (at_low < 0 <= at_high or at_low > 0 >= at_high) and math.isfinite(at_low - at_high):
            x = _bisected(gap, low, high) if at_high else high
            if _crosses_smoothly(gap, x):
                yield x


def _bisected(gap: Callable[[float], float], low: float, high: float) -> float:
    """Where the sign changes, to the last digit. scipy would do it in fewer steps, and take 40 MB to import."""
    rises = gap(low) < 0
    while low < (middle := (low + high) / 2) < high and (at_middle := gap(middle)):
        low, high = (middle, high) if (at_middle < 0) == rises else (low, middle)
    return middle


def _crosses_smoothly(gap: Callable[[float], float], x: float) -> bool:
    """Rounding or a pole can change the sign too. Around a true root the gap grows in step with the distance."""
    near = [gap(x * (1 + step)) for step in (-1e-6, 1e-6)]
    far = [gap(x * (1 + step)) for step in (-1e-4, 1e-4)]
    return near[0] * near[1] < 0 and all(90 < b / a < 110 for a, b in zip(near, far, strict=True))
