"""What the slot tagger sees of a stretch of a request."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from brain.language.folding import is_han
from brain.learning.calls.examples import Example, Sentence
from brain.learning.calls.kinds import kinds_called, widened
from brain.learning.calls.wording import class_of, spaced

LONGEST = 12  # units in a value
OUTSIDE = ""  # the label of a unit that is in no value
# How a stretch is like the known values of a label. These are worth the same for every label, so that a label
# with two examples gains from one with thirty. The numbers are what they are worth before any example is seen.
ECHOES = {
    "whole": 2.0,
    "words": 1.0,
    "last word": 0.5,
    "before": 1.5,
    "after": 1.0,
    "kind": 1.5,
    "named kind": 1.5,
    "other kind": -1.0,
    "its name beside": 1.0,
    "its name inside": -1.0,
}
# Likewise, what some features are worth for being a value at all.
OF_ANY_VALUE = {
    "bias": -1.0,
    "shape X": 1.5,
    "shape A": 1.5,
    "is quoted": 3.0,
    "is number": 1.0,
    "has e": -0.7,
    "has v": -1.0,
    "has .": -1.0,
    "opening XX": -1.5,
    "closing XX": -1.5,
    "opens small": -1.5,
    "closes small": -2.0,
    "cuts a word": -2.0,
    "cuts something": -1.5,
    "a plain word": -1.0,
    "a new word": 0.3,
    "from new to new": -1.0,
    "from new on to new": -1.0,
}
Span = tuple[int, int]


def spans_of(sentence: Sentence) -> list[Span]:
    count = len(sentence.units)
    return [(first, last) for first in range(count) for last in range(first + 1, min(first + LONGEST, count) + 1)]


class Looks:
    """The features of one sentence's stretches that do not depend on any example."""

    def __init__(self, sentence: Sentence) -> None:
        self.sentence = sentence
        request, units = sentence.request, sentence.units
        self.words = ["«", "«", *("0" if unit.text.isdigit() else unit.text for unit in units), "»", "»"]
        self._shapes = ["«", *(_shape(request.folded[unit.start : unit.end], at) for at, unit in enumerate(units)), "»"]
        self._edges = {edge for word in request.words for edge in (word.start, word.end)}
        firsts, lasts = ({unit[side]: at + side - 1 for at, unit in enumerate(units)} for side in (1, 2))
        self.kinds: dict[Span, set[str]] = defaultdict(set)
        for mention in request.mentions:
            if mention.start in firsts and mention.end in lasts and mention.form != "unit":
                own = mention.kinds | ({mention.form} if mention.form in ("number", "quoted") else set())
                if own:
                    self.kinds[firsts[mention.start], lasts[mention.end]] |= own
        for period in request.question.dates:
            if period.start in firsts and period.end in lasts:
                self.kinds[firsts[period.start], lasts[period.end]].add("date")
        self.features = [list(self._features(*span)) for span in spans_of(sentence)]

    def _features(self, first: int, last: int) -> Iterator[str]:
        words, shapes, units = self.words, self._shapes, self.sentence.units
        inside, own = words[first + 2 : last + 2], shapes[first + 1 : last + 1]
        pattern = "".join(shape for at, shape in enumerate(own) if not at or shape != own[at - 1])
        yield from ("bias", f"length {min(last - first, 6)}", f"shape {pattern[:5]}")
        yield from (f"before {words[first + 1]}", f"after {words[last + 2]}")
        yield from (f"two before {words[first]} {words[first + 1]}", f"two after {words[last + 2]} {words[last + 3]}")
        yield from (
            f"second before {words[first]}",
            f"first {inside[0]}",
            f"last {inside[-1]}",
            f"ending {inside[-1][-3:]}",
        )
        yield from (f"opening {shapes[first]}{own[0]}", f"closing {own[-1]}{shapes[last + 1]}")
        yield from (f"word {word}" for word in inside)
        yield from (f"has {shape}" for shape in set(own))
        yield from (["opens small"] if own[0] in "e." else []) + (["closes small"] if own[-1] in "e." else [])
        if not {units[first].start, units[last - 1].end} <= self._edges:
            yield "cuts a word"
        for (start, end), kinds in self.kinds.items():
            if (start, end) == (first, last):
                relation = "is"
            elif end == first or start == last:
                relation = "follows" if end == first else "precedes"
            elif first <= start and end <= last:
                relation = "opens with" if start == first else "closes with" if end == last else "holds"
            elif start < last and first < end:
                relation = "cuts"
                yield "cuts something"
            else:
                continue
            yield from (f"{relation} {kind}" for kind in kinds)


looks_of = lru_cache(maxsize=2048)(Looks)


class Precedents:
    """What the examples have had under each label. An example is never its own precedent."""

    def __init__(self, examples: Sequence[Example]) -> None:
        self._counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        self._own = {one: Counter(self._facts(one)) for one in examples}
        for facts in self._own.values():
            for (echo, key, label), count in facts.items():
                self._counts[echo, key][label] += count
        labels = {slot.name for one in examples for slot in one.slots}
        self._naming: dict[str, list[str]] = defaultdict(list)
        for label in labels:
            self._naming[spaced(label).lower().partition(" ")[0]].append(label)
        self._named = {label: {*kinds_called(spaced(label))} - {"title", "sort", "text", "code"} for label in labels}

    def echoes(self, sentence: Sentence) -> Iterator[tuple[int, str, str, float]]:
        """For each stretch by its number: a label, an echo, and its strength."""
        looks, own = looks_of(sentence), self._own.get(sentence, Counter())  # type: ignore[call-overload]

        @cache
        def shares(echo: str, key: str) -> dict[str, float]:
            counts = {
                label: count - own[echo, key, label] for label, count in self._counts.get((echo, key), {}).items()
            }
            return {label: count / (sum(counts.values()) + 0.5) for label, count in counts.items() if count}

        for number, (first, last) in enumerate(spans_of(sentence)):
            for echo, key in _keys(looks, first, last):
                part = 1 / (last - first) if echo == "words" else 1.0
                yield from ((number, label, echo, part * share) for label, share in shares(echo, key).items())
            for label in {*self._naming.get(looks.words[first + 1], ()), *self._naming.get(looks.words[last + 2], ())}:
                yield number, label, "its name beside", 1.0
            for label in {*self._naming.get(looks.words[first + 2], ()), *self._naming.get(looks.words[last + 1], ())}:
                yield number, label, "its name inside", 1.0
            if kinds := looks.kinds.get((first, last), set()) - {"number", "quoted"}:
                for label, named in self._named.items():
                    if named:
                        yield number, label, "named kind" if named & widened(kinds) else "other kind", 1.0

    def plainness(self, sentence: Sentence) -> list[str]:
        """For each unit, whether other examples have it mostly outside their values, mostly inside, or not at all."""
        own, found = self._own.get(sentence, Counter()), []  # type: ignore[call-overload]
        for word in looks_of(sentence).words[2:-2]:
            counts = {
                label: n - own["words", word, label] for label, n in self._counts.get(("words", word), {}).items()
            }
            total = sum(counts.values())
            found.append("new" if not total else "plain" if counts.get(OUTSIDE, 0) > 0.6 * total else "valued")
        return found

    def _facts(self, one: Example) -> Iterator[tuple[str, str, str]]:
        looks = looks_of(one)
        inside = {at for slot in one.slots for at in range(slot.first, slot.last)}
        yield from (("words", looks.words[at + 2], OUTSIDE) for at in range(len(one.units)) if at not in inside)
        for first, last, label in one.slots:
            yield from ((echo, key, label) for echo, key in _keys(looks, first, last))


def _keys(looks: Looks, first: int, last: int) -> Iterator[tuple[str, str]]:
    yield from (("whole", looks.sentence.key(first, last)), ("last word", looks.words[last + 1]))
    yield from (("before", looks.words[first + 1]), ("after", looks.words[last + 2]))
    yield from (("words", word) for word in looks.words[first + 2 : last + 2])
    yield from (("kind", kind) for kind in looks.kinds.get((first, last), ()))


def _shape(text: str, at: int) -> str:
    kind = class_of(text)
    if kind in ("sign", "number"):
        return "." if kind == "sign" else "0"
    if text[0].isupper() and text != "I" and (at or kind == "content"):
        return "A" if text.isupper() and len(text) > 1 else "X"
    return (
        "e"
        if kind == "empty"
        else "l"
        if kind == "light"
        else "v"
        if kind in ("asking", "verbs")
        else "h"
        if is_han(text)
        else "x"
    )
