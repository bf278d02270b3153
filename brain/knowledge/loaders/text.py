"""Plain text and Markdown: a passage for each paragraph, under its headings."""

import re
from collections.abc import Iterator
from pathlib import Path

from brain import Document, Loader, Passage, hookimpl
from brain.core.files import read_text
from brain.core.yamlfile import YamlFile

_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(.*?\n)---[ \t]*(?:\n|\Z)", re.DOTALL)
_HEADING = re.compile(r"(#{1,6})\s+(.+?)(?:\s+#+)?\s*")


def load(path: Path) -> Iterator[Document]:
    text = read_text(path)
    front = {}
    if match := _FRONT_MATTER.match(text):
        parsed = YamlFile.parse(path, "\n" + match[1]).data
        if isinstance(parsed, dict):
            front = {str(key).lower(): value for key, value in parsed.items() if value is not None}
            text = "\n" * match[0].count("\n") + text[match.end() :]
    older = front.get("supersedes", [])
    yield Document(
        str(front.get("title", path.stem)),
        list(_passages(text)),
        domain=str(front.get("domain", "")) or None,
        supersedes=[str(name) for name in (older if isinstance(older, list) else [older])],
    )


def _passages(text: str) -> Iterator[Passage]:
    headings: dict[int, str] = {}
    paragraph: list[str] = []
    for number, line in enumerate([*text.split("\n"), ""], start=1):
        heading = _HEADING.fullmatch(line)
        if line.strip() and not heading:
            paragraph.append(line.strip())
            continue
        if paragraph:
            yield Passage("\n".join(paragraph), list(headings.values()), f"line {number - len(paragraph)}")
            paragraph = []
        if heading:
            level = len(heading[1])
            headings = {above: title for above, title in headings.items() if above < level} | {level: heading[2]}


@hookimpl
def brain_loaders() -> list[Loader]:
    return [Loader([".txt", ".md", ".markdown"], load)]
