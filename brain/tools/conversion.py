"""Converting units, on the quantities that L1 read."""

import math
import re
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

from brain import Candidate, Context, Question, Tool, hookimpl
from brain.core.question import Reading
from brain.language.chart import Actions, Impossible, Terminal, Unlisted
from brain.language.lexicon import lexicon, words
from brain.language.units import compound, read_unit, spellings
from brain.language.vocabulary import vocabulary
from brain.maths.echo import equals, figure
from brain.maths.exact import Number, magnitude, rounded
from brain.maths.spoken import literals
from brain.maths.units import Unit, unit
from brain.tools._base import GrammarTool, amount, lacking, reply

TOPIC = "tools/conversion"
SHOWN_DIGITS = 7
FIRST_DATED_YEAR = 1000  # from here on, 2026年 is a date and not a length of time
_BYTES = re.compile("(?<=[kMGTP])byte")
Readings = tuple[Reading, ...]
Names = tuple[str, ...]


class Converted(NamedTuple):
    given: Reading
    target: Unit
    number: float
    assumptions: list[str]


class Conversion(GrammarTool):
    name = "conversion"
    topics = (TOPIC,)

    def wants(self, question: Question, context: Context) -> bool:
        unread = vocabulary("units", "tools/margins", TOPIC).strangers(question.folded, question.tokens, question.spans)
        if len(question.tokens) > self.most_tokens or not all(token.text in _unit_symbols() for token in unread):
            return False
        return not question.spans or any(span.readings[0].unit not in ("", "percent") for span in question.spans)

    def actions(self, question: Question, context: Context) -> "Converting":
        return Converting(question.language)

    def terminals(self, question: Question) -> Iterator[Terminal]:
        text = question.folded
        for span in question.spans:
            readings = tuple(reading for reading in span.readings if reading.unit)
            if span.kind == "quantity" and not _is_date(text[span.start : span.end], readings[0]):
                yield Terminal("quantity", span.start, span.end, readings)
        for token in question.tokens:
            if not token.text.isdigit() and token.text != "/" and (found := read_unit(text, token.start)):
                yield Terminal("unit", token.start, found.end, found.names)
        yield from literals(question, question.tokens)


@cache
def _unit_symbols() -> frozenset[str]:
    return frozenset(spelling.lower() for spelling in spellings())


def _is_date(written: str, reading: Reading) -> bool:
    named = written.endswith(tuple(words(TOPIC, "dates"))) and not written.endswith(tuple(words(TOPIC, "lengths")))
    return named or (reading.unit == "year" and reading.number >= FIRST_DATED_YEAR)


def _counts_turns(source: Unit, target: Unit) -> bool:
    return "frequency" in (source.kind, target.kind) and bool({source.name, target.name} & {*lexicon(TOPIC)["turning"]})


class Converting(Actions):
    """The actions of tools/conversion.yaml."""

    def measured(self, unit: Names, number: Fraction = Fraction(1)) -> Readings:
        return tuple(Reading(number, name) for name in unit)

    def divided(self, top: Fraction, bottom: Fraction, unit: Names, whole: Fraction = Fraction(0)) -> Readings | None:
        return self.measured(unit, whole + top / bottom) if bottom else None

    def named(self, name: str, number: Fraction = Fraction(1)) -> Readings:
        return (Reading(number, name),)

    def negative(self, number: Fraction) -> Fraction:
        return -number

    def and_tenths(self, quantity: Readings, digit: Fraction) -> Readings | None:
        number, name = quantity[0]
        fits = name in lexicon(TOPIC)["decimal"] and number.denominator == 1 and digit in range(1, 10)
        return (Reading(number + digit / 10, name),) if fits else None

    def feet(self, feet: Fraction, inches: Fraction = Fraction(0)) -> Readings:
        return (Reading(feet + inches / 12, "ft"),)

    def one_name(self, name: str) -> Names:
        return (name,)

    def per(self, unit: Names, each: Names) -> Names:
        return tuple(compound([(top, 1), (bottom, -1)]) for top, bottom in product(unit, each))

    def rate(self, quantity: Readings, each: Names) -> Readings:
        return tuple(Reading(number, self.per((name,), each)[0]) for number, name in quantity)

    def hourly(self, quantity: Readings) -> Readings:
        return tuple(r if "/" in r.unit or r.unit == "mph" else self.rate((r,), ("hour",))[0] for r in quantity)

    def difference(self, quantity: Readings) -> Readings:
        return tuple(Reading(number, lexicon("units")["differences"].get(name, name)) for number, name in quantity)

    def added(self, left: Readings, right: Readings, sign: int = 1) -> Readings | None:
        """The total, in the first one's unit. Temperatures do not add, and money and percentages are arithmetic's."""
        for first, second in product(left, right):
            one, other = unit(first.unit), unit(second.unit)
            if (
                self._obstacle(other, one) is None
                and one.dimension
                and not (one.offset or other.offset or one.is_money)
            ):
                return (Reading(first.number + sign * second.number * Fraction(other.factor / one.factor), first.unit),)
        return None

    # Questions

    def convert(self, source: Readings, target: Names, each: Names | None = None) -> Candidate | None:
        if not (done := self._convert(source, self.per(target, each) if each else target)):
            return None
        return reply(self._equation(done), self._value(done), assumptions=done.assumptions)

    def convert_again(self, source: Readings, target: Names, again: Names) -> Candidate | None:
        return self.convert(source, target) if set(target) & set(again) else None

    def convert_mixed(self, source: Readings, target: Names, minor: Names) -> Candidate | None:
        """5 ft 11 in. The value is in the larger unit."""
        done, small = self._convert(source, target), self._convert(source, minor)
        if not done or not small or small.number <= done.number or done.number < 0:
            return None
        whole = math.floor(round(done.number, 9))
        rest = Fraction(round(small.number * (1 - whole / done.number), 4))
        parts = f"{self._written(whole, done.target.name)} {self._written(rest, small.target.name)}"
        return reply(f"{self._written(*done.given)} = {parts}", self._value(done), assumptions=done.assumptions)

    def total(self, source: Readings) -> Candidate:
        number, name = source[0]
        tidy = rounded(number, 13 - magnitude(number))  # the units' sizes are floats
        return reply(self._written(tidy, name), amount(tidy, name if unit(name).is_standard else None))

    def unitless(self, number: Fraction, target: Names) -> Candidate:
        text = self.say("tools.which_unit", number=figure(number), target=self._symbol(target[0]))
        return lacking(text, self.say("tools.source_unit"))

    def _convert(self, source: Readings, target: Names) -> Converted | None:
        differences, also = lexicon("units")["differences"], lexicon(TOPIC)["also"]
        source = (*source, *(Reading(number, also[name]) for number, name in source if name in also))
        target = (*target, *(also[name] for name in target if name in also))
        pairs = [
            (reading, unit(differences.get(name, name) if unit(reading.unit).kind == "difference" else name))
            for reading, name in product(source, target)
        ]
        if any(reading.unit == wanted.name for reading, wanted in pairs[:1]):
            return None
        pairs = [(reading, wanted) for reading, wanted in pairs if reading.unit != wanted.name]
        obstacles = [self._obstacle(unit(reading.unit), wanted) for reading, wanted in pairs]
        possible = [pair for pair, obstacle in zip(pairs, obstacles, strict=True) if obstacle is None]
        if not possible:
            names = {"source": self._symbol(pairs[0][0].unit), "target": self._symbol(pairs[0][1].name)}
            refusal = Impossible if obstacles[0] == "no_exchange_rate" else Unlisted  # a formula may relate the rest
            raise refusal(self.say(f"tools.{obstacles[0]}", **names))
        try:
            first, *others = (self._scaled(*pair) for pair in possible)
        except OverflowError:
            raise Impossible(self.say("tools.too_large")) from None
        if other := next((other for other in others if not math.isclose(other.number, first.number)), None):
            first.assumptions.append(
                self.say("tools.other_reading", taken=self._equation(first), other=self._equation(other))
            )
        return first

    def _obstacle(self, source: Unit, target: Unit) -> str | None:
        """Why one unit cannot become another, as the name of a message."""
        if source.dimension != target.dimension:
            return "other_dimension"
        kinds = {source.kind, target.kind}
        if source.is_money and len(kinds) > 1:
            return "no_exchange_rate"
        agree = len(kinds) == 1 or ("" in kinds and kinds - {""} <= set(lexicon(TOPIC)["open_kinds"]))
        return None if agree or _counts_turns(source, target) else "other_kind"

    def _scaled(self, given: Reading, target: Unit) -> Converted:
        source, table, assumptions = unit(given.unit), lexicon(TOPIC), []
        base = source.to_si(float(given.number))
        if source.dimension == unit("K").dimension and source.kind != "difference" and base < -1e-9:
            raise Impossible(self.say("tools.below_absolute_zero"))
        number = target.from_si(base)
        names = (source.name, target.name)
        if _counts_turns(source, target):
            number *= math.tau if source.kind == "frequency" else 1 / math.tau
        if sum(name in table["calendar"] for name in names) == 1:
            # pint's year is 365.25 days and its month a twelfth of that, which nobody means.
            name = next(name for name in names if name in table["calendar"])
            if days := table["calendar"][name]:
                number *= (days * unit("day").factor / unit(name).factor) ** (1 if name == source.name else -1)
                assumptions.append(self.say(f"tools.days_of_{name}", days=days))
        if all(name in table["bytes"] for name in names):
            steps = table["bytes"].index(source.name) - table["bytes"].index(target.name)
            used = lexicon(TOPIC, self.language)["kilobyte"]
            other = 1000 + 1024 - used
            number, otherwise = (float(given.number * Fraction(size) ** steps) for size in (used, other))
            assumptions.append(
                self.say("tools.kilobyte", used=used, other=other, number=figure(otherwise, SHOWN_DIGITS))
            )
        if "gauge" in (source.kind, target.kind) and source.kind != target.kind:
            assumptions.append(self.say("tools.both_gauge"))
        if not math.isfinite(number):
            raise OverflowError
        return Converted(
            given, target, round(number, 9) if source.offset or target.offset else float(f"{number:.14g}"), assumptions
        )

    def _equation(self, done: Converted) -> str:
        sign = equals(done.number, SHOWN_DIGITS)[0]
        return f"{self._written(*done.given)} {sign} {self._written(done.number, done.target.name)}"

    def _value(self, done: Converted) -> dict[str, object]:
        """A unit that pint lacks, such as 斤, is named in the text alone."""
        return amount(done.number, done.target.name if done.target.is_standard else None)

    def _symbol(self, name: str) -> str:
        return str(lexicon(TOPIC, self.language)["symbols"].get(name) or _BYTES.sub("B", unit(name).symbol))

    def _written(self, number: Number | int, name: str) -> str:
        if forms := lexicon("tools", self.language)["counts"].get(name):
            return str(forms[number != 1].format(figure(number, SHOWN_DIGITS)))
        return f"{figure(number, SHOWN_DIGITS)} {self._symbol(name)}"


@hookimpl
def brain_tools() -> list[Tool]:
    return [Conversion()]
