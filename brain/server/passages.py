"""Reading what was added: passages, a quote in its context, and the original file."""

from typing import Annotated
from urllib.parse import quote

from pydantic import Field
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from brain.core.errors import InputError
from brain.core.request import LONGEST_QUESTION
from brain.engine import Brain
from brain.knowledge.facsimile import page_picture
from brain.knowledge.passages import Passages
from brain.server.fields import ID, Fields
from brain.server.replies import reply

DocumentId = Annotated[str, Field(min_length=1, max_length=2000)]
Quote = Annotated[str, Field(max_length=1000)]
# Whatever was uploaded, a browser that is sent to it saves it, and runs none of it.
INERT = {"Content-Security-Policy": "sandbox; default-src 'none'", "X-Content-Type-Options": "nosniff"}


class Finding(Fields):
    q: str = Field("", max_length=LONGEST_QUESTION, description="Words to search for, and to mark.")
    document: DocumentId | None = Field(None, description="Only this document's; without `q`, in their order.")
    ids: str | None = Field(None, pattern=r"^[0-9]{1,15}(,[0-9]{1,15}){0,199}$", description="Just these: `4,8,15`.")
    limit: int = Field(20, ge=1, le=200)
    offset: int = Field(0, ge=0, le=10**7)


class Quoted(Fields):
    document: DocumentId
    quote: Annotated[Quote, Field(min_length=1)]


class Viewing(Fields):
    page: int | None = Field(None, ge=1, description="This page of a PDF as a picture, in place of the file.")
    quote: Quote = Field("", description="Text to mark on that page.")


def find(request: Request) -> Response:
    asked, passages = Finding.of(request), _passages(request)
    about = vars(passages.about(asked.document)) if asked.document else None
    if asked.ids:
        found = passages.numbered(list(map(int, asked.ids.split(",")))[asked.offset :], asked.q)
    elif asked.q.strip():
        found = passages.search(asked.q, asked.limit + 1, asked.offset, asked.document)
    elif asked.document:
        found = passages.of(asked.document, asked.limit + 1, asked.offset)
    else:
        raise InputError("give `q`, `document` or `ids`", "q", "missing_field")
    data = list(map(vars, found[: asked.limit]))
    return reply({"document": about, "offset": asked.offset, "data": data, "has_more": len(found) > asked.limit})


def context(request: Request) -> Response:
    asked, passages = Quoted.of(request), _passages(request)
    about = passages.about(asked.document)
    offset, found = passages.around(asked.document, asked.quote)
    more = offset + len(found) < about.passages
    return reply({"document": vars(about), "offset": offset, "data": list(map(vars, found)), "has_more": more})


def original(request: Request) -> Response:
    asked, about = Viewing.of(request), _passages(request).about(request.path_params["id"])
    if not (content := request.state.brain.knowledge.originals.read(about.id)):
        raise InputError(f"the original of {about.id!r:.80} is not kept", "id", "not_found")
    if asked.page:
        picture = page_picture(content, asked.page, asked.quote)
        whereabouts = {"X-Page-Count": str(picture.pages), "X-Marked-At": f"{picture.marked_at:.3f}"}
        return Response(picture.png, headers=INERT | whereabouts, media_type="image/png")
    saving = {"Content-Disposition": f"attachment; filename*=utf-8''{quote(about.file, safe='')}"}
    return Response(content, headers=INERT | saving, media_type="application/octet-stream")


def _passages(request: Request) -> Passages:
    brain: Brain = request.state.brain
    return Passages(brain.knowledge, brain.assembly.config.settings.knowledge)


_FILE = {"description": "The file, or the page", "content": {"application/octet-stream": {}, "image/png": {}}}
ROUTES = [
    Route("/v1/passages", find),
    Route("/v1/passages/context", context),
    Route("/v1/originals/{id:path}", original),
]
PATHS = {
    "/v1/passages": {"get": {"summary": "Search or browse the passages", "parameters": Finding.parameters()}},
    "/v1/passages/context": {
        "get": {"summary": "A quote among the passages around it", "parameters": Quoted.parameters()}
    },
    "/v1/originals/{id}": {
        "get": {
            "summary": "The file that a document was read from",
            "parameters": [ID, *Viewing.parameters()],
            "responses": {"200": _FILE},
        }
    },
}
