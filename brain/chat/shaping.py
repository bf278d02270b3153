"""A reply as JSON, for a `response_format`."""

from collections.abc import Mapping
from typing import Any

from brain.core.answer import Answer
from brain.core.question import Question
from brain.language.lexicon import say
from brain.learning.calls.assignment import fill
from brain.learning.calls.functions import Function, fault_of
from brain.learning.calls.mentions import Request

OWN_FIELDS = ("status", "answer", "value", "confidence", "steps", "warnings", "sources")
WHAT = "response_format: its schema"


def shaped(answer: Answer, schema: Mapping[str, Any], question: Question, min_arguments: float) -> Answer:
    """The answer in the schema's fields; failing that, the values that the request itself has for them."""
    fields = answer.to_dict()
    form = Function("", "", schema)
    if not form.parameters:
        attempts = [{name: fields[name] for name in OWN_FIELDS}]
    else:
        attempts = [form.nested(values)] if (values := _answered(form, fields)) else []
        if (
            answer.status != "answered"
            and (filling := fill(Request(question), form)).values
            and filling.chance >= min_arguments
        ):
            attempts.append(form.nested(filling.values))
    for attempt in attempts:
        if not fault_of(attempt, schema, WHAT):
            return answer.but(value={"kind": "json", "json": attempt})
    return answer.but(
        status="unknown", value=None, answer=say(question.language, "chat.no_shape", answer=answer.answer)
    )


def _answered(form: Function, fields: Mapping[str, Any]) -> dict[str, Any]:
    """Fields named as ours get ours. Of the others, a lone text is the answer, and a lone number its value."""
    value = (fields["value"] or {}) | {"sources": [source["title"] for source in fields["sources"]]}
    ours = {**fields, **value}
    if isinstance(value.get("number"), float | int):
        ours |= {
            one.name: value["number"] for one in form.parameters if one.name in ("answer", "value") and one.is_numeric
        }
    values = {one.name: ours[one.name] for one in form.parameters if one.name in ours}
    others = [one for one in form.parameters if one.name not in values and not one.choices and not one.many]
    for kinds, own in (
        (("string",), None if "answer" in values else fields["answer"]),
        (("number", "integer"), value.get("number")),
    ):
        alike = [one for one in others if one.type in kinds]
        if len(alike) == 1 and own is not None and fields["status"] == "answered":
            values[alike[0].name] = own
    return values
