"""Numbers that count like things: 12盏40W is 480 W, 两个10欧 is two resistors, and 两个电阻1k和2k is just those two."""

from brain.columns.formula.evidence import Number
from brain.columns.formula.layout import Layout
from brain.language.lexicon import lexicon, words
from brain.maths.units import Dimension, unit

MOST_COPIES = 4


def multiplied_out(numbers: list[Number], layout: Layout) -> list[Number]:
    for count in numbers:
        if count.bare is not None and count.bare >= 2 and count.bare.is_integer() and count in numbers:
            numbers = _counted(count, [number for number in numbers if number is not count], layout) or numbers
    return numbers


def _counted(count: Number, others: list[Number], layout: Layout) -> list[Number] | None:
    """The other numbers with the count worked into them, if it counts any of them."""
    classifier, times = _classifier(count, layout), int(count.bare or 0)
    if not classifier and not (layout.question.language == "en" and layout.question.folded[count.span.start].isalpha()):
        return None
    following = [n for n in others if n.clause == count.clause and n.span.start >= count.span.end][:2]
    is_a_list = (
        len(following) == 2
        and layout.joins(following[0].span.end, following[1].span.start)
        and _adjoin(following[0], following[1], layout)
    )
    beside = [n for n in following[:1] if not is_a_list and _is_an_average(count, n, layout)]
    each = [
        n for n in others if classifier and is_for_each(n, [classifier], layout) and _is_in(n, "adding", "adding_up")
    ]

    def replaced(item: Number, by: list[Number]) -> list[Number]:
        return [one for number in others for one in (by if number is item else [number])]

    if beside and _is_in(beside[0], "combining"):
        item = beside[0]
        copies = [Number(item.span, item.measures, layout) for _ in range(min(times, MOST_COPIES))]
        return replaced(item, copies) if times <= MOST_COPIES else None
    items = each or [number for number in beside if _is_in(number, "adding")]
    asks_for_each = sum(layout.question.folded.startswith(classifier, m.end) for m in layout.marks["each"]) > len(each)
    if len(items) == 1 and not (classifier and asks_for_each):  # 每盏的电流
        item = items[0]
        total = Number(item.span, [(value * times, one) for value, one in item.measures], layout, is_inferred=True)
        return replaced(item, [total])
    listed = [[n for n in others if n.dimensions == one.dimensions and n.unit.dimension] for one in others]
    return (
        others
        if any(len(alike) == times and _is_in(alike[0], "adding", "combining") for alike in listed if alike)
        else None
    )


def is_a_count(number: Number, layout: Layout) -> bool:
    return bool(_classifier(number, layout))


def is_for_each(number: Number, classifiers: list[str], layout: Layout) -> bool:
    """Whether it follows 每盏 or the like, or is followed by 一根."""
    text, span = layout.question.folded, number.span
    marks = [m for m in layout.marks["each"] if m.end <= span.start and layout.clause(m.start) == number.clause]
    trailing = tuple(article + classifier for article in words("formulas", "articles") for classifier in classifiers)
    return any(text.startswith(tuple(classifiers), mark.end) for mark in marks) or text.startswith(trailing, span.end)


def _classifier(number: Number, layout: Layout) -> str:
    """The 盏 of 12盏. 块 is read as money too, so it may lie inside the span."""
    span = number.span
    after = layout.question.folded[span.end - (span.kind == "quantity") :][:1]
    return after if after in words("formulas", "classifiers") and number.bare is not None else ""


def _is_an_average(count: Number, amount: Number, layout: Layout) -> bool:
    """Whether the amount is that of each thing counted: 12盏40W, 40名平均质量为60kg."""
    return _adjoin(count, amount, layout) or any(
        count.span.end <= mark.start < amount.span.start for mark in layout.marks["average"]
    )


def _adjoin(one: Number, following: Number, layout: Layout) -> bool:
    return layout.gap(one.span.end, following.span.start) <= 1


def _is_in(number: Number, *kinds: str) -> bool:
    dimensions: set[Dimension] = {
        unit(name).dimension for kind in kinds for name in lexicon("measures")["counted"][kind]
    }
    return number.unit.dimension in dimensions
