"""Reading a file of lessons: JSON Lines, or a sheet with a column of questions and one of answers."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from brain.core.errors import FileError, InputError
from brain.core.files import check_size
from brain.core.jsonlines import read_objects
from brain.knowledge.tables.grids import Grid, read_grids
from brain.knowledge.tables.sheets import SHEET_SUFFIXES, Sheet, read_sheets
from brain.language.folding import fold
from brain.language.lexicon import words
from brain.learning.calls import book
from brain.learning.requests import Pair

LINES = (".jsonl", ".ndjson")


@dataclass
class Faq:
    pairs: list[Pair] = field(default_factory=list)
    calls: list[dict[str, Any]] = field(default_factory=list)
    warnings: list[FileError] = field(default_factory=list)


def read_faq(path: Path) -> Faq:
    """All of a file, so that a fault anywhere in it is found before anything is taught."""
    check_size(path)
    if path.suffix.lower() in LINES:
        faq = _from_lines(path)
    elif path.suffix.lower() in SHEET_SUFFIXES:
        faq = _from_sheets(path)
    else:
        raise FileError(path, f"lessons are read from {', '.join([*LINES, *SHEET_SUFFIXES])} files")
    if not faq.pairs and not faq.calls:
        raise FileError(path, "it holds no lessons")
    return faq


def read_records(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    """The objects of a JSON Lines file, each with its line."""
    for number, record in read_objects(path, '{"question": "...", "answer": "..."}'):
        yield number, {role_of(key) or key: value for key, value in record.items()}


def role_of(heading: str) -> str | None:
    """`question`, `answer` or `similar`, whether or not the heading is numbered or has a remark in brackets."""
    bare = fold(heading).lower().partition("(")[0].strip(" *:_0123456789")
    return next((role for role, names in words("learning", "headings").items() if bare in names), None)


def _from_lines(path: Path) -> Faq:
    faq = Faq()
    for number, record in read_records(path):
        if "name" in record and "answer" not in record:
            with _at(path, number):
                book.checked(record)
            faq.calls.append(record)
            continue
        answer, similar = record.get("answer"), record.get("similar") or []
        answer = str(answer) if type(answer) in (int, float) else answer
        for question in [record.get("question"), *(similar if isinstance(similar, list) else [similar])]:
            faq.pairs.append(_pair(path, number, question, answer))
    return faq


def _from_sheets(path: Path) -> Faq:
    faq, sheets = Faq(), read_sheets(path)
    usable = [sheet for sheet in sheets if {"question", "answer"} <= {*map(role_of, sheet.columns)}]
    if sheets and not usable:
        found = ", ".join(sheets[0].columns)[:200]
        raise FileError(path, f"head one column `question` (问题) and one `answer` (答案); its headings are: {found}")
    grids = {grid.name: grid for grid in read_grids(path)}
    for sheet in sheets:
        if sheet in usable:
            _read_sheet(sheet, grids[sheet.name], faq)
        else:
            faq.warnings.append(FileError(path, f"the tab {sheet.name} has no question and answer columns"))
    return faq


def _read_sheet(sheet: Sheet, grid: Grid, faq: Faq) -> None:
    roles, merged = list(map(role_of, sheet.columns)), dict(grid.rows(True))
    for number, cells in sheet.lines():
        if len({*merged[number]} - {""}) > 1:  # one answer often spans several questions, which then look like notes
            cells = [
                own or shared.strip() for own, shared in zip(cells, merged[number] + [""] * len(cells), strict=False)
            ]
        similar = [cell.splitlines() for role, cell in zip(roles, cells, strict=True) if role == "similar"]
        asked = [cell for role, cell in zip(roles, cells, strict=True) if role == "question"]
        questions = [text for text in [*asked, *(line for lines in similar for line in lines)] if text.strip()]
        if questions and (answer := cells[roles.index("answer")].strip()):
            faq.pairs += [_pair(sheet.path, number, question, answer) for question in questions]
        else:
            lacking = "an answer" if questions else "a question"
            faq.warnings.append(FileError(sheet.path, f"left out, for lack of {lacking}", number))


def _pair(path: Path, line: int, question: object, answer: object) -> Pair:
    with _at(path, line):
        return Pair.checked({"question": question, "answer": answer})


@contextmanager
def _at(path: Path, line: int) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise FileError(path, str(error), line) from None
