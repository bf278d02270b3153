"""Quantifiers written out over the things that are named, and over a witness for each "some".

Without a "some" inside an "all", that keeps both what follows and what does not (Herbrand's theorem). With one, named
things get a witness each and witnesses get none: what then follows still does, and a model counts only if it also
meets `CLOSED`, under which the witnesses' own needs are met by things that are already there.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from brain.columns.logic.claims import Among, Atom, Claim, Each, Gap, If, Not, Some, names, negated

CLOSED = Atom("#closed")


class TooLarge(Exception):
    """The problem needs more work than the settings allow."""


class Fact(NamedTuple):
    atom: Atom | Gap
    holds: bool


class AtLeast(NamedTuple):
    """The only connective that is left: "and" needs all of its parts, and "or" one."""

    needed: int
    parts: tuple["Ground", ...]


Ground = Fact | AtLeast


def is_witness(term: str) -> bool:
    return term.startswith("#")


def facts(ground: Ground) -> Iterator[Fact]:
    if isinstance(ground, Fact):
        yield ground
    else:
        for part in ground.parts:
            yield from facts(part)


def ground(claims: Sequence[Claim], most_facts: int) -> list[list[Ground]]:
    """For each claim, the instances that together say the same."""
    grounder = _Grounder(list(dict.fromkeys(name for claim in claims for name in names(claim))), most_facts)
    while True:  # a new witness is one more thing for every "all" to cover
        before = len(grounder.things)
        grounder.allowance = most_facts
        grounded = [grounder.ground(claim, True, {}, (at,), ()) for at, claim in enumerate(claims)]
        if not grounder.things:
            grounder.things.append("#0")
        if len(grounder.things) == before:
            return [list(_conjuncts(one)) for one in grounded]


class _Grounder:
    def __init__(self, things: list[str], allowance: int) -> None:
        self.things = things
        self.allowance = allowance
        self._witnesses: dict[object, str] = {}
        self._dependent: set[str] = set()  # the witnesses of a "some" inside an "all"

    def ground(
        self, claim: Claim, holds: bool, bound: Mapping[str, str], place: tuple[int, ...], within: tuple[str, ...]
    ) -> Ground:
        """`place` tells one quantifier from another, and `within` is what the enclosing universals stand for."""
        match claim:
            case Atom() | Gap():
                self.allowance -= 1
                if self.allowance < 0:
                    raise TooLarge
                return Fact(replace(claim, terms=tuple(bound.get(term, term) for term in claim.terms)), holds)
            case Not(body):
                return self.ground(body, not holds, bound, place, within)
            case If(condition, result):
                return self.ground(Among((negated(condition), result), 1, 2), holds, bound, place, within)
            case Among(parts, least, most):
                sides = []
                for wanted, needed in ((True, least), (False, len(parts) - most)):
                    if needed > 0:
                        each = [
                            self.ground(part, wanted == holds, bound, (*place, at), within)
                            for at, part in enumerate(parts)
                        ]
                        sides.append(_at_least(needed if holds else len(parts) - needed + 1, each))
                return _at_least(len(sides) if holds else 1, sides)
            case Each(variable, body) | Some(variable, body):

                def instance(thing: str, *also_within: str) -> Ground:
                    return self.ground(body, holds, {**bound, variable: thing}, (*place, 0), (*within, *also_within))

                things = [*self.things]
                if isinstance(claim, Each) == holds:
                    return _at_least(len(things), [instance(thing, thing) for thing in things])
                if self._dependent.intersection(within):
                    return _at_least(1, [Fact(CLOSED, False), *map(instance, things)])
                return instance(self._witness((place, holds), within))
        raise TypeError(f"{claim} has not been given a meaning")

    def _witness(self, quantifier: object, within: tuple[str, ...]) -> str:
        if (quantifier, within) not in self._witnesses:
            witness = self._witnesses[quantifier, within] = f"#{len(self._witnesses) + 1}"
            self.things.append(witness)
            if within:
                self._dependent.add(witness)
        return self._witnesses[quantifier, within]


def _at_least(needed: int, parts: Sequence[Ground]) -> Ground:
    return parts[0] if needed == len(parts) == 1 else AtLeast(needed, tuple(parts))


def _conjuncts(ground: Ground) -> Iterator[Ground]:
    if isinstance(ground, AtLeast) and ground.needed == len(ground.parts):
        for part in ground.parts:
            yield from _conjuncts(part)
    else:
        yield ground
