"""Kinds of value, such as cities and sums of money: which a parameter takes, and which a stretch of text is."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from typing import Any, NamedTuple

from brain.core.question import Question
from brain.language.folding import fold
from brain.language.lexicon import LANGUAGES, words
from brain.language.tokens import Match, Phrases, tokenize
from brain.maths.units import UnitError, unit

SHORTEST_CASELESS = 4  # letters: IN is a state and ALL a currency, but only in capitals


class Known(NamedTuple):
    kind: str
    spelling: str
    code: str | None = None  # USD, FR, en, AAPL


def known_in(question: Question) -> Iterator[Match[Known]]:
    """Every listed value in the question, whether or not it is part of a longer one."""
    for start, end, meanings in _values().every(question.tokens):
        written = question.folded[start:end]
        fitting = [
            known
            for known in meanings
            if written == known.spelling or len(known.spelling) >= SHORTEST_CASELESS or not known.spelling.isupper()
        ]
        if fitting:
            yield Match(start, end, fitting)


@lru_cache(maxsize=4096)
def known_as(text: str) -> tuple[Known, ...]:
    """What a whole text is listed as."""
    folded = fold(text)
    matches = _values().every(tokenize(folded))
    return tuple(known for start, end, meanings in matches if end - start == len(folded) for known in meanings)


def kinds_called(text: str) -> list[str]:
    """The kinds that the words of a name or description stand for, in order."""
    return _called().meanings(tokenize(fold(text)))


def widened(kinds: set[str] | frozenset[str]) -> frozenset[str]:
    return frozenset(kinds) | {wider for kind in kinds if (wider := _table()[kind].get("is"))}


def is_measure(kind: str) -> bool:
    return "unit" in _table()[kind] or kind == "year"


@lru_cache(maxsize=1024)
def kinds_of_unit(name: str) -> frozenset[str]:
    with suppress(UnitError):
        dimension = unit(name).dimension
        measures = ((kind, entry["unit"]) for kind, entry in _table().items() if "unit" in entry)
        return frozenset(
            kind for kind, like in measures if like == name or (dimension and unit(like).dimension == dimension)
        )
    return frozenset()


def converted(number: float, written: str, wanted: str) -> float | None:
    """None unless the two units measure the same thing. Money has no fixed rate."""
    with suppress(UnitError):
        old, new = unit(written), unit(wanted)
        if old.dimension == new.dimension and not old.is_money and "percent" not in (written, wanted):
            return float(f"{new.from_si(old.to_si(number)):.10g}")
    return None


def _table() -> Any:
    return words("kinds", "kinds")


@cache
def _called() -> Phrases[str]:
    return Phrases((word, kind) for kind, entry in _table().items() for word in entry["called"])


@cache
def _values() -> Phrases[Known]:
    return Phrases((known.spelling, known) for known in dict.fromkeys([*_our_values(), *_babels_values()]))


def _our_values() -> Iterator[Known]:
    for kind, entry in _table().items():
        yield from (Known(kind, value) for value in entry.get("values", ()))
        yield from (Known(kind, value, code) for value, code in entry.get("codes", {}).items())


def _babels_values() -> Iterator[Known]:
    from zoneinfo import available_timezones

    from babel import Locale
    from babel.numbers import get_territory_currencies

    for locale in map(Locale, LANGUAGES):
        countries = {code: name for code, name in locale.territories.items() if code.isalpha()}
        for code, name in countries.items():
            yield from (Known("country", spelling, code) for spelling in (name, name.replace("&", "and")))
            for currency in get_territory_currencies(code):
                yield Known("currency", locale.currencies.get(currency, currency), currency)
                yield Known("currency", currency, currency)
        yield from (Known("language", name, code) for code, name in locale.languages.items() if len(code) == 2)
        yield from (Known("city", zone["city"]) for zone in locale.time_zones.values() if "city" in zone)
    cities = (zone.rpartition("/") for zone in sorted(available_timezones()))
    regions = ("Africa", "America", "Asia", "Australia", "Europe", "Pacific")
    yield from (Known("city", city.replace("_", " ")) for region, _, city in cities if region in regions)
