"""The self loop's states and moves, and what a caller may send with each move."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import Field

from brain.core.errors import InputError
from brain.core.request import Name, QuestionText
from brain.core.settings import Share
from brain.learning.requests import AnswerText, Checked

State = Literal["IDLE", "SUMMONED", "SELFREF_LOOPING"]
ALLOWED: Mapping[State, list[str]] = {
    "IDLE": ["summon", "reset", "recover"],
    "SUMMONED": ["tick", "reset", "recover"],
    "SELFREF_LOOPING": ["tick", "reset", "recover"],
}


class Refusal(InputError):
    """A move that cannot be made now. `details` tells a program what it can do instead."""

    def __init__(self, cause: str, code: str, state: State, **details: Any) -> None:
        message = f"{cause}. The session is {state}, which allows {', '.join(ALLOWED[state])}"
        super().__init__(message, None, code, state=state, allowed=ALLOWED[state], **details)


class Move(Checked):
    session: Name = Field(description="Any id that you choose. Calls that share one share a loop and a conversation.")


class Summon(Move):
    goal: QuestionText = Field(description="The question, whole, in Chinese or English.")
    intensity: Share | None = Field(
        None, description="How much thought it needs; 1 always starts the loop. By default, 1 - a first confidence."
    )


class Tick(Move):
    drive: QuestionText | None = Field(None, description="A hint: words to look for in this round.")
    error: Share | None = Field(None, description="How wrong you find the answer so far, from 0 to 1.")


class Verdict(Move):
    right: bool
    correction: AnswerText | None = Field(None, description="What a wrong answer should have been. It is learned.")
    trace_id: Name | None = Field(None, description="The answer judged. Needed unless it is the last summon or tick.")


class Psych(Move):
    text: QuestionText | None = Field(None, description="Words of the user's, weighed as if asked now but not kept.")


class Recover(Move):
    snapshot: Annotated[int, Field(ge=1, lt=2**63)] | None = Field(None, description="Its id. By default, the newest.")
