"""Linking a question's words to one database, and finding the cheapest ways to account for all of them."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from heapq import nsmallest
from typing import NamedTuple

from brain.columns.data.adjacency import are_halves, awkwardness
from brain.columns.data.cells import cells_in_part, cells_named
from brain.columns.data.database import Database
from brain.columns.data.dictionary import dictionary
from brain.columns.data.marks import COSTS, MARK, REFERENCE, TEXT, Mark, Wording
from brain.columns.data.names import (
    BRACKETED,
    CHARACTER,
    FRAGMENT,
    LONGEST_WORD,
    SYNONYM,
    Name,
    Target,
    Word,
    listed,
    thesaurus,
)
from brain.knowledge.tables.schema import Field
from brain.language.folding import fold, is_han

JOIN = 0.3  # for each join that a reading needs
UNSAID = 0.7  # for the share of a name that the question leaves out
FOR_TABLE = 0.4  # for taking a key where its table would do
ALSO_GRAMMAR = 0.3  # for taking a word such as "number" as a name
PASSED_OVER = 0.55
ECHO = 0.4  # for a column other than the one that the question's verb points to
PATTERNS = {"pattern", "pattern_after"}
START = Mark("stop", 0, 0)
LOGICAL = ("not", "compare", "or", "each")  # only an exact name may take such a word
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
        names = list(self._names())
        self.links = [*names, *cells_named(wording, database, names)]

    def paths(self, extra: Sequence[Mark], known: frozenset[str] = frozenset()) -> list[Path]:
        """The cheapest coverings, in order. `known` are the tables of the query that is being followed up."""
        cells = {mark.first: mark.last for mark in self.links if mark.role == "value" and not mark.looseness}
        extra = [
            replace(one, cost=one.cost + PASSED_OVER * (cells.get(one.first, 0) > one.last)) for one in extra
        ]  # 一队
        starting = self._by_start([*self.links, *extra, *self._pointers(), *self._grammar()])
        whole = self._whole_words() if self._wording.chinese else set()
        ending: list[list[Path]] = [[Path(0.0, (), known)], *([] for _ in starting)]
        ceilings, chinese = [math.inf for _ in ending], self._wording.chinese
        for at, marks in enumerate(starting):
            for path in _best(ending[at]):
                for mark in marks:
                    if (cost := path.cost + mark.cost) > ceilings[mark.last]:
                        continue
                    previous, tables = path.marks[-1] if path.marks else START, path.tables
                    if previous.first in whole and mark.first == previous.first + 1 and are_halves(previous, mark):
                        continue  # 日期 is not a day and a unit
                    if mark.table and mark.table not in tables:
                        if not (trees := self._database.trees(tables := tables | {mark.table})):
                            continue
                        cost += JOIN * (len(trees[0]) - len(self._database.trees(path.tables)[0]))
                    cost += awkwardness(previous, mark, chinese)
                    ending[mark.last].append(Path(cost, (*path.marks, mark), tables))
                    ceilings[mark.last] = min(ceilings[mark.last], cost + BEAM_DEPTH)
        return _best(ending[-1])

    def _whole_words(self) -> set[int]:
        """Where a word of two characters starts."""
        texts, pairs = [token.text for token in self._wording.tokens], dictionary().pairs
        named = {at for at, here in enumerate(self._words) if any(last == at + 2 for last, _ in here)}
        named |= {one.first for one in self._wording.grammar if one.role == "pattern_after"}
        return named | {at for at in range(len(texts) - 1) if texts[at] + texts[at + 1] in pairs}

    def _by_start(self, marks: list[Mark]) -> list[list[Mark]]:
        """For each token, the marks that start there. None reaches into or out of a quotation."""
        gaps = self._gaps([mark for mark in marks if mark.looseness < CHARACTER and mark.role != "unit"])
        inside = {at for first, last in self._wording.quoted for at in range(first + 1, last)}
        starting: list[list[Mark]] = [[] for _ in self._wording.tokens]
        partial = [mark for gap in gaps for mark in cells_in_part(self._wording, self._database, *gap)]
        for mark in [*marks, *partial, *self._texts(marks, gaps)]:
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
        firm = [mark for mark in self.links if mark.looseness < CHARACTER]
        states = {(one.first, one.last) for one in self.links if one.role == "value" and one.looseness == SYNONYM}
        cells = [one for one in self.links if one.role == "value" and not one.looseness and self._wording.chinese]
        for mark in self._wording.grammar:
            hides = (mark.first, mark.last) in states or any(one.encloses(mark.first, mark.last) for one in cells)
            if mark.role in ("filler", "verb", "prep") and hides:  # 进行, where a cell says 进行中
                yield replace(mark, cost=mark.cost + 2 * PASSED_OVER)
            elif mark.role == "unit" and not mark.kind and mark.last - mark.first > 1 and mark.first in named:
                yield replace(mark, cost=mark.cost + PASSED_OVER)  # 课时, where a column has that name
            elif mark.role in ("unit", "to") and any(one.encloses(mark.first, mark.last) for one in firm):
                yield replace(mark, cost=mark.cost + PASSED_OVER * self._wording.chinese)
            elif (
                mark.role in ("filler", "verb", "respectively")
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
                    if last - first == 1 and cost and self._is_stray(first, name):
                        continue
                    spans[first, last][name.target] = min(cost, spans[first, last].get(name.target, cost))
        for (first, last), targets in spans.items():
            rivals = [mark for mark in self._wording.grammar if mark.first == first and mark.last >= last]
            extra = ALSO_GRAMMAR * bool(rivals)
            logical = any(mark.role in LOGICAL if mark.last == last else mark.role == "count" for mark in rivals)
            logical |= any(one.role == "count" and first < one.first < last < one.last for one in self._wording.grammar)
            for target, looseness in nsmallest(RIVALS, targets.items(), key=lambda item: item[1]):
                if looseness <= (0 if logical else min(targets.values()) + 1):
                    keyed = self._database.table_keyed_by(target)
                    instead = FOR_TABLE * (keyed in targets and targets[keyed] <= looseness + FOR_TABLE)
                    yield self._noun(target, first, last, looseness, extra + instead)

    def _is_stray(self, at: int, name: Name) -> bool:
        """One character stands for a column only as its head: 价 for 售价, but not 车 for 发车日期."""
        if not isinstance(name.target, Field) or not is_han(character := self._wording.stems[at]):
            return False
        heads = self._database.vocabulary.meanings((character,)).keys() & {
            name.parts[-1],
            *name.parts[-2:-1] * (name.parts[-1] in listed("generic") - listed("times")),
        }
        return not heads or character in "".join(BRACKETED.findall(fold(name.target.name)))

    def _matches(self, name: Name, at: int, used: frozenset[Word], cost: float) -> Iterator[tuple[int, float]]:
        """Where a run of words that all belong to the name may end. In English their order is free."""
        for last, parts in self._words[at] if at < len(self._words) else ():
            later = (
                name.parts[max(map(name.parts.index, used), default=0) :]
                if is_han(self._wording.stems[at])
                else name.parts
            )
            for part in (part for part in later if part in parts and part not in used):
                leaps = bool(used) and is_han(part[0]) and later.index(part) > 1  # 文档名 for 文档类型名
                total, now_used = cost + parts[part] + 0.2 * leaps, used | {part}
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
        if len(used) < len(set(name.parts)) and all(part[0].isdigit() or part in listed("affixes") for part in used):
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
            if mark.sense == "person" and any(isinstance(one, str) for one in costs):
                vague = self._wording.is_also(mark, "unit")  # 人 is the staff, before it is some manager
                costs = {one: cost + (0.15 + FRAGMENT * vague) * isinstance(one, Field) for one, cost in costs.items()}
            echoed = [one for one in costs if isinstance(one, Field) and self._is_echoed(one)]
            if echoed:  # 什么时候入职 is about 入职日期
                costs = {one: 0.0 if one in echoed else cost + ECHO for one, cost in costs.items()}
            for target, cost in nsmallest(RIVALS, costs.items(), key=lambda item: item[1]):
                noun = self._noun(target, mark.first, mark.last, SYNONYM, cost + 0.1 + 0.2 * (mark.kind == "maybe"))
                yield replace(noun, kind="pointer", sense=mark.sense)

    def _is_echoed(self, field: Field) -> bool:
        """Whether the question has the verb in a column's name."""
        vocabulary, wording = self._database.vocabulary, self._wording
        verbs = (tuple(wording.stems[one.first : one.last]) for one in wording.grammar if one.role == "verb")
        said = {part for part in self._said if len(part) > 1 or part[0].isascii()} & vocabulary.telling_parts(field)
        return not self._database.is_measure(field) and (
            bool(said) or any(vocabulary.echoes(verb, field) for verb in verbs)
        )

    def _texts(self, marks: list[Mark], gaps: list[tuple[int, int]]) -> Iterator[Mark]:
        """Words to be taken as they stand: a pattern to search for, or something to write."""
        wording = self._wording
        spans = [*wording.quoted, *gaps]
        if wording.roles & PATTERNS:
            spans += [(mark.first, mark.last) for mark in marks if mark.role in ("value", "number")]
            spans += [(at, at + 1) for at, token in enumerate(wording.tokens) if token.text.isalnum()]
        if wording.chinese:  # from a word such as 包含 or 以 to the end of the phrase
            starts = {one.last for one in wording.grammar if one.role in ("pattern", "by", "prep", "or")} | {0}
            stops = [one.first for one in wording.grammar if one.role in ("of", "comma", "pattern_after", "or")]
            phrases = [(a, min((b for b in stops if b > a), default=len(wording.tokens))) for a in starts]
            spans += [(a, b) for a, b in phrases if 0 < b - a <= LONGEST_WORD and wording.roles & PATTERNS]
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


def _best(paths: list[Path]) -> list[Path]:
    kept = nsmallest(BEAM, paths, key=lambda path: path.cost)
    return [path for path in kept if path.cost <= kept[0].cost + BEAM_DEPTH]
