"""Rules for which of the nouns in a question are asked for."""

from collections.abc import Sequence

from brain.columns.data.draft import NOUNS, Draft, Item
from brain.columns.data.names import listed, word_of
from brain.columns.data.query import Term
from brain.knowledge.tables.schema import Field

STRAY = 0.6  # for a column that is shown although the question does not seem to ask for it


def selected(draft: Draft, keys: list[Item]) -> list[Term]:
    fields = list(draft.each("field"))
    select: list[Term] = []
    for item in draft.each(*NOUNS):
        if item.term and (_only_qualifies(draft, item) or _only_introduces(draft, item)):
            draft.cost += STRAY
        elif item.term:
            labels = draft.database.labels[item.term.table]
            whole_name = item.field in labels and item.mark.looseness and not item.term.function
            select += map(Term.of, labels) if whole_name else [item.term]
            if item.mark.looseness and item.field in draft.database.references and not item.term.function:
                parent = draft.database.table_keyed_by(item.field)  # "the product" is more than its number
                named = word_of(draft.written(item))[-1:] not in listed("ids")
                select += (
                    map(Term.of, draft.database.labels[parent])
                    if named and (item in [*keys, draft.subject] or draft.limit)
                    else ()
                )
            draft.cost += STRAY * (item not in keys and item is not draft.subject and not _is_asked(draft, item))
        elif _is_wanted(draft, item, fields):
            select += identity_of(
                draft, item.mark.table, whole=not draft.has("which", "each", "asked") and not draft.order
            )
    if draft.has("everything") and not fields:
        tables = [item.mark.table for item in draft.items if item.role == "table"] or sorted(draft.mentioned)
        select += map(Term.of, draft.database.tables[tables[-draft.wording.chinese]].fields) if tables else ()
    select = select or _unnamed_rows(draft)
    totalled = {term.field for term in select if term.function and term.field}  # named again, as in "list the score"
    return list(dict.fromkeys(term for term in select if term.function or term.grain or term.field not in totalled))


def _unnamed_rows(draft: Draft) -> list[Term]:
    """The rows that only their conditions describe: "which managers are in Leeds", 待发货的有哪些."""
    asked = [draft.after(one) for one in draft.each("which")]
    asked += [draft.before(one, "of") for one in draft.each("asked") if one.mark.kind == "list"]
    asked += [one for one in draft.items[-1:] if draft.wording.chinese and draft.before(one, "condition").role == "of"]
    tables = {one.term.table for either in draft.conditions for one in either}
    plain = not any(
        one.term.function or draft.database.names_rows(one.term.field) for either in draft.conditions for one in either
    )
    wanted = plain and len(tables) == 1 and not draft.base and any(one.role == "condition" for one in asked)
    return identity_of(draft, tables.pop()) if wanted else []


def _only_introduces(draft: Draft, item: Item) -> bool:
    """As 测评 does in 测评考过98分的学员: it names the column of the condition that follows."""
    test = draft.after(item, "verb")
    return (
        draft.wording.chinese
        and draft.after(item).role == "verb"
        and bool(test.either)
        and test.either[0].term == item.term
    )


def _only_qualifies(draft: Draft, item: Item) -> bool:
    """As "ticket" does in "ticket revenue", though there is a column for the number of tickets."""
    head = draft.after(item)
    adjacent = head.role == "field" and head.mark.first == item.mark.last and head.mark.table == item.mark.table
    return (
        adjacent
        and item.mark.looseness > 0.2
        and item.term == Term(item.mark.table, item.field)
        and item is not draft.subject
        and draft.before(item).role not in ("each", "by")
    )


def _is_asked(draft: Draft, item: Item) -> bool:
    """Whether a noun stands where the things asked for do."""
    if item.mark.kind == "pointer" or item.amount or (item.term and item.term.function):
        return True
    if draft.wording.chinese:
        following = draft.after(item, "respectively", "is", "field")
        asked = draft.before(item, "unit", "distinct", "of", "table").role in ("which", "ask", "and")
        return asked or following.role in ("edge", "asked", "which", "and", "comma", "ask")
    previous = draft.before(item, "distinct", "own", "condition", "each", "field", "table", "unit")
    if previous.role == "of":
        previous = draft.before(previous)
    return previous.role in ("ask", "which", "and", "comma", "edge", "again") or (
        draft.after(item).role == "edge" and bool(draft.has("which"))
    )


def is_listed(draft: Draft, item: Item) -> bool:
    """Whether a column is one of a list of things asked for."""
    beside = draft.before(item, "table", "own", "distinct", "each"), draft.after(item, "of", "table", "prep", "each")
    return (
        any(one.role in ("and", "comma") for one in beside)
        or (beside[0].role == "ask" and draft.has("each"))
        or (draft.has("respectively") and not draft.has("each"))
    )


def _is_wanted(draft: Draft, item: Item, fields: list[Item]) -> bool:
    """Whether a table is mentioned for its own rows, and not as the owner of a column or a condition."""
    if draft.after(item).mark.kind == "name" and draft.after(item).role == "asked":
        return not any(one.field in draft.database.labels[item.mark.table] for one in fields)
    if (
        draft.subject is item
        and draft.after(item).role != "comma"
        and draft.after(item, "asked", "is", "which", "unit").role == "comma"
    ):
        return True  # 最贵的产品是哪个，单价多少
    if item.mark.kind == "pointer" and item is draft.subject and not fields:
        return True
    later = draft.items[draft.items.index(item) :]
    if draft.before(item, "unit").role == "which" and not any(one.role == "ask" for one in later):
        return draft.after(item, "own", "of" if draft.wording.chinese else "").role != "field" or bool(
            draft.after(item).taken
        )
    if (
        draft.wording.chinese
        and draft.after(item).role == "and"
        and not any(one.term and one.term.function for one in fields)
    ):
        listed_next = draft.after(item, "and", "respectively", "again", "of")
        if listed_next in fields and listed_next.field not in draft.database.labels[item.mark.table]:
            return True  # 零件和各自的库存
    if any(one.term and (one.term.table == item.mark.table or one.term.function) for one in fields):
        return False
    previous, following = draft.before(item, "unit", "distinct", "condition"), draft.after(item, "condition")
    if following.role in ("own", "field") or (
        draft.wording.chinese and following.role == "of" and previous.role != "which"
    ):
        return False
    if fields:
        in_list = previous.role == "and" or (previous.role == "of" and draft.before(previous).role == "and")
        return in_list or (following.role == "and" and _is_asked(draft, item))
    others = [one for one in draft.each("table") if one is not item and one.mark.table != item.mark.table]
    pointed = [
        one
        for one in [item, *others]
        if draft.before(one, "unit", "distinct", "of", "condition").role == "which" or one.mark.kind == "pointer"
    ]
    if pointed or draft.subject.role == "table":
        return item is (pointed or [draft.subject])[0]
    tables = list(draft.each("table"))
    return item is (tables[-1] if draft.wording.chinese else tables[0]) or (
        previous.role == "and" and _is_asked(draft, item)
    )


def identity_of(draft: Draft, table: str, *, whole: bool = False) -> list[Term]:
    """The columns that tell a table's rows apart; for rows without a name, perhaps all of them."""
    key, labels = draft.database.keys[table], draft.database.labels[table]
    tested = [
        one.term.field
        for either in draft.conditions
        for one in either
        if one.term.table == table and not one.term.function
    ]
    fields: Sequence[Field | None] = [key, *labels]
    if not labels and (whole or not key):
        fields = [key, *tested[:2]] if key and tested and draft.wording.chinese else draft.database.tables[table].fields
    return list(dict.fromkeys(Term.of(field) for field in fields if field))
