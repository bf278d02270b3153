"""Finding the numbers and quantities in a question, each with every reading that it may have."""

import re
from fractions import Fraction
from functools import cache

from brain.core.question import Reading, Span
from brain.language.amounts import read_measure, read_money, span_of
from brain.language.folding import HAN, is_han
from brain.language.lexicon import lexicon, words
from brain.language.numerals import Numeral, initials, read_numeral
from brain.language.rates import as_rate
from brain.language.units import read_unit, word_at

_LETTERS_BEFORE = re.compile(r"[A-Za-zΦφ_]+$")
_HEADING = re.compile(r"(?:\(([^()]+)\)|/([A-Za-z][A-Za-z·/]*))[ :≤≥]?$")
_PART_NUMBER = re.compile(r"(?<![A-Za-z\d.])(?:\d+[A-Z]|[A-Z]{2,})-\d+(?![\dA-Za-z.%])")  # 5W-30, TH-01
_LETTER_FOR_ONE = re.compile(rf"(?<=[{HAN}])l(?=\.?\d|k[gmW])")  # as scanning leaves it: 为l.5kg
_RUN_ON = re.compile(r"[\d.]+[万亿](?=(\d{1,3}(?:\.\d+)?))")  # 贷120万30年 is two numbers


def read_spans(text: str) -> list[Span]:
    """The numbers, quantities and asked-for units of folded text, in order."""
    spans: list[Span] = []
    end = 0
    text = _LETTER_FOR_ONE.sub("1", text) if "l" in text else text
    codes = [match.span() for match in _PART_NUMBER.finditer(text)] if "-" in text else []
    for start in (match.start() for match in _starts().finditer(text)):
        if codes and any(first <= start < last for first, last in codes):
            continue
        if start >= end and (span := _amount(text, start, end) or _asked_unit(text, start) or _noted_unit(text, start)):
            spans.append(as_rate(text, span, end))
            end = span.end
    return spans


@cache
def _starts() -> re.Pattern[str]:
    """The places at which it is worth trying to read a span."""
    openers = [*words("units", "asking"), *words("units", "half"), *lexicon("numerals", "en")["numbers"], "a "]
    listed = "|".join(rf"\b{word}" if word.isascii() else word for word in openers)
    figures = rf"(?<![0-9])(?<!\(m\^)[0-9]|(?<![\w.])\.[0-9]|(?<=[0-9])\(|[{initials()}]"
    first = "".join(word[0] for word in openers)  # a look ahead for these spares most places the whole list
    return re.compile(rf"{figures}|(?i:(?=[{first}])(?:{listed}))", re.ASCII)


def _asked_unit(text: str, at: int) -> Span | None:
    if not (asking := word_at(text, at, "asking")):
        return None
    start = at + len(asking)
    start += text.startswith((" ", ":"), start)
    if read_numeral(text, start) and not text[start].isalpha():
        return None
    if not (unit := read_unit(text, start)):
        return None
    if unit.end - start == 1 and asking.isascii() and text[unit.end : unit.end + 1].strip(" ?.,)"):
        return None
    return Span("unit", start, unit.end, tuple(Reading(Fraction(1), name) for name in unit.names))


def _noted_unit(text: str, at: int) -> Span | None:
    """A unit in brackets after the numbers that it serves: 宽120高300(mm)."""
    unit = read_unit(text, at + 1) if text[at] == "(" and text[at - 1 : at].isdigit() else None
    if not unit or not text.startswith(")", unit.end) or text[unit.end + 1 : unit.end + 2].isdigit():
        return None
    return Span("unit", at + 1, unit.end, tuple(Reading(Fraction(1), name) for name in unit.names))


def _amount(text: str, start: int, free_from: int) -> Span | None:
    if (half := word_at(text, start, "half")) and (unit := read_unit(text, start + len(half))):
        return span_of(start, unit.end, [Reading(Fraction(1, 2), name) for name in unit.names])
    numeral = read_numeral(text, start)
    if not numeral or word_at(text, start, "minus") or word_at(text, start, "not_numbers"):
        return None
    if (run_on := _RUN_ON.match(text, start)) and word_at(text, run_on.end(1), "terms"):
        numeral = read_numeral(text[: run_on.end()], start) or numeral
    letters = _LETTERS_BEFORE.search(text, max(free_from, start - 4), start) if text[start].isascii() else None
    designators = lexicon("units")["designators"]
    if text[start].isdigit() and (headed := _headed(text, start, free_from)):
        return headed
    if letters and letters[0] not in designators and not _may_precede(text, letters, numeral, free_from):
        return None  # part of a name, such as TH01 or CO2
    if currency := lexicon("units")["currency_signs"].get(text[start - 1 : start]):
        span = read_money(text, start - 1, numeral, currency)
    else:
        span = read_measure(text, start, numeral)
    if letters and designators.get(letters[0]) and span.kind == "number":
        span = span_of(start, span.end, [Reading(numeral.number, designators[letters[0]])])
    return _signed(text, span, free_from)


def _may_precede(text: str, letters: re.Match[str], numeral: Numeral, free_from: int) -> bool:
    """The x of 3x4, or a symbol between a name and its value, as a table leaves it when copied: 质量m25t."""
    if letters[0] in ("x", "X") and letters.start() == free_from > 0:
        return True
    follows_a_name = len(letters[0]) == 1 and is_han(text[letters.start() - 1])
    return follows_a_name and text[numeral.end : numeral.end + 1].isascii() and bool(read_unit(text, numeral.end))


def _headed(text: str, start: int, free_from: int) -> Span | None:
    """A unit in front of its number, as in a table's heading: 质量(kg)1050, 里程/km 0.8."""
    heading = _HEADING.search(text, max(free_from, start - 16), start)
    written = (heading[1] or heading[2]) if heading else ""
    unit = read_unit(written, 0)
    if not heading or not unit or unit.end < len(written) or not is_han(text[max(0, heading.start() - 1) :]):
        return None
    next_cell = next((at for at in range(start, len(text)) if is_han(text[at])), len(text))  # it may be 百公里油耗
    numeral = read_numeral(text[:next_cell], start)
    return numeral and span_of(heading.start(), numeral.end, [Reading(numeral.number, name) for name in unit.names])


def _signed(text: str, span: Span, free_from: int) -> Span:
    """A minus sign counts unless it stands between two things, where it subtracts, joins or gives a range."""
    for sign in ("-", *words("units", "minus")):
        start = span.start - len(sign)
        if start < free_from or text[start : span.start].lower() != sign:
            continue
        before = text[:start].rstrip()
        follows_a_span = sign.isascii() and len(before) == free_from > 0 and (sign != "-" or start == free_from)
        joined = sign == "-" and start > 0 and text[start - 1].isascii() and text[start - 1].isalnum()
        if not (follows_a_span or joined or before.endswith(")")):
            return span_of(start, span.end, [Reading(-number, unit) for number, unit in span.readings])
    return span
