"""Sleep: replay the verdicts and the blocked questions, and consolidate the lessons."""

from sqlalchemy import Connection, delete, func, select

from brain.learning import calibration, layers
from brain.learning.associative import ASSOCIATIONS, Associations
from brain.learning.features import Vector
from brain.learning.log import RECALIBRATED, SLEPT
from brain.learning.recall import Recalling
from brain.learning.records import Place, Slept
from brain.learning.tables import blocked, lessons, verdicts
from brain.learning.teaching import Teacher, save
from brain.learning.wording import Wording

MOST_VERDICTS = 5000  # the newest this many are replayed
MOST_BLOCKED = 50  # and this many of the blocked questions that are asked most


def sleep(teacher: Teacher, min_confidence: float) -> Slept:
    """The slow parts come first, and the store is locked only to take their results."""
    settings = teacher.settings
    embedded = sum(iter(teacher.embed_some, 0))
    is_news = (learned := teacher.log.last()) > teacher.log.last(SLEPT)  # or they would only be blocked again
    with teacher.log.store.read() as connection:
        replayed, correction = _replay(connection, teacher)
        most_asked = select(blocked).order_by(blocked.c.asked.desc(), blocked.c.at.desc()).limit(MOST_BLOCKED)
        waiting = connection.execute(most_asked.where(blocked.c.at < learned)).all() if is_news else []
    unblocked = [row.wording for row in waiting if _is_answered(teacher, row.question, min_confidence)]
    associations = _rehearse(teacher) if settings.associative else None
    with teacher.log.change(SLEPT, "") as change:
        for name, numbers in ((calibration.CORRECTION, correction), (ASSOCIATIONS, associations)):
            if numbers is not None:
                save(change, name, numbers)
        change.connection.execute(delete(blocked).where(blocked.c.wording.in_(unblocked)))
        with_record = lessons.c.rights + lessons.c.wrongs + lessons.c.uses > 0
        promoted, failed = layers.settle(change, layers.read(change, layers.ACTIVE, with_record), settings.layers)
        archived = failed + layers.expire(change) + layers.evict(change, settings.layers)
    return Slept(replayed, promoted, archived, embedded, len(unblocked))


def recalibrate(teacher: Teacher) -> None:
    with teacher.log.store.read() as connection:
        replayed, correction = _replay(connection, teacher)
    if correction is not None:
        with teacher.log.change(RECALIBRATED, str(replayed)) as change:
            save(change, calibration.CORRECTION, correction)


def pressure(connection: Connection, since: float) -> int:
    """How many verdicts and blocked questions there have been."""
    return sum(connection.scalar(select(func.count()).where(table.c.at > since)) or 0 for table in (verdicts, blocked))


def _replay(connection: Connection, teacher: Teacher) -> tuple[int, Vector | None]:
    newest = select(verdicts).where(verdicts.c.signals.is_not(None)).order_by(verdicts.c.at.desc(), verdicts.c.trace)
    judged = [(row.signals, row.correct) for row in connection.execute(newest.limit(MOST_VERDICTS))]
    return len(judged), calibration.refit(judged, teacher.settings.replay) if judged else None


def _is_answered(teacher: Teacher, question: str, min_confidence: float) -> bool:
    recall = Recalling(teacher.memory, Wording(question), Place(), associative=teacher.settings.associative).result
    return recall.confidence >= min_confidence and not recall.rival


def _rehearse(teacher: Teacher) -> Vector:
    with teacher.memory.current() as index:
        entries = [entry for row in sorted(index.rows.values()) if not (entry := index.entries[row]).lesson.denies]
        associations = Associations(teacher.memory.fitted.get(ASSOCIATIONS))
    associations.rehearse(entries, teacher.settings.replay)
    return associations.matrix
