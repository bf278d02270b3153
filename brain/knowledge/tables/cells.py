"""Reading a column's cells as numbers or dates, in whichever one spelling fits them all."""

import re
from collections.abc import Callable
from datetime import datetime, timedelta
from decimal import Decimal
from functools import cache, lru_cache, partial

from brain.language.folding import fold
from brain.language.lexicon import words

Cell = str | int | float | None
MOST_DIGITS = 15  # a longer run is an id, and would lose digits as a float
_PLAIN = re.compile(r"-?(?:0|[1-9][0-9]{0,14})(\.[0-9]+)?")
_ISO = re.compile(r"\d{4}-\d\d-\d\d", re.ASCII)
_SERIAL = re.compile(r"[2-5][0-9]{4}(?:\.[0-9]+)?")
_CLOCK = re.compile(r"[ T,]+(\d{1,2}):(\d\d)(?::(\d\d)(?:\.\d+)?)? ?([ap]m)?(?:z| ?[+-]\d\d:?\d\d)?$", re.I)
_YEAR_FIRST = re.compile(r"(\d{4}) ?[-/.年] ?(\d{1,2}) ?[-/.月] ?(\d{1,2}) ?[日号]?")
_YEAR_LAST = re.compile(r"(\d{1,2})([-/.])(\d{1,2})\2(\d{4}|\d\d)")
_NAMED_MONTH = re.compile(r"(?:(\d{1,2})[ -]?([a-z]+)\.?|([a-z]+)\.? ?(\d{1,2}))(?:st|nd|rd|th)?[ ,-]+(\d{4}|\d\d)")


@cache
def _number_pattern(point: str) -> re.Pattern[str]:
    money = "|".join(map(re.escape, sorted(words("sheets", "currencies"), key=len, reverse=True)))
    scales = "|".join(words("sheets", "scales"))
    group = "[, ']" if point == "." else "[. ']"
    whole = rf"0|[1-9]\d*|[1-9]\d{{0,2}}(?:{group}\d{{3}})+|[1-9]\d?(?:,\d\d)+,\d{{3}}"
    return re.compile(
        rf"(?P<open>\()?(?P<sign>[-+])?(?:(?:{money}) ?)?(?P<inner>[-(])?(?=[\d{point}])(?P<whole>{whole})?"
        rf"(?:[{point}](?P<part>\d+))?(?P<power>e[-+]?\d\d?)? ?(?P<scale>{scales}|%)? ?(?:{money})?(?P<close>[-)])?",
        re.ASCII | re.IGNORECASE,
    )


def read_number(text: str, point: str = ".") -> Cell:
    """`1,234.50`, `¥80`, `(12)` and `15%`, but not `007`: leading zeros make an id."""
    if (plain := _PLAIN.fullmatch(text)) and (point == "." or not plain[1]):
        return float(text) if plain[1] and plain[1].strip(".0") else int(text.partition(".")[0])
    found = _number_pattern(point).fullmatch(text if text.isascii() else fold(text))
    if not found or not (found["whole"] or found["part"]) or ("(" in found[0]) != (")" in found[0]):
        return None
    if len(whole := re.sub(r"\D", "", found["whole"] or "0")) > MOST_DIGITS:
        return None
    if found["sign"] == "+" and len(whole) > 9:  # a telephone number
        return None
    number = Decimal(f"{whole}.{found['part'] or 0}{found['power'] or ''}")
    number *= Decimal("0.01") if found["scale"] == "%" else words("sheets", "scales").get(found["scale"], 1)
    number *= -1 if found["sign"] == "-" or found["inner"] or found["close"] else 1
    return int(number) if number == int(number) and abs(number) < 10**MOST_DIGITS else float(number)


@lru_cache(maxsize=4096)  # a long table has the same days many times
def read_date(text: str, day_first: bool = False) -> Cell:
    """A date in ISO 8601, with its time of day if it has one."""
    clock = None if _ISO.fullmatch(text) else _CLOCK.search(text := fold(text).lower())
    day = text[: clock.start()] if clock else text
    if found := _YEAR_FIRST.fullmatch(day):
        year, month, number = found.groups()
    elif (found := _YEAR_LAST.fullmatch(day)) and (found[2] != "." or (day_first and len(found[1] + found[3]) > 2)):
        year, (month, number) = found[4], (found[3], found[1]) if day_first else (found[1], found[3])
    elif (found := _NAMED_MONTH.fullmatch(day)) and (name := found[2] or found[3]) in _months():
        year, month, number = found[5], _months()[name], found[1] or found[4]
    else:
        return None
    century = 0 if len(year) == 4 else 1900 if int(year) > 68 else 2000  # as POSIX has it
    hour, minute, second = (int(part or 0) for part in clock.groups()[:3]) if clock else (0, 0, 0)
    if clock and clock[4]:
        hour = hour % 12 + 12 * (clock[4] == "pm")
    try:
        moment = datetime(century + int(year), int(month), int(number), hour, minute, second)
    except ValueError:
        return None
    return _written(moment)


@cache
def _months() -> dict[str, int]:
    names = words("sheets", "months")
    return {name[:length]: number for number, name in enumerate(names, 1) for length in (3, 4, None)}


SPELLINGS: dict[str, Callable[[str], Cell]] = {
    "point": read_number,
    "comma": partial(read_number, point=","),
    "month first": read_date,
    "day first": partial(read_date, day_first=True),
}


def read_serial(text: str) -> Cell:
    """A date that lost its format: the number of days by which spreadsheets count."""
    if not _SERIAL.fullmatch(text):
        return None
    return _written(datetime(1899, 12, 30) + timedelta(seconds=round(float(text) * 86400)))


def _written(moment: datetime) -> str:
    return moment.isoformat(" ").removesuffix(" 00:00:00")


READERS = SPELLINGS | {"serial": read_serial}


@cache
def blanks() -> frozenset[str]:
    """What people put where a number or a date is missing."""
    return frozenset(["", *words("sheets", "blanks")])


class Spelling:
    """Narrows down, cell by cell, the spellings in which a whole column can be read."""

    def __init__(self) -> None:
        self.possible = list(SPELLINGS)
        self.filled = False
        self.percent = False
        self.serial = True  # every cell could be a spreadsheet's count of days
        self.doubt: tuple[int, str] | None = None  # the first cell that two spellings read differently

    def see(self, line: int, text: str) -> None:
        if not self.possible or text.lower() in blanks():
            return
        self.filled = True
        self.serial = self.serial and _SERIAL.fullmatch(text) is not None
        self.percent |= text.endswith(("%", "％"))
        if len(self.possible) == 1:
            self.possible = [] if SPELLINGS[self.possible[0]](text) is None else self.possible
            return
        readings = {name: cell for name in self.possible if (cell := SPELLINGS[name](text)) is not None}
        self.possible = list(readings)
        if not self.doubt and len(set(readings.values())) > 1:
            self.doubt = line, text
