"""The way of a question through the column."""

from dataclasses import replace

from brain import Candidate, Context, Question
from brain.columns.formula.evidence import Number
from brain.columns.formula.figures import is_too_large
from brain.columns.formula.follow_up import WhichInput, pose_again
from brain.columns.formula.goals import Asking, asking_for, find_asking
from brain.columns.formula.guessing import pose_freely
from brain.columns.formula.judging import SURE_OF_A_FAULT, SURE_OF_A_GAP, Judge
from brain.columns.formula.layout import Layout
from brain.columns.formula.look_up import look_up
from brain.columns.formula.numbers import read_numbers
from brain.columns.formula.reading import Reader
from brain.columns.formula.reflexes import Reflexes
from brain.columns.formula.talk import is_talk, may_be_talk
from brain.language.lexicon import say
from brain.maths.problem import Problem
from brain.maths.units import unit

MOST_NUMBERS = 40


def answer(question: Question, context: Context, reflexes: Reflexes) -> Candidate | None:
    if len(question.spans) > MOST_NUMBERS or any(map(is_too_large, question.spans)):
        return None
    layout = Layout(question, context.formulas)
    numbers = _numbers(layout, context)
    asking = find_asking(layout, numbers)
    if not numbers:
        follow_up = _follow_up(layout, context) if question.follows_up else None
        return follow_up or look_up(layout, asking, context.formulas) or _from_tables(layout, asking, context)
    if any(head.end == mark.start for head in asking.heads for mark in layout.marks["filtering"]):
        return None  # 货重超过10吨的有几票 is a query, not a problem
    if is_talk(layout):
        return _follow_up(layout, context) if question.follows_up else None
    alone, judge = _solve(Reader(layout, numbers, asking, context.formulas), context)
    if alone and judge.only_reading and judge.uses_every_number and layout.terseness == 1 and not asking.earlier:
        reflexes.learn(question, judge.only_reading, judge.problem)
    if alone and alone.status == "answered" and (len(numbers) > 1 or not question.follows_up):
        return _with_earlier_part(alone, layout, asking, context)
    may_follow = question.follows_up or (not alone and len(numbers) == 1 and layout.terseness == 1)
    follow_up = _follow_up(layout, context) if may_follow else None
    if not question.follows_up and may_be_talk(layout):
        return follow_up or (alone if alone and alone.confidence > SURE_OF_A_GAP else None)
    return follow_up or alone or judge.ask_for_missing()


def _solve(reader: Reader, context: Context) -> tuple[Candidate | None, Judge]:
    """By the first reading, or else the second. The judge is the one to ask what is lacking."""
    layout, asking = reader.layout, reader.asking
    first = _judge(reader.pose(), layout, context)
    verdict = first.solve()
    asks = asking.is_marked or asking.heads or layout.says_nothing_else()
    if first.uses_every_number or not (layout.is_terse and asks):
        return verdict, first
    second = _judge(pose_freely(reader), layout, context)
    guessed = second.solve()
    if guessed and guessed.status == "answered" and second.uses_every_number:
        return guessed, second
    return verdict, first if first.problem.goals else second


def _numbers(layout: Layout, context: Context) -> list[Number]:
    stated = [unit(span.readings[0].unit) for span in layout.asked_units if layout.is_bracketed(span.start)]
    return read_numbers(layout, stated)


def _judge(problem: Problem, layout: Layout, context: Context) -> Judge:
    return Judge(problem, context, layout.question.text, layout.terseness)


def _from_tables(layout: Layout, asking: Asking, context: Context) -> Candidate | None:
    """ "The specific activity of Cs-137" has no number, and is worked out from the table all the same."""
    if not (layout.said.implied and layout.says_nothing_else()):
        return None
    found = _judge(Reader(layout, [], asking, context.formulas).pose(), layout, context).solve()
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
    reader = Reader(layout, _numbers(layout, context), asking_for(asking.earlier, asking, layout), context.formulas)
    first = _judge(reader.pose(), layout, context).solve()
    if not first or first.status != "answered":
        return replace(last, gaps=[layout.question.text[asking.earlier.start : asking.earlier.end]])
    return replace(
        last,
        text=say(layout.question.language, "formulas.both", first=first.text, second=last.text),
        parts=[{"answer": part.text, "value": part.value, "steps": list(part.steps)} for part in (first, last)],
    )
