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
FACTOR = 1.0  # a story has years and model numbers, but a 2/5 or a count of like things changes the answer
SUPPOSED = 0.6  # after 若 or 如果, in the very sentence that asks
MULTIPLIES_WITHIN = 5  # tokens


def spare_cost(number: Number, understood: bool, numbers: list[Number], layout: Layout, asking: Asking) -> float:
    if is_incidental(number, numbers, layout):
        return IN_STORY
    wordy, terse = UNDERSTOOD if understood else OBSCURE
    if not understood and _may_be_a_factor(number, numbers, layout):
        wordy = FACTOR
    elif _is_supposed(number, layout, asking):
        wordy = SUPPOSED
    elif not understood and _is_in_the_story(number, numbers, layout):
        wordy = IN_STORY
    return wordy + (terse - wordy) * layout.terseness


def is_incidental(number: Number, numbers: list[Number], layout: Layout) -> bool:
    """一天, and the 两 of 两只脚 or of 两个电阻1k和2k, but not that of 两个1k的电阻."""
    span = number.span
    if number.bare not in range(2, 10) or layout.question.folded[span.start].isdigit():
        return layout.is_a_figure_of_speech(span)
    others = [other for other in numbers if other is not number]
    following = [other.span for other in others if other.clause == number.clause and other.span.start > span.start]
    multiplies = bool(following) and layout.gap(span.end, following[0].start) <= MULTIPLIES_WITHIN
    lists = any(sum(other.dimensions == one.dimensions for other in others) == number.bare for one in others)
    return lists or not (multiplies or _has_amounts_for_each(layout))


def _may_be_a_factor(number: Number, numbers: list[Number], layout: Layout) -> bool:
    value, measure = number.measures[0]
    if not measure.dimension and 0 < measure.to_si(value) < 1:
        return True
    if not layout.classifier_of(number.span) and number.bare not in range(2, 10):
        return False
    is_followed = any(other.span.start > number.span.start and other.clause == number.clause for other in numbers)
    return _has_amounts_for_each(layout) or (is_followed and bool(layout.classifier_of(number.span)))


def _has_amounts_for_each(layout: Layout) -> bool:
    return any(layout.is_for_each(span, words("formulas", "classifiers")) for span in layout.numbers)


def _is_supposed(number: Number, layout: Layout, asking: Asking) -> bool:
    at = number.span.start
    if at > asking.start or not 0 <= asking.clause - number.clause <= 2 or layout.is_bracketed(at):
        return False
    if any(mark.start > at for mark in layout.marks["demanding"]):  # "若…，求：" sets up all the parts, not this one
        return False
    return any(m.start < at and layout.sentence(m.start) == layout.sentence(at) for m in layout.marks["supposing"])


def _is_in_the_story(number: Number, numbers: list[Number], layout: Layout) -> bool:
    sentence = layout.sentence(number.span.start)
    return number.bare is not None or not any(n.owns and layout.sentence(n.span.start) == sentence for n in numbers)
