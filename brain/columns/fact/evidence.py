"""Finding the sentence of a passage that answers a question, and judging how likely it is to."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass

from brain import Gene, Hit, Question
from brain.language.folding import fold
from brain.language.query import content_terms, content_words
from brain.language.sentences import sentences
from brain.language.terms import terms

LONGEST_ANSWER = {"zh": 160, "en": 400}


@dataclass(frozen=True)
class Evidence:
    gene: Gene
    quote: str
    confidence: float
    gaps: list[str]  # the question's words that the passage lacks


def weigh(
    question: Question, hits: Sequence[Hit], rarity: Callable[[Collection[str]], Mapping[str, float]]
) -> list[Evidence]:
    """The best quote from each passage, likeliest first."""
    weights = rarity(content_terms(question))
    found = [_best_quote(question, hit.gene, weights, hit.score / hits[0].score) for hit in hits if weights]
    return sorted(found, key=lambda evidence: -evidence.confidence)


def _best_quote(question: Question, gene: Gene, weights: Mapping[str, float], rank: float) -> Evidence:
    def share(held: Collection[str]) -> float:
        return sum(weight for term, weight in weights.items() if term in held) / sum(weights.values())

    folded, bounds = fold(gene.text), sentences(gene.text)
    heading = set(terms(fold("\n".join([gene.title, *gene.headings]))))
    said = [set(terms(folded[start:end])) | heading for start, end in bounds]
    best = max(range(len(bounds)), key=lambda at: share(said[at]))
    start, end = bounds[best]
    limit = LONGEST_ANSWER[question.language]
    if best + 1 < len(bounds) and bounds[best + 1][1] - start <= limit:
        end = bounds[best + 1][1]

    passage = set().union(*said)
    odds = 7 * share(passage) + 4 * share(said[best]) + 4 * rank - 10.2
    gaps = [question.text[w.start : w.end] for w in content_words(question) if not passage.issuperset(terms(w.text))]
    return Evidence(gene, gene.text[start:end][:limit], 1 / (1 + math.exp(-odds)), gaps)
