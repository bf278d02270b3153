"""Times of day in a request, and dates and times written as a parameter wants them."""

import re
from collections.abc import Iterator
from datetime import date, datetime, timedelta

from brain.core.question import Question
from brain.language.chart import Chart, TooInvolved
from brain.language.dates import numbers
from brain.language.grammar import grammar
from brain.language.times import Times

_LAYOUT = re.compile(r"(?<![a-z])(?:yyyy|yy|mm|dd)(?:[-/.]?(?:yyyy|yy|mm|dd)){1,2}(?![a-su-z])", re.IGNORECASE)
_FIELD = re.compile("yyyy|yy|mm|dd")
_ISO = re.compile(r"\biso\b|\biso-?8601|rfc ?3339|\d{4}-\d\d-\d\d", re.IGNORECASE)
_HOURS = re.compile(r"hh:mm(:ss)?|24[- ]?(?:h|小时)|\b\d\d:\d\d\b(?! ?[ap]m)", re.IGNORECASE)


def clocks_in(question: Question) -> Iterator[tuple[int, int, str]]:
    """The start and end of each, with the time as 15:30."""
    tokens, free = question.tokens, 0
    try:
        rules, numerals = grammar("dates", "tools/festivals", "tools/times"), numbers(question.folded, tokens)
        chart = Chart(rules, tokens, numerals, Times(question.now, question.language))
    except TooInvolved:
        return
    for at, token in enumerate(tokens):
        found = [parse for symbol in ("settled", "clock") for parse in chart.found(at, symbol)]
        if at >= free and (times := [parse for parse in found if isinstance(parse.value, timedelta)]):
            free, since_midnight, *_ = max(times, key=lambda parse: parse.end)
            if tokens[free - 1].text in ("a", "p"):  # "for 4 a table" is no time
                continue
            # In "tonight at 8" it is the day's word that says which 8.
            moments = (parse for lead in range(max(0, at - 3), at) for parse in chart.found(lead, "moment"))
            whole = next((one.value for one in moments if one.end == free and isinstance(one.value, datetime)), None)
            yield token.start, tokens[free - 1].end, f"{whole or datetime.min + since_midnight:%H:%M}"


def layout_of(description: str, keyword: object) -> tuple[str | None, str | None]:
    """How the day is to be written and how the time is, as yyyy-mm-dd and hh:mm, where the parameter says."""
    day, hours = _LAYOUT.search(description), _HOURS.search(description)
    is_iso = keyword in ("date", "date-time") or _ISO.search(description)
    clock = "hh:mm:ss" if keyword in ("time", "date-time") or (hours and hours[1]) else "hh:mm" if hours else None
    return day[0].lower() if day else "yyyy-mm-dd" if is_iso else None, clock


def written(day: date, layout: str) -> str:
    fields = {"yyyy": f"{day.year:04}", "yy": f"{day.year % 100:02}", "mm": f"{day.month:02}", "dd": f"{day.day:02}"}
    return _FIELD.sub(lambda field: fields[field[0]], layout)
