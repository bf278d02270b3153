"""How suspicious it is to leave a number unused.

A terse question has none to spare. A textbook problem has a story with dates in it, and givens for its other parts.
"""

from brain.columns.formula.evidence import Number
from brain.columns.formula.goals import Asking
from brain.columns.formula.layout import Layout
from brain.language.lexicon import words

IN_STORY = 0.03
UNDERSTOOD = 0.13, 1.2  # in a wordy question, and in a terse one
OBSCURE = 0.2, 1.8
UNEXPLAINED_SHARE = 1.0  # a story has years and model numbers, but hardly a 2/5
SUPPOSED = 0.6  # after 若 or 如果, in the very sentence that asks
MULTIPLIES_WITHIN = 5  # tokens


def spare_cost(number: Number, understood: bool, numbers: list[Number], layout: Layout, asking: Asking) -> float:
    if _merely_counts(number, numbers, layout) or layout.is_a_figure_of_speech(number.span):
        return IN_STORY
    at = number.span.start
    sentence = layout.sentence(at)
    wordy, terse = UNDERSTOOD if understood else OBSCURE
    if not understood and (
        number.bare is not None or not any(layout.sentence(n.span.start) == sentence and n.owns for n in numbers)
    ):
        wordy = IN_STORY
    if (
        0 < number.measures[0][1].to_si(number.measures[0][0]) < 1
        and not number.measures[0][1].dimension
        and not understood
    ):
        wordy = UNEXPLAINED_SHARE
    if _may_multiply(number, numbers, layout):
        wordy = UNEXPLAINED_SHARE
    supposed = [
        mark for mark in layout.marks["supposing"] if mark.start < at and layout.sentence(mark.start) == sentence
    ]
    if supposed and at < asking.start and 0 <= asking.clause - number.clause <= 2 and not layout.is_bracketed(at):
        wordy = max(wordy, SUPPOSED * (not layout.marks["demanding"] or layout.marks["demanding"][-1].start < at))
    return wordy + (terse - wordy) * layout.terseness


def _may_multiply(number: Number, numbers: list[Number], layout: Layout) -> bool:
    """40名平均质量为60kg的乘客 weigh forty times as much."""
    is_counted = number.span.kind == "number" and layout.question.folded[
        number.span.end : number.span.end + 1
    ] in words("formulas", "classifiers")
    return is_counted and any(o.span.start > number.span.start and o.clause - number.clause <= 1 for o in numbers)


def _merely_counts(number: Number, numbers: list[Number], layout: Layout) -> bool:
    """The 两 of 两只脚 or of 两个电阻1k和2k, but not that of 两个1k的电阻."""
    if number.bare not in range(2, 10) or layout.question.folded[number.span.start].isdigit():
        return False
    others = [other for other in numbers if other is not number]
    multiplies = any(
        o.clause == number.clause
        and o.span.start > number.span.start
        and layout.gap(number.span.end, o.span.start) <= MULTIPLIES_WITHIN
        for o in others
    )
    return not multiplies or any(sum(o.dimensions == one.dimensions for o in others) == number.bare for one in others)
