"""The terms by which text is indexed and compared: Chinese characters and their pairs, and English stems."""

import re
import threading
import unicodedata
from itertools import pairwise

import Stemmer

from brain.language.folding import HAN

_RUN = re.compile(rf"([{HAN}]+)|[^\W_{HAN}]+")
_thread = threading.local()  # a Snowball stemmer keeps state


def terms(folded: str) -> list[str]:
    if not hasattr(_thread, "stem"):
        _thread.stem = Stemmer.Stemmer("english").stemWord
    found: list[str] = []
    for run in _RUN.finditer(folded):
        if run[1]:
            found += run[1]
            found += map("".join, pairwise(run[1]))
        else:
            found.append(_thread.stem(unicodedata.normalize("NFKC", run[0]).lower()))
    return found
