"""The word lists of language/*/reasoning.yaml, and ways to cut a text by them."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from brain.core.question import Token
from brain.language.folding import fold
from brain.language.lexicon import words
from brain.language.tokens import Match, Phrases, tokenize

MARKS = " ,.;:。、!?，；：！？"


@cache
def listed(name: str, topic: str = "reasoning") -> Phrases[str]:
    """A list, or a table of lists, as phrases that mean its name or their key."""
    entries = words(topic, name)
    return Phrases.of(entries if isinstance(entries, dict) else {name: entries})


@lru_cache(maxsize=256)  # one text is searched for many lists
def anchored(folded: str) -> Sequence[Token]:
    """The tokens between « and », by which a listed phrase says that it opens or closes the text."""
    end = len(folded.rstrip(MARKS))
    return Token("«", 0, 0), *tokenize(folded[:end]), Token("»", end, end)


def found(name: str, folded: str, topic: str = "reasoning") -> list[Match[str]]:
    return [match for match in listed(name, topic).longest(anchored(folded)) if "nothing" not in match.meanings]


def without(text: str, matches: Iterable[Match[str]]) -> str:
    """What is left of a text when the matches are taken out."""
    for start, end, _ in sorted(matches, reverse=True):
        text = f"{text[:start]} {text[end:]}"
    return " ".join(text.split()).strip(MARKS)


def bare(text: str) -> str:
    """Without the words at either end that belong to the asking and not to the thing asked about."""
    while padding := found("padding", fold(text)):
        text = without(text, padding[:1])
    return text.strip(MARKS)
