"""Reading a question once, so that nothing after L1 has to scan its text."""

from collections.abc import Sequence

from brain.core.question import Language, Question, Span
from brain.language.dates import read_periods
from brain.language.folding import fold, is_han, language_of
from brain.language.quantities import read_spans
from brain.language.tokens import segment, tokenize


def read(question: Question) -> Question:
    folded = fold(question.text)
    spans = read_spans(folded)
    has_han = not folded.isascii() and any(map(is_han, folded))
    return question.but(
        language=language_of(folded) if has_han else _language_without_han(question, folded, spans),
        folded=folded,
        tokens=tokenize(folded),
        spans=spans,
        segmenter=segment if has_han else None,
        date_reader=read_periods,
    )


def _language_without_han(question: Question, folded: str, spans: Sequence[Span]) -> Language:
    """A bare "24V" says nothing of the speaker's language; the turn before it does."""
    if not question.turns:
        return "en"
    letters = (at for at, character in enumerate(folded) if character.isalpha())
    has_words = any(not any(span.start <= at < span.end for span in spans) for at in letters)
    return "en" if has_words else language_of(question.turns[-1].answer)
