"""The routes for agents: the self loop's moves, and MCP."""

from functools import partial
from importlib import import_module

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from brain.mcp.tools import LOOP, Tool
from brain.server.replies import read_json, reply

PATHS = {f"/v1/loop/{tool.name}": tool for tool in LOOP}


async def move(tool: Tool, request: Request) -> Response:
    return reply(await run_in_threadpool(tool.call, request.state.brain, await read_json(request)))


class Mcp:
    """An ASGI application. The SDK takes a second to import, which only the first MCP client should pay."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        server = await run_in_threadpool(import_module, "brain.mcp.server")
        await server.serve_request(scope["state"]["brain"], scope, receive, send)


ROUTES = [
    *(Route(path, partial(move, tool), methods=["POST"], name=tool.name) for path, tool in PATHS.items()),
    Route("/mcp", Mcp(), methods=["POST"]),
]
