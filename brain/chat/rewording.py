"""`respond_mode: llm`: the local model rewords an answer. If it adds or loses anything, our own words stand."""

import time

from brain.columns.model.client import ModelError, generate
from brain.columns.model.support import new_numbers, unsupported
from brain.core.answer import Answer
from brain.core.context import Context
from brain.core.question import Question
from brain.language.folding import fold, language_of
from brain.language.lexicon import say, words
from brain.language.query import query_of
from brain.language.reading import read
from brain.language.tokens import Phrases, tokenize


def reworded(answer: Answer, context: Context) -> Answer:
    question = read(context.question)
    language, lane = question.language, context.assembly.lanes.get("model")
    if not lane or not lane.settings["url"]:
        return answer.but(warnings=[*answer.warnings, say(language, "model.nothing_to_reword_with")])
    asked = say(language, "model.to_reword", question=question.text, answer=answer.answer)
    messages = [("system", say(language, "model.rewording")), ("user", asked)]
    try:
        generated = generate(lane.settings, messages, min(context.deadline, time.monotonic() + lane.rules.timeout))
    except ModelError as error:
        context.note("not_reworded", cause=str(error))
        return answer.but(warnings=[*answer.warnings, say(language, "model.could_not_reword")])
    if fault := "cut short" if generated.cut_short else _fault(generated.text, answer.answer, question, context):
        context.note("not_reworded", cause=fault, text=generated.text)
        return answer
    context.note("reworded", model=generated.model, original=answer.answer)
    step = say(language, "model.reworded", model=generated.model, original=answer.answer)
    return answer.but(answer=generated.text, steps=[*answer.steps, step])


def _fault(text: str, original: str, question: Question, context: Context) -> str | None:
    given = f"{question.text}\n{original}"
    if language_of(text) != language_of(given):
        return "in another language"
    if added := unsupported(text, given):
        return f"adds {', '.join(added)}"
    if lost := unsupported(original, text) or new_numbers(fold(original), fold(text)):
        return f"loses {', '.join(lost)}"
    if _negations(text) != _negations(original):
        return "changes a negation"
    new, old, asked = (_content(words, question, context) for words in (text, original, question.text))
    if added := sorted(new - old - asked - _content(" ".join(words("model", "connecting")), question, context)):
        return f"adds {', '.join(added)}"
    return None if 2 * len(new & (old - asked)) >= len(old - asked) else "loses most of the answer"


def _negations(text: str) -> int:
    return len(Phrases.of({"not": words("model", "negations")}).longest(tokenize(fold(text))))


def _content(text: str, question: Question, context: Context) -> set[str]:
    """The words that carry a fact. Units are left to the check of numbers, which knows that mA is milliamps."""
    whole = read(Question(text, question.now))
    bare = list(whole.folded)
    for span in whole.spans:
        bare[span.start : span.end] = " " * (span.end - span.start)
    query = query_of(read(Question("".join(bare), question.now)), context.config.knowledge)
    return {unit.text for unit, weight in zip(query.units, query.weights, strict=True) if weight == 1}
