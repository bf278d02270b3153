"""The numbers of a question as the solver needs them: 2/5 and 10×60 s are one each, and 200×300 mm is two sides."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from brain.columns.formula.counts import multiplied_out
from brain.columns.formula.evidence import Measure, Number
from brain.columns.formula.layout import Layout
from brain.language.lexicon import words
from brain.language.units import compound
from brain.maths.units import Unit, unit

TIMES = ("*", "×", "x", "\uf0b4")  # the last is the × of the Symbol font
_LOST_POWER = re.compile(r"10([2-9])(?![\d.^])")  # 4.2×10³ comes out of a word processor as 4.2×103


def read_numbers(layout: Layout, extra_units: Sequence[Unit] = ()) -> list[Number]:
    """`extra_units` are those that a number may have been meant in, as after "(单位mm)" or in a follow-up."""
    text = layout.question.folded
    numbers: list[Number] = []
    sides: list[int] = []  # for each number, the first of the sides that it is written with
    for span in layout.numbers:
        number = Number(span, [(float(reading.number), unit(reading.unit)) for reading in span.readings], layout)
        if span.kind == "number" and (period := words("formulas", "periods").get(text[span.end : span.end + 1])):
            number = Number(
                replace(span, kind="quantity", end=span.end + 1),
                [(number.value, unit(period))],
                layout,
                is_inferred=True,
            )
        last = numbers[-1] if numbers else None
        sign = text[last.span.end : span.start].strip().lower() if last else ""
        is_side = sign in TIMES and number.unit.dimension in ((), unit("m").dimension)
        if last and last.span.kind == "number" and not is_side and (joined := _joined(last, sign, number, layout)):
            number = joined
            del numbers[-1], sides[-1]
        elif last and span.kind == "quantity" and sign in [*words("formulas", "ranges"), *words("formulas", "listing")]:
            _share_unit(numbers, number.unit, layout)
        sides.append(sides[-1] if is_side else len(numbers))
        numbers.append(number.reading_also(_meant_in(number, extra_units)) if extra_units else number)
    groups = groupby(zip(sides, numbers, strict=True), key=lambda pair: pair[0])
    numbers = [number for _, group in groups for number in _as_sides([number for _, number in group], layout)]
    return multiplied_out(_with_rates(numbers, layout), layout)


def _joined(first: Number, sign: str, second: Number, layout: Layout) -> Number | None:
    """A fraction or a product, as one number."""
    text, start = layout.question.folded, second.span.start
    lost = _LOST_POWER.match(text, start) if sign in TIMES and 1 <= first.value < 10 else None
    if sign == "/" and second.value:
        values = [first.value / value for value, _ in second.measures]
    elif lost:
        values = [first.value * 10 ** int(lost[1]) for _ in second.measures]
    elif sign in TIMES:
        values = [first.value * value for value, _ in second.measures]
    else:
        return None
    measures = list(zip(values, (one for _, one in second.measures), strict=True))
    return Number(replace(second.span, start=first.span.start), measures, layout, is_inferred=bool(lost))


def _meant_in(number: Number, units: Sequence[Unit]) -> list[Measure]:
    """A bare number may be in any of them, and 六毛五 may be for each kWh if one of them is."""
    if number.span.kind == "number":
        return [(number.value, one) for one in units]
    rates = [one.name.partition("/") for one in units if "/" in one.name and "(" not in one.name]
    alike = [per for top, _, per in rates if top != "1" and top and unit(top).dimension == number.unit.dimension]
    return [(number.value, unit(f"{number.unit.name}/{per}")) for per in alike if number.unit.name.isidentifier()]


def _share_unit(numbers: list[Number], shared: Unit, layout: Layout) -> None:
    """As in "20, 30 and 60 ohms" and "from 28 to 38 ℃"."""
    for at in reversed(range(len(numbers))):
        number = numbers[at]
        if number.span.kind != "number" or not layout.question.folded[number.span.start].isdigit():
            return
        numbers[at] = Number(replace(number.span, kind="quantity"), [(number.value, shared), *number.measures], layout)
        if not at or layout.gap(numbers[at - 1].span.end, number.span.start) > 1:
            return


def _as_sides(numbers: list[Number], layout: Layout) -> list[Number]:
    names = words("formulas", "sides").get(len(numbers))
    if not names or not numbers[-1].unit.name:
        return numbers
    sides = []
    for number, name in zip(numbers, names, strict=True):
        measures = [(number.value, numbers[-1].unit)] if number.span.kind == "number" else number.measures
        sides.append(side := Number(replace(number.span, kind="quantity"), measures, layout))
        side.hear_as_if(name)
    return sides


def _with_rates(numbers: list[Number], layout: Layout) -> list[Number]:
    """一度电6毛 and 一天开8小时 may be rates, and then the 一度 and the 一天 are not inputs."""
    rates: dict[Number, Number] = {}
    for base, amount in pairwise(numbers):
        is_one = base.value == 1 and not layout.question.folded[base.span.start].isdigit()
        if is_one and base.clause == amount.clause and base.unit.dimension and amount.unit.name.isidentifier():
            per = [unit(compound([(amount.unit.name, 1), (one.name, -1)])) for _, one in base.measures if one.name]
            per = [
                one for one in per if one.dimension or (one.kind and one.to_si(amount.value) < 0.9)
            ]  # not 一个月30天
            if known := [(amount.value, one) for one in per if one.measure in layout.book.measures]:
                rates[amount], base.is_a_base = Number(amount.span, [*known, *amount.measures], layout), True
    return [rates.get(number, number) for number in numbers]
