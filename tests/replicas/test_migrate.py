"""`brain migrate`."""

import shutil

import pytest
from sqlalchemy import select

from brain import BrainError
from brain.core.workspace import Workspace
from brain.migration import TABLES, migrate
from brain.store.vectors import VectorTable


def contents(brain):
    with brain.knowledge.store.read() as connection:
        return {table.name: connection.execute(select(table).order_by(*table.primary_key)).all() for table in TABLES}


@pytest.mark.parametrize("backend", ["postgres", "opensearch"], indirect=True)
def test_a_workspace_moves_whole(backend, opened, workspace, write, cli):
    old = opened("a")
    old.add(write("leave.md", "Staff get 25 days of annual leave."), write("parcels.csv", "town,weight\nA,3\nB,5\n"))
    old.add(write("gone.md", "This is removed again."))
    last = old.knowledge.indexes.keywords.opening("gone.md")
    old.remove("gone.md")
    VectorTable(old.knowledge.store, "model").put({last - 1: bytes([1, 255, 127, 129])})
    [lesson] = old.teach("Who keeps the gate?", "Mina").lessons
    old.feedback(old.ask("Who keeps the gate?").trace_id, True)
    asked = old.ask("A 12 V supply drives a 4 ohm resistor. What is the current?", session="s\0")
    old.close()
    before = contents(old)

    early = opened("b", **backend)  # a command that is run before the move
    early.ask("How many days of annual leave do staff get?")
    early.close()
    home = workspace("a", **backend)
    moved = cli("migrate", "--home", home)
    assert (moved.returncode, "lessons: 1" in moved.stdout) == (0, True), moved.stderr
    assert "already" in cli("migrate", "--home", home).stderr
    shutil.rmtree(home / "data")

    new = opened("b", **backend)
    assert contents(new) == before
    assert "25" in new.ask("How many days of annual leave do staff get?").answer
    assert new.ask("What is the total weight of parcels?").value["rows"] == [[8]]
    assert new.ask("And with 6 ohm?", session="s\0").value["number"] == 2
    assert new.replay(asked.trace_id).identical
    assert new.teach("Who keeps the mill?", "Odo").lessons == [lesson + 1]
    new.add(write("gym.md", "The gym opens at 6 am."))
    assert new.knowledge.indexes.keywords.opening("gym.md") > last  # no id is given twice


def test_it_says_what_it_lacks(workspace, cli):
    assert "set store.url" in cli("migrate", "--home", workspace("a")).stderr
    unused = {"url": "postgresql:///never_opened"}
    assert "nothing to move" in cli("migrate", "--home", workspace("a", store=unused)).stderr


def test_nothing_is_moved_if_the_workspace_changes_meanwhile(database, opened, workspace, query):
    old = opened("a")
    old.teach("Who keeps the gate?", "Mina")
    with pytest.raises(BrainError, match="changed meanwhile"):
        migrate(Workspace(workspace("a", store={"url": database})), lambda table, _: old.teach(table, "Late"))
    assert query("SELECT count(*) FROM lessons") == [(0,)]
