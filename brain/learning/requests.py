"""What a caller may send to teach or to judge, from Python, the command line or HTTP."""

from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, ValidationError, model_validator

from brain.core.errors import InputError
from brain.core.request import Name, QuestionText, input_error, with_words

LONGEST_ANSWER = 20_000


AnswerText = Annotated[str, StringConstraints(max_length=LONGEST_ANSWER), AfterValidator(with_words)]


class Checked(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", allow_inf_nan=False)

    @classmethod
    def checked(cls, fields: Any) -> Self:
        if not isinstance(fields, dict):
            raise InputError(f"expected an object with the fields {', '.join(cls.model_fields)}")
        try:
            return cls.model_validate(fields)
        except ValidationError as error:
            raise input_error(error, cls) from None


class Pair(Checked):
    question: QuestionText
    answer: AnswerText


class Feedback(Checked):
    trace_id: Name = Field(description="That of the answer which is judged.")
    right: bool
    correction: AnswerText | None = Field(None, description="What the answer should have been.")

    @model_validator(mode="after")
    def _corrects_only_what_is_wrong(self) -> Self:
        if self.right and self.correction:
            raise InputError("correction: a right answer needs none", "correction")
        return self
