"""The search for the cheapest readings of a question, among all its paths and all the forks in the rules."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from brain.columns.data.changes import read_change
from brain.columns.data.compounds import read_arithmetic, read_compounds
from brain.columns.data.conditions import read_conditions
from brain.columns.data.counts import read_counts
from brain.columns.data.database import Database
from brain.columns.data.draft import Draft, Unplaced
from brain.columns.data.guesses import rash_guess
from brain.columns.data.linking import Linker, Path
from brain.columns.data.marks import Mark, Wording
from brain.columns.data.query import Change, Query
from brain.columns.data.ranking import read_extremes, read_limit, read_sorting
from brain.columns.data.shaping import shape
from brain.columns.data.statements import Inexpressible, Statements
from brain.columns.data.totals import read_aggregates, read_nouns
from brain.columns.data.verbs import read_idle_dates, read_verbs, unlisted_verbs

RULES = (
    read_verbs,
    read_compounds,
    read_nouns,
    read_arithmetic,
    read_limit,
    read_counts,
    read_aggregates,
    read_conditions,
    read_sorting,
    read_extremes,
    read_idle_dates,
)
WRITES = ("insert", "update", "become", "delete")
TIE = 0.06  # readings this close in cost are equally good
DETOUR = 1.6  # a reading may cost this much more than the plainest way to take the words, and no more
MOST_FORKS = 24


@dataclass(frozen=True)
class Reading:
    cost: float
    meaning: Query | Change
    draft: Draft


@dataclass
class Outcome:
    """The best readings, which tie. If there are none, `obstacle` is what the plainest path stumbled over."""

    readings: list[Reading] = field(default_factory=list)
    plainest: tuple[Path, Database] | None = None
    obstacle: Mark | None = None


def interpret(wording: Wording, databases: Sequence[Database], base: Query | None = None) -> Outcome:
    """`base` is the query that the question follows up."""
    linkers = [(linker, one) for one in databases if (linker := Linker(wording, one)).links or base]
    literals = wording.literals() if linkers else []
    known = frozenset(base.tables if base else ())
    paths = [
        (path, database)
        for linker, database in linkers
        for path in linker.paths([*literals, *unlisted_verbs(wording, database, linker.links)], known)
        if path.tables
    ]
    paths.sort(key=lambda entry: entry[0].cost)
    outcome = Outcome(plainest=paths[0] if paths else None)
    found: dict[tuple[int, Query | Change], Reading] = {}
    best = math.inf
    for path, database in paths:
        if path.cost > min(paths[0][0].cost + DETOUR, best + TIE):
            break
        for result in _attempts(wording, database, path, base):
            if isinstance(result, Mark):
                outcome.obstacle = outcome.obstacle or (result if path is paths[0][0] and result.last else None)
            elif result.cost <= best + TIE:
                same = found.get(key := (id(database), result.meaning))
                if result.cost < same.cost if same else _is_expressible(result):
                    found[key], best = result, min(best, result.cost)
    if paths and not any(mark.role.startswith("pattern") or mark.role in WRITES for mark in paths[0][0].marks):
        outcome.obstacle = next((mark for mark in paths[0][0].marks if mark.is_strange), outcome.obstacle)
    outcome.readings = sorted((one for one in found.values() if one.cost <= best + TIE), key=lambda one: one.cost)
    return _without_guesses(outcome)


def _without_guesses(outcome: Outcome) -> Outcome:
    """If the best readings rest on a rash guess, the next best are worse still: it is time to ask."""
    guesses = [
        rash_guess(one.draft, one.meaning) if isinstance(one.meaning, Query) else None for one in outcome.readings
    ]
    sound = [one for one, guess in zip(outcome.readings, guesses, strict=True) if not guess]
    return Outcome(sound, outcome.plainest, guesses[0] if guesses and not sound else outcome.obstacle)


def _is_expressible(reading: Reading) -> bool:
    meaning, database = reading.meaning, reading.draft.database
    try:
        if isinstance(meaning, Change):
            Statements(meaning.rows, database).change(meaning)
        elif meaning.joins:
            Statements(meaning, database).select()
    except Inexpressible:
        return False
    return True


def _attempts(wording: Wording, database: Database, path: Path, base: Query | None) -> Iterator[Reading | Mark]:
    """The path's reading for each way through the forks, or the mark that could not be placed."""
    if unknown := [mark for mark in path.marks if mark.role == "unknown"]:
        yield unknown[0]
        return
    waiting: list[tuple[int, ...]] = [()]
    for choices in waiting:
        draft = Draft(wording, database, path, choices, base)
        try:
            meaning = _read(draft)
            yield Reading(draft.cost, meaning, draft)
        except Unplaced as failure:
            yield failure.mark
        for at in range(len(choices), len(draft.forks)):
            taken = (*choices, *[0] * (at - len(choices)))
            waiting += [(*taken, other) for other in range(1, draft.forks[at])][: max(0, MOST_FORKS - len(waiting))]


def _read(draft: Draft) -> Query | Change:
    if draft.has(*WRITES):
        return read_change(draft)
    for rule in RULES:
        rule(draft)
    return shape(draft)
