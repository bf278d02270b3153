"""Dates and times: which day it is, how long until another, ages and time zones."""

from calendar import isleap
from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime, timedelta
from fractions import Fraction
from itertools import count
from zoneinfo import ZoneInfo

from brain import Candidate, Context, Question, Tool, hookimpl
from brain.language.chart import Impossible, Terminal
from brain.language.dates import numbers
from brain.language.days import Annual, Days, Duration
from brain.language.lexicon import lexicon, words
from brain.language.times import Times
from brain.maths.echo import figure
from brain.tools._base import GrammarTool, amount, reply, verdict

COUNTED = ("year", "month", "week", "day", "hour", "minute", "second")  # the units that pint has too
DAY = 86_400


class Calendar(GrammarTool):
    name = "calendar"
    topics: tuple[str, ...] = ("dates", "tools/festivals", "tools/times", "tools/calendar")

    def actions(self, question: Question, context: Context) -> "Reckoning":
        return Reckoning(question)

    def terminals(self, question: Question) -> Iterator[Terminal]:
        return numbers(question.folded, question.tokens)


class Reckoning(Times):
    """The actions of tools/calendar.yaml."""

    def __init__(self, question: Question) -> None:
        super().__init__(question.now, question.language)
        self._question = question
        self.looks_back = any(token.text in words("tools/festivals", "past_tense") for token in question.tokens)

    def written(self, day: date, *, weekday: bool = True) -> str:
        names = lexicon("dates", self.language)
        text = self.say("tools.date", date=day, month=names["months"][day.month - 1])
        return self.say("tools.with_weekday", date=text, weekday=names["weekdays"][day.weekday()]) if weekday else text

    def counted(self, number: Fraction | int, unit: str) -> str:
        one, many = lexicon("tools", self.language)["counts"][unit]
        return str((one if number == 1 else many).format(figure(number, 6)))

    # Intervals

    def interval(self, first: date, last: date) -> Days:
        return Days(first, last)

    def interval_to(self, first: date, yearly_day: Annual) -> Days:
        return self.until_next(Days(first, first), yearly_day)

    def interval_from(self, yearly_day: Annual, last: date) -> Days:
        """Between a festival and today, the festival may lie on either side."""
        if (
            last == self.today
            and not self.looks_back
            and any(w in self._question.folded for w in words("tools/calendar", "ahead"))
        ):
            return self.interval_to(last, yearly_day)
        return self.since_last(yearly_day, Days(last, last))

    def current(self, unit: str) -> Days | None:
        spans = {"week": self.near_week, "month": self.near_month, "quarter": self.near_quarter}
        return self.whole_year(self.today.year) if unit == "year" else spans[unit](0) if unit in spans else None

    def stretch(self, first: datetime, last: datetime) -> tuple[datetime, datetime]:
        return first, last

    def stretch_to(self, first: datetime, time: timedelta) -> tuple[datetime, datetime]:
        last = self.at(time, first.date())
        return first, last if last >= first else self.at(time + timedelta(1), first.date())

    # Which day, and what time

    def date_of(self, day: date) -> Candidate:
        return reply(self.written(day), {"kind": "date", "date": day.isoformat()}, memo={"asked": "date"})

    def again(self, day: date) -> Candidate | None:
        """那后天呢"""
        turns = self._question.turns
        return self.date_of(day) if turns and turns[-1].memo.get("asked") == "date" else None

    def today_is(self) -> Candidate:
        return self.date_of(self.today)

    def time_of(self, moment: datetime) -> Candidate:
        clock = moment.time().isoformat("seconds" if moment.second else "minutes")
        zone = "" if moment.tzinfo == self.now.tzinfo else f" ({moment.tzinfo})"
        value = {"kind": "date", "datetime": moment.replace(tzinfo=None).isoformat(timespec="seconds")}
        return reply(f"{self.written(moment.date())} {clock}{zone}", value)

    def time_now(self) -> Candidate:
        return self.time_of(self.present())

    def time_in(self, moment: datetime, zone: str) -> Candidate:
        return self.time_of(moment.astimezone(ZoneInfo(zone)))

    def timestamp_of(self, moment: datetime) -> Candidate:
        seconds = int(moment.timestamp())
        return reply(f"{moment.isoformat()} = {seconds}", amount(seconds))

    def part_of(self, day: date, part: str) -> Candidate:
        week = day.isocalendar()
        parts = {"year": day.year, "month": day.month, "quarter": (day.month + 2) // 3, "week": week.week}
        number = parts.get(part) or day.timetuple().tm_yday
        year = week.year if part == "week" else day.year
        return reply(self.say(f"tools.in_{part}", date=self.written(day), number=number, year=year), amount(number))

    def part_of_today(self, part: str) -> Candidate:
        return self.part_of(self.today, part)

    def year_of(self, year: int) -> Candidate:
        return reply(self.say("tools.year", year=year), amount(year))

    def is_weekday(self, day: date, weekday: int) -> Candidate:
        return self.whether(day.weekday() == weekday, self.written(day))

    def is_weekend(self, day: date) -> Candidate:
        return self.whether(day.weekday() >= 5, self.written(day))

    def is_leap(self, year: int) -> Candidate:
        return reply(
            self.say("tools.leap_year" if isleap(year) else "tools.common_year", year=year), verdict(isleap(year))
        )

    def other_leap(self, direction: int) -> Candidate:
        return self.year_of(next(filter(isleap, count(self.today.year + direction, direction))))

    def whether(self, holds: bool, fact: str) -> Candidate:
        return reply(self.say("tools.yes" if holds else "tools.no", fact=fact), verdict(holds))

    # How long

    def length(self, interval: Days, unit: str = "day") -> Candidate | None:
        first, last = sorted(interval)
        days = (last - first).days
        size = Duration(**lexicon("dates")["units"][unit])
        if unit not in COUNTED:
            return None
        number: Fraction | int
        if size.months:
            months = self._whole_months(first, last)
            number = months // size.months
            parts = [(number, unit), (months % size.months, "month"), ((last - self.moved(first, months)).days, "day")]
        else:
            number = Fraction(days * DAY) / (size.days * DAY + size.seconds)
            parts = [(days // 7, "week"), (days % 7, "day")] if unit == "week" else [(number, unit)]
        text = self._from_to(self.written(first, weekday=False), self.written(last, weekday=False), parts)
        return reply(text, amount(number, unit), assumptions=[self.say("tools.one_end")] if unit == "day" else ())

    def length_inclusive(self, interval: Days) -> Candidate:
        first, last = (self.written(day, weekday=False) for day in sorted(interval))
        days = abs(interval.last - interval.first).days + 1
        return reply(self._from_to(first, last, [(days, "day")]), amount(days, "day"))

    def until(self, day: date, unit: str = "day") -> Candidate | None:
        if day < self.today:
            gone = self.counted((self.today - day).days, "day")
            raise Impossible(self.say("tools.already_past", date=self.written(day, weekday=False), length=gone))
        if "seconds" in lexicon("dates")["units"][unit]:
            return self.elapsed((self.present(), self.at(timedelta(), day)), unit)
        return self.length(Days(self.today, day), unit)

    def since(self, day: date, unit: str = "day") -> Candidate | None:
        return self.length(Days(day, self.today), unit)

    def left_in(self, period: Days, unit: str) -> Candidate | None:
        return self.until(period.last, unit) if period.first <= self.today else None

    def gone_in(self, period: Days, unit: str) -> Candidate | None:
        return self.since(period.first, unit) if period.first <= self.today <= period.last else None

    def size(self, period: Days, unit: str = "day") -> Candidate | None:
        measured = self.length(Days(period.first, self.moved(period.last, days=1)), unit)
        if not measured or not measured.value or period.first == period.last:
            return None
        first, last = (self.written(day, weekday=False) for day in period)
        return reply(self._from_to(first, last, [(measured.value["number"], unit)]), dict(measured.value))

    def weekdays_in(self, period: Days, weekday: int) -> Candidate:
        number = len(range((weekday - period.first.weekday()) % 7, (period.last - period.first).days + 1, 7))
        name = lexicon("dates", self.language)["weekdays"][weekday]
        return reply(self.say("tools.weekday_count", count=number, weekday=name), amount(number))

    def elapsed(self, stretch: tuple[datetime, datetime], unit: str = "hour") -> Candidate | None:
        size = Duration(**lexicon("dates")["units"][unit])
        if size.months or unit not in COUNTED:
            return None
        seconds = int(abs(stretch[1].astimezone(UTC) - stretch[0].astimezone(UTC)).total_seconds())
        number = Fraction(seconds) / (size.days * DAY + size.seconds)
        in_hours = [(seconds // 3600, "hour"), (seconds // 60 % 60, "minute"), (seconds % 60, "second")]
        first, last = (f"{moment:%Y-%m-%d %H:%M}" for moment in stretch)
        return reply(self._from_to(first, last, in_hours if unit == "hour" else [(number, unit)]), amount(number, unit))

    def elapsed_until(
        self, unit: str = "hour", last: datetime | None = None, time: timedelta = timedelta()
    ) -> Candidate | None:
        if last and last < self.now:
            return None
        return self.elapsed((self.present(), last) if last else self.stretch_to(self.present(), time), unit)

    def age(self, birth: date, day: date | None = None) -> Candidate:
        day = day or self.today
        if birth > day:
            raise Impossible(self.say("tools.not_born"))
        years = day.year - birth.year - ((day.month, day.day) < (birth.month, birth.day))
        return reply(self.say("tools.age", years=years, date=self.written(day, weekday=False)), amount(years, "year"))

    def age_by_year(self, birth_year: int, year: int | None = None) -> Candidate:
        years = (year or self.today.year) - birth_year
        if years < 0:
            raise Impossible(self.say("tools.not_born"))
        text = self.say("tools.age_in_year", years=years, year=birth_year + years)
        return reply(text, amount(years, "year"), assumptions=[self.say("tools.after_birthday")])

    def _whole_months(self, first: date, last: date) -> int:
        months = (last.year - first.year) * 12 + last.month - first.month
        return months - (self.moved(first, months) > last)

    def _from_to(self, first: str, last: str, parts: Sequence[tuple[Fraction | int, str]]) -> str:
        shown = [self.counted(*part) for part in parts if part[0]] or [self.counted(*parts[0])]
        length = lexicon("tools", self.language)["between_counts"].join(shown)
        return self.say("tools.from_to", first=first, last=last, length=length)


@hookimpl
def brain_tools() -> list[Tool]:
    return [Calendar()]
