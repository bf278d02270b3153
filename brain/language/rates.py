"""Amounts that the words around them may make into rates."""

import re
from dataclasses import replace

from brain.core.question import Reading, Span
from brain.language.lexicon import lexicon, words
from brain.language.units import any_of, read_unit, word_at

RATE_REACH = 8  # characters between 每小时 and the amount that it applies to
_PER = re.compile(r"(?: [a-z]+){1,2} per ")  # 8 air changes per hour


def as_rate(text: str, span: Span, free_from: int) -> Span:
    """每小时走12方 may be 12 m³/h, and so may "12 m³ an hour"."""
    if not (periods := _period_before(text, span, free_from) or _period_after(text, span)):
        return span
    differences = lexicon("units")["differences"]
    rates = [
        Reading(number, (differences.get(name, name) or "1") + period)
        for period in periods
        for number, name in span.readings
        if name not in lexicon("measures")["levels"]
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
    lead = any_of("pauses").split(text[max(free_from, span.start - 2 * RATE_REACH) : span.start])[-1]
    if not lead.strip():
        return []
    for word, period in words("units", "rates").items():
        if word in lead[-RATE_REACH:] and "/" not in span.readings[0].unit:
            return [f"/{period}"]
    for each in any_of("each").finditer(lead):
        unit = read_unit(lead, each.start()) or read_unit(f"/{lead[each.end() :]}", 0)
        if unit and "1/count" not in unit.names:  # 每次从20℃ is no rate, and as one it would be 20 K
            return [name.removeprefix("1") for name in unit.names]
    return []


def _period_after(text: str, span: Span) -> list[str]:
    counted = _PER.match(text, span.end) if span.kind == "number" else None
    per = counted[0] if counted else word_at(text, span.end, "per_one")
    unit = read_unit(text, span.end + len(per)) if per.isascii() and per else None
    return [f"/{unit.names[0]}"] if unit and unit.names[0].isidentifier() and "/" not in span.readings[0].unit else []
