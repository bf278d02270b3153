"""The number that one part hands to the next."""

import re
from dataclasses import dataclass
from decimal import Decimal

from brain import Answer, Context, Question
from brain.language.reading import read
from brain.maths.units import unit
from brain.reasoning.goal import Goal

_CLAUSE = re.compile(r"(?:[^,。!?.\n]|[,.](?=\d))+")


@dataclass(frozen=True)
class Amount:
    number: float
    unit: str | None

    @property
    def text(self) -> str:
        """With all its digits, for the next part to read."""
        return self._with_unit(f"{Decimal(f'{self.number:.15g}'):f}")

    @property
    def shown(self) -> str:
        return self._with_unit(f"{Decimal(f'{self.number:.6g}'):f}")

    def _with_unit(self, number: str) -> str:
        return f"{number} {unit(self.unit).symbol}" if self.unit else number


def amount_in(answer: Answer, asked: str, context: Context) -> Amount | None:
    """An answer's value, or the one quantity in that clause of its quote which best fits the question."""
    if answer.status != "answered":
        return None
    if value := answer.value:
        if value["kind"] == "table" and len(value["rows"]) == len(value["columns"]) == 1:
            cell = value["rows"][0][0]
            return Amount(cell, None) if isinstance(cell, int | float) else None
        return Amount(value["number"], value["unit"]) if value["kind"] == "quantity" else None
    quote, goal = read(Question(answer.answer, context.question.now)), Goal(asked, context)
    clause = max(_CLAUSE.finditer(quote.folded), key=lambda one: goal.share(goal.cover(one[0])), default=None)
    amounts = [
        span.readings[0]
        for span in quote.spans
        if clause and span.kind == "quantity" and clause.start() <= span.start < clause.end()
    ]
    return Amount(float(amounts[0].number), amounts[0].unit) if len(amounts) == 1 else None
