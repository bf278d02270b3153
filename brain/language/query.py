"""A question as retrieval sees it: what it is about, what it asks for, and other ways to say the same."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from brain.core.question import Question, Token
from brain.core.settings import Knowledge
from brain.language.folding import fold, is_han
from brain.language.lexicon import words
from brain.language.names import Name, names
from brain.language.terms import codes, stem, terms, units_of
from brain.language.tokens import Match, Phrases, outermost

BUNDLED_SYNONYM = 0.8  # how fully one of ours stands for the word asked; a user's own stands for it wholly
EXPANSION = 0.6  # of that, what it counts for in BM25, where a group's members add up
BEGINNING = 4  # letters
CLASS_WORD = 0.7  # the weight of the "town" in "which town", which an answer need not say
LIGHT = 0.4  # the weight of a word that says little, however rare it is in a small corpus


class Synonym(NamedTuple):
    """Text that has all of `terms` also says the question's `replaced`."""

    replaced: frozenset[str]
    terms: frozenset[str]
    strength: float
    text: str  # of which `terms` are the terms


@dataclass(frozen=True)
class Query:
    units: Sequence[Token]  # the Chinese characters, stems and numbers that carry content, in order
    weights: Sequence[float]  # of each unit, before rarity
    pairs: Sequence[tuple[int, str]]  # each unit that has a neighbour after it, with the two as one term
    codes: Sequence[str]
    synonyms: Sequence[Synonym]
    names: Sequence[Name]
    kind: str | None  # of answer: date, duration, money, number, person or place
    slot: int  # how many units stand before the asking word

    @property
    def terms(self) -> list[str]:
        """Those of its terms that the keyword index has too."""
        indexed = (pair for _, pair in self.pairs if " " not in pair)
        return list(dict.fromkeys([*(unit.text for unit in self.units), *indexed, *self.codes]))

    @property
    def words(self) -> set[str]:
        """What in it can name a subject: no number, letter or light word, and a character only if it has no pair."""
        weighty = {at: unit.text for at, unit in enumerate(self.units) if self.weights[at] > LIGHT}
        pairs = {at: pair for at, pair in self.pairs if is_han(pair) and at in weighty and at + 1 in weighty}
        alone = (text for at, text in weighty.items() if at not in pairs and at - 1 not in pairs)
        return {*pairs.values(), *self.codes, *(t for t in alone if is_han(t) or (t[0].isalpha() and len(t) > 1))}

    @property
    def focus(self) -> list[int]:
        """The units that say what is asked: the "humidity" of "the humidity of the room", and of 房间的湿度."""
        weighty = [at for at, weight in enumerate(self.weights) if weight > LIGHT]
        before, after = [at for at in weighty if at < self.slot], [at for at in weighty if at >= self.slot]
        if weighty and is_han(self.units[weighty[0]].text):
            return after[:2] or before[-2:]
        if self.kind in ("date", "place"):  # the verb comes last
            return weighty[-1:]
        joined = (at for at in after if at + 1 in after and self.units[at + 1].start - self.units[at].end <= 1)
        run = set(joined) if self.kind != "person" and self.weights[after[0] if after else 0] == 1 else set()
        return [at for at in after if at not in run][:1] or before[-1:]

    def expanded(self) -> dict[str, float]:
        """Its terms and its synonyms' terms, weighted."""
        others = {term: EXPANSION * one.strength for one in self.synonyms for term in sorted(one.terms)}
        light = {unit.text: weight for unit, weight in zip(self.units, self.weights, strict=True)}
        return others | dict.fromkeys(self.terms, 1.0) | light


class Vocabulary:
    """Our word lists together with the user's."""

    def __init__(self, synonyms: Sequence[Sequence[str]], own_terms: Sequence[str]) -> None:
        self._terms = own_terms
        self._groups: dict[str, list[tuple[Synonym, list[Synonym]]]] = defaultdict(list)
        for groups, strength in ((words("synonyms", "groups"), BUNDLED_SYNONYM), (synonyms, 1.0)):
            for group in groups:
                keys = {word: key for word in map(fold, group) if (key := key_terms(word))}
                members = [Synonym(frozenset(terms(word)), key, strength, word) for word, key in keys.items()]
                for member in members:
                    others = [other for other in members if other.terms != member.terms]
                    self._groups[min(member.terms)].append((member, others))

    def query(self, question: Question) -> Query:
        listed = outermost(_listed().every(question.tokens))
        light = [match for match in listed if {"light", "measure"} & {*match.meanings}]
        asking = [match for match in listed if not {"light", "empty"} & {*match.meanings}]
        blanks = [_blank(match, question) for match in listed if "light" not in match.meanings]
        units = units_of(_without(question.folded, blanks))
        slot = asking[0].start if asking else len(question.folded)
        classes = _class_word(asking[0], units) if asking and "selecting" in asking[0].meanings else []
        weights = [LIGHT if any(m.start <= unit.start < m.end for m in light) else 1.0 for unit in units]
        return Query(
            units=units,
            weights=[min(w, CLASS_WORD) if unit in classes else w for unit, w in zip(units, weights, strict=True)],
            pairs=[(at, pair) for at, two in enumerate(pairwise(units)) if (pair := _paired(*two))],
            codes=codes(question.folded),
            synonyms=list(self._synonyms(set(terms(question.folded)))),
            names=list(names(question, self._terms)),
            kind=_kind(asking, question),
            slot=sum(unit.start < slot for unit in units),
        )

    def _synonyms(self, said: set[str]) -> Iterator[Synonym]:
        for term in sorted(said & self._groups.keys()):
            for member, others in self._groups[term]:
                if member.terms <= said:
                    yield from (one._replace(replaced=member.replaced) for one in others if not one.terms <= said)


def query_of(question: Question, settings: Knowledge) -> Query:
    return _vocabulary(tuple(map(tuple, settings.synonyms)), tuple(settings.terms)).query(question)


_vocabulary = lru_cache(maxsize=4)(Vocabulary)


def comparable(folded: str) -> frozenset[str]:
    """All in a text that a query can match: its terms, its words' neighbours, and how its words begin."""
    found = terms(folded)
    stems = [term for term in found if term < "\u3400" and term not in _empty_stems()]
    return frozenset([*found, *map(" ".join, pairwise(stems)), *map(beginning, stems)])


def beginning(unit: str) -> str:
    """What is left of a word when its ending is another, or misspelt. A number or a character has to match whole."""
    return f"{unit[:BEGINNING]}…" if len(unit) >= BEGINNING and unit.isalpha() else unit


def _kind(asking: Sequence[Match[str]], question: Question) -> str | None:
    """By the asking word, unless a word such as "cost" is more exact."""
    asked = next((kind for match in asking for kind in match.meanings if kind not in ("other", "selecting")), None)
    if asked in (None, "number", "measure") and question.query_type not in ("why", "yes/no"):
        implied = _implying().meanings(question.tokens)
        asked = implied[-1] if implied and (asked or question.query_type != "definition") else asked
    return "number" if asked == "measure" else asked


def _class_word(asking: Match[str], units: Sequence[Token]) -> Sequence[Token]:
    after = [unit for unit in units if 0 <= unit.start - asking.end <= 1]
    return after if after and (after[0].start == asking.end or not is_han(after[0].text)) else []


def _blank(match: Match[str], question: Question) -> tuple[int, int]:
    """All of an asking word, but for the "heavy" of "how heavy"."""
    if "measure" not in match.meanings:
        return match.start, match.end
    return match.start, next(token.start for token in question.tokens if token.end == match.end)


def _paired(first: Token, second: Token) -> str | None:
    if is_han(first.text) and is_han(second.text):
        return first.text + second.text if first.end == second.start else None
    return None if is_han(first.text) or is_han(second.text) else f"{first.text} {second.text}"


def _without(folded: str, blanks: Sequence[tuple[int, int]]) -> str:
    text = list(folded)
    for start, end in blanks:
        if folded[end : end + 1].isdigit() and not is_han(folded[start]):
            continue  # the A of A4 is no article
        text[start:end] = " " * (end - start)
    return "".join(text)


def key_terms(word: str) -> frozenset[str]:
    """The terms by which a word is recognised: a Chinese word's pairs imply its characters."""
    found = [term for term in terms(word) if term not in _empty_stems()]
    pairs = "".join(term for term in found if is_han(term) and len(term) == 2)
    return frozenset(term for term in found if len(term) > 1 or term not in pairs)


@cache
def _empty_stems() -> frozenset[str]:
    return frozenset(stem(word) for word in words("query", "empty") if not is_han(word))


@cache
def _implying() -> Phrases[str]:
    return Phrases.of(words("query", "implying"))


@cache
def _listed() -> Phrases[str]:
    return Phrases.of(words("query", "asking") | {key: words("query", key) for key in ("empty", "light")})
