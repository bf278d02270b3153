"""Part of L5: a greeting that no column has answered gets a word in return, and not "I don't know"."""

from collections.abc import Generator

from brain import Answer, Context, Question, hookimpl
from brain.language.courtesy import small_talk
from brain.language.lexicon import say


@hookimpl(wrapper=True)
def brain_express(question: Question, context: Context) -> Generator[None, Answer, Answer]:
    answer = yield
    if answer.status != "unknown" or not (kind := small_talk(question.tokens)):
        return answer
    context.note("small_talk", kind=kind)
    text = say(question.language, f"courtesy.{kind}")
    return Answer(status="clarify", answer=text, level="partial", intent=answer.intent, confidence=1.0)
