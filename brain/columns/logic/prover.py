"""Deciding with z3 whether a conclusion follows, its opposite does, or neither."""

import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache, cached_property
from typing import Any, Literal, NamedTuple

import z3

from brain.columns.logic.claims import Atom, Claim, Gap, Not
from brain.columns.logic.grounding import CLOSED, Fact, Ground, TooLarge, ground

Verdict = Literal["true", "false", "unknown", "inconsistent"]
_USING_Z3 = threading.RLock()  # a context is for one thread at a time, and one for each would cost 17 MB apiece


class Limits(NamedTuple):
    facts: int  # after quantifiers are written out
    work: int  # z3's resource count for one check, which unlike a timeout is the same on every run


class Instance(NamedTuple):
    """What a premise says of particular things. `premise` is None for the supposition that a proof refutes."""

    premise: int | None
    says: Ground


@dataclass(frozen=True)
class World:
    """A way for things to be."""

    truths: Mapping[Atom, bool] = field(default_factory=dict)
    places: Mapping[tuple[str, str], Fraction] = field(default_factory=dict)  # by scale and thing


class Problem:
    """Premises and a conclusion. Only numbered symbols reach z3, never the user's words."""

    def __init__(self, premises: Sequence[Claim], conclusion: Claim, limits: Limits) -> None:
        *given, affirmed, denied = ground([*premises, conclusion, Not(conclusion)], limits.facts)
        self._instances = [Instance(at, one) for at, instances in enumerate(given) for one in instances]
        self._given = list(range(len(self._instances)))
        self._supposing: dict[bool, list[int]] = {}
        for holds, instances in ((True, affirmed), (False, denied)):
            self._supposing[holds] = [len(self._instances) + at for at in range(len(instances))]
            self._instances += [Instance(None, one) for one in instances]

        self._truths: dict[Atom, str] = {CLOSED: "closed"}
        self._places: dict[tuple[str, str], str] = {}
        asserted = [f"(assert (=> i{at} {self._written(one.says)}))" for at, one in enumerate(self._instances)]
        flags = [*self._truths.values(), *(f"i{at}" for at in range(len(self._instances)))]
        declared = [f"(declare-const {name} Bool)" for name in flags]
        declared += [f"(declare-const {name} Real)" for name in self._places.values()]
        with _USING_Z3:
            self._context = _context()
            self._solver = z3.SimpleSolver(ctx=self._context)
            self._solver.set("rlimit", limits.work)
            self._solver.from_string("".join([*declared, *asserted]))
            self._flags = [z3.Bool(f"i{at}", self._context) for at in range(len(self._instances))]
            self._closed = z3.Bool("closed", self._context)

    @cached_property
    def verdict(self) -> Verdict:
        may_hold, may_fail = (self._allows(self._given + self._supposing[holds]) for holds in (True, False))
        if may_hold and may_fail:
            return "unknown"
        return "true" if may_hold else "false" if may_fail else "inconsistent"

    @cached_property
    def grounds(self) -> list[Instance]:
        """Instances that contradict each other, none of them spare. They prove any verdict but `unknown`."""
        supposed = [] if self.verdict == "inconsistent" else self._supposing[self.verdict == "false"]
        if self._check(self._given + supposed):
            raise TooLarge  # the premises are at odds only by way of the conclusion's witnesses
        with _USING_Z3:
            needed = sorted(int(flag.decl().name()[1:]) for flag in self._solver.unsat_core())
        for at in reversed([*needed]):
            if not self._check(rest := [other for other in needed if other != at]):
                needed = rest
        return [self._instances[at] for at in needed]

    def world(self, conclusion_holds: bool) -> World:
        """A world in which the premises hold, and the conclusion is as asked."""
        if not self._check(self._given + self._supposing[conclusion_holds], closed=True):
            return World()
        with _USING_Z3:
            model = self._solver.model()
            values = {symbol.name(): model[symbol] for symbol in model.decls()}
            true = {name for name, value in values.items() if z3.is_true(value)}
            places = {name: values[name].as_fraction() for name in self._places.values() if name in values}
        return World(
            {atom: name in true for atom, name in self._truths.items() if atom != CLOSED},
            {key: places.get(name, Fraction(0)) for key, name in self._places.items()},
        )

    def supposition(self, conclusion_holds: bool) -> list[Ground]:
        return [self._instances[at].says for at in self._supposing[conclusion_holds]]

    def _allows(self, instances: Sequence[int]) -> bool:
        if self._check(instances, closed=True):
            return True
        if self._check(instances):
            raise TooLarge  # it would take more witnesses to tell
        return False

    def _check(self, instances: Sequence[int], closed: bool = False) -> bool:
        flags: list[Any] = [self._flags[at] for at in instances] + [self._closed] * closed
        # Solver.check would cast each flag again, which costs more than the solving.
        array = (z3.Ast * len(flags))(*(flag.as_ast() for flag in flags))
        with _USING_Z3:
            result = z3.Z3_solver_check_assumptions(self._context.ref(), self._solver.solver, len(flags), array)
        if result == z3.Z3_L_UNDEF:
            raise TooLarge
        return bool(result == z3.Z3_L_TRUE)

    def _written(self, claim: Ground) -> str:
        if isinstance(claim, Fact):
            atom = self._atom(claim.atom)
            return atom if claim.holds else f"(not {atom})"
        needed, parts = claim
        if not 0 < needed <= len(parts):
            return "true" if needed <= 0 else "false"
        connective = "or" if needed == 1 else "and" if needed == len(parts) else f"(_ at-least {needed})"
        return f"({connective} {' '.join(map(self._written, parts))})"

    def _atom(self, atom: Atom | Gap) -> str:
        if isinstance(atom, Atom):
            return self._truths.setdefault(atom, f"p{len(self._truths)}")
        places = [self._places.setdefault((atom.scale, term), f"x{len(self._places)}") for term in atom.terms]
        size = f"(/ {abs(atom.amount.numerator)}.0 {atom.amount.denominator}.0)"
        amount = size if atom.amount >= 0 else f"(- {size})"
        return f"({atom.relation} (- {' '.join(places)} 0.0) {amount})"


@cache
def _context() -> Any:
    context = z3.Context()
    z3.Z3_enable_concurrent_dec_ref(context.ref())  # Python frees z3's objects on any thread, without the lock
    return context
