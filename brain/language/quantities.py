"""Finding the numbers and quantities in a question, each with every reading that it may have."""

import re
from dataclasses import replace
from fractions import Fraction
from functools import cache

from brain.core.question import Reading, Span
from brain.language.folding import HAN, is_han
from brain.language.lexicon import lexicon, words
from brain.language.numerals import Numeral, initials, read_numeral
from brain.language.units import Units, compound, read_unit

RATE_REACH = 8  # characters between 每小时 and the amount that it applies to
LONGEST_TERM = 50  # years
_LETTERS_BEFORE = re.compile(r"[A-Za-zΦφ_]+$")
_CODE = re.compile(r"([A-Za-z])(\d{0,2})(?![A-Za-z\d.]*[A-Za-z\d])")
_HEADING = re.compile(r"(?:\(([^()]+)\)|/([A-Za-z][A-Za-z·/]*))[ :≤≥]?$")
_PART_NUMBER = re.compile(r"(?<![A-Za-z\d.])(?:\d+[A-Z]|[A-Z]{2,})-\d+(?![\dA-Za-z.%])")  # 5W-30, TH-01
_PER = re.compile(r"(?: [a-z]+){1,2} per ")  # 8 air changes per hour
_INTO = re.compile(r" in (?!in\b)")
_SCALE = re.compile(r"[A-Za-z]+")
_LETTER_FOR_ONE = re.compile(rf"(?<=[{HAN}])l(?=\.?\d|k[gmW])")  # as scanning leaves it: 为l.5kg
_RUN_ON = re.compile(r"[\d.]+[万亿](?=\d{1,3}(?:\.\d+)?(?:年|个月|天|期|%))")  # 贷120万30年 is two numbers
_IN_PARTS = re.compile(r"分(?:\d+|[两二三四五六七八九十]+)(?:期|年|个月|天|次)")  # 15万分36期 has no minutes
_PAUSE = re.compile(r"[,;。?!]")


def read_spans(text: str) -> list[Span]:
    """The numbers, quantities and asked-for units of folded text, in order."""
    spans: list[Span] = []
    end = 0
    text = _LETTER_FOR_ONE.sub("1", text) if "l" in text else text
    codes = [match.span() for match in _PART_NUMBER.finditer(text)]
    for start in (match.start() for match in _starts().finditer(text)):
        if codes and any(first <= start < last for first, last in codes):
            continue
        if start >= end and (span := _amount(text, start, end) or _asked_unit(text, start) or _noted_unit(text, start)):
            spans.append(_as_rate(text, span, end))
            end = span.end
    return spans


@cache
def _starts() -> re.Pattern[str]:
    """The places at which it is worth trying to read a span."""
    openers = [*words("units", "asking"), *words("units", "half"), *lexicon("numerals", "en")["numbers"], "a "]
    listed = "|".join(rf"\b{word}" if word.isascii() else word for word in openers)
    return re.compile(
        rf"(?<![0-9])(?<!\(m\^)[0-9]|(?<![\w.])\.[0-9]|(?<=[0-9])\(|[{initials()}]|(?i:{listed})", re.ASCII
    )


def _word_at(text: str, at: int, key: str) -> str:
    """The longest word of a list that stands at `at`, or nothing."""
    match = _any_of(key).match(text, at)
    return match[0].lower() if match else ""


@cache
def _any_of(key: str) -> re.Pattern[str]:
    return re.compile("|".join(map(re.escape, sorted(words("units", key), key=len, reverse=True))), re.IGNORECASE)


def _asked_unit(text: str, at: int) -> Span | None:
    if not (asking := _word_at(text, at, "asking")):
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
    if (half := _word_at(text, start, "half")) and (unit := read_unit(text, start + len(half))):
        return _span(start, unit.end, [Reading(Fraction(1, 2), name) for name in unit.names])
    numeral = read_numeral(text, start)
    if not numeral or _word_at(text, start, "minus") or _word_at(text, start, "not_numbers"):
        return None
    if run_on := _RUN_ON.match(text, start):
        numeral = read_numeral(text[: run_on.end()], start) or numeral
    letters = _LETTERS_BEFORE.search(text, max(free_from, start - 4), start) if text[start].isascii() else None
    designators = lexicon("units")["designators"]
    if text[start].isdigit() and (headed := _headed(text, start, free_from)):
        return headed
    if letters and letters[0] not in designators and not _may_precede(text, letters, numeral, free_from):
        return None  # part of a name, such as TH01 or CO2
    if currency := lexicon("units")["currency_signs"].get(text[start - 1 : start]):
        span = _money(text, start - 1, numeral, currency)
    else:
        span = _measure(text, start, numeral)
    if letters and designators.get(letters[0]) and span.kind == "number":
        span = _span(start, span.end, [Reading(numeral.number, designators[letters[0]])])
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
    digits = next(
        (at for at in range(start, len(text)) if is_han(text[at])), len(text)
    )  # the next cell may be 百公里油耗
    numeral = read_numeral(text[:digits], start)
    return numeral and _span(heading.start(), numeral.end, [Reading(numeral.number, name) for name in unit.names])


def _money(text: str, start: int, numeral: Numeral, currency: str) -> Span:
    number, end = numeral
    if (letters := _SCALE.match(text, end)) and (scale := lexicon("units")["money_scales"].get(letters[0])):
        number, end = number * scale, letters.end()
    return _priced(text, _span(start, end, [Reading(number, currency)]))


def _measure(text: str, start: int, numeral: Numeral) -> Span:
    number, end = numeral
    if text.startswith(lexicon("units", "zh")["percent"], start):
        return _span(start, end, [Reading(number * 100, "percent")])
    if text[end - 1] == lexicon("units", "zh")["thousand"] and read_unit(text, end - 1):
        shorter = read_numeral(text[: end - 1], start)  # 一百二十千米 is 120 km, but 一万三千米 is 13,000 m
        number, end = shorter if shorter and shorter.number < 10_000 else numeral
    plain = Reading(number)
    if (half := _word_at(text, end, "and_a_half")) and _unit_after(text, end + len(half)):
        number, end = number + Fraction(1, 2), end + len(half)
    code = _component_code(text, start, Numeral(number, end))
    unit = _unit_after(text, end)
    if unit and text[end] == '"' and text.count('"', 0, start) % 2:  # a closing quote, not inches
        unit = None
    if unit and _IN_PARTS.match(text, end):
        unit = None
    if unit and _INTO.match(text, end) and read_unit(text, end + 4):  # 1000 in dB
        unit = None
    if code and (not unit or code.end > unit.end):
        return code
    if not unit and number <= LONGEST_TERM and text[end - 1].isdigit() and _word_at(text, end, "years_too"):
        return _span(start, end, [Reading(number, "year"), plain])
    if not unit:
        return _span(start, end, [plain])
    written = text[end : unit.end].strip(" -")
    span = _with_remainder(text, _span(start, unit.end, [Reading(number, name) for name in unit.names]), written)
    others = [*code.readings] if code and code.end == span.end and code.readings[0] != span.readings[0] else []
    others += _without_period(text, Numeral(number, end), span)
    others += [plain] if written in words("units", "also_words") else []
    return _priced(text, replace(span, readings=(*span.readings, *others)))


def _without_period(text: str, numeral: Numeral, span: Span) -> list[Reading]:
    """2万元每年 is also just the sum that is paid each year."""
    top, slash, _ = span.readings[0].unit.partition("/")
    is_a_sum = top in lexicon("units")["money"] or (
        top == "1" and bool(_word_at(text, numeral.end + text.startswith(" ", numeral.end), "each"))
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
        return _span(start, unit.end, [Reading(number, unit.names[0])])
    return _span(start, code.end(), [Reading(number, name) for name in entry[1]])


def _with_remainder(text: str, span: Span, written_unit: str) -> Span:
    """Add what follows in a smaller unit: 三斤半, 1h10min, 五毛六."""
    number, name = span.readings[0]
    end = span.end
    if (half := _word_at(text, end, "and_a_half")) and not _word_at(text, end, "not_units"):
        return _span(span.start, end + len(half), [Reading(number + Fraction(1, 2), name)])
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
        if (
            0 < digit.number < 10
            and number.denominator == 1
            and follows_alone
            and not counts
            and not read_unit(text, digit.end)
        ):
            number, end = number + digit.number / 10, digit.end
    return span if end == span.end else _span(span.start, end, [Reading(number, name)])


def _priced(text: str, span: Span) -> Span:
    """Money for each of something: $0.12/kWh, 五毛六一度, $400 a month."""
    number, name = span.readings[0]
    if name not in lexicon("units")["money"]:
        return span
    per = _word_at(text, span.end, "per_one")
    if not (unit := read_unit(text, span.end + len(per))) or not (per or unit.names[0].startswith("1/")):
        return span
    rates = [Reading(number, compound([(name, 1), (other, -1)]) if per else name + other[1:]) for other in unit.names]
    return _span(span.start, unit.end, [*rates, *span.readings])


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
            return _span(start, span.end, [Reading(-number, unit) for number, unit in span.readings])
    return span


def _as_rate(text: str, span: Span, free_from: int) -> Span:
    """每小时走12方 may be 12 m³/h, and so may "12 m³ an hour"."""
    if not (periods := _period_before(text, span, free_from) or _period_after(text, span)):
        return span
    differences = lexicon("units")["differences"]
    rates = [
        Reading(number, (differences.get(name, name) or "1") + period)
        for period in periods
        for number, name in span.readings
    ]
    # 每平方米每天 may also be what a square metre gets in the one day that the question is about.
    rates += [
        Reading(number, name.rpartition("/")[0])
        for number, name in rates
        if name.count("/") == 2 and "/" not in span.readings[0].unit
    ]
    return replace(span, readings=(*rates, *span.readings))


def _period_before(text: str, span: Span, free_from: int) -> list[str]:
    """What the amount is divided by, such as `/hour`, in each reading."""
    lead = _PAUSE.split(text[max(free_from, span.start - 2 * RATE_REACH) : span.start])[-1]
    for word, period in words("units", "rates").items():
        if word in lead[-RATE_REACH:] and "/" not in span.readings[0].unit:
            return [f"/{period}"]
    for each in _any_of("each").finditer(lead):
        unit = read_unit(lead, each.start()) or read_unit(f"/{lead[each.end() :]}", 0)
        if unit and "1/count" not in unit.names:  # 每次从20℃ is no rate, and as one it would be 20 K
            return [name.removeprefix("1") for name in unit.names]
    return []


def _period_after(text: str, span: Span) -> list[str]:
    counted = _PER.match(text, span.end) if span.kind == "number" else None
    per = counted[0] if counted else _word_at(text, span.end, "per_one")
    unit = read_unit(text, span.end + len(per)) if per.isascii() and per else None
    return [f"/{unit.names[0]}"] if unit and unit.names[0].isidentifier() and "/" not in span.readings[0].unit else []


def _span(start: int, end: int, readings: list[Reading]) -> Span:
    return Span("quantity" if readings[0].unit else "number", start, end, tuple(readings))
