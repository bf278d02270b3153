"""Every formula, for every unknown: go forward from random inputs, solve back, and recover the input."""

import math
import random

import pytest

from brain.core.workspace import DEFAULTS
from brain.maths.evaluation import UNDEFINED, function_of

PACKS = sorted(path.stem for path in DEFAULTS.glob("plugins/[!_]*.yaml"))
POINTS, TRIES = 4, 2000


def draw(quantity, rng, decades):
    """A value in the quantity's range, within some powers of ten of its own unit."""
    if quantity.is_constant:
        return quantity.default
    if quantity.many:
        sign = rng.choice([1, -1]) if quantity.low < 0 else 1  # an outlay, then returns
        return tuple(quantity.to_si(rng.uniform(1, 10) * (1 if at else sign)) for at in range(rng.randint(2, 5)))
    if quantity.unit.offset:
        return quantity.to_si(rng.uniform(-20, 400))
    is_bounded = math.isfinite(quantity.high - quantity.low)
    decades = 1 if is_bounded else decades
    while True:
        value = quantity.to_si(rng.choice([1, 1, 1, -1]) * 10 ** rng.uniform(-decades, decades + 1))
        if is_bounded and (rng.random() < 0.5 or not quantity.allows(value)):
            value = rng.uniform(quantity.low, quantity.high)
        if quantity.allows(value):
            return value
        decades += 0.1


def by_id(formula, values):
    units = formula.fixed_units
    return {q.id: q.from_si(value, units[q]) if q in units else value for q, value in values.items()}


def pins_down(formula, unknown, values):
    """Whether the point meets the formula's conditions, and the sides part in step as the unknown moves from it.

    Where they do not, as after a thousand half-lives, floats have lost the input and no solver could recover it.
    """
    left, right = (function_of(side, formula.functions) for side in formula.equation.operands)
    limits = [function_of(limit, formula.functions) for limit in formula.requires if limit.operator != "="]
    moved = [by_id(formula, values | {unknown: values[unknown] * (1 + step)}) for step in (0, 1e-8, 1e-4)]
    try:
        _, near, far = (left(point) - right(point) for point in moved)
        return all(limit(moved[0]) for limit in limits) and far != 0 and math.isclose(near * 1e4, far, rel_tol=0.02)
    except UNDEFINED:
        return False


def points(formula, unknown):
    """Values that satisfy the formula. All are drawn but one, which is not the unknown if there is a choice."""
    rng = random.Random(f"{formula} {unknown}")
    worked_out = next((quantity for quantity in formula.unknowns if quantity is not unknown), unknown)
    for attempt in range(TRIES):
        values = {quantity: draw(quantity, rng, 1 + attempt % 150 / 10) for quantity in formula.quantities}
        for root in formula.roots(worked_out, values)[:1]:
            values[worked_out] = root.value
            if worked_out.allows(root.value) and pins_down(formula, unknown, values):
                yield values


def faults(formula, unknown):
    checked = 0
    for checked, values in enumerate(points(formula, unknown), start=1):
        roots = [root.value for root in formula.roots(unknown, values | {unknown: math.nan})]
        if not any(math.isclose(root, values[unknown], rel_tol=1e-6) for root in roots):
            yield f"{formula} for {unknown} gave {roots} at {values}"
        if checked == POINTS:
            return
    yield f"{formula} for {unknown} was checked at only {checked} points"


@pytest.mark.parametrize("pack", PACKS)
def test_every_unknown_is_recovered(book, pack):
    formulas = [formula for formula in book.formulas if formula.pack == pack]
    assert formulas
    assert all(formula.unknowns for formula in formulas)
    assert [fault for formula in formulas for unknown in formula.unknowns for fault in faults(formula, unknown)] == []


def test_no_pack_is_left_out(book):
    assert {formula.pack for formula in book.formulas} == set(PACKS)
