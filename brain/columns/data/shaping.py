"""Putting what the rules found together as a query: its groups, its unspoken sums, and the query that it follows up."""

from dataclasses import replace

from brain.columns.data.checks import check_all_taken, check_selection
from brain.columns.data.counts import settle_counts
from brain.columns.data.draft import NOTHING, NOUNS, Draft, Item, Unplaced
from brain.columns.data.follow_ups import follow_up
from brain.columns.data.joining import joined
from brain.columns.data.query import Order, Query, Term
from brain.columns.data.selecting import STRAY, identity_of, is_listed, selected


def shape(draft: Draft) -> Query:
    check_all_taken(draft)
    draft.cost += STRAY * sum(
        draft.after(item, "of", "unit").role not in (*NOUNS, "edge") for item in draft.each("distinct")
    )
    draft.cost += 2 * STRAY * sum(draft.after(item).role not in ("edge", "comma") for item in draft.each("asked"))
    settle_counts(draft)
    keys = _grouping_nouns(draft)
    select = selected(draft, keys)
    check_selection(draft, select)
    if draft.base:
        select = follow_up(draft, draft.base, select, keys)
    if not select:
        raise Unplaced
    return _complete(draft, select, keys)


def _grouping_nouns(draft: Draft) -> list[Item]:
    keys = []
    for item in draft.each("each", "by", "distinct"):
        noun = draft.after(item, "unit", "distinct", "of", "condition" if item.role == "each" else "")
        if item.role == "by" and draft.before(item).role == "verb" and not draft.wording.chinese:
            continue  # "owned by"
        while noun.role in NOUNS and not noun.taken and not (noun.term and noun.term.function):
            head = draft.head(noun)
            measured = head.term and (head.term.function or (head.field and draft.database.is_measure(head.field)))
            keys.append(noun if measured or noun.role == "field" else head)
            joiner = draft.after(keys[-1])
            noun = draft.after(joiner) if joiner.role == "and" and item.role == "by" else NOTHING
    return keys


def _complete(draft: Draft, select: list[Term], keys: list[Item]) -> Query:
    database = draft.database
    select = _summed(draft, select, keys)
    tested = [one.term for either in draft.conditions for one in either]
    totals = [term for term in [*select, *(order.term for order in draft.order), *tested] if term.function]
    summed = {term.field for term in tested if term.function in ("sum", "avg")}  # named twice, as in 加班总时长
    select = [term for term in select if term.function or term.field not in summed] or select
    groups = list(draft.groups)
    if tally := _tally(draft, select, keys):
        groups = [replace(tally, function=None)] if tally.field else identity_of(draft, tally.table)[:1]
        return joined(draft, Query(tuple(groups), tuple(draft.conditions), tuple(groups), tally=tally))
    if totals:
        having = draft.subject is NOTHING and any(term.function for term in tested)
        keys = keys + _having_subject(draft, totals) if having else keys
        select, groups = _named_groups(draft, select, keys, totals)
        groups = _all_groups(draft, select, keys, totals, groups)
        _check_groups(draft, groups, totals, tested)
    elif all(term.field and database.is_measure(term.field) for term in select):  # bare numbers need their rows' names
        named = [key.mark.table for key in keys if key.role == "table"] or _unsaid_owner(draft, select)
        select = [*(term for table in named for term in identity_of(draft, table)), *select]
    if draft.limit:
        select += [order.term for order in draft.order if order.term not in select]
    elif draft.order and not groups and draft.order[0].term not in select and draft.has("distinct"):
        select.append(draft.order[0].term)
    pinned = {
        either[0].term
        for either in draft.conditions
        if len(either) == 1 and either[0].operator == "in" and len(either[0].operands) == 1 and not either[0].negated
    }
    named_rows = {Term(term.table, None, "count") for term in pinned if database.names_rows(term.field)}
    if (pinned | named_rows).issuperset(select):
        raise Unplaced  # it would only say back what it was told
    order = draft.order or [Order(term) for term in groups if term.grain]
    query = Query(tuple(select), tuple(draft.conditions), tuple(groups), tuple(order), draft.limit)
    return joined(draft, replace(query, distinct=not totals and not draft.limit and _is_list_of_kinds(draft, query)))


def _named_groups(
    draft: Draft, select: list[Term], keys: list[Item], totals: list[Term]
) -> tuple[list[Term], list[Term]]:
    """What is shown and what is grouped by, with the groups that the question names in both."""
    groups = list(draft.groups)
    for item in [*keys, *[draft.subject] * (draft.subject is not NOTHING)]:
        if item.term:
            groups.append(item.term)
            select = [item.term, *select] if item in keys and item.term not in select else select
        elif Term(item.mark.table, None, "count") not in totals:
            identity = identity_of(draft, item.mark.table)
            groups += identity[:1]
            if not any(term.table == item.mark.table and not term.function for term in select):
                select = [*identity, *select]
    compared = _compared_values(draft)
    return [*(term for term in compared if term not in select), *select], [*groups, *compared]


def _all_groups(
    draft: Draft, select: list[Term], keys: list[Item], totals: list[Term], groups: list[Term]
) -> list[Term]:
    """With every plain column that is shown, and the keys that keep namesakes apart."""
    database, plain = draft.database, [term for term in select if not term.function]
    for item in draft.each("field") if any(term.function for term in select) else ():
        if item.term in plain and item.term not in groups and not is_listed(draft, item):
            raise Unplaced(item)  # to group by it would be a guess
    if draft.has("each") and not groups and not plain:
        if draft.wording.chinese:
            raise Unplaced(next(draft.each("each"), NOTHING))
        draft.cost += STRAY * (not keys)
    namesakes = [
        one.table for one in [*groups, *plain] if one.field and not one.field.unique and database.names_rows(one.field)
    ]
    joined_to = {term.table for term in totals}.isdisjoint(namesakes)
    apart = [Term.of(key) for table in namesakes if joined_to and (key := database.keys[table])]
    return list(dict.fromkeys([*groups, *apart, *plain]))


def _check_groups(draft: Draft, groups: list[Term], totals: list[Term], tested: list[Term]) -> None:
    if not groups and (draft.order or any(term.function for term in tested)):
        raise Unplaced
    scarce = [order.term for order in draft.order if not order.descending]
    scarce += [one.term for either in draft.conditions for one in either if one.operator[0] == "<"]
    for term in scarce:
        if term.function == "count" and any(group.table != term.table for group in groups):
            draft.assume("only_present", name=term.table)
    if any(term.function == "count" and _fixes(draft, one, term) for term in totals for one in groups):
        raise Unplaced  # counting what is grouped by gives 1 for every group


def _unsaid_owner(draft: Draft, select: list[Term]) -> list[str]:
    """The table whose rows are ranked in 时薪最低的两位, or set side by side in 张三和李四分别."""
    table = select[0].table
    ranked = draft.order and not draft.has("table") and (draft.limit or draft.database.labels[table])
    wanted = ranked or any(term.table == table for term in _compared_values(draft))
    return [table] if wanted and len(select) == 1 and draft.wording.chinese else []


def _tally(draft: Draft, select: list[Term], keys: list[Item]) -> Term | None:
    """The count in "how many customers have over 3 orders", which is a count of groups."""
    tested = [one.term for either in draft.conditions for one in either if one.term.function]
    if len(select) > 1 or select[0].function != "count" or not tested or select[0] in tested or keys or draft.order:
        return None
    count = select[0]
    if not count.field and (any(one.table == count.table for one in tested) or not draft.database.keys[count.table]):
        return None
    if any(one.term.function == "count" and one.operator[0] == "<" for either in draft.conditions for one in either):
        draft.assume("only_present", name=tested[0].table)
    return count


def _fixes(draft: Draft, group: Term, count: Term) -> bool:
    """Whether a group can hold only one of what is counted."""
    if group.grain or not group.field:
        return False
    if count.field:
        return group.field == count.field
    return group.field.unique and group.field in [draft.database.keys[count.table], *draft.database.labels[count.table]]


def _summed(draft: Draft, select: list[Term], keys: list[Item]) -> list[Term]:
    """Last month's sales and each region's sales are sums, although the question does not say so."""
    if draft.has("single") or (draft.limit and not (draft.order and draft.order[0].term.function)):
        return select
    for term in dict.fromkeys([*select, *(order.term for order in draft.order)]):
        if (
            term.field
            and not term.function
            and draft.database.is_measure(term.field)
            and _means_sum(draft, term, select, keys)
        ):
            total = replace(term, function="sum")
            select = [total if other == term else other for other in dict.fromkeys([*select, term])]
            draft.order = [replace(order, term=total) if order.term == term else order for order in draft.order]
            draft.assume("summed", name=str(term.field))
    return select


def _means_sum(draft: Draft, term: Term, select: list[Term], keys: list[Item]) -> bool:
    database, field = draft.database, term.field
    assert field
    tests = [one for either in draft.conditions for one in either]
    shown = [other.field for other in select if other.field and not other.grain and not other.function]
    named = [one.term.field for one in tests if one.operator == "in" and one.term.field]
    by_row = any(one.table == term.table and database.names_rows(one) for one in [*shown, *named])
    if by_row or any(key.role == "table" and key.mark.table == term.table for key in keys):
        return False  # it is asked for row by row
    mentions = [item for item in draft.items if item.term == term]
    how_many = any(item.amount for item in mentions)
    if not (how_many or database.is_additive(field)):
        return False
    if _compared_values(draft) or (draft.has("each", "by") and any(key.term != term for key in keys)):
        return True
    reworded = any(item.mark.looseness for item in mentions) or any(
        item.mark.kind == "amount" for item in draft.items
    )  # "sales" for a column of amounts
    cumulative = how_many or reworded or database.vocabulary.says(field, "cumulative")
    if not all(map(database.is_measure, shown)):  # the sellers, by sales
        return cumulative and bool(draft.order) and not any(one.mark.table == term.table for one in draft.each("table"))
    in_list = draft.has("respectively", "which") or any(item.mark.kind == "list" for item in draft.items)
    if draft.order or any(one.term == term for one in tests):
        return False
    return how_many or (not in_list and (cumulative or draft.wording.chinese))


def _having_subject(draft: Draft, totals: list[Term]) -> list[Item]:
    """Whose rows are counted in "customers with more than 3 orders"."""
    test = next(item for item in draft.items if item.either and item.either[0].term.function)

    def fits(item: Item) -> bool:
        counted = item.role == "table" and Term(item.mark.table, None, "count") in totals
        return item.role in NOUNS and not item.taken and not counted and not (item.term and item.term.function)

    subject = draft.after(test, "of") if draft.wording.chinese else NOTHING
    subject = subject if fits(subject) else draft.nearest(test, -1, fits)
    averaged = any(term.table == subject.mark.table and term.field for term in totals)
    return [subject] if subject.role == "table" and draft.head(subject) is subject and not averaged else []


def _compared_values(draft: Draft) -> list[Term]:
    """北京和上海分别有多少 is grouped by the column that they are in."""
    if not draft.has("respectively", "each"):
        return []
    several = [either[0] for either in draft.conditions if len(either) == 1]
    return [one.term for one in several if one.operator == "in" and len(one.operands) > 1 and not one.negated]


def _is_list_of_kinds(draft: Draft, query: Query) -> bool:
    """A question such as "which cities" names each once. Names and amounts are listed row by row."""
    if any(order.term not in query.select for order in query.order):
        return False
    database = draft.database
    fields = [term.field for term in query.select if term.field]
    by_row = any(database.is_measure(field) or field in database.labels[field.table] for field in fields)
    return draft.has("distinct") or (not by_row and not any(field.unique for field in fields))
