"""The Chinese calendar's months and solar terms, from lunar-python, which takes 30 ms to work out each year."""

from datetime import date
from functools import cache
from typing import NamedTuple

YEARS = range(1900, 2101)
JULIAN_DAY_OF_ORDINAL_ZERO = 1_721_425
FIRST_TERM = 2  # lunar-python's list starts with two terms of the December before


class LunarMonth(NamedTuple):
    number: int
    leap: bool
    first: date
    length: int


class LunarYear(NamedTuple):
    months: list[LunarMonth]
    terms: list[date]  # from 小寒 to 冬至, in China's time


class LunarDate(NamedTuple):
    year: int
    month: LunarMonth
    day: int


@cache
def lunar_year(year: int) -> LunarYear:
    """The year that begins at the Spring Festival of this Gregorian year."""
    import lunar_python

    reckoned = lunar_python.LunarYear(year)
    months = [
        LunarMonth(abs(month.getMonth()), month.isLeap(), _day(month.getFirstJulianDay()), month.getDayCount())
        for month in reckoned.getMonths()
        if month.getYear() == year
    ]
    return LunarYear(months, [_day(term) for term in reckoned.getJieQiJulianDays()[FIRST_TERM : FIRST_TERM + 24]])


def lunar_date(day: date) -> LunarDate:
    year = day.year - (day < lunar_year(day.year).months[0].first)
    month = next(month for month in reversed(lunar_year(year).months) if month.first <= day)
    return LunarDate(year, month, (day - month.first).days + 1)


def _day(julian: float) -> date:
    return date.fromordinal(int(julian + 0.5) - JULIAN_DAY_OF_ORDINAL_ZERO)  # a Julian day starts at noon
