"""From the words of a question to a task for sympy. The patterns are in tools/algebra.yaml."""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from brain.core.question import Question, Token
from brain.language.chart import Assumed, Impossible, Terminal
from brain.maths.expressions import Apply, Node, apply, names
from brain.maths.spoken import Expressions, is_a, operand

CONSTANTS = {"pi", "E", "I", "oo"}
MOST_LETTERS = 3  # variables in one run, as in xyz
HIGHEST_ORDER = 50
_PIECE = re.compile(r"(?:arc|a)(?:sin|cos|tan)|(?:sin|cos|tan)h?|cot|sec|csc|sqrt|exp|log|lim|ln|lg|pi|.")
_BESIDE_MATHS = re.compile(r"[^A-Za-z,.?'\"]")
Matrix = tuple[tuple[Node, ...], ...]


class Task(NamedTuple):
    """A method of `Work`, and its arguments."""

    name: str
    arguments: dict[str, Any]


def may_be_maths(word: str) -> bool:
    """Whether a word could be a few variables and functions run together."""
    return "α" <= word <= "ω" or (word.isascii() and sum(len(p) == 1 for p in _PIECE.findall(word)) <= MOST_LETTERS)


def split_words(question: Question, vocabulary: Container[str]) -> list[Token]:
    """The tokens, with sinx, 2xy and xdx taken apart, and a line break as a semicolon."""
    text, tokens = question.folded, []
    for at, token in enumerate(question.tokens):
        gap = question.tokens[at - 1].end if at else token.start
        if "\n" in text[gap : token.start] and text[gap - 1] not in ",;:":
            tokens.append(Token(";", gap, gap + 1))
        pieces = [*_PIECE.finditer(token.text)] if token.text.isascii() and token.text.isalpha() else []
        letters = sum(len(piece[0]) == 1 for piece in pieces)
        beside = text[: token.start].rstrip()[-1:] + text[token.end :].lstrip()[:1]
        is_maths = letters < len(pieces) or _BESIDE_MATHS.search(beside) or token.text[0] == "d"
        is_word = token.text in vocabulary and not text.startswith(("^", "+", "=", "²"), token.end)
        if len(pieces) > 1 and letters <= MOST_LETTERS and is_maths and not is_word:
            tokens += [Token(piece[0], token.start + piece.start(), token.start + piece.end()) for piece in pieces]
        else:
            tokens.append(token)
    return tokens


def variables(folded: str, tokens: Sequence[Token]) -> Iterator[Terminal]:
    """Single letters, but for e, i, the d of dx and the f of f(x). X, Y and Z are x, y and z."""
    for token in tokens:
        letter, after = token.text, folded[token.end : token.end + 2]
        if len(letter) > 1 or not ("a" <= letter <= "z" or "α" <= letter <= "ω") or letter in "eiπ":
            continue
        if not ((letter == "d" and re.match("[a-z]|/d", after)) or (letter in "fgh" and after[:1] in ("(", "'"))):
            yield Terminal("variable", token.start, token.end, letter if letter in "xyz" else folded[token.start])


def unknowns(*nodes: Node) -> list[str]:
    return sorted({name for node in nodes for name in names(node)} - CONSTANTS)


class Tasks(Expressions):
    """The actions of tools/algebra.yaml."""

    log_base = "E"

    def related(self, left: Node, relation: str, right: Node) -> tuple[Node, ...]:
        return (apply(relation, left, right),)

    def bounded(self, low: Node, first: str, middle: Node, second: str, high: Node) -> tuple[Node, ...] | None:
        return None if "=" in (first, second) else (apply(first, low, middle), apply(second, middle, high))

    def joined(self, system: tuple[Any, ...], more: tuple[Any, ...]) -> tuple[Any, ...]:
        return system + more

    def single(self, inner: Any) -> tuple[Any, ...]:
        return (inner,)

    def appended(self, items: tuple[Any, ...], inner: Any) -> tuple[Any, ...]:
        return *items, inner

    def minus(self, inner: Node) -> Node:
        return apply("neg", inner)

    def primes(self, order: Fraction | int = 0) -> Fraction | int:
        return order + 1

    def grid(self, rows: Matrix) -> Matrix | None:
        if len(rows) > 1 and len({len(row) for row in rows}) > 1:
            raise Impossible(self.say("tools/algebra.ragged"))
        return rows if len(rows) > 1 else None

    def approach(self, variable: str, point: Node, side: str = "+-") -> tuple[str, Node, str]:
        return variable, point, side

    # Questions

    def solve(self, system: tuple[Node, ...], wanted: tuple[Node, ...] = ()) -> Task | None:
        present = unknowns(*system)
        if not present:
            return None
        if all(isinstance(node, str) and node in present for node in wanted):
            settled = all(isinstance(operand(node), str) and not unknowns(operand(node, 1)) for node in system)
            if settled and all(is_a(node, "=") for node in system):
                return None  # R=10, U=5 asks for nothing
            return Task("solve", {"system": system, "wanted": wanted})
        if len(wanted) == 1 and isinstance(wanted[0], Apply) and all(is_a(node, "=") for node in system):
            known = set(unknowns(*wanted))
            return Task("value", {"system": system, "expression": wanted[0]}) if known and known <= {*present} else None
        return None

    def solve_unasked(self, system: tuple[Node, ...]) -> Task | None:
        """Equations on their own are a question only if they can settle their unknowns: F=ma is not."""
        present = unknowns(*system)
        return self.solve(system) if len(present) <= len(system) and all(map(str.islower, present)) else None

    def zeros(self, inner: Node) -> Task | None:
        return self.solve(self.related(inner, "=", Fraction(0))) if isinstance(inner, Apply) else None

    def value_at(self, system: tuple[Node, ...], inner: Node) -> Task | None:
        return self.solve(system, (inner,)) if isinstance(inner, Apply) else None

    def rewrite(self, inner: Node, manner: str) -> Task | None:
        if not isinstance(inner, Apply) or (manner == "factor" and not unknowns(inner)):
            return None
        return Task("rewrite", {"expression": inner, "manner": manner})

    def complex_value(self, inner: Node) -> Task | None:
        return self.rewrite(inner, "expand") if "I" in names(inner) and not unknowns(inner) else None

    def differentiate(
        self, inner: Node, variable: str = "", order: Fraction | int = 1, point: Node | None = None
    ) -> Task | Assumed | None:
        if order not in range(1, HIGHEST_ORDER + 1):
            return None
        return self._calculus("differentiate", inner, variable, order=int(order), point=point)

    def integrate(
        self, inner: Node, variable: str = "", low: Node | None = None, high: Node | None = None
    ) -> Task | Assumed | None:
        if low is None:
            return self._calculus("integrate", inner, variable)
        return self._calculus("integrate_between", inner, variable, low=low, high=high)

    def add_up(self, inner: Node, low: Node, high: Node, variable: str = "") -> Task | Assumed | None:
        return self._calculus("add_up", inner, variable, low=low, high=high) if unknowns(inner) else None

    def limit(self, inner: Node, approach: tuple[str, Node, str], side: str = "") -> Task:
        variable, point, said = approach
        return Task("limit", {"expression": inner, "variable": variable, "point": point, "side": side or said})

    def series(
        self,
        inner: Node,
        variable: str = "",
        point: Node = Fraction(0),
        order: Fraction | int = 5,
        terms: Fraction | int = 0,
    ) -> Task | Assumed | None:
        if order not in range(1, HIGHEST_ORDER + 1) or terms not in range(HIGHEST_ORDER + 1):
            return None
        return self._calculus("series", inner, variable, point=point, order=int(order), terms=int(terms))

    def extreme(
        self, inner: Node, kind: str, low: Node | None = None, high: Node | None = None
    ) -> Task | Assumed | None:
        plain = isinstance(inner, Apply) and len(unknowns(inner)) == 1
        return self._calculus("extreme", inner, "", kind=kind, low=low, high=high) if plain else None

    def of_matrix(self, matrix: Matrix, operation: str) -> Task:
        return Task("of_matrix", {"rows": matrix, "operation": operation})

    def matrices(self, left: Matrix, right: Matrix, sign: str = "*") -> Task | None:
        return Task("matrices", {"left": left, "right": right, "sign": sign}) if sign in ("+", "-", "*") else None

    def _calculus(self, name: str, expression: Node, variable: str, **arguments: Any) -> Task | Assumed | None:
        present = unknowns(expression)
        if isinstance(expression, str) and expression != (variable or "x"):
            return None  # "the derivative of v" is about physics
        chosen = variable or _likeliest(present)
        if not chosen:
            raise Impossible(self.say("tools/algebra.which_variable", names=present))
        task = Task(name, {"expression": expression, "variable": chosen, **arguments})
        guessed = not variable and len(present) > 1
        return Assumed(task, self.say("tools/algebra.variable_taken", name=chosen)) if guessed else task


def _likeliest(present: Iterable[str]) -> str:
    first, *others = [*present] or ["x"]
    return first if not others else next((name for name in "xt" if name in (first, *others)), "")
