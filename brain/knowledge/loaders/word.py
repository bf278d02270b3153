"""Word documents."""

from collections.abc import Iterator
from pathlib import Path

from brain import Document, Loader, hookimpl


def load(path: Path) -> Iterator[Document]:
    import docx

    from brain.knowledge.layout.office import opened
    from brain.knowledge.layout.outline import outline
    from brain.knowledge.layout.wordml import Reader

    yield Document(path.stem, outline(Reader(opened(path, docx.Document)).blocks(), path.stem))


@hookimpl
def brain_loaders() -> list[Loader]:
    return [Loader([".docx"], load)]
