"""Naming the mistake that would make an undecided conclusion seem to follow.

Each fallacy is a misreading of a premise. If the misread premise settles the question, that is the fallacy at hand.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from brain.columns.logic.claims import Among, Atom, Claim, Each, If, Not, Some, atoms, every, negated

MOST_PREMISES = 4  # beyond this there are too many ways to go wrong for a name to help


def fallacy(premises: Sequence[Claim], conclusion: Claim, settles: Callable[[Sequence[Claim]], bool]) -> str | None:
    if len(premises) > MOST_PREMISES:
        return None
    for at, premise in enumerate(premises):
        others = [*premises[:at], *premises[at + 1 :]]
        for name, misread in _misreadings(premise, others, conclusion):
            if settles([*premises, misread]):
                return name
    is_categorical = len(premises) == 2 and all(isinstance(claim, Each | Some) for claim in [*premises, conclusion])
    if is_categorical and all(isinstance(premise, Some) for premise in premises):
        return "two_particulars"
    return "two_negatives" if is_categorical and all(map(_is_negative, premises)) else None


def _misreadings(premise: Claim, others: Sequence[Claim], conclusion: Claim) -> Iterator[tuple[str, Claim]]:
    body = premise.body if isinstance(premise, Each) else premise
    if isinstance(body, If):
        turned: Claim = If(body.result, body.condition)
        turned = replace(premise, body=turned) if isinstance(premise, Each) else turned
        if not others:
            yield "conversion", turned
        elif isinstance(conclusion, Each | Some) or (
            isinstance(conclusion, Not) and isinstance(conclusion.body, Each | Some)
        ):
            shared = _predicates(body.result) - _predicates(conclusion)
            if shared and not any(_distributes(other, shared) for other in others) and not _is_negative(premise):
                yield "undistributed_middle", turned
            elif not shared and not _is_negative(premise):
                yield "illicit_process", turned
        elif _predicates(body.condition) & _predicates(conclusion):
            yield "affirming_the_consequent", turned
        else:
            yield "denying_the_antecedent", turned
    elif isinstance(body, Among) and body.least == 1 and body.most > 1:
        yield "affirming_a_disjunct", replace(body, most=1) if body is premise else premise
    elif isinstance(premise, Some) and isinstance(both := premise.body, Among) and len(both.parts) == 2:
        kind, rest = both.parts
        if not isinstance(conclusion, Some) or not others:
            yield "some_to_all", Each(premise.variable, If(kind, rest))
        if not others:
            yield "some_to_some_not", Some(premise.variable, every([kind, negated(rest)]))


def _predicates(claim: Claim) -> set[str]:
    return {atom.predicate for atom in atoms(claim) if isinstance(atom, Atom)}


def _halves(claim: Claim) -> tuple[Claim, ...]:
    body = claim.body if isinstance(claim, Each | Some) else None
    return (body.condition, body.result) if isinstance(body, If) else body.parts if isinstance(body, Among) else ()


def _is_negative(claim: Claim) -> bool:
    return any(isinstance(half, Not) for half in _halves(claim)[1:])


def _distributes(claim: Claim, terms: set[str]) -> bool:
    """Whether a categorical claim speaks of every one of a term."""
    halves = _halves(claim)
    whole = [*(halves[:1] if isinstance(claim, Each) else ()), *(halves[1:] if _is_negative(claim) else ())]
    return any(_predicates(half) & terms for half in whole)
