"""Where sentences end."""

import re

from brain.language.lexicon import words

_END = re.compile(r"""[。！？]+[”’」』）)]*|[.!?]+["'”’)\]]*(?=\s+(?![a-z\s]))|\n""")
_LAST_WORD = re.compile(r"[\w.]*$")


def sentences(text: str) -> list[tuple[int, int]]:
    """The start and end of each sentence, without the space around it."""
    ends = [match.end() for match in _END.finditer(text) if not _abbreviates(text, match)]
    found = []
    for start, end in zip([0, *ends], [*ends, len(text)], strict=True):
        if sentence := text[start:end].strip():
            start = text.index(sentence, start)
            found.append((start, start + len(sentence)))
    return found


def _abbreviates(text: str, stop: re.Match[str]) -> bool:
    """Whether a full stop belongs to an initial, an abbreviation or the number of a list item."""
    if stop[0] != ".":
        return False
    word = _LAST_WORD.findall(text[max(0, stop.start() - 12) : stop.start()])[0]
    if word.isdigit():
        return not text[max(0, stop.start() - len(word) - 1) : stop.start() - len(word)].strip("\n")
    return (len(word) == 1 and word.isupper()) or word.lower() in words("sentences", "abbreviations")
