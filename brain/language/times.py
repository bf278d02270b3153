"""Times of day, and moments. See tools/times.yaml. A time of day is the `timedelta` since midnight."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from brain.language.chart import Assumed, Impossible
from brain.language.days import Duration
from brain.language.festivals import Festivals
from brain.language.lexicon import lexicon

HOUR = timedelta(hours=1)


class Times(Festivals):
    """The actions of tools/times.yaml."""

    def clock(self, hour: int, minute: int = 0, second: int = 0) -> timedelta:
        if hour > 24 or minute > 59 or second > 59 or (hour == 24 and (minute or second)):
            raise Impossible(self.say("tools.no_such_time", time=f"{hour}:{minute:02}"))
        return timedelta(hours=hour, minutes=minute, seconds=second)

    def spoken_clock(self, hour: int, minute: int = 0) -> timedelta | None:
        """Numbers that nothing else marks as a time."""
        return self.clock(hour, minute) if hour <= 24 and (minute == 0 or 10 <= minute <= 59) else None

    def run_together(self, whole: int) -> timedelta | None:
        return self.clock(*divmod(whole, 100)) if 100 <= whole < 1300 and whole % 100 < 60 else None

    def short_of(self, hour: int, minute: int) -> timedelta | None:
        return self.clock(hour) - timedelta(minutes=minute) if hour and minute < 60 else None

    def named_hour(self, hour: int) -> timedelta:
        return hour * HOUR

    def in_part(self, clock: timedelta, part: str) -> timedelta | None:
        """Of the two times that a clock face shows, the one in this part of the day. A night runs into the next."""
        first, last = lexicon("tools/times")["parts"][part]
        steps = (0, 12, 24, -12) if HOUR <= clock < 13 * HOUR else (0, 24)
        fitting = (clock + step * HOUR for step in steps if first * HOUR <= clock + step * HOUR < last * HOUR)
        return next(fitting, None)

    def as_written(self, clock: timedelta) -> timedelta | Assumed:
        return Assumed(clock, self.say("tools.clock_of_24")) if HOUR <= clock < 12 * HOUR else clock

    def at(self, time: timedelta, day: date | None = None) -> datetime:
        days, rest = divmod(time, 24 * HOUR)
        return _midnight(self.moved(day or self.today, days=days), self.now) + rest

    def at_part(self, clock: timedelta, part: str, day: date) -> datetime | None:
        found = self.in_part(clock, part)
        return None if found is None else self.at(found, day)

    def at_named_part(self, clock: timedelta, named: str) -> datetime | None:
        offset, part = named.split()
        return self.at_part(clock, part, self.near_day(int(offset)))

    def present(self) -> datetime:
        return self.now.replace(microsecond=0)

    def later(self, shift: Duration, moment: datetime | None = None) -> datetime | None:
        """Days are counted on the calendar and hours on a stopwatch, which differ when the clocks change."""
        if shift.months % 1:
            return None
        start = moment or self.present()
        day = self.moved(start.date(), int(shift.months), int(shift.days))
        try:
            elapsed = timedelta(seconds=round(shift.seconds + (shift.days - int(shift.days)) * 86_400))
            return (datetime.combine(day, start.timetz()).astimezone(UTC) + elapsed).astimezone(start.tzinfo)
        except OverflowError:
            raise Impossible(self.say("dates.out_of_range")) from None

    def hours_later(self, shift: Duration) -> datetime | None:
        return self.later(shift) if shift.seconds or shift.days % 1 else None

    def later_by(self, duration: Duration, direction: int, moment: datetime) -> datetime | None:
        return self.later(duration.times(direction), moment)

    def present_in(self, zone: str) -> datetime:
        return self.present().astimezone(ZoneInfo(zone))

    def placed(self, moment: datetime, zone: str) -> datetime:
        return moment.replace(tzinfo=ZoneInfo(zone))

    def from_timestamp(self, whole: int) -> datetime | None:
        seconds = whole // 1000 if whole >= 10**11 else whole  # thirteen digits are milliseconds
        return (
            (datetime(1970, 1, 1, tzinfo=UTC) + timedelta(0, seconds)).astimezone(self.now.tzinfo)
            if seconds < 10**11
            else None
        )


def _midnight(day: date, now: datetime) -> datetime:
    return datetime.combine(day, time(), now.tzinfo)
