"""Rules for which column a number is compared with, from the plainest sign to the faintest."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from brain.columns.data.draft import NOTHING, NOUNS, UNNAMED, Draft, Item, Unplaced
from brain.columns.data.placing import free_column
from brain.columns.data.query import Term
from brain.columns.data.units import is_occasion, measured_in

MOST_COUNTED = 1500  # "over 2000 orders" is more likely to be about their amounts
ROWS = Term("", None, "count")  # of a table that is settled later


class Compared(NamedTuple):
    term: Term
    column: Item | None = None  # that names it, if one does
    backwards: bool = False  # as a date of birth runs against age


@dataclass(frozen=True)
class Comparison:
    """A number or an average, with its sign and unit. `previous` stands before all that, and `end` ends it."""

    draft: Draft
    item: Item
    sign: Item
    unit: Item
    previous: Item
    end: Item

    def compared(self) -> Compared:
        following = self._following
        loose = following.role == "field" and following.mark.looseness
        if self.draft.wording.chinese and loose and self.draft.wording.is_unit(following.mark):
            raise Unplaced(following)  # the 年 of 5年 is not 年度预算
        rules = (self._beside, self._averaged, self._counted, self._numbered, self._again, self._by_unit, self._earlier)
        return next(filter(None, (rule() for rule in rules)), None) or self._unnamed()

    @property
    def _sense(self) -> str:
        return self.sign.mark.sense or self.unit.mark.sense

    @property
    def _is_signed(self) -> bool:
        return self.sign is not NOTHING or self.end is not self.item

    @cached_property
    def _following(self) -> Item:
        following = self.draft.after(self.end, "unit", "distinct", "value")
        return self.draft.head(following) if following.role == "table" else following

    def _is_numeric(self, one: Item) -> bool:
        numeric = free_column(one) and one.term and one.term.is_numeric
        if numeric and one.field and one.mark.looseness and is_occasion(self.draft, self.unit):
            return one.field in measured_in(self.draft, self.unit)  # 8次 is not an amount of money
        return bool(numeric and (self._sense != "time" or (one.field and self.draft.database.is_time(one.field))))

    def _beside(self) -> Compared | None:
        draft = self.draft
        opens = not self._is_signed and self._is_numeric(self._following) and draft.before(self.item).role == "prep"
        for column in (self.previous, self._following):
            if not (self._is_numeric(column) and column.term) or (column is self.previous and opens):
                continue
            if column.term.function == "count" and draft.choose([(False, 0.0), (True, 0.2)]):
                continue  # "how many bills are over 50" does not test the count
            return Compared(column.term, column)
        return None

    def _averaged(self) -> Compared | None:
        if self.item.role == "average" and not (self.item.term or self._sense):
            raise Unplaced(self.item)
        return Compared(self.item.term) if self.item.role == "average" and self.item.term else None

    def _counted(self) -> Compared | None:
        """A small whole number beside a noun counts it."""
        draft, previous, signed, has_unit = self.draft, self.previous, self._is_signed, self.unit is not NOTHING
        if self._sense or self.unit.mark.kind:
            return None
        if not isinstance(number := self.item.mark.values[0], int) or number >= MOST_COUNTED:
            return None
        noun = self._following if self._following.role in NOUNS else previous if has_unit else NOTHING
        plain = draft.wording.chinese and not signed
        if plain and not has_unit and noun.role == previous.role == "table":
            noun = NOTHING
        numbered = plain and previous is NOTHING and noun.role in NOUNS  # 三个校区 tests nothing
        if numbered or (noun is previous and noun.field and draft.database.is_measure(noun.field)):
            raise Unplaced(self.item)
        if noun.role in NOUNS and not noun.taken and draft.before(noun).role != "which":
            return Compared(replace(noun.term or Term(noun.mark.table), function="count"), noun)
        return Compared(ROWS) if signed and has_unit else None

    def _numbered(self) -> Compared | None:
        """A row's own number: "order 17"."""
        table = self.draft.before(self.item, "named")
        table = table if table.role == "table" else self._following
        key = self.draft.database.keys[table.mark.table] if table.role == "table" else None
        if self._is_signed or self._sense or not key or key.kind != "number":
            return None
        table.taken = True
        return Compared(Term.of(key))

    def _again(self) -> Compared | None:
        """The column of the comparison before: "over 5 and under 9"."""
        earlier = self.draft.nearest(self.item, -1, lambda one: one.either)
        if self._sense or not (earlier.either and earlier.either[0].term.is_numeric):
            return None
        linked = {one.role for one in self.draft.between(earlier, self.item)}
        return (
            Compared(earlier.either[0].term) if linked & {"and", "or", "comma"} and linked.isdisjoint(NOUNS) else None
        )

    def _by_unit(self) -> Compared | None:
        draft, sense = self.draft, self._sense
        if (self.unit.mark.kind == "measure" or sense == "person") and (columns := measured_in(draft, self.unit)):
            return Compared(Term.of(draft.choose([(field, 0.0) for field in columns])))  # 容纳人数
        if sense == "person":
            return Compared(ROWS)
        if sense in ("", "time"):
            return None
        field, backwards = draft.implied(
            self.sign if self.sign.mark.sense else self.unit, sense, draft.database.is_measure
        )
        return Compared(Term.of(field), backwards=backwards)

    def _earlier(self) -> Compared | None:
        """A column further back in the question, or in the one that it follows up."""
        draft = self.draft
        column = draft.before(self.previous, "verb", "table", "of", "with", "is") if self._is_signed else NOTHING
        if self._is_numeric(column) and column.term and column.field:
            draft.cost += UNNAMED
            return Compared(column.term)
        tested = (either[0].term for either in (draft.base.conditions if draft.base else ()))
        return next((Compared(term) for term in tested if term.is_numeric), None)

    def _unnamed(self) -> Compared:
        if not self._is_signed or self._sense == "time" or self.unit.mark.kind == "measure":
            raise Unplaced(self.item)
        self.draft.cost += UNNAMED
        return Compared(Term.of(self.draft.implied(self.item, "size", self.draft.database.is_measure)[0]))
