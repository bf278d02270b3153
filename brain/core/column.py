"""The two kinds of thing that answer."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from brain.core.answer import Candidate
from brain.core.context import Context
from brain.core.question import Question

if TYPE_CHECKING:
    from pydantic import BaseModel


class Tool(ABC):
    """Something that answers one kind of question. `cues` and `examples` draw such questions to it."""

    name: str
    cues: Sequence[str] = ()
    examples: Sequence[str] = ()

    def wants(self, question: Question, context: Context) -> bool:
        """A quick look before any thread or process is troubled. It has no timeout, so it must be cheap."""
        return True

    @abstractmethod
    def answer(self, question: Question, context: Context) -> Candidate | None:
        """A candidate, or None to pass the question on."""


class Column(Tool):
    """An answerer with its own intent, its own section of config.yaml and its own timeout."""

    intent: str
    reflex: bool = (
        False  # asked first, whatever the intent: for a quick column that answers only what is surely its own
    )
    # The higher is asked first among the reflexes, or among its intent's columns. Below 0 it is a last resort.
    priority: int = 0
    ahead_of: str | None = None  # a column just before which it is also asked, whatever the intent
    schema: ClassVar["type[BaseModel] | None"] = None  # checks that section

    def at_once(self, question: Question, context: Context) -> Candidate | None:
        """What `answer` would give, if it takes less time than waking a thread. Like `wants`, it has no timeout."""
        return None

    def warm(self, context: Context) -> None:
        """Load whatever the first answer would have to wait for. A server calls this before it is ready."""

    def problems(self, context: Context) -> list[str]:
        """What is wrong with its settings that `schema` cannot see. `brain check` reports these."""
        return []
