"""Rules for comparing a column with a number, a period, an average, another column or another row."""

from dataclasses import replace
from datetime import date

from brain.columns.data.draft import NOTHING, NOUNS, UNNAMED, Draft, Item, Unplaced
from brain.columns.data.names import BRACKETED, word_of
from brain.columns.data.placing import GLUE, free_column, place, position
from brain.columns.data.query import Benchmark, Condition, Term
from brain.knowledge.tables.schema import Field
from brain.language.folding import fold
from brain.language.lexicon import words

MOST_COUNTED = 1500  # "over 2000 orders" is more likely to be about their amounts
OPPOSITES = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "in": "in", "between": "between"}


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
    end = sign if sign.role == "bound" else last

    if item.role == "period":
        column, condition = _period(draft, item, last, sign, middle or draft.before(start, *GLUE), end)
    else:
        column, term, backwards = _measured(draft, item, sign, unit, middle or draft.before(start, *GLUE), end)
        totals = [
            one for one in (draft.before(start, "verb", "field"), draft.after(end, "unit")) if one.role == "altogether"
        ]
        if totals and not term.function and not any(one.term and one.term.function for one in draft.items):
            term = replace(term, function="sum")
        if item.role == "average":
            operands: tuple[object, ...] = (Benchmark(replace(item.term or term, function=item.mark.kind)),)
        else:
            operands = tuple(_in_units_of(draft, term.field, one, unit) for one in dict.fromkeys([item, last]))
        condition = Condition(term, OPPOSITES[operator] if backwards else operator, operands)
    if column and draft.before(column).role == "which":
        column = None
    place(draft, item, condition, column, *used, sign, unit)


def _is_range(draft: Draft, item: Item, opener: Item) -> bool:
    return opener.role == "between" or draft.after(item, "unit", "and", item.role).role == "between"


def _measured(
    draft: Draft, item: Item, sign: Item, unit: Item, previous: Item, end: Item
) -> tuple[Item | None, Term, bool]:
    """What a number is compared with: the item that says so, if one does, and its term."""
    database, sense = draft.database, sign.mark.sense or unit.mark.sense
    following = draft.after(end, "unit", "distinct", "value")
    following = draft.head(following) if following.role == "table" else following
    compared = sign is not NOTHING or end is not item

    def is_numeric(one: Item) -> bool:
        numeric = free_column(one) and one.term and one.term.is_numeric
        return bool(numeric and (sense != "time" or (one.field and database.is_time(one.field))))

    for column in (previous, following):
        if is_numeric(column) and column.term:
            if column is previous and not compared and is_numeric(following) and draft.before(item).role == "prep":
                continue
            if column.term.function == "count" and draft.choose([(False, 0.0), (True, 0.2)]):
                continue  # "how many bills are over 50" does not test the count
            return column, column.term, False
    if item.role == "average" and item.term:
        return None, item.term, False
    if item.role == "average" and not sense:
        raise Unplaced(item)
    if not sense and not unit.mark.kind and isinstance(item.mark.values[0], int) and item.mark.values[0] < MOST_COUNTED:
        counted = following if following.role in NOUNS else previous if unit is not NOTHING else NOTHING
        if (
            counted.role == "table"
            and unit is NOTHING
            and not compared
            and previous.role == "table"
            and draft.wording.chinese
        ):
            counted = NOTHING
        if counted.role in NOUNS and not counted.taken and draft.before(counted).role != "which":
            return (
                counted,
                replace(counted.term, function="count") if counted.term else Term(counted.mark.table, None, "count"),
                False,
            )
        if compared and unit is not NOTHING and not unit.mark.kind:
            return None, Term("", None, "count"), False
    if not compared and not sense:
        table = draft.before(item, "named")
        table = table if table.role == "table" else following
        if table.role == "table" and (key := database.keys[table.mark.table]) and key.kind == "number":
            table.taken = True
            return None, Term.of(key), False
    if (earlier := draft.nearest(item, -1, lambda one: one.either)).either and earlier.either[0].term.is_numeric:
        linked = {one.role for one in draft.between(earlier, item)}
        if linked & {"and", "or", "comma"} and linked.isdisjoint(NOUNS) and not sense:
            return None, earlier.either[0].term, False
    if unit.mark.kind == "measure" and (columns := _measured_in(draft, unit)):
        return None, Term.of(draft.choose([(field, 0.0) for field in columns])), False
    if sense and sense != "time":
        field, backwards = draft.implied(sign if sign.mark.sense else unit, sense, database.is_measure)
        return None, Term.of(field), backwards
    if (
        compared
        and is_numeric(column := draft.before(previous, "verb", "table", "of", "with", "is"))
        and column.term
        and column.field
    ):
        draft.cost += UNNAMED
        return None, column.term, False
    for earlier_either in draft.base.conditions if draft.base else ():
        if earlier_either[0].term.is_numeric:
            return None, earlier_either[0].term, False
    if not compared or sense == "time" or unit.mark.kind == "measure":
        raise Unplaced(item)
    draft.cost += UNNAMED
    return None, Term.of(draft.implied(item, "size", database.is_measure)[0]), False


def _measured_in(draft: Draft, unit: Item) -> list[Field]:
    """The columns that have a unit in their name, as 星级 has 星."""
    word = "".join(word_of(draft.written(unit)))
    fields = (field for table in sorted(draft.mentioned) for field in draft.database.tables[table].fields)
    return [field for field in fields if field.kind == "number" and word in "".join(word_of(field.name))]


def _in_units_of(draft: Draft, field: Field | None, item: Item, unit: Item) -> float:
    """A column may be in per cent, or in 万元."""
    number: float = item.mark.values[0]
    if field is None:
        return number
    if unit.mark.kind == "measure":
        if (stated := BRACKETED.search(fold(field.name))) and word_of(stated[0]) != word_of(draft.written(unit)):
            raise Unplaced(unit)
        draft.assume("in_unit", name=str(field), unit=draft.written(unit))
    if item.mark.kind == "percent":
        return number if field.percent or (field.high or 0) <= 1 else round(number * 100, 10)
    if field.percent and abs(number) > max(1, field.high or 0):
        return number / 100
    for word, scale in words("data", "column_scales").items():
        written = draft.written(item)
        if word in field.name.lower() and (unit is not NOTHING or not written.replace(".", "").isdigit()):
            return float(number / scale)
    return number


def _period(
    draft: Draft, item: Item, last: Item, sign: Item, previous: Item, end: Item
) -> tuple[Item | None, Condition]:
    database = draft.database
    first_day, last_day = item.mark.values[0], last.mark.values[1]
    whole_years = (first_day.month, first_day.day, last_day.month, last_day.day) == (1, 1, 12, 31)

    def fits(field: Field | None) -> bool:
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
    ends: list[date | int] = [first_day, last_day] if field.kind == "date" else [first_day.year, last_day.year]
    if sign is NOTHING or sign.mark.kind == "in":
        return column, Condition(Term.of(field), "between", tuple(ends))
    return column, Condition(Term.of(field), sign.mark.kind, (ends[sign.mark.kind in (">", "<=")],))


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


def compare_columns(draft: Draft, sign: Item) -> None:
    left, right = draft.before(sign, "is", "not"), draft.after(sign, "than", "own")
    if not (free_column(left) and free_column(right) and left.field and right.field) or left.field == right.field:
        return
    if left.field.kind == right.field.kind != "text" and left.mark.table == right.mark.table:
        place(draft, sign, Condition(Term.of(left.field), sign.mark.kind, (right.term,)), left, right)
