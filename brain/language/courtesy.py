"""Telling small talk from a question."""

from collections.abc import Sequence
from functools import cache

from brain.core.question import Token
from brain.language.lexicon import words
from brain.language.tokens import Phrases

MOST_TOKENS = 24


def small_talk(tokens: Sequence[Token]) -> str | None:
    """Its kind, such as `greeting`, if the message is nothing else."""
    if len(tokens) > MOST_TOKENS:
        return None
    found = _phrases().longest(tokens)
    if any(token.text.isalnum() and not any(m.start <= token.start < m.end for m in found) for token in tokens):
        return None
    kinds = [kind for match in found if (kind := match.meanings[0]) != "padding"]
    return next((kind for kind in reversed(kinds) if kind != "agreement"), kinds[0] if kinds else None)


@cache
def _phrases() -> Phrases[str]:
    return Phrases.of(words("courtesy", "phrases"))
