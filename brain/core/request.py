"""What a caller may send with a question, from Python, the command line or HTTP."""

from datetime import datetime
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, ValidationError, field_validator

from brain.core.errors import InputError, suggestion

LONGEST_QUESTION = 4000
_CODES = {"missing": "missing_field", "extra_forbidden": "unknown_field", "string_too_long": "too_long"}
Name = Annotated[str, StringConstraints(min_length=1, max_length=256)]


def with_words(text: str) -> str:
    if not any(map(str.isprintable, "".join(text.split()))):
        raise ValueError("it is empty")
    if "\0" in text:
        raise ValueError("it holds a NUL character, so it is not text")
    return text.strip()


QuestionText = Annotated[str, StringConstraints(max_length=LONGEST_QUESTION), AfterValidator(with_words)]


class Request(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", allow_inf_nan=False)

    question: QuestionText
    session: Name | None = Field(None, description="Any id. Questions that share one are a conversation.")
    now: datetime | None = Field(None, description="The clock for relative dates, in ISO 8601.")
    scope: Name | None = Field(None, description="Use only the source of this name.")
    trace: bool | None = Field(None, description="Put the trace in the reply.")
    timeout: float | None = Field(None, gt=0, le=3600, description="Seconds, in place of `thinking.deadline`.")
    min_confidence: float | None = Field(None, ge=0, le=1, description="In place of each column's own.")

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
            raise input_error(error, cls) from None


def input_error(error: ValidationError, model: type[BaseModel]) -> InputError:
    """The first fault of a request, under a code that does not depend on pydantic's."""
    fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
    if not fault["loc"]:
        return InputError('expected an object in valid Unicode, such as {"question": "..."}')
    param = str(fault["loc"][0])[:60]
    match fault["type"]:
        case "extra_forbidden":
            known = [field.alias or name for name, field in model.model_fields.items()]
            cause = f"no such field{suggestion(param, known)}"
        case "string_unicode":
            cause = "it is not valid Unicode; send it as UTF-8"
        case _:
            cause = fault["msg"].removeprefix("Value error, ")[:200]
    return InputError(f"{param}: {cause}", param, _CODES.get(fault["type"], "invalid_value"))
