"""Checking what a request sends in its query, form or body, and describing it for OpenAPI."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict, ValidationError
from starlette.requests import Request

from brain.core.errors import InputError
from brain.core.request import input_error

ID = {"name": "id", "in": "path", "required": True, "schema": {"type": "string"}}


class Fields(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    @classmethod
    def checked(cls, given: Any) -> Self:
        if not isinstance(given, dict):
            raise InputError(f"expected an object with the fields {', '.join(cls.model_fields)}")
        try:
            return cls.model_validate(given)
        except ValidationError as error:
            raise input_error(error, cls) from None

    @classmethod
    def of(cls, request: Request) -> Self:
        """From the query string."""
        return cls.checked(dict(request.query_params))

    @classmethod
    def parameters(cls) -> list[dict[str, Any]]:
        schema = cls.model_json_schema()
        return [
            {"name": name, "in": "query", "required": name in schema.get("required", ()), "schema": shape}
            for name, shape in schema["properties"].items()
        ]

    @classmethod
    def body(cls) -> dict[str, Any]:
        return {"required": True, "content": {"application/json": {"schema": cls.model_json_schema()}}}
