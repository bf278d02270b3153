"""Remembered calls: whether a request is like those for which a tool has worked, and its arguments by their pattern."""

import re
import threading
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from brain.language.folding import fold
from brain.language.prototypes import Prototypes
from brain.language.terms import terms
from brain.learning.calls.assignment import Filling
from brain.learning.calls.book import Call
from brain.learning.calls.examples import Example, Sentence, example
from brain.learning.calls.fit import carrier_of, vector
from brain.learning.calls.functions import Function, Parameter
from brain.learning.calls.mentions import Mention, Request
from brain.learning.calls.options import options_for
from brain.learning.calls.weights import Signs
from brain.learning.calls.wording import bag, class_of

if TYPE_CHECKING:
    from brain.knowledge.dense import Dense
    from brain.learning.calls.tagger import Tagger

TEACHING = ("taught", "seen", "judged")  # our own calls would only teach the tagger its own mistakes
MOST_POOLED = 400  # examples of all the tools that one tagger learns from
CONSTANT_AFTER = 3  # examples that all give a value without saying it
_LAYOUTS = {"YYYY-MM-DD": re.compile(r"\d{4}-\d\d-\d\d"), "HH:MM": re.compile(r"\d\d:\d\d")}
_TRAINING = threading.Lock()  # requests that come together wait for one tagger, rather than each train its own
Examples = tuple[Example, ...]


class Recall:
    """The calls that have worked, for the tools on offer."""

    def __init__(self, calls: Mapping[str, Sequence[Call]]) -> None:
        worked = [call for name in sorted(calls) for call in calls[name] if call.worked and call.source != "aside"]
        self._all = _distinct(worked)
        self._teaching = _distinct([call for call in worked if call.source in TEACHING])

    def known(self, name: str) -> Examples:
        return tuple(one for one in self._all if one.name == name)

    def taught(self, name: str) -> Examples:
        return tuple(one for one in self._teaching if one.name == name)

    def fill(self, request: Request, function: Function, described: Filling) -> Filling:
        """`described` is what the schema alone gives. It stands for whatever the examples do not show being said."""
        from brain.learning.calls.tagger import chance_of

        if not (own := self.taught(function.name)) or not (sentence := Sentence(request)).units:
            return described
        tagged = {one.name: one for one in function.parameters if _is_verbatim(one, own)}
        numeric = [name for name, one in tagged.items() if one.is_numeric]
        others = (one for one in self._teaching if one.name != function.name)
        pool = (
            self._teaching if len(self._teaching) <= MOST_POOLED else (*own, *others)[: max(len(own), MOST_POOLED // 2)]
        )
        with _TRAINING:
            tagger = _tagger(pool)
        taggings = tagger.tag(sentence, function.name, numeric, tagged)
        required = {name for name, one in tagged.items() if one.required}
        whole = [one for one in taggings if required <= {slot.name for slot in one.slots}]
        best = (
            whole[0] if whole and chance_of(whole[0], taggings) > chance_of(taggings[0], taggings) / 10 else taggings[0]
        )
        values: dict[str, Any] = {
            name: sentence.number(first, last) if name in numeric else sentence.text(first, last)
            for first, last, name in best.slots
        }
        used = {
            name: Mention("phrase", sentence.units[first].start, sentence.units[last - 1].end)
            for first, last, name in best.slots
        }
        for parameter in function.parameters:
            name, mention = parameter.name, described.used.get(parameter.name)
            if name in tagged:
                continue
            free = not mention or not any(map(mention.overlaps, used.values()))
            if found := _in_layout(parameter, function, own, request):
                values[name], used[name] = found
            elif (value := _cued(name, own, request)) is not None and not (
                parameter.choices and name in described.values
            ):
                values[name] = value
            elif (
                name in described.values
                and free
                and (len(own) < 10 or any(name in one.arguments for one in own) or parameter.description)
            ):
                values[name] = described.values[name]
                used |= {name: mention} if mention else {}
        return Filling(values, used, chance_of(best, whole if best in whole else taggings))

    def signs(self, request: Request, function: Function, filling: Filling, dense: "Dense | None") -> Signs:
        own, carrier = self.known(function.name), fold(carrier_of(request, filling))
        counts = _carrier_counts(own)
        rest = _wording(request, filling)
        familiar = [_familiarity(word, counts) > 0 or function.purpose.holds(word) > 0 for word in rest]
        carriers, wholes = _likenesses(self._all)
        nearest = carriers.similarities(_grams(carrier)).get(function.name, 0.0)
        alike = wholes.similarities(_grams(request.folded))
        valued = [
            word for word in request.words if any(one.start <= word.start < one.end for one in filling.used.values())
        ]
        seen = bag(" ".join(one.request.folded for one in own[-60:]))
        signs = {
            "like a known request": nearest,
            "the same but for its values": nearest > 0.95,
            "the same words": self.is_same(request, function, filling) or nearest > 0.95,
            "like one with its values": alike.get(function.name, 0.0),
            "likeliest tool": _posteriors(self._all, request.folded).get(function.name, 1.0),
            "familiar": sum(familiar) / len(familiar) if familiar else 0.5,
            "unfamiliar words": min(familiar.count(False), 4) / 2,
            "usual word": max((_familiarity(word, counts) / len(own) for word in rest), default=0.0),
            "usual opening": _familiarity(request.words[0].text, counts) > 0,
            "new words in values": min(sum(not word.capital and not seen.holds(word.text) for word in valued), 6) / 3,
            "no values": not filling.values and any(one.arguments for one in own),
            "lacks an argument": bool(filling.missing(function)),
            "sure of the arguments": filling.chance,
            "few examples": 1 / len(own),
            "bias": 1.0,
        }
        if dense:
            here = vector(dense.embedder, request.text)
            cosines = sorted(float(here @ vector(dense.embedder, one.request.text)) for one in own[-60:])
            signs |= {"nearest meaning": 4 * cosines[-1], "usual meaning": 4 * sum(cosines) / len(cosines)}
        return {name: float(strength) for name, strength in signs.items()}

    def is_same(self, request: Request, function: Function, filling: Filling) -> bool:
        """Whether the request has no word besides its values that the tool's examples lack."""
        counts = _carrier_counts(self.known(function.name))
        rest = _wording(request, filling)
        return bool(rest) and all(_familiarity(word, counts) for word in rest)

    def likeness(self, request: Request) -> dict[str, float]:
        """For each tool, how like this request the nearest is for which it has worked."""
        return _likenesses(self._all)[1].similarities(_grams(request.folded))


def _distinct(calls: Sequence[Call]) -> Examples:
    """A question that was taught again counts as it was taught last."""
    return tuple({(call.question, call.name): example(*call[:3]) for call in calls}.values())


def _wording(request: Request, filling: Filling) -> list[str]:
    """The words that say something and are no value."""
    free = (
        word for word in request.words if not any(one.start <= word.start < one.end for one in filling.used.values())
    )
    return [word.text for word in free if word.says_something or word.kind == "asking"]


def _is_verbatim(parameter: Parameter, own: Examples) -> bool:
    """Whether the examples mostly have this argument as the question says it."""
    given = sum(parameter.name in one.arguments for one in own)
    said = sum(slot.name == parameter.name for one in own for slot in one.slots)
    return 2 * said > given and not parameter.choices and not parameter.many and parameter.type != "boolean"


def _in_layout(parameter: Parameter, function: Function, own: Examples, request: Request) -> tuple[str, Mention] | None:
    """A date or a time, written as the examples write theirs."""
    given = [str(one.arguments[parameter.name]) for one in own if parameter.name in one.arguments]
    for layout, pattern in _LAYOUTS.items():
        if given and all(map(pattern.fullmatch, given)):
            told = Parameter(parameter.path, {"description": layout}, False, "string", False, ())
            for option in options_for(told, function, request):
                if option.mention and pattern.fullmatch(option.value):
                    return option.value, option.mention
    return None


def _cued(name: str, own: Examples, request: Request) -> Any:
    """A value that the examples give without saying it, if the request has the words that only it went with."""
    by_value: dict[str, list[Example]] = {}
    for one in own:
        by_value.setdefault(repr(one.arguments.get(name)), []).append(one)
    said, fitting = set(terms(request.folded)), []
    for value, group in by_value.items():
        carriers = [_unsaid(one) for one in group]
        elsewhere = {
            term for one in own if repr(one.arguments.get(name)) != value for term in terms(one.request.folded)
        }
        if len(by_value) == 1:  # nothing shows what it depends on
            cued = len(group) >= CONSTANT_AFTER or any(carrier <= said for carrier in carriers)
        else:
            cued = any(
                carrier - elsewhere and carrier - elsewhere <= said
                for carrier in [set.intersection(*carriers), *carriers]
            )
        fitting += [group[-1].arguments.get(name)] if cued else []
    return fitting[0] if len(fitting) == 1 else None


def _unsaid(one: Example) -> set[str]:
    return {
        term for term in terms(one.carrier) if class_of(term) != "empty" or term in ("on", "off", "up", "down", "not")
    }


def _familiarity(word: str, counts: Mapping[str, int]) -> int:
    return max((counts.get(term, 0) for term in terms(word) if len(term) > 1 or len(word) == 1), default=0)


def _grams(folded: str) -> list[str]:
    found = terms(folded)
    return [*found, *(f"{one} {other}" for one, other in zip(["«", *found], found, strict=False) if other.isascii())]


def _posteriors(examples: Examples, folded: str) -> dict[str, float]:
    """Among the tools that have examples. With one tool there is nothing to tell apart."""
    if len({one.name for one in examples}) < 2:
        return {}
    classifier = _classifier(examples)
    return dict(zip(classifier.classes_, map(float, classifier.predict_proba([folded])[0]), strict=True))


@lru_cache(maxsize=4)
def _classifier(examples: Examples) -> Any:
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import make_pipeline

    texts = [text for one in examples for text in (one.request.folded, one.carrier)]
    judge = LogisticRegression(C=30, class_weight="balanced", max_iter=200)
    names = [one.name for one in examples for _ in range(2)]
    return make_pipeline(TfidfVectorizer(analyzer=lambda text: ["«", *_grams(text)]), judge).fit(texts, names)


@lru_cache(maxsize=8)
def _tagger(examples: Examples) -> "Tagger":
    from brain.learning.calls.tagger import Tagger

    return Tagger(examples)


@lru_cache(maxsize=4)
def _likenesses(examples: Examples) -> tuple[Prototypes, Prototypes]:
    """Of the examples without their values, and with them."""
    carriers = Prototypes((_grams(one.carrier), one.name) for one in examples)
    return carriers, Prototypes((_grams(one.request.folded), one.name) for one in examples)


@lru_cache(maxsize=64)
def _carrier_counts(own: Examples) -> Counter[str]:
    return Counter(term for one in own for term in set(terms(one.carrier)))
