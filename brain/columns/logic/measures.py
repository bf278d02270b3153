"""Figures against thresholds: whoever is 20岁 has 年满十八岁."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from brain.columns.logic.claims import Atom, Claim, Gap, Not
from brain.columns.logic.wording import Key, Wording, key, number

BOUNDS = ("above", "below", "at_least", "at_most")


class Measure(NamedTuple):
    atom: Atom
    text: str
    bound: str  # one of BOUNDS, or empty for the figure itself
    amount: Fraction
    aspect: Key


def measures(said: Sequence[tuple[Atom, str]], words: Wording) -> Iterator[tuple[Atom, str, Claim]]:
    """What each predicate says of a number, where several speak of the same one in the same unit."""
    by_unit: dict[tuple[Key, tuple[str, ...]], list[Measure]] = defaultdict(list)
    for atom, text in said:
        if found := _read(atom, text, words):
            by_unit[found[0], atom.terms].append(found[1])
    for (unit, terms), alike in by_unit.items():
        aspects = sorted({one.aspect for one in alike if one.aspect}, key=len)
        is_one = all(set(aspects[0]) <= set(aspect) for aspect in aspects)
        for one in alike if len(alike) > 1 else ():
            scale = " ".join(["#", *unit, *(() if is_one else one.aspect)])
            whose = terms or ("#it",)
            above, equal, below = (Gap(scale, whose, relation, one.amount) for relation in (">", "=", "<"))
            meanings = {"above": above, "below": below, "at_least": Not(below), "at_most": Not(above), "": equal}
            yield one.atom, one.text, meanings[one.bound]


def _read(atom: Atom, text: str, words: Wording) -> tuple[Key, Measure] | None:
    phrase = words.read(text)
    digits = [at for at, word in enumerate(phrase) if word.text[0].isdigit()]
    for at in digits if digits else range(len(phrase)):
        if len(digits) > 1 or not (found := number(phrase[at:])):
            continue
        before, (amount, after) = phrase[:at], found
        if before and before[-1].text == "-":
            amount = -amount
        bounds = [name for name in BOUNDS if words.has(name, before + after)]
        for name in bounds:
            before, after = (sum(words.split(name, side), ()) for side in (before, after))
        if len(bounds) > 1 or words.has("roughly", before + after):
            return None
        before, after = (sum(words.split("amounts_to", side), ()) for side in (before, after))
        unit = key(after)[:1]
        return unit, Measure(atom, text, bounds[0] if bounds else "", amount, key(before) + key(after)[1:])
    return None
