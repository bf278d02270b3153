"""What a caller may send with a question, from Python, the command line or HTTP."""

from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError, field_validator

from brain.core.errors import InputError, suggestion

if TYPE_CHECKING:
    from pydantic_core import ErrorDetails

LONGEST_QUESTION = 4000
_CODES = {"missing": "missing_field", "extra_forbidden": "unknown_field", "string_too_long": "too_long"}
Name = Annotated[str, StringConstraints(min_length=1, max_length=256)]


class Request(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", allow_inf_nan=False)

    question: Annotated[str, StringConstraints(max_length=LONGEST_QUESTION)]
    session: Name | None = Field(None, description="Any id. Questions that share one are a conversation.")
    now: datetime | None = Field(None, description="The clock for relative dates, in ISO 8601.")
    scope: Name | None = Field(None, description="Use only the source of this name.")
    trace: bool | None = Field(None, description="Put the trace in the reply.")
    timeout: float | None = Field(None, gt=0, le=3600, description="Seconds, in place of `thinking.deadline`.")
    min_confidence: float | None = Field(None, ge=0, le=1, description="In place of each column's own.")

    @field_validator("question")
    @classmethod
    def _has_words(cls, question: str) -> str:
        if not any(character.isprintable() and not character.isspace() for character in question):
            raise ValueError("it is empty")
        if "\0" in question:
            raise ValueError("it holds a NUL character, so it is not text")
        return question.strip()

    @field_validator("now", mode="before")
    @classmethod
    def _iso(cls, now: Any) -> Any:
        now = datetime.fromisoformat(now) if isinstance(now, str) else now
        if isinstance(now, datetime) and not 1000 <= now.year <= 9000:
            raise ValueError("the year must be between 1000 and 9000")
        return now

    @classmethod
    def checked(cls, fields: Any) -> "Request":
        try:
            return cls.model_validate(fields)
        except ValidationError as error:
            fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
            if not fault["loc"]:
                raise InputError('expected an object, such as {"question": "..."}') from None
            param = str(fault["loc"][0])[:60]
            raise InputError(
                f"{param}: {_cause(fault, param)}", param, _CODES.get(fault["type"], "invalid_value")
            ) from None


def _cause(fault: "ErrorDetails", param: str) -> str:
    match fault["type"]:
        case "extra_forbidden":
            return f"no such field{suggestion(param, Request.model_fields)}"
        case "string_unicode":
            return "it is not valid Unicode; send it as UTF-8"
    return fault["msg"].removeprefix("Value error, ")[:200]
