"""Rules for nouns and what is computed from them: whose column it is, counts, sums and averages."""

from dataclasses import replace
from itertools import combinations

from brain.columns.data.draft import NOTHING, Draft, Item, Unplaced
from brain.columns.data.names import word_of
from brain.columns.data.query import Term

STRANGER = 0.7  # for a column that is said to belong to a table that does not have it
UNMENTIONED = 0.1  # for one whose table is not among those that the question mentions
CHAINED = ("aggregate", "extreme")


def read_nouns(draft: Draft) -> None:
    for item in draft.each("regardless"):  # 不管状态 says what is not a filter
        if (column := draft.after(item)).role != "field" or draft.after(column).role not in ("edge", "comma", "asked"):
            raise Unplaced(item)
        draft.remove(item, column)
    asked = draft.after(next(draft.each("which"), NOTHING), "unit")
    _weigh_owners(draft, asked)
    _read_tables(draft, asked)
    _read_grains(draft)
    _read_routes(draft)


def _weigh_owners(draft: Draft, asked: Item) -> None:
    for item in draft.each("field"):
        owner = _owner(draft, item)
        if owner.role == "table" and owner.mark.table != item.mark.table:
            draft.cost += STRANGER
        elif owner.role != "table" and asked.role == "table" and asked.mark.table != item.mark.table:
            draft.cost += 2 * UNMENTIONED  # "Which shop ...? Give its name."
        elif draft.has("table") and not any(one.mark.table == item.mark.table for one in draft.each("table")):
            draft.cost += UNMENTIONED
        if draft.before(item, "of").role == "table" and draft.wording.is_also(item.mark, "counted"):
            draft.cost += STRANGER  # 订单数量 is the number of orders, even if they have a column 数量


def _read_tables(draft: Draft, asked: Item) -> None:
    for item in draft.each("table"):
        if (following := draft.after(item)).role == "table" and following.mark.first == item.mark.last:
            if item is asked and draft.wording.chinese and draft.after(following).mark.sense == "many":
                continue  # 哪辆车加油最多 is about the van
            draft.cost += 0.3 * (item.mark.table != following.mark.table)
            draft.remove(item)  # only says what kind: "shop customers"
    for one, other in combinations(draft.each("table"), 2):
        if (
            one.mark.table == other.mark.table
            and word_of(draft.written(one))[-1:] != word_of(draft.written(other))[-1:]
        ):
            draft.cost += one.mark.looseness and other.mark.looseness  # two different words seldom mean one table


def _read_grains(draft: Draft) -> None:
    for item in draft.each("grain"):
        if any(one.field and draft.database.vocabulary.says(one.field, "periodic") for one in draft.items):
            raise Unplaced(item)  # a monthly wage is not added up by the month of some date
        field, _ = draft.implied(item, "time", lambda one: one.kind == "date" or draft.database.is_month(one))
        if field.kind != "date" and item.mark.kind == "day":
            raise Unplaced(item)
        grain = None if (field.kind, item.mark.kind) == ("text", "month") else item.mark.kind
        item.role, item.term = "field", Term(field.table, field, grain=grain)
        if item.mark.sense == "each":
            draft.items.insert(draft.items.index(item), Item(item.mark, "each"))


def _owner(draft: Draft, item: Item) -> Item:
    """The table in "the shop's name and town" or "the name and town of the shop"."""
    inside = ("field", "and", "comma", "aggregate", "extreme", "distinct")
    if (previous := draft.before(item, "own", "aggregate")).role == "table":
        return previous
    if draft.wording.chinese:
        previous = draft.before(item, *inside)
        return draft.before(previous) if previous.role == "of" else previous
    if (following := draft.after(item, *inside)).role in ("of", "prep"):
        owner = draft.after(following, "each", "distinct", "extreme", "value", "number")
        return NOTHING if following.role == "prep" and draft.before(owner).role == "each" else owner
    return draft.before(item, "with") if draft.before(item).role == "with" else NOTHING


def _read_routes(draft: Draft) -> None:
    """Where two columns refer to the same table, naming one says how to join."""
    for item in draft.each("field"):
        for join in draft.database.joins:
            pair = (join.child.table, join.parent.table)
            twins = sum((other.child.table, other.parent.table) == pair for other in draft.database.joins)
            if join.child == item.field and twins > 1 and join.parent.table in draft.mentioned:
                draft.routes.add(join.child)
                item.role, item.term, item.mark = "table", None, replace(item.mark, table=join.parent.table)
                break


def read_aggregates(draft: Draft) -> None:
    for item in draft.each(*CHAINED):
        if item.taken:
            continue
        chain = [item]
        while (following := draft.after(chain[-1], "and", "comma")).role in CHAINED:
            if following is draft.after(chain[-1]):
                break
            chain.append(following)
        if len(chain) > 1 or item.role == "aggregate":
            _aggregate(draft, chain)
    if draft.has("altogether"):
        amounts = [other for other in draft.each("field") if _is_amount(draft, other)]
        said = draft.has("distinct") or any(one.term and one.term.function for one in draft.items)
        for other in [] if said else amounts[-1:]:
            draft.cost += STRANGER * bool(other.field and draft.database.vocabulary.says(other.field, "not_additive"))
            other.term = other.term and replace(other.term, function="sum")


def _is_amount(draft: Draft, item: Item) -> bool:
    plain = item.role == "field" and item.term and not item.term.function and not draft.is_tested(item)
    numbered = draft.before(item, "unit").role == "number"
    return bool(plain and item.field and draft.database.is_measure(item.field) and not numbered)


def _aggregate(draft: Draft, chain: list[Item]) -> None:
    first, last = chain[0], chain[-1]
    if first.mark.kind == "avg" and (each := draft.after(first)).role == "each" and draft.wording.chinese:
        _average_over(draft, each)
    ordered = all(item.role == "extreme" for item in chain)

    def fits(item: Item) -> bool:
        return bool(item.term and (item.term.is_numeric or (ordered and item.field and item.field.kind == "date")))

    noun = draft.after(last, "of", "table", "own", "value", "period", "unit", "verb", "with")
    if noun.role == "field" and draft.after(noun).role == "field" and fits(draft.after(noun)):
        noun = draft.after(noun)
    if draft.before(first, "of").role == "compare" or draft.before(first).role == "than":
        first.role, first.term = "average", noun.term if fits(noun) else None  # something to compare with
        draft.remove(*[noun] * fits(noun))
        return
    if not fits(noun) or (draft.is_tested(noun) and any(item.role == "with" for item in draft.between(last, noun))):
        noun = draft.before(first, "of", "is", "with")
    if not fits(noun):
        noun = draft.nearest(last, 1, lambda item: _is_amount(draft, item))
    if noun is NOTHING:
        noun = draft.nearest(first, -1, lambda item: _is_amount(draft, item))
    if noun.term and noun.term.function == "count" and [item.mark.kind for item in chain] == ["sum"]:
        draft.remove(first)  # "the total number of"
        return
    if (
        not fits(noun)
        and len(chain) == 1
        and any(one.term and one.term.function == first.mark.kind for one in draft.items)
    ):
        draft.remove(first)  # "by total points, with name and total"
        return
    if noun.term and noun.term.function:
        raise Unplaced(first)
    term = noun.term or _unnamed_amount(draft, last)
    for item in chain:
        item.role, item.term = "field", replace(term, function=item.mark.kind)
    _settle(draft, chain, noun)


def _average_over(draft: Draft, each: Item) -> None:
    """平均每张单 is over the rows, and 平均每个客户 would be an average of sums."""
    rows = draft.after(each, "unit")
    amounts = {one.mark.table for one in draft.each("field") if _is_amount(draft, one)}
    if amounts - {rows.mark.table} if rows.role == "table" else rows.field and not _is_amount(draft, rows):
        raise Unplaced(each)
    draft.remove(each)


def _settle(draft: Draft, chain: list[Item], noun: Item) -> None:
    """Leave one item for each aggregate, now that the chain has its noun's column."""
    first, joiner = chain[0], draft.after(noun)
    more = draft.after(joiner, "and") if len(chain) == 1 and joiner.role in ("and", "comma") else NOTHING
    if more.term and _is_amount(draft, more) and draft.items.index(noun) >= draft.items.index(first):
        more.term = replace(more.term, function=first.mark.kind)  # "the average price and weight"
        draft.remove(noun)
        return
    if draft.before(noun).role == "extreme" and draft.before(noun) not in chain and noun.mark.first < first.mark.first:
        return  # "the highest price and the average" needs the column twice
    if len(chain) == 1 and noun is not NOTHING:
        noun.term = first.term
        draft.remove(first)
    else:
        draft.remove(noun)


def _unnamed_amount(draft: Draft, item: Item) -> Term:
    """What "total expenses" adds up, or 平均呢 averages."""
    for term in draft.base.select if draft.base else ():
        if term.field and draft.database.is_measure(term.field):
            return Term.of(term.field)
    if any(one.term and one.term.function == "count" for one in draft.items) and item.mark.kind == "avg":
        raise Unplaced(item)  # an average of counts
    table = draft.after(item, "of", "value")
    if table.role != "table":
        table = draft.before(item, "of")
    if table.role != "table" and not draft.has("value", "period", "each", "by"):
        raise Unplaced(item)
    own = table.mark.table if table.role == "table" else ""
    field, _ = draft.implied(item, "size", lambda one: draft.database.is_additive(one) and own in ("", one.table))
    return Term.of(field)
