"""What passes between planning, dispatch, arbitration and expression."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from brain.core.answer import Candidate, Finding, Level, Path
from brain.core.context import Context
from brain.core.question import Question

Outcome = Literal["proposed", "declined", "error", "timeout", "busy", "breaker_open", "out_of_time"]


@dataclass(frozen=True)
class Plan:
    """The names of the columns to try, in order."""

    columns: Sequence[str]

    def __post_init__(self) -> None:
        if isinstance(self.columns, str):
            raise TypeError("a plan takes a list of column names, not a string")


@dataclass(frozen=True)
class Attempt:
    """One column's turn. `min_confidence` is what its candidate has to reach."""

    column: str
    intent: str
    outcome: Outcome
    min_confidence: float
    candidate: Candidate | None = None

    @property
    def failed(self) -> bool:
        return self.outcome not in ("proposed", "declined")


Check = Callable[[Question, Candidate, Context], Finding | None]


@dataclass(frozen=True)
class Decision:
    """What L4 settled on. At level `none`, `chosen` is at most the nearest evidence."""

    level: Level
    chosen: Attempt | None = None
    failures: Sequence[Attempt] = ()
    findings: Sequence[Finding] = ()
    path: Path = "knowledge"
