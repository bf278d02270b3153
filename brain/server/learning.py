"""The routes that teach and judge, and that show and tend what is learned."""

from dataclasses import asdict
from typing import Annotated, Any, Literal

from pydantic import Field, StringConstraints
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from brain.core.errors import InputError
from brain.core.request import LONGEST_QUESTION
from brain.learning import browsing
from brain.learning.base import Learning
from brain.learning.records import Layer
from brain.learning.requests import Feedback, Pair
from brain.learning.snapshots import Snapshots
from brain.server.documents import Paging
from brain.server.fields import ID, Fields
from brain.server.replies import read_json, reply


class Search(Paging):
    layer: Layer | None = Field(None, description="Without one, fast and core together.")
    q: str = Field("", max_length=LONGEST_QUESTION, description="Words of the question or the answer.")


class Ruling(Fields):
    winner: Literal["first", "second", "both"]


class Archiving(Fields):
    action: Literal["save", "load", "delete"]
    name: Annotated[str, StringConstraints(max_length=256)]


async def learn_response(request: Request) -> Response:
    pair = Pair.checked(await read_json(request))
    return reply(asdict(await run_in_threadpool(request.state.brain.teach, pair.question, pair.answer)))


async def feedback(request: Request) -> Response:
    verdict = Feedback.checked(await read_json(request))
    return reply(asdict(await run_in_threadpool(request.state.brain.feedback, **vars(verdict))))


def lessons(request: Request) -> Response:
    asked = Search.of(request)
    return _page(browsing.list_lessons(_learning(request), asked.layer, asked.q, asked.limit + 1, asked.offset), asked)


def forget(request: Request) -> Response:
    _learning(request).forget(_number(request))
    return reply(browsing.one_lesson(_learning(request), _number(request)))


def restore(request: Request) -> Response:
    _learning(request).restore(_number(request))
    return reply(browsing.one_lesson(_learning(request), _number(request)))


def contradictions(request: Request) -> Response:
    asked = Paging.of(request)
    return _page(browsing.list_contradictions(_learning(request), asked.limit + 1, asked.offset), asked)


async def rule(request: Request) -> Response:
    ruling = Ruling.checked(await read_json(request))
    await run_in_threadpool(_learning(request).rule, _number(request), ruling.winner)
    return reply({"id": _number(request), "state": ruling.winner})


def blocked(request: Request) -> Response:
    asked = Paging.of(request)
    return _page(browsing.list_blocked(_learning(request), asked.limit + 1, asked.offset), asked)


def sleep(request: Request) -> Response:
    return reply(asdict(_learning(request).sleep()))


def snapshots(request: Request) -> Response:
    return reply({"data": list(map(asdict, Snapshots(_learning(request)).listed()))})


async def archive(request: Request) -> Response:
    asked = Archiving.checked(await read_json(request))
    saved = await run_in_threadpool(getattr(Snapshots(_learning(request)), asked.action), asked.name)
    return reply({"action": asked.action, "name": asked.name, "saved": saved and asdict(saved)})


def status(request: Request) -> Response:
    from brain.learning import health

    return reply(health.status(_learning(request)))


def _learning(request: Request) -> Learning:
    learning: Learning = request.state.brain.learning
    return learning


def _number(request: Request) -> int:
    if not ((given := request.path_params["id"]).isascii() and given.isdigit() and len(given) < 10):
        raise InputError(f"nothing has the id {given!r:.40}", "id", "not_found")
    return int(given)


def _page(found: list[dict[str, Any]], asked: Paging) -> Response:
    return reply({"data": found[: asked.limit], "has_more": len(found) > asked.limit})


def _body(model: type[Pair | Feedback]) -> dict[str, Any]:
    return {"required": True, "content": {"application/json": {"schema": model.model_json_schema()}}}


_OPERATIONS: list[tuple[str, str, Any, str, dict[str, Any]]] = [
    ("post", "/v1/learn_response", learn_response, "Teach an answer", {"requestBody": _body(Pair)}),
    ("post", "/v1/feedback", feedback, "Judge an answer, and correct it", {"requestBody": _body(Feedback)}),
    ("get", "/v1/lessons", lessons, "The lessons, newest first", {"parameters": Search.parameters()}),
    ("delete", "/v1/lessons/{id}", forget, "Archive a lesson", {"parameters": [ID]}),
    ("post", "/v1/lessons/{id}/restore", restore, "Bring a lesson back", {"parameters": [ID]}),
    ("get", "/v1/contradictions", contradictions, "Lessons that disagree", {"parameters": Paging.parameters()}),
    ("post", "/v1/contradictions/{id}", rule, "Settle one", {"parameters": [ID], "requestBody": Ruling.body()}),
    ("get", "/v1/blocked", blocked, "The blocked questions, most asked first", {"parameters": Paging.parameters()}),
    ("post", "/v1/sleep", sleep, "Replay and consolidate", {}),
    ("get", "/v1/archive", snapshots, "The snapshots of what is learned", {}),
    ("post", "/v1/archive", archive, "Save, load or delete a snapshot", {"requestBody": Archiving.body()}),
    ("get", "/v1/status", status, "The switches, sizes and health of learning", {}),
]
ROUTES = [Route(path, endpoint, methods=[method]) for method, path, endpoint, *_ in _OPERATIONS]
PATHS: dict[str, Any] = {}
for _method, _path, _, _summary, _rest in _OPERATIONS:
    PATHS.setdefault(_path, {})[_method] = {"summary": _summary, **_rest}
