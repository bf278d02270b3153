"""Rules for filters: every cell, number, date and pattern must become a condition."""

from dataclasses import replace
from itertools import pairwise

from brain.columns.data.comparisons import compare_with_literal
from brain.columns.data.draft import NOUNS, UNNAMED, Draft, Item, Unplaced
from brain.columns.data.names import word_of
from brain.columns.data.patterns import read_pattern
from brain.columns.data.placing import GLUE, free_column, is_flag, place, term_of
from brain.columns.data.query import Condition, Term
from brain.columns.data.relatives import compare_columns, compare_with_row, compare_with_today
from brain.columns.data.verbs import is_dating
from brain.language.lexicon import words


def read_conditions(draft: Draft) -> None:
    for sign in draft.each("compare"):  # "a higher price than" as "a price higher than"
        if (noun := draft.after(sign)).role in NOUNS and draft.after(noun).role == "than":
            draft.items.remove(noun)
            draft.items.insert(draft.items.index(sign), noun)
    for item in draft.each("pattern", "pattern_after"):
        if not item.taken:
            read_pattern(draft, item)
    for item in draft.each("value"):
        compare_with_row(draft, item)
    for item in draft.each("number", "period", "average", "value", "text"):
        if not item.taken:
            {"value": _cell, "text": _unlisted_cell}.get(item.role, compare_with_literal)(draft, item)
    for item in draft.each("compare", "than"):
        compare_columns(draft, item)
    for item in draft.each("lapsed"):
        compare_with_today(draft, item)
    for item in draft.each("empty"):
        column = free_column(draft.before(item, "is", "not")) or free_column(draft.after(item))
        place(draft, item, Condition(term_of(column, item), "empty", negated=item.mark.kind == "not"), column)
    for item in draft.each("others"):  # they are whatever a negation leaves
        if not (left_out := [one.either[0] for one in draft.each("condition") if one.either[0].negated]):
            raise Unplaced(item)
        noun = draft.after(item, "of")
        draft.remove(
            item,
            *[noun]
            * (
                noun.field == left_out[0].term.field
                and draft.after(noun).role != "asked"
                and not draft.has("each", "respectively")
            ),
        )
    _flags(draft)
    _absences(draft)
    _connect(draft)


def _cell(draft: Draft, item: Item) -> None:
    field = item.mark.field
    assert field
    same = {field, *(j.child for j in draft.database.joins if j.parent == field)}
    same |= {join.parent for join in draft.database.joins if join.child == field}
    previous, following = draft.before(item, *GLUE, "with", "verb"), draft.after(item, "prep", "own")
    named = [
        one
        for one in (previous, following)
        if free_column(one) and one.field in same and one.term == Term.of(one.field or field)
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
        if not draft.written(item).isascii() and draft.wording.is_also(item.mark, *GLUE, "with", "filler", "not"):
            raise Unplaced(item)  # 是 is a cell only beside its column
        verbs = [word_of(draft.written(one)) for one in (draft.before(item), draft.after(item)) if one.role == "verb"]
        echoed = any(draft.database.vocabulary.echoes(verb, field) for verb in verbs)  # 发往杭州, 从杭州出发
        draft.cost += UNNAMED - 0.15 * bool(beside) - 0.1 * is_label - 0.2 * echoed
        stated = free_column(previous) and draft.before(item, "not").role in ("is", "named") and draft.wording.chinese
        draft.cost += UNNAMED * bool(stated or (draft.before(item).role == "named" and not is_label))
    if (
        (sign := draft.before(item)).role == "not"
        and draft.before(sign).role == "field"
        and draft.wording.ends_as(sign.mark, "pattern")
    ):
        raise Unplaced(item)  # 名称不含 is a search
    if is_label:
        for table in beside:
            table.taken |= table in (draft.before(item, "named"), draft.after(item))  # "customer Acme" asks for nothing
    operator = "contains" if item.mark.kind == "piece" else "in"
    if item.mark.looseness:
        cell = f"…{item.mark.values[0]}…" if operator == "contains" else item.mark.values[0]
        draft.assume("read_as", words=draft.written(item), name=f"{field} = {cell}")
    place(draft, item, Condition(Term.of(field), operator, item.mark.values), *named[:1])


def _unlisted_cell(draft: Draft, item: Item) -> None:
    """A value that is not among the known cells. Only a live table may hold it all the same."""
    holder = draft.after(item, "prep", "table", "own")
    if draft.after(item).role == "prep" and free_column(holder) and holder.field and holder.field.kind == "text":
        place(
            draft, item, Condition(Term.of(holder.field), "contains", item.mark.values), holder
        )  # "with X in the title"
        return
    column = free_column(draft.before(item, "is", "not", "named"))
    if not (column and column.field and column.field.kind == "text") or draft.database.source.knows_every_cell(
        column.mark.table
    ):
        raise Unplaced(item)
    if draft.before(item, "not") is column and (item.mark.first, item.mark.last) not in draft.wording.quoted:
        raise Unplaced(item)
    place(draft, item, Condition(Term.of(column.field), "in", item.mark.values), column)


def _flags(draft: Draft) -> None:
    """A column of yes and no is a condition where it describes rows, as in "orders that were paid"."""
    for item in draft.each("field"):
        if not item.field or (yes := draft.database.truth(item.field)) is None or (item.term and item.term.function):
            continue
        previous = draft.before(item, "verb", "is", "prep", "unit")
        describes = draft.after(item).role == "table" or is_flag(draft, item)
        describes |= previous.role in ("with", "not", "field") or (
            previous.role == "table" and previous is not draft.before(item)
        )
        if describes and not draft.has("whether") and previous.role not in ("each", "by"):
            place(draft, item, Condition(Term.of(item.field), "in", (yes,)))


def _absences(draft: Draft) -> None:
    """The phrase "with no orders" asks for rows that nothing refers to; "with no phone" for an empty cell."""
    for item in draft.each("not"):
        noun = draft.after(item, "verb", "with", "prep", "is", "by", "unit", "condition")
        not_one = noun.role in ("edge", "comma") and _follows_one(draft, draft.before(item))
        if draft.wording.chinese and (noun.role == "of" or not_one) and draft.before(item).role == "table":
            noun = draft.before(item)  # 一单都没有的
        if event := _undone(draft, item, noun):
            draft.absent.add(event)
            draft.remove(item)
        elif noun.role == "table":
            draft.absent.add(noun.mark.table)
            noun.taken = True
            draft.remove(item)
        elif (
            free_column(noun)
            and noun.term
            and not noun.term.function
            and item.mark.kind == "lacking"
            and draft.after(noun).role not in ("condition", "table")
            and not _is_a_state(draft, noun)
        ):
            draft.remove(item)
            dated, term = is_dating(draft, noun), noun.term
            if dated and len(draft.mentioned) > 1 and draft.database.is_ledger(term.table):
                draft.absent.add(term.table)  # 没报修的资产
                draft.remove(noun)
                continue
            place(draft, noun, Condition(term, "empty"))
            noun.either += (Condition(term, ">", (draft.wording.now.date(),)),) * dated  # 还没开课


def _follows_one(draft: Draft, noun: Item) -> bool:
    """As in 一张订单都没下过."""
    return any(one.values == (1,) and 0 <= noun.mark.first - one.last <= 1 for one in draft.marks)


def _undone(draft: Draft, negation: Item, noun: Item) -> str:
    """The table in which 没修过的资产 have no rows: the one that the verb names, or the only one that it could."""
    verb, subject = draft.after(negation, "prep", "with"), draft.after(noun, "condition")
    if verb.role != "verb" or noun.role not in ("of", "edge", "comma") or not draft.wording.chinese:
        return ""
    subject = subject if subject.mark.table else draft.nearest(negation, -1, lambda one: one.role == "table")
    children = draft.database.children(subject.mark.table)
    if verb.event:
        return verb.event
    return children[0] if len(children) == 1 and verb.mark.kind == "dealing" else ""


def _is_a_state(draft: Draft, noun: Item) -> bool:
    """没审批 is a value of 审批状态, and does not say that it is empty."""
    field, says = noun.field, draft.database.vocabulary.says
    return bool(
        field
        and (says(field, "states") or field.name.startswith(tuple(words("data", "names")["asking"])))
        and word_of(draft.written(noun))[-2:] != word_of(field.name)[-2:]
    )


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
