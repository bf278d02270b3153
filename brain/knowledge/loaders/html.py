"""Web pages, without their navigation and scripts."""

from collections.abc import Iterator
from pathlib import Path

from brain import Document, Loader, hookimpl
from brain.core.files import read_text


def load(path: Path) -> Iterator[Document]:
    from brain.knowledge.layout import markup
    from brain.knowledge.layout.blocks import tidy
    from brain.knowledge.layout.outline import outline

    root = markup.parse(read_text(path))
    title = tidy(root.findtext("head/title") or "") or path.stem
    yield Document(title, outline(markup.blocks(root, own_lines=True), title))


@hookimpl
def brain_loaders() -> list[Loader]:
    return [Loader([".html", ".htm", ".xhtml"], load)]
