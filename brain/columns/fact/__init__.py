"""The fact column: answers in the words of the user's documents, or says what they do not say."""

from pydantic import NonNegativeFloat, PositiveInt

from brain import Candidate, Column, Context, Question, hookimpl
from brain.core.settings import Share
from brain.core.yamlfile import Strict
from brain.language.courtesy import small_talk
from brain.language.tokens import segment


class FactSettings(Strict):
    passages: PositiveInt
    tie_margin: NonNegativeFloat
    rerank_below: Share
    rerank_sentences: PositiveInt


class Fact(Column):
    name = "fact"
    intent = "FACT"
    schema = FactSettings

    def wants(self, question: Question, context: Context) -> bool:
        return not small_talk(question.tokens)

    def warm(self, context: Context) -> None:
        import brain.columns.fact.proposal  # noqa: F401

        context.assembly.knowledge.catch_up()
        context.assembly.knowledge.indexes.warm()
        segment("预热")

    def answer(self, question: Question, context: Context) -> Candidate | None:
        from brain.columns.fact.proposal import propose  # it needs numpy, which a calculation should not wait for

        return propose(question, context)


@hookimpl
def brain_columns() -> list[Column]:
    return [Fact()]
