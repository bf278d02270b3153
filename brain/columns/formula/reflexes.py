"""Wordings that have had exactly one reading. With other numbers they need no second reading or search.

Programs ask in templates, and this is what makes their questions cheap. It never changes an answer: only a reading
that the numbers' values had no part in is kept. Nor can it hang, since only a closed form of our own functions is.
"""

from collections.abc import Hashable

from brain import Candidate, Context, Question
from brain.columns.formula.figures import is_too_large
from brain.columns.formula.judging import Judge
from brain.maths.problem import Given, Problem
from brain.maths.search import Chain

MOST_KEPT = 2000


class Reflexes:
    def __init__(self) -> None:
        self._known: dict[Hashable, tuple[Chain, Problem]] = {}

    def learn(self, question: Question, chain: Chain, problem: Problem) -> None:
        amounts = [span for span in question.spans if span.kind != "unit"]
        one_for_one = [given.start for given in problem.givens] == [span.start for span in amounts]
        is_quick = all(not one.functions and one.rearranged(chain.goal.quantity) for one in chain.formulas())
        if one_for_one and is_quick and (shape := _shape(question)) and len(chain.bindings) == len(amounts):
            if len(self._known) >= MOST_KEPT:
                self._known.clear()
            self._known[shape] = chain, problem

    def answer(self, question: Question, context: Context) -> Candidate | None:
        if question.follows_up or not (known := self._known.get(_shape(question))):
            return None
        chain, problem = known
        fresh: dict[Given, Given] = {}
        for given, span in zip(problem.givens, [span for span in question.spans if span.kind != "unit"], strict=True):
            quantity = chain.bindings[given]
            known_as = given.options[quantity]
            option = known_as._replace(value=quantity.to_si(float(span.readings[0].number), known_as.unit))
            text = question.text[span.start : span.end]
            fresh[given] = given.but(text=text, start=span.start, options={quantity: option}, likeliest=[quantity])
        origins = {q: tuple(map(fresh.__getitem__, o)) if isinstance(o, tuple) else o for q, o in chain.origins.items()}
        judge = Judge(problem.but(givens=list(fresh.values())), context, question.text, 1.0)
        return judge.solve_by(Chain(chain.goal, origins, chain.cost))


def _shape(question: Question) -> Hashable:
    """The question with its numbers left out; None if one is too large, or has no unit, several readings or a twin."""
    shape: list[Hashable] = []
    seen, end = set(), 0
    for span in question.spans:
        number, unit = span.readings[0]
        ratio = number.as_integer_ratio()
        if span.kind != "unit":
            if len(span.readings) > 1 or not unit or (ratio, unit) in seen or is_too_large(span):
                return None
            seen.add((ratio, unit))
        is_one = ratio == (1, 1)  # 一米12kN may be a rate, as 两米12kN may not
        shape += [question.folded[end : span.start], span.kind, is_one, *[reading.unit for reading in span.readings]]
        end = span.end
    return (*shape, question.folded[end:])
