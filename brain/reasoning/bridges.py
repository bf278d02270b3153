"""The name that a statement gives to something which the question only describes.

"Falcon is led by Anna Berg" names the lead of Falcon. "The lead of Falcon met Anna Berg" does not.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

from brain.language.folding import HAN, is_han
from brain.language.lexicon import words
from brain.language.tokens import segment
from brain.reasoning.goal import FIRM, Goal

_PIECE = re.compile(rf"([{HAN}]+)|'s\b|[^\W_{HAN}]+(?:[-_./@&][^\W_{HAN}]+)*|\S")
SPARE_WORDS = 2
LONGEST_NAME = 5  # words
GLUE = ("copula", "agent", "glue")


class Word(NamedTuple):
    text: str
    start: int
    end: int
    kind: str  # a key of `binding` in reasoning.yaml; or asked, known, name, new or stop


@dataclass(frozen=True)
class Bridge:
    """`forms` are the ways to cut it short, since a Chinese name has no visible end. The first is all of it."""

    forms: Sequence[str]
    classes: frozenset[int] = frozenset()  # the needs that its own ending answers to, as 设计部 does to 部门


class Reading:
    """A statement's words, sorted by what they are to a goal and to the name that led here."""

    def __init__(self, folded: str, goal: Goal, known: str = "") -> None:
        self._folded = folded
        self._goal = goal
        places = [match.span() for match in pattern(known).finditer(folded)] if known else []
        words_read = [
            Word(text, start, end, "known" if any(a <= start < b for a, b in places) else self._kind(text, start))
            for text, start, end in words_in(folded)
        ]
        self.runs = [list(run) for _, run in groupby(words_read, key=_run_key)]

    @property
    def news(self) -> list[str]:
        """What it says that the question did not."""
        return [self._text(run) for run in self.runs if run[0].kind in ("new", "name")]

    @property
    def mentions(self) -> int:
        return sum(run[0].kind in ("asked", "known") for run in self.runs)

    def bridges(self, *, related: bool) -> Iterator[Bridge]:
        """`related`: it has a relation's word beside the subject's, so the subject itself is not what is named."""
        for at, run in enumerate(self.runs):
            if run[0].kind not in ("new", "name") or self._folded[run[-1].end :].startswith(":"):  # a label
                continue
            if not self._is_plain(at):
                continue
            forms = [self._text(run)]
            left, right = self._is_bound(at, -1, related), self._is_bound(at, 1, related)
            forms += [self._text(run[:cut]) for cut in range(len(run) - 1, 0, -1) if left or not right]
            forms += [self._text(run[cut:]) for cut in range(1, len(run)) if right]
            forms = [form for form in forms if len(form) > 1]
            classed = [(form, needs) for form in forms if (needs := self._classes(form))]
            if classed and not any(word.kind == "asked" for word in run):
                yield Bridge([classed[0][0]], classed[0][1])
            elif forms and (right or (left and not self._owns(at))):
                yield Bridge(forms if run[0].kind == "new" else forms[:1])

    def _is_plain(self, at: int) -> bool:
        """Whether its clause says little but the name. In rich prose, standing next to a word proves nothing."""
        run = self.runs[at]
        pauses = [one[0].start for one in self.runs if one[0].text in ",;"]
        start = max((pause for pause in pauses if pause < run[0].start), default=0)
        end = min((pause for pause in pauses if pause > run[0].start), default=len(self._folded))
        others = [w for one in self.runs if one is not run for w in one if w.kind in ("new", "name")]
        if run[0].kind == "new" and not is_han(run[0].text):  # a common noun is a name only if nothing else is new
            return not others
        return sum(start <= word.start < end for word in others) <= SPARE_WORDS and len(run) <= LONGEST_NAME

    def gives_away(self, needs: Sequence[int]) -> bool:
        """Whether the needs are said of somebody else: 王芳的上级, the manager of Wang."""
        for at in range(1, len(self.runs) - 1):
            before, link, after = self.runs[at - 1 : at + 2]
            owner, owned = (after, before) if link[0].text.lower() == "of" else (before, after)
            is_theirs = link[0].kind == "owning" and owned[0].kind == "asked" and self._is_stranger(owner, link)
            if is_theirs and any(self._goal.cover(self._text(owned))[need] >= FIRM for need in needs):
                return True
        return False

    def _is_stranger(self, owner: Sequence[Word], link: Sequence[Word]) -> bool:
        return owner[0].kind == "name" or (owner[0].kind == "new" and is_han(link[0].text))

    def _is_bound(self, at: int, direction: int, related: bool) -> bool:
        """Whether only glue stands between a run and a word of the question."""
        passed: set[str] = set()
        onward = self.runs[at + 1 :] if direction > 0 else self.runs[:at][::-1]
        for count, run in enumerate(onward):
            word = run[-1] if direction < 0 else run[0]
            owner = (
                direction < 0
                and "copula" in passed
                and "of" in (word.text, *(r[0].text for r in onward[count + 1 : count + 3]))
            )
            if owner and word.kind in ("asked", "known", "owning"):  # "The lead of Falcon is Ada"
                continue
            if word.kind == "asked":
                return self._binds(word, passed, direction, related)
            if word.kind not in GLUE and word.text.lower() not in words("reasoning", "titles"):
                return False
            passed.add(word.kind)
        return False

    def _binds(self, word: Word, glue: set[str], direction: int, related: bool) -> bool:
        """A relation's word binds a name, and a proper name does not, unless it is a label."""
        if word.text[0].isupper() and word.start and ":" not in self._folded:
            return False
        if glue.isdisjoint(["copula", "agent"]):
            return related and not (direction < 0 and self._wants_agent(word))
        return related or word.text.lower().endswith(tuple(words("reasoning", "role_endings")))

    def _wants_agent(self, verb: Word) -> bool:
        """ "The supplier of X" is not whatever X supplies."""
        asked = self._goal.question.folded.lower()
        needs = [need for need, held in zip(self._goal.needs, self._goal.cover(verb.text), strict=True) if held >= FIRM]
        if not needs:
            return False
        as_asked = asked[needs[0].start : needs[-1].end + is_han(verb.text)]
        return as_asked != verb.text.lower() and as_asked.endswith(tuple(words("reasoning", "role_endings")))

    def _owns(self, at: int) -> bool:
        following = self.runs[at + 1][0] if at + 1 < len(self.runs) else None
        return bool(following and following.kind == "owning" and following.text.lower() != "of")

    def _classes(self, form: str) -> frozenset[int]:
        asked = self._goal.question.folded
        return frozenset(
            at
            for noun, endings in words("reasoning", "classes").items()
            if form.endswith(tuple(endings)) and form not in endings and (start := asked.find(noun)) >= 0
            for at, need in enumerate(self._goal.needs)
            if start <= need.start < start + len(noun)
        )

    def _kind(self, text: str, start: int) -> str:
        lower = text.lower()
        is_label = text.isupper() and start > 0  # the A of "Block A" is no article
        listed = None if is_label else _binding().get(lower)
        if listed and (listed != "glue" or not self._is_asked(text)):
            return listed
        if self._is_asked(text):
            return "asked"
        if not text[0].isalnum() or (lower in _stops() and not is_label):
            return "stop"
        if is_han(text) and text.endswith(tuple(words("reasoning", "titles"))):
            return "glue"
        return "name" if not is_han(text) and (text[0].isupper() or any(map(str.isdigit, text))) else "new"

    def _is_asked(self, text: str) -> bool:
        goal = self._goal
        if is_han(text) and text in goal.question.folded:
            return any(need.term in text for need in goal.needs)
        if any(map(str.isdigit, text)) and not is_han(text):
            return bool(pattern(text).search(goal.question.folded)) or any(
                n.pattern.fullmatch(text) for n in goal.query.names
            )
        held = sum(held >= FIRM for held in goal.cover(text))
        return held >= (min(len(text), 2) if is_han(text) else 1) and (not is_han(text) or len(text) <= held + 1)

    def _text(self, run: Sequence[Word]) -> str:
        return self._folded[run[0].start : run[-1].end]


@lru_cache(maxsize=2048)
def words_in(folded: str) -> list[tuple[str, int, int]]:
    """Chinese words, English words in their own case, whole codes, and signs."""
    found = []
    for piece in _PIECE.finditer(folded):
        cut = segment(piece[0]) if piece[1] else [(piece[0], 0, len(piece[0]))]
        found += [word for text, start, _ in cut for word in _unglued(text, piece.start() + start)]
    return found


def _unglued(text: str, start: int) -> list[tuple[str, int, int]]:
    """jieba joins a word such as 由 to a name that it does not know."""
    is_known = len(text) < 2 or text in _binding() or text in _stops()
    if not is_known and is_han(text) and _binding().get(text[0]) in ("copula", "agent"):
        return [(text[0], start, start + 1), (text[1:], start + 1, start + len(text))]
    return [(text, start, start + len(text))]


def names(form: str, folded: str, goal: Goal) -> bool:
    """Whether a text has a name as whole words: 李明 is not in 李明华, nor KP-200 in KP-2000."""
    if not (places := [match.span() for match in pattern(form).finditer(folded)]):
        return False
    starts, ends = ({word[side] for word in words_in(folded)} for side in (1, 2))
    asked = {need.term for need in goal.needs}  # jieba may also join a verb of one character to a name
    return any(start in starts and (end in ends or folded[end] in asked) for start, end in places)


@lru_cache(maxsize=1024)
def pattern(name: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z0-9]){re.escape(name)}(?![a-z0-9])", re.IGNORECASE)


def _run_key(word: Word) -> tuple[str, int]:
    """Words of content run together; each other word stands alone."""
    return word.kind, 0 if word.kind in ("asked", "known", "name", "new") else word.start


@cache
def _binding() -> dict[str, str]:
    return {word: kind for kind, listed in words("reasoning", "binding").items() for word in listed}


@cache
def _stops() -> frozenset[str]:
    return frozenset([*words("query", "empty"), *words("reasoning", "stops")])
