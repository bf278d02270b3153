"""The way of a question through the column."""

from dataclasses import replace

from brain import Candidate, Context, Question
from brain.columns.formula.evidence import Number
from brain.columns.formula.follow_up import WhichInput, pose_again
from brain.columns.formula.goals import Asking, asking_for, find_asking
from brain.columns.formula.judging import SURE_OF_A_FAULT, Judge
from brain.columns.formula.layout import Layout
from brain.columns.formula.look_up import look_up
from brain.columns.formula.numbers import read_numbers
from brain.columns.formula.reading import pose
from brain.columns.formula.reflexes import Reflexes
from brain.language.lexicon import say
from brain.maths.units import unit

MOST_NUMBERS = 40
LARGEST_NUMBER = 10**100


def answer(question: Question, context: Context) -> Candidate | None:
    if len(question.spans) > MOST_NUMBERS or any(
        abs(span.readings[0].number) > LARGEST_NUMBER for span in question.spans
    ):
        return None
    reflexes = context.assembly.once(Reflexes)
    known = None if question.follows_up else reflexes.recall(question)
    if known and (recalled := Judge(known[1], context, question.text, 1.0).solve_by(known[0])):
        return recalled
    layout = Layout(question, context.formulas)
    numbers = _numbers(layout, context)
    asking = find_asking(layout, numbers)
    if not numbers:
        follow_up = _follow_up(layout, context) if question.follows_up else None
        return follow_up or look_up(layout, asking, context.formulas) or _from_tables(layout, asking, context)
    judge = _judge(layout, numbers, asking, context)
    alone = judge.solve() if judge else None
    if alone and alone.status == "answered" and (len(numbers) > 1 or not question.follows_up):
        if judge and judge.only_reading and layout.terseness == 1 and not asking.earlier:
            reflexes.learn(question, judge.only_reading, judge.problem)
        return _with_earlier_part(alone, layout, asking, context)
    may_follow = question.follows_up or (not alone and len(numbers) == 1 and layout.terseness == 1)
    follow_up = _follow_up(layout, context) if may_follow else None
    return follow_up or alone or (judge.ask_for_missing() if judge else None)


def _numbers(layout: Layout, context: Context) -> list[Number]:
    stated = [unit(span.readings[0].unit) for span in layout.asked_units if layout.is_bracketed(span.start)]
    return read_numbers(layout, context.formulas, stated)


def _judge(layout: Layout, numbers: list[Number], asking: Asking, context: Context) -> Judge | None:
    problem = pose(layout, numbers, asking, context.formulas)
    return Judge(problem, context, layout.question.text, layout.terseness) if problem.goals else None


def _from_tables(layout: Layout, asking: Asking, context: Context) -> Candidate | None:
    """ "The specific activity of Cs-137" has no number, and is worked out from the table all the same."""
    judge = _judge(layout, [], asking, context) if layout.said.implied and layout.says_nothing_else() else None
    found = judge.solve() if judge else None
    return found if found and found.status == "answered" else None


def _follow_up(layout: Layout, context: Context) -> Candidate | None:
    question = layout.question
    if not question.turns or question.turns[-1].column != "formula" or not (memo := question.turns[-1].memo):
        return None
    try:
        problem = pose_again(layout, memo, context.formulas)
    except WhichInput as which:
        options = [quantity.label(question.language) for quantity in which.quantities]
        text = say(question.language, "formulas.which_input", given=which.text, options=options)
        return Candidate(text, SURE_OF_A_FAULT, status="clarify", options=options, memo=memo)
    if not problem:
        return None
    judge = Judge(problem, context, f"{memo['topic']}\n{question.text}", 1.0)
    return judge.solve() or judge.ask_for_missing()


def _with_earlier_part(last: Candidate, layout: Layout, asking: Asking, context: Context) -> Candidate:
    """A question for the work and the power gets both, or says which of them it leaves open."""
    if not asking.earlier:
        return last
    judge = _judge(layout, _numbers(layout, context), asking_for(asking.earlier, asking, layout), context)
    first = judge.solve() if judge else None
    if not first or first.status != "answered":
        return replace(last, gaps=[layout.question.text[asking.earlier.start : asking.earlier.end]])
    return replace(
        last,
        text=say(layout.question.language, "formulas.both", first=first.text, second=last.text),
        parts=[{"answer": part.text, "value": part.value, "steps": list(part.steps)} for part in (first, last)],
    )
