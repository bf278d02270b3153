"""The units of columns: which column a unit points to, and what a number comes to in a column's own unit."""

from brain.columns.data.draft import NOTHING, Draft, Item, Unplaced
from brain.columns.data.names import BRACKETED, Word, listed, word_of
from brain.columns.data.query import Condition, Term
from brain.knowledge.tables.schema import Field
from brain.language.dates import Dates
from brain.language.folding import fold
from brain.language.lexicon import lexicon, words

REVERSED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}
LONGEST_SPAN = 1000


def _sizes(word: Word) -> dict[Word, float]:
    """The units of the same kind as one, each with its size."""
    kinds = ({word_of(name): size for name, size in kind.items()} for kind in lexicon("data")["unit_sizes"])
    return next((kind for kind in kinds if word in kind), {word: 1})


def _unit_of(field: Field, unit: Word) -> Word | None:
    """That unit, or one of its kind, if a column's name has it: 星 in 星级, 分钟 in 时长(分钟)."""
    name = word_of(field.name)
    pieces = {name[at : at + size] for at in range(len(name)) for size in (1, 2, 3)}
    return next((one for one in (unit, *_sizes(unit)) if one in pieces), None)


def measured_in(draft: Draft, unit: Item) -> list[Field]:
    """The columns of the tables mentioned that are in a unit or, failing that, in one of its kind."""
    word = word_of(draft.written(unit))
    fields = [field for table in sorted(draft.mentioned) for field in draft.database.tables[table].fields]
    stated = {field: _unit_of(field, word) for field in fields if draft.database.is_measure(field)}
    stated = {field: own for field, own in stated.items() if not draft.database.vocabulary.says(field, "periodic")}
    return [field for field in stated if stated[field] == word] or [field for field in stated if stated[field]]


def is_occasion(draft: Draft, unit: Item) -> bool:
    """Whether a measure word counts rows, as 笔 and 次 do, and not goods, as 个 and 箱 may."""
    return unit.role == "unit" and word_of(draft.written(unit)) in listed("occasions")


def in_units_of(draft: Draft, field: Field | None, item: Item, unit: Item) -> float:
    """A column may be in minutes, in per cent, or in 万元."""
    number: float = item.mark.values[0]
    if field is None:
        return number
    if unit.mark.kind == "measure":
        said = word_of(draft.written(unit))
        if own := _unit_of(field, said):
            return number if own == said else round(number * _sizes(said)[said] / _sizes(said)[own], 10)
        if BRACKETED.search(fold(field.name)):
            raise Unplaced(unit)
        draft.assume("in_unit", name=str(field), unit=draft.written(unit))
    if item.mark.kind == "percent":
        return number if field.percent or (field.high or 0) <= 1 else round(number * 100, 10)
    if field.percent and abs(number) > max(1, field.high or 0):
        return number / 100
    for word, scale in words("data", "column_scales").items():
        written = draft.written(item)
        if word in field.name.lower() and (unit is not NOTHING or not written.replace(".", "").isdigit()):
            return float(number / scale)
    return number


def elapsed(draft: Draft, field: Field, operator: str, number: float, unit: Item, *, is_age: bool) -> Condition:
    """A test on the time since a date, or until a deadline, as a test on the date. An age counts only whole years."""
    months, days = (12, 0) if is_age else words("data", "spans").get(draft.written(unit).lower(), (0, 0))
    if (
        not (months or days)
        or operator not in REVERSED
        or (number * (months or days)) % 1
        or not 0 < number < LONGEST_SPAN
    ):
        raise Unplaced(unit)
    if is_age and operator in (">", "<="):
        number, operator = number + 1, {">": ">=", "<=": "<"}[operator]
    today, ahead = draft.wording.now.date(), any(one == field for one, _, _ in draft.database.about("deadline"))
    sign = 1 if ahead else -1
    day = Dates(draft.wording.now).moved(today, sign * int(number * months), sign * int(number * days))
    if operator[0] == "<" and not is_age:
        return Condition(Term.of(field), "between", tuple(sorted([today, day])))
    if ahead:
        raise Unplaced(unit)  # 到期超过一年 may be past or to come
    return Condition(Term.of(field), REVERSED[operator], (day,))
