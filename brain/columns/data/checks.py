"""What a reading must not do: leave a word over, or show something other than what was asked for."""

from brain.columns.data.draft import NOTHING, NOUNS, Draft, Unplaced
from brain.columns.data.joining import fans_out
from brain.columns.data.query import Term

# Roles that say nothing by themselves. An item of any other role must have been taken by some rule.
HARMLESS = {
    *("table", "field", "condition", "ask", "asked", "which", "of", "own", "with", "prep", "is", "verb", "named"),
    *("and", "comma", "stop", "by", "to", "unit", "each", "distinct", "single", "again", "respectively", "whether"),
    *("everything", "than", "both", "altogether"),
}


def check_selection(draft: Draft, select: list[Term]) -> None:
    for item in draft.each("asked") if all(term.function for term in select) and select else ():
        if item.mark.kind == "name" or draft.before(item).role == "named":
            raise Unplaced(item)
    for item in (item for item in draft.each("ask", "asked") if item.mark.kind == "amount"):
        if not any(one.field and draft.database.is_measure(one.field) for one in draft.items):
            raise Unplaced(item)
    _check_people(draft)
    _check_owners(draft, select)
    for item in draft.each("by") if draft.wording.chinese else ():
        if draft.after(item, "distinct", "each").role not in (*NOUNS, "condition", "verb", "unit"):
            raise Unplaced(item)


def _check_people(draft: Draft) -> None:
    """是谁 must have someone to ask about. If there is no noun before it, 谁 has to be that noun."""
    for item in draft.each("asked"):
        if item.mark.sense == "person" and draft.before(item, "altogether", "respectively").role not in NOUNS:
            raise Unplaced(item)


def _check_owners(draft: Draft, select: list[Term]) -> None:
    """周老师的职级 is not the grades of all who met him, though only they have one."""
    if draft.base or draft.has("verb", "table", "each", "by") or not draft.wording.chinese:
        return
    database = draft.database
    for owner in (one.term.table for either in draft.conditions for one in either if one.operator == "in"):
        for term in (term for term in select if not term.function and not database.names_rows(term.field)):
            for tree in database.trees(frozenset({owner, term.table}))[:1]:
                if fans_out(tree, owner, term.table) and fans_out(tree, term.table, owner):
                    raise Unplaced(next((one for one in draft.items if one.term == term), NOTHING))


def check_all_taken(draft: Draft) -> None:
    for item in draft.items:
        if (item.role not in HARMLESS or (item.role == "unit" and item.mark.kind)) and not item.taken:
            raise Unplaced(item)
