"""Markdown, by way of HTML, since it may contain any."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from brain import Document, Loader, hookimpl
from brain.core.files import read_text

_TIGHT_HEADING = re.compile(r"^(#{1,6})(?=[^\x00-\x7f])", re.MULTILINE)  # Chinese is often typed without the space
_STARS = re.compile(r"\*\*(?=\S)(.+?)\*\*")
_TAG = re.compile(r"</?([A-Za-z][^\s/>]*)")


def load(path: Path) -> Iterator[Document]:
    from brain.knowledge.layout import markup
    from brain.knowledge.layout.front import with_front_matter
    from brain.knowledge.layout.outline import outline

    document, text = with_front_matter(path, read_text(path))
    blocks = markup.blocks(markup.parse(_as_html(text)), own_lines=False)
    yield replace(document, passages=outline(blocks, document.title))


def _as_html(text: str) -> str:
    from lxml.html.defs import tags
    from markdown_it import MarkdownIt

    markdown = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"])
    tokens = markdown.parse(_TIGHT_HEADING.sub(r"\1 ", text.replace("\0", "")))
    for token in tokens:
        if token.map and token.type in ("html_block", "fence", "code_block"):
            content = (
                token.content if token.type == "html_block" else markdown.renderer.render([token], markdown.options, {})
            )
            token.type, token.content = "html_block", f'<hr data-line="{token.map[0] + 1}">{content}'
        elif token.map and token.nesting == 1:
            token.attrSet("data-line", token.map[0] + 1)
        for part in token.children or ():
            if part.type == "text":  # CommonMark leaves the stars of **注意：**文字 as they are
                part.content = _STARS.sub(r"\1", part.content)
            elif part.type == "html_inline" and (tag := _TAG.match(part.content)) and tag[1].lower() not in tags:
                part.type = "text"  # a placeholder, such as <hostname>
    return str(markdown.renderer.render(tokens, markdown.options, {}))


@hookimpl
def brain_loaders() -> list[Loader]:
    return [Loader([".md", ".markdown"], load)]
