"""Finding the cells that a question names: as they stand, reworded, or in part."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from operator import itemgetter

from brain.columns.data.database import Database
from brain.columns.data.marks import MARK, REFERENCE, TEXT, Mark, Wording
from brain.columns.data.names import FRAGMENT, SYNONYM, thesaurus
from brain.knowledge.tables.schema import Field, value_key
from brain.language.lexicon import words

LONGEST_CELL = 24  # tokens
MOST_PARTIAL = 200  # cells that one fragment may be found in


def cells_named(wording: Wording, database: Database, names: Sequence[Mark]) -> Iterator[Mark]:
    """`names` are the stretches that name tables and columns, inside which a cell is less likely."""
    spans: dict[str, list[tuple[int, int, float]]] = defaultdict(list)
    pieces = [value_key(token.text) for token in wording.tokens]
    for first in (at for at, piece in enumerate(pieces) if piece):
        for last in range(first + 1, min(len(pieces), first + LONGEST_CELL) + 1):
            if pieces[last - 1] or wording.tokens[last - 1].text in "+-#)!":
                spans[key := "".join(pieces[first:last])].append((first, last, 0.0))
                for other, looseness in _rewordings(key, tuple(wording.stems[first:last])).items():
                    spans[other].append((first, last, looseness))
    cells = [(c.key, database.fields[c.table, c.column], c.value) for c in database.source.values(list(spans))]
    cells += [(key, field, value) for key in spans for field, value in database.value_aliases.get(key, ())]
    found: dict[tuple[int, int, Field, float], list[str]] = defaultdict(list)
    for key, field, value in cells:
        for first, last, looseness in spans[key]:
            found[first, last, field, looseness].append(value)
    exact = {
        (first, field): last for first, last, field, looseness in sorted(found, key=itemgetter(1)) if not looseness
    }
    for (first, last, field, looseness), values in found.items():
        if looseness and exact.get((first, field), 0) > last:
            continue  # 停车 stands for 停车费, but not where that is spelled out
        if priced := _priced(wording, first, last, looseness, values):
            cost = priced[0] + REFERENCE * (field in database.references)
            cost += 0.5 * any(one.encloses(first, last) for one in names if not one.looseness)
            yield Mark("value", first, last, cost, "", "", field.table, field, priced[1], looseness)


def _rewordings(key: str, stems: tuple[str, ...]) -> dict[str, float]:
    """The other cells that the words may stand for: synonyms, plurals, and 已报废 for 报废."""
    others = list(thesaurus().get(stems, {}).values())
    if key.isascii() and len(key) > 2:
        others += [key.removesuffix("s"), key.removesuffix("es"), key + "s"]
    found = {value_key(other): SYNONYM + 0.15 for other in others}
    for said, forms in words("data", "cell_forms").items() if not key.isascii() and len(key) < 8 else ():
        opening, ending = said.split("_")
        core = key.removeprefix(opening).removesuffix(ending)
        if len(core) > 1 and opening + core + ending == key:
            found |= {form.replace("_", core): SYNONYM for form in forms}
    return {other: looseness for other, looseness in found.items() if other != key}


def _priced(
    wording: Wording, first: int, last: int, looseness: float, values: list[str]
) -> tuple[float, tuple[str, ...]] | None:
    """What it costs to take the words as one of these cells, and which of them."""
    written, quoted = wording.written(first, last), (first, last) in wording.quoted
    exact = [value for value in values if value.strip().lower() == written.lower()]
    cased = any(value.strip() == written for value in exact) and not written.islower()
    pieces = [(at, at + 1) in wording.grammatical for at in range(first, last) if wording.stems[at].isalnum()]
    plain = (first, last) in wording.grammatical or (all(pieces) and written.isascii())
    inflected = looseness == SYNONYM
    doubtful = looseness or not exact or (len(written) < 3 and written.isascii() and not cased)
    if plain and doubtful and not (quoted or inflected):
        return None  # "in" is not Indiana
    if not exact and not wording.tokens[last - 1].text.isalnum():
        return None
    cost = MARK + 0.1 + looseness + 0.1 * (not exact)
    cost += 0 if quoted or inflected or (cased and first and written.isascii()) else 0.5 * plain
    cost -= 0.25 * (cased and first > 0 and written.isascii())  # a capital in mid-sentence marks a name
    return cost, tuple(dict.fromkeys(exact or values))


def cells_in_part(wording: Wording, database: Database, first: int, last: int) -> Iterator[Mark]:
    """Words that nothing accounts for, as the start of one cell (华星 of 华星电子) or a piece of one column's cells."""
    key = value_key(written := wording.written(first, last))
    if len(key) < (4 if key.isascii() else 2) or key[-1].isdigit():
        return
    cells = database.source.values_starting(key, MOST_PARTIAL)
    if len({cell.key for cell in cells}) == 1:
        for cell in cells:
            field = database.fields[cell.table, cell.column]
            yield Mark("value", first, last, TEXT, "", "", field.table, field, (cell.value,), FRAGMENT)
    elif not key.isascii() and len(fields := columns_holding(written, database)) == 1:
        yield Mark("value", first, last, TEXT + MARK, "piece", "", fields[0].table, fields[0], (written,), FRAGMENT)


def columns_holding(text: str, database: Database) -> list[Field]:
    cells = database.source.values_containing(value_key(text), MOST_PARTIAL)
    return list(dict.fromkeys(database.fields[cell.table, cell.column] for cell in cells))
