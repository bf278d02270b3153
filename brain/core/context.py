"""What a stage, column, tool or check may ask of the brain while it works on one question."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from brain.core.answer import Answer, Finding
from brain.core.caller import OWNER, Caller
from brain.core.documents import Hit
from brain.core.question import Question
from brain.core.records import Record, jsonable
from brain.core.trace import Trace

if TYPE_CHECKING:
    from brain.assembly import Assembly
    from brain.core.settings import Settings
    from brain.maths.book import FormulaBook


@dataclass(frozen=True)
class Context(Record):
    """What docs/plugins.md lists is public; the rest is for the bundled plugins."""

    assembly: "Assembly"
    question: Question
    trace: Trace
    deadline: float  # on the clock of `time.monotonic`
    min_confidence: float | None = None  # the caller's, in place of the columns' own
    session: str | None = None  # the conversation that the question belongs to
    caller: Caller = OWNER
    askers: tuple[str, ...] = ()  # the columns and stages whose sub-question this is, outermost first
    concerns: Sequence[Finding] = ()  # in a second pass, the HIGH findings that brought it about
    stage: str = "L1"
    settings: Mapping[str, Any] = field(default_factory=dict)  # the running column's section of config.yaml

    @property
    def config(self) -> "Settings":
        return self.assembly.config.settings

    @property
    def remaining(self) -> float:
        """Seconds until the deadline."""
        return max(0.0, self.deadline - time.monotonic())

    @property
    def formulas(self) -> "FormulaBook":
        return self.assembly.formulas

    def retrieve(self, query: str | Question, limit: int = 8) -> Sequence[Hit]:
        """Run a round of L2: the passages that best match, best first."""
        return self.assembly.retrieve(query, limit, self)

    def ask(self, question: str) -> Answer:
        """Answer a sub-question, under this question's deadline, clock and trace."""
        return self.assembly.ask_within(question, self)

    def note(self, event: str, /, **details: Any) -> None:
        """Write to the trace."""
        self.trace.note(self.stage, event, jsonable(details))

    def record(self, event: str, details: dict[str, Any]) -> None:
        """As `note`, without the copying, for details that are JSON already and that nothing will change."""
        self.trace.note(self.stage, event, details)
