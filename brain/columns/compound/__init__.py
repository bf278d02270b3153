"""The compound column, or CompositeSolver: takes apart a message that asks several things, and joins the answers."""

import re
from functools import cache

from pydantic import PositiveInt

from brain import Candidate, Column, Context, Question, hookimpl
from brain.core.yamlfile import Strict
from brain.language.lexicon import words


class CompoundSettings(Strict):
    max_parts: PositiveInt


class Compound(Column):
    name = "compound"
    intent = "REASON"
    reflex = True  # or a column would answer one part, and leave the rest
    schema = CompoundSettings

    def wants(self, question: Question, context: Context) -> bool:
        if not _seams().search(question.folded) or len(context.askers) + 1 >= context.config.thinking.max_depth:
            return False
        from brain.columns.compound.splitting import parts_of

        return context.stage not in context.askers and 1 < len(parts_of(question)) <= context.settings["max_parts"]

    def answer(self, question: Question, context: Context) -> Candidate | None:
        from brain.columns.compound.solving import solve

        return solve(question, context)


@cache
def _seams() -> re.Pattern[str]:
    """Most questions have nowhere to be cut, and are let go at once."""
    listed = [*words("compound", "breaks"), *words("compound", "ratings")]
    return re.compile("|".join([r"[,;。?!].|\. ", *map(re.escape, listed)]))


@hookimpl
def brain_columns() -> list[Column]:
    return [Compound()]
