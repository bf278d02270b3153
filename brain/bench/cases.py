"""Cases, and what counts as the right answer to one."""

import json
import math
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field, field_validator

from brain.core.answer import Answer
from brain.core.errors import BrainError, FileError
from brain.core.files import read_text
from brain.core.yamlfile import YamlFile
from brain.maths.units import unit

LONGEST_ANSWER = {"zh": 160, "en": 400}
KINDS = (
    "number",
    "date",
    "datetime",
    "expr",
    "roots",
    "verdict",
    "contains",
    "contains_all",
    "rows",
    "call",
    "abstain",
)


class Case(BaseModel):
    id: str | int
    q: str = Field(min_length=1)
    expect: dict[str, Any]
    lang: Literal["zh", "en"] = "en"
    intent: str | None = None
    now: str | None = None
    before: list[str] = []
    table: str | None = None

    @field_validator("expect")
    @classmethod
    def _expects_something(cls, expect: dict[str, Any]) -> dict[str, Any]:
        if not expect.keys() & KINDS:
            raise ValueError(f"it needs one of {', '.join(KINDS)}")
        return expect

    @property
    def answerable(self) -> bool:
        return "abstain" not in self.expect

    def accepts(self, answer: Answer) -> bool:
        try:
            return _is_right(self, answer)
        except (KeyError, TypeError, ValueError, BrainError):  # another kind of value
            return False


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


def _is_right(case: Case, answer: Answer) -> bool:
    expect, value, text = case.expect, answer.value or {}, answer.answer
    if "number" in expect:
        return _same_number(value, expect)
    if moment := expect.get("date") or expect.get("datetime"):
        return str(value.get("datetime") or value["date"]).startswith(moment)
    if "expr" in expect:
        return _same_expression(value["expression"], expect["expr"])
    if "roots" in expect:
        return _same_bag(value["roots"], expect["roots"], _same_expression)
    if "verdict" in expect:
        return bool(value["verdict"] == expect["verdict"])
    if "rows" in expect:
        same = _same_list if expect.get("ordered") else _same_bag
        return same(value["rows"], expect["rows"], _same_row)
    if "contains_all" in expect:
        return all(part in text for part in expect["contains_all"])
    if "contains" in expect:
        cited = "source" not in expect or expect["source"] in [source.document for source in answer.sources[:2]]
        return cited and len(text) <= LONGEST_ANSWER[case.lang] and any(part in text for part in expect["contains"])
    return False


def _same_number(value: Mapping[str, Any], expect: Mapping[str, Any]) -> bool:
    number = value["number"]
    if expect.get("unit"):
        given, wanted = unit(value["unit"] or ""), unit(expect["unit"])
        if given.dimension != wanted.dimension:
            return False
        number = wanted.from_si(given.to_si(number))
    return math.isclose(
        number, expect["number"], rel_tol=expect.get("rel_tol", 0.005), abs_tol=0 if expect["number"] else 1e-12
    )


def _same_expression(given: str, wanted: str) -> bool:
    import sympy

    from brain.maths.expressions import parse
    from brain.maths.symbolic import to_sympy

    difference = to_sympy(parse(given)) - to_sympy(parse(wanted))
    return bool(sympy.simplify(difference.subs(sympy.Symbol("C"), 0)) == 0)


def _same_row(given: Sequence[Any], wanted: Sequence[Any]) -> bool:
    """An answer may show more columns than were asked for."""
    return all(any(_same_cell(cell, other) for other in given) for cell in wanted)


def _same_cell(one: Any, other: Any) -> bool:
    try:
        return math.isclose(float(one), float(other), rel_tol=1e-6, abs_tol=0.005)
    except (TypeError, ValueError):
        return str(one).strip() == str(other).strip()


def _same_list(given: Sequence[Any], wanted: Sequence[Any], same: Any) -> bool:
    return len(given) == len(wanted) and all(map(same, given, wanted))


def _same_bag(given: Sequence[Any], wanted: Sequence[Any], same: Any) -> bool:
    left = list(given)
    for item in wanted:
        if (at := next((at for at, other in enumerate(left) if same(other, item)), None)) is None:
            return False
        del left[at]
    return not left
