"""The routes that read, try out and change settings."""

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from brain.core.caller import CALLER
from brain.server.replies import read_json, reply


def show(request: Request) -> Response:
    return reply(request.state.brain.settings())


async def change(request: Request) -> Response:
    await run_in_threadpool(request.state.brain.configure, await read_json(request))
    request.state.upkeep.warm()
    return await run_in_threadpool(show, request)


async def replay(request: Request) -> Response:
    if settings := await read_json(request):
        CALLER.get().require_admin("trying out settings")
    again = await run_in_threadpool(request.state.brain.replay, request.path_params["id"], settings=settings)
    differences = {field: {"then": then, "now": now} for field, (then, now) in again.differences.items()}
    return reply(
        vars(again) | {"identical": again.identical, "answer": again.answer.to_dict(), "differences": differences}
    )


ROUTES = [
    Route("/v1/config", show),
    Route("/v1/config", change, methods=["POST"]),
    Route("/v1/traces/{id}/replay", replay, methods=["POST"]),
]
