"""Deduction: `logic` proves a conclusion from the premises in the question, and `inference` from those in documents."""

from functools import cache

from pydantic import PositiveInt

from brain import Candidate, Column, Context, Question, hookimpl
from brain.core.question import Language
from brain.core.yamlfile import Strict
from brain.language.lexicon import LANGUAGES, lexicon
from brain.language.tokens import Phrases

BREAKS = frozenset(",.;:。\n")


class LogicSettings(Strict):
    max_length: PositiveInt
    max_facts: PositiveInt
    max_work: PositiveInt


class Logic(Column):
    name = "logic"
    intent = "REASON"
    reflex = True  # a puzzle's own premises outrank anything that a document says of the same words
    schema = LogicSettings

    def wants(self, question: Question, context: Context) -> bool:
        return _ends_in_a_question(question)

    def warm(self, context: Context) -> None:
        from brain.columns.logic.answering import warm

        for language in LANGUAGES:
            warm(language)

    def answer(self, question: Question, context: Context) -> Candidate | None:
        from brain.columns.logic.answering import answer

        return answer(question, context)


class Inference(Column):
    name = "inference"
    intent = "REASON"
    ahead_of = "fact"  # a proof is worth more than the quotation of one of its premises

    def wants(self, question: Question, context: Context) -> bool:
        is_closed = question.query_type == "yes/no" or _ends_in_a_question(question)
        return is_closed and question.intent in ("FACT", "REASON")

    def answer(self, question: Question, context: Context) -> Candidate | None:
        from brain.columns.logic.answering import infer

        limits = context.assembly.lanes[Logic.name].settings
        return infer(question, context.but(settings=limits))


def _ends_in_a_question(question: Question) -> bool:
    """Whether it has several clauses, and asks for a yes, a no or a choice."""
    has_clauses = not BREAKS.isdisjoint(question.folded[:-1]) or (question.language == "zh" and " " in question.folded)
    return has_clauses and any(_asking(question.language).every(question.tokens))


@cache
def _asking(language: Language) -> Phrases[str]:
    cues = {name: listed.split() for name, listed in lexicon("logic", language)["cues"].items()}
    inverted = [f"{before} {verb}" for before in cues.get("break", ()) for verb in cues["auxiliary"]]
    return Phrases.of({"asking": cues["asking"] + inverted})


@hookimpl
def brain_columns() -> list[Column]:
    return [Logic(), Inference()]
