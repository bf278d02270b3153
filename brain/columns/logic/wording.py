"""Words, and the patterns of language/*/logic.yaml that are matched against them.

A word carries the `units` that it adds to a phrase's `key`. Tense, modals, articles and negation add none, so that
下雨, 下了雨 and 没下雨 have one key.

A pattern has (a|b), [optional], {class} for an entry of a class, * for any word, # for digits, ... for any words or
none, and the holes <name> and <name:class or shape>. Premises are free text, so unlike language/grammar.py this
matches from the top down, and the first pattern that fits wins.
"""

import re
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple

from brain.core.question import Language, Token
from brain.language.folding import fold, is_han
from brain.language.lexicon import lexicon, say
from brain.language.numerals import read_numeral
from brain.language.terms import stem
from brain.language.tokens import tokenize

_PIECE = re.compile(r"\[<\w+>\]|<[\w:]+>|\{\w+\}|[()\[\]|]|[^\s{()\[\]|]+")
_WHOLE = re.compile(r"(?<![A-Za-z\d])(?P<letters>[A-Z]+)-?\d+[A-Z]*(?![A-Za-z\d])|\d+\.\d+", re.ASCII)
_SIGNS = {"(": "(?:", ")": ")", "[": "(?:", "]": ")?", "|": "|", "...": r"(?:\S+ )*?", "*": r"\S+ ", "#": r"\d\S* "}


class Word(NamedTuple):
    text: str
    shown: str  # as it was written, with the space after it
    units: tuple[str, ...]
    negates: bool = False


Phrase = tuple[Word, ...]
Key = tuple[str, ...]
Holes = dict[str, Phrase]


def key(phrase: Phrase) -> Key:
    return tuple(unit for word in phrase for unit in word.units)


def content(phrase: Phrase) -> Phrase:
    """Without the light words at either end."""
    solid = [at for at, word in enumerate(phrase) if word.units]
    return phrase[solid[0] : solid[-1] + 1] if solid else ()


def show(phrase: Phrase) -> str:
    text = ""
    for word in phrase:
        joint = text[-1:] + word.shown[:1]
        text += " " * (len(joint) == 2 and joint.isascii() and joint.isalpha()) + word.shown
    return text.strip(" ,，、\n")


def number(phrase: Phrase) -> tuple[Fraction, Phrase] | None:
    """The number with which a phrase begins, and the rest."""
    text = ""
    ends = []
    for word in phrase:
        text += word.text
        ends.append(len(text))
        text += " " * (word.text.isascii() and word.text.isalpha())
    numeral = read_numeral(text, 0) if text else None
    if not numeral:
        return None
    last = next(at for at, end in enumerate(ends) if end >= numeral.end)
    return (numeral.number, phrase[last + 1 :]) if ends[last] == numeral.end or not phrase[last].units else None


def inside(part: Key, whole: Key) -> bool:
    return any(whole[at : at + len(part)] == part for at in range(len(whole) - len(part) + 1))


class Wording:
    """One language's words and patterns."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.data: dict[str, Any] = lexicon("logic", language)
        listed = {name: str(words).split() for name, words in self.data["words"].items()}
        listed["verb"] += [verb + ending for verb in listed["verb"] for ending in self.data.get("inflections", ())]
        listed["adjective"] = [word for scale in self.data["scales"].values() for word in _adjectives(scale)]
        for degree, endings in self.data.get("degrees", {}).items():
            listed[degree] = [word for word in listed["adjective"] if word.endswith(tuple(endings))]
        listed["aspect"] += [word for scale in self.data["scales"].values() for word in scale.get("of", "").split()]
        self._light, self._negations = set(listed["light"]), set(listed["negation"])
        self._same = {other: first for first, *others in map(str.split, self.data["same"]) for other in others}
        self._spellings = {_texts(written): meant.split() for written, meant in self.data["spellings"].items()}
        kept_whole = [*listed["whole"], *self._light, *self._negations, *self._same]
        self._spellings |= {_texts(word): [word] for word in kept_whole if is_han(word) and len(word) > 1}
        self._longest = max(map(len, self._spellings))
        self._classes = {name: {self.texts(word.replace("_", " ")) for word in words} for name, words in listed.items()}
        self._widths = {name: sorted({*map(len, entries)}, reverse=True) for name, entries in self._classes.items()}
        self._patterns: dict[str, list[re.Pattern[str]]] = {}

    def read(self, text: str) -> Phrase:
        tokens = _tokens(folded := fold(text.replace("\n", "。")))
        texts = [token.text for token in tokens]
        starts = [*(token.start for token in tokens), len(text)]
        words: list[Word] = []
        at = 0
        while at < len(tokens):
            widths = range(min(self._longest, len(tokens) - at), 0, -1)
            width = next((n for n in widths if tuple(texts[at : at + n]) in self._spellings), 1)
            shown = text[starts[at] : starts[at + width]]
            if self._is_letter(folded, tokens, at):
                words.append(Word("A", shown, ("a",)))
            elif self._is_name(folded, tokens, at):
                words.append(Word(texts[at].title(), shown, (texts[at],)))
            else:
                first, *rest = self._spellings.get(tuple(texts[at : at + width]), [texts[at]])
                words += [self._word(first, shown), *(self._word(other, "") for other in rest)]
            at += width
        return tuple(words)

    def texts(self, text: str) -> tuple[str, ...]:
        return tuple(word.text for word in self.read(text))

    def opening(self, name: str, phrase: Phrase) -> int:
        """How many words at the start of a phrase are an entry of a class."""
        fitting = (n for n in self._widths[name] if n <= len(phrase))
        return next((n for n in fitting if tuple(word.text for word in phrase[:n]) in self._classes[name]), 0)

    def ending(self, name: str, phrase: Phrase) -> int:
        fitting = (n for n in self._widths[name] if n <= len(phrase))
        return next((n for n in fitting if tuple(word.text for word in phrase[-n:]) in self._classes[name]), 0)

    def is_a(self, name: str, phrase: Phrase) -> bool:
        return tuple(word.text for word in phrase) in self._classes[name]

    def places(self, name: str, phrase: Phrase) -> list[int]:
        return [at for at in range(len(phrase)) if self.opening(name, phrase[at:])]

    def has(self, name: str, phrase: Phrase) -> bool:
        return any(self.opening(name, phrase[at:]) for at in range(len(phrase)))

    def split(self, name: str, phrase: Phrase) -> list[Phrase]:
        """The stretches between the entries of a class."""
        parts, start, at = [], 0, 0
        while at < len(phrase):
            if width := self.opening(name, phrase[at:]):
                parts.append(phrase[start:at])
                start = at + width
            at += width or 1
        return [part for part in [*parts, phrase[start:]] if part]

    def trim(self, name: str, phrase: Phrase) -> Phrase:
        while width := self.opening(name, phrase):
            phrase = phrase[width:]
        while width := self.ending(name, phrase):
            phrase = phrase[:-width]
        return phrase

    def keys(self, name: str) -> set[Key]:
        return _keys(self, name)

    def matches(self, lines: str, phrase: Phrase) -> Iterator[Holes]:
        """The holes of each pattern, one a line, that fits the whole phrase."""
        if lines not in self._patterns:
            self._patterns[lines] = [re.compile(self._compiled(line)) for line in lines.splitlines()]
        text = "".join(f"{word.text} " for word in phrase)
        for pattern in self._patterns[lines]:
            if match := pattern.fullmatch(text):
                spans = {name: match.span(name) for name, found in match.groupdict().items() if found}
                yield {name: phrase[text.count(" ", 0, a) : text.count(" ", 0, b)] for name, (a, b) in spans.items()}

    def match(self, name: str, phrase: Phrase) -> Holes | None:
        return next(self.matches(self.data["patterns"][name], phrase), None)

    def fits(self, name: str, phrase: Phrase) -> bool:
        return self.match(name, phrase) is not None

    def frames(self, name: str, phrase: Phrase) -> Iterator[tuple[str, Holes]]:
        """The matches among a list of actions with their patterns, in the order of the list."""
        for entry in self.data[name]:
            for action, lines in entry.items():
                yield from ((action, holes) for holes in self.matches(lines, phrase))

    def reworded(self, name: str, phrase: Phrase) -> str | None:
        """By the first fit among a list of templates with their patterns."""
        for template, holes in self.frames(name, phrase):
            return template.format(**{hole: show(found) for hole, found in holes.items()})
        return None

    def say(self, message: str, /, **values: str | list[str]) -> str:
        return say(self.language, f"logic.{message}", **values)

    def _compiled(self, line: str) -> str:
        def literal(texts: tuple[str, ...]) -> str:
            return "".join(f"{re.escape(text)} " for text in texts)

        def piece(text: str) -> str:
            if text in _SIGNS:
                return _SIGNS[text]
            if text.startswith("[<"):  # tried empty first, as a hole is tried short first
                return f"{piece(text[1:-1])}??"
            if text[0] == "{":
                entries = sorted(self._classes[text[1:-1]], key=lambda entry: (-len(entry), entry))
                return f"(?:{'|'.join(map(literal, entries)) or '(?!)'})"
            if text[0] == "<" and text[-1] == ">":
                name, _, shape = text[1:-1].partition(":")
                holds = self.data["shapes"].get(shape, f"{{{shape}}}") if shape else "* ..."
                return f"(?P<{name}>{self._compiled(holds)})"
            return literal(self.texts(text))

        return "".join(map(piece, _PIECE.findall(line)))

    def _word(self, text: str, shown: str) -> Word:
        if text in self._negations or text in self._light or not text[0].isalnum():
            return Word(text, shown, (), text in self._negations)
        meant = self._same.get(text, text)
        if is_han(meant):  # a light character goes even from inside a word, so a wrong cut cannot change the key
            return Word(text, shown, tuple(character for character in meant if character not in self._light))
        return Word(text, shown, (stem(meant) if meant.isalpha() else meant,))

    def _is_letter(self, folded: str, tokens: list[Token], at: int) -> bool:
        """Whether this is the A of "All A are B", and not an article."""
        if folded[tokens[at].start : tokens[at].end] != "A":
            return False
        opens = at == 0 or tokens[at - 1].text in '.。:;?!")'
        following = tokens[at + 1].text if at + 1 < len(tokens) else "."
        return not (opens and following.isascii() and following.isalpha()) or following in self.data["after_a_letter"]

    def _is_name(self, folded: str, tokens: list[Token], at: int) -> bool:
        """Whether this is the Will of "Will is last", and not of "Will it rain?"."""
        if folded[tokens[at].start : tokens[at].end] not in self.data.get("also_names", ()):
            return False
        opens = at == 0 or tokens[at - 1].text in ',.。:;?!")'
        following = tokens[at + 1].text if at + 1 < len(tokens) else "."
        stop = next((token.text for token in tokens[at:] if token.text in ".。?"), "?")
        return not opens or stop != "?" or following in [",", *self.data["after_a_letter"]]


@cache
def wording(language: Language) -> Wording:
    return Wording(language)


@cache
def _keys(words: Wording, name: str) -> set[Key]:
    return {key(words.read(entry.replace("_", " "))) for entry in words.data["words"][name].split()} - {()}


def _adjectives(scale: dict[str, str]) -> list[str]:
    return f"{scale['more']} {scale['less']}".split()


def _texts(text: str) -> tuple[str, ...]:
    return tuple(token.text for token in tokenize(text))


def _tokens(folded: str) -> list[Token]:
    """A decimal is one word, and so is a part number, unless it is a sum such as USD100."""
    money = lexicon("sheets", "en")["currencies"]
    found = [match for match in _WHOLE.finditer(folded) if match["letters"] not in money]
    wholes = [Token(match[0].lower(), *match.span()) for match in found]
    rest = [token for token in tokenize(folded) if not any(one.start <= token.start < one.end for one in wholes)]
    return sorted([*wholes, *rest], key=lambda token: token.start)
