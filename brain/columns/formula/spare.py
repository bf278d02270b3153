"""How suspicious it is to leave a number unused.

A terse question has none to spare. A textbook problem has a story with dates in it, and givens for its other parts.
"""

from brain.columns.formula.counts import is_a_count, is_for_each
from brain.columns.formula.evidence import Number
from brain.columns.formula.goals import Asking
from brain.columns.formula.layout import Layout
from brain.language.lexicon import words
from brain.maths.problem import Given

IN_STORY = 0.03
UNDERSTOOD = 0.13, 1.2  # in a wordy question, and in a terse one
OBSCURE = 0.2, 1.8
FACTOR = 1.0  # a story has years and model numbers, but a 2/5 or a count of like things changes the answer
SUPPOSED = 0.6  # after 若 or 如果, in the very sentence that asks, or added after it
MULTIPLIES_WITHIN = 5  # tokens
BESIDE_THE_ASKING = 14  # tokens
NOMINAL_WITHIN = 8  # characters


def spare_cost(number: Number, understood: bool, numbers: list[Number], layout: Layout, asking: Asking) -> float:
    if number.bare == 0 or is_incidental(number, numbers, layout):
        return IN_STORY
    wordy, terse = UNDERSTOOD if understood else OBSCURE
    if (not understood or is_a_count(number, layout)) and _may_be_a_factor(number, numbers, layout):
        wordy = FACTOR
    elif _is_supposed(number, layout, asking):
        wordy = SUPPOSED
    elif not understood and _is_in_the_story(number, numbers, layout):
        wordy = IN_STORY
    return wordy + (terse - wordy) * layout.terseness


def is_incidental(number: Number, numbers: list[Number], layout: Layout) -> bool:
    """一天, and the 两 of 两只脚, but not that of 两个1k的电阻."""
    span = number.span
    if number.bare not in range(2, 10) or layout.question.folded[span.start].isdigit():
        return number.is_a_base or layout.is_a_figure_of_speech(span)
    if layout.question.language == "zh" and not is_a_count(number, layout):  # 两地
        return True
    following = [other.span for other in numbers if other.clause == number.clause and other.span.start > span.start]
    multiplies = bool(following) and layout.gap(span.end, following[0].start) <= MULTIPLIES_WITHIN
    return not (multiplies or _has_amounts_for_each(numbers, layout))


def is_superseded(given: Given, givens: list[Given], layout: Layout, asking: Asking) -> bool:
    """A top speed gives way to the speed of the trip, and a figure in the story to one in the question itself."""

    def standing(one: Given) -> tuple[bool, bool]:
        marks = [mark for mark in layout.marks["nominal"] if layout.clause(mark.start) == one.clause]
        is_nominal = any(0 <= one.start - mark.end <= NOMINAL_WITHIN for mark in marks)
        in_asking_sentence = layout.sentence(one.start) == layout.sentence(asking.start)
        return not is_nominal, in_asking_sentence and 0 <= asking.clause - one.clause <= 1

    # Two resistors, two temperatures or two efficiencies are two things, not two figures for one.
    if not given.likeliest or any(q.many or q.order or q.once or q.unit.offset for q in given.options if not q.body):
        return False
    ordinary = {quantity for quantity in given.likeliest if not quantity.body}
    rivals = [other for other in givens if other is not given and not ordinary.isdisjoint(other.likeliest)]
    return len(rivals) == 1 and standing(rivals[0]) > standing(given)


def _may_be_a_factor(number: Number, numbers: list[Number], layout: Layout) -> bool:
    if not number.unit.dimension and 0 < number.unit.to_si(number.value) < 1:
        return True
    if not is_a_count(number, layout) and number.bare not in range(2, 10):
        return False
    is_followed = any(other.span.start > number.span.start and other.clause == number.clause for other in numbers)
    return _has_amounts_for_each(numbers, layout) or (is_followed and is_a_count(number, layout))


def _has_amounts_for_each(numbers: list[Number], layout: Layout) -> bool:
    return any(is_for_each(number, words("formulas", "classifiers"), layout) for number in numbers)


def _is_supposed(number: Number, layout: Layout, asking: Asking) -> bool:
    at = number.span.start
    if any(asking.start < mark.start < at for mark in layout.marks["adding"]):
        return True
    if number.clause == asking.clause and layout.gap(at, asking.start) <= BESIDE_THE_ASKING and number.owns:
        return True
    if at > asking.start or not 0 <= asking.clause - number.clause <= 2 or layout.is_bracketed(at):
        return False
    if any(mark.start > at for mark in layout.marks["demanding"]):  # "若…，求：" sets up all the parts, not this one
        return False
    return any(m.start < at and layout.sentence(m.start) == layout.sentence(at) for m in layout.marks["supposing"])


def _is_in_the_story(number: Number, numbers: list[Number], layout: Layout) -> bool:
    sentence = layout.sentence(number.span.start)
    return number.bare is not None or not any(n.owns and layout.sentence(n.span.start) == sentence for n in numbers)
