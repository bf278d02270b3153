"""What all rules for filters share: finding a free column, and putting a condition in place."""

import math
from dataclasses import replace

from brain.columns.data.draft import NOTHING, Draft, Item, Unplaced
from brain.columns.data.query import Condition, Term

GLUE = ("is", "not", "of", "prep", "than", "named", "by", "to")


def free_column(item: Item) -> Item | None:
    return item if item.role == "field" and not item.taken else None


def term_of(column: Item | None, wanted_by: Item) -> Term:
    if not (column and column.term):
        raise Unplaced(wanted_by)
    return column.term


def position(item: Item) -> float:
    return math.inf if item is NOTHING else item.mark.first


def place(draft: Draft, item: Item, condition: Condition, column: Item | None = None, *used: Item) -> None:
    """Put a condition where its literal stood, with any negation that leads up to it."""
    earliest = min([item, *used, *filter(None, [column])], key=position)
    leading = ("is", "prep", "verb", "with", "named", "by", "of", "to", "between", "unit")
    negation = draft.before(item, *leading, "compare", "than", "pattern")
    if negation.role != "not":
        negation = draft.before(earliest, *leading)
    if (
        negation.role == "not"
        and draft.wording.chinese
        and any(one.role == "of" for one in draft.between(negation, item))
    ):
        negation = NOTHING  # in 没归还的U盘 it is the verb that is denied
    closing = draft.after(item, "of", "table", "value", "and", "or")  # 除了北京以外
    if signs := [one for one, role in ((negation, "not"), (closing, "except")) if one.role == role]:
        condition = replace(condition, negated=not condition.negated)
        draft.remove(*signs)
    item.role, item.either, item.term = "condition", (condition,), None
    item.denies = negation.role == "not" and negation.mark.first < earliest.mark.first
    draft.remove(*used, *filter(None, [column]))


def is_flag(draft: Draft, item: Item) -> bool:
    """Whether a column of yes and no stands as an adjective: 已转正的."""
    flag = item.field is not None and draft.database.truth(item.field) is not None
    return flag and draft.wording.chinese and draft.after(item).role == "of"
