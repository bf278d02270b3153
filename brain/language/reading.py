"""Reading a question once, so that nothing after L1 has to scan its text."""

from dataclasses import replace

from brain.core.question import Question
from brain.language.folding import fold, is_han, language_of
from brain.language.quantities import read_spans
from brain.language.tokens import segment, tokenize


def read(question: Question) -> Question:
    folded = fold(question.text)
    tokens = tokenize(folded)
    spans = read_spans(folded)
    # "24V" says nothing of the speaker's language; the turn before it does.
    wordless = spans and sum(span.end - span.start for span in spans) >= len(folded.strip(" ?.。")) - len(spans) + 1
    spoken = question.turns[-1].answer if wordless and question.turns and not any(map(is_han, folded)) else folded
    return replace(
        question,
        language=language_of(spoken),
        folded=folded,
        tokens=tokens,
        spans=spans,
        segmenter=segment if any(map(is_han, folded)) else None,
    )
