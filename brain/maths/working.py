"""Working a chain out, and judging how well it explains the question."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from brain.maths.expressions import Node
from brain.maths.formula import Formula, Unsolvable
from brain.maths.problem import Given, Known, Option, Problem
from brain.maths.quantity import Quantity, Value
from brain.maths.search import Chain, Search

CLASH_COST = 1.5  # of leaving aside a number that says something else about a quantity in the chain
CONTRADICTION_COST = 0.5  # of leaving aside a number that some other formula ties to the chain
TIME = (("[time]", 1),)
MIXED_BODIES_COST = 0.6  # of reading neighbouring numbers as belonging to different bodies


class Step(NamedTuple):
    formula: Formula
    unknown: Quantity
    form: Node | None


@dataclass
class Working:
    chain: Chain
    values: dict[Quantity, Value] = field(default_factory=dict)
    steps: list[Step] = field(default_factory=list)
    failure: Unsolvable | None = None
    spare: list[Given] = field(default_factory=list)  # unused, and not a mere repeat of something that is used
    idle: list[Given] = field(default_factory=list)  # unused, because a formula says that it makes no difference
    clashes: list[tuple[Given, Quantity]] = field(default_factory=list)
    unheeded: list[str] = field(default_factory=list)  # decisive words that no formula of the chain is about
    broken: list[Formula] = field(default_factory=list)  # by the spare numbers, together with what was worked out
    cost: float = 0.0

    @property
    def result(self) -> float:
        value = self.values[self.chain.goal.quantity]
        assert isinstance(value, float)
        return value

    @property
    def strain(self) -> float:
        """What it costs to read the question this way, however long the chain is."""
        chain = self.chain
        readings = sum(given.options[quantity].cost for given, quantity in chain.bindings.items())
        assumed = sum(origin.cost for origin in chain.origins.values() if isinstance(origin, Known))
        return self.cost - chain.cost + chain.goal.cost + readings + assumed

    @property
    def missing(self) -> list[Quantity]:
        return [quantity for quantity, origin in self.chain.origins.items() if origin is None]


def workings(search: Search, problem: Problem, margin: float, tolerance: float) -> list[Working]:
    """The best explanations, cheapest first: all those within `margin` of the cheapest, and perhaps more."""
    found = []
    for chain in search:
        if _echoes(chain) or _is_a_coincidence(chain):
            continue
        found.append(working := work_out(chain, problem, tolerance))
        if working.spare and working.cost <= search.bound:
            working.broken = list(_contradictions(working, problem, tolerance))
            working.cost += CONTRADICTION_COST * bool(working.broken)
        search.bound = min(search.bound, working.cost + margin)
    return sorted(found, key=lambda working: working.cost)


def evaluated(chain: Chain) -> Working:
    working = Working(chain, cost=chain.cost)
    if not working.missing:
        try:
            _evaluate(chain.goal.quantity, working)
        except Unsolvable as failure:
            working.failure = failure
    return working


def work_out(chain: Chain, problem: Problem, tolerance: float) -> Working:
    working = evaluated(chain)
    bindings = chain.bindings
    formulas = chain.formulas()
    idle = {quantity for formula in formulas for quantity in formula.regardless_of}
    working.unheeded = [word for word, heeding in problem.decisive if not any(f in heeding for f in formulas)]
    for given in problem.givens:
        if given not in bindings and not idle.isdisjoint(given.likeliest or given.options):
            working.idle.append(given)
        elif given not in bindings and not _repeats(given, working, bindings, tolerance):
            working.spare.append(given)
            overridden = [
                q
                for q, option in given.options.items()
                if isinstance(chain.origins.get(q), Known) and option.cost < 0.9
            ]
            working.clashes += [(given, q) for q in [*given.likeliest, *overridden] if q in chain.origins][:1]
            working.clashes += [
                (given, q.part_of) for q in given.likeliest if q.part_of and q.part_of in chain.origins
            ][:1]
    if any(given.options[quantity].drops_a_rate for given, quantity in bindings.items()):
        working.unheeded += [
            given.text for given in working.spare if any(q.unit.dimension == TIME for q in given.likeliest)
        ]
    working.cost = (
        chain.cost
        + sum(given.spare_cost for given in working.spare)
        + CLASH_COST * (len(working.clashes) + len(working.unheeded))
        + CLASH_COST * sum(_displaced(given, quantity, chain) for given, quantity in bindings.items())
        + MIXED_BODIES_COST * _mixed_bodies(chain, bindings)
    )
    return working


def _contradictions(working: Working, problem: Problem, tolerance: float) -> Iterator[Formula]:
    """The formulas that the unused numbers break, taken together with what has been worked out."""
    stated = {given.likeliest[0]: given for given in working.spare if len(given.likeliest) == 1}
    values = {quantity: given.options[quantity].value for quantity, given in stated.items()} | working.values
    for formula in dict.fromkeys(formula for quantity in stated for formula in problem.containing.get(quantity, ())):
        constants = {q: q.default for q in formula.quantities if q.is_constant and q.default is not None}
        known = constants | values
        if formula.entry.fallback or formula.is_identity:
            continue
        if all(q in known and not q.many for q in formula.quantities) and formula.disagreement(known) > tolerance:
            yield formula


def _displaced(given: Given, quantity: Quantity, chain: Chain) -> bool:
    """Whether a number is put to another use while a table supplies the very thing that it most likely is."""
    return quantity not in given.likeliest and any(isinstance(chain.origins.get(q), Known) for q in given.likeliest)


def _is_a_coincidence(chain: Chain) -> bool:
    """A number or two fit some formula in any sentence. Words have to tie them to it, or the goal, or both."""
    options = [(given, given.options[quantity]) for given, quantity in chain.bindings.items()]
    loose = [not option.is_named and (given.is_bare or option.is_assumed) for given, option in options]
    if chain.goal.is_named or chain.goal.unit:
        return 0 < len(loose) < 3 and all(loose)
    looked_up = [origin for origin in chain.origins.values() if isinstance(origin, Known) and origin.word]
    return len(options) + len(looked_up) < 2 or (any(loose) and all(given.is_bare for given, _ in options))


def _echoes(chain: Chain) -> bool:
    """Whether it only hands back, under another name, a number that may be the very thing that is asked for."""
    goal, givens = chain.goal.quantity, chain.bindings
    if all(formula.is_identity for formula in chain.formulas()):
        return any(
            not g.options[q].is_named or not set(goal.lineage()).isdisjoint(g.likeliest) for g, q in givens.items()
        )
    unnamed = [quantity for given, quantity in givens.items() if not given.options[quantity].is_named]
    return (
        len(givens) == len(unnamed) == 1
        and unnamed[0].unit.dimension == goal.unit.dimension != ()
        and unnamed[0].kind in ("", goal.kind)
    )


def _evaluate(quantity: Quantity, working: Working) -> None:
    if quantity in working.values:
        return
    match working.chain.origins[quantity]:
        case Formula() as formula:
            for other in formula.quantities:
                if other is not quantity:
                    _evaluate(other, working)
            solution = formula.solve(quantity, working.values)
            working.values[quantity] = float(solution.value)
            working.steps.append(Step(formula, quantity, solution.form))
        case Known(value=value):
            working.values[quantity] = value
        case tuple() as givens:
            values = tuple(given.options[quantity].value for given in givens)
            working.values[quantity] = values if quantity.many else values[0]
            if not quantity.allows(values):
                raise Unsolvable(quantity)


def _repeats(given: Given, working: Working, bindings: dict[Given, Quantity], tolerance: float) -> bool:
    """Whether it only says again what another number says, or what has been worked out."""
    if any(other.start == given.start >= 0 for other in bindings):
        return False  # it is the second of 两个10欧
    for quantity in given.likeliest or given.options:
        value = working.values.get(quantity)
        if isinstance(working.chain.origins.get(quantity), Known):
            continue  # what the question states comes before a table's value, however close
        if isinstance(value, float) and math.isclose(value, given.options[quantity].value, rel_tol=tolerance / 3):
            # A value that was itself given is repeated only to the digit: 2018.6 and 2020.6 are two readings.
            return quantity not in bindings.values() or math.isclose(value, given.options[quantity].value, rel_tol=1e-6)
    return any(
        _same(given.measures, other.measures) for other in bindings if set(given.likeliest) <= set(other.options)
    )


def _same(these: Sequence[Option], those: Sequence[Option]) -> bool:
    return (
        bool(these and those)
        and these[0].unit.dimension == those[0].unit.dimension
        and math.isclose(these[0].value, those[0].value)
    )


def _mixed_bodies(chain: Chain, bindings: dict[Given, Quantity]) -> int:
    """How often two neighbours in a clause, such as "500 mL of 0.1 mol/L", are given to different states."""
    places = [(given.start, given.clause, quantity) for given, quantity in bindings.items()]
    places.append((chain.goal.start, chain.goal.clause, chain.goal.quantity))
    ordered = sorted((place for place in places if place[2].body), key=lambda place: place[0])
    return sum(
        clause == next_clause >= 0
        and one.body is not other.body
        and one.is_a_state == other.is_a_state
        and one.unit.dimension != other.unit.dimension
        for (_, clause, one), (_, next_clause, other) in pairwise(ordered)
    )
