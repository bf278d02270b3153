"""The OpenAPI description, made from the same types that the routes use."""

from functools import cache
from importlib.metadata import version
from typing import Any

from pydantic import TypeAdapter

from brain.core.answer import Answer
from brain.core.request import Request

_ERROR = {
    "type": "object",
    "required": ["error"],
    "properties": {"error": {"type": "object", "required": ["message", "type", "param", "code"]}},
}


def content(schema: str | None = None) -> dict[str, Any]:
    shape = {"$ref": f"#/components/schemas/{schema}"} if schema else {"type": "object"}
    return {"content": {"application/json": {"schema": shape}}}


def operation(summary: str, returns: str | None = None, **rest: Any) -> dict[str, Any]:
    responses = {
        "200": {"description": summary, **content(returns)},
        "4XX": {"description": "What is wrong with the request", **content("Error")},
    }
    return {"summary": summary, **rest, "responses": responses | rest.get("responses", {})}


@cache
def description() -> dict[str, Any]:
    _, schemas = TypeAdapter.json_schemas(
        [(kind.__name__, "validation", TypeAdapter(kind)) for kind in (Request, Answer)],
        ref_template="#/components/schemas/{model}",
    )
    trace_id = {"name": "id", "in": "path", "required": True, "schema": {"type": "string"}}
    warming = {"503": {"description": "Still warming up", **content()}}
    return {
        "openapi": "3.1.0",
        "info": {"title": "Local Brain", "version": version("local-brain")},
        "paths": {
            "/v1/ask": {
                "post": operation("Answer a question", "Answer", requestBody={"required": True, **content("Request")})
            },
            "/v1/traces/{id}": {"get": operation("The trace of an answer", parameters=[trace_id])},
            "/healthz": {"get": operation("The server is alive")},
            "/readyz": {"get": operation("The server is warm; any problems with its files", responses=warming)},
            "/openapi.json": {"get": operation("This description")},
        },
        "components": {"schemas": schemas["$defs"] | {"Error": _ERROR}},
    }
