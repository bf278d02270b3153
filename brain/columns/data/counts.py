"""Rules for "how many": what is counted, and when it is an amount that is asked for."""

from dataclasses import replace

from brain.columns.data.draft import NOTHING, NOUNS, Draft, Item, Unplaced
from brain.columns.data.names import listed, word_of
from brain.columns.data.placing import is_flag
from brain.columns.data.query import Term
from brain.columns.data.totals import STRANGER, UNMENTIONED
from brain.columns.data.units import is_occasion, measured_in
from brain.knowledge.tables.schema import Field


def read_counts(draft: Draft) -> None:
    for item in draft.each("count", "counted"):
        if item.role == "count" and (measure := _unspoken_amount(draft, item)):
            item.role, item.term, item.amount = "field", Term.of(measure), True
            draft.assume("read_as", words=draft.written(item), name=str(measure))
            continue
        noun = _counted_noun(draft, item)
        if noun.role == "table" and item.role == "count" and noun.mark.first < item.mark.first:
            draft.cost += (
                3 * UNMENTIONED * (draft.after(item).role != "unit")
            )  # 费用有多少 asks for an amount if it can
        if noun is NOTHING and item.role == "count" and (amount := _amount_before(draft, item)) is not NOTHING:
            noun = amount  # 库存还有多少
        elif item.role == "counted" and draft.before(item).mark.role == "count":
            raise Unplaced(item)
        if item.role == "counted" and draft.after(item).role in ("aggregate", "altogether"):
            draft.cost += 1.5 * STRANGER  # 数量合计 adds up a column, if there is one
        if (
            noun is NOTHING
            and draft.wording.chinese
            and (draft.before(item).role, draft.after(item).role) == ("is", "edge")
        ):
            raise Unplaced(item)  # 是多少 does not count
        field = noun.field
        if (
            field
            and field.kind == "text"
            and draft.before(item) is noun
            and item.role == "count"
            and draft.after(item).role == "edge"
        ):
            raise Unplaced(item)  # 电话多少 asks what it is
        distinct = draft.before(noun, "of", "table")
        different = item.mark.kind == "kinds" or distinct.role == "distinct"
        if field and draft.database.is_measure(field) and not different and _counts_occasions(draft, item, noun):
            item.role, item.term = "field", Term(field.table, None, "count")
            draft.remove(noun)
            continue
        if field and draft.database.is_measure(field) and not different:
            noun.amount = True
            draft.remove(item)
            continue
        item.role = "field"
        item.term = _count_of(draft, item, noun, different=different)
        if noun is not NOTHING:
            draft.remove(noun, *[distinct] * (distinct.role == "distinct"))
            # "how many different names and titles"
            if different and (joiner := draft.after(item)).role == "and" and (more := draft.after(joiner)).term:
                more.term = replace(more.term, function="count")


def _counts_occasions(draft: Draft, item: Item, noun: Item) -> bool:
    """几单维修 counts rows, though 维修费 is the nearest name."""
    unit = draft.after(item)
    if unit in (noun, NOTHING) or not noun.mark.looseness or noun.mark.first < item.mark.first:
        return False
    return word_of(draft.written(unit)) in listed("single_rows") and noun.field not in measured_in(draft, unit)


def _unspoken_amount(draft: Draft, item: Item) -> Field | None:
    """The column that is asked for only by its unit (请了几天), its goods (进了多少电机) or its kind."""
    database, unit = draft.database, draft.after(item)
    uncounted = unit.mark.kind or unit is NOTHING
    if draft.before(item).mark.kind == "remaining" and not _amount_before(draft, item).field and uncounted:
        raise Unplaced(draft.before(item))  # what is left is not what was used
    if unit.role == "unit" and (unit.mark.kind or unit.mark.sense == "person"):
        named = _amount_before(draft, item)
        fields = [] if named.field else measured_in(draft, unit)
        if unit.mark.kind and (named.field or fields):
            draft.remove(unit)
        return draft.choose([(field, 0.0) for field in fields]) if fields else None
    if not draft.wording.chinese or item.mark.kind or unit.mark.kind == "pointer" or _amount_before(draft, item).field:
        return None
    if is_occasion(draft, unit):
        return None
    verb = draft.before(item, "altogether")
    closes = draft.after(item, "unit").role in ("edge", "comma")
    if unit.role == "unit" and closes and verb.event and verb.mark.kind == "dealing":  # 卖出几杯
        draft.mentioned.add(verb.event)
        return next(iter(database.measures(verb.event, "quantity")), None)
    doing = verb.event or (verb.mark.table if verb.role == "table" and verb.mark.looseness else "")
    if doing and unit.role == "edge" and draft.has("altogether") and (goods_of := database.measures(doing, "quantity")):
        return goods_of[0]  # A4纸一共领了多少
    goods = draft.after(item, "unit").mark
    if goods.role == "value" and draft.after(item, "unit", "value", "of").role in ("edge", "comma"):
        lines = [one for child in database.children(goods.table) for one in database.measures(child, "quantity")[:1]]
        if len(lines) == 1 and draft.before(item, "altogether").role == "verb":
            draft.mentioned.add(lines[0].table)
            return lines[0]
    spoken, ending = draft.before(item, "altogether", "is", "respectively", "verb"), unit
    if unit.role == "value" and word_of(draft.written(unit))[-1:] in listed("charges"):  # 交了多少水费
        spoken, ending = unit, draft.after(unit)
    if (
        ending.role in ("edge", "comma")
        and spoken.role == "value"
        and spoken.mark.field
        and not spoken.mark.field.unique
    ):
        money = database.measures(spoken.mark.table, "money")
        return money[0] if money and database.is_additive(money[0]) else None
    return None


def _count_of(draft: Draft, item: Item, noun: Item, *, different: bool) -> Term:
    database, field = draft.database, noun.field
    if (
        noun.role == "table"
        and draft.after(item).role == "unit"
        and word_of(draft.written(draft.after(item))) in listed("times_over")
    ):
        events = [one for one in database.children(noun.mark.table) if one in draft.mentioned]  # 订了几次会议室
        return Term(events[0] if len(events) == 1 else noun.mark.table, None, "count")
    if not (noun.term and field):
        return Term(noun.mark.table, None, "count")
    if draft.wording.chinese and noun.mark.looseness and not (different or noun.term.grain or noun.mark.kind):
        unsaid = {part for part in database.vocabulary.parts[field] if part[-1] == word_of(field.name)[-1]}
        modifier = word_of(field.name)[: len(said := word_of(draft.written(noun)))] == said
        if modifier and not database.is_id(field) and unsaid.isdisjoint(listed("labels")):
            return Term(field.table, None, "count")  # 会议 are the rows, though 会议主题 is the only name with the word
    return replace(noun.term, function="count")


def _counted_noun(draft: Draft, item: Item) -> Item:
    if item.role == "count":
        skipped = ("distinct", "of", "unit", "value", "period") + (("is",) if draft.wording.chinese else ())
        noun = draft.after(item, *skipped)
        if noun.role == "number" and draft.after(noun).role == "unit":  # 多少条5星评价
            noun = draft.after(noun, "unit", "of", "bound")
        if noun.role == "field" and noun.term and not noun.term.function:
            labels = draft.before(noun).role == "value" and draft.before(noun).mark.field == noun.field
            if labels or (draft.wording.chinese and draft.is_tested(noun)):  # 多少金额过万的订单
                return draft.nearest(noun, 1, lambda other: other.role == "table", until=("comma",))
        if noun.role in NOUNS:
            return draft.head(noun)
        if not draft.wording.chinese:
            return NOTHING
    noun = draft.before(item, "of", "aggregate", "altogether", "with", "is", "respectively", "distinct")
    if (
        noun.role not in NOUNS
        or (noun.term and noun.term.function)
        or draft.before(noun, "unit").role in ("each", "which", "respectively", "by")
    ):
        return NOTHING
    if is_flag(draft, noun):
        return NOTHING
    if noun.field and noun.field.kind == "date" and not (noun.term and noun.term.grain):
        return NOTHING  # 去年入职几人
    if noun.role == "field" and draft.before(noun).role == "value":
        return NOTHING  # 研发部门有多少
    return NOTHING if item.role == "count" and noun.field and draft.database.is_measure(noun.field) else noun


def _amount_before(draft: Draft, item: Item) -> Item:
    noun = draft.before(item, "of", "aggregate", "altogether", "with", "is", "verb", "respectively", "extreme")
    return noun if noun.field and draft.database.is_measure(noun.field) else NOTHING


def settle_counts(draft: Draft) -> None:
    """Say what is counted where the question does not, as in "and how many"."""
    unsettled = Term("", None, "count")
    terms = [item.term for item in draft.items] + [order.term for order in draft.order]
    if unsettled not in terms + [one.term for either in draft.conditions for one in either]:
        return
    counted = [
        term
        for term in [*terms, *(draft.base.select if draft.base else ())]
        if term and term.function == "count" and term.table
    ]
    trees = draft.database.trees(frozenset(draft.mentioned))
    tables = [
        item.mark.table
        for item in draft.each("table")
        if item is not draft.subject and draft.before(item, "unit").role not in ("each", "which", "by")
    ]
    tables = tables[::-1] if draft.wording.chinese else tables
    tables += sorted(draft.mentioned - {join.parent.table for join in trees[0]}) if trees else []
    if unsettled not in terms:  # in 迟到3次的员工 it is not the staff that are counted
        tables.sort(key=lambda table: not draft.database.is_ledger(table))
    counted += filter(None, [_people(draft)])
    tables = [item.event for item in draft.items if item.event and item.event in draft.mentioned] + tables
    if not (counted or tables):
        raise Unplaced
    count = counted[0] if counted else Term(tables[0], None, "count")

    def settled(term: Term) -> Term:
        return count if term == unsettled else term

    for item in draft.items:
        item.term = item.term and settled(item.term)
    draft.order = [replace(order, term=settled(order.term)) for order in draft.order]
    draft.conditions = [tuple(replace(one, term=settled(one.term)) for one in either) for either in draft.conditions]


def _people(draft: Draft) -> Term | None:
    """What 人数 counts, where the question does not mention the table that has the people."""
    database = draft.database
    if not any(item.mark.sense == "person" and item.mark.role in ("unit", "counted") for item in draft.items):
        return None
    near = [
        one
        for one in database.tables
        if database.holds_people(one) and database.trees(frozenset({*draft.mentioned, one}))
    ]
    near = [one for one in near if one in draft.mentioned] or near
    return Term(near[0], None, "count") if len(near) == 1 else None
