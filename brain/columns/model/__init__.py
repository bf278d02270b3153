"""The model column: free writing by a local language model, if one has been set up. Nothing else depends on it."""

from typing import Annotated

from pydantic import Field, PositiveInt

from brain import Candidate, Column, Context, Finding, Question, hookimpl
from brain.core.pipeline import Check
from brain.core.yamlfile import Strict
from brain.language.lexicon import say


class ModelSettings(Strict):
    url: Annotated[str, Field(pattern=r"^https?://\S+$")] | None
    name: str | None
    api_key: str | None
    max_tokens: PositiveInt
    passages: PositiveInt


class Model(Column):
    name = "model"
    intent = "MODEL"
    schema = ModelSettings

    def wants(self, question: Question, context: Context) -> bool:
        return question.intent == self.intent

    def warm(self, context: Context) -> None:
        if context.settings["url"]:
            from brain.columns.model.support import unsupported

            unsupported("预热", "")

    def answer(self, question: Question, context: Context) -> Candidate | None:
        if not context.settings["url"]:
            # Just sure enough to be shown, so that any column with a real answer comes first.
            floor = context.config.thinking.min_confidence
            return Candidate(say(question.language, "model.not_set_up"), floor, status="unknown")
        from brain.columns.model.writing import write

        return write(question, context)


def model_failed(question: Question, candidate: Candidate, context: Context) -> Finding | None:
    """Whichever column stands in for the model, the caller is told."""
    failed = question.intent == Model.intent and any(one["event"] == "not_generated" for one in context.trace.events)
    return Finding(say(question.language, "model.failed"), level="LOW", kind="degraded") if failed else None


@hookimpl
def brain_checks() -> list[Check]:
    return [model_failed]


@hookimpl
def brain_columns() -> list[Column]:
    return [Model()]
