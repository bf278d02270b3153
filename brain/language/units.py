"""Units as people write them, turned into pint's syntax. pint's own reader takes Nm for a unit of yarn."""

import re
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from brain.language.folding import is_han
from brain.language.lexicon import lexicon, words
from brain.language.numerals import POWER, exponent

MOST_FACTORS = 6
LONGEST_UNIT = 64  # characters
_EXPONENT = re.compile(rf"{POWER}|-[1-3](?![\d.])")
_BARE_EXPONENT = re.compile(r"[2-4](?![\dA-Za-z]|\.\d)")  # m3, mm2
_TIMES = re.compile(r" ?[·*] ?|[.\-×](?=[^\s(])")
_OVER = re.compile(r" ?/ ?|每| per ")


class Units(NamedTuple):
    """The readings of one written unit, likeliest first."""

    names: tuple[str, ...]
    end: int


class _Factor(NamedTuple):
    names: tuple[str, ...]
    power: int
    end: int


@cache
def spellings() -> dict[str, tuple[str, ...]]:
    """Every way to write a simple unit. Symbols keep their case; English words are in lower case."""
    table = lexicon("units")
    entries = {
        written + symbol: prefix + name
        for symbol, (name, prefixes) in table["prefixed"].items()
        for prefix in prefixes
        for written in table["prefixes"][prefix]
    }
    entries |= {symbol: name for symbol, (name, _) in table["prefixed"].items()}
    for source in (table["symbols"], lexicon("units", "zh")["units"], lexicon("units", "en")["units"]):
        entries |= {spelling: names for names, written in source.items() for spelling in written}
    entries |= {f"{word}s": names for names, written in lexicon("units", "en")["units"].items() for word in written}
    return {spelling: tuple(names.split(" | ")) for spelling, names in entries.items()}


def read_unit(text: str, at: int) -> Units | None:
    """The unit, simple or compound, that starts at `at` in folded text. It may start with a slash: 0.6/cm."""
    unit = _unit_opening(text[at : at + LONGEST_UNIT]) if text[at : at + 1].lower() in _initials() else None
    return Units(unit.names, at + unit.end) if unit else None


@lru_cache(maxsize=4096)
def _unit_opening(text: str) -> Units | None:
    factors: list[_Factor] = []
    end, sign = 0, 1
    while len(factors) < MOST_FACTORS:
        if joint := _OVER.match(text, end):
            sign = -1  # and it stays so: J/kg·K is J/(kg·K)
        elif len(factors) == 1 and len(below := _bracketed(text, end)) > 1:  # J(kg·℃), with its slash lost
            factors, end = [*factors, *(f._replace(power=-f.power) for f in below)], below[-1].end
            break
        elif factors and not (joint := _TIMES.match(text, end)):
            break
        start = joint.end() if joint else end
        group = _bracketed(text, start) if joint else []
        if not group and (factor := _factor(text, start)):
            group = [factor]
        if not group or (
            sign < 0 and factors and group[0].names == factors[0].names == factors[-1].names[:1] and is_han(text[end])
        ):
            break  # 三年每年末 is two phrases
        factors += [factor._replace(power=factor.power * sign) for factor in group]
        end = group[-1].end
    return Units(names, end) if factors and (names := _names(factors)) else None


@cache
def _initials() -> frozenset[str]:
    return frozenset(word[0].lower() for word in [*spellings(), *words("units", "powers"), "/", " ", "每"])


def _bracketed(text: str, at: int) -> list[_Factor]:
    """The factors of (kg·℃), or of (kg ℃ with its bracket left open."""
    factors: list[_Factor] = []
    if not text.startswith("(", at):
        return factors
    end = at + 2 if text.startswith(("((", "(/"), at) else at + 1
    while len(factors) < MOST_FACTORS and (factor := _factor(text, end)):
        joint = _TIMES.match(text, factor.end)
        factors.append(factor)
        end = joint.end() if joint else factor.end + text.startswith(" ", factor.end)
    if factors and text.startswith(")", end):
        factors[-1] = factors[-1]._replace(end=end + 1)
    return factors


def _factor(text: str, at: int) -> _Factor | None:
    if simple := _simple(text, at):
        power = _EXPONENT.match(text, simple.end)
        if not power and simple.names[0] in lexicon("units")["lengths"]:
            power = _BARE_EXPONENT.match(text, simple.end)
        if power and 0 < abs(exponent(power[0])) <= MOST_FACTORS:
            return _Factor(simple.names, exponent(power[0]), power.end())
        return _Factor(simple.names, 1, simple.end)
    for word, raised in words("units", "powers").items():
        if text.startswith(word, at) and (simple := _simple(text, at + len(word))):
            return _Factor(simple.names, raised, simple.end)
    return None


def _simple(text: str, at: int) -> Units | None:
    known = spellings()
    for end in range(min(len(text), at + _longest(text[at : at + 1].lower())), at, -1):
        written = text[at:end]
        names = known.get(written) or (known.get(written.lower()) if len(written) > 2 else None)
        if names and not _inside_a_word(text, at, end):
            return Units(names, end)
    return None


@cache
def _longest(initial: str) -> int:
    return max((len(spelling) for spelling in spellings() if spelling[0].lower() == initial), default=0)


def _inside_a_word(text: str, start: int, end: int) -> bool:
    if is_han(text[start]):
        raises_the_next = text[start:end] in words("units", "powers") and _simple(text, end) is not None
        return raises_the_next or text.startswith(_false_starts(), start)
    return text[end - 1].isalpha() and text[end : end + 1].isascii() and text[end : end + 1].isalpha()


@cache
def _false_starts() -> tuple[str, ...]:
    return tuple(lexicon("units", "zh")["not_units"])


def _names(factors: list[_Factor]) -> tuple[str, ...]:
    if len(factors) == 1 and factors[0].power == 1:
        return factors[0].names
    levels = lexicon("measures")["levels"]  # a logarithm is no factor of a unit
    readings = product(*([name for name in factor.names if name not in levels] for factor in factors))
    return tuple(compound(list(zip(names, (factor.power for factor in factors), strict=True))) for names in readings)


def compound(factors: list[tuple[str, int]]) -> str:
    """Units and their powers as one expression. A temperature in one is always a difference."""
    written = "1"
    for name, power in factors:
        name = lexicon("units")["differences"].get(name, name)
        name = name if name.isidentifier() else f"({name})"
        written += ("*" if power > 0 else "/") + name + (f"**{abs(power)}" if abs(power) > 1 else "")
    return written.removeprefix("1*")


def word_at(text: str, at: int, key: str) -> str:
    """The longest word of a list in units.yaml that stands at `at`, or nothing."""
    match = any_of(key).match(text, at)
    return match[0].lower() if match else ""


@cache
def any_of(key: str) -> re.Pattern[str]:
    return re.compile("|".join(map(re.escape, sorted(words("units", key), key=len, reverse=True))), re.IGNORECASE)
