"""The typed tree that a question becomes. Nothing in it is text to be run."""

from dataclasses import dataclass
from typing import Any

from brain.knowledge.tables.schema import Field


@dataclass(frozen=True)
class Derived(Field):
    """A column that is worked out from two others. The second may be in a table that this one refers to."""

    operator: str = "*"
    operands: tuple[Field, ...] = ()

    @classmethod
    def of(cls, left: Field, operator: str, right: Field) -> "Derived":
        name = f"{left.name}{operator.replace('*', '×').replace('/', '÷')}{right.name}"
        return cls(left.table, name, "number", operator=operator, operands=(left, right))


@dataclass(frozen=True)
class Term:
    """A column, an aggregate of one, or the number of a table's rows."""

    table: str
    field: Field | None = None
    function: str | None = None  # count, sum, avg, max or min; a field is counted by its different values
    grain: str | None = None  # a date taken by its year, quarter, month or day

    @classmethod
    def of(cls, field: Field, function: str | None = None) -> "Term":
        return cls(field.table, field, function)

    @property
    def tables(self) -> set[str]:
        return {one.table for one in self.field.operands} if isinstance(self.field, Derived) else {self.table}

    @property
    def is_numeric(self) -> bool:
        return self.function == "count" or (self.field is not None and self.field.kind == "number")


@dataclass(frozen=True)
class Condition:
    """`operator` is in, all, <, <=, >, >=, between, contains, starts, ends or empty.

    `all` asks for a related row with each operand. An operand is a value, a Benchmark, or the Term of another column.
    """

    term: Term
    operator: str
    operands: tuple[Any, ...] = ()
    negated: bool = False

    @property
    def tables(self) -> set[str]:
        return self.term.tables.union(*(one.tables for one in self.operands if isinstance(one, Term)))


@dataclass(frozen=True)
class Benchmark:
    """An aggregate over a whole table, or over the rows that meet a condition, to be compared with."""

    term: Term
    rows: Condition | None = None


Either = tuple[Condition, ...]  # at least one must hold


@dataclass(frozen=True)
class Order:
    term: Term
    descending: bool = False


@dataclass(frozen=True)
class Join:
    """`child` refers to `parent`: many rows to one."""

    child: Field
    parent: Field

    def other(self, table: str) -> str:
        return self.parent.table if table == self.child.table else self.child.table

    def fans_out_from(self, table: str) -> bool:
        return table == self.parent.table and not self.child.unique


@dataclass(frozen=True)
class Query:
    select: tuple[Term, ...] = ()
    conditions: tuple[Either, ...] = ()  # all must hold: before grouping or, for aggregates, after
    groups: tuple[Term, ...] = ()
    order: tuple[Order, ...] = ()
    limit: int | None = None
    distinct: bool = False
    joins: tuple[Join, ...] = ()  # a tree
    absent: frozenset[str] = frozenset()  # tables in which there must be no matching row
    tally: Term | None = None  # the result is only how many rows there are, under this heading

    @property
    def shown_terms(self) -> list[Term]:
        """The terms that are computed for each row of the result."""
        totals = [one.term for either in self.conditions for one in either if one.term.function]
        return [*self.select, *self.groups, *(order.term for order in self.order), *totals]

    @property
    def tables(self) -> list[str]:
        joined = [field.table for join in self.joins for field in (join.child, join.parent)]
        return list(dict.fromkeys([self.select[0].table, *joined]))


@dataclass(frozen=True)
class Change:
    """A request to write. `rows` picks the rows to update or delete."""

    action: str  # insert, update or delete
    rows: Query
    values: tuple[tuple[Field, Any], ...] = ()
