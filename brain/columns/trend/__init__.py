"""The trend column: which way one quantity goes when others change, by the formulas of the packs."""

from functools import cache
from importlib import import_module

from pydantic import PositiveInt

from brain import Candidate, Column, Context, Question, hookimpl
from brain.core.yamlfile import Strict
from brain.language.lexicon import words
from brain.language.tokens import Phrases

LONGEST = 1000  # characters; reading takes time with the square of the length


class TrendSettings(Strict):
    max_formulas: PositiveInt


class Trend(Column):
    name = "trend"
    intent = "REASON"
    reflex = True
    schema = TrendSettings

    def wants(self, question: Question, context: Context) -> bool:
        if len(question.text) > LONGEST:
            return False
        if any(span.readings[0].unit not in ("", "percent", "fold") for span in question.spans if span.readings):
            return False  # with figures in units, it is a calculation
        return len(changes().longest(question.tokens)) > 1

    def warm(self, context: Context) -> None:
        import_module("brain.columns.trend.answering")
        changes()

    def answer(self, question: Question, context: Context) -> Candidate | None:
        from brain.columns.trend.answering import answer

        return answer(question, context)


@cache
def changes() -> Phrases[str]:
    return Phrases.of(words("trend", "changes"))


@hookimpl
def brain_columns() -> list[Column]:
    return [Trend()]
