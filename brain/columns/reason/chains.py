"""Questions that are handed to the ThinkLoop."""

from brain import Candidate, Context, Question
from brain.reasoning.goal import Goal
from brain.reasoning.loop import LoopState, Round, ThinkLoop
from brain.reasoning.modes import aim_of
from brain.reasoning.wording import found


def chain(question: Question, context: Context) -> Candidate | None:
    last = _thought(question, context)
    return last.best if last.chain.complete else None


def across_documents(question: Question, context: Context) -> Candidate | None:
    """What one statement answers is for the fact column to judge, and it has had its turn."""
    context.assembly.knowledge.catch_up()
    if (
        aim_of(question.text).mode != "general"
        or found("comparing", question.folded)
        or not Goal(question.text, context).is_nested
    ):
        return None
    last = _thought(question, context)
    return last.best if last.chain.complete and len(last.chain.steps) > 1 else None


def _thought(question: Question, context: Context) -> Round:
    earlier = question.turns[-1].answer if question.follows_up else ""
    state = LoopState(goal=question.text, scope=question.scope, domain=question.domain, earlier=earlier)
    return ThinkLoop(state, context).run()
