"""Uses of lessons and blocked questions, written behind the answer as traces are."""

import time
from collections import Counter, deque
from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection, delete, insert, select, update

from brain.core.settings import Traces as Retention
from brain.learning.records import recalled_in
from brain.learning.tables import blocked, lessons
from brain.learning.wording import Wording
from brain.store.database import Store

MOST_WAITING = 50_000


class Journal:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._uses: deque[int] = deque(maxlen=MOST_WAITING)
        self._blocked: deque[tuple[str, str, float]] = deque(maxlen=MOST_WAITING)

    def note(self, trace: Mapping[str, Any]) -> bool:
        """Returns whether the answer left anything to write."""
        answer, recalled = trace["answer"], recalled_in(trace)
        reason = "contradiction" if recalled.get("rival") else None
        if answer["status"] == "unknown":
            reason = "low_confidence" if answer["level"] == "partial" else "miss"
        elif recalled:
            self._uses.append(recalled["lesson"])
        if reason:
            self._blocked.append((trace["request"]["question"], reason, time.time()))
        return bool(reason or recalled)

    def flush(self, retention: Retention) -> None:
        """Neither changes an answer, so neither is a revision. Blocked questions are kept no longer than traces."""
        if self._store.outage:
            return  # they can wait
        uses = Counter(self._uses.popleft() for _ in range(len(self._uses)))
        askings = [self._blocked.popleft() for _ in range(len(self._blocked))]
        questions, latest = Counter(one[:2] for one in askings), {question: at for question, _, at in askings}
        if not (uses or questions):
            return
        keys, now = {question: Wording(question).key for question, _ in questions}, time.time()
        with self._store.write() as connection:
            for lesson, count in uses.items():
                used = {"uses": lessons.c.uses + count, "used_at": now}
                connection.execute(update(lessons).where(lessons.c.id == lesson).values(used))
            for (question, reason), count in questions.items():
                row = {"wording": keys[question], "question": question, "reason": reason, "at": latest[question]}
                again = update(blocked).where(blocked.c.wording == keys[question])
                if not connection.execute(again.values(**row, asked=blocked.c.asked + count)).rowcount:
                    connection.execute(insert(blocked).values(**row, asked=count))
            if questions:
                _expire(connection, retention, now)


def _expire(connection: Connection, retention: Retention, now: float) -> None:
    beyond = select(blocked.c.wording).order_by(blocked.c.at.desc()).offset(retention.keep)
    too_old = blocked.c.at < now - retention.keep_days * 86_400
    connection.execute(delete(blocked).where(too_old | blocked.c.wording.in_(beyond)))
