"""Chinese words that are in no list of ours, from jieba's dictionary, which is read without starting jieba."""

from functools import cache
from typing import NamedTuple

from brain.language.dictionary import dictionary_text
from brain.language.lexicon import words

COMMON = 100  # occurrences in the dictionary's corpus; rarer entries are often two words that happen to meet


class Dictionary(NamedTuple):
    verbs: frozenset[str]
    pairs: frozenset[str]  # the common words of two characters that mean more than the characters do apart


@cache
def dictionary() -> Dictionary:
    lines = dictionary_text().splitlines()
    entries = [line.split() for line in lines if line[2:3] == " " or line[1:2] == " "]
    particles = words("data", "particles")
    return Dictionary(
        frozenset(word for word, _, part in entries if part in ("v", "vn")),
        frozenset(
            word
            for word, count, part in entries
            if part[0] in "vnta" and int(count) >= COMMON and word[-1] not in particles
        ),
    )
