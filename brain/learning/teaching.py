"""Storing lessons."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from sqlalchemy import delete, insert, select

from brain.core.settings import Learning as Settings
from brain.learning import contradictions, layers
from brain.learning.associative import ASSOCIATIONS, Associations
from brain.learning.features import Vector, features_of
from brain.learning.log import EMBEDDED, Change, Log
from brain.learning.memory import ENTRY, Memory, packed
from brain.learning.records import Place, Taught
from brain.learning.tables import blocked, fitted, lessons
from brain.learning.wording import Wording

FILE = "file:"  # begins the origin of an imported lesson
EMBEDDED_AT_ONCE = 200  # between commits


@dataclass(frozen=True)
class Draft:
    """A lesson with all the slow work done, so that the store is not kept waiting for it."""

    row: dict[str, Any]

    @property
    def key(self) -> str:
        return str(self.row["wording"])

    @property
    def identity(self) -> tuple[Any, ...]:
        return tuple(self.row[name] for name in _IDENTITY)


_IDENTITY = ("wording", "answer", "session", "scope", "denies")


class Teacher:
    def __init__(self, memory: Memory, log: Log, settings: Settings) -> None:
        self.memory = memory
        self.log = log
        self.settings = settings

    def teach(self, pairs: Iterable[tuple[str, str]], origin: str, place: Place, subject: str) -> Taught:
        drafts = [self.draft(question, answer, origin, place) for question, answer in pairs]
        with self.log.change("taught", subject) as change:
            taught, new = self.store(change, drafts)
            if origin.startswith(FILE):
                taught.replaced = self.replace(change, drafts, taught.lessons, origin)
        taught.contradictions = self.compare(new)
        return taught

    def draft(self, question: str, answer: str, origin: str, place: Place, *, denies: bool = False) -> Draft:
        wording = Wording(question)
        row = {"question": question, "answer": answer, "denies": denies, "origin": origin, **place._asdict()}
        row |= {"wording": wording.key, "gist": wording.gist, "numbers": wording.numbers, "model": self.memory.model}
        row |= {"features": features_of(wording).tobytes(), "vector": packed(self.memory.embed(question))}
        return Draft(row | {"layer": "core" if origin.startswith(FILE) else "fast"})

    def store(self, change: Change, drafts: Sequence[Draft]) -> tuple[Taught, list[int]]:
        """What was taught, and the ids of the lessons that were not in force before."""
        known = self._known(change, drafts)
        fresh = {draft.identity: draft for draft in reversed(drafts) if draft.identity not in known}
        ids, new = {identity: row.id for identity, row in known.items()}, []
        for draft in drafts:
            if (row := known.pop(draft.identity, None)) is not None:
                self._renew(change, row, draft)
                new += [row.id] if row.layer == "archive" else []
        if rows := [draft.row | self._newborn(change, draft) for draft in drafts if fresh.get(draft.identity) is draft]:
            added = insert(lessons).returning(lessons.c.id, sort_by_parameter_order=True)
            for row, number in zip(rows, change.connection.scalars(added, rows), strict=True):
                ids[Draft(row).identity] = number
                new.append(number)
        affirmed = {(*draft.identity[:-1], True) for draft in drafts if not draft.row["denies"]}
        layers.archive(change, [row.id for identity, row in known.items() if identity in affirmed], "overruled")
        for keys in _chunks([draft.key for draft in drafts if not draft.row["denies"] and not draft.row["session"]]):
            change.connection.execute(delete(blocked).where(blocked.c.wording.in_(keys)))
        layers.evict(change, self.settings.layers)
        self._associate(change, new)
        return Taught([ids[draft.identity] for draft in drafts], len(new)), new

    def replace(self, change: Change, drafts: Sequence[Draft], kept: Sequence[int], origin: str | None = None) -> int:
        """Archive the other answers to these questions: those from one origin, or all."""
        asked, spared = {(draft.key, draft.row["session"], draft.row["scope"]) for draft in drafts}, set(kept)
        older = [
            row.id
            for row in self._known(change, drafts).values()
            if row.layer != "archive" and not row.denies and row.id not in spared and origin in (None, row.origin)
            if (row.wording, row.session, row.scope) in asked
        ]
        layers.archive(change, older, "replaced")
        return len(older)

    def compare(self, new: Sequence[int]) -> list[int]:
        """Open the contradictions that these lessons bring."""
        with self.memory.current() as index:
            rows = [index.rows[number] for number in new if number in index.rows]
            rows = [row for row in rows if not (index.entries[row].lesson.denies or index.entries[row].lesson.session)]
            pairs = sorted(set(contradictions.find(index, rows, self.settings.contradictions.similarity)))
        if not pairs:
            return []
        with self.log.change("found contradictions:", str(len(pairs))) as change:
            return [contradictions.record(change, *pair) for pair in pairs]

    def embed_some(self) -> int:
        """Embed lessons that were taught without these models. Returns how many; 0 when none is left."""
        with self.memory.current() as index:
            rows = sorted(index.unembedded)[:EMBEDDED_AT_ONCE] if self.memory.model else []
            waiting = [index.entries[row].lesson for row in rows]
        if made := {lesson.id: packed(self.memory.embed(lesson.question)) for lesson in waiting}:
            with self.log.change(EMBEDDED, str(len(made))) as change:
                for number, vector in made.items():
                    layers.amend(change, [number], vector=vector, model=self.memory.model)
        return len(made)

    def _known(self, change: Change, drafts: Sequence[Draft]) -> dict[tuple[Any, ...], Any]:
        query = select(*lessons.c[(*_IDENTITY, "id", "layer", "origin", "features")])
        chunks = _chunks([draft.key for draft in drafts])
        rows = (row for keys in chunks for row in change.connection.execute(query.where(lessons.c.wording.in_(keys))))
        return {tuple(row[: len(_IDENTITY)]): row for row in rows}

    def _newborn(self, change: Change, draft: Draft) -> dict[str, Any]:
        times = {"taught_at": change.at, "used_at": change.at, "expires": self._expiry(change, draft)}
        return times | {"rights": 0, "wrongs": 0, "uses": 0, "revision": change.revision}

    def _renew(self, change: Change, row: Any, draft: Draft) -> None:
        """Teaching a lesson again brings it back, makes it the newest, and undoes its alignment."""
        values = {name: draft.row[name] for name in ("features", "vector", "model")}
        values |= {"taught_at": change.at, "used_at": change.at, "expires": self._expiry(change, draft)}
        if row.layer == "archive":
            values |= {"layer": draft.row["layer"], "origin": draft.row["origin"], "archived_for": None, "wrongs": 0}
        elif draft.row["layer"] == "core":
            values |= {"layer": "core", "origin": draft.row["origin"]}
        layers.amend(change, [row.id], **values)

    def _expiry(self, change: Change, draft: Draft) -> float | None:
        return change.at + self.settings.provisional_ttl if draft.row["session"] else None

    def _associate(self, change: Change, new: Sequence[int]) -> None:
        if self.settings.associative and new:
            associations = Associations(load(change, ASSOCIATIONS))
            for ids in _chunks(new):
                rows = change.connection.execute(select(*ENTRY).where(lessons.c.id.in_(ids), ~lessons.c.denies))
                associations.learn(map(self.memory.entry, rows))
            save(change, ASSOCIATIONS, associations.matrix)


def load(change: Change, name: str) -> Vector | None:
    numbers = change.connection.scalar(select(fitted.c.numbers).where(fitted.c.name == name))
    return None if numbers is None else np.frombuffer(numbers, np.float32)


def save(change: Change, name: str, numbers: Vector) -> None:
    change.connection.execute(delete(fitted).where(fitted.c.name == name))
    change.connection.execute(insert(fitted).values(name=name, numbers=numbers.tobytes()))


def _chunks(items: Sequence[Any]) -> list[Sequence[Any]]:
    return [items[first : first + layers.CHUNK] for first in range(0, len(items), layers.CHUNK)]
