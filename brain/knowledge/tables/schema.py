"""What is known about a table: its columns, what they hold, and how it refers to other tables."""

import re
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from typing import Any, Literal
from warnings import catch_warnings

import sqlalchemy as sql

from brain.language.folding import fold

Kind = Literal["number", "date", "text", "other"]
VALUES = "_brain_values"  # the index of text cells, by which a question's words are found in a column
CREATE_VALUES = f"CREATE TABLE {VALUES} (key, tab, col, value, PRIMARY KEY (key, tab, col, value)) WITHOUT ROWID"
LONGEST_VALUE = 120
EXAMPLES = 5
_ISO = re.compile(r"\d{4}-\d\d-\d\d(?:[ T][\d:.+Z-]+)?")
_NUMBER = re.compile(r"-?(?:0|[1-9]\d{0,14})(?:\.\d+)?")
_PIECE = re.compile(r"[a-zà-öù-ÿ]+|[0-9]+|[^\W_]")


@dataclass(frozen=True)
class Field:
    """A table's column. It is compared by table and name alone."""

    table: str
    name: str
    kind: Kind = field(default="text", compare=False)
    unique: bool = field(default=False, compare=False)
    as_text: bool = field(default=False, compare=False)  # numbers or dates that are stored as text
    percent: bool = field(default=False, compare=False)
    low: float | None = field(default=None, compare=False)
    high: float | None = field(default=None, compare=False)
    examples: tuple[Any, ...] = field(default=(), compare=False)  # its first few different values

    def __str__(self) -> str:
        return f"{self.table}.{self.name}"


@dataclass(frozen=True)
class Table:
    name: str
    rows: int
    fields: tuple[Field, ...]
    key: tuple[str, ...] = ()  # as declared
    references: tuple[tuple[str, str, str], ...] = ()  # own column, other table, its column (empty for its key)

    @classmethod
    def from_json(cls, saved: Mapping[str, Any]) -> "Table":
        fields = tuple(Field(**one | {"examples": tuple(one["examples"])}) for one in saved["fields"])
        return cls(saved["name"], saved["rows"], fields, tuple(saved["key"]), tuple(map(tuple, saved["references"])))


def value_key(text: str) -> str:
    """A cell or a stretch of a question, without case, width, spaces or punctuation."""
    return "".join(_PIECE.findall((text if text.isascii() else fold(text)).lower()))


def describe(connection: sql.Connection, index: sqlite3.Connection, sample: int | None = None) -> list[Table]:
    """Every table and view, judged by all its rows or by the first `sample`. Text cells are written to `index`."""
    inspector = sql.inspect(connection)
    tables = []
    for name in [*inspector.get_table_names(), *inspector.get_view_names()]:
        if name == VALUES:
            continue
        try:
            with catch_warnings(action="ignore"):  # about declared types, which are not relied on
                names = [column["name"] for column in inspector.get_columns(name)]
                links = inspector.get_foreign_keys(name)
                key = tuple(inspector.get_pk_constraint(name)["constrained_columns"])
            rows = sql.select(sql.table(name, *map(sql.column, names))).limit(sample).subquery()
            counts = connection.execute(sql.select(sql.func.count(), *map(sql.func.count, rows.c))).one()
        except sql.exc.DBAPIError:  # a broken view, or a table that this account may not read
            connection.rollback()
            continue
        fields = []
        for column, filled in zip(rows.c, counts[1:], strict=True):
            survey = _Survey(name, column.name)
            cells = connection.scalars(sql.select(column).distinct() if sample is None else sql.select(column))
            entries = survey.entries(cells if sample is None else {_hashable(cell): None for cell in cells})
            index.executemany(f"INSERT OR IGNORE INTO {VALUES} VALUES (?, ?, ?, ?)", entries)
            fields.append(survey.field(filled))
        references = tuple(
            (link["constrained_columns"][0], link["referred_table"], next(iter(link["referred_columns"]), ""))
            for link in links
            if len(link["constrained_columns"]) == 1
        )
        tables.append(Table(name, counts[0], tuple(fields), key, references))
    return tables


def _hashable(cell: object) -> object:
    return b"" if isinstance(cell, list | dict | memoryview) else cell


class _Survey:
    """Watches a column's different values go by."""

    def __init__(self, table: str, name: str) -> None:
        self._table, self._name = table, name
        self._kinds: set[Kind] = set()
        self._count = 0
        self._as_text = False
        self._low: float | None = None
        self._high: float | None = None
        self._examples: list[Any] = []

    def entries(self, cells: Iterable[Any]) -> Iterator[tuple[str, str, str, str]]:
        for cell in cells:
            if cell is None:
                continue
            self._count += 1
            self._as_text |= isinstance(cell, str)
            if cell == "":
                continue
            self._kinds.add(kind := _kind(cell))
            if kind == "number":
                number = float(cell)
                self._low = number if self._low is None else min(self._low, number)
                self._high = number if self._high is None else max(self._high, number)
            if self._count <= EXAMPLES and isinstance(cell, str | int | float) and len(str(cell)) <= LONGEST_VALUE:
                self._examples.append(cell)
            if kind == "text" and len(cell) <= LONGEST_VALUE and (key := value_key(cell)):
                yield key, self._table, self._name, cell

    def field(self, filled: int) -> Field:
        kind = next(iter(self._kinds)) if len(self._kinds) == 1 else "other" if "other" in self._kinds else "text"
        examples = tuple(self._examples)
        unique = 0 < filled == self._count
        return Field(self._table, self._name, kind, unique, self._as_text, False, self._low, self._high, examples)


def _kind(cell: object) -> Kind:
    if isinstance(cell, str):
        return "number" if _NUMBER.fullmatch(cell) else "date" if _ISO.fullmatch(cell) else "text"
    return "number" if isinstance(cell, int | float | Decimal) else "date" if isinstance(cell, date) else "other"
