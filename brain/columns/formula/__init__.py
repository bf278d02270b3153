"""The formula column: reads a problem as it was typed, and solves it with the loaded packs."""

from pydantic import NonNegativeFloat, PositiveInt

from brain import Candidate, Column, Context, Question, hookimpl
from brain.core.yamlfile import Strict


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
        import scipy.optimize  # noqa: F401

        import brain.columns.formula.answering
        import brain.maths.symbolic  # noqa: F401

        context.note("warm", words=len(context.formulas.vocabulary.symbols))

    def answer(self, question: Question, context: Context) -> Candidate | None:
        from brain.columns.formula.answering import answer

        return answer(question, context)


@hookimpl
def brain_columns() -> list[Column]:
    return [Formulas()]
