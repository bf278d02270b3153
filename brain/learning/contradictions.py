"""Like questions with different answers: finding them, and letting feedback judge between them."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace

import numpy as np
from sqlalchemy import insert, or_, select, update

from brain.core.errors import InputError
from brain.learning import layers
from brain.learning.index import Entry, Index
from brain.learning.log import Change
from brain.learning.lookalikes import difference, extra
from brain.learning.records import Contradiction, State
from brain.learning.tables import contradictions, lessons
from brain.learning.wilson import interval
from brain.learning.wording import Wording, wording_of

MOST_PAIRS = 3  # that one new lesson may open
BLOCK = 256  # new lessons compared with all the others at a time


def find(index: Index, rows: Sequence[int], similarity: float) -> Iterator[tuple[int, int]]:
    """The ids of the pairs that the lessons in these rows form with others, the older first."""
    for row, alike in zip(rows, _alike(index, rows, similarity), strict=True):
        new = index.entries[row]
        others = (index.entries[other] for other in sorted(alike, reverse=True)[: 10 * MOST_PAIRS] if other != row)
        for other in [other for other in others if _contradict(new, other)][:MOST_PAIRS]:
            yield min(new.lesson.id, other.lesson.id), max(new.lesson.id, other.lesson.id)


def record(change: Change, first: int, second: int) -> int:
    """Open the pair, or open it again if it had a winner: the loser is back."""
    pair = (contradictions.c.first == first) & (contradictions.c.second == second)
    blank = {"state": "open", "first_rights": 0, "first_wrongs": 0, "second_rights": 0, "second_wrongs": 0}
    if known := change.connection.scalar(select(contradictions.c.id).where(pair)):
        change.connection.execute(update(contradictions).where(pair), blank)
        return int(known)
    added = insert(contradictions).values(first=first, second=second, **blank).returning(contradictions.c.id)
    return int(change.connection.execute(added).scalar_one())


def weigh(change: Change, lesson: int, right: bool, certainty: float) -> None:
    """Count a verdict in each open pair that the lesson is in, and settle those that it decides."""
    involved = or_(contradictions.c.first == lesson, contradictions.c.second == lesson)
    for row in change.connection.execute(
        select(contradictions).where(involved, contradictions.c.state == "open")
    ).all():
        own, other = ("first", "second") if row.first == lesson else ("second", "first")
        tallies = [f"{own}_{'rights' if right else 'wrongs'}"]
        sides = change.connection.scalars(select(lessons.c.wording).where(lessons.c.id.in_([row.first, row.second])))
        if right and len(set(sides)) == 1:  # no condition could tell them apart, so one's gain is the other's loss
            tallies.append(f"{other}_wrongs")
        pair = replace(Contradiction(*row), **{name: getattr(row, name) + 1 for name in tallies})
        _save(change, replace(pair, state=_outcome(pair, certainty)))


def rule(change: Change, number: int, state: State) -> None:
    """Settle a pair by hand. The winner is back if it had lost before, and what denied its answer is lifted."""
    row = change.connection.execute(select(contradictions).where(contradictions.c.id == number)).first()
    if row is None:
        raise InputError(f"no contradiction {number}", "id", "not_found")
    standing = {"first": [row.first], "second": [row.second]}.get(state, [row.first, row.second])
    for lesson in change.connection.execute(select(lessons).where(lessons.c.id.in_(standing))).all():
        if lesson.layer == "archive":
            layers.amend(change, [lesson.id], layer="core", archived_for=None, wrongs=0)
        same = (lessons.c.wording == lesson.wording) & (lessons.c.answer == lesson.answer)
        denials = layers.read(change, same, lessons.c.denies, layers.ACTIVE)
        layers.archive(change, [denial.id for denial in denials], "overruled")
    _save(change, replace(Contradiction(*row), state=state))


def _outcome(pair: Contradiction, certainty: float) -> State:
    first = interval(pair.first_rights, pair.first_wrongs, certainty)
    second = interval(pair.second_rights, pair.second_wrongs, certainty)
    if min(first[0], second[0]) > 0.5:
        return "both"
    return "first" if first[0] > second[1] else "second" if second[0] > first[1] else "open"


def _save(change: Change, pair: Contradiction) -> None:
    change.connection.execute(update(contradictions).where(contradictions.c.id == pair.id), asdict(pair))
    if loser := {"first": pair.second, "second": pair.first}.get(pair.state):
        layers.archive(change, [loser], "contradicted")


def _alike(index: Index, rows: Sequence[int], similarity: float) -> Iterator[set[int]]:
    vectors = index.vectors()
    for first in range(0, len(rows), BLOCK):
        block = list(rows[first : first + BLOCK])
        for row, near in zip(block, vectors[block] @ vectors.T >= similarity, strict=True):
            entry = index.entries[row]
            live = {at for at in np.flatnonzero(near).tolist() if index.rows.get(index.entries[at].lesson.id) == at}
            yield index.by_key[entry.key] | index.by_gist[entry.gist] | live


def _contradict(new: Entry, old: Entry) -> bool:
    first, second = new.lesson, old.lesson
    if first.answer == second.answer or second.denies or second.session or first.scope != second.scope:
        return False
    one, other = wording_of(first.question), wording_of(second.question)
    if new.key == old.key:
        return _content(first.answer) != _content(second.answer)
    if new.numbers != old.numbers or (one.kinds and other.kinds and one.kinds.isdisjoint(other.kinds)):
        return False
    if one.language != other.language:  # the answers may be translations, and are then different only in words
        figures = Wording(first.answer).numbers, Wording(second.answer).numbers
        return all(figures) and figures[0] != figures[1] and len(one.poles) == len(other.poles) == 0
    narrower = extra(one, [other]) or extra(other, [one])  # a further word is a condition, under which both can hold
    return not (narrower or difference(one, [other]) or difference(other, [one]))


def _content(answer: str) -> str:
    return Wording(answer).key
