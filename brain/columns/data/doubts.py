"""What to say when there is no one reading: ask, if the question is about the tables at all."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import pairwise

from brain.columns.data.database import Database
from brain.columns.data.draft import Draft
from brain.columns.data.linking import Path
from brain.columns.data.marks import Mark, Wording
from brain.columns.data.names import listed, word_of
from brain.columns.data.query import Query
from brain.columns.data.search import Reading

NEAREST = 5
OPERATIONS = (
    "count",
    "counted",
    "aggregate",
    "extreme",
    "top",
    "compare",
    "bound",
    "each",
    "sort",
    "direction",
    "period",
)
CLOSE = 0.45  # a link looser than this is no sign that the question is about the table


def _is_solid(mark: Mark, wording: Wording) -> bool:
    """Whether a link is a sign that the question is about the tables. Any question may say "date" or "name"."""
    if not mark.table or mark.looseness >= CLOSE or mark.kind == "pointer":
        return False
    return word_of(wording.written(mark.first, mark.last)) not in listed("generic") | listed("times") | listed("days")


def is_about_tables(path: Path, wording: Wording) -> bool:
    """Whether more of the question is known than unknown, and it does more than mention a name."""
    links = [mark for mark in path.marks if _is_solid(mark, wording)]
    operations = sum(mark.role in OPERATIONS for mark in path.marks)
    unknown = sum(mark.last - mark.first for mark in path.marks if mark.is_strange) / (2 if wording.chinese else 1)
    known = sum(1 - 2 * mark.looseness for mark in links) + 0.5 * min(operations, 2)
    return any(mark.role != "value" for mark in links) and known > 1 and known >= unknown


def is_substantial(query: Query, marks: Sequence[Mark], wording: Wording) -> bool:
    """Whether a question that could be read as a query names enough of the tables to be one."""
    computes = bool(query.conditions or query.order or query.absent or any(term.function for term in query.select))
    if not any(_is_solid(mark, wording) for mark in marks):  # a loose link will do if it is filtered or ranked
        return computes and sum(mark.role not in ("filler", "stop") for mark in marks) > 2
    lists = any(mark.role in ("distinct", "which") or mark.kind == "list" for mark in marks)
    defines = any(one.role == "which" and other.role == "is" for one, other in pairwise(marks))  # 什么是
    return sum(bool(mark.table) for mark in marks) > 1 or computes or (lists and not defines)


def only_repeats(query: Query, draft: Draft) -> bool:
    """Whether a query gives back a row's own name or count. "How many rotors are left" wants more than "1"."""
    table, *joined = query.tables
    names = {draft.database.keys[table], *draft.database.labels[table]} - {None}
    named = any(one.term.field in names and one.operator == "in" for either in query.conditions for one in either)
    unasked = not any(mark.role == "field" and mark.field in names for mark in draft.marks)
    if query.select[0].function == "count":
        unasked = not any(mark.role == "table" for mark in draft.marks)
    return named and unasked and not joined and all(term.field in (None, *names) for term in query.select)


def stretch(path: Path, mark: Mark) -> tuple[int, int]:
    """The mark's tokens; for an unknown one, with the unknown tokens that follow it."""
    last = mark.last
    for other in path.marks:
        if mark.is_strange and other.is_strange and other.first == last:
            last = other.last
    return mark.first, last


def nearest_columns(words: str, path: Path, database: Database) -> list[str]:
    """Those spelled most like the words, and then those of the tables that the question mentions."""
    used = {mark.field for mark in path.marks}

    def distance(entry: tuple[str, str]) -> float:
        field = database.fields[entry]
        likeness = max(
            SequenceMatcher(None, words.lower(), str(one).lower()).ratio() for one in (field.name, *field.examples)
        )
        return (
            -likeness * (likeness >= 0.4)
            - 0.5 * (field.table in path.tables)
            + 0.3 * (field in used or database.is_id(field))
        )

    return [str(database.fields[entry]) for entry in sorted(database.fields, key=distance)[:NEAREST]]


def differences(readings: Sequence[Reading]) -> tuple[list[str], Mark | None]:
    """For each reading, the names that set it apart; and the words that they are readings of, if they are."""
    named = [_names(reading) for reading in readings]
    options = [" + ".join(name for name in own if any(name not in other for other in named)) for own in named]
    if len(set(options)) < len(options) or "" in options:
        sources = [one.draft.database.source.name_of(min(one.draft.mentioned)) for one in readings]
        options = sources if len(set(sources)) > 1 else [" + ".join(own) for own in named]
    marks = [mark for mark in readings[0].draft.marks if mark.table and mark not in readings[1].draft.marks]
    return list(dict.fromkeys(options)), marks[0] if len(marks) == 1 and marks[0].role != "value" else None


def _names(reading: Reading) -> list[str]:
    query = reading.meaning if isinstance(reading.meaning, Query) else reading.meaning.rows
    terms = [*query.shown_terms, *(one.term for either in query.conditions for one in either)]
    names = [f"{t.function}({t.field or t.table})" if t.function else str(t.field) for t in terms]
    names += [f"{one.term.field}: {' & '.join(one.operands)}" for one, *_ in query.conditions if one.operator == "all"]
    written = [] if isinstance(reading.meaning, Query) else [str(field) for field, _ in reading.meaning.values]
    return list(dict.fromkeys([*names, *written, *(str(join.child) for join in query.joins)]))
