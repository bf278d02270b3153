"""The words in a sentence that are the answer: a date, a duration, a sum, a number, a person or a place."""

import re
from functools import cache

from brain.core.question import Language
from brain.knowledge.layout.markers import marker_of
from brain.language.folding import HAN, is_han
from brain.language.lexicon import lexicon, words
from brain.language.query import Query

Span = tuple[int, int]
_CLAUSE_END = re.compile(r"[,;。!?](?!\d)|\.\s")


def spans(kind: str, folded: str, language: Language, asked: str) -> list[Span]:
    """Everything of a kind in a text, but for what the question itself says."""
    start = len(item.text) if (item := marker_of(folded)) and item.kind in ("item", "division") else 0
    return [
        found.span()
        for found in _pattern(kind, language).finditer(folded, start)
        if not _repeats(found[0], asked) and not _inside_code(folded, found.start())
    ]


def answering(query: Query, folded: str, language: Language, asked: str) -> Span | None:
    """The span that stands nearest to the question's words. None if that does not single one out."""
    if not query.kind or not (found := spans(query.kind, folded, language, asked)):
        return None
    lower, said = folded.lower(), [asked[unit.start : unit.end].lower() for unit in query.units]
    counted = said[query.slot] if query.slot < len(said) else None

    def fit(span: Span) -> tuple[bool, int]:
        start = max((end.end() for end in _CLAUSE_END.finditer(lower, 0, span[0])), default=0)
        end = after.start() if (after := _CLAUSE_END.search(lower, span[1])) else len(lower)
        counts_it = query.kind == "number" and bool(counted) and str(counted) in lower[span[0] : span[1] + 12]
        return counts_it, sum(word in lower[start:end] for word in said)

    best = max(map(fit, found))
    fitting = [span for span in found if fit(span) == best]
    return fitting[0] if len(fitting) == 1 else None


def _repeats(span: str, asked: str) -> bool:
    """由当班组长 does not say who the 当班组长 is."""
    return span in asked or (len(span) > 2 and is_han(span) and span[1:] in asked)


def _inside_code(folded: str, at: int) -> bool:
    return bool(re.search("[A-Za-z][-_]?$", folded[max(0, at - 2) : at]))


@cache
def _pattern(kind: str, language: Language) -> re.Pattern[str]:
    listed = lexicon("facts", language)
    pattern = listed["spans"][kind].replace("{number}", listed["number"]).replace("{measure}", listed["measure"])
    return re.compile(pattern.replace("{han}", f"[{HAN}]"))


def comparable_value(span: str) -> str:
    """五天, 5 天 and 5天 are one value."""
    digits = {written: digit for digit, written in words("query", "digits").items()}
    bare = re.sub(r"[\s,个]", "", span.lower())
    return re.sub(r"[a-z]+|.", lambda part: digits.get(part[0], part[0]), bare)
