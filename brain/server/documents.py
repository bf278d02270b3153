"""Uploading, listing and removing documents and tables."""

import re
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import UploadFile
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Message

from brain.core.errors import InputError, StoreError
from brain.core.files import LARGEST_FILE
from brain.core.request import Name
from brain.engine import Brain
from brain.knowledge.adding import Added, Kind, Options
from brain.server.fields import Fields
from brain.server.replies import LARGEST_BODY, reply

LONGEST_NAME = 200  # bytes
_UNFIT = re.compile(r'[<>:"|?*\x00-\x1f]|^(?=(?:con|prn|aux|nul|com\d|lpt\d)\.)', re.IGNORECASE)  # on some system


class Upload(Fields):
    """The fields that may come with the files."""

    kind: Kind | None = Field(None, alias="as", description="What CSV files and workbooks become.")
    domain: Name | None = None
    supersedes: list[Name] = Field([], description="The documents that these replace.")
    wait: bool = Field(True, description="Reply once the files are embedded, as well as indexed by keyword.")


class Paging(Fields):
    limit: Annotated[int, Field(ge=1, le=10_000)] = 1000
    offset: Annotated[int, Field(ge=0, le=10**12)] = 0


class Listing(Paging):
    q: str = Field("", max_length=256, description="Part of an id, a title or a domain.")


async def upload(request: Request) -> Response:
    try:
        return await _upload(request)
    except OSError as error:  # the files pass through the temporary folder
        raise StoreError.of("the upload", error) from error


async def _upload(request: Request) -> Response:
    async with _bounded(request).form() as form:
        files = form.getlist("file")
        if not files or not all(isinstance(file, UploadFile) and file.filename for file in files):
            raise InputError("send each file, with its name, as a multipart field `file`: curl -F file=@PATH", "file")
        given = {key: form.getlist(key) if key == "supersedes" else form[key] for key in form if key != "file"}
        fields = Upload.checked(given)
        options = Options(fields.domain, fields.supersedes, fields.kind, fields.wait)
        added = await run_in_threadpool(_add, request.state.brain, files, options)
    if not added.files and not added.unchanged and added.errors:
        raise InputError("; ".join(map(str, added.errors)), "file", "unreadable_file")
    counts = {key: getattr(added, key) for key in ("files", "documents", "tables", "unchanged")}
    return reply(counts | {"warnings": list(map(str, added.warnings)), "errors": list(map(str, added.errors))})


def listed(request: Request) -> Response:
    paging = Listing.of(request)
    found = request.state.brain.knowledge.listed(paging.limit + 1, paging.offset, paging.q)
    return reply({"data": list(map(vars, found[: paging.limit])), "has_more": len(found) > paging.limit})


def remove(request: Request) -> Response:
    # Not by path, or a caller could sweep away a whole folder of the server's by a slip.
    return reply({"removed": request.state.brain.knowledge.remove(request.path_params["id"], or_path=False)})


def _bounded(request: Request) -> Request:
    too_large = InputError(f"the upload is larger than {LARGEST_FILE >> 20} MB", "file", "body_too_large")
    left = LARGEST_FILE + LARGEST_BODY
    if int(request.headers.get("content-length", 0)) > left:
        raise too_large

    async def receive() -> Message:
        nonlocal left
        message = await request.receive()
        if (left := left - len(message.get("body", b""))) < 0:
            raise too_large
        return message

    return Request(request.scope, receive)


def _add(brain: Brain, files: Sequence[Any], options: Options) -> Added:
    with tempfile.TemporaryDirectory() as scratch:
        paths = [Path(scratch, _name(file.filename)) for file in files]
        for file, path in zip(files, paths, strict=True):
            if path.exists():
                raise InputError(f"two files are named {path.name}; rename one", "file")
            with path.open("wb") as copy:
                shutil.copyfileobj(file.file, copy)
        return brain.knowledge.upload(paths, options)


def _name(given: str) -> str:
    name = _UNFIT.sub("_", re.split(r"[/\\]", given)[-1]).strip(". ")
    if not name or len(name.encode(errors="replace")) > LONGEST_NAME:
        raise InputError(f"a file needs a name of at most {LONGEST_NAME} bytes", "file")
    return name
