"""Rules for words that make one column together: a compound name, or arithmetic between two columns."""

from dataclasses import replace
from itertools import pairwise, takewhile

from brain.columns.data.draft import NOUNS, Draft, Item, Unplaced
from brain.columns.data.names import listed, word_of
from brain.columns.data.placing import free_column
from brain.columns.data.query import Derived, Term


def read_compounds(draft: Draft) -> None:
    """付款日期 is one name. If no column has it, it is not 是否付款 and then some other date."""
    for item in draft.each("aggregate"):  # 加班总时长
        if (first := draft.before(item)).field and first.field == draft.after(item).field and first.mark.looseness:
            draft.remove(first)
    for item in draft.each("number"):  # 江苏、浙江两省 only sums up the list
        listing = list(takewhile(lambda one: one.role in ("value", "and"), draft.walk(item, -1)))
        fields = [one.mark.field for one in listing if one.role == "value"]
        if item.mark.values == (len(fields),) and len(fields) > 1 and len(set(fields)) == 1 and draft.wording.chinese:
            draft.remove(item)
    for each in draft.each("each"):  # 三个校区各有 as 各校区有
        noun = draft.before(each)
        if (
            noun.role in NOUNS
            and (number := draft.before(noun, "unit")).role == "number"
            and draft.before(number).role == "edge"
        ):
            draft.remove(number, *draft.between(number, noun))
            draft.items.remove(each)
            draft.items.insert(draft.items.index(noun), each)
    for first, head in pairwise(list(draft.items)):
        if first.mark.last != head.mark.first or not draft.wording.chinese:
            continue
        if first.role == head.role == "field" and first.field == head.field:
            if draft.wording.is_also(head.mark, "aggregate"):
                raise Unplaced(head)  # 消费总额 is a sum
            draft.remove(min(first, head, key=lambda item: item.mark.kind == "pointer"))
        elif (_is_borrowed(draft, head) or _is_foreign(draft, first, head)) and _describes(draft, first, head):
            raise Unplaced(Item(replace(first.mark, last=head.mark.last), first.role))


def _is_borrowed(draft: Draft, head: Item) -> bool:
    """Whether a word is only the end of a longer name, as 日期 is of 采购日期, or the 人 that ends many."""
    said = word_of(draft.written(head))
    if head.mark.sense == "person" and len(said) == 1:
        return said in listed("affixes")
    return bool(head.field and head.mark.looseness and head.mark.kind != "pointer" and word_of(head.field.name) != said)


def _is_foreign(draft: Draft, first: Item, head: Item) -> bool:
    """Whether a column called just 日期 or 名称 follows one of another table."""
    fields = first.role == head.role == "field" and first.mark.table != head.mark.table
    return fields and word_of(draft.written(head)) in listed("generic")


def _describes(draft: Draft, first: Item, head: Item) -> bool:
    """Whether the word before a borrowed one makes it something that its column is not."""
    vocabulary, field = draft.database.vocabulary, head.field
    word = word_of(draft.written(first))
    if (earlier := draft.before(first)).role == first.role == "verb" and len(word) == 1:  # 签 and 收
        first, word = earlier, word_of(draft.written(earlier)) + word
    if len(word) < 2 or draft.before(first).role != "of" or draft.after(head).role in ("extreme", "compare"):
        return False
    if field and (vocabulary.echoes(word, field) or (vocabulary.echoes(word, field.table))):
        return False
    if first.role == "field":
        return not (first.field and draft.database.table_keyed_by(first.field))
    dated = field is not None and field.kind == "date"
    if first.role == "value":
        return (dated or head.mark.sense == "person") and bool(first.mark.field and not first.mark.field.unique)
    return first.role == "verb" and (
        not field or dated or bool(vocabulary.telling_parts(field)) or first.event != field.table
    )


def read_arithmetic(draft: Draft) -> None:
    """数量乘以单价, "budget minus spent"."""
    for sign in draft.each("operator"):
        left, right = draft.before(sign), draft.after(sign)
        fields = [
            one.field
            for one in (left, right)
            if free_column(one) and one.field and draft.database.is_measure(one.field)
        ]
        if len(fields) < 2 or isinstance(fields[0], Derived) or not draft.database.reaches(*fields):
            raise Unplaced(sign)
        left.term = Term.of(Derived.of(fields[0], sign.mark.kind, fields[1]))
        left.mark = replace(left.mark, last=right.mark.last, looseness=0.0)
        draft.remove(sign, right)
