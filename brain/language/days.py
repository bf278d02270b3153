"""What dates.py reads: stretches of days, lengths of time, and the parts of a year that come round again."""

from calendar import isleap
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple, Protocol

if TYPE_CHECKING:
    from brain.language.dates import Dates


class Days(NamedTuple):
    """From one day to another, inclusive."""

    first: date
    last: date


class Duration(NamedTuple):
    """Months and days are kept apart from seconds because their length varies."""

    months: Fraction | int = 0
    days: Fraction | int = 0
    seconds: Fraction | int = 0

    def times(self, factor: Fraction | int) -> "Duration":
        return Duration(*(part and part * factor for part in self))


class Annual(Protocol):
    """Days that come round every year, named without one: 3 May, the second quarter, Easter."""

    def in_year(self, year: int, dates: "Dates") -> Days: ...


@dataclass(frozen=True)
class Months:
    first: int
    count: int = 1

    def in_year(self, year: int, dates: "Dates") -> Days:
        last = self.first + self.count - 1
        return Days(dates.on(year, self.first, 1), dates.on(year, last, month_length(year, last)))


@dataclass(frozen=True)
class MonthDay:
    month: int
    day: int

    def in_year(self, year: int, dates: "Dates") -> Days:
        return Days(*[dates.on(year, self.month, self.day)] * 2)


def month_length(year: int, month: int) -> int:
    return 28 + isleap(year) if month == 2 else 30 if month in (4, 6, 9, 11) else 31
