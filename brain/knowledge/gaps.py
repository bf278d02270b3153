"""What is asked most and not known, from the traces that are kept."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from sqlalchemy import func, select

from brain.language.folding import fold
from brain.language.terms import terms
from brain.store.database import Store
from brain.store.tables import traces


@dataclass(frozen=True)
class Gap:
    asked: int
    missing: list[str]  # the words that nothing covered
    questions: list[str]  # the commonest wording first


def commonest_gaps(store: Store, limit: int) -> list[Gap]:
    """Questions that lack the same words are one gap. A question that has since been answered is none."""
    answer, question = traces.c.trace["answer"], traces.c.trace["request"]["question"]
    rows = select(question.as_string(), answer["status"].as_string(), answer["gaps"]).order_by(traces.c.id)
    rows = rows.where(func.coalesce(traces.c.trace["errand"]["way"].as_string(), "") != "round")  # which is no asking
    unknown: dict[frozenset[str], list[tuple[str, list[str]]]] = defaultdict(list)
    with store.snapshot() as connection:
        for text, status, missing in connection.execute(rows):
            if status == "answered":
                unknown.pop(_key(text), None)
            elif status == "unknown":
                unknown[_key(text)].append((text, missing))
    wordings: dict[frozenset[str], Counter[str]] = defaultdict(Counter)
    words: dict[frozenset[str], list[str]] = {}
    for askings in unknown.values():
        text, missing = askings[-1]
        words.setdefault(key := _key(" ".join(missing) or text), missing)
        wordings[key].update(text for text, _ in askings)
    gaps = [
        Gap(count.total(), words[key], [text for text, _ in count.most_common()]) for key, count in wordings.items()
    ]
    return sorted(gaps, key=lambda gap: -gap.asked)[:limit]


def _key(text: str) -> frozenset[str]:
    return frozenset(terms(fold(text)))
