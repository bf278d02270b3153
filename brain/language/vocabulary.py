"""A quick test of whether a text could belong to a grammar, which spares most questions the cost of building one."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from brain.core.question import Token
from brain.language.folding import HAN
from brain.language.lexicon import LANGUAGES

_NOT_WORDS = re.compile(r"#.*|<[\w:]+>|^ {0,2}[\w.]+:|\nmessages:[\s\S]*", re.MULTILINE | re.ASCII)
_WORD = re.compile(rf"[a-z]+|[{HAN}]+|\S")


class Vocabulary:
    """All that is written in some topics' files but for comments, names and messages. The YAML is not even parsed."""

    def __init__(self, topics: Sequence[str]) -> None:
        paths = (Path(__file__).parent / folder / f"{topic}.yaml" for topic in topics for folder in ("", *LANGUAGES))
        texts = (_NOT_WORDS.sub(" ", path.read_text("utf-8")) for path in paths if path.exists())
        self._words = set(_WORD.findall(" ".join(texts).lower()))
        self._within: dict[str, list[tuple[str, int]]] = defaultdict(list)  # a Chinese character's longer words
        for word in self._words:
            for at, character in enumerate(word) if not word.isascii() else ():
                self._within[character].append((word, at))

    def strangers(self, folded: str, tokens: Sequence[Token], known: Sequence[Any] = ()) -> Iterator[Token]:
        """The tokens that are not digits, and are part of neither a word of the grammar nor a `known` span."""
        for token in tokens:
            text, start, _ = token
            if text in self._words or text.isdigit():
                continue
            for word, at in self._within.get(text, ()):
                if at <= start and folded.startswith(word, start - at):
                    break
            else:
                if not any(span.start <= start < span.end for span in known):
                    yield token


@cache
def vocabulary(*topics: str) -> Vocabulary:
    return Vocabulary(topics)
