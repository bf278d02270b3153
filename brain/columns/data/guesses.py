"""Guesses that are too often wrong to act on. Each finds the words that a reading has taken for something else."""

from collections.abc import Iterator
from datetime import date
from itertools import chain, pairwise, permutations

from brain.columns.data.draft import Draft
from brain.columns.data.joining import fans_out
from brain.columns.data.marks import Mark
from brain.columns.data.names import CHARACTER, FRAGMENT, Word, listed, word_of
from brain.columns.data.query import Query
from brain.knowledge.tables.schema import Field

BETWEEN_DATE_AND_EVENT = ("is", "prep", "bound", "between", "to", "period", "altogether")


def rash_guess(draft: Draft, query: Query) -> Mark | None:
    rules = (
        _borrowed_columns,
        _borrowed_prices,
        _detours,
        _other_moments,
        _other_compounds,
        _other_people,
        _other_counts,
        _other_states,
        _unstated_tests,
        _contradictions,
        _idle_extremes,
    )
    return next(chain.from_iterable(rule(draft, query) for rule in rules), None)


def _borrowed_columns(draft: Draft, query: Query) -> Iterator[Mark]:
    """A task has no start date just because its project has one."""
    named = [mark.table for mark in draft.marks if mark.role == "table"] + [item.event for item in draft.items]
    anchors = {*named, *_tables_of_named_rows(draft)} - {""}
    spoken = [mark for mark in draft.marks if mark.field and mark.table not in anchors]
    for mark in spoken if anchors and not draft.base else ():
        shared = any(other.table == mark.table and other.field != mark.field for other in spoken)
        if not (shared or _names_its_table(draft, mark) or any(_lends(draft, mark, owner) for owner in anchors)):
            yield mark


def _borrowed_prices(draft: Draft, query: Query) -> Iterator[Mark]:
    """The dearest van is not the one that used most fuel."""
    tables = {one.table for one in draft.marks} | {*(draft.base.tables if draft.base else ())}
    for field in (order.term.field for order in query.order):
        if field in draft.chosen and field and tables.isdisjoint([field.table, *draft.database.children(field.table)]):
            yield from (mark for mark in draft.marks if mark.role == "extreme" and mark.sense == "price")


def _detours(draft: Draft, query: Query) -> Iterator[Mark]:
    """Two ledgers that refer to the same table say nothing about each other's rows. To pair them takes plain words."""
    ledgers = [table for table in query.tables if draft.database.is_ledger(table)]
    for one, other in permutations(ledgers, 2):
        if fans_out(query.joins, one, other) and fans_out(query.joins, other, one):
            marks = [mark for mark in draft.marks if mark.table == other]
            if one in _tables_of_named_rows(draft) or all(mark.looseness >= FRAGMENT for mark in marks):
                yield from marks


def _tables_of_named_rows(draft: Draft) -> set[str]:
    cells = [mark.field for mark in draft.marks if mark.role == "value" and mark.field]
    return set(map(draft.database.table_keyed_by, cells)) - {""}


def _names_its_table(draft: Draft, mark: Mark) -> bool:
    said = _said(draft, mark)
    return any(_holds(said, part) for part in draft.database.vocabulary.telling_parts(mark.table))


def _lends(draft: Draft, mark: Mark, owner: str) -> bool:
    """Whether a column of another table may be spoken of as the owner's."""
    database, field, says = draft.database, mark.field, draft.database.vocabulary.says
    assert field
    trees = database.trees(frozenset({owner, field.table}))
    is_state = says(field, "states")
    if not trees or (mark.role == "value" and not is_state) or field in database.references:
        return True
    many, shared = fans_out(trees[0], owner, field.table), fans_out(trees[0], field.table, owner)
    if many and shared:  # they only meet in a third table
        vague = is_state or database.is_time(field) or (mark.looseness and database.is_measure(field))
        return draft.has("verb", "each", "by", "which") and not vague
    if shared:
        stands_alone = database.labels[owner] or any(map(database.is_time, database.tables[owner].fields))
        amount = database.is_measure(field) and not says(field, "prices")
        amount = amount and (says(field, "additive") or bool(database.labels[owner]))
        return not (stands_alone and (is_state or amount or database.is_time(field)))
    if many and mark.role == "field":
        bare_state = is_state and _said(draft, mark) in listed("states")
        return not (bare_state or (database.labels[field.table] and database.is_time(field)))
    return True


def _other_moments(draft: Draft, query: Query) -> Iterator[Mark]:
    """The day on which an order was placed is not the day on which it was paid for."""
    database = draft.database
    terms = [*query.shown_terms, *(one.term for either in query.conditions for one in either)]
    dates = [term.field for term in terms if term.field and database.is_time(term.field)]
    for at, mark in enumerate(draft.marks if dates and draft.wording.chinese else ()):
        asks = mark.kind == "pointer" and mark.sense == "time"
        if asks or mark.role == "period":
            event = next((one for one in draft.marks[at + 1 :] if one.role not in BETWEEN_DATE_AND_EVENT), mark)
            span = Mark("verb", event.first, min(max(event.last, event.first + 2), len(draft.wording.tokens)))
        elif mark.first > 1 and (mark.field in dates or mark.role == "grain") and _said(draft, mark) in listed("times"):
            event, span = draft.marks[at - 1], Mark("verb", mark.first - 2, mark.first)
        else:
            continue
        word = _said(draft, span)
        if event is mark or event.field in dates or any(_tells_of(draft, word, date) for date in dates):
            continue
        if event.field and (database.vocabulary.says(event.field, "states") or database.truth(event.field)):
            # 上个月取消的订单 are commonly last month's orders, but 去年离职的员工 are not last year's recruits
            if mark.role != "period" or event.role == "field" or all(database.labels[date.table] for date in dates):
                yield event
        elif word in listed("moments") and not (event.role == "value" or _is_exact_name(event)):
            if len(query.tables) > 1 or any(database.vocabulary.telling_parts(one) - listed("times") for one in dates):
                yield span  # a table's plain 年份 may be that of any event
        elif asks and event.role == "field" and event.looseness and event.table != mark.table:
            yield event


def _other_compounds(draft: Draft, query: Query) -> Iterator[Mark]:
    """早退分钟数 ends as 迟到分钟数 does, and is another thing. So is 岗位工资, though both its halves are known."""
    database = draft.database
    shown = {term.field for term in query.select if term not in query.groups}
    for first, head in pairwise(draft.marks) if draft.wording.chinese else ():
        whole = Mark("field", first.first, head.last)
        amount = head.field if head.role == "field" and head.field and database.is_measure(head.field) else None
        if amount and first.role == "value" and first.field and head.looseness:
            rivals = {word_of(str(cell)) for cell in first.field.examples} - {_said(draft, first)}
            if first.kind == "piece" or rivals & database.vocabulary.telling_parts(amount):
                yield whole
        elif amount and first.role == "verb" and first.last - first.first > 1 and first.kind != "dealing":
            word = _said(draft, first)
            if word in listed("moments") | listed("pursuits") and not _tells_of(draft, word, amount):
                yield whole
        elif amount and first.role == "verb" and whole.last - whole.first == 2 and head.kind != "pointer":
            if head.looseness and first.kind != "dealing" and not _tells_of(draft, _said(draft, first), amount):
                yield whole  # 交费 is not 维修费
        elif amount and first.role == "field" and first.field in shown and first.field and database.truth(first.field):
            yield whole  # 付款金额 is not 是否付款 beside some amount
        elif first.role == "field" and first.looseness and first.kind != "pointer" and first.field in shown:
            vague = head.role == "table" or head.kind == "event" or (head.role == "field" and head.looseness)
            apart = head.field != first.field and head.kind != "pointer" and (amount or head.table != first.table)
            if vague and apart:
                yield whole
        elif head.role == "counted" and _said(draft, head) in listed("quantities") and first.role == "value":
            is_state = first.field and database.vocabulary.says(first.field, "states")
            if is_state and database.measures(first.table, "quantity"):
                yield whole  # 入库数量 may count the rows or add up their goods


def _other_people(draft: Draft, query: Query) -> Iterator[Mark]:
    """Whoever signed a contract need not be the manager of its project."""
    rows = _tables_of_named_rows(draft)
    deeds = [
        mark
        for mark in draft.marks
        if mark.role == "verb" or (mark.role == "field" and mark.looseness and mark.field and mark.field.kind == "date")
    ]
    for who in (mark for mark in draft.marks if mark.kind == "pointer" and mark.sense == "person"):
        if not who.field or not rows or draft.database.table_keyed_by(who.field) or not draft.wording.chinese:
            continue
        for deed in (deed for deed in deeds if abs(draft.marks.index(deed) - draft.marks.index(who)) <= 2):
            word = _said(draft, deed)
            fits = word in listed("duties") or draft.database.vocabulary.echoes(word, who.field)
            if not fits and (who.table not in rows or deed.field):
                yield deed


def _other_counts(draft: Draft, query: Query) -> Iterator[Mark]:
    """加了多少油 is not a number of rows, and 车跑了几趟 is not a number of vans."""
    database = draft.database
    marks = [mark for mark in draft.marks if mark.role not in ("filler", "altogether")]
    counted = [term.table for term in query.select if term.function == "count" and not term.field]
    marks = [*(mark for mark in marks if mark.role != "stop"), Mark("edge", 0, 1)]
    for deed, count, noun in zip(marks, marks[1:], marks[2:], strict=False) if counted else ():
        word, table = _said(draft, noun), counted[0]
        if count.role != "count" or not draft.wording.chinese:
            continue
        if noun.role in ("edge", "comma"):  # 收了多少
            if deed.role == "verb" and any(map(database.is_additive, database.tables[table].fields)):
                yield Mark("count", deed.first, count.last)
        elif noun.role == "table" and noun.looseness >= CHARACTER and word not in listed("occasions"):
            if database.is_ledger(table) and deed.role != "with" and not draft.wording.is_also(noun, "unit"):
                yield noun
        elif deed.role == "verb" and noun.role == "unit" and word in listed("events"):
            undated = all(field.kind != "date" for field in database.tables[table].fields)
            if database.children(table) and (database.labels[table] or undated):
                yield noun


def _other_states(draft: Draft, query: Query) -> Iterator[Mark]:
    """没处理 is not everything but 处理中: that would take in what is finished."""
    for sign, state in pairwise(draft.marks):
        denied = sign.role == "not" and state.role == "value" and state.looseness
        if denied and word_of(str(state.values[0]))[-1:] in listed("ongoing"):
            yield Mark("value", sign.first, state.last)


def _unstated_tests(draft: Draft, query: Query) -> Iterator[Mark]:
    """In 过了到期日的零件 the date describes the parts. To show it, and test nothing, would drop a filter."""
    used = [*query.groups, *(one.term for one in query.order), *(one.term for each in query.conditions for one in each)]
    idle = {term.field for term in query.select if not term.function} - {term.field for term in used}
    for column, link, noun in zip(draft.marks, draft.marks[1:], draft.marks[2:], strict=False):
        describes = draft.wording.chinese and (column.role, link.role, noun.role) == ("field", "of", "table")
        if (
            describes
            and column.kind != "pointer"
            and column.field in idle
            and column.field
            and column.field.kind != "text"
        ):
            yield column


def _contradictions(draft: Draft, query: Query) -> Iterator[Mark]:
    """Nobody asks for rows that are both under 5 and over 9: the two tests were meant for different rows."""
    tests = [one for one, *others in query.conditions if not (others or one.negated) and len(one.operands) == 1]
    for floor, ceiling in permutations(tests, 2):
        low, high = floor.operands[0], ceiling.operands[0]
        bounds = (
            floor.term == ceiling.term and floor.operator in (">", ">=", "in") and ceiling.operator in ("<", "<=", "in")
        )
        if bounds and type(low) is type(high) in (int, float, date) and low > high:
            yield from (mark for mark in reversed(draft.marks) if mark.role in ("number", "period"))


def _idle_extremes(draft: Draft, query: Query) -> Iterator[Mark]:
    """One row has no greatest value, so the "maximum stock" of one product is a column that the table lacks."""
    pinned = {
        one.term.table
        for one, *others in query.conditions
        if one.operator == "in" and len(one.operands) == 1 and not (others or one.negated)
        if one.term.field and one.term.field.unique and draft.database.names_rows(one.term.field)
    }
    extremes = [term for term in query.select if term.function in ("max", "min")]
    asks_which = any((mark.role, mark.kind) == ("asked", "list") for mark in draft.marks)  # and a number is no answer
    if any(set(term.tables) <= pinned for term in extremes) or (asks_which and len(extremes) == len(query.select)):
        yield from (mark for mark in draft.marks if mark.role == "extreme")


def _said(draft: Draft, mark: Mark) -> Word:
    return word_of(draft.wording.written(mark.first, mark.last))


def _holds(word: Word, part: Word) -> bool:
    return any(word[at : at + len(part)] == part for at in range(len(word)))


def _is_exact_name(mark: Mark) -> bool:
    return mark.role in ("table", "field") and not mark.looseness


def _tells_of(draft: Draft, event: Word, field: Field) -> bool:
    """Whether a column or its table is named after an event."""
    echoes = draft.database.vocabulary.echoes
    return echoes(event, field) or echoes(event, field.table) or _holds(word_of(field.name), event)
