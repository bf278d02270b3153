"""Rules for searching in text: "names that contain", 以登录开头."""

from dataclasses import replace

from brain.columns.data.cells import columns_holding
from brain.columns.data.draft import NOTHING, UNNAMED, Draft, Item, Unplaced
from brain.columns.data.names import listed, word_of
from brain.columns.data.placing import GLUE, free_column, place, position, term_of
from brain.columns.data.query import Condition, Term


def read_pattern(draft: Draft, item: Item) -> None:
    around = ("pattern", "prep", "is", "unit", "with", "of")
    text = draft.before(item, "unit") if item.role == "pattern_after" else draft.after(item, *around)
    if text.role == "value" and draft.before(item, "not").field == text.mark.field and item.role == "pattern":
        text.mark = replace(text.mark, values=(draft.written(text),))  # 岗位带工程师 finds 高级工程师 too
    elif text.role != "text":
        raise Unplaced(item)
    signs = [
        one for one in (draft.before(text, *around[1:]), draft.after(text, "unit")) if one.role.startswith("pattern")
    ]
    signs = list(dict.fromkeys([item, *signs]))
    kind = next((one.mark.kind for one in signs if one.mark.kind != "contains"), "contains")

    def is_text(one: Item) -> bool:
        return bool(free_column(one) and one.field and one.field.kind == "text")

    column = draft.after(text, "prep", "own", "table") if draft.after(text).role == "prep" else NOTHING
    if not is_text(column):
        column = draft.before(min(item, text, key=lambda one: one.mark.first), *GLUE, "with", "verb")
    if (
        column.role == "table"
        and is_text(owned := draft.before(column, "of", "table"))
        and not draft.database.labels[column.mark.table]
    ):
        column = owned
    outer = draft.before(column, "with")
    if (
        is_text(column)
        and is_text(outer)
        and draft.before(column).role == "with"
        and column.field in draft.database.labels[column.mark.table]
    ):
        draft.remove(column)  # "a state whose name contains"
        column = outer
    described = draft.after(max(item, text, key=position), "of") if draft.wording.chinese else NOTHING
    if is_text(column) and is_text(described) and _is_any_name(draft, column, described):
        draft.remove(column)
        column = NOTHING
    if is_text(column):
        term = term_of(column, item)
    elif is_text(described):
        column, term = NOTHING, term_of(described, item)
    elif (
        len(
            holders := [
                one for one in columns_holding(text.mark.values[0], draft.database) if one.table in draft.mentioned
            ]
        )
        == 1
    ):
        draft.cost += UNNAMED
        column, term = NOTHING, Term.of(holders[0])
        draft.assume("read_as", words=draft.written(text), name=f"{holders[0]} = …{text.mark.values[0]}…")
    else:
        draft.cost += UNNAMED * (2 - ((text.mark.first, text.mark.last) in draft.wording.quoted))
        column, labels = NOTHING, [field for fields in draft.database.labels.values() for field in fields]
        term = Term.of(draft.implied(text, "name", lambda field: field in labels)[0])
    asked = draft.before(column).role in ("which", "ask") and not draft.after(item, *around, "text", "of").mark.table
    place(draft, text, Condition(term, kind, text.mark.values), None if asked or column is NOTHING else column, *signs)
    while (joiner := draft.after(text)).role in ("or", "and") and (more := draft.after(joiner)).role in (
        "text",
        "value",
    ):
        if more.role == "value" and more.mark.field != term.field:
            break
        if joiner.role == "and" and draft.wording.chinese and not text.either[0].negated:
            raise Unplaced(more)
        place(draft, more, replace(text.either[0], operands=(draft.written(more),)))
        draft.remove(*[joiner] * text.either[0].negated)  # neither, and not either
        text = more


def _is_any_name(draft: Draft, column: Item, described: Item) -> bool:
    """In 名字带山的客户 the name is the customer's, though only some other table has a column of names."""
    elsewhere = column.mark.table != described.mark.table and not draft.has("table")
    return elsewhere and word_of(draft.written(column)) in listed("labels")
