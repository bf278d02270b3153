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
from brain.columns.fact.inquiry import Inquiry, in_sequel
from brain.columns.fact.quoting import quote
from brain.columns.fact.reader import Choice, Rating, Reader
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
    score: Rating | None = None  # the cross-encoder's
    cosine: Rating | None = None  # the embedder's
    crossed: bool = False  # the sheet is in the other language

    def choice(self, parts: Parts, *, models: bool) -> Choice | None:
        if not self.sheet:
            return None
        reader = Reader(parts)
        if self.crossed and self.cosine and self.score:
            return reader.across_languages(self.sheet, self.cosine, self.score, self._most)
        lexical = reader.by_keywords(self.sheet)
        unsure = lexical.confidence < self.inquiry.settings["rerank_below"]
        return self.reranked(reader, lexical) if models and unsure else lexical

    def reranked(self, reader: Reader, lexical: Choice) -> Choice:
        assert self.score and self.cosine
        return reader.by_scores(
            lexical, {row: self.score(row) for row in reader.shortlist(lexical, self._most)}, self.cosine
        )

    @property
    def _most(self) -> int:
        return int(self.inquiry.settings["rerank_sentences"])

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
        question = brain_perceive(asked, context)
        inquiry = Inquiry((case.before and in_sequel(question, case.before[-1])) or question, context)
        yield sample(case, inquiry, next(inquiry.sheets(), None), models=bool(brain.knowledge.indexes.dense))


def sample(case: Case, inquiry: Inquiry, sheet: Sheet | None, *, models: bool) -> Sample:
    if not (sheet and models):
        return Sample(case, inquiry.question.language, inquiry, sheet)
    foreign = inquiry.foreign(sheet.hits) if inquiry.foreign(sheet.hits[:1]) else None
    score, cosine = (cache(partial(rating, foreign or sheet)) for rating in (inquiry.score, inquiry.cosine))
    return Sample(case, inquiry.question.language, inquiry, foreign or sheet, score, cosine, bool(foreign))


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


def _fit(table: Array, loss: Loss, signs: Signs, prior: Linear, pull: float) -> Linear:
    weights = fitted(table, loss, pull, np.array([prior.get(name, 0.0) for name in signs]), [*signs.values()])
    return {name: rounded for name, weight in zip(signs, weights, strict=True) if (rounded := round(float(weight), 3))}
