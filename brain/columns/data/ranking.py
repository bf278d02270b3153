"""Rules for order: sorting, the top few, and superlatives."""

from dataclasses import replace

from brain.columns.data.draft import NOTHING, NOUNS, UNNAMED, Draft, Item, Unplaced
from brain.columns.data.names import listed, word_of
from brain.columns.data.query import Order, Term
from brain.knowledge.tables.schema import Field


def read_limit(draft: Draft) -> None:
    """The number in "top 3", "the 3 largest" and 最贵的三种. It must be taken before numbers become conditions."""
    _read_leading(draft)
    for item in draft.each("number"):
        number = item.mark.values[0]
        previous, following = draft.before(item, "of"), draft.after(item, "unit")
        if (
            not isinstance(number, int)
            or number < 1
            or following.role in ("bound", "to")
            or not _is_plain_unit(draft.after(item))
        ):
            continue
        ranked = draft.has("extreme", "sort", "direction")
        if (
            previous.role in ("top", "extreme")
            or (following.role == "extreme" and previous.role not in ("compare", "is", "table"))
            or (ranked and previous.role in ("ask", "which", "edge") and following.role in NOUNS)
            or (ranked and draft.before(item).role == "of" and following.role == "table")
        ):
            draft.limit = number
            if draft.after(item).mark.sense == "person" and draft.after(item).role == "unit":
                draft.cost += 2 * UNNAMED * (following.role not in NOUNS)  # the 人 of 三个人 is what is ranked
            draft.remove(*[draft.after(item)] * (draft.after(item).role == "unit"), item)
        elif (
            number == 1
            and following.role in (*NOUNS, "not")
            and _is_plain_unit(draft.after(item))
            and previous.role not in ("compare", "than", "not", "field", "is", "verb")
        ):
            draft.remove(item)  # 一个 is an article
    for item in draft.each("top"):
        if draft.has("sort") and not draft.has("direction", "extreme") and draft.limit and item.mark.kind == "max":
            item.role, item.mark = "direction", replace(item.mark, kind="descending")  # 排个序，取前三
            continue
        if draft.has("extreme") or (draft.has("direction") and draft.limit):
            if item.mark.kind == "min" and not draft.has("extreme"):
                raise Unplaced(item)
            draft.remove(item)
        else:
            item.role = "extreme"


def _is_plain_unit(item: Item) -> bool:
    return item.role != "unit" or not (item.mark.kind or item.mark.sense not in ("", "person"))


def _read_leading(draft: Draft) -> None:
    """In "longest first" a superlative gives a direction."""
    for item in draft.each("leading"):
        if (extreme := draft.before(item, "field")).role != "extreme":
            raise Unplaced(item)
        kind = "descending" if extreme.mark.kind == "max" else "ascending"
        sense = "" if extreme.mark.sense in ("many", "common") else extreme.mark.sense
        extreme.role, extreme.mark = "direction", replace(extreme.mark, kind=kind, sense=sense)
        draft.remove(item)


def read_sorting(draft: Draft) -> None:
    if not (signs := list(draft.each("sort", "direction"))):
        return
    directions = [sign for sign in signs if sign.role == "direction"]
    kinds = {sign.mark.kind for sign in directions}
    if {"ascending", "descending"} <= kinds:
        raise Unplaced(directions[-1])
    descending = "descending" in kinds
    keys = _sort_keys(draft, signs) if directions or not draft.has("extreme") else []
    hint = next((sign for sign in directions if sign.mark.sense), None)
    if draft.has("extreme") and not keys:  # "the three dearest, highest first"
        if directions and any((item.mark.kind == "max") != descending for item in draft.each("extreme")):
            raise Unplaced(directions[0])
    elif keys:
        for key in keys:
            assert key.term
            by_birth = hint and hint.mark.sense == "age" and key.field and draft.database.is_time(key.field)
            draft.order.append(Order(key.term, descending ^ bool(by_birth)))
            key.taken = draft.has("table") or draft.base is not None or len(list(draft.each("field"))) > 1
            key.taken &= not (draft.wording.chinese and draft.before(key).role == "of")  # 各店的金额从高到低
    elif hint:
        field, backwards = draft.implied(hint, hint.mark.sense, lambda field: field.kind != "text")
        draft.order.append(Order(Term.of(field), descending ^ backwards))
    else:
        draft.order.append(Order(_obvious_key(draft, signs[0], "alphabetical" in kinds), descending))
    draft.remove(*signs)


def _obvious_key(draft: Draft, sign: Item, alphabetical: bool) -> Term:
    """What to sort by when the question does not say."""
    terms = [item.term for item in draft.each("field") if item.term] or list(draft.base.select if draft.base else ())
    terms = terms or [Term.of(one) for item in draft.each("table") for one in draft.database.labels[item.mark.table]]
    amounts = [
        one for one in dict.fromkeys(terms) if one.function or (one.field and draft.database.is_measure(one.field))
    ]
    if terms and (alphabetical or len(terms) == 1):
        return terms[0]
    if len(amounts) == 1:
        return amounts[0]
    raise Unplaced(sign)


def _sort_keys(draft: Draft, signs: list[Item]) -> list[Item]:
    passed = ("table", "own", "of", "sort", "direction", "prep", "by", "verb", "again", "condition")
    for by in reversed(list(draft.each("by"))):
        key = draft.after(by, *passed)
        if key.role != "field":
            continue
        keys = [draft.head(key)]
        if draft.after(keys[0]).role == "and" and (second := draft.after(keys[0], "and", "by")).role == "field":
            keys.append(second)
        closed = draft.after(keys[-1], "of", "prep", "table", "comma", "verb") in signs
        if closed or draft.nearest(by, -1, signs.__contains__) is not NOTHING:
            draft.remove(by)
            return keys
    for sign in reversed(signs):
        key = draft.before(sign, "of") if draft.wording.chinese else draft.head(draft.after(sign, *passed))
        if key.role == "field" and (sign.role == "direction" or draft.wording.chinese or not draft.has("direction")):
            return [key]
    return []


def read_extremes(draft: Draft) -> None:
    """A superlative is an aggregate ("the highest price") or picks rows ("the product with the highest price")."""
    extremes = list(draft.each("extreme"))
    if len(extremes) > 1 and extremes[-1].mark.sense == "time" and draft.after(extremes[-1]).role == "edge":
        raise Unplaced(extremes[-1])  # the "first" of "best rated first"
    for item in extremes:
        noun, term, descending = _ranked_by(draft, item)
        subject = _subject(draft, item, noun)
        others = [one for one in draft.each("field") if one is not noun and one.term != term]
        asked = any(one.term == term for one in draft.each("field") if one is not noun)
        picks_rows = bool(term.function or draft.limit not in (None, 1) or (draft.base and draft.base.limit))
        if len(extremes) == 1 and not any(one.term and one.term.function for one in others):
            keys = [draft.after(one, "unit", "distinct") for one in draft.each("each", "by", "distinct")]
            keys = keys if draft.wording.chinese else list(map(draft.head, keys))
            grouped = any(key.role in NOUNS and key is not noun for key in keys)
            whose = draft.wording.chinese and subject is not NOTHING and subject not in keys
            if grouped and (picks_rows or whose or noun is NOTHING) and not asked:
                raise Unplaced(item)  # the best of each group is beyond one SELECT
            leads = not draft.wording.chinese and subject is NOTHING
            coordinated = draft.before(item).role == "and" and noun is not NOTHING  # "the town and the highest price"
            picks_rows |= (
                not grouped
                and not coordinated
                and (bool(others) or (subject is not NOTHING and (draft.wording.chinese or not asked) and not leads))
            )
        elif noun is NOTHING and not asked:
            picks_rows = True
        if not picks_rows:
            draft.limit = None
            draft.remove(noun, *(one for one in draft.each("field") if one.term == term and noun is NOTHING))
            item.role, item.term = "field", replace(term, function="max" if descending else "min")
            continue
        if noun is not NOTHING:
            noun.taken = bool(others) or subject is not NOTHING or noun.role == "table"
        if _is_summed(draft, item, noun, term, subject):
            term = replace(term, function="sum")
            draft.assume("summed", name=str(term.field))
        if any((order.term.field, order.descending) != (term.field, descending) for order in draft.order):
            raise Unplaced(item)
        draft.order = [Order(term, descending)]
        draft.limit, draft.subject = draft.limit or (draft.base and draft.base.limit) or 1, subject
        draft.remove(item)


def _ranked_by(draft: Draft, item: Item) -> tuple[Item, Term, bool]:
    """The noun that says what is compared, if there is one, its term, and whether the greatest comes first."""
    database, sense, descending = draft.database, item.mark.sense, item.mark.kind == "max"
    following = draft.after(
        item, "distinct", "unit", "verb", "condition", "single", "with", "prep" if sense == "many" else ""
    )
    previous = draft.before(item, "is", "of", "verb", "single", "sort", "with" if draft.wording.chinese else "")
    following = draft.head(following) if following.role in NOUNS else following
    if sense == "common":
        return NOTHING, Term("", None, "count"), descending

    def fits(field: Field) -> bool:
        return database.is_time(field) if sense == "time" else field.kind in ("number", "date")

    after_of = draft.after(item, "of", "table", "unit", "single")
    by = draft.after(draft.nearest(item, 1, lambda one: one.role == "by"), "table")
    nouns = [previous, following, after_of] if draft.wording.chinese else [following, by, after_of, previous]
    nouns.sort(key=lambda noun: not (noun is following and noun.amount))
    related = {target for target, _, _ in database.about(sense)} if sense not in ("", "many", "time") else None
    for noun in nouns:
        if noun.taken or (noun is previous and draft.before(noun, "unit").role == "which"):
            continue
        amount = noun.field and fits(noun.field) and not database.is_id(noun.field)
        if noun.term and (
            noun.term.function or (amount and not (sense == "many" and noun.field and database.is_time(noun.field)))
        ):
            adjacent = noun in (draft.before(item, "is"), draft.after(item))
            if noun.term.grain or (related is not None and noun.field not in related and not adjacent):
                continue
            if noun is by:
                draft.remove(draft.before(by, "table"))
            older = sense in ("age", "length") and noun.field and database.is_time(noun.field)
            ranks = (
                noun.field
                and database.vocabulary.says(noun.field, "ranks")
                and item.mark.sense == ""
                and _is_lofty(draft, item)
            )
            return noun, noun.term, descending ^ bool(older or ranks)
        if (sense == "many" and noun.role in NOUNS and noun is not after_of) or (
            sense == "many" and noun is following and noun.role in NOUNS
        ):
            return (
                noun,
                replace(noun.term, function="count") if noun.term else Term(noun.mark.table, None, "count"),
                descending,
            )
    totals = [one for one in draft.base.select if one.function] if draft.base and draft.base.groups else []
    if len(totals) == 1 and sense in ("", "many"):  # 哪个最高, of the groups just shown
        return NOTHING, totals[0], descending
    if sense == "many" and not (draft.base and draft.base.order):
        draft.cost += UNNAMED
        return NOTHING, Term("", None, "count"), descending
    for order in draft.base.order if draft.base and sense in ("", "many") else ():
        return NOTHING, order.term, descending
    owner = next((one.mark.table for one in (following, draft.after(item, "of", "unit")) if one.role == "table"), "")
    field, backwards = draft.implied(item, sense or "size", lambda one: fits(one) and not database.is_id(one), owner)
    return NOTHING, Term.of(field), descending ^ backwards


def _is_lofty(draft: Draft, item: Item) -> bool:
    """The highest rank is the smallest number, but the maximum rank is not."""
    return any(mark.role == "lofty" and mark.first == item.mark.first for mark in draft.wording.grammar)


def _subject(draft: Draft, item: Item, noun: Item) -> Item:
    """What the superlative describes."""

    def is_noun(one: Item) -> bool:
        return one.role in NOUNS and one is not noun and not one.taken and not (one.term and one.term.function)

    described = draft.after(item, "of", "unit", "single", "verb", "is", "which", "condition")
    owns_noun = noun is not NOTHING and draft.after(described, "of") is noun  # 最大的订单金额
    precedes = noun is NOTHING or draft.wording.chinese or draft.before(noun, "table").role == "by"
    if is_noun(described) and precedes and not owns_noun:
        return described if described.role == "table" else draft.head(described)
    for which in draft.each("which"):
        if is_noun(asked := draft.after(which, "unit", "of", "is", "condition")):
            return asked
    for one in draft.each(*NOUNS):
        day = one.mark.sense == "time" and noun.mark.first > one.mark.first and draft.wording.chinese  # 哪天的营业额
        if one.mark.kind == "pointer" and (one.mark.sense == "person" or day) and is_noun(one):
            return one
    if draft.wording.chinese:
        following = draft.after(noun, "of", "unit") if draft.after(noun).role == "of" else NOTHING
        return (
            following
            if is_noun(following)
            else draft.nearest(item, -1, lambda one: is_noun(one) and draft.after(one).role == "asked")
        )
    return draft.nearest(item, -1, is_noun, until=("ask",))


def _is_summed(draft: Draft, item: Item, noun: Item, term: Term, subject: Item) -> bool:
    """Whether "the customer with the highest sales" is judged by all its rows together."""
    if term.function or not term.field or draft.has("single") or subject is NOTHING:
        return False
    following = [mark for mark in draft.marks if mark.first >= item.mark.last][:3]
    if any(word_of(draft.wording.written(one.first, one.last)) in listed("single_rows") for one in following):
        return False  # 最大的那笔
    if subject.role == "table" or (
        subject.field and subject.field.unique and not (subject.term and subject.term.grain)
    ):
        trees = draft.database.trees(frozenset({subject.mark.table, term.table}))
        if not trees or all(join.child.unique or join.parent.table == term.table for join in trees[0]):
            return False
    elif subject.mark.table == term.table and draft.database.names_rows(subject.field):
        return False
    pooled = draft.database.is_ledger(term.table) and not draft.database.vocabulary.says(term.field, "not_additive")
    return draft.database.is_additive(term.field) or (
        item.mark.sense == "many" and noun is not NOTHING and (subject.role == "table" or pooled)
    )
