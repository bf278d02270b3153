"""Deciding what to say about a problem: its answer, or why there is none."""

import math
from dataclasses import replace

from brain import Candidate, Context
from brain.columns.formula import refusals
from brain.columns.formula.confidence import confidence
from brain.columns.formula.follow_up import remember
from brain.columns.formula.reply import Reply, source_of
from brain.columns.formula.spare import IN_STORY
from brain.language.lexicon import say
from brain.maths.problem import Problem
from brain.maths.search import Chain, Search
from brain.maths.working import Working, evaluated, workings

SURE_OF_A_FAULT = 0.9  # that the question is ours, and no other column should answer it
SURE_OF_A_GAP = 0.5  # less so: a document may hold the answer to what lacks an input here
STRAINED = 1.0  # a reading that costs more is weighed against the chance that an input is lacking
WARY = 2.5  # a guess has to win by this many times the margin, which is more than one formula costs
OBVIOUS = 1.0  # a single formula that uses every number at no more than this cost needs no deeper search


class Judge:
    def __init__(self, problem: Problem, context: Context, topic: str, terseness: float) -> None:
        """`topic` is the text that a follow-up will build on."""
        self.problem = problem
        self.only_reading: Chain | None = None  # set by `solve` when one formula, and nothing else, fits
        self.uses_every_number = False  # set by `solve` too
        self._context = context
        self._language = context.question.language
        self._tolerance: float = context.settings["tolerance"]
        self._topic = topic
        self._terseness = terseness

    def solve(self) -> Candidate | None:
        """The answer or the fault; None if no chain of formulas leads to the goal."""
        if not self.problem.goals:
            return None
        for given in self.problem.givens:
            if quantity := given.misnamed:
                text = refusals.wrong_dimension(given, quantity, self._language)
                return Candidate(text, SURE_OF_A_GAP, status="clarify", missing=[quantity.label(self._language)])
        longest, margin = self._context.settings["max_formulas"], self._context.settings["tie_margin"]
        found = self._search(1, margin)
        if not found or found[0].spare or found[0].failure or found[0].cost > OBVIOUS:
            found = self._search(longest, margin)
        if not found:
            return None
        near = [working for working in found if round(working.cost - found[0].cost, 9) < margin] or found[:1]
        if self._terseness > 0.5 and _rests_on_a_guess(min(near, key=lambda working: bool(working.failure)).chain):
            # Being shorter is then no reason to win.
            found = self._search(longest, margin * WARY)
            near = [
                working
                for working in found
                if working.strain - found[0].strain < margin or working.cost - found[0].cost < margin
            ]
            near = [working for working in near if working.cost - found[0].cost < margin * WARY] or found[:1]
        best, *rivals = [working for working in near if not working.failure] or near[:1]
        if best.strain > STRAINED and self._terseness > 0.5 and (gap := self._likeliest_gap()) and gap.cost < best.cost:
            return None  # that an input is lacking explains the question better
        self.uses_every_number = all(given.spare_cost <= IN_STORY for given in best.spare) and not best.unheeded
        if len(near) == 1 and len(best.steps) == 1 and not _rests_on_a_guess(best.chain):
            self.only_reading = best.chain if best.cost == best.chain.cost else None
        return self._verdict(best, rivals)

    def solve_by(self, chain: Chain) -> Candidate | None:
        """Work out a chain that is already known to be the reading, and to leave no number over."""
        working = evaluated(chain)
        return None if working.failure else self._verdict(working, [])

    def ask_for_missing(self) -> Candidate | None:
        """Only if the question says what it wants: for some goal or other, any number lacks a partner."""
        gap, follows_up = self._likeliest_gap(), self._context.question.follows_up
        if not gap or not (gap.chain.goal.is_named or gap.chain.goal.unit or follows_up):
            return None
        missing = [quantity.label(self._language) for quantity in gap.missing]
        return replace(
            self._clarify(refusals.lacking(gap, self._language), gap), confidence=SURE_OF_A_GAP, missing=missing
        )

    def _likeliest_gap(self) -> Working | None:
        found = self._search(2, self._context.settings["tie_margin"], guessing=True)
        return next((working for working in found if working.missing and working.chain.bindings), None)

    def _search(self, longest: int, margin: float, *, guessing: bool = False) -> list[Working]:
        patience = self._context.settings["max_search"] // (10 if guessing else 1)
        search = Search(self.problem, longest, patience, guessing=guessing)
        return workings(search, self.problem, margin, self._tolerance)

    def _verdict(self, best: Working, rivals: list[Working]) -> Candidate:
        language, chain = self._language, best.chain
        reading = {
            "goal": chain.goal.quantity.id,
            "bindings": [{"number": given.text, "as": quantity.id} for given, quantity in chain.bindings.items()],
            "formulas": list(map(repr, chain.formulas())),
            "costs": [round(working.cost, 2) for working in [best, *rivals[:2]]],
            "tie_margin": self._context.settings["tie_margin"],
        }
        self._context.record("chain", reading)
        if best.failure:
            return self._clarify(refusals.impossible(best.failure, best, language), best)
        if rival := next((other for other in rivals if not _agree(best, other, self._tolerance / 3)), None):
            first, second = (refusals.reading(working, language) for working in (best, rival))
            asking = self._clarify(say(language, "formulas.readings", first=first, second=second), best)
            return replace(asking, options=[first, second])
        if fault := self._inconsistency(best):
            return self._clarify(fault, best)
        memo = remember(best, self.problem, self._topic)
        return Reply(best, language).candidate(confidence(best, self._terseness), memo)

    def _inconsistency(self, working: Working) -> str | None:
        units = [given.options[quantity].unit for given, quantity in working.chain.bindings.items()]
        if len({unit.kind for unit in units if unit.is_money and unit.kind}) > 1:
            return say(self._language, "formulas.currencies")
        if self._terseness <= 0.5:  # the givens of a long problem's other parts need not agree with this one
            return None
        for given, quantity in working.clashes:
            return refusals.clash(given, quantity, working, self._language)
        for formula in working.broken:
            return refusals.contradiction(formula, self._language)
        return None

    def _clarify(self, text: str, working: Working) -> Candidate:
        is_ours = len(working.chain.bindings) > max(1, len(working.spare))
        return Candidate(
            text,
            SURE_OF_A_FAULT if is_ours else SURE_OF_A_GAP,
            status="clarify",
            sources=[source_of(formula, self._language) for formula in working.chain.formulas()],
            memo=remember(working, self.problem, self._topic),
        )


def _rests_on_a_guess(chain: Chain) -> bool:
    """Whether only the chain itself says what is asked, or what one of the numbers is."""
    unsupported = [
        given
        for given, quantity in chain.bindings.items()
        if quantity not in given.likeliest
        and not quantity.order
        and (given.options[quantity].is_assumed or not given.options[quantity].is_named)
    ]
    return bool(unsupported) or not (chain.goal.is_named or chain.goal.unit)


def _agree(one: Working, other: Working, tolerance: float) -> bool:
    units = one.chain.goal.quantity.unit, other.chain.goal.quantity.unit
    zero = units[0].offset  # 1% of 300 K would be far too much
    close = math.isclose(one.result - zero, other.result - zero, rel_tol=tolerance, abs_tol=1e-30)
    return close and units[0].dimension == units[1].dimension
