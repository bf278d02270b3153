"""The way of a question through the column."""

from dataclasses import replace

from brain import Candidate, Context, Question
from brain.columns.formula.evidence import read_numbers
from brain.columns.formula.follow_up import WhichInput, pose_again
from brain.columns.formula.goals import Asking, find_asking
from brain.columns.formula.judging import SURE_OF_A_FAULT, Judge
from brain.columns.formula.layout import Layout
from brain.columns.formula.look_up import look_up
from brain.columns.formula.reading import pose, terseness
from brain.language.lexicon import say
from brain.maths.units import unit

MOST_NUMBERS = 40


def answer(question: Question, context: Context) -> Candidate | None:
    if len(question.spans) > MOST_NUMBERS:
        return None
    layout = Layout(question, context.formulas)
    asking = find_asking(layout, read_numbers(layout, context.formulas), context.formulas)
    judge = _judge(layout, asking, context) if layout.numbers else None
    alone = judge.solve() if judge else None if layout.numbers else look_up(layout, asking, context.formulas)
    if alone and alone.status == "answered":
        return _with_earlier_part(alone, layout, asking, context)
    return alone or _follow_up(layout, context) or (judge and judge.ask_for_missing())


def _judge(layout: Layout, asking: Asking, context: Context) -> Judge | None:
    stated = [unit(span.readings[0].unit) for span in layout.asked_units if layout.is_bracketed(span.start)]
    problem = pose(layout, read_numbers(layout, context.formulas, stated), asking, context.formulas)
    return Judge(problem, context, layout.question.text, terseness(layout)) if problem.goals else None


def _follow_up(layout: Layout, context: Context) -> Candidate | None:
    question = layout.question
    if not question.turns or question.turns[-1].column != "formula" or not (memo := question.turns[-1].memo):
        return None
    if not question.follows_up and (len(layout.numbers) > 1 or terseness(layout) < 1):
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
    """ "The work and the power" gets both, or says which of them it leaves open."""
    if not asking.earlier:
        return last
    earlier = find_asking(layout, read_numbers(layout, context.formulas), context.formulas, before=asking.earlier.end)
    judge = _judge(layout, replace(earlier, heads=[*earlier.heads, *asking.heads]), context)
    first = judge and judge.solve()
    if not first or first.status != "answered":
        return replace(last, gaps=[layout.question.text[asking.earlier.start : asking.earlier.end]])
    return replace(
        last,
        text=say(layout.question.language, "formulas.both", first=first.text, second=last.text),
        parts=[{"answer": part.text, "value": part.value, "steps": list(part.steps)} for part in (first, last)],
    )
