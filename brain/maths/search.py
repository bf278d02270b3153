"""The backward search from a goal, through formulas, to the numbers of the question."""

import heapq
import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import count
from typing import NamedTuple

from brain.maths.formula import Formula
from brain.maths.problem import Given, Goal, Known, Problem
from brain.maths.quantity import Quantity

DEFAULT_COST = 0.8  # a default is used only when the question offers nothing better
DETOUR_COST = 0.3
MISSING_COST = 1.5
# Where a quantity's value comes from. None is an input that the question lacks.
Origin = Formula | Known | tuple[Given, ...] | None


class Chain:
    def __init__(self, goal: Goal, origins: Mapping[Quantity, Origin], cost: float) -> None:
        self.goal = goal
        self.origins = origins
        self.cost = cost
        self.bindings = {given: q for q, origin in origins.items() if isinstance(origin, tuple) for given in origin}

    def formulas(self) -> list[Formula]:
        return [origin for origin in self.origins.values() if isinstance(origin, Formula)]


class _Partial(NamedTuple):
    estimate: float
    serial: int  # keeps the order among equals, and with it the answer, the same on every run
    cost: float
    goal: Goal
    wanted: tuple[tuple[Quantity, frozenset[Quantity]], ...]  # each with the quantities that wait for it
    origins: dict[Quantity, Origin]
    used: frozenset[Given]
    length: int


def _lists(free: list[Given], quantity: Quantity) -> list[tuple[Given, ...]]:
    """A list takes every number that is left, or those of them that look like its members."""
    lists = dict.fromkeys([tuple(free), tuple(given for given in free if quantity in given.likeliest)])
    return [givens for givens in lists if len(givens) > 1]


class Search:
    """Best first. Set `bound` while iterating to stop once no cheaper chain can come."""

    def __init__(self, problem: Problem, longest: int, patience: int, *, guessing: bool = False) -> None:
        """`longest` counts formulas, `patience` partial chains. When `guessing`, inputs may be missing."""
        self.bound = math.inf
        self._problem = problem
        self._longest = longest
        self._patience = patience
        self._guessing = guessing
        self._serial = count()
        self._offers: dict[Quantity, list[Given]] = {}
        for given in problem.givens:
            for quantity in given.options:
                self._offers.setdefault(quantity, []).append(given)
        self._ways: dict[Quantity, list[tuple[Formula, float, list[Quantity]]]] = {}
        self._cheapest = self._reach()
        self._estimate = cache(self._least_cost)

    def __iter__(self) -> Iterator[Chain]:
        heap = [
            _Partial(
                goal.cost, next(self._serial), goal.cost, goal, ((goal.quantity, frozenset()),), {}, frozenset(), 0
            )
            for goal in self._problem.goals
        ]
        heapq.heapify(heap)
        for _ in range(self._patience):
            if not heap or (partial := heapq.heappop(heap)).estimate > self.bound:
                return
            if not partial.wanted:
                yield Chain(partial.goal, partial.origins, partial.cost)
                continue
            for extended in self._extend(partial):
                heapq.heappush(heap, extended)

    def _extend(self, partial: _Partial) -> Iterator[_Partial]:
        (quantity, waiting), rest = partial.wanted[0], partial.wanted[1:]

        def step(origin: Origin, cost: float, inputs: Sequence[Quantity] = ()) -> Iterator[_Partial]:
            opened = [q for q in inputs if q not in partial.origins]
            kept = [w for w in rest if w[0] not in inputs and w[0] is not quantity]
            cost += partial.cost
            estimate = cost + sum(map(self._estimate, opened)) + sum([self._estimate(q) for q, _ in kept])
            length = partial.length + (isinstance(origin, Formula) and not origin.is_identity)
            if estimate <= self.bound and length <= self._longest:
                above = waiting | {quantity} if inputs else waiting
                wanted = (*[(q, above) for q in opened], *kept)
                origins = {**partial.origins, quantity: origin}
                used = partial.used.union(origin) if isinstance(origin, tuple) else partial.used
                yield _Partial(estimate, next(self._serial), cost, partial.goal, wanted, origins, used, length)

        if waiting:  # the goal itself has to be worked out
            free = [given for given in self._offers.get(quantity, ()) if given not in partial.used]
            for givens in _lists(free, quantity) if quantity.many else [(given,) for given in free]:
                yield from step(givens, sum(given.options[quantity].cost for given in givens))
            for known in self._known(quantity):
                yield from step(known, known.cost)
            if self._guessing and quantity.default is None:
                yield from step(None, MISSING_COST)
        for formula, cost, inputs in () if waiting and quantity.once else self._ways_to(quantity):
            spent = any(q.once and (q in partial.origins or any(q is w for w, _ in rest)) for q in inputs)
            if waiting.isdisjoint(inputs) and not spent and formula not in partial.origins.values():
                yield from step(formula, cost + (self._detour(quantity, formula) if waiting else 0), inputs)

    def _detour(self, quantity: Quantity, formula: Formula) -> float:
        """Working out on the way something that nobody spoke of, from a formula that is about something else."""
        if quantity in self._problem.spoken_of:
            return 0.0
        return DETOUR_COST * (formula.equation.operands[0] != quantity.id and not formula.is_identity)

    def _known(self, quantity: Quantity) -> Sequence[Known]:
        if implied := self._problem.implied.get(quantity):
            return implied
        return (
            []
            if quantity.default is None
            else [Known(quantity.default, 0 if quantity.is_constant else DEFAULT_COST * (1 + quantity.once))]
        )

    def _least_cost(self, quantity: Quantity) -> float:
        cheapest = self._cheapest.get(quantity)
        if cheapest is None:
            cheapest = min((known.cost for known in self._known(quantity)), default=math.inf)
        return min(cheapest, MISSING_COST) if self._guessing else cheapest

    def _ways_to(self, quantity: Quantity) -> list[tuple[Formula, float, list[Quantity]]]:
        if quantity not in self._ways:
            ways = self._ways[quantity] = []
            costs, at_hand = self._problem.costs, self._cheapest.keys() | {quantity}
            for formula in self._problem.containing.get(quantity, ()):
                if (self._guessing or formula.required <= at_hand) and quantity in formula.unknowns:
                    # A list takes every number that is left, so it comes last.
                    inputs = sorted((q for q in formula.quantities if q is not quantity), key=lambda q: q.many)
                    ways.append((formula, costs[formula], inputs))
        return self._ways[quantity]

    def _reach(self) -> dict[Quantity, float]:
        """The least that each quantity can cost, if every number could be used for everything at once.

        This forward pass (Knuth's form of Dijkstra's) keeps the search from entering formulas that cannot be filled.
        """
        queue = [(min(g.options[q].cost for g in givens), next(self._serial), q) for q, givens in self._offers.items()]
        queue += [(min(k.cost for k in known), next(self._serial), q) for q, known in self._problem.implied.items()]
        if self._longest == 1:
            return {quantity: cost for cost, _, quantity in sorted(queue, reverse=True)}
        heapq.heapify(queue)
        reached: dict[Quantity, float] = {}
        costs = self._problem.costs
        while queue:
            cost, _, quantity = heapq.heappop(queue)
            if quantity in reached:
                continue
            reached[quantity] = min(cost, DEFAULT_COST) if quantity.default is not None else cost
            for formula in self._problem.containing.get(quantity, ()):
                if len(lacking := formula.required.difference(reached)) == 1:
                    [derived] = lacking
                    heapq.heappush(queue, (costs[formula] + cost, next(self._serial), derived))
        return reached
