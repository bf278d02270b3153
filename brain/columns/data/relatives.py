"""Rules for comparing a column with something other than a literal: another row, another column, or today."""

from brain.columns.data.comparisons import OPPOSITES
from brain.columns.data.draft import NOTHING, Draft, Item, Unplaced
from brain.columns.data.names import listed
from brain.columns.data.placing import free_column, place, position
from brain.columns.data.query import Benchmark, Condition, Term
from brain.knowledge.tables.schema import Field


def compare_with_row(draft: Draft, item: Item) -> None:
    """A comparison with another row: "dearer than the Atlas", 比张三高."""
    lead = draft.before(item, "table", "named", "of", "field", "with")
    own = draft.after(item, "of", "own")
    sign = draft.before(lead) if lead.role == "than" and not draft.wording.chinese else lead
    if sign.role == "than":
        sign = draft.after(item, "of", "field", "table")
    field = item.mark.field
    if not field or not field.unique or sign.role not in ("compare", "bound") or sign.mark.kind == "in":
        return
    columns = [
        one
        for one in (draft.before(min(lead, sign, key=position), "is", "of", "not"), own)
        if free_column(one) and one.field and one.field.kind != "text"
    ]
    compared, backwards = columns[0].field if columns else None, False
    if not compared and sign.mark.sense:
        compared, backwards = draft.implied(
            sign, sign.mark.sense, lambda one: one.table == field.table and one.kind != "text"
        )
    if not compared or compared.table != field.table:
        raise Unplaced(sign)
    operator = OPPOSITES[sign.mark.kind] if backwards else sign.mark.kind
    row = Benchmark(Term.of(compared, "max"), Condition(Term.of(field), "in", item.mark.values))
    place(draft, item, Condition(Term.of(compared), operator, (row,)), None, sign, *columns, *draft.between(lead, item))


def compare_columns(draft: Draft, item: Item) -> None:
    """ "Spent over budget", 库存比安全库存少, or 低于安全库存 with the first column left unsaid."""
    left, right = draft.before(item, "is", "not"), draft.after(item, "than", "own")
    if right.role == "table" and (owned := draft.after(right, "of", "own")).mark.table == right.mark.table:
        owner, right = right, owned  # 超过车辆的载重
    else:
        owner = NOTHING
    sign = draft.after(right) if item.role == "than" else item
    if (
        not (free_column(right) and right.field and right.term)
        or right.term.function
        or sign.role not in ("compare", "bound")
    ):
        return
    field = left.field if free_column(left) else _counterpart(draft, right.field)
    if not field or field == right.field or field.kind != right.field.kind or field.kind == "text":
        return
    if draft.database.reaches(field, right.field):
        if not free_column(left):
            draft.assume("compared", name=str(field), other=str(right.field))
        draft.remove(owner)
        signs = [sign] if sign is not item else []
        place(draft, item, Condition(Term.of(field), sign.mark.kind, (right.term,)), free_column(left), right, *signs)


def _counterpart(draft: Draft, standard: Field) -> Field | None:
    """The one column that a standard such as 安全库存 or "budget" is a standard for."""
    database, vocabulary = draft.database, draft.database.vocabulary
    if not vocabulary.says(standard, "qualifiers"):
        return None
    shared = vocabulary.parts[standard] - listed("qualifiers")
    own = [one for one in database.tables[standard.table].fields if database.is_measure(one) and one != standard]
    found = [one for one in own if shared & vocabulary.parts[one] - listed("units")]
    found = found or [one for one in database.measures(standard.table, "spending") if one != standard]
    return found[0] if len(found) == 1 else None


def compare_with_today(draft: Draft, item: Item) -> None:
    """What has expired has a last day, and it is past."""
    column = free_column(draft.before(item))
    if not (column and (field := column.field) and field.kind == "date"):
        column, field = None, draft.implied(item, "deadline", lambda one: one.kind == "date")[0]
    place(draft, item, Condition(Term.of(field), "<", (draft.wording.now.date(),)), column)
