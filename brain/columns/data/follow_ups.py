"""A question that builds on the last one: 那上海呢, "how many of those"."""

from dataclasses import replace

from brain.columns.data.draft import Draft, Item, Unplaced
from brain.columns.data.query import Order, Query, Term
from brain.columns.data.selecting import identity_of


def follow_up(draft: Draft, base: Query, select: list[Term], keys: list[Item]) -> list[Term]:
    """Bring the last query into the draft, and say what to select. A new condition on a column replaces the old."""
    if base.tally:  # it is asked again, and counted again
        base = replace(base, select=(base.tally,), groups=())
    lists = any(item.mark.kind == "list" or item.role == "which" for item in draft.items)
    if not (select or draft.conditions or draft.order or draft.limit or (lists and base.select[0].function)):
        raise Unplaced
    if not draft.has("again") and any(item.role == "which" and draft.after(item).role == "is" for item in draft.items):
        raise Unplaced  # "what is a customer" has changed the subject
    narrows = any(item.mark.kind == "among" for item in draft.items)
    renewed = {one.term for either in draft.conditions for one in either if not (narrows or one.negated)}
    kept = [either for either in base.conditions if either[0].term not in renewed]
    if kept:
        draft.assume("kept", names=list(dict.fromkeys(str(one.term.field or one.term.table) for one, *_ in kept)))
    draft.conditions = kept + draft.conditions
    draft.absent |= base.absent
    ranked = [order.term for order in base.order if base.limit]
    asked = [term for term in select if term not in [key.term for key in keys]]
    totals = [term for term in base.select if term.function]
    names_rows = not any(term.function for term in asked) and not any(draft.each("field"))  # "what about open orders"
    if keys and not any(term.function for term in asked):
        select = asked + totals if totals else [*select, Term(base.select[0].table, None, "count")]
    elif not asked and totals and not base.groups and lists:
        select = identity_of(draft, totals[0].table)  # "which are they?"
    elif not asked or (draft.order and not any(draft.each("field"))) or (base.groups and names_rows and not lists):
        select, draft.groups = (
            [term for term in base.select if not (draft.order and term in ranked and not term.function)],
            list(base.groups),
        )
    elif base.groups and not keys and not names_rows:
        select, draft.groups = [*(term for term in base.select if not term.function), *asked], list(base.groups)
    elif not totals and not any(term.function for term in asked):
        select = [*(term for term in base.select if term.field in draft.database.labels[term.table]), *asked]
    if not draft.order and (draft.groups or not any(term.function for term in select)) and not keys:
        draft.order, draft.limit = list(base.order), draft.limit or base.limit
    draft.order = [
        Order(next((t for t in totals if t.field == o.term.field), o.term), o.descending) for o in draft.order
    ]
    return list(dict.fromkeys(select))
