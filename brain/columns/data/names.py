"""The words by which a question may refer to a table or a column."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import NamedTuple

from brain.knowledge.tables.schema import Field, Table
from brain.language.folding import fold, is_han
from brain.language.lexicon import lexicon, words
from brain.language.terms import terms
from brain.language.tokens import tokenize

Word = tuple[str, ...]  # English stems or Chinese characters
Target = Field | str  # a column, or a table by its name
LONGEST_WORD = 6
SYNONYM, TRANSLATION, FRAGMENT, CHARACTER = 0.25, 0.15, 0.5, 0.8  # what a looser match costs
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
BRACKETED = re.compile(r"[(\[【].*?[)\]】]")


class Name(NamedTuple):
    target: Target
    parts: tuple[Word, ...]
    cost: float = 0.0


@lru_cache(maxsize=20_000)
def stem(token: str) -> str:
    return next(iter(terms(token)), token)


@lru_cache(maxsize=20_000)
def word_of(text: str) -> Word:
    return tuple(stem(token.text) for token in tokenize(fold(_CAMEL.sub(" ", text))) if token.text.isalnum())


@cache
def listed(key: str) -> frozenset[Word]:
    """One of the lists of words that column names are made of."""
    return frozenset(map(word_of, words("data", "names")[key]))


@cache
def thesaurus() -> dict[Word, dict[Word, str]]:
    """Each word's synonyms in both languages, with their spelling."""
    found: dict[Word, dict[Word, str]] = defaultdict(dict)
    for line in lexicon("data")["synonyms"]:
        group = {word_of(text): text for text in line.split(", ")}
        for word in group:
            found[word] |= group
    return dict(found)


class Vocabulary:
    """The names of one database, cut into parts, and the words that stand for each part."""

    def __init__(self, tables: Sequence[Table]) -> None:
        named: list[tuple[Target, str]] = [(table.name, table.name) for table in tables]
        named += [(field, field.name) for table in tables for field in table.fields]
        self._known = {*thesaurus(), *listed("weightless"), *listed("skipped")}
        self._known |= {word for table in tables if len(word := word_of(table.name)) <= 3}
        self._separate = {(piece,) for _, text in named for piece in word_of(text) if len(piece) > 2}
        self.names: dict[Word, list[Name]] = defaultdict(list)  # by part
        self.parts: dict[Target, set[Word]] = defaultdict(set)
        self._meanings: dict[Word, dict[Word, float]] = defaultdict(dict)
        for target, text in named:
            self.add(target, text)

    def add(self, target: Target, text: str, cost: float = 0.0) -> None:
        spellings = dict.fromkeys([BRACKETED.sub(" ", fold(text)), fold(text)])
        cuts = (self._cut(spelling, fine) for spelling in spellings for fine in (False, True))
        for parts in dict.fromkeys(filter(None, cuts)):
            self.parts[target].update(() if cost else parts)
            for part in set(parts):
                self.names[part].append(Name(target, parts, cost))
                for word, looseness in _stand_ins(part, short=isinstance(target, str)):
                    self._meanings[word][part] = min(looseness, self._meanings[word].get(part, looseness))

    def meanings(self, word: Word) -> dict[Word, float]:
        """The parts that a word may stand for, each at a cost."""
        return self._meanings.get(word, {})

    def resemblances(self, word: str) -> dict[Word, float]:
        """The parts that an English word extends (director, direct), abbreviates or misspells."""
        own = [part[0] for part in self.names if len(part) == 1 and part[0].isascii() and part[0][0] == word[0]]
        strange = (word,) not in thesaurus()
        found = [
            part
            for part in own
            if (word.startswith(part) or part.startswith(word))
            and min(len(word), len(part)) >= (4 if (part,) in thesaurus() or part > word else 3)
            and (strange or (part,) not in thesaurus() or word.removeprefix(part) in ("or", "er", "r"))
        ]
        found += get_close_matches(word, own, cutoff=0.85) if strange and len(word) > 4 else []
        return {(part,): FRAGMENT for part in found}

    def says(self, target: Target, key: str) -> bool:
        """Whether a name has a part from one of the lists."""
        return not self.parts[target].isdisjoint(listed(key))

    def telling_parts(self, target: Target) -> set[Word]:
        """The parts that set a name apart from others of its kind: 入职 in 入职日期."""
        implied = self.parts[target.table] if isinstance(target, Field) else set()
        return self.parts[target] - implied - listed("generic") - listed("weightless") - listed("affixes")

    def echoes(self, verb: Word, target: Target) -> bool:
        """Whether a verb is in a name, as 签 is in 签订日期 and "issued" in issue_date."""
        parts = self.parts[target] - listed("generic") - listed("weightless")
        forms = {form for part in parts for form in (part, *thesaurus().get(part, ()))}
        return verb in forms or (len(verb) == 1 and is_han(verb[0]) and any(verb[0] in form for form in forms))

    def _cut(self, text: str, fine: bool) -> tuple[Word, ...]:
        """Known words, longest first, and the runs between them. A fine cut knows only short words."""
        pieces = [stem(part) for token in tokenize(_CAMEL.sub(" ", text)) for part in self._unglued(token.text)]
        parts: list[Word] = []
        end, run = len(pieces), False
        while end:  # from the right, where the head of a compound is
            han = is_han(pieces[end - 1])
            longest = (2 if han else 1) if fine else LONGEST_WORD
            start = next((at for at in range(max(0, end - longest), end) if tuple(pieces[at:end]) in self._known), None)
            word = tuple(pieces[end - 1 if start is None else start : end])
            if start is None and han and run and not (fine and len(parts[0]) == 2):
                parts[0] = word + parts[0]
            else:
                parts.insert(0, word)
            end, run = end - len(word), start is None and han
        parts = [part for part in parts if part[0].isalnum()]
        return tuple(part for part in parts if part not in listed("skipped")) or tuple(parts)

    def _unglued(self, token: str) -> list[str]:
        """`unitprice` as two words."""
        if token.isascii() and (stem(token),) not in self._known:
            for at in range(3, len(token) - 1):
                halves = [token[:at], token[at:]]
                if all((stem(half),) in self._known or (stem(half),) in self._separate for half in halves):
                    return halves
        return [token]


def _stand_ins(part: Word, *, short: bool) -> Iterator[tuple[Word, float]]:
    yield part, 0.0
    yield from (
        (word, SYNONYM + TRANSLATION * (is_han(word[0]) != is_han(part[0]))) for word in thesaurus().get(part, ())
    )
    if is_han(part[0]):
        for fragment in _fragments(part):
            if len(fragment) > 1:
                yield fragment, FRAGMENT
                yield from ((word, FRAGMENT + SYNONYM) for word in thesaurus().get(fragment, ()))
            elif short:
                yield fragment, CHARACTER
                yield from ((fragment + ending, SYNONYM) for ending in listed("noun_endings"))


def _fragments(part: Word) -> Iterable[Word]:
    """Its beginnings and its endings."""
    return [fragment for at in range(1, len(part)) for fragment in (part[:at], part[at:])]
