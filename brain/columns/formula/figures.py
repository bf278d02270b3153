"""Telling the numbers to calculate with from those that only name, date or explain something."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise

from brain import Question
from brain.core.question import Reading, Span
from brain.language.lexicon import words

LARGEST_NUMBER = 10**100
_DATE = re.compile(r"(?<![\d.])(?:19|20)\d\d年(?:\d\d?月(?:\d\d?日)?)?|\d\d?月(?:\d\d?日|份)|(?<=[今去明]年)\d\d?月")


def figures(question: Question, listed: Sequence[tuple[int, int]]) -> list[Span]:
    """`listed` are the places of the packs' words: the 60 of 钴-60 and the 三 of 三相 belong to them."""
    text = question.folded
    explained = [*(date.span() for date in _DATE.finditer(text)), *_conversions(question)]
    return [
        span
        for span in question.spans
        if not any(start <= span.start < end for start, end in explained)
        and not any(
            (start <= span.start and span.end <= end and (span.kind == "number" or span.end - span.start < end - start))
            or (start < span.start < end and text[end - 1].isdigit())
            for start, end in listed
        )
        and (span.kind == "unit" or not _is_a_label(span, question))
    ]


def is_too_large(span: Span) -> bool:
    above, below = span.readings[0].number.as_integer_ratio()
    return abs(above) > LARGEST_NUMBER * below


def _conversions(question: Question) -> Iterator[tuple[int, int]]:
    """A reminder such as 1L=10⁻³m³."""
    for left, right in pairwise(question.spans):
        if left.kind == right.kind == "quantity" and question.folded[left.end : right.start].strip() == "=":
            yield left.start, right.end


def _is_a_label(span: Span, question: Question) -> bool:
    """The number of 一辆, 第2次, 精确到0.1, 301路, ② or (2)."""
    before, written, after = (
        question.folded[: span.start],
        question.folded[span.start : span.end],
        question.folded[span.end :],
    )
    is_one = Reading(Fraction(1)) in span.readings
    if is_one and written.lower().startswith(tuple(words("formulas", "articles"))):
        return True
    if before.rstrip().endswith(tuple(words("formulas", "before_labels"))):
        return True
    return span.kind == "number" and (
        after.startswith(tuple(words("formulas", "after_labels")))
        or (len(written) == 1 and before.endswith("(") and after.startswith(")"))
        or (question.text[span.start].isdigit() and not question.text[span.start].isdecimal())
    )
