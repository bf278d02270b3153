"""Linking a question's words to one database, and finding the cheapest ways to account for all of them."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from heapq import nsmallest
from typing import NamedTuple

from brain.columns.data.database import Database
from brain.columns.data.marks import COSTS, MARK, Mark, Wording
from brain.columns.data.names import CHARACTER, FRAGMENT, LONGEST_WORD, SYNONYM, Name, Target, Word, listed, thesaurus
from brain.knowledge.tables.schema import Field, value_key
from brain.language.folding import is_han

JOIN = 0.3  # for each join that a reading needs
UNSAID = 0.7  # for the share of a name that the question leaves out
REFERENCE = 0.15  # for taking a foreign key
FOR_TABLE = 0.4  # for taking a key where its table would do
ALSO_GRAMMAR = 0.3  # for taking a word such as "number" as a name
PASSED_OVER = 0.55
START = Mark("stop", 0, 0)
BEFORE_UNITS = ("number", "count", "which", "each", "extreme", "unit", "of")
AMOUNTS = ("quantity", "sales", "stock")
CLASHES = {("ask", "of"): 0.5, ("number", "grain"): 1, ("compare", "of"): 1}
TEXT = 1.0
LOGICAL = ("not", "compare", "or", "each")  # only an exact name may take such a word
LONGEST_CELL = 24  # tokens
BEAM, BEAM_DEPTH, RIVALS = 40, 2.1, 10


class Path(NamedTuple):
    """Marks that cover the whole question, with no gap and no overlap."""

    cost: float
    marks: tuple[Mark, ...]
    tables: frozenset[str]


class Linker:
    def __init__(self, wording: Wording, database: Database) -> None:
        self._wording, self._database = wording, database
        self._words = self._find_words()
        self._said = {part for found in self._words for _, parts in found for part in parts}
        self._named = list(self._names())
        self.links = [*self._named, *self._cells()]

    def paths(self, extra: Sequence[Mark], known: frozenset[str] = frozenset()) -> list[Path]:
        """The cheapest coverings, in order. `known` are the tables of the query that is being followed up."""
        cells = {mark.first: mark.last for mark in self.links if mark.role == "value" and not mark.looseness}
        extra = [
            replace(one, cost=one.cost + PASSED_OVER * (cells.get(one.first, 0) > one.last)) for one in extra
        ]  # 一队
        starting = self._by_start([*self.links, *extra, *self._pointers(), *self._grammar()])
        ending: list[list[Path]] = [[Path(0.0, (), known)], *([] for _ in starting)]
        ceilings = [math.inf for _ in ending]
        for at, marks in enumerate(starting):
            for path in _best(ending[at]):
                for mark in marks:
                    if (cost := path.cost + mark.cost) > ceilings[mark.last]:
                        continue
                    tables = path.tables
                    if mark.table and mark.table not in tables:
                        if not (trees := self._database.trees(tables := tables | {mark.table})):
                            continue
                        cost += JOIN * (len(trees[0]) - len(self._database.trees(path.tables)[0]))
                    cost += _awkwardness(path.marks[-1] if path.marks else START, mark, self._wording.chinese)
                    ending[mark.last].append(Path(cost, (*path.marks, mark), tables))
                    ceilings[mark.last] = min(ceilings[mark.last], cost + BEAM_DEPTH)
        return _best(ending[-1])

    def _by_start(self, marks: list[Mark]) -> list[list[Mark]]:
        """For each token, the marks that start there. None reaches into or out of a quotation."""
        gaps = self._gaps([mark for mark in marks if mark.looseness < CHARACTER and mark.role != "unit"])
        inside = {at for first, last in self._wording.quoted for at in range(first + 1, last)}
        starting: list[list[Mark]] = [[] for _ in self._wording.tokens]
        for mark in [*marks, *self._beginnings(gaps), *self._texts(marks, gaps)]:
            quoted = (mark.first, mark.last) in self._wording.quoted
            if mark.first not in inside and mark.last not in inside and (mark.table or mark.values or not quoted):
                starting[mark.first].append(mark)
        return [[*found, self._leftover(at)] for at, found in enumerate(starting)]

    def _gaps(self, marks: Sequence[Mark]) -> list[tuple[int, int]]:
        """The stretches that nothing accounts for."""
        covered = {at for mark in marks for at in range(mark.first, mark.last)}
        flags = "".join(
            "x" if t.text.isalnum() and at not in covered else " " for at, t in enumerate(self._wording.tokens)
        )
        return [match.span() for match in re.finditer("x+", flags)]

    def _grammar(self) -> Iterator[Mark]:
        """Passing over a word costs more if it is also a name, as "result" and "make" may be."""
        named = {at for mark in self.links if mark.looseness < 0.2 for at in range(mark.first, mark.last)}
        for mark in self._wording.grammar:
            if (
                mark.role in ("filler", "verb")
                and mark.first in named
                and (self._wording.stems[mark.first],) not in listed("skipped")
            ):
                as_noun = mark.first and self._wording.stems[mark.first - 1] == "the"
                yield replace(mark, cost=mark.cost + PASSED_OVER * (2 if as_noun else 1))
            elif mark.role not in ("pointer", "lofty"):
                yield mark

    def _leftover(self, at: int) -> Mark:
        text = self._wording.tokens[at].text
        role = "unknown" if text.isalnum() or text in "+*/×÷^%<>=≠" else "filler"
        return Mark(role, at, at + 1, COSTS[role] + MARK * ((at, at + 1) in self._wording.grammatical) * 20)

    def _find_words(self) -> list[list[tuple[int, dict[Word, float]]]]:
        """For each token, where the words that start there end, and the parts of names that they may mean."""
        wording, vocabulary = self._wording, self._database.vocabulary
        found: list[list[tuple[int, dict[Word, float]]]] = []
        for first, stem in enumerate(wording.stems):
            here = []
            for last in range(first + 1, min(len(wording.stems), first + LONGEST_WORD) + 1):
                parts = vocabulary.meanings(word := tuple(wording.stems[first:last]))
                if len(word) > 2 and all(piece.isascii() and piece.isalpha() for piece in word):
                    initials = ("".join(piece[0] for piece in word),)
                    parts = parts | (
                        {initials: FRAGMENT} if initials in vocabulary.names and initials not in thesaurus() else {}
                    )
                elif len(word) == 1 and len(stem) > 2 and stem.isascii() and (first, last) not in wording.grammatical:
                    parts = vocabulary.resemblances(stem) | parts
                here += [(last, parts)] if parts else []
            found.append(here)
        return found

    def _names(self) -> Iterator[Mark]:
        spans: dict[tuple[int, int], dict[Target, float]] = defaultdict(dict)
        for first, here in enumerate(self._words):
            names = {
                name: None for _, parts in here for part in parts for name in self._database.vocabulary.names[part]
            }
            for name in names:
                for last, cost in self._matches(name, first, frozenset(), name.cost):
                    spans[first, last][name.target] = min(cost, spans[first, last].get(name.target, cost))
        for (first, last), targets in spans.items():
            rivals = [mark for mark in self._wording.grammar if mark.first == first and mark.last >= last]
            extra = ALSO_GRAMMAR * bool(rivals)
            logical = any(mark.role in LOGICAL if mark.last == last else mark.role == "count" for mark in rivals)
            for target, looseness in nsmallest(RIVALS, targets.items(), key=lambda item: item[1]):
                if looseness <= (0 if logical else min(targets.values()) + 1):
                    keyed = self._database.table_keyed_by(target)
                    instead = FOR_TABLE * (keyed in targets and targets[keyed] <= looseness + FOR_TABLE)
                    yield self._noun(target, first, last, looseness, extra + instead)

    def _matches(self, name: Name, at: int, used: frozenset[Word], cost: float) -> Iterator[tuple[int, float]]:
        """Where a run of words that all belong to the name may end. In English their order is free."""
        for last, parts in self._words[at] if at < len(self._words) else ():
            later = (
                name.parts[max(map(name.parts.index, used), default=0) :]
                if is_han(self._wording.stems[at])
                else name.parts
            )
            for part in (part for part in later if part in parts and part not in used):
                total, now_used = cost + parts[part], used | {part}
                if (unsaid := self._unsaid(name, now_used)) is not None:
                    yield last, total + unsaid
                for following in range(last, min(last + 3, len(self._words))):
                    yield from self._matches(name, following, now_used, total)
                    word = self._wording.stems[following]
                    if word not in "_-" and (
                        (word,) not in listed("skipped") or (parts[part] and part in listed("ids"))
                    ):
                        break

    def _unsaid(self, name: Name, used: frozenset[Word]) -> float | None:
        """The cost of the parts left out; None if only a part that says nothing was used."""
        field = name.target if isinstance(name.target, Field) else None
        implied = self._database.vocabulary.parts[field.table] if field else set()
        if len(used) < len(set(name.parts)) and not field and used <= listed("weightless") | listed("generic"):
            return None
        if len(used) < len(set(name.parts)) and all(part[0].isdigit() for part in used):
            return None

        def weight(part: Word) -> float:
            return 0.1 if part in listed("weightless") or part in implied else 0.5 if part in listed("generic") else 1

        left = sum(weight(part) * (0.4 if part in self._said else 1) for part in name.parts if part not in used)
        return UNSAID * left / (left + sum(map(weight, used))) + 0.1 * bool(left)

    def _noun(self, target: Target, first: int, last: int, looseness: float, extra: float = 0.0) -> Mark:
        mark = Mark("table", first, last, MARK + looseness + extra, looseness=looseness)
        if isinstance(target, str):
            return replace(mark, table=target)
        cost = mark.cost + 0.05 + REFERENCE * (target in self._database.references)
        return replace(mark, role="field", table=target.table, field=target, cost=cost)

    def _pointers(self) -> Iterator[Mark]:
        """Words such as "where" and 多少钱, which ask for a column by what it is about."""
        for mark in (mark for mark in self._wording.grammar if mark.role == "pointer"):
            costs: dict[Target, float] = {}
            for target, cost, backwards in self._database.about(mark.sense):
                is_id = isinstance(target, Field) and self._database.is_id(target)
                if not backwards and (isinstance(target, Field) or mark.sense == "person"):
                    costs.setdefault(target, cost + FRAGMENT * is_id)
            for target, cost in nsmallest(RIVALS, costs.items(), key=lambda item: item[1]):
                noun = self._noun(target, mark.first, mark.last, SYNONYM, cost + 0.1 + 0.2 * (mark.kind == "maybe"))
                yield replace(noun, kind="pointer", sense=mark.sense)

    def _cells(self) -> Iterator[Mark]:
        wording, database = self._wording, self._database
        spans: dict[str, list[tuple[int, int, float]]] = defaultdict(list)
        pieces = [value_key(token.text) for token in wording.tokens]
        for first in (at for at, piece in enumerate(pieces) if piece):
            for last in range(first + 1, min(len(pieces), first + LONGEST_CELL) + 1):
                if pieces[last - 1] or wording.tokens[last - 1].text in "+-#)!":
                    spans[key := "".join(pieces[first:last])].append((first, last, 0.0))
                    others = list(thesaurus().get(tuple(wording.stems[first:last]), {}).values())
                    if key.isascii() and len(key) > 2:
                        others += [key.removesuffix("s"), key.removesuffix("es"), key + "s"]
                    for other in {value_key(other) for other in others} - {key}:
                        spans[other].append((first, last, SYNONYM + 0.15))
        cells = [(c.key, database.fields[c.table, c.column], c.value) for c in database.source.values(list(spans))]
        cells += [(key, field, value) for key in spans for field, value in database.value_aliases.get(key, ())]
        found: dict[tuple[int, int, Field, float], list[str]] = defaultdict(list)
        for key, field, value in cells:
            for first, last, looseness in spans[key]:
                found[first, last, field, looseness].append(value)
        for (first, last, field, looseness), values in found.items():
            if mark := self._cell(first, last, field, looseness, values):
                yield mark

    def _cell(self, first: int, last: int, field: Field, looseness: float, values: list[str]) -> Mark | None:
        wording = self._wording
        written, quoted = wording.written(first, last), (first, last) in wording.quoted
        exact = [value for value in values if value.strip().lower() == written.lower()]
        cased = any(value.strip() == written for value in exact) and not written.islower()
        pieces = [(at, at + 1) in wording.grammatical for at in range(first, last) if wording.stems[at].isalnum()]
        plain = (first, last) in wording.grammatical or (all(pieces) and written.isascii())
        if not quoted and plain and (looseness or not exact or (len(written) < 3 and written.isascii() and not cased)):
            return None  # "in" is not Indiana
        if not exact and not wording.tokens[last - 1].text.isalnum():
            return None
        cost = MARK + 0.1 + looseness + REFERENCE * (field in self._database.references) + 0.1 * (not exact)
        cost += 0.5 * any(
            (one.first <= first and last < one.last) or (one.first < first and last <= one.last)
            for one in self._named
            if not one.looseness
        )
        cost += 0 if quoted or (cased and first and written.isascii()) else 0.5 * plain
        cost -= 0.25 * (cased and first > 0 and written.isascii())  # a capital in mid-sentence marks a name
        chosen = tuple(dict.fromkeys(exact or values))
        return Mark("value", first, last, cost, table=field.table, field=field, values=chosen, looseness=looseness)

    def _beginnings(self, gaps: list[tuple[int, int]]) -> Iterator[Mark]:
        """A name cut short, as 华星 is for 华星电子, if only one cell starts that way."""
        for first, last in gaps:
            key = value_key(self._wording.written(first, last))
            if len(key) < (4 if key.isascii() else 2) or key[-1].isdigit():
                continue
            cells = self._database.source.values_starting(key, RIVALS)
            if len({cell.key for cell in cells}) == 1:
                for cell in cells:
                    field = self._database.fields[cell.table, cell.column]
                    yield Mark("value", first, last, TEXT, "", "", field.table, field, (cell.value,), FRAGMENT)

    def _texts(self, marks: list[Mark], gaps: list[tuple[int, int]]) -> Iterator[Mark]:
        """Words to be taken as they stand: a pattern to search for, or something to write."""
        wording = self._wording
        spans = [*wording.quoted, *gaps]
        if wording.roles & {"pattern", "pattern_after"}:
            spans += [(mark.first, mark.last) for mark in marks if mark.role in ("value", "number")]
            spans += [(at, at + 1) for at, token in enumerate(wording.tokens) if token.text.isalnum()]
        if wording.roles & {"insert", "update", "become"}:
            breaks = {m.first for m in wording.grammar if m.role in ("comma", "stop", "and", "with", "prep")}
            commas = {mark.first for mark in wording.grammar if mark.role == "comma"}
            ends = [*breaks, len(wording.tokens)]
            starts = {mark.last for mark in marks if mark.role in ("become", "is", "named", "field", "to")}
            starts -= {mark.first for mark in wording.grammar if mark.role in ("become", "is", "named")}
            spans += [(a, b) for a in starts for b in ends if a < b and commas.isdisjoint(range(a, b))]
        for first, last in dict.fromkeys(spans):
            cost = 2 * MARK if (first, last) in wording.quoted else TEXT + 0.4 * (last - first)
            yield Mark("text", first, last, cost, values=(wording.written(first, last),))


def _awkwardness(previous: Mark, mark: Mark, chinese: bool) -> float:
    """What it costs for one mark to follow another. Out of place, a short word is more likely part of a name."""
    if mark.role == "unit" and (mark.kind or mark.sense):  # 岁, kg
        return 0 if previous.role == "number" else math.inf
    if mark.role == "unit":  # 个, times
        if previous.role in BEFORE_UNITS or previous.sense in AMOUNTS:
            return 0
        return math.inf if chinese and previous.role in ("stop", "comma", "unknown") else 0.5
    if mark.kind == "suffix":  # 杭州市
        return 0 if previous.role == "value" else math.inf
    if previous.kind == "pointer":  # 多少个 before a noun counts it
        return 0.5 * (mark.role == "distinct" or (previous.sense in AMOUNTS and mark.role in ("table", "field")))
    return CLASHES.get((previous.role, mark.role), 0)


def _best(paths: list[Path]) -> list[Path]:
    kept = nsmallest(BEAM, paths, key=lambda path: path.cost)
    return [path for path in kept if path.cost <= kept[0].cost + BEAM_DEPTH]
