"""Numbers as people write them: 4.2×10³, 1,200, 3.6亿, 一万三, 三分之一, two hundred and six."""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from brain.language.lexicon import lexicon

MOST_DIGITS = 400  # a longer run of digits, or a larger exponent, is not taken for a number
MOST_PIECES = 40  # digits and place words in a Chinese numeral, of which sixteen figures take 31
SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺", "0123456789-+", "^*{}()")
POWER = r"(?:(?:\^|\*\*)(?:\{[-+]?\d{1,3}\}|\([-+]?\d{1,3}\)|[-+]?\d{1,3}(?!\d|\.\d))|[⁻⁺]?[⁰¹²³⁴⁵⁶⁷⁸⁹]{1,3})"
_DECIMAL = re.compile(r"(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?|\.\d+", re.ASCII)
_EXPONENT = re.compile(rf"[eE]([-+]?\d{{1,3}})(?!\d)| ?(?:[×xX*·]|\\times) ?10({POWER})", re.ASCII)
_POWER = re.compile(POWER)
_WORD = re.compile(r"[ -]?([A-Za-z]+)")


class Numeral(NamedTuple):
    number: Fraction
    end: int


def read_numeral(text: str, at: int) -> Numeral | None:
    """The unsigned number that starts at `at` in folded text, if one does."""
    if plain := _plain().match(text, at):
        return Numeral(Fraction(int(plain[0])), plain.end())
    if not _start().match(text, at):
        return None
    first = _chinese(text, at) or _english(text, at) or _denominator(text, at)
    over = lexicon("numerals", "zh")["fraction"]
    if not (first and first.number and text.startswith(over, first.end)):
        return first
    second = _chinese(text, first.end + len(over))
    return Numeral(second.number / first.number, second.end) if second else first


@cache
def _start() -> re.Pattern[str]:
    """How a numeral can begin."""
    english, chinese = lexicon("numerals", "en"), lexicon("numerals", "zh")
    spelled = "|".join([*english["numbers"], english["article"]])
    return re.compile(rf"(?!{'|'.join(chinese['not_numerals'])})[0-9.{initials()}]|(?i:[ -]?(?:{spelled})(?![a-z]))")


@cache
def _plain() -> re.Pattern[str]:
    """The commonest numeral by far: a few digits, and after them nothing that could be more of it."""
    places, chinese = "|".join(lexicon("numerals", "en")["places"]), lexicon("numerals", "zh")
    longer = "|".join([chinese["fraction"], *chinese["counted_places"], POWER, _EXPONENT.pattern])
    return re.compile(rf"[0-9]{{1,15}}(?![0-9{initials()}]|[.,][0-9]|{longer}|[ -]?(?i:{places}))")


@cache
def initials() -> str:
    """The characters other than digits and English letters with which a numeral can start."""
    chinese = lexicon("numerals", "zh")
    return "".join([*chinese["digits"], *chinese["places"], *chinese["tens"]])


def exponent(power: str) -> int:
    return int(power.translate(SUPERSCRIPTS))


def _digits(text: str, at: int) -> Numeral | None:
    match = _DECIMAL.match(text, at)
    if not match or len(match[0]) > MOST_DIGITS:
        return None
    number, end = Fraction(match[0].replace(",", "")), match.end()
    if scale := _EXPONENT.match(text, end):
        power = exponent(scale[1] or scale[2])
    elif match[0] == "10" and (scale := _POWER.match(text, end)):
        number, power = Fraction(1), exponent(scale[0])
    else:
        return Numeral(number, end)
    return Numeral(number * Fraction(10) ** power, scale.end()) if abs(power) <= MOST_DIGITS else Numeral(number, end)


def _denominator(text: str, at: int) -> Numeral | None:
    """千 and 万 need no digit before them in a fraction: 千万分之三."""
    table = lexicon("numerals", "zh")
    end = at
    while end < at + 3 and text[end : end + 1] in table["places"]:
        end += 1
    if end == at or not text.startswith(table["fraction"], end) or not _chinese(text, end + len(table["fraction"])):
        return None
    return Numeral(_total([table["places"][place] for place in text[at:end]]), end)


def _chinese(text: str, at: int) -> Numeral | None:
    """Digits and place words in either script. Plain Arabic numbers are the case with no place word."""
    table = lexicon("numerals", "zh")
    places = table["places"]
    items: list[Fraction | int] = []  # an amount is a Fraction, a place an int
    end = at
    while end < len(text) and end - at < 2 * MOST_DIGITS and len(items) < MOST_PIECES:
        after_amount = bool(items) and isinstance(items[-1], Fraction) and items[-1] != 0
        if text[end] in places and (items or text[end] in table["leading_places"]):
            if not _place_fits(items, places[text[end]]):
                break
            items.append(places[text[end]])
            end += 1
        elif items and not isinstance(items[-1], Fraction) and items[-1] < 10_000 and (tail := _decimals(text, end)):
            items.append(Fraction(f"0.{tail}"))  # 十点五
            end += 1 + len(tail)
        elif text[end] in table["tens"] and not after_amount:
            items += [Fraction(table["tens"][text[end]]), 10]
            end += 1
        elif after_amount and text[end : end + 2] in table["counted_places"]:
            end += 1
        elif not after_amount and (amount := _digits(text, end) or _spelled(text, end, alone=not items)):
            if items and text[end].isascii() and isinstance(items[-1], Fraction) and text[end - 1].isascii():
                break
            items.append(amount.number)
            end = amount.end
        else:
            break
    if not items:
        return None
    last = items[-1]
    if len(items) > 2 and isinstance(last, Fraction) and isinstance(items[-2], int) and last in range(1, 10):
        items[-1] = last * items[-2] / 10  # 一万三: a bare last digit stands one place below the last place word
    return _scaled_in_english(text, Numeral(_total(items), end))


def _place_fits(items: Sequence[Fraction | int], place: int) -> bool:
    """Between one 万 and the next the places descend, and each has its digit, but for the 十 of 一百十五."""
    if place >= 10_000 or not items:
        return True
    before = next((item for item in reversed(items) if isinstance(item, int)), 10_000)
    return place < before and (isinstance(items[-1], Fraction) or (before, place) == (100, 10))


def _spelled(text: str, at: int, *, alone: bool) -> Numeral | None:
    """One Chinese digit, or a string of them read one by one (二〇二五), with any decimals."""
    table = lexicon("numerals", "zh")
    if text[at] not in table["digits"]:
        return None
    whole = _digit_run(text, at) if alone else ""
    whole = whole if len(whole) > 2 else str(table["digits"][text[at]])
    end = at + len(whole)
    decimals = _decimals(text, end)
    return Numeral(Fraction(f"{whole}.{decimals or 0}"), end + (len(decimals) + 1 if decimals else 0))


def _decimals(text: str, at: int) -> str:
    """The digits after a 点, unless they are minutes: 三点五十 is a time of day."""
    table = lexicon("numerals", "zh")
    digits = _digit_run(text, at + 1) if text.startswith(table["point"], at) else ""
    return "" if text.startswith(tuple(table["not_after_decimals"]), at + 1 + len(digits)) else digits


def _digit_run(text: str, at: int) -> str:
    table = lexicon("numerals", "zh")
    run = ""
    for character in text[at : at + MOST_DIGITS]:
        if character not in table["digits"] or character in table["never_in_runs"]:
            break
        run += str(table["digits"][character])
    return run


def _total(items: Sequence[Fraction | int], *, inner: bool = False) -> Fraction:
    """The greatest place multiplies everything before it, and what follows is added."""
    places = [(item, at) for at, item in enumerate(items) if isinstance(item, int)]
    if not places:
        return Fraction(sum(items))
    place, at = max(places)
    times = _total(items[:at], inner=inner)
    if not times and (inner or not at):  # the 十 of 十五 and of 一千零十, but not the 万 of 0万
        times = Fraction(1)
    return times * place + _total(items[at + 1 :], inner=True)


def _scaled_in_english(text: str, numeral: Numeral) -> Numeral:
    """2.5 million."""
    word = _WORD.match(text, numeral.end)
    place = lexicon("numerals", "en")["places"].get(word[1].lower()) if word else None
    return Numeral(numeral.number * place, word.end()) if word and place else numeral


def _english(text: str, at: int) -> Numeral | None:
    table = lexicon("numerals", "en")
    items: list[Fraction | int] = []
    end = cursor = at
    joined = None  # the numeral as it stood before its last "and" or comma
    while word := _WORD.match(text, cursor + (paused := _pauses(text, cursor, items))):
        joined = Numeral(_total(items), end) if paused else joined
        name, cursor = word[1].lower(), word.end()
        last = items[-1] if items else None
        if name in table["places"] and last is not None:
            if _repeats(items, table["places"][name]):
                return joined or Numeral(_total(items), end)  # between one hundred and two hundred
            items.append(table["places"][name])
        elif name in table["numbers"] and _may_follow(last, table["numbers"][name]):
            items.append(Fraction(table["numbers"][name]))
        elif name == table["joiner"] and isinstance(last, int):
            joined = Numeral(_total(items), end)
            continue
        elif name == table["article"] and last is None:
            items.append(Fraction(1))
            continue
        else:
            break
        end = cursor
    return _english_decimals(text, Numeral(_total(items), end)) if end > at else None


def _pauses(text: str, at: int, items: Sequence[Fraction | int]) -> bool:
    """A comma may follow a thousand or a million, as it does in figures."""
    return bool(items) and isinstance(items[-1], int) and items[-1] >= 1000 and text.startswith(",", at)


def _repeats(items: Sequence[Fraction | int], place: int) -> bool:
    return place == next((item for item in reversed(items) if isinstance(item, int) and item >= place), None)


def _may_follow(last: Fraction | int | None, number: int) -> bool:
    """A number word starts the numeral, follows a place word, or completes a multiple of ten."""
    return not isinstance(last, Fraction) or (last >= 20 and last % 10 == 0 and 0 < number < 10)


def _english_decimals(text: str, whole: Numeral) -> Numeral:
    table = lexicon("numerals", "en")
    word = _WORD.match(text, whole.end)
    if not word or word[1].lower() != table["point"]:
        return whole
    decimals, end = "", word.end()
    while (word := _WORD.match(text, end)) and (digit := table["numbers"].get(word[1].lower(), 10)) < 10:
        decimals, end = decimals + str(digit), word.end()
    return _scaled_in_english(text, Numeral(whole.number + Fraction(f"0.{decimals}"), end)) if decimals else whole
