"""The lines that might answer a question, each measured against it. weights.json says what each measure is worth."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from brain import Hit, Question
from brain.columns.fact.lines import Line, Page, cue, page_of
from brain.columns.fact.spans import spans
from brain.columns.fact.wordwise import Wordwise, with_synonyms
from brain.language.gist import gist
from brain.language.measured import measured
from brain.language.query import CLASS_WORD, Query, beginning, comparable

Array = NDArray[np.float64]
ECHO = 10  # a line that adds this many terms to the question's is half an echo of it
BRIEF = 4  # words
WORD = {"zh": 2, "en": 1}  # units
NEAR = {"zh": 4.0, "en": 2.0}  # how many units from the asking word still count as beside it


class Sheet:
    """A row for each line. `held` says how fully it says each unit of the question, with its headings' help."""

    def __init__(
        self,
        question: Question,
        query: Query,
        hits: Sequence[Hit],
        quotable: Sequence[Sequence[bool]],
        rarity: Mapping[str, float],
    ) -> None:
        self.question, self.query, self.hits, self._rarity = question, query, hits, rarity
        self.pages: list[Page] = [page_of(hit.gene) for hit in hits]
        rows = [
            (at, line)
            for at, page in enumerate(self.pages)
            for line, allowed in zip(page.lines, quotable[at], strict=True)
            if allowed
        ]
        self.passage = np.array([at for at, _ in rows])  # each row's place in `hits`
        self.lines: list[Line] = [line for _, line in rows]
        self._firsts = np.flatnonzero(np.diff(self.passage, prepend=-1))
        self._weights, self._pair_weights = self._weigh()

        frames = [page.heading_terms for page in self.pages] + [page.lead_terms for page in self.pages]
        loose, firm, pairs = self._match([*(line.terms for line in self.lines), *frames])
        self._own = (loose + firm)[: len(rows)] / 2
        self._frame = self._framing((loose + firm) / 2)
        self.held: Array = np.maximum(self._own, self._frame)
        self._texts = [*(line.terms for line in self.lines), *frames]
        self._firm, self._pairs = (np.maximum(both[: len(rows)], self._framing(both)) for both in (firm, pairs))

    def share(self, held: Array) -> Array:
        return _share(held, self._weights)

    @cached_property
    def in_passage(self) -> Array:
        return self._by_passage(np.maximum, self.held)

    @cached_property
    def measures(self) -> dict[str, Array]:
        return self._of_match() | self._of_neighbours() | self._of_form() | self._of_gaps() | self._of_words()

    @cached_property
    def wordwise(self) -> Wordwise:
        return Wordwise([with_synonyms(word, self.query) for word in gist(self.question.folded)], self._rarity)

    @cached_property
    def _said(self) -> Array:
        return self.wordwise.saying(self._texts)

    @cached_property
    def said(self) -> Array:
        """As `held`, but for each word."""
        return np.maximum(self._said[: len(self.lines)], self._framing(self._said))

    def _of_words(self) -> dict[str, Array]:
        own, follows = self._said[: len(self.lines)], np.diff(self.passage, prepend=-1) == 0
        before = np.roll(own, 1, axis=0) * follows[:, None]
        passage = self._by_passage(np.maximum, self.said)
        matched = self.wordwise.of_match(own, self._framing(self._said), passage, before)
        return matched | self.wordwise.of_gaps(self.said, passage)

    def _of_match(self) -> dict[str, Array]:
        weights, slot = self._weights, self.query.slot
        distance = np.abs(np.arange(len(weights)) - slot + 0.5)
        rest = weights * (1 - self._frame)  # what the headings leave for the line to say
        telling = weights / np.sqrt(np.maximum(self._by_passage(np.add, self._own), 1))
        scores = np.array([hit.score for hit in self.hits])
        return {
            "line": self.share(self.held),
            "line_firm": self.share(self._firm),
            "line_pairs": _share(self._pairs, self._pair_weights),
            "line_alone": self.share(self._own),
            "line_rest": ((self._own * rest).sum(1) + 0.05) / (rest.sum(1) + 0.05),
            "rest_weight": np.log1p((self._own * rest).sum(1)),
            "line_telling": (self._own * telling).sum(1) / telling.sum(1),
            "line_weight": np.log1p(self._firm @ weights),
            "near_slot": _share(self.held, weights * np.exp(-distance / NEAR[self.question.language])),
            "before_slot": self.held[:, max(slot - 1, 0)],
            "after_slot": self.held[:, min(slot, len(weights) - 1)],
            "heading": self.share(self._frame),
            "passage": self.share(self.in_passage),
            "passage_pairs": _share(self._by_passage(np.maximum, self._pairs), self._pair_weights),
            "retrieved": scores[self.passage] / scores[self.passage].max(),
        }

    def _of_neighbours(self) -> dict[str, Array]:
        follows = np.diff(self.passage, prepend=-1) == 0
        before = np.roll(self._own, 1, axis=0) * follows[:, None]
        after = np.roll(self._own * follows[:, None], -1, axis=0)
        leans = _column(line.continues or bool(cue("refers_back").match(line.folded)) for line in self.lines)
        added = self.share(np.maximum(before - self.held, 0))
        return {
            "added_before": added,
            "leans_on_before": added * leans,
            "added_after": self.share(np.maximum(after - self.held, 0)),
            "said_before": self.share(before),
            "first": 1.0 - follows,
            "leans": leans,
        }

    def _of_form(self) -> dict[str, Array]:
        kind, asked = self.query.kind, self.question
        typed = _column(
            bool(kind and spans(kind, line.folded, self.pages[at].language, asked.folded))
            for at, line in zip(self.passage, self.lines, strict=True)
        )
        named = kind in ("person", "place")  # their patterns are the least certain
        why, echoed = asked.query_type == "why", comparable(asked.folded)
        reasons = _column(why and bool(cue("explains").search(line.folded)) for line in self.lines)
        steps = _column(asked.query_type == "how-to" and hit.gene.role == "procedure" for hit in self.hits)
        wanted = measured(asked.folded)
        gauged = _column(any(pattern.search(line.folded) for pattern in wanted) for line in self.lines)
        return {
            "has_unit": gauged,
            "lacks_unit": (1 - gauged) * bool(wanted),
            "is_row": _column(bool(self.pages[at].key) for at in self.passage),
            "is_item": _column(bool(line.item) for line in self.lines),
            "selects": np.full(len(self.lines), CLASS_WORD in self.query.weights, float),
            "wants_name": np.full(len(self.lines), named, float),
            "pooled": _column(hit.gene.pooled for hit in self.hits)[self.passage],
            "chinese": np.full(len(self.lines), asked.language == "zh", float),
            "yes_no": np.full(len(self.lines), asked.query_type == "yes/no", float),
            "how_to": np.full(len(self.lines), asked.query_type == "how-to", float),
            "rules": _column(
                asked.query_type == "yes/no" and bool(cue("rules").search(line.folded)) for line in self.lines
            ),
            "has_figure": typed * (not named),
            "lacks_figure": (1 - typed) * bool(kind and not named),
            "has_name": typed * named,
            "lacks_name": (1 - typed) * named,
            "defines": self._first_in_passage(_column(map(self._defines, self.lines, self.share(self._own)))),
            "explains": reasons,
            "lacks_reason": (1 - reasons) * (asked.query_type == "why"),
            "echoes": 1 / (1 + _column(len(line.terms - echoed) for line in self.lines) / ECHO),
            "instructs": steps[self.passage],
            "length": np.log(_column(len(line.terms) + 5 for line in self.lines)) - 4,
            "only_asks": _column(line.folded.endswith("?") for line in self.lines),
        }

    def _of_gaps(self) -> dict[str, Array]:
        """What the whole passage fails to say. A known subject with the asked fact absent shows here."""
        units, text = self.query.units, self.question.text
        lacking = 1 - self._by_passage(np.maximum, self._firm)
        missed = (1 - self.in_passage) * self._weights
        numbers = _column(unit.text[0].isdigit() for unit in units)
        proper = _column(unit.start > 0 and text[unit.start].isupper() for unit in units)
        weighty = np.array(self.query.weights) == 1
        absent, unsaid = (self.in_passage < 0.5) * weighty, (self.held < 0.5) * weighty
        # "Solid waste" asked of a line on liquid waste: a word is missing from before one that is there.
        joined = _column(0 <= after.start - unit.end <= 1 for unit, after in pairwise(units))
        last = np.flatnonzero(weighty)[-1] if weighty.any() else -1
        lost = absent.sum(1) / WORD[self.question.language]
        # A long question is often a retelling, with words of its own. In a brief one, every word is meant.
        brief = 1 / (1 + (weighty.sum() / WORD[self.question.language] / BRIEF) ** 2)
        unheard = _column(self._rarity[unit.text] == 1 for unit in units)
        return {
            "gap_brief": np.minimum(lost, 2) * brief,
            "gap_focus": absent[:, self.query.focus].max(1, initial=0).astype(float),
            "gap_focus_brief": absent[:, self.query.focus].max(1, initial=0) * brief,
            "gap_unheard": (absent * unheard).max(1),
            "line_brief": np.minimum(unsaid.sum(1) / WORD[self.question.language], 2) * brief,
            "brief": np.full(len(self.lines), brief),
            "gap_words": np.log1p(lost),
            "gap_modifier": (unsaid[:, :-1] * joined * self._firm[:, 1:]).max(1, initial=0),
            "gap_last": absent[:, last].astype(float),
            "line_words": np.log1p(unsaid.sum(1) / WORD[self.question.language]),
            "line_last": unsaid[:, last].astype(float),
            "line_worst": ((1 - self.held) * self._weights).max(1),
            "complete": 1.0 - unsaid.any(1),
            "gap_weight": np.log1p(lacking @ self._weights),
            "gap_worst": missed.max(1),
            "gap_number": (lacking * numbers).max(1),
            "gap_name": (lacking * proper).max(1),
            "line_gap": np.log1p((1 - self.held) @ self._weights),
            "question_weight": np.full(len(self.lines), math.log1p(self._weights.sum())),
        }

    def _defines(self, line: Line, share: float) -> bool:
        """Whether what the line defines is the whole subject of the question, and little more."""
        if share < 0.99 or self.query.kind or self.question.query_type in ("why", "how-to", "yes/no"):
            return False
        asked = {unit.text for unit in self.query.units}
        return any(asked <= name and len(name) <= 3 * len(asked) + 1 for name in line.defined)

    def _weigh(self) -> tuple[Array, Array]:
        """A character is as telling as the word that it belongs to, which is likely its commoner pair."""
        rarity = _column(self._rarity[unit.text] for unit in self.query.units)
        of_pairs = _column(self._rarity.get(pair, rarity[at : at + 2].mean()) for at, pair in self.query.pairs)
        of_word = np.full(len(rarity), np.inf)
        for (at, pair), weight in zip(self.query.pairs, of_pairs, strict=True):
            if pair in self._rarity:
                of_word[at : at + 2] = np.minimum(of_word[at : at + 2], weight)
        weights = np.where(np.isfinite(of_word), (rarity + of_word) / 2, rarity) * self.query.weights
        return weights + 1e-3, (of_pairs if self.query.pairs else weights) + 1e-3

    def _match(self, texts: Sequence[frozenset[str]]) -> tuple[Array, Array, Array]:
        """For each text, the units that it has in some form, those that it has as words, and the pairs."""
        units, listed = [unit.text for unit in self.query.units], [pair for _, pair in self.query.pairs]
        wanted = [*units, *map(beginning, units), *listed]
        found = np.array([[term in text for term in wanted] for text in texts], float)
        exact, loose, pairs = np.split(found, [len(units), 2 * len(units)], axis=1)
        # A Chinese character counts as a word only beside a neighbour that it has in the question.
        sides = np.zeros((len(listed), len(units)))
        for row, (at, pair) in enumerate(self.query.pairs):
            sides[row, at : at + 2] = pair in self._rarity
        firm = np.where(sides.any(0), np.minimum(pairs @ sides, 1), exact)
        for synonym in self.query.synonyms:
            if rows := [row for row, text in enumerate(texts) if synonym.terms <= text]:
                for matrix, labels in ((loose, units), (firm, units), (pairs, listed)):
                    replaced = _column(label in synonym.replaced for label in labels) * synonym.strength
                    matrix[rows] = np.maximum(matrix[rows], replaced)
        return loose, firm, pairs if listed else firm

    def _framing(self, matches: Array) -> Array:
        """From the rows of `_match` that follow the lines': what each line's headings and list lead say for it."""
        headings, leads = np.split(matches[len(self.lines) :], 2)
        led = _column(bool(line.item or self.pages[at].key) for at, line in zip(self.passage, self.lines, strict=True))
        return np.asarray(np.maximum(headings[self.passage], leads[self.passage] * led[:, None]))

    def _first_in_passage(self, marked: Array) -> Array:
        """Of "TCP is a protocol" and then "TCP is reliable", only the first defines it."""
        rows = np.flatnonzero(marked)
        firsts = rows[np.unique(self.passage[rows], return_index=True)[1]]
        return np.isin(np.arange(len(marked)), firsts).astype(float)

    def _by_passage(self, combine: np.ufunc, matrix: Array) -> Array:
        sizes = np.diff(self._firsts, append=len(self.lines))
        return np.repeat(combine.reduceat(matrix, self._firsts), sizes, axis=0)


def _column(values: Iterable[float]) -> Array:
    return np.fromiter(values, float)


def _share(held: Array, weights: Array) -> Array:
    return np.asarray(held @ weights / weights.sum())
