"""From a question's words and numbers to a problem for the solver."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from brain.columns.formula.evidence import ELSEWHERE, FURTHER, Evidence, Number, listen
from brain.columns.formula.goals import Asking
from brain.columns.formula.layout import Layout
from brain.columns.formula.spare import is_incidental, spare_cost
from brain.columns.formula.topic import Topic
from brain.maths.book import FormulaBook
from brain.maths.problem import Given, Goal, Option, Problem
from brain.maths.quantity import Quantity

# Scores: a name beside the number is worth 1.
NAMED = 0.7  # a name this loud rules out whatever it is not a name of
USUAL = 0.15  # for what a unit means when nothing is said, and for a percentage that is read as a ratio
SPECIFIC = 0.25  # for a special case that has both the general name and a word of its own: 每个车轮的接触面积
UNNAMED, UNSTATED = 0.2, 0.05  # against a quantity that is normally named, and a state that no word speaks of
GOAL_REACH = 0.35, 0.6  # a goal this far below the best is not considered, in a wordy question and in a terse one

# Costs.
REGRET = 2.0  # for each point of score below the best reading
UNSUPPORTED = 0.25  # of a reading that neither a word nor the unit supports
OFF_TOPIC = 0.4  # of a special reading that no formula near the goal has
OUT_OF_ORDER = INCIDENTAL = 0.5
NOMINAL_WITHIN = 8  # characters
FAR_FETCHED = 1.1, 2.4  # the dearest reading considered, in a wordy question and in a terse one


def pose(layout: Layout, numbers: list[Number], asking: Asking, book: FormulaBook) -> Problem:
    listen([mention for mention in layout.mentions if mention not in asking.heads], numbers, layout)
    units = [*asking.units, *(one for number in numbers for _, one in number.measures[:2])]
    asked = [quantity for head in asking.heads for quantity, fit in head.word.names.items() if fit == 1]
    topic = Topic(layout.said, units, asked, book, terse=layout.terseness > 0.5)
    named = [q for number in numbers for q in number.own if number.score(q) >= FURTHER and not (q.plain or q.body)]
    named.sort(key=lambda quantity: quantity.id)
    goals = []
    is_named = any(head.end - head.start > 1 and 1 in head.word.names.values() for head in asking.heads)
    for quantity, cost in _goal_costs(asking, numbers, topic.around(named), topic, book).items():
        if cost > REGRET * GOAL_REACH[layout.terseness > 0.5]:
            continue
        asked_unit = next(filter(quantity.accepts, asking.units), None)
        cost += _order_cost(quantity, asking.start, numbers) / 2
        goals.append(Goal(quantity, cost, asking.start, asking.clause, asked_unit, is_named))
    nearby = topic.around([*named, *(goal.quantity for goal in goals)])
    givens = [_as_given(number, nearby, topic, numbers, layout, asking) for number in numbers]
    if layout.terseness < 1:
        givens = [
            replace(g, options={}, likeliest=[]) if _is_superseded(g, givens, layout, asking) else g for g in givens
        ]
    spoken_of = {quantity for mention in layout.mentions for quantity, fit in mention.word.names.items() if fit > 0.9}
    return Problem(goals, givens, layout.said.implied, topic.costs, layout.decisive, spoken_of)


def scores_of(number: Number, nearby: Collection[Quantity], *, expected: bool = False) -> dict[Quantity, float]:
    """How well each quantity that the number could be is supported. If `expected`, those `nearby` need no name."""
    book = number.book
    is_named = max(number.names.values(), default=0.0) >= NAMED
    usual = [quantity for dimension in number.dimensions for quantity in book.usual.get(dimension, ())]
    scores = {}
    for quantity in number.heard() if is_named else dict.fromkeys([*number.heard(), *usual, *nearby]):
        if not (option := number.taken_as(quantity)):
            continue
        name, is_own = number.names.get(quantity, 0.0), quantity in number.own
        lacks_name = quantity in book.vocabulary.need_names and not is_own
        if (is_named and name <= ELSEWHERE and not is_own) or (lacks_name and not (expected and quantity in nearby)):
            continue
        if option.unit_assumed and number.span.kind == "number" and not is_own and name < NAMED:
            continue
        scores[quantity] = (
            _score(quantity, number, book)
            - USUAL * (quantity.is_usual and not option.unit.name)
            + USUAL * (quantity.kind == option.unit.kind == "ratio")
            - UNNAMED * (lacks_name + 2 * (is_named and name <= ELSEWHERE))
            - option.cost
        )
    return scores


def _score(quantity: Quantity, evidence: Evidence, book: FormulaBook) -> float:
    is_specific = quantity in book.vocabulary.need_names and quantity in evidence.own and quantity in evidence.hints
    return (
        evidence.score(quantity)
        + USUAL * quantity.is_usual
        + SPECIFIC * (is_specific and evidence.names.get(quantity, 0) >= NAMED)
        - UNSTATED * (quantity.is_a_state and quantity not in evidence.bodies)
    )


def _goal_costs(
    asking: Asking, numbers: list[Number], nearby: Collection[Quantity], topic: Topic, book: FormulaBook
) -> dict[Quantity, float]:
    evidence = asking.evidence
    if asking.heads and not asking.heads[0].is_name:
        candidates = [q for q in evidence.heard() if q.unit.dimension in asking.heads[0].word.dimensions]
    elif asking.heads:
        votes = {quantity: sum(quantity in head.word.names for head in asking.heads) for quantity in evidence.names}
        candidates = [quantity for quantity, count in votes.items() if count == max(votes.values())]
    elif asking.units:
        candidates = [
            *evidence.heard(),
            *(q for one in asking.units for q in book.usual.get(one.dimension, ())),
            *nearby,
        ]
    else:
        candidates = evidence.heard() if asking.is_marked else []
    if not asking.units and not any(head.is_name for head in asking.heads):  # 还剩多少: of what the question is about
        met = {dimension for number in numbers for dimension in number.dimensions}
        is_vague = not asking.heads or asking.heads[0].word.is_of_a_state
        candidates = [
            q for q in candidates if not is_vague or q in evidence.names or q.unit.dimension in met or q in nearby
        ]
    scores = {
        quantity: _score(quantity, evidence, book)
        for quantity in candidates
        if not quantity.many and (not asking.units or any(map(quantity.accepts, asking.units)))
        if quantity in evidence.bodies or not quantity.is_of_a_body
        if quantity in evidence.own or quantity not in book.vocabulary.need_names
    }
    return {q: REGRET * regret for q, regret in _regrets(scores, evidence, topic).items()}


def _as_given(
    number: Number, nearby: Collection[Quantity], topic: Topic, numbers: list[Number], layout: Layout, asking: Asking
) -> Given:
    misnamed = number.misnamed if layout.terseness == 1 else None
    scores = {} if misnamed else scores_of(number, nearby)
    regrets = _regrets(scores, number, topic)
    wholes = {quantity.part_of for quantity, regret in regrets.items() if not regret and quantity in number.own}
    incidental = is_incidental(number, numbers, layout)
    options = {}
    for quantity, regret in regrets.items():
        option = number.taken_as(quantity)
        assert option
        option = option._replace(is_named=number.score(quantity) - number.of_state(quantity) > FURTHER)
        is_special = not (quantity.plain or quantity.body or quantity in number.own or quantity in nearby)
        cost = REGRET * regret + UNSUPPORTED * (scores[quantity] <= 0) + OFF_TOPIC * is_special
        cost += INCIDENTAL * (incidental and quantity not in number.own)
        is_a_stray = number.span.kind == "number" and number.names.get(quantity, 0) < NAMED
        if quantity in wholes or (is_a_stray and not quantity.allows(option.value)):
            continue
        if cost <= FAR_FETCHED[layout.terseness > 0.5] and (
            layout.terseness > 0.5 or not (is_a_stray or scores[quantity] <= 0)
        ):
            options[quantity] = option._replace(cost=cost + _order_cost(quantity, number.span.start, numbers))
    likeliest = [
        q
        for q, option in options.items()
        if regrets[q] < 0.1 and (scores[q] >= FURTHER or (q.plain and option.unit.name))
    ]
    return Given(
        layout.question.text[number.span.start : number.span.end],
        number.span.start,
        number.clause,
        options,
        [] if incidental else likeliest,
        spare_cost(number, bool(likeliest), numbers, layout, asking),
        [Option(measure.to_si(value), measure, 0) for value, measure in number.measures],
        next(iter(misnamed.word.names)) if misnamed else None,
        is_bare=number.bare is not None and layout.question.folded[number.span.end - 1] not in "kKM",
    )


def _is_superseded(given: Given, givens: list[Given], layout: Layout, asking: Asking) -> bool:
    """A top speed gives way to the speed of the trip, and a figure in the story to one in the question itself."""

    def standing(one: Given) -> tuple[bool, bool]:
        marks = [mark for mark in layout.marks["nominal"] if layout.clause(mark.start) == one.clause]
        is_nominal = any(0 <= one.start - mark.end <= NOMINAL_WITHIN for mark in marks)
        in_asking_sentence = layout.sentence(one.start) == layout.sentence(asking.start)
        return not is_nominal, in_asking_sentence and 0 <= asking.clause - one.clause <= 1

    # Two resistors, two temperatures or two efficiencies are two things, not two figures for one.
    if not given.likeliest or any(q.many or q.order or q.once or q.unit.offset for q in given.options if not q.body):
        return False
    rivals = [other for other in givens if other is not given and other.likeliest[:1] == given.likeliest[:1]]
    return len(rivals) == 1 and standing(rivals[0]) > standing(given)


def _regrets(scores: Mapping[Quantity, float], evidence: Evidence, topic: Topic) -> dict[Quantity, float]:
    """How far each is behind the best. "To" and "from" only choose between states: 24 V is a voltage after either."""
    scores = {q: score for q, score in scores.items() if topic.has(q) or (q in evidence.own and q in evidence.names)}
    stateless = {quantity: score - evidence.of_state(quantity) for quantity, score in scores.items()}
    floor = max(stateless.values(), default=0.0)
    in_time = max([floor, *(score for quantity, score in scores.items() if quantity.is_a_state)])
    best = max(scores.values(), default=0.0)
    return {
        q: max(0.0, (in_time if q.is_a_state or q.kind == "difference" else best if q.body else floor) - score)
        for q, score in scores.items()
    }


def _order_cost(quantity: Quantity, at: int, numbers: list[Number]) -> float:
    """Of two temperatures, the one mentioned first is likelier to be the initial one."""
    if not quantity.order:
        return 0.0
    peers = [n for n in numbers if n.taken_as(quantity) and (n.bare is None or n.score(quantity) > ELSEWHERE)]
    own = next((n.measures[0] for n in peers if n.span.start == at), None)
    at = min((n.span.start for n in peers if n.measures[0] == own), default=at)  # a number may be said twice
    others = [n.span.start for n in peers if n.measures[0] != own]
    return OUT_OF_ORDER if others and (at < others[0]) != (quantity.order == "first") else 0.0
