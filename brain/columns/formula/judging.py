"""Deciding what to say about a problem: its answer, or why there is none."""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from brain import Candidate, Context
from brain.columns.formula.display import value_text, written
from brain.columns.formula.follow_up import remember
from brain.columns.formula.reply import Reply, source_of
from brain.language.lexicon import say
from brain.maths.formula import Unsolvable
from brain.maths.problem import Known, Problem
from brain.maths.search import Search
from brain.maths.working import Working, contradictions, workings

SURE = 0.99
SURE_OF_A_FAULT = 0.9  # that the question is ours, and no other column should answer it
SURE_OF_A_GAP = 0.5  # less so: a document may hold the answer to what lacks an input here
DOUBT_OF_SPARE, DOUBT_OF_CLASH, DOUBT_OF_READING = 0.4, 0.6, 0.12  # for each point of cost
DOUBT_OF_DEFAULT = 0.12  # for each number that is left aside while something else is assumed
DOUBT_OF_LOSSLESS = 0.3  # a textbook says so when there are no losses
FREE_SPARE = 0.08
DOUBT_OF_ZERO = 0.5  # mostly it means that a chain has cancelled itself
OBVIOUS = 1.0  # a single formula that uses every number at no more than this cost needs no deeper search


class Judge:
    def __init__(self, problem: Problem, context: Context, topic: str, terseness: float) -> None:
        self._problem = problem
        self._context = context
        self._settings: Mapping[str, Any] = context.settings
        self._language = context.question.language
        self._topic = topic
        self._terseness = terseness

    def solve(self) -> Candidate | None:
        """The answer or the fault; None if no chain of formulas leads to the goal."""
        for given in self._problem.givens:
            if quantity := given.misnamed:
                text = say(
                    self._language,
                    "formulas.dimension",
                    quantity=quantity.label(self._language),
                    given=given.text,
                    unit=quantity.unit.symbol or "1",
                )
                return Candidate(text, SURE_OF_A_GAP, status="clarify", missing=[quantity.label(self._language)])
        found = self._search(1)
        if not (found and not found[0].spare and not found[0].failure and found[0].cost <= OBVIOUS):
            found = self._search(self._settings["max_formulas"])
        if not found:
            return None
        near = [working for working in found if working.cost - found[0].cost < self._settings["tie_margin"] - 1e-9]
        valid = [working for working in near if not working.failure]
        best = (valid or near)[0]
        self._note(best, found)
        return replace(self._verdict(best, valid), memo=remember(best, self._problem, self._topic))

    def ask_for_missing(self) -> Candidate | None:
        found = [working for working in self._search(2, guessing=True) if working.missing and working.chain.bindings()]
        if not found:
            return None
        best, language = found[0], self._language
        missing = [quantity.label(language) for quantity in best.missing]
        text = say(language, "formulas.missing", goal=best.chain.goal.quantity.label(language), missing=missing)
        if unused := [given.text for given in best.spare]:
            text += say(language, "formulas.does_not_fit", numbers=unused)
        sources = [source_of(formula, language) for formula in best.chain.formulas()]
        memo = remember(best, self._problem, self._topic)
        return Candidate(text, SURE_OF_A_GAP, status="clarify", missing=missing, sources=sources, memo=memo)

    def _search(self, longest: int, *, guessing: bool = False) -> list[Working]:
        patience = self._settings["max_search"] // (10 if guessing else 1)
        search = Search(self._context.formulas, self._problem, longest, patience, guessing=guessing)
        return workings(search, self._problem, self._settings["tie_margin"], self._settings["tolerance"])

    def _verdict(self, best: Working, valid: list[Working]) -> Candidate:
        language, tolerance = self._language, self._settings["tolerance"]
        if best.failure:
            return self._clarify(self._impossible(best.failure, best), best)
        if len({o.unit.kind for g, q in best.chain.bindings().items() if (o := g.options[q]).unit.is_money} - {""}) > 1:
            return self._clarify(say(language, "formulas.currencies"), best)
        if rivals := [other for other in valid if not _agree(best, other, tolerance / 3)]:
            options = [self._reading(working) for working in (best, rivals[0])]
            return replace(
                self._clarify(say(language, "formulas.readings", first=options[0], second=options[1]), best),
                options=options,
            )

        reply = Reply(best, language)
        if self._terseness > 0.5:
            for given, quantity in best.clashes:
                text = say(
                    language,
                    "formulas.clash",
                    given=given.text,
                    quantity=quantity.label(language),
                    value=reply.text(quantity),
                )
                return self._clarify(text, best)
            for formula in contradictions(best, self._problem, self._context.formulas, tolerance):
                return self._clarify(
                    say(language, "formulas.contradiction", equation=written(formula.equation, formula, language)), best
                )
        return reply.candidate(SURE * math.exp(-_doubt(best, self._terseness)))

    def _impossible(self, failure: Unsolvable, working: Working) -> str:
        language, quantity = self._language, failure.quantity
        label = quantity.label(language)
        if failure.roots:
            return say(
                language,
                "formulas.roots",
                quantity=label,
                roots=[value_text(quantity, r, quantity.unit) for r in failure.roots],
            )
        origin = working.chain.origins[quantity]
        if isinstance(origin, tuple):
            return say(language, "formulas.out_of_range", quantity=label, given=[given.text for given in origin])
        if failure.broken and origin in working.chain.formulas():
            formula = next(formula for formula in working.chain.formulas() if formula is origin)
            return say(language, "formulas.requirement", requirement=written(failure.broken, formula, language))
        return say(language, "formulas.no_value", quantity=label)

    def _reading(self, working: Working) -> str:
        bound = [
            f"{quantity.label(self._language)} {given.text}" for given, quantity in working.chain.bindings().items()
        ]
        return say(self._language, "formulas.reading", result=Reply(working, self._language).result(), inputs=bound)

    def _clarify(self, text: str, working: Working) -> Candidate:
        confidence = SURE_OF_A_FAULT if len(working.chain.bindings()) > len(working.spare) else SURE_OF_A_GAP
        sources = [source_of(formula, self._language) for formula in working.chain.formulas()]
        return Candidate(text, confidence, status="clarify", sources=sources)

    def _note(self, best: Working, found: list[Working]) -> None:
        self._context.note(
            "chain",
            goal=best.chain.goal.quantity.id,
            bindings=[{"number": given.text, "as": quantity.id} for given, quantity in best.chain.bindings().items()],
            formulas=list(map(repr, best.chain.formulas())),
            costs=[round(working.cost, 2) for working in found[:3]],
            tie_margin=self._settings["tie_margin"],
        )


def _agree(one: Working, other: Working, tolerance: float) -> bool:
    same_dimension = one.chain.goal.quantity.unit.dimension == other.chain.goal.quantity.unit.dimension
    offset = one.chain.goal.quantity.unit.offset  # 1% of 300 K is far too much
    return same_dimension and math.isclose(one.result - offset, other.result - offset, rel_tol=tolerance, abs_tol=1e-30)


def _doubt(working: Working, terseness: float) -> float:
    bindings = working.chain.bindings()
    defaulted = [q for q, o in working.chain.origins.items() if isinstance(o, Known) and not (o.word or q.is_constant)]
    readings = working.chain.goal.cost + sum(max(0, g.options[q].cost - 0.3) for g, q in bindings.items())
    return (
        DOUBT_OF_SPARE * sum(max(given.spare_cost - FREE_SPARE * (1 - terseness), 0) for given in working.spare)
        + DOUBT_OF_CLASH * (len(working.clashes) + len(working.unheeded))
        + DOUBT_OF_LOSSLESS * (1 - terseness) * any(quantity.once for quantity in defaulted)
        + DOUBT_OF_DEFAULT * bool(defaulted) * sum(bool(given.likeliest) for given in working.spare)
        + DOUBT_OF_ZERO * (not working.result and bool(working.spare))
        + DOUBT_OF_READING * readings
    )
