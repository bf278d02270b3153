"""Choosing how the tables of a query are joined."""

from dataclasses import replace

from brain.columns.data.draft import Draft, Unplaced
from brain.columns.data.query import Join, Query

IDLE = 0.2  # for a table that is mentioned and gives nothing


def joined(draft: Draft, query: Query) -> Query:
    """The query with the joins that its terms, its conditions and the tables that it mentions need."""
    shown = {table for term in query.shown_terms for table in term.tables}
    used = shown | {table for either in query.conditions for one in either for table in one.tables}
    idle = {item.mark.table for item in draft.items if item.role == "table"} - used
    draft.cost += IDLE * len(idle)
    idle |= {item.event for item in draft.items if item.event and item.mark.last - item.mark.first > 1} - used
    trees = draft.database.trees(frozenset(used | idle | draft.absent))
    tree = draft.choose([(tree, _oddness(draft, tree)) for tree in trees])
    while spare := [
        j for j in tree if j.parent.table not in used | draft.absent and _degree(tree, j.parent.table) == 1
    ]:
        tree = tuple(
            join for join in tree if join != spare[0]
        )  # every row has its parent, so this would filter nothing
    query = replace(query, joins=tree, absent=frozenset(draft.absent))
    for item in (item for item in draft.items if len(item.either) == 1):
        condition = item.either[0]
        if item.denies and _is_never(draft, query, condition.term.table):
            raise Unplaced(item)
        if (table := condition.term.table) in shown or not fans_out(tree, query.select[0].table, table):
            continue
        if item.denies:  # "did not buy paper" is not "bought something other than paper"
            condition, query = replace(condition, negated=False), replace(query, absent=query.absent | {table})
        elif item.joint and (draft.has("both") or draft.choose([(True, 0.0), (False, 0.0)])):
            condition = replace(condition, operator="all")
        query = replace(
            query, conditions=tuple((condition,) if one == item.either else one for one in query.conditions)
        )
    if query.absent & shown:
        raise Unplaced
    return query


def _is_never(draft: Draft, query: Query, table: str) -> bool:
    """Those who 没交过水费 cannot be found among the payments: some have none, and others have both kinds."""
    first = query.select[0]
    about_others = first.field and not draft.database.names_rows(first.field)
    among = first.table == table or (
        draft.database.is_ledger(first.table) and not fans_out(query.joins, first.table, table)
    )
    return bool(about_others and among) and any(mark.kind == "aspect" for mark in draft.marks)


def _degree(tree: tuple[Join, ...], table: str) -> int:
    return sum(table in (join.child.table, join.parent.table) for join in tree)


def _oddness(draft: Draft, tree: tuple[Join, ...]) -> float:
    """Two tables that merely refer to the same third are seldom meant to be joined through it."""
    parents = [join.parent.table for join in tree]
    shared = sum(parents.count(table) > 1 and table not in draft.mentioned for table in set(parents))
    return 0.5 * shared + len(draft.routes - {join.child for join in tree})


def fans_out(tree: tuple[Join, ...], start: str, goal: str) -> bool | None:
    """Whether a row of one table may meet several of another; None if the tree does not lead there."""
    if start == goal:
        return False
    for join in (join for join in tree if start in (join.child.table, join.parent.table)):
        if (rest := fans_out(tuple(other for other in tree if other != join), join.other(start), goal)) is not None:
            return rest or start == join.parent.table
    return None
