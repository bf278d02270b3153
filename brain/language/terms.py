"""The terms by which text is indexed and compared: Chinese characters and their pairs, stems, numbers and codes."""

import re
import threading
import unicodedata
from functools import lru_cache
from operator import add

import Stemmer

from brain.core.question import Token
from brain.language.folding import HAN

# A run of Chinese characters, a number, or a word; C++ and C# keep their signs.
RUN = re.compile(rf"([{HAN}]+)|([0-9]+(?:,[0-9]{{3}}(?![0-9]))*(?:\.[0-9]+)?|[^\W0-9_{HAN}]+(?:\+\+|#)?)")
_JOINED = re.compile(r"[A-Za-z0-9]+(?:[-_/.][A-Za-z0-9]+)*")
_MIXED = re.compile(r"[A-Za-z][-_/.]?[0-9]|[0-9][-_/.]?[A-Za-z]")
_JOINT = re.compile(r"[-_/.]")
_stemmer = Stemmer.Stemmer("english")
_stemming = threading.Lock()  # a Snowball stemmer keeps state


def terms(folded: str) -> list[str]:
    found: list[str] = []
    for characters, word in RUN.findall(folded):
        if word:
            found.append(stem(word))
        else:
            found += characters
            found += map(add, characters, characters[1:])
    return found


def units_of(folded: str) -> list[Token]:
    """Chinese characters and English stems, each with its place."""
    units: list[Token] = []
    for run in RUN.finditer(folded):
        if run[1]:
            units += (Token(character, at, at + 1) for at, character in enumerate(run[1], run.start()))
        else:
            units.append(Token(stem(run[0]), *run.span()))
    return units


def codes(folded: str) -> list[str]:
    """Whatever mixes letters and digits, as one term however it is punctuated: TH-01 and th01 are both `th01`."""
    if not _MIXED.search(folded):
        return []
    joined = [code for code in _JOINED.findall(folded) if _MIXED.search(code)]
    pieces = (piece for code in joined for piece in dict.fromkeys([_JOINT.sub("", code), *_JOINT.split(code)]))
    return [piece.lower() for piece in pieces if _MIXED.search(piece)]


@lru_cache(maxsize=65_536)
def stem(word: str) -> str:
    bare = "".join(c for c in unicodedata.normalize("NFKD", word.lower()) if c != "," and not unicodedata.combining(c))
    with _stemming:
        return str(_stemmer.stemWord(bare))
