"""Setting aside a clause that only says why something is asked: "it's for my homework, what is 7 × 8"."""

import re
from dataclasses import replace
from functools import cache

from brain.core.question import Question
from brain.language.lexicon import words
from brain.language.tokens import Phrases

MOST_TOKENS = 14  # in one aside
_BREAK = re.compile(r"[,;:。?!—](?!\d)|[,;:。?!](?<!\d.)|\. | - ")


def without_asides(question: Question) -> tuple[Question, list[str]]:
    """The question with its opening and closing asides blanked out, and those asides."""
    text = question.folded
    if not (breaks := [found.end() for found in _BREAK.finditer(text.rstrip(" ?.。!"))]):
        return question, []
    cuts = [0, *breaks, len(text)]
    first, last = 0, len(cuts) - 1
    while first + 1 < last and _is_aside(question, cuts[first], cuts[first + 1]):
        first += 1
    while first + 1 < last and _is_aside(question, cuts[last - 1], cuts[last]):
        last -= 1
    start, end = cuts[first], cuts[last]
    asides = [part for typed in (question.text[:start], question.text[end:]) if (part := typed.strip(" ,，;；:：.。-"))]
    if not asides:
        return question, []
    tokens = [token for token in question.tokens if start <= token.start < end]
    spans = [span for span in question.spans if start <= span.start < end]
    return replace(question, folded=text[start:end].rjust(end).ljust(len(text)), tokens=tokens, spans=spans), asides


def _is_aside(question: Question, start: int, end: int) -> bool:
    """It has a word of chatter, and neither a number nor any word that could bear on an answer."""
    tokens = [token for token in question.tokens if start <= token.start < end]
    if len(tokens) > MOST_TOKENS or any(token.text.isdigit() for token in tokens):
        return False
    found = _phrases().longest(tokens)
    numbers = (span for span in question.spans if start <= span.start < end)
    idle = all(any(match.start <= span.start < match.end for match in found) for span in numbers)
    return idle and {meaning for match in found for meaning in match.meanings} == {"chatter"}


@cache
def _phrases() -> Phrases[str]:
    return Phrases.of(words("tools", "asides"))
