"""Recognising a name that is not written quite as a pack lists it."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from brain.core.question import Token
from brain.language.terms import stem
from brain.language.tokens import Match
from brain.maths.quantity import Quantity

if TYPE_CHECKING:
    from brain.maths.vocabulary import Word

Words = Mapping[tuple[str, ...], "Word"]
SHORTEST_SCATTERED = 4  # characters
MOST_BETWEEN = 3  # other tokens inside a scattered name
OF_A_HINT = 0.7


class Scattered:
    """Names with their parts in another order or a little apart: 结合能每核子 for 每核子结合能."""

    def __init__(self, words: Words) -> None:
        names = {key: word for key, word in words.items() if word.names and _may_scatter(key)}
        uses = Counter(part for key in names for part in key)
        self._by_rarest: dict[str, list[tuple[frozenset[str], Word]]] = defaultdict(list)
        for key, word in names.items():
            self._by_rarest[min(key, key=uses.__getitem__)].append((frozenset(key), word))

    def find(self, tokens: Sequence[Token]) -> Iterator[tuple[Match["Word"], frozenset[str]]]:
        """Each with its parts."""
        texts = [token.text for token in tokens]
        present = set(texts)
        for parts, word in (entry for text in dict.fromkeys(texts) for entry in self._by_rarest.get(text, ())):
            if parts <= present:
                places = {text: at for at, text in enumerate(texts) if text in parts}.values()
                if max(places) - min(places) < len(parts) + MOST_BETWEEN:
                    yield Match(tokens[min(places)].start, tokens[max(places)].end, [word]), parts


class Resemblance:
    """How much of one of a quantity's words a label has, with rare characters and stems counting most."""

    def __init__(self, words: Words) -> None:
        self._wordings: dict[Quantity, list[tuple[frozenset[str], float]]] = defaultdict(list)
        uses: Counter[str] = Counter()
        for key, word in words.items():
            parts = frozenset(stem(part) if part.isascii() else part for part in key)
            uses.update(parts)
            for quantity, fit in word.names.items():
                self._wordings[quantity].append((parts, fit))
            for quantity, fit in word.hints.items():
                self._wordings[quantity].append((parts, fit * OF_A_HINT))
        self._rarity = {part: math.log(1 + len(words) / count) for part, count in uses.items()}

    def likeness(self, label: Collection[str], quantity: Quantity) -> float:
        weigh = self._rarity.__getitem__
        return max(
            (
                fit * math.fsum(map(weigh, parts.intersection(label))) / math.fsum(map(weigh, parts))
                for parts, fit in self._wordings.get(quantity, ())
                if len(parts.intersection(label)) >= min(2, len(parts))  # one character of two says too little
            ),
            default=0.0,
        )


def _may_scatter(key: tuple[str, ...]) -> bool:
    """Fewer than four Chinese characters meet by chance, and so do letters and digits."""
    is_english = all(part.isascii() and len(part) > 2 and part.isalpha() for part in key)
    return len(set(key)) >= (2 if is_english else SHORTEST_SCATTERED) and (is_english or not any(map(str.isascii, key)))
