"""The tasks that sympy carries out. This module is imported only in the worker process."""

from dataclasses import replace
from itertools import islice
from typing import Any

import sympy

from brain.columns.algebra.equations import Equations
from brain.columns.algebra.reading import Matrix, Task
from brain.columns.algebra.results import as_number, symbol, vanishes
from brain.core.answer import Candidate
from brain.core.question import Language
from brain.language.chart import Impossible
from brain.maths.echo import echo, raised
from brain.maths.expressions import ExpressionError, Node
from brain.tools._base import DOUBTFUL, reply

REWRITES = {
    "factor": sympy.factor,
    "expand": lambda expression: sympy.expand(sympy.expand_trig(expression)),
    "simplify": lambda expression: min(sympy.simplify(expression), sympy.cancel(expression), key=sympy.count_ops),
    "apart": sympy.apart,
}
# The many ways in which sympy says that it has no method for something.
GIVING_UP = (NotImplementedError, ValueError, TypeError, sympy.PolynomialError, sympy.PoleError, ExpressionError)


def perform(task: Task, language: Language) -> Candidate | Impossible:
    work = Work(language)
    try:
        done: Candidate = getattr(work, task.name)(**task.arguments)
    except Impossible as reason:
        return reason
    except (OverflowError, RecursionError):
        return Impossible(work.say("tools.too_large"))
    except GIVING_UP:
        return work.unsolved()
    return done


class Work(Equations):
    def rewrite(self, expression: Node, manner: str) -> Candidate:
        given = self.real(expression)
        result = REWRITES[manner](given)
        if not vanishes((result - given) / (1 + abs(given))):
            raise self.unsolved()
        excluded = sympy.denom(sympy.together(given)).free_symbols and sympy.denom(sympy.together(given))
        done = self.result(echo(expression), result, checks=(self.say("compared"),))
        return replace(done, assumptions=[f"{self.shown(excluded)} ≠ 0"]) if excluded else done

    def differentiate(self, expression: Node, variable: str, order: int, point: Node | None) -> Candidate:
        result = sympy.diff(self.real(expression), symbol(variable), order)
        if sympy.count_ops(result) < 100:
            result = min(result, sympy.simplify(result), key=sympy.count_ops)
        power = raised(order) if order > 1 else ""
        asked = f"d{power}/d{variable}{power} ({echo(expression)})"
        if point is None:
            return self.result(asked, result)
        at = self.real(point)
        if result.has(sympy.sign) and sympy.limit(result, symbol(variable), at, "+") != result.subs(
            symbol(variable), at
        ):
            raise Impossible(self.say("undefined"))  # a corner, as of |x|
        value = sympy.simplify(self.defined(result.subs(symbol(variable), at)))
        return self.result(self.say("at", asked=asked, name=variable, point=echo(point)), value)

    def integrate(self, expression: Node, variable: str) -> Candidate:
        given = self.real(expression)
        result = sympy.integrate(given, symbol(variable), conds="none")
        if result.has(sympy.Integral) or not vanishes(sympy.diff(result, symbol(variable)) - given):
            raise self.unsolved()
        done = self.result(
            f"∫ {echo(expression)} d{variable}", result, suffix=" + C", checks=(self.say("differentiated"),)
        )
        return replace(done, assumptions=[self.say("log_of_size")]) if result.has(sympy.log) else done

    def integrate_between(self, expression: Node, variable: str, low: Node, high: Node) -> Candidate:
        integral = sympy.Integral(self.real(expression), (symbol(variable), self.real(low), self.real(high)))
        asked = self.say("between", asked=f"∫ {echo(expression)} d{variable}", low=echo(low), high=echo(high))
        result = integral.doit()
        if result.has(sympy.Integral):
            return self.result(asked, self._estimate(integral), checks=(self.say("numerical"),))
        if result.has(sympy.nan, sympy.zoo, sympy.oo, -sympy.oo, sympy.AccumBounds):
            raise Impossible(self.say("diverges", asked=asked))
        result = sympy.simplify(result)
        if result.free_symbols or not all(bound.is_finite for bound in integral.limits[0][1:]):
            return self.result(asked, result)
        if abs(integral.evalf(10) - result.evalf()) > 1e-4 * (1 + abs(result.evalf())):
            return replace(self.result(asked, result), confidence=DOUBTFUL, warnings=[self.say("unconfirmed")])
        return self.result(asked, result, checks=(self.say("confirmed"),))

    def _estimate(self, integral: Any) -> Any:
        try:
            number = integral.evalf(12, strict=True)
        except ArithmeticError:  # sympy could not reach that precision
            raise self.unsolved() from None
        if not number.is_Float:
            raise self.unsolved()
        return number

    def add_up(self, expression: Node, variable: str, low: Node, high: Node) -> Candidate:
        asked = self.say("between", asked=f"Σ {echo(expression)}", low=f"{variable} = {echo(low)}", high=echo(high))
        result = sympy.summation(self.real(expression), (symbol(variable), self.real(low), self.real(high)))
        if result.has(sympy.Sum):
            raise self.unsolved()
        if result.has(sympy.oo, -sympy.oo):
            raise Impossible(self.say("diverges", asked=asked))
        return self.result(asked, sympy.factor(self.defined(result)))

    def limit(self, expression: Node, variable: str, point: Node, side: str) -> Candidate:
        given, at = self.real(expression), self.real(point)
        asked = f"lim({variable}→{echo(point)}{side if len(side) == 1 else ''}) {echo(expression)}"
        first, *other = (sympy.limit(given, symbol(variable), at, way) for way in (side if at.is_finite else "+"))
        if any(result.has(sympy.Limit) for result in (first, *other)):
            raise self.unsolved()
        if first.has(sympy.AccumBounds, sympy.nan, sympy.zoo):
            raise Impossible(self.say("no_limit", asked=asked))
        if other and other[0] != first:
            raise Impossible(self.say("sides_differ", asked=asked, left=self.shown(other[0]), right=self.shown(first)))
        return self.result(asked, first)

    def series(self, expression: Node, variable: str, point: Node, order: int, terms: int) -> Candidate:
        given, name, at = self.real(expression), symbol(variable), self.real(point)
        if terms:
            parts = [*islice(given.lseries(name, at), terms)]
        else:
            parts = [*sympy.Add.make_args(given.series(name, at, order + 1).removeO())]
            parts.sort(key=lambda part: part.subs(name, name + at).as_coeff_exponent(name)[1])
        total = sympy.Add(*parts)
        written = " + ".join(map(self.shown, parts)).replace("+ -", "- ") + ("" if vanishes(total - given) else " + …")
        return replace(self.result(echo(expression), total), text=f"{echo(expression)} = {written}")

    def extreme(self, expression: Node, variable: str, kind: str, low: Node | None, high: Node | None) -> Candidate:
        domain = sympy.Reals if low is None or high is None else sympy.Interval(self.real(low), self.real(high))
        values = sympy.calculus.util.function_range(self.real(expression), symbol(variable), domain)
        best = values.sup if kind == "max" else values.inf
        if as_number(best) is None or best not in values:
            raise Impossible(self.say(f"no_{kind}", expression=echo(expression)))
        asked = f"{kind}({echo(expression)})"
        return self.result(
            asked if low is None or high is None else self.say("between", asked=asked, low=echo(low), high=echo(high)),
            best,
        )

    def of_matrix(self, rows: Matrix, operation: str) -> Candidate:
        matrix = self._matrix(rows)
        asked = f"{operation}({self.shown(matrix)})"
        if operation == "transpose":
            return self.result(asked, matrix.T)
        if operation == "rank":
            return self.result(asked, sympy.Integer(matrix.rank(simplify=True)))
        if not matrix.is_square:
            raise Impossible(self.say("not_square", rows=matrix.rows, columns=matrix.cols))
        if operation == "eigenvalues":
            found = sorted(matrix.eigenvals(), key=lambda value: (as_number(value) or 0, str(value)))
            value = {"kind": "roots", "roots": [*map(str, found)]}
            return reply(
                f"λ = {', '.join(map(self.with_figures, found))}", value, steps=[self.say("read_as", asked=asked)]
            )
        if operation != "inverse":
            return self.result(asked, sympy.simplify(matrix.det() if operation == "det" else matrix.trace()))
        if sympy.simplify(matrix.det()) == 0:
            raise Impossible(self.say("singular"))
        return self.result(asked, sympy.simplify(matrix.inv()))

    def matrices(self, left: Matrix, right: Matrix, sign: str) -> Candidate:
        first, second = self._matrix(left), self._matrix(right)
        if not (first.cols == second.rows if sign == "*" else first.shape == second.shape):
            raise Impossible(self.say("shapes", left="{}×{}".format(*first.shape), right="{}×{}".format(*second.shape)))
        result = first * second if sign == "*" else first + second if sign == "+" else first - second
        return self.result(f"{self.shown(first)} {sign.replace('*', '×')} {self.shown(second)}", result)

    def _matrix(self, rows: Matrix) -> Any:
        return sympy.Matrix([[self.real(cell) for cell in row] for row in rows])
