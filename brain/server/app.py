"""The routes."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from brain.core import request as asking
from brain.core.errors import BrainError
from brain.engine import Brain
from brain.server import chat, console, documents, learning, settings
from brain.server.guard import Guard
from brain.server.openapi import description
from brain.server.replies import on_error, read_json, reply
from brain.server.upkeep import Upkeep


async def ask(request: Request) -> Response:
    asked = asking.Request.checked(await read_json(request))
    answer, trace = await run_in_threadpool(request.state.brain.answer, asked)
    return reply(answer.to_dict() | ({"trace": trace} if asked.trace else {}))


def trace(request: Request) -> Response:
    return reply(request.state.brain.trace(request.path_params["id"]))


async def healthz(_: Request) -> Response:
    return reply({"alive": True})


def readyz(request: Request) -> Response:
    if not request.state.upkeep.ready.is_set():
        return reply({"ready": False}, 503)
    brain: Brain = request.state.brain
    return reply({"ready": True, **brain.knowledge.indexes.status(), "problems": list(map(str, brain.problems()))})


def openapi(_: Request) -> Response:
    return reply(description())


def create_app(brain: Brain, host: str) -> Starlette:
    """The application. It closes `brain` when it shuts down."""

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[dict[str, object]]:
        upkeep = Upkeep(brain)
        upkeep.start()
        with brain:
            yield {"brain": brain, "upkeep": upkeep}
            upkeep.stop()

    return Starlette(
        routes=[
            Route("/v1/ask", ask, methods=["POST"]),
            Route("/v1/documents", documents.upload, methods=["POST"]),
            Route("/v1/documents", documents.listed),
            Route("/v1/documents/{id:path}", documents.remove, methods=["DELETE"]),
            Route("/v1/traces/{id}", trace),
            *settings.ROUTES,
            *chat.ROUTES,
            *learning.ROUTES,
            *console.ROUTES,
            Route("/healthz", healthz),
            Route("/readyz", readyz),
            Route("/openapi.json", openapi),
        ],
        middleware=[Middleware(Guard, host, lambda: brain.assembly.config.settings.server)],
        exception_handlers=dict.fromkeys((BrainError, HTTPException, ClientDisconnect, Exception), on_error),
        lifespan=lifespan,
    )
