from typing import Any

from brain.maths.book import FormulaBook


def link(a: Any, b: Any) -> FormulaBook:
    return FormulaBook()
