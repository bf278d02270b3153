"""Equations, systems and inequalities. Every root is put back into the equation as it was typed."""

from collections.abc import Mapping, Sequence
from typing import Any

import sympy

from brain.columns.algebra.reading import unknowns
from brain.columns.algebra.results import Wording, as_number, vanishes
from brain.core.answer import Candidate
from brain.language.chart import Impossible
from brain.maths.echo import echo, figure
from brain.maths.expressions import Apply, Node, apply
from brain.maths.symbolic import to_sympy
from brain.tools._base import lacking, reply

RELATIONS = {"<": sympy.Lt, ">": sympy.Gt, "≤": sympy.Le, "≥": sympy.Ge}
HIGHEST_DEGREE = 100


def _residue(relation: Apply, values: Mapping[str, Any] | None = None) -> Any:
    return to_sympy(apply("-", *relation.operands), values)


def _holds(system: Sequence[Apply], solution: Mapping[Any, Any]) -> bool:
    values = {str(name): value for name, value in solution.items()}
    return all(
        vanishes(_residue(relation, values))
        if relation.operator == "="
        else (size := as_number(_residue(relation, values))) is not None and RELATIONS[relation.operator](size, 0)
        for relation in system
    )


def _is_real(value: Any) -> bool:
    return bool(value.free_symbols) or vanishes(sympy.im(value.evalf(30)))


class Equations(Wording):
    def solve(self, system: Sequence[Apply], wanted: Sequence[str]) -> Candidate:
        equations = [relation for relation in system if relation.operator == "="]
        present = unknowns(*system)
        if len(equations) > 1 and len(present) > 1:
            return self._system(system, wanted or present)
        name = wanted[0] if wanted else present[0] if len(present) == 1 else "x"
        if name not in present or len(wanted) > 1:
            return lacking(self.say("which_unknown", names=present), self.say("the_unknown"))
        if equations:
            return self._equation(system, equations[0], sympy.Symbol(name))
        if len(present) > 1:
            raise self.unsolved()
        return self._inequalities(system, sympy.Symbol(name, real=True))

    def value(self, system: Sequence[Apply], expression: Node) -> Candidate:
        """The value of an expression wherever the equations hold."""
        solutions = [{str(name): value for name, value in found.items()} for found in self._solutions(system)]
        results = {sympy.simplify(self.defined(to_sympy(expression, found))) for found in solutions}
        if not results:
            raise Impossible(self.say("no_solution"))
        if any(result.free_symbols for result in results):
            raise Impossible(self.say("undetermined"))
        asked = self.say("given", system=[*map(echo, system)], expression=echo(expression))
        if len(results) == 1:
            return self.result(asked, *results)
        ordered = sorted(results, key=sympy.default_sort_key)
        return self._roots(system, f"{asked} = {self.say('or').join(map(self.with_figures, ordered))}", ordered)

    def _equation(self, system: Sequence[Apply], equation: Apply, unknown: Any) -> Candidate:
        residue = self.defined(_residue(equation))
        top = sympy.together(residue).as_numer_denom()[0]
        if sympy.expand(top) == 0:
            raise Impossible(self.say("identity", name=unknown))
        if residue.free_symbols - {unknown}:
            found = sympy.solve(residue, unknown)
        elif top.is_polynomial(unknown):
            found = self._polynomial_roots(sympy.Poly(top, unknown))
        else:
            solutions = sympy.solveset(residue, unknown, sympy.Reals)
            if solutions.has(sympy.ConditionSet, sympy.Intersection, sympy.Complement):
                raise self.unsolved()
            if not (solutions.is_FiniteSet or solutions.is_empty):
                if len(system) > 1:
                    raise self.unsolved()
                return self._set(system, unknown, solutions)
            found = [sympy.simplify(root) for root in solutions]
        roots = [root for root in found if _holds(system, {unknown: root})]
        real = sorted(filter(_is_real, roots), key=lambda root: (as_number(root) or 0, str(root)))
        if not roots:
            return self._roots(
                system, self.say("no_solution" if top.is_polynomial(unknown) else "no_real_solution"), []
            )
        text = self.say("or").join(f"{unknown} = {self._root(root)}" for root in real or roots)
        others = [self._root(root) for root in roots if real and root not in real]
        notes = [self.say("complex_too", roots=others)] if others else []
        return self._roots(system, text if real else self.say("complex_only", roots=text), real or roots, notes)

    def _polynomial_roots(self, polynomial: Any) -> list[Any]:
        """In radicals where they are short, which for a general cubic they are not."""
        if polynomial.degree() > HIGHEST_DEGREE:
            raise self.unsolved()
        exact = sympy.roots(polynomial, cubics=False, quartics=False)
        if sum(exact.values()) == max(polynomial.degree(), 0):
            return [*exact]
        close = polynomial.sqf_part().nroots(40, maxsteps=500)
        return [next((root for root in exact if vanishes(root - near)), near) for near in close]

    def _root(self, root: Any) -> str:
        if not root.has(sympy.Float):
            return self.with_figures(root)
        return figure(float(root)) + "…" if root.is_real else self.shown(root.evalf(12))

    def _solutions(self, system: Sequence[Apply]) -> list[dict[Any, Any]]:
        residues = [self.defined(_residue(relation)) for relation in system if relation.operator == "="]
        symbols = [sympy.Symbol(name) for name in unknowns(*system)]
        if any(residue.has(sympy.sin, sympy.cos, sympy.tan) for residue in residues):
            raise self.unsolved()  # `solve` would give a few of the endless solutions as if they were all
        found = [one for one in sympy.solve(residues, symbols, dict=True) if _holds(system, one)]
        return [one for one in found if all(map(_is_real, one.values()))]

    def _system(self, system: Sequence[Apply], wanted: Sequence[str]) -> Candidate:
        solutions = self._solutions(system)
        if not solutions:
            return self._roots(system, self.say("no_real_solution"), [])
        symbols = [sympy.Symbol(name) for name in wanted]
        rows = [*dict.fromkeys(tuple(one.get(name, name) for name in symbols) for one in solutions)]
        lines = [
            ", ".join(
                f"{name} = {self.with_figures(value)}"
                for name, value in zip(symbols, row, strict=True)
                if value != name
            )
            for row in rows
        ]
        if any(value.free_symbols for row in rows for value in row):
            raise Impossible(self.say("undetermined") + "".join(f" {line}" for line in lines if line))
        single = len(rows) == 1 or len(symbols) == 1
        roots = [value for row in rows for value in row] if single else [sympy.Tuple(*row) for row in rows]
        return self._roots(system, self.say("or").join(lines), roots)

    def _inequalities(self, system: Sequence[Apply], unknown: Any) -> Candidate:
        solutions = sympy.Reals
        for relation in system:
            residue = self.real(apply("-", *relation.operands))
            if residue.has(sympy.sin, sympy.cos, sympy.tan):
                raise self.unsolved()  # `solveset` would give one period
            solutions &= sympy.solveset(RELATIONS[relation.operator](residue, 0), unknown, sympy.Reals)
        if solutions.has(sympy.ConditionSet):
            raise self.unsolved()
        return self._set(system, unknown, solutions)

    def _set(self, system: Sequence[Apply], unknown: Any, solutions: Any) -> Candidate:
        if solutions.is_empty:
            return self._roots(system, self.say("no_real_solution"), [])
        parts = solutions.args if isinstance(solutions, sympy.Union) else [solutions]
        text = self.say("or").join(self._part(unknown, part) for part in parts)
        written = solutions if solutions.has(sympy.ImageSet) else solutions.as_relational(unknown)
        value = {"kind": "expression", "expression": str(written), "latex": sympy.latex(solutions)}
        return reply(text, value, steps=[self._read_as(system)], latex=[value["latex"]])

    def _part(self, unknown: Any, part: Any) -> str:
        if part.is_FiniteSet:
            return self.say("or").join(f"{unknown} = {self.shown(point)}" for point in part)
        if isinstance(part, sympy.ImageSet):
            return self.say("family", name=unknown, roots=self.shown(part.lamda(sympy.Symbol("k"))))
        if not part.is_Interval:
            raise self.unsolved()
        low, high = self.shown(part.start), self.shown(part.end)
        if part.end.is_infinite:
            return (
                self.say("any_real", name=unknown)
                if part.start.is_infinite
                else f"{unknown} {'>' if part.left_open else '≥'} {low}"
            )
        upper = f"{unknown} {'<' if part.right_open else '≤'} {high}"
        return upper if part.start.is_infinite else f"{low} {'<' if part.left_open else '≤'} {upper}"

    def _read_as(self, system: Sequence[Apply]) -> str:
        return self.say("read_as", asked=[*map(echo, system)])

    def _roots(self, system: Sequence[Apply], text: str, roots: Sequence[Any], notes: Sequence[str] = ()) -> Candidate:
        steps = [self._read_as(system), *([self.say("substituted")] if roots else []), *notes]
        written = [str(root.evalf(15) if root.has(sympy.Float) else root) for root in roots]
        value: dict[str, Any] = {"kind": "roots", "roots": written}
        if len(roots) == 1 and (number := as_number(roots[0])) is not None:
            value["number"] = number
        return reply(text, value, steps=steps, latex=[*map(sympy.latex, roots)])
