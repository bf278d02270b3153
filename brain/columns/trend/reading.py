"""Which quantities a question says rise, fall or stay, and which one it asks about."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import zip_longest
from typing import Any

from brain import Question
from brain.columns.trend import changes
from brain.core.question import Language
from brain.language.lexicon import words
from brain.language.tokens import Match, Phrases, outermost
from brain.maths.vocabulary import Vocabulary, Word

SIGNS = {"up": 1, "down": -1, "same": 0}


@dataclass(frozen=True)
class Change:
    """`way` is a key of `changes` in trend.yaml. `factor` is the new value over the old, where that is said."""

    way: str
    factor: float | None = None
    denied: bool = False


@dataclass(frozen=True, eq=False)
class Mention:
    text: str
    word: Word
    change: Change


@dataclass(frozen=True)
class Reading:
    given: Sequence[Mention]
    asked: Mention
    setting: Sequence[Word]  # all the packs' words in the question, which switch formulas on and off
    set_aside: str


def readings(question: Question, vocabulary: Vocabulary) -> Iterator[Reading]:
    """温度升高 is first taken whole, as the name of a quantity, and then as a quantity and its change."""
    tokens = question.tokens
    known = list(vocabulary.phrases.every(tokens))
    said: list[Match[Any]] = [*changes().every(tokens)]
    rest: list[Match[Any]] = [*_symbols(question, vocabulary), *_small_words().every(tokens)]
    rest += [Match(span.start, span.end, [span.readings[0]]) for span in question.spans if span.readings]
    rest += [match for match in known if match.meanings[0].names]
    whole = _disjoint(_longest_first([*said, *rest]))
    parted = _disjoint([*_longest_first(said), *_longest_first(rest)])
    for pieces in [whole] if whole == parted else [whole, parted]:
        if reading := _read(pieces, known, question):
            yield reading


def _read(pieces: Sequence[Match[Any]], known: Sequence[Match[Word]], question: Question) -> Reading | None:
    """None unless every change has its quantity, and every quantity its change."""
    mentions: list[Mention] = []
    for clause in _clauses(pieces):
        said = _mentions(clause, question)
        if said is None:
            return None
        mentions += said
    asking = [one for one in mentions if one.change.way == "how"]
    is_asked = asking or question.query_type == "yes/no" or any("asks" in piece.meanings for piece in pieces)
    if len(mentions) < 2 or len(asking) > 1 or not is_asked or any("why" in piece.meanings for piece in pieces):
        return None
    leads = (
        question.language == "en"
        and any("if" in piece.meanings for piece in pieces[2:])
        and "asks" in pieces[0].meanings
    )
    asked = asking[0] if asking else mentions[0 if leads else -1]
    given = [one for one in mentions if one is not asked]
    if any(one.change.denied or one.change.way not in SIGNS for one in given):
        return None
    heeded = [*pieces, *(match for match in known if match.meanings[0].enables)]
    aside = [t for t in question.tokens if t.text.isalnum() and not any(m.start <= t.start < m.end for m in heeded)]
    joint = "" if question.language == "zh" else " "
    setting = [match.meanings[0] for match in outermost(known)]
    return Reading(given, asked, setting, joint.join(question.text[token.start : token.end] for token in aside))


@cache
def _small_words() -> Phrases[str]:
    return Phrases.of(words("trend", "words"))


def _symbols(question: Question, vocabulary: Vocabulary) -> Iterator[Match[Word]]:
    """U不变，R增大. In English, and in a written formula, letters are something else."""
    for token in question.tokens if question.language == "zh" and "=" not in question.folded else ():
        if word := vocabulary.symbols.get(question.folded[token.start : token.end]):
            yield Match(token.start, token.end, [Word(names=word.hints | word.names)])


def _longest_first(found: Sequence[Match[Any]]) -> list[Match[Any]]:
    """Of equals the first listed stays first: 变长 is a change before 长 is a length."""
    return sorted(found, key=lambda match: match.start - match.end)


def _disjoint(found: Sequence[Match[Any]]) -> list[Match[Any]]:
    kept: list[Match[Any]] = []
    for match in found:
        if not any(other.start < match.end and match.start < other.end for other in kept):
            kept.append(match)
    return sorted(kept, key=lambda match: match.start)


def _clauses(pieces: Sequence[Match[Any]]) -> list[list[Match[Any]]]:
    clauses: list[list[Match[Any]]] = [[]]
    for piece in pieces:
        if {"break", "if"} & {meaning for meaning in piece.meanings if isinstance(meaning, str)}:
            clauses.append([])
        else:
            clauses[-1].append(piece)
    return clauses


def _mentions(clause: Sequence[Match[Any]], question: Question) -> list[Mention] | None:
    """Quantities and changes come in runs, and the runs pair off in either order: "doubling the mass"."""
    runs: list[list[Match[Any]]] = []
    for piece in clause:
        if piece.meanings[0] in ("filler", "asks", "why"):
            continue
        if runs and isinstance(runs[-1][0].meanings[0], Word) == isinstance(piece.meanings[0], Word):
            runs[-1].append(piece)
        else:
            runs.append([piece])
    if len(runs) == 3 and not isinstance(runs[0][0].meanings[0], Word):  # "how does the current change"
        runs = [runs[1], runs[0] + runs[2]]
    if len(runs) % 2:
        return None
    mentions = []
    for pair in zip(runs[::2], runs[1::2], strict=True):
        quantities, said = pair if isinstance(pair[0][0].meanings[0], Word) else pair[::-1]
        if not (change := _change([piece.meanings[0] for piece in said], question.language)):
            return None
        for piece, following in zip_longest(quantities, quantities[1:]):
            # The 电阻 of 电阻两端的电压 only says whose it is.
            between = question.folded[piece.end : following.start].split() if following else []
            if not following or any(word.startswith(tuple(words("trend", "joining"))) for word in between):
                mentions.append(Mention(question.text[piece.start : piece.end], piece.meanings[0], change))
    return mentions


def _change(said: Sequence[Any], language: Language) -> Change | None:
    """What some words of change and a number say together: 增大, 到, 原来的, 2, 倍."""
    marks = [mark for mark in said if isinstance(mark, str)]
    factors = words("trend", "factors")
    figures = [one for one in said if not isinstance(one, str)]
    units = {figure.unit for figure in figures}
    numbers = [float(figure.number) / (100 if figure.unit == "percent" else 1) for figure in figures]
    if "over" in marks and len(numbers) == 2 and numbers[1]:
        numbers = [numbers[0] / numbers[1]]
    numbers += [factors[mark] for mark in marks if mark in factors]
    ways = {mark for mark in marks if mark in SIGNS}
    if marks == ["fixed_or_surely"]:  # 质量一定, but 一定变大
        return Change("same")
    if {"not", "fixed_or_surely"} <= {*marks}:
        return None
    if "how" in marks:
        return Change("how")
    if len(ways) > 1:
        return Change("how") if "or" in marks else None
    change = Change(next(iter(ways), "changes"), denied="not" in marks)
    if not numbers:
        if change.denied and change.way == "changes":
            return Change("same")
        return change if ways or "changes" in marks else None
    if len(numbers) > 1 or change.way == "same" or numbers[0] <= 0:
        return None
    [factor] = numbers
    is_a_fraction = "percent" in units or factor < 1
    if not (is_a_fraction or "fold" in units or "times" in marks or any(mark in factors for mark in marks)):
        return None
    if ways and "to" not in marks and "double" not in marks:
        if is_a_fraction or ("fold" in units and language == "zh"):  # 增加一倍 is twice as much
            factor = 1 + SIGNS[change.way] * factor
        elif change.way == "down":
            factor = 1 / factor
    way = "up" if factor > 1 else "down" if factor < 1 else "same"
    return replace(change, way=way, factor=factor) if factor > 0 and ways <= {way} else None
