"""A small bookshop, in Chinese sheets, and a small railway, in a SQLite file."""

import sqlite3
from contextlib import closing

import pytest

from brain import Brain

NOW = "2026-03-10T09:00:00+08:00"
SHEETS = {
    "图书.csv": """图书编号,书名,分类,定价,存货
B1,海边的灯塔,小说,45,12
B2,山间小路,散文,32.5,0
B3,星图入门,科普,88,30
B4,灯下漫笔,散文,28,7
""",
    "读者.csv": """读者编号,姓名,城市,年龄,电话
R1,林小满,苏州,34,0512001
R2,周大川,无锡,19,
R3,何青,苏州,52,0512003
R4,吴桐,常州,27,0519004
""",
    "购书记录.csv": """流水号,日期,读者编号,图书编号,册数,金额,店员
S1,2025-11-03,R1,B1,2,90,阿珍
S2,2025-12-20,R1,B3,1,88,阿强
S3,2026-01-15,R2,B1,1,45,阿珍
S4,2026-02-02,R3,B2,4,130,阿强
S5,2026-02-28 18:30,R1,B1,1,45,阿珍
""",
}
RAILWAY = """
CREATE TABLE station (
    id INTEGER PRIMARY KEY, name TEXT, town TEXT, platforms INTEGER, opened_year INTEGER, is_staffed TEXT
);
CREATE TABLE driver (driver_id INTEGER PRIMARY KEY, FirstName TEXT, LastName TEXT, birth_date TEXT, salary TEXT);
CREATE TABLE trip (
    trip_id INTEGER PRIMARY KEY, driver_id REFERENCES driver, origin REFERENCES station (id),
    destination REFERENCES station (id), distance REAL, service TEXT
);
INSERT INTO station VALUES (1, 'Elm Cross', 'Ashby', 4, 1902, 'yes'), (2, 'Quay Road', 'Ashby', 2, 1961, 'no'),
    (3, 'O''Neill Halt', 'Brill', 1, 1988, 'no'), (4, '=Junction', 'Colne', 4, 2004, 'yes');
INSERT INTO driver VALUES (1, 'Ada', 'Finch', '1971-04-02', '41000'), (2, 'Ben', 'Okoro', '1994-09-30', '9500'),
    (3, 'Cleo', 'Marsh', '1985-01-12', '38000');
INSERT INTO trip VALUES (1, 1, 1, 2, 12.5, 'local'), (2, 1, 1, 3, 80, 'express'), (3, 2, 2, 3, 66, 'local'),
    (4, 1, 3, 1, NULL, 'local');
"""


def write_samples(folder):
    folder.mkdir()
    for name, text in SHEETS.items():
        (folder / name).write_text(text, "utf-8")
    with closing(sqlite3.connect(folder / "railway.sqlite")) as database:
        database.executescript(RAILWAY)
    return folder


@pytest.fixture(autouse=True, scope="module")
def no_starter_knowledge(clean_environment):
    """Indexing it anew in each workspace would take longer than all these tests."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BRAIN_KNOWLEDGE__STARTER", "false")
        yield


@pytest.fixture
def samples(tmp_path):
    return write_samples(tmp_path / "samples")


@pytest.fixture(scope="module")
def ask(tmp_path_factory, no_starter_knowledge):
    """Ask a brain that holds the samples, and that no test changes."""
    home = tmp_path_factory.mktemp("tables")
    with Brain.open(home) as brain:
        assert not brain.add(write_samples(home / "samples")).errors
        yield lambda question, **options: brain.ask(question, now=NOW, **options)
