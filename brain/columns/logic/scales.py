"""Which comparisons are on one scale, and what a place in an order means."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations
from typing import NamedTuple

from brain.columns.logic.claims import Among, Claim, Gap, Not, either, every
from brain.columns.logic.comparisons import Comparison
from brain.columns.logic.evidence import Evidence
from brain.columns.logic.grounding import TooLarge
from brain.columns.logic.trees import Unreadable
from brain.columns.logic.wording import Key, Phrase, Wording, key, show

MOST_ORDERED = 12


class Placed(NamedTuple):
    """A comparison without its aspect, turned so that it speaks of the upper end if `upwards`."""

    scale: str
    upwards: bool
    a: Phrase
    b: Phrase


class _Guess(NamedTuple):
    """What one comparison says of its scale, before the others are heard."""

    name: str  # empty for a bare "second"
    aspect: Key
    family: str  # the scale of its adjective alone
    placed: Placed


class Scales:
    def __init__(self, comparisons: Sequence[Comparison], words: Wording, evidence: Evidence) -> None:
        self._words, self._evidence = words, evidence
        self._table: dict[str, dict[str, str]] = words.data["scales"]
        self._aspects = {aspect for one in comparisons if (aspect := self._own_aspect(one))}
        self.members: dict[str, list[str]] = defaultdict(list)
        self.labels: dict[str, str] = {}  # a word for each scale's upper end
        self.ranked: set[str] = set()  # the scales on which someone is given a place
        self._tied: set[str] = set()
        self._placed: dict[Comparison, Placed] = {}

        options = [self._options(one.how) for one in comparisons]
        sure = {name for found in options if len(found) == 1 for name in found}
        guesses = [self._guess(one, sure, is_first=at == 0) for at, one in enumerate(comparisons)]
        units: dict[str, Key] = {}
        for one, guess in zip(comparisons, guesses, strict=True):
            name, aspect = self._settled(guess, guesses)
            scale = " ".join([name, *aspect])
            self._placed[one] = guess.placed._replace(scale=scale)
            if one.relation == "equal" or one.amount == 0:
                self._tied.add(scale)
            if one.unit and units.setdefault(scale, key(one.unit)) != key(one.unit):
                raise Unreadable  # differences in two units
            if one.how and (guess.placed.upwards != one.reversed or name not in self._table):
                self.labels[scale] = show(one.how)
            elif name in self._table:
                self.labels.setdefault(scale, self._table[name]["more"].split()[0].replace("_", " "))

    def placed(self, comparison: Comparison) -> Placed:
        return self._placed[comparison]

    def enrol(self, scale: str, things: Sequence[str]) -> None:
        self.members[scale] += [thing for thing in dict.fromkeys(things) if thing not in self.members[scale]]
        if len(self.members[scale]) > MOST_ORDERED:
            raise TooLarge

    def meaning(self, comparison: Comparison, a: str, b: str) -> Claim:
        scale, upwards, *_ = self._placed[comparison]

        def above(x: str, y: str) -> Claim:
            return Gap(scale, (x, y) if upwards else (y, x))

        if a == b:
            raise Unreadable
        others = [thing for thing in self.members[scale] if thing != a]
        match comparison.relation:
            case "more" if comparison.amount is not None:
                return Gap(scale, (a, b) if upwards else (b, a), "=", comparison.amount)
            case "more":
                return above(a, b)
            case "equal":
                return Gap(scale, (a, b), "=")
            case "next":
                return _just_above(a, b, others, above)
            case "beside":
                return either([_just_above(a, b, others, above), _just_above(b, a, others, above)])
        if not others:
            raise Unreadable
        place = comparison.amount or Fraction(len(others), 2) + 1
        if place.denominator != 1:
            raise Unreadable  # an even number of things has no middle
        ahead = int(place) - 1
        if ahead > len(others):
            raise Unreadable
        behind = len(others) - ahead
        counts = [(ahead, [above(x, a) for x in others]), (behind, [above(a, x) for x in others])]
        return every(Among(tuple(parts), count, len(parts)) for count, parts in counts if count)

    def without_ties(self) -> Iterator[tuple[str, Claim]]:
        """In a row or a ranking no two things share a place, unless that is said."""
        for scale, things in self.members.items():
            is_a_row = self._table.get(scale.partition(" ")[0], {}).get("row")
            if (is_a_row or scale in self.ranked) and scale not in self._tied:
                yield scale, every(Not(Gap(scale, pair, "=")) for pair in combinations(things, 2))

    def is_listed(self, scale: str) -> bool:
        return scale in self._table

    def _guess(self, one: Comparison, sure: set[str], is_first: bool) -> _Guess:
        (a, first), (b, second) = self._divided(one.a), self._divided(one.b)
        if (first and not a and (is_first or not b)) or (second and not b):  # 价格高于成本 names no owners
            (a, first), (b, second) = (one.a, ()), (one.b, ())
        aspect = key(one.aspect) or first or second
        found = self._options(one.how)
        family = next(iter(found), "")
        measured = _measured(self._words).get(aspect)
        name = measured if measured and measured in found else next((name for name in found if name in sure), family)
        upwards = found.get(name, True) != one.reversed
        if measured and (not name or self._means(name)):
            name = measured  # 年纪大 is about age
        is_spent = name == measured or aspect in self._words.keys("no_aspect")
        return _Guess(name, () if is_spent else aspect, family, Placed("", upwards, a, b))

    def _settled(self, guess: _Guess, guesses: Sequence[_Guess]) -> tuple[str, Key]:
        """甲的成绩比乙高，乙比丙高 speaks of marks throughout, and a bare "second" of whatever else is compared."""
        own = (guess.name, guess.aspect)
        kin = {
            (other.name, other.aspect)
            for other in guesses
            if other.name and (not guess.name or other.family == guess.family or other.name in self._means(guess.name))
        } - {own}
        if len(kin) == 1 and not guess.aspect and guess.name == guess.family:
            return kin.pop()
        return guess.name or next(iter(self._table)), guess.aspect

    def _means(self, name: str) -> list[str]:
        """The scales that a vague word may stand for: 大 for 年长."""
        return self._table.get(name, {}).get("vague", "").split()

    def _options(self, how: Phrase) -> dict[str, bool]:
        """The scales that an adjective may be on, and whether it points up each."""
        text = ("_" if self._words.language == "en" else "").join(word.text for word in how)
        found = {
            name: end == "more"
            for name, scale in self._table.items()
            for end in ("more", "less")
            if text in scale[end].split()
        }
        if found or not key(how):
            return found
        for ending, *_ in self._words.data.get("degrees", {}).values():
            if text.endswith(ending):
                return {"_".join(key(self._words.read(text.removesuffix(ending)))): True}
        return {"_".join(key(how)): True}

    def _own_aspect(self, comparison: Comparison) -> Key:
        """In 甲的书比乙多, and in "Ann reads faster than Bo", what only one side has is what they are compared in."""
        for side, other in ((comparison.a, comparison.b), (comparison.b, comparison.a)):
            owned = self._words.match("owned", side)
            width = self._evidence.name(side)
            rest = owned["aspect"] if owned else side[width:] if width else ()
            is_bare = other and key(other)[-1:] != key(rest)[-1:] and not self._words.fits("owned", other)
            is_clear = owned or self._evidence.is_name(tuple(word for word in other if word.units))
            if key(rest) and is_bare and is_clear and not self._words.ending("person", rest):
                return key(rest)
        return ()

    def _divided(self, side: Phrase) -> tuple[Phrase, Key]:
        """A thing, and the aspect that is named with it."""
        for at in range(1, len(side)):
            if key(side[at:]) in self._aspects and key(side[:at]):
                return side[:at], key(side[at:])
        if (holes := self._words.match("aspect", side)) is None:
            return side, ()
        who = holes.get("who", ())
        width = self._evidence.name(who) if not self._words.ending("person", who) else 0
        if 0 < width < len(who) and not self._words.has("attributive", who) and self._words.language == "zh":
            return who[:width], key(who[width:] + holes["aspect"])  # 小明数学成绩
        return who, key(holes["aspect"])


@cache
def _measured(words: Wording) -> dict[Key, str]:
    """Aspects such as 年纪, each with its scale."""
    scales = words.data["scales"].items()
    return {key(words.read(aspect)): name for name, scale in scales for aspect in scale.get("of", "").split()}


def _just_above(a: str, b: str, things: Sequence[str], above: Callable[[str, str], Claim]) -> Claim:
    between = [every([above(a, x), above(x, b)]) for x in things if x not in (a, b)]
    return every([above(a, b), *map(Not, between)])
