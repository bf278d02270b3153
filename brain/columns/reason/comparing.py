"""A comparison: each side is looked up on its own, in parallel, and their points are set side by side."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from brain import Candidate, Context, Gene, Question
from brain.columns.reason.sides import Sides, sides_of
from brain.dispatch.script import Task, run
from brain.knowledge.concepts.statements import Statement, terms_in
from brain.language.folding import is_han, language_of
from brain.language.lexicon import say, words
from brain.reasoning.citing import Citations
from brain.reasoning.evidence import Evidence
from brain.reasoning.goal import Goal
from brain.reasoning.subjects import Tie, closest, tie
from brain.reasoning.wording import found

Row = list[Statement | None]  # a point for each side
SURE = 0.9
GENES_A_SIDE = 24
MOST_CONTRASTS = 3
MENTIONED = 0.5  # of a side, what some statement must hold for the side not to be absent
ALIKE = {Tie.SECTION: 0.15, Tie.DOCUMENT: 0.4, Tie.SENTENCE: 0.3}  # how alike two points must be to share a row
OPENING = {"zh": 8, "en": 24}  # characters; points that begin alike speak of the same thing
_NUMBER = re.compile(r"\d[\d.,]*")


def compare(question: Question, context: Context) -> Candidate | None:
    if not (sides := sides_of(question.text)):
        return None
    tasks = [Task(name, partial(_look_up, f"{name} {sides.aspect}")) for name in sides.names]
    genes = {gene.id: gene for some in run(tasks, context).values() for gene in some}
    return Comparison(question, sides, Evidence(list(genes.values()), context, question.folded)).candidate()


def _look_up(query: str, context: Context, _: Mapping[str, list[Gene]]) -> list[Gene]:
    return [hit.gene for hit in context.retrieve(query, GENES_A_SIDE)]


class Comparison:
    def __init__(self, question: Question, sides: Sides, evidence: Evidence) -> None:
        self._question = question
        self._names = sides.names
        self._evidence = evidence
        self._goals = [evidence.goal(name) for name in sides.names]
        self._aspect = evidence.goal(sides.aspect) if sides.aspect else None
        self._most = evidence.context.config.reasoning.max_steps
        self._ties: dict[Statement, Tie] = {}

    def candidate(self) -> Candidate | None:
        if not all(goal.essential for goal in self._goals):
            return None
        contrasts = self._contrasts()
        points = [self._points(goal, contrasts) for goal in self._goals]
        rows = self._rows(points)[: self._most] if all(points) else []
        return self._worded(contrasts, rows) if rows or contrasts else self._lacking(points)

    def _bears(self, statement: Statement) -> bool:
        return not self._aspect or self._aspect.is_in(statement.folded, statement.heading, statement.lead)

    def _contrasts(self) -> list[Statement]:
        """Statements that compare the sides themselves."""
        direct = [one for one in self._evidence.statements if self._bears(one) and self._compares(one)]
        foremost = self._in_language(self._evidence.foremost(direct, self._question.domain))
        tabled = any(one.cells for one in foremost)
        return sorted(foremost, key=lambda one: one.key)[: self._most if tabled else MOST_CONTRASTS]

    def _compares(self, statement: Statement) -> bool:
        if statement.cells:
            values = [[value for label, value in statement.cells if goal.is_in(label)] for goal in self._goals]
            return all(values) and len({tuple(own) for own in values}) > 1
        if self._has_all(statement.heading):
            return self._has_all(statement.folded)
        contrasting = found("contrasting", statement.folded) or found("than", statement.folded)
        if not (contrasting and self._has_all(statement.folded)):
            return False
        return any(tie(goal, statement, self._evidence, self._question.folded) is not None for goal in self._goals)

    def _has_all(self, folded: str) -> bool:
        return not any(goal.missing(goal.cover(folded)) for goal in self._goals)

    def _points(self, goal: Goal, contrasts: Sequence[Statement]) -> list[Statement]:
        tied = []
        for statement in self._evidence.statements:
            its = tie(goal, statement, self._evidence, self._question.folded)
            if its is None or statement in contrasts or not self._bears(statement) or statement.folded.endswith(":"):
                continue
            named = [other.is_in(statement.folded) for other in self._goals if other is not goal]
            if goal.is_in(statement.folded) or not any(named):
                tied.append((statement, its))
                self._ties[statement] = its
        return self._in_language(closest(tied, self._evidence, self._question.domain))

    def _in_language(self, statements: list[Statement]) -> list[Statement]:
        return [one for one in statements if language_of(one.folded) == self._question.language] or statements

    def _rows(self, points: Sequence[list[Statement]]) -> list[Row]:
        """Points that speak of the same thing share a row. Those that say the same are left out."""
        rows: list[Row] = [[point] for point in points[0]]
        for side, others in enumerate(points[1:], 1):
            pairs = [(self._likeness(row, one, others), at, one) for at, row in enumerate(rows) for one in others]
            free = list(others)
            for likeness, at, one in sorted(pairs, key=lambda pair: -pair[0]):
                if likeness >= ALIKE[self._ties[one]] and len(rows[at]) == side and one in free:
                    rows[at].append(one)
                    free.remove(one)
            rows = [[*row, None][: side + 1] for row in rows] + [[*[None] * side, one] for one in free]
        full = [row for row in rows if all(row)]
        differing = [row for row in full if len({self._content(one) for one in row if one}) > 1]
        if full or not all(self._ties[own[0]] == Tie.SECTION for own in points):
            return differing or full
        return [[own[0] for own in points]]  # a point with no counterpart compares nothing, but each section opens well

    def _likeness(self, row: Row, other: Statement, others: Sequence[Statement]) -> float:
        first = next(filter(None, row))
        if first.key == other.key or bool(first.cells) != bool(other.cells):
            return 0.0
        if first.cells and other.cells:
            return float(self._content(first, 1) == self._content(other, 1))
        ours, theirs = self._topic(first.folded), self._topic(other.folded)
        overlap = len(ours & theirs) / (min(len(ours), len(theirs)) or 1)
        cut = OPENING[self._question.language]
        overlap += self._ties[other] == Tie.SECTION and not self._topic(first.folded[:cut]).isdisjoint(
            self._topic(other.folded[:cut])
        )
        openings = not first.start and not other.start and (other is others[0] or first.heading == other.heading)
        return overlap + ALIKE[self._ties[other]] * bool(
            self._aspect or (openings and self._ties[other] != Tie.SENTENCE)
        )

    def _topic(self, folded: str) -> set[str]:
        """What it speaks of, without the side and without the figures."""
        idle = terms_in(self._question.folded).union(words("query", "empty"))
        said = terms_in(_NUMBER.sub(" ", folded)) - idle
        return {term for term in said if term.isalpha() and len(term) > (1 if is_han(term) else 2)}

    def _content(self, statement: Statement, cells: int | None = None) -> frozenset[str]:
        text = " ".join(value for _, value in statement.cells[:cells]) or statement.folded
        return terms_in(text) - terms_in(self._question.folded)

    def _lacking(self, points: Sequence[list[Statement]]) -> Candidate | None:
        """Where nothing so much as mentions one side, a quote about the other would be half an answer."""
        statements = self._evidence.statements
        absent = [
            name
            for name, goal in zip(self._names, self._goals, strict=True)
            if all(goal.share(goal.cover(one.setting, one.folded)) < MENTIONED for one in statements)
        ]
        if not (absent and any(points)):
            return None
        text = say(self._question.language, "reasoning.one_sided", absent=absent)
        return Candidate(text, SURE, status="unknown", gaps=absent, sources=[own[0].source for own in points if own])

    def _worded(self, contrasts: Sequence[Statement], rows: Sequence[Row]) -> Candidate:
        language, citations = self._question.language, Citations()

        def line(label: str, point: Statement) -> str:
            return say(language, "reasoning.line", label=label, text=point.text, number=citations.number(point.source))

        lines = [line(say(language, "reasoning.contrast"), one) for one in contrasts]
        for count, row in enumerate(rows, 1):
            cells = [line(name, point) for name, point in zip(self._names, row, strict=True) if point]
            lines.append(f"{count}. " + "\n   ".join(cells))
        parts: list[dict[str, Any]] = []
        for side, name in enumerate(self._names):
            own = [row[side] for row in rows]
            points = [one and {"quote": one.text, "source": citations.number(one.source)} for one in own]
            answer = "\n".join(one.text for one in [*filter(None, own)] or contrasts)
            parts.append({"question": name, "status": "answered", "answer": answer, "value": None, "points": points})
        text = citations.sources[0].quote if len(citations.sources) == 1 else "\n".join(lines)
        return Candidate(text, SURE, route="deep", sources=citations.sources, parts=parts)
