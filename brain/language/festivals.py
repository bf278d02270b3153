"""Days named by a festival, a lunar date, a solar term or their place in a month. See tools/festivals.yaml."""

from dataclasses import dataclass
from datetime import date, timedelta

from brain.language.chart import Assumed, Impossible, Unlisted
from brain.language.dates import Dates
from brain.language.days import Annual, Days, MonthDay
from brain.language.lexicon import lexicon
from brain.language.lunar import YEARS, LunarYear, lunar_year

TOPIC = "tools/festivals"
LAST = -1  # as an `nth`, or as a day of a lunar month


def easter(year: int) -> date:
    """By the anonymous Gregorian algorithm of 1876."""
    golden, (century, rest) = year % 19, divmod(year, 100)
    epact = (19 * golden + century - century // 4 - (century - (century + 8) // 25 + 1) // 3 + 15) % 30
    to_sunday = (32 + 2 * (century % 4) + 2 * (rest // 4) - epact - rest % 4) % 7
    return date(year, 3, 22) + timedelta(epact + to_sunday - 7 * ((golden + 11 * epact + 22 * to_sunday) // 451))


def reckoned_year(year: int, dates: Dates) -> LunarYear:
    if year not in YEARS:
        raise Unlisted(dates.say("tools.lunar_range", first=YEARS[0], last=YEARS[-1]))
    return lunar_year(year)


def lunar_month_name(number: int, leap: bool, dates: Dates) -> str:
    name = lexicon(TOPIC, dates.language)["lunar_months"][number - 1]
    return dates.say("tools.leap_month", month=name) if leap else str(name)


def nth_weekday(days: Days, weekday: int, nth: int, dates: Dates) -> date:
    first = (weekday - days.first.weekday()) % 7
    offsets = range(first, (days.last - days.first).days + 1, 7)
    if not offsets or not (nth == LAST or 0 < nth <= len(offsets)):
        name = lexicon("dates", dates.language)["weekdays"][weekday]
        raise Impossible(dates.say("tools.no_such_weekday", count=len(offsets), weekday=name))
    return days.first + timedelta(offsets[nth if nth == LAST else nth - 1])


@dataclass(frozen=True)
class LunarDay:
    month: int
    day: int
    leap: bool = False

    def in_year(self, year: int, dates: Dates) -> Days:
        """In the lunar year, which ends in the Gregorian year after."""
        name = lunar_month_name(self.month, self.leap, dates)
        found = [month for month in reckoned_year(year, dates).months if month[:2] == (self.month, self.leap)]
        if not found:
            raise Impossible(dates.say("tools.no_lunar_month", year=year, month=name))
        if self.day > found[0].length:
            raise Impossible(dates.say("tools.no_lunar_day", year=year, month=name, length=found[0].length))
        return dates.one_day(found[0].first + timedelta(found[0].length - 1 if self.day == LAST else self.day - 1))


@dataclass(frozen=True)
class Festival:
    """An entry of the table of festivals."""

    month: int = 0
    day: int = 0
    lunar: bool = False
    weekday: int = 0
    nth: int = 0
    term: int | None = None
    easter: bool = False
    after: int = 0
    since: int = YEARS[0]

    def in_year(self, year: int, dates: Dates) -> Days:
        if year < self.since:
            raise Unlisted(dates.say("tools.festival_range", year=self.since))
        return dates.one_day(dates.moved(self._anchor(year, dates), days=self.after))

    def _anchor(self, year: int, dates: Dates) -> date:
        if self.lunar:  # 腊八 of 2026 is the one on that year's calendar, in January
            day = LunarDay(self.month, self.day)
            earlier = day.in_year(year - 1, dates).first if self.month == 12 else None
            return earlier if earlier and earlier.year == year else day.in_year(year, dates).first
        if self.term is not None:
            return reckoned_year(year, dates).terms[self.term]
        if self.easter:
            return easter(dates.on(year, 1, 1).year)
        if self.nth:
            return nth_weekday(dates.month_of(year, self.month), self.weekday, self.nth, dates)
        return dates.on(year, self.month, self.day)


class Festivals(Dates):
    """The actions of tools/festivals.yaml."""

    looks_back = False  # whether the question is in the past tense

    def festival(self, name: str) -> Festival | Assumed:
        rule = dict(lexicon(TOPIC)["festivals"][name])
        country = rule.pop("country", None)
        return Assumed(Festival(**rule), self.say(f"tools.as_in_{country}")) if country else Festival(**rule)

    def solar_term(self, term: int) -> Festival:
        return Festival(term=term)

    def lunar_day(self, month: tuple[int, bool], day: int) -> LunarDay | None:
        return LunarDay(month[0], day, month[1]) if 1 <= day <= 30 else None

    def common_month(self, month: int) -> tuple[int, bool]:
        return month, False

    def leap_month(self, month: int) -> tuple[int, bool]:
        return month, True

    def day_this_year(self, yearly_day: Annual) -> Assumed:
        """A festival with no year is the coming one."""
        if isinstance(yearly_day, MonthDay):
            return super().day_this_year(yearly_day)
        return self.occurrence(yearly_day, -1 if self.looks_back else 1)

    def occurrence(self, yearly_day: Annual, direction: int = 1) -> Assumed:
        day = self.nearest(yearly_day, self.today, direction).first
        return self.in_assumed(day.year, day)

    def latest(self, yearly_day: Annual) -> Assumed:
        return self.occurrence(yearly_day, -1)

    def other_occurrence(self, direction: int, yearly_day: Annual) -> date:
        return self.nearest(yearly_day, self.moved(self.today, days=direction), direction).first

    def weekday_in(self, period: Days, weekday: int, nth: int = LAST) -> date:
        return nth_weekday(period, weekday, nth, self)

    def yearly_weekday(self, month: int, weekday: int, nth: int = LAST) -> Festival | None:
        return Festival(month, weekday=weekday, nth=nth, since=1) if nth else None

    def weekday_from(self, weekday: int, direction: int, day: date | None = None) -> date:
        """The first such weekday strictly after a day, or before it."""
        day = day or self.today
        return self.moved(day, days=direction * ((direction * (weekday - day.weekday()) - 1) % 7 + 1))

    def weekday_this_week(self, weekday: int) -> Assumed:
        return Assumed(self.near_weekday(0, weekday), self.say("tools.this_week"))

    def weekday_to_come(self, weekday: int) -> date:
        return self.today + timedelta((weekday - self.today.weekday()) % 7)

    def day_this_month(self, day: int) -> Assumed:
        return Assumed(self.day_in_month(self.near_month(0), day), self.say("tools.this_month"))

    def confirmed(self, day: date, weekday: int) -> date:
        if day.weekday() != weekday:
            names = lexicon("dates", self.language)["weekdays"]
            raise Impossible(self.say("tools.other_weekday", day=day, actual=names[day.weekday()], said=names[weekday]))
        return day

    def same_day(self, year: int) -> date:
        return self.moved(self.today, 12 * (year - self.today.year))

    def same_day_of_month(self, month: Days) -> date:
        return self.day_in_month(month, self.today.day)

    def in_country(self, name: str, country: str) -> Festival | None:
        """A festival that we know as another country's may be on another day there."""
        festivals = lexicon(TOPIC)["festivals"]
        rule = dict(festivals.get(f"{name}_{country}", festivals[name]))
        return Festival(**rule) if country in rule.pop("country", country).split("_and_") else None

    def nth_day(self, period: Days, nth: int) -> date | None:
        return self.moved(period.first, days=nth - 1) if 0 < nth <= (period.last - period.first).days + 1 else None

    def end_of(self, period: Days) -> date:
        return period.last

    def month_end(self) -> date:
        return self.near_month(0).last

    def year_end(self) -> date:
        return self.today.replace(month=12, day=31)
