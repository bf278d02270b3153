"""Numbering the sources of an answer that has several."""

import re
from collections.abc import Sequence

from brain.core.answer import Source

MARK = re.compile(r" \[(\d+)\](?=\n|\Z)")


class Citations:
    def __init__(self) -> None:
        self.sources: list[Source] = []

    def number(self, source: Source) -> int:
        """The number by which the text cites it, counted from 1."""
        if source not in self.sources:
            self.sources.append(source)
        return self.sources.index(source) + 1

    def take_in(self, text: str, sources: Sequence[Source]) -> str:
        """Another answer, with its marks renumbered. One without any is a quote from its first source."""
        if len(sources) < 2 or not MARK.search(text):
            return f"{text} [{self.number(sources[0])}]" if sources else text
        numbers = {str(own): self.number(source) for own, source in enumerate(sources, 1)}
        return MARK.sub(lambda mark: f" [{numbers.get(mark[1], mark[1])}]", text)
