"""First-order claims about named things, with comparisons on scales."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal


class Claim:
    """A node of a formula. Whatever is not a connective or a quantifier is a leaf."""


@dataclass(frozen=True)
class Atom(Claim):
    """A predicate of its terms; with none, a plain proposition."""

    predicate: str
    terms: tuple[str, ...] = ()


@dataclass(frozen=True)
class Gap(Claim):
    """On a scale, the first term less the second stands in `relation` to `amount`. A lone term is set against zero."""

    scale: str
    terms: tuple[str, ...]
    relation: Literal[">", "=", "<"] = ">"
    amount: Fraction = Fraction(0)


@dataclass(frozen=True)
class Not(Claim):
    body: Claim


@dataclass(frozen=True)
class Among(Claim):
    """From `least` to `most` of the parts hold: and, or, exactly one, not both."""

    parts: tuple[Claim, ...]
    least: int
    most: int


@dataclass(frozen=True)
class If(Claim):
    condition: Claim
    result: Claim


@dataclass(frozen=True)
class Each(Claim):
    variable: str
    body: Claim


@dataclass(frozen=True)
class Some(Claim):
    variable: str
    body: Claim


def every(parts: Iterable[Claim]) -> Claim:
    listed = tuple(parts)
    return listed[0] if len(listed) == 1 else Among(listed, len(listed), len(listed))


def either(parts: Iterable[Claim]) -> Claim:
    listed = tuple(parts)
    return listed[0] if len(listed) == 1 else Among(listed, 1, len(listed))


def same(first: Claim, second: Claim) -> Claim:
    return every([If(first, second), If(second, first)])


def negated(claim: Claim, when: bool = True) -> Claim:
    if not when:
        return claim
    return claim.body if isinstance(claim, Not) else Not(claim)


TRUE = every([])


def nodes(claim: Claim) -> Iterator[Claim]:
    """The claim and all that is inside it, from left to right."""
    yield claim
    match claim:
        case Not(body) | Each(_, body) | Some(_, body):
            yield from nodes(body)
        case If(condition, result):
            yield from nodes(condition)
            yield from nodes(result)
        case Among(parts):
            for part in parts:
                yield from nodes(part)


def rewritten(claim: Claim, leaf: Callable[[Claim], Claim]) -> Claim:
    """The claim with each leaf replaced, from left to right."""
    match claim:
        case Not() | Each() | Some():
            return replace(claim, body=rewritten(claim.body, leaf))
        case If(condition, result):
            return If(rewritten(condition, leaf), rewritten(result, leaf))
        case Among(parts):
            return replace(claim, parts=tuple(rewritten(part, leaf) for part in parts))
    return leaf(claim)


def is_variable(term: str) -> bool:
    return term.startswith("?")


def atoms(claim: Claim) -> list[Atom | Gap]:
    return [node for node in nodes(claim) if isinstance(node, Atom | Gap)]


def names(claim: Claim) -> list[str]:
    return list(dict.fromkeys(term for atom in atoms(claim) for term in atom.terms if not is_variable(term)))


def written(claim: Claim) -> str:
    """In the usual notation, for the trace."""
    match claim:
        case Atom(predicate, terms):
            return f"[{predicate}]" + (f"({', '.join(terms)})" if terms else "")
        case Gap(scale, terms, relation, amount):
            return f"{scale}({' − '.join(terms)}) {relation} {amount}"
        case Not(body):
            return f"¬{written(body)}"
        case If(condition, result):
            return f"({written(condition)} → {written(result)})"
        case Each(variable, body) | Some(variable, body):
            return f"{'∀' if isinstance(claim, Each) else '∃'}{variable} {written(body)}"
        case Among(parts, least, most):
            if most == len(parts) and least in (1, most):
                return f"({(' ∧ ' if least == most else ' ∨ ').join(map(written, parts))})"
            return f"{least}..{most} of ({', '.join(map(written, parts))})"
    return repr(claim)
