"""A loosely worded question, word by word: how much each matters, and what a document might say in its place."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Any, Literal, NamedTuple

from brain.core.question import Language, Token
from brain.language.dictionary import entry
from brain.language.folding import is_han
from brain.language.lexicon import lexicon, words
from brain.language.query import BUNDLED_SYNONYM, key_terms
from brain.language.terms import RUN, stem
from brain.language.tokens import Match, Phrases, outermost, segment, tokenize

Sort = Literal["name", "noun", "verb", "quality", "minor", "number"]
WORTH = {"name": 1.0, "noun": 1.0, "number": 0.6, "verb": 0.7, "quality": 0.5, "minor": 0.2}
ASIDE = 0.5  # of its worth is left to a word that only sets the scene
RELATED = 0.7  # how fully a related word stands for the one asked
LONGEST = 5  # tokens in a listed word
EVERYDAY = math.log(100_000)  # occurrences, by the dictionary
_PAUSE = re.compile(r"[,;。?!](?!\d)|\. | - ")


class Form(NamedTuple):
    """Text that has all of `terms` says a word, this fully."""

    text: str
    terms: frozenset[str]
    strength: float


@dataclass(frozen=True)
class Word:
    text: str  # a Chinese word, a stem or a number
    start: int
    end: int
    sort: Sort
    aside: bool  # it is in a clause that sets the scene and asks nothing
    others: Sequence[Form]

    @property
    def worth(self) -> float:
        return WORTH[self.sort] * (ASIDE if self.aside else 1)

    @cached_property
    def terms(self) -> frozenset[str]:
        return key_terms(self.text) if is_han(self.text) else frozenset([self.text])

    @property
    def commonness(self) -> float:
        """From 0 to 1. There is no English dictionary, but a listed word is no rare one."""
        if not is_han(self.text):
            return 0.5 * bool(self.others)
        return min(math.log1p(known.frequency) / EVERYDAY, 1) if (known := entry(self.text)) else 0.0


@lru_cache(maxsize=64)
def gist(folded: str) -> Sequence[Word]:
    listed = _listed_in(folded)
    scene = _scene(folded, [match for match in listed if match.meanings[0] in ("asking", "measure")])
    light = [match for match in listed if "light" in match.meanings]
    cut = list(words_of(_without(folded, (match for match in listed if {"asking", "idle"} & {*match.meanings}))))
    others = list(_others(folded, cut))
    return [
        Word(
            *word,
            sort="minor" if any(_covers(match, word) for match in light) else _sort(word, folded),
            aside=word.start < scene,
            others=[form for match in others if _covers(match, word) for form in match.meanings],
        )
        for word in cut
    ]


def words_of(folded: str) -> Iterator[Token]:
    """Chinese words of the dictionary, English stems, and numbers."""
    for run in RUN.finditer(folded):
        cut = segment(run[1], guessing=False) if run[1] else [Token(stem(run[0]), 0, len(run[0]))]
        yield from (Token(text, run.start() + start, run.start() + end) for text, start, end in cut)


def subject_of(folded: str) -> str:
    """A question without the words that ask, as one clause."""
    asking = (match for match in _listed_in(folded) if match.meanings[0] == "asking")
    return " ".join(_PAUSE.sub(" ", _without(folded, asking)).split())


def is_listed(word: str) -> bool:
    return _key(word) in _thesaurus("zh" if is_han(word) else "en")


def _listed_in(folded: str) -> list[Match[str]]:
    """Whole words only: the 有 of 有效期 is none. But jieba takes 几天 for one."""
    edges = {edge for word in words_of(folded) for edge in word[1:]}
    return outermost(
        match
        for match in _listed().every(tokenize(folded))
        if match.meanings[0] in ("asking", "measure") or {match.start, match.end} <= edges
    )


def _without(folded: str, blanks: Iterable[Match[str]]) -> str:
    for start, end, _ in blanks:
        if is_han(folded[start]) or not folded[end : end + 1].isdigit():  # the A of A4 is no article
            folded = folded[:start] + " " * (end - start) + folded[end:]
    return folded


def _scene(folded: str, asking: Sequence[Match[str]]) -> int:
    """Where the clauses end that come before the first that asks, or before the last if none does."""
    pauses = (pause.end() for pause in _PAUSE.finditer(folded.rstrip(" ?!.。")))
    return max((end for end in pauses if not asking or end <= asking[0].start), default=0)


def _others(folded: str, cut: Sequence[Token]) -> Iterator[Match[Form]]:
    """The listed words in the question, with what may stand for each. A character counts only if it is a word."""
    alone, tokens = {word[1:] for word in cut}, tokenize(folded)
    for first, (_, start, _) in enumerate(tokens):
        for _, _, end in tokens[first : first + LONGEST]:
            asked = _key(folded[start:end])
            groups = _thesaurus("zh" if is_han(folded[start]) else "en").get(asked)
            if groups and (end - start > 1 or (start, end) in alone):
                others = [(other, strength) for group, strength in groups for other in group if _key(other) != asked]
                yield Match(start, end, [Form(text, key, share) for text, share in others if (key := key_terms(text))])


def _sort(word: Token, folded: str) -> Sort:
    if word.text[0].isdigit():
        return "number"
    if is_han(word.text):
        tag = known.part if (known := entry(word.text)) else ""
        return _sorts("tags").get(tag) or _sorts("tags").get(tag[:1], "minor")
    typed = folded[max(word.start, 1) : word.end]  # a question's first capital means nothing
    in_code = folded[word.end : word.end + 2].lstrip("-")[:1].isdigit()
    return "name" if in_code or typed != typed.lower() else _sorts("everyday").get(word.text, "noun")


def _covers(match: Match[Any], word: Token) -> bool:
    """All of a word of two characters, or half of a longer one."""
    shared, length = min(match.end, word.end) - max(match.start, word.start), word.end - word.start
    return shared >= max(length / 2, min(length, 2))


def _key(phrase: str) -> str:
    return phrase if is_han(phrase[:1]) else " ".join(map(stem, phrase.replace("-", " ").split()))


@cache
def _thesaurus(language: Language) -> dict[str, list[tuple[list[str], float]]]:
    related = lexicon("related", language)
    ways = [(group, group, BUNDLED_SYNONYM) for group in lexicon("synonyms", language)["groups"]]
    ways += [(group, group, RELATED) for group in related["groups"]]
    ways += [(asked, written, RELATED) for asked, written in related["broader"]]
    found = defaultdict(list)
    for asked, written, strength in ways:
        for word in asked:
            found[_key(word)].append((written, strength))
    return dict(found)


@cache
def _listed() -> Phrases[str]:
    kinds = dict(words("query", "asking"))
    measure = kinds.pop("measure")  # "how heavy" also says what is asked
    asking = [*(phrase for phrases in kinds.values() for phrase in phrases), *words("gist", "asking")]
    idle = [*words("query", "empty"), *words("gist", "filler")]
    return Phrases.of({"asking": asking, "measure": measure, "idle": idle, "light": words("query", "light")})


@cache
def _sorts(table: str) -> dict[str, Sort]:
    return {stem(word): sort for sort, listed in words("gist", table).items() for word in listed}
