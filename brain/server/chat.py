"""The OpenAI-compatible routes."""

import json
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from brain.chat.completions import complete
from brain.chat.requests import MODELS, ChatRequest, known_model
from brain.chat.wire import chunks
from brain.server.replies import error, read_json, reply

LARGEST_CHAT = 8 * 1024 * 1024  # harnesses send long system prompts
RELEASED = 1_767_225_600  # clients want a date for each model


async def completions(request: Request) -> Response:
    asked = await run_in_threadpool(ChatRequest.checked, await read_json(request, LARGEST_CHAT))
    whole = await run_in_threadpool(complete, request.state.brain, asked)
    if not asked.stream:
        return reply(whole)
    # The answer is checked as a whole before any of it is shown, so all its chunks are ready at once.
    events = [json.dumps(chunk, default=str) for chunk in chunks(whole, with_usage=asked.stream_options.include_usage)]
    body = "".join(f"data: {event}\n\n" for event in [*events, "[DONE]"])
    return Response(body, headers={"Cache-Control": "no-cache"}, media_type="text/event-stream")


async def models(_: Request) -> Response:
    return reply({"object": "list", "data": [_card(name) for name in MODELS]})


async def model(request: Request) -> Response:
    return reply(_card(known_model(request.path_params["id"])))


async def responses(_: Request) -> Response:
    return error(404, "the Responses API is not served; set the client to use /v1/chat/completions", "not_found")


def _card(name: str) -> dict[str, Any]:
    return {"id": name, "object": "model", "created": RELEASED, "owned_by": "local-brain"}


ROUTES = [
    Route("/v1/chat/completions", completions, methods=["POST"]),
    Route("/v1/models", models),
    Route("/v1/models/{id}", model),
    Route("/v1/responses", responses, methods=["POST"]),
]
