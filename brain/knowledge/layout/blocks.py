"""The common form into which every format is read, and the tidying of its text."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal

ITEM_INDENT = 3  # ems, for each level of a list whose format gives levels and not distances
_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u2060\ufeff\ud800-\udfff]")
_PRINTERS_FORMS = re.compile("[\u2f00-\u2fd5\ufb00-\ufb06]")  # radicals that stand in for characters; ligatures
_WIDE = re.compile("[\u2e80-\ua4cf\uf900-\ufaff\ufe30-\ufe4f\uff00-\uff60\U00020000-\U0003134f]+")
_STOP = re.compile(r"""[。！？.!?:：;；…]["'”’」』）)\]]*$""")
_RAISED = str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")


@dataclass(frozen=True)
class Block:
    """A paragraph, or the like. Whether `text` is really a heading or a list item is for the outline to see."""

    text: str
    location: str | None = None
    kind: Literal["text", "heading", "item", "list", "row", "code"] = "text"
    level: float = 0  # of a heading; a lower one contains a higher one
    indent: float = 0  # in ems
    prominent: bool = False  # bold, or otherwise set apart


def tidy(text: str) -> str:
    text = _PRINTERS_FORMS.sub(lambda form: unicodedata.normalize("NFKC", form[0]), _INVISIBLE.sub("", text))
    return " ".join(text.split())


def raised(text: str) -> str:
    """A superscript as characters, so that 10³ does not become 103."""
    return text.translate(_RAISED)


def is_wide(character: str) -> bool:
    return _WIDE.match(character) is not None


def ems(text: str) -> float:
    """The width of typed text: a Chinese character is one em, and a letter is half."""
    return len(text) / 2 if text.isascii() else len(text) - len(_WIDE.sub("", text)) / 2


def is_stopped(text: str) -> bool:
    """Whether the text ends a sentence or a clause."""
    return _STOP.search(text[-5:]) is not None
