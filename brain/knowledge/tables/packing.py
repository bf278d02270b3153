"""Tables as an export carries them: a folder of SQLite files, and a catalogue that lists them."""

import json
import shutil
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

from brain.core.errors import FileError
from brain.knowledge.tables.catalogue import TableFile
from brain.knowledge.tables.schema import Table

FORMAT = 1
CATALOGUE = "catalogue.sqlite"
_CREATE = f"""
CREATE TABLE files (name TEXT PRIMARY KEY, origin TEXT, digest TEXT, copy TEXT, tables TEXT);
PRAGMA user_version = {FORMAT};
"""


def pack(files: Sequence[TableFile], folder: Path) -> None:
    folder.mkdir(parents=True)
    try:
        with closing(sqlite3.connect(folder / CATALOGUE)) as catalogue, catalogue:
            catalogue.executescript(_CREATE)
            for file in files:
                shutil.copyfile(file.copy, folder / file.copy.name)
                row = [file.name, file.origin, file.digest, file.copy.name, json.dumps(list(map(asdict, file.tables)))]
                catalogue.execute("INSERT INTO files VALUES (?, ?, ?, ?, ?)", row)
    except sqlite3.Error as error:
        raise FileError(folder / CATALOGUE, f"cannot be written: {error}") from error


def unpack(folder: Path) -> list[TableFile]:
    if not (file := folder / CATALOGUE).exists():
        return []
    try:
        with closing(sqlite3.connect(file)) as catalogue:
            if catalogue.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
                raise FileError(file, "made by a newer Local Brain; upgrade this one to open it")
            rows = catalogue.execute("SELECT * FROM files ORDER BY name").fetchall()
    except sqlite3.Error as error:
        raise FileError(file, f"cannot use the catalogue of tables: {error}") from error
    return [  # a catalogue must not point outside its folder
        TableFile(name, origin, digest, folder / Path(copy).name, tuple(map(Table.from_json, json.loads(tables))))
        for name, origin, digest, copy, tables in rows
    ]
