"""The routes that take questions and show their traces."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from brain.core.errors import InputError
from brain.core.request import Request as Asked
from brain.core.request import input_error
from brain.engine import Brain
from brain.server.replies import read_json, reply

LARGEST_BATCH = 100


class Batch(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    requests: Annotated[list[Any], Field(min_length=1, max_length=LARGEST_BATCH)]


async def ask(request: Request) -> Response:
    asked = Asked.checked(await read_json(request))
    return reply(await run_in_threadpool(_answer, request.state.brain, asked))


async def batch(request: Request) -> Response:
    """In order, so that questions with one session are a conversation. If one is faulty, none is asked."""
    asked = _checked(await read_json(request))
    if len(asked) > 1 and (refusal := request.scope["charge"](len(asked) - 1)):
        return refusal  # type: ignore[no-any-return]
    return reply({"answers": [await run_in_threadpool(_answer, request.state.brain, one) for one in asked]})


def trace(request: Request) -> Response:
    return reply(request.state.brain.trace(request.path_params["id"]))


def _answer(brain: Brain, asked: Asked) -> dict[str, Any]:
    _, its_trace = brain.answer(asked)
    answer: dict[str, Any] = its_trace["answer"]
    return answer | {"trace": its_trace} if asked.trace else answer


def _checked(body: Any) -> list[Asked]:
    try:
        requests = Batch.model_validate(body).requests
    except ValidationError as error:
        raise input_error(error, Batch) from None
    asked = []
    for at, fields in enumerate(requests):
        try:
            asked.append(Asked.checked(fields))
        except InputError as error:
            where = f"requests[{at}]"
            raise InputError(f"{where}: {error}", ".".join(filter(None, [where, error.param])), error.code) from None
    return asked


ROUTES = [
    Route("/v1/ask", ask, methods=["POST"]),
    Route("/v1/ask/batch", batch, methods=["POST"]),
    Route("/v1/traces/{id}", trace),
]
