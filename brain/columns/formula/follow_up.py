"""Follow-ups: the last problem again, with a number changed or supplied, or with another goal."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from brain import Question
from brain.columns.formula.evidence import Evidence, Number
from brain.columns.formula.goals import find_asking
from brain.columns.formula.layout import Layout, Mention, Said
from brain.columns.formula.numbers import read_numbers
from brain.columns.formula.reading import Reader, scores_of
from brain.columns.formula.spare import UNDERSTOOD
from brain.columns.formula.topic import Topic
from brain.language.lexicon import words
from brain.language.reading import read
from brain.maths.book import FormulaBook
from brain.maths.problem import Given, Goal, Option, Problem
from brain.maths.quantity import Quantity
from brain.maths.units import unit
from brain.maths.working import Working

LONGEST_TOPIC = 4000
SPARE_COST = 0.2  # an earlier number may well be of no use for a new goal
TIE = 0.16
FAR_APART = 0.2  # for each factor of ten beyond the first


class WhichInput(Exception):
    """The new number could replace any of several."""

    def __init__(self, text: str, quantities: list[Quantity]) -> None:
        self.text = text
        self.quantities = quantities


def remember(working: Working, problem: Problem, topic: str) -> dict[str, Any]:
    bound = working.chain.bindings | {given: given.likeliest[0] for given in working.spare if given.likeliest}
    kept = [(bound[given], given.options[bound[given]], given.text) for given in problem.givens if given in bound]
    goal = working.chain.goal
    return {
        "topic": topic[-LONGEST_TOPIC:],
        "goal": [goal.quantity.id, goal.unit and goal.unit.name],
        "givens": [[quantity.id, option.value, option.unit.name, text] for quantity, option, text in kept],
        "missing": [quantity.id for quantity in working.missing],
    }


def pose_again(layout: Layout, memo: Mapping[str, Any], book: FormulaBook) -> Problem | None:
    """None if the question changes nothing, or if the packs no longer have what the memo speaks of."""
    if not {memo["goal"][0], *memo["missing"], *(given[0] for given in memo["givens"])} <= book.quantities.keys():
        return None
    earlier = [
        _fixed(book.quantities[name], Option(value, unit(u), 0), text) for name, value, u, text in memo["givens"]
    ]
    missing = [book.quantities[name] for name in memo["missing"]]
    last_goal = Goal(book.quantities[memo["goal"][0]], 0, unit=unit(memo["goal"][1]) if memo["goal"][1] else None)
    scale = next((factor for mark, factor in words("formulas", "scales").items() if layout.marks[mark]), None)

    numbers = read_numbers(layout, list(dict.fromkeys(given.measures[0].unit for given in earlier)))
    asking = find_asking(layout, numbers)
    if (numbers or scale) and not asking.is_marked:  # a name in it says what changes, not what is asked
        asking = replace(asking, heads=[], evidence=Evidence(book))
    reader = Reader(layout, numbers, asking, book)
    topic = reader.topic(every_pack=True)
    asks_anew = any(head.is_name for head in asking.heads) and not any(
        last_goal.quantity in head.word.names for head in asking.heads
    )
    asked_unit = next(filter(last_goal.quantity.accepts, asking.units), last_goal.unit)
    goals = reader.goals(topic) if asks_anew else [last_goal._replace(unit=asked_unit)]

    givens = _scaled(earlier, scale, layout, asking.heads) if scale and not numbers else earlier
    for number, given in zip(reader.numbers, reader.problem([last_goal, *goals], topic).givens, strict=True):
        givens = _with(number, given, givens, missing, layout, topic)
    # What is now asked for is no longer given, and "what about copper?" replaces the density that was stated.
    void = {goal.quantity for goal in goals if not goal.cost} | (set() if numbers else layout.said.implied.keys())
    givens = [given for given in givens if given not in earlier or void.isdisjoint(given.options)]

    before = Layout(read(Question(memo["topic"], layout.question.now)), book).said
    said = Said([*before.words, *layout.said.words], before.implied | layout.said.implied)
    switches = layout.said.implied or any(word.enables or word.forbids for word in layout.said.words)
    if givens == earlier and not (layout.says_nothing_else() and (switches or goals != [last_goal])):
        return None
    topic = Topic(said, [given.measures[0].unit for given in givens], book, terse=True, every_pack=True)
    return Problem(goals, givens, said.implied, topic.costs, topic.containing) if goals else None


def _with(
    number: Number, new: Given, givens: list[Given], missing: list[Quantity], layout: Layout, topic: Topic
) -> list[Given]:
    """The givens with the new number in place of the one that it changes, or beside them."""
    stated = [quantity for given in givens if not given.is_new for quantity in given.options]
    scores = scores_of(number, [*missing, *stated], topic, expected=True)
    if target := _choose({quantity: scores[quantity] for quantity in missing if quantity in scores}, new.text):
        return [*givens, _fixed(target, _option(number, target), new.text, is_new=True)]
    sign = 1 if layout.marks["raising"] else -1 if layout.marks["lowering"] else 0
    share = new.measures[0]
    if (sign and share.unit.kind == "ratio") or share.unit.name == "fold":
        return _scaled(givens, 1 + sign * share.value if sign else share.value, layout, [])
    if number.bare:  # a lone 0.95 is more like the 0.88 before it than like the 380 V
        scores = {q: score - FAR_APART * _decades_apart(number.bare, q, givens) for q, score in scores.items()}
    if not (target := _choose({quantity: scores[quantity] for quantity in stated if quantity in scores}, new.text)):
        return [*givens, replace(new, is_new=True)]
    if target.many:
        raise WhichInput(new.text, [target])
    old = next(given for given in givens if target in given.options and not given.is_new)
    option = _option(number, target)
    if sign:
        change = option.value - (0 if target.kind == "difference" else option.unit.offset)
        option = option._replace(value=old.measures[0].value + sign * change)
    return [_fixed(target, option, new.text, is_new=True) if given is old else given for given in givens]


def _scaled(givens: list[Given], factor: float, layout: Layout, but: Sequence[Mention]) -> list[Given]:
    """For "twice the speed" or "10% more voltage". A tenth more of a rate or of 20 ℃ is ambiguous, so we ask."""
    stated = [given.likeliest[0] for given in givens]
    names = [mention.word.names for mention in layout.mentions if mention.is_name and mention not in but]
    target = _choose({q: fits[q] for fits in names for q in stated if q in fits}, layout.question.text)
    if not target or target.many or (factor % 0.5 and not target.unit.dimension) or target.unit.offset:
        raise WhichInput(layout.question.text, stated)
    return [
        _fixed(
            target,
            given.measures[0]._replace(value=given.measures[0].value * factor),
            layout.question.text,
            is_new=True,
        )
        if target in given.options
        else given
        for given in givens
    ]


def _decades_apart(number: float, quantity: Quantity, givens: list[Given]) -> float:
    olds = [quantity.from_si(g.measures[0].value, g.measures[0].unit) for g in givens if g.likeliest == [quantity]]
    return max(0, abs(math.log10(abs(number / olds[0]))) - 1) if olds and olds[0] else 0


def _choose(scores: dict[Quantity, float], text: str) -> Quantity | None:
    tied = [quantity for quantity, score in scores.items() if score >= max(scores.values()) - TIE]
    if len(tied) > 1:
        raise WhichInput(text, tied)
    return tied[0] if tied else None


def _option(number: Number, quantity: Quantity) -> Option:
    option = number.taken_as(quantity)
    assert option
    assumed = number.span.kind == "number" and bool(option.unit.name) and not option.unit.is_money
    return option._replace(cost=0, is_assumed=assumed)


def _fixed(quantity: Quantity, option: Option, text: str, *, is_new: bool = False) -> Given:
    return Given(
        text, -1, -1, {quantity: option}, [quantity], UNDERSTOOD[1] if is_new else SPARE_COST, [option], is_new=is_new
    )
