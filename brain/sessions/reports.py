"""What the self loop's moves return."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from brain.core.answer import Answer, Source
from brain.learning.records import Judged
from brain.sessions.guards import Ending
from brain.sessions.moves import State

Panel = Literal["minimal", "standard", "full"]


@dataclass(frozen=True, kw_only=True)
class Summoned:
    state: State
    allowed: Sequence[str]
    looping: bool  # if not, `answer` is final
    intensity: float
    threshold: float
    answer: Answer
    snapshot: int


@dataclass(frozen=True, kw_only=True)
class Ticked:
    state: State
    allowed: Sequence[str]
    ended: Ending | None
    round: int  # on this goal
    ticks: int
    d1: float
    d1_source: Literal["words", "embeddings"]
    uncovered: Sequence[str]
    leads: Sequence[str]  # what the next round will retrieve for
    evidence: Sequence[Source]  # what this round added to the chain
    passages: Sequence[Source]  # the best for the drive, whether or not the chain could use them
    answer: Answer
    gamma: float
    cross_gain: float
    snapshot: int


@dataclass(frozen=True, kw_only=True)
class Adapted:
    trace_id: str
    cross_gain: float
    cross_gain_before: float
    learning: Judged


@dataclass(frozen=True, kw_only=True)
class Barrier:
    b_mind: float
    panel: Panel
    repetition: float
    haste: float
    anxiety: float
    cues: Sequence[str]  # the anxious words that were found


@dataclass(frozen=True, kw_only=True)
class Calibration:
    """`n`, `mean`, `deviation`, `p5` and `p95` describe the intensities of the cases that one pass answers right."""

    threshold: float
    n: int
    mean: float
    deviation: float
    p5: float
    p95: float
    false_summon_rate: float  # of those, the share that would start the loop
    hard: int  # the answerable cases that one pass does not answer right
    missed_summon_rate: float  # of those, the share that would not
    fingerprint: str
    origin: Literal["bundled", "workspace"] = "workspace"
    stale: bool = False  # the settings that shape confidence are no longer those that it was made under


@dataclass(frozen=True, kw_only=True)
class Guards:
    session_wait: float  # seconds until the next summon
    overall_wait: float
    gamma: float
    pressure: float
    rounds_left: int


@dataclass(frozen=True, kw_only=True)
class Status:
    state: State
    allowed: Sequence[str]
    goal: str | None
    ended: Ending | None
    ticks: int
    d1_history: Sequence[float]
    baseline: float | None
    trace_id: str | None  # of the last summon or tick
    threshold: float
    calibration: Calibration
    cross_gain: float
    guards: Guards
    psych: Barrier


@dataclass(frozen=True, kw_only=True)
class Snapshot:
    id: int
    at: float
    move: Literal["summon", "tick"]
    state: State
    ticks: int
    baseline: float | None
    d1: float | None
    goal: str | None
    trace_id: str | None
    overall: Mapping[str, Any]  # the global snapshot that was committed with it


@dataclass(frozen=True)
class Snapshots:
    snapshots: Sequence[Snapshot]
