"""Reading "taller than", 排第二 and "to the left of". What they compare on is settled later, for the whole puzzle."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from brain.columns.logic.claims import Claim, either, every, negated
from brain.columns.logic.evidence import Evidence
from brain.columns.logic.puzzle import members
from brain.columns.logic.wording import Holes, Phrase, Wording, key, number

Relation = Literal["more", "equal", "next", "beside", "place", "middle"]


@dataclass(frozen=True)
class Comparison(Claim):
    """`a` against `b`, or its place among all. `how` is the adjective, which `reversed` turns round."""

    relation: Relation
    a: Phrase
    b: Phrase = ()
    how: Phrase = ()
    reversed: bool = False
    amount: Fraction | None = None  # by how much, or which place
    aspect: Phrase = ()  # the 到 of 早到
    unit: Phrase = ()


def read_comparison(phrase: Phrase, words: Wording, evidence: Evidence) -> Claim | None:
    if not words.has("ordering", phrase) and not words.fits("superlative", phrase):
        return None
    if within := words.match("within", phrase):
        phrase = within["before"] + within["after"]
    for action, holes in words.frames("comparisons", phrase):
        sides = (holes.get(side, ()) for side in "abc")
        if any(words.fits("not_compared", side) for side in sides):
            continue
        if claim := _read(action, holes, words, evidence):
            return negated(claim, sum(word.negates for word in holes.get("a", ()) + holes.get("denied", ())) % 2 == 1)
    return None


def _read(action: str, holes: Holes, words: Wording, evidence: Evidence) -> Claim | None:
    a, b, how = (holes.get(name, ()) for name in ("a", "b", "how"))
    aspect, gap = holes.get("aspect", ()), holes.get("gap", ())
    a = tuple(word for word in a if not word.negates)
    if "tail" in holes:
        b, how, aspect, gap = _tail(holes["tail"], words, evidence)
    if (figure := number(b)) and (not figure[1] or words.opening("unit", figure[1]) or _is_digits(b, words)):
        return None  # "more than 30 degrees" is a measure
    if _is_one_word(holes, words, evidence):
        return None
    if action == "short_of":  # 甲没有乙高 compares, and 门没有关好 does not
        if not (evidence.is_name(b) or evidence.is_compared(a) or evidence.is_compared(b)):
            return None
        action = "less"
    if action == "storey":  # counted from the ground
        if not evidence.is_numbered:
            return None
        action, how = "from_the_end", words.read(words.data["upwards"])
    turned = bool(words.opening("less", how)) ^ (action in ("less", "from_the_end"))
    how = words.trim("degree", how)
    if action in ("place", "from_the_end"):
        if key(how) and not words.has("adjective", how) and not evidence.is_compared(how):
            return None  # 最喜欢数学 puts nobody in order
        place = _ordinal(holes["n"], words) if "n" in holes else Fraction(1)
        return Comparison("place", a, (), how, turned, place, aspect) if place else None
    if action == "middle":
        return Comparison("middle", a)
    if action == "between":
        ends = [b, holes["c"]]
        return either(every([Comparison("more", x, a), Comparison("more", a, y)]) for x, y in (ends, ends[::-1]))
    if words.is_a("all_others", b := words.trim("loose", b)):
        return Comparison("place", a, (), how, turned, Fraction(1), aspect) if action in ("more", "less") else None
    if not key(b) or (gap and not number(gap)):
        return None
    amount, unit = number(gap) or (None, ())
    relations: dict[str, Relation] = {"equal": "equal", "next": "next", "beside": "beside"}
    others = members(b, words)
    return every(Comparison(relations.get(action, "more"), a, x, how, turned, amount, aspect, unit) for x in others)


def _is_one_word(holes: Holes, words: Wording, evidence: Evidence) -> bool:
    """甲在乙东 compares, but 股东 and 山东 only end like a direction: the puzzle never speaks of a 股 or a 山."""
    b, how = holes.get("b", ()), holes.get("how", ())
    if words.language != "zh" or not b or "joint" in holes or "edge" in holes or not words.is_a("side", how):
        return False
    if len(key(b)) > 1 and not words.is_a("copula", holes.get("verb", ())):
        return False
    is_apart = key(b) in evidence.pieces or evidence.times_said(key(b)) > evidence.times_said(key(b + how))
    return not (evidence.name(b) == len(b) or is_apart)


def _is_digits(phrase: Phrase, words: Wording) -> bool:
    return phrase[0].text[0].isdigit() and not words.opening("after_a_label", phrase[1:])


def _tail(tail: Phrase, words: Wording, evidence: Evidence) -> tuple[Phrase, Phrase, Phrase, Phrase]:
    """What follows 比, as the other thing, the adjective, the aspect and the difference."""
    if holes := words.match("after_than", tail):
        return holes["b"], holes["how"], holes.get("aspect", ()), holes.get("gap", ())
    tail = words.trim("degree", tail)
    width = evidence.name(tail) or max(len(tail) - 2, 1)  # an adjective that is not listed has two characters
    return (tail[:width], tail[width:], (), ()) if key(tail[width:]) else ((), (), (), ())


def _ordinal(phrase: Phrase, words: Wording) -> Fraction | None:
    ordinals = words.data.get("ordinals", "").split()
    if phrase[0].text in ordinals:
        return Fraction(ordinals.index(phrase[0].text) + 1)
    return found[0] if (found := number(phrase)) and found[0].denominator == 1 else None
