"""What a trace holds, how long it is kept, and replaying it."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from brain import BrainError

CLOCK = "return Candidate(f\"{question.now:%F %T.%f %z} {len(question.turns)} {context.settings.get('word')}\", 1)"


def query(home, sql):
    with closing(sqlite3.connect(home / "data" / "brain.sqlite")) as connection, connection:
        return connection.execute(sql).fetchall()


def test_a_trace_tells_the_whole_way(column, open_brain, tmp_path):
    column("finder", "return Candidate(context.retrieve('zorblat gasket')[0].gene.text, 0.9)")
    (tmp_path / "parts.txt").write_text("The zorblat gasket is green.")
    brain = open_brain()
    brain.add(tmp_path / "parts.txt")
    answer = brain.ask("finder", now="2030-01-02T03:04:05+08:00")
    trace = brain.trace(answer.trace_id)
    details = {event["event"]: event["details"] for event in trace["events"]}

    assert {event["stage"] for event in trace["events"]} == {"L1", "L2", "L3", "dispatch", "L4", "L5"}
    assert (details["perceived"]["channel"], details["perceived"]["intents"]) == ("cues", {"FINDER": 0.8})
    assert details["retrieved"]["genes"][0]["score"] > 0
    assert details["column"].keys() >= {"column", "outcome", "ms"}
    assert details["gate"].keys() >= {"confidence", "min_confidence", "floor"}
    assert details["expressed"] == {"level": "full", "route": "fast", "degraded": []}
    assert trace["request"]["now"] == "2030-01-02T03:04:05+08:00"
    assert trace["fingerprints"].keys() >= {"config", "plugins", "knowledge"}
    assert trace["answer"] == answer.to_dict()


def test_any_note_can_be_stored_as_it_was_when_written(column, open_brain, noted):
    body = """
        loop, later = [], [1]
        loop.append(loop)
        context.note("odd", loop=loop, later=later, nan=float("nan"), keyed={(1, 2): b"x"}, half="\\ud800")
        later.append(2)
    """
    column("odd", body)
    brain = open_brain()
    [note] = noted(brain, brain.ask("odd"), "odd")
    assert note.items() >= {"later": [1], "nan": "nan", "keyed": {"(1, 2)": "b'x'"}, "half": "\ud800"}.items()


def test_traces_are_stored_without_a_look_up_or_a_close(bare, home, open_brain, eventually):
    open_brain().ask("anything")
    eventually(lambda: query(home, "SELECT id FROM traces"))


def test_traces_are_stored_when_a_script_forgets_to_close(bare, home, open_brain):
    script = "import brain, sys; b = brain.Brain.open(sys.argv[1]); print(b.ask('anything').trace_id)"
    trace_id = subprocess.check_output([sys.executable, "-c", script, home], text=True).strip()
    assert open_brain().trace(trace_id)["request"]["question"] == "anything"


def test_traces_wait_while_the_store_is_locked(bare, home, open_brain, monkeypatch):
    monkeypatch.setattr("brain.store.database.BUSY_SECONDS", 0.05)
    brain = open_brain()
    with closing(sqlite3.connect(home / "data" / "brain.sqlite")) as other:
        other.execute("BEGIN IMMEDIATE")
        answer = brain.ask("anything")
        assert brain.trace(answer.trace_id)["id"] == answer.trace_id
        assert "could not be kept in its conversation" in brain.ask("anything", session="s").warnings[0]
    brain.close()
    assert open_brain().trace(answer.trace_id)["id"] == answer.trace_id


def test_only_the_newest_traces_are_kept(bare, home, open_brain):
    bare(traces={"keep": 3})
    brain = open_brain()
    ids = [brain.ask(f"question {number}").trace_id for number in range(10)]
    with pytest.raises(BrainError, match=r"no trace .*traces\.keep"):
        brain.trace(ids[-4])
    assert query(home, "SELECT id FROM traces ORDER BY id") == [(kept,) for kept in ids[-3:]]


def test_old_traces_turns_and_fingerprints_go(bare, home, open_brain):
    with open_brain() as brain:
        brain.ask("old", session="s")
    for table in ("traces", "turns"):
        query(home, f"UPDATE {table} SET at = at - 2 * 86400")
    bare(traces={"keep_days": 1})
    with open_brain() as brain:
        brain.ask("new")
    counts = [query(home, f"SELECT count(*) FROM {table}")[0][0] for table in ("traces", "turns", "fingerprints")]
    assert counts == [1, 0, 2]


def test_a_replay_has_the_same_clock_and_turns_and_stores_nothing(column, home, open_brain):
    column("clock", CLOCK)
    with open_brain() as brain:
        answers = [brain.ask("clock", session="s") for _ in range(3)]
    with open_brain() as brain:
        replay = brain.replay(answers[1].trace_id)
    assert (replay.identical, replay.changes, replay.answer.answer) == (True, [], answers[1].answer)
    assert query(home, "SELECT count(*) FROM traces") == query(home, "SELECT count(*) FROM turns") == [(3,)]


def test_a_replay_names_what_has_changed(column, bare, open_brain, tmp_path):
    column("clock", CLOCK)
    column("edited", "return None")
    gone = column("gone", "return None")
    with open_brain() as brain:
        then = brain.ask("clock")
    gone.unlink()
    column("edited", "pass")
    column("new", "return None")
    bare(columns={"clock": {"word": "hi"}})
    (tmp_path / "notes.jsonl").write_text(json.dumps({"id": "n1", "title": "Notes", "text": "A note."}))
    brain = open_brain()
    brain.add(tmp_path / "notes.jsonl")
    replay = brain.replay(then.trace_id)
    assert replay.differences == {"answer": (then.answer, then.answer.replace("None", "hi"))}
    assert set(replay.changes) >= {
        "setting columns.clock.word: None → 'hi'",
        "plugin edited.py: changed",
        "plugin gone.py: removed",
        "plugin new.py: added",
        "document n1: added",
    }


def test_a_replay_names_a_column_that_failed_only_then(column, open_brain):
    column("flaky", "self.calls = getattr(self, 'calls', -1) + 1\nreturn Candidate(str(1 / self.calls), 1)")
    brain = open_brain()
    assert brain.replay(brain.ask("flaky").trace_id).changes == ["column flaky: error → proposed"]


def test_passwords_in_settings_are_not_stored(column, bare, home, open_brain):
    column("erp", "return None")
    bare(columns={"erp": {"url": "postgresql://ana:hunter2@db/erp", "other": "mssql:///?PWD=hunter2;a=b"}})
    with open_brain() as brain:
        brain.ask("erp")
    stored = str(query(home, "SELECT content FROM fingerprints"))
    assert "postgresql://ana:***@db/erp" in stored
    assert "hunter2" not in stored
