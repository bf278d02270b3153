"""The second reading of a short question, for when the packs' words do not account for all of it.

It looks in every pack, takes a label for the name that it is most like, and lets a number fill the one place that a
formula has left. It counts only if it uses every number.
"""

from collections.abc import Collection
from dataclasses import replace

from brain.columns.formula.evidence import Number
from brain.columns.formula.reading import Reader
from brain.columns.formula.topic import Topic
from brain.language.lexicon import lexicon
from brain.maths.problem import Given, Goal, Option, Problem
from brain.maths.quantity import Quantity
from brain.maths.units import unit

ALIKE = 0.5  # a label that has less of a name than this says nothing
BLIND = 1.4  # the cost of a guess that no word supports; it falls to nothing as the label nears a name


def pose_freely(reader: Reader) -> Problem:
    topic = reader.topic(every_pack=True)
    goals = reader.goals(topic)
    if not reader.asking.is_firm:
        goals = _with_open_goals(goals, reader, topic)
    problem = reader.problem(goals, topic)
    wanted = topic.around(topic.around(goal.quantity for goal in goals))
    givens = [
        _with_guesses(given, number, wanted, reader)
        for given, number in zip(problem.givens, reader.numbers, strict=False)
    ]
    return replace(problem, givens=givens)


def _with_open_goals(goals: list[Goal], reader: Reader, topic: Topic) -> list[Goal]:
    """Whatever the numbers may lead to, if the asking words are like its name or the asked unit is its own."""
    asking, vocabulary = reader.asking, reader.book.vocabulary
    label = reader.layout.label(asking.clause)
    named = {q.unit.dimension for head in asking.heads if head.clause == asking.clause for q in head.word.names}
    is_unspoken = not (asking.heads or asking.units) and reader.layout.says_nothing_else()  # "1k and 2k2 in series?"
    subjects = [formula.equation.operands[0] for formula in topic.called_for] if is_unspoken else []
    usual = [q for number in reader.numbers for dimension in number.dimensions for q in topic.usual.get(dimension, ())]
    stated = [*usual, *(quantity for number in reader.numbers for quantity in number.heard())]
    found = {goal.quantity: goal for goal in goals}
    for quantity in topic.around(topic.around(stated)):
        if not asking.admits(quantity) or quantity.is_constant:
            continue
        said = asking.evidence.names.get(quantity, 0.0)
        if named and quantity.unit.dimension not in named and not said:
            continue
        fits_the_unit = bool(asking.units) and (quantity.plain or not named)
        support = max(vocabulary.likeness(label, quantity), ALIKE * (fits_the_unit or quantity.id in subjects))
        if support >= ALIKE and (quantity in asking.evidence.bodies or not quantity.body):
            goal = reader.goal(quantity, BLIND * (1 - support), is_named=False)
            found[quantity] = min(found.get(quantity, goal), goal, key=lambda one: one.cost)
    return list(found.values())


def _with_guesses(given: Given, number: Number, wanted: Collection[Quantity], reader: Reader) -> Given:
    if given.misnamed or any(
        m.is_name and m.end - m.start > 1 and m.word.names.keys() & number.own for m in number.owns
    ):
        return given
    label = reader.layout.label(number.clause, number.span, but=reader.asking.heads)
    options = dict(given.options)
    for quantity in wanted:
        option = number.taken_as(quantity) or _as_weight(number, quantity)
        if (
            not option
            or quantity in options
            or quantity.is_constant
            or quantity.body
            or not quantity.allows(option.value)
        ):
            continue
        if number.span.kind != "number" and option.unit != number.unit and number.taken_as(quantity):
            continue  # a guess takes the unit as it is most likely meant
        if (likeness := reader.book.vocabulary.likeness(label, quantity)) >= ALIKE:
            options[quantity] = option._replace(cost=BLIND * (1 - likeness), is_assumed=True)
        elif not (
            option.needs_word
            or number.is_foreign
            or number.own.intersection(given.likeliest)
            or quantity.default is not None
        ):
            options[quantity] = option._replace(cost=BLIND, is_assumed=True, is_named=False)
    return replace(given, options=options)


def _as_weight(number: Number, quantity: Quantity) -> Option | None:
    """The 20吨 of 油缸顶20吨 is a force."""
    force = unit(lexicon("measures")["weights"].get(number.unit.name, ""))
    fits = force.name and quantity.accepts(force)
    return Option(force.to_si(number.value), force, 0, needs_word=True) if fits else None
