"""Rules for requests to insert, update or delete rows."""

from typing import Any

from brain.columns.data.checks import check_all_taken
from brain.columns.data.conditions import read_conditions
from brain.columns.data.draft import LITERALS, NOTHING, Draft, Item, Unplaced
from brain.columns.data.joining import joined
from brain.columns.data.query import Change, Query, Term
from brain.columns.data.totals import read_nouns
from brain.knowledge.tables.cells import read_date, read_number
from brain.knowledge.tables.schema import Field


def read_change(draft: Draft) -> Change:
    verbs = list(draft.each("insert", "update", "delete"))
    actions = {verb.role for verb in verbs} | ({"update"} if draft.has("become") else set())
    if len(actions) > 1 or draft.has("which", "asked", "whether"):
        raise Unplaced(next(iter(verbs), NOTHING))
    for item in draft.items:
        if item.mark.kind == "unlisted":  # nothing is set aside in a write
            raise Unplaced(item)
    action = actions.pop()
    read_nouns(draft)
    values = [] if action == "delete" else _assignments(draft, action)
    draft.remove(*verbs)
    if action == "insert":
        draft.remove(*(item for item in draft.each("number") if item.mark.values == (1,)))  # 一个
    read_conditions(draft)
    check_all_taken(draft)
    for stray in draft.each("field"):
        raise Unplaced(stray)
    tables = [field.table for field, _ in values]
    if action == "delete":  # the table must be named: "delete Boston" could mean anything
        named = [item for item in draft.items if item.role == "table"]
        tables = [item.mark.table for item in (named[-1:] if draft.wording.chinese else named[:1])]
    aggregated = any(one.term.function for either in draft.conditions for one in either)
    if len(set(tables)) != 1 or aggregated or (action == "insert" and draft.conditions):
        raise Unplaced
    rows = Query((Term(tables[0], None, "count"),), tuple(draft.conditions))
    return Change(action, joined(draft, rows), tuple(values))


def _assignments(draft: Draft, action: str) -> list[tuple[Field, Any]]:
    values = []
    for item in draft.each(*LITERALS):
        sign = draft.before(item)
        if action == "insert":
            column = draft.before(item, "is")
        elif sign.role in ("become", "to"):
            free = (one for one in draft.walk(sign, -1) if one.role == "field" and not _has_value(draft, one, sign))
            column = next(free, NOTHING)
        else:
            continue
        if column.role == "named" and (table := draft.nearest(column, -1, lambda one: one.role == "table")).mark.table:
            values += [(label, _as_cell(draft, label, item)) for label in draft.database.labels[table.mark.table][:1]]
        elif column.role == "field" and column.field:
            values.append((column.field, _as_cell(draft, column.field, item)))
        else:
            continue
        draft.remove(*[draft.after(item)] * (draft.after(item).role == "unit"), column, sign, item)
    return values


def _has_value(draft: Draft, column: Item, sign: Item) -> bool:
    """Whether a column belongs to a condition, as `id` does in "set the price of id 3 to 5"."""
    following = draft.after(column, "is", "not", "compare", "between")
    return following.role in LITERALS and following.mark.first < sign.mark.first


def _as_cell(draft: Draft, field: Field, item: Item) -> Any:
    written = draft.written(item)
    if field.kind == "number":
        cell = item.mark.values[0] if item.role == "number" else read_number(written)
    elif field.kind == "date":
        one_day = item.role == "period" and item.mark.values[0] == item.mark.values[1]
        cell = item.mark.values[0].isoformat() if one_day else read_date(written)
    else:
        cell = item.mark.values[0] if item.mark.field == field and not item.mark.looseness else written
    if cell is None:
        raise Unplaced(item)
    return cell
