"""Rules for filters: every cell, number, date and pattern must become a condition."""

import math
from dataclasses import replace
from datetime import date
from itertools import pairwise

from brain.columns.data.draft import NOTHING, NOUNS, UNNAMED, Draft, Item, Unplaced
from brain.columns.data.names import BRACKETED, word_of
from brain.columns.data.query import Benchmark, Condition, Term
from brain.knowledge.tables.schema import Field
from brain.language.folding import fold
from brain.language.lexicon import words

MOST_COUNTED = 1500  # "over 2000 orders" is more likely to be about their amounts
GLUE = ("is", "not", "of", "prep", "than", "named", "by", "to")
OPPOSITES = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "in": "in", "between": "between"}


def read_conditions(draft: Draft) -> None:
    for sign in draft.each("compare"):  # "a higher price than" as "a price higher than"
        if (noun := draft.after(sign)).role in NOUNS and draft.after(noun).role == "than":
            draft.items.remove(noun)
            draft.items.insert(draft.items.index(sign), noun)
    for item in draft.each("pattern", "pattern_after"):
        if not item.taken:
            _pattern(draft, item)
    for item in draft.each("value"):
        _named_row(draft, item)
    for item in draft.each("number", "period", "average", "value", "text"):
        if not item.taken:
            {"value": _cell, "text": _unlisted_cell}.get(item.role, _comparison)(draft, item)
    for item in draft.each("compare"):
        _two_columns(draft, item)
    for item in draft.each("empty"):
        column = _column(draft.before(item, "is", "not")) or _column(draft.after(item))
        _place(draft, item, Condition(_term(column, item), "empty", negated=item.mark.kind == "not"), column)
    _flags(draft)
    _absences(draft)
    _connect(draft)


def _column(item: Item) -> Item | None:
    return item if item.role == "field" and not item.taken else None


def _term(column: Item | None, wanted_by: Item) -> Term:
    if not (column and column.term):
        raise Unplaced(wanted_by)
    return column.term


def _place(draft: Draft, item: Item, condition: Condition, column: Item | None = None, *used: Item) -> None:
    """Put a condition where its literal stood, with any negation that leads up to it."""
    earliest = min([item, *used, *filter(None, [column])], key=_start)
    leading = ("is", "prep", "verb", "with", "named", "by", "of", "to", "between", "unit")
    negation = draft.before(item, *leading, "compare", "than", "pattern")
    if negation.role != "not":
        negation = draft.before(earliest, *leading)
    closing = draft.after(item, "of", "table", "value", "and", "or")  # 除了北京以外
    if signs := [one for one, role in ((negation, "not"), (closing, "except")) if one.role == role]:
        condition = replace(condition, negated=not condition.negated)
        draft.remove(*signs)
    item.role, item.either, item.term = "condition", (condition,), None
    item.denies = negation.role == "not" and negation.mark.first < earliest.mark.first
    draft.remove(*used, *filter(None, [column]))


def _cell(draft: Draft, item: Item) -> None:
    field = item.mark.field
    assert field
    same = {field, *(j.child for j in draft.database.joins if j.parent == field)}
    same |= {join.parent for join in draft.database.joins if join.child == field}
    previous, following = draft.before(item, *GLUE, "with", "verb"), draft.after(item, "prep", "own")
    named = [
        one
        for one in (previous, following)
        if _column(one) and one.field in same and one.term == Term.of(one.field or field)
    ]
    if not named and (kind := draft.after(item, "except", "of")).field == field and kind.mark.looseness:
        named = [kind]  # 服装以外的货物, under 货物类型
    if not named and draft.before(item).role == "table" and draft.before(item, "table", "of").field in same:
        named = [draft.before(item, "table", "of")]
    tables = [one for one in (previous, draft.after(item, "of")) if one.role == "table"]
    beside = [one for one in tables if any(one.mark.table == other.table for other in same)]
    is_label = field in draft.database.labels[field.table] or field == draft.database.keys[field.table]
    sibling = draft.before(item, "and", "or", "comma", "prep")
    if not named and not (sibling.either and sibling.either[0].term.field == field):
        draft.cost += UNNAMED - 0.15 * bool(beside) - 0.1 * is_label
        stated = _column(previous) and draft.before(item, "not").role in ("is", "named") and draft.wording.chinese
        draft.cost += UNNAMED * bool(stated or (draft.before(item).role == "named" and not is_label))
    if is_label:
        for table in beside:
            table.taken |= table in (draft.before(item, "named"), draft.after(item))  # "customer Acme" asks for nothing
    if item.mark.looseness:
        draft.assume("read_as", words=draft.written(item), name=f"{field} = {item.mark.values[0]}")
    _place(draft, item, Condition(Term.of(field), "in", item.mark.values), *named[:1])


def _unlisted_cell(draft: Draft, item: Item) -> None:
    """A value that is not among the known cells. Only a live table may hold it all the same."""
    place = draft.after(item, "prep", "table", "own")
    if draft.after(item).role == "prep" and _column(place) and place.field and place.field.kind == "text":
        _place(
            draft, item, Condition(Term.of(place.field), "contains", item.mark.values), place
        )  # "with X in the title"
        return
    column = _column(draft.before(item, "is", "not", "named"))
    if not (column and column.field and column.field.kind == "text") or draft.database.source.knows_every_cell(
        column.mark.table
    ):
        raise Unplaced(item)
    if draft.before(item, "not") is column and (item.mark.first, item.mark.last) not in draft.wording.quoted:
        raise Unplaced(item)
    _place(draft, item, Condition(Term.of(column.field), "in", item.mark.values), column)


def _pattern(draft: Draft, item: Item) -> None:
    around = ("pattern", "prep", "is", "unit", "with", "of")
    text = draft.before(item, "unit") if item.role == "pattern_after" else draft.after(item, *around)
    if text.role != "text":
        raise Unplaced(item)
    signs = [
        one for one in (draft.before(text, *around[1:]), draft.after(text, "unit")) if one.role.startswith("pattern")
    ]
    signs = list(dict.fromkeys([item, *signs]))
    kind = next((one.mark.kind for one in signs if one.mark.kind != "contains"), "contains")

    def is_text(one: Item) -> bool:
        return bool(_column(one) and one.field and one.field.kind == "text")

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
    if is_text(column):
        term = _term(column, item)
    elif draft.wording.chinese and is_text(described := draft.after(max(item, text, key=_start), "of")):
        column, term = NOTHING, _term(described, item)
    else:
        draft.cost += UNNAMED * (2 - ((text.mark.first, text.mark.last) in draft.wording.quoted))
        column, labels = NOTHING, [field for fields in draft.database.labels.values() for field in fields]
        term = Term.of(draft.implied(text, "name", lambda field: field in labels)[0])
    asked = draft.before(column).role in ("which", "ask") and not draft.after(item, *around, "text", "of").mark.table
    _place(draft, text, Condition(term, kind, text.mark.values), None if asked or column is NOTHING else column, *signs)


def _comparison(draft: Draft, item: Item) -> None:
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
    middle = sign if _column(sign) and draft.before(sign).role in ("compare", "between") else None  # "under age 30"
    sign = draft.before(middle) if middle else sign
    if (bound := draft.after(last, "unit")).role == "bound" and not (
        sign.role == "compare" and bound.mark.kind[0] != sign.mark.kind[0]
    ):
        used += [sign] * (sign.role == "compare")
        sign = bound
    elif sign.role != "compare":
        sign = NOTHING
    used += [one for one in (opener, draft.after(last, "unit")) if one.role == "between"]
    start = min(item, sign, *used, key=_start)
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
    _place(draft, item, condition, column, *used, sign, unit)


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
        numeric = _column(one) and one.term and one.term.is_numeric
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
        one for one in (previous, following, draft.before(previous, "prep", "verb")) if _column(one) and fits(one.field)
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


def _named_row(draft: Draft, item: Item) -> None:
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
        for one in (draft.before(min(lead, sign, key=_start), "is", "of", "not"), own)
        if _column(one) and one.field and one.field.kind != "text"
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
    _place(
        draft, item, Condition(Term.of(compared), operator, (row,)), None, sign, *columns, *draft.between(lead, item)
    )


def _start(item: Item) -> float:
    return math.inf if item is NOTHING else item.mark.first


def _two_columns(draft: Draft, sign: Item) -> None:
    left, right = draft.before(sign, "is", "not"), draft.after(sign, "than", "own")
    if not (_column(left) and _column(right) and left.field and right.field) or left.field == right.field:
        return
    if left.field.kind == right.field.kind != "text" and left.mark.table == right.mark.table:
        _place(draft, sign, Condition(Term.of(left.field), sign.mark.kind, (right.term,)), left, right)


def _flags(draft: Draft) -> None:
    """A column of yes and no is a condition where it describes rows, as in "orders that were paid"."""
    for item in draft.each("field"):
        if not item.field or (yes := draft.database.truth(item.field)) is None or (item.term and item.term.function):
            continue
        previous = draft.before(item, "verb", "is", "prep", "unit")
        describes = draft.after(item, "of" if draft.wording.chinese else "").role == "table"
        describes |= previous.role in ("with", "not", "field") or (
            previous.role == "table" and previous is not draft.before(item)
        )
        if describes and not draft.has("whether") and previous.role not in ("each", "by"):
            _place(draft, item, Condition(Term.of(item.field), "in", (yes,)))


def _absences(draft: Draft) -> None:
    """ "With no orders" asks for rows that nothing refers to; "with no phone" for an empty cell."""
    for item in draft.each("not"):
        noun = draft.after(item, "verb", "with", "prep", "is", "by", "unit", "condition")
        if draft.wording.chinese and noun.role == "of" and draft.before(item).role == "table":
            noun = draft.before(item)  # 一单都没有的
        if noun.role == "table":
            draft.absent.add(noun.mark.table)
            noun.taken = True
            draft.remove(item)
        elif (
            _column(noun)
            and noun.term
            and not noun.term.function
            and item.mark.kind == "lacking"
            and draft.after(noun).role not in ("condition", "table")
        ):
            draft.remove(item)
            _place(draft, noun, Condition(noun.term, "empty"))


def _connect(draft: Draft) -> None:
    """Conditions joined by "or" are alternatives, and so are two values of one column, whatever joins them."""
    placed = list(draft.each("condition"))
    for first, second in pairwise(placed):
        linking = [one for one in draft.between(first, second) if one.role == "or"]
        one, other = first.either[-1], second.either[0]
        rivals = one.term == other.term and one.operator == other.operator and one.operator in ("in", "between")
        if rivals and one.operator == "in" and (one.negated or not other.negated):
            merged = replace(one, operands=(*one.operands, *other.operands))
            second.joint = not linking and not one.negated
            second.either, second.denies, first.either = (*first.either[:-1], merged), first.denies, ()
        elif (linking or rivals) and not (one.negated and not other.negated and one.term == other.term):
            if bool(one.term.function) != bool(other.term.function):
                raise Unplaced(second)
            if not (rivals and other.negated):
                second.either, first.either = (*first.either, *second.either), ()
        elif linking:
            raise Unplaced(linking[0])
        draft.remove(*linking)
        if all(one.role in ("and", "comma") for one in draft.between(first, second)):
            draft.remove(*draft.between(first, second))
    draft.conditions = [item.either for item in placed if item.either]
