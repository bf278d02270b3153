"""YAML front matter: a text file's title, its domain and what it supersedes."""

import re
from pathlib import Path

from brain.core.documents import Document
from brain.core.yamlfile import YamlFile

_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(\s*[\w-]+ ?:.*?\n)---[ \t]*(?:\n|\Z)", re.DOTALL)


def with_front_matter(path: Path, text: str) -> tuple[Document, str]:
    """A document without passages, and the text with empty lines in place of the front matter."""
    match = _FRONT_MATTER.match(text)
    if not match or not isinstance(parsed := YamlFile.parse(path, "\n" + match[1]).data, dict):
        return Document(path.stem, ()), text
    front = {str(key).lower(): value for key, value in parsed.items() if value is not None}
    older = front.get("supersedes", [])
    document = Document(
        str(front.get("title", path.stem)),
        (),
        domain=str(front.get("domain", "")) or None,
        supersedes=[str(name) for name in (older if isinstance(older, list) else [older])],
    )
    return document, "\n" * match[0].count("\n") + text[match.end() :]
