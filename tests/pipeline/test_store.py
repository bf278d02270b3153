"""Opening the store."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import URL, create_engine

from brain import Brain, BrainError
from brain.migration import metadata


def test_the_migrations_make_exactly_the_declared_tables(bare, home, open_brain):
    open_brain().close()
    engine = create_engine(URL.create("sqlite", database=str(home / "data" / "brain.sqlite")))
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()


def test_many_may_open_a_new_store_at_once(bare, home):
    def converse(session):
        with Brain.open(home) as brain:
            return brain.ask("anything", session=session).status

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(converse, "abcd")) == ["unknown"] * 4


def test_a_store_from_a_newer_version_is_refused(bare, home, open_brain):
    open_brain().close()
    with closing(sqlite3.connect(home / "data" / "brain.sqlite")) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(BrainError, match="made by a newer Local Brain"):
        open_brain()


def test_a_damaged_store_is_named_and_left_alone(bare, home, open_brain):
    (home / "data").mkdir()
    (file := home / "data" / "brain.sqlite").write_text("not a database" * 100)
    with pytest.raises(BrainError, match=r"brain\.sqlite: cannot open the store"):
        open_brain()
    assert file.read_text() == "not a database" * 100
