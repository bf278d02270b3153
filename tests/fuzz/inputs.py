"""Inputs that get deep: the tests' own texts, cut, crossed and mixed with the words that the grammars know."""

import ast
import re
from collections.abc import Iterator
from random import Random

import yaml

from brain.core.request import LONGEST_QUESTION
from brain.core.workspace import DEFAULTS

from .targets import Target

STRETCHED = 0.002  # the share of inputs in which a few words repeat, to the length of the longest question
AWKWARD = [
    *["0", "1", "-1", "0.5", "00", "1/0", "31", "60", "365", "2024", "9999", "1e308", "1e-320", "1e999", "万亿"],
    *[".inf", ".nan", "null", "true", "[]", "{}", "&a", "*a"],
    *"零〇²½①İß١",
    *"\n\t \"'`\\/|,.:;?!#%$*^=<>+-_()[]{}，。、（）\u200b\u0301\u2028😀",
    "9" * 30,
]
_PIECE = re.compile(r"[A-Za-z_]+|[\d.]+|.", re.DOTALL)
_WORD = re.compile(r"[^\s|()\[\]{}<>]+")


class Inputs:
    def __init__(self, target: Target) -> None:
        files = [file for pattern in target.seeds for file in sorted(DEFAULTS.glob(pattern))]
        texts = (text for file in files for text in _texts(file.read_text("utf-8"), file.suffix))
        self.longest = target.longest
        self.seeds = sorted({text for text in texts if 5 < len(text) <= self.longest})
        lists = [file for topic in target.topics for file in DEFAULTS.glob(f"brain/language/**/{topic}.yaml")]
        entries = [entry for file in lists for entry in _scalars(file.read_text("utf-8"))]
        short = [entry for entry in entries if 0 < len(entry) < 20]
        self.words = sorted({*short, *_WORD.findall(" ".join(entries or self.seeds))})

    def mutated(self, text: str, random: Random) -> str:
        pieces = _PIECE.findall(text[: self.longest])
        if random.random() < STRETCHED:
            at = random.randint(0, len(pieces))
            run = "".join(pieces[at : at + random.choice([1, 2, 3, 8])])
            pieces.insert(at, run * ((LONGEST_QUESTION - self.longest) // max(len(run), 1)))
            return "".join(pieces)
        for _ in range(random.choice([1, 1, 2, 3, 6])):
            start = random.randint(0, len(pieces))
            end = start + random.choice([0, 0, 1, 1, 2, 5])
            pieces[start:end] = self._replacement(pieces[start:end], random)
        return "".join(pieces)[: self.longest]

    def _replacement(self, old: list[str], random: Random) -> list[str]:
        word, other = random.choice(self.words), _PIECE.findall(random.choice(self.seeds))
        at = random.randrange(len(other))
        choices = [
            [f" {word} " if word.isascii() else word],
            [word],
            [random.choice(AWKWARD)],
            [],
            other[at : at + random.randint(1, 12)],
            old * random.choice([2, 3, 40]),
        ]
        return random.choices(choices, weights=[5, 2, 4, 2, 3, 1])[0]


def _texts(content: str, suffix: str) -> Iterator[str]:
    if suffix != ".py":
        yield content
        return
    for node in ast.walk(ast.parse(content)):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield (text := node.value.encode(errors="replace").decode())
            yield from (line.partition(" ")[2].strip() for line in text.splitlines() if len(text) > 1000)  # labelled


def _scalars(content: str) -> Iterator[str]:
    return (event.value for event in yaml.parse(content, yaml.CSafeLoader) if isinstance(event, yaml.ScalarEvent))
