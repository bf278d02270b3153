"""The application: its routes, and what stands before them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from brain import fleet
from brain.core.caller import CALLER
from brain.core.errors import BrainError
from brain.core.settings import Server
from brain.engine import Brain
from brain.server import asking, chat, console, documents, learning, logs, loop, settings
from brain.server.access import Access
from brain.server.admission import Admission
from brain.server.guard import Guard
from brain.server.metrics import Counting, Metrics
from brain.server.openapi import description
from brain.server.replies import on_error, reply
from brain.server.upkeep import Upkeep


async def healthz(_: Request) -> Response:
    return reply({"alive": True})


def readyz(request: Request) -> Response:
    if not request.state.upkeep.ready.is_set():
        return reply({"ready": False}, 503)
    if not CALLER.get().admin:  # the rest names files on the server
        return reply({"ready": True})
    brain: Brain = request.state.brain
    status = brain.knowledge.indexes.status() | fleet.status(brain)
    return reply({"ready": True, **status, "problems": [*map(str, brain.problems()), *fleet.problems(status)]})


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

    def server() -> Server:
        return brain.assembly.config.settings.server

    metrics = Metrics()
    brain.observers += [metrics.observe, lambda trace: logs.answered(trace, server())]
    return Starlette(
        routes=[
            *asking.ROUTES,
            Route("/v1/documents", documents.upload, methods=["POST"]),
            Route("/v1/documents", documents.listed),
            Route("/v1/documents/{id:path}", documents.remove, methods=["DELETE"]),
            *settings.ROUTES,
            *chat.ROUTES,
            *learning.ROUTES,
            *loop.ROUTES,
            *console.ROUTES,
            Route("/metrics", metrics.show),
            Route("/healthz", healthz),
            Route("/readyz", readyz),
            Route("/openapi.json", openapi),
        ],
        middleware=[
            Middleware(Counting, metrics),
            Middleware(Guard, host, server),
            Middleware(Access, host, server),
            Middleware(Admission, server),
        ],
        exception_handlers=dict.fromkeys((BrainError, HTTPException, ClientDisconnect, Exception), on_error),
        lifespan=lifespan,
    )
