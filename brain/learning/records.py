"""A lesson, and what teaching and feedback report."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Literal, NamedTuple

COLUMN = "memory"
Layer = Literal["fast", "core", "archive"]
State = Literal["open", "first", "second", "both"]


class Place(NamedTuple):
    """Where a question is asked, or to where a lesson is confined."""

    session: str | None = None
    scope: str | None = None


@dataclass(frozen=True)
class Lesson:
    """Lessons with the same answer are examples of one class. One that `denies` rules its answer out."""

    id: int
    question: str
    answer: str
    denies: bool
    layer: Layer
    archived_for: str | None
    origin: str
    session: str | None
    scope: str | None
    expires: float | None
    rights: int
    wrongs: int
    uses: int
    taught_at: float
    used_at: float

    @classmethod
    def of(cls, row: Any) -> "Lesson":
        return cls(*row[: len(LESSON_FIELDS)])

    def holds(self, place: Place, now: float) -> bool:
        in_time = self.expires is None or now < self.expires
        return in_time and self.scope == place.scope and self.session in (None, place.session)


LESSON_FIELDS = [field.name for field in fields(Lesson)]  # which are also the first columns of their table


@dataclass(frozen=True)
class Contradiction:
    """Two lessons, the older first, and the verdicts on each since they met."""

    id: int
    first: int
    second: int
    state: State
    first_rights: int
    first_wrongs: int
    second_rights: int
    second_wrongs: int


@dataclass
class Taught:
    lessons: list[int] = field(default_factory=list)  # the ids of all that were given, new or not
    new: int = 0
    replaced: int = 0
    calls: int = 0
    contradictions: list[int] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Judged:
    counted: bool  # False if the answer had been judged already
    surprise: float = 0.0
    credited: int | None = None  # the lesson that gave the answer
    learned: list[int] = field(default_factory=list)


@dataclass(frozen=True)
class Slept:
    replayed: int  # verdicts
    promoted: int
    archived: int
    embedded: int
    unblocked: int  # blocked questions that a lesson now answers


def recalled_in(trace: Mapping[str, Any]) -> Mapping[str, Any]:
    """What the memory column wrote in a trace, if the answer is its own."""
    if trace["answer"]["column"] != COLUMN:
        return {}
    return next((event["details"] for event in reversed(trace["events"]) if event["event"] == "recalled"), {})
