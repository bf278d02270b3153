"""What a question is about, without the words that only make it a question."""

from functools import cache

from brain.core.question import Question, Token
from brain.language.lexicon import words
from brain.language.terms import terms
from brain.language.tokens import Phrases


def content(question: Question) -> str:
    """The folded text, with the asking words and function words blanked out."""
    text = list(question.folded)
    for match in _empty_words().every(question.tokens):
        text[match.start : match.end] = " " * (match.end - match.start)
    return "".join(text)


def content_terms(question: Question) -> list[str]:
    return list(dict.fromkeys(terms(content(question))))


def content_words(question: Question) -> list[Token]:
    kept = content(question)
    return [word for word in question.words if any(map(str.isalnum, kept[word.start : word.end]))]


@cache
def _empty_words() -> Phrases[bool]:
    return Phrases((word, True) for word in words("query", "empty"))
