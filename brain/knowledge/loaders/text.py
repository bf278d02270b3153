"""Plain text."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from brain import Document, Loader, hookimpl
from brain.core.files import read_text


def load(path: Path) -> Iterator[Document]:
    from brain.knowledge.layout.front import with_front_matter
    from brain.knowledge.layout.outline import outline
    from brain.knowledge.layout.plain import blocks

    document, text = with_front_matter(path, read_text(path))
    yield replace(document, passages=outline(blocks(text), document.title))


@hookimpl
def brain_loaders() -> list[Loader]:
    return [Loader([".txt"], load)]
