"""A request as words, and a tool's texts as something that those words can be found in."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from typing import Literal

from brain.core.question import Question, Token
from brain.language.folding import HAN, fold, is_han
from brain.language.lexicon import lexicon, words
from brain.language.terms import stem, terms
from brain.language.tokens import Match, Phrases, segment, tokenize

AKIN = 0.7  # how well a word is matched by a synonym, a translation or another form of it
SHARED = 5  # letters that two forms of a word begin with
Class = Literal["sign", "empty", "asking", "verbs", "light", "number", "content"]
_WORD = re.compile(
    rf"[{HAN}]+|(?:[A-Z]\.)+[A-Z]\b\.?|(?:Mrs?|Ms|Dr|St|Jr|Mt)\.|[^\W_{HAN}]+(?:(?:[-_&]|'(?!s\b)|(?<=\d)[.,](?=\d))[^\W_{HAN}]+)*[#+]*|\S"
)
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|(?<=[A-Za-z])(?=\d)|[_.-]")


@dataclass(frozen=True)
class Word:
    text: str  # folded, with its case
    start: int
    end: int
    kind: Class
    capital: bool  # where a capital means a name

    @property
    def says_something(self) -> bool:
        return self.kind in ("verbs", "light", "content")


class Bag:
    """The terms of a text, with the concepts that they stand for."""

    def __init__(self, text: str) -> None:
        folded = fold(text)
        self.terms = frozenset(terms(folded))
        self._concepts = {group for match in _groups().every(_stemmed(folded)) for group in match.meanings}
        self._beginnings = {term[:SHARED] for term in self.terms if len(term) >= SHARED}

    def holds(self, word: str) -> float:
        keys, concepts = _keys(word)
        if not keys:
            return 0.0
        if (found := len(keys & self.terms)) == len(keys):
            return 1.0
        akin = found or concepts & self._concepts or any(key[:SHARED] in self._beginnings for key in keys)
        return AKIN if akin else 0.0


bag = lru_cache(maxsize=8192)(Bag)


def spaced(identifier: str) -> str:
    """maxResults and max_results are both `max results`."""
    return " ".join(_HUMP.sub(" ", identifier).split())


def words_of(question: Question) -> list[Word]:
    folded, found = question.folded, list[Word]()
    shouted = not any(map(str.islower, folded)) and len(folded.split()) > 3
    for text, start, end in _cut(question):
        kind = class_of(text)
        opens = not found or (found[-1].text in ".?!" and len(found[max(-2, -len(found))].text) > 2)
        plain = text == "I" or text.startswith("I'") or (opens and text[1:] == text[1:].lower() and kind != "content")
        capital = not plain and not shouted and any(map(str.isupper, text)) and text[0].isalpha()
        found.append(Word(text, start, end, "content" if capital else kind, capital))
    return found


@lru_cache(maxsize=8192)
def content_of(text: str) -> tuple[str, ...]:
    """The words of a name or description that say what it is about."""
    folded = fold(text)
    found = [token.text for token in (segment if any(map(is_han, folded)) else tokenize)(folded)]
    return tuple(dict.fromkeys(word for word in found if class_of(word) in ("verbs", "light", "content")))


@lru_cache(maxsize=16_384)
def class_of(text: str) -> Class:
    if not text[0].isalnum():
        return "sign"
    if text[0].isdigit():
        return "number"
    lower = text.lower().partition("'")[0]
    return "empty" if lower in _empty() else _classes().get(stem(lower), "content")


@cache
def listed(key: str) -> Phrases[str]:
    """One list of calls.yaml. Each phrase means itself."""
    return Phrases((phrase, phrase) for phrase in words("calls", key))


def found_in(text: str, key: str) -> list[Match[str]]:
    return listed(key).longest(tokenize(fold(text)))


def _cut(question: Question) -> Iterator[Token]:
    clitics = lexicon("calls", "zh")["clitics"]
    for run in _WORD.finditer(question.folded):
        if not is_han(run[0]):
            yield Token(run[0], *run.span())
            continue
        cuts = {run.start(), run.end()}
        for word in (word for word in question.words if run.start() <= word.start < run.end()):
            cuts.add(word.start)
            if len(word.text) > 1 and class_of(word.text) == "content":
                cuts |= {word.start + 1} if word.text[0] in clitics["leading"] else set()
                cuts |= {word.end - 1} if word.text[-1] in clitics["trailing"] else set()
        edges = sorted(cuts)
        yield from (Token(question.folded[start:end], start, end) for start, end in pairwise(edges))


@lru_cache(maxsize=16_384)
def _keys(word: str) -> tuple[frozenset[str], frozenset[int]]:
    found = terms(spaced(word))
    keys = [term for term in found if len(term) > 1] if is_han(word) and len(word) > 1 else found
    return frozenset(keys), frozenset(
        _groups().meanings(_stemmed(word)) if len(word) < 3 or not is_han(word) else _within(word)
    )


def _within(word: str) -> list[int]:
    return [
        group for match in _groups().longest(_stemmed(word)) if match.end - match.start > 1 for group in match.meanings
    ]


def _stemmed(folded: str) -> Sequence[Token]:
    return [token._replace(text=stem(token.text)) for token in tokenize(folded)]


@cache
def _groups() -> Phrases[int]:
    groups = lexicon("concepts")["groups"]
    return Phrases((stem(word), number) for number, group in enumerate(groups) for word in group)


@cache
def _empty() -> frozenset[str]:
    return frozenset([*words("query", "empty"), *words("calls", "empty")])


@cache
def _classes() -> dict[str, Class]:
    kinds: tuple[Class, ...] = ("light", "verbs", "asking")
    return {stem(word): kind for kind in kinds for word in words("calls", kind)}


@cache
def word_set(key: str) -> frozenset[str]:
    """One list of calls.yaml, for single words."""
    return frozenset(words("calls", key))
