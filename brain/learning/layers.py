"""Fast, core and archive: how a lesson is scored, and how it moves between them. None is ever deleted."""

from collections.abc import Collection
from math import log2
from typing import Any

from sqlalchemy import ColumnElement, func, select, update

from brain.core.settings import Layers
from brain.learning.log import Change
from brain.learning.records import LESSON_FIELDS, Lesson
from brain.learning.tables import lessons

RIGHT, WRONG = 1, -2
CHUNK = 500  # ids in one statement
ACTIVE = lessons.c.layer != "archive"
RECORDS = select(*(lessons.c[name] for name in LESSON_FIELDS))


def score(lesson: Lesson, settings: Layers) -> float:
    return RIGHT * lesson.rights + WRONG * lesson.wrongs + settings.use_bonus * log2(1 + lesson.uses)


def read(change: Change, *conditions: ColumnElement[bool]) -> list[Lesson]:
    return [Lesson.of(row) for row in change.connection.execute(RECORDS.where(*conditions))]


def amend(change: Change, ids: Collection[int], **values: Any) -> None:
    ordered = sorted(ids)
    for first in range(0, len(ordered), CHUNK):
        these = lessons.c.id.in_(ordered[first : first + CHUNK])
        change.connection.execute(update(lessons).where(these).values(**values, revision=change.revision))


def archive(change: Change, ids: Collection[int], reason: str) -> None:
    amend(change, ids, layer="archive", archived_for=reason)


def restore(change: Change, lesson: Lesson, ttl: float) -> None:
    """With a clean record, or it would fail again at once. It goes to core, where nothing evicts it."""
    fresh = {"layer": "fast", "expires": change.at + ttl} if lesson.session else {"layer": "core"}
    amend(change, [lesson.id], **fresh, archived_for=None, wrongs=0, used_at=change.at)


def settle(change: Change, judged: Collection[Lesson], settings: Layers) -> tuple[int, int]:
    """Promote those that pass and archive those that fail. Returns how many of each."""
    scores = {lesson: score(lesson, settings) for lesson in judged if lesson.layer != "archive"}
    fast = [lesson for lesson in scores if lesson.layer == "fast" and not lesson.session]
    passed = [lesson.id for lesson in fast if scores[lesson] >= settings.promote_at]
    failed = [lesson.id for lesson in scores if scores[lesson] <= settings.archive_at]
    amend(change, passed, layer="core")
    archive(change, failed, "failed")
    return len(passed), len(failed)


def evict(change: Change, settings: Layers) -> int:
    """Bring fast down to its cap: first what has expired, then the worst, and of equals the longest unused.

    Provisional lessons go before any other, since a key that may not teach can make them.
    """
    in_fast = lessons.c.layer == "fast"
    if (over := (change.connection.scalar(select(func.count()).where(in_fast)) or 0) - settings.fast_cap) <= 0:
        return 0
    verdicts = RIGHT * lessons.c.rights + WRONG * lessons.c.wrongs
    expired = func.coalesce(lessons.c.expires, change.at) < change.at
    order = expired.desc(), lessons.c.expires.is_(None), verdicts, lessons.c.used_at, lessons.c.id
    worst = select(lessons.c.id).where(in_fast).order_by(*order)
    archive(change, change.connection.scalars(worst.limit(over)).all(), "evicted")
    return over


def expire(change: Change) -> int:
    expired = change.connection.scalars(select(lessons.c.id).where(ACTIVE, lessons.c.expires <= change.at)).all()
    archive(change, expired, "expired")
    return len(expired)
