"""Fitting the fact column's weights to cases with known answers, and measuring them by cross-validation."""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from brain import Answer, Brain, Context, Question, Source
from brain.bench.cases import Case
from brain.bench.regression import Loss, conditional_logit, fitted, logistic
from brain.columns.fact.inquiry import Inquiry
from brain.columns.fact.quoting import quote
from brain.columns.fact.reader import Choice, Reader
from brain.columns.fact.sheet import Array, Sheet
from brain.columns.fact.weights import Linear, Part
from brain.core.question import Language
from brain.core.trace import Trace
from brain.stages.perception import brain_perceive

FOLDS = 5
Parts = dict[Part, Linear]
Signs = Mapping[str, int]  # the way in which each measure may count: 1, -1, or 0 for either


@dataclass(frozen=True)
class Sample:
    """A case, with the lines that retrieval finds for it. No weight has any part in that, so it is done once."""

    case: Case
    language: Language
    inquiry: Inquiry
    sheet: Sheet | None
    score: Callable[[int], float] | None  # the cross-encoder's, of a row
    cosine: Callable[[int], float] | None = None  # the embedder's, if the sheet is in the other language

    def choice(self, parts: Parts, *, models: bool) -> Choice | None:
        if not self.sheet:
            return None
        reader, settings = Reader(parts), self.inquiry.settings
        if self.cosine and self.score:
            return reader.across_languages(self.sheet, self.cosine, self.score, settings["rerank_sentences"])
        lexical = reader.by_keywords(self.sheet)
        if not (models and self.score) or lexical.confidence >= settings["rerank_below"]:
            return lexical
        rows = reader.shortlist(lexical, settings["rerank_sentences"])
        return reader.by_scores(lexical, {row: self.score(row) for row in rows})

    def is_right(self, choice: Choice) -> bool:
        text, source = quote(choice, self.inquiry.genes), Source(choice.gene.document, "", "")
        answer = Answer(answer=text, sources=[source], intent="FACT", confidence=1.0)
        return self.case.expect.accepts(answer, self.language)


class Outcome(NamedTuple):
    confidence: float
    right: bool
    answerable: bool


def samples(brain: Brain, cases: Iterable[Case]) -> Iterator[Sample]:
    settings = brain.assembly.lanes["fact"].settings
    for case in cases:
        asked = Question(case.q, datetime.now().astimezone(), case.table)
        context = Context(brain.assembly, asked, Trace(), time.monotonic() + 86_400, settings=settings)
        inquiry = Inquiry(brain_perceive(asked, context), context)
        sheet = next(inquiry.sheets(), None)
        if not (sheet and brain.knowledge.indexes.dense):
            yield Sample(case, inquiry.question.language, inquiry, sheet, None)
            continue
        foreign = inquiry.foreign(sheet.hits) if inquiry.foreign(sheet.hits[:1]) else None
        score, cosine = (cache(partial(rating, foreign or sheet)) for rating in (inquiry.score, inquiry.cosine))
        yield Sample(case, inquiry.question.language, inquiry, foreign or sheet, score, cosine if foreign else None)


def cross_validated(
    given: Sequence[Sample], fit: Callable[[list[Sample]], Mapping[Language, Parts]], *, models: bool
) -> list[Outcome]:
    """Each sample's outcome under weights that were fitted without it."""
    fits = [fit([one for at, one in enumerate(given) if at % FOLDS != fold]) for fold in range(FOLDS)]
    choices = [one.choice(fits[at % FOLDS][one.language], models=models) for at, one in enumerate(given)]
    return [
        Outcome(
            choice.confidence if choice else 0.0, bool(choice and one.is_right(choice)), not one.case.expect.abstain
        )
        for one, choice in zip(given, choices, strict=True)
    ]


def figures(outcomes: Sequence[Outcome], threshold: float) -> tuple[float, float]:
    """The share of answerable cases that are answered rightly, and the share of answers that are right."""
    given = [outcome.right for outcome in outcomes if outcome.confidence >= threshold]
    return sum(given) / max(sum(one.answerable for one in outcomes), 1), sum(given) / len(given) if given else 1.0


def fit_judge(judged: Sequence[tuple[Choice, bool]], signs: Signs, prior: Linear, pull: float) -> Linear:
    """Logistic regression, drawn towards `prior` so that a few cases cannot carry it far."""
    table = np.array([[choice.measures[name] for name in signs] for choice, _ in judged]).reshape(-1, len(signs))
    return _fit(table, logistic(np.array([right for _, right in judged], float)), signs, prior, pull)


def fit_ranker(
    contests: Sequence[tuple[Mapping[str, Array], Array]], signs: Signs, prior: Linear, pull: float
) -> Linear:
    """A conditional logit: in each contest, it raises the chance that the line chosen is one of the right ones."""
    contests = [(measures, right) for measures, right in contests if right.any()]
    table = np.vstack([np.column_stack([measures[name] for name in signs]) for measures, _ in contests])
    return _fit(table, conditional_logit([right for _, right in contests]), signs, prior, pull)


def signs_of(weights: Linear) -> Signs:
    """For a refit: what spoke for an answer may come to count for nothing, but not against it."""
    return {name: 0 if name == "bias" else int(np.sign(weight)) for name, weight in weights.items()}


def _fit(table: Array, loss: Loss, signs: Signs, prior: Linear, pull: float) -> Linear:
    weights = fitted(table, loss, pull, np.array([prior.get(name, 0.0) for name in signs]), [*signs.values()])
    return {name: rounded for name, weight in zip(signs, weights, strict=True) if (rounded := round(float(weight), 3))}
