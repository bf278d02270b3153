"""A set of tables as questions see it: what names each row, which columns are amounts, and how tables join."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations

from brain.columns.data.names import Target, Vocabulary, Word, listed, word_of
from brain.columns.data.query import Derived, Join
from brain.columns.data.sources import Source
from brain.knowledge.tables.schema import Field, Table, value_key
from brain.language.lexicon import lexicon, words

_MONTH = re.compile(r"(?:19|20)\d\d-(?:0[1-9]|1[0-2])")
YEARS = range(1000, 2200)
QUALIFIED = 0.15  # for 安全库存 or "planned cost" where the plain amount may be meant
IMPLIED_NAME = 0.3  # the cost of calling a column "name" or "id" when that is only its role


class Database:
    def __init__(self, source: Source, aliases: Mapping[str, Sequence[str]]) -> None:
        self.source = source
        self.tables = {table.name: table for table in source.tables}
        self.fields = {(field.table, field.name): field for table in source.tables for field in table.fields}
        self.vocabulary = Vocabulary(source.tables)
        self.value_aliases: dict[str, list[tuple[Field, str]]] = defaultdict(list)
        self.aliased: set[str] = set()  # the keys under `aliases` that name something here
        self._add_aliases(aliases)
        declared = list(self._declared_joins())
        self.keys = {table.name: self._key(table, declared) for table in source.tables}
        self.labels = {table.name: self._labels(table, declared) for table in source.tables}
        self.joins = [*declared, *self._matching_columns(declared)]
        self.references = {join.child for join in self.joins}
        self._neighbours: dict[str, list[Join]] = defaultdict(list)
        for join in self.joins:
            self._neighbours[join.child.table].append(join)
            self._neighbours[join.parent.table].append(join)
        self._trees: dict[frozenset[str], list[tuple[Join, ...]]] = {}
        for name in self.tables:
            for label in self.labels[name]:
                self.vocabulary.add(label, "name", IMPLIED_NAME)
            if (key := self.keys[name]) and key not in self.labels[name]:
                self.vocabulary.add(key, "id", IMPLIED_NAME)
        for field in self.fields.values():
            if field.kind == "date" and not any(self.vocabulary.says(field, key) for key in ("times", "days")):
                self.vocabulary.add(field, f"{field.name} date")  # a column called "due"
        for amount in list(self._line_totals()):
            self.fields[amount.table, amount.name] = amount
            for name in words("data", "names")["line_totals"]:
                self.vocabulary.add(amount, name)
        self._about: dict[str, list[tuple[Target, float, bool]]] = {}

    def is_id(self, field: Field) -> bool:
        name = word_of(field.name)
        return any(name[-len(word) :] == word for word in listed("ids"))

    def names_rows(self, field: Field | None) -> bool:
        """Whether each of a column's values stands for one row."""
        if not field:
            return False
        referred = any(join.parent.table == field.table for join in self.joins)
        return field == self.keys[field.table] or (field in self.labels[field.table] and (field.unique or referred))

    def table_keyed_by(self, target: Target) -> str:
        """The table whose rows a column identifies, by naming them or by referring to them."""
        if isinstance(target, str):
            return ""
        own = target.table if self.names_rows(target) else ""
        return next((join.parent.table for join in self.joins if join.child == target), own)

    def is_year(self, field: Field) -> bool:
        if field.kind != "number" or not all(int(end or 0) in YEARS for end in (field.low, field.high)):
            return False
        return self.vocabulary.says(field, "times") or (1900 <= (field.low or 0) <= (field.high or 0) <= 2050)

    def is_month(self, field: Field) -> bool:
        return (
            field.kind == "text" and bool(field.examples) and all(_MONTH.fullmatch(str(one)) for one in field.examples)
        )

    def is_time(self, field: Field) -> bool:
        return field.kind == "date" or self.is_month(field) or (self.is_year(field) and not self.is_id(field))

    def is_measure(self, field: Field) -> bool:
        plain = field not in self.references and field != self.keys[field.table]
        return field.kind == "number" and plain and not self.is_id(field) and not self.is_year(field)

    def is_additive(self, field: Field) -> bool:
        """Whether "the amount of a region" means a sum, as it does not for a price or an age."""
        if isinstance(field, Derived):
            return field.operator != "/"
        says = self.vocabulary.says
        return self.is_measure(field) and says(field, "additive") and not says(field, "not_additive")

    def truth(self, field: Field) -> object | None:
        """The value that means yes, in a column of yes and no."""
        yes, no = (words("data", "names")[key] for key in ("affirmative", "negative"))
        cells = {str(cell).lower().removesuffix(".0"): cell for cell in field.examples}
        done: list[object] = [
            cell for text, cell in cells.items() if text.startswith(tuple(words("data", "names")["done"]))
        ]
        if len(cells) == 2 and len(done) == 1 and field.name.startswith(tuple(words("data", "names")["asking"])):
            return done[0]  # 已收款, under 是否收款
        if not cells or not cells.keys() <= {*yes, *no} or self.vocabulary.says(field, "not_flags"):
            return None
        return next((cell for text, cell in cells.items() if text in yes), None)

    def holds_people(self, table: str) -> bool:
        fields = self.tables[table].fields
        marked = any(
            self.vocabulary.says(field, "of_people") and word_of(field.name) in listed("of_people") for field in fields
        )
        return (
            self._is_person(table)
            or self.vocabulary.says(table, "people")
            or (marked and bool(self.labels[table]) and self.labels[table][0].unique)
        )

    def children(self, table: str) -> list[str]:
        """The tables that refer to one."""
        return list(dict.fromkeys(join.child.table for join in self.joins if join.parent.table == table))

    def is_ledger(self, table: str) -> bool:
        """Whether its rows are things that happened: it refers to other tables, and none refers to it."""
        return any(join.child.table == table for join in self.joins) and not self.children(table)

    def reaches(self, field: Field, other: Field) -> bool:
        """Whether each row of one column has a single value of another."""
        return field.table == other.table or field.table in self.children(other.table)

    def measures(self, table: str, sense: str) -> list[Field]:
        """A table's amounts of one kind, likeliest first."""
        found = (one for one, _, _ in self.about(sense) if isinstance(one, Field) and one.table == table)
        return [field for field in dict.fromkeys(found) if self.is_measure(field)]

    def about(self, sense: str) -> list[tuple[Target, float, bool]]:
        """What a word such as "oldest" or "where" may refer to: each with a cost, and whether it runs backwards."""
        if sense not in self._about:
            numeric = sense in lexicon("data")["numeric_senses"]
            self._about[sense] = [
                (one, cost + QUALIFIED * self.vocabulary.says(one, "qualifiers"), backwards)
                for one, cost, backwards in self._meant(sense)
                if not numeric or (isinstance(one, Field) and one.kind == "number")
            ]
        return self._about[sense]

    def _meant(self, sense: str) -> Iterator[tuple[Target, float, bool]]:
        for rank, entry in enumerate(lexicon("data")["senses"][sense]):
            cost, backwards, word = 0.25 * rank, entry.startswith("-"), entry.lstrip("-")
            if word == "@time":
                yield from ((field, cost, backwards) for field in self.fields.values() if self.is_time(field))
            elif word == "@people":
                yield from ((table, cost, backwards) for table in self.tables if self.holds_people(table))
            elif word == "@person":
                yield from ((one, cost, backwards) for one in self.vocabulary.parts if self._is_person(one))
            elif word == "@measure":
                yield from ((field, cost, backwards) for field in self.fields.values() if self.is_measure(field))
            else:
                near = {part for part, looseness in self.vocabulary.meanings(word_of(word)).items() if looseness < 0.5}
                named = [one for one, parts in self.vocabulary.parts.items() if parts & near]
                if sense == "person":  # 客户级别 is nobody
                    named = [
                        one for one in named if isinstance(one, str) or not self.vocabulary.telling_parts(one) - near
                    ]
                dated = backwards or sense in ("time", "deadline")  # "longest" may be about days, but not about a date
                yield from (
                    (one, cost, backwards) for one in named if dated or isinstance(one, str) or not self.is_time(one)
                )

    def trees(self, tables: frozenset[str]) -> list[tuple[Join, ...]]:
        """The shortest ways to join the tables; none if they are unrelated."""
        if tables not in self._trees:
            found = {frozenset(tree): tree for first in sorted(tables) for tree in self._grow({first}, tables)}
            fewest = min(map(len, found), default=0)
            self._trees[tables] = [tree for tree in found.values() if len(tree) == fewest] if tables else [()]
        return self._trees[tables]

    def _is_person(self, target: Target) -> bool:
        name = target.removesuffix("s") if isinstance(target, str) else target.name if target.kind == "text" else ""
        things = listed("not_persons")
        return (
            name.lower().endswith(tuple(words("data", "names")["person_endings"])) and word_of(name)[-1:] not in things
        )

    def _grow(self, reached: set[str], wanted: frozenset[str]) -> Iterator[tuple[Join, ...]]:
        if wanted <= reached:
            yield ()
            return
        seen = set(reached)
        paths: list[tuple[str, tuple[Join, ...]]] = [(table, ()) for table in sorted(reached)]
        while paths and not any(end in wanted - reached for end, _ in paths):
            steps = ((join.other(end), (*path, join)) for end, path in paths for join in self._neighbours[end])
            paths = [(end, path) for end, path in steps if end not in seen]
            seen.update(end for end, _ in paths)
        nearest = min((end for end, _ in paths if end in wanted), default=None)
        for path in (path for end, path in paths if end == nearest):
            passed = {field.table for join in path for field in (join.child, join.parent)}
            yield from (path + rest for rest in self._grow(reached | passed, wanted))

    def _line_totals(self) -> Iterator[Derived]:
        """Quantity times price, for a table that has no amount of its own and no discount."""

        def having(table: str, key: str) -> list[Field]:
            return [one for one in self.tables[table].fields if self.is_measure(one) and self.vocabulary.says(one, key)]

        for table in self.tables:
            parents = [join.parent.table for join in self.joins if join.child.table == table]
            quantities = having(table, "quantities")
            prices = having(table, "prices") or [one for parent in parents for one in having(parent, "prices")]
            others = {*having(table, "amounts"), *having(table, "discounts")} - {*prices}
            if len(quantities) == len(prices) == 1 and not others:
                yield Derived.of(quantities[0], "*", prices[0])

    def _add_aliases(self, aliases: Mapping[str, Sequence[str]]) -> None:
        targets: dict[str, Target] = {str(one).lower(): one for one in self.vocabulary.parts}
        for path, names in aliases.items():
            column, _, value = path.partition("=")
            if target := targets.get(column.strip().lower()):
                self.aliased.add(path)
            for name in names if target else ():
                if value and isinstance(target, Field):
                    self.value_aliases[value_key(name)].append((target, value.strip()))
                elif target:
                    self.vocabulary.add(target, name)

    def _declared_joins(self) -> Iterator[Join]:
        fields = {(table.lower(), name.lower()): field for (table, name), field in self.fields.items()}
        for table in self.tables.values():
            for own, other, column in table.references:
                child, parent = (
                    fields.get((a.lower(), b.lower())) for a, b in ((table.name, own), (other, column or ""))
                )
                if child and parent and child.table != parent.table:
                    yield Join(child, parent)

    def _key(self, table: Table, declared: list[Join]) -> Field | None:
        if len(table.key) == 1:
            return self.fields.get((table.name, table.key[0]))
        referred = [join.parent for join in declared if join.parent.table == table.name and join.parent.unique]
        children = {join.child for join in declared}
        numbered = [one for one in table.fields[:2] if one.unique and self.is_id(one) and one not in children]
        numbered.sort(key=lambda one: self.vocabulary.says(one, "row_numbers"))
        return next(iter([*referred, *numbered]), None)

    def _labels(self, table: Table, declared: list[Join]) -> list[Field]:
        """The columns by which people know a row."""
        says, own = self.vocabulary.says, self.vocabulary.parts[table.name]
        children = {join.child for join in declared}
        texts = [field for field in table.fields if field.kind == "text" and field not in children]

        def rest(field: Field) -> set[Word]:
            return {piece for part in self.vocabulary.parts[field] - own - listed("labels") for piece in zip(part)}

        family = [field for field in texts if says(field, "family_names")]
        given = [field for field in texts if says(field, "given_names")]
        if family and given:
            return [given[0], family[0]]
        named = sorted((field for field in texts if says(field, "labels")), key=lambda field: len(rest(field)))
        described = table.fields if len(table.fields) <= 3 else table.fields[:2]
        choices = [
            [field for field in named if not rest(field)],
            [field for field in texts if not rest(field)],
            [field for field in named if field.unique],
            [field for field in texts if says(field, "descriptions") and field in described],
            [field for field in texts[:1] if field.unique and not self.is_id(field) and field in table.fields[:2]],
        ]
        return next((fields[:1] for fields in choices if fields), [])

    def _matching_columns(self, declared: list[Join]) -> Iterator[Join]:
        """A column joins another table's key or label if it has that column's name, or that table's."""
        joined = {frozenset((join.child.table, join.parent.table)) for join in declared}
        stems = {one: word_of(one if isinstance(one, str) else one.name) for one in self.vocabulary.parts}
        for table, other in permutations(self.tables.values(), 2):
            parents = [one for one in (self.keys[other.name], *self.labels[other.name]) if one and one.unique]
            for parent, child in ((parent, child) for parent in parents for child in table.fields):
                if (pair := frozenset((table.name, other.name))) in joined or child.kind != parent.kind:
                    continue
                generic = stems[parent] in listed("ids") | listed("labels") | listed("row_numbers")
                same = stems[child] == stems[parent] and not generic
                if not (same or stems[child] == stems[other.name] + stems[parent]):
                    after_table = self.vocabulary.meanings(stems[child]).keys() & self.vocabulary.parts[other.name]
                    if not (child.kind == "text" and (after_table or stems[child] == stems[parent])):
                        continue
                if child.unique and table.rows > other.rows and child == self.keys[table.name]:
                    continue  # it is the other way round
                if child.kind != "text" or (same and self.is_id(child)) or self._shares_values(child, parent):
                    joined.add(pair)
                    yield Join(child, parent)

    def _shares_values(self, child: Field, parent: Field) -> bool:
        found = self.source.values([value_key(str(cell)) for cell in child.examples])
        return (
            2 * sum((one.table, one.column) == (parent.table, parent.name) for one in found) >= len(child.examples) > 0
        )
