"""The calls that a request could be for, best first."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Literal

from brain.core.odds import chance
from brain.language.terms import terms
from brain.learning.calls.actions import is_forbidden
from brain.learning.calls.assignment import Filling, fill
from brain.learning.calls.book import Call
from brain.learning.calls.fit import fit_signs, shortlist
from brain.learning.calls.functions import Function, Parameter
from brain.learning.calls.mentions import Request
from brain.learning.calls.recall import Recall
from brain.learning.calls.weights import Signs, worth
from brain.learning.calls.wording import bag

if TYPE_CHECKING:
    from brain.knowledge.dense import Dense

WELL_TAUGHT = 10  # with this many examples, they say more about a tool than its description does
PRECEDENCE = 10.0  # in log-odds: a remembered call that fits comes before any that a description suggests
TRUST = 2.0  # an untried tool is expected to work as if it had done so this many times
DESCRIBING = {"strange words": 0.0, "strange opening": 0.0, "nothing in common": 0.0, "request explained": 1.0}
BORROWED = (
    "name said",
    "description said",
    "opposite",
    "asks for something else",
    "another action",
    "a file for a folder",
    "meaning",
)


@dataclass(frozen=True)
class Proposal:
    function: Function
    filling: Filling
    fit: float  # the chance that this tool is meant
    why: Literal["remembered", "tool", "explore"]
    rank: float = 0.0
    assumptions: Sequence[str] = ()

    @property
    def missing(self) -> list[Parameter]:
        return self.filling.missing(self.function)

    @property
    def arguments(self) -> dict[str, Any]:
        return self.function.nested(self.filling.values)


class Proposer:
    def __init__(
        self, functions: Sequence[Function], calls: Mapping[str, Sequence[Call]], dense: "Dense | None"
    ) -> None:
        self.functions = functions
        self.calls = calls
        self._dense = dense
        self._recall = Recall(calls)

    def propose(self, request: Request, *, fed: bool = False) -> list[Proposal]:
        """With `fed`, an earlier step's result may supply what the request lacks, so that counts for nothing."""
        likeness, found = self._recall.likeness(request), []
        familiar = sorted((one for one in self.functions if one.name in likeness), key=lambda one: -likeness[one.name])
        for function in dict.fromkeys([*shortlist(request, self.functions, self._dense), *familiar[:4]]):
            if is_forbidden(request, function, self._recall.taught(function.name)):
                continue
            history = math.log(self.expected(function, request)) + likeness.get(function.name, 0.0)
            taught = len(self._recall.taught(function.name))
            for why, filling, signs in self.readings(request, function, fed=fed):
                odds = worth(f"{'fit' if why == 'tool' else 'recall'}{' with models' if self._dense else ''}", signs)
                is_plain = why == "remembered" and (taught >= WELL_TAUGHT or bool(signs["the same words"]))
                # A few examples reach no further than their own words, and our own calls no further than their wording.
                if why == "tool" or is_plain or (taught and signs["usual word"]):
                    rank = odds + 2 * history + PRECEDENCE * (is_plain and not filling.missing(function))
                    found.append(Proposal(function, filling, chance(odds), why, rank))
        return sorted(found, key=lambda one: -one.rank)

    def readings(
        self, request: Request, function: Function, *, fed: bool = False
    ) -> list[tuple[Literal["remembered", "tool"], Filling, Signs]]:
        """The request as the tool's schema reads it, and as its remembered calls do."""
        described = fill(request, function)
        signs = fit_signs(request, function, _as_if_whole(described, function) if fed else described, self._dense)
        verb = next((word for word in request.words if word.kind != "empty"), None)
        if fed and verb and verb.kind == "verbs" and bag(function.label).holds(verb.text):
            signs |= DESCRIBING  # in "read the budget", the other words say which of the results is meant
        found: list[tuple[Literal["remembered", "tool"], Filling, Signs]] = []
        if len(self._recall.taught(function.name)) < WELL_TAUGHT:
            found.append(("tool", described, signs))
        if self._recall.known(function.name):
            filling = self._recall.fill(request, function, described)
            if found and not self._recall.is_same(request, function, filling) and not described.missing(function):
                filling = described  # a few examples show only their own pattern
            own = self._recall.signs(
                request, function, _as_if_whole(filling, function) if fed else filling, self._dense
            )
            if found:  # the request may hold values for parameters of which nothing at all is known
                shown = {name for one in self._recall.known(function.name) for name in one.arguments}
                blind = [
                    one for one in function.parameters if not (one.path[0] in shown or one.description or one.choices)
                ]
                filling = replace(filling, chance=filling.chance / (1 + len(blind) / 2))
            found.append(("remembered", filling, own | {name: signs[name] for name in BORROWED if name in signs}))
        return found

    def expected(self, function: Function, request: Request) -> float:
        """The chance that a call will work, by those that were made. One for a like request counts for more."""
        said = set(terms(request.folded))
        worked = total = TRUST
        for call in self.calls.get(function.name, ()):
            if call.source != "taught":
                other = set(terms(call.question))
                weight = 0.25 + len(said & other) / (len(said | other) or 1)
                worked, total = worked + weight * call.worked, total + weight
        return worked / total


def _as_if_whole(filling: Filling, function: Function) -> Filling:
    values = {**filling.values, **{one.name: None for one in filling.missing(function)}}
    return replace(filling, values=values, chance=1.0, weakest=max(filling.weakest, 4.0))
