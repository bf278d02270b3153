"""Days, weeks, months, quarters and years as people name them. The patterns are in the three dates.yaml."""

from collections.abc import Iterator, Sequence
from datetime import MAXYEAR, MINYEAR, date, datetime, timedelta
from fractions import Fraction
from functools import cache

from brain.core.question import Language, Period, Token
from brain.language.chart import Actions, Assumed, Chart, Impossible, Terminal, TooInvolved, best
from brain.language.days import Annual, Days, Duration, MonthDay, Months, month_length
from brain.language.grammar import grammar
from brain.language.lexicon import lexicon, say
from brain.language.numerals import read_numeral
from brain.language.tokens import tokenize

LONGEST_NUMERAL = 8  # tokens
LIKELY_YEARS = range(1900, 2200)  # for digits that nothing else marks as a year
RANGES = (("small", range(100)), ("month_number", range(1, 13)), ("year_number", range(1000, MAXYEAR + 1)))
CENTURY_AHEAD = 20  # a year of two digits is the latest one that is at most this far ahead


def read_periods(folded: str, now: datetime) -> list[Period]:
    """The periods named in folded text, in order. One that is ambiguous (03/04/2025) or impossible is left unread."""
    tokens = tokenize(folded)
    try:
        chart = Chart(grammar("dates", "periods"), tokens, numbers(folded, tokens), Dates(now))
    except TooInvolved:
        return []
    periods, free = [], 0
    for at in range(len(tokens)):
        if at >= free and (found := chart.found(at, "mention") + chart.found(at, "no_date")):
            free = max(parse.end for parse in found)
            only, *others = best(parse for parse in found if parse.end == free)
            if isinstance(only.value, Days) and not others:
                periods.append(Period(tokens[at].start, tokens[free - 1].end, *only.value))
    return periods


def numbers(folded: str, tokens: Sequence[Token]) -> Iterator[Terminal]:
    """Every number that starts at a token, cut short too: "twenty two thousand and six" may be a day and a year."""
    for at, token in enumerate(tokens):
        if not (longest := read_numeral(folded, token.start)):
            continue
        if token.text.isdigit() and len(token.text) in (2, 4, 8):
            yield Terminal(f"digits{len(token.text)}", token.start, token.end, int(token.text))
        for last in tokens[at : at + LONGEST_NUMERAL]:
            if last.end > longest.end:
                break
            numeral = longest if last.end == longest.end else read_numeral(folded[: last.end], token.start)
            if numeral and numeral.end == last.end:
                yield Terminal("number", token.start, last.end, numeral.number)
                if numeral.number.denominator == 1 and "." not in folded[token.start : last.end]:
                    whole = numeral.number.numerator
                    yield Terminal("whole", token.start, last.end, whole)
                    yield from (Terminal(name, token.start, last.end, whole) for name, span in RANGES if whole in span)


@cache
def _year_assumed(language: Language, year: int) -> str:
    return say(language, "dates.year_assumed", year=year)


class Dates(Actions):
    """The actions of dates.yaml. Weeks start on Monday."""

    def __init__(self, now: datetime, language: Language = "en") -> None:
        super().__init__(language)
        self.now = now
        self.today = now.date()

    # Calendar arithmetic

    def on(self, year: int, month: int, day: int) -> date:
        try:
            return date(year, month, day)
        except (ValueError, OverflowError):
            raise Impossible(self._why_not(year, month, day)) from None

    def _why_not(self, year: int, month: int, day: int) -> str:
        if not MINYEAR <= year <= MAXYEAR:
            return self.say("dates.out_of_range")
        if not 1 <= month <= 12:
            return self.say("dates.no_month", month=month)
        name = lexicon("dates", self.language)["months"][month - 1]
        return self.say("dates.no_day", year=year, month=name, day=day, length=month_length(year, month))

    def moved(self, day: date, months: int = 0, days: int = 0) -> date:
        """A month after 31 January is the last day of February."""
        if months:
            year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
            day = self.on(year, month + 1, 1).replace(day=min(day.day, month_length(year, month + 1)))
        try:
            return day + timedelta(days)
        except OverflowError:
            raise Impossible(self.say("dates.out_of_range")) from None

    def in_assumed(self, year: int, value: object) -> Assumed:
        return Assumed(value, _year_assumed(self.language, year))

    def nearest(self, annual: Annual, day: date, direction: int) -> Days:
        """The first occurrence from `day` on, or back. A lunar date may fall in the year after its own."""
        reason = None
        for step in range(-1, 9):  # 29 February can be eight years away
            try:
                days = annual.in_year(day.year + step * direction, self)
            except Impossible as error:
                reason = error if step <= 0 else reason
                continue
            if days.last >= day if direction > 0 else days.first <= day:
                return days
        raise reason or Impossible(self.say("dates.out_of_range"))

    # Numbers

    def likely_year(self, digits4: int) -> int | None:
        return digits4 if digits4 in LIKELY_YEARS else None

    def year_in_halves(self, century: int, rest: int) -> int | None:
        return century * 100 + rest if 10 <= century <= 21 and 10 <= rest <= 99 else None

    def year_with_oh(self, century: int, rest: int) -> int | None:
        return century * 100 + rest if 10 <= century <= 21 and rest < 10 else None

    def short_year(self, digits2: int) -> Assumed:
        latest = self.today.year + CENTURY_AHEAD
        year = latest - (latest - digits2) % 100
        return self.in_assumed(year, year)

    def near_year(self, offset: int) -> int:
        return self.today.year + offset

    def tens_and(self, whole: int, nth: int) -> int | None:
        return whole + nth if whole in (20, 30) and nth < 10 else None

    # Durations

    def lasting(self, unit: str, number: Fraction | int = 1) -> Duration | None:
        if unit == "year" and number >= LIKELY_YEARS.start:
            return None  # 2024年后 is "after 2024"
        return Duration(**lexicon("dates")["units"][unit]).times(int(number) if number.denominator == 1 else number)

    def and_a_half(self, unit: str, number: Fraction | int = 0) -> Duration | None:
        return self.lasting(unit, number + Fraction(1, 2))

    def one_and_a_half(self, unit: str) -> Duration | None:
        return self.and_a_half(unit, 1)

    def quarter_of(self, unit: str) -> Duration | None:
        return self.lasting(unit, Fraction(1, 4))

    def together(self, length: Duration, duration: Duration) -> Duration | None:
        """Only from the larger unit to the smaller: 1 year 2 months."""
        return Duration(*(a + b for a, b in zip(length, duration, strict=True))) if length > duration else None

    def directed(self, duration: Duration, direction: int = 1) -> Duration:
        return duration.times(direction)

    # Days

    def near_day(self, offset: int) -> date:
        return self.today + timedelta(offset)

    def numeric(self, year: int, month: int, day: int) -> date:
        return self.on(year, month, day)

    def either_order(self, year: int, month: int, day: int) -> date | None:
        return self.on(year, month, day) if month <= 12 else None

    def compact(self, digits8: int) -> date | None:
        year, month, day = digits8 // 10_000, digits8 // 100 % 100, digits8 % 100
        return self.on(year, month, day) if year in LIKELY_YEARS and 0 < month <= 12 and 0 < day <= 31 else None

    def day_in_year(self, year: int, yearly_day: Annual) -> date:
        return yearly_day.in_year(year, self).first

    def day_this_year(self, yearly_day: Annual) -> Assumed:
        days, assumption = self.this_year(yearly_day)
        return Assumed(days.first, assumption)

    def day_in_month(self, month: Days, day: int) -> date:
        return self.on(month.first.year, month.first.month, day)

    def day_in_week(self, week: Days, weekday: int) -> date:
        return self.moved(week.first, days=weekday)

    def near_weekday(self, which: int, weekday: int) -> date:
        return self.day_in_week(self.near_week(which), weekday)

    def shifted(self, shift: Duration, day: date | None = None) -> date | None:
        if shift.seconds or shift.months % 1 or shift.days % 1:
            return None
        return self.moved(day or self.today, int(shift.months), int(shift.days))

    def shifted_by(self, duration: Duration, direction: int, day: date) -> date | None:
        return self.shifted(duration.times(direction), day)

    def edge(self, period: Days, side: int) -> date:
        return period[side]

    # Periods

    def month_day(self, month: int, day: int) -> MonthDay:
        return MonthDay(month, day)

    def one_month(self, month: int) -> Months:
        return Months(month)

    def quarter(self, nth: int) -> Months | None:
        return Months(3 * nth - 2, 3) if 1 <= nth <= 4 else None

    def half(self, nth: int) -> Months | None:
        return Months(6 * nth - 5, 6) if nth in (1, 2) else None

    def months_between(self, first: int, last: int) -> Months | None:
        return Months(first, last - first + 1) if 1 <= first < last <= 12 else None

    def opening_months(self, duration: Duration) -> Months | None:
        return Months(1, int(duration.months)) if duration.months in range(1, 13) and not duration.days else None

    def in_year(self, year: int, yearly: Annual) -> Days:
        return yearly.in_year(year, self)

    def this_year(self, yearly: Annual) -> Assumed:
        return self.in_assumed(self.today.year, yearly.in_year(self.today.year, self))

    def whole_year(self, year: int) -> Days:
        return Months(1, 12).in_year(year, self)

    def month_of(self, year: int, month: int) -> Days:
        return Months(month).in_year(year, self)

    def near_month(self, which: int) -> Days:
        day = self.moved(self.today, which)
        return self.month_of(day.year, day.month)

    def near_quarter(self, which: int) -> Days:
        day = self.moved(self.today, 3 * which)
        return Months(day.month - (day.month - 1) % 3, 3).in_year(day.year, self)

    def near_week(self, which: int) -> Days:
        monday = self.today + timedelta(7 * which - self.today.weekday())
        return Days(monday, monday + timedelta(6))

    def numbered_week(self, year: int, nth: int) -> Days | None:
        if not 1 <= nth <= self.on(year, 12, 28).isocalendar().week:
            return None
        monday = date.fromisocalendar(year, nth, 1)
        return Days(monday, self.moved(monday, days=6))

    def weekend(self, week: Days) -> Days:
        return Days(week.last - timedelta(1), week.last)

    def recent(self, duration: Duration) -> Days | None:
        """Today is the last of them."""
        before = self.shifted(duration.times(-1))
        return Days(before + timedelta(1), self.today) if before and before < self.today else None

    def ahead(self, duration: Duration) -> Days | None:
        """Today is the first of them."""
        after = self.shifted(duration)
        return Days(self.today, after - timedelta(1)) if after and after > self.today else None

    def so_far(self, period: Days) -> Days | None:
        return Days(period.first, self.today) if period.first <= self.today else None

    def year_so_far(self) -> Days:
        return Days(self.today.replace(month=1, day=1), self.today)

    def one_day(self, day: date) -> Days:
        return Days(day, day)

    def between(self, first: Days, last: Days) -> Days | None:
        return Days(first.first, last.last) if first.first <= last.last else None

    def until_next(self, first: Days, yearly: Annual) -> Days:
        return Days(first.first, self.nearest(yearly, first.first, 1).last)

    def since_last(self, yearly: Annual, last: Days) -> Days:
        return Days(self.nearest(yearly, last.last, -1).first, last.last)

    def until_day(self, first: date, last: int) -> Days | None:
        return Days(first, self.on(first.year, first.month, last)) if last > first.day else None
