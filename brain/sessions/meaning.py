"""d₁ by embeddings: a word of the goal is also covered by one in the evidence that means nearly the same."""

from collections.abc import Iterable
from contextlib import suppress

from brain.core.context import Context
from brain.core.errors import FileError
from brain.core.question import Token
from brain.language.tokens import segment
from brain.reasoning.evidence import Chain
from brain.reasoning.goal import FIRM, Goal

MOST_WORDS = 120  # on either side, since each takes some milliseconds to embed


def d1_by_meaning(text: str, chain: Chain, context: Context) -> tuple[float, list[str]] | None:
    """With what is still uncovered; None without models. It only measures: no chain is completed by a likeness."""
    if dense := context.assembly.knowledge.indexes.dense:
        with suppress(FileError):  # a model that fails to load is reported by retrieval
            goal, cover, least = Goal(text, context), list(chain.cover), context.config.loop.same_meaning
            wanted = {
                at: _word_at(goal.needs[at].start, goal.question.words) for at in goal.essential if cover[at] < FIRM
            }
            said = (
                _plain(word.text for step in chain.steps for word in segment(step.statement.folded)) if wanted else []
            )
            vectors = [dense.embedder.query(word) for word in said]
            for word in _plain(wanted.values()) if vectors else ():
                vector = dense.embedder.query(word)
                if (likeness := min(1.0, max(float(vector @ other) for other in vectors))) >= least:
                    cover = [max(held, likeness) if wanted.get(at) == word else held for at, held in enumerate(cover)]
            return round(1 - goal.share(tuple(cover)), 4), goal.missing(tuple(cover))
    return None


def _word_at(place: int, words: Iterable[Token]) -> str:
    return next((word.text for word in words if word.start <= place < word.end), "")


def _plain(words: Iterable[str]) -> list[str]:
    """No numbers or codes, which embed alike whatever they are."""
    return [word for word in dict.fromkeys(words) if word.isalpha()][:MOST_WORDS]
