"""The OpenAPI description, made from the same types that the routes use."""

from functools import cache
from importlib.metadata import version
from typing import Any

from pydantic import TypeAdapter

from brain.chat.requests import ChatRequest
from brain.core.answer import Answer
from brain.core.request import Request
from brain.knowledge.documents import Listed
from brain.server import console, learning, loop
from brain.server.asking import LARGEST_BATCH
from brain.server.documents import Paging, Upload

_ID = {"name": "id", "in": "path", "required": True, "schema": {"type": "string"}}
_BEARER = {"type": "http", "scheme": "bearer", "description": "Needed once server.keys has any"}
_ERROR = {
    "type": "object",
    "required": ["error"],
    "properties": {"error": {"type": "object", "required": ["message", "type", "param", "code"]}},
}
_CHAT_REPLIES = {
    "200": {
        "description": "A completion; with `stream`, its chunks",
        "content": {"application/json": {"schema": {"type": "object"}}, "text/event-stream": {}},
    }
}
_MCP_REPLIES = {
    "202": {"description": "A notification was taken"},
    "4XX": {"description": "What is wrong with the request, most often as a JSON-RPC error"},
}


def content(schema: str | None = None) -> dict[str, Any]:
    shape = {"$ref": f"#/components/schemas/{schema}"} if schema else {"type": "object"}
    return {"content": {"application/json": {"schema": shape}}}


def operation(summary: str, returns: str | None = None, **rest: Any) -> dict[str, Any]:
    responses = {
        "200": {"description": summary, **content(returns)},
        "4XX": {"description": "What is wrong with the request", **content("Error")},
        "503": {"description": "Too many requests are waiting, or the store is out of reach", **content("Error")},
        "507": {"description": "The disk is full", **content("Error")},
    }
    return {"summary": summary, **rest, "responses": responses | rest.get("responses", {})}


@cache
def description() -> dict[str, Any]:
    moves = [kind for tool in loop.PATHS.values() for kind in (tool.takes, tool.returns)]
    _, schemas = TypeAdapter.json_schemas(
        [(kind.__name__, "validation", TypeAdapter(kind)) for kind in (Request, Answer, Listed, ChatRequest, *moves)],
        ref_template="#/components/schemas/{model}",
    )
    form = _object(file=_array({"type": "string", "format": "binary"}))
    form["properties"] |= Upload.model_json_schema()["properties"]
    multipart = {"required": True, "content": {"multipart/form-data": {"schema": form}}}
    any_object: dict[str, Any] = {"requestBody": {"required": True, **content()}}
    warming = {"503": {"description": "Still warming up", **content()}}
    return {
        "openapi": "3.1.0",
        "info": {"title": "Local Brain", "version": version("local-brain")},
        "paths": {
            "/v1/ask": {
                "post": operation("Answer a question", "Answer", requestBody={"required": True, **content("Request")})
            },
            "/v1/ask/batch": {
                "post": operation(
                    "Answer several, in order", "Answers", requestBody={"required": True, **content("Batch")}
                )
            },
            "/v1/chat/completions": {
                "post": operation(
                    "Reply in a chat", requestBody={"required": True, **content("ChatRequest")}, responses=_CHAT_REPLIES
                )
            },
            "/v1/models": {"get": operation("The names that the brain has as a model")},
            "/v1/models/{id}": {"get": operation("One of those names", parameters=[_ID])},
            "/v1/responses": {"post": operation("Always 404: use /v1/chat/completions")},
            "/v1/documents": {
                "post": operation(
                    "Add files, in place of earlier uploads of the same names", "Added", requestBody=multipart
                ),
                "get": operation(
                    "The tables and documents that were added", "Documents", parameters=Paging.parameters()
                ),
            },
            "/v1/documents/{id}": {
                "delete": operation("Remove a document or table, by its id or its origin", "Removed", parameters=[_ID])
            },
            "/v1/traces/{id}": {"get": operation("The trace of an answer", parameters=[_ID])},
            "/v1/traces/{id}/replay": {
                "post": operation("Ask again, under these settings, saving nothing", parameters=[_ID], **any_object)
            },
            "/v1/config": {
                "get": operation("The settings and their schema"),
                "post": operation("Change settings, at once and in config.yaml", **any_object),
            },
            **{
                path: {method: operation(**entry) for method, entry in methods.items()}
                for path, methods in (console.PATHS | learning.PATHS).items()
            },
            **{
                path: {
                    "post": operation(
                        tool.description,
                        tool.returns.__name__,
                        requestBody={"required": True, **content(tool.takes.__name__)},
                    )
                }
                for path, tool in loop.PATHS.items()
            },
            "/mcp": {"post": operation("MCP over streamable HTTP", responses=_MCP_REPLIES, **any_object)},
            "/metrics": {"get": operation("Counts and times", responses={"200": {"description": "For Prometheus"}})},
            "/healthz": {"get": operation("The server is alive")},
            "/readyz": {"get": operation("The server is warm; any problems with its files", responses=warming)},
            "/openapi.json": {"get": operation("This description")},
        },
        "components": {"schemas": schemas["$defs"] | _replies(), "securitySchemes": {"key": _BEARER}},
        "security": [{"key": []}, {}],
    }


def _replies() -> dict[str, Any]:
    count, messages = {"type": "integer"}, _array({"type": "string"})
    return {
        "Added": _object(
            files=count, documents=count, tables=count, unchanged=count, warnings=messages, errors=messages
        ),
        "Documents": _object(data=_array({"$ref": "#/components/schemas/Listed"}), has_more={"type": "boolean"}),
        "Batch": _object(
            requests=_array({"$ref": "#/components/schemas/Request"}) | {"minItems": 1, "maxItems": LARGEST_BATCH}
        ),
        "Answers": _object(answers=_array({"$ref": "#/components/schemas/Answer"})),
        "Removed": _object(removed=count),
        "Error": _ERROR,
    }


def _object(**properties: Any) -> dict[str, Any]:
    return {"type": "object", "required": list(properties), "properties": properties}


def _array(items: dict[str, Any]) -> dict[str, Any]:
    return {"type": "array", "items": items}
