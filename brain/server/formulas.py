"""The formulas as forms: listing them, solving one, and sweeping one of its inputs."""

from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from brain.core.errors import InputError, suggestion
from brain.core.question import Language
from brain.server.fields import ID, Fields
from brain.server.replies import read_json, reply

if TYPE_CHECKING:
    from brain.columns.formula.forms import Form

Number = Annotated[float, Field(ge=-1e100, le=1e100, strict=True)]


class Browsing(Fields):
    q: str = Field("", max_length=200, description="A word of a formula, of its pack or of one of its quantities.")
    language: Language = "en"


class Solving(Fields):
    values: dict[str, Number | Annotated[list[Number], Field(max_length=200)]] = Field(description="All but one.")
    units: dict[str, str] = Field({}, description="For any quantity, one of the units that it lists.")
    language: Language = "en"


class Sweeping(Solving):
    over: str = Field(description="The input that varies.")
    start: Number
    stop: Number
    points: int = Field(61, ge=2, le=200)


def listed(request: Request) -> Response:
    from brain.columns.formula.forms import Menus, described
    from brain.maths.quantity import pick
    from brain.maths.reference import search

    asked, book = Browsing.of(request), request.state.brain.assembly.formulas
    menus = Menus(book)
    packs = [linked.pack for linked in book.packs if linked.formulas]
    found = sorted(search(book, asked.q.strip()), key=lambda formula: formula.is_identity)  # `s = L` is of least use
    return reply(
        {
            "packs": [{"id": pack.pack, "name": pick(pack.names, asked.language) or pack.pack} for pack in packs],
            "data": [described(formula, menus, asked.language) for formula in found],
        }
    )


async def solve(request: Request) -> Response:
    asked = Solving.checked(await read_json(request))
    return reply(await run_in_threadpool(lambda: _form(request, asked).solve()))


async def sweep(request: Request) -> Response:
    asked = Sweeping.checked(await read_json(request))

    def run() -> dict[str, Any]:
        form = _form(request, asked)
        return form.solve() | {"points": form.sweep(asked.over, asked.start, asked.stop, asked.points)}

    return reply(await run_in_threadpool(run))


def _form(request: Request, asked: Solving) -> "Form":
    from brain.columns.formula.forms import Form, Menus

    name, book = request.path_params["id"][:200], request.state.brain.assembly.formulas
    named = {repr(formula): formula for formula in book.as_written()}
    if name not in named:
        raise InputError(f"no formula `{name}`{suggestion(name, named)}", "id", "not_found")
    return Form(named[name], Menus(book), asked.values, asked.units, asked.language)


ROUTES = [
    Route("/v1/formulas", listed),
    Route("/v1/formulas/{id}/solve", solve, methods=["POST"]),
    Route("/v1/formulas/{id}/sweep", sweep, methods=["POST"]),
]
PATHS = {
    "/v1/formulas": {"get": {"summary": "The packs and their formulas", "parameters": Browsing.parameters()}},
    "/v1/formulas/{id}/solve": {
        "post": {"summary": "Solve for the quantity left out", "parameters": [ID], "requestBody": Solving.body()}
    },
    "/v1/formulas/{id}/sweep": {
        "post": {"summary": "Solve across a range of one input", "parameters": [ID], "requestBody": Sweeping.body()}
    },
}
