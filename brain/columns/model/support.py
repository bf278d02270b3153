"""Finding what generated text says that its evidence does not: numbers and names."""

import re
from collections.abc import Iterator
from fractions import Fraction

from brain.core.question import Reading, Span
from brain.language.folding import fold, is_han
from brain.language.lexicon import words
from brain.language.proper import proper_kind
from brain.language.quantities import read_spans
from brain.language.sentences import sentences
from brain.language.terms import codes, stem, terms
from brain.language.tokens import segment

_CAPITALS = re.compile(r"\b[A-Z][A-Za-z]+(?: [A-Z][A-Za-z]+)*\b")
_ITEM_NUMBER = re.compile(r"^ *\d{1,2}[.、)](?!\d)", re.MULTILINE)


def unsupported(text: str, evidence: str) -> list[str]:
    folded, held = _ITEM_NUMBER.sub("", fold(text)), fold(evidence)
    known = {*terms(held), *codes(held)}
    names = [name for name in _names(folded) if not known.issuperset(terms(name))]
    strange_codes = [code.upper() for code in codes(folded) if code not in known and code[0].isalpha()]
    return list(dict.fromkeys([*new_numbers(folded, held), *names, *strange_codes]))


def new_numbers(folded: str, other: str) -> list[str]:
    """The amounts in one text that the other lacks. 5 kg is not held by 5 m, though it is by a bare 5."""
    held = {reading for span in _amounts(other) for reading in span.readings}
    numbers = {number for number, _ in held}
    return [
        folded[span.start : span.end]
        for span in _amounts(folded)
        if not any(
            (number, unit) in held or (number, "") in held or (not unit and number in numbers)
            for number, unit in span.readings
        )
    ]


def _amounts(folded: str) -> Iterator[Span]:
    for span in read_spans(folded):
        is_an_article = (
            span.readings[0] == Reading(Fraction(1)) and not folded[span.start].isdigit()
        )  # 一个, "one of them"
        if span.kind != "unit" and not is_an_article:
            yield span


def _names(folded: str) -> Iterator[str]:
    plain = {stem(word) for word in words("query", "empty")}
    for start, end in sentences(folded):
        sentence = folded[start:end].lstrip("\"'-*#( ")
        for found in _CAPITALS.finditer(sentence):
            first, _, rest = found[0].partition(" ")
            opens = not found.start() and first.istitle()  # any word has a capital there
            if name := rest if opens and (not rest or stem(first) in plain) else found[0]:
                yield name
    if any(map(is_han, folded)):
        yield from (word.text for word in segment(folded) if proper_kind(word.text))
