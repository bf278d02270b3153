"""Folding away differences that do not matter for matching: width, script and look-alike signs.

One character always becomes one character, so offsets hold. Case and superscripts are kept: they tell MW from mW
and 10² from 102.
"""

import re
import unicodedata
from functools import cache
from typing import Any

from brain.core.question import Language

HAN = "\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003134f"
_HAN = re.compile(f"[{HAN}]")
_LATIN_WORD = re.compile("[A-Za-z]{2,}")
_LOOK_ALIKES = dict(zip("−–‐‑∕⁄•⋅∙・∗✕∶’‘“”∅⌀øØº˚", "----//····*×:''\"\"ΦΦΦΦ°°", strict=True))


@cache
def _simplifier() -> Any:
    import opencc

    return opencc.OpenCC("t2s")


class _Folds(dict[int, str]):
    """A table for `str.translate` that fills itself in as characters are met."""

    def __missing__(self, code: int) -> str:
        original = chr(code)
        if original in _LOOK_ALIKES:
            folded = _LOOK_ALIKES[original]
        elif unicodedata.decomposition(original).startswith("<super>"):
            folded = original
        else:
            folded = unicodedata.normalize("NFKC", original)
            folded = _simplifier().convert(folded) if _HAN.match(folded) else folded
        self[code] = folded if len(folded) == 1 else original
        return self[code]


_FOLDS = _Folds()


def fold(text: str) -> str:
    return text.translate(_FOLDS)


def is_han(text: str) -> bool:
    """Whether the text begins with a Chinese character."""
    return _HAN.match(text) is not None


def language_of(text: str) -> Language:
    """Chinese if it has at least half as many Chinese characters as English words: terms are often English."""
    characters = len(_HAN.findall(text))
    return "zh" if characters and 2 * characters >= len(_LATIN_WORD.findall(text)) else "en"
