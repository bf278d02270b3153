"""From a question's words and numbers to a problem for the solver."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from brain.columns.formula.evidence import ELSEWHERE, FURTHER, NAMED, Evidence, Number
from brain.columns.formula.goals import Asking, single_out
from brain.columns.formula.layout import Layout
from brain.columns.formula.listening import listen
from brain.columns.formula.spare import is_incidental, is_superseded, spare_cost
from brain.columns.formula.topic import Topic
from brain.maths.book import FormulaBook
from brain.maths.problem import Given, Goal, Option, Problem
from brain.maths.quantity import Quantity

# Scores: a name beside the number is worth 1.
USUAL = 0.15  # for what a unit means when nothing is said, and for a percentage that is read as a ratio
SPECIFIC = 0.25  # for a special case that has both the general name and a word of its own: 每个车轮的接触面积
BESIDE = 0.9  # a word that is heard this loudly stands right by the number
UNNAMED = 0.2  # against a quantity that is normally named

# Costs. Those in pairs are for a wordy question and for a terse one.
REGRET = 2.0  # for each point of score below the best reading
LIKELY = 0.1  # a reading with less regret is what the number most likely is
OUT_OF_ORDER = 0.5
DEAREST_GOAL = 0.7, 1.2
DEAREST_READING = 1.1, 2.4


class Reader:
    def __init__(self, layout: Layout, numbers: list[Number], asking: Asking, book: FormulaBook) -> None:
        numbers = single_out(numbers, asking, layout)
        self.layout, self.numbers, self.asking, self.book = layout, numbers, asking, book
        listen([mention for mention in layout.mentions if mention not in asking.heads], numbers, layout)
        special = {q for n in numbers for q in n.own if n.score(q) >= FURTHER and not (q.plain or q.body)}
        self._named = sorted(special, key=lambda quantity: quantity.id)

    def pose(self) -> Problem:
        topic = self.topic()
        return self.problem(self.goals(topic), topic)

    def topic(self, *, every_pack: bool = False) -> Topic:
        units = [*self.asking.units, *(one for number in self.numbers for _, one in number.measures[:2])]
        return Topic(self.layout.said, units, self.book, terse=self.layout.is_terse, every_pack=every_pack)

    def problem(self, goals: Sequence[Goal], topic: Topic) -> Problem:
        layout = self.layout
        nearby = topic.around([*self._named, *(goal.quantity for goal in goals)])
        givens = [self._given(number, nearby, topic) for number in self.numbers] if goals else []
        if layout.terseness < 1:
            outdated = [given for given in givens if is_superseded(given, givens, layout, self.asking)]
            givens = [_only_of_bodies(given) if given in outdated else given for given in givens]
        spoken_of = {quantity for mention in layout.mentions for quantity in mention.word.means}
        return Problem(goals, givens, layout.said.implied, topic.costs, topic.containing, layout.decisive, spoken_of)

    def goals(self, topic: Topic) -> list[Goal]:
        asking, evidence = self.asking, self.asking.evidence
        scores = {
            quantity: _score(quantity, evidence) - USUAL * (quantity.is_usual and quantity.unit.is_money)
            for quantity in self._askable(topic)
            if asking.admits(quantity)
            if quantity in evidence.bodies or not quantity.is_of_a_body
            if quantity in evidence.own or quantity not in self.book.vocabulary.need_names
        }
        costs = {quantity: REGRET * regret for quantity, regret in _regrets(scores, evidence, topic).items()}
        dearest = DEAREST_GOAL[self.layout.is_terse]
        best = [
            quantity for quantity, cost in costs.items() if not cost and quantity in self.book.vocabulary.need_names
        ]
        narrowed = {quantity.parent for quantity in best if quantity.is_of_a_body}  # R2的电压 is not the voltage
        return [
            self.goal(quantity, cost, is_named=asking.is_named)
            for quantity, cost in costs.items()
            if cost <= (dearest / 2 if quantity in narrowed else dearest)
        ]

    def goal(self, quantity: Quantity, cost: float, *, is_named: bool) -> Goal:
        asking = self.asking
        asked_unit = next(filter(quantity.accepts, asking.units), None)
        cost += self._order_cost(quantity, asking.start)
        return Goal(quantity, cost, asking.start, asking.clause, asked_unit, is_named)

    def _askable(self, topic: Topic) -> list[Quantity]:
        asking, evidence = self.asking, self.asking.evidence
        if asking.heads and asking.heads[0].is_name:
            votes = {q: sum(q in head.word.names for head in asking.heads) for q in evidence.names}
            agreed = [quantity for quantity, count in votes.items() if count == len(asking.heads)]
            return agreed or [quantity for quantity in votes if quantity in asking.heads[0].word.names]
        nearby = topic.around(self._named)
        if asking.heads:
            dimensions = set().union(*(head.word.dimensions for head in asking.heads))
            heard = [quantity for quantity in evidence.heard() if quantity.unit.dimension in dimensions]
        elif asking.units:
            usual = [q for one in asking.units for q in topic.usual.get(one.dimension, ())]
            heard = [*evidence.heard(), *usual, *nearby]
        else:
            heard = evidence.heard() if asking.is_marked else []
        if asking.units or (len(asking.heads) == 1 and not asking.heads[0].word.is_of_a_state):
            return heard
        met = {dimension for number in self.numbers for dimension in number.dimensions}  # 还剩多少: of what it is about
        return [q for q in heard if q in evidence.names or q.unit.dimension in met or q in nearby]

    def _given(self, number: Number, nearby: Collection[Quantity], topic: Topic) -> Given:
        layout, span = self.layout, number.span
        misnamed = number.misnamed if layout.terseness == 1 else None
        scores = {} if misnamed or (number.is_foreign and not number.own) else scores_of(number, nearby, topic)
        regrets = _regrets(scores, number, topic)
        wholes = {quantity.part_of for quantity, regret in regrets.items() if not regret and quantity in number.own}
        dearest = DEAREST_READING[layout.is_terse]
        is_of_a_body = any(
            q.is_of_a_body and not regret and number.bodies.get(q, 0) > BESIDE for q, regret in regrets.items()
        )
        options: dict[Quantity, Option] = {}
        for quantity, regret in regrets.items():
            option, cost = number.option(quantity), REGRET * regret
            if quantity in number.called and not is_of_a_body:  # a hint may prefer a special case, but not insist
                cost = min(cost, dearest)
            is_a_stray = span.kind == "number" and number.names.get(quantity, 0) < NAMED
            if layout.is_terse:
                is_credible = not is_a_stray or quantity.allows(option.value)
            else:
                is_credible = not is_a_stray and scores[quantity] + option.cost > 0
            if is_credible and cost <= dearest and quantity not in wholes:
                is_named = number.score(quantity) - number.of_state(quantity) > FURTHER
                cost += self._order_cost(quantity, span.start)
                options[quantity] = option._replace(cost=cost, is_named=is_named)
        likeliest = [
            q
            for q, option in options.items()
            if regrets[q] < LIKELY and (scores[q] >= FURTHER or (q.plain and option.unit.name))
        ]
        return Given(
            layout.question.text[span.start : span.end],
            span.start,
            number.clause,
            options,
            [] if is_incidental(number, self.numbers, layout) else likeliest,
            spare_cost(number, bool(likeliest), self.numbers, layout, self.asking),
            [Option(measure.to_si(value), measure, 0) for value, measure in number.measures],
            next(iter(misnamed.word.names)) if misnamed else None,
            is_bare=span.kind == "number" or (number.bare is not None and not number.unit.dimension),
        )

    def _order_cost(self, quantity: Quantity, at: int) -> float:
        """Of two temperatures, the one mentioned first is likelier to be the initial one."""
        if not quantity.order:
            return 0.0
        peers = [n for n in self.numbers if n.taken_as(quantity) and (n.bare is None or n.score(quantity) > ELSEWHERE)]
        own = next((n.measures[0] for n in peers if n.span.start == at), None)
        at = min((n.span.start for n in peers if n.measures[0] == own), default=at)  # a number may be said twice
        others = [n.span.start for n in peers if n.measures[0] != own]
        return OUT_OF_ORDER if others and (at < others[0]) != (quantity.order == "first") else 0.0


def scores_of(
    number: Number, nearby: Collection[Quantity], topic: Topic, *, expected: bool = False
) -> dict[Quantity, float]:
    """How well each quantity that the number could be is supported. If `expected`, those `nearby` need no name."""
    book, is_named = number.book, number.is_named
    usual = [quantity for dimension in number.dimensions for quantity in topic.usual.get(dimension, ())]
    scores = {}
    for quantity in number.heard() if is_named else dict.fromkeys([*number.heard(), *usual, *nearby]):
        if not (option := number.taken_as(quantity)):
            continue
        name, is_own = number.names.get(quantity, 0.0), quantity in number.own
        is_ruled_out = is_named and name <= ELSEWHERE
        lacks_name = quantity in book.vocabulary.need_names and not is_own
        if (is_ruled_out and not is_own) or (lacks_name and not (expected and quantity in nearby)):
            continue
        if option.needs_word and not is_own and name < NAMED:
            continue
        scores[quantity] = (
            _score(quantity, number)
            - USUAL * (quantity.is_usual and not option.unit.name)
            + USUAL * (quantity.kind == option.unit.kind == "ratio")
            - UNNAMED * (lacks_name + 2 * is_ruled_out)
            - option.cost
        )
    return scores


def _only_of_bodies(given: Given) -> Given:
    """What has given way as the voltage may still be the rated voltage."""
    options = {quantity: option for quantity, option in given.options.items() if quantity.is_of_a_body}
    return replace(given, options=options, likeliest=[])


def _score(quantity: Quantity, evidence: Evidence) -> float:
    is_specific = (
        quantity in evidence.hints
        and quantity in evidence.own
        and quantity in evidence.book.vocabulary.need_names
        and evidence.names.get(quantity, 0) >= NAMED
    )
    return evidence.score(quantity) + USUAL * quantity.is_usual + SPECIFIC * is_specific


def _regrets(scores: Mapping[Quantity, float], evidence: Evidence, topic: Topic) -> dict[Quantity, float]:
    """How far each is behind the best. "To" and "from" only choose between states: 24 V is a voltage after either."""
    scores = {q: score for q, score in scores.items() if q in evidence.called or topic.has(q)}
    floor = max((score - evidence.of_state(quantity) for quantity, score in scores.items()), default=0.0)
    in_time = max([floor, *(score for quantity, score in scores.items() if quantity.is_a_state)])
    best = max(scores.values(), default=0.0)
    return {
        q: max(0.0, (in_time if q.is_a_state or q.kind == "difference" else best if q.body else floor) - score)
        for q, score in scores.items()
    }
