"""Wordings that have had exactly one reading. With other numbers they need no second reading or search.

Programs ask in templates, and this is what makes their questions cheap. It never changes an answer: only a reading
that the numbers' values had no part in is kept.
"""

from collections.abc import Hashable
from dataclasses import replace

from brain import Question
from brain.maths.problem import Given, Problem
from brain.maths.search import Chain

MOST_KEPT = 2000


class Reflexes:
    def __init__(self, _: object) -> None:
        self._known: dict[Hashable, tuple[Chain, Problem]] = {}

    def learn(self, question: Question, chain: Chain, problem: Problem) -> None:
        amounts = [span for span in question.spans if span.kind != "unit"]
        one_for_one = [given.start for given in problem.givens] == [span.start for span in amounts]
        if one_for_one and (shape := _shape(question)) and len(chain.bindings()) == len(amounts):
            if len(self._known) >= MOST_KEPT:
                self._known.clear()
            self._known[shape] = chain, problem

    def recall(self, question: Question) -> tuple[Chain, Problem] | None:
        if not (known := self._known.get(_shape(question))):
            return None
        chain, problem = known
        bindings = chain.bindings()
        fresh: dict[Given, Given] = {}
        for given, span in zip(problem.givens, (span for span in question.spans if span.kind != "unit"), strict=True):
            quantity = bindings[given]
            option = given.options[quantity]
            option = option._replace(value=quantity.to_si(float(span.readings[0].number), option.unit))
            fresh[given] = Given(
                question.text[span.start : span.end], span.start, given.clause, {quantity: option}, [quantity], 0
            )
        origins = {q: tuple(map(fresh.__getitem__, o)) if isinstance(o, tuple) else o for q, o in chain.origins.items()}
        return Chain(chain.goal, origins, chain.cost), replace(problem, givens=list(fresh.values()))


def _shape(question: Question) -> Hashable:
    """The question with its numbers left out; None if one has no unit, several readings or a twin."""
    amounts = [span.readings for span in question.spans if span.kind != "unit"]
    if any(len(readings) > 1 or not readings[0].unit for readings in amounts) or len(set(amounts)) < len(amounts):
        return None
    shape: list[Hashable] = []
    end = 0
    for span in question.spans:
        is_one = span.readings[0].number == 1  # 一米12kN may be a rate, as 两米12kN may not
        shape += [question.folded[end : span.start], span.kind, is_one, *(reading.unit for reading in span.readings)]
        end = span.end
    return (*shape, question.folded[end:])
