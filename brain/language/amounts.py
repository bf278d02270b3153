"""What follows a numeral and belongs to it: a unit, a currency, a component's code, a remainder, a price's "each"."""

import re
from dataclasses import replace
from fractions import Fraction
from itertools import takewhile
from string import ascii_letters

from brain.core.question import Reading, Span
from brain.language.lexicon import lexicon, words
from brain.language.numerals import Numeral, read_numeral
from brain.language.units import Units, compound, read_unit, word_at

LONGEST_TERM = 50  # years
_CODE = re.compile(r"([A-Za-z])(\d{0,2})(?![A-Za-z\d.]*[A-Za-z\d])")  # the k7 of 4k7


def read_money(text: str, start: int, numeral: Numeral, currency: str) -> Span:
    number, end = numeral
    letters = "".join(takewhile(ascii_letters.__contains__, text[end : end + 3]))
    if scale := lexicon("units")["money_scales"].get(letters):
        number, end = number * scale, end + len(letters)
    return _priced(text, span_of(start, end, [Reading(number, currency)]))


def read_measure(text: str, start: int, numeral: Numeral) -> Span:
    number, end = numeral
    if text.startswith(lexicon("units", "zh")["percent"], start):
        return span_of(start, end, [Reading(number * 100, "percent")])
    if text[end - 1] == lexicon("units", "zh")["thousand"] and read_unit(text, end - 1):
        shorter = read_numeral(text[: end - 1], start)  # 一百二十千米 is 120 km, but 一万三千米 is 13,000 m
        number, end = shorter if shorter and shorter.number < 10_000 else numeral
    plain = Reading(number)
    if (half := word_at(text, end, "and_a_half")) and _unit_after(text, end + len(half)):
        number, end = number + Fraction(1, 2), end + len(half)
    code = _component_code(text, start, Numeral(number, end))
    unit = _unit_after(text, end)
    unit = None if unit and _only_looks_like_a_unit(text, start, end) else unit
    if code and (not unit or code.end > unit.end):
        return code
    if not unit and number <= LONGEST_TERM and text[end - 1].isdigit() and word_at(text, end, "years_too"):
        return span_of(start, end, [Reading(number, "year"), plain])
    if not unit:
        return span_of(start, end, [plain])
    written = text[end : unit.end].strip(" -")
    span = _with_remainder(text, span_of(start, unit.end, [Reading(number, name) for name in unit.names]), written)
    others = [*code.readings] if code and code.end == span.end and code.readings[0] != span.readings[0] else []
    others += _without_period(text, Numeral(number, end), span)
    others += [plain] if written in words("units", "also_words") else []
    return _priced(text, replace(span, readings=(*span.readings, *others)) if others else span)


def _only_looks_like_a_unit(text: str, start: int, at: int) -> bool:
    """A closing quote is no inch, nor is the "in" of "1000 in dB"; and 15万分36期 has no minutes."""
    if text[at] == '"':
        return text.count('"', 0, start) % 2 == 1
    if into := word_at(text, at, "into"):
        target = read_unit(text, at + len(into))
        return target is not None and text[at + len(into) : target.end] != into.strip()
    split = word_at(text, at, "split_into")
    parts = read_numeral(text, at + len(split)) if split else None
    return parts is not None and parts.number > 1 and bool(word_at(text, parts.end, "parts"))


def _without_period(text: str, numeral: Numeral, span: Span) -> list[Reading]:
    """2万元每年 is also just the sum that is paid each year."""
    top, slash, _ = span.readings[0].unit.partition("/")
    is_a_sum = top in lexicon("units")["money"] or (
        top == "1" and bool(word_at(text, numeral.end + text.startswith(" ", numeral.end), "each"))
    )
    return [Reading(numeral.number, top.removeprefix("1"))] if slash and is_a_sum else []


def _unit_after(text: str, at: int) -> Units | None:
    if text.startswith(" 1/", at):  # 0.08 1/s
        return read_unit(text, at + 2)
    if not text.startswith((" ", "-", "|"), at) or text.startswith((" per ", " /"), at):
        return read_unit(text, at)
    unit = read_unit(text, at + 1)
    names_a_part = unit and unit.end == at + 2 and text[at + 1].isupper() and text[unit.end : unit.end + 1].isdigit()
    return None if names_a_part else unit  # the R of "12 R1"


def _component_code(text: str, start: int, numeral: Numeral) -> Span | None:
    code = _CODE.match(text, numeral.end)
    if not code or code[0] in ("V", "R") or not (entry := lexicon("units")["component_codes"].get(code[1])):
        return None
    if code[1] == "V" and numeral.number >= 100:  # the 220V10A of a nameplate
        return None
    number = (numeral.number + Fraction(int(code[2] or 0), 10 ** len(code[2]))) * Fraction(10) ** entry[0]
    if (unit := _unit_after(text, code.end())) and unit.names[0] in entry[1]:  # 4k7Ω
        return span_of(start, unit.end, [Reading(number, unit.names[0])])
    return span_of(start, code.end(), [Reading(number, name) for name in entry[1]])


def _with_remainder(text: str, span: Span, written_unit: str) -> Span:
    """Add what follows in a smaller unit: 三斤半, 1h10min, 五毛六."""
    number, name = span.readings[0]
    end = span.end
    if (half := word_at(text, end, "and_a_half")) and not word_at(text, end, "not_units"):
        return span_of(span.start, end + len(half), [Reading(number + Fraction(1, 2), name)])
    parts = lexicon("units")["subdivisions"].get(name, {})
    while parts and (rest := read_numeral(text, end + text.startswith(" ", end))):
        unit = _unit_after(text, rest.end)
        if not unit or rest.number >= parts.get(unit.names[0], 0):
            break
        number, end, written_unit = number + rest.number / parts[unit.names[0]], unit.end, ""
    if written_unit in words("units", "decimal_tails") and (digit := read_numeral(text[: end + 1], end)):
        whole = read_numeral(text, end)
        follows_alone = whole == digit or text.startswith(tuple(words("units", "per_one")), digit.end)
        counts = text.startswith(tuple(words("formulas", "classifiers")), digit.end)  # 3元5个
        is_a_tenth = 0 < digit.number < 10 and number.denominator == 1
        if is_a_tenth and follows_alone and not counts and not read_unit(text, digit.end):
            number, end = number + digit.number / 10, digit.end
    return span if end == span.end else span_of(span.start, end, [Reading(number, name)])


def _priced(text: str, span: Span) -> Span:
    """Money for each of something: $0.12/kWh, 五毛六一度, $400 a month."""
    number, name = span.readings[0]
    if name not in lexicon("units")["money"]:
        return span
    per = word_at(text, span.end, "per_one")
    if not (unit := read_unit(text, span.end + len(per))) or not (per or unit.names[0].startswith("1/")):
        return span
    rates = [Reading(number, compound([(name, 1), (other, -1)]) if per else name + other[1:]) for other in unit.names]
    return span_of(span.start, unit.end, [*rates, *span.readings])


def span_of(start: int, end: int, readings: list[Reading]) -> Span:
    return Span("quantity" if readings[0].unit else "number", start, end, tuple(readings))
