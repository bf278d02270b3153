"""Finding the classes of cue words in a text, and weighing them. language/biases.yaml explains the weights."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import product
from typing import Any, NamedTuple

from brain.core.question import Language
from brain.language.lexicon import lexicon
from brain.language.tokens import Phrases, tokenize

Span = tuple[int, int]
Cues = Mapping[str, Sequence[Span]]  # where each class occurs
CLAUSE_ENDS = frozenset(",;.。?!\n")
MOST_KEPT = 12  # occurrences of one class


class Case(NamedTuple):
    """The points for a bias, and the stretch of text that earned them."""

    points: int
    start: int
    end: int


@lru_cache(maxsize=16)  # six checks look at the same text, for each candidate
def cues_in(folded: str, language: Language) -> Cues:
    tokens = tokenize(folded)
    found: dict[str, list[Span]] = defaultdict(list)
    for match in _phrases(language).every(tokens):
        for name in match.meanings:
            found[name].append((match.start, match.end))
    for token in tokens:
        in_a_name = folded[token.start - 1 : token.start].isupper()  # P2
        if token.text.isdigit() and not in_a_name and not _within_a_number(folded, token.start - 1):
            found["figure"].append((token.start, token.end))
        elif ends_a_clause(folded, token.start):
            found["clause_end"].append((token.start, token.end))
    return {name: spans[:MOST_KEPT] for name, spans in found.items()}


def ends_a_clause(folded: str, at: int) -> bool:
    return folded[at] in CLAUSE_ENDS and not _within_a_number(folded, at)


def _within_a_number(folded: str, at: int) -> bool:
    """Whether this is a decimal point or a thousands separator."""
    return at > 0 and folded[at] in ".," and folded[at - 1].isdigit() and folded[at + 1 : at + 2].isdigit()


def weigh(rule: Mapping[str, Any], cues: Cues, language: Language) -> Case | None:
    """The strongest case that cues close together make under a rule, if it is strong enough."""
    if cues.keys().isdisjoint(rule["grounds"]):
        return None
    weights = [
        (name, points)
        for name, listed in (rule["grounds"] | rule["signs"]).items()
        if name in cues
        for points in (listed if isinstance(listed, list) else [listed])
    ]
    favouring = [span for name, points in weights if points > 0 for span in cues[name]]
    against = sum(points for name, points in weights if points < 0 and _stands_alone(cues[name], favouring))
    weights = sorted((weight for weight in weights if weight[1] > 0), key=lambda weight: -weight[1])
    reach, cases = lexicon("biases", language)["reach"], []
    for first in {start for name, _ in weights for start, _ in cues[name]}:
        counted = list(_separate(weights, cues, first, first + reach))
        if any(name in rule["grounds"] for name, _ in counted):
            points, starts, ends = zip(*(case for _, case in counted), strict=True)
            start, end = min(starts), max(ends)
            argues = len(counted) > 2 and any(start < at < end for at, _ in cues.get("clause_end", ()))
            cases.append(Case(sum(points) + against + argues * lexicon("biases")["across_clauses"], start, end))
    return max((case for case in cases if case.points >= lexicon("biases")["enough"]), default=None)


def _stands_alone(spans: Sequence[Span], others: Sequence[Span]) -> bool:
    """Whether one of these begins outside all the others, as the 请师傅 of 不用请师傅 does not."""
    return any(not any(left < start < right for left, right in others) for start, _ in spans)


def _separate(weights: Sequence[tuple[str, int]], cues: Cues, first: int, last: int) -> Iterator[tuple[str, Case]]:
    """For each weight in turn, a cue between two places that shares no word with those before it."""
    taken: list[Span] = []
    for name, points in weights:
        for start, end in cues[name]:
            if first <= start and end <= last and all(end <= left or right <= start for left, right in taken):
                taken.append((start, end))
                yield name, Case(points, start, end)
                break


@cache
def _phrases(language: Language) -> Phrases[str]:
    return Phrases(
        (" ".join(words), name)
        for name, listed in lexicon("biases", language)["cues"].items()
        for cue in listed.split()
        for words in product(*(choices.split("/") for choices in cue.split("_")))
    )
