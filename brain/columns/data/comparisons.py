"""Rules for comparing a column with a number, a period or an average."""

from dataclasses import replace
from datetime import date

from brain.columns.data.compared import Comparison
from brain.columns.data.draft import NOTHING, Draft, Item, Unplaced
from brain.columns.data.names import word_of
from brain.columns.data.placing import GLUE, free_column, place, position
from brain.columns.data.query import Benchmark, Condition, Term
from brain.columns.data.units import REVERSED, elapsed, in_units_of, measured_in
from brain.knowledge.tables.schema import Field
from brain.language.days import month_length

OPPOSITES = REVERSED | {"in": "in", "between": "between"}


def compare_with_literal(draft: Draft, item: Item) -> None:
    """A number, a period or an average, with the words that say how to compare and with what."""
    last, used = item, []
    joiner = draft.after(item, "unit")
    opener = draft.before(item, "field", "of", "prep")
    if (joiner.role == "to" or (joiner.role == "and" and _is_range(draft, item, opener))) and draft.after(
        joiner
    ).role == item.role:
        last = draft.after(joiner)
        used = [*draft.between(item, last), last]
    unit = draft.after(last) if draft.after(last).role == "unit" else NOTHING
    sign = draft.before(item, "than", "is", "prep", "of", "verb", "with")
    middle = sign if free_column(sign) and draft.before(sign).role in ("compare", "between") else None  # "under age 30"
    sign = draft.before(middle) if middle else sign
    if (bound := draft.after(last, "unit")).role == "bound" and not (
        sign.role == "compare" and bound.mark.kind[0] != sign.mark.kind[0]
    ):
        used += [sign] * (sign.role == "compare")
        sign = bound
    elif sign.role != "compare":
        sign = NOTHING
    used += [one for one in (opener, draft.after(last, "unit")) if one.role == "between"]
    start = min(item, sign, *used, key=position)
    operator = "between" if last is not item else sign.mark.kind or "in"
    if operator == "in" and sign is NOTHING and draft.wording.chinese and draft.before(item).role == "to":
        raise Unplaced(draft.before(item))  # 到60分 is not "equal to 60"
    end = sign if sign.role == "bound" else last

    if item.role == "period":
        column, condition = _period(draft, item, last, sign, middle or draft.before(start, *GLUE), end)
    elif item.role == "number" and (
        since := _since(draft, sign, unit, draft.before(start, *GLUE), draft.after(end, "unit"))
    ):
        is_age = "age" in (sign.mark.sense, unit.mark.sense)
        column, condition = since[0], elapsed(draft, since[1], operator, item.mark.values[0], unit, is_age=is_age)
    else:
        previous = middle or draft.before(start, *GLUE)
        term, column, backwards = Comparison(draft, item, sign, unit, previous, end).compared()
        totals = [
            one
            for one in (draft.before(start, "verb", "field", "table"), draft.after(end, "unit"))
            if one.role == "altogether"
        ]
        if totals and not term.function and not any(one.term and one.term.function for one in draft.items):
            term = replace(term, function="sum")
        if item.role == "average":
            operands: tuple[object, ...] = (Benchmark(replace(item.term or term, function=item.mark.kind)),)
        else:
            operands = tuple(in_units_of(draft, term.field, one, unit) for one in dict.fromkeys([item, last]))
        condition = Condition(term, OPPOSITES[operator] if backwards else operator, operands)
    if column and draft.before(column).role == "which":
        column = None
    place(draft, item, condition, column, *used, sign, unit)


def _since(draft: Draft, sign: Item, unit: Item, *beside: Item) -> tuple[Item | None, Field] | None:
    """The date that 入职满5年 or an age counts from, and the item that names it, if one does."""
    database = draft.database
    dates = [one for one in database.fields.values() if one.kind == "date" and one.table in draft.mentioned]
    if "age" in (sign.mark.sense, unit.mark.sense):
        if any(isinstance(one, Field) and database.is_measure(one) for one, _, _ in database.about("age")):
            return None
        found = [one for one in dates if database.vocabulary.says(one, "births")]
        draft.assume("read_as", words=draft.written(unit if unit.mark.sense else sign), name=", ".join(map(str, found)))
    elif unit.mark.kind == "measure" and not measured_in(draft, unit):
        for column in beside:
            if free_column(column) and column.field and column.field.kind == "date":
                return column, column.field
        verbs = [word_of(draft.written(one)) for one in beside if one.role == "verb"]
        found = [one for one in dates if any(database.vocabulary.echoes(verb, one) for verb in verbs)]
    else:
        return None
    return (None, found[0]) if len(found) == 1 else None


def _is_range(draft: Draft, item: Item, opener: Item) -> bool:
    return opener.role == "between" or draft.after(item, "unit", "and", item.role).role == "between"


def _period(
    draft: Draft, item: Item, last: Item, sign: Item, previous: Item, end: Item
) -> tuple[Item | None, Condition]:
    database = draft.database
    first_day, last_day = item.mark.values[0], last.mark.values[1]
    whole_years = (first_day.month, first_day.day, last_day.month, last_day.day) == (1, 1, 12, 31)

    def fits(field: Field | None) -> bool:
        if field and database.is_month(field):
            return bool(first_day.day == 1 and last_day.day == month_length(last_day.year, last_day.month))
        return bool(field and database.is_time(field) and (whole_years or field.kind == "date"))

    following = draft.after(end, "of", "unit", "verb")
    named = [
        one
        for one in (previous, following, draft.before(previous, "prep", "verb"))
        if free_column(one) and fits(one.field)
    ]
    named = [one for one in named if one.term and not one.term.grain and not one.term.function]
    if previous not in named[:1] and item.mark.kind == "bare" and sign is not NOTHING and sign.mark.sense != "time":
        raise Unplaced(item)
    column = named[0] if named else None
    field = column.field if column and column.field else draft.implied(item, "time", fits)[0]
    timed = [one.table for one in database.fields.values() if database.is_month(one) and one.table in draft.mentioned]
    if not column and timed and field.table not in timed:
        raise Unplaced(item)  # a table that is kept by the month is not filtered by some other table's date
    ends: list[date | int | str] = [
        day if field.kind == "date" else day.isoformat()[:7] if database.is_month(field) else day.year
        for day in (first_day, last_day)
    ]
    if sign is NOTHING or sign.mark.kind == "in":
        return column, Condition(Term.of(field), "between", tuple(ends))
    return column, Condition(Term.of(field), sign.mark.kind, (ends[sign.mark.kind in (">", "<=")],))
