"""JSON Lines: a document a line, as {"id", "title", "text"} and optionally "domain" and "supersedes"."""

from collections.abc import Iterator
from pathlib import Path

from brain import Document, Loader, Passage, hookimpl
from brain.core.errors import FileError
from brain.core.jsonlines import read_objects


def load(path: Path) -> Iterator[Document]:
    for number, fields in read_objects(path, '{"title": "...", "text": "..."}'):
        if not isinstance(fields.get("text"), str):
            raise FileError(path, 'expected an object with a string under "text"', number)
        older = fields.get("supersedes") or []
        yield Document(
            title=str(fields.get("title") or ""),
            passages=[Passage(fields["text"].encode(errors="replace").decode())],  # JSON can hold half an emoji
            id=f"{path.name}#{number}" if fields.get("id") is None else str(fields["id"]),
            domain=str(fields["domain"]) if fields.get("domain") else None,
            supersedes=[str(name) for name in (older if isinstance(older, list) else [older])],
        )


@hookimpl
def brain_loaders() -> list[Loader]:
    return [Loader([".jsonl", ".ndjson"], load)]
