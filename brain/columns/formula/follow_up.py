"""Follow-ups: the last problem again, with a number changed or supplied, or with another goal."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from brain import Question
from brain.columns.formula.evidence import Number, read_numbers
from brain.columns.formula.goals import find_asking
from brain.columns.formula.layout import Layout, Said
from brain.columns.formula.reading import SPARE_UNDERSTOOD, best_of, formula_costs, pose, scores_of
from brain.language.lexicon import words
from brain.language.reading import read
from brain.maths.book import FormulaBook
from brain.maths.problem import Given, Goal, Option, Problem
from brain.maths.quantity import Quantity
from brain.maths.units import unit
from brain.maths.working import Working

LONGEST_TOPIC = 4000


class WhichInput(Exception):
    """The new number could replace any of several."""

    def __init__(self, text: str, quantities: list[Quantity]) -> None:
        self.text = text
        self.quantities = quantities


def remember(working: Working, problem: Problem, topic: str) -> dict[str, Any]:
    bindings = working.chain.bindings()
    bindings |= {given: given.likeliest[0] for given in working.spare if given.likeliest}
    goal = working.chain.goal
    return {
        "topic": topic[-LONGEST_TOPIC:],
        "goal": [goal.quantity.id, goal.unit and goal.unit.name],
        "givens": [
            [
                bindings[given].id,
                given.options[bindings[given]].value,
                given.options[bindings[given]].unit.name,
                given.text,
            ]
            for given in problem.givens
            if given in bindings
        ],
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

    numbers = read_numbers(layout, book, list(dict.fromkeys(given.measures[0].unit for given in earlier)))
    asking = find_asking(layout, numbers, book)
    scale = next(
        (words("formulas", "scales")[mark] for mark in words("formulas", "scales") if layout.marks[mark]), None
    )
    if scale or (not layout.marks["asking"] and numbers):
        named, asking = asking, replace(asking, heads=[], scores={}, units=[])
    fresh = pose(layout, numbers, asking, book)
    goals = (
        fresh.goals
        if asking.heads
        else [replace(last_goal, unit=next(filter(last_goal.quantity.accepts, asking.units), last_goal.unit))]
    )

    givens = list(earlier)
    if scale and not numbers:
        target = _choose(
            {g.likeliest[0]: named.scores[g.likeliest[0]] for g in earlier if g.likeliest[0] in named.scores},
            layout.question.text,
        )
        if not target:
            return None
        givens = [
            _changed(g, g.measures[0].value * scale, layout.question.text) if target in g.options else g for g in givens
        ]
    for number, given in zip(numbers, fresh.givens, strict=True):
        givens = _with(number, given, givens, missing, layout)
    if asking.heads:  # what is asked for now is no longer given
        givens = [
            g
            for g in givens
            if g not in earlier or not any(goal.quantity in g.options and not goal.cost for goal in goals)
        ]

    before = Layout(read(Question(memo["topic"], layout.question.now)), book).said
    said = Said([*before.words, *layout.said.words], before.implied | layout.said.implied)
    if not numbers:  # "and with copper?" replaces the density that was stated
        givens = [given for given in givens if layout.said.implied.keys().isdisjoint(given.options)]
    switches = any(word.enables or word.forbids for word in layout.said.words)
    changed = givens != earlier or goals != [last_goal] or layout.said.implied or switches
    return Problem(goals, givens, said.implied, formula_costs(said)) if changed and goals else None


def _with(number: Number, new: Given, givens: list[Given], missing: list[Quantity], layout: Layout) -> list[Given]:
    """The givens with the new number in place of the one that it changes, or beside them."""
    stated = [quantity for given in givens if given.start < 0 for quantity in given.options]
    scores = scores_of(number, [*missing, *stated])
    near = best_of(scores, 0.5)
    if target := _choose({q: scores[q] for q in missing if q in near}, new.text):
        return [*givens, _fixed(target, _option(number, target), new.text)]
    relative = layout.marks["raising"] or layout.marks["lowering"]
    if (relative or number.measures[0][1].name == "fold") and number.dimensions == {()}:
        return _by_share(number, new, givens, layout)
    if not (target := _choose({q: scores[q] for q in stated if q in near or number.evidence(q)}, new.text)):
        return [*givens, new]
    if target.many:
        raise WhichInput(new.text, [target])
    old = next(given for given in givens if target in given.options and given.start < 0)
    option = _option(number, target)
    if relative:
        change = (option.value - option.unit.offset * (target.kind != "difference")) * (
            1 if layout.marks["raising"] else -1
        )
        option = replace(option, value=old.measures[0].value + change)
    return [_fixed(target, option, new.text) if given is old else given for given in givens]


def _by_share(number: Number, new: Given, givens: list[Given], layout: Layout) -> list[Given]:
    """ "10% more voltage". For a rate that may as well mean ten points, so it is asked back."""
    named = {
        q: fit
        for m in layout.mentions
        if m.is_name
        for q, fit in m.word.names.items()
        if any(q in g.options for g in givens)
    }
    target = _choose(named, new.text)
    if not target or not target.unit.dimension or target.unit.offset:
        raise WhichInput(new.text, [quantity for given in givens for quantity in given.likeliest])
    share = new.measures[0].value
    factor = 1 + share if layout.marks["raising"] else 1 - share if layout.marks["lowering"] else share
    return [_changed(g, g.measures[0].value * factor, new.text) if target in g.options else g for g in givens]


def _choose(scores: dict[Quantity, float], text: str) -> Quantity | None:
    tied = list(best_of(scores, 0.16))
    if len(tied) > 1:
        raise WhichInput(text, tied)
    return tied[0] if tied else None


def _option(number: Number, quantity: Quantity) -> Option:
    option = number.taken_as(quantity)
    assert option
    return replace(
        option,
        cost=0,
        unit_assumed=number.span.kind == "number" and bool(option.unit.name) and not option.unit.is_money,
    )


def _changed(given: Given, value: float, text: str) -> Given:
    return _fixed(given.likeliest[0], replace(given.measures[0], value=value), text)


def _fixed(quantity: Quantity, option: Option, text: str) -> Given:
    return Given(text, -1, -1, {quantity: option}, [quantity], SPARE_UNDERSTOOD / 7, [option])
