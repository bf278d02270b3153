"""The shape of `columns.tool` in config.yaml."""

from datetime import date
from typing import Annotated, Self

from pydantic import BeforeValidator, model_validator

from brain.core.yamlfile import Strict


def _day(written: object) -> object:
    """A date as YAML gives it, or as text such as 2031-1-1 or 2031/01/01."""
    if not isinstance(written, str):
        return written
    parts = written.replace("/", "-").replace(".", "-").split("-")
    if len(parts) != 3 or len(parts[0]) != 4 or not all(part.isdecimal() for part in parts):
        raise ValueError(f"`{written}` is not a date; write one as in 2031-01-26")
    return date(*map(int, parts))


Day = Annotated[date, BeforeValidator(_day)]


class Year(Strict):
    """A year's days that differ from the bundled table or, if that lacks the year, from their weekday."""

    rest: frozenset[Day] = frozenset()
    work: frozenset[Day] = frozenset()


class ToolSettings(Strict):
    holidays: dict[int, Year]

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        for number, year in self.holidays.items():
            if both := year.rest & year.work:
                raise ValueError(f"holidays: {min(both)} is listed under both `rest` and `work`")
            if strays := [day for day in year.rest | year.work if day.year != number]:
                raise ValueError(f"holidays: {min(strays)} is listed under the year {number}")
        return self
