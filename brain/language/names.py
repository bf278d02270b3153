"""The parts of a question for which something very like them will not do: TH01 is not TH02, nor 最高 最低."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from brain.core.question import Question
from brain.language.folding import fold, is_han
from brain.language.lexicon import words

_CODE = re.compile(r"[A-Za-z0-9]+(?:[-_][A-Za-z0-9]+|\.[0-9]+)*(?:\+\+|#)?")
_PART = re.compile(r"[A-Za-z]+|[0-9]+|\+\+|#")
_ORDINARY = re.compile(r"[0-9.]+[-_]?[A-Za-z]+(?:-[A-Za-z]+)*|[a-z]{3,}-[0-9].*|[A-Za-z_-]+|[0-9._-]+#?")  # 24-hour
_JOINT = "[-_/. ]?"
_NEVER = re.compile("(?!)")


class Name(NamedTuple):
    """Its patterns are for folded text. One that is not `required` only rules out text about a rival."""

    text: str
    pattern: re.Pattern[str]
    rival: re.Pattern[str]
    required: bool

    def stranger(self, folded: str) -> bool:
        """Whether the text has a rival, or another code of the same build: PT01 for TH01."""
        rest = self.pattern.sub(" ", folded)
        return bool(self.rival.search(rest)) or _build(self.text) in map(_build, _CODE.findall(rest))


def names(question: Question, own_terms: Sequence[str]) -> Iterator[Name]:
    yield from _codes(question)
    yield from _labels(question.folded)
    for pattern, rival in _contrasts():
        if (found := pattern.search(question.folded)) and not rival.search(question.folded):
            yield Name(found[0], pattern, rival, required=False)
    for term in own_terms:
        if (pattern := _any_of([fold(term)])).search(question.folded):
            yield Name(term, pattern, _NEVER, required=True)


def _codes(question: Question) -> Iterator[Name]:
    for code in _CODE.finditer(question.folded):
        measured = any(span.start <= code.start() and code.end() <= span.end for span in question.spans)
        if not measured and not _ORDINARY.fullmatch(code[0]):
            parts = _PART.findall(code[0])
            kin = ["[0-9]+" if part.isdigit() else part if part.isalpha() else r"(?:\+\+|#)" for part in parts]
            pattern, rival = _whole(_JOINT.join(map(re.escape, parts))), _whole(_JOINT.join(kin) + "[a-z]?")
            yield Name(code[0], pattern, rival, required=True)


def _build(code: str) -> str:
    return re.sub("[0-9]", "0", re.sub("[A-Za-z]", "a", code)) if re.search("[0-9]", code) else code


def _labels(folded: str) -> Iterator[Name]:
    """3号泵, B类, line 2: a number or letter that says which one."""
    digits = words("query", "digits")
    for template, pattern in _label_patterns():
        for found in pattern.finditer(folded):
            label = found["label"]
            spellings = next((pair for pair in digits.items() if label in pair), (label,))
            same, other = (
                _whole(template.format(label=f"(?:{choice})", noun=re.escape(found["noun"])))
                for choice in ("|".join(spellings), words("query", "label"))
            )
            yield Name(found[0], same, other, required=False)


@cache
def _label_patterns() -> list[tuple[str, re.Pattern[str]]]:
    label = f"(?P<label>{words('query', 'label')})"
    return [
        (template, _whole(template.format(label=label, noun=f"(?P<noun>{'|'.join(nouns)})")))
        for template, nouns in words("query", "labelled").items()
    ]


@cache
def _contrasts() -> list[tuple[re.Pattern[str], re.Pattern[str]]]:
    return [
        (_any_of(side), _any_of([word for other in sides if other is not side for word in other]))
        for sides in words("query", "contrasts")
        for side in sides
    ]


def _any_of(phrases: Sequence[str]) -> re.Pattern[str]:
    return re.compile("|".join(re.escape(p) if is_han(p) else _bounded(re.escape(p)) for p in phrases), re.IGNORECASE)


def _whole(pattern: str) -> re.Pattern[str]:
    return re.compile(_bounded(pattern), re.IGNORECASE)


def _bounded(pattern: str) -> str:
    return rf"(?<![a-z0-9]){pattern}(?![a-z0-9]|\+\+|\.[0-9])"
