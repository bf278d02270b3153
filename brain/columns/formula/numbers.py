"""The numbers of a question as the solver needs them: 2/5 and 10×60 s are one each, and 200×300 mm is two sides."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from brain.columns.formula.evidence import Number
from brain.columns.formula.layout import Layout, Mention
from brain.language.lexicon import words
from brain.maths.book import FormulaBook
from brain.maths.units import Unit, unit

ADDITIVE = ("kg", "N", "W", "m**3")
TIMES = ("*", "×", "x", "X")


def read_numbers(layout: Layout, book: FormulaBook, extra_units: Sequence[Unit] = ()) -> list[Number]:
    """`extra_units` are those that a number without one may be in, as after "(单位mm)" or in a follow-up."""
    numbers: list[Number] = []
    sides: list[int] = []  # for each number, the first of the sides that it is written with
    for span in layout.numbers:
        measures = [(float(reading.number), unit(reading.unit)) for reading in span.readings]
        last = numbers[-1] if numbers else None
        sign = layout.question.folded[last.span.end : span.start].strip() if last else ""
        is_side = sign in TIMES and measures[0][1].dimension in ((), unit("m").dimension)
        if last and last.span.kind == "number" and measures[0][0] and (sign == "/" or (sign in TIMES and not is_side)):
            factor = last.measures[0][0]
            measures = [(factor / number if sign == "/" else factor * number, one) for number, one in measures]
            span = replace(span, start=numbers.pop().span.start)
            sides.pop()
        elif last and last.span.kind == "number" and sign.lower() in words("formulas", "ranges"):  # from 28 to 38 ℃
            first = [(last.measures[0][0], one) for _, one in measures]
            numbers[-1] = Number(replace(last.span, kind=span.kind), last.clause, first, book)
        elif span.kind == "quantity" and sign.lower() in words("formulas", "listing"):  # 20, 30 and 60 ohms
            _share_unit(numbers, measures[0][1], layout)
        measures += [(measures[0][0], extra) for extra in extra_units if span.kind == "number"]
        sides.append(sides[-1] if is_side else len(numbers))
        numbers.append(Number(span, layout.clause(span.start), measures, book))
    groups = groupby(zip(sides, numbers, strict=True), key=lambda pair: pair[0])
    numbers = [number for _, group in groups for number in _as_sides([number for _, number in group], book)]
    return _multiplied_out(numbers, layout)


def _multiplied_out(numbers: list[Number], layout: Layout) -> list[Number]:
    """12盏40W的灯 is 480 W, and so is 每盏40W with 12盏 elsewhere."""
    additive = {unit(name).dimension for name in ADDITIVE}
    for count in numbers:
        if not (classifier := layout.classifier_of(count.span)) or count.bare is None or count.bare < 2:
            continue
        adding = [number for number in numbers if number is not count and number.dimensions <= additive]
        each = [number for number in adding if layout.is_for_each(number.span, [classifier])]
        beside = [
            n
            for n in adding
            if n.clause == count.clause and count.span.end <= n.span.start and layout.is_an_average(count.span, n.span)
        ]
        # "两个灯泡40W和60W" lists them, and "每盏的电流" asks about one.
        listed = sum(number.dimensions == beside[0].dimensions for number in adding) == count.bare if beside else False
        if len(items := each or beside) == 1 and not listed and len(layout.marks["each"]) <= len(each):
            item = items[0]
            total = Number(item.span, item.clause, [(n * count.bare, one) for n, one in item.measures], item.book)
            total.is_inferred = True
            return [total if number is item else number for number in numbers if number is not count]
    return numbers


def _share_unit(numbers: list[Number], shared: Unit, layout: Layout) -> None:
    for at in reversed(range(len(numbers))):
        number = numbers[at]
        if number.span.kind != "number" or not layout.question.folded[number.span.start].isdigit():
            return
        measures = [(number.measures[0][0], shared), *number.measures]
        numbers[at] = Number(replace(number.span, kind="quantity"), number.clause, measures, number.book)
        if not at or layout.gap(numbers[at - 1].span.end, number.span.start) > 1:
            return


def _as_sides(numbers: list[Number], book: FormulaBook) -> list[Number]:
    last_unit = numbers[-1].measures[0][1]
    names = words("formulas", "sides").get(len(numbers))
    if not names or not last_unit.name:
        return numbers
    sides = []
    for number, name in zip(numbers, names, strict=True):
        measures = [(number.measures[0][0], last_unit)] if number.span.kind == "number" else number.measures
        side = Number(replace(number.span, kind="quantity"), number.clause, measures, book)
        if word := book.vocabulary.word(name):
            side.hear(Mention(side.span.start, side.span.start, side.clause, word, is_name=True), 0.9)
        sides.append(side)
    return sides
