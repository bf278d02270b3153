"""A workspace of any earlier version opens whole, and one of a later version is left alone."""

import sqlite3
from contextlib import closing

import pytest


def test_it_opens_whole_and_takes_more(any_format, open_brain, whole, tmp_path):
    brain = open_brain()
    whole(brain)
    (note := tmp_path / "note.txt").write_text("The boiler room is behind door 19.")
    assert not brain.add(note).errors
    assert "19" in brain.ask("Which door is the boiler room behind?").answer
    assert brain.remove("orders") == 1
    assert open_brain().ask("total amount of orders in Oslo").status != "answered"


@pytest.mark.parametrize("command", [["ask", "1+1"], ["serve", "--port", "0"]], ids=lambda command: command[0])
def test_a_newer_one_is_refused_untouched(filled, home, cli, command):
    with closing(sqlite3.connect(home / "data" / "brain.sqlite")) as store, store:
        store.execute("UPDATE alembic_version SET version_num = '9999'")

    def contents():
        files = (file for file in home.rglob("*") if file.is_file() and not file.name.endswith("-shm"))
        return {file: content for file in files if (content := file.read_bytes())}

    before, done = contents(), cli(*command)
    assert (done.returncode, "made by a newer Local Brain" in done.stderr) == (2, True)
    assert contents() == before
