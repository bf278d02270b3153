"""SQL from a query tree. Every value is a bound parameter, and every name is quoted by SQLAlchemy."""

import operator
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date, timedelta
from typing import Any

import sqlalchemy as sql
from sqlalchemy.sql import ColumnElement, FromClause, TableClause
from sqlalchemy.sql.dml import UpdateBase

from brain.columns.data.database import Database
from brain.columns.data.query import Benchmark, Change, Condition, Derived, Either, Join, Query, Term
from brain.knowledge.tables.schema import Field

_COMPARISONS: dict[str, Any] = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
Expression = ColumnElement[Any]


class Inexpressible(Exception):
    """No single statement gives the right result, as when a join would count a sum twice."""


class Statements:
    """Tables that are only tested, and that have many rows for each shown one, become subqueries.

    So a customer with three matching orders is still listed, counted and summed once.
    """

    def __init__(self, query: Query, database: Database) -> None:
        self._query, self._database = query, database
        self._dialect = database.source.engine.dialect.name
        self._tables: dict[str, TableClause] = {
            name: sql.table(name, *(sql.column(field.name) for field in database.tables[name].fields))
            for name in query.tables
        }
        self._shown = {table for term in query.shown_terms for table in term.tables}
        self._inner: list[Join] = []
        self._placed: list[Either] = []

    def select(self) -> sql.Select[Any]:
        query = self._query
        source, tests = self._scope(query.select[0].table, None, outermost=True)
        statement = sql.select(
            *(
                self._expression(term).label(self.heading(term))
                if term.function or term.grain or isinstance(term.field, Derived)
                else self._expression(term)
                for term in query.select
            )
        )
        statement = statement.select_from(source).where(*tests).group_by(*map(self._expression, query.groups))
        totals = [either for either in query.conditions if either[0].term.function]
        if len(totals) + len(self._placed) < len(query.conditions):
            raise Inexpressible
        statement = statement.having(*map(self._either, totals))
        for order in query.order:
            key = self._expression(order.term)
            statement = statement.order_by(key.desc() if order.descending else key)
            if query.limit and order.term.field and order.term.function != "count":  # an empty cell is not the smallest
                filled = self._expression(Term.of(order.term.field)).is_not(None)
                statement = statement.where(filled)
        if query.tally:
            return sql.select(sql.func.count().label("count")).select_from(statement.subquery("matching"))
        return (statement.distinct() if query.distinct else statement).limit(query.limit)

    def change(self, change: Change) -> tuple[UpdateBase, sql.Select[Any] | None]:
        """The statement, and one that counts the rows that it would touch."""
        table = self._tables[self._query.select[0].table]
        values = {field.name: value for field, value in change.values}
        if change.action == "insert":
            return sql.insert(table).values(values), None
        _, tests = self._scope(table.name, None, outermost=True, alone=True)
        if len(self._placed) < len(self._query.conditions):
            raise Inexpressible
        statement = sql.update(table).values(values) if change.action == "update" else sql.delete(table)
        return statement.where(*tests), sql.select(sql.func.count()).select_from(table).where(*tests)

    @staticmethod
    def heading(term: Term) -> str:
        name = term.field.name if term.field else ""
        return "_".join(filter(None, [term.function, term.grain, name]))

    def _scope(
        self, root: str, entry: Join | None, *, outermost: bool = False, alone: bool = False
    ) -> tuple[FromClause, list[Expression]]:
        """The tables that are joined to `root` in one FROM clause, and the tests on them."""
        source: FromClause = self._tables[root]
        tests: list[Expression] = []
        reached, waiting = {root}, [(root, join) for join in self._joins(root, entry)]
        for table, join in waiting:
            other, beyond = join.other(table), set(self._beyond(join.other(table), join))
            near, far = (join.child, join.parent) if table == join.child.table else (join.parent, join.child)
            absent = outermost and not beyond.isdisjoint(self._query.absent) and beyond.isdisjoint(self._shown)
            if beyond & self._shown or not (alone or absent or (outermost and join.fans_out_from(table))):
                source = source.join(self._tables[other], self._column(near) == self._column(far))
                self._inner += [join] * outermost
                if outermost and self._joint({other}):
                    raise Inexpressible
                reached.add(other)
                waiting += [(other, onward) for onward in self._joins(other, join)]
                continue
            inner, inner_tests = self._scope(other, join)
            keys = sql.select(self._column(far)).select_from(inner).where(*inner_tests).correlate(None)
            column = self._column(near)
            each = [
                self._column(one.term.field) == value
                for one in self._joint(beyond)
                if one.term.field
                for value in one.operands
            ]
            if absent:
                tests.append(column.not_in(keys.where(self._column(far).is_not(None))))
            else:
                tests += [column.in_(keys.where(one)) for one in each] or [column.in_(keys)]
        own = [e for e in self._query.conditions if all(one.tables <= reached and not one.term.function for one in e)]
        self._placed += own
        return source, [*(self._either(either) for either in own if either[0].operator != "all"), *tests]

    def _joint(self, tables: set[str]) -> list[Condition]:
        return [one for one, *_ in self._query.conditions if one.operator == "all" and one.term.table in tables]

    def _joins(self, table: str, entry: Join | None) -> list[Join]:
        return [join for join in self._query.joins if table in (join.child.table, join.parent.table) and join != entry]

    def _beyond(self, table: str, entry: Join) -> Iterator[str]:
        yield table
        for join in self._joins(table, entry):
            yield from self._beyond(join.other(table), join)

    def _repeats(self, table: str, entry: Join | None = None) -> Iterator[str]:
        """The joined tables that make a row of this one appear more than once."""
        for join in (join for join in self._joins(table, entry) if join in self._inner):
            if join.fans_out_from(table):
                yield from self._beyond(join.other(table), join)
            else:
                yield from self._repeats(join.other(table), join)

    def _column(self, field: Field) -> Expression:
        return self._tables[field.table].c[field.name]

    def _value(self, field: Field) -> Expression:
        if isinstance(field, Derived):
            left, right = map(self._value, field.operands)
            if field.operator == "/":  # not in whole numbers, and empty where the divisor is zero
                left, right = sql.cast(left, sql.Float), sql.func.nullif(right, sql.literal_column("0"))
            return left.op(field.operator, precedence=8)(right)
        value = self._column(field)
        return sql.cast(sql.func.nullif(value, ""), sql.Float) if field.kind == "number" and field.as_text else value

    def _expression(self, term: Term) -> Expression:
        repeats = set(self._repeats(term.table))
        if term.field is None:
            if not repeats:
                return sql.func.count()
            if not (key := self._database.keys[term.table]):
                raise Inexpressible
            return sql.func.count(self._column(key).distinct())
        value = self._value(term.field)
        if term.grain:
            value = self._grain(value, term.grain, term.field.as_text)
        if term.function in ("sum", "avg") and any(
            one.function and one.table in repeats for one in self._query.shown_terms
        ):
            raise Inexpressible
        if (
            term.function == "sum"
            and repeats
            and not all(one.table in repeats and one.field and one.field.unique for one in self._query.groups)
        ):
            raise Inexpressible
        if term.function == "count":
            return sql.func.count(value.distinct())
        return getattr(sql.func, term.function)(value) if term.function else value

    def _grain(self, value: Expression, grain: str, as_text: bool) -> Expression:
        def piece(start: int, length: int) -> Expression:  # not bound, or GROUP BY would not be the same expression
            text = value if as_text else sql.cast(value, sql.String(30))
            return sql.func.substr(
                text, sql.literal_column(str(start)), sql.literal_column(str(length)), type_=sql.String
            )

        if grain != "quarter":
            return piece(1, {"year": 4, "month": 7, "day": 10}[grain])
        quarter = (sql.cast(piece(6, 2), sql.Integer) + sql.literal_column("2", sql.Integer)) // sql.literal_column(
            "3", sql.Integer
        )
        return piece(1, 4) + sql.literal_column("'-Q'", sql.String) + sql.cast(quarter, sql.String(1))

    def _either(self, either: Either) -> Expression:
        return sql.or_(*(~self._test(one) if one.negated else self._test(one) for one in either))

    def _test(self, condition: Condition) -> Expression:
        term, sign = condition.term, condition.operator
        value = self._expression(term)
        if self._dialect == "postgresql" and term.field and term.field.kind == "text" and not term.function:
            value = sql.cast(value, sql.Text)  # it may be an enum, which cannot be compared with text
        operands: list[Any] = list(map(self._operand, condition.operands))
        if sign == "empty":
            return sql.or_(value.is_(None), value == "") if term.field and term.field.as_text else value.is_(None)
        if sign in ("contains", "starts", "ends"):
            methods: dict[str, Callable[..., Expression]] = {
                "contains": value.icontains,
                "starts": value.istartswith,
                "ends": value.iendswith,
            }
            return methods[sign](operands[0], autoescape=True)
        if isinstance(operands[0], date):
            return self._days(value, sign, operands, bool(term.field and term.field.as_text))
        if sign == "between" and operands[0] != operands[1]:
            return value.between(*sorted(operands))
        if sign in _COMPARISONS:
            test: Expression = _COMPARISONS[sign](value, operands[0])
            return test
        return value.in_(operands) if sign == "in" and len(operands) > 1 else value == operands[0]

    def _days(self, value: Expression, sign: str, days: list[date], as_text: bool) -> Expression:
        """A day lasts until the next begins, so that cells with a time of day are inside it."""
        bounds: list[Any] = [days[0], days[-1] + timedelta(days=1)]
        start, end = (day.isoformat() for day in bounds) if as_text or self._dialect == "sqlite" else bounds
        tests = {">": [value >= end], ">=": [value >= start], "<": [value < start], "<=": [value < end]}
        filled = [value != ""] if as_text and sign[0] == "<" else []
        return sql.and_(*tests.get(sign, [value >= start, value < end]), *filled)

    def _operand(self, operand: Any) -> Any:
        if isinstance(operand, Benchmark):
            value = self._expression(replace(operand.term, function=None))
            aggregate = sql.select(getattr(sql.func, operand.term.function or "max")(value))
            tests = [self._test(operand.rows)] if operand.rows else []
            return aggregate.where(*tests).correlate(None).scalar_subquery()
        return self._expression(operand) if isinstance(operand, Term) else operand
