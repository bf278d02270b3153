"""A slot tagger, learnt from taught calls: a semi-Markov CRF (Sarawagi and Cohen, 2004) without transitions.

It scores whole stretches, and so can use that one is a country or was a value before, which few examples cannot teach.
"""

import math
from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, sparse

from brain.learning.calls.examples import Example, Sentence, Slot
from brain.learning.calls.spans import ECHOES, LONGEST, OF_ANY_VALUE, OUTSIDE, Precedents, looks_of, spans_of

STEPS = 45
SHRINK, SHRINK_SHARED, SHRINK_ECHOES = 0.3, 0.15, 1.0
BEAM = 30
NEVER = -1e4
Array = NDArray[Any]


class Tagging(NamedTuple):
    slots: tuple[Slot, ...]
    score: float


class Tagger:
    def __init__(self, examples: Sequence[Example]) -> None:
        self._precedents = Precedents(examples)
        self._labels = [OUTSIDE, *sorted({slot.name for one in examples for slot in one.slots})]
        self._label = {label: at for at, label in enumerate(self._labels)}
        self._taken: dict[str, set[str]] = {}
        for one in examples:
            self._taken.setdefault(one.name, {OUTSIDE}).update(slot.name for slot in one.slots)
        usable = [one for one in examples if one.units and all(slot.last - slot.first <= LONGEST for slot in one.slots)]
        # Only a feature of some true stretch gets a weight for each label; the rest would be most of the work.
        self._features = {name: at for at, name in enumerate(OF_ANY_VALUE)}
        for one in usable:
            true = {slot[:2] for slot in _segments(one)}
            for span, names in zip(spans_of(one), self._names(one, one.name), strict=True):
                for name in sorted(name for name in names if span in true or name.startswith("cuts")):
                    self._features.setdefault(name, len(self._features))
        prior = np.zeros((len(self._features), len(self._labels) + 1))
        prior[[self._features[name] for name in OF_ANY_VALUE], -1] = [*OF_ANY_VALUE.values()]
        self._weights = self._prior = np.append(prior, [*ECHOES.values()])
        if usable:
            self._fit(usable)

    def tag(self, sentence: Sentence, tool: str, numeric: Collection[str], offered: Collection[str]) -> list[Tagging]:
        """The best ways to tag a request for a tool, in which no argument is said twice."""
        scores = self._scores(self._weights, *self._table([(sentence, tool)]))
        beams: list[list[Tagging]] = [[Tagging((), 0.0)], *([] for _ in sentence.units)]
        for (first, last), row in zip(spans_of(sentence), scores, strict=True):
            if last == first + 1:  # all that end at `first` are in by now
                beams[first] = sorted(beams[first], key=lambda tagging: -tagging.score)[:BEAM]
                beams[last] += [Tagging(slots, score + row[0]) for slots, score in beams[first]]
            for at in np.argsort(-row)[:4]:
                name = self._labels[at]
                if (
                    name in offered
                    and row[at] > NEVER / 2
                    and (name not in numeric or sentence.number(first, last) is not None)
                ):
                    free = (one for one in beams[first] if all(slot.name != name for slot in one.slots))
                    beams[last] += [
                        Tagging((*slots, Slot(first, last, name)), score + row[at]) for slots, score in free
                    ]
        return sorted(beams[-1], key=lambda tagging: -tagging.score)[:BEAM]

    def _names(self, sentence: Sentence, tool: str) -> Iterator[list[str]]:
        looks, plain = looks_of(sentence), ["«", *self._precedents.plainness(sentence), "»"]
        for (first, last), features in zip(spans_of(sentence), looks.features, strict=True):
            inside = plain[first + 1 : last + 1]
            yield [
                *features,
                *(f"a {kind} word" for kind in inside),
                f"from {plain[first]} to {inside[0]}",
                f"from {inside[-1]} on to {plain[last + 1]}",
                f"for {tool}",
                f"for {tool}, before {looks.words[first + 1]}",
            ]

    def _table(self, sentences: Sequence[tuple[Sentence, str]]) -> tuple[Any, Any, Array]:
        """For all their stretches: the features, the echoes of each label, and NEVER for a label that is ruled out.

        They are sorted because a sum of floats depends on its order, and that of a set differs between processes.
        """
        width, echo_at = len(self._labels), {echo: at for at, echo in enumerate(ECHOES)}
        columns: list[int] = []
        ends, cells, barred = [0], list[tuple[int, int, float]](), []
        for sentence, tool in sentences:
            base = len(ends) - 1
            for names in self._names(sentence, tool):
                columns += sorted(self._features[name] for name in names if name in self._features)
                ends.append(len(columns))
            for number, label, echo, strength in self._precedents.echoes(sentence):
                if label in self._taken[tool]:
                    cells.append(((base + number) * width + self._label[label], echo_at[echo], strength))
            bars = np.tile(
                [NEVER * (label not in self._taken[tool]) for label in self._labels], (len(ends) - 1 - base, 1)
            )
            bars[[last > first + 1 for first, last in spans_of(sentence)], 0] = NEVER
            barred.append(bars)
        count = len(ends) - 1
        features = sparse.csr_matrix((np.ones(len(columns), np.float32), columns, ends), (count, len(self._features)))
        rows, kinds, strengths = zip(*sorted(cells), strict=True) if cells else ((), (), ())
        echoes = sparse.coo_matrix((np.array(strengths, np.float32), (rows, kinds)), (count * width, len(ECHOES)))
        return features, echoes, np.concatenate(barred).astype(np.float32)

    def _scores(self, weights: Array, features: Any, echoes: Any, barred: Array) -> Array:
        table = weights[: -len(ECHOES)].reshape(len(self._features), len(self._labels) + 1).astype(np.float32)
        own = table[:, :-1]
        own[:, 1:] += table[:, -1:]  # the last column is shared by every label but OUTSIDE
        return np.asarray(
            features @ own + (echoes @ weights[-len(ECHOES) :].astype(np.float32)).reshape(barred.shape) + barred
        )

    def _fit(self, examples: Sequence[Example]) -> None:
        features, echoes, barred = table = self._table([(one, one.name) for one in examples])
        where = np.array(
            [(at, first, last - first - 1) for at, one in enumerate(examples) for first, last in spans_of(one)]
        ).T
        row_of = {tuple(place): row for row, place in enumerate(where.T.tolist())}
        true = np.zeros_like(barred)
        for at, one in enumerate(examples):
            for first, last, name in _segments(one):
                true[row_of[at, first, last - first - 1], self._label[name]] = 1
        lengths = np.array([len(one.units) for one in examples])
        each = [SHRINK] * len(self._labels) + [SHRINK_SHARED]
        shrink = np.append(np.tile(each, len(self._features)), [SHRINK_ECHOES] * len(ECHOES))

        def loss(weights: Array) -> tuple[float, Array]:
            scores = self._scores(weights, *table)
            top = scores.max(axis=1, keepdims=True)
            odds = np.exp(np.maximum(scores - top, -60))
            total = odds.sum(axis=1)
            log_sum, chances = _marginals(np.log(total) + top[:, 0], where, lengths)
            excess = odds * (chances / total).astype(np.float32)[:, None] - true
            by_label = features.T @ excess
            slope = np.append(np.column_stack([by_label, by_label[:, 1:].sum(axis=1)]), echoes.T @ excess.ravel())
            away = weights - self._prior
            return log_sum - float((scores * true).sum()) + float(shrink * away @ away) / 2, slope + shrink * away

        options = {"maxiter": STEPS, "maxcor": 5}
        self._weights = optimize.minimize(loss, self._prior, jac=True, method="L-BFGS-B", options=options).x


def chance_of(tagging: Tagging, rivals: Sequence[Tagging]) -> float:
    top = max(rival.score for rival in rivals)
    return math.exp(tagging.score - top) / sum(math.exp(rival.score - top) for rival in rivals)


def _segments(one: Example) -> list[Slot]:
    inside = {at for slot in one.slots for at in range(slot.first, slot.last)}
    return [*one.slots, *(Slot(at, at + 1, OUTSIDE) for at in range(len(one.units)) if at not in inside)]


def _marginals(scores: Array, where: Array, lengths: Array) -> tuple[float, Array]:
    """Forward and backward, for all sentences at once: the summed log partition, and each stretch's probability."""
    count, longest = len(lengths), int(lengths.max())
    grid = np.full((count, longest, LONGEST), -np.inf)
    grid[tuple(where)] = scores
    forward, backward = np.full((2, count, longest + LONGEST + 1), -np.inf)
    forward[:, 0] = backward[np.arange(count), lengths] = 0
    for at in range(longest):
        ahead = slice(at + 1, at + 1 + LONGEST)
        forward[:, ahead] = np.logaddexp(forward[:, ahead], forward[:, at, None] + grid[:, at])
    for at in reversed(range(longest)):
        onward = np.logaddexp.reduce(grid[:, at] + backward[:, at + 1 : at + 1 + LONGEST], axis=1)
        backward[:, at] = np.logaddexp(backward[:, at], onward)
    sentence, first, more = where
    chances = np.exp(forward[sentence, first] + scores + backward[sentence, first + more + 1] - backward[sentence, 0])
    return float(backward[:, 0].sum()), chances
