"""A loosely worded question that the grammar cannot read may still point at one row, and at what it wants of it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from brain.columns.data.marks import Wording
from brain.columns.data.query import Condition, Query, Term
from brain.columns.data.rows import LONE, NEARLY, Cell, Clue, Rows, Said, Text, clues_in, units_of
from brain.knowledge.tables.schema import Field, Table
from brain.language.lexicon import words
from brain.language.tokens import Match, Phrases, outermost

MOST_ROWS = 3  # that are given when the question fits each as well
MOST_CLUES = 24
NAMED = 0.5  # of a cell: a single character or a related word has to say more than this
KEPT = 0.05  # the worth of a cell that the last question named
DOUBT = {"name": 1.0, "noun": 1.0, "number": 1.0, "verb": 0.5, "quality": 0.5, "minor": 0.1}  # if a word fits nothing
ASIDE = 0.2  # of that is left where it only sets the scene
ALLOWED = {"named": 1.1, "vague": 0.45, "nothing": 0.25}  # doubt, by how the column is asked for
WORKING = ("extreme", "top", "aggregate", "compare", "bound", "sort", "not", "or", "empty", "altogether", "strange")

Headings = Mapping[Clue, Sequence[Field]]  # the words that name columns
Named = dict[Cell, dict[Clue, Said]]  # the cells of a row, each with the words that say it


@dataclass(frozen=True)
class Lookup:
    table: Table
    cells: Sequence[Cell]  # by which the row is known
    wanted: Sequence[Field]
    ignored: Sequence[str]  # words that fit nothing
    doubt: float
    score: float

    @property
    def query(self) -> Query:
        """With no column asked for, the whole row."""
        labels = [field for field in self.table.fields[:2] if field.kind == "text"]
        telling = {*labels, *(cell.field for cell in self.cells), *self.wanted}
        shown = [field for field in self.table.fields if field in telling or not self.wanted]
        conditions = tuple((Condition(Term.of(cell.field), "in", (cell.value,)),) for cell in self.cells)
        return Query(tuple(map(Term.of, shown)), conditions)


class Asking(NamedTuple):
    """Words that ask for a kind of column, and the table's columns of that kind."""

    match: Match[str]
    vague: bool
    fields: list[Field]


def look_up(thread: Sequence[Wording], table: Table, rows: Rows) -> Lookup | None:
    """What the last of some questions points at. Each may go on from the one before it."""
    lookup = None
    for wording in thread:
        lookup = Looking(wording, table, rows, lookup).lookup()
    return lookup


class Looking:
    def __init__(self, wording: Wording, table: Table, rows: Rows, earlier: Lookup | None) -> None:
        self._wording, self._table, self._rows, self._earlier = wording, table, rows, earlier
        self._clues = clues_in(wording.folded)
        self._headings = {field: Text(field.name) for field in table.fields}
        listed = list(_phrases().every(wording.tokens))
        self._askings = [self._asking(one, sense) for one in listed for sense in one.meanings if sense != "idle"]
        self._plain = [one for one in listed if "idle" in one.meanings]
        self._plain += [one.match for one in self._askings if one.fields]

    def lookup(self) -> Lookup | None:
        if len(self._clues) > MOST_CLUES or not (found := self._best_row()):
            return None
        score, row = found
        placed = [clue for clues in row.values() for clue in clues]
        rest = [clue for clue in self._clues if clue not in placed]
        headings = {clue: fields for clue in rest if (fields := self._columns_named(clue))}
        askings = [one for one in self._askings if not _touches([one.match], placed)]
        exact = [*headings.values(), *(one.fields for one in askings if not one.vague)]
        named, vague = (_besides(row, fields) for fields in (exact, [one.fields for one in askings if one.vague]))
        strange = [clue for clue in rest if clue not in headings and self._is_strange(clue)]
        doubt = sum(map(_doubt, strange))
        wanted = [*named, *vague]
        if (
            doubt > ALLOWED["named" if named else "vague" if vague else "nothing"]
            or not (wanted or any(_share(cell, said) >= NAMED for cell, said in row.items()))
            or self._measures_other(strange, askings)
            or self._only_resembles([*strange, *_states(row)], headings, askings)
            or _lacks_column(askings, [clue for clue in headings if self._as_heading(clue) >= NEARLY])
            or self._is_another(strange, row)
            or self._computes([*placed, *headings], row, wanted)
        ):
            return None
        wanted = wanted or list(self._earlier.wanted if self._earlier else ())
        ignored = [clue.typed for clue in strange if clue.word.sort != "minor"]
        return Lookup(self._table, list(row), wanted, ignored, doubt, score + bool(named))

    def _asking(self, match: Match[str], name: str) -> Asking:
        sense = words("lookups", "senses")[name]
        columns = list(map(units_of, sense["columns"]))
        fields = [field for field, heading in self._headings.items() if any(map(heading.find, columns))]
        return Asking(match, sense.get("vague", False), fields)

    def _best_row(self) -> tuple[float, Named] | None:
        heard: Named = defaultdict(dict)
        for clue in self._clues:
            as_heading = self._as_heading(clue)
            for cell, said in self._rows.saying(clue):
                if said.strength >= as_heading:
                    heard[cell][clue] = said
        worth = {cell: value for cell, said in heard.items() if (value := self._worth(cell, said))}
        kept = self._earlier.cells if self._earlier else ()
        by_row: dict[int, list[Cell]] = defaultdict(list)
        for cell in [*sorted(worth, key=lambda cell: -sum(worth[cell].values())), *kept]:
            for number in cell.rows:
                by_row[number].append(cell)
        fits = [_fit(cells, worth) for cells in by_row.values()]
        best = max((score for score, _ in fits), default=0.0)
        tied = [cells for score, cells in fits if score > best - 1e-6]
        if not tied or len(tied) > MOST_ROWS or any(cells.keys() != tied[0].keys() for cells in tied):
            return None
        return best, {cell: {clue: heard[cell][clue] for clue in clues} for cell, clues in tied[0].items()}

    def _worth(self, cell: Cell, said: Mapping[Clue, Said]) -> dict[Clue, float]:
        """What each word counts for a cell: more, the more of the cell is said and the earlier its column."""
        share = _share(cell, said)
        telling = [one.strength for clue, one in said.items() if not _touches(self._plain, [clue])]
        if sum(telling) < NEARLY and (not telling or share <= NAMED):
            return {}
        scale = (1 + share) / 2 - 0.01 * self._table.fields.index(cell.field)
        return {
            clue: scale * one.strength * len(one.places) ** 0.5 * clue.word.worth**0.3 for clue, one in said.items()
        }

    def _columns_named(self, clue: Clue) -> list[Field]:
        best = self._as_heading(clue)
        return [field for field, heading in self._headings.items() if heading.says(clue).strength == best > LONE]

    def _as_heading(self, clue: Clue) -> float:
        return max(heading.says(clue).strength for heading in self._headings.values())

    def _is_strange(self, clue: Clue) -> bool:
        return Text(self._table.name).says(clue).strength <= LONE and not _touches(self._plain, [clue])

    def _is_another(self, strange: Sequence[Clue], row: Named) -> bool:
        """Whether another thing is meant: by a strange code, or a strange word before a name (振动传感器)."""
        said = {clue: (one, _places(clues)) for clues in row.values() for clue, one in clues.items()}
        for clue, following in pairwise(self._clues):
            if clue in strange and following in said and self._follows(clue.word.end, following):
                one, places = said[following]
                displaces = min(one.places) > 0 and min(one.places) - 1 not in places
                if not clue.is_lone and (displaces or clue.word.sort in ("noun", "quality")):
                    return True
        return any(clue.word.sort in ("name", "number") and not clue.word.aside for clue in strange)

    def _measures_other(self, strange: Sequence[Clue], askings: Sequence[Asking]) -> bool:
        """Whether a strange word says what is asked for: "how much notice" asks for no price."""
        things = [clue for clue in strange if clue.word.sort != "minor" and not clue.is_lone]
        return any(self._follows(one.match.end, clue) for one in askings if not one.vague for clue in things)

    def _only_resembles(self, strange: Sequence[Clue], headings: Headings, askings: Sequence[Asking]) -> bool:
        """Whether a column's name is only part of what is asked: neither 入职日期 nor 是否转正 is 转正日期."""
        for clue, following in pairwise(self._clues):
            if following in headings and self._follows(clue.word.end, following) and not clue.is_lone:
                apart = clue in headings and not {*headings[clue]} & {*headings[following]}
                if apart or (clue in strange and clue.word.sort != "minor"):
                    return True
        named = {field for fields in headings.values() for field in fields}
        kinds = {field for one in askings for field in one.fields}
        return bool(named and kinds) and all(one.vague for one in askings) and not named & kinds

    def _follows(self, end: int, clue: Clue) -> bool:
        return end <= clue.word.start and not self._wording.folded[end : clue.word.start].strip()

    def _computes(self, understood: Sequence[Clue], row: Named, wanted: Sequence[Field]) -> bool:
        """Whether a word asks for more than one row can tell. A word that only sets the scene does not."""
        tokens = self._wording.tokens
        spans = [(clue.word.start, clue.word.end) for clue in understood] + [match[:2] for match in self._plain]
        spans += [(0, clue.word.end) for clue in self._clues if clue.word.aside]
        several = len(frozenset.intersection(*(cell.rows for cell in row))) > 1
        working = (*WORKING, "count") if several or not wanted else WORKING
        return any(
            not any(start < tokens[mark.last - 1].end and tokens[mark.first].start < end for start, end in spans)
            for mark in self._wording.grammar
            if mark.role in working and mark.kind != "maybe"
        )


def _fit(cells: Sequence[Cell], worth: Mapping[Cell, Mapping[Clue, float]]) -> tuple[float, dict[Cell, list[Clue]]]:
    """Each word counts for one cell of a row. The cells come best first."""
    score, said = 0.0, dict[Cell, list[Clue]]()
    for cell in cells:
        taken = {clue for clues in said.values() for clue in clues}
        if clues := [clue for clue in worth.get(cell, ()) if clue not in taken]:
            score, said[cell] = score + sum(worth[cell][clue] for clue in clues), clues
        elif cell not in worth:
            score, said[cell] = score + KEPT, []
    return score, said


def _states(row: Named) -> list[Clue]:
    """Verbs that are in the row but are not needed to find it, as 发放 is in the state 已发放."""
    first, *others = row
    return [clue for cell in others for clue in row[cell] if len(first.rows) == 1 and clue.word.sort == "verb"]


def _besides(row: Named, asked: Iterable[Sequence[Field]]) -> list[Field]:
    """The columns asked for, without those that the question itself has given."""
    known = {cell.field for cell in row}
    return [field for fields in asked for field in fields if field not in known]


def _lacks_column(askings: Sequence[Asking], headings: Sequence[Clue]) -> bool:
    """Whether the question asks for a kind of thing, such as a supplier, that the table does not have."""
    met = {one.match[:2] for one in askings if one.fields}
    unmet = [match for match in outermost(one.match for one in askings) if match[:2] not in met]
    exact = any(one.fields and not one.vague for one in askings)
    return not exact and any(not _touches([match], headings) for match in unmet)


def _places(said: Mapping[Clue, Said]) -> frozenset[int]:
    return frozenset().union(*(one.places for one in said.values()))


def _share(cell: Cell, said: Mapping[Clue, Said]) -> float:
    return len(_places(said)) / len(cell.text.units)


def _doubt(clue: Clue) -> float:
    return DOUBT[clue.word.sort] * (ASIDE if clue.word.aside else 1) * (LONE if clue.is_lone else 1)


def _touches(matches: Iterable[Match[str]], clues: Sequence[Clue]) -> bool:
    """Whether a listed phrase has most of one of the words."""
    return any(
        2 * (min(match.end, clue.word.end) - max(match.start, clue.word.start)) > len(clue.typed)
        for match in matches
        for clue in clues
    )


@cache
def _phrases() -> Phrases[str]:
    asked = {name: sense["asked"] for name, sense in words("lookups", "senses").items()}
    return Phrases.of(asked | {"idle": words("lookups", "idle")})
