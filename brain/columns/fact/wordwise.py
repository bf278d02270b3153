"""Measures by whole words. A missing noun is a missing subject, where a missing verb may only be put another way."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from brain.language.folding import is_han
from brain.language.gist import RELATED, Form, Sort, Word
from brain.language.query import BUNDLED_SYNONYM, Query, beginning

Array = NDArray[np.float64]
IN_PART = 0.6  # how fully a word is said by all its characters apart, or by its first letters
WEIGHTY = 0.25


class Wordwise:
    def __init__(self, words: Sequence[Word], rarity: Mapping[str, float]) -> None:
        self.words = words
        rare = np.array([max(rarity[term] for term in word.terms) for word in words])
        self.weights: Array = rare * [word.worth for word in words] + 1e-3
        self.asked: Array = self.weights * [not word.aside for word in words]
        self._unheard = rare == 1

    def saying(self, texts: Sequence[frozenset[str]]) -> Array:
        """How fully each text says each word."""
        return np.array([[_says(text, word) for word in self.words] for text in texts]).reshape(len(texts), -1)

    def share(self, held: Array) -> Array:
        return np.asarray(held @ self.weights / max(self.weights.sum(), 1e-3))

    def of_match(self, own: Array, frame: Array, passage: Array, before: Array) -> dict[str, Array]:
        """From what is said by each line, by its headings, by its whole passage, and by the line before it."""
        held, anywhere, weights = np.maximum(own, frame), passage.max(0), self.weights
        telling = weights / np.sqrt(np.maximum((own >= RELATED).sum(0), 1))
        return {
            "words": self.share(held),
            "words_own": self.share(own),
            "words_passage": self.share(passage),
            "words_before": self.share(np.maximum(before - held, 0)),
            "words_exact": self.share(np.floor(held)),
            "words_firm": self.share((held >= RELATED).astype(float)),
            "words_asked": held @ self.asked / max(self.asked.sum(), 1e-3),
            "words_of_possible": self.share(held) / max(float(self.share(anywhere)), 0.05),
            "words_elsewhere": self.share(anywhere - passage),
            "words_weight": np.log1p(held @ weights),
            "words_rest": np.log1p((own * (1 - frame)) @ weights),
            "words_telling": np.log1p(own @ telling),
            "words_count": np.log1p((held >= RELATED) @ (1.0 * (weights > WEIGHTY))),
            "words_all": np.full(len(own), np.log1p(weights.sum())),
        }

    def of_gaps(self, held: Array, passage: Array) -> dict[str, Array]:
        """`no_` is what the passage lacks, `line_no_` what the line lacks, and `with_` what it has."""
        asked, words = self.asked, self.words
        common = np.array([word.commonness for word in words])
        parts = {sort: asked * [word.sort == sort for word in words] for sort in get_args(Sort)}
        parts |= {"aside": self.weights - asked, "heard": asked * ~self._unheard, "rare": asked * (1 - common)}
        weighty = np.flatnonzero(asked > WEIGHTY)
        for name, places in (("first", weighty[:1]), ("last", weighty[-1:])):
            parts[name] = asked * np.isin(np.arange(len(words)), places)
        table = np.array([*parts.values()]).T
        lack, line_lack = (np.clip(1 - said / RELATED, 0, 1) for said in (passage, held))
        return {
            f"{prefix}_{name}": column
            for prefix, matrix in (("no", lack), ("line_no", line_lack), ("with", held))
            for name, column in zip(parts, np.log1p(matrix @ table).T, strict=True)
        } | {"no_worst": (lack * asked).max(1, initial=0), "line_no_worst": (line_lack * asked).max(1, initial=0)}


def with_synonyms(word: Word, query: Query) -> Word:
    """The user's own synonyms may stand for a word too."""
    own = [one for one in query.synonyms if one.strength > BUNDLED_SYNONYM and word.terms <= one.replaced]
    return (
        replace(word, others=[*word.others, *(Form(one.text, one.terms, one.strength) for one in own)]) if own else word
    )


def _says(text: frozenset[str], word: Word) -> float:
    if (share := len(word.terms & text) / len(word.terms)) == 1:
        return 1.0
    parts = word.text if is_han(word.text) else [beginning(word.text)]
    in_part = IN_PART * sum(part in text for part in parts) / len(parts)
    return max([share, in_part, *(form.strength for form in word.others if form.terms <= text)])
