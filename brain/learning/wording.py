"""A question as lessons are compared: its content words, and the small marks on which an answer may turn."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from brain.core.files import digest
from brain.core.question import Language, Question, Span, Token
from brain.language.folding import fold, is_han, language_of
from brain.language.lexicon import words
from brain.language.quantities import read_spans
from brain.language.terms import codes, units_of
from brain.language.tokens import Match, Phrases, outermost, segment, tokenize

_PUNCTUATION = frozenset("?!.,;:'\"`~。、…¿¡《》「」")
_SIGN = re.compile(r"(?<=[0-9)])\s*([-+*/×÷^<>%!])|([-√])(?=[0-9])")
_SAME_SIGN = {"×": "*", "÷": "/"}
Listed = tuple[str, str]  # the list that a phrase is in, and what it means there


class Word(NamedTuple):
    """A Chinese character or an English stem. `senses` are itself and the groups of synonyms that it is part of."""

    text: str
    start: int
    end: int
    senses: frozenset[str]
    role: str  # content, light, empty or figure


class Figure(NamedTuple):
    """A number, letter, code or sign. A weak one is as often an ordinary word: the "a" of a plant or of plant a."""

    kind: str
    value: str
    unit: str = ""
    weak: bool = False

    def matches(self, other: "Figure") -> bool:
        same_unit = self.unit == other.unit or not (self.unit and other.unit)
        return self.kind == other.kind and self.value == other.value and same_unit


class Wording:
    """Every part is worked out when it is first needed."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.folded = fold(text).replace("’", "'")

    @classmethod
    def of(cls, question: Question) -> "Wording":
        wording = cls(question.text)
        vars(wording).update(tokens=question.tokens, spans=question.spans)
        return wording

    @cached_property
    def tokens(self) -> Sequence[Token]:
        return tokenize(self.folded)

    @cached_property
    def segments(self) -> Sequence[Token]:
        return segment(self.folded)

    @cached_property
    def spans(self) -> Sequence[Span]:
        return read_spans(self.folded)

    @cached_property
    def language(self) -> Language:
        return language_of(self.folded)

    @cached_property
    def key(self) -> str:
        """Equal for questions that differ only in case, width, script, spacing and punctuation."""
        bare = [token.text for token in self.tokens if token.text not in _PUNCTUATION] or [self.folded]
        return digest(ascii([bare, [figure[1:3] for figure in self.figures if figure.kind in ("number", "sign")]]))

    @cached_property
    def gist(self) -> str:
        """Equal for questions that have the same content, in whatever order and with whatever filling."""
        content = {min(word.senses) for word in self.content}
        marks = [sorted(content), [figure for figure in self.figures if not figure.weak], sorted(self.negated)]
        return digest(ascii(marks)) if content or self.figures else self.key

    @cached_property
    def numbers(self) -> str:
        """Its numbers, in a form that takes next to no time to make and look up."""
        found = {str(span.readings[0].number) for span in self.spans if span.kind != "unit"}
        return " ".join(sorted(found - {"1"}))[:200]

    @cached_property
    def words(self) -> list[Word]:
        roles, groups = dict[int, str](), defaultdict[int, set[str]](set)
        for match in self._outermost("empty", "light", "asking", "negator", "operator"):
            role = "light" if all(kind == "light" for kind, _ in match.meanings) else "empty"
            roles |= dict.fromkeys(range(match.start, match.end), role)
        for match in self._outermost("synonym", "pole", "neutral"):
            for at in range(match.start, match.end):
                groups[at] |= {f" {meaning}" for kind, meaning in match.meanings if kind != "neutral"}
        for span in self.spans:
            roles |= dict.fromkeys(range(span.start, span.end), "figure") if span.kind != "unit" else {}
        return [
            Word(text, start, end, frozenset([text, *groups.get(start, ())]), roles.get(start, "content"))
            for text, start, end in units_of(self.folded)
        ]

    @cached_property
    def content(self) -> list[Word]:
        return [word for word in self.words if word.role == "content"]

    @cached_property
    def senses(self) -> frozenset[str]:
        return frozenset().union(*(word.senses for word in self.words))

    @cached_property
    def kinds(self) -> frozenset[str]:
        """What it asks for, if it says: a date, a place, a person, a reason."""
        asked = {meaning for match in self._outermost("asking") for _, meaning in match.meanings}
        return frozenset(asked - {"other", "selecting"})

    @cached_property
    def poles(self) -> frozenset[str]:
        """The sides of opposites that it names, each as `axis/side`."""
        found = self._outermost("pole", "neutral")
        return frozenset(meaning for match in found for kind, meaning in match.meanings if kind == "pole")

    @cached_property
    def negated(self) -> frozenset[str]:
        """The words that stand right after a negation, as far as the first with content."""
        found: set[str] = set()
        for match in self._outermost("negator", "empty", "neutral"):
            before, after = self.folded[match.start - 1 : match.start], self.folded[match.end : match.end + 1]
            if match.meanings == [("negator", "")] and not (before == after and is_han(before)):  # 开不开 only asks
                for word in (word for word in self.words if word.start >= match.end and word.role != "empty"):
                    found.add(word.text)
                    if word.role != "light":
                        break
        return frozenset(found)

    @cached_property
    def journeys(self) -> list[tuple[str, str]]:
        """The content that stands before and after each "to"."""
        return [
            (
                "".join(f" {word.text}" for word in self.content if word.end <= match.start),
                "".join(f" {word.text}" for word in self.content if word.start >= match.end),
            )
            for match in self._outermost("direction")
        ]

    @cached_property
    def figures(self) -> list[Figure]:
        return [*self._numbers(), *self._signs(), *self._labels()]

    def is_capitalised(self, word: Word) -> bool:
        """As a name is: not merely by beginning a sentence, or by standing in a heading."""
        written = self.folded[word.start : word.end]
        opens = not self.folded[: word.start].strip() or self.folded[: word.start].rstrip()[-1] in ".?!:"
        return written[0].isupper() and not opens and (self.language == "zh" or not self._is_heading)

    @cached_property
    def _is_heading(self) -> bool:
        initials = [self.folded[word.start] for word in self.words[1:] if word.role != "figure" and len(word.text) > 1]
        return len(initials) > 2 and sum(map(str.isupper, initials)) > 0.75 * len(initials)

    @cached_property
    def _found(self) -> list[Match[Listed]]:
        return list(_listed().every(self.tokens))

    def _outermost(self, *lists: str) -> list[Match[Listed]]:
        return outermost(
            Match(match.start, match.end, meanings)
            for match in self._found
            if (meanings := [meaning for meaning in match.meanings if meaning[0] in lists])
        )

    def _numbers(self) -> Iterator[Figure]:
        for span in self.spans:
            if span.kind != "unit":
                number, unit = span.readings[0]
                spelled = not any(map(str.isdigit, self.folded[span.start : span.end]))
                yield Figure("number", str(number), unit, weak=spelled and number == 1)
        for match in self._outermost("ordinal"):
            yield Figure("number", match.meanings[0][1], weak=True)

    def _signs(self) -> Iterator[Figure]:
        if self.spans:
            signs = [(match.start(), match[1] or match[2]) for match in _SIGN.finditer(self.folded)]
            named = self._outermost("operator") if len(self.spans) > 1 else []
            for _, sign in sorted([*signs, *((match.start, match.meanings[0][1]) for match in named)]):
                yield Figure("sign", _SAME_SIGN.get(sign, sign))

    def _labels(self) -> Iterator[Figure]:
        yield from (Figure("code", code) for code in codes(self._unmeasured))
        yield from (Figure("letter", match.meanings[0][1], weak=True) for match in self._outermost("label"))
        for before, (text, start, end) in pairwise([Token("", 0, 0), *self.tokens]):
            if len(text) == 1 and "a" <= text <= "z" and self._unmeasured[start] != " " and before.text != "'":
                common = text == "i" or (text == "a" and (self.folded[start] == "a" or not start))
                hyphenated = self.folded[end : end + 1] == "-"
                yield Figure("letter", text, weak=self.language == "en" and (common or hyphenated))

    @cached_property
    def _unmeasured(self) -> str:
        """Without its quantities, whose units look like letters and codes."""
        text = self.folded
        for span in self.spans:
            if span.kind != "number":
                text = text[: span.start] + " " * (span.end - span.start) + text[span.end :]
        return text


wording_of = lru_cache(maxsize=4096)(Wording)


@cache
def _listed() -> Phrases[Listed]:
    def ours(key: str) -> list[str]:
        return list(words("learning", key))

    lists = {
        "empty": [*words("query", "empty"), *ours("empty")],
        "light": [*words("query", "light"), *ours("light")],
        "negator": ours("negators"),
        "neutral": ours("neutral"),
        "direction": ours("directions"),
    }
    phrases = Phrases((phrase, (name, "")) for name, listed in lists.items() for phrase in listed)
    axes = [*words("query", "contrasts"), *words("learning", "opposites")]
    meanings: list[tuple[Listed, Sequence[str]]] = [
        *((("asking", kind), said) for topic in ("query", "learning") for kind, said in words(topic, "asking").items()),
        *((("synonym", group[0]), group) for group in [*words("synonyms", "groups"), *words("learning", "synonyms")]),
        *((("pole", f"{sides[0][0]}/{side[0]}"), side) for sides in axes for side in sides),
        *((("operator", sign), said) for sign, said in words("learning", "operators").items()),
        *((("ordinal", str(number)), [said]) for said, number in words("learning", "ordinals").items()),
        *((("label", label), [label]) for label in ours("labels")),
    ]
    for meaning, said in meanings:
        for phrase in said:
            phrases.add(phrase, meaning)
    return phrases
