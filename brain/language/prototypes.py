"""TF-IDF similarity to a small set of labelled texts.

scikit-learn does the same, but takes over a second to import and half a millisecond a query.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence


class Prototypes:
    def __init__(self, examples: Iterable[tuple[Sequence[str], str]]) -> None:
        """`examples` are the terms of each text, with its label."""
        listed = list(examples)
        self._labels = [label for _, label in listed]
        self._counts = Counter(term for terms, _ in listed for term in set(terms))
        self._postings: dict[str, list[tuple[int, float]]] = defaultdict(list)
        for number, (terms, _) in enumerate(listed):
            for term, weight in self._vector(terms).items():
                self._postings[term].append((number, weight))

    def similarities(self, terms: Sequence[str]) -> dict[str, float]:
        """For each label, the cosine to its nearest text."""
        cosines: dict[int, float] = defaultdict(float)
        for term, weight in self._vector(terms).items():
            for number, other in self._postings.get(term, ()):
                cosines[number] += weight * other
        nearest: dict[str, float] = {}
        for number, cosine in cosines.items():
            label = self._labels[number]
            nearest[label] = max(nearest.get(label, 0.0), min(cosine, 1.0))
        return nearest

    def _vector(self, terms: Sequence[str]) -> dict[str, float]:
        # A term that no example has still adds to the length, so a question about something else is far from all.
        weights = {term: 1 + math.log((1 + len(self._labels)) / (1 + self._counts[term])) for term in terms}
        length = math.hypot(*weights.values())
        return {term: weight / length for term, weight in weights.items()}
