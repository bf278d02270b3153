"""Choosing the lines that answer, and judging the chance that they do."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from brain import Gene
from brain.columns.fact.closely import read_closely
from brain.columns.fact.lines import LONGEST_ANSWER, Line
from brain.columns.fact.network import Network, bundled_networks
from brain.columns.fact.sheet import Array, Sheet
from brain.columns.fact.weights import Linear, Mode, Part
from brain.core.odds import chance, odds

ENOUGH = 0.98  # the cross-encoder reads no more once the lines it has read hold this much of the chance
WORTH_QUOTING = 0.005  # the chance at which a second line is added
NEIGHBOUR = 3.0  # times its chance is what the next line is worth: it also gives context
LEANED_ON = 0.1  # is added for the line that an "it" refers to, or where a reason may follow
ABOUT_LIST = 0.8  # a question is about a whole list if its headings and lead say this much of what an item does
ELLIPSIS = " … "
MOST_CROSSED = 16  # lines embedded in another language, where keywords cannot choose among them
RIVAL = 4.0  # another line within this much of the cross-encoder's score is a reason for doubt

Rating = Callable[[int], float]  # a model's, of a row
Rated = Mapping[int, float]
NONE: Rated = {}


@dataclass(frozen=True)
class Choice:
    """The likeliest line of a sheet, with the line that is quoted beside it, if any."""

    sheet: Sheet
    mode: Mode
    chances: Array  # that each row is the one to quote, if any is
    row: int
    rows: Sequence[int]
    peers: Sequence[int]  # the rows of other passages that say the same, or the same of another value
    measures: Mapping[str, float]
    confidence: float
    scores: Mapping[int, float] = field(default_factory=dict)  # the cross-encoder's
    cosines: Mapping[int, float] = field(default_factory=dict)  # the embedder's
    by_cortex_weights: bool = False

    @property
    def gene(self) -> Gene:
        return self.gene_of(self.row)

    @property
    def line(self) -> Line:
        return self.sheet.lines[self.row]

    def gene_of(self, row: int) -> Gene:
        return self.sheet.hits[int(self.sheet.passage[row])].gene


@dataclass(frozen=True)
class Reader:
    weights: Mapping[Part, Linear]
    tie_margin: float = 0.0
    networks: Mapping[str, Network] = field(default_factory=bundled_networks)

    def by_keywords(self, sheet: Sheet) -> Choice:
        return self._choose(sheet, "lexical", _softmax(odds(self.weights["ranker"], sheet.measures)), {})

    def shortlist(self, lexical: Choice, most: int) -> list[int]:
        order = np.argsort(-lexical.chances, kind="stable")[:most]
        return [int(row) for row in order[: np.searchsorted(np.cumsum(lexical.chances[order]), ENOUGH) + 1]]

    def by_scores(self, lexical: Choice, scores: Rated, cosine: Rating) -> Choice:
        """Share out the shortlist's chance anew, with the cross-encoder's scores."""
        rows, chances = list(scores), lexical.chances.copy()
        chances[rows] = _softmax(odds(self.weights["reranker"], reranking(lexical, scores))) * chances[rows].sum()
        return self._choose(lexical.sheet, "models", chances, scores, cosine)

    def across_languages(self, sheet: Sheet, cosine: Rating, score: Rating, most: int) -> Choice:
        """No words are shared, so the embedder makes the shortlist."""
        cosines = {row: cosine(row) for row in range(min(len(sheet.lines), MOST_CROSSED))}
        scores = {row: score(row) for row in sorted(cosines, key=lambda row: -cosines[row])[:most]}
        chances = np.zeros(len(sheet.lines))
        chances[list(scores)] = _softmax(odds(self.weights["crossing"], crossing(sheet, cosines, scores)))
        return self._choose(sheet, "crossed", chances, scores, cosine, cosines)

    def _choose(
        self,
        sheet: Sheet,
        mode: Mode,
        chances: Array,
        scores: Rated,
        cosine: Rating | None = None,
        cosines: Rated = NONE,
    ) -> Choice:
        ranked = sorted(scores or range(len(chances)), key=lambda row: -chances[row])
        tied = [row for row in ranked if chances[row] >= chances[ranked[0]] * math.exp(-self.tie_margin)]
        senses = sheet.question.cortex_weights
        row = max(tied, key=lambda row: senses.get(sheet.hits[sheet.passage[row]].gene.domain or "", 0))
        rows, peers = _quoted(sheet, chances, row), _peers(sheet, row)
        # Neither a second copy of the answer nor a tie that the senses have settled is a reason for doubt.
        settled = [other for other in tied if senses and sheet.passage[other] != sheet.passage[row]]
        contest = chances * ~np.isin(sheet.passage, sheet.passage[[*peers, *settled]])
        measures = {name: float(values[row]) for name, values in sheet.measures.items()} | {
            "bias": 1.0,
            "quote": float(sheet.share(sheet.held[rows].max(0))),
            "quote_lacks_figure": float(sheet.measures["lacks_figure"][rows].min()),
            "brief_defines": float(sheet.measures["defines"][row] * sheet.measures["brief"][row]),
            "brief_lacks_name": float(sheet.measures["lacks_name"][rows].min() * sheet.measures["brief"][row]),
            "brief_lacks_figure": float(sheet.measures["lacks_figure"][rows].min() * sheet.measures["brief"][row]),
            "quote_lacks_reason": float(sheet.measures["lacks_reason"][rows].min()),
            "quote_echoes": float(sheet.measures["echoes"][rows].min()),
            "quote_doubt": -math.log(1.02 - contest[rows].sum() / contest.sum()),
            "quote_chance": math.log(contest[rows].sum() / contest.sum()),
            "passage_chance": math.log(contest[sheet.passage == sheet.passage[row]].sum() / contest.sum()),
        }
        measures |= read_closely(sheet, row, rows)
        if sheet.lines[row].item and not sheet.query.kind and measures["heading"] >= ABOUT_LIST * measures["line"]:
            # The list is quoted whole, so its items are no rivals, whichever genes they are in.
            sections = [(hit.gene.document, hit.gene.headings) for hit in sheet.hits]
            same = np.array([section == sections[sheet.passage[row]] for section in sections])[sheet.passage]
            measures["quote_chance"] = measures["passage_chance"] = math.log(contest[same].sum() / contest.sum())
        if scores:
            rivals = [score for other, score in scores.items() if other not in (*rows, *peers)]
            measures |= {
                "cross_encoder": scores[row] / 5,
                "cross_encoder_doubt": min(scores[row], 0) / 5,
                "cross_encoder_quote": max(scores.get(one, -99) for one in rows) / 5,
                "cross_encoder_rival": max(0, max(rivals, default=-99) - scores[row] + RIVAL) / 5,
            }
        if cosine:
            measures["cosine"] = 5 * (cosine(row) - 0.5)
        if network := self.networks.get(mode):
            measures["network"] = network.odds(measures)
        confidence = chance(odds(self.weights[mode], measures))
        return Choice(sheet, mode, chances, row, rows, peers, measures, confidence, scores, cosines, row != ranked[0])


def reranking(lexical: Choice, scores: Mapping[int, float]) -> dict[str, Array]:
    """What the second ranker knows of each shortlisted line."""
    rows, measures = list(scores), lexical.sheet.measures
    kept = {name: measures[name][rows] for name in ("retrieved", "lacks_figure", "defines", "length")}
    return kept | {"keywords": np.log(lexical.chances[rows]), "cross_encoder": np.array([*scores.values()])}


def crossing(sheet: Sheet, cosines: Rated, scores: Rated) -> dict[str, Array]:
    """The same, across languages."""
    rows = list(scores)
    kept = {name: sheet.measures[name][rows] for name in ("retrieved", "lacks_figure", "line")}
    return kept | {
        "cosine": 5 * np.array([cosines[row] for row in rows]),
        "cross_encoder": np.array([*scores.values()]),
    }


def _quoted(sheet: Sheet, chances: Array, row: int) -> list[int]:
    """The line, and the likeliest other of its passage that there is room for."""
    if sheet.measures["defines"][row] and sheet.question.query_type == "definition":
        return [row]
    line = sheet.lines[row]
    room = LONGEST_ANSWER[sheet.question.language] - (line.end - line.start) - len(ELLIPSIS)
    others = [
        int(other)
        for other in np.flatnonzero(sheet.passage == sheet.passage[row])
        if other != row and sheet.lines[other].end - sheet.lines[other].start <= room
    ]
    worth = chances * np.where(np.abs(np.arange(len(chances)) - row) == 1, NEIGHBOUR, 1)
    worth[row - 1] += LEANED_ON * sheet.measures["leans"][row]
    worth[(row + 1) % len(worth)] += LEANED_ON * sheet.measures["lacks_reason"][row]
    second = max(others, key=lambda other: worth[other], default=None)
    return sorted([row, second]) if second is not None and worth[second] >= WORTH_QUOTING else [row]


def _peers(sheet: Sheet, row: int) -> list[int]:
    """Lines elsewhere that say all of the question that this one says, and have its wording or its kind of figure."""
    measures, terms = sheet.measures, sheet.lines[row].terms
    matched = measures["line"][row]
    as_good = sheet.share(np.minimum(sheet.held, sheet.held[row])) >= 0.9 * matched
    return [
        int(other)
        for other in np.flatnonzero(as_good & (sheet.passage != sheet.passage[row]))
        if likeness(terms, sheet.lines[other].terms) >= 0.5
        or (matched >= 0.8 and measures["has_figure"][row] and measures["has_figure"][other])
    ]


def likeness(one: frozenset[str], other: frozenset[str]) -> float:
    return len(one & other) / max(len(one | other), 1)


def _softmax(values: Array) -> Array:
    raised: Array = np.exp(np.maximum(values - values.max(), -50))
    raised /= raised.sum()
    return raised
