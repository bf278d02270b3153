"""Where sentences end."""

import re

from brain.language.folding import HAN
from brain.language.lexicon import words

_END = re.compile(
    rf"""
    [。！？]+[”’」』）)]*
    | (?<=[{HAN}])[!?]+[”’」』）)]*
    | [.!?]+["'”’)\]]*(?=\s+(?![a-z\s]))
    | (?<=[a-z]{{2}})\.(?=[A-Z][a-z]*[ ,])  # the space was left out
    | \n
    """,
    re.VERBOSE,
)
_LAST_WORD = re.compile(r"[\w.]*$")
_ITEM_NUMBER = re.compile(r"(?:\A|\n) *(?:\d{1,3}(?:\.\d{1,2})*|[a-z]|Step \d+)\Z")
_UNIT = re.compile(r"(?:\d ?|°|/)[A-Z]\Z")  # "220 V." ends a sentence, though "John V." does not
_CODE = re.compile(r"\S*[./(=_]\S*\Z")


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
    """Whether a full stop belongs to an initial, an abbreviation, a dotted name or the number of a list item."""
    if stop[0] != ".":
        return False
    at = stop.start()
    before = text[max(0, at - 16) : at]
    word = _LAST_WORD.findall(before)[0]
    if _ITEM_NUMBER.search(text, max(0, at - 16), at) or word.lower() in words("sentences", "abbreviations"):
        return True
    if word.lower() in words("sentences", "before_numbers") and text[at + 1 : at + 3].strip()[:1].isdigit():
        return True
    if not text[at + 1].isspace():
        return _CODE.search(before) is not None
    return word[-1:].isupper() and len(word.rpartition(".")[2]) == 1 and not _UNIT.search(before)
