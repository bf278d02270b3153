"""The formula column: reads a problem as it was typed, and solves it with the loaded packs."""

from importlib import import_module
from typing import TYPE_CHECKING

from pydantic import NonNegativeFloat, PositiveInt

from brain import Candidate, Column, Context, Question, hookimpl
from brain.core.yamlfile import Strict

if TYPE_CHECKING:
    from brain.columns.formula.reflexes import Reflexes


class FormulaSettings(Strict):
    max_formulas: PositiveInt
    max_search: PositiveInt
    tie_margin: NonNegativeFloat
    tolerance: NonNegativeFloat


class Formulas(Column):
    name = "formula"
    intent = "FORMULA"
    schema = FormulaSettings

    def warm(self, context: Context) -> None:
        import_module("brain.columns.formula.answering")  # but not sympy: it is large, and few equations need it
        context.formulas.vocabulary  # noqa: B018  (built on first use)

    def at_once(self, question: Question, context: Context) -> Candidate | None:
        return context.assembly.once(_reflexes).answer(question, context)

    def answer(self, question: Question, context: Context) -> Candidate | None:
        from brain.columns.formula.answering import answer

        return answer(question, context, context.assembly.once(_reflexes))


def _reflexes(_: object) -> "Reflexes":
    from brain.columns.formula.reflexes import Reflexes

    return Reflexes()


@hookimpl
def brain_columns() -> list[Column]:
    return [Formulas()]
