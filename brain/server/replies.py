"""Reading request bodies, and replying with JSON or with an error in the contract's form."""

import asyncio
import json
import math
from contextlib import suppress
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from brain.core.errors import BrainError, InputError, StoreError
from brain.mcp.faults import told

LARGEST_BODY = 1024 * 1024
DRAIN_SECONDS = 1
RETRY_SECONDS = 5  # while the store cannot be used
_STATUS = {
    "forbidden": 403,
    "not_found": 404,
    "model_not_found": 404,
    "illegal_move": 409,
    "body_too_large": 413,
    "too_frequent": 429,
}


def reply(content: Any, status: int = 200) -> Response:
    body = json.dumps(content, ensure_ascii=False, default=str, skipkeys=True).encode(errors="replace")
    return Response(body, status, media_type="application/json")


def error(status: int, message: str, code: str, param: str | None = None, **details: Any) -> Response:
    kind = "invalid_request_error" if status < 500 else "server_error"
    response = reply({"error": {"message": message, "type": kind, "param": param, "code": code, **details}}, status)
    if "retry_after" in details:
        response.headers["Retry-After"] = str(math.ceil(details["retry_after"]))
    return response


async def read_json(request: Request, limit: int = LARGEST_BODY) -> Any:
    body, chunks = bytearray(), request.stream()
    too_large = int(request.headers.get("content-length", 0)) > limit
    while not too_large and (chunk := await anext(chunks, None)) is not None:
        body += chunk
        too_large = len(body) > limit
    if too_large:
        with suppress(TimeoutError):  # a client that is cut off while it sends never reads why
            async with asyncio.timeout(DRAIN_SECONDS):
                async for _ in chunks:
                    pass
        raise InputError(f"the body is larger than {limit >> 20} MB", code="body_too_large")
    try:
        return json.loads(body)
    except (ValueError, RecursionError) as fault:
        raise InputError(f"the body is not valid JSON: {fault}", code="invalid_json") from None


def on_error(_: Request, fault: Exception) -> Response:
    match fault:
        case InputError():
            return error(_STATUS.get(fault.code, 400), str(fault), fault.code, fault.param, **fault.details)
        case HTTPException():
            response = error(fault.status_code, fault.detail, fault.detail.lower().replace(" ", "_"))
            response.headers.update(fault.headers or {})
            return response
        case StoreError():
            message, code = told(fault)
            return error(507 if fault.full else 503, message, code, retry_after=RETRY_SECONDS)
        case BrainError():
            return error(409, str(fault), "bad_workspace")
        case ClientDisconnect():
            return error(400, "the request was cut short", "disconnected")
    return error(500, "a fault in Local Brain itself; its log has the details", "internal_error")
