"""PowerPoint: each slide under its title, with its tables and its notes."""

from collections.abc import Iterator
from pathlib import Path

from brain import Document, Loader, hookimpl


def load(path: Path) -> Iterator[Document]:
    import pptx

    from brain.knowledge.layout.office import opened
    from brain.knowledge.layout.outline import outline
    from brain.knowledge.layout.slideml import blocks

    slides = enumerate(opened(path, pptx.Presentation).slides, start=1)
    yield Document(path.stem, [one for at, slide in slides for one in outline(blocks(slide, f"slide {at}"), path.stem)])


@hookimpl
def brain_loaders() -> list[Loader]:
    return [Loader([".pptx"], load)]
