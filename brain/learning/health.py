"""The state of learning, and four ways in which it can go wrong."""

import time
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import TYPE_CHECKING, Any

from sqlalchemy import ColumnElement, Connection, Row, Table, func, select

from brain.learning.features import cosine, features_of
from brain.learning.index import Entry, Index
from brain.learning.layers import ACTIVE
from brain.learning.log import UPDATES
from brain.learning.lookalikes import difference
from brain.learning.tables import blocked, contradictions, learning_changes, lessons, snapshots, verdicts
from brain.learning.wilson import interval
from brain.learning.wording import wording_of

if TYPE_CHECKING:
    from brain.learning.base import Learning

SWITCHES = ("enabled", "memory", "tools", "sleep", "exploring", "soft_alignment", "associative", "benchmark_mode")
WEEK = 7 * 86_400
PROBED = 40  # lessons
WINDOW = 30  # verdicts
BINS = 5
DECAYED = 0.5  # of the margin that the oldest lessons had
DRIFTED = 0.8  # the similarity of a lesson to its own question
DISTORTED = 0.2  # the share of verified lessons that may have drifted
IGNORED = 30  # blocked askings with no lesson after them
WARNINGS = {
    "retrieval_decay": (
        "The oldest lessons are crowded by later ones with other answers: their margin fell from {:.2f} to {:.2f}.",
        "Judge the open contradictions, forget duplicates, and teach more wordings of what is mixed up.",
    ),
    "distorted_representation": (
        "Soft alignment has moved {:.0%} of the verified lessons far from their own questions.",
        "Lower learning.alignment_step, and teach those lessons again, which puts them back.",
    ),
    "rigidity": (
        "Questions have been blocked {} times since anything was last learned.",
        "Teach the most asked, or run `brain study`. Check learning.enabled and learning.benchmark_mode.",
    ),
    "shrinking_value": (
        "Of the latest verdicts {:.0%} are right, against {:.0%} before them.",
        "Look through the newest lessons for bad ones and forget them, or load an earlier snapshot.",
    ),
}


def status(learning: "Learning") -> dict[str, Any]:
    learning.flush()
    with learning.store.read() as connection:
        sizes = _sizes(connection) | {"tool_calls": learning.calls.count()}
        newest = select(verdicts).where(verdicts.c.confidence > 0).order_by(verdicts.c.at.desc())
        judged = connection.execute(newest.limit(1000)).all()
        updates = _count(connection, learning_changes, UPDATES, learning_changes.c.at > time.time() - WEEK)
        last = learning.log.last()
        ignored = connection.scalar(select(func.sum(blocked.c.asked)).where(blocked.c.at > last)) or 0
    with learning.memory.current() as index:
        taught = [entry for _, row in sorted(index.rows.items()) if not (entry := index.entries[row]).lesson.denies]
        margins = [_margins(index, entry, taught[:PROBED][-1].lesson.id) for entry in taught[:PROBED]]
    then, now = map(fmean, zip(*margins, strict=True)) if margins else (0.0, 0.0)
    in_force = sizes["fast"] + sizes["core"]
    return {
        "revision": learning.log.revision(),
        "switches": {name: getattr(learning.settings, name) for name in SWITCHES},
        "sizes": sizes,
        "health": {
            "update_rate": round(updates / 7, 2),
            "consolidation_rate": round(sizes["core"] / in_force, 3) if in_force else None,
            "retrieval_margin": round(now, 3) if margins else None,
            "calibration": _calibration(judged),
            "tool_entropy": learning.calls.entropy(),
        },
        "warnings": [
            {"kind": kind, "message": WARNINGS[kind][0].format(*figures), "remedy": WARNINGS[kind][1]}
            for kind, *figures in _troubles(then, now, _drifted(taught), ignored, judged)
        ],
    }


def _troubles(then: float, now: float, drifted: float, ignored: int, judged: Sequence[Row[Any]]) -> Iterator[Any]:
    if now < DECAYED * then:
        yield "retrieval_decay", then, now
    if drifted > DISTORTED:
        yield "distorted_representation", drifted
    if ignored >= IGNORED:
        yield "rigidity", ignored
    latest, before = ([row.correct for row in rows] for rows in (judged[:WINDOW], judged[WINDOW : 5 * WINDOW]))
    best, worst = (interval(sum(part), len(part) - sum(part), 0.9) for part in (latest, before))
    if best[1] < worst[0]:
        yield "shrinking_value", fmean(latest), fmean(before)


def _sizes(connection: Connection) -> dict[str, int]:
    live = select(lessons.c.id).where(ACTIVE)
    both_live = contradictions.c.first.in_(live), contradictions.c.second.in_(live)
    return {
        **{layer: _count(connection, lessons, lessons.c.layer == layer) for layer in ("fast", "core", "archive")},
        "provisional": _count(connection, lessons, ACTIVE, lessons.c.expires > time.time()),
        "denials": _count(connection, lessons, ACTIVE, lessons.c.denies),
        "open_contradictions": _count(connection, contradictions, contradictions.c.state == "open", *both_live),
        **{table.name: _count(connection, table) for table in (blocked, verdicts, snapshots)},
    }


def _count(connection: Connection, table: Table, *conditions: ColumnElement[bool]) -> int:
    return connection.scalar(select(func.count()).select_from(table).where(*conditions)) or 0


def _margins(index: Index, entry: Entry, last_of_its_time: int) -> tuple[float, float]:
    """How far a lesson's own question is from any other answer: among the oldest lessons, and among all."""
    asked = wording_of(entry.lesson.question)
    others = (index.entries[row] for row in index.nearest(entry.features, None, 8, ()))
    rivals = {
        other.lesson.id: cosine(entry.features, other.features)
        for other in others
        if other.lesson.answer != entry.lesson.answer and not difference(asked, [wording_of(other.lesson.question)])
    }
    then = max((likeness for number, likeness in rivals.items() if number <= last_of_its_time), default=0)
    return 1 - then, max(0.0, 1 - max(rivals.values(), default=0))


def _drifted(taught: Sequence[Entry]) -> float:
    verified = sorted((entry for entry in taught if entry.lesson.rights), key=lambda one: -one.lesson.rights)[:PROBED]
    kept = [cosine(entry.features, features_of(wording_of(entry.lesson.question))) for entry in verified]
    return fmean(likeness < DRIFTED for likeness in kept) if kept else 0.0


def _calibration(judged: Sequence[Row[Any]]) -> dict[str, Any]:
    """For each band of confidence, how often the answers were right. `error` is the mean gap between the two."""
    bands = [[row for row in judged if min(int(row.confidence * BINS), BINS - 1) == band] for band in range(BINS)]
    bins = [
        {
            "confidence": round(fmean(row.confidence for row in rows), 3),
            "right": round(fmean(row.correct for row in rows), 3),
            "count": len(rows),
        }
        for rows in bands
        if rows
    ]
    gaps = sum(abs(one["confidence"] - one["right"]) * one["count"] for one in bins)
    return {"error": round(gaps / len(judged), 3) if judged else None, "bins": bins}
