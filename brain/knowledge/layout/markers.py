"""The bullets and numbers that people type in front of headings and list items."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal

from brain.language.folding import HAN, fold
from brain.language.lexicon import words
from brain.language.numerals import read_numeral

_HAN_NUMBER = "[一二三四五六七八九十百零〇]+"
_NUMBER = rf"(?:\d{{1,4}}|{_HAN_NUMBER}|[IVX]+)"
_ORDINAL = re.compile(rf"\d+|{_HAN_NUMBER}|(?<![A-Za-z])[a-z](?![a-z])")
_BULLET = re.compile(r"[-*+–—]\s+|[•·●○◦■□◆◇▪▫➢►▶√✓※★\uf000-\uf0ff]\s*")  # the last are Word's symbol fonts
_CLAUSE = re.compile(rf"\d{{1,2}}(?:\.\d{{1,2}})+\.?(?:\s+(?![a-z\s\d])|(?=[{HAN}])|$)")
_BARE = re.compile(rf"\d{{1,2}}\s+(?=[A-Z{HAN}])")
_ITEMS = {
    rf"{_HAN_NUMBER}[、.]": 5,
    rf"\({_HAN_NUMBER}\)": 6,
    r"\d{1,2}(?:、|\.(?!\d))": 7,
    r"\(?\d{1,2}\)": 12,
    r"\(?[a-z]\)|[a-z]\.(?=\s)": None,
}


@dataclass(frozen=True)
class Marker:
    """`rank` is its level if it turns out to start a heading; None if it never does."""

    text: str
    kind: Literal["item", "division", "clause", "bare"]
    rank: int | None = None
    number: int | None = None

    def follows(self, other: "Marker | None") -> bool:
        """Whether this is the next in the other's series."""
        if other is None or other.number is None:
            return False
        return (self.kind, self.rank, self.number) == (other.kind, other.rank, other.number + 1)


def marker_of(text: str) -> Marker | None:
    return _marker_of(text[:16])


@lru_cache(maxsize=4096)  # each step of the layout asks again
def _marker_of(text: str) -> Marker | None:
    if found := _BULLET.match(text):
        return Marker(found[0], "item")
    if "①" <= text[:1] <= "⑳":
        return Marker(text[0], "item", number=int(unicodedata.numeric(text[0])))
    opening = fold(text)
    if found := _CLAUSE.match(opening):
        *above, own = found[0].strip().rstrip(".").split(".")
        return Marker(found[0], "clause", 7 + len(above), int(own))
    if found := _BARE.match(opening):
        return Marker(found[0], "bare", 7, _number(found[0]))
    for pattern, kind, rank in _series():
        if found := pattern.match(opening):
            return Marker(found[0], kind, rank, _number(found[0]))
    return None


def is_page_number(text: str) -> bool:
    return _page_numbers().fullmatch(fold(text).strip("-—· ")) is not None


@cache
def _series() -> list[tuple[re.Pattern[str], Literal["item", "division"], int | None]]:
    items = _ITEMS | dict.fromkeys(words("layout", "steps"))
    return [
        *((_compiled(pattern), "item", rank) for pattern, rank in items.items()),
        *((_compiled(pattern), "division", rank) for pattern, rank in words("layout", "divisions").items()),
    ]


@cache
def _page_numbers() -> re.Pattern[str]:
    return _compiled("|".join([*words("layout", "page_numbers"), "[ivx]+"]))


def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(re.sub("(?<![A-Z])N(?![A-Z])", lambda _: _NUMBER, pattern))


def _number(marker: str) -> int | None:
    if not (found := _ORDINAL.search(marker)):
        return None
    if found[0].isascii():
        return int(found[0]) if found[0].isdigit() else ord(found[0]) - ord("a") + 1
    numeral = read_numeral(found[0], 0)
    return int(numeral.number) if numeral else None
