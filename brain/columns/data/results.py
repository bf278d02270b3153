"""Running a query, and putting its rows into words."""

import math
from dataclasses import dataclass
from datetime import date, time
from decimal import Decimal
from typing import Any

import sqlalchemy as sql

from brain.columns.data.database import Database
from brain.columns.data.query import Query, Term
from brain.columns.data.statements import Statements
from brain.core.question import Language
from brain.language.lexicon import say

PREVIEW_ROWS = 10
PREVIEW_CELL = 60  # characters


@dataclass(frozen=True)
class Result:
    rows: list[list[Any]]
    sql: str
    parameters: list[Any]
    truncated: bool = False
    tied: bool = False  # rows beyond the limit rank as high as the last one


def run(query: Query, database: Database, most: int, deadline: float) -> Result:
    """One row more than is wanted shows whether any were cut off. All rows that tie for first place are given."""
    statement = Statements(query, database).select()
    wanted = min(query.limit or most, most)
    with database.source.connect(query.tables, deadline) as connection:
        rows = [list(row) for row in connection.execute(statement.limit(wanted + 1))]
        ranks = [query.select.index(order.term) for order in query.order if query.limit]
        tied = bool(ranks) and len(rows) > wanted and all(rows[-1][at] == rows[-2][at] for at in ranks)
        if tied and query.limit == 1 and len(query.select) == 1:
            tied = False  # only the value is asked for
        elif tied and query.limit == 1:
            best = rows[0][ranks[0]]
            rows = [list(row) for row in connection.execute(statement.limit(most + 1)) if row[ranks[0]] == best]
            statement, tied, wanted = statement.limit(len(rows)), False, most
    truncated = len(rows) > wanted and wanted != query.limit
    return Result([list(map(plain, row)) for row in rows[:wanted]], *shown(statement, database), truncated, tied)


def shown(statement: sql.ClauseElement, database: Database) -> tuple[str, list[Any]]:
    """A statement's text on one line, and the values bound to it."""
    compiled: Any = statement.compile(database.source.engine, compile_kwargs={"render_postcompile": True})
    values = [compiled.params[name] for name in compiled.positiontup or compiled.params]
    return str(compiled).replace(" \n", " ").replace("\n", " "), list(map(plain, values))


def plain(cell: object) -> Any:
    """A cell as JSON can carry it."""
    if isinstance(cell, float | Decimal):
        return float(f"{cell:.15g}") if math.isfinite(cell) else str(cell)  # without the noise of a long sum
    if isinstance(cell, bytes | memoryview):
        return f"<{len(cell)} bytes>"
    if isinstance(cell, date | time):
        return str(cell)
    return cell if cell is None or isinstance(cell, str | int) else str(cell)


def headings(query: Query, language: Language) -> list[str]:
    if query.tally:
        return [_heading(query.tally, language)]
    names = [_heading(term, language) for term in query.select]
    return [
        f"{term.table}.{name}" if names.count(name) > 1 else name
        for term, name in zip(query.select, names, strict=True)
    ]


def _heading(term: Term, language: Language) -> str:
    name = say(language, f"data.{term.grain}") if term.grain else term.field.name if term.field else term.table
    return say(language, f"data.{term.function}_of", name=name) if term.function else name


def summary(query: Query, result: Result, language: Language) -> str:
    if all(cell is None for row in result.rows for cell in row) and (not result.rows or query.select[0].function):
        return say(language, "data.nothing")
    terms = [query.tally] if query.tally else query.select
    rows = [[_cell(cell, term) for cell, term in zip(row, terms, strict=True)] for row in result.rows[:PREVIEW_ROWS]]
    if len(rows) == 1:
        cells = zip(headings(query, language), rows[0], strict=True)
        return say(
            language, "data.row", cells=[say(language, "data.cell", name=name, value=value) for name, value in cells]
        )
    preview = say(language, "data.row", cells=[" ".join(row[:3]) for row in rows])
    preview = say(language, "data.more", preview=preview) if len(result.rows) > len(rows) else preview
    return say(language, "data.rows", count=f"{len(result.rows)}{'+' * result.truncated}", preview=preview)


def _cell(cell: Any, term: Term) -> str:
    if isinstance(cell, int | float) and term.field and term.field.percent and term.function != "count":
        return f"{cell * 100:.6g}%"
    if isinstance(cell, float):
        return f"{round(cell, 4) if abs(cell) >= 1 else float(f'{cell:.4g}'):.15g}"
    return "—" if cell is None else text if len(text := str(cell)) <= PREVIEW_CELL else text[:PREVIEW_CELL] + "…"
