"""What a column proposes, and what the caller gets."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal, get_args

from brain.core.records import Record

Status = Literal["answered", "clarify", "unknown"]
Route = Literal["intuition", "fast", "deep"]
Level = Literal["full", "partial", "none"]
Severity = Literal["LOW", "MEDIUM", "HIGH"]
Path = Literal["knowledge", "computation", "dispatch", "search"]

_CHOICES = {"status": get_args(Status), "route": get_args(Route)}
_TEXTS = ("steps", "latex", "assumptions", "warnings", "gaps", "missing", "options")
_strict_json = json.JSONEncoder(allow_nan=False).encode


@dataclass(frozen=True)
class Source:
    document: str
    title: str
    quote: str
    location: str | None = None
    span: tuple[int, int] | None = None  # where in the quote the words that answer are


@dataclass(frozen=True)
class Finding:
    """A remark on a candidate or on the question, which is shown as a warning.

    A veto rules the candidate out. At level HIGH, the other columns are heard before it is accepted.
    """

    message: str
    veto: bool = False
    _: KW_ONLY
    level: Severity = "MEDIUM"
    kind: str = "check"  # for programs, such as `unsupported` or `sunk_cost`
    trigger: str | None = None  # the words that gave rise to it
    counter_question: str | None = None

    def __post_init__(self) -> None:
        if self.level not in get_args(Severity):
            raise ValueError(f"level must be one of {', '.join(get_args(Severity))}, not {self.level!r}")


_LISTS: dict[str, type] = {**dict.fromkeys(_TEXTS, str), "sources": Source, "findings": Finding}


@dataclass(frozen=True, kw_only=True)
class Content(Record):
    """What a candidate and an answer have in common."""

    status: Status = "answered"
    value: Mapping[str, Any] | None = None
    route: Route = "fast"
    steps: Sequence[str] = ()
    latex: Sequence[str] = ()  # the steps again, typeset
    assumptions: Sequence[str] = ()
    warnings: Sequence[str] = ()
    findings: Sequence[Finding] = ()  # L5 adds their messages to `warnings`
    gaps: Sequence[str] = ()
    sources: Sequence[Source] = ()
    missing: Sequence[str] = ()
    options: Sequence[str] = ()
    confirmation: str | None = None
    parts: Sequence[Mapping[str, Any]] = ()


@dataclass(frozen=True)
class Candidate(Content):
    """A column's proposal.

    `confidence` is the probability that it is right; for `clarify` and `unknown`, that no other column can do better.
    `memo` must be JSON, and comes back in the next question's `turns`.
    """

    text: str
    confidence: float
    _: KW_ONLY
    memo: Mapping[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        """Refuse what could not be sent as a reply, while the error can still point at the line that made it."""
        if not isinstance(self.text, str):
            raise TypeError(f"a candidate's text must be a string, not {type(self.text).__name__}")
        if not 0 <= self.confidence <= 1:
            raise ValueError(f"confidence must be between 0 and 1, not {self.confidence}")
        object.__setattr__(self, "confidence", float(self.confidence))  # it may be one of numpy's
        for name, choices in _CHOICES.items():
            if getattr(self, name) not in choices:
                raise ValueError(f"{name} must be one of {', '.join(choices)}, not {getattr(self, name)!r}")
        for name, kind in _LISTS.items():
            if (items := getattr(self, name)) != ():
                _check_list(name, items, kind)
        _strict_json(self.value)


@dataclass(frozen=True, kw_only=True)
class Answer(Content):
    answer: str
    level: Level = "full"
    intent: str
    column: str | None = None
    confidence: float
    understood: str | None = None  # a follow-up, as the whole question that it was taken for
    path: Path = "knowledge"
    searches: Sequence[str] = ()  # on the path `search`, queries for the caller to run elsewhere
    provenance: Sequence[str] = ()  # the kinds of thing that the answer rests on
    trace_id: str = ""
    elapsed_ms: float = 0.0

    def to_dict(self) -> dict[str, Any]:
        """The JSON reply."""
        reply = {"status": self.status, "answer": self.answer, **vars(self)}
        for name in (*_TEXTS, "parts", "searches", "provenance"):
            reply[name] = [*reply[name]]
        for name in ("sources", "findings"):
            reply[name] = [vars(record).copy() for record in reply[name]]
        return reply


def quantity(number: float, unit: str | None = None) -> dict[str, Any]:
    """The `value` of a numeric answer."""
    return {"kind": "quantity", "number": number, "unit": unit or None}


def _check_list(name: str, items: object, kind: type) -> None:
    if not isinstance(items, (list, tuple)) or (items and not all(isinstance(item, kind) for item in items)):
        raise TypeError(f"{name} must be a list of {kind.__name__}, not {items!r:.60}")
