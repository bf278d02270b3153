"""Making a SQLite file of our own from a user's sheet or database."""

import re
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import sqlalchemy as sql

from brain.core.errors import FileError
from brain.knowledge.tables.schema import CREATE_VALUES, VALUES, Table, describe
from brain.knowledge.tables.sheets import Sheet, read_sheets
from brain.language.lexicon import words


def open_read_only(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def copy_database(source: Path, target: Path) -> None:
    """A consistent copy, even of a database that is being written to."""
    with closing(open_read_only(source)) as original, closing(sqlite3.connect(target)) as copy:
        original.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE")


def load_database(path: Path, target: Path) -> list[Table]:
    try:
        copy_database(path, target)
        return survey(target)
    except (sqlite3.Error, sql.exc.DBAPIError) as error:
        raise FileError(path, f"not a readable SQLite database: {getattr(error, 'orig', error)}") from error


def load_sheets(path: Path, target: Path) -> list[Table]:
    sheets = [sheet for sheet in read_sheets(path) if next(sheet.rows(), None)]
    percents = set()
    with closing(sqlite3.connect(target)) as copy, copy:
        for sheet in sheets:
            name, spellings = _table_name(sheet, alone=len(sheets) == 1), sheet.spellings()
            percents |= {(name, column) for column, one in zip(sheet.columns, spellings, strict=True) if one.percent}
            copy.execute(f"CREATE TABLE {_quoted(name)} ({', '.join(map(_quoted, sheet.columns))})")
            marks = ", ".join("?" * len(sheet.columns))
            copy.executemany(f"INSERT INTO {_quoted(name)} VALUES ({marks})", sheet.records(spellings))
            _drop_margins(copy, name, sheet.columns)
    return [
        replace(table, fields=tuple(replace(one, percent=(one.table, one.name) in percents) for one in table.fields))
        for table in survey(target)
    ]


def survey(file: Path) -> list[Table]:
    """Describe the tables in one of our files, and index their text anew."""
    with closing(sqlite3.connect(file, timeout=60)) as copy:
        copy.text_factory = lambda data: data.decode(errors="replace")
        copy.executescript(f"PRAGMA secure_delete=ON; BEGIN; DROP TABLE IF EXISTS {VALUES}; {CREATE_VALUES}; COMMIT")
        with sql.create_engine("sqlite://", creator=lambda: copy, poolclass=sql.StaticPool).connect() as connection:
            tables = describe(connection, copy)
            copy.commit()
    return tables


def _drop_margins(copy: sqlite3.Connection, table: str, columns: list[str]) -> None:
    """A column with neither a heading nor a cell, as to the left of a table that does not start in column A."""
    for column in (name for at, name in enumerate(columns, 1) if name == f"column_{at}"):
        if not copy.execute(f"SELECT count({column}) FROM {_quoted(table)}").fetchone()[0]:
            copy.execute(f"ALTER TABLE {_quoted(table)} DROP COLUMN {column}")


def _table_name(sheet: Sheet, *, alone: bool) -> str:
    name = sheet.name
    if alone:
        name = sheet.path.stem
    elif re.sub(r"[\d ]", "", name).lower() in words("sheets", "unnamed_tabs"):
        name = f"{sheet.path.stem}_{name}"
    return f"_{name}" if name.lower().startswith("sqlite_") else name  # SQLite keeps those names for itself


def _quoted(name: str) -> str:
    return '"{}"'.format(name.replace('"', '""').replace("\0", ""))
