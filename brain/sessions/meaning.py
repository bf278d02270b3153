"""d₁ by embeddings: a word of the goal is also covered by one in the evidence that means nearly the same."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from brain.core.context import Context
from brain.core.errors import FileError
from brain.core.question import Token
from brain.language.tokens import segment
from brain.reasoning.evidence import Chain
from brain.reasoning.goal import FIRM, Goal

if TYPE_CHECKING:
    from brain.knowledge.models.encoders import Embedder

MOST_WORDS = 120  # on either side, since each takes some milliseconds to embed


def d1_by_meaning(text: str, chain: Chain, context: Context) -> float | None:
    """None without models. It only measures: opposites embed alike too, so no chain is completed by a likeness."""
    if not (dense := context.assembly.knowledge.indexes.dense):
        return None
    goal, cover = Goal(text, context), list(chain.cover)
    lacking = {at: _word_at(goal.needs[at].start, goal.question.words) for at in goal.essential if cover[at] < FIRM}
    said = (word.text for step in chain.steps for word in segment(step.statement.folded))
    try:
        likeness = _nearest(_plain(lacking.values()), _plain(said), dense.embedder)
    except FileError:  # retrieval reports a model that fails to load
        return None
    for at, word in lacking.items():
        if word in likeness and likeness[word] >= context.config.loop.same_meaning:
            cover[at] = max(cover[at], min(1.0, likeness[word]))
    return round(1 - goal.share(tuple(cover)), 4)


def _nearest(wanted: Sequence[str], said: Sequence[str], embedder: "Embedder") -> dict[str, float]:
    """Each wanted word's greatest cosine with one that was said."""
    if not (wanted and said):
        return {}
    vectors = {word: embedder.query(word) for word in [*wanted, *said]}
    return {word: max(float(vectors[word] @ vectors[other]) for other in said) for word in wanted}


def _word_at(place: int, words: Iterable[Token]) -> str:
    return next((word.text for word in words if word.start <= place < word.end), "")


def _plain(words: Iterable[str]) -> list[str]:
    """No numbers or codes, which embed alike whatever they are."""
    return [word for word in dict.fromkeys(words) if word.isalpha()][:MOST_WORDS]
