"""The console: its own files, under a policy that lets nothing else run, and the routes that it alone needed."""

from pathlib import Path
from typing import Any

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from brain.core.errors import InputError
from brain.core.files import digest
from brain.server import formulas, insight, passages
from brain.server.fields import ID

FOLDER = Path(__file__).parents[1] / "console"
TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}
POLICY = [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "connect-src 'self'",
    "img-src 'self' blob:",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",  # with no policy allowed, the browser refuses to parse any string as markup
    "trusted-types 'none'",
]
HEADERS = {
    "Content-Security-Policy": "; ".join(POLICY),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}
# A request picks from this list, and so is never made into a path.
FILES = {path.relative_to(FOLDER).as_posix(): path for path in FOLDER.rglob("*") if path.suffix in TYPES}


async def enter(_: Request) -> Response:
    return RedirectResponse("ui/")  # relative, as all the console's links are, so that a proxy may add a prefix


def file(request: Request) -> Response:
    if not (path := FILES.get(request.path_params["file"] or "index.html")):
        raise InputError("the console has no such file; it begins at /ui/", "file", "not_found")
    content = path.read_bytes()
    headers = HEADERS | {"ETag": f'"{digest(content)}"'}
    if request.headers.get("if-none-match") == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    return Response(content, headers=headers, media_type=TYPES[path.suffix])


_ENTRY = {"get": {"summary": "Leads to the console", "responses": {"307": {"description": "To /ui/"}}}}
_FILE = {"summary": "A file of the console", "parameters": [ID | {"name": "file"}]}
ROUTES = [Route("/", enter), Route("/ui", enter), Route("/ui/{file:path}", file)]
PATHS: dict[str, Any] = {
    "/": _ENTRY,
    "/ui": _ENTRY,
    "/ui/{file}": {"get": _FILE | {"responses": {"200": {"description": "The file"}}}},
}
for _part in (passages, formulas, insight):
    ROUTES += _part.ROUTES
    PATHS |= _part.PATHS
