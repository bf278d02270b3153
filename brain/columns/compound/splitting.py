"""The parts of a message. It has several only if each of them asks something."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from brain import Question
from brain.language.folding import fold, language_of
from brain.language.lexicon import say
from brain.language.names import names
from brain.language.tokens import Match
from brain.reasoning.wording import MARKS, found, without
from brain.sessions.topics import phrases

_PAUSE = re.compile(r"\([^()]*\)|\"[^\"]*\"|《[^》]*》|「[^」]*」|((?:[;。?!]|,(?!\d)|\.(?= [A-Z]))+)")
LONGEST_WITH_RATING = 120


@dataclass(frozen=True)
class Part:
    text: str
    follows: bool = False  # it was brought in by "then"
    operation: str | None = None  # on the result so far; the text is then only the operand
    slot: tuple[int, int] | None = None  # where in the text that result belongs
    numbers: int = 0
    givens: str = ""  # what an earlier part told, which this one may need


def parts_of(question: Question) -> list[Part]:
    """None at all, if the message is better left whole."""
    parts: list[Part] = []
    opened, givens = 0, ""
    for start, end in _clauses(question.folded):
        if _in("not_asking", question.folded[start:end]) and not _asks_anew(question.folded, start, end):
            return _with_rating(question)
        opens_sentence = question.folded[:opened].rstrip()[-1:] not in (",", ";")
        if not (part := _part(question.text[opened:end], question.text[start:end], bool(parts), opens_sentence)):
            continue
        numbers = [span for span in question.spans if opened <= span.start < end and span.kind != "unit"]
        stands_apart = part.operation or len(numbers) > 1 or not _in("amounts", part.text)
        parts.append(replace(part, numbers=len(numbers), givens="" if stands_apart else givens))
        if start > opened or len(numbers) > 1:  # its story, or else its figures, may serve the next part too
            told = question.text[opened : max(start, numbers[-1].end if numbers else 0)]
            told = without(told, _in("connectors", told))
            givens = without(told, [verb for verb in _in("asking", told) if not verb.start])
        opened = end
    is_cut = len(parts) > 1 and not without(question.text[opened:], [])
    return parts if is_cut else _with_rating(question)


def _asks_anew(folded: str, start: int, end: int) -> bool:
    """After a question mark, "which is" opens a question and not a relative clause."""
    return bool(_in("asking", folded[start:end])) and folded[:start].rstrip()[-1:] in ("", "?")


def _clauses(folded: str) -> Iterator[tuple[int, int]]:
    cuts = {pause.end() for pause in _PAUSE.finditer(folded) if pause[1]}
    cuts |= {match.start for match in _in("breaks", folded)}
    start = 0
    for end in sorted({*cuts, len(folded)}):
        if without(folded[start:end], _in("connectors", folded[start:end])):
            yield start, end
            start = end


def _part(whole: str, last_clause: str, later: bool, opens_sentence: bool) -> Part | None:
    connectors = _in("connectors", whole)
    text, follows = without(whole, connectors), later and any("then" in match.meanings for match in connectors)
    rest = without(text, _in("results", text))
    if later and (operations := _in("operations", rest)) and (follows or rest != text):
        return Part(without(rest, operations), True, operations[0].meanings[0])
    clause = without(last_clause, _in("connectors", last_clause))
    computes = bool(connectors) and not later and any(map(str.isdigit, clause))  # 先12除以4，再……
    asking = _in("asking", clause)
    is_closed = fold(last_clause).rstrip().endswith("?") and bool(found("yes_or_no", fold(clause)))
    if not (asking or computes or (opens_sentence and is_closed)):
        return None
    if not (later or phrases(fold(text))):  # 在哪一年，……
        return None
    if verbs := _in("looking_up", text):
        what = without(text, verbs)
        text = what if _in("asking", what) else say(language_of(fold(text)), "compound.look_up", what=what)
    opening = [match for match in _in("results", text) if follows and not match.start]
    return Part(without(text, opening), follows)


def _with_rating(question: Question) -> list[Part]:
    """A problem that names a product and one of its ratings, but not the figure, is a look-up and a calculation."""
    ratings = _in("ratings", question.folded)
    if len(ratings) != 1 or len(question.text) > LONGEST_WITH_RATING:
        return []
    start, end, _ = ratings[0]
    products = [name for name in names(question, ()) if name.required]
    amounts = [span for span in question.spans if span.kind == "quantity"]
    if (
        len(products) != 1
        or not amounts
        or any(_states(question.folded[end : span.start]) for span in amounts if span.start >= end)
    ):
        return []
    asked = say(question.language, "compound.rating", name=products[0].text, rating=question.text[start:end])
    unnamed = products[0].pattern.sub(lambda name: " " * len(name[0]), question.folded)
    return [Part(asked), Part(unnamed.rstrip(MARKS), follows=True, slot=(start, end), numbers=len(amounts))]


def _states(between: str) -> bool:
    return not without(between, _in("stating", between))


def _in(name: str, text: str) -> list[Match[str]]:
    return found(name, fold(text).lstrip(MARKS).rjust(len(text)), "compound")
