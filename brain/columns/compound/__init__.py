"""The compound column, or CompositeSolver: takes apart a message that asks several things, and joins the answers."""

import re
from functools import cache

from pydantic import PositiveInt

from brain import Candidate, Column, Context, Question, hookimpl
from brain.core.yamlfile import Strict
from brain.language.lexicon import words

LONGEST = 500  # characters; splitting takes time with the square of the length, and `wants` has no timeout


class CompoundSettings(Strict):
    max_parts: PositiveInt


class Compound(Column):
    name = "compound"
    intent = "REASON"
    reflex = True  # or a column would answer one part, and leave the rest
    schema = CompoundSettings

    def wants(self, question: Question, context: Context) -> bool:
        if len(question.text) > LONGEST:
            return False
        if not _may_have_parts(question.folded) or len(context.askers) + 1 >= context.config.thinking.max_depth:
            return False
        from brain.columns.compound.splitting import parts_of

        return context.stage not in context.askers and 1 < len(parts_of(question)) <= context.settings["max_parts"]

    def answer(self, question: Question, context: Context) -> Candidate | None:
        from brain.columns.compound.solving import solve

        return solve(question, context)


def _may_have_parts(folded: str) -> bool:
    """Most questions ask nothing before their last clause, and are let go at once."""
    (opening, seam, rating), folded = _patterns(), folded.lower()
    first = opening.search(folded)
    return bool((first and seam.search(folded, first.start())) or rating.search(folded))


@cache
def _patterns() -> list[re.Pattern[str]]:
    def any_of(*lists: list[str]) -> str:
        return "|".join(re.escape(phrase.strip("«» ")) for phrases in lists for phrase in phrases)

    opening = any_of(words("compound", "asking")["asking"], words("compound", "connectors")["also"], ["?"])
    seam = r"[,;。?!].|\. |" + any_of(words("compound", "breaks"))
    return [re.compile(pattern.lower()) for pattern in (opening, seam, any_of(words("compound", "ratings")))]


@hookimpl
def brain_columns() -> list[Column]:
    return [Compound()]
