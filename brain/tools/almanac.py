"""What an almanac says of a day or a year: its lunar date, solar term, animal and star sign."""

from datetime import date

from brain import Candidate, Context, Question, Tool, hookimpl
from brain.language.festivals import lunar_month_name, reckoned_year
from brain.language.lexicon import lexicon
from brain.language.lunar import LunarDate, lunar_date
from brain.tools._base import reply
from brain.tools.calendar import Calendar, Reckoning

TOPIC = "tools/almanac"
FIRST_JIAZI = 4  # the year 4 was 甲子, which begins the cycle of sixty


class Almanac(Calendar):
    name = "almanac"
    topics = (*Calendar.topics, TOPIC)

    def actions(self, question: Question, context: Context) -> "Lore":
        return Lore(question)


class Lore(Reckoning):
    """The actions of tools/almanac.yaml."""

    def lunar_date_of(self, day: date) -> Candidate:
        year, month, number = self._lunar(day)
        text = self.say(
            "tools.lunar_date",
            date=self.written(day, weekday=False),
            year=self._year_name(year),
            month=lunar_month_name(month.number, month.leap, self),
            day=lexicon("tools/festivals", self.language)["lunar_days"][number - 1],
        )
        return reply(text, {"kind": "date", "date": day.isoformat()})

    def lunar_today(self) -> Candidate:
        return self.lunar_date_of(self.today)

    def animal_of_year(self, year: int) -> Candidate:
        text = self.say("tools.animal", date=self.say("tools.year", year=year), year=self._year_name(year))
        return reply(text, assumptions=[self.say("tools.after_spring_festival")])

    def animal_of_day(self, day: date) -> Candidate:
        name = self._year_name(self._lunar(day).year)
        return reply(self.say("tools.animal", date=self.written(day, weekday=False), year=name))

    def star_sign(self, day: date) -> Candidate:
        sign = day.month - (day.day <= lexicon(TOPIC)["sign_ends"][day.month - 1])
        return reply(lexicon(TOPIC, self.language)["signs"][sign % 12])

    def term_of(self, day: date) -> Candidate:
        start, name = max(term for term in self._terms(day) if term[0] <= day)
        return self._term(start, name, "tools.term" if start == day else "tools.within_term")

    def term_now(self) -> Candidate:
        return self.term_of(self.today)

    def other_term(self, direction: int) -> Candidate:
        terms = self._terms(self.today)[::direction]
        return self._term(*next(term for term in terms if (term[0] - self.today).days * direction > 0), "tools.term")

    def leap_month_of(self, year: int) -> Candidate:
        leaps = [lunar_month_name(month.number, True, self) for month in reckoned_year(year, self).months if month.leap]
        return reply(self.say("tools.has_leap_month" if leaps else "tools.no_leap_month", year=year, month=leaps))

    def _lunar(self, day: date) -> LunarDate:
        reckoned_year(day.year, self)
        return lunar_date(day)

    def _year_name(self, year: int) -> str:
        place, table = year - FIRST_JIAZI, lexicon(TOPIC)
        cycle = table["stems"][place % 10] + table["branches"][place % 12]
        return self.say("tools.cycle_year", cycle=cycle, animal=lexicon(TOPIC, self.language)["animals"][place % 12])

    def _terms(self, day: date) -> list[tuple[date, str]]:
        """The solar terms around a day, in order."""
        names = lexicon("tools/festivals", self.language)["terms"]
        years = range(day.year - (day.month == 1), day.year + (day.month == 12) + 1)
        return [term for year in years for term in zip(reckoned_year(year, self).terms, names, strict=True)]

    def _term(self, start: date, name: str, message: str) -> Candidate:
        return reply(
            self.say(message, term=name, date=self.written(start)), {"kind": "date", "date": start.isoformat()}
        )


@hookimpl
def brain_tools() -> list[Tool]:
    return [Almanac()]
