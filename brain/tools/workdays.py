"""Working days in mainland China, with the weekends that are worked in exchange for holidays (调休)."""

from collections.abc import Iterator, Mapping
from datetime import date
from functools import cache
from itertools import islice, takewhile
from typing import Any

from brain import Candidate, Context, Question, Tool, hookimpl
from brain.language.chart import Assumed, Impossible, Unlisted
from brain.language.days import Days
from brain.language.festivals import LAST
from brain.tools._base import amount, reply, verdict
from brain.tools.calendar import Calendar, Reckoning

MAKE_UP_REACH = 14  # days between a holiday and a weekend worked for it


class Workdays(Calendar):
    name = "workdays"
    topics = (*Calendar.topics, "tools/workdays")

    def actions(self, question: Question, context: Context) -> "Working":
        return Working(question, context.settings["holidays"])


@cache
def _published() -> tuple[range, dict[date, bool]]:
    """The years that the State Council has announced, and whether each day that it names is worked."""
    import chinese_calendar

    named = dict.fromkeys(chinese_calendar.holidays, False) | dict.fromkeys(chinese_calendar.workdays, True)
    return range(min(chinese_calendar.holidays).year, max(chinese_calendar.holidays).year + 1), named


class Working(Reckoning):
    """The actions of tools/workdays.yaml. `added` is `columns.tool.holidays`."""

    def __init__(self, question: Question, added: Mapping[int, Any]) -> None:
        super().__init__(question)
        self._added = added

    def workdays_from(self, count: int, direction: int = 1, day: date | None = None) -> Assumed:
        start = day or self.today
        worked = filter(self._is_worked, self._walk(self.moved(start, days=direction), direction))
        found = next(islice(worked, min(count, 10**7) - 1, None)) if count else start
        return Assumed(found, self.say("tools.mainland"))

    def next_workday(self, direction: int, day: date | None = None) -> Assumed:
        return self.workdays_from(1, direction, day)

    def workday_in(self, period: Days, nth: int = LAST) -> Assumed:
        worked = self._worked(period)
        if not worked or not (nth == LAST or 0 < nth <= len(worked)):
            raise Impossible(self.say("tools.no_such_workday", count=len(worked)))
        return Assumed(worked[nth if nth == LAST else nth - 1], self.say("tools.mainland"))

    def is_workday(self, day: date) -> Candidate:
        return self._kind_of(day, self._is_worked(day))

    def is_day_off(self, day: date) -> Candidate:
        return self._kind_of(day, not self._is_worked(day))

    def is_holiday(self, day: date) -> Candidate:
        return self._kind_of(day, self._exception(day) is False)

    def workdays_in(self, period: Days) -> Candidate:
        period = Days(*sorted(period))
        return self._count("tools.workday_count", period, len(self._worked(period)))

    def days_off_in(self, period: Days) -> Candidate:
        period = Days(*sorted(period))
        return self._count(
            "tools.day_off_count", period, (period.last - period.first).days + 1 - len(self._worked(period))
        )

    def workdays_until(self, day: date) -> Candidate | None:
        return self.workdays_in(Days(self.near_day(1), day)) if day > self.today else None

    def workdays_left(self, period: Days) -> Candidate | None:
        return self.workdays_until(period.last) if period.first <= self.today else None

    def holiday(self, day: date) -> Candidate | None:
        """The run of days off around a festival, and the weekends worked for it."""
        if self._exception(day) is not False:
            return None
        first, last = ([*takewhile(lambda d: not self._is_worked(d), self._walk(day, way))][-1] for way in (-1, 1))
        near = islice(self._walk(self.moved(first, days=-MAKE_UP_REACH), 1), (last - first).days + 2 * MAKE_UP_REACH)
        made_up = [self.written(other) for other in near if self._named(other)]
        days = (last - first).days + 1
        text = self.say("tools.holiday", first=self.written(first), last=self.written(last), count=days)
        text += self.say("tools.made_up", days=made_up) if made_up else ""
        return reply(text, amount(days, "day"), assumptions=[self.say("tools.mainland")])

    def _named(self, day: date) -> bool | None:
        """Whether a day is worked, if the user's table or the published one names it."""
        if (added := self._added.get(day.year)) and (day in added.work or day in added.rest):
            return day in added.work
        return _published()[1].get(day)

    def _exception(self, day: date) -> bool | None:
        years = _published()[0]
        if day.year not in years and day.year not in self._added:
            raise Unlisted(self.say("tools.no_holidays", year=day.year, first=years[0], last=years[-1]))
        return self._named(day)

    def _is_worked(self, day: date) -> bool:
        named = self._exception(day)
        return day.weekday() < 5 if named is None else named

    def _walk(self, day: date, direction: int) -> Iterator[date]:
        while True:
            yield day
            day = self.moved(day, days=direction)

    def _worked(self, period: Days) -> list[date]:
        return [*filter(self._is_worked, takewhile(lambda day: day <= period.last, self._walk(period.first, 1)))]

    def _kind_of(self, day: date, holds: bool) -> Candidate:
        if self._is_worked(day):
            kind = "workday" if day.weekday() < 5 else "worked_weekend"
        else:
            kind = "weekend" if self._named(day) is None else "public_holiday"
        text = self.say("tools.yes" if holds else "tools.no", fact=self.say(f"tools.{kind}", date=self.written(day)))
        return reply(text, verdict(holds), assumptions=[self.say("tools.mainland")])

    def _count(self, message: str, period: Days, count: int) -> Candidate:
        first, last = (self.written(day, weekday=False) for day in period)
        assumptions = [self.say("tools.mainland"), self.say("tools.both_ends")]
        return reply(
            self.say(message, first=first, last=last, count=count), amount(count, "day"), assumptions=assumptions
        )


@hookimpl
def brain_tools() -> list[Tool]:
    return [Workdays()]
