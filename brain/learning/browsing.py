"""Lists of what is learned, for people to read."""

from dataclasses import asdict
from itertools import islice
from typing import TYPE_CHECKING, Any

from sqlalchemy import select

from brain.core.errors import InputError
from brain.language.folding import fold
from brain.learning.layers import ACTIVE, RECORDS, score
from brain.learning.records import Layer, Lesson
from brain.learning.tables import blocked, contradictions, lessons

if TYPE_CHECKING:
    from brain.learning.base import Learning


def list_lessons(
    learning: "Learning", layer: Layer | None, search: str, limit: int, offset: int
) -> list[dict[str, Any]]:
    """Newest first; without a layer, those in force. Each word of `search` must be in the question or the answer."""
    learning.flush()
    wanted = fold(search).lower().split()
    newest = RECORDS.where(lessons.c.layer == layer if layer else ACTIVE).order_by(lessons.c.id.desc())
    with learning.store.read() as connection, connection.execute(newest) as rows:
        found = (row for row in rows if all(word in fold(f"{row.question}\n{row.answer}").lower() for word in wanted))
        return [_shown(learning, Lesson.of(row)) for row in islice(found, offset, offset + limit)]


def one_lesson(learning: "Learning", number: int) -> dict[str, Any]:
    with learning.store.read() as connection:
        if (row := connection.execute(RECORDS.where(lessons.c.id == number)).first()) is None:
            raise InputError(f"no lesson {number}", "id", "not_found")
        return _shown(learning, Lesson.of(row))


def list_contradictions(learning: "Learning", limit: int, offset: int) -> list[dict[str, Any]]:
    """The open ones first. One of whose lessons has been forgotten is no longer open, and is left out."""
    live, is_open = select(lessons.c.id).where(ACTIVE), contradictions.c.state == "open"
    standing = ~is_open | (contradictions.c.first.in_(live) & contradictions.c.second.in_(live))
    pairs = select(contradictions).where(standing).order_by(is_open.desc(), contradictions.c.id.desc())
    with learning.store.read() as connection:
        rows = connection.execute(pairs.limit(limit).offset(offset)).all()
    return [
        row._asdict() | {"first": one_lesson(learning, row.first), "second": one_lesson(learning, row.second)}
        for row in rows
    ]


def list_blocked(learning: "Learning", limit: int, offset: int) -> list[dict[str, Any]]:
    """The most asked first."""
    learning.flush()
    rows = select(*blocked.c["question", "reason", "asked", "at"]).order_by(blocked.c.asked.desc(), blocked.c.at.desc())
    with learning.store.read() as connection:
        return [row._asdict() for row in connection.execute(rows.limit(limit).offset(offset))]


def _shown(learning: "Learning", lesson: Lesson) -> dict[str, Any]:
    return asdict(lesson) | {"score": round(score(lesson, learning.settings.layers), 2)}
