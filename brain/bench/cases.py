"""Cases, and what counts as the right answer to one."""

import json
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field, NonNegativeFloat, model_validator

from brain.core.answer import Answer
from brain.core.errors import BrainError, FileError
from brain.core.files import read_text
from brain.core.yamlfile import Strict, YamlFile
from brain.maths.units import unit

LONGEST_ANSWER = {"zh": 160, "en": 400}
KINDS = ("number", "date", "datetime", "expr", "roots", "verdict", "contains", "contains_all", "rows", "abstain")
Same = Callable[[Any, Any], bool]
Texts = Annotated[list[str], Field(min_length=1)]


class Expectation(Strict):
    number: float | None = None
    unit: str | None = None
    rel_tol: NonNegativeFloat = 0.005
    date: str | None = None
    datetime: str | None = None
    expr: str | None = None
    roots: list[str] | None = None
    verdict: Literal["true", "false", "unknown"] | None = None
    contains: Texts | None = None  # any one of them
    source: str | None = None
    contains_all: Texts | None = None
    rows: list[list[Any]] | None = None
    ordered: bool = False
    abstain: Literal[True] | None = None

    @model_validator(mode="after")
    def _expects_something(self) -> Self:
        if all(getattr(self, kind) is None for kind in KINDS):
            raise ValueError(f"it needs one of {', '.join(KINDS)}")
        return self

    def accepts(self, answer: Answer, language: str = "en") -> bool:
        try:
            return self._accepts(answer, answer.value or {}, language)
        except (KeyError, TypeError, ValueError, BrainError):  # another kind of value
            return False

    def _accepts(self, answer: Answer, value: Mapping[str, Any], language: str) -> bool:
        if self.number is not None:
            number = _converted(value["number"], value["unit"] or "", self.unit) if self.unit else value["number"]
            return math.isclose(number, self.number, rel_tol=self.rel_tol, abs_tol=0 if self.number else 1e-12)
        if moment := self.date or self.datetime:
            return str(value.get("datetime") or value["date"]).startswith(moment)
        if self.expr:
            return _same_expression(value["expression"], self.expr)
        if self.roots is not None:
            return _same_bag(value["roots"], self.roots, _same_expression)
        if self.verdict:
            return bool(value["verdict"] == self.verdict)
        if self.rows is not None:
            return (_same_list if self.ordered else _same_bag)(value["rows"], self.rows, _same_row)
        if self.contains_all:
            return all(part in answer.answer for part in self.contains_all)
        cited = not self.source or self.source in [source.document for source in answer.sources[:2]]
        short = len(answer.answer) <= LONGEST_ANSWER[language]
        return cited and short and any(part in answer.answer for part in self.contains or ())


class Case(BaseModel, coerce_numbers_to_str=True):
    """Other keys, such as `tags`, are the writer's own."""

    id: str
    q: str
    expect: Expectation
    lang: Literal["zh", "en"] = "en"
    intent: str | None = None
    now: str | None = None
    before: list[str] = []
    table: str | None = None


def read_cases(path: Path) -> Iterator[Case]:
    """From a JSON list, or a case a line."""
    text = read_text(path)
    pieces = [(1, text)] if text.lstrip().startswith("[") else enumerate(text.split("\n"), start=1)
    for line, piece in pieces:
        try:
            parsed = json.loads(piece) if piece.strip() else []
        except json.JSONDecodeError as error:
            raise FileError(path, f"not valid JSON: {error.msg}", line + error.lineno - 1) from error
        for number, fields in enumerate(parsed if isinstance(parsed, list) else [parsed], start=line):
            yield YamlFile(f"{path}, case {number}", fields).validate(Case)


def _converted(number: float, given: str, wanted: str) -> float:
    if unit(given).dimension != unit(wanted).dimension:
        raise ValueError(f"{given} is not {wanted}")
    return unit(wanted).from_si(unit(given).to_si(number))


def _same_expression(given: str, wanted: str) -> bool:
    import sympy

    from brain.maths.expressions import parse
    from brain.maths.symbolic import to_sympy

    difference = to_sympy(parse(given)) - to_sympy(parse(wanted))
    return bool(sympy.simplify(difference.subs(sympy.Symbol("C"), 0)) == 0)


def _same_row(given: Sequence[Any], wanted: Sequence[Any]) -> bool:
    """An answer may show more columns than were asked for."""
    return _includes(given, wanted, _same_cell)


def _same_cell(one: Any, other: Any) -> bool:
    try:
        return math.isclose(float(one), float(other), rel_tol=1e-6, abs_tol=0.005)
    except (TypeError, ValueError):
        return str(one).strip() == str(other).strip()


def _same_list(given: Sequence[Any], wanted: Sequence[Any], same: Same) -> bool:
    return len(given) == len(wanted) and all(map(same, given, wanted))


def _same_bag(given: Sequence[Any], wanted: Sequence[Any], same: Same) -> bool:
    return len(given) == len(wanted) and _includes(given, wanted, same)


def _includes(given: Sequence[Any], wanted: Sequence[Any], same: Same) -> bool:
    """Whether each wanted item has one of the given to itself."""
    left = list(given)
    for item in wanted:
        matches = (at for at, other in enumerate(left) if same(other, item))
        if (at := next(matches, None)) is None:
            return False
        del left[at]
    return True
