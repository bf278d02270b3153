"""From a question's words and numbers to a problem for the solver."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace

from brain.columns.formula.evidence import ELSEWHERE, FURTHER, HINT, Number, listen
from brain.columns.formula.goals import Asking
from brain.columns.formula.layout import Layout, Said
from brain.maths.book import FormulaBook
from brain.maths.formula import Formula
from brain.maths.problem import Given, Goal, Option, Problem
from brain.maths.quantity import Quantity

# Scores: a name beside the number is worth 1.
PLAIN = 0.15  # for what a unit means when nothing is said
SAME_KIND = 0.15  # for a percentage read as a ratio, or Bq as an activity
REACH = 0.65  # a reading that scores this much below the best is not considered
GOAL_REACH = 0.5

# Costs.
REGRET = 2.0  # for each point of score below the best reading
UNSUPPORTED = 0.25  # of a reading that neither a word nor the unit supports
OUT_OF_ORDER = 0.4
FORMULA, NAMED_FORMULA, IDENTITY, FALLBACK = 0.4, 0.1, 0.15, 0.8
SPARE_UNDERSTOOD, SPARE_OBSCURE, SPARE_IN_STORY = 0.7, 1.2, 0.03
TERSE, WORDY = 35, 70  # tokens: a terse question has no number to spare, while a textbook problem has several


def pose(layout: Layout, numbers: list[Number], asking: Asking, book: FormulaBook) -> Problem:
    listen([mention for mention in layout.mentions if mention not in asking.heads], numbers, layout)
    cost_of = formula_costs(layout.said)
    scores = {quantity: score + PLAIN * quantity.plain for quantity, score in asking.scores.items()}
    topical = _topical([*_regrets(scores, asking.hints, GOAL_REACH), *_specific(numbers)], layout.said, book, cost_of)
    if not asking.heads and asking.units:
        scores = {
            q: 0.0 for q in topical if any(map(q.accepts, asking.units)) and q not in book.vocabulary.need_names
        } | scores
    regrets = _regrets({q: score for q, score in scores.items() if not q.many}, asking.hints, GOAL_REACH)
    goals = [
        Goal(
            quantity,
            REGRET * regret + _order_cost(quantity, asking.start, numbers, None),
            asking.start,
            asking.clause,
            next(filter(quantity.accepts, asking.units), None),
        )
        for quantity, regret in regrets.items()
    ]
    givens = [as_given(number, topical, numbers, layout, asking) for number in numbers]
    return Problem(goals, givens, layout.said.implied, cost_of)


def formula_costs(said: Said) -> Callable[[Formula], float | None]:
    named, enabled, confirmed, forbidden = (
        {formula for word in said.words for formula in getattr(word, role)}
        for role in ("formulas", "enables", "confirms", "forbids")
    )

    def cost_of(formula: Formula) -> float | None:
        entry = formula.entry
        if (entry.when and formula not in enabled) or (entry.also_when and formula not in confirmed):
            return None
        if formula in forbidden:
            return None
        if formula in named or entry.when:
            return NAMED_FORMULA + FALLBACK * entry.fallback
        return (IDENTITY if formula.is_identity else FORMULA) + FALLBACK * entry.fallback

    return cost_of


def as_given(
    number: Number, topical: Iterable[Quantity], numbers: list[Number], layout: Layout, asking: Asking
) -> Given:
    scores = scores_of(number, topical)
    regrets = _regrets(scores, number.hints)
    options = {}
    for quantity, regret in regrets.items():
        option = number.taken_as(quantity)
        assert option
        cost = REGRET * regret + (UNSUPPORTED if scores[quantity] < PLAIN else 0)
        options[quantity] = replace(option, cost=cost + _order_cost(quantity, number.span.start, numbers, asking))
    best = max(scores.values(), default=0.0)
    understood = best >= FURTHER or (
        best >= PLAIN and not number.is_bare and any(q.plain for q in regrets if not regrets[q])
    )
    return Given(
        layout.question.text[number.span.start : number.span.end],
        number.span.start,
        number.clause,
        options,
        [quantity for quantity, regret in regrets.items() if understood and regret < 0.1],
        _spare_cost(number, understood, numbers, layout, asking),
        [Option(measure.to_si(value), measure, 0) for value, measure in number.measures],
    )


def scores_of(number: Number, topical: Iterable[Quantity]) -> dict[Quantity, float]:
    book = number.book
    plain = [quantity for dimension in number.dimensions for quantity in book.plain.get(dimension, ())]
    scores = {}
    for quantity in dict.fromkeys([*number.names, *number.hints, *plain, *topical]):
        if not (option := number.taken_as(quantity)):
            continue
        evidence = number.evidence(quantity)
        if evidence <= ELSEWHERE and (option.unit_assumed or quantity in book.vocabulary.need_names):
            continue
        same_kind = bool(quantity.kind) and quantity.kind == option.unit.kind and not quantity.unit.dimension
        scores[quantity] = (
            evidence + PLAIN * (quantity.plain and bool(option.unit.name)) + SAME_KIND * same_kind - option.cost
        )
    return scores


def best_of(scores: dict[Quantity, float], reach: float) -> dict[Quantity, float]:
    """How far each is behind the best, for those within reach of it."""
    best = max(scores.values(), default=0.0)
    return {quantity: best - score for quantity, score in scores.items() if best - score <= reach}


def _regrets(
    scores: dict[Quantity, float], hints: Mapping[Quantity, float], reach: float = REACH
) -> dict[Quantity, float]:
    """Like `best_of`, but "to" and "from" only choose between states: 24 V is a voltage whichever stands before it."""

    def is_state(quantity: Quantity) -> bool:
        return bool(quantity.body and quantity.body.order)

    best = max(scores.values(), default=0.0)
    stateless = max((score - HINT * hints.get(q, 0) * is_state(q) for q, score in scores.items()), default=0.0)
    regrets = {q: (best if is_state(q) or q.kind == "difference" else stateless) - score for q, score in scores.items()}
    return {quantity: regret for quantity, regret in regrets.items() if regret <= reach}


def terseness(layout: Layout) -> float:
    """1 for a question of a few words, falling to 0 for a paragraph."""
    length = len(layout.question.tokens) - sum(layout.gap(span.start, span.end) - 1 for span in layout.numbers)
    return min(1.0, max(0.0, (WORDY - length * (1 if layout.question.language == "zh" else 1.2)) / (WORDY - TERSE)))


def _specific(numbers: list[Number]) -> list[Quantity]:
    """The quantities that are named outright and say what the question is about, as a mere length does not."""
    return [q for number in numbers for q, fit in number.names.items() if fit > 0.86 and not q.plain]


def _topical(
    quantities: Sequence[Quantity], said: Said, book: FormulaBook, cost_of: Callable[[Formula], float | None]
) -> list[Quantity]:
    """What a number may be on the strength of its unit alone: a quantity of a formula that the question touches."""
    formulas = [formula for word in said.words for formula in word.enables]
    formulas += [formula for quantity in quantities for formula in book.containing[quantity]]
    in_play = [formula for formula in dict.fromkeys(formulas) if cost_of(formula) is not None]
    return list(dict.fromkeys(quantity for formula in in_play for quantity in formula.quantities))


def _order_cost(quantity: Quantity, at: int, numbers: list[Number], asking: Asking | None) -> float:
    """Of two temperatures, the one mentioned first is likelier to be the initial one."""
    if not quantity.order:
        return 0.0
    peers = [n.span.start for n in numbers if n.span.start != at and not n.is_bare and n.taken_as(quantity)]
    is_first = at < min(peers, default=math.inf)
    if not peers:
        return 0.0
    return OUT_OF_ORDER * (is_first != (quantity.order == "first")) * (1 if asking else 0.5)


def _spare_cost(number: Number, understood: bool, numbers: list[Number], layout: Layout, asking: Asking) -> float:
    sentence = layout.sentence(number.span.start)
    company = [other for other in numbers if layout.sentence(other.span.start) == sentence and other.owns]
    if not company and not understood and sentence < layout.sentence(asking.start):
        return SPARE_IN_STORY + SPARE_OBSCURE * terseness(layout)
    return (SPARE_UNDERSTOOD if understood else SPARE_OBSCURE) * (0.12 + 0.88 * terseness(layout))
