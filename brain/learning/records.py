"""A lesson, and what teaching and feedback report."""

from dataclasses import dataclass, field
from typing import Literal

Layer = Literal["fast", "core", "archive"]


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
    expires: float | None
    rights: int
    wrongs: int
    uses: int
    taught_at: float
    used_at: float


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
