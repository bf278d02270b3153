"""The data column: questions about the user's tables, answered with SQL that is shown."""

from typing import TYPE_CHECKING

from pydantic import PositiveInt

from brain import Candidate, Column, Context, Question, hookimpl
from brain.core.yamlfile import Strict

if TYPE_CHECKING:
    from brain.assembly import Assembly
    from brain.columns.data.holdings import Holdings


class LiveSource(Strict):
    url: str
    writable: bool = False


class DataSettings(Strict):
    max_rows: PositiveInt
    sources: dict[str, LiveSource]
    writable: list[str]
    aliases: dict[str, list[str]]


class Data(Column):
    name = "data"
    intent = "DATA"
    schema = DataSettings
    cues = (
        "多少笔",
        "几笔",
        "多少条",
        "从高到低",
        "从低到高",
        "for each",
        "sorted by",
        "in descending order",
        "in ascending order",
    )
    examples = (
        "各门店上季度的营业额",
        "工资最高的三名员工",
        "Which region had the most returns",
        "Total hours by project",
    )

    def answer(self, question: Question, context: Context) -> Candidate | None:
        if not (revision := context.assembly.knowledge.tables.revision()) and not context.settings["sources"]:
            return None
        from brain.columns.data.dialogue import Dialogue

        return Dialogue(question, context, context.assembly.once(_holdings).at(revision, context)).reply()

    def warm(self, context: Context) -> None:
        if (revision := context.assembly.knowledge.tables.revision()) or context.settings["sources"]:
            from brain.columns.data.dialogue import rehearse

            rehearse(context.assembly.once(_holdings).at(revision, context), context)

    def problems(self, context: Context) -> list[str]:
        if not context.settings["aliases"]:
            return []
        from brain.columns.data.dialogue import stray_aliases

        revision = context.assembly.knowledge.tables.revision()
        return stray_aliases(context.assembly.once(_holdings).at(revision, context), context, "en")


def _holdings(_: "Assembly") -> "Holdings":
    from brain.columns.data.holdings import Holdings

    return Holdings()


@hookimpl
def brain_columns() -> list[Column]:
    return [Data()]
