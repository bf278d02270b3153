"""Verbs that no list has. One that only relates two named things, as 送 does a driver and a parcel, is set aside."""

from collections.abc import Iterator, Sequence

from brain.columns.data.database import Database
from brain.columns.data.dictionary import dictionary
from brain.columns.data.draft import Draft, Item, Unplaced
from brain.columns.data.marks import Mark, Wording
from brain.columns.data.names import Target, Word, listed, stem, word_of
from brain.columns.data.query import Condition, Term
from brain.columns.data.selecting import is_listed
from brain.language.folding import is_han
from brain.language.lexicon import words

SET_ASIDE = 1.1
EVENT = 0.45  # for a table that only a verb brings in
NAMED_EVENT = 0.9  # for a verb that only a name shows to be one, as 报修日期 does 报修
LOOSENESS = 0.8  # lowers confidence as a loose link does


def unlisted_verbs(wording: Wording, database: Database, links: Sequence[Mark]) -> Iterator[Mark]:
    """Stretches that may be verbs, unless they look like a state that a row could be in."""
    exact = [*wording.grammar, *(mark for mark in links if mark.looseness < 0.2)]
    known = {at for mark in exact for at in range(mark.first, mark.last)}
    texts = [token.text for token in wording.tokens]
    for first, text in enumerate(texts):
        if len(verb := _rejoined(tuple(texts[first : first + 3]))) == 2 < len(texts) - first and events_of(
            verb, database
        ):
            yield Mark("verb", first, first + 3, NAMED_EVENT, "event")
        for last in range(first + 1, min(len(texts), first + (2 if is_han(text) else 1)) + 1):
            if known.issuperset(range(first, last)):
                continue
            word = "".join(texts[first:last])
            possible = (
                word in dictionary().verbs if is_han(word) else word.isalpha() and wording.written(first, last) == word
            )
            if len(word) > 1 and is_han(word) and events_of(tuple(texts[first:last]), database):
                yield Mark("verb", first, last, NAMED_EVENT, "event")
            elif possible and not _is_state(word, database):
                yield Mark("verb", first, last, SET_ASIDE, "unlisted", looseness=LOOSENESS)


def _rejoined(verb: Word) -> Word:
    """加过油 as 加油."""
    return verb[::2] if len(verb) == 3 and verb[1] in words("data", "aspects") else verb


def _is_state(word: str, database: Database) -> bool:
    states = words("data", "states")
    cells = " ".join(str(cell).lower() for one in database.fields.values() if not one.unique for cell in one.examples)
    if is_han(word):
        return word in cells or any(state in word for state in states)
    return stem(word) in cells or stem(word) in map(stem, states) or word.startswith(("un", "mis", "over", "dis"))


def events_of(verb: Word, database: Database) -> list[str]:
    """The tables whose rows are what a verb does: by their own names, or by that of their first date."""
    found = []
    for table in database.tables.values():
        dated = [field for field in table.fields if field.kind == "date"][:1]
        names: list[Target] = [table.name, *dated]
        if database.is_ledger(table.name) and any(database.vocabulary.echoes(verb, name) for name in names):
            found.append(table.name)
    return found


def read_verbs(draft: Draft) -> None:
    database = draft.database
    for item in draft.each("verb"):
        column, cell = draft.before(item), draft.after(item)
        if draft.wording.is_also(item.mark, "pattern") and column.field and column.field == cell.mark.field:
            raise Unplaced(item)  # 岗位带工程师 is a search
        events = events_of(_rejoined(word_of(draft.written(item))), database) if draft.wording.chinese else []
        if not events and item.mark.kind == "dealing":  # whatever records sums of money
            amounts = (one.table for one in database.fields.values() if database.vocabulary.says(one, "amounts"))
            events = [table for table in dict.fromkeys(amounts) if database.is_ledger(table)]
        if len(events) == 1 and database.trees(frozenset({*draft.mentioned, *events})):
            item.event = events[0]
            if item.mark.last - item.mark.first > 1 or len(draft.mentioned) == 1:
                draft.cost += EVENT * (item.event not in draft.mentioned)
                draft.mentioned.add(item.event)
        if item.mark.kind == "unlisted":
            if not (_relates_in_chinese if draft.wording.chinese else _relates_in_english)(draft, item):
                raise Unplaced(item)
            draft.assume("set_aside", words=draft.written(item))


def is_dating(draft: Draft, item: Item) -> bool:
    """Whether a date column is named by its verb alone, as 报修日期 is by 报修."""
    if not (draft.wording.chinese and item.field and item.term == Term.of(item.field) and item.field.kind == "date"):
        return False
    said = word_of(draft.written(item))
    return (
        bool(item.mark.looseness)
        and item.mark.kind != "pointer"
        and not any(said[-len(word) :] == word for word in listed("times") | listed("days"))
    )


def read_idle_dates(draft: Draft) -> None:
    """Such a verb is not a column to show. If no rule has used it, it only says that the rows happened."""
    for item in draft.each("field"):
        if item.field and is_dating(draft, item) and not is_listed(draft, item):
            dates = [one for one in draft.database.tables[item.field.table].fields if one.kind == "date"]
            used = [one.term.field for either in draft.conditions for one in either] + [
                one.field for one in draft.items if one is not item
            ]
            if item.field not in (dates[0], *used):  # 已归还: that day has come
                if draft.after(item).role != "of":
                    raise Unplaced(item)
                draft.conditions.append((Condition(Term.of(item.field), "<=", (draft.wording.now.date(),)),))
            item.role, item.term, item.event = "verb", None, item.field.table


def _is_thing(draft: Draft, item: Item) -> bool:
    """A table, or one of its rows by name."""
    field = item.mark.field
    return item.role == "table" or (item.role == "value" and field is not None and field.unique)


def _relates_in_chinese(draft: Draft, verb: Item) -> bool:
    """It has an object (发往西安, 出土了哪些文物), or a subject and then 的 (宋海跑的运单)."""
    following = draft.after(verb, "which", "count", "number", "unit", "prep", "to", "distinct", "compare")
    if following.role in ("table", "value"):
        adjective = following.role == "table" and following.mark.first == verb.mark.last
        return not adjective or draft.before(verb, "not").role in ("table", "value")
    subject = draft.before(verb)
    return draft.after(verb).role == "of" and _is_thing(draft, subject)


def _relates_in_english(draft: Draft, verb: Item) -> bool:
    """It stands between a noun and another thing, and not straight before a noun, where it could be an adjective."""
    previous = draft.before(verb, "not", "is", "with")
    following = draft.after(verb, "prep", "by", "to", "both", "compare", "than", "number", "extreme", "count", "each")
    adjective = draft.after(verb).mark.first == verb.mark.last and draft.after(verb).role == "table"
    opens = draft.wording.tokens[verb.mark.first - 1].text in words("data", "before_nouns")
    if adjective and draft.before(verb).role != "table":
        return False
    return previous.role in ("table", "value") and not opens and _is_thing(draft, following)
