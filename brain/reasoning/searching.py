"""The search path: queries that a caller with a network can run, since we stay offline."""

from collections.abc import Sequence

from brain.core.context import Context
from brain.core.question import Question
from brain.language.query import query_of

MOST_SEARCHES = 4
LONGEST = 200  # characters; a longer question is nothing to type into a search box


def searches(question: Question, gaps: Sequence[str], context: Context) -> list[str]:
    """The question's keywords, then each thing that nothing covered, with any names that the question has."""
    if len(question.text) > LONGEST:
        return []
    query = query_of(question, context.config.knowledge)
    kept = {at for unit in query.units for at in range(unit.start, unit.end)}
    kept |= {
        at for name in query.names for found in name.pattern.finditer(question.folded) for at in range(*found.span())
    }
    keywords = "".join(letter if at in kept else " " for at, letter in enumerate(question.text)).split()
    names = [name.text for name in query.names if name.required]
    narrower = (" ".join(dict.fromkeys([*names, gap])) for gap in gaps if len(gap) > 1 and not gap[0].isdigit())
    return list(dict.fromkeys(filter(None, [" ".join(keywords), *narrower])))[:MOST_SEARCHES]
