"""One attempt at turning a path of marks into a query. Each rule takes marks; one left over fails the attempt."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from brain.columns.data.database import Database
from brain.columns.data.linking import Path
from brain.columns.data.marks import Mark, Wording
from brain.columns.data.names import word_of
from brain.columns.data.query import Either, Order, Query, Term
from brain.knowledge.tables.schema import Field

T = TypeVar("T")
NOUNS = ("table", "field")
LITERALS = ("value", "number", "period", "text")
UNNAMED = 0.45  # for a column that the question leaves unsaid
NEARBY = 0.45  # for a column in a table that the question does not mention, for each join to it


@dataclass(eq=False)
class Item:
    """A mark as the rules see it. They may change its role and its term."""

    mark: Mark
    role: str
    term: Term | None = None
    taken: bool = False
    amount: bool = False  # asked for with "how many" or "altogether"
    either: Either = ()
    joint: bool = False  # its values are joined by "and"
    event: str = ""  # the table whose rows a verb speaks of, as 采购 does of 采购单
    denies: bool = False  # its "not" is about the verb, as in "did not buy paper", and not about the cell

    @property
    def field(self) -> Field | None:
        return self.term.field if self.term else None


NOTHING = Item(Mark("edge", 0, 0), "edge", taken=True)  # what lies beyond either end of the question


class Unplaced(Exception):
    """A part of the question has no place in the query."""

    def __init__(self, item: Item = NOTHING) -> None:
        self.mark = item.mark


class Draft:
    def __init__(
        self, wording: Wording, database: Database, path: Path, choices: Sequence[int], base: Query | None
    ) -> None:
        """`choices` say which option to take at each of the first forks; `base` is the query being followed up."""
        self.wording, self.database, self.base = wording, database, base
        self.items = [
            Item(mark, mark.role, Term.of(mark.field) if mark.field and mark.role == "field" else None)
            for mark in _joined_up(path.marks)
            if mark.role != "filler"
        ]
        self.marks = path.marks
        self.cost = path.cost
        self.mentioned = set(path.tables)
        self.forks: list[int] = []  # how many options there were at each
        self._choices = choices
        self.assumptions: list[tuple[str, dict[str, Any]]] = []  # a message's name and its values
        self.chosen: list[Field] = []

        self.conditions: list[Either] = []
        self.groups: list[Term] = []
        self.order: list[Order] = []
        self.limit: int | None = None
        self.absent: set[str] = set()
        self.routes: set[Field] = set()  # the foreign keys that the question says to join by
        self.subject: Item = NOTHING  # what is ranked or grouped

    def each(self, *roles: str) -> Iterator[Item]:
        """The items of these roles that no rule has taken yet."""
        return (item for item in list(self.items) if item.role in roles and not item.taken)

    def has(self, *roles: str) -> bool:
        return any(item.role in roles for item in self.items)

    def walk(self, item: Item, step: int) -> Iterator[Item]:
        """The items after (1) or before (-1) one, to the end of its sentence."""
        if item is not NOTHING:
            at = self.items.index(item)
            for other in self.items[at + 1 :] if step > 0 else reversed(self.items[:at]):
                if other.role == "stop":
                    return
                yield other

    def after(self, item: Item, *skipped: str) -> Item:
        return next((other for other in self.walk(item, 1) if other.role not in skipped), NOTHING)

    def before(self, item: Item, *skipped: str) -> Item:
        return next((other for other in self.walk(item, -1) if other.role not in skipped), NOTHING)

    def nearest(self, item: Item, step: int, fits: Callable[[Item], object], until: Collection[str] = ()) -> Item:
        for other in self.walk(item, step):
            if fits(other):
                return other
            if other.role in until:
                break
        return NOTHING

    def between(self, first: Item, last: Item) -> list[Item]:
        return self.items[self.items.index(first) + 1 : self.items.index(last)]

    def head(self, item: Item) -> Item:
        """The last noun of a compound such as "customer name", short of one that starts a condition."""
        while (following := self.after(item)).role in NOUNS and following.mark.first == item.mark.last:
            if following.taken or self.is_tested(following):
                break
            item = following
        return item

    def is_tested(self, item: Item) -> bool:
        """Whether a column is followed by what it is compared with."""
        following = self.after(item, "is", "not", "prep", "by")
        tests = following.role in ("compare", "between", "number", "pattern", "than", "empty")
        return item.role == "field" and (tests or (following.role == "value" and following.mark.field == item.field))

    def remove(self, *items: Item) -> None:
        for item in items:
            if item in self.items:
                item.taken = True
                self.items.remove(item)

    def choose(self, options: Sequence[tuple[T, float]], item: Item = NOTHING) -> T:
        """One of several options, each with its cost. The search comes back for the others."""
        if not options:
            raise Unplaced(item)
        at = self._choices[len(self.forks)] if len(self.forks) < len(self._choices) else 0
        self.forks.append(min(len(options), 4))
        option, cost = sorted(options, key=lambda option: option[1])[at]
        self.cost += cost
        return option

    def implied(self, item: Item, sense: str, fits: Callable[[Field], bool], table: str = "") -> tuple[Field, bool]:
        """The column that a word such as "oldest" is about, and whether it runs backwards, as a birth date does."""
        named = {other.field for other in self.items if other.field}
        verbs = [word_of(self.written(other)) for other in self.each("verb")]
        echoed = {
            one
            for one, _, _ in self.database.about(sense)
            for verb in verbs
            if self.database.vocabulary.echoes(verb, one)
        }
        trees = self.database.trees(frozenset(self.mentioned))
        parents = {join.parent.table for join in trees[0]} if trees else set()
        options: dict[Field, tuple[tuple[Field, bool], float]] = {}
        for field, cost, backwards in self.database.about(sense):
            if (
                isinstance(field, Field)
                and fits(field)
                and (wider := self.database.trees(frozenset({*self.mentioned, field.table})))
            ):
                cost += NEARBY * (len(wider[0]) - len(trees[0])) + 0.2 * (field not in named)
                cost += 0.3 * (field.table != table if table else field.table in parents)
                cost += 0.4 * (field not in echoed) * bool(echoed)
                cost += 0.1 * (
                    field.kind == "date" and any(one.table == field.table for one in options)
                )  # the first is the main one
                options.setdefault(field, ((field, backwards), cost))
        field, backwards = self.choose(list(options.values()), item)
        self.mentioned.add(field.table)
        self.chosen.append(field)
        self.assume("read_as", words=self.written(item), name=str(field))
        return field, backwards

    def written(self, item: Item) -> str:
        return self.wording.written(item.mark.first, item.mark.last)

    def assume(self, message: str, **values: Any) -> None:
        self.assumptions.append((message, values))


def _joined_up(marks: Sequence[Mark]) -> list[Mark]:
    """With each run of unknown tokens as one mark."""
    joined: list[Mark] = []
    for mark in marks:
        if joined and mark.role == joined[-1].role == "unknown":
            joined[-1] = Mark("unknown", joined[-1].first, mark.last)
        else:
            joined.append(mark)
    return joined
