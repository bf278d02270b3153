"""What a column proposes, and what the caller gets."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, asdict, dataclass, field
from typing import Any, Literal

Status = Literal["answered", "clarify", "unknown"]
Route = Literal["intuition", "fast", "deep"]
Level = Literal["full", "partial", "none"]


@dataclass(frozen=True)
class Source:
    document: str
    title: str
    quote: str
    location: str | None = None


@dataclass(frozen=True, kw_only=True)
class Findings:
    """What a candidate and an answer have in common."""

    status: Status = "answered"
    value: Mapping[str, Any] | None = None
    route: Route = "fast"
    steps: Sequence[str] = ()
    latex: Sequence[str] = ()  # the steps again, typeset
    assumptions: Sequence[str] = ()
    warnings: Sequence[str] = ()
    gaps: Sequence[str] = ()
    sources: Sequence[Source] = ()
    missing: Sequence[str] = ()
    options: Sequence[str] = ()
    confirmation: str | None = None
    parts: Sequence[Mapping[str, Any]] = ()


@dataclass(frozen=True)
class Candidate(Findings):
    """A column's proposal.

    `confidence` is the probability that it is right; for `clarify` and `unknown`, that no other column can do better.
    `memo` must be JSON, and comes back in the next question's `turns`.
    """

    text: str
    confidence: float
    _: KW_ONLY
    memo: Mapping[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not isinstance(self.text, str):
            raise TypeError(f"a candidate's text must be a string, not {type(self.text).__name__}")
        if not 0 <= self.confidence <= 1:
            raise ValueError(f"confidence must be between 0 and 1, not {self.confidence}")


@dataclass(frozen=True, kw_only=True)
class Answer(Findings):
    answer: str
    level: Level = "full"
    intent: str
    column: str | None = None
    confidence: float
    trace_id: str = ""
    elapsed_ms: float = 0.0

    def to_dict(self) -> dict[str, Any]:
        """The JSON reply."""
        fields = {name: list(value) if isinstance(value, tuple) else value for name, value in vars(self).items()}
        return {"status": self.status, "answer": self.answer} | fields | {"sources": list(map(asdict, self.sources))}


def quantity(number: float, unit: str | None = None) -> dict[str, Any]:
    """The `value` of a numeric answer."""
    return {"kind": "quantity", "number": number, "unit": unit or None}
